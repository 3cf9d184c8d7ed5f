//! `reveal` on cases wrapped in random decoration and prose, whole and with one slip.

use std::ops::Range;

use dwite_minesweeper::reveal;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::naive::Grid;
use crate::properties::seeded;

/// What stands before the board, between it and the click, and after the click; a row's brackets;
/// the click's.
const SPELLINGS: [[&str; 7]; 12] = [
    ["", "\n", "", "[", "]", "[", "]"],
    ["", " ", "", "[", "]", "(", ")"],
    ["Input: board = ", ", click = ", "", "[", "]", "[", "]"],
    ["输入：", "\n\nClick : ", "", "[", "]", "[", "]"],
    [
        "<b>Eingabe:</b> ",
        "<br><b>Click:</b> ",
        "</pre>",
        "[",
        "]",
        "(",
        ")",
    ],
    ["Testcase: '", "\\n", "'", "[", "]", "[", "]"],
    ["assert solve(", ", ", ")", "[", "]", "[", "]"],
    ["{\"board\": ", ", \"click\": ", "}", "[", "]", "[", "]"],
    ["char[][] a = ", ";\nint[] pos = ", ";", "{", "}", "{", "}"],
    [
        "s.play(new char[][]",
        ", new int[]",
        ");",
        "{",
        "}",
        "{",
        "}",
    ],
    ["{[][]byte", ", []int", "},", "{", "}", "{", "}"],
    [
        "let a = ",
        ";\nlet click: Vec<i32> = vec!",
        ";",
        "vec![",
        "]",
        "[",
        "]",
    ],
];

const PROSE: [&str; 12] = [
    "",
    "Example 2:",
    "### 12. A test (see [1])",
    "Explanation: (3, 0) opens, as click = [3,0] is a blank.",
    "The click at (0, 1) opens it.",
    "Squares are in ['M', 'E', 'B'], and 1 <= m, n <= 50",
    "![a picture](a.png) <img src=\"b.png\">",
    "```",
    "for (int[] step : new int[][]{{-1, 0}, {0, 1}}) queue.add(new int[]{0, 1});",
    "if board[r][c] == 'M':\n    steps = [(0, 1), (1, 0)]",
    "enum { EMPTY, MINE };",
    "The input is as in the first example",
];

/// A text whose every detail is chosen by the next of some bytes.
struct Paste<'a> {
    choices: std::slice::Iter<'a, u8>,
    text: String,
    answers: Vec<String>,
    cases: Vec<Range<usize>>,
}

impl<'a> Paste<'a> {
    fn new(choices: &'a [u8]) -> Self {
        let (text, answers, cases) = Default::default();
        let mut paste = Self {
            choices: choices.iter(),
            text,
            answers,
            cases,
        };
        let line_end = paste.pick(&["\n", "\n", "\n * ", "\n// ", "\n# ", "\n\n"]);
        for _ in 0..=paste.below(3) {
            paste.add_prose(line_end);
            paste.add_case(line_end);
        }
        paste.add_prose(line_end);
        paste
    }

    fn below(&mut self, count: usize) -> usize {
        self.choices
            .next()
            .map_or(0, |&byte| usize::from(byte) % count)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn add_prose(&mut self, line_end: &str) {
        let prose = format!("\n{}\n", self.pick(&PROSE));
        self.text += &prose.replace('\n', line_end);
    }

    fn add_case(&mut self, line_end: &str) {
        let (rows, columns) = (1 + self.below(3), 1 + self.below(3));
        let spelling = self
            .pick(&SPELLINGS)
            .map(|part| part.replace('\n', line_end));
        let [before, between, after, open, close, open_click, close_click] = &spelling;
        let quote = self.pick(&["\"", "'", "“", if open == "[" { "" } else { "'" }]);
        // Without quotes, a small board of digits cannot be told from a mistyped click.
        let letters = if quote.is_empty() {
            b"EEEB"
        } else {
            self.pick(&[b"EEEM", b"EMB2"])
        };
        let mut grid = Grid(
            (0..rows)
                .map(|_| (0..columns).map(|_| self.pick(letters)).collect())
                .collect(),
        );
        let click = (self.below(rows), self.below(columns));
        grid.0[click.0][click.1] = self.pick(b"EEM");

        let is_nested = self.pick(&[true, false]);
        let comma = self
            .pick(&[",", ", ", ",\n", ", // a row\n"])
            .replace('\n', line_end);
        let write = |grid: &Grid| {
            let row = |row: &Vec<u8>| {
                let letters: Vec<String> = row.iter().map(|&it| char::from(it).into()).collect();
                let inside = letters.join(&format!("{quote},{quote}"));
                match is_nested {
                    true => format!("{open}{quote}{inside}{quote}{close}"),
                    false => format!("{quote}{}{quote}", letters.concat()),
                }
            };
            format!(
                "{open}{}{close}",
                grid.0.iter().map(row).collect::<Vec<_>>().join(&comma)
            )
        };

        self.text += before;
        let start = self.text.len();
        self.text += &format!(
            "{}{between}{open_click}{},{}{close_click}",
            write(&grid),
            click.0,
            click.1
        );
        self.cases.push(start..self.text.len());
        grid.play(click);
        let output = self
            .pick(&["", "\nOutput: ", "\n输出：", "\nAusgabe:\n"])
            .replace('\n', line_end);
        self.text += &format!(
            "{after}{output}{}",
            if output.is_empty() {
                String::new()
            } else {
                write(&grid)
            }
        );
        self.answers.push(grid.to_plain().replace('\n', ""));
    }

    /// Changes, drops or adds one character of one case.
    fn damage(&mut self) {
        let case = self.below(self.cases.len());
        let case = self.cases[case].clone();
        let places: Vec<_> = self
            .text
            .char_indices()
            .filter(|(at, _)| case.contains(at))
            .collect();
        let (at, old) = self.pick(&places);
        let slip = self.pick(&[
            "", "[", "]", "{", "}", "(", ")", ",", "\"", " ", "\n", "x", "E", "X", "7", "=", ".",
            "-", "*", "<",
        ]);
        let length = self.pick(&[0, old.len_utf8()]);
        self.text.replace_range(at..at + length, slip);
    }
}

pub fn each_case_gets_its_line(choices: &[u8]) {
    let Paste { text, answers, .. } = Paste::new(choices);
    let lines = reveal(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let letters = |line: &str| line.replace(|c: char| !c.is_alphanumeric(), "");
    assert_eq!(
        lines.lines().map(letters).collect::<Vec<_>>(),
        answers,
        "{text}"
    );
}

pub fn a_slip_drops_no_case(choices: &[u8]) {
    let mut paste = Paste::new(choices);
    paste.damage();
    if let Ok(lines) = reveal(paste.text.as_bytes()) {
        assert_eq!(lines.lines().count(), paste.cases.len(), "{}", paste.text);
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn cases_are_found_in_any_decoration(choices in vec(any::<u8>(), 80)) {
        each_case_gets_its_line(&choices);
    }

    #[test]
    fn a_damaged_case_is_answered_or_refused(choices in vec(any::<u8>(), 80)) {
        a_slip_drops_no_case(&choices);
    }
}
