//! A 16-bit code for each different outcome on a board, since small codes keep the cache warm.
//!
//! They cannot run out. A square is in four openings at most, so the sizes on the largest board add
//! up to 2³⁰ at most, while 2¹⁶ − 10 different sizes would add up to nearly 2³¹.

use std::collections::BTreeMap;

use crate::outcome::Outcome;

pub struct Palette {
    outcomes: Vec<Outcome>,
    by_size: BTreeMap<u32, u16>,
}

impl Palette {
    pub const MINE: u16 = 0;

    pub fn new() -> Self {
        let numbers = (1..=8).map(|mines| Outcome::Numbered { mines });
        let outcomes = [Outcome::Mine].into_iter().chain(numbers).collect();
        Self { outcomes, by_size: BTreeMap::new() }
    }

    pub fn number(mines: u8) -> u16 {
        mines.into()
    }

    pub fn opening(&mut self, size: u32) -> u16 {
        *self.by_size.entry(size).or_insert_with(|| {
            self.outcomes.push(Outcome::Blank { revealed: size as usize });
            (self.outcomes.len() - 1) as u16
        })
    }

    pub fn outcome(&self, code: u16) -> Outcome {
        self.outcomes[usize::from(code)]
    }
}
