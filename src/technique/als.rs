//! The index of almost locked sets: N cells of a house with N + 1 digits between them.
//!
//! Such a set can do without any one of its digits, but not without two.

use std::cell::OnceCell;

use super::Survey;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Group, House, HouseKind};

/// A set as it is found, before the work of seeing what it can remove.
#[derive(Clone, Copy)]
pub struct Listed {
    pub size: u8,
    pub house: House,
    /// A bit for each of the house's members.
    pub members: u16,
    pub digits: DigitSet,
}

#[derive(Clone, Copy)]
pub struct Als {
    pub cells: CellSet,
    pub size: u8,
    /// By digit: its places elsewhere that see all of its places in the set.
    pub targets: [CellSet; 9],
    /// The digits that have targets. The others can start no link and end none.
    pub active: DigitSet,
}

impl Als {
    #[inline]
    pub fn new(survey: &Survey, cells: CellSet, size: u8, digits: DigitSet) -> Self {
        let (mut targets, mut active) = ([CellSet::EMPTY; 9], 0);
        for digit in digits {
            let places = survey.places(digit);
            targets[digit.index()] = places & (cells & places).common_peers();
            active |= u16::from(!targets[digit.index()].is_empty()) << digit.index();
        }
        Self { cells, size, targets, active: DigitSet::from_bits(active) }
    }

    /// The places of one digit in the set.
    pub fn group(&self, survey: &Survey, digit: Digit) -> Group {
        digit.among(self.cells & survey.places(digit))
    }
}

/// Every set, smallest first.
#[derive(Default)]
pub struct Index {
    listed: OnceCell<Vec<Listed>>,
    sets: OnceCell<Vec<Als>>,
}

impl Index {
    pub fn listed(&self, survey: &Survey) -> &[Listed] {
        self.listed.get_or_init(|| find(survey))
    }

    pub fn sets(&self, survey: &Survey) -> &[Als] {
        let complete = |set: &Listed| Als::new(survey, set.house.select(set.members), set.size, set.digits);
        self.sets.get_or_init(|| self.listed(survey).iter().map(complete).collect())
    }
}

/// The members of a box that lie in one line, which is listed under the line.
const BOX_LINES: [u16; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

fn find(survey: &Survey) -> Vec<Listed> {
    let alone = |cell: Cell| Listed {
        size: 1,
        house: cell.house(HouseKind::Row),
        members: 1 << cell.column(),
        digits: survey.digits_at(cell),
    };
    let mut by_size: [Vec<Listed>; 9] = std::array::from_fn(|_| Vec::with_capacity(96));
    by_size[1].extend(survey.cells_with(2).map(alone));
    // Every choice of a house's open cells, as the members chosen and their digits.
    let (mut members, mut digits) = ([0u16; 512], [DigitSet::EMPTY; 512]);
    for house in House::all() {
        let mut count = 1;
        for (position, added) in house.members().iter().map(|&cell| survey.digits_at(cell)).enumerate() {
            if !added.is_empty() {
                for earlier in 0..count {
                    members[(count + earlier) % 512] = members[earlier % 512] | 1 << position;
                    digits[(count + earlier) % 512] = digits[earlier % 512] | added;
                }
                count *= 2;
            }
        }
        for (&members, &digits) in members.iter().zip(&digits).take(count) {
            let size = DigitSet::from_bits(members).len();
            let is_in_line = || house.kind() == HouseKind::Box && BOX_LINES.iter().any(|line| members & !line == 0);
            if digits.len() == size + 1 && size > 1 && !is_in_line() {
                by_size[size].push(Listed { size: size as u8, house, members, digits });
            }
        }
    }
    by_size.concat()
}
