//! The index of almost locked sets: N cells of a house with N + 1 digits between them.
//!
//! Such a set can do without any one of its digits, but not without two.

use super::Survey;
use crate::grid::{CellSet, Digit, DigitSet, Group, House, HouseKind};

#[derive(Clone, Copy)]
pub struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub size: u8,
    /// By digit: its places elsewhere that see all of its places in the set.
    pub targets: [CellSet; 9],
}

impl Als {
    /// The places of one digit in the set.
    pub fn group(&self, survey: &Survey, digit: Digit) -> Group {
        digit.among(self.cells & survey.places(digit))
    }
}

/// Every almost locked set, smallest first.
pub fn index(survey: &Survey) -> Vec<Als> {
    let mut found: Vec<(u8, DigitSet, CellSet)> =
        survey.cells_with(2).map(|cell| (1, survey.digits_at(cell), cell.into())).collect();
    let mut unions = [DigitSet::EMPTY; 512];
    for house in House::all() {
        let open: arrayvec::ArrayVec<_, 9> = (house.cells() & survey.board.open()).collect();
        for (index, &cell) in open.iter().enumerate() {
            let (digits, bit) = (survey.digits_at(cell), 1 << index);
            unions[bit] = digits;
            for earlier in 1..bit {
                let (union, chosen) = (unions[earlier] | digits, DigitSet::from_bits((earlier | bit) as u16));
                unions[earlier | bit] = union;
                if union.len() == chosen.len() + 1 {
                    let cells: CellSet = chosen.map(|member| open[member.index()]).collect();
                    // A set within a box and a line is listed under the line.
                    if house.kind() != HouseKind::Box || cells.shared_houses().len() == 1 {
                        found.push((chosen.len() as u8, union, cells));
                    }
                }
            }
        }
    }
    found.sort_by_key(|&(size, ..)| size);
    let complete = |(size, digits, cells): (u8, DigitSet, CellSet)| {
        let mut targets = [CellSet::EMPTY; 9];
        for digit in digits {
            targets[digit.index()] = survey.places(digit) & (cells & survey.places(digit)).common_peers();
        }
        Als { cells, digits, size, targets }
    };
    found.into_iter().map(complete).collect()
}
