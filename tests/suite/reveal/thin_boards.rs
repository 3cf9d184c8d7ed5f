//! Boards of one row, one column or one square, which look like the pieces of a larger board.

use super::{CASE, ROWS, answer, assert_answers};

/// A board, and what it is after a click at (0, 0), each as its rows.
const BOARDS: [(&[&str], &[&str]); 3] = [
    (&["M"], &["X"]),
    (&["EEM"], &["B1M"]),
    (&["E", "E", "M"], &["B", "1", "M"]),
];

/// Brackets that belong to no case, for the lines above and below one.
const STRAY_BRACKETS: [&str; 4] = ["", "# thanks :)", "# it fails :(", "// 1) a mine"];

fn row_strings(rows: &[&str]) -> String {
    format!("{rows:?}")
}

/// `list` is how the board and each of its rows is written, with `_` for the items.
fn nested(rows: &[&str], list: &str) -> String {
    let row = |row: &&str| {
        let squares: Vec<String> = row.chars().map(|square| format!("'{square}'")).collect();
        list.replace('_', &squares.join(", "))
    };
    let rows: Vec<String> = rows.iter().map(row).collect();
    list.replace('_', &rows.join(", "))
}

/// In the case, `BOARD` and `AFTER` stand for the two boards, as `write` gives them.
#[track_caller]
fn assert_each_is_answered(case: &str, write: impl Fn(&[&str]) -> String) {
    for (board, after) in BOARDS {
        for stray in STRAY_BRACKETS {
            let case = case
                .replace("BOARD", &write(board))
                .replace("AFTER", &write(after));
            let question = format!("{stray}\n{case}\n{case}\n{stray}");
            let squares = answer(&question).replace(|c: char| !c.is_alphanumeric(), "");
            assert_eq!(squares, after.concat().repeat(2), "{question}");
        }
    }
}

#[test]
fn the_expected_board_may_follow() {
    for case in [
        "cases = [(BOARD, [0, 0], AFTER)]",
        "assertEqual(f(BOARD, [0, 0]), AFTER)",
        "board = BOARD, click = [0, 0], want = AFTER",
    ] {
        assert_each_is_answered(case, row_strings);
        assert_each_is_answered(case, |rows| nested(rows, "[_]"));
    }
}

#[test]
fn rows_may_be_calls() {
    for case in [
        "f(BOARD, intArrayOf(0, 0)) shouldBe AFTER",
        "val board = BOARD\nval click = intArrayOf(0, 0)",
        "val b = BOARD\nf(b, intArrayOf(0, 0))",
    ] {
        for list in ["arrayOf(_)", "List.of(_)"] {
            assert_each_is_answered(case, |rows| nested(rows, list));
        }
    }
}

#[test]
fn a_call_may_have_lost_its_end() {
    assert_eq!(answer("check(f(['M'], [0, 0])"), "[\"X\"]\n");
    assert_answers("void f() {\nb = {'M'};\nclick = {0, 0};", "[\"X\"]\n");
}

#[test]
fn one_square_in_two_calls_is_answered_as_nested_lists() {
    assert_answers(
        "f(arrayOf(charArrayOf('M')), intArrayOf(0, 0))",
        "[[\"X\"]]\n",
    );
}

#[test]
fn a_letter_that_code_looks_for_is_no_board() {
    let question = "b = ['EEE', 'EEM'];\nif (cell.equals('M')) return;\nclick = [0, 0];";
    assert_eq!(answer(question), ROWS);
}

#[test]
fn a_list_of_letters_after_a_range_is_no_board_after_its_click() {
    assert_answers(
        &format!("Sides are in [1, 50], squares in ['M', 'E'].\nInput: {CASE}"),
        ROWS,
    );
}
