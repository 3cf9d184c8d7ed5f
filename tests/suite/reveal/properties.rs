//! Cases in random decoration and prose, whole and with one slip.

use dwite_minesweeper::reveal;
use proptest::collection::vec;
use proptest::prelude::*;

use super::paste::Paste;
use crate::properties::seeded;

/// The squares of each answer.
pub fn letters(lines: &str) -> Vec<String> {
    let squares = |line: &str| line.replace(|c: char| !c.is_alphanumeric(), "");
    lines.lines().map(squares).collect()
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn cases_are_found_in_any_decoration(choices in vec(any::<u8>(), 120)) {
        let Paste { text, answers, .. } = Paste::new(&choices, 1);
        let lines = reveal(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        prop_assert_eq!(letters(&lines), answers, "{}", text);
    }

    #[test]
    fn a_slip_changes_no_answer_and_loses_none(choices in vec(any::<u8>(), 120)) {
        let mut paste = Paste::new(&choices, 2);
        let is_same_case = paste.damage();
        let Ok(lines) = reveal(paste.text.as_bytes()) else {
            return Ok(());
        };
        let answers = letters(&lines);
        prop_assert_eq!(answers.len(), paste.answers.len(), "{}", paste.text);
        if is_same_case {
            prop_assert_eq!(answers, paste.answers, "{}", paste.text);
        }
    }
}
