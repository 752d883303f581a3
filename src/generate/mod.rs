//! Puzzles to order. Each attempt has its own stream of random numbers, so a seed gives the same
//! puzzles on any machine and with any number of threads.

mod clues;
mod demand;
mod steer;

pub use clues::Symmetry;
pub use demand::{Demand, Need};

use std::collections::HashSet;
use std::ops::ControlFlow;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::grid::Board;

/// The random numbers of one attempt.
pub fn random_stream(seed: u64, attempt: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(attempt);
    rng
}

/// Reports each attempt in order, with its puzzle if it found a new one, until `report` has had
/// enough or `patience` attempts in a row have failed.
pub fn generate(demand: &Demand, seed: u64, patience: u64, mut report: impl FnMut(Option<Board>) -> ControlFlow<()>) {
    let (mut made, mut failures, mut next) = (HashSet::new(), 0, 0);
    // Batches start small, so that one easy puzzle comes at once.
    for batch in (1..).map(|doublings: u32| 1 << doublings.min(7)) {
        let attempts: Vec<_> = (next..next + batch)
            .into_par_iter()
            .map(|attempt| steer::attempt(demand, &mut random_stream(seed, attempt)))
            .collect();
        next += batch;
        for puzzle in attempts {
            // Only a search for something scarce can meet the same puzzle twice.
            let puzzle = puzzle.filter(|puzzle| demand.need.is_none() || made.insert(puzzle.to_string()));
            failures = if puzzle.is_some() { 0 } else { failures + 1 };
            if report(puzzle).is_break() || failures >= patience {
                return;
            }
        }
    }
}
