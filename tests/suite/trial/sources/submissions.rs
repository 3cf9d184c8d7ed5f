//! `mark`: what a submission is, what it is called, and that nothing outside it changes its mark.

use std::fs;

use tempfile::tempdir;

use super::marks::{FULL, HEADER};
use super::{
    Source, contest_c, contest_java, contest_python, first_attempt, in_parts, python, source,
};
use crate::common::*;

/// The folder of the student who is marked.
const OWN: &str = "own";

const MAIN_JAVA: &str =
    "public class Main { public static void main(String[] a) { Board.play(); } }";

/// The right Java program, without a `main`.
fn board_java() -> String {
    let board = contest_java().edited("class Contest", "class Board");
    board.edited("main(String[] args)", "play()").text
}

#[track_caller]
fn table(submissions: &[&str]) -> String {
    stdout(&[&["mark"], submissions].concat(), "", 3)
}

#[test]
fn what_is_no_source_gets_no_mark() {
    let table = table(&["README.md", "docs", "absent.py"]);
    let rows = "README.md,,,,not marked: not a kind of file that mark builds\n\
                docs,,,,not marked: found no source in it that mark builds\n\
                absent.py,,,,not marked: cannot read it: ";
    assert!(table.starts_with(&format!("{HEADER}{rows}")), "{table}");
    assert_eq!(table.lines().count(), 4);
    refusal(&["mark"], "", 2);
}

#[test]
fn a_name_stays_as_it_was_given_but_for_controls_and_formulas() {
    for (given, cell) in [
        ("a, b.py", "\"a, b.py\""),
        ("山田\u{3000}太郎", "山田\u{3000}太郎"),
        ("a\u{a0}b\u{200c}c", "a\u{a0}b\u{200c}c"),
        ("=1+1.c", "./=1+1.c"),
        ("\x1b\n\u{9b}.c", r"\u{1b}\n\u{9b}.c"),
    ] {
        assert_has(&table(&[given]), &format!("{HEADER}{cell},,,,not marked"));
    }
}

#[test]
fn only_a_name_that_is_not_ascii_brings_a_byte_order_mark() {
    assert!(table(&["Zoe", "Zoé"]).starts_with(&format!("\u{feff}{HEADER}")));
    assert!(table(&["Zoe"]).starts_with(HEADER));
}

