//! `show`. The golden files have whole pictures.

use crate::common::*;

const FOURTH: [&str; 4] = ["show", SAMPLE_PATH, "--click", "4"];

#[test]
fn the_72_squares_can_be_counted() {
    let picture = stdout(&FOURTH, "", 0);
    assert_has(&picture, "72 = 37 blank + 35 numbered");
    let rows: Vec<_> = picture
        .lines()
        .filter_map(|line| line.get(3..)?.split_once('|'))
        .collect();
    let count = |marks: &str, row: &str| row.matches(|c| marks.contains(c)).count();
    assert_eq!(
        rows.iter().map(|(row, _)| count("_", row)).sum::<usize>(),
        37
    );
    assert_eq!(
        rows.iter()
            .map(|(row, _)| count("12345678", row))
            .sum::<usize>(),
        35
    );
    for (row, share) in rows {
        assert_eq!(share.trim(), count("_12345678", row).to_string());
    }
    assert!(picture.lines().all(|line| line.len() <= 80));
}

#[test]
fn rulers_point_at_the_click_on_a_large_board() {
    let input = format!("{}\n", "X".repeat(1200)).repeat(105) + "7 1034\n";
    let picture = stdout(&["show", "--any-size"], input, 0);
    let row = picture
        .lines()
        .find(|line| line.starts_with("  7 "))
        .unwrap();
    let at = row.find("[X]").unwrap() + 1;
    let ruler: String = picture
        .lines()
        .skip(2)
        .take(4)
        .map(|line| &line[at..=at])
        .collect();
    assert_eq!(ruler, "1034");
    assert_eq!(
        picture
            .lines()
            .find(|line| line.starts_with("105 "))
            .unwrap()
            .len(),
        row.len()
    );
}

#[test]
fn colour_adds_only_escapes() {
    let coloured = stdout(&[&FOURTH[..], &["--color", "always"]].concat(), "", 0);
    assert_has(&coloured, "\x1b[");
    assert_eq!(
        anstream::adapter::strip_str(&coloured).to_string(),
        stdout(&FOURTH, "", 0)
    );
}

fn is_coloured(when: &str, variables: &[&str]) -> bool {
    let mut command = minesweeper(&FOURTH);
    command
        .args(["--color", when])
        .envs(variables.iter().map(|name| (name, "1")));
    command.unwrap().stdout.contains(&0x1b)
}

#[test]
fn the_flag_outranks_the_environment() {
    assert!(is_coloured("auto", &["CLICOLOR_FORCE"]));
    assert!(!is_coloured("auto", &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!is_coloured("never", &["CLICOLOR_FORCE"]));
    assert!(is_coloured("always", &["NO_COLOR"]));
}

#[test]
fn a_click_that_is_not_there_is_bad_usage() {
    assert_has(
        &refusal(&["show", "--click", "6"], SAMPLE, 2),
        "the input's last is click 5",
    );
    assert_has(&refusal(&["show", "--click", "0"], SAMPLE, 2), "--click");
}
