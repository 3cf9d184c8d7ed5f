//! All that one output of the contest's form shows, when the program cannot be run again.

use super::advice::{self, Advice};
use super::mistaken_solver;
use super::mistakes::Mistake;
use super::reading::Reading;
use crate::dwite::Puzzle;
use crate::dwite::answer::Wording;
use crate::dwite::answer_key;

/// A diagnosis runs a slow solver for each mistake; up to here that takes about a second in all.
const MAX_SQUARES: usize = 1024 * 1024;
const MAX_CLICKS: usize = 100_000;

pub struct Diagnosis {
    pub advice: Vec<Advice>,
    /// Whether the figures are right, or some classic mistake gives them.
    pub explains_figures: bool,
}

pub fn is_affordable(puzzle: &Puzzle) -> bool {
    let squares = puzzle.board().rows() * puzzle.board().columns();
    squares <= MAX_SQUARES && puzzle.clicks().len() <= MAX_CLICKS
}

pub fn diagnose(puzzle: &Puzzle, wording: Wording, reading: &Reading) -> Diagnosis {
    let right = answer_key::lines(puzzle.outcomes(), wording);
    let mut advice = reading.word_faults().advice();
    if reading.is_empty() {
        advice.push(advice::NO_OUTPUT);
    } else if reading.is_cut_short() {
        advice.push(advice::CUT_SHORT);
    }
    let mut explains_figures = reading.starts_with(&right);
    for &mistake in Mistake::IN_CONTEST {
        let mistaken = answer_key::lines(mistaken_solver::outcomes(puzzle, mistake), wording);
        if reading.shows_mistake(&mistaken, &right) {
            advice.push(mistake.advice());
            explains_figures = true;
        }
    }
    Diagnosis {
        advice,
        explains_figures,
    }
}
