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
    /// The test for a mine is an assignment, so it is always true.
    AlwaysFindsAMine,
    /// A square that touches one mine is taken for a blank.
    FloodsFromOne,
    /// The total starts at 1, and the clicked square is counted as well.
    OneTooMany,
    /// The flood goes on from every safe square, even from a clicked number.
    NeverStops,
    /// What was revealed before the click is hidden again.
    ForgetsRevealed,
    /// The clicked mine stays `M`.
    LeavesTheMine,
    /// Only the third run goes wrong.
    Flaky,
    /// The count of mines is too high after the first click.
    StaleCount,
    /// Only an opening of 33 to 200 squares among other mines goes wrong.
    Rare,
    /// No more than 400 squares are revealed.
    SmallQueue,
    /// The flood sweeps the board a fixed number of times, from the top or from the bottom.
    SweepsForwards,
    SweepsBackwards,
    /// A count is mixed up with the code of its digit's character.
    CastsCount,

    // Wrong shapes of output.
    Banner,
    Typo,
    ThirdLineIsJunk,
    OneLine,
    Silent,
    SilentAfterFlood,
    SixthAnswer,
    PrintsTransposed,

    // Ways to end badly.
    CrashesInACorner,
    ThrowsAsJavaDoes,
    TripsTheSanitizer,
    PanicsAsGoDoes,
    ExitsWith7,
    ExitsWith7AfterAFlood,
    Hangs,
    HangsInAFlood,
    PrintsWithoutEnd,
    PrintsErrorsWithoutEnd,

    // Habits that do no harm.
    Debugs,
    /// The flood takes one step with each sweep, until nothing changes. It counts its work in place
    /// of its time, and crashes where a slow language would come near the timeout.
    SweepsPatiently,
    /// It writes its process's id in the file `waiting`, and waits for a file called `go`.
    WaitsToGo,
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
