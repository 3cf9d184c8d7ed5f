//! Finds the classic mistakes that reproduce a wrong output.

use crate::Puzzle;

use super::marks::Marks;
use super::mistakes::Mistake;
use crate::dwite::Wording;

/// The slow solver runs once for each mistake; up to here that takes about a second in all.
const MOST_SQUARES: usize = 1024 * 1024;
const MOST_CLICKS: usize = 100_000;

/// A mistake's stable name, and how to fix it.
pub type Advice = (&'static str, &'static str);

const KNOWN: [(Mistake, Advice); 7] = [
    (Mistake::FourWay, ("four-way", "Spread to all eight neighbours, the diagonal ones too.")),
    (
        Mistake::DiagonalGap,
        (
            "diagonal-gap",
            "Go on from every blank that you reveal, even one that touches by a corner.",
        ),
    ),
    (Mistake::NoBorder, ("no-border", "Count the numbered squares around the blanks too.")),
    (
        Mistake::BorderTwice,
        ("border-twice", "Mark a numbered square when you count it, so that it counts once."),
    ),
    (Mistake::NoReset, ("no-reset", "Start a new game for each click: hide every square again.")),
    (
        Mistake::ZeroBased,
        ("zero-based", "Rows and columns count from 1, so subtract 1 before you index."),
    ),
    (
        Mistake::Wrap,
        ("wrap", "Check the top and left edges when you count mines: index -1 is the far side."),
    ),
];

pub fn is_affordable(puzzle: &Puzzle) -> bool {
    let squares = puzzle.board().rows() * puzzle.board().columns();
    squares <= MOST_SQUARES && puzzle.clicks().len() <= MOST_CLICKS
}

/// `None` if the input was too large for the output's lines to be kept.
pub fn diagnose(puzzle: &Puzzle, wording: Wording, marks: &Marks) -> Option<Vec<Advice>> {
    let lines = marks.lines.as_ref()?;
    // Silence fits no mistake, and neither do right lines.
    let Some(first_wrong) = marks.wrong.first().filter(|wrong| wrong.found.is_some()) else {
        return Some(Vec::new());
    };
    let fits = |theirs: &mut dyn Iterator<Item = String>| {
        let mut count = 0;
        for line in theirs {
            if lines.get(count) != Some(&line) {
                return false;
            }
            count += 1;
        }
        // A solution that has gone off the board may crash, or print anything.
        if count < marks.total { first_wrong.number <= count } else { marks.flaw.is_none() }
    };

    let mut found = Vec::new();
    for (mistake, advice) in KNOWN {
        if fits(&mut mistake.outcomes(puzzle).map(|outcome| wording.line(outcome))) {
            found.push(advice);
        }
    }
    let misprints = [(wording, "LOST"), (Wording::Statement, "LOSE"), (Wording::Statement, "LOST")];
    if misprints.into_iter().any(|(wording, lose)| {
        fits(&mut puzzle.outcomes().map(|outcome| wording.line(outcome).replace("LOSE", lose)))
    }) {
        let fix = match wording {
            Wording::Judge => "Print YOU LOSE and NO MINE; YOU LOST and NO MINES are misprints.",
            Wording::Statement => "Print YOU LOSE; YOU LOST is a misprint.",
        };
        found.push(("wording", fix));
    }
    Some(found)
}
