//! The note on a right program whose text is not exact.

use super::{board, contest};
use crate::common::assert_has;
use crate::student::bugs::Bug::FourWay;

/// The report on a right contest program, after this line of `awk` has rewritten its output.
#[track_caller]
fn report_with(rewriting: &str) -> String {
    let report = contest(&[]).report_on(&["sh", "-c", r#"student | awk "$0""#, rewriting]);
    assert!(report.ends_with("\n6/6 steps passed\n"), "{report}");
    report
}

#[test]
fn the_note_comes_once_and_shows_the_first_line_that_differs() {
    let expected = r#"output: ok
click: ok
count: ok
flood: ok
reset: ok
mixed: ok

Note: the answers are right, but a judge that compares the exact text would
refuse them as they are printed. The first difference was in line 1 of a run:
  expected: "NO MINE - 9 SQUARES REVEALED"
  got:      "NO MINE - 9  SQUARES REVEALED"

6/6 steps passed
"#;
    let rewriting = r#"{ sub(/ SQUARES/, "  SQUARES"); print }"#;
    assert_eq!(report_with(rewriting), expected);
}

#[test]
fn each_kind_of_difference_can_be_seen() {
    for (rewriting, line, shown) in [
        (r#"{ print $0 " " }"#, 1, r#""MINE - YOU LOSE ""#),
        (r#"{ print "\t" $0 }"#, 1, r#""\tMINE - YOU LOSE""#),
        (r#"{ print $0 "\r\r" }"#, 1, r#""MINE - YOU LOSE\r""#),
        (r#"{ print $0 "\n" }"#, 2, r#"""   <- a blank line"#),
        (r#"{ print } END { print "" }"#, 6, "no more lines"),
        (
            r#"NR > 1 { print "" } { printf "%s", $0 }"#,
            5,
            r#""MINE - YOU LOSE"   <- no line end"#,
        ),
    ] {
        let report = report_with(rewriting);
        assert_has(&report, &format!("in line {line} of a run"));
        assert_has(&report, shown);
    }
}

#[test]
fn crlf_the_board_form_and_a_wrong_program_get_no_note() {
    let with_blank_lines = ["sh", "-c", "student | sed G"];
    for report in [
        report_with(r#"{ print $0 "\r" }"#),
        board(&[]).report_on(&with_blank_lines),
        contest(&[FourWay]).report_on(&with_blank_lines),
    ] {
        assert!(!report.contains("judge"), "{report}");
    }
}
