//! The main job: tolerated spellings, and the text of errors.

use crate::common::*;

#[test]
fn untidy_files_give_the_clean_result() {
    for (name, bytes) in untidy_samples() {
        for args in [&["-"][..], &["--any-size"]] {
            run(args, &bytes)
                .append_context("form", name)
                .success()
                .stdout(SAMPLE_OUT);
        }
    }
}

#[test]
fn statement_wording_changes_only_the_openings() {
    let expected = SAMPLE_OUT.replace("NO MINE - 72", "NO MINES - 72");
    run(&["--wording", "statement"], SAMPLE)
        .success()
        .stdout(expected);
}

#[test]
fn a_wrong_square_gets_a_caret() {
    assert_eq!(
        refusal(&[], sample_with(3, "..*.X.X.......................\n"), 1),
        "error: <stdin>:3:3: expected `.` or `X`, found `*`
 3 | ..*.X.X.......................
   |   ^
"
    );
}

#[test]
fn a_cut_off_paste_gets_both_numbers_and_the_flag() {
    assert_eq!(
        refusal(&[], sample_with(3, ""), 1),
        "error: <stdin>:16:1: expected the contest's 16 rows, found 15
 16 | 1 6
    | ^
help: if this size is meant, pass --any-size
"
    );
}

#[test]
fn a_long_line_is_shortened_around_the_place() {
    let dots = |count| ".".repeat(count);
    let message = refusal(&["--any-size"], format!("{0}?{0}\n", dots(500)), 1);
    let expected = format!(
        "error: <stdin>:1:501: expected `.` or `X`, found `?`\n 1 | (…){}?{}(…)\n   | {}^\n",
        dots(40),
        dots(23),
        " ".repeat(43)
    );
    assert_eq!(message, expected);
}

#[track_caller]
fn assert_refused(input: &str, expected: &str) {
    let message = refusal(&[], input, 1);
    assert_eq!(
        message.lines().next().unwrap(),
        format!("error: <stdin>:{expected}")
    );
}

fn row_of(length: usize) -> String {
    ".".repeat(length) + "\n"
}

#[test]
fn an_input_must_start_with_a_row() {
    assert_refused(
        "",
        "1:1: expected a row of `.` and `X`, found the end of the input",
    );
    assert_refused(
        &format!("16 30\n{SAMPLE}"),
        "1:1: expected a row of `.` and `X`, found numbers",
    );
    assert_refused(
        &format!("Sample\nInput\n{SAMPLE}"),
        "2:1: expected `.` or `X`, found `I`",
    );
}

#[test]
fn a_wrong_size_gets_both_numbers() {
    assert_refused(
        &sample_with(1, &row_of(29)),
        "1:30: expected the contest's 30 columns, found 29",
    );
    assert_refused(
        &sample_with(1, &row_of(30).repeat(4)),
        "17:1: expected the contest's 16 rows, found 19",
    );
    assert_refused(
        &sample_with(21, ""),
        "21:1: expected the contest's 5 clicks, found 4",
    );
    assert_refused(
        &sample_with(21, &"1 1\n".repeat(3)),
        "22:1: expected the contest's 5 clicks, found 7",
    );
}

#[test]
fn a_bad_row_is_placed() {
    assert_refused(
        &sample_with(7, &row_of(31)).replace('\n', "\r\n"),
        "7:31: expected a row of length 30 like those above, found one of length 31",
    );
    assert_refused(
        &sample_with(5, &format!("0{}", row_of(29))),
        "5:1: expected `.` or `X`, found `0`",
    );
    assert_refused(
        &sample_with(2, "…Х\n"),
        "2:2: expected `.` or `X`, found `Х` (U+0425)",
    );
}

#[test]
fn a_bad_click_is_placed() {
    assert_refused(
        &sample_with(17, "a b\n"),
        "17:1: expected the click's row number, found `a`",
    );
    assert_refused(
        &sample_with(18, "3\n"),
        "18:2: expected the click's column number, found the end of the line",
    );
    assert_refused(
        &sample_with(18, "3,,8\n"),
        "18:3: expected the click's column number, found `,`",
    );
    assert_refused(
        &sample_with(18, "3 8 1\n"),
        "18:5: expected the end of the line after the row and the column, found `1`",
    );
}

#[test]
fn a_click_off_the_board_gets_the_range() {
    let off = |place, range| {
        format!("{place}: this click is off the board: expected a {range} (counting starts at 1)")
    };
    for click in ["0 2\n", "-1 2\n"] {
        assert_refused(&sample_with(19, click), &off("19:1", "row from 1 to 16"));
    }
    for click in ["6 31\n", "6 18446744073709551617\n"] {
        assert_refused(&sample_with(19, click), &off("19:3", "column from 1 to 30"));
    }
}

