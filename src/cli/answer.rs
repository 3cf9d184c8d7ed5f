//! Answer lines in either wording.

use clap::ValueEnum;
use dwite_minesweeper::Outcome;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Wording {
    /// NO MINE - 72 SQUARES REVEALED, as in the contest's judge files
    #[default]
    Judge,
    /// NO MINES - 72 SQUARES REVEALED, as in a widely copied statement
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
