//! `validate`.

use crate::common::*;

const KATTIS: [&str; 3] = ["validate", "--protocol", "kattis"];

#[test]
fn testlibs_exit_codes() {
    run(&["validate"], SAMPLE).code(0).stdout("").stderr("");
    run(&["validate"], "").code(3).stdout("");
}

#[test]
fn the_exit_codes_of_kattis() {
    run(&KATTIS, SAMPLE).code(42).stdout("").stderr("");
    run(&KATTIS, "").code(43).stdout("");
}

#[test]
fn a_file_that_cannot_be_read_gets_no_verdict() {
    for args in [&["validate"][..], &KATTIS] {
        let with = |word| run(&[args, &[word]].concat(), SAMPLE);
        with("nowhere.in").code(1);
        with("testdata").code(1);
        with("--nonsense").code(2);
    }
}

#[test]
fn no_untidy_file_is_valid() {
    for (name, bytes) in untidy_samples() {
        run(&["validate", "--any-size"], bytes)
            .append_context("form", name)
            .code(3);
    }
}

#[test]
fn other_sizes_need_the_flag() {
    assert_has(&refusal(&["validate"], "X.\n1 2\n", 3), "--any-size");
    run(&["validate", "--any-size"], "X.\n1 2\n").success();
}

#[track_caller]
fn assert_invalid(input: &str, expected: &str) {
    assert_has(
        &refusal(&["validate"], input, 3),
        &format!("invalid: <stdin>:{expected}"),
    );
}

#[test]
fn a_fault_in_the_bytes_is_named() {
    assert_invalid(
        &format!("\u{feff}{SAMPLE}"),
        "1:1: expected plain ASCII, found a byte-order mark",
    );
    assert_invalid(
        &SAMPLE.replace('\n', "\r\n"),
        "1:31: expected LF to end the line, found CR",
    );
    assert_invalid(
        &SAMPLE.to_lowercase(),
        "1:6: expected `.` or `X`, found `x`",
    );
    assert_invalid(
        SAMPLE.trim_end(),
        "21:6: expected LF to end the line, found the end of the input",
    );
    assert_invalid(&format!("{SAMPLE}\n"), "22:1: expected no blank lines");
}

#[test]
fn a_fault_in_a_click_is_named() {
    assert_invalid(
        &sample_with(18, "3 08\n"),
        "18:3: expected a number without leading zeros",
    );
    assert_invalid(
        &sample_with(18, "3\t8\n"),
        "18:2: expected one space, found a tab",
    );
    assert_invalid(
        &sample_with(18, "3  8\n"),
        "18:3: expected a number, found a space",
    );
    assert_invalid(
        &sample_with(18, "3 8 \n"),
        "18:4: expected the end of the line, found a space",
    );
}

#[test]
fn of_two_faults_the_first_is_named() {
    assert_invalid(
        &sample_with(18, "17 8\n03 8\n"),
        "18:1: this click is off the board",
    );
    let long_board = sample_with(1, &SAMPLE[..31].repeat(2));
    assert_invalid(
        &long_board.replace("3 8", "03 8"),
        "17:1: expected the contest's 16 rows, found 17",
    );
}

#[test]
fn a_click_among_many_is_held_to_the_exact_spelling() {
    let many = "1 1\n".repeat(20);
    for click in ["01 1\n", "1 1\r\n"] {
        let input = format!(".\n{many}{click}{many}");
        assert_has(
            &refusal(&["validate", "--any-size"], input, 3),
            "<stdin>:22:",
        );
    }
}
