//! At which step a bug is found, what it is called, and how small its input is.

use super::{Trial, board, contest, failed_steps};
use crate::common::*;
use crate::naive::Grid;
use crate::student::bugs::Bug::*;

/// The program shares nothing with the crate, so this also checks the answers to every input.
#[track_caller]
fn assert_passes(trial: Trial, expected: &str) {
    assert_eq!(trial.report(), expected);
    assert!(trial.file("runs").len() <= 60);
    assert!(!trial.has_file("saved.in"));
}

#[test]
fn a_right_program_passes_in_sixty_runs_at_most() {
    let report =
        "output: ok\nclick: ok\ncount: ok\nflood: ok\nreset: ok\nmixed: ok\n6/6 steps passed\n";
    assert_passes(contest(&[]), report);
    assert_passes(contest(&[Debugs]), report);
}

#[test]
fn a_right_board_may_be_printed_in_any_usual_way() {
    let report = "output: ok\nclick: ok\ncount: ok\nflood: ok\nmixed: ok\n5/5 steps passed\n";
    assert_passes(board(&[]), report);
    for style in [
        PrintsPythonList,
        PrintsJavaList,
        PrintsJson,
        PrintsRowStrings,
        PrintsSpacedRows,
    ] {
        assert_passes(board(&[style]), report);
    }
}

#[test]
fn a_fault_in_words_fails_output_alone() {
    contest(&[Wording]).assert_fails(&["output"], &["wording"]);
    contest(&[Banner]).assert_fails(&["output"], &["extra-text"]);
    contest(&[Typo]).assert_fails(&["output"], &[]);
    contest(&[OneLine]).assert_fails(&["output"], &[]);
    board(&[Banner]).assert_fails(&["output"], &["extra-text"]);
}

#[test]
fn a_fault_in_words_hides_no_other() {
    contest(&[Wording, Banner, FourWay, NoReset])
        .assert_fails(&["output", "flood"], &["extra-text", "wording", "four-way"]);
}

#[test]
fn the_wrong_square_fails_click() {
    contest(&[ZeroBased]).assert_fails(&["click"], &["zero-based"]);
    contest(&[ZeroBased, FourWay]).assert_fails(&["click"], &["zero-based"]);
    contest(&[SwapsRowAndColumn]).assert_fails(&["click"], &["wrong-kind"]);
    board(&[PrintsTransposed]).assert_fails(&["click"], &["wrong-kind"]);
}

#[test]
fn a_wrong_count_fails_count() {
    contest(&[Wrap]).assert_fails(&["count"], &["wrap"]);
    board(&[Wrap]).assert_fails(&["count"], &["wrap"]);
    contest(&[CastsCount]).assert_fails(&["count"], &["wrong-number"]);
    contest(&[FloodsFromOne]).assert_fails(&["count"], &["wrong-kind"]);
    board(&[CastsCount]).assert_fails(&["count"], &["wrong-kind"]);
}

#[test]
fn each_mistake_in_the_flood_is_named() {
    for mistake in [FourWay, DiagonalGap, NoBorder, PastNumbers] {
        contest(&[mistake]).assert_fails(&["flood"], &[&mistake.name()]);
        board(&[mistake]).assert_fails(&["flood"], &[&mistake.name()]);
    }
    contest(&[BorderTwice]).assert_fails(&["flood"], &["border-twice"]);
    contest(&[SilentAfterFlood]).assert_fails(&["flood"], &["cut-short"]);
}

#[test]
fn a_mistake_that_explains_only_the_first_failure_is_not_named() {
    contest(&[FourWay, NoBorder]).assert_fails(&["flood"], &["too-few"]);
}

#[test]
fn a_total_with_no_classic_mistake_is_too_few_or_too_many() {
    contest(&[SmallQueue]).assert_fails(&["flood"], &["too-few"]);
    board(&[SmallQueue]).assert_fails(&["flood"], &["too-few"]);
    contest(&[OneTooMany]).assert_fails(&["flood"], &["too-many"]);
}

