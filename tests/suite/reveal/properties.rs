//! Cases in random decoration and prose, whole and with one slip.

use dwite_minesweeper::reveal;
use proptest::collection::vec;
use proptest::prelude::*;

use super::paste::Paste;
use crate::common::run;
use crate::properties::seeded;

/// How many notes say that something got no answer.
fn losses(text: &str) -> usize {
    let notes = run(&["reveal"], text).get_output().stderr.clone();
    String::from_utf8(notes)
        .unwrap()
        .matches("got no answer")
        .count()
}

/// The squares of each answer.
fn letters(lines: &str) -> Vec<String> {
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
    fn a_slip_changes_no_answer_and_loses_none_in_silence(choices in vec(any::<u8>(), 120)) {
        let mut paste = Paste::new(&choices, 2);
        let whole = paste.text.clone();
        let is_same_case = paste.damage();
        let Ok(lines) = reveal(paste.text.as_bytes()) else {
            return Ok(());
        };
        let answers = letters(&lines);
        if is_same_case {
            let mut right = paste.answers.iter();
            let are_in_order = answers.iter().all(|answer| right.any(|right| right == answer));
            prop_assert!(are_in_order, "{}\n{}", paste.text, lines);
        }
        if answers.len() != paste.answers.len() {
            prop_assert!(losses(&paste.text) > losses(&whole), "{}", paste.text);
        }
    }
}
