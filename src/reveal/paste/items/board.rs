//! Reads a whole board, by the grammar at the head of `mod.rs`.

use std::ptr;

use super::ListedBoard;
use crate::reveal::GameError;
use crate::reveal::game::Builder;
use crate::reveal::letters::{A_SQUARE, EXPLODED, MINE, is_letter};
use crate::reveal::notation::Notation;
use crate::reveal::paste::complaint::{Complaint, Reason};
use crate::reveal::paste::tokens::{Bracket, Filler, Kind, Token, Tokens};

const ONE_SQUARE: &str = "one square to a string in nested lists";
const PARTLY_COMMENTED: &str = "only some lines of this board are commented out";

/// More tokens of code than this in a row are no longer the wrapping of a row.
const MAX_CODE_TOKENS: usize = 16;

/// This many calls may stand around a row, as two do in `list(np.array(["E", "M"]))`.
pub const MAX_CALLS_AROUND_ROW: usize = 3;

/// Steps over the board that this bracket opens. An error is the first thing that is wrong with it.
pub fn read<'a>(opener: Token<'a>, tokens: &mut Tokens<'a>) -> Result<ListedBoard, Complaint> {
    let mut read = Reader {
        tokens: tokens.clone(),
        ..Reader::default()
    };
    let outer = read.list(opener, Reader::row)?;

    // Round brackets around one thing are a call, unless the rows have them too.
    let is_comparison = read.rows.trim_end().len() == 1 && calls_method(tokens.clone());
    let is_call = outer.is_wrapper() && (read.row_bracket != Some(Bracket::Round) || is_comparison);
    let is_numbers = !read.has_quotes && !read.rows.contains(char::is_alphabetic);
    if is_call || is_numbers {
        return Err(Complaint::new(opener.offset, "this is no list of rows"));
    }
    if outer.is_wrapper() {
        // The inner brackets of `of(of('M'))` were a row after all, and no call.
        read.notation = Some(Notation::Nested);
    }
    *tokens = read.tokens;
    Ok(ListedBoard {
        notation: read.notation.expect("a list has an item"),
        bracket: outer.bracket,
        row_bracket: read.row_bracket,
        has_bare_number: read.has_bare_number,
        rows: read.rows,
        game_over: read.game_over,
    })
}

/// Whether a variable's method comes next, as in `if (cell.equals("M"))`.
fn calls_method(mut tokens: Tokens) -> bool {
    let is_variable = |name: Token| name.text.starts_with(char::is_lowercase);
    tokens.next().is_some_and(is_variable) && tokens.next().is_some_and(|dot| dot.text == ".")
}

/// What a list was like, apart from its items.
struct List {
    bracket: Bracket,
    items: usize,
    has_comma: bool,
}

impl List {
    fn is_wrapper(&self) -> bool {
        self.bracket == Bracket::Round && !self.has_comma
    }
}

/// The tokens that are left, and what has been read so far.
#[derive(Default)]
struct Reader<'a> {
    tokens: Tokens<'a>,
    builder: Builder,
    rows: String,
    game_over: Option<Complaint>,
    notation: Option<Notation>,
    /// The bracket of the last row that was a list.
    row_bracket: Option<Bracket>,
    /// The second square of the first string in this row that has several.
    long_string: Option<usize>,
    has_quotes: bool,
    has_bare_number: bool,
    is_past_first_line: bool,
    /// The comment marks that all the lines after the first must have.
    line_marks: Option<&'a str>,
}

type ItemReader<R> = fn(&mut R, Token) -> Result<(), Complaint>;

impl<'a> Reader<'a> {
    /// Reads the rest of a list. `item` is given the first token of each item.
    fn list(&mut self, opener: Token, item: ItemReader<Self>) -> Result<List, Complaint> {
        let Kind::Open(bracket) = opener.kind else {
            return Err(Complaint::expected(opener.offset, "`[`"));
        };
        let mut list = List {
            bracket,
            items: 0,
            has_comma: false,
        };
        loop {
            let (first, code) = self.after_code(A_SQUARE)?;
            // What looks like a trailing comma may have had an empty string or list after it.
            let is_bare = code.is_none() && matches!(first.filler, Filler::None | Filler::Spacing);
            if first.kind == Kind::Close(bracket) && list.items > 0 && is_bare {
                return Ok(list);
            }
            if !matches!(first.kind, Kind::Open(_)) && !first.is_squares() {
                let culprit = code.filter(|_| first.kind != Kind::Word).unwrap_or(first);
                return Err(no_square(culprit));
            }
            item(self, first)?;
            list.items += 1;

            let (next, _) = self.after_code(comma_or_closer(bracket))?;
            match next.kind {
                Kind::Comma => list.has_comma = true,
                Kind::Close(closer) if closer == bracket => return Ok(list),
                _ => return Err(Complaint::expected(next.offset, comma_or_closer(bracket))),
            }
        }
    }

