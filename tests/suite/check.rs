//! `check`.

use std::fs;

use insta::assert_snapshot;
use tempfile::{NamedTempFile, tempdir};

use crate::common::*;
use crate::naive::Grid;
use crate::student::bugs::{Bug, FIRST_EIGHT};
use crate::student::mistaken;

const SAMPLE_ANSWER: &str = "testdata/sample.out";
const CHECK: [&str; 3] = ["check", SAMPLE_PATH, "-"];

/// The report on a wrong output for a small input.
fn report(input: &str, output: &str) -> String {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    stdout(
        &["check", "--any-size", file.path().to_str().unwrap(), "-"],
        output,
        1,
    )
}

fn opened(sizes: &[usize]) -> String {
    sizes
        .iter()
        .map(|size| format!("NO MINE - {size} SQUARES REVEALED\n"))
        .collect()
}

#[track_caller]
fn assert_names(input: &str, output: &str, expected: &[&str]) {
    assert_eq!(names(&report(input, output)), expected);
}

#[test]
fn mistakes_in_the_flood_are_named() {
    // Two blanks that touch by a corner, with 14 squares in all.
    let diagonal = "XXXXXX\nX...XX\nX....X\nX....X\nXX...X\nXXXXXX\n3 3\n";
    assert_names(diagonal, &opened(&[5]), &["four-way"]);
    assert_names(diagonal, &opened(&[9]), &["diagonal-gap"]);
    assert_names(diagonal, &opened(&[2]), &["no-border"]);
    // Two blanks side by side, which both touch the two numbers below.
    assert_names("..\n..\nXX\n1 1\n", &opened(&[6]), &["border-twice"]);
    assert_names("...\n..X\n1 1\n", &opened(&[5]), &["past-numbers"]);
}

#[test]
fn a_missing_reset_is_named() {
    assert_names("...\n1 1\n1 3\n", &opened(&[3, 0]), &["no-reset"]);
    // The second opening loses the number between the two.
    assert_names("..X\n...\nX..\n1 1\n3 3\n", &opened(&[4, 3]), &["no-reset"]);
}

#[test]
fn mistakes_in_indexes_are_named() {
    assert_names("..\n.X\n1 1\n", "MINE - YOU LOSE\n", &["zero-based"]);
    assert_names("...X\n1 1\n", "NO MINE - 2 SURROUNDING IT\n", &["wrap"]);
}

#[test]
fn misprints_are_named() {
    assert_names("X\n1 1\n", "Mine - you lose\n", &["wording"]);
    assert_names("X\n1 1\n", "MINE - YOU LOST\n", &["wording"]);
    assert_names(".\n1 1\n", "NO MINES - 1 SQUARES REVEALED\n", &["wording"]);
}

/// Many clicks on a small board come back to the same openings, which the real solver remembers.
#[test]
fn the_mistakes_agree_with_their_naive_twins() {
    let mut rng = fastrand::Rng::with_seed(529);
    let mut named = 0;
    for _ in 0..40 {
        let (rows, columns, odds) = (rng.usize(2..10), rng.usize(2..14), rng.u8(6..20));
        let mut letter = |_| if rng.u8(..odds) == 0 { b'M' } else { b'E' };
        let grid = Grid(
            (0..rows)
                .map(|_| (0..columns).map(&mut letter).collect())
                .collect(),
        );
        let clicks: Vec<_> = (0..30)
            .map(|_| (rng.usize(..rows - 1), rng.usize(..columns - 1)))
            .collect();
        let output = |bugs: &[Bug]| mistaken::answers(&grid, &clicks, bugs).join("\n");
        let all = || FIRST_EIGHT.into_iter().chain([Bug::PastNumbers]);
        for mistake in all().filter(|&bug| output(&[bug]) != output(&[])) {
            let (input, wrong) = (grid.to_contest(&clicks), output(&[mistake]));
            let fitting = all().filter(|&bug| output(&[bug]) == wrong).map(Bug::name);
            assert_eq!(
                names(&report(&input, &wrong)),
                fitting.collect::<Vec<_>>(),
                "{input}"
            );
            named += 1;
        }
    }
    assert!(named > 200, "only {named} outputs were wrong");
}

