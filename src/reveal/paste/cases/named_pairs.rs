//! The pairs that the text has given names to, as in `pos = [0, 1]`.

use std::collections::HashMap;

use super::entries::PairEntry;
use crate::reveal::paste::complaint::{Complaint, Reason};

/// Without a limit, a text of nothing but names would take many times its size in memory.
const MAX_NAMES: usize = 1000;

#[derive(Default)]
pub struct NamedPairs<'a>(HashMap<&'a str, PairEntry<'a>>);

impl<'a> NamedPairs<'a> {
    /// Keeps the pair, if it is whole and has a name.
    pub fn add(&mut self, pair: PairEntry<'a>) -> Result<(), Complaint> {
        let offset = pair.first.offset;
        if let (Some(name), Ok(_)) = (pair.name, &pair.content) {
            self.0.insert(name, pair);
        }
        if self.0.len() > MAX_NAMES {
            return Err(Reason::TooManyNames(MAX_NAMES).at(offset));
        }
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&PairEntry<'a>> {
        self.0.get(name)
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }
}
