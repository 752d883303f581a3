//! A board with what finders need to know about it, each fact worked out on first use.

use std::cell;

use once_cell::unsync::OnceCell;

use super::als::{self, Als};
use super::{Difficulty, table};
use crate::grid::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet};

/// What is known about the number of solutions; never the solution itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    Unknown,
    /// The givens alone have one solution.
    ByGivens,
    /// The position has one solution, but only with its entries or removed candidates.
    ByPosition,
}

/// What outlives a step: results for digits whose places have not changed since.
#[derive(Clone)]
pub struct Memory {
    /// Each digit's places and filled cells, and the places that fit no layout of it.
    misfits: [cell::Cell<(CellSet, CellSet)>; 9],
    /// By technique and digit: places in which there is nothing below this difficulty.
    barren: [[cell::Cell<(CellSet, Difficulty)>; 9]; table::ONE_DIGIT_ROWS],
}

impl Default for Memory {
    fn default() -> Self {
        Self { misfits: Default::default(), barren: std::array::from_fn(|_| Default::default()) }
    }
}

pub struct Survey<'a> {
    pub(super) board: &'a Board,
    pub(super) uniqueness: Uniqueness,
    memory: &'a Memory,
    digits: OnceCell<[DigitSet; 81]>,
    positions: OnceCell<[[u16; 9]; 27]>,
    more_than: OnceCell<[CellSet; 4]>,
    sets: OnceCell<Vec<Als>>,
}

impl<'a> Survey<'a> {
    pub fn new(board: &'a Board, uniqueness: Uniqueness, memory: &'a Memory) -> Self {
        Self {
            board,
            uniqueness,
            memory,
            digits: OnceCell::new(),
            positions: OnceCell::new(),
            more_than: OnceCell::new(),
            sets: OnceCell::new(),
        }
    }

    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.board.places(digit)
    }

    /// Each cell's candidates, by its index.
    pub(super) fn digits(&self) -> &[DigitSet; 81] {
        self.digits.get_or_init(|| {
            let mut digits = [DigitSet::EMPTY; 81];
            for digit in Digit::all() {
                for cell in self.places(digit) {
                    digits[cell.index()] |= digit.into();
                }
            }
            digits
        })
    }

    pub(super) fn digits_at(&self, cell: Cell) -> DigitSet {
        self.digits()[cell.index()]
    }

    /// For each digit, a bit for each of the house's members in which it fits.
    pub(super) fn positions(&self, house: House) -> &[u16; 9] {
        &self.positions.get_or_init(|| {
            let mut positions = [[0; 9]; 27];
            for digit in Digit::all() {
                for cell in self.places(digit) {
                    let [row, column, block] = cell.houses().map(House::index);
                    positions[row][digit.index()] |= 1 << cell.column();
                    positions[column][digit.index()] |= 1 << cell.row();
                    positions[block][digit.index()] |= 1 << (cell.row() % 3 * 3 + cell.column() % 3);
                }
            }
            positions
        })[house.index()]
    }

    /// The cells with exactly one, two or three candidates.
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        let more_than = self.more_than.get_or_init(|| self.board.candidates().cells_with_more_than());
        more_than[count - 1] - more_than[count]
    }

    /// The houses in which the digit has just two places, with those places.
    pub(super) fn conjugate_pairs(&self, digit: Digit) -> impl Iterator<Item = (House, Cell, Cell)> + Clone + use<> {
        let places = self.places(digit);
        House::all().filter_map(move |house| (places & house.cells()).pair().map(|(a, b)| (house, a, b)))
    }

    /// Every almost locked set, smallest first.
    pub(super) fn almost_locked_sets(&self) -> &[Als] {
        self.sets.get_or_init(|| als::index(self))
    }

    /// What a second solution could be made of, if the puzzle is known to have no second one.
    pub(super) fn rules(&self) -> Option<CandidateSet> {
        match self.uniqueness {
            Uniqueness::Unknown => None,
            Uniqueness::ByGivens => Some(self.board.original().allowed()),
            Uniqueness::ByPosition => Some(self.board.allowed()),
        }
    }

    /// The places that belong to no way of laying out the digit's nine copies. No argument about
    /// one digit can remove any other, so finders aim at these and mostly have nothing to do.
    pub(super) fn misfits(&self, digit: Digit) -> CellSet {
        let (places, filled) = (self.places(digit), self.board.values()[digit]);
        let remembered = &self.memory.misfits[digit.index()];
        if remembered.get().0 != places | filled {
            let rows = HouseKind::Row.houses() - filled.houses(HouseKind::Row);
            let (mut untried, mut misfits) = (places, CellSet::EMPTY);
            while let Some(cell) = untried.next() {
                match layout(places - misfits - cell.peers(), rows.without(cell.house(HouseKind::Row))) {
                    Some(others) => untried -= others,
                    None => misfits |= cell.into(),
                }
            }
            remembered.set((places | filled, misfits));
        }
        remembered.get().1
    }

    pub(super) fn barren(&self, row: usize, digit: Digit) -> &cell::Cell<(CellSet, Difficulty)> {
        &self.memory.barren[row][digit.index()]
    }
}

/// One free cell in each of the rows, no two of which see each other.
fn layout(free: CellSet, mut rows: HouseSet) -> Option<CellSet> {
    let Some(row) = rows.next() else { return Some(CellSet::EMPTY) };
    (free & row.cells()).find_map(|cell| Some(layout(free - cell.peers(), rows)?.with(cell)))
}
