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
    assert_snapshot!(contest(&[HangsInAFlood]).report_on_hang());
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
fn board_that_is_transposed() {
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
    assert_snapshot!(board(&[HangsInAFlood]).report_on_hang());
}

#[test]
fn board_that_is_too_large_to_show() {
    assert_snapshot!(board(&[SmallQueue]).report());
}

#[test]
fn board_that_is_shrunk() {
    assert_snapshot!(board(&[Rare]).report());
}

#[test]
fn a_safe_square_called_a_mine() {
    assert_snapshot!(contest(&[AlwaysFindsAMine]).report());
}

#[test]
fn a_number_taken_for_a_blank() {
    assert_snapshot!(contest(&[FloodsFromOne]).report());
}

#[test]
fn a_characters_code() {
    assert_snapshot!(contest(&[CastsCount]).report());
}

#[test]
fn one_square_too_many() {
    assert_snapshot!(contest(&[OneTooMany]).report());
}

#[test]
fn a_line_that_is_no_answer() {
    assert_snapshot!(contest(&[ThirdLineIsJunk]).report());
}

#[test]
fn an_unsteady_program() {
    assert_snapshot!(contest(&[Flaky]).report());
}

#[test]
fn a_bad_exit_after_one_click() {
    assert_snapshot!(contest(&[ExitsWith7AfterAFlood]).report());
}

#[test]
fn a_sanitizers_finding() {
    assert_snapshot!(contest(&[TripsTheSanitizer]).report());
}

#[test]
fn a_long_error_that_starts_with_its_cause() {
    assert_snapshot!(contest(&[PanicsAsGoDoes]).report());
}

#[test]
fn board_that_forgets_what_was_revealed() {
    assert_snapshot!(board(&[ForgetsRevealed]).report());
}

#[test]
fn board_whose_mine_stays_hidden() {
    assert_snapshot!(board(&[LeavesTheMine]).report());
}

#[test]
fn board_with_junk_for_rows() {
    assert_snapshot!(board(&[]).report_on(&["printf", "XM\\nMMM\\n"]));
}

#[test]
fn colour_adds_only_escapes() {
    for trial in [contest(&[FourWay]), board(&[FourWay])] {
        let output = trial
            .command()
            .args(["--color", "always", "student"])
            .output();
        let coloured = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(
            coloured.contains("flood: \x1b[1m\x1b[31mfailed"),
            "{coloured}"
        );
        assert_eq!(
            anstream::adapter::strip_str(&coloured).to_string(),
            trial.report()
        );
    }
}
