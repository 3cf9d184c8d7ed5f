//! The letters that the squares of a board show.

pub const MINE: char = 'M';
pub const EMPTY: char = 'E';
pub const EXPLODED: char = 'X';
pub const BLANK: char = 'B';

/// What a message calls the letters that a board may have.
pub const A_SQUARE: &str = "a square (`M`, `E`, `B` or `1` to `8`)";

/// The letter of a revealed square with so many mines around it.
pub fn revealed(mines: u8) -> char {
    if mines == 0 {
        BLANK
    } else {
        char::from(b'0' + mines)
    }
}

/// Whether a board may show this letter, during a game or after it.
pub fn is_letter(letter: char) -> bool {
    matches!(letter, MINE | EMPTY | EXPLODED | BLANK | '1'..='8')
}

pub fn is_hidden(letter: char) -> bool {
    letter == MINE || letter == EMPTY
}

/// Whether the text is a board's letters, and not just a number.
pub fn is_squares(text: &str) -> bool {
    text.chars().all(is_letter) && text.contains(char::is_alphabetic)
}
