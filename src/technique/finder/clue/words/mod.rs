//! Constraints in sentences. Finders call only what is here, and each kind has its own sentences
//! behind it.

mod clue_origin;
pub mod deciding;
mod layouts;
mod sum_bounds;
mod sum_combinations;
mod sum_origin;

pub use sum_combinations::{combinations_in_grid, each_added_up, each_as_a_set};
pub use sum_origin::last_cell;

use crate::grid::{Board, CandidateSet, Clue, ConstraintKind, ConstraintSource, Relation, Rules};
use crate::technique::survey::OpenConstraint;
use crate::technique::{View, bundled};
use crate::text::{Argument, Message, Passage, Role, about_clue, clue_name, message};

/// "the 17 cage at r4c2", or "the sum of r1c1 and r1c5".
pub fn name(open: &OpenConstraint, rules: &Rules) -> Argument {
    match open.source {
        ConstraintSource::Clue(index) => clue_name(&rules.clues()[index]),
        _ => message!("sum-name", cells = open.cells()).into(),
    }
}

/// The clue that it comes from, unless that is a cage.
pub fn non_cage_clue<'a>(open: &OpenConstraint, rules: &'a Rules) -> Option<&'a Clue> {
    match open.source {
        ConstraintSource::Clue(index) if !open.source.is_cage(rules) => Some(&rules.clues()[index]),
        _ => None,
    }
}

/// Picks the variant of a heading, by whether a step needs the rule of 45.
pub fn heading_variant(sources: &[ConstraintSource]) -> &'static str {
    if sources.iter().all(ConstraintSource::is_clue) {
        "cages"
    } else {
        "innies"
    }
}

/// For a step about this constraint alone. `None` if the name of the technique says it all.
pub fn heading(open: &OpenConstraint, board: &Board) -> Option<Message> {
    match open.source {
        ConstraintSource::Clue(_) => {
            Some(about_clue(non_cage_clue(open, board.rules())?, ".heading"))
        }
        ConstraintSource::RuleOf45(sum) => Some(message!(
            "name-innies",
            innies = sum.innies() & open.cells(),
            outies = sum.outies() & open.cells()
        )),
        ConstraintSource::RuleOf45WithClues(_) => {
            Some(message!("name-clue-sum", sum = board.rules().house_sum()))
        }
    }
}

/// Where the constraint comes from, and what it says of its open cells.
pub fn derivation(open: &OpenConstraint, board: &Board) -> Passage {
    let rules = board.rules();
    let sentences = match (open.source, open.constraint.kind()) {
        (ConstraintSource::Clue(index), ConstraintKind::Sum(equation))
            if open.source.is_cage(rules) =>
        {
            vec![sum_origin::of_cage(&rules.clues()[index], equation, board)]
        }
        (ConstraintSource::Clue(index), _) => {
            vec![clue_origin::of_clue(&rules.clues()[index], open, board)]
        }
        (ConstraintSource::RuleOf45(sum), ConstraintKind::Sum(equation)) => {
            sum_origin::rule_of_45(&sum, equation, board)
        }
        (ConstraintSource::RuleOf45(_), _) => Vec::new(),
        (ConstraintSource::RuleOf45WithClues(sum), _) => clue_origin::rule_of_45(sum, open, board),
    };
    sentences.into_iter().collect()
}

/// Starts a paragraph with its derivation, and marks it.
pub fn introduce(open: &OpenConstraint, role: Role, board: &Board, view: &mut View) {
    view.paragraphs.push(derivation(open, board));
    mark(open, role, board, view);
}

/// Shades its cells, both open and filled.
pub fn mark(open: &OpenConstraint, role: Role, board: &Board, view: &mut View) {
    let rules = board.rules();
    match open.source {
        ConstraintSource::Clue(_) => view.marks.shade(role, open.whole),
        ConstraintSource::RuleOf45WithClues(sum) => {
            view.marks.shade_houses(Role::House, sum.houses);
            view.marks.shade(role, open.cells());
        }
        ConstraintSource::RuleOf45(sum) => {
            // Only the main constraint of a picture shows the cages that it adds, and tells its
            // outies from its innies.
            let is_main = role == Role::Base;
            view.marks.shade_houses(Role::House, sum.houses);
            view.marks.shade(role, sum.innies());
            view.marks
                .shade(if is_main { Role::Fin } else { role }, sum.outies());
            if is_main {
                for cage in sum.cages(rules) {
                    view.marks.outline(Role::Wing, cage.cells, None);
                }
            }
        }
    }
}

/// Introduces it as the main constraint and, if they are few, lists the ways of meeting it. Gives
/// the candidates that the reader then knows to be gone; `None` if there is no list.
pub fn introduce_with_ways(
    open: &OpenConstraint,
    board: &Board,
    view: &mut View,
) -> Option<CandidateSet> {
    if sum_combinations::are_few(open, board) {
        if sum_origin::empty_cage(&open.source, board).is_none() {
            view.paragraphs.push(derivation(open, board));
        }
        mark(open, Role::Base, board, view);
        return Some(sum_combinations::list(open, board, view));
    }
    introduce(open, Role::Base, board, view);
    None
}

/// Lists the ways to fill a clue from the candidates, if they are few and its own words do not say it all.
/// Tells whether it did.
pub fn list_layouts(open: &OpenConstraint, board: &Board, view: &mut View) -> bool {
    let says_it_all = matches!(open.constraint.kind(), ConstraintKind::Related(related) if matches!(related.relation, Relation::Includes(_)));
    if non_cage_clue(open, board.rules()).is_some()
        && !says_it_all
        && !sum_combinations::are_few(open, board)
        && let Some(sentence) =
            layouts::sentence(&open.constraint, board.candidates(), board.rules())
    {
        view.go_on(sentence);
        return true;
    }
    false
}

/// Says why its cells lose the candidates that no way of meeting it uses.
pub fn explain_narrowing(open: &OpenConstraint, board: &Board, view: &mut View) {
    let known = introduce_with_ways(open, board, view);
    // For a cell that gets its digit, the reader must see why it has no other, candidate or not.
    let placed = open.effect(board).place;
    let others_in_placed = CandidateSet::product(board.rules().digits(), placed.cells()) - placed;
    let mut victims = open.unsupported_candidates() | others_in_placed;
    // A list has already accounted for the digits that are in none of its ways.
    if let Some(known) = known {
        victims &= CandidateSet::product(open.supported.digits(), open.cells()) - known;
    }
    let equation = open.constraint.kind().as_sum();
    if victims.is_empty() || (open.cells().len() == 1 && equation.is_some()) {
        return;
    }

    let mut known = known.unwrap_or_default();
    if let Some(equation) = equation {
        return sum_bounds::explain(open, equation, victims, known, board, view);
    }
    let rules = board.rules();
    known |= rules.rivals_of_all(&board.values_in(open.whole));
    let deciding = deciding::deciding_candidates(open, victims, known, board);
    known |= deciding::say_of_cells(deciding, board, view);
    let allowed = CandidateSet::product(rules.digits(), open.cells()) - known;
    let sentence = layouts::sentence(&open.constraint, &allowed, rules);
    view.go_on(sentence.unwrap_or_else(|| {
        message!(
            "clue-no-way",
            parts = bundled("conclusion-place.part", &(victims - known))
        )
    }));
}
