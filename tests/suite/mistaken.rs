//! The classic mistakes as a beginner would write them: a fresh search for each click, and no memo.

use std::collections::BTreeSet;

use crate::naive::{Grid, Place};

/// The mistakes that every contest input from `generate` exposes.
pub const FIRST_EIGHT: [&str; 8] = [
    "four-way",
    "diagonal-gap",
    "no-border",
    "border-twice",
    "no-reset",
    "zero-based",
    "wrap",
    "wording",
];

/// A solution with the named bugs.
pub struct Solution<'a> {
    grid: &'a Grid,
    bugs: &'a [&'a str],
    pub shown: BTreeSet<Place>,
}

impl<'a> Solution<'a> {
    pub fn new(grid: &'a Grid, bugs: &'a [&'a str]) -> Self {
        Self { grid, bugs, shown: BTreeSet::new() }
    }

    fn has(&self, bug: &str) -> bool {
        self.bugs.contains(&bug)
    }

    pub fn count(&self, (row, column): Place) -> usize {
        let near = |index: usize, count: usize| {
            let far_side = (index == 0 && self.has("wrap")).then_some(count - 1);
            (index.saturating_sub(1)..count.min(index + 2)).chain(far_side)
        };
        near(row, self.grid.0.len())
            .flat_map(|r| near(column, self.grid.0[0].len()).map(move |c| (r, c)))
            .filter(|&place| self.grid.at(place) == b'M')
            .count()
    }

    /// `None` where the click falls off the board.
    pub fn answer(&mut self, (row, column): Place) -> Option<String> {
        let shift = usize::from(self.has("zero-based"));
        let click = (row + shift, column + shift);
        let is_mine = *self.grid.0.get(click.0)?.get(click.1)? == b'M';
        let (lose, mine) = if self.has("wording") { ("LOST", "MINES") } else { ("LOSE", "MINE") };
        Some(match self.count(click) {
            _ if is_mine => format!("MINE - YOU {lose}"),
            0 => format!("NO {mine} - {} SQUARES REVEALED", self.flood(click)),
            count => format!("NO MINE - {count} SURROUNDING IT"),
        })
    }

    fn flood(&mut self, click: Place) -> usize {
        if !self.has("no-reset") {
            self.shown.clear();
        }
        let mut total = usize::from(self.shown.insert(click));
        let (mut spread, mut waiting) = (BTreeSet::from([click]), vec![click]);
        while let Some(from) = waiting.pop() {
            for to in self.grid.around(from) {
                let (is_diagonal, is_blank) =
                    (from.0 != to.0 && from.1 != to.1, self.count(to) == 0);
                if self.grid.at(to) == b'M'
                    || is_diagonal && self.has("four-way")
                    || !is_blank && self.has("no-border")
                {
                    continue;
                }
                total +=
                    usize::from(self.shown.insert(to) || !is_blank && self.has("border-twice"));
                let stops = !is_blank && !self.has("past-numbers")
                    || is_diagonal && self.has("diagonal-gap");
                if !stops && spread.insert(to) {
                    waiting.push(to);
                }
            }
        }
        total
    }
}

/// The lines of a solution with these bugs, up to the first click that it takes off the board.
pub fn answers(grid: &Grid, clicks: &[Place], bugs: &[&str]) -> Vec<String> {
    let mut solution = Solution::new(grid, bugs);
    clicks.iter().map_while(|&click| solution.answer(click)).collect()
}
