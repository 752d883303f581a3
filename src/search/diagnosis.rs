//! Why a position has no solution.

use std::fmt;

use super::{Solutions, is_solvable};
use crate::grid::{Board, Candidate, CandidateSet, Flaw, words};

/// A position without a solution, and the likely cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsolvable {
    Flawed(Flaw),
    /// The givens are fine, but these candidates were removed wrongly.
    WrongRemovals(Vec<Candidate>),
    /// The givens are fine, but these entries are wrong.
    WrongEntries(Vec<Candidate>),
    /// Taking away any one of these digits would leave a solution.
    Typo(Vec<Candidate>),
}

/// The first two solutions of a position, or why it has none.
pub fn diagnose(board: &Board) -> Result<Solutions, Unsolvable> {
    let solutions = Solutions::of(&board.allowed(), 2);
    if solutions.count() > 0 {
        return Ok(solutions);
    }
    if let Some(flaw) = board.flaw() {
        return Err(Unsolvable::Flawed(flaw));
    }
    if let Some(solution) = Solutions::of(&board.unmarked().allowed(), 1).first() {
        return Err(Unsolvable::WrongRemovals((solution - board.allowed()).iter().collect()));
    }
    if let Some(solution) = super::only_solution(&board.original()) {
        return Err(Unsolvable::WrongEntries((*board.values() - solution).iter().collect()));
    }
    let without = |digit: Candidate| Board::from_givens(*board.values() - CandidateSet::from(digit));
    let mut suspects: Vec<Candidate> =
        board.values().iter().filter(|&digit| is_solvable(&without(digit).allowed())).collect();
    suspects.sort_by_key(|suspect| suspect.cell);
    Err(Unsolvable::Typo(suspects))
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = |digits: &[Candidate]| -> Vec<String> {
            digits.iter().map(|candidate| format!("the {} in {}", candidate.digit, candidate.cell)).collect()
        };
        match self {
            Self::Flawed(flaw) => flaw.fmt(f),
            Self::WrongRemovals(removed) => write!(
                f,
                "the position has no solution, because a needed candidate was removed: put back {}",
                words::all_of(named(removed))
            ),
            Self::WrongEntries(entries) => write!(
                f,
                "the position has no solution, because of a wrong entry: undo {}",
                words::all_of(named(entries))
            ),
            Self::Typo(suspects) if suspects.is_empty() => f.write_str(
                "the puzzle has no solution, although no digits clash; \
                 taking away any one digit does not help, so at least two are wrong",
            ),
            Self::Typo(suspects) => write!(
                f,
                "the puzzle has no solution, although no digits clash; it has one without {}, so {} is probably a typo",
                words::one_of(named(suspects)),
                words::agree(suspects.len(), "that digit", "one of those")
            ),
        }
    }
}

impl std::error::Error for Unsolvable {}
