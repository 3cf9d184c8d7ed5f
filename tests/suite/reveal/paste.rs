//! Makes texts with cases in random decoration and prose, whole or with one slip.

use std::ops::Range;

use crate::naive::Grid;

/// One way to write a case. `§` stands for the board, and `¶` for the click's two numbers.
#[derive(Clone, Copy)]
struct Spelling {
    case: &'static str,
    /// How the board and each of its rows is written, with `_` for the items.
    list: &'static str,
}

const fn spelling(case: &'static str, list: &'static str) -> Spelling {
    Spelling { case, list }
}

const SPELLINGS: [Spelling; 17] = [
    spelling("§\n[¶]", "[_]"),
    spelling("§ (¶)", "[_]"),
    spelling("Input: board = §, click = [¶]", "[_]"),
    spelling("输入：§\n\nClick : [¶]", "[_]"),
    spelling("<b>Eingabe:</b> §<br><b>Click:</b> (¶)</pre>", "[_]"),
    spelling("Testcase: '§\\n[¶]'", "[_]"),
    spelling("assert solve(§, [¶])", "[_]"),
    spelling("{\"board\": §, \"click\": [¶]}", "[_]"),
    spelling("b = §\ngot = solve(b, [¶])", "[_]"),
    spelling("char[][] a = §;\nint[] pos = {¶};\nplay(a, pos);", "{_}"),
    spelling("s.play(new char[][]§, new int[]{¶});", "{_}"),
    spelling("{[][]byte§, []int{¶}},", "{_}"),
    spelling("vector<vector<char>> a§;\nvector<int> click{¶};", "{_}"),
    spelling("let a = §;\nlet click: Vec<i32> = vec![¶];", "vec![_]"),
    spelling("let got = play(§, vec![¶]);", "vec![_]"),
    spelling("solve(§, intArrayOf(¶))", "arrayOf(_,)"),
    spelling("§ (¶)", "(_,)"),
];

/// The code that may stand around each row, with `_` for the row.
const WRAPPERS: [&str; 8] = [
    "_",
    "_",
    "_",
    "_",
    "list(_)",
    "Vec::from(_)",
    "list(np.array(_))",
    "_.to_vec()",
];

const PROSE: [&str; 13] = [
    "",
    "Example 2:",
    "### 12. A test (see [1])",
    "Explanation: (3, 0) opens, as click = [3,0] is a blank.",
    "The click at (0, 1) opens it.",
    "Squares are in ['M', 'E', 'B'], and 1 <= m, n <= 50",
    "A digit ('1' to '8') is a count, and 'M' (a mine) is hidden.",
    "![a picture](a.png) <img src=\"b.png\">",
    "```",
    "for (int[] step : new int[][]{{-1, 0}, {0, 1}}) queue.add(new int[]{r, c});",
    "if board[r][c] in ('M', 'X'):\n    steps = [(0, 1), (1, 0)]",
    "enum { EMPTY, MINE };",
    "The input is as in the first example",
];

const SLIPS: [&str; 24] = [
    "", "[", "]", "{", "}", "(", ")", ",", "\"", " ", "\n", "x", "E", "X", "7", "0", "=", ":", ";",
    ".", "-", "*", "<", "#",
];

/// A text whose every detail is chosen by the next of some bytes.
pub struct Paste<'a> {
    choices: std::slice::Iter<'a, u8>,
    min_side: usize,
    line_end: &'static str,
    pub text: String,
    /// The letters of each case's answer.
    pub answers: Vec<String>,
    cases: Vec<WrittenCase>,
}

#[derive(Clone)]
struct WrittenCase {
    place: Range<usize>,
    /// Whether its rows have neither quotes nor brackets, as in `[EE, EM]`.
    has_bare_rows: bool,
}

impl<'a> Paste<'a> {
    pub fn new(choices: &'a [u8], min_side: usize) -> Self {
        let mut paste = Self {
            choices: choices.iter(),
            min_side,
            line_end: "\n",
            text: String::new(),
            answers: Vec::new(),
            cases: Vec::new(),
        };
        paste.line_end = paste.pick(&["\n", "\n", "\n * ", "\n// ", "\n# ", "\n\n"]);
        for _ in 0..=paste.below(3) {
            paste.add_prose();
            paste.add_case();
        }
        paste.add_prose();
        paste
    }

