//! The search for a board's click, in what follows the board.
//!
//! The next pair is a *sure* click if only punctuation, the next argument's type or a click's label
//! stands before it. Any other pair is at best a guess. An output's label ends the search.

use super::labels::{Label, Statement};
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::{MAX_TYPE_TOKENS, Pair};
use crate::reveal::paste::tokens::{Bracket, Kind, Token};

/// A pair within this many tokens of a board is near it. A declaration such as
/// `let position: Vec<i32> = vec!` takes fewer.
const NEAR: usize = 24;

/// Why a pair that is not sure may be the click all the same.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// It is labelled as a click, though other things come first.
    Label,
    /// It is the next pair, near the board, and written as code.
    NearCode,
    /// It is the next pair, and its statement has a `=`.
    Assignment,
    /// No other pair comes before the next board.
    OnlyPair,
}

pub struct Guess {
    pub pair: Pair,
    pub evidence: Evidence,
    is_near: bool,
}

impl Guess {
    /// Whether the pair is near its board, and either labelled or written as code.
    pub fn is_strong(&self) -> bool {
        self.is_near && matches!(self.evidence, Evidence::Label | Evidence::NearCode)
    }
}

/// What has come since the board.
#[derive(Default)]
pub struct Search {
    pub is_over: bool,
    pub guess: Option<Guess>,
    /// What is wrong with a click that was begun before any word but a label.
    pub broken_click: Option<Complaint>,
    /// The offset of the first token other than a comma.
    pub first_offset: Option<usize>,
    starts_with_number: bool,
    /// A closing bracket that shows that the board did not end where it seemed to.
    pub stray_closer: Option<usize>,
    /// The offset of the first square in quotes.
    pub loose_square: Option<usize>,
    counts_round_brackets: bool,
    depth: isize,
    tokens: usize,
    words: usize,
    pairs: usize,
    starts_with_comma: bool,
    has_more_than_code: bool,
    has_equals: bool,
    has_colon: bool,
    starts_with_click_label: bool,
    ends_in_exclamation: bool,
}

impl Search {
    /// A `)` may well end a call around the board, so it counts only if asked for.
    pub fn new(counts_round_brackets: bool) -> Self {
        Self {
            counts_round_brackets,
            ..Self::default()
        }
    }

    /// Whether only a comma and perhaps a type have come, as between two rows or two arguments.
    pub fn is_at_next_item(&self) -> bool {
        self.starts_with_comma && !self.has_more_than_code && self.tokens <= MAX_TYPE_TOKENS + 1
    }

    /// Whether the first word is a number, as in a click that is written in some other way.
    pub fn is_number_next(&self) -> bool {
        self.starts_with_number || self.broken_click.is_some()
    }

    pub fn see_token(&mut self, token: &Token, label: Option<Label>) {
        self.is_over |= label.is_some_and(Label::is_output);
        let is_first_comma = self.tokens == 0 && token.kind == Kind::Comma;
        if is_first_comma {
            self.starts_with_comma = true;
        } else {
            self.first_offset.get_or_insert(token.offset);
            self.has_more_than_code |= !token.is_code() && !matches!(token.kind, Kind::Open(_));
        }
        self.tokens += 1;
        self.ends_in_exclamation = token.text == "!";
        match token.kind {
            Kind::Word => self.see_word(token, label),
            Kind::Equals => self.has_equals = true,
            Kind::Colon => self.has_colon = true,
            Kind::Open(bracket) if self.counts(bracket) => self.depth += 1,
            Kind::Close(bracket) if self.counts(bracket) => self.depth -= 1,
            _ => {}
        }
        self.stray_closer = if self.depth < 0 {
            self.stray_closer.or(Some(token.offset))
        } else {
            None
        };
    }

    fn see_word(&mut self, word: &Token, label: Option<Label>) {
        if self.words == 0 {
            self.starts_with_number |= word.text.starts_with(|c: char| c.is_ascii_digit());
            self.starts_with_click_label = label == Some(Label::Click);
        }
        if word.is_quoted() && word.is_squares() {
            self.loose_square.get_or_insert(word.offset);
        }
        if !word.is_number() {
            self.words += 1;
        }
    }

    fn counts(&self, bracket: Bracket) -> bool {
        bracket != Bracket::Round || self.counts_round_brackets
    }

    pub fn see_broken_pair(&mut self, fault: Complaint, statement: &Statement) {
        let is_in_place = self.words == 0 || self.is_at_next_item() || statement.labels_click();
        if is_in_place && self.pairs == 0 && !self.is_over {
            self.broken_click.get_or_insert(fault);
        }
        self.tokens += 1;
    }

    /// Returns whether the pair is a sure click.
    pub fn see_pair(&mut self, pair: Pair, statement: &Statement) -> bool {
        self.pairs += 1;
        self.first_offset.get_or_insert(pair.offset);
        if self.pairs == 1 && self.is_sure(pair, statement) {
            return true;
        }
        let is_near = self.tokens < NEAR;
        let earlier = self.guess.as_ref().map(|guess| guess.evidence);
        if statement.declares_click() && !pair.is_in_sentence && earlier != Some(Evidence::Label) {
            self.guess = Some(Guess {
                pair,
                evidence: Evidence::Label,
                is_near,
            });
        } else if self.pairs == 1 {
            let evidence = self.evidence(pair, statement);
            self.guess = Some(Guess {
                pair,
                evidence,
                is_near,
            });
        } else if earlier == Some(Evidence::OnlyPair) {
            self.guess = None;
        }
        false
    }

    fn is_sure(&self, pair: Pair, statement: &Statement) -> bool {
        let is_only_punctuation = self.words == 0 && !self.starts_with_number && !self.has_equals;
        // Prose has a space before its brackets.
        let is_only_type =
            self.is_at_next_item() && (pair.is_attached || pair.bracket == Bracket::Curly);
        let is_declaration = statement.has_equals || self.is_literal(pair);
        let is_only_label = statement.labels_click()
            && statement.words == self.words
            && (statement.starts_with_click() || is_declaration);
        is_only_punctuation || is_only_type || is_only_label
    }

    fn evidence(&self, pair: Pair, statement: &Statement) -> Evidence {
        let is_code = self.is_literal(pair)
            || (self.has_equals && !pair.is_in_sentence)
            || (self.starts_with_click_label && self.has_colon);
        if is_code && self.tokens < NEAR {
            Evidence::NearCode
        } else if statement.has_equals {
            Evidence::Assignment
        } else {
            Evidence::OnlyPair
        }
    }

    /// Whether the pair is written as only code writes one: in curly brackets, or after a macro.
    fn is_literal(&self, pair: Pair) -> bool {
        pair.bracket == Bracket::Curly || self.ends_in_exclamation
    }
}
