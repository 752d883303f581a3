//! A step's words and marks. Marks carry roles; colours and coordinates come later.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::grid::words::{all_of, one_of};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Effect, Group, House};

/// Starts the paragraph that repeats a chain in compact notation.
pub const NOTATION_PREFIX: &str = "Eureka: ";

#[cfg(test)]
thread_local! {
    /// Every explanation says something, so this shows whether any was built.
    pub static PARAGRAPHS_SAID: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Why a step holds.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The name that its structure earns, if that says more than the technique's.
    pub name: Option<String>,
    /// One picture, or one for each case.
    pub views: Vec<View>,
}

/// One picture and the paragraphs that go with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub paragraphs: Vec<String>,
    pub marks: Marks,
}

/// The part that a house, cell or candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Where the pattern lies.
    House,
    /// What the argument starts from.
    Base,
    /// Where the consequences fall.
    Cover,
    Pivot,
    Wing,
    Fin,
    SideA,
    SideB,
    SideC,
    SideD,
    /// True, or false, once the supposition is made.
    On,
    Off,
    Supposed,
    /// Known already: a placed digit that does the work, or an inference of an outer case.
    Source,
    Conflict,
    Placed,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    /// At least one end is true.
    Strong,
    /// At most one end is true.
    Weak,
    /// A placed digit rules itself out along a line.
    Sight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Group,
    pub to: Group,
    pub kind: LinkKind,
    /// The sentence that speaks of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u8>,
}

/// Cells that are drawn as one set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    pub cells: CellSet,
    pub role: Role,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub letter: Option<char>,
}

/// All that is highlighted in one picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub houses: BTreeMap<House, Role>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub cells: BTreeMap<Cell, Role>,
    /// A candidate in a filled cell stands for the cell's digit.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub candidates: BTreeMap<Candidate, Role>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outlines: Vec<Outline>,
    /// The sentence that speaks of a candidate.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub numbers: BTreeMap<Candidate, u16>,
    /// Shown as false, besides what the step itself removes.
    #[serde(skip_serializing_if = "CandidateSet::is_empty")]
    pub struck: CandidateSet,
    /// The one digit that the pattern is about; other candidates recede.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<Digit>,
}

impl Marks {
    pub fn shade_houses(&mut self, role: Role, houses: impl IntoIterator<Item = House>) {
        self.houses.extend(houses.into_iter().map(|house| (house, role)));
    }

    pub fn shade(&mut self, role: Role, cells: impl Into<CellSet>) {
        self.cells.extend(cells.into().map(|cell| (cell, role)));
    }

    pub fn mark(&mut self, role: Role, candidates: impl Into<CandidateSet>) {
        self.candidates.extend(candidates.into().iter().map(|candidate| (candidate, role)));
    }

    pub fn link(&mut self, kind: LinkKind, from: impl Into<Group>, to: impl Into<Group>) {
        self.links.push(Link { from: from.into(), to: to.into(), kind, number: None });
    }

    pub fn outline(&mut self, role: Role, cells: CellSet, letter: Option<char>) {
        self.outlines.push(Outline { cells, role, letter });
    }
}

impl View {
    pub fn about(digit: Digit) -> Self {
        Self { marks: Marks { focus: Some(digit), ..Marks::default() }, ..Self::default() }
    }

    pub fn say(&mut self, paragraph: impl Into<String>) {
        #[cfg(test)]
        PARAGRAPHS_SAID.set(PARAGRAPHS_SAID.get() + 1);
        self.paragraphs.push(paragraph.into());
    }

    pub fn named(self, name: impl Into<String>) -> Explanation {
        Explanation { name: Some(name.into()), views: vec![self] }
    }
}

impl From<View> for Explanation {
    fn from(view: View) -> Self {
        Self { name: None, views: vec![view] }
    }
}

/// `Place 3 in r2c2.` or `Remove 4 and 7 from r1c2; 9 from r1c3.`
pub fn conclusion(effect: &Effect) -> String {
    let sentence = |verb: &str, joint: &str, candidates: &CandidateSet| {
        let parts: Vec<String> = bundles(candidates)
            .into_iter()
            .map(|(digits, cells)| format!("{} {joint} {}", all_of(digits), all_of(cells)))
            .collect();
        (!parts.is_empty()).then(|| format!("{verb} {}.", parts.join("; ")))
    };
    let sentences = [sentence("Remove", "from", &effect.remove), sentence("Place", "in", &effect.place)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The digits that share their cells, with those cells.
fn bundles(candidates: &CandidateSet) -> Vec<(DigitSet, CellSet)> {
    let mut bundles: Vec<(DigitSet, CellSet)> = Vec::new();
    for Group { digit, cells } in candidates.groups() {
        match bundles.iter_mut().find(|(_, others)| *others == cells) {
            Some((digits, _)) => *digits = digits.with(digit),
            None => bundles.push((digit.into(), cells)),
        }
    }
    bundles
}

/// `r1c2 is 5`, or `r1c2 or r1c3 is 5`.
pub(super) fn is(group: impl Into<Group>) -> String {
    let group = group.into();
    format!("{} is {}", one_of(group.cells), group.digit)
}

/// `r1c2 is not 5`, or `neither r1c2 nor r1c3 is 5`.
pub(super) fn is_not(group: impl Into<Group>) -> String {
    let Group { digit, cells } = group.into();
    match (cells.only(), cells.pair()) {
        (Some(cell), _) => format!("{cell} is not {digit}"),
        (_, Some((a, b))) => format!("neither {a} nor {b} is {digit}"),
        _ => format!("none of {} is {digit}", all_of(cells)),
    }
}

/// `the 5 in r1c2`, or `the 5s in r1c2 and r1c3`.
pub(super) fn the(group: impl Into<Group>) -> String {
    let Group { digit, cells } = group.into();
    format!("the {digit}{} in {}", if cells.len() == 1 { "" } else { "s" }, all_of(cells))
}