    /// Changes, drops or adds one character of one case. Returns whether the case still has the same
    /// squares and the same click.
    pub fn damage(&mut self) -> bool {
        let index = self.below(self.cases.len());
        let case = self.cases[index].clone();
        let places: Vec<_> = self
            .text
            .char_indices()
            .filter(|(offset, _)| case.place.contains(offset))
            .collect();
        let (offset, old) = self.pick(&places);
        let slip = self.pick(&SLIPS);
        let length = self.pick(&[0, old.len_utf8()]);
        let changed = format!("{}{slip}", &self.text[offset..offset + length]);
        // Any slip but a bracket can join two bare rows, or make a comment of one.
        let is_other_board = case.has_bare_rows && !changed.chars().all(|c| "[]{}()".contains(c));
        let is_same_case = !changed.contains(is_data) && !is_other_board;
        self.text.replace_range(offset..offset + length, slip);
        is_same_case
    }

    fn below(&mut self, count: usize) -> usize {
        self.choices
            .next()
            .map_or(0, |&byte| usize::from(byte) % count)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn add(&mut self, text: &str) {
        self.text.push_str(&text.replace('\n', self.line_end));
    }

    fn add_prose(&mut self) {
        let prose = self.pick(&PROSE);
        self.add(&format!("\n{prose}\n"));
    }

    fn add_case(&mut self) {
        let spelling = self.pick(&SPELLINGS);
        let style = Style {
            list: spelling.list,
            quote: self.pick(&["\"", "'", "“", ""]),
            comma: self.pick(&[",", ", ", ",\n", ", // a row\n"]),
            is_nested: self.pick(&[true, false]),
            wrapper: self.pick(&WRAPPERS),
        };
        let mut grid = self.grid(style.quote.is_empty());
        let click = (self.below(grid.0.len()), self.below(grid.0[0].len()));
        grid.0[click.0][click.1] = self.pick(b"EEM");

        let (before, rest) = spelling.case.split_once('§').unwrap();
        let (between, after) = rest.split_once('¶').unwrap();
        let (closer, after) = after.split_at(1);
        self.add(before);
        let start = self.text.len();
        self.add(&format!(
            "{}{between}{},{}{closer}",
            style.write(&grid),
            click.0,
            click.1
        ));
        self.cases.push(WrittenCase {
            place: start..self.text.len(),
            has_bare_rows: style.quote.is_empty() && !style.is_nested,
        });
        self.add(after);

        grid.play(click);
        if let Some(label) =
            self.pick(&[None, Some("Output: "), Some("输出："), Some("Ausgabe:\n")])
        {
            self.add(&format!("\n{label}{}", style.write(&grid)));
        }
        self.answers.push(grid.to_plain().replace('\n', ""));
    }

    /// Without quotes, digits cannot be told from the numbers of a pair.
    fn grid(&mut self, is_bare: bool) -> Grid {
        let letters = if is_bare {
            b"EEEB"
        } else {
            self.pick(&[b"EEEM", b"EMB2"])
        };
        let rows = self.min_side + self.below(4 - self.min_side);
        let columns = self.min_side + self.below(4 - self.min_side);
        Grid(
            (0..rows)
                .map(|_| (0..columns).map(|_| self.pick(letters)).collect())
                .collect(),
        )
    }
}

/// Whether it is a square, or a digit of a click.
fn is_data(c: char) -> bool {
    matches!(c, 'M' | 'E' | 'B' | 'X' | '0'..='9')
}

struct Style {
    list: &'static str,
    quote: &'static str,
    comma: &'static str,
    is_nested: bool,
    wrapper: &'static str,
}

impl Style {
    fn write(&self, grid: &Grid) -> String {
        let quoted = |text: &str| format!("{0}{text}{0}", self.quote);
        let row = |row: &str| {
            if !self.is_nested {
                return quoted(row);
            }
            let squares: Vec<String> = row
                .chars()
                .map(|letter| quoted(&letter.to_string()))
                .collect();
            self.list.replace('_', &squares.join(","))
        };
        let wrapped = |text: &str| self.wrapper.replacen('_', &row(text), 1);
        let rows: Vec<String> = grid.to_plain().lines().map(wrapped).collect();
        self.list.replace('_', &rows.join(self.comma))
    }
}
