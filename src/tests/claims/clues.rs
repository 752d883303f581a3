//! Thermometers, arrows, dots and the rest. What a sentence concludes must hold in every way of filling the clue, for a
//! reader who knows only what the step has said so far.

use super::clue_ways;
use super::sentence::{Check, Sentence, fillings};
use super::stated_sum::digit_sets;
use super::sums::{self, listed};
use crate::grid::{CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet};
use crate::text::Argument;

/// For steps that use a clue, these come before the checks of the other families.
pub const CHECKS: &[(&str, Check)] = &[
    ("clue-means", |s| {
        names_filled_digits(s) && is_the_equation_of_a_solution(&s.part("rest"))
    }),
    ("adding-rest", |s| {
        names_filled_digits(s) && is_the_equation_of_a_solution(&s.part("rest"))
    }),
    ("adding-clues", |s| {
        s.is("whole", s.houses("houses").len() * s.rules().house_sum())
    }),
    ("adding-clues.sum", |s| {
        s.part("name").number("value") == s.number("sum")
    }),
    ("adding-clues.arrow", |s| {
        let is_inside = s
            .cells("circle")
            .is_within(s.first("adding-clues").cells("houses"));
        s.part("name").cell("first") == s.cell("circle") && s.is("place", "inside") == is_inside
    }),
    ("limit-place.others", |s| {
        // Each cell leaves room for those before it and after it.
        let line = &s.rules().clues()[cited_clue(s)].cells;
        let slack = s.rules().size() - line.len();
        ways(s, told(s))
            .iter()
            .flat_map(|way| way.iter())
            .all(|candidate| {
                let before = line
                    .iter()
                    .position(|&cell| cell == candidate.cell)
                    .unwrap();
                (before..=before + slack).contains(&candidate.digit.index())
            })
    }),
    ("limit-turns", takes_turns),
    ("limit-reach", |s| {
        s.is("reach", s.rules().clues()[cited_clue(s)].cells.len() - 1)
    }),
    ("limit-lengths", |s| {
        let mut possible: Vec<i32> = Vec::new();
        for length in 0..s.rules().size() {
            let makes_it = |digits: &DigitSet| {
                let all = s.rules().digits();
                let has_crust = digits.has(all.first().unwrap()) || digits.has(all.last().unwrap());
                s.is("sum", digits.total()) && !has_crust
            };
            if digit_sets(length, s.rules()).iter().any(makes_it) {
                possible.push(length as i32);
            }
        }
        s.parts("lengths")
            .iter()
            .map(|length| length.number("number"))
            .eq(possible)
    }),
    ("limit-fillings", |s| {
        sandwiches(s, told(s)).iter().all(|(ends, inside)| {
            let has_it = |part: &Sentence| {
                part.cells("ends") == *ends && listed(part, "all").contains(inside)
            };
            s.parts("parts").iter().any(has_it)
        })
    }),
    ("sum-equation", |s| match s.list("added").first() {
        Some(Argument::Phrase(_)) => is_the_equation_of_a_solution(s),
        _ => sums::equation_holds_in_the_solution(s),
    }),
    ("limit-filled", names_filled_digits),
    ("limit-pairs", |s| {
        let pairs: Vec<DigitSet> = s
            .parts("pairs")
            .iter()
            .map(|pair| pair.digits("low") | pair.digits("high"))
            .collect();
        ways(s, told(s))
            .iter()
            .all(|way| pairs.contains(&way.digits()))
    }),
    ("limit-beside", |s| {
        s.board.values().digits_in(s.cells("source")) == s.digits("own")
            && keeps(s, "cells", s.digits("digits"))
    }),
    ("limit-partner", |s| keeps(s, "cells", s.digits("digits"))),
    ("limit-no-partner", |s| loses(s, "cells")),
    ("limit-place", |s| {
        let line = &s.rules().clues()[cited_clue(s)].cells;
        s.is("count", line.len())
            && line[s.number("place") as usize - 1] == s.cell("cell")
            && keeps(s, "cell", s.digits("digits"))
    }),
    ("limit-bound", |s| {
        let own = (told(s) | *s.board.values()).digits_in(s.cells("source"));
        own.is_within(within(s, "side", "limit"))
    }),
    ("limit-bound.part", |s| {
        keeps(s, "cells", within(s, "side", "own"))
    }),
    ("limit-middle", |s| {
        ways(s, told(s))
            .iter()
            .all(|way| !way.digits().meets(s.digits("digits")))
    }),
    ("limit-turns.part", |s| {
        keeps(s, "cells", s.digits("digits"))
    }),
    ("limit-flanked", |s| {
        s.see_each_other(s.cells("flanks")) && loses(s, "cell")
    }),
    ("limit-different", |s| {
        s.see_each_other(s.cells("different")) && keeps(s, "cell", within(s, "side", "own"))
    }),
    ("limit-runs", |s| {
        let filled = s.board.values().digits_in(s.step.proof.summed(s.board));
        ways(s, told(s)).iter().all(|way| {
            let run = (way.digits() | filled).compact();
            let name = format!("{}–{}", &run[..1], &run[run.len() - 1..]);
            s.list("runs").contains(&name.into())
        })
    }),
    ("limit-confined", |s| keeps(s, "cells", s.digits("digits"))),
    ("limit-confined.all", |s| {
        keeps(s, "cells", s.digits("digits"))
    }),
    ("limit-end", |s| keeps(s, "end", s.digits("digits"))),
    ("limit-not-an-end", |s| loses(s, "end")),
    ("limit-inside", |s| {
        let line = &s.rules().clues()[cited_clue(s)].cells;
        let inner: CellSet = line[1..line.len() - 1].iter().copied().collect();
        ways(s, told(s))
            .iter()
            .all(|way| way.digits_in(inner).is_within(s.digits("digits")))
    }),
    ("limit-sum-side", |s| {
        s.total_is_bound("cells", "total", &told(s))
    }),
    ("limit-sum-side.different", |s| {
        s.see_each_other(s.cells("cells")) && s.total_is_bound("cells", "total", &told(s))
    }),
    ("limit-sum-alone", |s| {
        keeps(s, "cells", within(s, "own_side", "own"))
    }),
    ("limit-sum-cell", |s| {
        s.total_is_bound("others", "rest", &told(s))
            && keeps(s, "cells", within(s, "own_side", "own"))
    }),
    ("limit-sum-cells", |s| {
        keeps(s, "cells", within(s, "own_side", "own"))
    }),
    ("limit-sum-all", |s| {
        keeps(s, "cells", within(s, "own_side", "own"))
    }),
    ("limit-heavy", |s| keeps(s, "cell", s.digits("digits"))),
    ("cell-can-only-be", |s| s.held("cell") == s.digits("digits")),
    ("cells-cannot-be", |s| {
        !s.held("cells").meets(s.digits("digits"))
    }),
    ("sum-sees", |s| {
        let is_seen = |part: &Sentence| {
            s.cells("cells")
                .is_within(s.rules().any_peers(part.cells("sources")))
        };
        s.parts("sources").iter().all(is_seen)
    }),
    ("sum-lacks", |s| !s.held("cells").meets(s.digits("digits"))),
    ("beside", |s| {
        s.candidates("parts")
            .is_within(&s.rules().cleared_by_all(&s.candidates("source")))
    }),
    ("clue-no-way", |s| {
        ways(s, told(s))
            .iter()
            .all(|way| !way.meets(&s.candidates("parts")))
    }),
    ("clue-needs", |s| {
        ways(s, s.left() - s.candidates("on")).is_empty()
    }),
    ("clue-block", |s| {
        s.candidates("victims").iter().all(|victim| {
            let beside = CandidateSet::in_cells(victim.cell.into()) - victim.into();
            s.candidates("taken")
                .is_within(&s.rules().cleared_by(victim))
                && ways(s, s.left() - s.candidates("taken") - beside).is_empty()
        })
    }),
    ("chain-by-clue", |s| {
        let after = s.board.allowed() - s.rules().cleared_by_all(&s.candidates("source"));
        cited_constraints(s).iter().any(|constraint| {
            s.cells("parts").is_within(constraint.cells())
                && ways_of(constraint, after, s)
                    .iter()
                    .all(|way| !way.meets(&s.candidates("parts")))
        })
    }),
    ("missing-mark", |s| {
        let options = s.step.proof.scope(s.board) & *s.board.candidates();
        s.is("count", options.len())
            && options.iter().all(|option| {
                s.candidates("victims")
                    .is_within(&s.rules().cleared_by(option))
            })
    }),
];

