//! Which of a compiler's errors is shown.

use super::{REAL, Source, c, contest_c, contest_java, cpp, java, python};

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

#[test]
#[ignore = "needs C++"]
fn a_lost_semicolon_is_not_shown_as_the_name_that_it_hides() {
    // The compiler stumbles on the next line, and then misses `mines` on line 17.
    cpp()
        .edited(", mines = 0;", "\n        int mines = 0;")
        .assert_fails("output", "mine.CPP:13:9: error: expected");
}

#[test]
#[ignore = "needs C++"]
fn what_an_older_standard_lacks_is_never_shown() {
    cpp()
        .edited("private:", "private: void say(string_view word) {}")
        .assert_placed("reveal(board, click", "reveal(bord, click", "output");
}

#[test]
#[ignore = "needs C and C++"]
fn a_typo_shows_below_what_only_another_dialect_takes() {
    contest_c()
        .named("a.cpp")
        .between("int requires;\n", "")
        .assert_placed("int n = 0;", "int n = zero;", "output");
    c().between("typedef enum { false, true } bool;\n", "")
        .assert_placed("mines = 0", "mines = zero", "output");
}

#[test]
#[ignore = "needs C"]
fn a_compilers_colours_hide_nothing() {
    let colouring = format!("set -- \"$@\" -fdiagnostics-color=always; {REAL}");
    c().with_tool("gcc", &colouring)
        .assert_placed("mines = 0", "mines = zero", "output");
}

#[test]
#[ignore = "needs every language"]
fn a_source_may_be_named_like_a_driver() {
    for source in [
        c().named("leetcode_driver.c"),
        java().named("my_leetcode_driver.java"),
    ] {
        source.assert_placed("mines = 0", "mines = zero", "output");
    }
    python().named("my_leetcode_driver.py").assert_placed(
        "reveal(*click)",
        "reveal(*clack)",
        "output",
    );
}

#[test]
#[ignore = "needs C and C++"]
fn no_error_is_about_our_call_or_our_names() {
    cpp().assert_placed("mines = 0", "mines = answers", "output");
    c().edited("return board;\n}\n", "return board")
        .assert_fails("output", "at end of input");
}

#[test]
#[ignore = "needs Java"]
fn a_second_public_class_is_the_one_that_is_shown() {
    let (cell, wanted) = ("public class Cell {}\n", "error: class Cell is public");
    let below = contest_java().between("", cell);
    below.assert_fails("output", wanted);
    below.named("p4 (1).java").assert_fails("output", wanted);
    contest_java()
        .edited("public class", &format!("{cell}public class"))
        .assert_fails("output", wanted);
}

#[test]
#[ignore = "needs Java"]
fn no_error_is_about_our_imports_or_the_copys_name() {
    java()
        .between("package p\n", "")
        .assert_fails("output", "p4 (1).java:1: error: ';' expected");
    Source::new("p 4.java", "// To do.\n").assert_fails("output", "main class p 4");
}
