//! The search for grids on which guessing at cells gets lost. It guesses at houses too, and
//! prefers the premises that have failed most, so it moves to where the contradiction is.

use super::Solutions;
use crate::grid::{CandidateSet, Group, Premise};

pub fn search(allowed: &CandidateSet, solutions: &mut Solutions) {
    let limit = solutions.limit;
    let mut search = Search { failures: [1; Premise::COUNT], patience: 0, left: 0 };
    let premises: Vec<Premise> = Premise::all().collect();
    // Early guesses were made in ignorance, so start again with what the failures have taught.
    for doublings in 0.. {
        search.patience = 32 << doublings;
        search.left = search.patience;
        *solutions = Solutions::up_to(limit);
        if search.explore(*allowed, &premises, solutions).is_some() {
            return;
        }
    }
}

struct Search {
    failures: [u64; Premise::COUNT],
    /// How many dead ends in a row are borne before starting again.
    patience: u64,
    left: u64,
}

impl Search {
    /// `None` when patience runs out.
    fn explore(&mut self, live: CandidateSet, unmet: &[Premise], solutions: &mut Solutions) -> Option<()> {
        let urgency = |premise: &&Premise| match premise.options(&live).count() as u64 {
            forced @ (0 | 1) => forced,
            options => 2 + (options << 32) / self.failures[premise.index()],
        };
        let Some(&premise) = unmet.iter().min_by_key(urgency) else {
            solutions.record(|| live);
            self.left = self.patience;
            return Some(());
        };
        if premise.options(&live).next().is_none() {
            self.failures[premise.index()] += 1;
            self.left = self.left.checked_sub(1)?;
        }
        for option in premise.options(&live) {
            if solutions.is_enough() {
                break;
            }
            let met = option.premises();
            let unmet: Vec<Premise> = unmet.iter().copied().filter(|premise| !met.contains(premise)).collect();
            self.explore(live - Group::from(option).rivals(), &unmet, solutions)?;
        }
        Some(())
    }
}
