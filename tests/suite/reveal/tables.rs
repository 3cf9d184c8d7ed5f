//! In a table that has each click first, no board may take the click of the row below it.
//! The texts are written as in `ties.rs`.

use super::ties::{assert_each_is_answered, assert_each_is_refused, with_boards};
use super::{ROWS, answer};

const NO_CLICK: &str = "found no click for this board";

const TWO_CASES: &str = "BOARD (0, 0)\nBOARD (0, 0)\n";

#[test]
fn a_pair_that_starts_the_next_row_is_no_click_of_the_board_before() {
    assert_each_is_refused(
        1,
        NO_CLICK,
        &[
            "[([0, 0], 'a', BOARD), ([1, 2], 'b', BOARD)]",
            "[[[0, 0], 'a', BOARD], [[1, 2], 'b', ['EE1', 'EEM']]]",
            "[Case([0, 0], board=BOARD), Case([1, 2], board=['EE1', 'EEM'])]",
            "vec![(vec![0, 0], 'a', BOARD), (vec![1, 2], 'b', ['EE1', 'EEM'])]",
        ],
    );
    assert_each_is_refused(
        2,
        NO_CLICK,
        &[
            "B = BOARD\ncases = [([0, 0], AFTER), ([1, 2], ['EEE', 'EEX'])]",
            "\n[([0, 0], BOARD), ([0, 2], AFTER)]",
            "\ncases = [([0, 0], BOARD), ([0, 2], AFTER)]",
            "\ncases = vec![(vec![0, 0], vec!BOARD), (vec![0, 2], vec!AFTER)]",
            "cases = [\n  ([0, 0], BOARD),\n  ([0, 2], AFTER),\n]",
        ],
    );
}

#[test]
fn a_pair_starts_no_row_without_all_three_signs() {
    assert_each_is_answered(&[
        // No bracket has closed.
        "(BOARD, ([0, 0], AFTER))",
        // It is not first in its brackets.
        "f(parse(BOARD), [0, 0], 1)",
        // No comma follows.
        "f(parse(BOARD), np.array([0, 0]), 1)",
    ]);
}

#[test]
fn a_pair_that_starts_a_row_may_still_be_labelled_or_proved() {
    assert_each_is_answered(&[
        "b = parse(BOARD)\ncases = [([0, 0], AFTER)]",
        "check(parse(BOARD), ([0, 0], AFTER))",
        "check(parse(BOARD), Move(click=[0, 0], n=1))",
    ]);
}

#[test]
fn an_unchanged_board_with_a_spare_pair_before_it() {
    assert_each_is_refused(
        2,
        NO_CLICK,
        &[
            "cases = {(0, 0): ('a', BOARD),\n(1, 2): ('b', BOARD)}",
            "[0, 0] goes with BOARD\n[1, 2]: BOARD",
            "BOARD (0, 0). Now (1, 2) is tried on\nBOARD",
        ],
    );
    assert_each_is_answered(&[
        "BOARD (0, 0)\nActual: BOARD",
        "size = (2, 3)\nb = BOARD; click = [0, 0]\nOutput: BOARD",
        "for step in range(-1, 2): pass\nb = BOARD; click = [0, 0]\nActual: ['BBE', 'B1M']",
    ]);
    let only_letters = "(1, 0) is safe.\n['M', 'E'] (1, 0)\nEach square is in ['M', 'E']";
    assert_eq!(answer(only_letters), "[\"M\", \"1\"]\n");
}

#[test]
fn from_the_second_case_on_a_board_that_is_not_the_answer_needs_a_label() {
    assert_each_is_refused(
        3,
        NO_CLICK,
        &[
            "B = BOARD\ncases = {(0, 0): AFTER,\n(1, 2): ['EEE', 'EEX']}",
            &format!("{TWO_CASES}['BBE', 'B1M']"),
            &format!("{TWO_CASES}want = ['BBE', 'B1M']\nother = ['ME', 'EE']; click = [0, 1]"),
        ],
    );
    for harmless in [
        "AFTER",
        "want = AFTER",
        "I get ['BBE', 'B1M']",
        "expected = ['BBE', 'B1M']",
        "Output: ['BBE', 'B1M']",
    ] {
        let text = with_boards(&format!("{TWO_CASES}{harmless}"));
        assert_eq!(answer(&text), ROWS.repeat(2), "{harmless}");
    }
    assert_each_is_answered(&["BOARD (0, 0)\n['BBE', 'B1M']"]);
}

#[test]
fn the_case_below_a_board_still_makes_it_harmless() {
    let text = with_boards(&"assertEquals(['BBE', 'B1M'], f(BOARD, [0, 0]))\n".repeat(3));
    assert_eq!(answer(&text), ROWS.repeat(3));
}