#[test]
fn a_flood_that_gives_up_after_some_sweeps_fails_flood() {
    for bug in [SweepsForwards, SweepsBackwards] {
        for trial in [contest(&[bug]), board(&[bug])] {
            let report = trial.report();
            assert_eq!(failed_steps(&report), ["flood"], "{report}");
            assert_has(&report, "The opening winds");
            assert_has(&report.replace('\n', " "), "Does the flood stop early");
        }
    }
}

#[test]
fn a_flood_that_sweeps_until_nothing_changes_has_time_to_finish() {
    for trial in [contest(&[SweepsPatiently]), board(&[SweepsPatiently])] {
        let report = trial.report();
        assert!(failed_steps(&report).is_empty(), "{report}");
    }
}

#[test]
fn a_safe_square_that_is_called_a_mine_fails_click() {
    contest(&[AlwaysFindsAMine]).assert_fails(&["click"], &["wrong-kind"]);
    board(&[AlwaysFindsAMine]).assert_fails(&["click"], &["wrong-kind"]);
}

#[test]
fn going_on_from_a_clicked_number_is_past_numbers() {
    board(&[NeverStops]).assert_fails(&["count"], &["past-numbers"]);
}

#[test]
fn what_is_revealed_already_must_stay() {
    board(&[ForgetsRevealed]).assert_fails(&["click"], &["too-many"]);
}

#[test]
fn a_habit_of_ending_badly_hides_no_other_bug() {
    contest(&[ExitsWith7]).assert_fails(&["output"], &["bad-exit"]);
    contest(&[ExitsWith7, FourWay]).assert_fails(&["output", "flood"], &["bad-exit", "four-way"]);
}

#[test]
fn a_bad_exit_on_a_later_input_fails_its_step() {
    contest(&[ExitsWith7AfterAFlood]).assert_fails(&["flood"], &["bad-exit"]);
}

#[test]
fn a_failure_that_does_not_come_again_is_only_unsteady() {
    contest(&[Flaky]).assert_fails(&["click"], &["unsteady"]);
}

#[cfg(unix)]
#[test]
fn only_a_missed_mine_asks_whether_the_field_is_read() {
    let asks = |report: String| {
        report
            .replace('\n', " ")
            .contains("Is the whole field read?")
    };
    let without_last_row = ["sh", "-c", "sed 16s/X/./g | student"];
    assert!(asks(contest(&[]).report_on(&without_last_row)));
    assert!(!asks(contest(&[AlwaysFindsAMine]).report()));
}

#[test]
fn a_missing_reset_fails_reset() {
    contest(&[NoReset]).assert_fails(&["reset"], &["no-reset"]);
}

#[test]
fn the_click_to_blame_is_found_by_asking_it_first() {
    let trial = contest(&[CrashesInACorner]);
    assert_has(&trial.report(), "It is in the bottom left corner");
    assert!(trial.file("saved.in").ends_with(&"16 1\n".repeat(5)));
}

/// The bug needs 33 squares, and the sample's opening has 72.
#[track_caller]
fn assert_is_shrunk(grid: &Grid, click: (usize, usize)) {
    assert!(grid.opened(click).len() >= 33, "{grid:?}");
    assert!(grid.to_plain().matches('E').count() <= 40, "{grid:?}");
}

#[test]
fn shrinking_keeps_the_failure_and_the_contests_size() {
    let trial = contest(&[Rare]);
    assert_eq!(failed_steps(&trial.report()), ["mixed"]);
    run(&["validate"], trial.file("saved.in")).success();
    let (grid, clicks) = Grid::from_contest(&trial.file("saved.in"));
    assert_is_shrunk(&grid, clicks[0]);
}

#[test]
fn shrinking_makes_a_board_smaller_too() {
    let trial = board(&[Rare]);
    assert_eq!(failed_steps(&trial.report()), ["mixed"]);
    let (grid, click) = Grid::from_plain(&trial.file("saved.in"));
    assert_is_shrunk(&grid, click);
    assert!(grid.places().len() < 80, "{grid:?}");
}
