//! The words of an answer line.

use std::fmt;

use crate::engine::Outcome;

/// An [`Outcome`] without its figure.
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerKind {
    Mine,
    Numbered,
    Blank,
}

/// The contest's judge files say `NO MINE` of an opening; a widely copied statement, `NO MINES`.
#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    Judge,
    #[allow(dead_code, reason = "the command offers it, but the library does not")]
    Statement,
}

impl Wording {
    pub fn line(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Mine => self.spell(AnswerKind::Mine, ""),
            Outcome::Numbered { mines } => self.spell(AnswerKind::Numbered, &mines.to_string()),
            Outcome::Blank { revealed } => self.spell(AnswerKind::Blank, &revealed.to_string()),
        }
    }

    /// The line for this kind of answer, with a figure as someone wrote it.
    pub fn spell(self, kind: AnswerKind, figure: &str) -> String {
        match (kind, self) {
            (AnswerKind::Mine, _) => "MINE - YOU LOSE".into(),
            (AnswerKind::Numbered, _) => format!("NO MINE - {figure} SURROUNDING IT"),
            (AnswerKind::Blank, Self::Judge) => format!("NO MINE - {figure} SQUARES REVEALED"),
            (AnswerKind::Blank, Self::Statement) => format!("NO MINES - {figure} SQUARES REVEALED"),
        }
    }
}

/// The contest's answer line.
///
/// ```
/// use dwite_minesweeper::Outcome;
///
/// assert_eq!(Outcome::Mine.to_string(), "MINE - YOU LOSE");
/// assert_eq!(Outcome::Numbered { mines: 3 }.to_string(), "NO MINE - 3 SURROUNDING IT");
/// assert_eq!(Outcome::Blank { revealed: 72 }.to_string(), "NO MINE - 72 SQUARES REVEALED");
/// ```
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Wording::Judge.line(*self))
    }
}
