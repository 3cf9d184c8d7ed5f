//! The tokens between some squares and the next pair or board.

use super::labels::Label;
use crate::reveal::paste::items::MAX_TYPE_TOKENS;
use crate::reveal::paste::tokens::{Kind, Token};

/// What comes within this many tokens of a board is near it. A declaration such as
/// `let position: Vec<i32> = vec!` takes fewer.
pub const NEAR: usize = 24;

#[derive(Default)]
pub struct Gap<'a> {
    /// A gap can be any length, so only the tokens near the board are kept.
    pub near: Vec<Token<'a>>,
    /// How many of all its tokens are words other than numbers.
    pub words: usize,
}

impl<'a> Gap<'a> {
    pub fn push(&mut self, token: Token<'a>) {
        if self.near.len() < NEAR {
            self.near.push(token);
        }
        if token.kind == Kind::Word && !token.is_number() {
            self.words += 1;
        }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.near.iter().any(|token| token.kind == kind)
    }

    /// Its tokens, without the comma that it may start with.
    pub fn after_comma(&self) -> &[Token<'a>] {
        match &self.near[..] {
            [first, rest @ ..] if first.kind == Kind::Comma => rest,
            all => all,
        }
    }

    /// Whether it is only a comma and perhaps a type, as between two arguments: `, new int`.
    pub fn leads_to_next_item(&self) -> bool {
        let rest = self.after_comma();
        let is_type = |token: &Token| token.is_code() || matches!(token.kind, Kind::Open(_));
        rest.len() < self.near.len() && rest.len() <= MAX_TYPE_TOKENS && rest.iter().all(is_type)
    }

    /// Whether its first word is a number, as in a click that is written without brackets.
    pub fn starts_with_number(&self) -> bool {
        let first_word = self.near.iter().find(|token| token.kind == Kind::Word);
        first_word.is_some_and(|word| word.text.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// Whether code repeats the list before it, as in `["EE"] * 3`.
    pub fn starts_with_factor(&self) -> bool {
        matches!(&self.near[..], [times, factor, ..] if times.text == "*" && factor.is_number())
    }

    pub fn starts_with_click_label(&self) -> bool {
        let mut words = self.near.iter().filter(|token| token.kind == Kind::Word);
        let first = words.find(|word| !word.is_number());
        first.and_then(Label::of) == Some(Label::Click)
    }

    /// Whether it has what a slip leaves of a pair: two digits and a bracket, as in `[0;1]` or `0,1]`.
    pub fn has_remains_of_pair(&self) -> bool {
        let digits = |token: &Token| token.text.bytes().filter(u8::is_ascii_digit).count();
        let is_bracket = |token: &Token| matches!(token.kind, Kind::Open(_) | Kind::Close(_));
        self.near
            .split(|token| token.kind == Kind::Word && digits(token) == 0)
            .any(|run| run.iter().map(digits).sum::<usize>() >= 2 && run.iter().any(is_bracket))
    }
}
