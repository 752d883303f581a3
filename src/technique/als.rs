//! The index of almost locked sets: N cells of a house with N + 1 digits between them.
//!
//! Such a set can do without any one of its digits, but not without two.

use std::cell::OnceCell;

use arrayvec::ArrayVec;

use super::Survey;
use crate::grid::{CellSet, Digit, DigitSet, Group, House, HouseKind};

pub const ANY_SIZE: u8 = 8;
/// Most steps need no larger set, and the larger ones are half of the work.
const SMALL: u8 = 4;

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

#[derive(Default)]
pub struct Index {
    /// Each set as its size, house, members and digits, in that order of importance.
    found: OnceCell<Vec<(u8, House, u16, DigitSet)>>,
    small: OnceCell<Vec<Als>>,
    all: OnceCell<Vec<Als>>,
}

impl Index {
    /// The sets of at most `largest` cells, smallest first. Single cells come in reading order.
    pub fn sets(&self, survey: &Survey, largest: u8) -> &[Als] {
        let found = self.found.get_or_init(|| find(survey));
        let completed = |mut sets: Vec<Als>, largest: u8| {
            let wanted = &found[sets.len()..found.partition_point(|set| set.0 <= largest)];
            sets.extend(wanted.iter().map(|&(size, house, members, digits)| Als {
                cells: house.select(members),
                digits,
                size,
                targets: [CellSet::EMPTY; 9],
            }));
            let first_new = sets.len() - wanted.len();
            for set in &mut sets[first_new..] {
                for digit in set.digits {
                    let places = survey.places(digit);
                    set.targets[digit.index()] = places & (set.cells & places).common_peers();
                }
            }
            sets
        };
        let small = self.small.get_or_init(|| completed(Vec::new(), SMALL));
        let sets = if largest <= SMALL { small } else { self.all.get_or_init(|| completed(small.clone(), ANY_SIZE)) };
        &sets[..sets.partition_point(|set| set.size <= largest)]
    }
}

/// The members of a box that lie in one line, which is listed under the line.
const BOX_LINES: [u16; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

fn find(survey: &Survey) -> Vec<(u8, House, u16, DigitSet)> {
    let mut by_size: [Vec<_>; ANY_SIZE as usize + 1] = std::array::from_fn(|_| Vec::with_capacity(64));
    by_size[0].extend(
        survey.cells_with(2).map(|cell| (1, cell.house(HouseKind::Row), 1 << cell.column(), survey.digits_at(cell))),
    );
    // Every choice of a house's open cells, each as the members chosen and their digits.
    let mut choices: ArrayVec<(u16, DigitSet), 512> = ArrayVec::new();
    for house in House::all() {
        choices.clear();
        choices.push((0, DigitSet::EMPTY));
        for (position, &cell) in house.members().iter().enumerate() {
            let digits = survey.digits_at(cell);
            for earlier in 0..if digits.is_empty() { 0 } else { choices.len() } {
                choices.push((choices[earlier].0 | 1 << position, choices[earlier].1 | digits));
            }
        }
        for &(members, digits) in &choices {
            let size = DigitSet::from_bits(members).len();
            if digits.len() == size + 1
                && size > 1
                && !(house.kind() == HouseKind::Box && BOX_LINES.iter().any(|line| members & !line == 0))
            {
                by_size[size].push((size as u8, house, members, digits));
            }
        }
    }
    by_size.concat()
}
