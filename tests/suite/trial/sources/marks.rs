//! `mark`: the mark of one source, and its reason. `submissions.rs` has classmates, and `folders.rs`,
//! `helpers.rs` and `starters.rs` have several sources.

use std::fs;
use std::process::Command;

use tempfile::tempdir;
use walkdir::WalkDir;

use super::{
    Source, c, contest_c, contest_java, contest_python, cpp, first_attempt, java, javascript,
    python, source,
};
use crate::common::*;
use crate::naive::Grid;

pub const HEADER: &str = "file,form,passed,tests,reason\n";
pub const FULL: &str = "contest,55,55,";
pub const SILENT: &str = "printed no text to standard output on any input";
pub const CRASHED: &str = "crashed on the first input and ";
const MAIN: &str = "argv) {";

/// What `mark` has said of one submission.
pub struct Marked {
    /// Its row, without its name.
    pub row: String,
    pub errors: String,
}

impl Source {
    /// Marks this file or folder, from the class's folder, which holds the source and its neighbours.
    /// The exit code must agree with the row, no file may appear, and nothing of ours may be shown.
    #[track_caller]
    pub(super) fn mark(&self, submission: &str) -> Marked {
        let root = tempdir().unwrap();
        let folder = root.path().join("class");
        let mut command = Command::new(BINARY);
        command.args(["mark", "--timeout", self.timeout, submission]);
        self.lay_out(&folder, &mut command);
        let count_files = || WalkDir::new(&folder).into_iter().count();
        let files = count_files();
        let output = command.current_dir(&folder).output().unwrap();
        assert_eq!(count_files(), files);

        let table = String::from_utf8(output.stdout).unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        let row = table.strip_prefix(&format!("{HEADER}{submission},"));
        let code = if table.contains("not marked") { 3 } else { 0 };
        assert_eq!(output.status.code(), Some(code), "{table}");
        // Only a program that has no mark has its errors told, and a row with a mark names it.
        assert!(code == 0 || !errors.is_empty());
        assert!(
            code == 3 || errors.is_empty() || table.contains(" gets "),
            "{errors}"
        );
        for ours in ["driver", "/.tmp", "users_files"] {
            assert!(!errors.contains(ours), "{errors}");
        }
        let row = row.expect(&table).trim_end().into();
        Marked { row, errors }
    }

    /// Its row, when it is marked as a file.
    #[track_caller]
    pub(super) fn row(&self) -> String {
        self.mark(self.name).row
    }
}

/// The right C program, but for this statement, which runs on the contest's sample alone.
fn on_the_sample(statement: &str) -> Source {
    let first_row = SAMPLE.lines().next().unwrap();
    let guarded = format!("if (!strcmp(board[0], \"{first_row}\")) {{ {statement} }} int r, c;");
    contest_c().edited("int r, c;", &guarded)
}

#[test]
fn a_missing_or_broken_tool_gives_no_mark() {
    let broken = javascript()
        .with_tool("node", "exit 1")
        .with_tool("nodejs", "exit 1");
    assert_eq!(broken.row(), "board,,,not marked: needs a node that works");
    let missing = contest_c().with_variable("PATH", "");
    assert_eq!(missing.row(), "contest,,,not marked: needs gcc on the PATH");
    let no_folder = contest_c().with_variable("TMPDIR", "/nowhere");
    assert_has(&no_folder.row(), ",,,not marked: cannot make");
}

#[test]
#[ignore = "needs Node"]
fn a_library_that_only_leetcode_has_gives_no_mark() {
    let no_mark = "board,,,not marked: needs a library that only LeetCode has";
    let at_once = javascript().between("const queue = new Queue();\n", "");
    assert_eq!(at_once.row(), no_mark);
    // It fails `count`, and meets the library only in a flood after that.
    let late = javascript()
        .edited("[mines]", "[Math.min(mines, 7)]")
        .edited("mines === 0", "mines === 0 && new Queue()");
    let marked = late.mark(late.name);
    assert_eq!(marked.row, no_mark);
    assert_has(&marked.errors, "Queue is not defined");

    let wrong = javascript().without_diagonals();
    let in_its_own_test = wrong.clone().between("", "_.isEqual(1, 1);\n");
    assert_has(&wrong.row(), ",60,flood: four-way");
    assert_eq!(in_its_own_test.row(), wrong.row());
}

