//! The outcomes of many clicks at once.
//!
//! In the order given, every click would miss the cache several times over. So the clicks are
//! dealt out by row, answered from the top down, and gathered up again in their first order.

mod blanks;
mod palette;

use crate::bits::Bits;
use crate::outcome::Outcome;
use blanks::ClickedBlanks;
use palette::Palette;

/// The outcome of each click, given as a row and a column on the board.
pub fn outcomes(mines: &Bits, clicks: &[[u16; 2]]) -> impl ExactSizeIterator<Item = Outcome> {
    // An entry holds a click's column, and later the code of its outcome.
    let (mut starts, mut entries) = deal(mines.rows(), clicks);
    let rows = (0..mines.rows()).map(|row| (row, starts[row] as usize..starts[row + 1] as usize));
    let rows = rows.filter(|(_, range)| !range.is_empty());

    let mut palette = Palette::new();
    let columns = rows.clone().map(|(row, range)| (row, &entries[range]));
    let blanks = ClickedBlanks::flood(mines, columns, |size| palette.opening(size));
    for (row, range) in rows {
        for entry in &mut entries[range] {
            let (at, bit) = mines.locate(row, usize::from(*entry));
            *entry = blanks.code(at, bit).unwrap_or_else(|| {
                let number = Palette::number(mines.count_around(at, bit));
                if mines[at] & bit != 0 { Palette::MINE } else { number }
            });
        }
    }

    clicks.iter().map(move |&[row, _]| {
        let next = &mut starts[usize::from(row)];
        let code = entries[*next as usize];
        *next += 1;
        palette.outcome(code)
    })
}

/// A stable counting sort: where each row's clicks start, and the columns of all, row after row.
fn deal(rows: usize, clicks: &[[u16; 2]]) -> (Vec<u32>, Vec<u16>) {
    let mut starts = vec![0; rows + 1];
    for &[row, _] in clicks {
        starts[usize::from(row)] += 1;
    }
    for row in 0..rows {
        starts[row + 1] += starts[row];
    }
    let mut columns = vec![0; clicks.len()];
    for &[row, column] in clicks.iter().rev() {
        let start = &mut starts[usize::from(row)];
        *start -= 1;
        columns[*start as usize] = column;
    }
    (starts, columns)
}
