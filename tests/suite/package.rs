//! `package`. CI also gives each form to its real judge.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::common::*;
use crate::naive::Grid;

type Files = BTreeMap<String, String>;

fn read_all(folder: &Path, prefix: &str, files: &mut Files) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        match fs::read_to_string(entry.path()) {
            Ok(text) => drop(files.insert(name, text)),
            Err(_) => read_all(&entry.path(), &format!("{name}/"), files),
        }
    }
}

fn package(form: &str, options: &[&str]) -> Files {
    let (folder, mut files) = (tempdir().unwrap(), Files::new());
    minesweeper(&["package", form])
        .arg(folder.path())
        .args(options)
        .assert()
        .success();
    read_all(folder.path(), "", &mut files);
    files
}

#[test]
fn every_input_is_valid_and_has_the_naive_answers() {
    for (form, extension) in [("files", "out"), ("kattis", "ans"), ("dmoj", "out")] {
        let files = package(form, &["--seed", "1"]);
        assert!(files.values().any(|text| text == SAMPLE), "{form}");
        let inputs = files
            .iter()
            .filter_map(|(name, text)| Some((name.strip_suffix(".in")?, text)));
        let mut steps = Vec::new();
        for (stem, input) in inputs {
            run(&["validate"], input).success();
            let (grid, clicks) = Grid::from_contest(input);
            let answers: String = clicks
                .iter()
                .map(|&click| grid.answer(click) + "\n")
                .collect();
            assert_eq!(files[&format!("{stem}.{extension}")], answers, "{stem}");
            steps.extend(stem.rsplit_once('-').map(|(_, step)| step));
            // No step before `reset` may need one.
            let floods = answers.matches("REVEALED").count();
            match steps.last().filter(|_| stem.contains('-')).copied() {
                Some("output" | "click") => {
                    assert_eq!(answers.matches("LOSE").count(), 5, "{stem}")
                }
                Some("count") => assert_eq!(answers.matches("SURROUNDING").count(), 5, "{stem}"),
                Some("flood") => assert_eq!(floods, 1, "{stem}"),
                _ => {}
            }
        }
        steps.dedup();
        assert_eq!(
            steps,
            ["output", "click", "count", "flood", "reset", "mixed"]
        );
    }
}

#[test]
fn the_seed_alone_decides_the_generated_files() {
    let [first, again, other] = ["7", "7", "8"].map(|seed| package("kattis", &["--seed", seed]));
    assert_eq!(first, again);
    let changed = other
        .iter()
        .filter(|&(name, text)| first[name] != *text)
        .map(|(name, _)| name);
    assert_eq!(
        changed
            .filter(|name| name.ends_with(".in") || name.ends_with(".yaml"))
            .count(),
        11
    );
}

#[test]
fn every_file_keeps_to_the_wording() {
    for form in ["files", "kattis"] {
        for (wording, start) in [("judge", "NO MINE - "), ("statement", "NO MINES - ")] {
            let all: String = package(form, &["--wording", wording])
                .into_values()
                .collect();
            assert_has(&all, &format!("{start}N SQUARES REVEALED"));
            let mut openings = all.lines().filter(|line| line.contains("SQUARES REVEALED"));
            assert!(
                openings.all(|line| line.contains(start)),
                "{form} {wording}"
            );
        }
    }
}

#[test]
fn the_linked_statement_is_the_packages_own_and_holds_the_sample() {
    let page = fs::read_to_string("problem/statement.md").unwrap();
    let indented =
        |text: &str| -> String { text.lines().map(|line| format!("    {line}\n")).collect() };
    for shown in [
        "MINE - YOU LOSE",
        "NO MINE - N SURROUNDING IT",
        "NO MINE - N SQUARES REVEALED",
        SAMPLE,
        &fs::read_to_string("testdata/sample.out").unwrap(),
    ] {
        assert_has(&page, &format!("\n\n{}\n", indented(shown)));
    }
    for form in ["files", "dmoj"] {
        assert_eq!(package(form, &[])["statement.md"], page);
    }
    let latex = &package("kattis", &[])["problem_statement/problem.en.tex"];
    assert_has(latex, "The sample explained");
    assert!(!latex.contains("Sample input") && !latex.contains("72 SQUARES"));
}

fn warning(form: &str, name: &str) -> String {
    let parent = tempdir().unwrap();
    let mut command = minesweeper(&["package", form, name, "--seed", "1"]);
    let result = command.current_dir(&parent).assert().success();
    String::from_utf8(result.get_output().stderr.clone()).unwrap()
}

#[test]
fn a_name_that_the_judge_would_refuse_gets_a_warning() {
    assert_has(
        &warning("kattis", "Mine-Sweeper"),
        "small letters and digits; rename Mine-Sweeper",
    );
    assert_has(&warning("dmoj", "mine_sweeper/"), "rename mine_sweeper");
    assert_has(&warning("dmoj", &"a".repeat(21)), "at most 20; rename");
    assert_eq!(warning("dmoj", &"a".repeat(20)), "");
    assert_eq!(warning("kattis", &"a".repeat(21)), "");
    assert_eq!(warning("kattis", "dwite05p4"), "");
    assert_eq!(warning("files", "Mine-Sweeper"), "");
}

#[test]
fn a_folder_in_use_is_left_alone() {
    for path in ["testdata", "Cargo.toml"] {
        assert_has(
            &refusal(&["package", "files", path], "", 1),
            &format!("{path} is in use"),
        );
    }
}

#[cfg(unix)]
#[test]
fn a_failure_leaves_nothing_behind() {
    let parent = tempdir().unwrap();
    // Every input fits this limit on the size of a file, but the statement does not.
    let script = "trap '' XFSZ; ulimit -f 2; \"$0\" package files new --seed 1";
    let mut shell = assert_cmd::Command::new("sh");
    shell
        .args(["-c", script, BINARY])
        .current_dir(&parent)
        .assert()
        .code(1);
    assert_eq!(fs::read_dir(&parent).unwrap().count(), 0);
}
