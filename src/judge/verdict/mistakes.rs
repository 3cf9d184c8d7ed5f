//! The classic mistakes: which name each goes by, how to fix it, and how a solution with it behaves.

use super::advice::Advice;
use super::name::Name;

/// A way to get the figures wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    FourWay,
    DiagonalGap,
    NoBorder,
    BorderTwice,
    NoReset,
    ZeroBased,
    Wrap,
    PastNumbers,
    /// It goes on from a clicked number too, which only a whole board can show.
    PastClickedNumber,
}

/// The choices that a solution makes. A mistake is one or two wrong ones.
#[derive(Clone, Copy)]
pub struct Behaviour {
    pub counts_from_one: bool,
    pub stops_counting_at_edges: bool,
    pub spreads_diagonally: bool,
    pub stops_at_numbers: bool,
    pub stops_at_clicked_number: bool,
    pub reveals_border: bool,
    pub reveals_diagonally: bool,
    pub counts_border_once: bool,
    pub starts_a_new_game: bool,
}

const RIGHT: Behaviour = Behaviour {
    counts_from_one: true,
    stops_counting_at_edges: true,
    spreads_diagonally: true,
    stops_at_numbers: true,
    stops_at_clicked_number: true,
    reveals_border: true,
    reveals_diagonally: true,
    counts_border_once: true,
    starts_a_new_game: true,
};

impl Mistake {
    pub const IN_CONTEST: &[Self] = &[
        Self::FourWay,
        Self::DiagonalGap,
        Self::NoBorder,
        Self::BorderTwice,
        Self::NoReset,
        Self::ZeroBased,
        Self::Wrap,
        Self::PastNumbers,
    ];

    /// The board form has no total and only one click, which does count from 0.
    pub const ON_BOARD: &[Self] = &[
        Self::FourWay,
        Self::DiagonalGap,
        Self::NoBorder,
        Self::Wrap,
        Self::PastNumbers,
        Self::PastClickedNumber,
    ];

    pub fn advice(self) -> Advice {
        match self {
            Self::FourWay => Advice {
                name: Name::FourWay,
                text: "Spread to all eight neighbours, the diagonal ones too.",
            },
            Self::DiagonalGap => Advice {
                name: Name::DiagonalGap,
                text: "Go on from every blank, even one that touches by a corner.",
            },
            Self::NoBorder => Advice {
                name: Name::NoBorder,
                text: "The numbered squares around the blanks are revealed too.",
            },
            Self::BorderTwice => Advice {
                name: Name::BorderTwice,
                text: "Mark a number when you count it, so that it counts once.",
            },
            Self::NoReset => Advice {
                name: Name::NoReset,
                text: "Start a new game for each click: hide every square again.",
            },
            Self::ZeroBased => Advice {
                name: Name::ZeroBased,
                text: "Rows and columns count from 1: subtract 1 before you index.",
            },
            Self::Wrap => Advice {
                name: Name::Wrap,
                text: "Check the top and left edges: index -1 is the far side.",
            },
            Self::PastNumbers | Self::PastClickedNumber => Advice {
                name: Name::PastNumbers,
                text: "Reveal a numbered square, but go on only from blanks.",
            },
        }
    }

    pub fn behaviour(self) -> Behaviour {
        let mut behaviour = RIGHT;
        match self {
            Self::FourWay => {
                behaviour.spreads_diagonally = false;
                behaviour.reveals_diagonally = false;
            }
            Self::DiagonalGap => behaviour.spreads_diagonally = false,
            Self::NoBorder => behaviour.reveals_border = false,
            Self::BorderTwice => behaviour.counts_border_once = false,
            Self::NoReset => behaviour.starts_a_new_game = false,
            Self::ZeroBased => behaviour.counts_from_one = false,
            Self::Wrap => behaviour.stops_counting_at_edges = false,
            Self::PastNumbers => behaviour.stops_at_numbers = false,
            Self::PastClickedNumber => {
                behaviour.stops_at_numbers = false;
                behaviour.stops_at_clicked_number = false;
            }
        }
        behaviour
    }
}
