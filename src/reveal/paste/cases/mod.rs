//! Decides which boards and pairs are cases. It never guesses: a text with a doubt in it is refused.
//!
//! The first three files say what a text holds. The next three make cases of it, and the rest judge
//! what is left over.
//!
//! | File              | Answers                                                            |
//! |-------------------|--------------------------------------------------------------------|
//! | `labels.rs`       | Does this word label an input, an output or a click?               |
//! | `lead.rs`         | What do the tokens before this board or pair say of it?            |
//! | `entries.rs`      | Which board, pair or token is next, and what is known of it?       |
//! | `click.rs`        | What is kept of a pair that is tied to a board?                    |
//! | `search.rs`       | Which pair is this board's click? There are four ways to tie one.  |
//! | `case.rs`         | Is the board whole, and what does its click do?                    |
//! | `spare_boards.rs` | Is this board, which has no click, harmless?                       |
//! | `like_a_click.rs` | Does something after that board look like a click of its own?      |
//! | `spare_pairs.rs`  | Is this pair, which no board took, harmless?                       |
//! | `named_pairs.rs`  | Which pair does this name stand for?                               |
//! | `bare_clicks.rs`  | Are these two numbers a click that has no brackets?                |
//! | `changes.rs`      | Does code change a case after it was written down?                 |

mod bare_clicks;
mod case;
mod changes;
mod click;
mod entries;
mod labels;
mod lead;
mod like_a_click;
mod named_pairs;
mod search;
mod spare_boards;
mod spare_pairs;

use super::complaint::Complaint;
use crate::text::ParseError;
use case::Case;
use entries::{BoardEntry, Entries, Entry};
use labels::Label;
use spare_boards::SpareBoards;
use spare_pairs::SparePairs;

const NO_CASE: &str =
    r#"found no case: write a board such as `["EE", "EM"]`, and `click = [0, 0]` below it"#;

/// One line for each case.
pub fn answer(text: &str) -> Result<String, ParseError> {
    scan(text).map_err(|complaint| complaint.in_text(text))
}

fn scan(text: &str) -> Result<String, Complaint> {
    let mut answers = String::new();
    let mut last_case: Option<Case> = None;
    let mut spare_boards = SpareBoards::default();
    let mut spare_pairs = SparePairs::default();

    let mut entries = Entries::of(text);
    while let Some(entry) = entries.next() {
        let last = last_case.as_ref();
        if last.is_some_and(|case| case.has_stepped_over(&entry)) {
            continue;
        }
        match entry {
            Entry::Board(board) => {
                if may_take_click(&board, last)
                    && let Some(click) = search::click_of(&board, &entries, text)?
                {
                    spare_pairs.see_case(&board)?;
                    let case = Case::new(board, click, text)?;
                    spare_boards.see_case(&case)?;
                    answers.push_str(&case.answer_line());
                    last_case = Some(case);
                } else {
                    spare_pairs.see_spare_board(&board);
                    spare_boards.check(board, &entries, last, &spare_pairs)?;
                }
            }
            Entry::Pair(pair) => spare_pairs.check(pair, last, text)?,
            Entry::Token(token) => {
                spare_pairs.check_token(&token, &entries, last)?;
                if let Some(case) = last {
                    changes::refuse_sure_change(&token, &entries, case.has_name(token.text))?;
                    // These two only suspect something, and code that is commented out gives no cause.
                    if !case.sees_as_comment(&token) {
                        changes::refuse_likely_change(&token, &entries, case)?;
                        bare_clicks::refuse_any(&token, &entries, case)?;
                    }
                }
            }
        }
    }

    spare_boards.finish()?;
    if answers.is_empty() {
        let start = text.len() - text.trim_start().len();
        return Err(Complaint::new(start, NO_CASE));
    }
    Ok(answers)
}

/// An output takes no click. Nor does what a sentence only speaks of: the last case's board, as in
/// `I get ["B1"]`, or some letters, as in `if square in ['M', 'E']`.
fn may_take_click(entry: &BoardEntry, last_case: Option<&Case>) -> bool {
    let is_only_spoken_of = entry.is_in_sentence
        && entry.whole().is_some_and(|board| {
            let is_like_last_case = last_case.is_some_and(|case| board.has_mines_of(&case.board));
            is_like_last_case || board.is_list_of_letters()
        });
    entry.label != Some(Label::Output) && !is_only_spoken_of
}
