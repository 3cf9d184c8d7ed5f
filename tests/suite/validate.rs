//! `validate`.

use crate::common::*;

const KATTIS: [&str; 3] = ["validate", "--protocol", "kattis"];

#[test]
fn every_exit_code_of_both_protocols() {
    for (args, valid, invalid) in [(&["validate"][..], 0, 3), (&KATTIS, 42, 43)] {
        run(args, SAMPLE).code(valid).stdout("").stderr("");
        run(args, "").code(invalid).stdout("");
        for (extra, code) in [("nowhere.in", 1), ("testdata", 1), ("--nonsense", 2)] {
            run(&[args, &[extra]].concat(), SAMPLE).code(code);
        }
    }
}

#[test]
fn no_untidy_file_is_valid() {
    for (name, bytes) in untidy_samples() {
        run(&["validate", "--any-size"], bytes).append_context("form", name).code(3);
    }
}

#[test]
fn other_sizes_need_the_flag() {
    assert_has(&refusal(&["validate"], "X.\n1 2\n", 3), "--any-size");
    run(&["validate", "--any-size"], "X.\n1 2\n").success();
}

#[test]
fn the_first_fault_is_named() {
    let long_board = sample_with(1, &SAMPLE[..31].repeat(2));
    for (input, expected) in [
        (format!("\u{feff}{SAMPLE}"), "1:1: expected plain ASCII, found a byte-order mark"),
        (SAMPLE.replace('\n', "\r\n"), "1:31: expected LF to end the line, found CR"),
        (SAMPLE.to_lowercase(), "1:6: expected `.` or `X`, found `x`"),
        (SAMPLE.trim_end().into(), "21:6: expected LF to end the line, found the end of the input"),
        (format!("{SAMPLE}\n"), "22:1: expected no blank lines"),
        (sample_with(18, "3 08\n"), "18:3: expected a number without leading zeros"),
        (sample_with(18, "3\t8\n"), "18:2: expected one space, found a tab"),
        (sample_with(18, "3  8\n"), "18:3: expected a number, found a space"),
        (sample_with(18, "3 8 \n"), "18:4: expected the end of the line, found a space"),
        (sample_with(18, "17 8\n03 8\n"), "18:1: this click is off the board"),
        (long_board.replace("3 8", "03 8"), "17:1: expected the contest's 16 rows, found 17"),
    ] {
        assert_has(&refusal(&["validate"], input, 3), &format!("invalid: <stdin>:{expected}"));
    }
}

#[test]
fn a_click_among_many_is_held_to_the_exact_spelling() {
    let many = "1 1\n".repeat(20);
    for click in ["01 1\n", "1 1\r\n"] {
        let input = format!(".\n{many}{click}{many}");
        assert_has(&refusal(&["validate", "--any-size"], input, 3), "<stdin>:22:");
    }
}
