//! Combinations: sets of different digits, and how one can be shared out among as many cells.
//!
//! By Hall's theorem, the digits cannot be shared out just if some cells have fewer digits between
//! them than they are cells. Otherwise a cell can take any of its digits, except those of a *locked
//! set*: other cells that have exactly as many digits between them as they are cells.

use once_cell::sync::Lazy;

use super::domains::CellDomains;
use crate::grid::{DigitSet, MASK_COUNT, PositionSet, SIDE};
use crate::work::{self, Task};

/// One more than the largest sum of different digits.
const SUM_COUNT: usize = SIDE * (SIDE + 1) / 2 + 1;

/// Every set of digits: by size, then by sum, and then in dictionary order.
static BY_SIZE_AND_SUM: Lazy<Vec<Vec<Vec<DigitSet>>>> = Lazy::new(|| {
    let mut sets: Vec<DigitSet> = (0..MASK_COUNT as u16).map(DigitSet::from_bits).collect();
    sets.sort_by(|&one, &other| Iterator::cmp(one, other));
    let mut table = vec![vec![Vec::new(); SUM_COUNT]; SIDE + 1];
    for digits in sets {
        table[digits.len()][digits.total()].push(digits);
    }
    table
});

/// The sets of this many digits with this sum, in dictionary order.
pub fn combinations(count: usize, sum: usize) -> &'static [DigitSet] {
    match BY_SIZE_AND_SUM
        .get(count)
        .and_then(|by_sum| by_sum.get(sum))
    {
        Some(sets) => sets,
        None => &[],
    }
}

/// What each of the cells can take if they all differ. `None` if they cannot.
///
/// The domains must lie within one combination, which has as many digits as there are cells.
pub fn share_out(domains: &CellDomains, cells: PositionSet) -> Option<CellDomains> {
    work::count(Task::SumCombination);
    // Cells with one digit are settled first, since each would double the subsets to look at.
    let mut left = *domains;
    let mut open = cells;
    while let Some(cell) = open.into_iter().find(|&cell| left[cell].has_at_most(1)) {
        let digit = left[cell].only()?;
        open = open.without(cell);
        for other in open {
            left[other] -= digit.into();
        }
    }
    let mut check = HallCheck {
        domains: &left,
        cells: open,
        left,
    };
    let is_possible = check.extend(PositionSet::EMPTY, DigitSet::EMPTY, open);
    is_possible.then_some(check.left)
}

/// A walk through the subsets of the cells.
struct HallCheck<'a> {
    domains: &'a CellDomains,
    cells: PositionSet,
    /// The domains, less the digits of the locked sets that were met so far.
    left: CellDomains,
}

impl HallCheck<'_> {
    /// Checks the subsets that add some of the `later` cells to the `chosen` ones, which have the
    /// digits `held` between them. False if one has too few digits.
    fn extend(&mut self, chosen: PositionSet, held: DigitSet, later: PositionSet) -> bool {
        for cell in later {
            let subset = chosen.with(cell);
            let digits = held | self.domains[cell];
            let Some(spare_digits) = digits.len().checked_sub(subset.len()) else {
                return false;
            };
            if spare_digits == 0 {
                // A locked set, whose digits no other cell can have.
                for other in self.cells - subset {
                    self.left[other] -= digits;
                }
            }
            // A larger subset matters only if it can lack some digit, and enough cells remain to
            // use up the spare ones.
            let rest = later.after(cell);
            let may_lock = digits.len() < self.cells.len() && spare_digits <= rest.len();
            if may_lock && !self.extend(subset, digits, rest) {
                return false;
            }
        }
        true
    }
}
