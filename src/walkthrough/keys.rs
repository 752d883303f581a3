//! Keys: the filled digits that keep other candidates out of a step's premises.

use std::collections::BTreeMap;

use crate::grid::{Board, CandidateSet, Cell, CellSet, Premise};

/// Each key, with the fewest other digits that would have to go with it to let a candidate in.
pub fn keys(board: &Board, premises: &[Premise]) -> BTreeMap<Cell, usize> {
    let scope: CandidateSet = premises.iter().map(|premise| premise.scope()).collect();
    let mut keys = BTreeMap::new();
    for absent in (scope - *board.candidates()).iter() {
        let blockers = (board.values()[absent.digit] & absent.cell.peers()) | (CellSet::of(absent.cell) - board.open());
        for key in blockers {
            let company = keys.entry(key).or_insert(usize::MAX);
            *company = (blockers.len() - 1).min(*company);
        }
    }
    keys
}
