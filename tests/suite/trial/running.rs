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
fn a_failure_to_save_does_not_cost_the_report() {
    let trial = contest(&[FourWay]);
    fs::create_dir(trial.folder.path().join("saved.in")).unwrap();
    let output = trial.command().arg("student").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert_eq!(names(&report), ["four-way"]);
    assert!(!report.contains("is saved"), "{report}");
    assert_has(
        &String::from_utf8(output.stderr).unwrap(),
        "cannot save saved.in",
    );
}

#[test]
fn a_subcommand_is_never_taken_for_a_file_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("test"), SAMPLE).unwrap();
    minesweeper(&["test"]).current_dir(&folder).assert().code(2);
    let by_path = minesweeper(&["./test"]).current_dir(&folder).assert();
    by_path.stdout(SAMPLE_OUT);
}

#[cfg(unix)]
mod on_unix {
    use std::io::Write;
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Stdio};
    use std::thread::sleep;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::trial::Trial;

    fn wait_until(is_so: impl Fn() -> bool) {
        for _ in 0..2000 {
            if is_so() {
                return;
            }
            sleep(Duration::from_millis(10));
        }
        panic!("it never happened");
    }

    /// The child holds a lock, which the system releases only when it ends.
    fn assert_child_ends(trial: &Trial) {
        let lock = fs::File::open(trial.folder.path().join("lock")).unwrap();
        wait_until(|| lock.try_lock().is_ok());
    }

    #[test]
    fn an_exit_code_that_varies_is_only_a_bad_exit() {
        // The code is the number of runs so far, which the student's program counts in a file.
        let program = ["sh", "-c", "student; exit $(wc -l < runs)"];
        let report = contest(&[]).report_on(&program);
        assert_eq!(failed_steps(&report), ["output"]);
        assert_eq!(names(&report), ["bad-exit"]);
        assert_eq!(
            names(&contest(&[FourWay]).report_on(&program)),
            ["bad-exit", "four-way"]
        );
    }

    #[test]
    fn no_child_outlives_a_right_program() {
        let trial = contest(&[LeavesAChild]);
        assert_has(&trial.report(), "6/6 steps passed");
        assert_child_ends(&trial);
    }

    #[test]
    fn no_child_outlives_a_timeout() {
        let mut trial = contest(&[LeavesAChild, Hangs]);
        assert_has(&trial.report_on_hang(), "0/6 steps passed");
        assert_child_ends(&trial);
    }

    #[test]
    fn a_signal_that_ends_us_ends_the_program_too() {
        let trial = contest(&[LeavesAChild, Hangs]);
        let mut test = trial.command().arg("student").spawn().unwrap();
        wait_until(|| trial.has_file("started"));
        send(Signal::TERM, &test);
        assert_eq!(test.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
        assert_child_ends(&trial);
    }

    fn send(signal: Signal, test: &Child) {
        kill_process(Pid::from_child(test), signal).unwrap();
    }

    fn let_go(trial: &Trial) {
        fs::write(trial.folder.path().join("go"), "").unwrap();
    }

    /// That the clock stands still meanwhile is tested beside the clock.
    #[cfg(target_os = "linux")]
    #[test]
    fn ctrl_z_suspends_the_program_too() {
        use rustix::process::{WaitOptions, waitpid};

        let trial = contest(&[WaitsToGo]);
        let test = trial.command().arg("student").stdout(Stdio::null()).spawn();
        let mut test = test.unwrap();
        wait_until(|| trial.has_file("waiting"));
        send(Signal::TSTP, &test);
        waitpid(Some(Pid::from_child(&test)), WaitOptions::UNTRACED).unwrap();
        let status = format!("/proc/{}/status", trial.file("waiting"));
        wait_until(|| fs::read_to_string(&status).unwrap().contains("(stopped)"));
        let_go(&trial);
        send(Signal::CONT, &test);
        assert!(test.wait().unwrap().success());
    }

    #[test]
    fn a_signal_that_the_caller_ignores_stays_ignored() {
        let trial = contest(&[WaitsToGo]);
        let mut shell = trial.in_folder("sh");
        shell.args([
            "-c",
            "trap '' HUP; exec \"$0\" test --timeout 30 student",
            BINARY,
        ]);
        let mut test = shell.stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| trial.has_file("waiting"));
        send(Signal::HUP, &test);
        let_go(&trial);
        assert!(test.wait().unwrap().success());
    }

    #[test]
    fn a_signal_works_after_the_last_run() {
        // Nobody reads this stream, and it is full, so printing the report waits for ever.
        let (_reader, mut full) = UnixStream::pair().unwrap();
        full.set_nonblocking(true).unwrap();
        while full.write(&[0]).is_ok() {}
        full.set_nonblocking(false).unwrap();

        let trial = contest(&[Silent]);
        let test = trial
            .command()
            .arg("student")
            .stdout(OwnedFd::from(full))
            .spawn();
        let mut test = test.unwrap();
        // The input is saved after the last run, and before the report is printed.
        wait_until(|| trial.has_file("saved.in"));
        send(Signal::TERM, &test);
        assert_eq!(test.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    }
}
