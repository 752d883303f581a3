//! A walkthrough as panels.

use super::{Block, Candidates, Panel, Picture, Section, Style};
use crate::grid::words::{all_of, counted};
use crate::grid::{Board, CandidateSet, Effect};
use crate::technique::{Family, Marks, Role, View};
use crate::walkthrough::{self, Band, Outcome, Step, Walkthrough};

/// Each step on the board as it stood before the step, then the last grid.
pub fn story(walkthrough: &Walkthrough, style: &Style) -> Section {
    let positions: Vec<(Board, &Step)> = walkthrough.positions().collect();
    let is_run = |a: &(Board, &Step), b: &(Board, &Step)| {
        walkthrough.folded && a.1.technique.is_single() && b.1.technique.is_single()
    };
    let mut panels = Vec::new();
    for run in positions.chunk_by(is_run) {
        match run {
            [(board, step)] => panels.extend(asked_and_told(board, step, style)),
            _ => panels.push(run_of_singles(run, style)),
        }
    }
    let ends_in_full_run =
        walkthrough.outcome == Outcome::Solved && panels.last().is_some_and(|panel| !panel.picture.order.is_empty());
    if !ends_in_full_run {
        panels.push(ending(walkthrough, style));
    }
    let title = walkthrough.title.clone().unwrap_or_else(|| "Sudoku walkthrough".to_owned());
    Section {
        title,
        subtitle: summary(walkthrough),
        blocks: panels.into_iter().map(Block::from).collect(),
        compact: walkthrough.folded,
    }
}

/// Steps that are all open in one position.
pub fn choices(board: &Board, steps: &[Step], style: &Style) -> Section {
    let blocks = steps.iter().flat_map(|step| asked_and_told(board, step, style)).map(Block::from).collect();
    Section {
        title: "Every step in this position".to_owned(),
        subtitle: counted(steps.len(), "step"),
        blocks,
        compact: false,
    }
}

/// A position with its wrong entries and its wrongly removed candidates picked out.
pub fn mistakes(board: &Board, wrong: &CandidateSet, words: &str, style: &Style) -> Panel {
    let mut picture = Picture::plain(board, style);
    picture.marks.shade(Role::Conflict, wrong.cells());
    Panel::new("", "A mistake", picture, if style.captions { vec![words.to_owned()] } else { Vec::new() })
}

/// The position with all that lies outside `domains` struck out.
pub fn pruning(board: &Board, domains: &CandidateSet, model: &str, style: &Style) -> Section {
    let pruned = *board.candidates() - *domains;
    let picture =
        Picture { effect: Effect::removing(pruned), candidates: Candidates::All, ..Picture::plain(board, style) };
    let decided = board.open().filter(|&cell| domains.digits_at(cell).len() == 1).count();
    let outcome = match pruned.len() {
        0 => "prunes nothing".to_owned(),
        count => format!("prunes {count} of {}, crossed out here", counted(board.candidates().len(), "candidate")),
    };
    let caption = format!(
        "Beyond what the filled cells rule out, arc consistency on {model} {outcome}. Open cells with one value left: {decided} of {}.",
        board.open().len()
    );
    let panel = Panel::new("", "Domains", picture, vec![caption]);
    Section { title: "Arc consistency".to_owned(), subtitle: String::new(), blocks: vec![panel.into()], compact: false }
}

fn summary(walkthrough: &Walkthrough) -> String {
    let steps = counted(walkthrough.steps.len(), "step");
    match walkthrough.steps.iter().rev().max_by_key(|step| step.difficulty) {
        Some(hardest) if walkthrough.outcome == Outcome::Solved => {
            format!("{steps}, rated {} ({})", hardest.difficulty, Band::of(hardest.difficulty).name())
        }
        _ => steps,
    }
}

fn asked_and_told(board: &Board, step: &Step, style: &Style) -> Vec<Panel> {
    let mut panels = step_panels(board, step, style);
    if style.ask {
        let question = vec!["Look before you read on. What can be placed or removed here, and why?".to_owned()];
        panels.insert(0, Panel::new(step.number.to_string(), "Your turn", Picture::plain(board, style), question));
    }
    panels
}

