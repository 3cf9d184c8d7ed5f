//! C and C++ as people have them.

use super::{Source, c, contest_c, cpp};
use crate::common::assert_has;

const MAIN: &str = "argv) {";

#[track_caller]
fn assert_passes_with(source: Source, words: &str) {
    let report = source.report();
    assert_has(report.lines().next().unwrap(), words);
    assert!(!report.contains("failed"), "{report}");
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
#[ignore = "needs C++"]
fn the_class_may_be_in_a_header_among_dead_branches() {
    let class = cpp()
        .edited("Solution", "Sweeper")
        .edited("public:", "void f() { int{2'500}; }\npublic:");
    let text = "#if 0\nclass Solution {\n#endif\n#include \"mines.h\"\n// It has updateBoard.\n";
    Source::new("a.cxx", text)
        .beside("mines.h", &class.between("struct Outer {", "};").text)
        .assert_passes();
}

#[test]
#[ignore = "needs C++"]
fn the_whole_library_is_there_and_clashes_with_nothing() {
    let rare = "valarray<int> v; bool b = string(\"EM\").contains('M');\nprivate:";
    cpp().edited("private:", rare).assert_passes();
    let own = "#include <algorithm>\nusing std::vector; using std::pair; using std::max; using std::min;\nint queue; int f() { return queue; }\n";
    cpp().between(own, "").assert_passes();
}

#[test]
#[ignore = "needs C++"]
fn an_older_standard_is_found_and_named() {
    let older = contest_c().named("a.cpp").between("int requires;\n", "");
    assert_passes_with(older.clone(), ", as C++17.");
    // The error is the one that no standard would take.
    older.assert_placed("int n = 0;", "int n = zero;", "output");
}

#[test]
#[ignore = "needs C"]
fn online_judge_is_defined_unless_that_fails() {
    let guarded = |test: &str| {
        contest_c().edited(
            MAIN,
            &format!("{MAIN}\n#{test} ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"),
        )
    };
    assert_passes_with(guarded("ifndef"), "AddressSanitizer.");
    assert_passes_with(guarded("ifdef"), ", without ONLINE_JUDGE.");
}

#[test]
#[ignore = "needs C"]
fn c_as_leetcode_takes_it() {
    let late = c().edited("assert(", "puts(\"EE\"); helper(1); assert(");
    late.between(
        "",
        "void helper(int one) {}\nint main(void) { return 1; }\n",
    )
    .assert_passes();
    c().between(
        "#include <assert.h>\ntypedef enum { false, true } bool;\n",
        "",
    )
    .assert_passes();
}

#[test]
#[ignore = "needs C"]
fn c_must_keep_to_leetcodes_parameters() {
    let older = c()
        .edited("int* boardColSize", "int boardColSize")
        .edited("boardColSize[0]", "boardColSize")
        .edited("= boardColSize;", "= 0;");
    older.assert_fails(
        "output",
        "calls:\n  char** updateBoard(char** board, int boardSize, int* boardColSize,",
    );
    c().edited("*returnSize = boardSize;", "")
        .assert_fails("output", "must set *returnSize");
    c().edited("*returnColumnSizes = boardColSize;", "")
        .assert_fails("output", "must set *returnColumnSizes");
    c().assert_placed("column >= columns", "column > columns", "flood");
}

#[test]
#[ignore = "needs C"]
fn c_with_its_own_main_runs_as_it_is_if_the_form_is_given() {
    let own = Source::new(
        "a.c",
        "#include <stdio.h>\nvoid updateBoard(void) {}\nint main(void) { puts(\"XM\\nMM\"); }",
    );
    let report = own.with_options(&["--form", "board"]).report();
    assert_has(&report, "as a program for the board form");
    assert_has(&report, "output: ok");
    assert_passes_with(
        c().with_options(&["--form", "board"]),
        "as a LeetCode solution",
    );
}

#[test]
#[ignore = "needs C and C++"]
fn the_first_error_is_shown_however_many_follow() {
    let many = format!(
        "void dump(vector<char> row) {{ {} }}",
        "cout << row;\n".repeat(30)
    );
    cpp()
        .between("", &many)
        .assert_placed("mines = 0;", "mines = zero;", "output");
    c().edited("int mines = 0;", "int mines = 0; prinft(\"a\");")
        .assert_fails("output", "prinft");
}
