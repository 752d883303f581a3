//! One sentence of a step, with all that a reader knows on coming to it.

use std::fmt;

use crate::grid::{
    Board, CandidateSet, Cell, CellSet, Digit, DigitSet, Group, HouseSet, Premise, Rules,
};
use crate::technique::Marks;
use crate::text::{Argument, Message};
use crate::walkthrough::Deduction;

/// Whether a sentence is true.
pub type Check = fn(&Sentence) -> bool;

#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub message: &'a Message,
    /// The position in which the step is taken.
    pub board: &'a Board,
    /// That position after the lines of a net that the sentence cites, or after an exocet's conclusions so far.
    pub supposed: &'a Board,
    pub solution: &'a CandidateSet,
    pub step: &'a Deduction,
    /// All sentences of the step in order, and the place among them of this one, or of the one that it is part of.
    pub all: &'a [NumberedMessage<'a>],
    pub index: usize,
}

pub struct NumberedMessage<'a> {
    pub message: &'a Message,
    /// That of its paragraph.
    pub number: Option<usize>,
}

impl<'a> Sentence<'a> {
    pub fn id(&self) -> &'a str {
        &self.message.id
    }

    pub fn rules(&self) -> &'a Rules {
        self.board.rules()
    }

    pub fn has(&self, name: &str) -> bool {
        self.message
            .arguments
            .iter()
            .any(|(known, _)| *known == name)
    }

    pub fn get(&self, name: &str) -> &'a Argument {
        argument(self.message, name)
    }

    pub fn is(&self, name: &str, value: impl Into<Argument>) -> bool {
        *self.get(name) == value.into()
    }

    pub fn number(&self, name: &str) -> i32 {
        number_in(self.get(name))
    }

    /// The members of a list. Anything else is a list of one.
    pub fn list(&self, name: &str) -> &'a [Argument] {
        match self.get(name) {
            Argument::List(members) => members,
            other => std::slice::from_ref(other),
        }
    }

    pub fn candidates(&self, name: &str) -> CandidateSet {
        candidates_in(self.get(name))
    }

    pub fn group(&self, name: &str) -> Group {
        match *self.get(name) {
            Argument::Claim(group) | Argument::Candidates(group) => group,
            ref other => panic!("{other:?} has no digit"),
        }
    }

    pub fn cells(&self, name: &str) -> CellSet {
        match *self.get(name) {
            Argument::Cells(cells) => cells,
            Argument::Houses(houses) => self.rules().cells_in_any(houses),
            _ => self.candidates(name).cells(),
        }
    }

    pub fn cell(&self, name: &str) -> Cell {
        self.cells(name).only().unwrap()
    }

    pub fn houses(&self, name: &str) -> HouseSet {
        match *self.get(name) {
            Argument::Houses(houses) => houses,
            ref other => panic!("{other:?} is no house"),
        }
    }

    pub fn digits(&self, name: &str) -> DigitSet {
        match *self.get(name) {
            Argument::Digit(digit) => digit.into(),
            Argument::Digits(digits) => digits,
            _ => self.group(name).digit.into(),
        }
    }

    pub fn digit(&self) -> Digit {
        self.digits("digit").only().unwrap()
    }

    /// The candidates of the cells with this name.
    pub fn held(&self, name: &str) -> DigitSet {
        self.board.candidates().digits_in(self.cells(name))
    }

    /// The places of its digit among the cells with this name.
    pub fn places(&self, name: &str) -> CellSet {
        self.board.places(self.digit()) & self.cells(name)
    }

    /// The candidates and the filled digits that are left under what is supposed.
    pub fn left(&self) -> CandidateSet {
        self.supposed.allowed()
    }

    pub fn removed(&self) -> CandidateSet {
        self.step.effect.remove
    }

    /// The cells among the premises.
    pub fn cited(&self) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for premise in &self.step.proof.premises {
            if let Premise::Cell(cell) = *premise {
                cells = cells.with(cell);
            }
        }
        cells
    }

    /// Those of the step's first picture.
    pub fn marks(&self) -> &'a Marks {
        &self.step.explanation.views[0].marks
    }

    pub fn sees_all(&self, one: &str, other: &str) -> bool {
        self.cells(one)
            .is_within(self.rules().common_peers(self.cells(other)))
    }

    /// Whether each of the cells sees all the others.
    pub fn see_each_other(&self, cells: CellSet) -> bool {
        cells
            .into_iter()
            .all(|cell| cells.without(cell).is_within(self.rules().peers(cell)))
    }

    /// Whether the number is at least, at most or just the `limit`, as its `side` says.
    pub fn is_on_its_side(&self, number: i32, side: &str, limit: &str) -> bool {
        match self.get(side) {
            Argument::Choice("least") => number >= self.number(limit),
            Argument::Choice("most") => number <= self.number(limit),
            _ => number == self.number(limit),
        }
    }

    /// Whether the cells keep to the limit, however they are filled from these candidates.
    pub fn total_is_bound(&self, cells: &str, limit: &str, allowed: &CandidateSet) -> bool {
        let fillings = fillings(self.cells(cells), allowed, self.rules());
        fillings.iter().all(|filling| {
            let total = filling
                .iter()
                .map(|candidate| i32::from(candidate.digit.value()))
                .sum();
            self.is_on_its_side(total, "side", limit)
        })
    }

    /// Another sentence of the step. It is read on the board itself, with nothing supposed.
    pub fn at(&self, index: usize) -> Self {
        Self {
            message: self.all[index].message,
            supposed: self.board,
            index,
            ..*self
        }
    }

    pub fn whole_step(&self) -> Vec<Self> {
        (0..self.all.len()).map(|index| self.at(index)).collect()
    }

    /// The sentences before it, the nearest first.
    pub fn earlier(&self) -> Vec<Self> {
        (0..self.index).rev().map(|index| self.at(index)).collect()
    }

    /// The step's first sentence with this id.
    pub fn first(&self, id: &str) -> Self {
        let index = self.all.iter().position(|other| other.message.id == id);
        self.at(index.unwrap_or_else(|| panic!("the step never says {id}")))
    }

    /// The phrases of one argument, without those within them.
    pub fn parts(&self, name: &str) -> Vec<Self> {
        let mut parts = Vec::new();
        for member in self.list(name) {
            if let Argument::Phrase(message) = member {
                parts.push(Self { message, ..*self });
            }
        }
        parts
    }

    pub fn part(&self, name: &str) -> Self {
        self.parts(name)[0]
    }

    /// The phrases of all its arguments. The `end` of a trial's plan is not about this position, but foretells another.
    pub fn phrases(&self) -> Vec<Self> {
        let names = self.message.arguments.iter().map(|(name, _)| *name);
        names
            .filter(|name| *name != "end")
            .flat_map(|name| self.parts(name))
            .collect()
    }

    pub fn named_candidates(&self) -> CandidateSet {
        self.message
            .arguments
            .iter()
            .map(|(_, argument)| candidates_in(argument))
            .collect()
    }
}

