//! Programs of C and C++ in several files.

use super::{PLAY, REAL, Source, board_part, c, contest_c, in_parts};
use crate::common::assert_has;

const NONE: &str = "int none(void) { return 0; }\n";

/// Another exercise, which is not finished.
fn beside_a_stack(source: Source) -> Source {
    source
        .beside("stack.h", "int pop(void);\n")
        .beside("stack.c", "int pop(void) { return top; }\n")
}

/// The right program, as `main.c`, `game.h` and `play.c`.
fn with_one_header() -> Source {
    Source::new("main.c", &in_parts().text.replace("board.h", "game.h"))
        .beside("game.h", PLAY)
        .beside("play.c", &board_part().text)
}

/// The right program, with its header in `include` and its part in `src`.
fn in_src_and_include(main: &'static str) -> Source {
    let part = board_part().between("#include \"board.h\"\n", "");
    Source::new(main, &in_parts().text)
        .beside("include/board.h", PLAY)
        .beside("src/board.c", &part.text)
}

#[test]
#[ignore = "needs C and C++"]
fn the_source_that_is_named_like_a_header_is_a_part() {
    beside_a_stack(in_parts())
        .beside("board_old.c", &board_part().text)
        .beside("board.cpp", "broken")
        .beside("._board.c", "\0\x05")
        .assert_passes_with("AddressSanitizer. Its other parts: board.c.");
    // C++20 has taken this name, so the part needs an older standard than the rest.
    let older = board_part().between("int requires;\n", "");
    Source::new("main.cpp", &in_parts().text.replace("board.h", "board.hpp"))
        .beside("board.hpp", PLAY)
        .beside("Board.cc", &older.text)
        .assert_passes_with("as C++23. Its other parts: Board.cc.");
    let inline = board_part()
        .between("inline int none(void) { return 0; }\n", "")
        .edited("int n = 0", "int n = none()");
    in_parts().beside("board.c", &inline.text).assert_passes();
}

#[test]
#[ignore = "needs C"]
fn a_parts_own_headers_lead_to_more() {
    let part = board_part()
        .between("#include \"lib (é)/my none.h\"\n", "")
        .edited("int n = 0", "int n = none()");
    beside_a_stack(in_parts())
        .beside("board.c", &part.text)
        .beside("lib (é)/my none.h", "int none(void);\n")
        .beside("lib (é)/my none.c", NONE)
        .beside("my none.c", "broken")
        .assert_passes_with("parts: board.c, lib (é)/my none.c.");
}

#[test]
#[ignore = "needs C"]
fn one_header_may_serve_all_the_files() {
    let program = with_one_header().beside("check.c", "int main(void) {}");
    program.assert_passes_with("parts: play.c.");
    assert_eq!(program.mark(".").row, "contest,55,55,");
}

#[test]
#[ignore = "needs C"]
fn src_and_include_are_searched() {
    let in_src = in_src_and_include("src/main.c");
    in_src.assert_passes_with("parts: board.c.");
    assert_eq!(in_src.mark(".").row, "contest,55,55,");
    in_src_and_include("main.c").assert_passes_with("parts: src/board.c.");
    in_src
        .beside("include/board.h", "\nint play(int, char **) oops;")
        .assert_fails("output", "\n  include/board.h:2:");
}

#[test]
#[ignore = "needs C"]
fn an_include_folder_hides_no_header() {
    in_src_and_include("main.c")
        .between("#include \"stdio.h\"\n#include <string.h>\n", "")
        .beside("include/stdio.h", "#error hidden\n")
        .beside("include/string.h", "#error hidden\n")
        .assert_passes();
}

#[test]
#[ignore = "needs C"]
fn a_file_that_has_a_main_or_is_included_is_no_part() {
    // The included file does not compile alone, and comes before the file that includes it.
    let part = board_part().edited(
        "static int reveal",
        "#include \"./edge.c\"\nstatic int reveal",
    );
    with_one_header()
        .beside("play.c", &part.text)
        .beside("edge.c", "int edge(void) { return ROWS; }\n")
        .beside("game.c", &contest_c().text)
        .assert_passes_with("parts: play.c.");

    let solution = c()
        .between("#include \"none.h\"\n", "")
        .edited("mines = 0", "mines = none()")
        .beside("none.h", "int none(void);\n");
    solution
        .clone()
        .beside("none.c", NONE)
        .assert_passes_with("parts: none.c.");
    solution
        .beside("none.c", &format!("{NONE}int main() {{}}\n"))
        .assert_fails("output", "undefined reference to `none'");
}