    fn row(&mut self, first: Token) -> Result<(), Complaint> {
        self.long_string = None;
        let notation = self.squares_of_row(first, MAX_CALLS_AROUND_ROW)?;
        if let (Notation::Nested, Some(offset)) = (notation, self.long_string) {
            return Err(Complaint::expected(offset, ONE_SQUARE));
        }
        match *self.notation.get_or_insert(notation) {
            earlier if earlier == notation => {}
            Notation::Nested => return Err(Complaint::expected(first.offset, "`[`")),
            _ => return Err(Complaint::expected(first.offset, A_SQUARE)),
        }
        self.rows.push('\n');
        self.builder
            .end_row()
            .map_err(|error| Reason::Refused(error).at(first.offset))
    }

    /// Reads a string or a list of squares, inside at most so many calls.
    fn squares_of_row(&mut self, first: Token, calls: usize) -> Result<Notation, Complaint> {
        if first.kind == Kind::Word {
            self.string(first)?;
            return Ok(Notation::RowStrings);
        }
        let mut ahead = self.tokens.clone().take(MAX_CODE_TOKENS);
        let inner = ahead.find(|token| !token.is_code() && !token.is_in_remark);
        let holds_list = inner.is_some_and(|token| matches!(token.kind, Kind::Open(_)));
        if first.kind == Kind::Open(Bracket::Round) && holds_list && calls > 0 {
            let (inner, _) = self.after_code(A_SQUARE)?;
            let notation = self.squares_of_row(inner, calls - 1)?;
            self.end_call()?;
            return Ok(notation);
        }
        let list = self.list(first, Self::string)?;
        if self.long_string.is_none() {
            self.row_bracket = Some(list.bracket);
        }
        if list.is_wrapper() {
            return Ok(Notation::RowStrings);
        }
        Ok(Notation::Nested)
    }

    /// Reads on from the one argument of a call, to its end.
    fn end_call(&mut self) -> Result<(), Complaint> {
        const CLOSER: &str = "`)`";
        let (mut next, _) = self.after_code(CLOSER)?;
        if next.kind == Kind::Comma {
            (next, _) = self.after_code(CLOSER)?;
        }
        match next.kind {
            Kind::Close(Bracket::Round) => Ok(()),
            _ => Err(Complaint::expected(next.offset, CLOSER)),
        }
    }

    /// Reads a row, or one square of a row.
    fn string(&mut self, word: Token) -> Result<(), Complaint> {
        if !word.is_squares() {
            return Err(no_square(word));
        }
        self.has_quotes |= word.is_quoted();
        self.has_bare_number |= word.is_number() && !word.is_quoted();
        for (index, (offset, letter)) in word.letters().enumerate() {
            if index > 0 {
                self.long_string.get_or_insert(offset);
            }
            self.push(offset, letter)
                .map_err(|error| Reason::Refused(error).at(offset))?;
        }
        Ok(())
    }

    /// The next token that is not code, and the first that was.
    fn after_code(
        &mut self,
        wanted: &'static str,
    ) -> Result<(Token<'a>, Option<Token<'a>>), Complaint> {
        let mut first_code = None;
        let mut code_tokens = 0;
        loop {
            let end = self.tokens.offset();
            let token = self
                .tokens
                .next()
                .ok_or_else(|| Complaint::expected(end, wanted))?;
            self.is_past_first_line |= token.starts_line;
            if token.is_in_remark {
                continue;
            }
            if !token.is_code() || code_tokens == MAX_CODE_TOKENS {
                self.check_line_marks(token)?;
                return Ok((token, first_code));
            }
            first_code.get_or_insert(token);
            code_tokens += 1;
        }
    }

    fn push(&mut self, offset: usize, letter: char) -> Result<(), GameError> {
        self.rows.push(letter);
        if letter != EXPLODED {
            return self.builder.push(letter);
        }
        // The builder says why it takes no `X`, and a mine keeps the row's length.
        if let Err(error) = self.builder.push(letter) {
            self.game_over
                .get_or_insert(Reason::Refused(error).at(offset));
        }
        self.builder.push(MINE)
    }

    fn check_line_marks(&mut self, token: Token<'a>) -> Result<(), Complaint> {
        if !self.is_past_first_line {
            return Ok(());
        }
        let earlier = self
            .line_marks
            .replace(token.line_marks)
            .unwrap_or(token.line_marks);
        // The marks can be long, so they are compared once for a line, and not for each token in it.
        if !ptr::eq(earlier, token.line_marks) && earlier != token.line_marks {
            return Err(Complaint::new(token.offset, PARTLY_COMMENTED));
        }
        Ok(())
    }
}

/// The complaint points at the first character of the token that is no square.
fn no_square(token: Token) -> Complaint {
    let wrong = token.letters().find(|&(_, letter)| !is_letter(letter));
    Complaint::expected(wrong.map_or(token.offset, |(offset, _)| offset), A_SQUARE)
}

fn comma_or_closer(bracket: Bracket) -> &'static str {
    match bracket {
        Bracket::Round => "`,` or `)`",
        Bracket::Square => "`,` or `]`",
        Bracket::Curly => "`,` or `}`",
    }
}
