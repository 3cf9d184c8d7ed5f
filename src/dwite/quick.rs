//! A short cut for cleanly written clicks. With millions of them, a branch on the length of each
//! number would cost more than all the floods.

use wide::u8x16;

use crate::engine::Square;
use crate::text::Bounds;

/// The click at the start of `bytes` and the length of its line, if it is on the board and
/// written as `row column` with LF or CRLF. Anything else is left to the tolerant reader.
///
/// ```text
/// bytes         1  2  ␣  3  4  5 \n  6
/// non-digits    0  0  1  0  0  0  1  0    the first is the space, the second ends the column
/// ```
pub fn click(bytes: &[u8], bounds: Bounds) -> Option<(Square, usize)> {
    // The line is within 16 bytes, and reading a number takes 8 from its start.
    let bytes: &[u8; 24] = bytes.first_chunk()?;
    let text = u8x16::from(*bytes.first_chunk()?);
    // The subtraction wraps, so only a digit gives 9 or less.
    let values = text - u8x16::splat(b'0');
    let non_digits = !values.min(u8x16::splat(9)).simd_eq(values).to_bitmask();
    let space = non_digits.trailing_zeros() as usize;
    let end = (non_digits ^ (1 << space)).trailing_zeros() as usize;
    let line_feed = text
        .simd_eq(u8x16::splat(b'\n'))
        .to_bitmask()
        .trailing_zeros() as usize;
    let ends_there = end == line_feed || (end + 1 == line_feed && bytes[end] == b'\r');
    if !ends_there || bytes[space] != b' ' {
        return None;
    }
    let row = number(bytes, space)?.checked_sub(bounds.first)?;
    let column = number(&bytes[space + 1..], end - space - 1)?.checked_sub(bounds.first)?;
    let is_on_board = row < bounds.rows && column < bounds.columns;
    is_on_board.then_some((Square::new(row, column), line_feed + 1))
}

/// The value of the first `length` bytes, which are digits, if there are one to eight.
///
/// All eight bytes are loaded as one integer. A shift drops those after the number, and a mask
/// turns each digit's character into its value. Each multiplication then joins neighbours in twos.
///
/// ```text
/// ones     0 0 0 1 6 3 8 4    padded with zeros
/// twos      00  01  63  84    10 × the first + the second
/// fours       0001    6384    100 × the first + the second
/// ```
fn number(bytes: &[u8], length: usize) -> Option<usize> {
    if !(1..=8).contains(&length) {
        return None;
    }
    let text = u64::from_le_bytes(*bytes.first_chunk()?);
    let ones = (text << (64 - 8 * length)) & 0x0f0f_0f0f_0f0f_0f0f;
    let twos = (ones.wrapping_mul((10 << 8) | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul((100 << 16) | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul((10_000 << 32) | 1) >> 32) as usize)
}

/// No other test would notice if this path refused everything, since the slow one takes over.
#[test]
fn clean_clicks_take_the_short_cut() {
    let bounds = Bounds {
        rows: 99_999_999,
        columns: 16_384,
        first: 1,
    };
    for (line, row, column) in [("1 2\n", 0, 1), ("87654321 16384\r\n", 87_654_320, 16_383)] {
        let bytes = format!("{line:32}").into_bytes();
        assert_eq!(
            click(&bytes, bounds),
            Some((Square::new(row, column), line.len()))
        );
    }
}
