//! Reads a whole board, by the grammar at the head of `mod.rs`.

use std::ptr;

use super::ListedBoard;
use crate::reveal::GameError;
use crate::reveal::game::Builder;
use crate::reveal::letters::{A_SQUARE, EXPLODED, MINE, is_letter};
use crate::reveal::notation::Notation;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::tokens::{Bracket, Filler, Kind, Token, Tokens};

/// More tokens of code than this in a row are no longer the wrapping of a row.
const MAX_CODE_TOKENS: usize = 16;

/// This many calls may stand around a row, as two do in `list(np.array(["E", "M"]))`.
pub const MAX_CALLS_AROUND_ROW: usize = 3;

/// Reads on from an opening bracket. An error is the first thing that keeps it from being a board.
pub fn read<'a>(opener: Token<'a>, tokens: &mut Tokens<'a>) -> Result<ListedBoard, Complaint> {
    let mut reader = Reader {
        tokens,
        progress: Progress::default(),
    };
    let outer = reader.list(opener, Reader::row)?;
    let read = reader.progress;

    // Round brackets around one thing are a call, unless the rows have them too.
    let is_call = outer.is_wrapper() && read.row_bracket != Some(Bracket::Round);
    let is_numbers = !read.has_quotes && !read.rows.contains(char::is_alphabetic);
    if is_call || is_numbers {
        return Err(Complaint::new(opener.offset, "this is no list of rows"));
    }
    Ok(ListedBoard {
        notation: read.notation.expect("a list has an item"),
        bracket: outer.bracket,
        may_be_code: outer.items == 1 && (read.has_code || outer.is_wrapper()),
        rows: read.rows,
        builder: read.builder,
        game_over: read.game_over,
    })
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

struct Reader<'a, 'b> {
    tokens: &'b mut Tokens<'a>,
    progress: Progress<'a>,
}

/// What has been read so far.
#[derive(Default)]
struct Progress<'a> {
    builder: Builder,
    rows: String,
    game_over: Option<Complaint>,
    notation: Option<Notation>,
    /// The bracket of the last row that was a list.
    row_bracket: Option<Bracket>,
    /// The second square of the first string in this row that has several.
    long_string: Option<usize>,
    has_quotes: bool,
    has_code: bool,
    is_past_first_line: bool,
    /// The comment marks that all the lines after the first must have.
    line_marks: Option<&'a str>,
}

type ItemReader<R> = fn(&mut R, Token) -> Result<(), Complaint>;

impl<'a> Reader<'a, '_> {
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
                return Err(no_square(
                    code.filter(|_| first.kind != Kind::Word).unwrap_or(first),
                ));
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
        self.progress.long_string = None;
        let notation = self.squares_of_row(first, MAX_CALLS_AROUND_ROW)?;
        let progress = &mut self.progress;
        if let (Notation::Nested, Some(offset)) = (notation, progress.long_string) {
            return Err(Complaint::expected(
                offset,
                "one square to a string in nested lists",
            ));
        }
        match *progress.notation.get_or_insert(notation) {
            earlier if earlier == notation => {}
            Notation::Nested => return Err(Complaint::expected(first.offset, "`[`")),
            _ => return Err(Complaint::expected(first.offset, A_SQUARE)),
        }
        progress.rows.push('\n');
        progress
            .builder
            .end_row()
            .map_err(|error| Complaint::refused(first.offset, error))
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
        if list.is_wrapper() {
            return Ok(Notation::RowStrings);
        }
        self.progress.row_bracket = Some(list.bracket);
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
        let progress = &mut self.progress;
        progress.has_quotes |= word.is_quoted();
        for (index, (offset, letter)) in word.letters().enumerate() {
            if index > 0 {
                progress.long_string.get_or_insert(offset);
            }
            progress
                .push(offset, letter)
                .map_err(|error| Complaint::refused(offset, error))?;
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
            self.progress.is_past_first_line |= token.starts_line;
            if token.is_in_remark {
                continue;
            }
            if !token.is_code() || code_tokens == MAX_CODE_TOKENS {
                self.progress.check_line_marks(token)?;
                return Ok((token, first_code));
            }
            self.progress.has_code = true;
            first_code.get_or_insert(token);
            code_tokens += 1;
        }
    }
}

impl<'a> Progress<'a> {
    fn push(&mut self, offset: usize, letter: char) -> Result<(), GameError> {
        self.rows.push(letter);
        if letter != EXPLODED {
            return self.builder.push(letter);
        }
        // The builder says why it takes no `X`, and a mine keeps the row's length.
        if self.game_over.is_none() {
            self.game_over = self
                .builder
                .push(letter)
                .err()
                .map(|error| Complaint::refused(offset, error));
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
            return Err(Complaint::new(
                token.offset,
                "only some lines of this board are commented out",
            ));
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
