//! Cuts the items into sections: a board, and all that follows it up to the next board.

use std::mem;

use super::gap::{Gap, NEAR};
use super::labels::{Label, Statement};
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::{Found, Item, Items, ListedBoard, Pair};

pub struct Section<'a> {
    pub found: Found,
    pub heading: Heading,
    pub sequel: Sequel<'a>,
}

/// What comes just before a board.
pub struct Heading {
    /// This is `Input` or `Output`, if the board is labelled.
    pub label: Option<Label>,
    /// Whether that label is `Input`, and the first word of its statement.
    pub starts_with_input: bool,
    /// Whether the board is in the same statement as the first pair of the section before.
    pub is_beside_pair: bool,
    /// Whether a pair that is declared as a click stands just before it.
    pub is_after_click: bool,
    /// The last pair since the board before.
    pub pair_before: Option<Pair>,
    /// The offset of the last squares, if they are near and no pair has come since.
    pub squares_before: Option<usize>,
}

/// What follows a board, or comes before the first one.
#[derive(Default)]
pub struct Sequel<'a> {
    /// This reaches up to the first pair.
    pub gap: Gap<'a>,
    /// These are the last words before the first pair.
    pub statement: Statement,
    /// The first two pairs, and each later one that is declared as a click.
    pub pairs: Vec<PlacedPair>,
    /// What is wrong with a click that was begun where a sure one would stand.
    pub broken_click: Option<Complaint>,
    pub starts_explanation: bool,
}

#[derive(Clone, Copy)]
pub struct PlacedPair {
    pub pair: Pair,
    pub is_near: bool,
    /// Whether it is written as in `click = [0, 1]`, and not in a sentence.
    pub is_declared_click: bool,
    /// An output's label ends the search for a board's click.
    pub is_past_output_label: bool,
}

impl Section<'_> {
    /// The board, unless it is broken.
    pub fn board(&self) -> Option<&ListedBoard> {
        self.found.content.as_ref().ok()
    }

    /// Whether its board stands as in `click = [0, 0]; board = ...` or in `f([0, 0], ...)`.
    pub fn follows_click(&self) -> bool {
        self.heading.is_after_click || self.heading.is_beside_pair
    }
}

pub struct Sections<'a> {
    items: Items<'a>,
    /// The board at which the last sequel ended.
    next: Option<(Found, Heading)>,
}

impl<'a> Sections<'a> {
    /// What comes before the text's first board, and the sections after that.
    pub fn of(text: &'a str) -> (Sequel<'a>, Self) {
        let mut sections = Self {
            items: Items::new(text),
            next: None,
        };
        (sections.read_sequel(None), sections)
    }

    fn read_sequel(&mut self, mut last_squares: Option<usize>) -> Sequel<'a> {
        let mut sequel = Sequel::default();
        let mut statement = Statement::default();
        let mut tokens = 0;
        let mut is_past_output_label = false;
        let mut is_beside_pair = false;
        let mut tokens_at_squares = 0;
        let mut tokens_at_click = None;
        let mut last_pair = None;
        for item in &mut self.items {
            match item {
                Item::Token(token) => {
                    let label = Label::of(&token);
                    statement.see(&token, label);
                    tokens += 1;
                    is_past_output_label |= label.is_some_and(Label::is_output);
                    is_beside_pair &= !token.starts_line && !token.ends_statement();
                    sequel.starts_explanation |= label == Some(Label::Explanation);
                    if sequel.pairs.is_empty() {
                        sequel.gap.push(token);
                    }
                    if token.is_sure_squares() {
                        last_squares = Some(token.offset);
                        tokens_at_squares = tokens;
                    }
                }
                Item::Pair(pair) => {
                    is_beside_pair |= sequel.pairs.is_empty();
                    last_squares = None;
                    last_pair = Some(pair);
                    let placed = PlacedPair {
                        pair,
                        is_near: tokens < NEAR,
                        is_declared_click: statement.declares_click() && !pair.is_in_sentence,
                        is_past_output_label,
                    };
                    tokens_at_click = placed.is_declared_click.then_some(tokens);
                    sequel.add_pair(placed, mem::take(&mut statement));
                }
                Item::BrokenPair(opener, fault) if sequel.pairs.is_empty() => {
                    if !is_past_output_label && sequel.is_place_for_click(&statement) {
                        sequel.broken_click.get_or_insert(fault);
                    }
                    sequel.gap.push(opener);
                }
                Item::BrokenPair(..) => {}
                Item::Board(found) => {
                    let label = statement.board_label(found.starts_line);
                    let is_near = |earlier: usize| tokens - earlier < NEAR;
                    let heading = Heading {
                        label,
                        starts_with_input: label == Some(Label::Input)
                            && statement.starts_with_input(),
                        is_beside_pair: is_beside_pair && !found.starts_line,
                        is_after_click: tokens_at_click.is_some_and(is_near),
                        pair_before: last_pair,
                        squares_before: last_squares.filter(|_| is_near(tokens_at_squares)),
                    };
                    self.next = Some((found, heading));
                    break;
                }
            }
        }
        sequel
    }
}

impl<'a> Iterator for Sections<'a> {
    type Item = Section<'a>;

    fn next(&mut self) -> Option<Section<'a>> {
        let (found, heading) = self.next.take()?;
        let sequel = self.read_sequel(Some(found.end));
        Some(Section {
            found,
            heading,
            sequel,
        })
    }
}

impl Sequel<'_> {
    fn add_pair(&mut self, placed: PlacedPair, statement: Statement) {
        if self.pairs.is_empty() {
            self.statement = statement;
        }
        if self.pairs.len() < 2 || placed.is_declared_click {
            self.pairs.push(placed);
        }
    }

    fn is_place_for_click(&self, statement: &Statement) -> bool {
        self.gap.words == 0 || self.gap.leads_to_next_item() || statement.labels_click()
    }

    /// The pairs that may be the board's click.
    pub fn searched_pairs(&self) -> &[PlacedPair] {
        let count = self
            .pairs
            .partition_point(|placed| !placed.is_past_output_label);
        &self.pairs[..count]
    }
}