#[test]
fn every_mistake_that_fits_is_named() {
    // From (2, 2) the click finds 1 mine; so does a look past the top left corner.
    let report = report("...\n...\n..X\n1 1\n", "NO MINE - 1 SURROUNDING IT\n");
    assert_eq!(names(&report), ["zero-based", "wrap"]);
    assert_has(&report, " --any-size --click 1\n");
}

#[test]
fn a_mistake_must_fit_the_whole_output() {
    let input = "...\n1 1\n1 3\n1 2\n";
    assert_names(input, &opened(&[3, 0, 0]), &["no-reset"]);
    assert_names(input, &opened(&[3, 0]), &["cut-short"]);
    assert_names(input, &opened(&[3, 0, 3]), &[]);
    assert_names(input, &opened(&[3, 0, 0, 0]), &["extra-text", "no-reset"]);
    assert_names(input, &opened(&[3, 3, 3, 3]), &["extra-text"]);
}

/// Counted from 0, the first `matching` clicks find the mine, and the next is off the board.
fn is_called_zero_based(first_row: &str, matching: usize, last_line: &str) -> bool {
    let input = format!("{first_row}\n.X\n{}2 2\n", "1 1\n".repeat(matching));
    let output = "MINE - YOU LOSE\n".repeat(matching) + last_line;
    names(&report(&input, &output)).contains(&"zero-based")
}

#[test]
fn zero_based_needs_three_lines_or_an_end_at_the_edge() {
    let junk = "NO MINE - 7 SURROUNDING IT\n";
    assert!(is_called_zero_based("..", 1, ""));
    assert!(!is_called_zero_based("..", 2, junk));
    assert!(is_called_zero_based("..", 3, junk));
}

#[test]
fn zero_based_needs_a_wrong_line() {
    assert!(!is_called_zero_based("X.", 3, ""));
}

#[test]
fn a_fault_in_words_hides_no_mistake() {
    let wrong = SAMPLE_OUT.replace("72", "37");
    let misprinted = wrong.replace("LOSE", "LOST").replace("NO MINE", "no mines");
    assert_names(SAMPLE, &misprinted, &["wording", "no-border"]);
    let prompted = format!("Row? Row? {}", wrong.replace('\n', " (at 3 4)\n"));
    assert_names(SAMPLE, &prompted, &["extra-text", "no-border"]);
    let debugged = "looking at 1 2\n".repeat(900) + &wrong;
    assert_names(SAMPLE, &debugged, &["extra-text", "no-border"]);
    assert_names(SAMPLE, &wrong.replace("SQUARES", "SQUARE"), &["no-border"]);
}

#[test]
fn a_line_with_several_numbers_has_no_figure() {
    // Taken for its first number, this would be `no-border`.
    assert_names(SAMPLE, &SAMPLE_OUT.replace("72", "[37, 35]"), &[]);
}

#[test]
fn lines_that_cannot_be_read_get_no_name_and_point_to_test() {
    for output in [&SAMPLE_OUT.replace('\n', " "), "BOOM\n1\n3\n72\nBOOM\n"] {
        assert_names(SAMPLE, output, &[]);
        assert_has(&report(SAMPLE, output), "`minesweeper test`");
    }
}

/// Whether a file of this name and text is replaced when it is given as REPORT.
fn is_replaced(name: &str, text: &str) -> bool {
    let folder = tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(folder.path().join("right.txt"), SAMPLE_OUT).unwrap();
    fs::write(folder.path().join("input.txt"), SAMPLE).unwrap();
    fs::write(&path, text).unwrap();
    let args = ["check", "input.txt", "judged.txt", "right.txt", name];
    let result = minesweeper(&args).current_dir(&folder).assert();
    let is_replaced = fs::read_to_string(path).unwrap() != text;
    result.code(if is_replaced { 1 } else { 3 });
    is_replaced
}

#[test]
fn the_report_replaces_no_ones_file() {
    assert!(!is_replaced("./judged.txt", "5/5 accepted\n"));
    for text in [
        "Row? mine - you lost\n",
        SAMPLE,
        "Traceback\n",
        "\n",
        "5 accepted clicks\n",
    ] {
        assert!(!is_replaced("other.txt", text), "{text}");
    }
}

