//! Tells a broken board from a list that only holds other things, and finds where it ends.

use super::pair;
use crate::reveal::paste::tokens::{Bracket, Filler, Kind, Token, Tokens};

/// After this many other words in a row, a list that has not closed is taken to have ended.
const MAX_OTHER_WORDS: usize = 6;

/// A row may have a type such as `new char` or `vector<char>`.
const MAX_TYPE_WORDS: usize = 2;

/// A case may hold its expected board too. More lists than that before a click are rows.
const MAX_BOARDS_IN_CASE: usize = 2;

/// Reads on from an opening bracket that starts no whole board, and tells if it starts a broken one.
pub fn skip(opener: Token, tokens: &mut Tokens) -> bool {
    let is_round = opener.kind == Kind::Open(Bracket::Round);
    let mut squares = Squares::default();
    let mut inner_bracket = None;
    let mut commas = 0;
    let mut other_words = 0;
    let mut has_other_words = false;
    let mut is_closed = false;
    while !is_closed && other_words <= MAX_OTHER_WORDS {
        let mut ahead = tokens.clone();
        let Some(token) = ahead.next() else { break };
        match token.kind {
            Kind::Equals | Kind::Colon => break,
            Kind::Mark if token.ends_statement() => break,
            // A list that starts a line is no row of this one, if it is below other words or has
            // other brackets. This bracket may be the start of a function's body.
            Kind::Open(_)
                if token.starts_line && (has_other_words || token.kind != opener.kind) =>
            {
                return false;
            }
            // Nor is one that follows more words than the type of a row takes.
            Kind::Open(_) if other_words > MAX_TYPE_WORDS && !squares.are_suspect() => {
                return false;
            }
            Kind::Open(bracket) => match after_click(token, &ahead) {
                Some(_) if commas > MAX_BOARDS_IN_CASE => break,
                Some(after) if goes_on_as_list(opener, &after) => return false,
                Some(_) => break,
                // This list is too deep for a board, or is a call's arguments. A board may be in it.
                None if inner_bracket.is_some() || (is_round && bracket != Bracket::Round) => {
                    return false;
                }
                None => inner_bracket = Some(bracket),
            },
            // A closer of the wrong kind counts too. If it did not, each opener in `{1){1){1)` would
            // be read on to the end of the text.
            Kind::Close(_) => is_closed = inner_bracket.take().is_none(),
            Kind::Comma if inner_bracket.is_none() => commas += 1,
            Kind::Word
                if squares.is_after_opener && starts_row_strings(token, &ahead, inner_bracket) =>
            {
                return false;
            }
            Kind::Word if token.is_squares() => other_words = 0,
            Kind::Word => {
                other_words += 1;
                has_other_words = true;
            }
            _ => {}
        }
        squares.see(token, is_round && inner_bracket.is_none());
        if !is_closed && (token.is_sure_squares() || matches!(token.kind, Kind::Close(_))) {
            skip_method_calls(&mut ahead);
        }
        *tokens = ahead;
    }
    // A list of other strings was meant as a board if a pair comes next: `["ee", "em"] (0, 0)`.
    let is_betrayed_by_click =
        is_closed && !is_round && squares.are_suspect() && is_before_pair(tokens.clone());
    squares.are_telling() || is_betrayed_by_click
}

/// Reads on from a square that is in no list of its own, as after a lost opening bracket, and
/// tells if it is part of a broken board. `previous` is the kind of the token before it.
pub fn skip_loose(first: Token, tokens: &mut Tokens, previous: Option<Kind>) -> bool {
    let mut squares = Squares::default();
    squares.see(first, true);
    skip_method_calls(tokens);
    while let Some(token) = tokens.next_if(|token| token.kind == Kind::Comma || token.is_squares())
    {
        squares.see(token, true);
        skip_method_calls(tokens);
    }
    if squares.run.squares < 2 && !squares.are_telling() {
        return false;
    }
    let closer = tokens.next_if(|token| matches!(token.kind, Kind::Close(_)));
    // The last string of a list has its comma before it.
    squares.run.has_comma |= previous == Some(Kind::Comma)
        && closer.is_some_and(|closer| closer.kind != Kind::Close(Bracket::Round));
    let touches_bracket = closer.is_some() || matches!(previous, Some(Kind::Open(_)));
    touches_bracket && squares.are_telling()
}

/// Steps over what follows the string in `"EM".toCharArray()`. Empty brackets are no tokens.
fn skip_method_calls(tokens: &mut Tokens) {
    let mut ahead = tokens.clone();
    while ahead.next().is_some_and(|dot| dot.text == ".")
        && ahead
            .next()
            .is_some_and(|name| name.is_code() && name.filler == Filler::None)
    {
        *tokens = ahead.clone();
    }
}