#[test]
#[ignore = "needs Python and Node"]
fn a_module_that_is_not_found_on_any_input_gives_no_mark() {
    let in_flood = first_attempt().edited("seen.add(", "import absent; seen.add(");
    let in_thread = Source::new(
        "a.py",
        &format!(
            "import threading\nthreading.Thread(target=exec, args=({:?}, {{}})).start()",
            in_flood.text
        ),
    );
    let contest_js = || source("a.js", "testdata/solutions/contest.js");
    for program in [
        in_flood,
        in_thread,
        contest_python().between("", "import absent\n"),
        python().between("import absent\n", ""),
        contest_js().between("require('absent');\n", ""),
        contest_js().between("", "import('absent');\n"),
        javascript().edited("mines === 0", "mines === 0 && require('absent')"),
    ] {
        let marked = program.mark(program.name);
        assert_has(
            &marked.row,
            ",,,not marked: needs a module that was not found",
        );
        assert_has(&marked.errors, "'absent'");
    }
}

#[test]
#[ignore = "needs Python and Node"]
fn a_module_that_only_its_own_test_misses_changes_no_mark() {
    let crashing = python().edited("reveal(*click)", "reveal(*click); board[1]");
    let returning_nothing = python().edited("return board\n", "pass\n");
    let throwing = javascript().edited("mines === 0", "mines === 0 && null.size");
    for (wrong, test) in [
        (crashing, "import absent\n"),
        (returning_nothing, "import absent\n"),
        (throwing, "require('absent');\n"),
    ] {
        let alone = wrong.row();
        assert_has(&alone, ",60,");
        assert_eq!(wrong.between("", test).row(), alone);
    }
}

#[test]
#[ignore = "needs Python and C"]
fn a_program_that_never_ran_gets_no_mark_and_its_error_is_told() {
    let silent: &str = &format!("contest,,,not marked: {SILENT}");
    let crashed: &str = &format!("contest,,,not marked: {CRASHED}{SILENT}");
    for (program, row, error) in [
        (
            contest_c().between("#include <absent.h>\n", ""),
            "contest,,,not marked: does not compile",
            "  mine.c:1:10: fatal error: absent.h",
        ),
        (
            Source::new("a.c", "int main() { return 7; }"),
            crashed,
            "exit code 7",
        ),
        (
            contest_python().between("", "if True\n"),
            crashed,
            "SyntaxError",
        ),
        (
            Source::new("a.py", "import sys; sys.exit(sys.stdin.read() == SAMPLE)")
                .between(&format!("SAMPLE = {SAMPLE:?}\n"), ""),
            silent,
            "printed no text",
        ),
        (
            Source::new("a.c", "int main() { return 0; }"),
            silent,
            "printed no text",
        ),
        (
            Source::new(
                "a.py",
                "import sys; print(); print('an answer', file=sys.stderr)",
            ),
            silent,
            "  an answer",
        ),
        (
            python().between("absent()\n", ""),
            "board,,,not marked: crashed on the first input and gave no answer from updateBoard to any input",
            "name 'absent' is not defined",
        ),
    ] {
        let marked = program.mark(program.name);
        assert_eq!(marked.row, row);
        assert!(marked.errors.starts_with(&format!("{}: ", program.name)));
        assert_has(&marked.errors, error);
    }
}

#[test]
#[ignore = "needs Python and C"]
fn a_program_that_ran_even_once_gets_a_mark() {
    assert_eq!(
        on_the_sample("} else { return 1;").row(),
        "contest,1,55,output: crashed"
    );
    let returns_nothing = python().edited("return board\n", "");
    assert_eq!(returns_nothing.row(), "board,0,60,output: no-output");
    let gives_no_size = c().edited("*returnSize = boardSize;", "");
    assert_eq!(gives_no_size.row(), "board,0,60,output: crashed");
}

#[test]
#[ignore = "needs all five languages"]
fn right_programs_get_full_marks() {
    for right in [
        contest_c(),
        contest_c().named("mine.cpp"),
        contest_python(),
        contest_java().named("a.java"),
        source("a.js", "testdata/solutions/contest.js"),
        contest_c().edited("LOSE\"", "LOSE  \\n\""),
    ] {
        assert_eq!(right.row(), FULL, "{}", right.name);
    }
    for right in [python(), java(), c(), cpp(), javascript()] {
        assert_eq!(right.row(), "board,60,60,", "{}", right.name);
    }
}

