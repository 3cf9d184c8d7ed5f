//! Runs every `console` block of the README and the manual in a shell, so that none can go stale.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::common::BINARY;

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
    run_examples(|command| !command.contains(".py"));
}

#[test]
#[ignore = "needs Python"]
fn console_examples_with_python_are_real() {
    run_examples(|command| command.contains(".py"));
}

fn run_examples(is_wanted: fn(&str) -> bool) {
    let binary_folder = Path::new(BINARY).parent().unwrap().display();
    let search_path = format!("{binary_folder}:{}", env::var("PATH").unwrap());
    let pages = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut count = 0;
    for path in pages.chain(["README.md".into()]) {
        let page = fs::read_to_string(&path).unwrap();
        for (command, expected) in examples(&page).filter(|(command, _)| is_wanted(command)) {
            // Cargo has built the binary already.
            let script = command.replace("cargo run -q --", "minesweeper");
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {script}")]);
            let output = shell
                .env("PATH", &search_path)
                .env("NO_COLOR", "1")
                .output()
                .unwrap();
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