/// The tokens after the pair that starts here. In `[1,2], [3,E]`, the first list is a row and no pair.
fn after_click<'a>(opener: Token, tokens: &Tokens<'a>) -> Option<Tokens<'a>> {
    let mut after = tokens.clone();
    if !pair::skip(opener, &mut after) {
        return None;
    }
    let mut rest = after.clone();
    let is_row = tokens
        .clone()
        .take(3)
        .all(|token| token.kind == Kind::Comma || token.is_squares())
        && rest.next().is_some_and(|next| next.kind == Kind::Comma)
        && rest.next().is_some_and(|next| next.kind == opener.kind);
    (!is_row).then_some(after)
}

/// Whether a comma, or the partner of this opening bracket, follows a pair. The list then holds a
/// board or two and a click, as `{["E", "M"], [0, 0]}` does, and has not lost its end.
fn goes_on_as_list(opener: Token, after: &Tokens) -> bool {
    match (opener.kind, after.peek().map(|token| token.kind)) {
        (Kind::Open(bracket), Some(Kind::Close(closer))) => bracket == closer,
        (_, next) => next == Some(Kind::Comma),
    }
}

/// Whether the first word of an inner list shows that to be a board, as in `[["EE"], [0,0]]`.
fn starts_row_strings(word: Token, after: &Tokens, inner: Option<Bracket>) -> bool {
    let is_string = word.text.len() > 1 && word.is_squares();
    match inner {
        None => false,
        // Round brackets may only wrap a row, as in `list("EE")`.
        Some(Bracket::Round) => {
            is_string && after.peek().is_some_and(|next| next.kind == Kind::Comma)
        }
        Some(_) => is_string,
    }
}

fn is_before_pair(mut tokens: Tokens) -> bool {
    tokens.next_if(|token| token.kind == Kind::Comma);
    pair::skip_after_type(&mut tokens).is_some()
}

/// How much some tokens look like the squares of a board.
#[derive(Default)]
struct Squares {
    run: Run,
    /// Whether any run before that one told of a board.
    has_telling_run: bool,
    /// Whether some word is quoted, or is squares but for one character.
    has_suspect_word: bool,
    is_after_opener: bool,
}

/// Squares that stand together, with only commas and brackets between them.
#[derive(Default)]
struct Run {
    squares: usize,
    has_letter: bool,
    has_quotes: bool,
    has_comma: bool,
}

impl Squares {
    /// `is_argument` says that the token stands directly in round brackets. A bare letter is then
    /// the name of a variable, as in `line(M, E)`.
    fn see(&mut self, token: Token, is_argument: bool) {
        self.is_after_opener = matches!(token.kind, Kind::Open(_));
        match token.kind {
            // Bare digits before a `)` were the arguments of a call, as in `max(1, 2)`.
            Kind::Close(Bracket::Round) if !self.run.has_letter && !self.run.has_quotes => {
                self.end_run()
            }
            Kind::Open(_) | Kind::Close(_) => {}
            Kind::Comma => self.run.has_comma = true,
            Kind::Word => self.see_word(token, is_argument),
            // The digits were the start of something longer, such as "127.0.0.1".
            Kind::Mark if !self.run.has_letter => self.run = Run::default(),
            _ => self.end_run(),
        }
    }

    fn see_word(&mut self, word: Token, is_argument: bool) {
        let is_bare_letter = word.text.len() == 1 && !word.is_quoted();
        let is_variable = is_argument && is_bare_letter && !self.run.has_letter;
        let has_slip = word.is_nearly_squares();
        self.has_suspect_word |= has_slip || word.is_quoted();
        if has_slip || (word.is_squares() && !is_variable) {
            self.run.squares += word.letters().count() - usize::from(has_slip);
            self.run.has_letter |= !word.is_number();
            self.run.has_quotes |= word.is_quoted();
        } else {
            self.end_run();
        }
    }

    fn end_run(&mut self) {
        self.has_telling_run = self.are_telling();
        self.run = Run::default();
    }

    /// Whether they tell of a board by themselves: two squares stand together, and either one is a
    /// letter, as in `["E?", "EM"]`, or they are in a list of strings, as in `["?2", "22"]`.
    fn are_telling(&self) -> bool {
        let run = &self.run;
        let is_board_like = run.has_letter || (run.has_quotes && run.has_comma);
        self.has_telling_run || (run.squares >= 2 && is_board_like)
    }

    /// Whether they would, if a click came next.
    fn are_suspect(&self) -> bool {
        self.are_telling() || self.has_suspect_word
    }
}
