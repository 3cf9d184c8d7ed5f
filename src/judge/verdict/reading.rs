//! An output, read for what it means. `check` and `test` share this.

use super::answer_line;
use super::word_faults::{WordFault, WordFaultKind, WordFaults};
use crate::dwite::CLICKS;
use crate::dwite::answer::{AnswerKind, Wording};
use crate::text::{Limits, Lines, is_space};

/// A mistake that goes off the board gives few lines, and fewer than this can match by chance.
const MIN_MATCHING_LINES: usize = 3;

/// This is enough to show the contest's five lines and a sixth.
const MAX_KEPT_LINES: usize = CLICKS + 1;

/// An output that is split here is in memory already.
const NO_LIMITS: Limits = Limits {
    line: usize::MAX,
    input: usize::MAX,
};

/// The answer to one click, or one row of a board.
pub struct Answer {
    pub printed: String,
    /// The same figure in the right words.
    pub meaning: String,
    /// In the contest's form, this is what the line says of its click.
    pub claim: Option<Claim>,
}

pub struct Claim {
    pub kind: AnswerKind,
    /// The number as it was written, which may be empty, or too long for any integer.
    pub figure: String,
}

impl Answer {
    pub fn row(letters: &str) -> Self {
        Self {
            printed: letters.into(),
            meaning: letters.into(),
            claim: None,
        }
    }
}

/// A line of the output, and what it was taken for.
#[derive(PartialEq)]
pub struct Line {
    pub text: String,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Answer,
    /// It is an answer, but all that were wanted have come before it.
    ExtraAnswer,
    Unreadable,
}

#[derive(Default)]
pub struct Reading {
    wanted_answers: usize,
    pub line_count: usize,
    pub first_lines: Vec<Line>,
    /// This holds at most one more than are wanted.
    pub answers: Vec<Answer>,
    faults_in_answers: WordFaults,
    /// The first line that is not one of the wanted answers.
    first_stray_line: Option<WordFault>,
}

impl Reading {
    pub fn new(wanted_answers: usize) -> Self {
        Self {
            wanted_answers,
            ..Self::default()
        }
    }

    pub fn add_contest_line(&mut self, line: &str, wording: Wording) {
        let Some(found) = answer_line::find(line) else {
            return self.add_other_line(line);
        };
        let meaning = wording.spell(found.kind, found.figure());
        if found.text != meaning {
            let fault = if found.is_misspelt {
                WordFaultKind::Misspelling(found.kind, wording)
            } else {
                WordFaultKind::Misprint(found.kind, wording)
            };
            self.faults_in_answers.add(found.text, fault);
        }
        if found.text != line {
            self.faults_in_answers.add(line, WordFaultKind::ExtraText);
        }
        let answer = Answer {
            printed: found.text.into(),
            meaning,
            claim: Some(Claim {
                kind: found.kind,
                figure: found.figure().into(),
            }),
        };
        self.add_answer(line, answer);
    }

    pub fn add_answer(&mut self, line: &str, answer: Answer) {
        let is_wanted = self.answers.len() < self.wanted_answers;
        self.add_line(
            line,
            if is_wanted {
                Role::Answer
            } else {
                Role::ExtraAnswer
            },
        );
        if self.answers.len() <= self.wanted_answers {
            self.answers.push(answer);
        }
    }

    pub fn add_other_line(&mut self, line: &str) {
        self.add_line(line, Role::Unreadable);
    }

    fn add_line(&mut self, line: &str, role: Role) {
        self.line_count += 1;
        if self.first_lines.len() < MAX_KEPT_LINES {
            let text = line.into();
            self.first_lines.push(Line { text, role });
        }
        let kind = match role {
            Role::Answer => return,
            Role::ExtraAnswer => WordFaultKind::ExtraAnswer,
            Role::Unreadable if self.is_aligned() => WordFaultKind::ExtraLine,
            Role::Unreadable => WordFaultKind::ExtraText,
        };
        self.first_stray_line.get_or_insert_with(|| WordFault {
            line: line.into(),
            kind,
        });
    }

    pub fn meanings(&self) -> impl Iterator<Item = &String> {
        self.answers.iter().map(|answer| &answer.meaning)
    }

    pub fn is_empty(&self) -> bool {
        self.line_count == 0
    }

    /// How many answers from the start mean these lines.
    pub fn agreement(&self, lines: &[String]) -> usize {
        let pairs = self.meanings().zip(lines);
        pairs.take_while(|(meaning, line)| meaning == line).count()
    }

    /// Whether the answers start by meaning all of these lines.
    pub fn starts_with(&self, lines: &[String]) -> bool {
        self.agreement(lines) == lines.len()
    }

    /// Whether it is certain which answer belongs to which click.
    pub fn is_aligned(&self) -> bool {
        self.answers.len() == self.wanted_answers
    }

    pub fn word_faults(&self) -> WordFaults {
        let mut faults = self.faults_in_answers.clone();
        // Without a line too many, a stray one may be an answer that could not be read.
        if let Some(stray) = &self.first_stray_line
            && self.line_count > self.wanted_answers
            && !self.answers.is_empty()
        {
            faults.add(&stray.line, stray.kind);
        }
        faults
    }

    /// Whether there are answers, but fewer lines than were wanted.
    pub fn is_cut_short(&self) -> bool {
        self.line_count < self.wanted_answers && !self.answers.is_empty()
    }

    /// Whether the output is wrong in just the way of a mistake that gives these lines.
    pub fn shows_mistake(&self, mistaken: &[String], right: &[String]) -> bool {
        let is_wrong = !right.starts_with(mistaken);
        let is_enough = mistaken.len() == right.len()
            || mistaken.len() == self.line_count
            || mistaken.len() >= MIN_MATCHING_LINES;
        is_wrong && is_enough && self.starts_with(mistaken)
    }
}

/// The lines of an output as they are compared.
pub fn split_lines(output: &[u8]) -> Vec<String> {
    let mut reader = Lines::decoded(output, NO_LIMITS);
    let mut lines = Vec::new();
    // The only possible error is text after a Ctrl-Z, which is a line like any other here.
    while reader.advance().unwrap_or(true) {
        lines.push(single_spaced(reader.bytes()));
    }
    lines
}

pub fn single_spaced(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    let words: Vec<&str> = text
        .split(is_space)
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ")
}
