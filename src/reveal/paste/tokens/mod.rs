//! Cuts a text into brackets, words and marks.
//!
//! All that only lays the text out is *filler*, and is dealt with here and nowhere else: spacing,
//! invisible characters, quotes, escapes, HTML's tags and entities, empty brackets, the comment
//! marks that start a line, and a comment without quotes or brackets that ends one.

mod filler;

pub use filler::Filler;
use filler::{is_invisible, is_quote, is_spacing};

use crate::reveal::letters::{BLANK, EMPTY, MINE, is_letter};

/// A line that is commented out may have a comment of its own. Any more count as that one.
const MAX_COMMENTS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Open(Bracket),
    Close(Bracket),
    Word,
    Comma,
    Equals,
    Colon,
    /// Any other punctuation.
    Mark,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub offset: usize,
    pub filler: Filler,
    pub starts_line: bool,
    /// The comment marks that its line starts with.
    pub line_marks: &'a str,
    /// Whether its line is a comment that holds no part of a board.
    pub is_in_remark: bool,
    /// How many comments it stands in, up to `MAX_COMMENTS`: two for the `b` in `# a # (b)`.
    pub comments: usize,
}

impl<'a> Token<'a> {
    /// The characters of a word that can be seen, each with its offset.
    pub fn letters(&self) -> impl Iterator<Item = (usize, char)> + use<'a> {
        let start = self.offset;
        let visible = self.text.char_indices().filter(|&(_, c)| !is_invisible(c));
        visible.map(move |(offset, c)| (start + offset, c))
    }

    /// Whether it is a word of squares, which may be all digits.
    pub fn is_squares(&self) -> bool {
        self.kind == Kind::Word && self.letters().all(|(_, c)| is_letter(c))
    }

    /// Whether it is a word of squares, and no plain number.
    pub fn is_sure_squares(&self) -> bool {
        self.is_squares() && (self.is_quoted() || !self.is_number())
    }

    /// Whether it is a word of squares but for one character, such as `EEx`.
    pub fn is_nearly_squares(&self) -> bool {
        let others = self.letters().filter(|&(_, c)| !is_letter(c));
        self.kind == Kind::Word
            && others.take(2).count() == 1
            && self.text.contains([MINE, EMPTY, BLANK])
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Word && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether it is a word that could name something, which a number cannot.
    pub fn is_name(&self) -> bool {
        self.kind == Kind::Word && !self.is_number()
    }

    pub fn is_quoted(&self) -> bool {
        self.filler == Filler::Quote
    }

    /// Whether it sets a value off from its name or its label, as a `:` and a `=` do.
    pub fn sets_off(&self) -> bool {
        matches!(self.kind, Kind::Colon | Kind::Equals)
    }

    pub fn ends_statement(&self) -> bool {
        self.text == ";"
    }

    /// Whether it may be code around a row or a pair, as in `vec!`, `new char` or `.to_vec`.
    pub fn is_code(&self) -> bool {
        match self.kind {
            Kind::Word => {
                !self.is_quoted()
                    && !self.is_squares()
                    && !self.is_number()
                    && !self.is_nearly_squares()
            }
            Kind::Mark => matches!(self.text, "." | "::" | "!" | "&" | "<" | ">" | "@" | "+"),
            _ => false,
        }
    }
}

