//! The reasons that solvers give for each kind of clue.
//!
//! A *reasoning* is a function of what the reader knows of one constraint. It says which digits go, and in what words.
//! Whatever none of them explains is left to trying cases, so a new kind of constraint works without any.

mod between;
mod extreme;
mod must_hold;
mod pair;
mod pencilling;
mod sandwich;
mod sum;
mod thermometer;
mod whisper;

pub use pencilling::{Limit, Pencilling};
pub use sum::sides_out_of_reach;

use crate::grid::{ConstraintKind, PairTest, Relation};

pub type Reasoning = fn(&Pencilling) -> Vec<Limit>;

/// The simplest first.
pub fn reasonings(kind: &ConstraintKind) -> &'static [Reasoning] {
    let relation = match kind {
        ConstraintKind::Sum(_) => return &[sum::bounds],
        ConstraintKind::Weighted(_) => return &[sum::heavy_cells],
        ConstraintKind::Related(related) => &related.relation,
    };
    match relation {
        Relation::Among(_) => &[pair::marked_cell],
        Relation::Neighbours(table) => match table.test {
            PairTest::Rises => &[thermometer::bounds],
            PairTest::DifferByAtLeast(_) => {
                &[whisper::partners, whisper::high_and_low, whisper::flanked]
            }
            _ => &[pair::partners],
        },
        Relation::FirstAndOthers(_) => &[extreme::bounds],
        Relation::Run => &[
            must_hold::runs,
            must_hold::digits_of_every_run,
            must_hold::within_reach,
        ],
        Relation::Includes(_) => &[must_hold::listed_digits],
        Relation::Between => &[between::room],
        Relation::Sandwich(_) => &[sandwich::lengths, sandwich::fillings],
    }
}
