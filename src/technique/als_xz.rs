//! Two almost locked sets that cannot both hold one digit: ALS-XZ, and its small case the WXYZ-Wing.

use super::als::Als;
use super::chain::{Chain, Shape, Strong};
use super::{Flow, GO_ON, Search, Survey};
use crate::grid::{Digit, DigitSet};

pub fn wxyz_wing(survey: &Survey, search: &mut Search) -> Flow {
    let of_size = |size| survey.almost_locked_sets().iter().filter(move |set| set.size == size);
    for cell in of_size(1) {
        for set in of_size(3).filter(|set| cell.digits.is_within(set.digits)) {
            offer(survey, cell, set, Shape::WxyzWing, 0, search)?;
        }
    }
    GO_ON
}

pub fn find(survey: &Survey, search: &mut Search) -> Flow {
    let sets = survey.almost_locked_sets();
    for (index, first) in sets.iter().enumerate() {
        for second in &sets[index + 1..] {
            let extra = extra(first, second);
            if !search.wants(extra) {
                break;
            }
            offer(survey, first, second, Shape::AlsXz, extra, search)?;
        }
    }
    GO_ON
}

/// A set against a single cell is a larger wing, and far easier to spot than two true sets.
fn extra(smaller: &Als, larger: &Als) -> usize {
    match (smaller.size, larger.size) {
        (1, ..=3) => 0,
        (1, 4) => 1,
        (1, 5) => 5,
        (2, 2) => 9,
        (a, b) => usize::from(a + b) + 6,
    }
}

#[inline]
fn offer(survey: &Survey, first: &Als, second: &Als, shape: Shape, extra: usize, search: &mut Search) -> Flow {
    let common = first.digits & second.digits;
    if common.rest().is_empty() {
        return GO_ON;
    }
    let is_restricted = |&digit: &Digit| (second.cells & survey.places(digit)).is_within(first.targets[digit.index()]);
    let restricted: DigitSet = common.filter(is_restricted).collect();
    let Some(joint) = restricted.first() else { return GO_ON };
    // A second restricted digit closes a loop, which makes all the removals at once.
    let ends = if restricted.rest().is_empty() { common.without(joint) } else { restricted.rest() };
    for end in ends {
        if restricted.has(end) || first.targets[end.index()].meets(second.targets[end.index()]) {
            let links = [Strong::in_set(survey, first, end, joint), Strong::in_set(survey, second, joint, end)];
            let chain = Chain::new(&links, shape, survey.board);
            if chain.is_useful() {
                search.offer(extra + usize::from(chain.is_loop()), &chain)?;
            }
        }
    }
    GO_ON
}