/// The tokens from some place on. A copy of this serves to look ahead.
#[derive(Clone, Default)]
pub struct Tokens<'a> {
    text: &'a str,
    offset: usize,
    is_at_line_start: bool,
    line_marks: &'a str,
    is_in_remark: bool,
    comments: usize,
    /// The offset of this line, and whether it starts inside `/* */`.
    line_start: usize,
    is_in_block: bool,
    /// No comment can end the line before this offset. Knowing that keeps the time linear.
    no_comment_before: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Self {
            text,
            ..Self::default()
        };
        tokens.start_line();
        tokens
    }

    /// The offset just after the last token that was taken.
    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Takes the next token if it is wanted.
    pub fn next_if(&mut self, is_wanted: impl FnOnce(&Token) -> bool) -> Option<Token<'a>> {
        let mut ahead = self.clone();
        let token = ahead.next().filter(is_wanted)?;
        *self = ahead;
        Some(token)
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Steps over the comment marks that start a line.
    fn start_line(&mut self) {
        self.line_start = self.offset;
        let rest = self.rest();
        let is_blank = |c: char| c != '\n' && is_spacing(c);
        let is_mark = |c| matches!(c, '/' | '*' | '#' | '>' | '!' | ';' | '%' | '-');
        // A Python session goes on with three dots, and a dash before a digit is its sign.
        let indented = rest.trim_start_matches(is_blank);
        let after_dots = indented.strip_prefix("...").unwrap_or(indented);
        let after_marks = after_dots.trim_start_matches(|c| is_blank(c) || is_mark(c));
        let mut marks = &rest[..rest.len() - after_marks.len()];
        if after_marks.starts_with(|c: char| c.is_ascii_digit()) {
            marks = marks.strip_suffix('-').unwrap_or(marks);
        }
        self.offset += marks.len();
        self.is_at_line_start = true;
        self.line_marks = marks.trim_matches(is_blank);
        let comments = usize::from(self.is_in_block) + filler::comments_in(self.line_marks);
        self.comments = comments.min(MAX_COMMENTS);
        self.is_in_remark = !self.line_marks.is_empty() && self.is_remark();
    }

    /// Rows may do without quotes, so a line that starts with squares is no remark.
    fn is_remark(&mut self) -> bool {
        let first_word = &self.rest()[..word_length(self.rest())];
        let is_prose = |c: char| !is_letter(c) && !c.is_ascii_digit();
        first_word.contains(is_prose) && self.plain_rest_of_line().is_some()
    }

    /// The length of the rest of the line, if that has no quote or bracket.
    fn plain_rest_of_line(&mut self) -> Option<usize> {
        if self.offset < self.no_comment_before {
            return None;
        }
        let rest = self.rest();
        // A curled apostrophe is no quote here, since prose is full of them.
        let stops = |c| "\n[]{}()".contains(c) || (is_quote(c) && c != '’' && c != '`');
        let length = rest.find(stops).unwrap_or(rest.len());
        if length == rest.len() || rest[length..].starts_with('\n') {
            return Some(length);
        }
        self.no_comment_before = self.offset + length;
        None
    }

    /// The kind and the length of the filler that starts here, with this character.
    fn filler(&mut self, first: char) -> Option<(Filler, usize)> {
        let rest = self.rest();
        match first {
            // Most characters are no filler, and this says so soonest.
            ',' | ')' | ']' | '}' | '0'..='9' | 'A'..='Z' | 'a'..='z' => None,
            '(' | '[' | '{' => {
                filler::empty_brackets(rest).map(|length| (Filler::EmptyBrackets, length))
            }
            '<' => filler::tag(rest).map(|length| (Filler::Spacing, length)),
            '&' => filler::entity(rest),
            '\\' if rest[1..].starts_with(['n', 'r', 't']) => Some((Filler::Spacing, 2)),
            '\\' => Some((Filler::Spacing, 1)),
            '#' | '/' | '-' | ';' if filler::starts_comment(rest) => self
                .plain_rest_of_line()
                .map(|length| (Filler::Spacing, length)),
            '`' => Some((Filler::Quote, filler::fence(rest).unwrap_or(1))),
            _ if is_quote(first) => Some((Filler::Quote, first.len_utf8())),
            _ if is_spacing(first) => Some((Filler::Spacing, first.len_utf8())),
            _ => None,
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut filler = Filler::None;
        loop {
            let first = self.rest().chars().next()?;
            if first == '\n' {
                let line = &self.text[self.line_start..self.offset];
                self.is_in_block = filler::is_in_block_after(line, self.is_in_block);
                self.offset += 1;
                self.start_line();
                filler = Filler::Spacing;
            } else if let Some((kind, length)) = self.filler(first) {
                self.offset += length;
                filler = kind;
            } else {
                let (kind, length) = token_at(self.rest(), first);
                if filler::starts_comment(self.rest()) {
                    self.comments = MAX_COMMENTS.min(self.comments + 1);
                }
                let token = Token {
                    kind,
                    text: &self.rest()[..length],
                    offset: self.offset,
                    filler,
                    starts_line: self.is_at_line_start,
                    line_marks: self.line_marks,
                    is_in_remark: self.is_in_remark,
                    comments: self.comments,
                };
                if token.text == "*/" {
                    self.comments = self.comments.saturating_sub(1);
                }
                self.offset += length;
                self.is_at_line_start = false;
                return Some(token);
            }
        }
    }
}

/// The kind and the length of the token that the text starts with.
fn token_at(text: &str, first: char) -> (Kind, usize) {
    let kind = match first {
        '(' => Kind::Open(Bracket::Round),
        '[' => Kind::Open(Bracket::Square),
        '{' => Kind::Open(Bracket::Curly),
        ')' => Kind::Close(Bracket::Round),
        ']' => Kind::Close(Bracket::Square),
        '}' => Kind::Close(Bracket::Curly),
        ',' | '，' => Kind::Comma,
        ':' | '<' | '>' | '!' | '.' | '*'
            if matches!(text.get(..2), Some("::" | "<=" | ">=" | "!=" | ".." | "*/")) =>
        {
            return (Kind::Mark, 2);
        }
        ':' | '：' => Kind::Colon,
        '=' => Kind::Equals,
        _ if is_in_word(first) => return (Kind::Word, word_length(text)),
        _ => Kind::Mark,
    };
    (kind, first.len_utf8())
}

fn word_length(text: &str) -> usize {
    let mut length = 0;
    for (offset, c) in text.char_indices() {
        if is_in_word(c) {
            length = offset + c.len_utf8();
        } else if c.is_ascii() || !is_invisible(c) {
            break;
        }
    }
    length
}

/// A byte that was not UTF-8 is most often a letter of an old code page.
fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == char::REPLACEMENT_CHARACTER
}
