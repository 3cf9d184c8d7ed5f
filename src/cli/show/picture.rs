//! Draws a board after a click, two characters to a square, so that a contest board fits 80 columns.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};
use dwite_minesweeper::{Board, Opening, Square};

/// A character and its style. Every square's meaning is in the character alone.
type Glyph = (u8, Style);

const HIDDEN: Glyph = (b'.', Style::new().dimmed());
const MINE: Glyph = (b'X', Style::new().bold());
/// White on red, once inverted like every clicked square.
const EXPLODED: Glyph = (b'X', colours(160, 231));

/// The game's colours on the game's grey, which read the same on dark and light terminals.
const REVEALED: [Glyph; 9] = [
    (b'_', colours(243, GREY)),
    (b'1', colours(21, GREY)),
    (b'2', colours(28, GREY)),
    (b'3', colours(160, GREY)),
    (b'4', colours(18, GREY)),
    (b'5', colours(88, GREY)),
    (b'6', colours(30, GREY)),
    (b'7', colours(16, GREY)),
    (b'8', colours(241, GREY)),
];
const GREY: u8 = 252;

const fn colours(text: u8, background: u8) -> Style {
    Ansi256Color(text).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(background)))).bold()
}

pub struct Painter {
    use_colour: bool,
}

impl Painter {
    pub fn new(use_colour: bool) -> Self {
        Self { use_colour }
    }

    pub fn draw(
        &self,
        out: &mut impl Write,
        board: &Board,
        click: Square,
        opening: Option<&Opening>,
    ) -> io::Result<()> {
        let is_shown = |square| opening.map_or(square == click, |it| it.contains(square));
        let glyph = |square| match (board.is_mine(square), is_shown(square)) {
            (true, true) => EXPLODED,
            (true, false) => MINE,
            (false, true) => REVEALED[board.mines_around(square).map_or(0, usize::from)],
            (false, false) => HIDDEN,
        };
        let margin = digits(board.rows()) as usize;
        ruler(out, margin, board.columns())?;
        for row in 0..board.rows() {
            let squares = (0..board.columns()).map(|column| Square::new(row, column));
            let marked = (row == click.row()).then_some(click.column());
            write!(out, "{:margin$} ", row + 1)?;
            self.row(out, squares.clone().map(glyph), marked)?;
            match opening.map(|_| squares.filter(|&square| is_shown(square)).count()) {
                None | Some(0) => writeln!(out)?,
                Some(share) => {
                    // A bracket after the last square has taken one place of the gap.
                    let gap = if marked == Some(board.columns() - 1) { " " } else { "  " };
                    writeln!(out, "{gap}| {share:0$}", digits(board.columns()) as usize)?;
                }
            }
        }
        Ok(())
    }

    pub fn legend(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "[ ] clicked")?;
        let entries: [(&[Glyph], &str); 4] = [
            (&REVEALED[..1], "blank"),
            (&REVEALED[1..], "mines around"),
            (&[MINE], "mine"),
            (&[HIDDEN], "hidden"),
        ];
        for (glyphs, meaning) in entries {
            write!(out, "   ")?;
            self.paint(out, glyphs.iter().copied())?;
            write!(out, " {meaning}")?;
        }
        writeln!(out)
    }

    /// A space goes before each square; brackets take the place of those around the marked one.
    fn row(
        &self,
        out: &mut impl Write,
        glyphs: impl Iterator<Item = Glyph>,
        marked: Option<usize>,
    ) -> io::Result<()> {
        let mut line = Vec::new();
        for (letter, style) in glyphs {
            line.extend([(b' ', style), (letter, style)]);
        }
        if let Some(column) = marked {
            let style = line[2 * column].1.invert();
            line.resize(line.len().max(2 * column + 3), (b' ', style));
            let letter = line[2 * column + 1].0;
            line[2 * column..][..3].copy_from_slice(&[b'[', letter, b']'].map(|it| (it, style)));
        }
        self.paint(out, line.into_iter())
    }

    fn paint(&self, out: &mut impl Write, glyphs: impl Iterator<Item = Glyph>) -> io::Result<()> {
        let mut current = Style::new();
        for (letter, style) in glyphs {
            if self.use_colour && style != current {
                write!(out, "{current:#}{style}")?;
                current = style;
            }
            out.write_all(&[letter])?;
        }
        write!(out, "{current:#}")
    }
}

/// Column numbers read downwards, one digit a line, so that any width stays aligned.
fn ruler(out: &mut impl Write, margin: usize, columns: usize) -> io::Result<()> {
    for place in (0..digits(columns)).rev().map(|power| 10_usize.pow(power)) {
        write!(out, "{:margin$} ", "")?;
        for column in 1..=columns {
            let digit = if column < place { b' ' } else { b'0' + (column / place % 10) as u8 };
            out.write_all(&[b' ', digit])?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{:margin$}  {}", "", "-".repeat(2 * columns - 1))
}

fn digits(number: usize) -> u32 {
    number.ilog10() + 1
}
