//! `mark`: which of a folder's sources gives it its mark.

use std::fs;
use std::process::Command;

use tempfile::tempdir;

use super::marks::{CRASHED, FULL, HEADER, SILENT};
use super::submissions::{MAIN_JAVA, board_java};
use super::{Source, contest_c, contest_python, first_attempt, in_parts, python, source};
use crate::common::*;

/// This is right on the 5 inputs of `output` and `click` that click only mines.
pub const STARTER: &str = "#include <stdio.h>\n\
    int main(void) { for (int i = 0; i < 5; i++) puts(\"MINE - YOU LOSE\"); }\n";
pub const STARTERS_CLAUSE: &str = "starter.c gets 5 (click: wrong-kind)";

pub const HELLO: &str = "#include <stdio.h>\nint main(void) { puts(\"Hello\"); }";

pub const PROMPTS: &str = "output: extra-text; the other steps pass";

pub fn prompting(program: Source) -> Source {
    program.edited("if (!in)", "puts(\"Board?\"); if (!in)")
}

pub fn draft() -> Source {
    contest_c()
        .edited("memset(seen, 0, sizeof seen);", "")
        .named("draft.c")
}

/// How many inputs it passes when it is marked alone.
pub fn passed_alone(program: &Source) -> String {
    program.row().split(',').nth(1).unwrap().into()
}

#[test]
#[ignore = "needs Python, Java, C and C++"]
fn helpers_change_no_mark() {
    let in_python = Source::new("main.py", "import game; game.play()")
        .beside(
            "game.py",
            "def play(): exec(open(__file__ + '.code').read(), {})",
        )
        .beside("game.py.code", &contest_python().text)
        .beside("__init__.py", "");
    // The helper's name is the end of the program's, and it needs the program to compile.
    let in_java = Source::new("src/MyBoard.java", &MAIN_JAVA.replace("Main", "MyBoard"))
        .beside(
            "src/Board.java",
            &format!(
                "{} class B extends Exception {{ MyBoard b; }}",
                board_java()
            ),
        )
        .beside("src/Empty.java", "// To do.");
    for program in [in_python, in_java, in_parts().beside("a.cpp", "")] {
        assert_eq!(program.mark(".").row, FULL, "{}", program.name);
    }

    let with_prompt = prompting(contest_c()).beside("util.c", "int two(void) { return 2; }");
    assert_eq!(
        with_prompt.mark(".").row,
        format!("contest,0,55,mine.c gets 0 ({PROMPTS}); helpers: util.c")
    );
    let marked = Source::new("a.c", "broken").beside("b.py", "").mark(".");
    assert_eq!(
        marked.row,
        "contest,,,not marked: a.c does not compile; helpers: b.py"
    );
}

#[test]
#[ignore = "needs Python and C"]
fn the_best_program_counts_and_all_are_named() {
    assert_eq!(
        contest_c().beside("starter.c", STARTER).mark(".").row,
        format!("{FULL}mine.c gets 55; {STARTERS_CLAUSE}")
    );
    let passed = passed_alone(&draft());
    let drafts_clause = format!("draft.c gets {passed} (reset: no-reset)");
    assert_eq!(
        contest_c().beside("draft.c", &draft().text).mark(".").row,
        format!("{FULL}mine.c gets 55; {drafts_clause}")
    );
    assert_eq!(
        draft().beside("starter.c", STARTER).mark(".").row,
        format!("contest,{passed},55,{drafts_clause}; {STARTERS_CLAUSE}")
    );

    let backup = contest_python().named("backup.py");
    let marked = backup.beside("final.py", "def broken(:").mark(".");
    assert_eq!(
        marked.row,
        format!("{FULL}backup.py gets 55; final.py {CRASHED}{SILENT}")
    );
    assert_has(&marked.errors, "SyntaxError");
}

#[test]
#[ignore = "needs C"]
fn of_two_with_one_mark_the_better_gets_further() {
    let row = prompting(contest_c())
        .beside("hello.c", HELLO)
        .mark(".")
        .row;
    let start = format!("contest,0,55,mine.c gets 0 ({PROMPTS}); hello.c gets 0 (output: ");
    assert!(row.starts_with(&start), "{row}");
}

