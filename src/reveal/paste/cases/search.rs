//! Finds a board's click in what follows it. A click is *proven*, *sure*, or a guess.

use super::brackets::Brackets;
use super::labels::Label;
use super::pieces;
use super::section::{Section, Sequel};
use crate::reveal::paste::items::Pair;
use crate::reveal::paste::tokens::{Bracket, Kind};

/// Whether this board has no sure click, and the first pair after the next board turns the one board
/// into the other.
pub fn is_proven_case(section: &Section, next: &Section, text: &str, brackets: &Brackets) -> bool {
    let (Some(board), Some(expected)) = (section.board(), next.board()) else {
        return false;
    };
    // Two lists of letters may be two rows, unless the second is given a name of its own.
    let has_name = next.heading.label.is_some() || section.sequel.gap.has(Kind::Equals);
    let may_be_rows = expected.is_list_of_letters()
        && (!has_name || pieces::fault(next, Some(section), brackets).is_some());
    if may_be_rows || sure_click(section).is_some() {
        return false;
    }
    if let Some(placed) = next.sequel.pairs.first()
        && let Ok(game) = board.game()
        && let Ok(after) = placed.pair.play(game, text)
    {
        return after.rows().eq(expected.rows.lines());
    }
    false
}

/// The next pair, if only punctuation, the next argument's type or a click's label stands before it.
pub fn sure_click(section: &Section) -> Option<Pair> {
    let Sequel { gap, statement, .. } = &section.sequel;
    let pair = section.sequel.searched_pairs().first()?.pair;

    let is_only_punctuation = gap.words == 0 && !gap.starts_with_number() && !gap.has(Kind::Equals);
    // Prose has a space before its brackets.
    let is_only_type =
        gap.leads_to_next_item() && (pair.is_attached || pair.bracket == Bracket::Curly);
    let is_declaration = statement.has_equals || is_literal(pair, &section.sequel);
    let is_only_label = statement.labels_click()
        && statement.words == gap.words
        && (statement.starts_with_click() || is_declaration);
    // A sentence below an output may start with a square's place.
    let is_prose = section.heading.label == Some(Label::Output)
        && pair.is_in_sentence
        && !gap.leads_to_next_item();
    ((is_only_punctuation || is_only_type || is_only_label) && !is_prose).then_some(pair)
}

/// A pair that is not sure, but may be the click all the same.
#[derive(Clone, Copy)]
pub struct Guess {
    pub pair: Pair,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// It is near the board, and either declared as a click or written as code.
    Strong,
    /// It is farther off, and declared as a click or in a statement with `=`.
    Assignment,
    /// No other pair comes before the next board.
    OnlyPair,
}

/// The first pair that is declared as a click, or else the next pair.
pub fn guess(sequel: &Sequel) -> Option<Guess> {
    let pairs = sequel.searched_pairs();
    let declared = pairs.iter().find(|placed| placed.is_declared_click);
    let placed = declared.or(pairs.first())?;
    let is_assigned = declared.is_some() || sequel.statement.has_equals;
    // A pair in the prose below must not be taken for a click that has a slip in it.
    if sequel.gap.has_remains_of_pair() && !is_assigned && !is_literal(placed.pair, sequel) {
        return None;
    }
    let evidence = if placed.is_near && (declared.is_some() || is_code(placed.pair, sequel)) {
        Evidence::Strong
    } else if is_assigned {
        Evidence::Assignment
    } else if pairs.len() == 1 && sequel.broken_click.is_none() {
        Evidence::OnlyPair
    } else {
        return None;
    };
    Some(Guess {
        pair: placed.pair,
        evidence,
    })
}

/// Whether the first pair is written as in `at{0, 1}`, `pos = [0, 1]` or `Click at: [0, 1]`.
fn is_code(pair: Pair, sequel: &Sequel) -> bool {
    let gap = &sequel.gap;
    is_literal(pair, sequel)
        || (gap.has(Kind::Equals) && !pair.is_in_sentence)
        || (gap.starts_with_click_label() && gap.has(Kind::Colon))
}

/// Whether the first pair is written as only code writes one: in curly brackets, or after `vec!`.
fn is_literal(pair: Pair, sequel: &Sequel) -> bool {
    pair.bracket == Bracket::Curly || sequel.statement.ends_in_exclamation
}
