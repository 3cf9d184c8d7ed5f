//! The right line for each click of a puzzle.

use std::io::{self, Write};

use super::Puzzle;
use super::answer::Wording;
use crate::engine::Outcome;

/// The line for each outcome.
pub fn lines(outcomes: impl Iterator<Item = Outcome>, wording: Wording) -> Vec<String> {
    outcomes.map(|outcome| wording.line(outcome)).collect()
}

/// Millions of clicks have few different outcomes, so each different line is spelt only once.
pub struct AnswerKey {
    /// Each ends in a line feed.
    different_lines: Vec<String>,
    /// For each click, the index of its line.
    codes: Vec<u16>,
}

impl AnswerKey {
    pub fn new(puzzle: &Puzzle, wording: Wording) -> Self {
        let (outcomes, codes) = puzzle.coded_outcomes();
        let different_lines = outcomes
            .into_iter()
            .map(|outcome| wording.line(outcome) + "\n")
            .collect();
        Self {
            different_lines,
            codes,
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines_with_ends().map(str::trim_ascii_end)
    }

    pub fn write_to(&self, out: &mut impl Write) -> io::Result<()> {
        self.lines_with_ends()
            .try_for_each(|line| out.write_all(line.as_bytes()))
    }

    fn lines_with_ends(&self) -> impl Iterator<Item = &str> {
        self.codes
            .iter()
            .map(|&code| self.different_lines[usize::from(code)].as_str())
    }
}
