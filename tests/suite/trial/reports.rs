//! Whole reports, as students read them: one for each kind of failure.

use insta::assert_snapshot;

use super::{board, contest};
use crate::student::bugs::Bug::*;

#[test]
fn a_classic_mistake() {
    assert_snapshot!(contest(&[NoBorder]).report());
}

#[test]
fn a_misprint_and_a_mistake() {
    assert_snapshot!(contest(&[Wording, Banner, NoReset]).report());
}

#[test]
fn a_misspelt_word() {
    assert_snapshot!(contest(&[Typo]).report());
}

#[test]
fn a_sixth_answer() {
    assert_snapshot!(contest(&[SixthAnswer]).report());
}

#[test]
fn no_output() {
    assert_snapshot!(contest(&[Silent]).report());
}

#[test]
fn answers_on_one_line() {
    assert_snapshot!(contest(&[OneLine]).report());
}

#[test]
fn a_missing_line() {
    assert_snapshot!(contest(&[SilentAfterFlood]).report());
}

#[test]
fn the_wrong_square() {
    assert_snapshot!(contest(&[SwapsRowAndColumn]).report());
}

#[test]
fn a_count_that_looks_past_an_edge() {
    assert_snapshot!(contest(&[Wrap]).report());
}

#[test]
fn a_click_that_is_right_alone() {
    assert_snapshot!(contest(&[StaleCount]).report());
}

#[test]
fn a_flood_with_no_name() {
    assert_snapshot!(contest(&[FourWay, NoBorder, Debugs]).report());
}

#[test]
fn a_huge_opening_is_folded() {
    assert_snapshot!(contest(&[SmallQueue]).report());
}

#[test]
fn a_shrunk_input() {
    assert_snapshot!(contest(&[Rare]).report());
}

#[test]
fn a_crash_on_one_click() {
    assert_snapshot!(contest(&[CrashesInACorner]).report());
}

#[test]
fn a_java_trace() {
    assert_snapshot!(contest(&[ThrowsAsJavaDoes]).report());
}

#[test]
fn a_segmentation_fault() {
    assert_snapshot!(contest(&[]).report_on(&["sh", "-c", "kill -SEGV $$"]));
}

#[test]
fn a_bad_exit_code() {
    assert_snapshot!(contest(&[ExitsWith7]).report());
}

#[test]
fn a_timeout_at_once() {
    assert_snapshot!(contest(&[Hangs]).with_timeout("0.2").report());
}

#[test]
fn a_timeout_in_a_flood() {
    assert_snapshot!(contest(&[HangsInAFlood]).with_timeout("2").report());
}

#[test]
fn output_without_end() {
    assert_snapshot!(contest(&[PrintsWithoutEnd]).report());
}

#[test]
fn board_with_a_classic_mistake() {
    assert_snapshot!(board(&[FourWay]).report());
}

#[test]
fn board_with_extra_text() {
    assert_snapshot!(board(&[Banner]).report());
}

#[test]
fn board_with_no_output() {
    assert_snapshot!(board(&[Silent]).report());
}

#[test]
fn board_of_the_wrong_size() {
    assert_snapshot!(board(&[PrintsTransposed]).report());
}

#[test]
fn board_with_an_unprintable_square() {
    assert_snapshot!(board(&[CastsCount]).report());
}

#[test]
fn board_with_a_java_trace() {
    assert_snapshot!(board(&[ThrowsAsJavaDoes]).report());
}

#[test]
fn board_with_a_timeout() {
    assert_snapshot!(board(&[HangsInAFlood]).with_timeout("2").report());
}

#[test]
fn board_that_is_too_large_to_show() {
    assert_snapshot!(board(&[SmallQueue]).report());
}

#[test]
fn board_that_is_shrunk() {
    assert_snapshot!(board(&[Rare]).report());
}
