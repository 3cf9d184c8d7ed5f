//! Answer lines in either wording.

use clap::ValueEnum;
use dwite_minesweeper::Outcome;

/// The contest's judge files say `NO MINE` of an opening; a widely copied statement, `NO MINES`.
#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Wording {
    #[default]
    Judge,
    Statement,
}

impl Wording {
    pub fn line(self, outcome: Outcome) -> String {
        let line = outcome.to_string();
        match (self, outcome) {
            (Self::Statement, Outcome::Blank { .. }) => line.replacen("MINE", "MINES", 1),
            _ => line,
        }
    }
}

/// Remembers recent lines, since looking one up is many times quicker than formatting it.
pub struct Memo {
    wording: Wording,
    /// A power of two of keys and lines. No outcome has key 0.
    slots: Vec<(usize, String)>,
}

impl Memo {
    pub fn new(wording: Wording, clicks: usize) -> Self {
        Self { wording, slots: vec![Default::default(); clicks.min(8192).next_power_of_two()] }
    }

    /// The line, with its line end.
    #[inline(always)]
    pub fn line(&mut self, outcome: Outcome) -> &str {
        let key = match outcome {
            Outcome::Numbered { mines } => usize::from(mines),
            Outcome::Mine => 9,
            Outcome::Blank { revealed } => 9 + revealed,
        };
        let index = key & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        if slot.0 != key {
            *slot = (key, self.wording.line(outcome) + "\n");
        }
        &slot.1
    }
}
