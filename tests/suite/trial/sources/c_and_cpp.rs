//! C and C++ as people have them.

use super::{PLAY, Source, board_part, c, contest_c, cpp, in_parts};
use crate::common::assert_has;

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

#[test]
#[ignore = "needs C and C++"]
fn the_sources_beside_it_that_have_a_header_are_linked_in() {
    in_parts()
        .beside("old.c", "int main() { broken")
        .beside("other.cpp", "broken")
        .beside("other.h", "")
        .beside("._board.c", "\0\x05")
        .beside("._board.h", "\0\x05")
        .assert_passes();
    // C++20 has taken this name, so the part needs an older standard than the rest.
    let older = board_part().between("int requires;\n", "");
    Source::new("main.cpp", &in_parts().text.replace("board.h", "board.hpp"))
        .beside("board.hpp", PLAY)
        .beside("board.cc", &older.text)
        .assert_passes();
    let inline = board_part()
        .between("inline int none(void) { return 0; }\n", "")
        .edited("int n = 0", "int n = none()");
    in_parts().beside("board.c", &inline.text).assert_passes();
    c().between("int none(void);\n", "")
        .edited("mines = 0", "mines = none()")
        .beside("none.h", "")
        .beside("none.c", "int none(void) { return 0; }\nint main() {}\n")
        .assert_passes();
}

#[test]
#[ignore = "needs C"]
fn what_links_alone_is_linked_with_nothing() {
    let beside_junk = |source: Source| source.beside("old.c", "broken").beside("old.h", "");
    beside_junk(contest_c()).assert_passes();
    let inline = contest_c()
        .between("inline int none(void) { return 0; }\n", "")
        .edited("int n = 0", "int n = none()");
    beside_junk(inline).assert_passes();
}

#[test]
#[ignore = "needs C"]
fn an_error_in_a_part_is_placed_there() {
    let with_part = |old, new| in_parts().beside("board.c", &board_part().edited(old, new).text);
    with_part("n = 0", "n = zero").assert_fails("output", "  board.c:14:13: error:");
    with_part("n = 0", "n = zero()").assert_fails("output", "board.c:14: undefined reference");
    with_part("n = 0", "n = seen[ROWS][r % 2]").assert_fails("count", "board.c:14");
}

#[test]
#[ignore = "needs C"]
fn a_link_error_is_one_that_the_parts_do_not_mend() {
    let typo = in_parts().edited("v); }", "v) + prinft(); }");
    typo.assert_fails("output", "undefined reference to `prinft'\n\n");
    contest_c()
        .edited("n = 0", "n = prinft()")
        .beside("old.c", "int main() {}")
        .beside("old.h", "")
        .assert_fails("output", "mine.c:14: undefined reference to `prinft'\n\n");

    let twice = in_parts()
        .between("int total = 1;\n", "")
        .beside("score.c", "int total = 2;")
        .beside("score.h", "")
        .report();
    assert_has(&twice, "multiple definition of `total'");
    assert!(!twice.contains(".o:"), "{twice}");
}
