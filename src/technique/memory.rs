//! What outlives a step, so that the next one need not search again what has not changed.
//!
//! It only saves time: a solver without it finds the same steps.

use std::cell::{Cell, OnceCell, RefCell};

use super::Difficulty;
use super::als::Listing;
use super::layouts::Layouts;
use super::table::SLOT_COUNTS;
use super::tally::Tally;
use crate::grid::{CandidateSet, CellSet, Digit};

/// Candidates in which a technique found nothing below this difficulty.
type Failure<T> = Cell<(T, Difficulty)>;

#[derive(Clone, Default)]
pub struct Memory {
    pub(super) tally: RefCell<Tally>,
    pub(super) listing: RefCell<Listing>,
    /// Givens never change while a puzzle is solved, and so neither do these two.
    pub(super) rectangles: OnceCell<Vec<CellSet>>,
    pub(super) rules: OnceCell<CandidateSet>,
    // Most puzzles never get as far as the rest.
    layouts: OnceCell<Box<[RefCell<Layouts>; 9]>>,
    by_digit: OnceCell<Vec<[Failure<CellSet>; 9]>>,
    local: OnceCell<Vec<[Failure<CandidateSet>; 2]>>,
}

impl Memory {
    pub(super) fn layouts(&self, digit: Digit) -> &RefCell<Layouts> {
        &self.layouts.get_or_init(Box::default)[digit.index()]
    }

    pub(super) fn digit_failure(&self, slot: usize, digit: Digit) -> &Failure<CellSet> {
        &self.by_digit.get_or_init(|| vec![Default::default(); SLOT_COUNTS.one_digit])[slot][digit.index()]
    }

    /// A search for every size of pattern is remembered apart from the searches for small ones in between.
    pub(super) fn local_failure(&self, slot: usize, is_thorough: bool) -> &Failure<CandidateSet> {
        &self.local.get_or_init(|| vec![Default::default(); SLOT_COUNTS.local])[slot][usize::from(is_thorough)]
    }
}
