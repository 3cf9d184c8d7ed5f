//! The words of an answer line.

use std::fmt;

use crate::engine::Outcome;

/// The contest's judge files say `NO MINE` of an opening; a widely copied statement, `NO MINES`.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Wording {
    #[default]
    Judge,
    #[cfg(feature = "cli")]
    Statement,
}

impl Wording {
    pub fn line(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Mine => self.spell(outcome, ""),
            Outcome::Numbered { mines } => self.spell(outcome, &mines.to_string()),
            Outcome::Blank { revealed } => self.spell(outcome, &revealed.to_string()),
        }
    }

    /// The line for this kind of outcome, with a figure as someone wrote it.
    pub fn spell(self, kind: Outcome, figure: &str) -> String {
        match (kind, self) {
            (Outcome::Mine, _) => "MINE - YOU LOSE".into(),
            (Outcome::Numbered { .. }, _) => format!("NO MINE - {figure} SURROUNDING IT"),
            (Outcome::Blank { .. }, Self::Judge) => format!("NO MINE - {figure} SQUARES REVEALED"),
            #[cfg(feature = "cli")]
            (Outcome::Blank { .. }, Self::Statement) => {
                format!("NO MINES - {figure} SQUARES REVEALED")
            }
        }
    }
}

/// For reading other people's lines.
#[cfg(feature = "cli")]
impl Wording {
    /// An outcome of each kind.
    pub const KINDS: [Outcome; 3] = [
        Outcome::Mine,
        Outcome::Numbered { mines: 0 },
        Outcome::Blank { revealed: 0 },
    ];

    /// The line as it is right, and as copies of the statement lead people to write it.
    pub fn known_spellings(kind: Outcome, figure: &str) -> [String; 2] {
        let misprint = match kind {
            Outcome::Mine => "MINE - YOU LOST".into(),
            Outcome::Numbered { .. } => format!("NO MINES - {figure} SURROUNDING IT"),
            Outcome::Blank { .. } => Self::Statement.spell(kind, figure),
        };
        [Self::Judge.spell(kind, figure), misprint]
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
