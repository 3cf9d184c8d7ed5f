//! Finds the answer in one line of a contestant's output, however it is spelt.

use crate::dwite::answer::{AnswerKind, Wording};

pub const KINDS: [AnswerKind; 3] = [AnswerKind::Mine, AnswerKind::Numbered, AnswerKind::Blank];

/// A line that differs from an answer in more than one letter out of this many is no answer.
const LETTERS_PER_TYPO: usize = 4;

pub struct FoundAnswer<'a> {
    pub kind: AnswerKind,
    /// The part of the line that is the answer.
    pub text: &'a str,
    /// Whether its words are only close to any known ones.
    pub is_misspelt: bool,
}

impl FoundAnswer<'_> {
    pub fn figure(&self) -> &str {
        first_figure(self.text)
    }
}

pub fn find(line: &str) -> Option<FoundAnswer<'_>> {
    find_known(line).or_else(|| find_misspelt(line))
}

/// Finds an answer anywhere in the line, in any case of letters and with the known misprints.
fn find_known(line: &str) -> Option<FoundAnswer<'_>> {
    let capitals = line.to_ascii_uppercase();
    // Several answers on one line are not one answer with extra text.
    let answers = capitals.matches("MINE - ").count() + capitals.matches("MINES - ").count();
    if answers != 1 {
        return None;
    }
    let first_word = capitals.find("NO MINE").or(capitals.find("MINE"))?;
    let figure = first_figure(&capitals[first_word..]);
    for kind in KINDS {
        for words in [Wording::Judge.spell(kind, figure), misprint(kind, figure)] {
            if let Some(start) = capitals.find(&words) {
                let text = &line[start..start + words.len()];
                return Some(FoundAnswer {
                    kind,
                    text,
                    is_misspelt: false,
                });
            }
        }
    }
    None
}

/// The line as copies of the statement lead people to write it.
fn misprint(kind: AnswerKind, figure: &str) -> String {
    let right = Wording::Judge.spell(kind, figure);
    match kind {
        AnswerKind::Mine => right.replace("LOSE", "LOST"),
        AnswerKind::Numbered | AnswerKind::Blank => right.replace("MINE", "MINES"),
    }
}

/// Takes the whole line for the answer whose letters it nearly has.
fn find_misspelt(line: &str) -> Option<FoundAnswer<'_>> {
    // With several numbers in the line, there is no telling which is its figure.
    let numbers = line
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    if numbers.count() > 1 {
        return None;
    }
    let typed = letters(line);
    let is_close = |&kind: &AnswerKind| {
        let right = letters(&Wording::Judge.spell(kind, ""));
        let max_typos = right.len() / LETTERS_PER_TYPO;
        // The lengths are compared first, since the distance to a long line is slow to find.
        typed.len().abs_diff(right.len()) <= max_typos
            && strsim::levenshtein(&typed, &right) <= max_typos
    };
    let kind = KINDS.into_iter().find(is_close)?;
    Some(FoundAnswer {
        kind,
        text: line,
        is_misspelt: true,
    })
}

fn letters(text: &str) -> String {
    let letters = text.chars().filter(|c| c.is_alphabetic());
    letters.map(|letter| letter.to_ascii_uppercase()).collect()
}

/// The first number as it is written. A `-` is its sign only after the line's own dash.
fn first_figure(text: &str) -> &str {
    let Some(first_digit) = text.find(|c: char| c.is_ascii_digit()) else {
        return "";
    };
    let digits = text[first_digit..]
        .bytes()
        .take_while(u8::is_ascii_digit)
        .count();
    let is_negative = text[..first_digit].ends_with("- -");
    let start = if is_negative {
        first_digit - 1
    } else {
        first_digit
    };
    &text[start..first_digit + digits]
}
