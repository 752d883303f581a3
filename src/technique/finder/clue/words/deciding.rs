//! The absent candidates that an argument about a constraint turns on, and the filled digits that keep them
//! out.

use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, DigitSet};
use crate::technique::View;
use crate::technique::survey::OpenConstraint;
use crate::text::{Argument, message, the};

/// The fewest of its absent candidates that keep the victims from being used, besides those that
/// are `known` to be gone.
pub fn deciding_candidates(
    open: &OpenConstraint,
    victims: CandidateSet,
    known: CandidateSet,
    board: &Board,
) -> CandidateSet {
    let constraint = &open.constraint;
    let all = CandidateSet::product(board.rules().digits(), open.cells());
    let mut deciding = all - *board.candidates() - known;
    // What is tried first is least likely to stay. A victim that is absent anyway may follow from the
    // sum, and a filled digit is easier to see than an earlier step.
    let mut in_turn: Vec<Candidate> = deciding.iter().collect();
    in_turn.sort_by_key(|&candidate| (!victims.has(candidate), !board.removed().has(candidate)));
    for candidate in in_turn {
        let others = deciding - candidate.into();
        let allowed = all - known - others;
        let supported = constraint.supported(&constraint.domains(|cell| allowed.digits_at(cell)));
        if !constraint.candidates(&supported).meets(&victims) {
            deciding = others;
        }
    }
    deciding
}

/// Says that the cells cannot hold these digits: those that they see, and those that earlier steps
/// removed.
pub fn say_lacking(cells: CellSet, digits: DigitSet, board: &Board, view: &mut View) {
    let gone = CandidateSet::product(digits, cells);
    let by_marks = gone & board.removed();
    let sources = view.marks.mark_sources(board, gone - by_marks);
    let by_neighbours = gone - by_marks - board.rules().rivals_of_all(&sources);

    let seen = digits - by_marks.digits() - by_neighbours.digits();
    if !seen.is_empty() {
        let sources: Argument = seen
            .map(|digit| {
                message!(
                    "sum-sees.digit",
                    digit,
                    sources = the(digit.among(sources[digit]))
                )
            })
            .collect();
        view.go_on(message!("sum-sees", cells, sources));
    }
    view.say_unmarked_neighbours(
        CandidateSet::product(by_neighbours.digits(), cells) - by_marks,
        board,
    );
    if !by_marks.is_empty() {
        view.go_on(message!("sum-lacks", cells, digits = by_marks.digits()));
    }
}

/// Says the same of one cell or, if it is shorter, what the cell can still hold. Gives the
/// candidates that the reader then knows to be gone.
pub fn say_of_cell(cell: Cell, lacking: DigitSet, board: &Board, view: &mut View) -> CandidateSet {
    let digits = board.digits(cell);
    let is_pencilled = board.removed().digits_at(cell).meets(lacking);
    let id = if is_pencilled && digits.len() <= lacking.len() + 1 {
        "share-of-cell"
    } else if board.rules().has_non_cage_clues() && lacking.len() > digits.len().max(2) {
        // Lines and dots turn on most of a cell's digits, and a reader sooner checks the few that are left.
        "cell-can-only-be"
    } else {
        say_lacking(cell.into(), lacking, board, view);
        return CandidateSet::product(lacking, cell.into());
    };
    // A reader rubs out what the cell sees, but may not think of what a missing mark forbids.
    let gone = CandidateSet::product(board.rules().digits() - digits, cell.into());
    let unseen = gone - board.removed() - board.rules().rivals_of_all(board.values());
    view.say_unmarked_neighbours(unseen, board);
    view.go_on(message!(id, cell, digits));
    gone
}

/// The same for several cells, in one sentence for those that lack just the same digits.
pub fn say_of_cells(lacking: CandidateSet, board: &Board, view: &mut View) -> CandidateSet {
    let mut known = lacking;
    let mut unsaid = lacking.cells();
    while let Some(first) = unsaid.first() {
        let digits = lacking.digits_at(first);
        let cells = unsaid.filtered(|cell| lacking.digits_at(cell) == digits);
        if cells.len() == 1 {
            known |= say_of_cell(first, digits, board, view);
        } else {
            view.marks
                .mark_sources(board, CandidateSet::product(digits, cells));
            view.go_on(message!("cells-cannot-be", cells, digits));
        }
        unsaid -= cells;
    }
    known
}