#[test]
#[ignore = "needs Python, C and Node"]
fn a_starter_gives_no_mark_while_another_program_may_be_better() {
    let starter = Source::new("starter.c", STARTER);
    let typo = contest_c().between("", "}");
    let marked = starter.clone().beside("final.c", &typo.text).mark(".");
    assert_eq!(
        marked.row,
        format!(",,,not marked: {STARTERS_CLAUSE}; final.c does not compile")
    );
    assert_has(&marked.errors, "final.c: does not compile\n  final.c:51:");

    for (name, text, clause) in [
        ("a.c", "int main(void) { return 1; }", "a.c crashed"),
        ("a.py", "open('DATA41.txt')", "a.py crashed"),
        ("a.py", "import absent", "a.py needs a module"),
        (
            "a.py",
            "def updateBoard(b, c): exit()",
            "a.py crashed on the first input and gave no answer",
        ),
        (
            "a.js",
            "function updateBoard(b, c) { process.exit(0); }",
            "a.js gave no answer",
        ),
        (
            "a.c",
            &prompting(contest_c()).text,
            "; a.c gets further in the steps",
        ),
    ] {
        let row = starter.clone().beside(name, text).mark(".").row;
        assert_has(&row, &format!(",,,not marked: {STARTERS_CLAUSE}; "));
        assert_has(&row, clause);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_source_whose_tool_is_broken_may_be_the_real_program() {
    let marked = first_attempt()
        .beside("b.js", "")
        .with_tool("node", "echo out of order >&2; exit 1")
        .with_tool("nodejs", "exit 1")
        .mark(".");
    assert_has(&marked.row, ",,,not marked: first.py gets ");
    assert_has(&marked.row, "; b.js needs a node that works");
    assert_has(&marked.errors, "out of order");
}

#[test]
#[ignore = "needs Python and C"]
fn both_forms_give_no_mark_unless_one_is_asked_for() {
    let both = contest_c().beside("a.py", &python().text);
    assert_eq!(
        both.mark(".").row,
        ",,,\"not marked: a.py gets 60; mine.c gets 55; both forms pass inputs, so give --form\""
    );
    let contest = both.clone().with_options(&["--form", "contest"]);
    assert_has(&contest.mark(".").row, FULL);
    let board = both.with_options(&["--form", "board"]);
    assert_has(&board.mark(".").row, "board,60,60,a.py gets 60; mine.c ");
}

#[test]
#[ignore = "needs Python, Java and C"]
fn helpers_alone_get_no_mark() {
    let helpers = Source::new("Board.java", &board_java())
        .beside("a.c", "")
        .beside("b.py", "");
    assert_eq!(
        helpers.mark(".").row,
        ",,,not marked: found no program; Board.java has no main; a.c has no main; \
         b.py printed no text to standard output on any input"
    );
    // Java refuses this `main`, but the file is meant as a program.
    let faulty = "class A { public static void main(String word) {} }";
    let marked = Source::new("A.java", faulty).beside("b.py", "").mark(".");
    assert_has(
        &marked.row,
        &format!("A.java {CRASHED}{SILENT}; helpers: b.py"),
    );
}

#[test]
#[ignore = "needs C"]
fn a_files_name_starts_no_formula() {
    let program = contest_c().named("=1+1.c").beside("starter.c", STARTER);
    assert_has(&program.mark(".").row, ",55,./=1+1.c gets 55; ");
}

#[test]
#[ignore = "needs Python, Java, C and Node"]
fn what_a_tool_made_is_no_source() {
    let with_library = |program: Source, folder: &str, ending: &str| {
        let names = (0..25).map(|number| format!("{folder}/m{number}/index.{ending}").leak());
        names.fold(program, |program, name| program.beside(name, ""))
    };
    let in_python = with_library(contest_python(), "env", "py").beside("env/pyvenv.cfg", "");
    let requiring = source("a.js", "testdata/solutions/contest.js").between("require('m7');\n", "");
    let in_c = contest_c().beside("build/CMakeFiles/id.c", "int main() { return 7; }");
    let in_java = Source::new("Main.java", MAIN_JAVA)
        .beside("Board.java", &board_java())
        .beside("module-info.java", "module mines {}")
        .beside("package-info.java", "broken");
    let in_node = with_library(requiring, "node_modules", "js");
    for program in [in_python, in_node, in_c, in_java] {
        assert_eq!(program.mark(".").row, FULL, "{}", program.name);
    }
}

#[test]
#[ignore = "needs C"]
fn a_stale_precompiled_header_changes_no_mark() {
    let folder = tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("main.c", "#include \"board.h\"\n");
    write("board.h", &contest_c().text);
    let mut gcc = Command::new("gcc");
    gcc.args(["-g", "board.h"]).current_dir(&folder);
    assert!(gcc.status().unwrap().success());
    assert!(folder.path().join("board.h.gch").is_file());
    write("board.h", STARTER);

    let mut command = minesweeper(&["mark", "--timeout", "30", "."]);
    let marked = command.current_dir(&folder).assert().success();
    marked.stdout(format!("{HEADER}.,contest,5,55,click: wrong-kind\n"));
}