#[test]
fn the_report_replaces_an_earlier_one_or_an_empty_file() {
    assert!(is_replaced(
        "report.out",
        "4/5 wrong answer\n  expected: MINE - YOU LOSE\n"
    ));
    assert!(is_replaced("report.txt", ""));
}

#[test]
fn a_team_gets_the_advice_and_a_hosts_words_are_ignored() {
    let folder = tempdir().unwrap();
    let kattis = [
        "check",
        "--protocol=kattis",
        SAMPLE_PATH,
        SAMPLE_ANSWER,
        folder.path().to_str().unwrap(),
    ];
    for flags in [
        &["-h"][..],
        &["--", "--help", "-1e-6"],
        &["--file", "x", "--wording", "judge"],
    ] {
        run(
            &[&kattis[..], flags].concat(),
            SAMPLE_OUT.replace("72", "37"),
        )
        .code(43)
        .stdout("");
        assert_eq!(
            fs::read_to_string(folder.path().join("teammessage.txt")).unwrap(),
            "4/5 wrong answer\n[no-border] The numbered squares around the blanks are revealed too.\n"
        );
    }
    run(
        &[&kattis[..], &["x", "--wording", "statement"]].concat(),
        SAMPLE_OUT,
    )
    .code(3);
    let testlib = ["--testset", "tests", "--group", "1"];
    run(&[&CHECK[..], &testlib].concat(), SAMPLE_OUT).success();
    run(&[&["validate"][..], &testlib].concat(), SAMPLE).success();
}

#[test]
fn report_on_a_classic_mistake() {
    assert_snapshot!(stdout(&CHECK, SAMPLE_OUT.replace("72", "37"), 1));
}

#[test]
fn report_on_a_misprint_and_a_figure_with_no_name() {
    let output = SAMPLE_OUT.replace("LOSE", "LOST").replace("72", "-72");
    assert_snapshot!(stdout(&CHECK, output, 1));
}

#[test]
fn report_on_an_output_that_stops_early() {
    assert_snapshot!(stdout(&CHECK, "MINE - YOU LOSE\n", 1));
}

#[test]
fn report_on_an_extra_line() {
    assert_snapshot!(stdout(&CHECK, format!("{SAMPLE_OUT}done\n"), 1));
}

#[test]
fn report_on_a_missing_file() {
    assert_snapshot!(stdout(&["check", SAMPLE_PATH, "nowhere.out"], "", 1));
}

#[test]
fn ten_wrong_lines_are_listed() {
    let report = report(&format!("X\n{}", "1 1\n".repeat(13)), "");
    assert_eq!(report.matches("expected:").count(), 10);
    assert_has(&report, "... and 3 more.");
}

#[test]
fn a_large_input_is_marked_but_not_diagnosed() {
    let report = report(
        &format!("X\n{}", "1 1\n".repeat(100_001)),
        "MINE - YOU LOSE\n",
    );
    assert!(report.starts_with("1/100001 wrong answer\n"), "{report}");
    assert_has(&report, "too large");
}

#[test]
fn layout_does_not_matter() {
    let spaced = format!(
        "\u{feff} {}\x1a",
        SAMPLE_OUT.replace(' ', " \t").replace('\n', " \r\r\n")
    );
    for output in [
        spaced.clone().into_bytes(),
        utf16(&spaced, u16::to_be_bytes),
        SAMPLE_OUT.trim_end().into(),
    ] {
        assert_eq!(stdout(&CHECK, output, 0), "5/5 accepted\n");
    }
}

#[track_caller]
fn assert_wrong(output: &str, score: &str, words: &str) {
    let report = stdout(&CHECK, output, 1);
    assert!(
        report.starts_with(&format!("{score} wrong answer\n")),
        "{report}"
    );
    assert_has(&report, words);
}

#[test]
fn an_output_past_a_limit_is_wrong() {
    let padded = |length: usize| SAMPLE_OUT.to_owned() + &"\n".repeat(length - SAMPLE_OUT.len());
    let limit = (1 << 20) + 5 * 128;
    run(&CHECK, padded(limit)).success();
    assert_wrong(
        &padded(limit + 1),
        "5/5",
        "limit of 1 MiB plus 128 bytes a click",
    );
    assert_wrong(
        &"y".repeat(1 << 21),
        "0/5",
        "A line is longer than the limit of 1 MiB",
    );
}

