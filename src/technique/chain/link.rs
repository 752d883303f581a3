//! Strong links: two claims of which at least one is true, and why.

use arrayvec::ArrayVec;

use crate::grid::{Cell, CellSet, Digit, Group, House, HouseKind, Premise};
use crate::technique::Survey;
use crate::technique::als::Als;

/// If `off` is false, then `on` is true.
#[derive(Clone, Copy, Debug)]
pub struct Strong {
    pub off: Group,
    pub on: Group,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The two ends are all the places for their digit in this house.
    House(House),
    /// The two ends are digits of this almost locked set, which may be a cell with two candidates.
    Set(CellSet),
}

impl Strong {
    pub fn in_house(house: House, off: impl Into<Group>, on: impl Into<Group>) -> Self {
        Self { off: off.into(), on: on.into(), reason: Reason::House(house) }
    }

    pub fn in_cell(cell: Cell, off: Digit, on: Digit) -> Self {
        Self { off: off.at(cell).into(), on: on.at(cell).into(), reason: Reason::Set(cell.into()) }
    }

    pub fn in_set(survey: &Survey, set: &Als, off: Digit, on: Digit) -> Self {
        Self { off: set.group(survey, off), on: set.group(survey, on), reason: Reason::Set(set.cells) }
    }

    pub fn reversed(self) -> Self {
        Self { off: self.on, on: self.off, ..self }
    }

    pub fn house(&self) -> Option<House> {
        if let Reason::House(house) = self.reason { Some(house) } else { None }
    }

    /// The cells of its set; none for a link in a house.
    pub fn set(&self) -> CellSet {
        if let Reason::Set(cells) = self.reason { cells } else { CellSet::EMPTY }
    }

    pub fn premises(&self) -> impl Iterator<Item = Premise> + use<> {
        let in_house = self.house().map(|house| Premise::House(house, self.on.digit));
        self.set().map(Premise::Cell).chain(in_house)
    }
}

/// Visits the ways to split three or more places in a house into two groups, each where the house meets
/// one box or line.
pub fn grouped_links(survey: &Survey, house: House, digit: Digit, mut visit: impl FnMut(Strong)) {
    let places = survey.places(digit) & house.cells();
    let mut halves: ArrayVec<CellSet, 12> = ArrayVec::new();
    let positions = survey.positions(house)[digit.index()];
    let is_in_every_box =
        house.kind() != HouseKind::Box && [0o007, 0o070, 0o700].iter().all(|third| positions & third != 0);
    if places.rest().rest().is_empty() || is_in_every_box {
        return;
    }
    for crossing in house.crossings() {
        let (inside, outside) = (places & crossing.cells(), places - crossing.cells());
        let Some(first) = outside.first().filter(|_| !inside.is_empty()) else { continue };
        let kinds: &[HouseKind] =
            if house.kind() == HouseKind::Box { &[HouseKind::Row, HouseKind::Column] } else { &[HouseKind::Box] };
        let is_group = kinds.iter().any(|&kind| outside.is_within(first.house(kind).cells()));
        if is_group && !halves.contains(&inside) {
            halves.extend([inside, outside]);
            visit(Strong::in_house(house, digit.among(inside), digit.among(outside)));
        }
    }
}
