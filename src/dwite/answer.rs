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
    /// What stands before the line's figure, and after it. A mine's line has no figure.
    fn words(self, outcome: Outcome) -> (&'static str, &'static str) {
        match (outcome, self) {
            (Outcome::Mine, _) => ("MINE - ", "YOU LOSE"),
            (Outcome::Numbered { .. }, _) => ("NO MINE - ", " SURROUNDING IT"),
            (Outcome::Blank { .. }, Self::Judge) => ("NO MINE - ", " SQUARES REVEALED"),
            #[cfg(feature = "cli")]
            (Outcome::Blank { .. }, Self::Statement) => ("NO MINES - ", " SQUARES REVEALED"),
        }
    }

    /// Adds the line to `text`, without a line end.
    #[inline(always)]
    pub fn write(self, text: &mut String, outcome: Outcome) {
        let (before, after) = self.words(outcome);
        match outcome {
            Outcome::Mine => text.extend([before, after]),
            Outcome::Numbered { mines } => {
                text.extend([before, itoa::Buffer::new().format(mines), after])
            }
            Outcome::Blank { revealed } => {
                text.extend([before, itoa::Buffer::new().format(revealed), after])
            }
        }
    }

    pub fn line(self, outcome: Outcome) -> String {
        let mut line = String::new();
        self.write(&mut line, outcome);
        line
    }
}

/// For reading other people's lines. `kind` is any outcome of the kind that is meant.
#[cfg(feature = "cli")]
impl Wording {
    /// An outcome of each kind.
    pub const KINDS: [Outcome; 3] =
        [Outcome::Mine, Outcome::Numbered { mines: 0 }, Outcome::Blank { revealed: 0 }];

    /// The line with a figure as someone wrote it.
    pub fn spell(self, kind: Outcome, figure: &str) -> String {
        let (before, after) = self.words(kind);
        [before, if kind == Outcome::Mine { "" } else { figure }, after].concat()
    }

    /// The line as it is right, and as copies of the statement lead people to write it.
    pub fn known_spellings(kind: Outcome, figure: &str) -> [String; 2] {
        let (before, after) = Self::Judge.words(kind);
        let (other_before, _) = Self::Statement.words(Outcome::Blank { revealed: 0 });
        let misprint = match kind {
            Outcome::Mine => [before, "YOU LOST"].concat(),
            _ => [other_before, figure, after].concat(),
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
