//! A pair that the text has tied to a board.

use super::entries::PairEntry;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::Pair;

pub struct Click<'a> {
    pub pair: Pair,
    pub name: Option<&'a str>,
    /// The offset at which the text ties it to its board. That is where the pair starts or, in
    /// `pos = [0, 1]; solve(b, pos)`, where its name is passed.
    pub tied_at: usize,
}

impl<'a> Click<'a> {
    /// It is an error if the pair is broken.
    pub fn new(entry: &PairEntry<'a>, tied_at: usize) -> Result<Self, Complaint> {
        Ok(Self {
            pair: entry.content.clone()?,
            name: entry.name,
            tied_at,
        })
    }
}
