//! `mark`: what a submission is, what it is called, and that nothing outside it changes its mark.

use std::fs;

use tempfile::tempdir;

use super::marks::{FULL, HEADER};
use super::{Source, contest_c, contest_java, contest_python, first_attempt, in_parts, source};
use crate::common::*;

/// The folder of the student who is marked.
const OWN: &str = "own";

pub const MAIN_JAVA: &str =
    "public class Main { public static void main(String[] a) { Board.play(); } }";

/// The right Java program, without a `main`.
pub fn board_java() -> String {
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
        "not marked: it holds more than 20 sources; give a whole class as class/* or take out what \
         the student did not write",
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

    symlink("._a.py", own.join("inside.py")).unwrap();
    let mut command = minesweeper(&["mark", "other/../own"]);
    let output = command.current_dir(&class).env("PATH", "").output();
    assert_has(
        &String::from_utf8(output.unwrap().stdout).unwrap(),
        "on the PATH",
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
