//! The bugs and habits that the student's solution can be given.

/// The student's program finds its bugs in this variable of its environment.
pub const VARIABLE: &str = "STUDENT_BUGS";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    // The classic mistakes.
    FourWay,
    DiagonalGap,
    NoBorder,
    BorderTwice,
    NoReset,
    ZeroBased,
    Wrap,
    Wording,
    PastNumbers,

    // Other wrong answers.
    SwapsRowAndColumn,
    /// The count of mines is too high after the first click.
    StaleCount,
    /// Only an opening of more than 32 squares among other mines goes wrong.
    Rare,
    /// No more than 400 squares are revealed.
    SmallQueue,
    /// A count becomes the character with that code, and not its digit.
    CastsCount,

    // Wrong shapes of output.
    Banner,
    Typo,
    OneLine,
    Silent,
    SilentAfterFlood,
    SixthAnswer,
    PrintsTransposed,

    // Ways to end badly.
    CrashesInACorner,
    ThrowsAsJavaDoes,
    ExitsWith7,
    Hangs,
    HangsInAFlood,
    PrintsWithoutEnd,
    PrintsErrorsWithoutEnd,

    // Habits that do no harm.
    Debugs,
    LeavesAChild,
    PrintsPythonList,
    PrintsJavaList,
    PrintsJson,
    PrintsRowStrings,
    PrintsSpacedRows,
}

/// The mistakes that every contest input from `generate` exposes.
pub const FIRST_EIGHT: [Bug; 8] = [
    Bug::FourWay,
    Bug::DiagonalGap,
    Bug::NoBorder,
    Bug::BorderTwice,
    Bug::NoReset,
    Bug::ZeroBased,
    Bug::Wrap,
    Bug::Wording,
];

impl Bug {
    /// `FourWay` as a report names it: `four-way`.
    pub fn name(self) -> String {
        let mut name = String::new();
        for letter in format!("{self:?}").chars() {
            if letter.is_uppercase() && !name.is_empty() {
                name.push('-');
            }
            name.push(letter.to_ascii_lowercase());
        }
        name
    }
}

/// A set of bugs. It is one number, with a bit for each, so that it can be passed to a program.
#[derive(Clone, Copy)]
pub struct Bugs(pub u64);

impl Bugs {
    pub fn of(bugs: &[Bug]) -> Self {
        Self(bugs.iter().map(|&bug| 1 << bug as u32).sum())
    }

    pub fn has(self, bug: Bug) -> bool {
        self.0 & Self::of(&[bug]).0 != 0
    }
}
