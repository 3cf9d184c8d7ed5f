//! C and C++ as people have them.

use super::{Source, c, contest_c, cpp};

const MAIN: &str = "argv) {";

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
#[ignore = "needs C"]
fn online_judge_is_defined_unless_that_fails() {
    let guarded = |test: &str| {
        contest_c().edited(
            MAIN,
            &format!("{MAIN}\n#{test} ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"),
        )
    };
    guarded("ifndef").assert_passes_with("AddressSanitizer.");
    guarded("ifdef").assert_passes_with(", without ONLINE_JUDGE.");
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
fn c_is_called_by_the_driver_even_if_it_has_a_main() {
    c().between("", "int main(void) { return 1; }\n")
        .with_options(&["--form", "board"])
        .assert_passes_with("as a LeetCode solution");
}

#[test]
#[ignore = "needs C++"]
fn cpp_that_is_in_the_file_comes_before_its_headers() {
    let wrong = cpp().without_diagonals().edited("Solution", "Mine");
    wrong
        .between("#include \"other.h\"\n", "")
        .beside("other.h", &cpp().text)
        .assert_fails("flood", "[four-way]");
}

#[test]
#[ignore = "needs C and C++"]
fn what_links_only_when_optimised_runs() {
    let inline = c()
        .between("inline int none(void) { return 0; }\n", "")
        .edited("mines = 0", "mines = none()");
    inline.assert_passes();
    inline
        .edited("return board;", "prinft(); return board;")
        .assert_fails("output", "prinft");
    cpp()
        .edited("private:", "private: static const int MOST = 8;")
        .edited("[mines]", "[min(mines, MOST)]")
        .assert_passes();
}
