//! The boards to race on, each a rule for where its mines are.

use std::fmt::Write;

use fastrand::Rng;

pub const SIDE: usize = 4096;

pub type Shape = (&'static str, fn(&mut Rng, usize, usize) -> bool);

pub const SHAPES: [Shape; 11] = [
    ("no mines", |_, _, _| false),
    ("2% mines", |rng, _, _| rng.f64() < 0.02),
    ("10% mines", |rng, _, _| rng.f64() < 0.10),
    ("20.7% mines", |rng, _, _| rng.f64() < 0.207),
    ("corridors across", |_, row, column| corridors(row, column)),
    ("corridors down", |_, row, column| corridors(column, row)),
    ("bricks", |_, row, column| {
        matches!((row % 4, column % 4), (0, 0) | (2, 2))
    }),
    // The rest are chosen to suit a word-parallel flood badly.
    ("spiral", |_, row, column| spiral(row, column)),
    ("diagonals", |_, row, column| diagonals(row, column)),
    ("zigzags", |_, row, column| zigzags(row, column)),
    ("a million rooms", |_, row, column| {
        row % 4 == 3 || column % 4 == 3
    }),
];

/// One opening, three squares wide, that winds through the whole board.
fn corridors(row: usize, column: usize) -> bool {
    let is_gap = if (row / 4).is_multiple_of(2) {
        column >= SIDE - 3
    } else {
        column < 3
    };
    row % 4 == 3 && row < SIDE - 1 && !is_gap
}

/// One opening that winds from the rim to the centre.
fn spiral(row: usize, column: usize) -> bool {
    // Each left wall meets the top wall of the next ring in, which makes the rings a spiral.
    let top_or_left = if row <= column + 4 { row } else { column };
    top_or_left.min(SIDE - 1 - row).min(SIDE - 1 - column) % 4 == 3
}

/// Lines of blanks that touch only by their corners, joined by a clear rim.
fn diagonals(row: usize, column: usize) -> bool {
    is_inside_rim(row, column) && (row + column).is_multiple_of(6)
}

/// Corridors down that sway, so that no row is like the one above.
fn zigzags(row: usize, column: usize) -> bool {
    is_inside_rim(row, column) && (column + (row % 8).abs_diff(4)).is_multiple_of(6)
}

fn is_inside_rim(row: usize, column: usize) -> bool {
    (3..SIDE - 3).contains(&row) && (3..SIDE - 3).contains(&column)
}

/// An input whose first click is on a blank near the middle row, and whose others are random.
pub fn input((_, is_mine): Shape, clicks: usize) -> String {
    let mut rng = Rng::with_seed(1);
    let mut letter = |row, column| {
        if is_mine(&mut rng, row, column) {
            'X'
        } else {
            '.'
        }
    };
    let rows: Vec<String> = (0..SIDE)
        .map(|row| (0..SIDE).map(|column| letter(row, column)).collect())
        .collect();

    let (row, column) = (SIDE / 2..SIDE - 1)
        .flat_map(|row| (1..200).map(move |column| (row, column)))
        .find(|&(row, column)| {
            rows[row - 1..=row + 1]
                .iter()
                .all(|text| &text[column - 1..=column + 1] == "...")
        })
        .expect("every shape has a blank");
    let mut text = format!("{}\n{} {}\n", rows.join("\n"), row + 1, column + 1);
    for _ in 1..clicks {
        writeln!(text, "{} {}", rng.usize(1..=SIDE), rng.usize(1..=SIDE)).unwrap();
    }
    text
}
