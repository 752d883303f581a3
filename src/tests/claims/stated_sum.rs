//! A sum as a step's words state it, and what it allows, found by trying every digit in every cell.

use super::clue_ways::terms;
use super::sentence::Sentence;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, MASK_COUNT, Rules, SIDE};

/// The digits of the added cells, less those of the subtracted ones, make the amount. Its cells may be filled.
#[derive(Clone, Copy, PartialEq)]
pub struct StatedSum {
    pub added: CellSet,
    pub subtracted: CellSet,
    pub amount: i32,
}

impl StatedSum {
    /// That of a phrase such as "the 17 cage at r4c2", which must be true.
    pub fn of_cage(phrase: &Sentence) -> Self {
        let cage = phrase.rules().cage_at(phrase.cell("cell")).unwrap();
        assert!(phrase.is("sum", cage.sum), "{phrase}");
        Self {
            added: cage.cells,
            subtracted: CellSet::EMPTY,
            amount: cage.sum as i32,
        }
    }

    /// The sum that the sentence brings in, if it does.
    pub fn introduced_by(s: &Sentence) -> Option<Self> {
        match s.id() {
            "cage-empty" | "cage-begun" | "cage-look" | "cage-ways" => {
                Some(Self::of_cage(&s.part("cage")))
            }
            "adding-houses" => {
                let result = s.part("result");
                let sign = if result.is("sign", "less") { -1 } else { 1 };
                Some(Self {
                    added: result.cells("added"),
                    subtracted: result.cells("subtracted"),
                    amount: sign * result.number("amount"),
                })
            }
            "clue-means" | "adding-rest" => {
                let (terms, amount) = terms(&s.part("rest"));
                let counted = |times| {
                    terms
                        .iter()
                        .filter(move |term| term.1 == times)
                        .map(|term| term.0)
                        .collect()
                };
                let sum = Self {
                    added: counted(1),
                    subtracted: counted(-1),
                    amount,
                };
                // Some count a cell more than once.
                (sum.cells().len() == terms.len()).then_some(sum)
            }
            _ => None,
        }
    }

    /// The last that was brought in before the sentence.
    pub fn latest(s: &Sentence) -> Self {
        s.earlier().iter().find_map(Self::introduced_by).unwrap()
    }

    pub fn first_of_step(s: &Sentence) -> Self {
        s.whole_step().iter().find_map(Self::introduced_by).unwrap()
    }

    /// The one that a line of a net names: a cage, or the last sum with these open cells.
    pub fn named(s: &Sentence) -> Self {
        let name = s.part("sum");
        if name.id() != "sum-name" {
            return Self::of_cage(&name);
        }
        let mut sums = s
            .earlier()
            .into_iter()
            .filter_map(|other| Self::introduced_by(&other));
        sums.find(|sum| sum.cells() & s.board.open() == name.cells("cells"))
            .unwrap()
    }

    pub fn cells(&self) -> CellSet {
        self.added | self.subtracted
    }

    fn sign(&self, cell: Cell) -> i32 {
        if self.added.has(cell) { 1 } else { -1 }
    }

    /// What is left of it once a cell has this value.
    pub fn given(self, cell: Cell, value: i32) -> Self {
        Self {
            added: self.added.without(cell),
            subtracted: self.subtracted.without(cell),
            amount: self.amount - self.sign(cell) * value,
        }
    }

    /// What it says of the open cells.
    pub fn of_open_cells(mut self, values: &CandidateSet) -> Self {
        for filled in (*values & CandidateSet::in_cells(self.cells())).iter() {
            self = self.given(filled.cell, filled.digit.value().into());
        }
        self
    }

    /// The same sum as a sentence writes it, which adds some cell if it can.
    pub fn as_written(self) -> Self {
        if self.added.is_empty() {
            return self.turned_round();
        }
        self
    }

    pub fn turned_round(self) -> Self {
        Self {
            added: self.subtracted,
            subtracted: self.added,
            amount: -self.amount,
        }
    }

    pub fn can_be_made(self, allowed: CandidateSet, rules: &Rules) -> bool {
        let Some(cell) = self.cells().first() else {
            return self.amount == 0;
        };
        if !self.is_within_reach() {
            return false;
        }
        allowed
            .digits_at(cell)
            .any(|digit| self.allows(digit.at(cell), allowed, rules))
    }

    /// Whether it can be made with this candidate.
    pub fn allows(self, candidate: Candidate, mut allowed: CandidateSet, rules: &Rules) -> bool {
        if !allowed.has(candidate) {
            return false;
        }
        allowed[candidate.digit] -= rules.peers(candidate.cell);
        self.given(candidate.cell, candidate.digit.value().into())
            .can_be_made(allowed, rules)
    }

    /// Whether the amount lies between what the lowest and the highest digits would make.
    fn is_within_reach(&self) -> bool {
        let highest = SIDE as i32;
        let added = self.added.len() as i32;
        let subtracted = self.subtracted.len() as i32;
        (added - highest * subtracted..=highest * added - subtracted).contains(&self.amount)
    }

    /// The sets of digits that some of its cells, which see each other, can hold.
    pub fn shares(self, cells: CellSet, s: &Sentence) -> Vec<DigitSet> {
        let mut shares = digit_sets(cells.len(), s.rules());
        shares.retain(|&share| self.can_be_made(with_share(share, cells, s), s.rules()));
        shares
    }
}

/// All that the board allows, if these cells hold just these digits.
pub fn with_share(share: DigitSet, cells: CellSet, s: &Sentence) -> CandidateSet {
    s.board.allowed() - CandidateSet::product(DigitSet::ALL - share, cells)
}

/// Every set of so many of the puzzle's digits, in order.
pub fn digit_sets(size: usize, rules: &Rules) -> Vec<DigitSet> {
    let all = (0..MASK_COUNT as u16).map(DigitSet::from_bits);
    all.filter(|digits| digits.len() == size && digits.is_within(rules.digits()))
        .collect()
}
