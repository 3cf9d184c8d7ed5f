//! The names that a report gives in brackets. Scripts may rely on them.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    // The shape of an output.
    NoOutput,
    CutShort,
    ExtraText,

    // The classic mistakes.
    Wording,
    FourWay,
    DiagonalGap,
    NoBorder,
    BorderTwice,
    NoReset,
    ZeroBased,
    Wrap,
    PastNumbers,

    // What else `test` can see.
    WrongKind,
    WrongNumber,
    TooFew,
    TooMany,
    BadExit,
    Unsteady,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoOutput => "no-output",
            Self::CutShort => "cut-short",
            Self::ExtraText => "extra-text",
            Self::Wording => "wording",
            Self::FourWay => "four-way",
            Self::DiagonalGap => "diagonal-gap",
            Self::NoBorder => "no-border",
            Self::BorderTwice => "border-twice",
            Self::NoReset => "no-reset",
            Self::ZeroBased => "zero-based",
            Self::Wrap => "wrap",
            Self::PastNumbers => "past-numbers",
            Self::WrongKind => "wrong-kind",
            Self::WrongNumber => "wrong-number",
            Self::TooFew => "too-few",
            Self::TooMany => "too-many",
            Self::BadExit => "bad-exit",
            Self::Unsteady => "unsteady",
        })
    }
}
