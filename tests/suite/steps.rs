//! `test`, on the program in `student.rs`.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::{TempDir, tempdir};

use crate::common::*;
use crate::naive::Grid;

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let module = |name| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/suite/{name}.rs"));
        format!("#[path = {path:?}] mod {name};\n")
    };
    let root = ["naive", "mistaken", "student"].map(module).concat() + "use student::main;";
    let mut rustc = assert_cmd::Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["-", "--crate-name=student", "--edition=2024", "-Copt-level=1", "--out-dir"]);
    rustc.arg(folder).write_stdin(root).assert().success();
    folder.join("student")
});

/// One run of `test`, in a folder of its own.
struct Trial {
    folder: TempDir,
    report: String,
}

impl Trial {
    fn run(options: &[&str], bugs: &str) -> Self {
        let folder = tempdir().unwrap();
        let mut command = minesweeper(&["test", "--save", "saved.in"]);
        if bugs.starts_with("board") {
            command.args(["--form", "board"]);
        }
        // A busy machine must not make a right program time out.
        command.args(if options.is_empty() { &["--timeout", "30"] } else { options });
        command.arg(&*STUDENT).args(bugs.split(' ')).env("RUST_BACKTRACE", "0");
        let output = command.current_dir(&folder).output().unwrap();
        let trial = Self { folder, report: String::from_utf8(output.stdout).unwrap() };
        assert_eq!(output.status.code(), Some(i32::from(!trial.failed().is_empty())), "{bugs}");
        assert!(!trial.report.replace('\n', "").contains(char::is_control), "{:?}", trial.report);
        trial
    }