pub fn uses_a_clue(s: &Sentence) -> bool {
    s.rules().has_non_cage_clues() || !s.rules().forbidden_pairs().is_empty()
}

/// Whether a step that limits one clue has told the reader all that its conclusion needs.
pub fn names_all_that_decides(s: &Sentence) -> bool {
    if s.step.technique.id() != "clue-limit" {
        return true;
    }
    let effect = s.step.effect;
    let beside_placed = CandidateSet::in_cells(effect.place.cells()) - effect.place;
    let ways = ways(s, told_by(&s.whole_step(), s));
    !ways.is_empty()
        && ways
            .iter()
            .all(|way| !way.meets(&(effect.remove | beside_placed)))
}

fn cited_clue(s: &Sentence) -> usize {
    s.step.proof.sums[0].clue_index(s.rules()).unwrap()
}

pub fn cited_constraints(s: &Sentence) -> Vec<Constraint> {
    let mut constraints = Vec::new();
    for sum in &s.step.proof.sums {
        if let Some(clue) = sum.clue_index(s.rules()) {
            constraints.extend(s.rules().constraints_of(clue, s.board.values()));
        }
    }
    constraints
}

pub fn ways_of(constraint: &Constraint, allowed: CandidateSet, s: &Sentence) -> Vec<CandidateSet> {
    let mut ways = fillings(constraint.cells(), &allowed, s.rules());
    ways.retain(|way| {
        let digits: Vec<Digit> = constraint
            .members()
            .iter()
            .flat_map(|&cell| way.digits_at(cell))
            .collect();
        constraint.holds(&digits)
    });
    ways
}