/// The panels of each step in turn, with nothing folded and no last grid.
pub fn path_panels(path: &Walkthrough, style: &Style) -> Vec<Panel> {
    path.positions().flat_map(|(board, step)| step_panels(&board, step, style)).collect()
}

/// A panel for each of the step's views.
pub fn step_panels(board: &Board, step: &Step, style: &Style) -> Vec<Panel> {
    let count = step.views.len();
    let panel = |(index, view): (usize, &View)| {
        let is_last = index + 1 == count;
        let mut picture = Picture { family: Some(step.technique.family()), ..Picture::plain(board, style) };
        if style.patterns {
            picture.marks = view.marks.clone();
            // An argument by contradiction marks its victim as the supposition.
            let is_supposed =
                |set: &CandidateSet| set.iter().any(|candidate| view.marks.numbers.contains_key(&candidate));
            if is_last && !(count > 1 && is_supposed(&(step.effect.remove | step.effect.place))) {
                picture.effect = step.effect;
            }
        }
        if style.keys {
            picture.keys = walkthrough::keys(board, step);
        }
        let heading =
            if count == 1 { step.name.clone() } else { format!("{}, picture {} of {count}", step.name, index + 1) };
        let paragraphs = if style.captions { view.paragraphs.clone() } else { Vec::new() };
        Panel {
            conclusion: paragraphs.len().checked_sub(1).filter(|_| is_last),
            continues: index > 0,
            ..Panel::new(step.number.to_string(), heading, picture, paragraphs)
        }
    };
    step.views.iter().enumerate().map(panel).collect()
}

fn run_of_singles(run: &[(Board, &Step)], style: &Style) -> Panel {
    let ((_, first), (before_last, last)) = (run[0], run[run.len() - 1]);
    let mut picture = Picture::plain(&before_last.after(&last.effect), style);
    (picture.family, picture.candidates) = (Some(Family::NakedSingle), Candidates::Marked);
    picture.order =
        run.iter().flat_map(|(_, step)| step.effect.place.cells().map(|cell| (cell, step.number))).collect();
    let heading = if picture.board.is_full() { "Singles to the end" } else { "Singles, in this order" };
    let caption = "Each small number is the step that fills that cell. In that order, every one is a single.";
    let paragraphs = if style.captions { vec![caption.to_owned()] } else { Vec::new() };
    Panel::new(format!("{}-{}", first.number, last.number), heading, picture, paragraphs)
}

fn ending(walkthrough: &Walkthrough, style: &Style) -> Panel {
    let mut picture = Picture::plain(&walkthrough.end(), style);
    let open = counted(picture.board.open().len(), "cell");
    let (heading, caption) = match (walkthrough.outcome, walkthrough.two_solutions()) {
        (Outcome::Solved, _) => ("Solved", "Every row, column and box now holds each digit once.".to_owned()),
        (Outcome::Partial, _) => {
            ("The grid so far", format!("This is the position after the steps shown, with {open} still open."))
        }
        (_, Some([first, second])) => {
            let differing = (first - second).cells();
            picture.marks = Marks::default();
            picture.marks.shade(Role::Conflict, differing);
            picture.marks.mark(Role::SideA, first - second);
            picture.marks.mark(Role::SideB, second - first);
            let both =
                |cell| format!("{cell} ({} or {})", all_of(first.digits_at(cell)), all_of(second.digits_at(cell)));
            let cells = match differing.len() {
                ..=12 => format!("{}: take the first digit each time, or the second", all_of(differing.map(both))),
                count => format!("{count} cells: {}", all_of(differing)),
            };
            let reason = "Logic goes no further, because the puzzle has more than one solution. A clue may be missing.";
            ("More than one solution", format!("{reason} Two solutions differ in {cells}."))
        }
        _ => (
            "Stuck",
            format!(
                "The techniques allowed find nothing more here, with {open} still open. The puzzle needs a harder technique."
            ),
        ),
    };
    Panel::new("", heading, picture, if style.captions { vec![caption] } else { Vec::new() })
}
