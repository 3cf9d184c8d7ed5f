//! Tells a text whose clicks stand before their boards from prose that gives a click and its result.
//! The first would be answered with the wrong clicks, so it is refused.

use super::section::Section;
use crate::reveal::paste::items::Pair;
use crate::reveal::paste::tokens::Kind;

/// Whether the text's first case looks as it would if each click stood before its board. The board
/// that has been answered then follows a click, or is the expected result of a board that does:
///
/// ```text
/// click = [0, 1], board = ["1E", "EM"], expected = ["11", "EM"]
/// click = [1, 0], ...
/// ```
///
/// A sentence such as `Clicking (0, 1) gives ["11", "EM"]` above an ordinary case differs from that,
/// since its click is not hidden on the first board and then revealed on the second.
pub fn is_written_click_first(case: &Section, earlier: Option<&Section>, text: &str) -> bool {
    if case.follows_click() {
        return true;
    }
    let Some(earlier) = earlier.filter(|earlier| earlier.follows_click()) else {
        return false;
    };
    let click = earlier.heading.pair_before.expect("it follows a click");
    can_be_clicked(earlier, click, text) && !can_be_clicked(case, click, text)
}

/// Whether its board stands as in `I get ["11", "EM"]`, with the click before it made already.
/// Only words come before it there, and no `=`, `:`, comma or opening bracket as in code.
pub fn is_result_in_sentence(section: &Section, text: &str) -> bool {
    let is_in_sentence = matches!(section.found.previous, None | Some(Kind::Close(_)));
    let is_made = |click| !can_be_clicked(section, click, text);
    is_in_sentence && section.heading.pair_before.is_some_and(is_made)
}

/// Whether the click that follows the case's board stands before it too, as it does in a question
/// that starts `My click: [0, 1]`. Such a case says nothing about the order.
pub fn has_click_on_both_sides(case: &Section, click: Pair, text: &str) -> bool {
    let is_same = |earlier: Pair| earlier.numbers(text) == click.numbers(text);
    case.follows_click() && case.heading.pair_before.is_some_and(is_same)
}

fn can_be_clicked(section: &Section, click: Pair, text: &str) -> bool {
    let game = section.board().and_then(|board| board.game().ok());
    game.is_some_and(|game| click.play(game, text).is_ok())
}
