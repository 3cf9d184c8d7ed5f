//! The three questions that are put only to C and C++.

use super::{Source, c, contest_c, cpp, source};
use crate::common::assert_has;

const ON_READING: &str = "needs an array of 31";
const ON_MAIN: &str = "Is main declared as `int main`";

/// The report as one line.
fn words(source: &Source) -> String {
    source.report().replace('\n', " ")
}

#[test]
#[ignore = "needs C and C++"]
fn a_crash_before_any_answer_may_come_from_the_reading() {
    let short_rows = contest_c().edited("[COLS + 1]", "[COLS]");
    assert_has(&words(&short_rows), ON_READING);

    let by_cin = "#include <iostream>\nchar grid[16][30];\nint main() {\n\
                  for (auto& row : grid) std::cin >> row;\n\
                  int r, c; std::cin >> r >> c; return grid[r - 1][c - 1];\n}";
    let report = words(&Source::new("a.cpp", by_cin));
    assert_has(&report, ", as C++23.");
    assert_has(&report, ON_READING);
}

#[test]
#[ignore = "needs C and Python"]
fn no_other_crash_is_asked_about_its_reading() {
    for crashing in [
        contest_c().edited("inside(y, x) && ", ""),
        c().edited("return board;", "abort();"),
        Source::new("a.py", "1 / 0"),
    ] {
        let report = words(&crashing);
        assert_has(&report, "The program ended with");
        assert!(!report.contains(ON_READING), "{report}");
    }
}

#[test]
#[ignore = "needs C and Python"]
fn a_bad_exit_without_a_crash_is_asked_about_main() {
    let ending_in = |code: &str| contest_c().edited("    return 0;\n}", code);
    let void_main = ending_in("putchar('\\n'); }").edited("int main", "void main");
    assert_has(&words(&void_main), ON_MAIN);

    for other in [
        ending_in("fflush(stdout); return seen[ROWS][argc]; }"),
        source("a.py", "testdata/first_attempt.py").between("", "exit(1)"),
    ] {
        let report = words(&other);
        assert_has(&report, "What does the program do after its last answer?");
        assert!(!report.contains(ON_MAIN), "{report}");
    }
}

#[test]
#[ignore = "needs C"]
fn c_that_returns_nothing_may_return_a_local_array() {
    let local = c().edited("return board;", "char* rows[50] = {board[0]}; return rows;");
    assert_has(&words(&local), "Or does it return a local array");
}

#[test]
#[ignore = "needs C++"]
fn the_standard_is_named_even_if_the_source_does_not_compile() {
    cpp()
        .edited("mines = 0", "mines = zero")
        .assert_fails("output", ", as C++23.\n");
}