impl fmt::Display for Sentence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {:?} in {:?}",
            self.step.technique, self.message, self.board
        )
    }
}

pub fn argument<'a>(message: &'a Message, name: &str) -> &'a Argument {
    match message.arguments.iter().find(|(known, _)| *known == name) {
        Some((_, argument)) => argument,
        None => panic!("{message:?} has no {name}"),
    }
}

pub fn number_in(argument: &Argument) -> i32 {
    match argument {
        Argument::Number(number) => *number as i32,
        Argument::Text(negative) => negative.parse().unwrap(),
        other => panic!("{other:?} is no number"),
    }
}

/// The candidates that it names, at any depth.
pub fn candidates_in(within: &Argument) -> CandidateSet {
    match within {
        Argument::Claim(group) | Argument::Candidates(group) => (*group).into(),
        Argument::List(members) => members.iter().map(candidates_in).collect(),
        Argument::Phrase(phrase) => {
            let named: CandidateSet = phrase
                .arguments
                .iter()
                .map(|(_, inner)| candidates_in(inner))
                .collect();
            // In "the 5 and 7 in r1c2", the cells carry only the first digit.
            match phrase.arguments[..] {
                [
                    ("digits", Argument::Digits(digits)),
                    ("cells", Argument::Candidates(_)),
                ] => CandidateSet::product(digits, named.cells()),
                _ => named,
            }
        }
        _ => CandidateSet::EMPTY,
    }
}

/// Every way to fill the cells from these candidates, in which no two that see each other are equal.
pub fn fillings(cells: CellSet, allowed: &CandidateSet, rules: &Rules) -> Vec<CandidateSet> {
    let mut fillings = vec![CandidateSet::EMPTY];
    for cell in cells {
        let mut longer = Vec::new();
        for filling in fillings {
            for digit in allowed.digits_at(cell) - filling.digits_in(rules.peers(cell)) {
                longer.push(filling | digit.at(cell).into());
            }
        }
        fillings = longer;
    }
    fillings
}
