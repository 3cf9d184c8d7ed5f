//! Running the binary, and the contest's sample.

use assert_cmd::Command;
use assert_cmd::assert::Assert;

pub const BINARY: &str = env!("CARGO_BIN_EXE_minesweeper");

pub const SAMPLE_PATH: &str = "testdata/sample.in";
pub const SAMPLE: &str = include_str!("../../testdata/sample.in");
pub const SAMPLE_OUT: &str = include_str!("../../testdata/sample.out");

pub fn minesweeper(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args);
    for variable in ["NO_COLOR", "CLICOLOR_FORCE", "COLUMNS"] {
        command.env_remove(variable);
    }
    command
}

pub fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Assert {
    minesweeper(args).write_stdin(stdin.as_ref()).assert()
}

/// What a run prints that ends with this code.
pub fn stdout(args: &[&str], stdin: impl AsRef<[u8]>, code: i32) -> String {
    String::from_utf8(run(args, stdin).code(code).get_output().stdout.clone()).unwrap()
}

/// The message of a run that ends with this code and prints nothing else.
pub fn refusal(args: &[&str], stdin: impl AsRef<[u8]>, code: i32) -> String {
    String::from_utf8(
        run(args, stdin)
            .code(code)
            .stdout("")
            .get_output()
            .stderr
            .clone(),
    )
    .unwrap()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// The sample with one line, counted from 1, replaced by any number of others.
pub fn sample_with(number: usize, replacement: &str) -> String {
    let mut lines: Vec<&str> = SAMPLE.split_inclusive('\n').collect();
    lines[number - 1] = replacement;
    lines.concat()
}

pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// The sample as people save and type it.
pub fn untidy_samples() -> Vec<(&'static str, Vec<u8>)> {
    let crlf = SAMPLE.replace('\n', "\r\n");
    let texts = [
        ("CRLF", crlf.clone()),
        ("CR", SAMPLE.replace('\n', "\r")),
        ("CR CR LF", SAMPLE.replace('\n', "\r\r\n")),
        ("mixed line ends", SAMPLE.replacen('\n', "\r\n", 18)),
        ("no final line end", SAMPLE.trim_end().into()),
        ("Ctrl-Z", format!("{crlf}\x1a")),
        (
            "Ctrl-Z on the last line",
            format!("{}\x1a\r\n", SAMPLE.trim_end()),
        ),
        ("UTF-8 mark", format!("\u{feff}{SAMPLE}")),
        (
            "blank lines",
            format!("\n \t\n{}\u{a0}\n", SAMPLE.replace('\n', "\n\n")),
        ),
        ("indented", format!("  {}", SAMPLE.replace('\n', " \n\t"))),
        (
            "spaced squares",
            SAMPLE.replace('.', ". ").replace('X', "X\u{a0}"),
        ),
        ("small x", SAMPLE.to_lowercase()),
        ("ellipses", SAMPLE.replace("...", "…")),
        ("commas", SAMPLE.replace(' ', ",")),
        ("spaced commas", SAMPLE.replace(' ', "\u{202f},\t")),
        (
            "leading zeros",
            SAMPLE.replace(' ', " 000000000000000000000"),
        ),
        ("heading", format!("Example 1:\n\n{SAMPLE}")),
        ("heading in Greek", format!("Είσοδος\n{SAMPLE}")),
    ];
    let marked = format!("\u{feff}{crlf}");
    let wide = [
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
    ];
    texts
        .into_iter()
        .map(|(name, text)| (name, text.into_bytes()))
        .chain(wide)
        .collect()
}

/// The mistakes and symptoms that a report names.
pub fn names(report: &str) -> Vec<&str> {
    let named = report
        .lines()
        .filter_map(|line| Some(line.strip_prefix('[')?.split_once("] ")?.0));
    named
        .filter(|name| name.starts_with(char::is_alphabetic))
        .collect()
}
