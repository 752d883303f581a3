//! What a clue other than a cage says, alone or in the rule of 45.

use super::sum_origin::two_sides;
use crate::grid::{Board, CandidateSet, Cell, Clue, ClueRule, ClueSum, ConstraintKind};
use crate::technique::survey::OpenConstraint;
use crate::text::{Argument, Message, about_clue, clue_name, message};

pub fn of_clue(clue: &Clue, open: &OpenConstraint, board: &Board) -> Message {
    match equation(open) {
        Some(rest) => message!(
            "clue-means",
            clue = clue_name(clue),
            filled = filled_digits(open, board),
            rest
        ),
        None => about_clue(clue, ".rule").with("cells", open.whole),
    }
}

/// The houses make their sum, the clues are taken away, and the rest is about a few cells.
pub fn rule_of_45(sum: ClueSum, open: &OpenConstraint, board: &Board) -> Vec<Message> {
    let rules = board.rules();
    let mut parts = Vec::new();
    for summand in sum.summands(rules) {
        let clue = &rules.clues()[summand.clue];
        let name = clue_name(clue);
        parts.push(match clue.rule {
            ClueRule::Arrow => {
                let circle = clue.anchor();
                let is_inside = rules.cells_in_any(sum.houses).has(circle);
                let place = if is_inside { "inside" } else { "outside" };
                message!("adding-clues.arrow", name, circle, place).into()
            }
            ClueRule::Xv => {
                message!("adding-clues.sum", name, sum = summand.equation.amount).into()
            }
            // The name of any other has its sum in it.
            _ => name,
        });
    }
    let parts = Argument::List(parts);
    let whole = rules.house_sum() * sum.houses.len();
    let mut sentences = vec![message!("adding-clues", houses = sum.houses, whole, parts)];
    if let Some(rest) = equation(open) {
        sentences.push(message!(
            "adding-rest",
            filled = filled_digits(open, board),
            rest
        ));
    }
    sentences
}

fn filled_digits(open: &OpenConstraint, board: &Board) -> CandidateSet {
    board.values_in(open.whole)
}

/// `r1c2 + r1c3 = 10 × r2c1 + r2c2 – 4`. `None` for a constraint that is no sum.
fn equation(open: &OpenConstraint) -> Option<Message> {
    let weights_by = |weight: &dyn Fn(Cell) -> i32| -> Vec<(Cell, i32)> {
        open.cells().map(|cell| (cell, weight(cell))).collect()
    };
    let (weights, amount) = match open.constraint.kind() {
        ConstraintKind::Sum(sum) => (weights_by(&|cell| sum.sign(cell)), sum.amount),
        ConstraintKind::Weighted(sum) => (weights_by(&|cell| sum.weight(cell)), sum.light.amount),
        ConstraintKind::Related(_) => return None,
    };

    // One that would only subtract is turned round.
    let sign = if weights.iter().any(|&(_, weight)| weight > 0) {
        1
    } else {
        -1
    };
    let side = |sign: i32| -> Argument {
        let on_this_side = weights.iter().filter(|&&(_, weight)| sign * weight > 0);
        on_this_side
            .map(|&(cell, weight)| message!("clue-term", cell, times = weight.abs()))
            .collect()
    };
    Some(two_sides(
        "sum-equation",
        side(sign),
        side(-sign),
        sign * amount,
    ))
}
