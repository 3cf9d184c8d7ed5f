//! Finds the brackets that stand around a place in the text.

use std::cell::OnceCell;
use std::iter;

use crate::reveal::paste::tokens::{Bracket, Kind, Tokens};

pub struct Brackets<'a> {
    text: &'a str,
    /// Few boards need these, so they are found only when one does.
    spans: OnceCell<Vec<Span>>,
}

/// An opening bracket, and how far it reaches. Any closing bracket ends the last open one.
pub struct Span {
    pub bracket: Bracket,
    pub start: usize,
    pub end: usize,
    /// Whether it is ended by a bracket of its own kind.
    pub is_closed: bool,
    line: usize,
    /// The index of the span that it stands in.
    outer: Option<usize>,
}

impl<'a> Brackets<'a> {
    pub fn of(text: &'a str) -> Self {
        Self {
            text,
            spans: OnceCell::new(),
        }
    }

    /// The spans that start before this offset and reach it, from the inside out.
    pub fn around(&self, offset: usize) -> impl Iterator<Item = &Span> {
        let spans = self.spans.get_or_init(|| spans(self.text));
        let started = spans.partition_point(|span| span.start < offset);
        iter::successors(spans[..started].last(), |span| spans.get(span.outer?))
            .skip_while(move |span| span.end < offset)
    }

    /// A list that has lost its end takes that of the bracket around it, if the two are of one kind.
    /// So where they open on one line, as in `solve(arrayOf(`, both must be closed.
    pub fn unclosed<'s>(&'s self, span: &'s Span) -> Option<&'s Span> {
        if !span.is_closed {
            return Some(span);
        }
        let outer = &self.spans.get()?[span.outer?];
        (outer.bracket == span.bracket && outer.line == span.line && !outer.is_closed)
            .then_some(outer)
    }
}

fn spans(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut innermost = None;
    let mut line = 0;
    for token in Tokens::new(text) {
        line += usize::from(token.starts_line);
        match (token.kind, innermost) {
            (Kind::Open(bracket), outer) => {
                innermost = Some(spans.len());
                spans.push(Span {
                    bracket,
                    start: token.offset,
                    end: text.len(),
                    line,
                    is_closed: false,
                    outer,
                });
            }
            (Kind::Close(bracket), Some(index)) => {
                let span = &mut spans[index];
                span.end = token.offset;
                span.is_closed = span.bracket == bracket;
                innermost = span.outer;
            }
            _ => {}
        }
    }
    spans
}
