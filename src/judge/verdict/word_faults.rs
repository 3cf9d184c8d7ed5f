//! Lines that are wrong in their words alone.

use super::advice::{self, Advice};
use crate::dwite::answer::{AnswerKind, Wording};

#[derive(Clone)]
pub struct WordFault {
    pub line: String,
    pub kind: WordFaultKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WordFaultKind {
    /// The line has small letters, or words from a copy of the statement.
    Misprint(AnswerKind, Wording),
    /// The line has words that are only close to the right ones.
    Misspelling(AnswerKind, Wording),
    /// The line is or holds other text, before the last answer has ended.
    ExtraText,
    /// Other text comes in a line after the last answer.
    ExtraLine,
    /// One more answer comes after the last.
    ExtraAnswer,
}

/// The first fault of each kind.
#[derive(Clone, Default)]
pub struct WordFaults(Vec<WordFault>);

impl WordFaults {
    pub fn add(&mut self, line: &str, kind: WordFaultKind) {
        if self.iter().all(|known| known.kind != kind) {
            self.0.push(WordFault {
                line: line.into(),
                kind,
            });
        }
    }

    pub fn add_all(&mut self, others: &Self) {
        for fault in others.iter() {
            self.add(&fault.line, fault.kind);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &WordFault> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The advice that the faults call for, each piece once.
    pub fn advice(&self) -> Vec<Advice> {
        let mut pieces = Vec::new();
        for fault in self.iter() {
            match fault.kind {
                WordFaultKind::Misprint(_, wording) => pieces.push(advice::on_wording(wording)),
                WordFaultKind::Misspelling(..) => {}
                WordFaultKind::ExtraText | WordFaultKind::ExtraLine => {
                    pieces.push(advice::EXTRA_TEXT)
                }
                WordFaultKind::ExtraAnswer => pieces.push(advice::EXTRA_ANSWER),
            }
        }
        pieces.sort_by_key(|advice| advice.name);
        pieces.dedup_by_key(|advice| advice.name);
        pieces
    }
}
