//! `mark`. Most of these mark one source, among its classmates' files.

use std::fs;
use std::process::Command;

use tempfile::tempdir;

use super::{Source, c, contest_c, cpp, java, javascript, python, source};
use crate::common::*;
use crate::naive::Grid;

const HEADER: &str = "file,form,passed,tests,reason\n";
const FULL: &str = "contest,55,55,";
const MAIN: &str = "argv) {";

impl Source {
    /// Its row without its name. The exit code must agree with that, and no file may appear.
    #[track_caller]
    fn row(&self) -> String {
        let root = tempdir().unwrap();
        let folder = root.path().join("class");
        let mut command = Command::new(BINARY);
        command.args(["mark", "--timeout", self.timeout, self.name]);
        self.lay_out(&folder, &mut command);
        let output = command.current_dir(&folder).output().unwrap();
        assert_eq!(
            folder.read_dir().unwrap().count(),
            1 + self.neighbours.len()
        );

        let table = String::from_utf8(output.stdout).unwrap();
        let row = table.strip_prefix(&format!("{HEADER}{},", self.name));
        let code = if table.contains("not marked") { 3 } else { 0 };
        assert_eq!(output.status.code(), Some(code), "{table}");
        row.expect(&table).trim_end().into()
    }
}

fn first_attempt() -> Source {
    source("ann.py", "testdata/first_attempt.py")
}

/// The right C program, but for this statement, which runs on the contest's sample alone.
fn on_the_sample(statement: &str) -> Source {
    let first_row = SAMPLE.lines().next().unwrap();
    let guarded = format!("if (!strcmp(board[0], \"{first_row}\")) {{ {statement} }} int r, c;");
    contest_c().edited("int r, c;", &guarded)
}

#[test]
fn what_is_no_source_gets_no_mark() {
    let args = [
        "mark",
        "README.md",
        "testdata",
        "a, b.py",
        "=1+1.c",
        "\x1b.c",
    ];
    let table = stdout(&args, "", 3);
    let rows: Vec<&str> = table.lines().collect();
    assert_eq!(rows.len(), 6);
    for (row, start) in rows.iter().zip([
        HEADER.trim_end(),
        "README.md,,,,not marked: not a kind of file that mark builds",
        "testdata,,,,not marked: it is a folder",
        "\"a, b.py\",,,,not marked: cannot read it",
        "./=1+1.c,,,,not marked",
        r"\u{1b}.c,,,,not marked",
    ]) {
        assert!(row.starts_with(start), "{row}");
    }
    refusal(&["mark"], "", 2);
}

#[test]
fn a_missing_or_broken_tool_gives_no_mark() {
    let broken = javascript()
        .with_tool("node", "exit 1")
        .with_tool("nodejs", "exit 1");
    assert_eq!(broken.row(), "board,,,not marked: no node that works");
    let missing = contest_c().with_variable("PATH", "");
    assert_eq!(missing.row(), "contest,,,not marked: no gcc on the PATH");
    let no_folder = contest_c().with_variable("TMPDIR", "/nowhere");
    assert_has(&no_folder.row(), ",,,not marked: cannot make");
}

#[test]
#[ignore = "needs Node"]
fn a_library_that_only_leetcode_has_gives_no_mark() {
    let row = javascript()
        .between("const queue = new Queue();\n", "")
        .row();
    assert_eq!(
        row,
        "board,,,not marked: it needs a library that only LeetCode has"
    );
}

#[test]
#[ignore = "needs all five languages"]
fn right_programs_get_full_marks() {
    for right in [
        contest_c(),
        contest_c().named("mine.cpp"),
        source("a.py", "testdata/solutions/contest.py"),
        source("a.java", "testdata/solutions/Contest.java"),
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
        (MAIN, "argv) { broken", "does not compile"),
        (MAIN, "argv) { puts(\"Board?\");", "output: extra-text"),
        ("    return 0;\n}", "return 1; }", "output: bad-exit"),
    ] {
        assert_eq!(
            contest_c().edited(old, new).row(),
            format!("contest,0,55,{reason}")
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
        format!("contest,{passed},55,output: wording")
    );
    assert_eq!(
        misprint.with_options(&["--wording", "statement"]).row(),
        FULL
    );
}

#[test]
#[ignore = "needs C and C++"]
fn it_is_built_as_on_a_judge() {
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
fn a_classmates_file_changes_no_mark() {
    let importing = first_attempt().edited("import sys", "import queue, sys");
    let alone = importing.row();
    assert_has(&alone, ",55,flood: border-twice");
    for classmate in [
        "broken (",
        "exit(0)",
        "print('MINE - YOU LOSE\\n' * 5); input()",
    ] {
        assert_eq!(importing.clone().beside("queue.py", classmate).row(), alone);
    }
}

#[test]
#[ignore = "needs Python"]
fn what_is_right_only_in_a_fresh_process_loses_a_mark() {
    let once = python()
        .between("calls = []\n", "")
        .edited("reveal(*click)", "calls or reveal(*click); calls.append(1)");
    assert_eq!(once.row(), "board,59,60,mixed: no-reset");
}
