//! Runs every `console` block of the README and the manual in a shell, so that none can go stale.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::common::{BINARY, assert_has};

/// Each command of a page, with what the page says it prints.
fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page
        .split("```console\n$ ")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    blocks
        .flat_map(|block| block.split("\n$ "))
        .map(|example| example.split_once('\n').unwrap_or((example, "")))
}

#[test]
fn console_examples_are_real() {
    run_examples(|command| !needs_python(command));
}

#[test]
#[ignore = "needs Python"]
fn console_examples_with_python_are_real() {
    run_examples(needs_python);
}

fn needs_python(command: &str) -> bool {
    command.contains(".py") || command.contains("testdata/class")
}

/// A shell that runs the script with our binary on its PATH, and errors among its output.
fn shell(script: &str) -> Command {
    let binary_folder = Path::new(BINARY).parent().unwrap().display();
    let search_path = format!("{binary_folder}:{}", env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {script}")]);
    shell.env("PATH", search_path).env("NO_COLOR", "1");
    shell
}

fn run_examples(is_wanted: fn(&str) -> bool) {
    let pages = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut count = 0;
    for path in pages.chain(["README.md".into()]) {
        let page = fs::read_to_string(&path).unwrap();
        for (command, expected) in examples(&page).filter(|(command, _)| is_wanted(command)) {
            // Cargo has built the binary already.
            let script = command.replace("cargo run -q --", "minesweeper");
            let output = shell(&script).output().unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            let (printed, expected, page) =
                (printed.trim_end(), expected.trim_end(), path.display());
            assert!(
                printed == expected,
                "{page}: $ {command}\nshows:\n{expected}\nprints:\n{printed}"
            );
            count += 1;
        }
    }
    assert!(count > 0, "no example found");
}

/// The report of the manual's recipe for `DATA41.txt`, on this program, beside a right `OUT41.txt`.
fn report_of_recipe(program: &str) -> String {
    let page = fs::read_to_string("docs/students.md").unwrap();
    let is_recipe = |line: &&str| line.starts_with("minesweeper") && line.contains("DATA41.txt");
    let recipe = page.lines().find(is_recipe).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("solution.py"), program).unwrap();
    fs::write(
        folder.path().join("OUT41.txt"),
        "MINE - YOU LOSE\n".repeat(5),
    )
    .unwrap();
    let script = recipe.replace(
        "minesweeper test",
        "minesweeper test --timeout 30 --save failing.in",
    );
    let output = shell(&script).current_dir(&folder).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Python"]
fn the_recipe_for_files_passes_only_a_right_run() {
    let right = "import os\nos.system('minesweeper DATA41.txt > OUT41.txt')\nprint('Done.')\n";
    assert_has(&report_of_recipe(right), "6/6 steps passed");
    assert_has(&report_of_recipe(&format!("{right}exit(7)")), "exit code 7");
    assert_has(&report_of_recipe("pass"), "output: failed");
}