#[test]
fn a_folder_of_more_than_twenty_sources_is_not_tried() {
    let folder = tempdir().unwrap();
    let row_after_adding = |number: usize| {
        let student = folder.path().join(number.to_string());
        fs::create_dir(&student).unwrap();
        fs::write(student.join("a.py"), "").unwrap();
        let mut command = minesweeper(&["mark", "."]);
        let output = command.current_dir(&folder).env("PATH", "").output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    for number in 1..=20 {
        assert_has(&row_after_adding(number), "on the PATH");
    }
    assert_has(
        &row_after_adding(21),
        "not marked: it holds more than 20 sources; a whole class is given as class/*",
    );
}

#[cfg(unix)]
#[test]
fn hidden_names_and_links_out_of_the_folder_are_no_sources() {
    use std::os::unix::fs::symlink;

    let class = tempdir().unwrap();
    let own = class.path().join(OWN);
    for file in [
        "other/a.py",
        "own/._a.py",
        "own/.venv/a.py",
        "own/__MACOSX/a.py",
    ] {
        let path = class.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    symlink("../other", own.join("folder")).unwrap();
    symlink("../other/a.py", own.join("file.py")).unwrap();
    assert_has(&table(&[own.to_str().unwrap()]), "found no source in it");
}

#[test]
#[ignore = "needs Python, Java, C and C++"]
fn a_folder_gets_the_mark_of_its_program() {
    let in_python = Source::new("own/main.py", "import game")
        .beside("own/game.py", &contest_python().text)
        .beside("own/demo.py", "print('a demo')")
        .beside("own/notes.txt", "late");
    let in_java = Source::new("own/project/src/Main.java", MAIN_JAVA)
        .beside("own/project/src/Board.java", &board_java());
    let twice = contest_c()
        .named("own/a.c")
        .beside("own/a (1).cpp", &contest_c().text);
    for program in [in_python, in_java, twice] {
        assert_eq!(program.mark(OWN).row, FULL, "{}", program.name);
    }
    assert_eq!(in_parts().mark(".").row, FULL);

    // The helper has a `main`, and the program has none.
    let wrong = first_attempt()
        .named("own/first.py")
        .beside("own/main.c", "int main() {}");
    let alone = first_attempt().row();
    assert_eq!(wrong.mark(OWN).row, format!("{alone} (first.py)"));
}

#[test]
#[ignore = "needs Python and C"]
fn a_folder_whose_program_is_in_doubt_gets_no_mark() {
    let with = |name, other: Source| first_attempt().beside(name, &other.text);
    assert_eq!(
        with("new/b.c", contest_c()).mark(".").row,
        ",,,not marked: first.py and new/b.c get different marks"
    );
    let both_forms = contest_c().beside("a.py", &python().text);
    assert_has(&both_forms.mark(".").row, "get different marks");

    let untried = with("b.js", Source::new("b.js", ""))
        .with_tool("node", "echo out of order >&2; exit 1")
        .with_tool("nodejs", "exit 1")
        .mark(".");
    assert_eq!(
        untried.row,
        "contest,,,not marked: no node that works (b.js)"
    );
    assert_has(&untried.errors, "out of order");
}

#[test]
#[ignore = "needs C"]
fn a_folder_in_which_nothing_passes_gets_no_mark() {
    let typo = in_parts().edited("play(c, v)", "play(c, w)");
    let marked = typo.mark(".");
    assert_eq!(
        marked.row,
        ",,,not marked: every source fails to compile or gives no answer"
    );
    assert_has(&marked.errors, ".: main.c: does not compile\n  main.c:2:");

    let prompt = in_parts()
        .between("#include <stdio.h>\n", "")
        .edited("return", "puts(\"Board?\"); return")
        .beside(
            "demo.c",
            "#include <stdio.h>\nint main() { puts(\"a demo\"); }",
        );
    assert_eq!(
        prompt.mark(".").row,
        ",,,not marked: no source passes an input; output: extra-text; the other steps pass (main.c)"
    );
}

#[test]
#[ignore = "needs Python, Java and C"]
fn a_classmates_file_changes_no_mark() {
    // It fails `count` by its own fault, and needs `queue` only on the inputs after that.
    let capped = first_attempt()
        .edited(
            "{mines_around(row, column)}",
            "{min(7, mines_around(row, column))}",
        )
        .edited("seen.add(", "__import__('queue').Queue(); seen.add(");
    let alone = capped.row();
    assert_has(&alone, ",55,count: wrong-number");
    assert_eq!(capped.beside("queue.py", "").row(), alone);

    let importing = Source::new("lazy.py", "import game").beside("game.py", &contest_python().text);
    let calling = Source::new("Main(1).java", MAIN_JAVA)
        .beside("Board.java", &board_java())
        .with_variable("CLASSPATH", ".");
    for borrower in [importing, calling, in_parts()] {
        assert_has(&borrower.row(), ",,,not marked: ");
    }
}

#[test]
#[ignore = "needs Node and C"]
fn nothing_above_a_folder_changes_its_mark() {
    let requiring = source("own/a.js", "testdata/solutions/contest.js")
        .between("require('./helper.js');\n", "")
        .beside("own/helper.js", "")
        .beside("package.json", r#"{"type": "module"}"#);
    assert_eq!(requiring.mark(OWN).row, FULL);
    let including =
        Source::new("own/a.c", "#include \"../other/a.c\"").beside("other/a.c", &contest_c().text);
    assert_eq!(
        including.mark(OWN).row,
        "contest,,,not marked: does not compile"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_program_writes_beside_a_copy_and_reads_its_own_files() {
    let writing = contest_python().between("", "open(__file__ + '.log', 'w')\n");
    assert_eq!(writing.row(), FULL);
    let reading = writing
        .between("", "open(__file__ + '.txt')\n")
        .beside("main.py.txt", "");
    assert_eq!(reading.mark(".").row, FULL);
}
