//! Draws a board after a click, two characters to a square, so a contest board fits 80 columns.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::{Ansi256Color, Color, Style};

use crate::engine::{Board, Opening, Square};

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
    Ansi256Color(text)
        .on_default()
        .bg_color(Some(Color::Ansi256(Ansi256Color(background))))
        .bold()
}

/// A board after a click, or some of its rows and columns.
pub struct Picture<'a> {
    pub board: &'a Board,
    pub click: Square,
    pub opening: Option<&'a Opening>,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Picture<'_> {
    /// Draws it with its rulers, and beside each row of an opening how many squares it reveals.
    pub fn draw(self, out: &mut impl Write, use_colour: bool) -> io::Result<()> {
        let Self {
            board,
            click,
            opening,
            rows,
            columns,
        } = self;
        let (margin, share_width) = (
            digits(board.rows()) as usize,
            digits(columns.len()) as usize,
        );
        ruler(out, margin, &columns)?;
        let mut pen = Pen {
            out,
            use_colour,
            style: Style::new(),
        };
        for row in rows {
            write!(pen.out, "{:margin$} ", row + 1)?;
            // Brackets take the place of the spaces on both sides of the clicked square.
            let (mut share, mut needs_space) = (0, true);
            for square in columns.clone().map(|column| Square::new(row, column)) {
                let is_opened = opening.is_some_and(|it| it.contains(square));
                let (letter, style) = glyph(board, square, is_opened || square == click);
                match (square == click, needs_space) {
                    (true, _) => pen.write(&style.invert(), [b'[', *letter, b']'])?,
                    (false, true) => pen.write(style, [b' ', *letter])?,
                    (false, false) => pen.write(style, [*letter])?,
                }
                needs_space = square != click;
                share += usize::from(is_opened);
            }
            pen.lift()?;
            if share > 0 {
                write!(
                    pen.out,
                    "{} | {share:share_width$}",
                    if needs_space { " " } else { "" }
                )?;
            }
            writeln!(pen.out)?;
        }
        Ok(())
    }
}

pub fn legend(out: &mut impl Write, use_colour: bool) -> io::Result<()> {
    let entries: [(&[Glyph], &str); 4] = [
        (&REVEALED[..1], "blank"),
        (&REVEALED[1..], "mines around"),
        (&[MINE], "mine"),
        (&[HIDDEN], "hidden"),
    ];
    let mut pen = Pen {
        out,
        use_colour,
        style: Style::new(),
    };
    write!(pen.out, "[ ] clicked")?;
    for (glyphs, meaning) in entries {
        write!(pen.out, "   ")?;
        glyphs
            .iter()
            .try_for_each(|(letter, style)| pen.write(style, [*letter]))?;
        pen.lift()?;
        write!(pen.out, " {meaning}")?;
    }
    writeln!(pen.out)
}

fn glyph(board: &Board, square: Square, is_shown: bool) -> &'static Glyph {
    match (board.is_mine(square), is_shown) {
        (true, true) => &EXPLODED,
        (true, false) => &MINE,
        (false, true) => &REVEALED[board.mines_around(square).map_or(0, usize::from)],
        (false, false) => &HIDDEN,
    }
}

/// Writes an escape only where the style changes.
struct Pen<W> {
    out: W,
    use_colour: bool,
    style: Style,
}

impl<W: Write> Pen<W> {
    fn write<const N: usize>(&mut self, style: &Style, text: [u8; N]) -> io::Result<()> {
        if self.use_colour && *style != self.style {
            write!(self.out, "{:#}{style}", self.style)?;
            self.style = *style;
        }
        self.out.write_all(&text)
    }

    fn lift(&mut self) -> io::Result<()> {
        self.write(&Style::new(), [])
    }
}

/// Column numbers read downwards, one digit a line, so that any width stays aligned.
fn ruler(out: &mut impl Write, margin: usize, columns: &Range<usize>) -> io::Result<()> {
    for place in (0..digits(columns.end))
        .rev()
        .map(|power| 10_usize.pow(power))
    {
        write!(out, "{:margin$} ", "")?;
        for column in columns.start + 1..=columns.end {
            let digit = if column < place {
                b' '
            } else {
                b'0' + (column / place % 10) as u8
            };
            out.write_all(&[b' ', digit])?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{:margin$}  {}", "", "-".repeat(2 * columns.len() - 1))
}

fn digits(number: usize) -> u32 {
    number.ilog10() + 1
}
