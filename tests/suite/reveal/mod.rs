//! `reveal`: spellings and sizes. The golden files have the problem's examples.

mod errors;
mod help_posts;
mod leftovers;
mod mixed;
mod paste;
mod properties;
mod second_cases;
mod tables;
mod thin_boards;
mod ties;

use dwite_minesweeper::reveal;

use crate::common::*;

const ROWS: &str = "[\"B1E\", \"B1M\"]\n";
const NESTED: &str = "[[\"B\",\"1\",\"E\"],[\"B\",\"1\",\"M\"]]\n";
const CASE: &str = r#"["EEE", "EEM"] (0, 0)"#;

fn answer(question: &str) -> String {
    reveal(question.as_bytes()).unwrap_or_else(|error| panic!("{}", error.report(question)))
}

/// Checks the answer of the command, and that nothing else comes with it.
#[track_caller]
fn assert_answers(question: &str, expected: &str) {
    run(&["reveal"], question)
        .success()
        .stdout(expected.to_owned())
        .stderr("");
}

#[test]
fn spacing_quotes_and_labels_are_free() {
    assert_answers("board=['EEE','EEM',],click=[0,0,],", ROWS);
    assert_answers(
        "INPUT :\r\n\r\n[\r\n\t“EEE“ ,\r\n ‘EEM\"\r\n]\r\nClick : ( 0 ,\r\n 0 )\r\n\x1a",
        ROWS,
    );
    assert_answers("\u{feff}Example\u{a0}1:\u{a0}[\"EEE, EEM'] [0, 0]", ROWS);
    assert_answers("[['E', 'E', 'E',],\n ['E', 'E', 'M'],\n]\n[0, 0]", NESTED);
    assert_answers(
        "Input\nboard =\n[[E,E,E],[E,E,M]]\nclick =\n[0,0]\nOutput\n[]\nExpected\n[]",
        NESTED,
    );
    assert_answers("\n E E E \r\r\tE\tE\tM\r0, 0", "B1E\nB1M\n");
}

#[test]
fn utf16_is_read() {
    run(
        &["reveal"],
        utf16(&format!("\u{feff}{CASE}"), u16::to_le_bytes),
    )
    .success()
    .stdout(ROWS);
}

#[test]
fn invisible_characters_are_free() {
    assert_answers(
        "# [['E','E','E'],\n# \u{2060}['E','E','M']]\n# Click : [0,0]",
        NESTED,
    );
    assert_answers("[\"E\u{200b}EE\", \"EEM\u{200b}\"] (0, 0)", ROWS);
}

#[test]
fn brackets_may_be_round() {
    assert_answers(r#"("EEE", "EEM") (0, 0)"#, ROWS);
    assert_answers("(EEE,EEM) (0,0)", ROWS);
    assert_answers("f((['E','E','E'], ['E','E','M']), (0, 0))", NESTED);
    assert_answers(
        "f(arrayOf(charArrayOf('E', 'M')), intArrayOf(0, 0))",
        "[[\"1\",\"M\"]]\n",
    );
}

#[test]
fn the_brackets_of_a_call_make_no_board() {
    assert_answers(r#"f(["E", "M"], [0, 0])"#, "[\"1\", \"M\"]\n");
    assert_answers(&format!("{CASE}\nprint(['E', 'M'])"), ROWS);
}

#[test]
fn comments_without_quotes_or_brackets_are_free() {
    assert_answers(
        "[ // 2 rows\n// row 1\n'EEE', /* top */\n'EEM'] # the board\n[0,0]",
        ROWS,
    );
    assert_answers(">>> f(['EEE',\n...    'EEM'],\n...   (0, 0))", ROWS);
}

#[test]
fn the_language_of_a_code_block_is_no_word() {
    assert_answers(&format!("{CASE}\nOutput:\n```json\n[\"EE\"]\n```"), ROWS);
    assert_answers("['EEE', 'EEM']\nClick:\n```text\n[0,0]\n```", ROWS);
}

#[test]
fn lists_of_letters_in_a_solution_are_no_cases() {
    let code = "var ends = new HashSet<>(List.of('M', 'X'));\nvoid f() { rate(62.1) ";
    assert_answers(&format!("{code}{CASE}"), ROWS);
    assert_answers(&format!("{CASE}\nif (board[r][c] in ('M', 'X')):"), ROWS);
    let code = "void f() { for (char c : {'M', 'E'}) show(c); }\nint n = max(0, 1);";
    assert_answers(&format!("{code}\nboard = {CASE}"), ROWS);
    assert_answers("void f() {\nstart()\n['E', 'M'] [0,0]", "[\"1\", \"M\"]\n");
}

#[test]
fn a_sure_click_makes_a_case_whatever_the_label() {
    let case = "let output = f(vec![vec!['E','E','E'], vec!['E','E','M']], vec![0,0]);\n";
    assert_answers(&case.repeat(2), &NESTED.repeat(2));
}

#[test]
fn an_expected_value_may_come_first() {
    assert_answers(&format!("assertEquals({ROWS}, play({CASE}))"), ROWS);
}

#[test]
fn an_expected_value_may_come_before_the_click() {
    let board = "['EEE', 'EEM']";
    assert_answers(
        &format!("b = {board}\nexpected = {ROWS}check(f(b, [0, 0]), expected)"),
        ROWS,
    );
    assert_answers(
        &format!("({board}, {ROWS}, (0, 0)),").repeat(2),
        &ROWS.repeat(2),
    );
    // This click does not turn the one into the other, so it proves nothing.
    assert!(reveal(format!("b = {board}\nwant = {ROWS}click = [1, 2]").as_bytes()).is_err());
}

#[test]
fn a_row_may_stand_in_calls() {
    for (before, after) in [("list(", ")"), ("(", ",)"), ("new ArrayList<>(of(", "))")] {
        let rows = ["['E','E','E']", "['E','E','M']"].map(|row| format!("{before}{row}{after}"));
        assert_answers(
            &format!("board = [{}], click = [0,0]", rows.join(", ")),
            NESTED,
        );
    }
}

#[test]
fn other_strings_with_digits_are_no_board() {
    assert_answers(&format!("{CASE}\nhosts = ['localhost', '127.0.0.1']"), ROWS);
}

#[test]
fn code_and_prose_after_an_output_hold_no_click() {
    for after in [
        "(0, 2) is still hidden.",
        "Then click (0, 2) to go on.",
        "steps = [(0, 2), (1, 0)]",
        "share = (passed * 100)",
    ] {
        assert_answers(&format!("{CASE}\nOutput: {ROWS}{after}"), ROWS);
    }
}

#[test]
fn an_explanation_may_go_over_the_case_again() {
    for line in [
        "click = [0,0]",
        "The input: unchanged",
        r#"["EE", "EM"]"#,
        r#"It is ["B1E", "B1M"] after (0, 0) was clicked."#,
    ] {
        assert_eq!(
            answer(&format!(
                "Input: {CASE}\nOutput: {ROWS}Explanation:\n{line}"
            )),
            ROWS,
            "{line}"
        );
    }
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
fn length_and_nesting_need_no_stack() {
    assert_eq!(answer(&CASE.repeat(20_000)), ROWS.repeat(20_000));
    assert_eq!(
        reveal("[".repeat(1_000_000).as_bytes())
            .unwrap_err()
            .column(),
        1
    );
}
