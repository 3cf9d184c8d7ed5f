//! `test SOURCE` in each language. These need the languages' tools, so only `.ci/run` runs them.

use std::fs;

use super::{contest, failed_steps};
use crate::common::*;

#[derive(Clone)]
struct Source {
    name: &'static str,
    text: String,
}

fn source(name: &'static str, path: &str) -> Source {
    let text = fs::read_to_string(path).unwrap();
    Source { name, text }
}

fn python() -> Source {
    source("my answer.py", "testdata/solutions/solution.py")
}

fn java() -> Source {
    source("p4 (1).java", "testdata/solutions/Solution.java")
}

fn cpp() -> Source {
    source("mine.CPP", "testdata/solutions/solution.cpp")
}

fn javascript() -> Source {
    source("mine.js", "testdata/solutions/solution.js")
}

fn contest_c() -> Source {
    source("mine.c", "benches/baselines/plain.c")
}

impl Source {
    #[track_caller]
    fn edited(mut self, old: &str, new: &str) -> Self {
        assert_has(&self.text, old);
        self.text = self.text.replacen(old, new, 1);
        self
    }

    fn between(mut self, before: &str, after: &str) -> Self {
        self.text = format!("{before}{}{after}", self.text);
        self
    }

    fn without_diagonals(mut self) -> Self {
        let lines = self.text.split_inclusive('\n');
        self.text = lines.filter(|line| !line.contains("DIAGONALS")).collect();
        self
    }

    /// The report, which must fit the screen and show nothing of ours.
    #[track_caller]
    fn report(&self) -> String {
        let trial = contest(&[]);
        let folder = trial.folder.path().join("my work");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join(self.name), &self.text).unwrap();
        let report = trial.report_on(&[&format!("my work/{}", self.name)]);

        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
        assert!(report.starts_with(&format!("Testing {} as ", self.name)));
        assert!(report.lines().count() <= 32, "{report}");
        for ours in ["driver", "/tmp", "import java", "my work", "copy.mjs"] {
            assert!(!report.to_lowercase().contains(ours), "{report}");
        }
        report
    }

    #[track_caller]
    fn assert_passes(&self) {
        let report = self.report();
        assert!(failed_steps(&report).is_empty(), "{report}");
    }

    #[track_caller]
    fn assert_fails(&self, step: &str, words: &str) {
        let report = self.report();
        assert_eq!(failed_steps(&report), [step], "{report}");
        assert_has(&report, words);
    }

    /// Makes this edit, and checks that the report gives its line.
    #[track_caller]
    fn assert_placed(self, old: &str, new: &str, step: &str) {
        let line = self.text[..self.text.find(old).unwrap()]
            .matches('\n')
            .count()
            + 1;
        let place = if self.name.ends_with(".py") {
            format!("\"{}\", line {line}", self.name)
        } else {
            format!("{}:{line}", self.name)
        };
        self.edited(old, new).assert_fails(step, &place);
    }
}

#[test]
#[ignore = "needs every language"]
fn contest_programs_pass() {
    let first_attempt = source("a.py", "testdata/first_attempt.py");
    let fix = "    if (row, column) in seen:\n        return 0\n    seen.add((row, column))\n";
    let mended = first_attempt
        .edited(fix, "")
        .edited("    if mines_around", &format!("{fix}    if mines_around"));
    mended
        .between("# A contest program may have an updateBoard too.\n", "")
        .assert_passes();
    contest_c().assert_passes();
    let leaking = contest_c().edited("argv) {", "argv) { new int[9];");
    Source {
        name: "a.cc",
        ..leaking
    }
    .assert_passes();
    source("a.js", "testdata/solutions/contest.js").assert_passes();
    let java = source("p4.java", "testdata/solutions/Contest.java");
    java.between("\u{feff}// class Old {\npackage school.dwite;\n", "")
        .assert_passes();
}

