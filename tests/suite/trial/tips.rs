//! Every dead end leads to `minesweeper test SOURCE`. None of these needs another language.

use std::fs;

use tempfile::tempdir;

use crate::common::*;

const SOLUTION: &str = "class Solution:\n    def updateBoard(self, board, click): ...\n";

/// All that is printed by a command line that ends with this code, in a folder that has a LeetCode
/// solution under several names, and nothing on the PATH.
#[track_caller]
fn printed(args: &[&str], code: i32) -> String {
    let folder = tempdir().unwrap();
    for name in [
        "a.py",
        "b.py",
        "a.go",
        "A.java",
        "A.class",
        "my best try.py",
    ] {
        fs::write(folder.path().join(name), SOLUTION).unwrap();
    }
    for name in ["contest.go", "contest.py.txt", "program"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let mut command = minesweeper(args);
    let result = command
        .current_dir(&folder)
        .env("PATH", "")
        .assert()
        .code(code);
    let output = result.get_output();
    String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap()
}

#[test]
fn a_source_given_as_an_input() {
    assert_has(&printed(&["a.py"], 1), "`minesweeper test a.py`");
    assert_has(&printed(&["show", "a.py"], 1), "`minesweeper test a.py`");
    assert_has(&printed(&["python3", "a.py"], 2), "`minesweeper test a.py`");
}

#[test]
fn two_files_at_once() {
    assert_has(
        &printed(&["test", "a.py", "b.py"], 2),
        "unexpected argument 'b.py': test takes one source file",
    );
}

#[test]
fn options_may_follow_a_source() {
    assert_has(
        &printed(&["test", "a.py", "--timeout", "0"], 2),
        "seconds above 0",
    );
    assert_has(
        &printed(&["test", "A.java", "--timeout", "9"], 3),
        "cannot find javac",
    );
}

#[cfg(unix)]
#[test]
fn a_name_with_spaces_is_shown_its_quotes() {
    let words = ["test", "my", "best", "try.py", "--timeout", "9"];
    for words in [&words[..4], &words] {
        assert_has(&printed(words, 3), "`minesweeper test 'my best try.py'`");
    }
}

#[test]
fn a_source_that_is_not_there() {
    assert_has(
        &printed(&["test", "solutoin.py"], 3),
        "there is no such file",
    );
}

#[test]
fn a_leetcode_solution_in_a_language_with_no_driver() {
    assert_has(
        &printed(&["test", "a.go"], 3),
        "only in Python, Java, C, C++ and JavaScript",
    );
}

#[test]
fn a_file_of_another_kind_and_a_folder_are_called_that() {
    for (name, reason) in [
        ("contest.go", "does not build this kind of file"),
        ("./contest.py.txt", "does not build this kind of file"),
        (".", "it is a folder"),
    ] {
        let message = printed(&["test", name], 3);
        assert_has(&message, &format!("{reason}\nhelp: "));
        assert_has(&message, ".py, .java, .c, .cpp, .cc, .cxx, .js or .mjs");
    }
}

#[cfg(unix)]
#[test]
fn a_suggested_command_keeps_accents_and_vowel_signs() {
    for name in ["cafe\u{301}.py", "हिंदी.py"] {
        assert_has(
            &printed(&[name], 1),
            &format!("`minesweeper test '{name}'`"),
        );
    }
}

#[test]
fn a_command_that_cannot_start() {
    assert_has(
        &printed(&["test", "A.class"], 3),
        "`minesweeper test A.java`",
    );
    assert_has(&printed(&["test", "python3 a.py"], 3), "without quotes");
    assert_has(
        &printed(&["test", "python", "a.py"], 3),
        "`minesweeper test a.py`",
    );
}

#[cfg(unix)]
#[test]
fn a_program_without_its_folder() {
    assert_has(
        &printed(&["test", "program"], 3),
        "`minesweeper test ./program`",
    );
}

#[cfg(unix)]
#[test]
fn a_command_that_runs_a_bare_solution() {
    let report = printed(
        &["test", "--save", "saved.in", "/bin/sh", "-c", ":", "a.py"],
        1,
    );
    assert_has(&report, "run:\n  minesweeper test a.py\n");
}
