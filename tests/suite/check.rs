//! `check`.

use std::fs;

use tempfile::{NamedTempFile, tempdir};

use crate::common::*;
use crate::mistaken::{self, FIRST_EIGHT};
use crate::naive::Grid;

const SAMPLE_ANSWER: &str = "testdata/sample.out";
const CHECK: [&str; 3] = ["check", SAMPLE_PATH, "-"];

/// The report on a wrong output for a small input.
fn report(input: &str, output: &str) -> String {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    stdout(&["check", "--any-size", file.path().to_str().unwrap(), "-"], output, 1)
}

fn opened(sizes: &[usize]) -> String {
    sizes.iter().map(|size| format!("NO MINE - {size} SQUARES REVEALED\n")).collect()
}

#[test]
fn each_mistake_is_named_on_a_small_board() {
    // Two blanks that touch by a corner, with 14 squares in all.
    let diagonal = "XXXXXX\nX...XX\nX....X\nX....X\nXX...X\nXXXXXX\n3 3\n";
    // Two blanks side by side, which both touch the two numbers below.
    let pair = "..\n..\nXX\n1 1\n";
    for (input, output, name) in [
        (diagonal, opened(&[5]), "four-way"),
        (diagonal, opened(&[9]), "diagonal-gap"),
        (diagonal, opened(&[2]), "no-border"),
        (pair, opened(&[6]), "border-twice"),
        ("...\n1 1\n1 3\n", opened(&[3, 0]), "no-reset"),
        // The second opening loses the number between the two.
        ("..X\n...\nX..\n1 1\n3 3\n", opened(&[4, 3]), "no-reset"),
        ("..\n.X\n1 1\n", "MINE - YOU LOSE\n".into(), "zero-based"),
        ("...X\n1 1\n", "NO MINE - 2 SURROUNDING IT\n".into(), "wrap"),
        ("..X\n...\n...\n3 3\n1 1\n", "".into(), "no-output"),
        ("...\n..X\n1 1\n", opened(&[5]), "past-numbers"),
        ("X\n1 1\n", "Mine - you lose\n".into(), "wording"),
        ("X\n1 1\n", "MINE - YOU LOST\n".into(), "wording"),
        (".\n1 1\n", "NO MINES - 1 SQUARES REVEALED\n".into(), "wording"),
    ] {
        assert_eq!(names(&report(input, &output)).concat(), name, "{input}");
    }
}

