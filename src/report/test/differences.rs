//! The words for a wrong answer that no classic mistake explains.
//!
//! Each text states what was seen, and then asks about what could cause just that. It claims
//! nothing of the program's code, so it is true of every program that gets it.

use crate::dwite::answer::AnswerKind;
use crate::judge::trial::difference::{Difference, WrongSquare};
use crate::judge::trial::source::returned::BadReturn;
use crate::judge::verdict::name::Name;
use crate::report::layout::quote;
use crate::reveal::letters::{BLANK, EMPTY, EXPLODED, MINE};

/// A digit's character has a code that is this much more than the digit.
const CODE_OF_ZERO: u32 = '0' as u32;

const ABOUT_A_SHORT_FLOOD: &str =
    "Does the flood stop early, or take a square as visited when it is not?";
const ABOUT_THE_MINE: &str = "Does it look at the right square, and is its test for a mine right?";
const ABOUT_A_MISSED_NUMBER: &str =
    "Does it find each mine nearby, and take only a count of 0 for a blank?";
const ABOUT_A_FALSE_NUMBER: &str =
    "Does it count only mines nearby, and take a count of 0 for a blank?";

pub fn sentences(difference: &Difference) -> String {
    match difference {
        Difference::Kind { right, got } => wrong_kind(*right, *got),
        Difference::Figure {
            kind: AnswerKind::Blank,
            right,
            got,
        } => wrong_total(difference.name(), *right, got),
        Difference::Figure { right, got, .. } => wrong_count(*right, got),
        Difference::Letter(square) => wrong_letter(difference.name(), square),
        Difference::Unchanged { count, nearest } => unchanged(*count, nearest),
        Difference::Changed { count, nearest } => changed(*count, nearest),
    }
}

pub fn bad_return(bad_return: &BadReturn) -> String {
    match bad_return {
        BadReturn::NeverReturned => {
            "The program ended before updateBoard had returned. Does it call exit?".into()
        }
        BadReturn::Nothing => {
            "updateBoard returned nothing. Does every way through it end in `return board`?".into()
        }
        BadReturn::LargeNumber { square, value } => format!(
            "Row {}, column {} of what updateBoard returned is {}, but no square touches \
             more than 8 mines. Does the count start again from 0 for each square?",
            square.row(),
            square.column(),
            quote(value)
        ),
        BadReturn::NotALetter { square, value } => format!(
            "Row {}, column {} of what updateBoard returned is {}, which is not one \
             letter. Is each square a string such as \"1\" or \"B\"?",
            square.row(),
            square.column(),
            quote(value)
        ),
        BadReturn::NotABoard { value } => format!(
            "updateBoard must return a board of the given size, but it returned: {}",
            quote(value)
        ),
    }
}

fn wrong_kind(right: AnswerKind, got: AnswerKind) -> String {
    let name = |kind| match kind {
        AnswerKind::Mine => "a mine",
        AnswerKind::Numbered => "a number",
        AnswerKind::Blank => "a blank",
    };
    let question = match (right, got) {
        (AnswerKind::Mine, _) | (_, AnswerKind::Mine) => ABOUT_THE_MINE,
        (AnswerKind::Numbered, _) => ABOUT_A_MISSED_NUMBER,
        (AnswerKind::Blank, _) => ABOUT_A_FALSE_NUMBER,
    };
    format!(
        "The square is {}, but the program's line is for {}. {question}",
        name(right),
        name(got)
    )
}

fn wrong_count(right: usize, got: &str) -> String {
    let seen = format!(
        "The square touches {}, but {}",
        counted(right, "mine"),
        the_program_says(got)
    );
    if got.parse() == Ok(right + CODE_OF_ZERO as usize) {
        return format!(
            "{seen}. That is {CODE_OF_ZERO} more, and the code of the character \
             '{right}'. Is a character printed as a number?"
        );
    }
    format!("{seen}. Which squares does it count, and is that count what it prints?")
}

fn wrong_total(name: Name, right: usize, got: &str) -> String {
    let seen = format!(
        "The click reveals {right} squares, but {}",
        the_program_says(got)
    );
    match name {
        Name::TooFew => format!("{seen}. {ABOUT_A_SHORT_FLOOD} Is each square counted?"),
        Name::TooMany => format!(
            "{seen}. Does its total start above 0, or take in a square twice, or one that stays hidden?"
        ),
        _ => format!("{seen}. How does it print its total?"),
    }
}

fn the_program_says(figure: &str) -> String {
    const MAX_DIGITS: usize = 20;
    match figure.len() {
        0 => "the line has no number".into(),
        1..=MAX_DIGITS => format!("the program says {figure}"),
        _ => format!("the program says {}(…)", &figure[..MAX_DIGITS]),
    }
}

fn wrong_letter(name: Name, square: &WrongSquare) -> String {
    let WrongSquare { right, got, .. } = *square;
    let seen = format!(
        "{} should show {right}, but shows {}",
        subject(square),
        letter(got)
    );
    if name == Name::WrongNumber {
        return format!(
            "{seen}. Which squares does the program count, and is that count what it writes?"
        );
    }
    let is_code = right.is_ascii_digit() && u32::from(right).abs_diff(got.into()) == CODE_OF_ZERO;
    let question = match (right, got) {
        _ if is_code => &format!(
            "The two codes are {CODE_OF_ZERO} apart. Is '0' added to the count, and just once?"
        ),
        (BLANK, '0' | '\0') => "Does the program write B for a count of 0?",
        (EXPLODED, EMPTY | BLANK | '1'..='8') | (_, EXPLODED | MINE) => {
            "Does the program look at the right square, and is its test for a mine right?"
        }
        (_, BLANK) => "Does the program find each mine nearby, and write B only for a count of 0?",
        (BLANK, '1'..='8') => {
            "Does the program count only mines nearby, and write B for a count of 0?"
        }
        _ => "Which line of the program writes that?",
    };
    format!("{seen}. {question}")
}

fn unchanged(count: usize, nearest: &WrongSquare) -> String {
    let WrongSquare { given, right, .. } = *nearest;
    let seen = format!("The clicked square should become {right}, but is still {given}");
    if right == EXPLODED {
        format!(
            "{seen}. Does the program write X to a clicked mine, in the board that it gives back?"
        )
    } else if nearest.is_clicked {
        format!(
            "{seen}. Does the program write to that square, in the board that it gives back? \
             Is a square taken as visited when it is not?"
        )
    } else {
        format!(
            "The program leaves {} hidden that the click reveals. {ABOUT_A_SHORT_FLOOD} \
             Does it write to each square?",
            counted(count, "square")
        )
    }
}

fn changed(count: usize, nearest: &WrongSquare) -> String {
    format!(
        "The program changes {} that the click leaves alone. {} goes from {} to {}. \
         Which line writes to it?",
        counted(count, "square"),
        subject(nearest),
        nearest.given,
        letter(nearest.got)
    )
}

/// The square at the start of a sentence.
fn subject(wrong: &WrongSquare) -> String {
    if wrong.is_clicked {
        return "The clicked square".into();
    }
    format!(
        "Row {}, column {}",
        wrong.square.row(),
        wrong.square.column()
    )
}

fn letter(letter: char) -> String {
    if letter.is_ascii_graphic() {
        letter.into()
    } else {
        format!("the character with code {}", u32::from(letter))
    }
}

fn counted(count: usize, noun: &str) -> String {
    if count == 1 {
        format!("1 {noun}")
    } else {
        format!("{count} {noun}s")
    }
}
