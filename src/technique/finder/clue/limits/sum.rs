//! Arrows, little killers and region sum lines: the least and the most that each side of a sum can make.

use std::collections::BTreeMap;

use super::pencilling::{Limit, Pencilling};
use crate::grid::{CellSet, ConstraintKind, SIDE, SumEquation};
use crate::technique::finder::clue::bound::Bound;
use crate::technique::finder::clue::reachable::can_be_made;
use crate::text::{Argument, Message, message};

/// One side makes as much as the other, and so each of its cells must make up for the rest of that side.
pub fn bounds(known: &Pencilling) -> Vec<Limit> {
    let Some(equation) = known.kind.as_sum() else {
        return Vec::new();
    };
    let mut limits = Vec::new();
    for seen_from_one_side in [equation.turned_round(), *equation] {
        for bound in Bound::BOTH {
            limits.extend(bounds_of_added(&seen_from_one_side, bound, known));
        }
    }
    limits
}

fn bounds_of_added(equation: &SumEquation, bound: Bound, known: &Pencilling) -> Vec<Limit> {
    let SumEquation {
        added,
        subtracted,
        amount,
    } = *equation;
    let of_other_side = extreme_total(subtracted, bound, known);
    let mut cells_by_rest: BTreeMap<i32, CellSet> = BTreeMap::new();
    for cell in added {
        let rest = extreme_total(added.without(cell), bound.opposite(), known);
        *cells_by_rest.entry(rest).or_default() |= cell.into();
    }

    let mut limits = Vec::new();
    for (rest, cells) in cells_by_rest {
        let own = of_other_side + amount - rest;
        limits.extend(known.keeping(cells, bound.allowing(own), |cells| {
            let mut sentences = Vec::new();
            if !subtracted.is_empty() {
                sentences.push(total_of_side(subtracted, bound, of_other_side, known));
            }
            let (id, others) = match cells.only() {
                Some(_) if added == cells => ("limit-sum-alone", CellSet::EMPTY),
                Some(cell) => ("limit-sum-cell", added.without(cell)),
                None if added == cells => ("limit-sum-all", cells.rest()),
                None => ("limit-sum-cells", CellSet::EMPTY),
            };
            sentences.push(message!(
                id,
                cells,
                others,
                side = bound.opposite().id(),
                rest,
                own_side = bound.id(),
                own
            ));
            sentences
        }));
    }
    limits
}

fn total_of_side(cells: CellSet, bound: Bound, total: i32, known: &Pencilling) -> Message {
    let all_differ = cells.len() > 1 && known.most_that_differ(cells) == cells;
    let id = if all_differ {
        "limit-sum-side.different"
    } else {
        "limit-sum-side"
    };
    message!(id, cells, side = bound.id(), total)
}

/// The least that one side of a sum can make and the most that the other can, if those show that it cannot be made.
pub fn sides_out_of_reach(known: &Pencilling) -> Option<Argument> {
    let equation = known.kind.as_sum()?;
    if known.kind.cells().any(|cell| known.digits(cell).is_empty()) {
        return None;
    }
    for equation in [*equation, equation.turned_round()] {
        let least = extreme_total(equation.added, Bound::Least, known);
        let most = extreme_total(equation.subtracted, Bound::Most, known);
        if least - most <= equation.amount {
            continue;
        }
        let mut parts = Vec::new();
        for (cells, bound, total) in [
            (equation.added, Bound::Least, least),
            (equation.subtracted, Bound::Most, most),
        ] {
            if !cells.is_empty() {
                parts.push(message!(
                    "sum-without.part",
                    cells,
                    side = bound.id(),
                    total
                ));
            }
        }
        return Some(Argument::from_iter(parts));
    }
    None
}

/// The least or the most that the cells can make, where those that see each other differ.
fn extreme_total(cells: CellSet, bound: Bound, known: &Pencilling) -> i32 {
    let with_repeats: i32 = cells.map(|cell| bound.of(known.digits(cell))).sum();
    if cells.len() <= 1 {
        return with_repeats;
    }
    let can_make = |&amount: &i32| {
        let sum = SumEquation {
            added: cells,
            subtracted: CellSet::EMPTY,
            amount,
        };
        can_be_made(sum, |cell| known.digits(cell), known.board.rules())
    };
    let mut totals =
        (0..(SIDE * cells.len()) as i32).map(|steps| with_repeats + steps * bound.step());
    totals.find(can_make).unwrap_or(with_repeats)
}

/// The tens of a pill must make up what the other cells leave.
pub fn heavy_cells(known: &Pencilling) -> Vec<Limit> {
    let ConstraintKind::Weighted(equation) = known.kind else {
        return Vec::new();
    };
    let SumEquation {
        added,
        subtracted,
        amount,
    } = equation.light;
    let mut limits = Vec::new();
    for (cell, weight) in equation.heavy() {
        // What is left for this cell, counted as often as it is, where all the others make their least or their most.
        let mut left = Bound::BOTH.map(|bound| {
            let mut others = extreme_total(added, bound, known)
                - extreme_total(subtracted, bound.opposite(), known);
            for (other, times) in equation.heavy().filter(|&(other, _)| other != cell) {
                let own_bound = if times > 0 { bound } else { bound.opposite() };
                others += times * own_bound.of(known.digits(other));
            }
            weight.signum() * (amount - others)
        });
        left.sort();
        let [least, most] = left;
        let times = weight.abs();
        let digits = known
            .all_digits()
            .filtered(|digit| (least..=most).contains(&(times * i32::from(digit.value()))));
        let term = message!("clue-term", cell, times);
        limits.extend(known.keeping(cell, digits, |cell| {
            vec![message!(
                "limit-heavy",
                term,
                least = least.max(times),
                most,
                cell,
                digits
            )]
        }));
    }
    limits
}
