//! What is the same in every language: the forms, what a solution returns, and errors.

use std::fs;

use super::{Source, c, contest_c, cpp, java, javascript, python, source, write_script};
use crate::common::*;
use crate::trial::contest;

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
    leaking.named("a.cc").assert_passes();
    source("a.js", "testdata/solutions/contest.js").assert_passes();
    let java = source("p4.java", "testdata/solutions/Contest.java");
    java.between("\u{feff}// class Old {\npackage school.dwite;\n", "")
        .assert_passes();
}

#[test]
#[ignore = "needs every language"]
fn a_leetcode_solution_passes_and_its_mistake_is_named() {
    for solution in [python(), java(), c(), cpp(), javascript()] {
        solution.assert_passes();
        solution
            .without_diagonals()
            .assert_fails("flood", "[four-way]");
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn what_outlives_a_call_is_no_reset() {
    let python = python().edited("click: List[int])", "click: List[int], seen=set())");
    let guard = "elif letter(row, column) == \"E\" and (row, column) not in seen:\n                seen.add((row, column))";
    python
        .edited("elif letter(row, column) == \"E\":", guard)
        .assert_fails(
            "mixed",
            "[no-reset] The saved input passes when it is run alone.",
        );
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
        .assert_fails("output", "to match this");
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
#[ignore = "needs Python and Java"]
fn a_program_that_names_a_data_file_is_told_of_standard_input() {
    for (text, name) in [
        (
            "open('OUT41.txt', 'w').write('MINE - YOU LOSE')",
            "OUT41.txt",
        ),
        ("open(\"input.TXT\")", "input.TXT"),
        ("open('tests/1.in')", "1.in"),
    ] {
        let told = format!("names {name}. Here, as on today's judges, the board comes on");
        Source::new("a.py", text).assert_fails("output", &told);
    }
    let misprint = source("a.py", "testdata/first_attempt.py").edited("LOSE", "LOST");
    for source in [
        misprint.between("", "NAME = 'input.txt'\n"),
        python().between("open('input.txt')\n", ""),
        source("a.java", "testdata/solutions/Contest.java").edited("r < 16", "r < 17"),
    ] {
        let report = source.report();
        assert_has(&report, "output: failed");
        assert!(!report.contains("The source names"), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_count_that_no_square_can_have_is_a_wrong_number() {
    let showing = |text: &str| python().edited("\"B12345678\"[mines]", text);
    showing("'13'").assert_fails(
        "count",
        "[wrong-number] Row 1, column 1 of what updateBoard returned is \"13\"",
    );
    showing("'9'").assert_fails("count", "[wrong-number]");
    showing("'0' + str(mines)").assert_fails("count", "[wrong-kind]");
}

#[test]
#[ignore = "needs every language"]
fn a_source_may_be_in_utf16() {
    for Source { name, text, .. } in [python(), java(), c(), cpp(), javascript()] {
        let trial = contest(&[]);
        let bytes = utf16(&format!("\u{feff}{text}"), u16::to_le_bytes);
        fs::write(trial.folder.path().join(name), bytes).unwrap();
        assert_has(&trial.report_on(&[name]), "5/5 steps passed");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_source_that_could_start_itself_is_still_a_source() {
    let trial = contest(&[]);
    let script = python().between("#!/usr/bin/env python3\n", "").text;
    write_script(&trial.folder.path().join("run.py"), &script);
    assert_has(&trial.report_on(&["./run.py"]), "5/5 steps passed");
}

#[test]
#[ignore = "needs every language"]
fn a_misnamed_function_is_called_that() {
    for mut solution in [python(), java(), c(), cpp(), javascript()] {
        solution.text = solution.text.replace("updateBoard", "update_board");
        solution.assert_fails("output", "It calls a function named updateBoard");
        // A comment that has the right name makes it a LeetCode solution all the same.
        let mark = if solution.name.ends_with(".py") {
            "#"
        } else {
            "//"
        };
        solution
            .between("", &format!("{mark} updateBoard\n"))
            .assert_fails("output", "updateBoard");
    }
}