#[test]
fn junk_is_a_wrong_answer_and_stays_text() {
    assert_wrong(
        &format!("{SAMPLE_OUT}\x1a\ndone\n"),
        "5/5",
        "goes on after a Ctrl-Z",
    );
    assert_wrong(
        &SAMPLE_OUT.to_lowercase(),
        "0/5",
        "got:      mine - you lose",
    );
    assert_wrong(
        &SAMPLE_OUT.replacen('-', "–", 1),
        "4/5",
        r"MINE \u{2013} YOU LOSE",
    );
    assert_wrong("\x1b[2J\0", "0/5", r"\u{1b}[2J\u{0}");
    assert_wrong("", "0/5", "[no-output]");
}

#[test]
fn the_statement_wording_is_judged_on_request() {
    let args = [&CHECK[..], &["--wording", "statement"]].concat();
    let output = SAMPLE_OUT.replace("MINE - 72", "MINES - 72");
    run(&args, &output).success();
    assert_eq!(
        names(&stdout(&args, output.replace("72", "37"), 1)),
        ["no-border"]
    );
    assert_eq!(names(&stdout(&args, SAMPLE_OUT, 1)), ["wording"]);
}

#[test]
fn testlib_writes_its_report_file() {
    let file = NamedTempFile::new().unwrap();
    let args = [
        "check",
        SAMPLE_PATH,
        "-",
        SAMPLE_ANSWER,
        file.path().to_str().unwrap(),
    ];
    run(&args, SAMPLE_OUT).code(0).stdout("");
    assert_eq!(fs::read_to_string(&file).unwrap(), "5/5 accepted\n");
    run(&args, "").code(1).stdout("");
    assert!(
        fs::read_to_string(&file)
            .unwrap()
            .starts_with("0/5 wrong answer")
    );
}

#[test]
fn kattis_writes_the_judges_message() {
    let folder = tempdir().unwrap();
    let message = || fs::read_to_string(folder.path().join("judgemessage.txt")).unwrap();
    let folder = folder.path().to_str().unwrap();
    let args = [
        "check",
        "--protocol",
        "kattis",
        SAMPLE_PATH,
        SAMPLE_ANSWER,
        folder,
        "flag",
        "-1",
    ];
    run(&args, SAMPLE_OUT).code(42).stdout("");
    assert_eq!(message(), "5/5 accepted\n");
    run(&args, "").code(43).stdout("");
    assert!(message().starts_with("0/5 wrong answer"));
}

/// `IN` and `OUT` in the command line stand for the sample's two files.
#[track_caller]
fn assert_hosts_fault(line: &str, words: &str) {
    let line = line
        .replace("IN", SAMPLE_PATH)
        .replace("OUT", SAMPLE_ANSWER);
    let args: Vec<&str> = line.split(' ').collect();
    assert_has(&refusal(&args, SAMPLE_OUT, 3), words);
}

#[test]
fn bad_usage_is_the_hosts_fault() {
    assert_hosts_fault("check IN", "expected INPUT OUTPUT");
    assert_hosts_fault("check IN - OUT a b", "expected INPUT OUTPUT");
    assert_hosts_fault("check IN - --nonsense", "--nonsense");
    assert_hosts_fault("--any-size check IN -", "a subcommand first");
    assert_hosts_fault("check - -", "only one of the files");
    assert_hosts_fault(
        "check --protocol kattis IN OUT",
        "expected INPUT ANSWER FEEDBACK_DIR",
    );
}

#[test]
fn a_bad_input_or_answer_is_the_hosts_fault() {
    assert_hosts_fault("check nowhere.in -", "cannot open nowhere.in");
    assert_hosts_fault("check OUT -", "sample.out:2:1");
    assert_hosts_fault("check IN - nowhere.ans", "cannot open nowhere.ans");
    assert_hosts_fault(
        "check IN nowhere.out testdata/eight.out",
        "testdata/eight.out is wrong",
    );
}

#[test]
fn a_report_that_cannot_be_written_is_the_hosts_fault() {
    assert_hosts_fault(
        "check IN - OUT nowhere/report.txt",
        "cannot write the report",
    );
    assert_hosts_fault(
        "check --protocol kattis IN OUT nowhere",
        "cannot write the report",
    );
}