#[test]
#[ignore = "needs every language"]
fn a_leetcode_solution_passes_and_its_mistake_is_named() {
    for solution in [python(), java(), cpp(), javascript()] {
        solution.assert_passes();
        solution
            .without_diagonals()
            .assert_fails("flood", "[four-way]");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_as_editors_have_it() {
    python()
        .edited("class Solution", "class Sweeper")
        .between("\u{feff}", "")
        .assert_passes();
    python()
        .between("", "assert Solution().updateBoard([['E']], [0, 0]) == 7\n")
        .assert_passes();
    python()
        .between("import unittest\n", "unittest.main()\n")
        .assert_passes();
    python()
        .edited(
            "reveal(*click)",
            "reveal(*click); print(board, math.inf, heappush)",
        )
        .assert_passes();
    python()
        .edited("class Solution:", "if True:")
        .assert_passes();
    python()
        .edited("class Solution:", "if True:")
        .edited("self, ", "")
        .assert_passes();
    let older = "class First:\n    def updateBoard(self, board, click): pass\n";
    python().between(older, "").assert_passes();
}

#[test]
#[ignore = "needs Java"]
fn java_as_editors_have_it() {
    let own_main = "public class Sweeper {\n public static void main(String[] args) {}";
    let printing = java().edited(
        "int mines = 0;",
        "int mines = new Pair<>(0, 1).getKey(); System.out.println('{');",
    );
    printing
        .edited("class Solution {", own_main)
        .between("package leet.code;\n", "")
        .assert_passes();
    java()
        .between("import javafx.util.Pair;\npublic class Template {\n", "}")
        .assert_passes();
    java()
        .edited("public char", "static char")
        .between("class Pair {}\n", "")
        .assert_passes();
}

#[test]
#[ignore = "needs C++"]
fn cpp_as_editors_have_it() {
    let printing = cpp().edited(
        "return board;",
        "cout << \"EE\\n\"; puts(\"1 1\"); return board;",
    );
    let before = "\u{feff}#include <bits/stdc++.h>\n#define row r_\nnamespace p529 {\n";
    printing
        .edited("class Solution", "struct Sweeper")
        .between(before, "}\nint main() {}\n")
        .assert_passes();
    let bare = "vector<vector<char>> updateBoard(vector<vector<char>> board, vector<int> click) {\n\
                regex unused; return Helper().solve(board, click);\n}\n";
    let helper = cpp()
        .edited("Solution", "Helper")
        .edited("updateBoard", "solve");
    helper.between("", bare).assert_passes();
}

#[test]
#[ignore = "needs JavaScript"]
fn javascript_as_editors_have_it() {
    let printing = javascript().edited("return board;", "console.log(board); return board;");
    printing
        .between(
            "\u{feff}const assert = require('assert');\n",
            "describe('it');",
        )
        .assert_passes();
    javascript()
        .between("", "module.exports = updateBoard;")
        .assert_passes();
    javascript().edited("var", "export const").assert_passes();
    let method = javascript().edited("var updateBoard = function", "class sweeper { updateBoard");
    method.between("", "}").assert_passes();
}

#[test]
#[ignore = "needs Python and Java"]
fn what_outlives_a_call_is_no_reset() {
    let python = python().edited("click: List[int])", "click: List[int], seen=set())");
    let guard = "elif letter(row, column) == \"E\" and (row, column) not in seen:\n                seen.add((row, column))";
    python
        .edited("elif letter(row, column) == \"E\":", guard)
        .assert_fails("mixed", "[no-reset]");
    let java = java().edited(
        "{\n",
        "{ static int[] log = new int[2600]; static int calls;\n",
    );
    java.edited("int mines = 0;", "int mines = log[calls++];")
        .assert_fails("mixed", "[no-reset]");
}

#[test]
#[ignore = "needs every language"]
fn what_is_returned_must_be_a_board_of_letters() {
    python()
        .edited("return board\n", "return\n")
        .assert_fails("output", "returned nothing");
    python()
        .edited("return board\n", "return board[0]\n")
        .assert_fails("output", "it returned: [\"X\",\"M\"]");
    java()
        .edited("return board;", "return null;")
        .assert_fails("output", "returned nothing");
    java()
        .edited("return board;", "System.exit(0);")
        .assert_fails("output", "before updateBoard had returned");
    let numbers = javascript().edited("\"B12345678\"[mines]", "mines || \"B\"");
    numbers.assert_fails("count", "is 1, which is not");
    cpp()
        .edited("return board;", "")
        .assert_fails("output", "without returning a");
    cpp()
        .edited("\"B12345678\"[mines]", "mines")
        .assert_fails("count", "48 apart");
}

#[test]
#[ignore = "needs Python"]
fn what_a_solution_prints_is_shown() {
    let wrong = python().edited("\"B12345678\"[mines]", "print('counted', mines) or '9'");
    wrong.assert_fails("count", "printed:\n  counted 1\n");
}

#[test]
#[ignore = "needs every language"]
fn an_error_of_the_language_gives_the_users_line() {
    python().assert_placed("corners = [", "corners = print 1 [", "output");
    java().assert_placed("int mines = 0;", "int mines = zero;", "output");
    java().assert_placed(
        "class Solution {",
        "class Solution extends Nothing {",
        "output",
    );
    cpp().assert_placed("mines = 0;", "mines = zero;", "output");
    cpp().assert_placed(
        "vector<pair<int, int>> next;",
        "unordered_set<pair<int, int>> next;",
        "output",
    );
    cpp()
        .edited("};\n", "")
        .assert_fails("output", "at end of input");
    cpp()
        .edited("public:", "")
        .assert_fails("output", "private");
    contest_c().assert_placed("argv) {", "argv) { zero++;", "output");
    javascript().assert_placed("const around =", "const around", "output");
    javascript().edited("var", "export const").assert_placed(
        "board[row]?.[column]",
        "board[row][column]",
        "count",
    );
}

#[test]
#[ignore = "needs every language"]
fn a_bad_index_gives_the_users_line() {
    python().assert_placed("row < len(board) and", "row <= len(board) and", "count");
    java().assert_placed(
        "== 'M') mines++",
        "== 'M') mines += 1 + 0 * board[r - 1][c]",
        "count",
    );
    cpp().assert_placed(
        "board[r][c] == 'M';",
        "board[r][c] == 'M' && board[r][c + 1];",
        "count",
    );
    javascript().assert_placed("board[row]?.[column]", "board[row][column]", "count");
}

#[test]
#[ignore = "needs every language"]
fn a_recursion_without_end_is_called_that() {
    python()
        .edited(
            "reveal(row + down, column + right)",
            "self.updateBoard([['E']], [0, 0])",
        )
        .assert_fails("flood", "RecursionError");
    java()
        .edited("\"B1234", "\"E1234")
        .assert_fails("flood", "StackOverflowError");
    cpp()
        .edited("\"B1234", "\"E1234")
        .assert_fails("flood", "stack-overflow");
    javascript()
        .edited(
            "reveal(row + down, column + right)",
            "updateBoard([['E']], [0, 0])",
        )
        .assert_fails("flood", "call stack");
}

#[test]
#[ignore = "needs Python"]
fn the_contests_own_files_are_explained() {
    let text = "open('OUT41.txt', 'w').write('MINE - YOU LOSE')\n".into();
    Source { name: "a.py", text }
        .assert_fails("output", "names OUT41.txt, as the contest of 2005 asked");
}

#[test]
#[ignore = "needs every language"]
fn a_source_may_be_in_utf16() {
    for Source { name, text } in [python(), java(), cpp(), javascript()] {
        let trial = contest(&[]);
        let bytes = utf16(&format!("\u{feff}{text}"), u16::to_le_bytes);
        fs::write(trial.folder.path().join(name), bytes).unwrap();
        assert_has(&trial.report_on(&[name]), "5/5 steps passed");
    }
}

#[test]
fn a_script_that_starts_itself_is_a_command() {
    let trial = contest(&[]);
    // Were it written from here, another test's child could hold it open, and it could not start.
    let script = r"printf '#!/bin/sh\nexec student\n' > run.py; chmod +x run.py";
    assert!(
        trial
            .in_folder("sh")
            .args(["-c", script])
            .status()
            .unwrap()
            .success()
    );
    assert!(
        trial
            .report_on(&["./run.py", "argument"])
            .starts_with("output: ok")
    );
}
