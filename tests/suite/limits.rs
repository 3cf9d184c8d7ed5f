//! Each limit holds at its value and refuses just past it, by name.

use std::io::{self, Read};

use dwite_minesweeper::{Outcome, Puzzle, Size, reveal};

use crate::common::assert_has;

const MIB: usize = 1 << 20;
const SIDE: usize = 16_384;

fn refusal(input: impl Read) -> (usize, String) {
    let error = Puzzle::read(input, Size::Any).map(drop).unwrap_err();
    (error.line(), error.to_string())
}

/// The text over and over.
fn endless(text: &str) -> impl Read {
    struct Endless(io::Cursor<String>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0
                .set_position(self.0.position() % self.0.get_ref().len() as u64);
            self.0.read(buffer)
        }
    }
    Endless(io::Cursor::new(text.repeat(MIB.div_ceil(text.len()))))
}

#[test]
fn sides() {
    for board in [".".repeat(SIDE), ".\n".repeat(SIDE)] {
        let puzzle: Puzzle = format!("{board}\n1 1").parse().unwrap();
        assert_eq!(
            puzzle.outcomes().next(),
            Some(Outcome::Blank { revealed: SIDE })
        );
    }
    assert_has(
        &refusal(".".repeat(SIDE + 1).as_bytes()).1,
        "limit of 16,384 columns",
    );
    let (line, message) = refusal(endless(".\n"));
    assert_eq!(line, SIDE + 1);
    assert_has(&message, "limit of 16,384 rows");
}

#[test]
fn sides_of_the_board_form() {
    for (unit, what) in [("E", "columns"), ("E\n", "rows")] {
        let question = |count| format!("{}\n0 0", unit.repeat(count));
        assert_eq!(
            reveal(question(SIDE).as_bytes())
                .unwrap()
                .matches('B')
                .count(),
            SIDE
        );
        let error = reveal(question(SIDE + 1).as_bytes()).unwrap_err();
        assert_has(&error.to_string(), &format!("limit of 16,384 {what}"));
    }
}

#[test]
fn clicks() {
    let (line, message) = refusal(b".\n".chain(endless("1 1\n")));
    assert_eq!(line, 1 + 10_000_001);
    assert_has(&message, "limit of 10,000,000 clicks");
}

#[test]
fn line_length() {
    let padded = |length| format!(".\n{}1 1\n", " ".repeat(length - 3));
    assert_eq!(padded(MIB).parse::<Puzzle>().unwrap().clicks().len(), 1);
    for input in [
        padded(MIB + 1),
        format!(".\n1 1\n\n{}\n", " ".repeat(MIB + 1)),
    ] {
        assert_has(
            &refusal(input.as_bytes()).1,
            "this line is longer than the limit of 1 MiB",
        );
    }
    assert_eq!(refusal(endless(".")).0, 1);
}

#[test]
fn input_length() {
    let blank = " ".repeat(999) + "\n";
    assert_has(
        &refusal(endless(&blank)).1,
        "the input is longer than the limit of 512 MiB",
    );

    let padded = |length: usize| b"E\n0 0\n".chain(endless(&blank)).take(length as u64);
    assert_eq!(reveal(padded(64 * MIB)).unwrap(), "B\n");
    assert_has(
        &reveal(padded(64 * MIB + 1)).unwrap_err().to_string(),
        "limit of 64 MiB",
    );
}

#[test]
fn a_list_may_fill_the_input_with_one_line() {
    let question = format!("[E]{}[0,0]", " ".repeat(64 * MIB - 8));
    assert_eq!(reveal(question.as_bytes()).unwrap(), "[\"B\"]\n");
}

#[test]
fn surplus_rows_are_counted_up_to_the_limit() {
    for (rows, found) in [
        (SIDE, "found 16384"),
        (SIDE + 1, "found more than the limit of 16,384"),
    ] {
        let text = format!("{}\n", ".".repeat(30)).repeat(rows);
        assert_has(
            &Puzzle::read(text.as_bytes(), Size::Contest)
                .unwrap_err()
                .to_string(),
            found,
        );
    }
}
