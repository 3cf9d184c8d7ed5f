//! What an output means, and what is wrong with it. `check` and `test` share this.
//!
//! Words and figures are judged apart. A first attempt usually has a misprint and a real bug, and
//! the one must not hide the other. A wrong name is worse than none.

use super::mistakes::{Advice, Mistake, wording_advice};
use crate::dwite::{Puzzle, Wording};
use crate::engine::Outcome;

// The symptoms, which show in the shape of an output and need no solver.
const NO_OUTPUT: Advice = Advice {
    name: "no-output",
    fix: "Nothing was printed. Read standard input and print to standard output, not a file such \
          as DATA41.txt, and look for an early crash.",
};
pub const NO_BOARD: Advice = Advice {
    fix: "Nothing was printed. A class Solution needs a few lines that read standard input, call \
          it and print the board: see docs/students.md.",
    ..NO_OUTPUT
};
const CUT_SHORT: Advice = Advice {
    name: "cut-short",
    fix: "There are fewer lines than clicks. Look for a crash, a click that prints nothing, or a \
          loop that ends early, as at the first mine.",
};
const EXTRA_TEXT: Advice = Advice {
    name: "extra-text",
    fix: "Print only the answers. Prompts and debugging go to standard error.",
};

pub struct Answer {
    pub printed: String,
    /// The same figure in the right words.
    pub meaning: String,
}

/// A line that is wrong in its words alone.
#[derive(Clone)]
pub struct Slip {
    pub printed: String,
    /// The right words, with no figure. Empty where the fault is extra text.
    pub expected: String,
    pub advice: Option<Advice>,
}

impl Slip {
    fn extra(line: &str) -> Self {
        Self {
            printed: line.into(),
            expected: String::new(),
            advice: Some(EXTRA_TEXT),
        }
    }

    /// Adds it to the list, unless one of the same kind is there.
    pub fn add_to(self, slips: &mut Vec<Self>) {
        if slips
            .iter()
            .all(|known| known.expected != self.expected || known.advice != self.advice)
        {
            slips.push(self);
        }
    }
}

/// An output, read for what it means.
#[derive(Default)]
pub struct Reading {
    wanted: usize,
    pub lines: usize,
    /// At most one more than are wanted.
    pub answers: Vec<Answer>,
    slips: Vec<Slip>,
    /// The first line that is not one of the wanted answers.
    stray: Option<String>,
}

impl Reading {
    pub fn new(wanted: usize) -> Self {
        Self {
            wanted,
            ..Self::default()
        }
    }

    /// Takes a line of the contest form.
    pub fn read(&mut self, line: &str, wording: Wording) {
        let found = find_answer(line).map(|found| (found, Some(wording_advice(wording))));
        let Some(((kind, printed), advice)) = found.or_else(|| Some((guess_answer(line)?, None)))
        else {
            return self.push(line, None);
        };
        let meaning = wording.spell(kind, first_figure(printed));
        if printed != meaning {
            let expected = wording.spell(kind, "<number>");
            Slip {
                printed: printed.into(),
                expected,
                advice,
            }
            .add_to(&mut self.slips);
        }
        if printed != line {
            Slip::extra(line).add_to(&mut self.slips);
        }
        self.push(
            line,
            Some(Answer {
                printed: printed.into(),
                meaning,
            }),
        );
    }

    pub fn push(&mut self, line: &str, answer: Option<Answer>) {
        self.lines += 1;
        if answer.is_none() || self.answers.len() >= self.wanted {
            self.stray.get_or_insert_with(|| line.into());
        }
        self.answers
            .extend(answer.filter(|_| self.answers.len() <= self.wanted));
    }

    /// How many answers from the start mean these lines.
    pub fn agreement(&self, lines: &[String]) -> usize {
        self.answers
            .iter()
            .zip(lines)
            .take_while(|(answer, line)| answer.meaning == **line)
            .count()
    }

    /// Whether it is certain which answer belongs to which click.
    pub fn is_aligned(&self) -> bool {
        self.answers.len() == self.wanted
    }

