//! The 81 cells, and which of them see each other.

use std::fmt;
use std::str::FromStr;

use super::bits::{bit_set, const_table};
use super::{BadName, House, HouseKind, HouseSet, ordinal};

/// One of the 81 cells, numbered in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

bit_set!(
    /// A set of cells.
    CellSet, u128, Cell, 81
);

static HOUSES: [[House; 3]; 81] = const_table!([[House::new(0); 3]; 81], |cell| [
    House::of(HouseKind::Row, cell / 9),
    House::of(HouseKind::Column, cell % 9),
    House::of(HouseKind::Box, cell / 27 * 3 + cell % 9 / 3),
]);

static PEERS: [CellSet; 81] = const_table!([CellSet::EMPTY; 81], |cell| {
    let [row, column, block] = HOUSES[cell];
    CellSet(row.cells().0 | column.cells().0 | block.cells().0).without(Cell::new(cell))
});

impl Cell {
    pub const fn new(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell in a row and a column, both counted from 0.
    pub const fn at(row: usize, column: usize) -> Self {
        Self::new(9 * row + column)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Its row, its column and its box.
    pub fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    pub fn house(self, kind: HouseKind) -> House {
        self.houses()[kind as usize]
    }

    /// The 20 other cells that share a house with it.
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub fn sees(self, other: Self) -> bool {
        self.peers().has(other)
    }
}

impl CellSet {
    /// The cells that see every cell of this set.
    pub fn common_peers(self) -> Self {
        self.fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The cells that see at least one cell of this set.
    pub fn any_peers(self) -> Self {
        self.map(Cell::peers).collect()
    }

    /// The houses that hold this whole set.
    pub fn shared_houses(self) -> HouseSet {
        let Some(first) = self.first() else { return HouseSet::EMPTY };
        let holding = |house: House| u32::from(self.is_within(house.cells())) << house.index();
        HouseSet::from_bits(first.houses().into_iter().map(holding).sum())
    }

    /// The members that share their house of this kind with no other member.
    #[inline(always)]
    pub fn alone_in(self, kind: HouseKind) -> Self {
        // Shifts move a house's cells onto its first, so all nine houses are counted at once.
        const FIRST_CELLS: [u128; 3] =
            [0o001_001_001_001_001_001_001_001_001, 0o777, 0o000_000_111_000_000_111_000_000_111];
        let (near, far) = [(1, 3), (9, 27), (1, 9)][kind as usize];
        let fold = |(once, twice): (u128, u128), by: u32| {
            let (second, third) = (once >> by, once >> (2 * by));
            (once | second | third, twice | twice >> by | twice >> (2 * by) | once & second | (once | second) & third)
        };
        let spread = |cells: u128, by: u32| cells | cells << by | cells << (2 * by);
        let (once, twice) = fold(fold((self.0, 0), near), far);
        Self(self.0 & spread(spread(once & !twice & FIRST_CELLS[kind as usize], near), far))
    }

    /// The houses of one kind that hold some of this set.
    pub fn houses(self, kind: HouseKind) -> HouseSet {
        self.map(|cell| cell.house(kind)).collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl FromStr for Cell {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let place = match *text.as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', column] => ordinal(row).zip(ordinal(column)),
            _ => None,
        };
        let cell = place.map(|(row, column)| Self::at(row, column));
        cell.ok_or_else(|| BadName::new(text, "a cell such as r5c7 (row 5, column 7)"))
    }
}
