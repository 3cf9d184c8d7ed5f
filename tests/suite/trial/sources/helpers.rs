//! `mark`: which sources are helpers, and so cost a folder no mark, and how a row names them.

use super::folders::{STARTER, STARTERS_CLAUSE, draft, passed_alone};
use super::marks::{FULL, SILENT};
use super::{Source, contest_c, contest_python};

const SKELETON: &str = "int main(void) { /* your code */ return 0; }";

/// How the row of a folder starts, if `draft` gives it its mark.
pub fn start_of_drafts_row() -> String {
    let passed = passed_alone(&draft());
    format!("contest,{passed},55,draft.c gets {passed} (reset: no-reset)")
}

#[test]
#[ignore = "needs all five languages"]
fn a_skeleton_in_any_language_costs_no_mark() {
    let start = start_of_drafts_row();
    let in_java = "public class Starter { public static void main(String[] args) {\n\
                   new java.util.Scanner(System.in); } }";
    for (name, text) in [
        ("starter.c", SKELETON),
        ("starter.cpp", SKELETON),
        ("Starter.java", in_java),
        ("starter.py", "def main(): pass\nmain()"),
        ("starter.js", "// Your code."),
    ] {
        assert_eq!(
            draft().beside(name, text).mark(".").row,
            format!("{start}; helpers: {name}")
        );
    }
}

#[test]
#[ignore = "needs Python and C"]
fn code_runners_selected_lines_are_a_program_only_if_they_get_a_mark() {
    let start = start_of_drafts_row();
    for (name, text) in [
        ("tempCodeRunnerFile.py", "    total += 1\n"),
        ("tempCodeRunnerFile.py", "import absent\n"),
        ("old/tempCodeRunnerFile.c", "total += 1;\n"),
    ] {
        assert_eq!(
            draft().beside(name, text).mark(".").row,
            format!("{start}; helpers: {name}")
        );
    }
    let whole = contest_c().named("tempCodeRunnerFile.c");
    assert_eq!(
        whole.beside("starter.c", STARTER).mark(".").row,
        format!("{FULL}tempCodeRunnerFile.c gets 55; {STARTERS_CLAUSE}")
    );
}

#[test]
#[ignore = "needs Python, C and Node"]
fn a_silent_source_that_names_a_data_file_is_a_program() {
    let in_python = "import sys; sys.stdout = open('OUT41.txt', 'w'); SQUARES =";
    let in_c = "argv) { freopen(\"OUT41.TXT\", \"w\", stdout);";
    for program in [
        contest_python().edited("SQUARES =", in_python),
        contest_c().edited("argv) {", in_c),
        Source::new("a.js", "require('fs').existsSync(`mines.in`);"),
    ] {
        let name = program.name;
        assert_eq!(
            program.beside("starter.c", STARTER).mark(".").row,
            format!(",,,not marked: {STARTERS_CLAUSE}; {name} {SILENT} but names a data file")
        );
    }

    let passed = passed_alone(&draft());
    let module = "SAMPLE = \"sample.in\"\nLOST = 'MINE - YOU LOSE'\n";
    assert_eq!(
        draft().beside("board.py", module).mark(".").row,
        format!(
            ",,,not marked: draft.c gets {passed} (reset: no-reset); \
             board.py {SILENT} but names a data file"
        )
    );
}

#[test]
#[ignore = "needs Java and C"]
fn javas_standard_input_is_no_data_file() {
    let skeleton = "/** Read `System.in`, and keep System.in's order. */\n\
                    public class Starter { public static void main(String[] args) {} }";
    assert_eq!(
        draft().beside("Starter.java", skeleton).mark(".").row,
        format!("{}; helpers: Starter.java", start_of_drafts_row())
    );
}

#[test]
#[ignore = "needs Python and C"]
fn helpers_are_named_below_full_marks_only() {
    let misspelt = contest_c().edited("main(", "mian(").named("final.c");
    let folder = misspelt.beside("starter.c", STARTER);
    assert_eq!(
        folder.mark(".").row,
        format!("contest,5,55,{STARTERS_CLAUSE}; helpers: final.c")
    );

    let folder = folder.beside("util.py", "");
    let helpers = "helpers: final.c and util.py";
    let with = |name, text: &str| folder.clone().beside(name, text).mark(".").row;
    assert_eq!(
        with("draft.c", &draft().text),
        format!("{}; {STARTERS_CLAUSE}; {helpers}", start_of_drafts_row())
    );
    assert_eq!(
        with("a.c", "broken"),
        format!(",,,not marked: {STARTERS_CLAUSE}; a.c does not compile; {helpers}")
    );
    assert_eq!(
        with("mine.c", &contest_c().text),
        format!("{FULL}mine.c gets 55; {STARTERS_CLAUSE}")
    );
}
