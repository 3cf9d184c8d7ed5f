//! `generate`. The golden files pin its bytes; these say what the bytes must be like.

use std::collections::BTreeSet;

use crate::common::*;
use crate::naive::Grid;
use crate::student::bugs::FIRST_EIGHT;
use crate::student::mistaken;

fn generate(options: &str) -> String {
    stdout(
        &["generate"]
            .into_iter()
            .chain(options.split(' '))
            .collect::<Vec<_>>(),
        "",
        0,
    )
}

/// The digest is a promise: never rewrite it.
#[test]
fn a_thousand_seeds_keep_their_bytes_and_expose_every_mistake() {
    // FNV-1a, since the standard library's hashers may change.
    let mut digest = 0xcbf2_9ce4_8422_2325_u64;
    for seed in 0..1000 {
        let text = generate(&format!("--seed {seed}"));
        for byte in text.bytes() {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        let (grid, clicks) = Grid::from_contest(&text);
        let right: Vec<String> = clicks.iter().map(|&click| grid.answer(click)).collect();
        for mistake in FIRST_EIGHT {
            let theirs = mistaken::answers(&grid, &clicks, &[mistake]);
            assert!(
                !right.starts_with(&theirs),
                "seed {seed} lets {mistake:?} pass"
            );
        }
    }
    assert_eq!(digest, 0x82e9_fdea_6b9d_4e3a);
}

#[test]
fn contest_inputs_validate_and_have_every_kind_of_answer() {
    let (mut orders, mut mine_counts) = (BTreeSet::new(), BTreeSet::new());
    for seed in 100..124 {
        let text = generate(&format!("--seed {seed}"));
        run(&["validate"], &text).success();
        let (grid, clicks) = Grid::from_contest(&text);
        let kinds: Vec<_> = clicks
            .iter()
            .map(|&click| grid.answer(click).pop())
            .collect();
        assert_eq!(
            kinds.iter().collect::<BTreeSet<_>>().len(),
            3,
            "seed {seed}"
        );
        orders.insert(kinds);
        mine_counts.insert(text.matches('X').count());
    }
    assert!(orders.len() > 12, "{orders:?}");
    assert!(
        mine_counts.first() < Some(&35) && mine_counts.last() > Some(&75),
        "{mine_counts:?}"
    );
}

#[test]
fn contest_inputs_open_every_edge_and_one_square_twice() {
    for seed in 200..216 {
        let (grid, clicks) = Grid::from_contest(&generate(&format!("--seed {seed}")));
        let blanks = clicks
            .iter()
            .filter(|&&click| grid.answer(click).ends_with("REVEALED"));
        let opened: Vec<_> = blanks.flat_map(|&click| grid.opened(click)).collect();
        assert!(
            opened.iter().collect::<BTreeSet<_>>().len() < opened.len(),
            "seed {seed}"
        );
        let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = opened
            .into_iter()
            .filter(|&place| grid.count(place) == 0)
            .unzip();
        let span = |indexes: BTreeSet<usize>| (indexes.first().copied(), indexes.last().copied());
        assert_eq!(
            [span(rows), span(columns)],
            [(Some(0), Some(15)), (Some(0), Some(29))]
        );
    }
}

#[test]
fn eight_seeds_in_a_row_click_every_number_and_corner() {
    let (mut numbers, mut squares) = (BTreeSet::new(), BTreeSet::new());
    for seed in 1005..1013 {
        let (grid, clicks) = Grid::from_contest(&generate(&format!("--seed {seed}")));
        numbers.extend(
            clicks
                .iter()
                .filter(|&&click| grid.at(click) == b'E')
                .map(|&click| grid.count(click)),
        );
        squares.extend(clicks);
    }
    assert_eq!(numbers, (0..=8).collect());
    assert!(squares.is_superset(&[(0, 0), (0, 29), (15, 0), (15, 29)].into()));
}

#[derive(Debug, PartialEq)]
struct Counts {
    rows: usize,
    columns: usize,
    mines: usize,
    clicks: usize,
}

fn counts(options: &str) -> Counts {
    let text = generate(&format!("--seed 9 {options}"));
    run(&["validate", "--any-size"], &text).success();
    let (Grid(rows), clicks) = Grid::from_contest(&text);
    let mines = text.matches('X').count();
    Counts {
        rows: rows.len(),
        columns: rows[0].len(),
        mines,
        clicks: clicks.len(),
    }
}

#[test]
fn size_options_are_met_exactly() {
    let usual = Counts {
        rows: 16,
        columns: 30,
        mines: 48,
        clicks: 5,
    };
    assert_eq!(
        counts("--rows 3"),
        Counts {
            rows: 3,
            mines: 9,
            ..usual
        }
    );
    assert_eq!(
        counts("--columns 7 --clicks 40"),
        Counts {
            columns: 7,
            mines: 11,
            clicks: 40,
            ..usual
        }
    );
    assert_eq!(counts("--mines 0"), Counts { mines: 0, ..usual });
    assert_eq!(
        counts("--mines 480"),
        Counts {
            mines: 480,
            ..usual
        }
    );
    assert_eq!(
        counts("--rows 1 --columns 1 --clicks 1"),
        Counts {
            rows: 1,
            columns: 1,
            mines: 0,
            clicks: 1
        }
    );
}

#[test]
fn an_unseeded_run_tells_its_seed() {
    let [first, second] = [(); 2].map(|()| minesweeper(&["generate"]).unwrap());
    assert_ne!(first.stderr, second.stderr);
    let told = String::from_utf8(first.stderr)
        .unwrap()
        .replace("seed:", "--seed");
    assert_eq!(generate(told.trim_end()).into_bytes(), first.stdout);
}

#[test]
fn impossible_sizes_are_bad_usage() {
    let message = |option| refusal(&["generate", option], "", 2);
    assert_has(&message("--mines=481"), "480");
    assert_has(&message("--rows=0"), "16384");
    assert_has(&message("--columns=16385"), "16384");
    assert_has(&message("--clicks=0"), "10000000");
}
