//! Python as people have it.

use super::{Source, python, source};
use crate::common::assert_has;

#[test]
#[ignore = "needs Python"]
fn python_as_editors_have_it() {
    python()
        .edited("class Solution", "class Sweeper")
        .between("\u{feff}", "")
        .assert_passes();
    python()
        .between("", "assert Solution().updateBoard([['E']], [0, 0]) == 7\n")
        .assert_passes();
    python()
        .between("import unittest\n", "unittest.main()\n")
        .assert_passes();
    python()
        .edited(
            "reveal(*click)",
            "reveal(*click); print(board, math.inf, heappush)",
        )
        .assert_passes();
    python()
        .edited("class Solution:", "if True:")
        .assert_passes();
    python()
        .edited("class Solution:", "if True:")
        .edited("self, ", "")
        .assert_passes();
    let older = "class First:\n    def updateBoard(self, board, click): pass\n";
    python().between(older, "").assert_passes();
}

#[test]
#[ignore = "needs Python"]
fn it_has_its_own_path_and_its_neighbours() {
    let imports =
        "import os\nassert os.path.isfile(__file__)\nfrom solution import A\nfrom copy import B\n";
    python()
        .between(imports, "")
        .beside("solution.py", "A = 1")
        .beside("copy.py", "B = 1")
        .assert_passes();
}

#[test]
#[ignore = "needs Python"]
fn it_is_given_no_argument() {
    python()
        .between("import sys\nassert len(sys.argv) == 1\n", "")
        .assert_passes();
}

#[test]
#[ignore = "needs Python"]
fn a_neighbour_that_hides_the_library_is_left_behind() {
    let report = python()
        .between("from queue import Queue\n", "")
        .beside("queue.py", "broken (")
        .beside("json.py", "broken (")
        .report();
    assert_has(&report, "with python3, away from the files near it.\n");
    assert_has(&report, "5/5 steps passed");
    let contest =
        source("a.py", "testdata/first_attempt.py").between("", "import random\nrandom.seed()");
    contest
        .beside("random.py", "")
        .assert_fails("flood", "[border-twice]");
}

#[test]
#[ignore = "needs Python"]
fn a_later_crash_is_tried_away_too_and_counts_if_it_gets_further() {
    let late = python()
        .between("import queue\n", "")
        .edited(
            "[] if mines else steps",
            "[] if mines else queue.Queue() and steps",
        )
        .beside("queue.py", "");
    late.assert_passes_with("away from the files near it.");
    late.without_diagonals().assert_fails("flood", "[four-way]");
    let own_fault = python().edited("[] if mines else steps", "[] if mines else 1 / 0");
    assert_has(&own_fault.report(), "with python3.\n");
}

#[test]
#[ignore = "needs Python"]
fn the_last_version_counts_whatever_fails_above_it() {
    let right = python().text;
    let wrong = python().without_diagonals().text;
    python()
        .between("", &format!("assert False\n{wrong}"))
        .assert_fails("flood", "[four-way]");
    python()
        .between(&format!("{wrong}assert False\nexit(1)\n"), "")
        .assert_passes();
    let broken = python().edited(
        "    def updateBoard",
        "    size = nothing\n    def updateBoard",
    );
    broken
        .between(&right, "")
        .assert_fails("output", "NameError");
}

#[test]
#[ignore = "needs Python"]
fn a_class_may_be_nested_and_lean_on_leetcodes_python() {
    let mut nested = python().edited(
        "def letter",
        "@cache\n        def codes(size: int | None): array.array('i')\n        def letter",
    );
    nested.text = format!("class Outer:\n    {}", nested.text.replace('\n', "\n    "));
    nested.assert_passes();
}

#[test]
#[ignore = "needs Python"]
fn an_error_in_a_neighbour_gives_its_line() {
    let calling = python()
        .between("import helper\n", "")
        .edited("reveal(*click)", "helper.divide()");
    calling
        .beside("helper.py", "def divide():\n    1 / 0\n")
        .assert_fails("output", "\"helper.py\", line 2");
}

#[test]
#[ignore = "needs Python"]
fn what_the_file_defines_comes_before_what_it_imports() {
    const IMPORT: &str = "from other import Solution\n";
    let wrong = python().without_diagonals().beside(
        "other.py",
        &format!(
            "from typing import *\nfrom collections import *\n{}",
            python().text
        ),
    );
    let bare = wrong.clone().edited("class Solution:", "if True:");
    for source in [
        bare.clone().edited("self, ", "").between(IMPORT, ""),
        bare.between(IMPORT, "class Heir(Solution): pass\n"),
        wrong.clone().edited("Solution", "Mine").between(IMPORT, ""),
        wrong.clone().between("", IMPORT),
    ] {
        source.assert_fails("flood", "[four-way]");
    }
    let only_imported = format!("{IMPORT}# It has updateBoard.\n");
    Source {
        text: only_imported,
        ..wrong
    }
    .assert_passes();
}
