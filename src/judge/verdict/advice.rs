//! Advice, and the pieces of it that the shape or the words of an output call for.

use crate::dwite::answer::Wording;

/// A stable name, and what to do about it.
#[derive(Clone, Copy, PartialEq)]
pub struct Advice {
    pub name: &'static str,
    pub text: &'static str,
}

pub const NO_OUTPUT: Advice = Advice {
    name: "no-output",
    text: "Nothing was printed. Read standard input and print to standard output, not a file such \
           as DATA41.txt, and look for an early crash.",
};

pub const NO_BOARD: Advice = Advice {
    text: "Nothing was printed. A class Solution needs a few lines that read standard input, call \
           it and print the board: see docs/students.md.",
    ..NO_OUTPUT
};

pub const CUT_SHORT: Advice = Advice {
    name: "cut-short",
    text: "There are fewer lines than clicks. Look for a crash, a click that prints nothing, or a \
           loop that ends early, as at the first mine.",
};

pub const EXTRA_TEXT: Advice = Advice {
    name: "extra-text",
    text: "Print only the answers. Prompts and debugging go to standard error.",
};

/// For a program that does not keep to this wording.
pub fn on_wording(wording: Wording) -> Advice {
    let text = match wording {
        Wording::Judge => {
            "Print YOU LOSE and NO MINE, in capitals. YOU LOST and NO MINES are misprints in a \
             copy of the statement."
        }
        Wording::Statement => {
            "Print YOU LOSE, not YOU LOST; NO MINES for an opening, but NO MINE for a number; and \
             all in capitals."
        }
    };
    Advice {
        name: "wording",
        text,
    }
}
