//! Java as people have it.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use tempfile::tempdir;

use super::{LONG_TIMEOUT, Source, contest_java, java, source};
use crate::common::{assert_has, minesweeper};

const CELL: &str = "public class Cell { public static int zero() { return 0; } }";

fn with_cell() -> Source {
    java().edited("mines = 0", "mines = Cell.zero()")
}

#[test]
#[ignore = "needs Java"]
fn java_as_editors_have_it() {
    let own_main = "public class Sweeper {\n public static void main(String[] args) {}";
    let printing = java().edited(
        "int mines = 0;",
        "int mines = new Pair<>(0, 1).getKey(); System.out.println('{');",
    );
    printing
        .edited("class Solution {", own_main)
        .between("package leet.code;\n", "")
        .assert_passes();
    java()
        .between("import javafx.util.Pair;\npublic class Template {\n", "}")
        .assert_passes();
    java()
        .edited("public char", "static char")
        .between("class Pair {}\n", "")
        .assert_passes();
}

#[test]
#[ignore = "needs Java"]
fn a_method_may_lack_its_class_and_a_class_may_inherit_it() {
    let bare = java()
        .edited("class Solution {", "import java.util.List;")
        .edited("    }\n}", "    }");
    bare.assert_passes();
    let base = java().edited("class Solution", "abstract class Base");
    base.between("", "class Sweeper extends Base {}")
        .assert_passes();
}

#[test]
#[ignore = "needs Java"]
fn a_program_starts_in_the_class_that_has_main() {
    let contest = source("p4.java", "testdata/solutions/Contest.java")
        .edited("public class", "class Aid { void main(int x) {} }\nclass");
    contest
        .between(
            "// public class Old { public static void main(String[] a) {\r",
            "",
        )
        .assert_passes();
}

#[test]
#[ignore = "needs Java"]
fn the_classes_that_it_needs_may_lie_beside_it() {
    with_cell()
        .beside("Cell.java", CELL)
        .beside("Old.java", "class Old { broken")
        .assert_passes();
    with_cell()
        .between("package p;", "")
        .beside("Cell.java", &format!("package p; {CELL}"))
        .assert_passes();
    with_cell()
        .named("p/Solution.java")
        .between("package p; import q.Cell;", "")
        .beside("q/Cell.java", &format!("package q; {CELL}"))
        .assert_passes();
    java()
        .edited("mines = 0", "mines = new Pair().first")
        .beside("Pair.java", "class Pair { int first; }")
        .assert_passes();
}

#[test]
#[ignore = "needs Java"]
fn our_imports_give_way_to_its_own() {
    java()
        .between(
            "import java.util.List; import java.util.ArrayList; import q.*;",
            "",
        )
        .edited("mines = 0", "mines = Stack.ZERO")
        .beside(
            "q/Stack.java",
            "package q; public class Stack { public static int ZERO; }",
        )
        .assert_passes();
}

#[test]
#[ignore = "needs Java"]
fn other_exercises_change_neither_a_pass_nor_an_error() {
    let crowded = java()
        .beside("List.java", "class List { broken")
        .beside("Solution.java", "class Solution {}");
    crowded.assert_passes();
    crowded.assert_placed("mines = 0", "mines = zero", "output");
}

#[test]
#[ignore = "needs Java"]
fn a_class_beside_it_is_never_called_missing() {
    with_cell()
        .beside("Cell.java", CELL)
        .assert_placed("mines++", "mine++", "output");
    with_cell()
        .beside("Cell.java", "\nclass Cell {")
        .assert_fails("output", "  Cell.java:2: error");
}

#[test]
#[ignore = "needs Java"]
fn a_main_may_be_inherited_but_is_never_another_files() {
    let beside_contest =
        |text| Source::new("Mine.java", text).beside("Contest.java", &contest_java().text);
    beside_contest("class Aid {} class Mine extends Contest {}").assert_passes();
    beside_contest("class Mine { Contest old; }")
        .assert_fails("output", "Main method not found in class Mine");
}

/// Gives the file a later time than that of any file which is written today.
fn make_newest(path: &Path) {
    let tomorrow = SystemTime::now() + Duration::from_secs(24 * 60 * 60);
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(tomorrow).unwrap();
}

/// Compiles this text as `q/Cell.java` in the folder, and writes a solution that uses it beside `q`.
fn compile_cell(folder: &Path, cell: &str) {
    fs::create_dir_all(folder.join("q")).unwrap();
    fs::write(folder.join("q/Cell.java"), format!("package q; {cell}")).unwrap();
    run_in(folder, "javac", &["q/Cell.java"]);
    let solution = with_cell().between("import q.Cell;", "");
    fs::write(folder.join("Solution.java"), solution.text).unwrap();
}

fn run_in(folder: &Path, tool: &str, arguments: &[&str]) {
    let status = Command::new(tool)
        .args(arguments)
        .current_dir(folder)
        .status();
    assert!(status.unwrap().success());
}

#[test]
#[ignore = "needs Java"]
fn a_stale_class_file_changes_no_mark() {
    let folder = tempdir().unwrap();
    compile_cell(folder.path(), &CELL.replace("return 0", "return 1"));
    // Some systems keep a file's time in a copy. Others copy the two within one tick of the clock.
    make_newest(&folder.path().join("q/Cell.class"));
    fs::write(
        folder.path().join("q/Cell.java"),
        format!("package q; {CELL}"),
    )
    .unwrap();

    let mut command = minesweeper(&["mark", "--timeout", LONG_TIMEOUT, "."]);
    let output = command.current_dir(&folder).output().unwrap();
    assert_has(
        &String::from_utf8(output.stdout).unwrap(),
        ".,board,60,60,\n",
    );
}

#[test]
#[ignore = "needs Java"]
fn the_sources_in_a_courses_jar_are_not_compiled() {
    let folder = tempdir().unwrap();
    compile_cell(folder.path(), CELL);
    let in_latin_1 = [b"// Andr\xe9\npackage q; ", CELL.as_bytes()].concat();
    fs::write(folder.path().join("q/Cell.java"), in_latin_1).unwrap();
    make_newest(&folder.path().join("q/Cell.class"));
    run_in(folder.path(), "jar", &["cf", "course.jar", "q"]);
    fs::remove_dir_all(folder.path().join("q")).unwrap();

    let mut command = minesweeper(&["test", "--timeout", LONG_TIMEOUT, "Solution.java"]);
    command.current_dir(&folder).env("CLASSPATH", "course.jar");
    command.assert().success();
}
