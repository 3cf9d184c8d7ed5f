//! `test`, mostly on the program in `student/`.

#[cfg(unix)]
mod reports;
mod running;
#[cfg(unix)]
mod sources;
#[cfg(unix)]
mod spacing;
mod steps;
mod tips;

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::{TempDir, tempdir};

use crate::common::*;
use crate::student::bugs::{self, Bug, Bugs};

/// A PATH on which `student` is the student's program, which is built when this is first used.
static SEARCH_PATH: LazyLock<OsString> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let suite = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite");
    let module = |name, file| format!("#[path = {:?}] mod {name};\n", suite.join(file));
    let root = [
        module("naive", "naive.rs"),
        module("bugs", "student/bugs.rs"),
        module("mistaken", "student/mistaken.rs"),
        module("program", "student/program.rs"),
        "use program::main;".into(),
    ];
    assert_cmd::Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args([
            "-",
            "--crate-name=student",
            "--edition=2024",
            "-Copt-level=1",
            "--out-dir",
        ])
        .arg(folder)
        .write_stdin(root.concat())
        .assert()
        .success();
    let path = env::var_os("PATH").unwrap();
    env::join_paths(
        [folder.to_owned()]
            .into_iter()
            .chain(env::split_paths(&path)),
    )
    .unwrap()
});

/// A busy machine must not make a right program time out.
const LONG_TIMEOUT: &str = "30";

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Contest,
    Board,
}

/// One use of `test`, in a folder of its own.
struct Trial {
    folder: TempDir,
    form: Form,
    bugs: Vec<Bug>,
    timeout: &'static str,
}

fn contest(bugs: &[Bug]) -> Trial {
    Trial {
        folder: tempdir().unwrap(),
        form: Form::Contest,
        bugs: bugs.to_vec(),
        timeout: LONG_TIMEOUT,
    }
}

fn board(bugs: &[Bug]) -> Trial {
    Trial {
        form: Form::Board,
        ..contest(bugs)
    }
}

impl Trial {
    fn with_timeout(self, timeout: &'static str) -> Self {
        Self { timeout, ..self }
    }

    /// The command line up to the program that is to be tested.
    fn command(&self) -> Command {
        let mut command = self.in_folder(BINARY);
        command.args(["test", "--save", "saved.in", "--timeout", self.timeout]);
        if self.form == Form::Board {
            command.args(["--form", "board"]);
        }
        command
    }

    fn in_folder(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.folder)
            .env("PATH", &*SEARCH_PATH)
            .env(bugs::VARIABLE, Bugs::of(&self.bugs).0.to_string())
            .env_remove("CLICOLOR_FORCE");
        command
    }

    #[track_caller]
    fn report(&self) -> String {
        self.report_on(&["student"])
    }

    #[track_caller]
    fn report_on(&self, program: &[&str]) -> String {
        checked_report(self.command().args(program).output().unwrap())
    }

    /// The report on a program that hangs, as with a timeout of 2 s. On a busy machine, a timeout may
    /// stop the program before it has come to its hang, so it grows until that no longer happens.
    #[cfg(unix)]
    fn report_on_hang(&mut self) -> String {
        for timeout in ["0.3", "2", "10", LONG_TIMEOUT] {
            self.folder = tempdir().unwrap();
            self.timeout = timeout;
            let report = self.report();
            if self.has_file("hanging") {
                return report.replace(&format!("after {timeout} s"), "after 2 s");
            }
        }
        panic!("the program never came to its hang");
    }

    /// Checks which steps fail, which names the report gives, that it fits the screen, and that
    /// the saved input is one.
    #[track_caller]
    fn assert_fails(&self, steps: &[&str], named: &[&str]) {
        let report = self.report();
        assert_eq!(failed_steps(&report), steps, "{report}");
        assert_eq!(names(&report), named, "{report}");
        let height = if steps.len() == 1 { 24 } else { 32 };
        assert!(report.lines().count() <= height, "{report}");
        let reader = match self.form {
            Form::Contest => "validate",
            Form::Board => "reveal",
        };
        run(&[reader], self.file("saved.in")).success();
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn has_file(&self, name: &str) -> bool {
        self.folder.path().join(name).exists()
    }
}

/// The report of a run, whose exit code must agree with it.
#[track_caller]
fn checked_report(output: Output) -> String {
    let report = String::from_utf8(output.stdout).unwrap();
    let code = i32::from(!failed_steps(&report).is_empty());
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(code), "{report}{errors}");
    assert!(
        !report.replace('\n', "").contains(char::is_control),
        "{report:?}"
    );
    report
}

fn failed_steps(report: &str) -> Vec<&str> {
    report
        .lines()
        .filter_map(|line| line.strip_suffix(": failed"))
        .collect()
}
