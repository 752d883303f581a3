//! What constraints have been found to allow. One supposition after another leaves a constraint the
//! same digits.

use rustc_hash::FxHashMap;

use crate::grid::{CellDomains, Constraint, DigitSet};

/// A cache of this size starts afresh, which bounds its memory.
const MAX_ENTRIES: usize = 400_000;

#[derive(Default)]
pub struct SupportCache {
    /// By the index of a constraint, and the digits left to its cells.
    entries: FxHashMap<(u16, CellDomains), CachedSupport>,
    lookups: usize,
}

pub struct CachedSupport {
    pub supported: CellDomains,
    /// Worked out only when it is asked for.
    needed: Option<DigitSet>,
}

impl SupportCache {
    /// What the constraint, which is known by this index, supports within the domains.
    pub fn look_up(
        &mut self,
        index: u16,
        constraint: &Constraint,
        domains: &CellDomains,
    ) -> &mut CachedSupport {
        if self.entries.len() == MAX_ENTRIES {
            self.entries.clear();
        }
        self.lookups += 1;
        self.entries
            .entry((index, *domains))
            .or_insert_with(|| CachedSupport {
                supported: constraint.supported(domains),
                needed: None,
            })
    }

    /// How often it has been asked: a measure of work that is the same on every machine.
    pub fn lookups(&self) -> usize {
        self.lookups
    }
}

impl CachedSupport {
    /// The digits that every way of meeting the constraint uses.
    pub fn needed(&mut self, constraint: &Constraint) -> DigitSet {
        *self
            .needed
            .get_or_insert_with(|| constraint.needed(&self.supported))
    }
}
