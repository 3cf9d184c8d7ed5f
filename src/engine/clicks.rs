//! The outcomes of many clicks at once.
//!
//! Taken in the order given, every click would miss the cache several times over. So the clicks are
//! sorted by row, and answered from the top of the board down.
//!
//! ```text
//! given     a in row 2, b in row 0, c in row 2, d in row 1
//! sorted    b d a c     the clicks of one row keep their order
//! starts    0 1 2 4     row 2 has the entries from 2 up to 4
//! ```
//!
//! To give the outcomes in the first order again, each click takes the next entry of its row:
//! a takes 2, b takes 0, c takes 3 and d takes 1.

use std::collections::BTreeMap;

use super::clicked_blanks::ClickedBlanks;
use super::{Board, Outcome, Square};

/// Squares on a board, each in a quarter of the room of a `Square`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clicks(Vec<[u16; 2]>);

impl Clicks {
    pub fn push(&mut self, click: Square) {
        self.0.push([click.row() as u16, click.column() as u16]);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Square> {
        self.0
            .iter()
            .map(|&[row, column]| Square::new(row.into(), column.into()))
    }

    /// The different outcomes, and for each click the index of its own among them: its *code*.
    pub fn coded_outcomes(&self, board: &Board) -> (Vec<Outcome>, Vec<u16>) {
        let mines = board.mines();
        // An entry holds a click's column, and later the code of its outcome.
        let (mut starts, mut entries) = self.sort_by_row(mines.rows());
        let rows = (0..mines.rows()).map(|row| (row, starts[row]..starts[row + 1]));
        let rows = rows.filter(|(_, range)| !range.is_empty());

        let mut blanks = ClickedBlanks::new(mines);
        for (row, range) in rows.clone() {
            blanks.add_row(row, &entries[range]);
        }
        let mut codes = Codes::new();
        blanks.flood(|size| codes.of_opening(size));

        for (row, range) in rows {
            for entry in &mut entries[range] {
                let (word, bit) = mines.locate(Square::new(row, usize::from(*entry)));
                *entry = blanks.code(word, bit).unwrap_or_else(|| {
                    let number = mines.count_around(word, bit).into();
                    if mines[word] >> bit & 1 == 1 {
                        Codes::MINE
                    } else {
                        number
                    }
                });
            }
        }
        drop(blanks);

        let in_order = self.iter().map(|click| {
            let next = &mut starts[click.row()];
            *next += 1;
            entries[*next - 1]
        });
        (codes.outcomes, in_order.collect())
    }

    /// Where each row's entries start, and the entries. This is a counting sort: it finds where
    /// each row ends, and then fills the rows from the back.
    fn sort_by_row(&self, rows: usize) -> (Vec<usize>, Vec<u16>) {
        let mut starts = vec![0; rows + 1];
        for &[row, _] in &self.0 {
            starts[usize::from(row)] += 1;
        }
        for row in 0..rows {
            starts[row + 1] += starts[row];
        }
        let mut columns = vec![0; self.0.len()];
        for &[row, column] in self.0.iter().rev() {
            let start = &mut starts[usize::from(row)];
            *start -= 1;
            columns[*start] = column;
        }
        (starts, columns)
    }
}

/// A 16-bit code for each different outcome on a board, which keeps the answers small.
/// A numbered square's code is its number.
///
/// They cannot run out. A square is in four openings at most, so the sizes on the largest board add
/// up to 2³⁰ at most, while 2¹⁶ − 10 different sizes would add up to nearly 2³¹.
struct Codes {
    outcomes: Vec<Outcome>,
    by_size: BTreeMap<u32, u16>,
}

impl Codes {
    const MINE: u16 = 0;

    fn new() -> Self {
        let numbers = (1..=8).map(|mines| Outcome::Numbered { mines });
        let outcomes = [Outcome::Mine].into_iter().chain(numbers).collect();
        Self {
            outcomes,
            by_size: BTreeMap::new(),
        }
    }

    fn of_opening(&mut self, size: u32) -> u16 {
        *self.by_size.entry(size).or_insert_with(|| {
            self.outcomes.push(Outcome::Blank {
                revealed: size as usize,
            });
            (self.outcomes.len() - 1) as u16
        })
    }
}
