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

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn cases_are_found_in_any_decoration(choices in vec(any::<u8>(), 100)) {
        let Paste { text, answers, .. } = Paste::new(&choices, 1);
        let lines = reveal(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let letters = |line: &str| line.replace(|c: char| !c.is_alphanumeric(), "");
        prop_assert_eq!(lines.lines().map(letters).collect::<Vec<_>>(), answers, "{}", text);
    }

    #[test]
    fn a_slip_gives_an_error_or_each_line_or_a_new_note(choices in vec(any::<u8>(), 100)) {
        let mut paste = Paste::new(&choices, 2);
        let whole = paste.text.clone();
        paste.damage();
        if let Ok(lines) = reveal(paste.text.as_bytes())
            && lines.lines().count() != paste.answers.len()
        {
            prop_assert!(losses(&paste.text) > losses(&whole), "{}", paste.text);
        }
    }
}
