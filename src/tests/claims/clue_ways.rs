//! Sentences that list what a clue of any kind can hold, held against all the ways to fill it.

use super::clue_names;
use super::clues::{cited_constraints, ways_of};
use super::sentence::{Check, Sentence, fillings};
use super::stated_sum::{StatedSum, with_share};
use super::sums::{listed, lists_the_shares_left};
use crate::grid::{CandidateSet, Cell, CellSet, DigitSet};
use crate::text::Argument;

pub const CHECKS: &[(&str, Check)] = &[
    ("sum-layouts", |s| {
        let layouts = |allowed| -> Vec<Argument> {
            ways(&latest_clue(s), allowed).iter().map(layout).collect()
        };
        let in_an_empty_grid = layouts(CandidateSet::product(s.rules().digits(), s.board.open()));
        let listed = s.list("all");
        layouts(s.left())
            .iter()
            .all(|layout| listed.contains(layout))
            && listed
                .iter()
                .all(|layout| in_an_empty_grid.contains(layout))
    }),
    ("sum-needs", |s| {
        ways(&latest_clue(s), s.left() - s.candidates("on")).is_empty()
    }),
    ("net-clue-last", |s| {
        is_impossible(s, s.left() - s.candidates("on"))
    }),
    ("net-sum-last", |s| {
        is_impossible(s, s.left() - s.candidates("on"))
    }),
    ("net-sum-needs", |s| {
        is_impossible(s, s.left() - s.candidates("on"))
    }),
    ("net-sum-rules-out", |s| {
        s.candidates("parts").iter().all(|lost| {
            let others = CandidateSet::in_cells(lost.cell.into()) - lost.into();
            is_impossible(s, s.left() - others)
        })
    }),
    ("empty-clue", |s| is_impossible(s, s.left())),
    ("empty-sum", |s| is_impossible(s, s.left())),
    ("shares-of-whole", lists_all_shares),
    ("shares-of-part", |s| {
        s.cells("cells").is_within(s.cells("house")) && lists_all_shares(s)
    }),
    ("shares-left", |s| {
        lists_the_shares_left(s, shares(&first_clue(s), s.cells("cells")))
    }),
    ("shares-fit", |s| {
        s.parts("cells").iter().all(|part| {
            let cell = part.cell("cell");
            s.board.digits(cell) - s.removed().digits_at(cell) == part.digits("digits")
        })
    }),
    ("shares-fit.cell", |s| {
        let left = s.first("shares-left");
        let mut fitting = DigitSet::EMPTY;
        for share in listed(&left, "shares") {
            for way in ways(&first_clue(s), with_share(share, left.cells("cells"), s)) {
                fitting |= way.digits_at(s.cell("cell"));
            }
        }
        s.digits("digits") == fitting
    }),
];

/// The terms of an equation such as `r1c2 + r1c3 = 10 × r2c1`, all on the left, and what they make.
pub fn terms(equation: &Sentence) -> (Vec<(Cell, i32)>, i32) {
    let mut terms = Vec::new();
    for (side, sign) in [("added", 1), ("subtracted", -1)] {
        for term in equation.parts(side) {
            terms.push((term.cell("cell"), sign * term.number("times")));
        }
    }
    let sign = if equation.is("sign", "less") { -1 } else { 1 };
    (terms, sign * equation.number("amount"))
}

/// What the terms make with these digits.
pub fn total(terms: &[(Cell, i32)], digits: &CandidateSet) -> i32 {
    let value = |&(cell, times): &(Cell, i32)| times * digits.digits_at(cell).total() as i32;
    terms.iter().map(value).sum()
}

fn introduces_a_clue(s: &Sentence) -> bool {
    matches!(s.id(), "clue-means" | "adding-rest")
        || clue_names::rule_of(s.id()).is_some()
        || StatedSum::introduced_by(s).is_some()
}

fn first_clue<'a>(s: &Sentence<'a>) -> Sentence<'a> {
    s.whole_step().into_iter().find(introduces_a_clue).unwrap()
}

fn latest_clue<'a>(s: &Sentence<'a>) -> Sentence<'a> {
    s.earlier().into_iter().find(introduces_a_clue).unwrap()
}

/// The ways to fill the open cells of the clue or the sum that the sentence brings in.
fn ways(s: &Sentence, allowed: CandidateSet) -> Vec<CandidateSet> {
    if matches!(s.id(), "clue-means" | "adding-rest") {
        let (terms, amount) = terms(&s.part("rest"));
        let cells: CellSet = terms.iter().map(|&(cell, _)| cell).collect();
        let mut ways = fillings(cells, &allowed, s.rules());
        ways.retain(|way| total(&terms, way) == amount);
        return ways;
    }
    if let Some(sum) = StatedSum::introduced_by(s) {
        let sum = sum.of_open_cells(s.board.values());
        let mut ways = fillings(sum.cells(), &allowed, s.rules());
        ways.retain(|way| sum.of_open_cells(way).amount == 0);
        return ways;
    }
    let open = s.cells("cells") & s.board.open();
    let constraints = cited_constraints(s);
    let constraint = constraints
        .iter()
        .find(|constraint| constraint.cells() == open);
    ways_of(constraint.unwrap(), allowed, s)
}

/// Whether these candidates leave no way to fill the clue or the sum that a line of a net names.
fn is_impossible(s: &Sentence, allowed: CandidateSet) -> bool {
    let Some(clue) = clue_names::index_of(&s.part("sum")) else {
        return !StatedSum::named(s).can_be_made(allowed, s.rules());
    };
    let constraints = s.rules().constraints_of(clue, s.board.values());
    constraints
        .into_iter()
        .any(|constraint| ways_of(&constraint, allowed, s).is_empty())
}

fn shares(clue: &Sentence, cells: CellSet) -> Vec<DigitSet> {
    let ways = ways(clue, clue.board.allowed());
    let mut shares: Vec<DigitSet> = ways.iter().map(|way| way.digits_in(cells)).collect();
    shares.sort();
    shares.dedup();
    shares
}

fn lists_all_shares(s: &Sentence) -> bool {
    listed(s, "shares") == shares(&latest_clue(s), s.cells("cells"))
}

/// Such as "(9, 3, 4)", in the order in which a sentence names the cells.
fn layout(way: &CandidateSet) -> Argument {
    let digits: Vec<String> = way
        .cells()
        .map(|cell| way.digits_at(cell).compact())
        .collect();
    Argument::Text(format!("({})", digits.join(", ")))
}
