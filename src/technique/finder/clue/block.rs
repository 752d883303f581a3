//! A candidate that would leave a clue no way: it takes from the clue's cells something that every way uses.

use super::narrowing::extra_for_cells;
use super::words;
use crate::grid::{Board, CandidateSet, CellDomains, ConstraintSource, Effect, Premise};
use crate::technique::survey::OpenConstraint;
use crate::technique::{Explanation, Flow, GO_ON, Pattern, Search, Survey, View, bundled};
use crate::text::{Role, message};

struct ClueBlock<'a> {
    open: &'a OpenConstraint,
    /// What each of the victims would take from its cells.
    taken: CellDomains,
    victims: CandidateSet,
}

pub fn find(survey: &Survey, search: &mut Search) -> Flow {
    for open in survey.open_clues() {
        let extra = extra_for_cells(open);
        if open.cells().len() < 2 || !search.wants(extra) {
            continue;
        }
        for block in suspects(open, survey.board) {
            if !open.constraint.can_be_met(&(open.supported - block.taken)) {
                search.offer(extra, &block)?;
            }
        }
    }
    GO_ON
}

/// The candidates that would take something from the clue, grouped by what they would take.
fn suspects<'a>(open: &'a OpenConstraint, board: &Board) -> Vec<ClueBlock<'a>> {
    let rules = board.rules();
    let supported = open.supported_candidates();
    // The clue knows which of its own cells see each other, but not what is forbidden to neighbours.
    let own = if rules.forbidden_pairs().is_empty() {
        CandidateSet::EMPTY
    } else {
        supported
    };
    let outside = (rules.cleared_by_all(&supported) & *board.candidates())
        - CandidateSet::in_cells(open.cells());

    let mut blocks: Vec<ClueBlock> = Vec::new();
    for candidate in (outside | own).iter() {
        let cleared = rules.cleared_by(candidate);
        let taken = open.constraint.domains(|cell| cleared.digits_at(cell)) & open.supported;
        match blocks.iter_mut().find(|block| block.taken == taken) {
            Some(block) => block.victims.insert(candidate),
            None => blocks.push(ClueBlock {
                open,
                taken,
                victims: candidate.into(),
            }),
        }
    }
    blocks
}

impl Pattern for ClueBlock<'_> {
    fn effect(&self) -> Effect {
        Effect::removing(self.victims)
    }

    fn premises(&self) -> Vec<Premise> {
        Vec::new()
    }

    fn sources(&self) -> Vec<ConstraintSource> {
        vec![self.open.source]
    }

    fn explain(&self, board: &Board) -> Explanation {
        let constraint = &self.open.constraint;
        let mut view = View::default();
        words::introduce_with_ways(self.open, board, &mut view);
        words::list_layouts(self.open, board, &mut view);

        // Only what the argument needs is named. A victim in the clue takes the other digits of its cell for granted.
        let in_own_cell = CandidateSet::in_cells(self.victims.cells());
        let mut taken = constraint.candidates(&self.taken);
        for candidate in (taken - in_own_cell).iter() {
            let fewer = taken - candidate.into();
            if !constraint.can_be_met(
                &(self.open.supported - constraint.domains(|cell| fewer.digits_at(cell))),
            ) {
                taken = fewer;
            }
        }
        taken -= in_own_cell;

        let is_by_sight = self
            .victims
            .iter()
            .all(|victim| taken.is_within(&board.rules().rivals(victim)));
        view.say(message!(
            "clue-block",
            victims = self.victims,
            parts = bundled("conclusion-place.part", &self.victims),
            count = self.victims.len(),
            taken,
            by = if is_by_sight { "sight" } else { "neighbours" },
            clue = words::name(self.open, board.rules())
        ));
        view.marks.mark(Role::Base, taken);
        view.into()
    }
}
