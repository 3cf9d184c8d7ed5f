//! What the words beside a board say about it. They never decide where a case starts, only whether
//! two numbers are its click, and whether a board may do without one.

use super::click::after_pair;
use super::filler::{next_item, skip_filler};
use super::letters::is_squares;
use super::lists::{CLOSERS, List, OPENERS, QUOTES};
use crate::text::Cursor;

const INPUT: [&str; 2] = ["input", "输入"];
const OUTPUT: [&str; 5] = ["output", "expect", "explanation", "输出", "解释"];
const CLICK: [&str; 2] = ["click", "点击"];

/// Enough words and marks for a declaration such as `let click: Vec<i32> = vec!`.
const LONGEST_GAP: usize = 24;
/// More words than this are a sentence, and no label.
const LONGEST_LABEL: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Input,
    Output,
    Click,
    Other,
}

/// The label that `text` ends in. The last telling word of its last line with words decides, except
/// that `expected_board =` and `Output after the click:` still label an output.
pub fn label(text: &str) -> Label {
    let Some(last_letter) = text.rfind(char::is_alphabetic) else {
        return Label::Other;
    };
    let line_start = text[..last_letter]
        .rfind('\n')
        .map_or(0, |offset| offset + 1);
    let is_same_line = !text[last_letter..].contains('\n');
    let (mut cursor, mut label) = (Cursor::new(&text[line_start..], 1), Label::Other);
    while let Some(word) = next_word(&mut cursor) {
        let mut ahead = cursor;
        let is_last = next_word(&mut ahead).is_none();
        // A number, Markdown's stars or a quote may come before the mark, as in `**Input 2**:`.
        let mark = cursor
            .rest()
            .trim_start_matches(|c: char| c.is_ascii_digit() || " *\"'".contains(c));
        let is_assigned = mark.trim_start_matches(':').starts_with('=') && !mark.starts_with("==");
        let has_mark = is_assigned || mark.starts_with([':', '：']);
        let is_title = is_last && !is_same_line;
        label = match label {
            _ if has_any(word, &OUTPUT) && (is_same_line || is_title) => Label::Output,
            _ if has_any(word, &INPUT) && (has_mark || is_title) => Label::Input,
            Label::Output => Label::Output,
            _ if word.starts_with("board") && is_assigned => Label::Input,
            _ if has_any(word, &CLICK) && has_mark => Label::Click,
            _ => label,
        };
    }
    label
}

/// What stands between a board and the next thing like a click.
pub struct Gap<'a> {
    words: Vec<&'a str>,
    marks: String,
    pub click: Cursor<'a>,
}

impl<'a> Gap<'a> {
    /// `None` if another board or an output comes first, or if nothing like a click comes soon.
    pub fn after(board_end: Cursor<'a>) -> Option<Self> {
        let mut gap = Self {
            words: Vec::new(),
            marks: String::new(),
            click: board_end,
        };
        for _ in 0..LONGEST_GAP {
            skip_filler(&mut gap.click);
            if starts_board(gap.click) {
                return None;
            }
            if resembles_click(gap.click) {
                return Some(gap);
            }
            if gap.click.eat_any(&QUOTES) {
                continue;
            }
            let is_number = gap.click.peek()?.is_ascii_digit();
            match gap
                .click
                .take_while(|c| is_in_word(c) && c.is_ascii_digit() == is_number)
            {
                "" => gap.marks.push(gap.click.take_if(|_| true)?),
                word if has_any(word, &OUTPUT) => return None,
                word => gap.words.push(word),
            }
        }
        None
    }

    /// Whether what follows is the click of a board with this label.
    pub fn leads_to_click(&self, board: Label) -> bool {
        // A square or a bracket too many means that the board did not end where it seemed to.
        let has_rest = self.words.iter().any(|word| is_squares(word))
            || self.marks.matches(CLOSERS).count() > self.marks.matches(OPENERS).count();
        match board {
            _ if has_rest => false,
            Label::Output => self.is_label() && self.has_bare_pair(),
            _ => self.is_label() || self.is_code(),
        }
    }