/// Many clicks on a small board come back to the same openings, which the real solver remembers.
#[test]
fn the_mistakes_agree_with_their_naive_twins() {
    let mut rng = fastrand::Rng::with_seed(529);
    let mut named = 0;
    for _ in 0..40 {
        let (rows, columns, odds) = (rng.usize(2..10), rng.usize(2..14), rng.u8(6..20));
        let mut letter = |_| if rng.u8(..odds) == 0 { b'M' } else { b'E' };
        let grid = Grid((0..rows).map(|_| (0..columns).map(&mut letter).collect()).collect());
        let clicks: Vec<_> =
            (0..30).map(|_| (rng.usize(..rows - 1), rng.usize(..columns - 1))).collect();
        let output = |bugs: &[&str]| mistaken::answers(&grid, &clicks, bugs).join("\n");
        let all = || FIRST_EIGHT.into_iter().chain(["past-numbers"]);
        for mistake in all().filter(|&it| output(&[it]) != output(&[])) {
            let (input, wrong) = (grid.to_contest(&clicks), output(&[mistake]));
            let fitting = all().filter(|&it| output(&[it]) == wrong);
            assert_eq!(names(&report(&input, &wrong)), fitting.collect::<Vec<_>>(), "{input}");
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
    assert_eq!(names(&report(input, &opened(&[3, 0, 0]))), ["no-reset"]);
    for (sizes, named) in [
        (&[3, 0][..], "cut-short"),
        (&[3, 0, 3], ""),
        (&[3, 0, 0, 0], "extra-text no-reset"),
        (&[3, 3, 3, 3], "extra-text"),
    ] {
        assert_eq!(names(&report(input, &opened(sizes))).join(" "), named, "{sizes:?}");
    }
}

#[test]
fn zero_based_needs_three_lines_or_an_end_at_the_edge() {
    let (lose, junk) = ("MINE - YOU LOSE\n", "NO MINE - 7 SURROUNDING IT\n");
    for (board, before_edge, rest, is_named) in [
        ("..", 1, "", true),
        ("..", 2, junk, false),
        ("..", 3, junk, true),
        // Here its lines are right, so nothing points to it.
        ("X.", 3, "", false),
    ] {
        let input = format!("{board}\n.X\n{}2 2\n", "1 1\n".repeat(before_edge));
        let report = report(&input, &(lose.repeat(before_edge) + rest));
        assert_eq!(names(&report).contains(&"zero-based"), is_named, "{input}");
    }
}

#[test]
fn words_and_figures_are_diagnosed_apart() {
    let wrong = SAMPLE_OUT.replace("72", "37");
    for (output, named, points_to_test) in [
        (wrong.replace("LOSE", "LOST").replace("NO MINE", "no mines"), "wording no-border", false),
        (
            format!("Row? Row? {}", wrong.replace('\n', " (at 3 4)\n")),
            "extra-text no-border",
            false,
        ),
        ("looking at 1 2\n".repeat(900) + &wrong, "extra-text no-border", false),
        (wrong.replace("SQUARES", "SQUARE"), "no-border", false),
        (SAMPLE_OUT.replace("LOSE", "LOST").replace("72", "-72"), "wording", true),
        (SAMPLE_OUT.replace('\n', " "), "", true),
        ("BOOM\n1\n3\n72\nBOOM\n".into(), "", true),
    ] {
        let report = stdout(&CHECK, output, 1);
        assert_eq!(names(&report).join(" "), named, "{report}");
        assert_eq!(report.contains("`minesweeper test`"), points_to_test, "{report}");
    }
}

#[test]
fn the_report_replaces_no_input_or_output() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("right.txt"), SAMPLE_OUT).unwrap();
    fs::write(folder.path().join("input.txt"), SAMPLE).unwrap();
    for (name, before, code) in [
        ("./judged.txt", "junk", 3),
        ("other.txt", "Row? mine - you lost\n", 3),
        ("other.txt", SAMPLE, 3),
        ("other.out", "Traceback\n", 3),
        ("report.out", "4/5 wrong answer\n  expected: MINE - YOU LOSE\n", 1),
        ("report.txt", "not judged yet\n", 1),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, before).unwrap();
        let args = ["check", "input.txt", "judged.txt", "right.txt", name];
        minesweeper(&args).current_dir(&folder).assert().code(code);
        assert_eq!(fs::read_to_string(path).unwrap() == before, code == 3, "{name}: {before}");
    }
}

#[test]
fn a_team_gets_the_advice_and_a_hosts_words_are_ignored() {
    let folder = tempdir().unwrap();
    let kattis =
        ["check", "--protocol=kattis", SAMPLE_PATH, SAMPLE_ANSWER, folder.path().to_str().unwrap()];
    for flags in [&["-h"][..], &["--", "--help", "-1e-6"], &["--file", "x", "--wording", "judge"]] {
        run(&[&kattis[..], flags].concat(), SAMPLE_OUT.replace("72", "37")).code(43).stdout("");
        assert_eq!(
            fs::read_to_string(folder.path().join("teammessage.txt")).unwrap(),
            "4/5 wrong answer\n[no-border] The numbered squares around the blanks are revealed too.\n"
        );
    }
    run(&[&kattis[..], &["x", "--wording", "statement"]].concat(), SAMPLE_OUT).code(3);
    let testlib = ["--testset", "tests", "--group", "1"];
    run(&[&CHECK[..], &testlib].concat(), SAMPLE_OUT).success();
    run(&[&["validate"][..], &testlib].concat(), SAMPLE).success();
}

#[test]
fn the_report_says_what_came_and_what_to_try() {
    assert_eq!(
        stdout(&CHECK, SAMPLE_OUT.replace("72", "37"), 1),
        "4/5 wrong answer
Click 4 (row 10, column 18)
  expected: NO MINE - 72 SQUARES REVEALED
  got:      NO MINE - 37 SQUARES REVEALED

[no-border] The numbered squares around the blanks are revealed too.
To see the first wrong click:
  minesweeper show testdata/sample.in --click 4
"
    );
}

#[test]
fn ten_wrong_lines_are_listed() {
    let report = report(&format!("X\n{}", "1 1\n".repeat(13)), "");
    assert_eq!(report.matches("expected:").count(), 10);
    assert_has(&report, "... and 3 more.");
}

#[test]
fn a_large_input_is_marked_but_not_diagnosed() {
    let report = report(&format!("X\n{}", "1 1\n".repeat(100_001)), "MINE - YOU LOSE\n");
    assert!(report.starts_with("1/100001 wrong answer\n"), "{report}");
    assert_has(&report, "too large");
}

