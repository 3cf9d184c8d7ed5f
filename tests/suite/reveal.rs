//! `reveal`: spellings, errors and sizes. The golden files have the problem's examples.

use dwite_minesweeper::reveal;

use crate::common::*;

const ROWS: &str = "[\"B1E\", \"B1M\"]\n";
const NESTED: &str = "[[\"B\",\"1\",\"E\"],[\"B\",\"1\",\"M\"]]\n";
const CASE: &str = r#"["EEE", "EEM"] (0, 0)"#;

fn answer(question: &str) -> String {
    reveal(question.as_bytes()).unwrap_or_else(|error| panic!("{}", error.report(question)))
}

#[test]
fn spacing_quotes_and_labels_are_free() {
    for (question, expected) in [
        ("board=['EEE','EEM',],click=[0,0,],", ROWS),
        ("INPUT :\r\n\r\n[\r\n\t“EEE“ ,\r\n ‘EEM\"\r\n]\r\nClick : ( 0 ,\r\n 0 )\r\n\x1a", ROWS),
        ("\u{feff}Example\u{a0}1:\u{a0}[\"EEE, EEM'] [0, 0]", ROWS),
        ("[['E', 'E', 'E',],\n ['E', 'E', 'M'],\n]\n[0, 0]", NESTED),
        ("Input\nboard =\n[[E,E,E],[E,E,M]]\nclick =\n[0,0]\nOutput\n[]\nExpected\n[]", NESTED),
        ("\n E E E \r\r\tE\tE\tM\r0, 0", "B1E\nB1M\n"),
    ] {
        assert_eq!(answer(question), expected);
    }
    run(&["reveal"], utf16(&format!("\u{feff}{CASE}"), u16::to_le_bytes)).success().stdout(ROWS);
}

#[test]
fn commentary_ends_at_the_next_case_and_not_at_a_word() {
    let prose = "Explanation: for example: [0,0].\nInput is as in Example 1, so the\nexample holds.\nExample 1 is alike.";
    assert_eq!(answer(&format!("{CASE}\n{prose}")), ROWS);
    for heading in ["Input:", "\nExample 2:", "\nExample 2\n", "\ninput\nboard =", "input: board ="]
    {
        assert_eq!(
            answer(&format!("{CASE}\n{prose} {heading} {CASE}")),
            ROWS.repeat(2),
            "{heading}"
        );
    }
}

#[test]
fn a_plain_row_of_digits_is_a_row() {
    assert_eq!(answer("EME\n111\n0 0"), "1ME\n111\n");
    assert_eq!(answer("E M\n1 1\n0 0"), "1M\n11\n");
}

#[test]
fn an_error_has_a_caret_and_stops_every_answer() {
    assert_eq!(
        refusal(&["reveal"], format!("{CASE}\n\n[\"EE\"] (0, 2)\n"), 1),
        r#"error: <stdin>:3:12: this click is off the board: expected a column from 0 to 1 (counting starts at 0)
 3 | ["EE"] (0, 2)
   |            ^
"#
    );
}

#[test]
fn nothing_doubtful_is_answered() {
    for (question, place, words) in [
        ("", (1, 1), "expected a board"),
        ("[] [0,0]", (1, 2), "expected a square"),
        (r#"["E", ""] [0,0]"#, (1, 8), "expected a square"),
        (r#"["E" "E"] [0,0]"#, (1, 6), "expected `,` or `]`"),
        (r#"["E E"] [0,0]"#, (1, 5), "expected `,` or `]`"),
        (r#"["EE", "E"] [0,0]"#, (1, 8), "length 2 like those above, found one of length 1"),
        (r#"[["EE"]] [0,0]"#, (1, 5), "one square to a string"),
        (r#"[["E"], "E"] [0,0]"#, (1, 9), "expected `[`"),
        (r#"["EX"] [0,0]"#, (1, 4), "the game is over"),
        (r#"["Ee"] [0,0]"#, (1, 4), "found `e`"),
        (r#"["E1"] [0,1]"#, (1, 8), "already shows `1`"),
        ("[\"E\"]\n\n", (1, 6), "expected a click"),
        (r#"["E"] [0,0,0]"#, (1, 12), "expected `]`"),
        (r#"["E"] [0,0] [0,0]"#, (1, 13), "expected a board, found a click"),
        (r#"["E"] [0,0] Output: x Input: EE"#, (1, 30), "expected a board"),
        ("[E] [0,0] Output: x\nExample 2.\n[M] [0,0]", (2, 10), "expected a board"),
        ("[E] [0,0] Output: x\nExample #2\n[M] [0,0]", (2, 9), "expected a board"),
        ("[E] [0,0] Output: x\nExample 2\nEM\n0 0", (3, 1), "expected a board"),
        ("char[][] board = {{'E'}};", (1, 1), "expected a board such as"),
        ("2 2\nEE\nEE\n0 0", (1, 1), "could be a size or a row"),
        ("EE\nEM\n", (2, 3), "expected a click"),
        ("EE\nEE\n1 1\n0 0", (4, 1), "plain rows hold one case"),
    ] {
        let error = reveal(question.as_bytes()).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{question}: {error}");
        assert_has(&error.to_string(), words);
    }
}

#[test]
fn length_and_nesting_need_no_stack() {
    assert_eq!(answer(&CASE.repeat(20_000)), ROWS.repeat(20_000));
    assert_eq!(reveal("[".repeat(1_000_000).as_bytes()).unwrap_err().column(), 3);
}
