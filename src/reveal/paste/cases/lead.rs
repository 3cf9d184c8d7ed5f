//! The tokens that lead up to a *value*, which is a board or a pair, and what they say of it.
//!
//! In `f(b, click = new int[] {0, 1})`, the pair's lead is `f ( b , click = new int`. Each method is
//! given the value's first token, if it needs that.

use super::labels::Label;
use crate::reveal::paste::items::MAX_TYPE_TOKENS;
use crate::reveal::paste::tokens::{Bracket, Filler, Kind, Token};

/// No rule looks farther back than this many tokens.
const KEPT_TOKENS: usize = 32;

/// The last tokens since the value before.
#[derive(Default)]
pub struct Lead<'a> {
    tokens: Vec<Token<'a>>,
}

impl<'a> Lead<'a> {
    pub fn push(&mut self, token: Token<'a>) {
        if self.tokens.len() == 2 * KEPT_TOKENS {
            self.tokens.drain(..KEPT_TOKENS);
        }
        self.tokens.push(token);
    }

    pub fn clear(&mut self) {
        self.tokens.clear();
    }

    /// Whether it is only punctuation, and perhaps the next argument's type: `), new int[]`.
    pub fn is_direct(&self, value: &Token) -> bool {
        let is_punctuation = |token: &Token| token.kind != Kind::Word && !token.text.contains('=');
        let tokens = if self.is_next_item(value) {
            without_type(&self.tokens, value)
        } else {
            &self.tokens
        };
        self.tokens.len() < KEPT_TOKENS && tokens.iter().all(is_punctuation)
    }

    /// Whether a comma stands before the value and its type.
    pub fn is_next_item(&self, value: &Token) -> bool {
        let last = without_type(&self.tokens, value).last();
        last.is_some_and(|last| last.kind == Kind::Comma)
    }

    /// Whether the value, with its type, is the first thing in some brackets: `(vec![0, 1]`.
    pub fn is_first_item(&self, value: &Token) -> bool {
        // The brackets that open before a type are counted with it.
        let type_tokens = &self.tokens[without_type(&self.tokens, value).len()..];
        let is_opener = |token: &Token| matches!(token.kind, Kind::Open(_));
        type_tokens.iter().any(is_opener)
    }

    /// Whether a bracket has closed since the value before.
    pub fn has_closing_bracket(&self) -> bool {
        let is_closer = |token: &Token| matches!(token.kind, Kind::Close(_));
        self.tokens.iter().any(is_closer)
    }