#[test]
#[ignore = "needs C"]
fn each_input_that_fails_costs_one_mark() {
    for (statement, seen) in [
        ("memset(board, 'X', sizeof board);", "wrong-kind"),
        ("return 1;", "crashed"),
        ("return 0;", "no-output"),
        (
            "for (;;) puts(\"the program's own text\");",
            "too much output",
        ),
        ("for (;;) {}", "out of time"),
    ] {
        let row = on_the_sample(statement).with_timeout("5").row();
        assert_eq!(row, format!("contest,54,55,mixed: {seen}"));
    }
}

#[test]
#[ignore = "needs C"]
fn a_fault_on_every_input_costs_every_mark() {
    for (old, new, reason) in [
        (MAIN, "argv) { puts(\"Board?\");", "output: extra-text"),
        ("    return 0;\n}", "return 1; }", "output: bad-exit"),
    ] {
        assert_eq!(
            contest_c().edited(old, new).row(),
            format!("contest,0,55,{reason}; the other steps pass")
        );
    }
}

#[test]
#[ignore = "needs C"]
fn a_misprint_costs_the_inputs_that_show_it() {
    let has_opening = |input: &String| {
        let (grid, clicks) = Grid::from_contest(input);
        clicks
            .iter()
            .any(|&click| grid.answer(click).contains("REVEALED"))
    };
    // This program keeps each input that it is given, and the naive rules then say which it must pass.
    let folder = tempdir().unwrap();
    let keep = r#"cat > "$0/$$"; "$1" "$0/$$""#;
    let mut command = minesweeper(&["test", "--timeout", "30", "sh", "-c", keep]);
    command.arg(folder.path()).arg(BINARY).assert().success();
    let files = folder.path().read_dir().unwrap();
    let inputs = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let passed = 55 - inputs.filter(has_opening).count();

    let misprint = contest_c().edited("MINE - %d SQUARES", "MINES - %d SQUARES");
    assert_eq!(
        misprint.row(),
        format!("contest,{passed},55,output: wording; the other steps pass")
    );
    assert_eq!(
        misprint.with_options(&["--wording", "statement"]).row(),
        FULL
    );
}

#[test]
#[ignore = "needs C and C++"]
fn it_is_built_with_online_judge_and_without_checks() {
    let guard = "argv) {\n#ifndef ONLINE_JUDGE\nfreopen(\"output.txt\", \"w\", stdout);\n#endif\n";
    assert_eq!(contest_c().edited(MAIN, guard).row(), FULL);
    let unchecked = "argv) {\n#if __SANITIZE_ADDRESS__ || _GLIBCXX_ASSERTIONS\nreturn 1;\n#endif\n";
    assert_eq!(
        contest_c().edited(MAIN, unchecked).named("a.cpp").row(),
        FULL
    );
}

#[test]
#[ignore = "needs C"]
fn what_test_passes_gets_full_marks() {
    let lucky = contest_c().edited(
        MAIN,
        "argv) {\n#if !__SANITIZE_ADDRESS__\nreturn 1;\n#endif\n",
    );
    lucky.assert_passes();
    assert_eq!(lucky.row(), FULL);
}

#[test]
#[ignore = "needs Python"]
fn what_is_right_only_in_a_fresh_process_loses_a_mark() {
    let once = python()
        .between("calls = []\n", "")
        .edited("reveal(*click)", "calls or reveal(*click); calls.append(1)");
    assert_eq!(once.row(), "board,59,60,mixed: no-reset");
}

#[test]
#[ignore = "needs Python"]
fn a_prompt_hides_no_later_mistake() {
    let prompting = first_attempt().edited("import sys", "import sys; print('Board?')");
    assert_eq!(
        prompting.row(),
        "contest,0,55,output: extra-text; flood: border-twice"
    );
}

#[test]
#[ignore = "needs C"]
fn no_mistake_is_named_where_test_finds_a_bad_index() {
    let no_reset = contest_c().edited("memset(seen, 0, sizeof seen);", "");
    assert_has(&no_reset.row(), ",55,reset: no-reset");
    let past_the_end = no_reset.edited(
        "int n = 1;",
        "int n = 1; volatile char past = seen[ROWS][r % 2];",
    );
    past_the_end.assert_fails("flood", "global-buffer-overflow");
    assert_has(
        &past_the_end.row(),
        ",55,\"reset: wrong output, and a crash under test's checks for a bad index\"",
    );
}
