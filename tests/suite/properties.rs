//! The engine against the naive rules, and the parsers against anything at all.

use dwite_minesweeper::{Game, Outcome, ParseError, Puzzle, Size, Square, reveal};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::naive::{Grid, Place};

/// A board and clicks on it. Repeating a row makes upright corridors.
fn games() -> impl Strategy<Value = (Grid, Vec<Place>)> {
    let columns = prop_oneof![select(&[1, 63, 64, 65, 128, 129][..]), 1..200_usize];
    let density = select(&[0.0, 0.02, 0.06, 0.1, 0.15, 0.25, 0.6, 1.0][..]);
    (columns, density, select(&[1, 1, 4_usize][..])).prop_flat_map(|(columns, density, repeats)| {
        let square =
            proptest::bool::weighted(density).prop_map(|is_mine| b"EM"[usize::from(is_mine)]);
        vec((vec(square, columns), 1..=repeats), 1..12).prop_flat_map(move |rows| {
            let rows: Vec<_> = rows
                .into_iter()
                .flat_map(|(row, times)| vec![row; times])
                .collect();
            let clicks = vec((0..rows.len(), 0..columns), 1..16);
            (Just(Grid(rows)), clicks)
        })
    })
}

fn outcomes(grid: &Grid, clicks: &[Place]) -> Vec<Outcome> {
    grid.to_contest(clicks)
        .parse::<Puzzle>()
        .unwrap()
        .outcomes()
        .collect()
}

fn play(grid: &Grid, (row, column): Place) -> String {
    reveal(format!("{}{row} {column}", grid.to_plain()).as_bytes()).unwrap()
}

/// Pieces of both formats and of their usual faults, which get further than noise does.
fn near_misses() -> impl Strategy<Value = Vec<u8>> {
    let pieces: Vec<&[u8]> =
        ".|X|..\n|…|1|0|1 1\n| |,|-|\n|\r|\t|\u{a0}|\u{feff}|\x1a|\x1b|\u{9b}|\0|é|\
        E|M|B|EM\n|[|]|(|)|\"|“|[\"EM\"]|[[\"E\"]]|[0,0]|Input:|Output:|Example|click"
            .split('|')
            .map(str::as_bytes)
            .chain([&b"\xff\xfe"[..], b"\xe2\x80"])
            .collect();
    vec(select(pieces), 0..24).prop_map(|pieces| pieces.concat())
}

fn assert_is_shown_safely(error: &ParseError) {
    let report = error.report("name");
    assert_eq!(report.lines().count(), 3, "{report}");
    assert!(report.ends_with('^') && report.len() < 1000, "{report}");
    let all = report.replace('\n', "") + &error.to_string();
    assert!(!all.contains(char::is_control), "{all:?}");
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(529);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn answers_match_the_naive_flood((grid, clicks) in games()) {
        let puzzle: Puzzle = grid.to_contest(&clicks).parse().unwrap();
        prop_assert_eq!(puzzle.to_string(), grid.to_contest(&clicks));
        prop_assert_eq!(puzzle.outcomes().len(), clicks.len());
        for (outcome, &(row, column)) in puzzle.outcomes().zip(&clicks) {
            prop_assert_eq!(outcome.to_string(), grid.answer((row, column)));
            let around = puzzle.board().mines_around(Square::new(row, column));
            prop_assert_eq!(around, Some(grid.count((row, column))));
            prop_assert_eq!(puzzle.board().click(Square::new(row, column)), Some(outcome));
        }
    }

    #[test]
    fn openings_hold_the_naive_squares((grid, clicks) in games()) {
        let puzzle: Puzzle = grid.to_contest(&clicks).parse().unwrap();
        let click = puzzle.clicks().next().unwrap();
        let opening = puzzle.board().opening(click);
        prop_assert_eq!(opening.is_some(), grid.answer(clicks[0]).ends_with("REVEALED"));
        if let Some(opening) = opening {
            let opened = grid.opened(clicks[0]);
            let blanks = opened.iter().filter(|&&place| grid.count(place) == 0).count();
            prop_assert_eq!((opening.blanks(), opening.numbered()), (blanks, opened.len() - blanks));
            prop_assert_eq!(opening.size(), opened.len());
            prop_assert!(opening.squares().eq(opened.iter().copied().map(Square::from)));
            for (row, column) in grid.places() {
                let square = Square::new(row, column);
                prop_assert_eq!(opening.contains(square), opened.contains(&(row, column)));
            }
        }
    }

    #[test]
    fn a_board_and_its_transpose_agree_on_every_square((grid, _) in games()) {
        let places = grid.places();
        let swapped: Vec<Place> = places.iter().map(|&(row, column)| (column, row)).collect();
        prop_assert_eq!(outcomes(&grid, &places), outcomes(&grid.transposed(), &swapped));
    }

    #[test]
    fn whole_games_match_the_naive_reveal((mut grid, mut clicks) in games(), walls in 0..8_usize) {
        // Squares that no click could have revealed alone must stop the ripple too.
        for (row, column) in clicks.split_off(clicks.len().saturating_sub(walls).max(1)) {
            grid.0[row][column] = b'B';
        }
        let mut game = Game::new(grid.to_plain().lines().map(str::chars)).unwrap();
        for click in clicks {
            if b"ME".contains(&grid.at(click)) && !grid.to_plain().contains('X') {
                let after = play(&grid, click);
                grid.play(click);
                prop_assert_eq!(&after, &grid.to_plain());
                game.click(click.into()).unwrap();
                prop_assert!(game.rows().eq(after.lines()));
            }
        }
    }

    #[test]
    fn reveal_opens_what_the_main_job_counts((grid, clicks) in games()) {
        let changed = play(&grid, clicks[0]).matches(|c| !"ME\n".contains(c)).count();
        match outcomes(&grid, &clicks)[0] {
            Outcome::Blank { revealed } => prop_assert_eq!(changed, revealed),
            _ => prop_assert_eq!(changed, 1),
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes_get_an_answer_or_a_safe_error(
        bytes in prop_oneof![1 => vec(any::<u8>(), 0..200), 4 => near_misses()],
    ) {
        let results = [
            Puzzle::read(&bytes[..], Size::Contest).map(drop),
            Puzzle::read(&bytes[..], Size::Any).map(drop),
            Puzzle::read_exact(&bytes[..], Size::Any).map(drop),
            reveal(&bytes[..]).map(drop),
        ];
        results.iter().filter_map(|result| result.as_ref().err()).for_each(assert_is_shown_safely);
    }

    /// The first click always takes the tolerant path, and later ones the quick path if they can.
    #[test]
    fn a_click_reads_the_same_wherever_it_stands(
        line in "0{0,8}[0-9]{0,3}[ ,\t:/]?[ -]?0{0,8}[0-9]{0,3}[ x\r]?",
    ) {
        let read = |before: &str| {
            let board = format!("{}\n", ".".repeat(120)).repeat(12);
            let text = format!("{board}{before}{line}\n{}", "1 1\n".repeat(8));
            let skipped = before.lines().count();
            let puzzle = text.parse::<Puzzle>().map_err(|error| error.line() - skipped)?;
            Ok::<_, usize>(puzzle.clicks().skip(skipped).collect::<Vec<_>>())
        };
        prop_assert_eq!(read("1 1\r\n2 2\n"), read(""));
    }
}
