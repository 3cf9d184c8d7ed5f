//! Cases with known answers, among other statements, comments and sentences, get exactly those
//! answers or an error.

use dwite_minesweeper::reveal;
use fastrand::Rng;

use super::properties::letters;
use crate::naive::Grid;

const TEXTS: usize = 10_000;

// In these, `BOARD` and `AFTER` are the board before and after its `CLICK`. `OTHER` is another
// square, and `ASIDE` is a line from `ASIDES`.
const CASES: [&str; 10] = [
    "BOARD\nCLICK",
    "grid = BOARD\nASIDE\nclick = CLICK",
    "grid = BOARD  # a mine may be at OTHER\nASIDE\nprint(play(grid, CLICK))",
    "let grid = BOARD;\nASIDE\nlet at = CLICK;\nASIDE\nplay(&grid, at);",
    "grid = BOARD\nwant = AFTER\nASIDE\nassert play(grid, CLICK) == want",
    "grid = BOARD\nASIDE\nat = CLICK\nwant = AFTER",
    "want = AFTER\ngrid = BOARD\nASIDE\nclick = CLICK",
    "Input: BOARD\nASIDE\nClick: CLICK\nOutput: AFTER",
    "check(AFTER, play(BOARD, CLICK));",
    "# grid = BOARD\n# click = CLICK",
];

const ASIDES: [&str; 12] = [
    "",
    "",
    "corner = OTHER",
    "rows, columns = OTHER",
    "log(OTHER)",
    "steps = [(0, 1), (1, 0)]",
    "# OTHER",
    "// click = OTHER;",
    "/*\nclick = OTHER\n*/",
    "# the first try",
    "OTHER is a square too.",
    "Is OTHER a mine?",
];

const SEQUELS: [&str; 12] = [
    "",
    "",
    "",
    "print(done)",
    "size = OTHER",
    "# see OTHER too",
    "I get AFTER\nOTHER should be a 1, no?",
    "I get BOARD, which is wrong.",
    "I get AFTER\nOTHER?",
    "Got: AFTER\nOTHER, though, is hidden.",
    "Why can't I click OTHER?",
    "if square in ['M', 'E']: grid[r][c] = 'X'",
];

fn pick(rng: &mut Rng, texts: &[&'static str]) -> &'static str {
    texts[rng.usize(..texts.len())]
}

fn written(grid: &Grid, is_nested: bool) -> String {
    let plain = grid.to_plain();
    let rows: Vec<&str> = plain.lines().collect();
    if !is_nested {
        return format!("{rows:?}");
    }
    let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    format!("{rows:?}")
}

/// One case with the lines around it, and the letters of its answer.
fn random_case(rng: &mut Rng) -> (String, String) {
    let (rows, columns) = (rng.usize(1..4), rng.usize(1..4));
    let mut row = || (0..columns).map(|_| b"EEEEM"[rng.usize(..5)]).collect();
    let mut grid = Grid((0..rows).map(|_| row()).collect());
    let mut square = || (rng.usize(..rows), rng.usize(..columns));
    let (click, other) = (square(), square());

    let mut text = format!("{}\n{}\n\n", pick(rng, &CASES), pick(rng, &SEQUELS));
    while text.contains("ASIDE") {
        text = text.replacen("ASIDE", pick(rng, &ASIDES), 1);
    }
    let is_nested = rng.bool();
    text = text.replace("BOARD", &written(&grid, is_nested));
    grid.play(click);
    text = text
        .replace("AFTER", &written(&grid, is_nested))
        .replace("CLICK", &format!("{:?}", [click.0, click.1]))
        .replace("OTHER", &format!("{other:?}"));
    (text, grid.to_plain().replace('\n', ""))
}

#[test]
fn a_text_gets_exactly_its_answers_or_an_error() {
    let mut rng = Rng::with_seed(529);
    let mut answered = 0;
    for _ in 0..TEXTS {
        let count = rng.usize(1..3);
        let (text, answers): (String, Vec<String>) =
            (0..count).map(|_| random_case(&mut rng)).unzip();
        if let Ok(lines) = reveal(text.as_bytes()) {
            assert_eq!(letters(&lines), answers, "{text}");
            answered += 1;
        }
    }
    // To refuse everything would pass the check above.
    assert!(answered > TEXTS / 2, "only {answered} texts were answered");
}