    fn failed(&self) -> String {
        let steps = self.report.lines().filter_map(|line| line.strip_suffix(": failed"));
        steps.collect::<Vec<_>>().join(" ")
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

/// The program shares nothing with the crate, so this also checks the answers to every input.
#[test]
fn a_right_program_passes_in_sixty_runs_at_most() {
    let styles =
        ["", " python", " java", " json", " strings", " spaced"].map(|it| format!("board{it}"));
    for bugs in ["right", "debugs"].into_iter().chain(styles.iter().map(String::as_str)) {
        let trial = Trial::run(&[], bugs);
        let expected = match bugs.starts_with("board") {
            true => "output: ok\nclick: ok\ncount: ok\nflood: ok\nmixed: ok\n5/5 steps passed\n",
            false => {
                "output: ok\nclick: ok\ncount: ok\nflood: ok\nreset: ok\nmixed: ok\n6/6 steps passed\n"
            }
        };
        assert_eq!(trial.report, expected, "{bugs}");
        assert!(trial.file("runs").len() <= 60 && !trial.folder.path().join("saved.in").exists());
    }
}

#[test]
fn each_mistake_fails_at_its_step_and_is_named() {
    for (bugs, steps, named) in [
        ("wording", "output", "wording"),
        ("banner", "output", "extra-text"),
        ("typo", "output", ""),
        ("one-line", "output", ""),
        ("zero-based", "click", "zero-based"),
        ("swapped", "click", ""),
        ("wrap", "count", "wrap"),
        ("four-way", "flood", "four-way"),
        ("diagonal-gap", "flood", "diagonal-gap"),
        ("no-border", "flood", "no-border"),
        ("border-twice", "flood", "border-twice"),
        ("past-numbers", "flood", "past-numbers"),
        ("mute-flood", "flood", "cut-short"),
        ("no-reset", "reset", "no-reset"),
        ("wording banner four-way no-reset", "output flood", "extra-text wording four-way"),
        ("zero-based four-way", "click", "zero-based"),
        // Its first failure is that of `no-border`, but later ones are not.
        ("four-way no-border", "flood", ""),
        ("board banner", "output", "extra-text"),
        ("board transposed", "click", ""),
        ("board cast", "count", ""),
        ("board wrap", "count", "wrap"),
        ("board four-way", "flood", "four-way"),
        ("board diagonal-gap", "flood", "diagonal-gap"),
        ("board no-border", "flood", "no-border"),
        ("board past-numbers", "flood", "past-numbers"),
    ] {
        let trial = Trial::run(&[], bugs);
        let found = (trial.failed(), names(&trial.report).join(" "));
        assert_eq!(found, (steps.into(), named.into()), "{bugs}:\n{}", trial.report);
        let reader = if bugs.starts_with("board") { "reveal" } else { "validate" };
        run(&[reader], trial.file("saved.in")).success();
    }
}

#[test]
fn the_report_has_a_sentence_a_picture_and_the_way_to_run_it_again() {
    let report = Trial::run(&[], "no-border").report;
    let expected = "\
output: ok
click: ok
count: ok
flood: failed
reset: not run
mixed: not run

Step `flood`. One blank, which reveals itself and the eight numbers around it.

    4 5 6 7 8        Click 1 (row 4, column 6)
    ---------        expected: NO MINE - 9 SQUARES REVEALED
 2  X X X X X        got:      NO MINE - 1 SQUARES REVEALED
 3  X 5 3 5 X  | 3   9 = 1 blank (_) + 8 numbered
 4  X 3[_]3 X  | 3   [ ] clicked   X mine   . safe and hidden
 5  X 5 3 5 X  | 3
 6  X X X X X

[no-border] The numbered squares around the blanks are revealed too.
";
    assert!(report.starts_with(expected), "{report}");
    assert!(report.ends_with(" no-border < saved.in\n3/6 steps passed\n"), "{report}");
}

#[test]
fn the_board_form_marks_what_differs() {
    let report = Trial::run(&[], "board cast").report;
    assert_has(&report, " 1  E [E] M           1  E [1] M     1  E [?] M\n");
    assert_has(&report, "[[\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\"],[\"E\",\"E\",\"E\"]]\n[1,1]\n");
}

#[test]
fn the_click_to_blame_is_found_by_asking_it_first() {
    let crash = Trial::run(&[], "crashes-in-a-corner");
    assert_has(&crash.report, "It is in the bottom left corner");
    assert_has(&crash.report, "index out of range");
    assert!(crash.file("saved.in").ends_with(&"16 1\n".repeat(5)));
    assert_has(&Trial::run(&[], "stale-count").report, "right answer when it comes first");
}

#[test]
fn shrinking_keeps_the_failure_and_loses_the_rest() {
    for bugs in ["rare", "board rare"] {
        let trial = Trial::run(&[], bugs);
        assert_eq!(trial.failed(), "mixed");
        let saved = trial.file("saved.in");
        let (grid, click) = if bugs == "rare" {
            run(&["validate"], &saved).success();
            let (grid, clicks) = Grid::from_contest(&saved);
            (grid, clicks[0])
        } else {
            let (rows, click) = saved.trim_end().rsplit_once('\n').unwrap();
            let index = |number: &str| number.parse().unwrap();
            let click = click.split_once(' ').map(|(row, column)| (index(row), index(column)));
            (Grid(rows.lines().map(Vec::from).collect()), click.unwrap())
        };
        // The bug needs 33 squares, and the sample's opening has 72.
        let (opened, safe) = (grid.opened(click).len(), grid.to_plain().matches('E').count());
        assert!(opened >= 33 && safe <= 40, "{saved}");
        assert!(bugs == "rare" || grid.places().len() < 80, "{saved}");
    }
}

#[test]
fn an_unruly_program_is_stopped_and_told_why() {
    for (timeout, bugs, words) in [
        ("0.2", "hangs", "had not ended after 0.2 s"),
        ("0.2", "floods-errors", "had not ended after 0.2 s"),
        ("30", "floods", "stopped after printing 1 MiB"),
        ("30", "exits-with-7", "ended with exit code 7"),
    ] {
        let trial = Trial::run(&["--timeout", timeout], bugs);
        assert_eq!(trial.failed(), "output");
        assert_has(&trial.report, words);
        assert!(trial.report.len() < 2000, "{}", trial.report);
    }
}

/// The child holds a lock, which the system releases only when it ends.
#[cfg(unix)]
fn assert_child_ends(folder: &Path) {
    let lock = fs::File::open(folder.join("lock")).unwrap();
    wait_until(|| lock.try_lock().is_ok());
}

#[cfg(unix)]
fn wait_until(is_so: impl Fn() -> bool) {
    for _ in 0..2000 {
        if is_so() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("it never happened");
}

#[cfg(unix)]
#[test]
fn no_child_is_left_running() {
    let finished = Trial::run(&[], "leaves-child");
    assert_eq!(finished.failed(), "");
    assert_child_ends(finished.folder.path());
    assert_child_ends(Trial::run(&["--timeout", "2"], "leaves-child hangs").folder.path());
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_program_too() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;

    let folder = tempdir().unwrap();
    let mut command = std::process::Command::new(BINARY);
    command.args(["test", "--timeout", "60"]).arg(&*STUDENT).args(["leaves-child", "hangs"]);
    let mut test = command.current_dir(&folder).spawn().unwrap();
    wait_until(|| folder.path().join("started").exists());
    kill_process(Pid::from_child(&test), Signal::INT).unwrap();
    assert_eq!(test.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_child_ends(folder.path());
}

#[test]
fn save_replaces_an_earlier_input_and_nothing_else() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file");
    let source = "# [\"EE\"] (0, 0)\nprint()\n";
    for (before, code) in [("", 1), (SAMPLE, 1), ("EM\n0 0\n", 1), (source, 3), (SAMPLE_OUT, 3)] {
        fs::write(&path, before).unwrap();
        let mut command = minesweeper(&["test", "--save", "file"]);
        command.arg(&*STUDENT).arg("exits-with-7").current_dir(&folder).assert().code(code);
        assert_eq!(fs::read_to_string(&path).unwrap() == before, code == 3, "{before}");
    }
}

#[cfg(unix)]
#[test]
fn a_command_that_cannot_start_gets_the_likely_fix() {
    for (command, words) in [
        ("answer.py", "`minesweeper test python3 answer.py`"),
        ("answer.c", "compile it first"),
        ("Cargo.toml", "`minesweeper test ./Cargo.toml`"),
        ("python3 answer.py", "without quotes"),
    ] {
        assert_has(&refusal(&["test", command], "", 3), words);
    }
    assert_has(&refusal(&["test", "--timeout", "nan", "x"], "", 2), "seconds above 0");
}

#[test]
fn a_file_called_test_or_package_is_still_an_input() {
    for name in ["test", "package"] {
        let folder = tempdir().unwrap();
        minesweeper(&[name]).current_dir(&folder).assert().code(2);
        fs::write(folder.path().join(name), SAMPLE).unwrap();
        minesweeper(&[name, "--wording", "judge"]).current_dir(&folder).assert().stdout(SAMPLE_OUT);
    }
}
