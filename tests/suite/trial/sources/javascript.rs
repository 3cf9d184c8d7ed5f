//! JavaScript as people have it.

use super::{Source, javascript, source};

fn module() -> Source {
    javascript().edited("var", "export let")
}

#[test]
#[ignore = "needs JavaScript"]
fn javascript_as_editors_have_it() {
    let printing = javascript().edited("return board;", "console.log(board); return board;");
    printing
        .between(
            "\u{feff}const assert = require('assert');\n",
            "describe('it');",
        )
        .assert_passes();
    javascript()
        .between("", "module.exports = updateBoard;")
        .assert_passes();
    javascript().edited("var", "export const").assert_passes();
    let method = javascript().edited("var updateBoard = function", "class sweeper { updateBoard");
    method.between("", "}").assert_passes();
}

#[test]
#[ignore = "needs JavaScript"]
fn comments_and_helpers_mislead_nothing() {
    let before = "#!/usr/bin/env node\n// No class for {row}.\n/*\nimport a from 'b'\n*/\nclass Game { updateBoard() {} }\n";
    javascript().between(before, "// the end").assert_passes();
}

#[test]
#[ignore = "needs JavaScript"]
fn it_has_its_own_path_and_its_neighbours() {
    javascript()
        .between("require(__dirname + '/helper.js');\n", "")
        .beside("helper.js", "")
        .assert_passes();
    let imports = "import { one } from './helper.mjs';\nawait import.meta.url.length + one;\n";
    javascript()
        .named("a.mjs")
        .between(imports, "")
        .beside("helper.mjs", "export const one = 1;")
        .assert_passes();
}

#[test]
#[ignore = "needs JavaScript"]
fn it_is_given_no_argument() {
    let check = "require('assert').equal(process.argv.length, 2);\n";
    javascript().between(check, "").assert_passes();
}

#[test]
#[ignore = "needs JavaScript"]
fn a_package_near_it_does_not_make_it_a_module() {
    let contest = source("a.js", "testdata/solutions/contest.js");
    contest
        .beside("package.json", "{\"type\": \"module\"}")
        .assert_passes();
}

#[test]
#[ignore = "needs JavaScript"]
fn its_own_tests_may_exit_or_fail_later() {
    let tests = "setInterval(() => {}, 9);\nPromise.reject(new Error('late'));\nprocess.exit(1);\n";
    javascript().between("", tests).assert_passes();
    javascript()
        .between("", "if (require.main !== module) return;")
        .assert_passes();
}

#[test]
#[ignore = "needs JavaScript"]
fn the_last_version_counts_whatever_fails_above_it() {
    let later =
        |source: Source| format!("const got = null.test;\n{}", source.edited("var ", "").text);
    let wrong = || javascript().without_diagonals();
    javascript()
        .between("", &later(wrong()))
        .assert_fails("flood", "[four-way]");
    module()
        .between("", &later(wrong()))
        .assert_fails("flood", "[four-way]");
    module()
        .without_diagonals()
        .between("", &later(javascript()))
        .assert_passes();
    // These two statements cannot be told apart, so the error stands.
    javascript()
        .between("", &later(wrong()).replacen('\n', " ", 1))
        .assert_fails("output", "TypeError");
}

#[test]
#[ignore = "needs JavaScript"]
fn an_error_above_the_solution_or_in_a_module_gives_its_line() {
    javascript().assert_placed("var update", "require('./missing'); var update", "output");
    module().assert_placed("const around =", "const around = =", "output");
    source("a b.mjs", "testdata/solutions/contest.js").assert_placed(
        "require(\"fs\")",
        "nothing",
        "output",
    );
}

#[test]
#[ignore = "needs JavaScript"]
fn a_library_that_only_leetcode_has_is_named() {
    javascript()
        .edited("const steps", "const queue = new Queue(), steps")
        .assert_fails("output", "from datastructures-js");
    javascript()
        .edited("steps.concat(", "_.concat(steps, ")
        .assert_fails("output", "from lodash");
}

#[test]
#[ignore = "needs JavaScript"]
fn forced_colour_changes_nothing() {
    // Node colours a number that is printed as one.
    let numbers = "const log = console.log;\n\
                   console.log = (line) => log(...line.split(' ').map((word) => +word || word));\n";
    source("a.js", "testdata/solutions/contest.js")
        .between(numbers, "")
        .with_variable("FORCE_COLOR", "1")
        .assert_passes();
}

#[test]
#[ignore = "needs Node"]
fn what_the_file_defines_comes_before_what_it_imports() {
    let exports = "class Solution { updateBoard(b, c) { return updateBoard(b, c); } }\n\
                   module.exports = { Solution };\n";
    javascript()
        .without_diagonals()
        .between("const { Solution } = require('./other.js');\n", "")
        .beside("other.js", &javascript().between("", exports).text)
        .assert_fails("flood", "[four-way]");
}
