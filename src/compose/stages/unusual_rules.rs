//! What a single owes to rules that a reader would not think of: a knight's move, a thermometer, a missing dot.

use crate::compose::panels::StepOnBoard;
use crate::grid::{CandidateSet, CellSet, HouseKind, HouseSet};
use crate::technique::{bonds, by_missing_mark};
use crate::text::{Message, message};

/// A sentence for each filled digit that takes an option from the single, though they share no row, column, box or
/// cage.
pub fn sentences(single: &StepOnBoard) -> Vec<Message> {
    let board = &single.before;
    let rules = board.rules();
    let options = single.step.proof.scope(board) & CandidateSet::in_cells(board.open());
    let mut unexplained = options - *board.candidates() - board.removed() - single.struck;
    for source in board.values().iter() {
        let houses = rules.houses_at(source.cell) & (HouseSet::LINES | HouseKind::Box.houses());
        let cage = rules
            .cage_at(source.cell)
            .map_or(CellSet::EMPTY, |cage| cage.cells);
        unexplained[source.digit] -= rules.cells_in_any(houses) | cage;
    }

    let mut sentences = Vec::new();
    for source in board.values().iter() {
        let seen = unexplained[source.digit] & rules.peers(source.cell);
        if !seen.is_empty() {
            sentences.extend(bonds(source.cell, seen, rules));
            sentences.push(message!("line-bond-so", cells = seen, digit = source.digit));
        }
        unexplained[source.digit] -= seen;
    }
    while let Some(source) = board
        .values()
        .iter()
        .max_by_key(|&source| (rules.forbidden_by(source) & unexplained).len())
    {
        let forbidden = rules.forbidden_by(source) & unexplained;
        if forbidden.is_empty() {
            break;
        }
        sentences.push(by_missing_mark(source.into(), &forbidden, rules));
        unexplained -= forbidden;
    }
    sentences
}
