//! Advice, and the pieces of it that the shape or the words of an output call for.

use super::name::Name;
use crate::dwite::answer::Wording;

/// A stable name, and what to do about it.
#[derive(Clone, Copy, PartialEq)]
pub struct Advice {
    pub name: Name,
    pub text: &'static str,
}

/// This is for `check`, which sees one output and not how the program ended.
pub const NO_OUTPUT: Advice = Advice {
    name: Name::NoOutput,
    text: "Nothing was printed. Does the program crash at once, or have a main function that is \
           never called? Does it use a file such as DATA41.txt in place of standard input and \
           output?",
};

pub const NEVER_ANY_OUTPUT: Advice = Advice {
    text: "Nothing was printed. Is the code that prints in a function, such as main, that is never \
           called? Or does the program use a file in place of standard input and output?",
    ..NO_OUTPUT
};

pub const NO_OUTPUT_THIS_TIME: Advice = Advice {
    text: "Earlier inputs got answers, but nothing was printed for this one. Is there a way \
           through the program that prints nothing?",
    ..NO_OUTPUT
};

pub const CUT_SHORT: Advice = Advice {
    name: Name::CutShort,
    text: "There are fewer lines than clicks. Does some click print nothing, or does the program \
           stop before the last?",
};

pub const EXTRA_TEXT: Advice = Advice {
    name: Name::ExtraText,
    text: "Print only the answers. Prompts and debugging go to standard error.",
};

pub const EXTRA_ANSWER: Advice = Advice {
    text: "More came than was asked for. Is something printed twice, or does a loop run once too \
           often?",
    ..EXTRA_TEXT
};

/// This is what `no-reset` comes to at LeetCode.
pub const LEFT_FROM_EARLIER_CALLS: Advice = Advice {
    name: Name::NoReset,
    text: "The saved input passes when it is run alone. It goes wrong only after another call in \
           the same process, as on LeetCode. Does a static, a global or a default argument outlive \
           a call?",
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
        name: Name::Wording,
        text,
    }
}