    /// The variable that the value is given to: `b` in `b = `, in `let b: Grid = ` and in `Grid b{`.
    pub fn name(&self, value: &Token) -> Option<&'a str> {
        let heading = self.heading(value);
        let Some(equals) = heading.iter().position(|token| token.kind == Kind::Equals) else {
            let is_curly = value.kind == Kind::Open(Bracket::Curly);
            let name = heading.last().filter(|last| is_curly && last.is_name())?;
            return Some(name.text);
        };
        let declaration = &heading[..equals];
        for tokens in declaration.windows(2) {
            // A title may stand before a colon too, as in `Example: b = `.
            let is_variable = tokens[0].text.starts_with(char::is_lowercase)
                && Label::of(&tokens[0]) != Some(Label::Input);
            if is_variable && tokens[1].kind == Kind::Colon {
                return Some(tokens[0].text);
            }
        }
        let name = declaration.iter().rfind(|token| token.is_name())?;
        Some(name.text)
    }

    /// The label that starts the value's statement, or that has a `:`, a `=` or the value after it.
    pub fn label(&self, value: &Token) -> Option<Label> {
        let mut label = None;
        let mut last_word = None;
        for token in self.heading(value) {
            match token.kind {
                Kind::Word if token.is_name() => {
                    if last_word.is_none() {
                        label = Label::of(token);
                    }
                    last_word = Some(token);
                }
                Kind::Colon | Kind::Equals => label = last_word.and_then(Label::of).or(label),
                _ => {}
            }
        }
        last_word.and_then(Label::of).or(label)
    }

    /// Whether the value is an argument of a call in its statement, as in `output = f(`.
    pub fn is_in_call(&self, value: &Token) -> bool {
        let is_round = |token: &Token| token.kind == Kind::Open(Bracket::Round);
        self.heading(value).iter().any(is_round)
    }

    /// Whether a `:` or a `=` sets the value off from its label, or the label stands by itself, as in
    /// `Click (0, 1)` and `game.click(0, 1)`. In `when I click (0, 1)`, neither is so.
    pub fn is_set_off(&self, value: &Token) -> bool {
        let heading = self.heading(value);
        if without_type(heading, value)
            .last()
            .is_some_and(Token::sets_off)
        {
            return true;
        }
        let words = heading.iter().filter(|token| token.is_name()).count();
        let ends_in_label = without_marks(heading).last().and_then(Label::of).is_some();
        ends_in_label && (words == 1 || is_attached(value))
    }

    /// Whether the value's statement starts with the click's label alone, and a `:` or a `=`.
    pub fn starts_with_click_label(&self, value: &Token) -> bool {
        let heading = self.heading(value).iter();
        let mut parts = heading.filter(|token| token.is_name() || token.sets_off());
        parts.next().and_then(Label::of) == Some(Label::Click)
            && parts.next().is_some_and(Token::sets_off)
    }

    /// Whether the value stands straight after a `==`. On the line below one, it may be under a title.
    pub fn is_compared_with(&self, value: &Token) -> bool {
        let is_equals = |token: &Token| token.kind == Kind::Equals;
        let last_two = self.tokens.last_chunk::<2>();
        !value.starts_line && last_two.is_some_and(|tokens| tokens.iter().all(is_equals))
    }

    /// Whether the last token is the first of a statement.
    pub fn is_at_start_of_statement(&self) -> bool {
        match self.tokens.as_slice() {
            [.., before, _] if before.ends_statement() => true,
            [.., last] => last.starts_line,
            [] => false,
        }
    }

    /// Whether a sentence leads up to the value, as `I get` and `if square in` do.
    pub fn is_sentence(&self, value: &Token) -> bool {
        let is_plain_word = |token: &Token| token.kind == Kind::Word && Label::of(token).is_none();
        !value.starts_line && !is_attached(value) && self.tokens.last().is_some_and(is_plain_word)
    }

    /// Whether the value is the second operand of a `+`, a `+=` or a `*`.
    pub fn ends_in_operator(&self) -> bool {
        let texts: Vec<&str> = self.tokens.iter().rev().take(2).map(|t| t.text).collect();
        match texts[..] {
            ["+", ..] | ["=", "+"] => true,
            // Markdown has stars too, but after other marks.
            ["*", factor] => factor.ends_with(|c: char| c.is_alphanumeric() || c == ')'),
            _ => false,
        }
    }

    /// Where the argument before the value ends: at `b` in `f(b, ` and in `f(b, click=`.
    pub fn argument_before(&self, value: &Token) -> Option<Token<'a>> {
        argument_before(without_type(&self.tokens, value))
    }

    /// As `argument_before`, for the name that is the last token: `pos` in `f(b, &pos`.
    pub fn argument_before_name(&self) -> Option<Token<'a>> {
        let (_name, before) = self.tokens.split_last()?;
        argument_before(without_marks(before))
    }

    /// The tokens that may name or label the value: those of its statement, less any earlier assignment.
    /// A value that starts its line goes with the line above, if that ends in a label, a `:` or a `=`.
    ///
    /// | The text before the value          | Its heading       |
    /// |------------------------------------|-------------------|
    /// | `n = 2; const click = `            | `const click =`   |
    /// | `size = big, click = `             | `big, click =`    |
    /// | `Click:`, and then a new line      | `Click:`          |
    /// | `Here it is`, and then a new line  | nothing           |
    fn heading(&self, value: &Token) -> &[Token<'a>] {
        let Some(last_word) = self.tokens.iter().rposition(Token::is_name) else {
            return &[];
        };
        let after_word = &self.tokens[last_word + 1..];
        let mut line_starts = after_word
            .iter()
            .chain([value])
            .filter(|token| token.starts_line);
        let is_title =
            after_word.iter().any(Token::sets_off) || Label::of(&self.tokens[last_word]).is_some();
        let is_reached = line_starts.all(|start| is_title && matches!(start.kind, Kind::Open(_)));
        if !is_reached || after_word.iter().any(Token::ends_statement) {
            return &[];
        }

        let mut has_equals = false;
        for (index, token) in self.tokens.iter().enumerate().rev() {
            if token.ends_statement() || (token.kind == Kind::Equals && has_equals) {
                return &self.tokens[index + 1..];
            }
            if token.starts_line && index <= last_word {
                return &self.tokens[index..];
            }
            has_equals |= token.kind == Kind::Equals;
        }
        &self.tokens
    }
}

/// Prose has a space or a quote before its brackets, and has no curly ones.
fn is_attached(value: &Token) -> bool {
    value.kind == Kind::Open(Bracket::Curly)
        || matches!(value.filler, Filler::None | Filler::EmptyBrackets)
}

/// The tokens, less the type that they end in: `new int`, `vec!`, `np.array(`.
fn without_type<'t, 'a>(tokens: &'t [Token<'a>], value: &Token) -> &'t [Token<'a>] {
    let is_opener = |token: &Token| matches!(token.kind, Kind::Open(_));
    if !is_attached(value) && !tokens.last().is_some_and(is_opener) {
        return without_marks(tokens);
    }
    // Chinese prose has no spaces, but it is not ASCII.
    let is_type = |token: &&Token| {
        is_opener(token) || (token.is_code() && token.text.is_ascii() && token.text != "+")
    };
    let last_tokens = tokens.iter().rev().take(MAX_TYPE_TOKENS);
    let length = last_tokens.take_while(is_type).count();
    without_marks(&tokens[..tokens.len() - length])
}

/// The tokens, less the marks that they end in, such as the stars of `**Click:**`.
fn without_marks<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_mark = |token: &&Token| token.kind == Kind::Mark && !token.text.contains('=');
    let marks = tokens.iter().rev().take_while(is_mark).count();
    &tokens[..tokens.len() - marks]
}

/// The token before the comma that these end in. A string is no argument that could be a board.
fn argument_before<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let tokens = match tokens {
        [before @ .., keyword, mark]
            if mark.sets_off() && Label::of(keyword) == Some(Label::Click) =>
        {
            before
        }
        _ => tokens,
    };
    match tokens {
        [.., argument, comma] if comma.kind == Kind::Comma && !comma.is_quoted() => Some(*argument),
        // The argument before was a pair or a board, and so is not in the lead.
        [comma] if comma.kind == Kind::Comma => Some(*comma),
        _ => None,
    }
}
