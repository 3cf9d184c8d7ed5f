//! The library's edges, which the binary never reaches.

use std::error::Error;
use std::io::{self, ErrorKind, Read};

use dwite_minesweeper::{Board, Game, Puzzle, Size, Square};

use crate::common::{SAMPLE, assert_has, untidy_samples, utf16};

#[test]
fn impossible_boards_and_puzzles_are_refused() {
    let too_long = Board::MAX_SIDE + 1;
    for (rows, columns) in [(0, 1), (1, 0), (too_long, 1), (1, too_long)] {
        assert_eq!(Board::new(rows, columns, []), None);
    }
    assert_eq!(Board::new(2, 2, [Square::new(0, 2)]), None);
    let board = Board::new(2, 2, []).unwrap();
    assert_eq!(Puzzle::new(board.clone(), []), None);
    assert_eq!(Puzzle::new(board, [Square::new(65_536, 0)]), None);
}

#[test]
fn nothing_is_off_the_board() {
    let board = Board::new(3, 3, []).unwrap();
    let opening = board.opening(Square::new(2, 2)).unwrap();
    for square in [
        Square::new(3, 0),
        Square::new(0, 3),
        Square::new(usize::MAX, usize::MAX),
    ] {
        assert_eq!(
            (board.click(square), board.mines_around(square)),
            (None, None)
        );
        assert!(board.opening(square).is_none() && !board.is_mine(square));
        assert!(!opening.contains(square));
    }
}

#[test]
fn a_built_puzzle_equals_the_parsed_one() {
    let board = Board::new(2, 2, [Square::new(0, 1)]).unwrap();
    assert_eq!(format!("{board:?}"), r#"Board [".X", ".."]"#);
    assert_eq!(
        Puzzle::new(board, [Square::new(1, 0)]),
        ".X\n..\n2 1".parse().ok()
    );
}

/// Gives one byte at a time, and is interrupted before each.
struct Trickle<'a>(&'a [u8], bool);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        if self.1 {
            Err(ErrorKind::Interrupted.into())
        } else {
            self.0.read(&mut buffer[..1])
        }
    }
}

#[test]
fn it_does_not_matter_how_the_bytes_arrive() {
    let clean: Puzzle = SAMPLE.parse().unwrap();
    for (name, bytes) in untidy_samples() {
        assert_eq!(
            Puzzle::read(Trickle(&bytes, false), Size::Contest).unwrap(),
            clean,
            "{name}"
        );
    }
    let error = Puzzle::read(Trickle(b".\r\n.\r\n\r\n?", false), Size::Any).unwrap_err();
    assert_eq!(error.line(), 4);
}

#[test]
fn a_crlf_split_between_two_reads_is_one_line_end() {
    let text = format!(".\r\n{}\r\n\r\n?", "1 1\r\n".repeat(12));
    for split in 0..text.len() {
        let (first, second) = text.as_bytes().split_at(split);
        let error = Puzzle::read(first.chain(second), Size::Any).unwrap_err();
        assert_eq!(error.line(), 16, "split after {split} bytes");
    }
}

#[test]
fn it_does_not_matter_where_the_buffer_ends() {
    let clicks = "1 2\r\n2\u{a0}1\r\n\r\n".repeat(6000);
    let clean: Puzzle = format!("..\n..\n{}", "1 2\n2 1\n".repeat(6000))
        .parse()
        .unwrap();
    for shift in 0..16 {
        let text = format!("\u{feff}{}..\r\n..\r\n{clicks}", " ".repeat(shift));
        for bytes in [utf16(&text, u16::to_le_bytes), text.clone().into_bytes()] {
            assert_eq!(Puzzle::read(&bytes[..], Size::Any).unwrap(), clean);
        }
        assert_eq!(
            (text + "?").parse::<Puzzle>().unwrap_err().line(),
            2 + 3 * 6000 + 1
        );
    }
}

#[test]
fn a_failed_read_is_the_source() {
    struct Broken(ErrorKind);
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::new(self.0, "unplugged"))
        }
    }
    for kind in [ErrorKind::Other, ErrorKind::FileTooLarge] {
        let error = Puzzle::read(SAMPLE.as_bytes().chain(Broken(kind)), Size::Contest).unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 22, column 1: cannot read the input"
        );
        assert_eq!(error.source().unwrap().to_string(), "unplugged");
    }
}

#[test]
fn a_game_takes_clicks_until_a_mine_ends_it() {
    let mut game = Game::new(["EEE", "EEM"].map(str::chars)).unwrap();
    for (click, rows, refusal) in [
        ((0, 0), ["B1E", "B1M"], ""),
        ((0, 1), ["B1E", "B1M"], "already shows `1`"),
        ((0, 3), ["B1E", "B1M"], "off the board"),
        ((1, 2), ["B1E", "B1X"], ""),
        ((0, 2), ["B1E", "B1X"], "the game is over"),
    ] {
        let message = game
            .click(click.into())
            .err()
            .map(|error| error.to_string());
        assert_eq!(message.is_none(), refusal.is_empty(), "{click:?}");
        assert_has(&message.unwrap_or_default(), refusal);
        assert!(game.rows().eq(rows), "{game:?}");
    }
    assert_eq!(format!("{game:?}"), r#"Game ["B1E", "B1X"]"#);
}

#[test]
fn a_game_needs_a_rectangle_of_known_letters() {
    for (rows, words) in [
        (&[][..], "found none"),
        (&[""], "an empty row"),
        (&["EE", "E"], "length 2 like those above"),
        (&["EX"], "the game is over"),
        (&["E\x1b"], r"found '\u{1b}'"),
        // Its low byte is that of an E.
        (&["\u{145}"], "expected a square"),
    ] {
        assert_has(
            &Game::new(rows.iter().map(|row| row.chars()))
                .unwrap_err()
                .to_string(),
            words,
        );
    }
}