    /// Whether it is only punctuation, or names the click, as `Click:` and `int[] click =` do.
    fn is_label(&self) -> bool {
        let names_click = |word: &&str| has_any(word, &CLICK);
        let is_label = match &self.words[..] {
            [] => !self.marks.contains('='),
            [word] => names_click(word),
            [word, ..] if self.marks.contains([':', '：']) && names_click(word) => true,
            words => self.is_code() && words.iter().any(names_click),
        };
        is_label && !self.starts_list()
    }

    /// Whether it could declare a click under any name, as `pos =` and `new int[]` do.
    fn is_code(&self) -> bool {
        let is_literal = self.click.peek() == Some('{') || self.marks.ends_with('!');
        let is_assigned = self.marks.replace("<=", "").contains('=') && !is_in_sentence(self.click);
        (is_literal || is_assigned) && !self.starts_list()
    }

    /// Whether it could be a click's label with a slip in it.
    pub fn may_be_mistyped(&self) -> bool {
        self.words.len() <= LONGEST_LABEL && !is_in_sentence(self.click) && !self.starts_list()
    }

    /// Whether the pair is the first of several, like the directions in a solution.
    fn starts_list(&self) -> bool {
        self.marks.ends_with(OPENERS)
            && after_pair(self.click).is_some_and(|end| resembles_click(next_item(end)))
    }

    /// Whether two numbers in brackets follow, and are not part of a sentence.
    fn has_bare_pair(&self) -> bool {
        after_pair(self.click).is_some() && !is_in_sentence(self.click)
    }
}

/// Whether a sentence goes on, or ends, after the pair of numbers that starts here.
pub fn is_in_sentence(pair: Cursor) -> bool {
    after_pair(pair).is_some_and(|end| {
        end.rest()
            .trim_start_matches([' ', ','])
            .starts_with(|c: char| c.is_alphabetic() || ".。".contains(c))
    })
}

fn starts_board(start: Cursor) -> bool {
    let mut inside = start;
    inside.take_if(|c| OPENERS.contains(&c)).is_some() && {
        let letters = List::read(start).letters;
        // `[2,E]` could be a board, but is more likely a click with a slip.
        let is_sure = letters.len() > 3 || next_item(inside).eat_any(&QUOTES);
        is_squares(&letters) && (is_sure || !resembles_click(start))
    }
}

/// Whether a click starts here, or what a slip has left of one: it has three of a bracket, a
/// digit, a comma and another digit.
fn resembles_click(mut cursor: Cursor) -> bool {
    if after_pair(cursor).is_some() {
        return true;
    }
    let Some(first) = cursor.take_if(|c| c.is_ascii_digit() || "[{(".contains(c)) else {
        return false;
    };
    if after_pair(next_item(cursor)).is_some() || starts_board(next_item(cursor)) {
        return false;
    }
    // The next few characters, up to a second letter or the start of something new.
    let mut seen = String::from(first);
    for _ in 0..5 {
        skip_filler(&mut cursor);
        let is_open = !first.is_ascii_digit() && !seen.contains([']', '}', ')']);
        let has_letter = seen.contains(char::is_alphabetic);
        seen.extend(cursor.take_if(|c| {
            if c.is_alphabetic() {
                !has_letter
            } else {
                is_open || !"[{(=".contains(c)
            }
        }));
    }
    let digits = seen.matches(|c: char| c.is_ascii_digit()).count().min(2);
    let marks = [seen.contains(|c| "[{()}]".contains(c)), seen.contains(',')];
    digits + marks.into_iter().filter(|&has| has).count() >= 3
}

fn next_word<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    loop {
        skip_filler(cursor);
        match cursor.take_while(is_in_word) {
            "" => cursor.take_if(|_| true)?,
            word => return Some(word),
        };
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn has_any(word: &str, parts: &[&str]) -> bool {
    let word = word.to_lowercase();
    parts.iter().any(|part| word.contains(part))
}
