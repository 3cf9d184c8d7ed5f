//! Each dialect of C and C++, with a source that no earlier one takes.

use super::{REAL, Source, c, contest_c, cpp};

fn contest_cpp() -> Source {
    contest_c().named("a.cpp")
}

/// The report names no standard for C, if it is the compiler's own.
const FIRST_CHOICE: &str = "AddressSanitizer.";

const NEEDS_CPP23: &str = "bool is_mine = string(\"EM\").contains('M');\n";

#[test]
#[ignore = "needs C++"]
fn cpp23_with_the_common_headers() {
    // The whole library has a `regex` too.
    let own = "int regex; int f() { return regex; }\n";
    cpp()
        .between(own, NEEDS_CPP23)
        .assert_passes_with(", as C++23.");
}

#[test]
#[ignore = "needs C++"]
fn cpp23_with_all_headers() {
    cpp()
        .between("auto kind = chars_format::fixed;\n", NEEDS_CPP23)
        .assert_passes_with(", as C++23.");
}

#[test]
#[ignore = "needs C++"]
fn cpp20() {
    // C++20 brought `consteval`, and C++23 a `byteswap` of its own.
    let code = "#include <bit>\nusing namespace std;\n\
                int byteswap; consteval auto f() { return &byteswap; }\n";
    contest_cpp()
        .between(code, "")
        .assert_passes_with(", as C++20.");
}

#[test]
#[ignore = "needs C++"]
fn cpp20_with_all_headers() {
    // C++23 brought `std::unreachable`, and C++20 a set's `contains`.
    let code = "bool unreachable; void f() { unreachable = set<int>().contains(1); }\n";
    cpp()
        .between(code, "mt19937 dice;")
        .assert_passes_with(", as C++20.");
}

#[test]
#[ignore = "needs C++"]
fn an_older_compiler_starts_from_the_newest_standard_that_it_knows() {
    let older =
        format!("case \"$*\" in *gnu++2b*) echo 'No such option' >&2; exit 1;; esac; {REAL}");
    let solution = cpp()
        .between("mt19937 dice; bool has_one = set<int>().contains(1);\n", "")
        .with_tool("g++", &older);
    solution.assert_passes_with(", as C++20.");
    solution.assert_placed("mines = 0", "mines = zero", "output");
}

#[test]
#[ignore = "needs C++"]
fn cpp17() {
    let code = "int requires;\n";
    cpp().between(code, "").assert_passes_with(", as C++17.");
    contest_cpp()
        .between(code, "")
        .assert_passes_with(", as C++17.");
}

#[test]
#[ignore = "needs C++"]
fn cpp17_with_the_common_headers() {
    // C++20 brought `std::span`, and C++17 `optional`. The whole library has a `regex` too.
    let code = "int span, regex; optional<int> most = span + regex;\n";
    cpp().between(code, "").assert_passes_with(", as C++17.");
}

#[test]
#[ignore = "needs C++"]
fn cpp17_with_all_headers() {
    let code = "int span; optional<int> most = span; mt19937 dice;\n";
    cpp().between(code, "").assert_passes_with(", as C++17.");
}

#[test]
#[ignore = "needs C++"]
fn cpp14() {
    // C++17 brought `std::size`.
    let code = "#include <vector>\nusing namespace std;\nint size; auto f() { return size; }\n";
    contest_cpp()
        .between(code, "")
        .assert_passes_with(", as C++14.");
    cpp()
        .between(code, "mt19937 dice;")
        .assert_passes_with(", as C++14.");
}

#[test]
#[ignore = "needs C++"]
fn cpp98() {
    // C++11 brought `std::next`.
    let code = "#include <vector>\nusing namespace std;\nint next; int f() { return next; }\n";
    contest_cpp()
        .between(code, "")
        .assert_passes_with(", as C++98.");
}

#[test]
#[ignore = "needs C++"]
fn cpp17_with_its_own_headers() {
    let own = "#include <algorithm>\n\
               using std::vector; using std::pair; using std::max; using std::min;\n\
               int queue; int f() { return queue; }\n";
    cpp().between(own, "").assert_passes_with(", as C++17.");
}

#[test]
#[ignore = "needs C"]
fn the_c_compilers_own_standard() {
    c().assert_passes_with(FIRST_CHOICE);
}

#[test]
#[ignore = "needs C"]
fn c11_with_old_habits() {
    // This makes any GCC as strict as those from version 14 on.
    let strict = format!("set -- -Werror=implicit-int \"$@\"; {REAL}");
    c().between("static calls;\n", "")
        .with_tool("gcc", &strict)
        .assert_passes_with(", as C11.");
}

#[test]
#[ignore = "needs C"]
fn c23() {
    // This gives any GCC the standard of those before version 15.
    let older = format!("set -- -std=gnu17 \"$@\"; {REAL}");
    c().between("int most = 2'500;\n", "")
        .with_tool("gcc", &older)
        .assert_passes_with(", as C23.");
}

#[test]
#[ignore = "needs C"]
fn c11_with_its_own_headers() {
    c().between(
        "#include <assert.h>\ntypedef enum { false, true } bool;\n",
        "",
    )
    .assert_passes_with(", as C11.");
}
