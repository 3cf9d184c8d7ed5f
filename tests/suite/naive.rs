//! The rules, one square at a time. It uses nothing from the crate, so it can judge the crate.

use std::collections::BTreeSet;

pub type Place = (usize, usize);

/// Rows of `M`, `E`, `B`, `X` and digits.
#[derive(Clone, Debug)]
pub struct Grid(pub Vec<Vec<u8>>);

impl Grid {
    /// A clean contest input as a grid and clicks counted from 0.
    pub fn from_contest(text: &str) -> (Self, Vec<Place>) {
        let (clicks, rows): (Vec<_>, Vec<_>) = text.lines().partition(|line| line.contains(' '));
        let rows = rows
            .iter()
            .map(|row| row.replace('X', "M").replace('.', "E").into_bytes());
        let index = |number: &str| number.parse::<usize>().unwrap() - 1;
        let clicks = clicks.iter().filter_map(|line| line.split_once(' '));
        (
            Self(rows.collect()),
            clicks
                .map(|(row, column)| (index(row), index(column)))
                .collect(),
        )
    }

    /// A clean case in plain rows as a grid and its click.
    pub fn from_plain(text: &str) -> (Self, Place) {
        let (rows, click) = text.trim_end().rsplit_once('\n').unwrap();
        let (row, column) = click.split_once(' ').unwrap();
        let grid = Self(rows.lines().map(Vec::from).collect());
        (grid, (row.parse().unwrap(), column.parse().unwrap()))
    }

    pub fn to_contest(&self, clicks: &[Place]) -> String {
        let clicks = clicks
            .iter()
            .map(|(row, column)| format!("{} {}\n", row + 1, column + 1));
        self.to_plain().replace('M', "X").replace('E', ".") + &clicks.collect::<String>()
    }

    pub fn to_plain(&self) -> String {
        self.0
            .iter()
            .map(|row| String::from_utf8_lossy(row) + "\n")
            .collect()
    }

    pub fn places(&self) -> Vec<Place> {
        let columns = self.0[0].len();
        (0..self.0.len())
            .flat_map(|row| (0..columns).map(move |column| (row, column)))
            .collect()
    }

    pub fn at(&self, (row, column): Place) -> u8 {
        self.0[row][column]
    }

    pub fn transposed(&self) -> Self {
        Self(
            (0..self.0[0].len())
                .map(|column| self.0.iter().map(|row| row[column]).collect())
                .collect(),
        )
    }

    pub fn around(&self, (row, column): Place) -> impl Iterator<Item = Place> + use<> {
        let near = |index: usize, count: usize| index.saturating_sub(1)..count.min(index + 2);
        let columns = near(column, self.0[0].len());
        near(row, self.0.len())
            .flat_map(move |r| columns.clone().map(move |c| (r, c)))
            .filter(move |&place| place != (row, column))
    }

    pub fn count(&self, place: Place) -> u8 {
        self.around(place)
            .filter(|&place| self.at(place) == b'M')
            .count() as u8
    }

    /// The squares that a click on an `E` reveals.
    pub fn opened(&self, click: Place) -> BTreeSet<Place> {
        let (mut opened, mut waiting) = (BTreeSet::new(), vec![click]);
        while let Some(place) = waiting.pop() {
            if self.at(place) == b'E' && opened.insert(place) && self.count(place) == 0 {
                waiting.extend(self.around(place));
            }
        }
        opened
    }

    pub fn answer(&self, click: Place) -> String {
        match self.count(click) {
            _ if self.at(click) == b'M' => "MINE - YOU LOSE".into(),
            0 => format!("NO MINE - {} SQUARES REVEALED", self.opened(click).len()),
            count => format!("NO MINE - {count} SURROUNDING IT"),
        }
    }

    pub fn play(&mut self, click: Place) {
        for (row, column) in self.opened(click) {
            let count = self.count((row, column));
            self.0[row][column] = if count == 0 { b'B' } else { b'0' + count };
        }
        if self.at(click) == b'M' {
            self.0[click.0][click.1] = b'X';
        }
    }
}