#[test]
fn nothing_may_follow_a_ctrl_z() {
    assert_refused(
        &sample_with(20, "10 18\x1a\n"),
        "21:1: expected nothing after the Ctrl-Z that ends the file",
    );
}

/// Clean clicks with more behind them take a quicker path through the reader.
#[test]
fn a_fault_among_many_clicks_is_found() {
    let many = "1 1\n".repeat(20);
    let message = |line| {
        refusal(
            &["--any-size"],
            format!("...\n...\n{many}{line}\n{many}"),
            1,
        )
    };
    assert_has(&message("2 4"), "23:3: this click is off the board");
    assert_has(&message("3 3"), "23:1: this click is off the board");
    assert_has(&message("0 1"), "23:1: this click is off the board");
    assert_has(&message("1 0"), "23:3: this click is off the board");
    assert_has(
        &message("1 1\x1a"),
        "24:1: expected nothing after the Ctrl-Z",
    );
    assert_has(&message("\x1a"), "24:1: expected nothing after the Ctrl-Z");
}

#[test]
fn a_mistyped_first_row_is_never_a_heading() {
    assert_has(
        &refusal(&["--any-size"], "a.b.c.\n......\n1 1\n", 1),
        "<stdin>:1:",
    );
    for row in ["O......", "oOoOoOo", "oOmoOmo", "XXXXXab", "abc...."] {
        assert_has(
            &refusal(&["--any-size"], format!("{row}\n.......\n1 1\n"), 1),
            "<stdin>:1:",
        );
    }
}

#[test]
fn a_wrong_encoding_is_named() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_has(
            &refusal(&[], utf16(SAMPLE, order), 1),
            "UTF-16 without a byte-order mark",
        );
    }
    for start in [&b"..\x85\n"[..], b"Entr\xe9e\n", b"\xef\xbb\xbf..\x85\n"] {
        assert_has(
            &refusal(&[], [start, SAMPLE.as_bytes()].concat(), 1),
            "not UTF-8",
        );
    }
}

#[test]
fn control_characters_stay_text() {
    let message = refusal(&[], sample_with(3, ".\x1b[2J\u{9b}\u{202e}\n"), 1);
    assert_has(&message, r" 3 | .\u{1b}[2J\u{9b}\u{202e}");
    assert_has(
        &refusal(&["\x1b[2J.in"], "", 1),
        r"cannot open \u{1b}[2J.in",
    );
}

#[test]
fn files_are_named() {
    assert_has(&refusal(&["nowhere.in"], "", 1), "cannot open nowhere.in: ");
    assert_has(&refusal(&["testdata"], "", 1), " testdata: ");
    assert_has(
        &refusal(&["testdata/any-size/one-square.in"], "", 1),
        "one-square.in:1:2: ",
    );
}

#[test]
fn a_row_beside_words_is_no_heading() {
    let rest = "\n...\n...\n1 1\n";
    for line in [
        "Input: X..",
        "Input:x . .",
        "Input X…",
        "X.. # the first row",
        "InputX..",
        "Matrix X..",
        "Input: X.",
    ] {
        let message = refusal(&["--any-size"], format!("{line}{rest}"), 1);
        assert_has(&message, "<stdin>:1:1: this line has both words and a row");
    }
    for heading in ["Example 1.", "DATA41.txt", "Sample Input....", "Matrix:"] {
        run(&["--any-size"], format!("{heading}{rest}")).stdout("NO MINE - 6 SQUARES REVEALED\n");
    }
    run(&["--any-size"], "Example 1:\nX\n1 1\n").stdout("MINE - YOU LOSE\n");
}

#[test]
fn the_board_form_is_sent_to_reveal() {
    let comment = "/*\n * Example 1:\n * Input: board = [['E','M']], click = [0,0]\n */\n";
    for args in [&[][..], &["show"], &["--any-size"]] {
        let message = |input| refusal(args, input, 1);
        assert_has(&message("E E\nE M\n0 0\n"), ":1:1: this is the board form");
        assert_has(
            &message("board = [\"EE\"], click = (0, 0)\n"),
            ":1:1: this is the board form",
        );
        assert_has(&message(comment), ":3:1: this is the board form");
    }
}

#[test]
fn a_pasted_output_is_called_that() {
    for extra in ["Sample Output\n", ""] {
        let message = refusal(&[], format!("{SAMPLE}\n{extra}{SAMPLE_OUT}"), 1);
        assert_has(
            &message,
            ":23:1: found text after click 5; if it is a pasted output",
        );
    }
}

#[test]
fn the_caret_allows_for_wide_and_invisible_characters() {
    let message = refusal(&["reveal"], "输入：\u{e0041}[EQ] [0,0]", 1);
    assert_has(
        &message,
        &format!(
            " 1 | 输入：\\u{{e0041}}[EQ] [0,0]\n   | {}^",
            " ".repeat(6 + 9 + 2)
        ),
    );
}
