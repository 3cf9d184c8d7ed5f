//! A help post has its author's wrong answer below each case. The texts are written as in `ties.rs`.

use super::ties::{assert_each_is_refused, with_boards};
use super::{ROWS, answer};

const NO_CLICK: &str = "found no click for this board";

const CASE: &str = "Input: BOARD, [0, 0]\n";
const UNLABELLED_CASE: &str = "BOARD, [0, 0]\n";
const WRONG_ANSWER: &str = "Got: ['BBE', 'B1M']\n";

#[test]
fn each_case_of_a_post_is_answered() {
    let post = r#"
        Input: ["EE","EM"], [0,0]
        Expected: ["1E","EM"]
        Got: ["2E","EM"]

        Input: ["EE","ME"], [0,1]
        Expected: ["E1","ME"]
        Got: ["E2","ME"]
    "#;
    assert_eq!(answer(post), "[\"1E\", \"EM\"]\n[\"E1\", \"ME\"]\n");

    for case in [
        "Input: board = BOARD, click = [0, 0]\nActual: ['BBE', 'B1M']\nExpected: AFTER\n",
        "Your input\nBOARD\n[0, 0]\nYour answer\n['BBE', 'B1M']\nExpected answer\nAFTER\n",
        "输入：BOARD, [0, 0]\n我的：['BBE', 'B1M']\n",
        "Input: BOARD, [0, 0]\nFirst try: ['BEE', 'EEM']\nSecond try: ['BBE', 'B1M']\n",
    ] {
        let post = with_boards(&case.repeat(3));
        assert_eq!(answer(&post), ROWS.repeat(3), "{case}");
    }
}

#[test]
fn the_case_just_above_must_be_labelled_as_an_input() {
    let post = with_boards(&format!("{UNLABELLED_CASE}{CASE}{WRONG_ANSWER}"));
    assert_eq!(answer(&post), ROWS.repeat(2));
    let post = format!("{CASE}{UNLABELLED_CASE}{WRONG_ANSWER}");
    assert_each_is_refused(3, NO_CLICK, &[&post]);
}

#[test]
fn the_board_must_have_that_cases_size_and_mines() {
    assert_each_is_refused(
        3,
        NO_CLICK,
        &[
            &format!("{CASE}{CASE}Got: ['BBM', 'B1E']"),
            &format!("{CASE}{CASE}Got: ['BBE', 'B1M', 'B1E']"),
        ],
    );
}

#[test]
fn the_board_must_be_no_unchanged_copy() {
    let post = format!("{CASE}{CASE}Board: BOARD, click the mine");
    assert_each_is_refused(3, NO_CLICK, &[&post]);
}

#[test]
fn no_pair_may_have_been_left_over() {
    assert_each_is_refused(
        4,
        NO_CLICK,
        &[
            &format!("pos = [0, 2]\n{CASE}{CASE}{WRONG_ANSWER}"),
            &format!("{CASE}Now (1, 2) is a mine.\n{CASE}{WRONG_ANSWER}"),
        ],
    );
}

#[test]
fn the_errors_advice_mends_a_post_without_labels() {
    let post = format!("{UNLABELLED_CASE}{WRONG_ANSWER}").repeat(2);
    assert_each_is_refused(4, "`Output:` before each answer", &[&post]);
    let mended = with_boards(&post.replace("Got:", "Output:"));
    assert_eq!(answer(&mended), ROWS.repeat(2));
}
