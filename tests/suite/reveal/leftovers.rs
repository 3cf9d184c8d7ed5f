//! What may be left over beside the cases, and what may not. The texts are written as in `ties.rs`.

use super::ties::{assert_each_is_answered, assert_each_is_refused};

#[test]
fn boards_that_are_harmless() {
    assert_each_is_answered(&[
        "BOARD (0, 0)\nOutput: ['EE']",
        "BOARD (0, 0)\nExpected\n['B', 'BB']",
        "BOARD (0, 0)\nI get ['BBE', 'B1M'], which is wrong.\nExample 2:",
        "BOARD (0, 0)\nIt was BOARD before.",
        "# Clicking (0, 0) should give AFTER\nb = BOARD\nclick = [0, 0]",
        "assertEquals(AFTER, f(BOARD, [0, 0]))",
        "KINDS = ['M', 'E']\nBOARD (0, 0)\nif c in ('M', 'X') or c in ('B', 'E'): n = 0",
    ]);
}

#[test]
fn pairs_that_are_harmless() {
    assert_each_is_answered(&[
        "BOARD (0, 0)\nOutput: AFTER\nExplanation:\nclick = [0, 0]",
        "BOARD (0, 0)\nsize = (2, 3)\nprint('a mine at', (1, 2))",
        "BOARD (0, 0)\n# (1, 2)",
        "size = (2, 3)\nb = BOARD\nclick = [0, 0]",
    ]);
}

#[test]
fn a_pair_in_a_sentence_is_no_click() {
    for sentence in [
        "(0, 2) should be a 1",
        "(0, 2), however, is hidden",
        "(0, 2), (1, 2) are hidden",
        "(0, 2) -> 1",
        "Click (0, 2) is next to the mine.",
    ] {
        assert_each_is_answered(&[&format!("BOARD (0, 0)\nGot: AFTER\n{sentence}")]);
    }
}

#[test]
fn a_board_with_no_click() {
    assert_each_is_refused(
        2,
        "found no click for this board",
        &[
            "BOARD (0, 0)\n['EE', 'EM']",
            "BOARD (0, 0)\nInput: AFTER",
            "BOARD (0, 0)\nAFTER 1 2",
            "BOARD (0, 0)\nAFTER\nrow = 0\ncolumn = 2",
            "BOARD (0, 0)\nAFTER at row 0 and column 2",
            "BOARD (0, 0)\nAFTER [1, E]",
            "BOARD (0, 0)\nb = AFTER\npos = [0, 2]",
            "BOARD (0, 0)\nAFTER (0, 2) gives something",
            "BOARD (0, 0)\nI get AFTER\nclick = [0, 2]",
            "BOARD (0, 0)\nb = ['E', 'M']\npos = [0, 0]",
        ],
    );
}

#[test]
fn a_list_that_may_be_a_part_of_a_board() {
    assert_each_is_refused(
        2,
        "write the whole board as one list of rows",
        &[
            "board:\n- [E, E]\n- [E, M]\nclick: [0, 0]",
            "\n- ['EEE']\n- ['EEE']\nclick: [0, 0]",
            "\nrow0 = [E, E]\nrow1 = [E, M]\nclick = [0, 0]",
            "b.append([E, E])\nb.append([E, M])\nclick = [0, 0]",
            "\nb.add(List.of('E', 'E'));\nb.add(List.of('E', 'M'));\nclick = {0, 0}",
            "BOARD (0, 0)\n- [E, E]\n- [E, M]",
            "BOARD (0, 0)\nb = [['E'] * n for _ in rows]",
            "\n[Row(cells=['E', 'M'])] [0, 0]",
            "\nb = [*BOARD, row]\nclick = [0, 0]",
            "\n['E', 'E', 'M']] [0, 0]",
            "\nb = ['EEE'] * 3\nclick = [0, 0]",
            "\nb = 3 * ['EEE']\nclick = [0, 0]",
            "\nb = BOARD + more\nclick = [0, 0]",
            "b = BOARD\nb += BOARD\nclick = [0, 0]",
        ],
    );
}

#[test]
fn a_click_that_no_board_took() {
    assert_each_is_refused(
        2,
        "this click has no board of its own",
        &[
            "BOARD, click = [0, 0]\nclick = [0, 2]",
            "BOARD, click = [0, 0]\nThen I click (0, 2).",
            "BOARD, click = [0, 0]\nInput: board = EE/EM, click = [0, 0]",
            "BOARD [0, 0]\n[1, 2]",
            "BOARD [0, 0] Output: AFTER\n[0, 2]",
            "\n[0, 0] BOARD\n[0, 2] AFTER",
            "\nn = max(0, 1);\nBOARD [0, 0]",
            "\nf(new int[] {0, 0}, parse(BOARD), new int[] {0, 2}, parse(AFTER))",
            "\n[0, 0]\nb = BOARD\n[0, 2]\nb = AFTER",
            "\nclick = [0, 0]\nb = BOARD\nclick = [0, 2]\nb = AFTER",
            "b = BOARD; f(b, [0, 0])\nf(b, [0, 2])",
            "b = BOARD; f(b, [0, 0])\nf([0, 2], b)",
            "b = BOARD; f(b, [0, 0])\nf(board=b, at=[0, 2])",
            "b = BOARD; old_click = [0, 0]\npos = [0, 2]\nf(b, pos)",
            "b = BOARD\npos = [0, 2]\nif other:\n  pos = [0, 0]\nf(b, pos)",
            "f(BOARD, [0, 0])\nf(vec![vec!['E'; 3]; 2], vec![1, 2])",
            "f(BOARD, [0, 0])\nf(empty(2, 3), [1, 2])",
        ],
    );
}

#[test]
fn code_that_changes_a_case() {
    assert_each_is_refused(
        2,
        "no code is run",
        &[
            "b = BOARD\nb[0][1] = 'M'\nclick = [0, 0]",
            "b = BOARD; click = [0, 0]\nb[0][1] = MINE",
            "b = BOARD; click = [0, 0]\nb[-1, 0] = MINE",
            "b = BOARD; click = [0, 0]\nclick[1] += 2",
            "b = BOARD; click = [0, 0]\nfor r, c in mines: b[r][c] = 'M'",
            "b = BOARD; click = [0, 0]\nb.append(['E', 'E', 'M'])",
            "a = BOARD; click = [0, 0]; b = BOARD; click = [0, 2]\na[0][1] = 'M'",
        ],
    );
}

#[test]
fn a_solution_beside_its_example_changes_nothing() {
    assert_each_is_answered(&[
        "# board = BOARD, click = [0, 0]\ndef play(board, click):\n  board[r][c] = 'X'",
        "b = BOARD; click = [0, 0]\nassert b[1][2] == 'M'\nseen[0][0] = True",
    ]);
}

#[test]
fn too_many_named_pairs() {
    let named = |count| -> String { (0..count).map(|n| format!("p{n} = (1, 2)\n")).collect() };
    assert_each_is_answered(&[&format!("BOARD (0, 0)\n{}", named(1000))]);
    assert_each_is_refused(
        1002,
        "limit of 1,000",
        &[&format!("BOARD (0, 0)\n{}", named(1001))],
    );
}
