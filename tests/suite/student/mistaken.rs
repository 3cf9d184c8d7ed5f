//! The classic mistakes as a beginner would write them: a fresh search for each click, and no memo.

use std::collections::BTreeSet;

use super::bugs::{Bug, Bugs};
use crate::naive::{Grid, Place};

/// Python takes about half a second to look at the neighbours of so many squares.
const MAX_SWEPT_SQUARES: usize = 350_000;

/// A solution with the named bugs.
pub struct Solution<'a> {
    grid: &'a Grid,
    bugs: Bugs,
    pub shown: BTreeSet<Place>,
}

impl<'a> Solution<'a> {
    pub fn new(grid: &'a Grid, bugs: Bugs) -> Self {
        Self {
            grid,
            bugs,
            shown: BTreeSet::new(),
        }
    }

    pub fn count(&self, (row, column): Place) -> usize {
        let near = |index: usize, count: usize| {
            let far_side = (index == 0 && self.bugs.has(Bug::Wrap)).then_some(count - 1);
            (index.saturating_sub(1)..count.min(index + 2)).chain(far_side)
        };
        near(row, self.grid.0.len())
            .flat_map(|r| near(column, self.grid.0[0].len()).map(move |c| (r, c)))
            .filter(|&place| self.grid.at(place) == b'M')
            .count()
    }

    /// `None` where the click falls off the board.
    pub fn answer(&mut self, (row, column): Place) -> Option<String> {
        let shift = usize::from(self.bugs.has(Bug::ZeroBased));
        let click = (row + shift, column + shift);
        let is_mine = *self.grid.0.get(click.0)?.get(click.1)? == b'M';
        let (lose, mine) = if self.bugs.has(Bug::Wording) {
            ("LOST", "MINES")
        } else {
            ("LOSE", "MINE")
        };
        Some(match self.count(click) {
            _ if is_mine || self.bugs.has(Bug::AlwaysFindsAMine) => format!("MINE - YOU {lose}"),
            count if self.floods_from(count) => {
                format!("NO {mine} - {} SQUARES REVEALED", self.flood(click))
            }
            count => format!("NO MINE - {count} SURROUNDING IT"),
        })
    }

    fn floods_from(&self, count: usize) -> bool {
        count == 0
            || self.bugs.has(Bug::NeverStops)
            || (count == 1 && self.bugs.has(Bug::FloodsFromOne))
    }

    fn flood(&mut self, click: Place) -> usize {
        if !self.bugs.has(Bug::NoReset) {
            self.shown.clear();
        }
        if self.bugs.has(Bug::SweepsForwards) || self.bugs.has(Bug::SweepsBackwards) {
            return self.sweep(click);
        }
        if self.bugs.has(Bug::SweepsPatiently) {
            return self.sweep_until_done(click);
        }
        let mut total = usize::from(self.shown.insert(click));
        let (mut spread, mut waiting) = (BTreeSet::from([click]), vec![click]);
        while let Some(from) = waiting.pop() {
            for to in self.grid.around(from) {
                let is_diagonal = from.0 != to.0 && from.1 != to.1;
                let is_blank = self.count(to) == 0;
                if self.grid.at(to) == b'M'
                    || is_diagonal && self.bugs.has(Bug::FourWay)
                    || !is_blank && self.bugs.has(Bug::NoBorder)
                {
                    continue;
                }
                total += usize::from(
                    self.shown.insert(to) || !is_blank && self.bugs.has(Bug::BorderTwice),
                );
                let stops = !is_blank
                    && !self.bugs.has(Bug::PastNumbers)
                    && !self.bugs.has(Bug::NeverStops)
                    || is_diagonal && self.bugs.has(Bug::DiagonalGap);
                if !stops && spread.insert(to) {
                    waiting.push(to);
                }
            }
        }
        total + usize::from(self.bugs.has(Bug::OneTooMany))
    }

    /// It sweeps as many times as the form's largest board has rows and columns, which seems plenty.
    fn sweep(&mut self, click: Place) -> usize {
        let mut blanks = self.grid.places();
        blanks.retain(|&place| self.count(place) == 0);
        if self.bugs.has(Bug::SweepsBackwards) {
            blanks.reverse();
        }
        self.shown.insert(click);
        let is_contest_size = (self.grid.0.len(), self.grid.0[0].len()) == (16, 30);
        let sweeps = if is_contest_size { 16 + 30 } else { 50 + 50 };
        for _ in 0..sweeps {
            for &blank in &blanks {
                if self.shown.contains(&blank) {
                    self.shown.extend(self.grid.around(blank));
                }
            }
        }
        self.shown.len()
    }

    fn sweep_until_done(&mut self, click: Place) -> usize {
        let mut blanks = self.grid.places();
        let squares = blanks.len();
        blanks.retain(|&place| self.count(place) == 0);
        self.shown.insert(click);
        for _ in 0..MAX_SWEPT_SQUARES / squares {
            let before = self.shown.clone();
            for &blank in &blanks {
                if before.contains(&blank) {
                    self.shown.extend(self.grid.around(blank));
                }
            }
            if self.shown == before {
                return self.shown.len();
            }
        }
        panic!("this input takes too many sweeps");
    }
}

/// The lines of a solution with these bugs, up to the first click that it takes off the board.
pub fn answers(grid: &Grid, clicks: &[Place], bugs: &[Bug]) -> Vec<String> {
    let mut solution = Solution::new(grid, Bugs::of(bugs));
    clicks
        .iter()
        .map_while(|&click| solution.answer(click))
        .collect()
}