/// Those of the part of the step's clue that its picture shades.
fn ways(s: &Sentence, allowed: CandidateSet) -> Vec<CandidateSet> {
    let shaded: CellSet = s.marks().cells.keys().copied().collect();
    let constraints = cited_constraints(s)
        .into_iter()
        .filter(|constraint| constraint.cells().is_within(shaded));
    ways_of(
        &constraints
            .max_by_key(|constraint| constraint.cells().len())
            .unwrap(),
        allowed,
        s,
    )
}

fn told(s: &Sentence) -> CandidateSet {
    told_by(&s.earlier(), s)
}

/// What open cells could hold, going by these sentences and by the digits in the clue itself.
fn told_by(sentences: &[Sentence], s: &Sentence) -> CandidateSet {
    let own = s.board.values_in(s.step.proof.summed(s.board));
    let mut told =
        CandidateSet::product(s.rules().digits(), s.board.open()) - s.rules().rivals_of_all(&own);
    for said in sentences {
        told -= match said.id() {
            "sum-sees" => {
                let digits = said.parts("sources").iter().map(Sentence::digit).collect();
                CandidateSet::product(digits, said.cells("cells"))
            }
            "sum-lacks" | "cells-cannot-be" => {
                CandidateSet::product(said.digits("digits"), said.cells("cells"))
            }
            "share-of-cell" | "cell-can-only-be" => {
                CandidateSet::product(DigitSet::ALL - said.digits("digits"), said.cells("cell"))
            }
            "beside" => said.candidates("parts"),
            _ => CandidateSet::EMPTY,
        };
    }
    told
}

fn keeps(s: &Sentence, cells: &str, digits: DigitSet) -> bool {
    ways(s, told(s))
        .iter()
        .all(|way| way.digits_in(s.cells(cells)).is_within(digits))
}

fn loses(s: &Sentence, cells: &str) -> bool {
    keeps(s, cells, DigitSet::ALL - s.digits("digits"))
}

/// The digits that are at least, at most or just the limit.
fn within(s: &Sentence, side: &str, limit: &str) -> DigitSet {
    DigitSet::ALL.filtered(|digit| s.is_on_its_side(digit.value().into(), side, limit))
}

fn names_filled_digits(s: &Sentence) -> bool {
    s.candidates("filled").is_within(s.board.values())
}

fn is_the_equation_of_a_solution(equation: &Sentence) -> bool {
    let (terms, amount) = clue_ways::terms(equation);
    clue_ways::total(&terms, equation.solution) == amount
}

/// The digits of each way, between the lowest and the highest digit of a sandwich's line, with the cells of those two.
fn sandwiches(s: &Sentence, allowed: CandidateSet) -> Vec<(CellSet, DigitSet)> {
    let line = &s.rules().clues()[cited_clue(s)].cells;
    let digits = s.rules().digits();
    let mut sandwiches = Vec::new();
    for way in ways(s, allowed) {
        let full = way | *s.board.values();
        let is_crust =
            |&cell: &Cell| [digits.first(), digits.last()].contains(&full.digits_at(cell).only());
        let first = line.iter().position(is_crust).unwrap();
        let last = line.iter().rposition(is_crust).unwrap();
        let inside = full.digits_in(line[first + 1..last].iter().copied().collect());
        sandwiches.push(([line[first], line[last]].into_iter().collect(), inside));
    }
    sandwiches
}

/// The two sides of a whisper's digits take turns along it, and the source is on the one that is named.
fn takes_turns(s: &Sentence) -> bool {
    let line = &s.rules().clues()[cited_clue(s)].cells;
    ways(s, told(s)).iter().all(|way| {
        let full = *way | *s.board.values();
        let is_low = |cell| 2 * full.digits_at(cell).total() <= s.rules().size();
        let alternates = line
            .windows(2)
            .all(|pair| is_low(pair[0]) != is_low(pair[1]));
        alternates && is_low(s.cell("source")) == s.is("side", "low")
    })
}
