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
        (
            "INPUT :\r\n\r\n[\r\n\t“EEE“ ,\r\n ‘EEM\"\r\n]\r\nClick : ( 0 ,\r\n 0 )\r\n\x1a",
            ROWS,
        ),
        ("\u{feff}Example\u{a0}1:\u{a0}[\"EEE, EEM'] [0, 0]", ROWS),
        ("[['E', 'E', 'E',],\n ['E', 'E', 'M'],\n]\n[0, 0]", NESTED),
        (
            "Input\nboard =\n[[E,E,E],[E,E,M]]\nclick =\n[0,0]\nOutput\n[]\nExpected\n[]",
            NESTED,
        ),
        ("\n E E E \r\r\tE\tE\tM\r0, 0", "B1E\nB1M\n"),
    ] {
        assert_eq!(answer(question), expected);
    }
    run(
        &["reveal"],
        utf16(&format!("\u{feff}{CASE}"), u16::to_le_bytes),
    )
    .success()
    .stdout(ROWS);
}

#[test]
fn commentary_ends_at_the_next_case_and_not_at_a_word() {
    let prose = "Explanation: for example: [0,0].\nInput is as in Example 1, so the\nexample holds.\nExample 1 is alike.";
    assert_eq!(answer(&format!("{CASE}\n{prose}")), ROWS);
    for heading in [
        "Input:",
        "\nExample 2:",
        "\nExample 2\n",
        "\ninput\nboard =",
        "input: board =",
        "\nExample #2\n",
        "\nInput 2:\n",
        "\nboard =",
        "\n",
    ] {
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
    assert_eq!(answer("E   M\n1   1\n0 0"), "1M\n11\n");
}

#[test]
fn half_of_a_plain_case_is_prose() {
    for prose in ["A hidden mine is M\nand so on.", "The size:\n2 3"] {
        assert_eq!(answer(&format!("{CASE}\n{prose}")), ROWS);
    }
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
        ("", (1, 1), "found no case"),
        ("[] [0,0]", (1, 2), "expected a square"),
        ("['EE', # 'EM',\n'EE'] [0,0]", (1, 8), "expected a square"),
        (r#"["E", ""] [0,0]"#, (1, 8), "expected a square"),
        (r#"["E" "E"] [0,0]"#, (1, 6), "expected `,` or `]`"),
        (r#"["E E"] [0,0]"#, (1, 5), "expected `,` or `]`"),
        (
            r#"["EE", "E"] [0,0]"#,
            (1, 8),
            "length 2 like those above, found one of length 1",
        ),
        (r#"[["EE"]] [0,0]"#, (1, 5), "one square to a string"),
        (r#"[["E"], "E"] [0,0]"#, (1, 9), "expected `[`"),
        (r#"["EX"] [0,0]"#, (1, 4), "the game is over"),
        (r#"["Ee"] [0,0]"#, (1, 4), "found `e`"),
        (r#"["E1"] [0,1]"#, (1, 8), "already shows `1`"),
        ("[\"EE\"]\n\n", (1, 7), "expected a click"),
        (r#"["E"] [0,0,0]"#, (1, 12), "expected `]`"),
        (r#"["E"] [0,0] [0,0]"#, (1, 13), "before this click"),
        (
            r#"["E"] [0,0] Output: x Input: EE"#,
            (1, 32),
            "expected a board",
        ),
        (
            "[E] [0,0] Output: x\nExample 2\nEM\n0 0",
            (3, 1),
            "plain rows must stand alone",
        ),
        ("char[][] board = {{'E'}};", (1, 25), "expected a click"),
        (
            "Nothing but a (1, 2) and an [aside].",
            (1, 1),
            "found no case",
        ),
        (SAMPLE, (1, 1), "the contest's input"),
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
fn half_a_second_case_is_refused() {
    for (second, column, words) in [
        (r#"["EE", "EM"]"#, 13, "expected a click"),
        (
            r#"["EE", "EM"] opens at (0, 0) as well"#,
            14,
            "expected a click",
        ),
        (r#"[["E","E"],["E","#, 17, "expected a square"),
        (r#"Input: ["B1E"]"#, 15, "expected a click"),
        (r#"board = ["B1E"]"#, 16, "expected a click"),
        (r#"["B1E"] [0,2"#, 13, "expected `]`"),
        (r#"["B1E"] 0,2]"#, 9, "expected a click"),
        (r#"["B1E"] E0,2]"#, 9, "expected a click"),
        (r#"["B1E"] [0{2]"#, 11, "the click's column"),
        (r#"["B1E"] [0,E]"#, 12, "the click's column"),
        (r#"["B1E"] Clack: [0,2]"#, 9, "expected a click"),
        (r#"["ee", "em"] (0, 0)"#, 3, "found `e`"),
        (r#"[["Q","E"],["E","E"]] [0,0]"#, 4, "found `Q`"),
        (r#"[["E","E"],["E","E"] [0,0]"#, 22, "expected `,` or `]`"),
        (r#""EE", "EM"] (0, 0)"#, 13, "before this click"),
        ("{{'7'}}, new int[]{0,0}", 19, "before this click"),
        ("Input: board = [[", 18, "expected a board and a click"),
        ("[EEx (0,0)", 4, "found `x`"),
        ("board = EE/EM, click = [0,0]", 24, "before this click"),
    ] {
        let error = reveal(format!("{CASE}\nOutput: {ROWS}{second}").as_bytes()).unwrap_err();
        assert_eq!(
            (error.line(), error.column()),
            (3, column),
            "{second}: {error}"
        );
        assert_has(&error.to_string(), words);
    }
}

#[test]
fn an_expected_value_may_come_first_only_if_it_is_right() {
    assert_eq!(answer(&format!("assertEquals({ROWS}, play({CASE}))")), ROWS);
    let error = reveal(format!("[\"B1E\", \"B11\"]\n{CASE}").as_bytes()).unwrap_err();
    assert_has(&error.to_string(), "expected a click");
}

#[test]
fn length_and_nesting_need_no_stack() {
    assert_eq!(answer(&CASE.repeat(20_000)), ROWS.repeat(20_000));
    assert_eq!(
        reveal("[".repeat(1_000_000).as_bytes())
            .unwrap_err()
            .column(),
        1
    );
    for unit in ["[E]", "\"]", "[[E,", "(0,", "<a", "[B] x", "Output "] {
        let text = format!("{CASE}\nOutput:\n{}", unit.repeat(100_000));
        assert!(
            reveal(text.as_bytes())
                .ok()
                .is_none_or(|lines| lines == ROWS),
            "{unit}"
        );
    }
}
