//! Finds the cases in a text by one rule: a case is a board followed by its click.
//!
//! No case may be dropped, so half of one is an error: a board that has no click and cannot be an
//! expected output, or a click after something that is no board.

use std::collections::VecDeque;

use super::click::{self, A_CLICK, after_pair};
use super::filler::{next_item, skip_comma};
use super::labels::{Gap, Label, is_in_sentence, label};
use super::letters::{is_hidden, is_squares};
use super::lists::{CLOSERS, Fault, List, OPENERS, QUOTES};
use super::notation::Notation;
use crate::text::{Cursor, ParseError};

/// One line for each case.
pub fn answer(start: Cursor) -> Result<String, ParseError> {
    let (unclosed, answers) = (VecDeque::new(), String::new());
    let mut scanner = Scanner {
        start,
        cursor: start,
        passed: start,
        unclosed,
        early: None,
        answers,
    };
    loop {
        scanner.cursor.take_while(|c| !"[{(]}".contains(c));
        match scanner.cursor.peek() {
            None => return scanner.finish(),
            Some(']' | '}') => scanner.closing_brackets()?,
            Some(_) => scanner.opening_bracket()?,
        }
    }
}

struct Scanner<'a> {
    start: Cursor<'a>,
    cursor: Cursor<'a>,
    /// The last board or pair of numbers ended here, so the next one's label starts no earlier.
    passed: Cursor<'a>,
    /// The innermost lists around the cursor, each with the reason that it is no board.
    unclosed: VecDeque<(Notation, Fault<'a>)>,
    /// A board without a click before the first case, as where a Java test gives its expected value
    /// first. It is this error, unless the first answer has these letters.
    early: Option<(ParseError, String)>,
    answers: String,
}

impl<'a> Scanner<'a> {
    fn opening_bracket(&mut self) -> Result<(), ParseError> {
        let start = self.cursor;
        if let Some(end) = after_pair(start) {
            if label(start.since(self.passed)) == Label::Click && !is_in_sentence(start) {
                return Err(no_board(start));
            }
            (self.cursor, self.passed) = (end, end);
        } else if self.cursor.take_if(|c| OPENERS.contains(&c)).is_some() {
            let list = List::read(start);
            if is_squares(&list.letters) {
                let label = label(start.since(self.passed));
                let gap = Gap::after(list.end);
                if let Some(gap) = gap.as_ref().filter(|gap| gap.leads_to_click(label)) {
                    return self.case(list, gap.click);
                }
                self.pass_over(&list, label, gap)?;
                if list.is_closed {
                    (self.cursor, self.passed) = (list.end, list.end);
                    return Ok(());
                }
                self.passed = self.cursor;
            }
            // A case may stand inside any other list.
            if let Some(fault) = list.fault {
                self.unclosed.push_front((list.notation, fault));
                // A board is two lists deep at most, so those further out cannot be part of one.
                self.unclosed.truncate(2);
            }
        } else {
            self.cursor.eat('(');
        }
        Ok(())
    }

    fn case(&mut self, list: List<'a>, click: Cursor<'a>) -> Result<(), ParseError> {
        // This would be the last row of a broken board.
        if let Some(fault) = self.broken_board().filter(|_| list.is_single_letters()) {
            return Err(fault.into());
        }
        let notation = list.notation;
        let mut game = list.into_game()?;
        self.cursor = click;
        click::play(&mut self.cursor, &mut game)?;
        self.passed = self.cursor;
        self.answers.push_str(&notation.write(&game));
        if let Some((error, letters)) = self.early.take()
            && game.rows().collect::<String>() != letters
        {
            return Err(error);
        }
        match Gap::after(self.cursor).filter(|gap| gap.leads_to_click(Label::Output)) {
            Some(second) => Err(no_board(second.click)),
            None => Ok(()),
        }
    }

    /// Lets a board go without a click, if it can be an expected output.
    fn pass_over(
        &mut self,
        list: &List<'a>,
        label: Label,
        gap: Option<Gap>,
    ) -> Result<(), ParseError> {
        let fault = list.fault.clone().or_else(|| self.broken_board());
        let error = || {
            fault
                .unwrap_or(Fault::Expected(next_item(list.end), A_CLICK))
                .into()
        };
        let is_input = label == Label::Input || gap.is_some_and(|gap| gap.may_be_mistyped());
        match label {
            Label::Output => {}
            _ if is_input => return Err(error()),
            // Prose and code have lists such as `['M', 'E']`.
            _ if list.is_single_letters() => {}
            // A click always reveals something.
            _ if list.letters.chars().all(is_hidden) => return Err(error()),
            _ if !self.answers.is_empty() => {}
            _ => match self.early.take() {
                Some((earlier, _)) => return Err(earlier),
                None => self.early = Some((error(), list.letters.clone())),
            },
        }
        Ok(())
    }

    /// These brackets end no board, so no click may follow them.
    fn closing_brackets(&mut self) -> Result<(), ParseError> {
        let before = self
            .cursor
            .since(self.start)
            .trim_end_matches([' ', '\n', ',', ']', '}']);
        let ends_row =
            before.ends_with(['M', 'E', 'B']) || QUOTES.iter().any(|quote| before.ends_with(quote));
        let mut closed = None;
        while self.cursor.take_if(|c| CLOSERS.contains(&c)).is_some() {
            closed = self.unclosed.pop_front().or(closed);
            skip_comma(&mut self.cursor);
        }
        // Brackets around anything else, as in `new int[]{0, 1}`, are too common for that.
        let is_click = |gap: &Gap| match ends_row {
            true => gap.leads_to_click(Label::Other) && after_pair(gap.click).is_some(),
            false => gap.leads_to_click(Label::Output) && gap.click.peek() != Some('{'),
        };
        match (Gap::after(self.cursor).filter(is_click), closed) {
            (None, _) => Ok(()),
            (Some(_), Some((_, fault))) => Err(fault.into()),
            (Some(gap), None) => Err(no_board(gap.click)),
        }
    }

    fn finish(self) -> Result<String, ParseError> {
        if label(self.cursor.since(self.passed)) == Label::Input {
            return Err(self.cursor.expected("a board and a click for this input"));
        }
        self.early.map_or(Ok(self.answers), |(error, _)| Err(error))
    }

    /// The fault of the list around the cursor, if that began as nested lists do.
    fn broken_board(&self) -> Option<Fault<'a>> {
        let around = self
            .unclosed
            .front()
            .filter(|(notation, _)| *notation == Notation::Nested);
        around.map(|(_, fault)| fault.clone())
    }
}

fn no_board(click: Cursor) -> ParseError {
    click.error(r#"expected a board such as `["EE", "EM"]` before this click"#)
}
