//! `mark`: a starter's mark is not given to a student whose own program is silent.

use super::folders::{HELLO, PROMPTS, STARTER, STARTERS_CLAUSE, draft, prompting};
use super::helpers::start_of_drafts_row;
use super::marks::SILENT;
use super::{Source, contest_c, contest_python};
use crate::common::*;

/// This is silent and holds an answer line. It may be a module, or a program that never calls `main`.
const UNCALLED: &str = "def main():\n    print('MINE - YOU LOSE')\n";

const CATCHES: &str = r#"public class Mines {
    public static void main(String[] args) {
        try {
            int rows = new java.util.Scanner(System.in).nextInt();
            System.out.println("NO MINE - " + rows + " SURROUNDING IT");
        } catch (Exception e) {
            e.printStackTrace();
        }
    }
}"#;

const NEVER_FLUSHES: &str = r#"public class Mines {
    public static void main(String[] args) {
        new java.io.PrintWriter(System.out).println("MINE - YOU LOSE");
    }
}"#;

fn starter() -> Source {
    Source::new("starter.c", STARTER)
}

fn silent_programs_clause(name: &str) -> String {
    format!("{name} {SILENT} but holds an answer line")
}

#[test]
#[ignore = "needs Java and C"]
fn a_caught_exception_beside_hello_world_is_shown() {
    let folder = Source::new("Mines.java", CATCHES).beside("hello.c", HELLO);
    let marked = folder.mark(".");
    assert_has(&marked.row, ",,,not marked: hello.c gets 0 (output: ");
    assert_has(&marked.row, &silent_programs_clause("Mines.java"));
    assert_has(&marked.errors, "java.util.InputMismatchException");
    assert_has(&marked.errors, "(Mines.java:4)");
}

#[test]
#[ignore = "needs Python, Java and C"]
fn a_silent_source_with_an_answer_line_is_a_program_beside_a_starter() {
    let into_file = "import sys; sys.stdout = open('mines.out', 'w'); SQUARES =";
    for program in [
        Source::new("final.py", UNCALLED),
        Source::new("Mines.java", NEVER_FLUSHES),
        contest_python().edited("SQUARES =", into_file),
    ] {
        let clause = silent_programs_clause(program.name);
        assert_eq!(
            program.beside("starter.c", STARTER).mark(".").row,
            format!(",,,not marked: {STARTERS_CLAUSE}; {clause}")
        );
    }
}

#[test]
#[ignore = "needs Python and C"]
fn other_helpers_leave_a_starter_its_mark() {
    for (name, text) in [
        ("__init__.py", ""),
        ("notes.py", "# A mine - you lose.\n"),
        ("tempCodeRunnerFile.py", UNCALLED),
        ("words.c", "const char *lost = \"MINE - YOU LOSE\";\n"),
    ] {
        assert_eq!(
            starter().beside(name, text).mark(".").row,
            format!("contest,5,55,{STARTERS_CLAUSE}; helpers: {name}")
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_passes_one_more_input_is_no_starter() {
    let first_row = SAMPLE.lines().next().unwrap();
    let knows_the_sample =
        format!("print({SAMPLE_OUT:?} if input() == {first_row:?} else 'MINE - YOU LOSE\\n' * 5)");
    let folder = Source::new("main.py", &knows_the_sample).beside("board.py", UNCALLED);
    assert_eq!(
        folder.mark(".").row,
        "contest,6,55,main.py gets 6 (click: wrong-kind); helpers: board.py"
    );
}

#[test]
#[ignore = "needs Python and C"]
fn a_right_program_with_a_prompt_is_no_starter() {
    let folder = prompting(contest_c()).beside("board.py", UNCALLED);
    assert_eq!(
        folder.mark(".").row,
        format!("contest,0,55,mine.c gets 0 ({PROMPTS}); helpers: board.py")
    );
}

#[test]
#[ignore = "needs Python and C"]
fn each_source_that_has_a_mark_must_look_like_a_starter() {
    let folder = starter().beside("board.py", UNCALLED);
    let with = |name, text: &str| folder.clone().beside(name, text).mark(".").row;
    assert_eq!(
        with("draft.c", &draft().text),
        format!(
            "{}; {STARTERS_CLAUSE}; helpers: board.py",
            start_of_drafts_row()
        )
    );
    assert_has(&with("hello.c", HELLO), &silent_programs_clause("board.py"));
}

#[test]
#[ignore = "needs Python and C"]
fn some_source_must_have_a_mark() {
    let folder = Source::new("a.c", "broken").beside("board.py", UNCALLED);
    assert_eq!(
        folder.mark(".").row,
        "contest,,,not marked: a.c does not compile; helpers: board.py"
    );
}