    /// The first slip of each kind.
    pub fn slips(&self) -> Vec<Slip> {
        let mut slips = self.slips.clone();
        // Without a line too many, a stray one may be an answer that could not be read.
        let is_extra = self.lines > self.wanted && !self.answers.is_empty();
        if let Some(line) = self.stray.as_ref().filter(|_| is_extra) {
            Slip::extra(line).add_to(&mut slips);
        }
        slips
    }

    pub fn missing_lines(&self) -> Option<Advice> {
        match self.lines {
            0 => Some(NO_OUTPUT),
            lines => (lines < self.wanted && !self.answers.is_empty()).then_some(CUT_SHORT),
        }
    }

    /// Whether the output is wrong just as a mistake is that gives `theirs` in place of `right`.
    pub fn shows(&self, theirs: &[String], right: &[String]) -> bool {
        // A mistake that goes off the board gives fewer lines, and one or two can match by chance.
        let is_enough =
            theirs.len() == right.len() || theirs.len() >= 3 || theirs.len() == self.lines;
        is_enough && self.agreement(theirs) == theirs.len() && !right.starts_with(theirs)
    }
}

pub struct Diagnosis {
    pub advice: Vec<Advice>,
    /// Whether the figures are right, or some classic mistake gives them.
    pub explains_figures: bool,
}

/// All that one output of the contest form shows.
pub fn diagnose(puzzle: &Puzzle, wording: Wording, reading: &Reading) -> Diagnosis {
    let right: Vec<String> = puzzle
        .outcomes()
        .map(|outcome| wording.line(outcome))
        .collect();
    let mistakes = Mistake::ALL
        .into_iter()
        .filter(|it| reading.shows(&it.lines(puzzle, wording), &right));
    let mistakes: Vec<Advice> = mistakes.map(Mistake::advice).collect();
    let explains_figures = !mistakes.is_empty() || reading.agreement(&right) == right.len();
    let advice = advice_on(&reading.slips())
        .into_iter()
        .chain(reading.missing_lines())
        .chain(mistakes);
    Diagnosis {
        advice: advice.collect(),
        explains_figures,
    }
}

/// The advice that the slips call for, each piece once.
pub fn advice_on(slips: &[Slip]) -> Vec<Advice> {
    let mut advice: Vec<Advice> = slips.iter().filter_map(|slip| slip.advice).collect();
    advice.sort_by_key(|advice| advice.name);
    advice.dedup();
    advice
}

/// Finds an answer anywhere in the line, in any case of letters and with the known misprints.
fn find_answer(line: &str) -> Option<(Outcome, &str)> {
    let capitals = line.to_ascii_uppercase();
    let figure = first_figure(&capitals[capitals.find("NO MINE").or(capitals.find("MINE"))?..]);
    let (kind, range) = Wording::KINDS.into_iter().find_map(|kind| {
        let place = |words: &String| capitals.find(words).map(|start| start..start + words.len());
        Some((
            kind,
            Wording::known_spellings(kind, figure)
                .iter()
                .find_map(place)?,
        ))
    })?;
    // Several answers on one line are not one answer with extra text.
    let is_alone = capitals.matches("MINE - ").count() + capitals.matches("MINES - ").count() == 1;
    is_alone.then(|| (kind, &line[range]))
}

/// Takes a line for the answer whose letters it nearly has.
fn guess_answer(line: &str) -> Option<(Outcome, &str)> {
    let letters = |text: &str| {
        text.to_ascii_uppercase()
            .replace(|c: char| !c.is_alphabetic(), "")
    };
    let typed = letters(line);
    let is_close = |&kind: &Outcome| {
        let right = letters(&kind.to_string());
        let most = right.len() / 4;
        typed.len().abs_diff(right.len()) <= most && strsim::levenshtein(&typed, &right) <= most
    };
    Wording::KINDS
        .into_iter()
        .find(is_close)
        .map(|kind| (kind, line))
}

/// The first number as it is written. A `-` is its sign only after the line's own dash.
fn first_figure(text: &str) -> &str {
    let Some(start) = text.find(|c: char| c.is_ascii_digit()) else {
        return "";
    };
    let length = text[start..].bytes().take_while(u8::is_ascii_digit).count();
    &text[start - usize::from(text[..start].ends_with("- -"))..start + length]
}
