//! Every pair `NAME.in` and `NAME.out` under `testdata` is a test.

use std::fs;
use std::path::PathBuf;

use crate::common::{minesweeper, run};

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    assert!(!paths.is_empty(), "no .{extension} file in {folder}");
    paths
}

fn pairs_match(folder: &str, args: &[&str]) {
    let inputs = files(folder, "in");
    assert_eq!(
        inputs.len(),
        files(folder, "out").len(),
        "a file in {folder} has no partner"
    );
    for input in inputs {
        // Given a `String`, `stdout` compares exactly and shows a diff.
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let by_name = minesweeper(args).arg(&input).assert();
        for result in [by_name, run(args, fs::read(&input).unwrap())] {
            let result = result.append_context("file", input.display().to_string());
            result.success().stderr("").stdout(expected.clone());
        }
    }
}

#[test]
fn contest() {
    pairs_match("testdata", &[]);
}

#[test]
fn any_size() {
    pairs_match("testdata/any-size", &["--any-size"]);
}

#[test]
fn reveal() {
    pairs_match("testdata/reveal", &["reveal"]);
}

#[test]
fn show() {
    pairs_match("testdata/show", &["show", "--any-size"]);
}

/// `seed_1_rows_7.out` pins `--seed 1 --rows 7`. These files are a promise: never rewrite one.
#[test]
fn generate() {
    for path in files("testdata/generate", "out") {
        let words: Vec<&str> = path
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .split('_')
            .collect();
        let options = words
            .chunks(2)
            .map(|pair| format!("--{}={}", pair[0], pair[1]));
        let expected = fs::read_to_string(&path).unwrap();
        minesweeper(&["generate"])
            .args(options)
            .assert()
            .success()
            .stderr("")
            .stdout(expected);
    }
}
