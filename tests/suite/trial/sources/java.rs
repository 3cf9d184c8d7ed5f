//! Java as people have it.

use super::{Source, java, source};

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
