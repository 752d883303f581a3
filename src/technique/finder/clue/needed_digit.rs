//! A digit that every way of meeting a constraint uses. It goes from the cells that see all its
//! places there. If it has only one place, it is filled in.

use super::limits::{self, Pencilling};
use super::shares::GradedConstraint;
use super::words;
use crate::grid::{Board, CandidateSet, ConstraintSource, Effect, Group, Premise};
use crate::technique::survey::OpenConstraint;
use crate::technique::{Explanation, Flow, GO_ON, Pattern, Search, Survey, View};
use crate::text::{Role, is, message};

struct NeededDigit<'a> {
    open: &'a OpenConstraint,
    places: Group,
    victims: CandidateSet,
}

pub fn find(survey: &Survey, graded: &GradedConstraint, search: &mut Search) -> Flow {
    let open = graded.open;
    // The last cell of a clue is better told by what the clue allows it.
    if open.cells().len() == 1 {
        return GO_ON;
    }
    for digit in open.constraint.needed(&open.supported) {
        let places = survey.places(digit) & open.cells();
        let victims = survey.places(digit) & survey.rules.common_peers(places);
        if victims.is_empty() {
            continue;
        }
        let needed = NeededDigit {
            open,
            places: digit.among(places),
            victims: digit.among(victims).into(),
        };
        search.offer(graded.extra, &needed)?;
    }
    GO_ON
}

impl Pattern for NeededDigit<'_> {
    fn effect(&self) -> Effect {
        match self.places.cells.only() {
            Some(cell) => Effect::placing(self.places.digit.at(cell)),
            None => Effect::removing(self.victims),
        }
    }

    fn premises(&self) -> Vec<Premise> {
        Vec::new()
    }

    fn sources(&self) -> Vec<ConstraintSource> {
        vec![self.open.source]
    }

    fn explain(&self, board: &Board) -> Explanation {
        let mut view = View::default();
        let has_combinations = words::introduce_with_ways(self.open, board, &mut view).is_some();
        let has_layouts = words::list_layouts(self.open, board, &mut view);
        if !has_combinations && !has_layouts {
            let without_it = Pencilling {
                kind: self.open.constraint.kind(),
                board,
                allowed: board.allowed() - self.places.into(),
            };
            if let Some(parts) = limits::sides_out_of_reach(&without_it) {
                view.go_on(message!("sum-without", digit = self.places.digit, parts));
            }
        }
        let is_sum = self.open.constraint.kind().as_sum().is_some();
        view.say(message!(
            if is_sum { "sum-needs" } else { "clue-needs" },
            digit = self.places.digit,
            on = is(self.places)
        ));
        view.marks.mark(Role::Base, self.places);
        view.named(message!(
            "name-needed-digit",
            of = words::heading_variant(&self.sources())
        ))
    }
}
