//! The four ways in which a text ties a click to a board, and what ties none.
//!
//! In these texts, `BOARD` is `["EEE", "EEM"]`, and `AFTER` is that board after a click at (0, 0).

use dwite_minesweeper::reveal;

use super::ROWS;
use crate::common::*;

pub fn with_boards(text: &str) -> String {
    text.replace("BOARD", r#"["EEE", "EEM"]"#)
        .replace("AFTER", ROWS.trim_end())
}

/// Each text has one case, whose click is (0, 0).
#[track_caller]
pub fn assert_each_is_answered(texts: &[&str]) {
    for text in texts {
        assert_eq!(super::answer(&with_boards(text)), ROWS, "{text}");
    }
}

/// Each text is refused at this line, with these words.
#[track_caller]
pub fn assert_each_is_refused(line: usize, words: &str, texts: &[&str]) {
    for text in texts {
        let error = reveal(with_boards(text).as_bytes()).expect_err(text);
        assert_eq!(error.line(), line, "{text}\n{error}");
        assert_has(&format!("{text}\n{error}"), words);
    }
}

const NO_CLICK: &str = "write each click after its own board, as in `click = [0, 0]`, \
                        and `Output:` before each answer";

#[test]
fn a_click_that_follows_directly() {
    assert_each_is_answered(&[
        "BOARD\n[0, 0]",
        "BOARD (0, 0). Is that right?",
        "f(parse(BOARD), new int[] {0, 0})",
        "f(BOARD, np.array([0, 0]), want)",
        "| board | click | expected |\n|---|---|---|\n| `BOARD` | `[0, 0]` | `AFTER` |",
    ]);
}

#[test]
fn a_click_with_a_label() {
    assert_each_is_answered(&[
        "b = BOARD\nsize = (2, 3)\nclick = [0, 0]",
        "b = BOARD\nclick: tuple[int, int] = (0, 0)",
        "inputBoard = BOARD\ninputClick = [0, 0]",
        "BOARD\n**Click:** (0, 0)",
        "BOARD\nClick (0, 0)",
        "Game(BOARD).click(0, 0)",
        "Input: BOARD, click = [0, 0] Output: AFTER",
        "What is the output for BOARD, click = [0, 0]?",
    ]);
}

#[test]
fn a_click_that_is_passed_with_the_boards_name() {
    assert_each_is_answered(&[
        "b = BOARD\nmine = (1, 2)\nprint(solve(b, [0, 0]))",
        "b: Grid = BOARD\nsolve(b, click=[0, 0])",
        "Example: b = BOARD\npos = [0, 0]\nsolve(b, pos)",
        "let b = BOARD;\nlet pos = vec![0, 0];\nsolve(&mut b, &pos);",
    ]);
}

#[test]
fn a_click_that_the_next_board_proves() {
    assert_each_is_answered(&[
        "b1 = BOARD\nc1 = [0, 0]\ne1 = AFTER",
        "b = BOARD; want = AFTER; check([0, 0])",
        "(BOARD, AFTER, (0, 0))",
    ]);
}

#[test]
fn the_search_steps_over_comments() {
    assert_each_is_answered(&[
        "b = BOARD  # (1, 2) is the mine\nprint(solve(b, (0, 0)))",
        "b = BOARD  # (1, 2)\nclick = (0, 0)",
        "b = BOARD\n# click = [0, 2]\nclick = [0, 0]",
        "b = BOARD\n// b = ['MM', 'EE']\nclick = [0, 0]",
        "b = BOARD\n/*\n * click = [0, 2]\n */\nclick = [0, 0]",
        "f(BOARD, /* (1, 2) */ [0, 0])",
        "# b = BOARD  # (1, 2)\n# click = [0, 0]",
    ]);
}

#[test]
fn the_search_steps_over_an_expected_board() {
    assert_each_is_answered(&[
        "b = BOARD\nexpected = ['EE']\nclick = [0, 0]",
        "b = BOARD\nwant = ['BBE', 'B1M']\nclick = [0, 0]",
        "b = BOARD\nwant = ['E1E', 'EEM']\nassert f(b, [0, 0]) == want",
    ]);
}

#[test]
fn a_pair_that_nothing_ties_to_the_board() {
    assert_each_is_refused(
        1,
        NO_CLICK,
        &[
            "b = BOARD\npos = [0, 0]",
            "b = BOARD\nf(other, [0, 0])",
            "b = BOARD\nif click == (0, 1): pass",
            "b = BOARD\nassert click != (0, 1)",
            "b = BOARD\nclick = pos+(0, 1)",
            "b = BOARD\nclicks = [(0, 0), (0, 2)]",
            "b = BOARD\npos = [0, 0]\npos[1] = 2\nf(b, pos)",
            "BOARD\nDo not click (1, 2).",
            "BOARD, with a mine at `(1, 2)`",
            "BOARD，地雷在(1,2)。",
            "BOARD (0, 0) gives AFTER",
        ],
    );
}

#[test]
fn where_the_search_ends() {
    assert_each_is_refused(
        1,
        NO_CLICK,
        &[
            "b = BOARD\nb.reverse()\nclick = [0, 0]",
            "b = BOARD[::-1]\nclick = [0, 0]",
            "a = BOARD\nb = ['EEE', 'MEE']\nf(a, [0, 0])\nf(b, [0, 2])",
            "Input: BOARD\nOutput: unknown\nclick = [0, 0]",
            // Either board could take this click.
            "a = BOARD\nb = AFTER\nclick = [0, 2]",
        ],
    );
}

#[test]
fn a_comment_in_an_old_code_page_changes_nothing() {
    let case = with_boards("b = BOARD\nclick = [0, 0]");
    run(&["reveal"], [b"# caf\xe9\n", case.as_bytes()].concat())
        .success()
        .stdout(ROWS);
    // These bytes are a Russian word, which makes prose of the pair.
    let question = with_boards("BOARD (0, 0)\nAFTER\n(0, 2) ");
    let answer = reveal(&[question.as_bytes(), b"\xed\xe5\xf2"].concat()[..]);
    assert_eq!(answer.unwrap(), ROWS);
    assert_has(
        &refusal(&["reveal"], b"['EE', 'E\xcc'] [0, 0]", 1),
        "not UTF-8",
    );
}
