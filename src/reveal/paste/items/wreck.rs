//! Tells a broken board from a list that only holds other things, and finds where it ends.

use super::pair;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::tokens::{Bracket, Kind, Token, Tokens};

/// After this many other words in a row, a list that has not closed is taken to have ended.
const MAX_OTHER_WORDS: usize = 6;

/// What is left of a board.
pub struct Wreck {
    /// The first thing that is wrong with it.
    pub fault: Complaint,
    /// Whether two squares or more stand together in it. If not, only a click shows what it was.
    pub has_squares: bool,
}

/// Reads on from an opening bracket that does not start a whole board.
pub fn read(opener: Token, tokens: &mut Tokens, fault: Complaint) -> Option<Wreck> {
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
            // A list on a line of its own, below other words, is no row of this one.
            Kind::Open(_) if token.starts_line && has_other_words => return None,
            Kind::Open(bracket) => match after_click(token, &ahead) {
                Some(after) if commas == 1 && goes_on_as_list(opener, &after) => return None,
                Some(_) => break,
                // A board may be inside this list, or among these arguments.
                None if inner_bracket.is_some() || (is_round && bracket != Bracket::Round) => {
                    return None;
                }
                None => inner_bracket = Some(bracket),
            },
            // Any bracket closes. Reading on past a wrong one would make the time quadratic.
            Kind::Close(_) => is_closed = inner_bracket.take().is_none(),
            Kind::Comma if inner_bracket.is_none() => commas += 1,
            Kind::Word
                if squares.is_after_opener && starts_row_strings(token, &ahead, inner_bracket) =>
            {
                return None;
            }
            Kind::Word if token.is_squares() => other_words = 0,
            Kind::Word => {
                other_words += 1;
                has_other_words = true;
            }
            _ => {}
        }
        squares.see(token, is_round && inner_bracket.is_none());
        *tokens = ahead;
    }
    let has_squares = squares.are_telling();
    let is_suspect =
        is_closed && !is_round && squares.has_suspect_word && is_before_pair(tokens.clone());
    (has_squares || is_suspect).then_some(Wreck { fault, has_squares })
}

/// Reads on from a square that is in no list of its own, as after a lost opening bracket.
/// `previous` is the kind of the token before it.
pub fn read_loose(first: Token, tokens: &mut Tokens, previous: Option<Kind>) -> Option<Wreck> {
    let mut squares = Squares::default();
    squares.see(first, true);
    while let Some(token) = tokens.next_if(|token| token.kind == Kind::Comma || token.is_squares())
    {
        squares.see(token, true);
    }
    if squares.run.squares < 2 && !squares.are_telling() {
        return None;
    }
    let closer = tokens.next_if(|token| matches!(token.kind, Kind::Close(_)));
    // The last string of a list has its comma before it.
    squares.run.has_comma |= previous == Some(Kind::Comma)
        && closer.is_some_and(|closer| closer.kind != Kind::Close(Bracket::Round));
    let touches_bracket = closer.is_some() || matches!(previous, Some(Kind::Open(_)));
    let fault = Complaint::new(first.offset, "these squares are in no list of rows");
    (touches_bracket && squares.are_telling()).then_some(Wreck {
        fault,
        has_squares: true,
    })
}

/// The tokens after the pair that starts here, unless it could as well be a row such as `[1,2]`.
fn after_click<'a>(opener: Token, tokens: &Tokens<'a>) -> Option<Tokens<'a>> {
    let mut after = tokens.clone();
    pair::read(opener, &mut after).ok()?;
    let mut rest = after.clone();
    let is_row = tokens
        .clone()
        .take(3)
        .all(|token| token.kind == Kind::Comma || token.is_squares())
        && rest.next().is_some_and(|next| next.kind == Kind::Comma)
        && rest.next().is_some_and(|next| next.kind == opener.kind);
    (!is_row).then_some(after)
}

/// Whether the list that this bracket opened is sound after a pair, as in `{["E", "M"], [0, 0]}`.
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
    pair::skip_after_type(&mut tokens)
}

/// How much some tokens look like the squares of a board.
#[derive(Default)]
struct Squares {
    run: Run,
    /// Whether some earlier run was telling.
    had_telling_run: bool,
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
    /// Among arguments, a bare letter is the name of a variable.
    fn see(&mut self, token: Token, is_argument: bool) {
        self.is_after_opener = matches!(token.kind, Kind::Open(_));
        match token.kind {
            // These were the arguments of a call.
            Kind::Close(Bracket::Round) if !self.run.has_letter && !self.run.has_quotes => {
                self.end_run()
            }
            Kind::Open(_) | Kind::Close(_) => {}
            Kind::Comma => self.run.has_comma = true,
            Kind::Word => self.see_word(token, is_argument),
            _ => self.end_run(),
        }
    }

    fn see_word(&mut self, word: Token, is_argument: bool) {
        let is_variable = is_argument && word.text.len() == 1 && !word.is_quoted();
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
        self.had_telling_run = self.are_telling();
        self.run = Run::default();
    }

    /// Two squares together tell of a board. Digits alone do so only in a list of strings.
    fn are_telling(&self) -> bool {
        let run = &self.run;
        let is_telling = run.squares >= 2 && (run.has_letter || (run.has_quotes && run.has_comma));
        is_telling || self.had_telling_run
    }
}