#[test]
#[ignore = "needs C and C++"]
fn code_runners_selected_lines_are_no_part() {
    let scrap = "r--; c--;\n";
    let stale_copy = board_part().edited("memset(seen, 0, sizeof seen);", "");
    for (name, text) in [
        ("tempCodeRunnerFile.c", scrap),
        ("src/tempCodeRunnerFile.c", scrap),
        ("tempCodeRunnerFile.c", &stale_copy.text),
    ] {
        let program = with_one_header().beside(name, text);
        program.assert_passes_with("parts: play.c.");
        assert_eq!(program.mark(".").row, "contest,55,55,");
    }
    with_one_header()
        .named("main.cpp")
        .beside("play.cpp", &board_part().text)
        .beside("tempCodeRunnerFile.cpp", scrap)
        .assert_passes_with("parts: play.cpp.");
}

#[test]
#[ignore = "needs C"]
fn what_links_alone_is_linked_with_nothing() {
    let alone = beside_a_stack(contest_c().between("#include \"stack.h\"\n", ""));
    let never_asked = format!("case \"$*\" in *-MM*) exit 1;; esac; {REAL}");
    alone
        .clone()
        .with_tool("gcc", &never_asked)
        .assert_passes_with("with gcc and AddressSanitizer.");
    alone
        .between("inline int none(void) { return 0; }\n", "")
        .edited("int n = 0", "int n = none()")
        .assert_passes();
}

#[test]
#[ignore = "needs C"]
fn a_source_without_a_header_or_a_main_has_no_parts() {
    let typo = beside_a_stack(contest_c().edited("n = 0", "n = prinft()")).report();
    assert_has(&typo, "mine.c:14: undefined reference to `prinft'\n\n");
    assert!(!typo.contains("stack"), "{typo}");

    for text in ["", "#include \"v1.h\"\n"] {
        let report = Source::new("m.c", text)
            .beside("v1.c", &contest_c().text)
            .beside("v1.h", "")
            .report();
        assert_has(&report, "The source has no main");
        assert!(!report.contains("v1"), "{report}");
    }
}

#[test]
#[ignore = "needs C"]
fn an_error_in_a_part_is_placed_there() {
    let with_part = |old, new| in_parts().beside("board.c", &board_part().edited(old, new).text);
    with_part("n = 0", "n = zero")
        .beside("board_old.c", &board_part().text)
        .assert_fails("output", "compile:\n  board.c:14:13: error:");
    with_part("n = 0", "n = zero()").assert_fails("output", "board.c:14: undefined reference");
    with_part("n = 0", "n = seen[ROWS][r % 2]").assert_fails("count", "board.c:14");
    Source::new("main.c", &in_parts().text)
        .edited("board.h", "lib/include/board.h")
        .beside("lib/include/board.h", PLAY)
        .beside("lib/include/board.c", "broken")
        .assert_fails("output", "compile:\n  lib/include/board.c:1:");
}

#[test]
#[ignore = "needs C"]
fn no_old_copy_stands_in_for_a_broken_neighbour() {
    let report = beside_a_stack(with_one_header())
        .beside("play.c", &board_part().edited("n = 0", "n = zero").text)
        .beside("play_old.c", &board_part().text)
        .report();
    let (above, below) = report.split_once("The sources near it").expect(&report);
    assert_has(above, "undefined reference to `play'");
    assert_has(below, "play.c:14:13: error:");
    assert_has(below, "stack.c:1:24: error:");
}

#[test]
#[ignore = "needs C"]
fn a_link_error_is_one_that_the_parts_do_not_mend() {
    for program in [in_parts(), with_one_header()] {
        let typo = program.edited("v); }", "v) + prinft(); }");
        typo.assert_fails("output", "undefined reference to `prinft'\n\n");
        beside_a_stack(typo).assert_fails("output", "undefined reference to `prinft'\nThe sources");
    }
    let twice = in_parts()
        .beside("board.c", &board_part().between("int total = 2;", "").text)
        .between("int total = 1;\n", "")
        .report();
    assert_has(&twice, "multiple definition of `total'");
    assert!(!twice.contains(".o:"), "{twice}");
}

#[test]
#[ignore = "needs C"]
fn at_most_twenty_neighbours_are_all_linked_in() {
    let with_more = |count: usize| {
        let names = (0..count).map(|number| format!("{number}.c").leak());
        names.fold(with_one_header(), |source, name| source.beside(name, ""))
    };
    with_more(19).assert_passes();
    with_more(20).assert_fails("output", "There are more than 20 sources near it");
}

#[test]
#[ignore = "needs C"]
fn apples_linker_is_understood() {
    // It refuses any link of two files, and lists their objects by their whole paths.
    let script = format!(
        r#"case "$*" in *"-o program "*program-1*)
            echo "duplicate symbol '_total' in:"
            for word; do case $word in *.o) echo "    $PWD/$word";; esac; done
            echo "ld: 1 duplicate symbols"
            echo "clang: error: linker command failed with exit code 1"
            exit 1
        esac >&2; {REAL}"#
    );
    in_parts().with_tool("gcc", &script).assert_fails(
        "output",
        "  duplicate symbol '_total' in:\n      main.c\n      board.c\n\n",
    );
}
