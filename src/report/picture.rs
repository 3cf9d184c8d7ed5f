//! Draws a board after a click, two characters to a square, so a contest board fits 80 columns.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};

use crate::engine::{Board, Opening, Square};

#[derive(Clone, Copy, PartialEq)]
pub enum Palette {
    Plain,
    Coloured,
}

/// How a square looks. Its whole meaning is in the letter.
#[derive(PartialEq)]
struct Glyph {
    letter: u8,
    style: Style,
}

const HIDDEN: Glyph = Glyph {
    letter: b'.',
    style: Style::new().dimmed(),
};
const MINE: Glyph = Glyph {
    letter: b'X',
    style: Style::new().bold(),
};
/// This is white on red, once it is inverted like every clicked square.
const EXPLODED: Glyph = Glyph::coloured(b'X', 160, 231);

/// The game's colours on the game's grey, which read the same on dark and light terminals.
const REVEALED: [Glyph; 9] = [
    Glyph::coloured(b'_', 243, GREY),
    Glyph::coloured(b'1', 21, GREY),
    Glyph::coloured(b'2', 28, GREY),
    Glyph::coloured(b'3', 160, GREY),
    Glyph::coloured(b'4', 18, GREY),
    Glyph::coloured(b'5', 88, GREY),
    Glyph::coloured(b'6', 30, GREY),
    Glyph::coloured(b'7', 16, GREY),
    Glyph::coloured(b'8', 241, GREY),
];
const GREY: u8 = 252;

impl Glyph {
    /// The colours are numbers in a terminal's table of 256.
    const fn coloured(letter: u8, text: u8, background: u8) -> Self {
        let background = Color::Ansi256(Ansi256Color(background));
        let style = Ansi256Color(text).on_default().bg_color(Some(background));
        Self {
            letter,
            style: style.bold(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    At(usize),
    /// This stands for some columns that are just like those on both sides.
    Folded,
}

impl Column {
    /// Its number on the ruler, where 0 is left blank.
    fn number(self) -> usize {
        match self {
            Self::At(column) => column + 1,
            Self::Folded => 0,
        }
    }
}

/// A board after a click, or some of its columns.
pub struct Picture<'a> {
    board: &'a Board,
    click: Square,
    pub opening: Option<Opening>,
    pub columns: Vec<Column>,
}

impl<'a> Picture<'a> {
    /// A picture of the whole board.
    pub fn new(board: &'a Board, click: Square) -> Self {
        Self {
            board,
            click,
            opening: board.opening(click),

            columns: (0..board.columns()).map(Column::At).collect(),
        }
    }

    pub fn draw(&self, out: &mut impl Write, palette: Palette) -> io::Result<()> {
        self.draw_ruler(out)?;
        (0..self.board.rows()).try_for_each(|row| self.draw_row(out, row, palette))
    }

    /// Column numbers read downwards, one digit a line, so that any width stays aligned.
    pub fn draw_ruler(&self, out: &mut impl Write) -> io::Result<()> {
        let margin = " ".repeat(self.margin());
        let last_number = self
            .columns
            .iter()
            .map(|column| column.number())
            .max()
            .unwrap_or(1);
        for power in (0..digits(last_number)).rev() {
            let place = 10_usize.pow(power as u32);
            write!(out, "{margin} ")?;
            for column in &self.columns {
                let digit = match column.number() / place {
                    0 => b' ',
                    leading_digits => b'0' + (leading_digits % 10) as u8,
                };
                out.write_all(&[b' ', digit])?;
            }
            writeln!(out)?;
        }
        writeln!(out, "{margin}  {}", "-".repeat(2 * self.columns.len() - 1))
    }

    /// Draws the row's number, its squares, and how many of them an opening reveals.
    pub fn draw_row(&self, out: &mut impl Write, row: usize, palette: Palette) -> io::Result<()> {
        write!(out, "{:width$} ", row + 1, width = self.margin())?;
        let mut pen = Pen::new(out, palette);
        // Brackets take the place of the spaces on both sides of the clicked square.
        let mut is_after_click = false;
        for &column in &self.columns {
            let Column::At(column) = column else {
                pen.write(&Style::new(), *b" ~")?;
                continue;
            };
            let square = Square::new(row, column);
            let Glyph { letter, style } = self.glyph(square);
            if square == self.click {
                pen.write(&style.invert(), [b'[', *letter, b']'])?;
            } else if is_after_click {
                pen.write(style, [*letter])?;
            } else {
                pen.write(style, [b' ', *letter])?;
            }
            is_after_click = square == self.click;
        }
        pen.lift()?;
        let whole_row = (0..self.board.columns()).map(|column| Square::new(row, column));
        let share = whole_row.filter(|&square| self.is_opened(square)).count();
        if share > 0 {
            let space = if is_after_click { "" } else { " " };
            let width = digits(self.columns.len());
            write!(out, "{space} | {share:width$}")?;
        }
        writeln!(out)
    }

    pub fn is_opened(&self, square: Square) -> bool {
        self.opening
            .as_ref()
            .is_some_and(|opening| opening.contains(square))
    }

    /// Whether two squares are drawn alike. The clicked one is like no other.
    pub fn look_alike(&self, one: Square, other: Square) -> bool {
        one != self.click && other != self.click && self.glyph(one) == self.glyph(other)
    }

    fn glyph(&self, square: Square) -> &'static Glyph {
        let is_revealed = square == self.click || self.is_opened(square);
        if self.board.is_mine(square) {
            if is_revealed { &EXPLODED } else { &MINE }
        } else if is_revealed {
            &REVEALED[self.board.mines_around(square).map_or(0, usize::from)]
        } else {
            &HIDDEN
        }
    }

    /// The width of the rows' numbers.
    fn margin(&self) -> usize {
        digits(self.board.rows())
    }
}

pub fn legend(out: &mut impl Write, palette: Palette) -> io::Result<()> {
    write!(out, "[ ] clicked")?;
    let mut entry = |glyphs: &[Glyph], meaning: &str| {
        write!(out, "   ")?;
        let mut pen = Pen::new(&mut *out, palette);
        for glyph in glyphs {
            pen.write(&glyph.style, [glyph.letter])?;
        }
        pen.lift()?;
        write!(out, " {meaning}")
    };
    entry(&REVEALED[..1], "blank")?;
    entry(&REVEALED[1..], "mines around")?;
    entry(&[MINE], "mine")?;
    entry(&[HIDDEN], "hidden")?;
    writeln!(out)
}

/// A pen writes an escape only where the style changes.
struct Pen<'a, W> {
    out: &'a mut W,
    palette: Palette,
    style: Style,
}

impl<'a, W: Write> Pen<'a, W> {
    fn new(out: &'a mut W, palette: Palette) -> Self {
        Self {
            out,
            palette,
            style: Style::new(),
        }
    }

    fn write<const N: usize>(&mut self, style: &Style, text: [u8; N]) -> io::Result<()> {
        if self.palette == Palette::Coloured && *style != self.style {
            write!(self.out, "{}{style}", self.style.render_reset())?;
            self.style = *style;
        }
        self.out.write_all(&text)
    }

    /// Goes back to the terminal's own style.
    fn lift(mut self) -> io::Result<()> {
        self.write(&Style::new(), [])
    }
}

fn digits(number: usize) -> usize {
    number.ilog10() as usize + 1
}
