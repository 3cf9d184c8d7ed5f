//! What follows a case may be a second one, or a change to the first. Neither is ever passed over.
//! The texts are written as in `ties.rs`.

use super::ties::{assert_each_is_answered, assert_each_is_refused, with_boards};
use super::{ROWS, answer};

const FIRST_CASE: &str = "board = BOARD; click = [0, 0]\n";

#[track_caller]
fn assert_each_is_refused_below_a_case(words: &str, texts: &[&str]) {
    for text in texts {
        assert_each_is_refused(2, words, &[&format!("{FIRST_CASE}{text}")]);
    }
}

#[track_caller]
fn assert_each_is_harmless_below_a_case(texts: &[&str]) {
    for text in texts {
        assert_each_is_answered(&[&format!("{FIRST_CASE}{text}")]);
    }
}

#[test]
fn a_statement_that_starts_with_the_clicks_label_is_no_prose() {
    for second_case in [
        "board = BOARD\nclick = [1, 2] hits the mine",
        "board = BOARD, click = [1, 2] hits the mine",
        "BOARD\n**Click:** (1, 2) hits the mine",
    ] {
        assert_eq!(
            answer(&with_boards(&format!("{FIRST_CASE}{second_case}"))),
            format!("{ROWS}[\"EEE\", \"EEX\"]\n")
        );
    }
    assert_each_is_refused_below_a_case("no board of its own", &["click = [1, 2] fails too"]);
    assert_each_is_harmless_below_a_case(&[
        "click = [0, 0] is the corner",
        "With click = [1, 2] it would be lost.",
        "Click (1, 2) is the mine.",
    ]);
}

#[test]
fn a_board_straight_after_two_equals_signs_is_an_output() {
    for comparison in ["== AFTER", "=== ['EE']"] {
        let test = with_boards(&format!("ok = f(BOARD, [0, 0]) {comparison}\ntotal += 1\n"));
        assert_eq!(answer(&test.repeat(2)), ROWS.repeat(2));
    }
    assert_each_is_answered(&[
        "got = f(BOARD, [0, 0])\nassert(got == AFTER)\ntotal += 1",
        "assert AFTER == f(BOARD, [0, 0])",
        "A title\n=======\nBOARD\n[0, 0]",
    ]);
}

#[test]
fn an_unchanged_board_with_any_pair_after_it() {
    assert_each_is_refused_below_a_case(
        "found no click for this board",
        &[
            "BOARD\n[1, 2] fails",
            "BOARD\n\nHere, (1, 2) is the square that fails.",
            "It was BOARD before (0, 0) was clicked.",
        ],
    );
    assert_each_is_harmless_below_a_case(&["My output: BOARD\n(0, 0) should be blank"]);
}

#[test]
fn another_board_that_is_passed_with_the_last_click() {
    assert_each_is_refused_below_a_case(
        "found no click for this board",
        &[
            "board = ['EE1', 'EEM']\nf(board, click)",
            "other = ['EE1', 'EEM']\nexpected = ['B11', 'B1M']\nassert f(other, click) == expected",
            "let other = BOARD;\nf(other.clone(), &click);",
            "other = ['E', 'M']\nf(board=other, click=click)",
            "f(['EE1', 'EEM'], click)",
        ],
    );
    assert_each_is_harmless_below_a_case(&[
        "want = AFTER\nassertEquals(want, f(board, click))",
        "want = AFTER\ncheck(board, click, want)",
        "check(board, AFTER, click)",
    ]);
}

#[test]
fn the_type_of_a_board_is_no_argument() {
    let in_go = r#"{in{[]string{"EEE", "EEM"}, []int{0, 0}}, want{[]string{"B1E", "B1M"}}},
        {in{[]string{"M"}, []int{0, 0}}, want{[]string{"X"}}},
        {in{[]string{"M", "1", "E"}, []int{2, 0}}},
        {in{[]string{"E", "1", "1", "M"}, []int{0, 0}}}"#;
    let answers = r#"["B1E", "B1M"]
["X"]
["M", "1", "B"]
["B", "1", "1", "M"]
"#;
    assert_eq!(answer(in_go), answers);
}

#[test]
fn a_statement_that_may_change_the_board() {
    assert_each_is_refused_below_a_case(
        "code may change the board here",
        &[
            "board.reverse()",
            "  board[0].reverse();",
            ">>> board.pop(0)",
            "board.reverse!",
            "n = 1; board.reverse()",
            "board = board[::-1]",
            "board[:] = reversed(board)",
            "board = [row[::-1] for row in board]",
        ],
    );
    assert_each_is_harmless_below_a_case(&[
        "# board.reverse()",
        "board.length == m",
        "board is small, so I call s.solve(board, click).",
        "rows = board.size()",
        "board = solve(board, click)",
        "board[r] = board[r][:c] + mark.upper() + board[r][c + 1:]",
    ]);
    let one_line = with_boards("board = BOARD, click = [0, 0] Output: the board AFTER\n");
    assert_eq!(answer(&one_line.repeat(2)), ROWS.repeat(2));
}

#[test]
fn a_click_without_brackets() {
    assert_each_is_refused_below_a_case(
        "a click without brackets",
        &[
            "solve(board, 0, 1)",
            "print(solve(board.copy(), -1, 0))",
            "solve(board, row=0, column=1)",
            "click = 0, 1",
            "**Click:** 0 1",
        ],
    );
    assert_each_is_harmless_below_a_case(&[
        "# solve(board, 0, 1)",
        "print(board, 2)",
        "dfs(board, r + 1, 0)",
        "The board has rows 0, 1, 2.",
        "Milliseconds per click: 0.5",
        "Clicks: 1\n2. Why?",
    ]);
}

#[test]
fn plain_rows_are_told_their_own_kind_of_click() {
    assert_each_is_refused(
        3,
        "`0 0`",
        &[
            "EEE\nEEM\nclick = [0, 0]",
            "E E E\nE E M\n[0,0]\nOutput:\nB1E\nB1M",
            "EEE\nEEM\nClick: (0, 0)",
            "EEE\nEEM\nclick = 0, 0",
            "EEM\n111\nclick: [0, 0]  # the corner",
            "board:\nEEM\nclick = [0, 0]",
            "BOARD, click = [0, 0]\nEEM\nclick = [0, 0]",
        ],
    );
}
