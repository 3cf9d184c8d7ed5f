//! What `reveal` refuses, and where it says that the fault is.

use dwite_minesweeper::reveal;

use super::{CASE, ROWS};
use crate::common::*;

/// `expected` is the line, the column, and some words of the message, as in `1:8 a square`.
#[track_caller]
fn assert_refused(question: &str, expected: &str) {
    let error = reveal(question.as_bytes()).unwrap_err();
    let (place, words) = expected.split_once(' ').unwrap();
    assert_eq!(
        format!("{}:{}", error.line(), error.column()),
        place,
        "{error}"
    );
    assert_has(&error.to_string(), words);
}

/// The text stands in line 3, below a whole case.
#[track_caller]
fn assert_second_refused(second: &str, expected: &str) {
    assert_refused(&format!("{CASE}\nOutput: {ROWS}{second}"), expected);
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
fn a_text_with_no_case() {
    assert_refused("", "1:1 found no case");
    assert_refused("[] [0,0]", "1:1 found no case");
    assert_refused("Nothing but a (1, 2) and an [aside].", "1:1 found no case");
    assert_refused("[\"B1E\"]\n", "1:1 found no click");
    assert_refused(SAMPLE, "1:1 the contest's input");
}

#[test]
fn a_broken_board_before_its_click() {
    assert_refused(r#"["E", ""] [0,0]"#, "1:9 expected a square");
    assert_refused(r#"["E" "E"] [0,0]"#, "1:7 expected `,` or `]`");
    assert_refused(r#"["E E"] [0,0]"#, "1:5 expected `,` or `]`");
    assert_refused(
        r#"["EE", "E"] [0,0]"#,
        "1:9 length 2 like those above, found one of length 1",
    );
    assert_refused(r#"[["E"], "E"] [0,0]"#, "1:10 expected `[`");
    assert_refused(r#"[["E","EE"]] [0,0]"#, "1:9 one square to a string");
    assert_refused(r#"[["1E"],["EM"]] [0,0]"#, "1:9 only a part of a board");
    assert_refused(r#"["Ee"] [0,0]"#, "1:4 found `e`");
    assert_refused("[EEB, BEEx EBE] (0,0)", "1:10 found `x`");
}

#[test]
fn a_row_that_is_commented_out() {
    assert_refused("['EE', # 'EM',\n'EE'] [0,0]", "1:8 expected a square");
    assert_refused("[“EE“,\n“#EE“,\n“EE“] [0,0]", "2:2 expected a square");
    assert_refused("['EE',\n# 'MM',\n'EM'] [0,0]", "3:2 only some lines");
    assert_refused("# ['EE',\n# # 'MM',\n# 'EM'] [0,0]", "3:4 only some lines");
}

#[test]
fn a_click_that_cannot_be_made() {
    assert_refused(r#"["EX"] [0,0]"#, "1:4 the game is over");
    assert_refused(r#"["E1"] [0,1]"#, "1:8 already shows `1`");
    assert_refused(r#"["EE"] [-1,0]"#, "1:9 a row from 0 to 0");
    assert_refused(r#"["EE"] [0,0,0]"#, "1:13 expected `]`");
    assert_second_refused("b = [\"B1E\"]\nclick = [0, 9]", "4:13 off the board");
}

#[test]
fn plain_rows_that_are_doubtful() {
    assert_refused(
        "[E] [0,0] Output: x\nExample 2\nEM\n0 0",
        "3:1 plain rows must stand alone",
    );
    assert_refused("2 2\nEE\nEE\n0 0", "1:1 could be a size or a row");
    assert_refused("EE\nEM\n", "2:3 expected a click");
    assert_refused("EE\nEE\n1 1\n0 0", "4:1 plain rows hold one case");
}

#[test]
fn an_input_with_no_click() {
    assert_second_refused(r#"["EE", "EM"]"#, "3:1 found no click");
    assert_second_refused(r#"["EE", "EM"] at (0, 0) or (1, 1)"#, "3:1 found no click");
    assert_second_refused(r#"Input: ["B1E"]"#, "3:8 found no click");
    assert_second_refused(r#"Input: ["B1E"], click = [0,2"#, "3:29 expected `]`");
    assert_second_refused(r#"Input: [["E","E"],["E","#, "3:24 expected a square");
    assert_second_refused("char[][] board = {{'E'}};", "3:18 found no click");
}

#[test]
fn a_broken_second_board_before_its_click() {
    assert_second_refused(r#"["ee", "em"] (0, 0)"#, "3:3 found `e`");
    assert_second_refused(r#"[["Q","E"],["E","E"]] [0,0]"#, "3:4 found `Q`");
    assert_second_refused(r#"[["E","E"],["E","E"] [0,0]"#, "3:22 expected `,` or `]`");
    assert_second_refused(r#""EE", "EM"] (0, 0)"#, "3:2 in no list of rows");
    assert_second_refused("{{'7'}}, new int[]{0,0}", "3:19 already shows `7`");
    assert_second_refused("[EEx (0,0)", "3:4 found `x`");
    assert_second_refused("['E;','22'] [0,0]", "3:8 in no list of rows");
}

#[test]
fn one_row_of_a_broken_board_is_no_board() {
    assert_second_refused(
        "[x'M','M'],['E','M']] Click: (0,0)",
        "3:12 only a part of a board",
    );
    assert_second_refused(
        "[['E','B'],['{','B']], click = [0,0]",
        "3:2 only a part of a board",
    );
}

#[test]
fn the_rows_after_a_stray_bracket_are_no_board() {
    for broken in [
        "[[E,E],[[E,M],[E,E]] [0,0]",
        "['EE',['EM','EE'] [0,0]",
        "[list([E,E]), list([E,M]) [0,0]",
        "{[][]byte{{E,E},{{E,M},{E,E}}, []int{0,0}}",
        "['E','M'],'E'] [0,0]",
    ] {
        assert_eq!(reveal(broken.as_bytes()).expect_err(broken).line(), 1);
    }
}

#[test]
fn a_click_with_a_slip_does_not_give_way_to_a_pair_in_the_prose() {
    assert_refused(
        "b = ['EE','EM']\npos = [0;0]\nThe one at (0, 1) opens.",
        "1:5 found no click",
    );
}
