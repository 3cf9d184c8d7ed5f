//! Computers whose tools are broken, which is never held against the source.

use super::{REAL, Source, contest_c, cpp, java, javascript, python};
use crate::common::assert_has;

const STUB: &str = "echo 'Install the developer tools.' >&2; exit 1";

fn with_every_tool(mut source: Source, script: &str) -> Source {
    let tools = "python3 python javac gcc clang cc g++ clang++ c++ node nodejs";
    for tool in tools.split(' ') {
        source = source.with_tool(tool, script);
    }
    source
}

/// This stands in for a compiler, and does something else first if it is asked for a sanitizer.
fn if_sanitized(script: &str) -> String {
    format!("case \"$*\" in *-fsanitize*) {script};; esac; {REAL}")
}

#[test]
fn a_stub_gives_its_own_words_and_no_step() {
    for source in [python(), java(), contest_c(), cpp(), javascript()] {
        let message = with_every_tool(source, STUB).refusal();
        assert_has(&message, "was not tested: no tool for ");
        assert_has(&message, "\n  Install the developer tools.\n");
    }
}

#[test]
fn a_tool_that_does_nothing_is_broken_too() {
    for source in [python(), java(), contest_c(), cpp(), javascript()] {
        assert_has(&with_every_tool(source, "").refusal(), "was not tested");
    }
}

#[test]
fn a_compiler_that_gives_no_line_has_found_no_fault() {
    let script = "echo 'cc1plus: fatal error: Killed signal terminated program' >&2; exit 1";
    assert_has(&with_every_tool(cpp(), script).refusal(), "Killed signal");
}

#[test]
#[ignore = "needs C++"]
fn a_broken_header_that_we_supply_is_not_the_sources_fault() {
    let script = format!("echo '#error no such header' > bitset; {REAL}");
    let source = with_every_tool(cpp(), STUB).with_tool("g++", &script);
    assert_has(&source.refusal(), "no such header");
}

#[test]
#[ignore = "needs Python"]
fn the_next_tool_is_taken_and_named() {
    let next = r#"PATH=${PATH#*:}; exec python3 "$@""#;
    for first in [STUB, &format!("echo Welcome; {REAL}")] {
        let report = python()
            .with_tool("python3", first)
            .with_tool("python", next)
            .report();
        assert_has(&report, "with python.\n");
        assert_has(&report, "5/5 steps passed");
    }
}

#[test]
#[ignore = "needs C"]
fn a_sanitizer_that_cannot_start_is_left_out() {
    let fails = "echo '__attribute__((constructor)) static void f(void) { __builtin_trap(); }' > f.c; \
                 case \"$*\" in *' -c '*) ;; *) set -- \"$@\" f.c;; esac";
    let report = contest_c().with_tool("gcc", &if_sanitized(fails)).report();
    assert_has(&report, "with gcc.\n");
    assert_has(&report, "6/6 steps passed");
}

#[test]
#[ignore = "needs C++"]
fn containers_check_their_indexes_without_a_sanitizer() {
    let source = cpp().edited(
        "board[r][c] == 'M';",
        "board[r][c] == 'M' && board[r][c + 1];",
    );
    let lacking = if_sanitized("echo 'cannot find -lasan' >&2; exit 1");
    source
        .with_tool("g++", &lacking)
        .assert_fails("count", "In the C++ library: ");
}

#[test]
#[ignore = "needs Python"]
fn a_short_timeout_is_not_the_computers_fault() {
    let source = Source::new("a.py", "while True: pass");
    let report = source.with_timeout("0.001").report();
    assert_has(&report, "had not ended after 0.001 s");
}
