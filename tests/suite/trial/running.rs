//! Starting a program, stopping it, and saving the input that it failed on.

use std::fs;

use super::{contest, failed_steps};
use crate::common::*;
use crate::student::bugs::Bug::*;

#[test]
fn errors_without_end_are_cut_short() {
    let report = contest(&[PrintsErrorsWithoutEnd])
        .with_timeout("0.2")
        .report();
    assert_eq!(failed_steps(&report), ["output"]);
    assert_has(&report, "had not ended after 0.2 s");
    assert!(report.len() < 2000, "{report}");
}

#[test]
fn the_timeout_must_be_a_time() {
    assert_has(
        &refusal(&["test", "--timeout", "nan", "x"], "", 2),
        "seconds above 0",
    );
}

/// Whether `--save` replaces a file that holds this text.
fn is_replaced(text: &str) -> bool {
    let trial = contest(&[Silent]);
    fs::write(trial.folder.path().join("saved.in"), text).unwrap();
    let status = trial.command().arg("student").output().unwrap().status;
    let is_replaced = trial.file("saved.in") != text;
    assert_eq!(status.code(), Some(if is_replaced { 1 } else { 3 }));
    is_replaced
}

#[test]
fn save_replaces_an_earlier_input() {
    assert!(is_replaced(""));
    assert!(is_replaced(SAMPLE));
    assert!(is_replaced("EM\n0 0\n"));
}

#[test]
fn save_replaces_nothing_else() {
    assert!(!is_replaced("# [\"EE\"] (0, 0)\nprint()\n"));
    assert!(!is_replaced(SAMPLE_OUT));
}

#[test]
fn a_file_called_test_or_package_is_still_an_input() {
    for name in ["test", "package"] {
        let folder = tempfile::tempdir().unwrap();
        minesweeper(&[name]).current_dir(&folder).assert().code(2);
        fs::write(folder.path().join(name), SAMPLE).unwrap();
        minesweeper(&[name, "--wording", "judge"])
            .current_dir(&folder)
            .assert()
            .stdout(SAMPLE_OUT);
    }
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::process::ExitStatusExt;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::trial::Trial;

    fn wait_until(is_so: impl Fn() -> bool) {
        for _ in 0..2000 {
            if is_so() {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("it never happened");
    }

    /// The child holds a lock, which the system releases only when it ends.
    fn assert_child_ends(trial: &Trial) {
        let lock = fs::File::open(trial.folder.path().join("lock")).unwrap();
        wait_until(|| lock.try_lock().is_ok());
    }

    #[test]
    fn no_child_outlives_a_right_program() {
        let trial = contest(&[LeavesAChild]);
        assert_has(&trial.report(), "6/6 steps passed");
        assert_child_ends(&trial);
    }

    #[test]
    fn no_child_outlives_a_timeout() {
        let trial = contest(&[LeavesAChild, Hangs]).with_timeout("2");
        assert_has(&trial.report(), "0/6 steps passed");
        assert_child_ends(&trial);
    }

    #[test]
    fn ctrl_c_ends_the_program_too() {
        let trial = contest(&[LeavesAChild, Hangs]);
        let mut test = trial.command().arg("student").spawn().unwrap();
        wait_until(|| trial.has_file("started"));
        kill_process(Pid::from_child(&test), Signal::TERM).unwrap();
        assert_eq!(test.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
        assert_child_ends(&trial);
    }

    #[test]
    fn a_command_that_cannot_start_gets_the_likely_fix() {
        let message = |command| refusal(&["test", command], "", 3);
        assert_has(
            &message("answer.py"),
            "`minesweeper test python3 answer.py`",
        );
        assert_has(&message("answer.c"), "compile it first");
        assert_has(&message("Cargo.toml"), "`minesweeper test ./Cargo.toml`");
        assert_has(&message("python3 answer.py"), "without quotes");
    }
}