#[test]
fn layout_does_not_matter() {
    let spaced =
        format!("\u{feff} {}\x1a", SAMPLE_OUT.replace(' ', " \t").replace('\n', " \r\r\n"));
    for output in [
        spaced.clone().into_bytes(),
        utf16(&spaced, u16::to_be_bytes),
        SAMPLE_OUT.trim_end().into(),
    ] {
        assert_eq!(stdout(&CHECK, output, 0), "5/5 accepted\n");
    }
}

#[test]
fn junk_is_a_wrong_answer_and_stays_text() {
    let padded = |length: usize| SAMPLE_OUT.to_owned() + &"\n".repeat(length - SAMPLE_OUT.len());
    let limit = (1 << 20) + 5 * 128;
    run(&CHECK, padded(limit)).success();
    for (output, score, words) in [
        (padded(limit + 1), "5/5", "limit of 1 MiB plus 128 bytes a click"),
        (format!("{SAMPLE_OUT}done\n"), "5/5", "Extra lines change the verdict, not the score"),
        (format!("{SAMPLE_OUT}\x1a\ndone\n"), "5/5", "goes on after a Ctrl-Z"),
        (SAMPLE_OUT.to_lowercase(), "0/5", "got:      mine - you lose"),
        (SAMPLE_OUT.replacen('-', "–", 1), "4/5", r"MINE \u{2013} YOU LOSE"),
        ("\x1b[2J\0".into(), "0/5", r"\u{1b}[2J\u{0}"),
        ("y".repeat(1 << 21), "0/5", "A line is longer than the limit of 1 MiB"),
        (String::new(), "0/5", "(no line)"),
    ] {
        let report = stdout(&CHECK, output, 1);
        assert!(report.starts_with(&format!("{score} wrong answer\n")), "{report}");
        assert_has(&report, words);
    }
    assert_has(
        &stdout(&["check", SAMPLE_PATH, "nowhere.out"], "", 1),
        "no output file nowhere.out",
    );
}

#[test]
fn the_statement_wording_is_judged_on_request() {
    let args = [&CHECK[..], &["--wording", "statement"]].concat();
    let output = SAMPLE_OUT.replace("MINE - 72", "MINES - 72");
    run(&args, &output).success();
    assert_eq!(names(&stdout(&args, output.replace("72", "37"), 1)), ["no-border"]);
    assert_eq!(names(&stdout(&args, SAMPLE_OUT, 1)), ["wording"]);
}

#[test]
fn both_protocols_write_their_report_file() {
    let folder = tempdir().unwrap();
    let message = folder.path().join("judgemessage.txt");
    let (folder, file) = (folder.path().to_str().unwrap(), message.to_str().unwrap());
    let testlib = ["check", SAMPLE_PATH, "-", SAMPLE_ANSWER, file];
    let kattis =
        ["check", "--protocol", "kattis", SAMPLE_PATH, SAMPLE_ANSWER, folder, "flag", "-1"];
    for (args, output, code, start) in [
        (&testlib[..], SAMPLE_OUT, 0, "5/5 accepted"),
        (&testlib, "", 1, "0/5 wrong answer"),
        (&kattis, SAMPLE_OUT, 42, "5/5 accepted"),
        (&kattis, "", 43, "0/5 wrong answer"),
    ] {
        run(args, output).code(code).stdout("");
        assert!(fs::read_to_string(file).unwrap().starts_with(start), "{args:?}");
    }
}

#[test]
fn the_hosts_faults_exit_with_3() {
    for (line, words) in [
        ("check IN", "expected INPUT OUTPUT"),
        ("check IN - OUT a b", "expected INPUT OUTPUT"),
        ("check IN - --nonsense", "--nonsense"),
        ("--any-size check IN -", "a subcommand first"),
        ("check - -", "only one of the files"),
        ("check nowhere.in -", "cannot open nowhere.in"),
        ("check OUT -", "sample.out:2:1"),
        ("check IN - nowhere.ans", "cannot open nowhere.ans"),
        ("check IN nowhere.out testdata/eight.out", "answer file testdata/eight.out is wrong"),
        ("check IN - OUT nowhere/report.txt", "cannot write the report"),
        ("check --protocol kattis IN OUT", "expected INPUT ANSWER FEEDBACK_DIR"),
        ("check --protocol kattis IN OUT nowhere", "cannot write the report"),
    ] {
        let line = line.replace("IN", SAMPLE_PATH).replace("OUT", SAMPLE_ANSWER);
        assert_has(&refusal(&line.split(' ').collect::<Vec<_>>(), SAMPLE_OUT, 3), words);
    }
}
