//! A walkthrough as panels.

use super::ending::ending;
use super::panels::{StepOnBoard, badge_of, captioned, order_picture, step_panels, style_for};
use super::stages;
use crate::draw::{CandidateDisplay, GridPicture, Panel, Section, SectionForm, Style};
use crate::grid::{Board, CandidateSet};
use crate::text::{Message, Passage, message};
use crate::walkthrough::earlier::{self, Removals};
use crate::walkthrough::{Band, Outcome, Step, Walkthrough};

/// The steps in stages, if those are wanted, and in any case with a picture for each.
pub fn story(walkthrough: &Walkthrough, style: &Style) -> Section {
    let mut steps = Vec::new();
    let mut struck = CandidateSet::EMPTY;
    for (before, step) in walkthrough.boards() {
        steps.push(StepOnBoard {
            before,
            step,
            struck,
        });
        struck |= step.effect.remove;
    }
    let title = match &walkthrough.title {
        Some(title) => title.clone(),
        None => style.language.say(message!("walkthrough-title")),
    };
    let one_by_one = step_by_step(walkthrough, &steps, style);
    let mut section = if stages::is_wanted(walkthrough, style) {
        let mut section = Section::new(title, stages::panels(walkthrough, &steps, style));
        section.form = SectionForm::Stages;
        section.one_by_one = one_by_one;
        section
    } else {
        let mut section = Section::new(title, one_by_one);
        section.compact = walkthrough.telling.folds_singles;
        section
    };
    section.subtitle = style.language.say(summary(walkthrough));
    section.stating_rules(style)
}

/// Each step on the board as it stood before the step, then the last grid.
fn step_by_step(walkthrough: &Walkthrough, steps: &[StepOnBoard], style: &Style) -> Vec<Panel> {
    let share_a_picture = |a: &StepOnBoard, b: &StepOnBoard| {
        walkthrough.telling.folds_singles
            && a.step.technique.is_single()
            && b.step.technique.is_single()
    };
    let mut panels = Vec::new();
    if style.narrated && !steps.is_empty() {
        panels.push(stages::opening(walkthrough, steps, style).captioned_as_asked(style));
    }
    let mut had_candidates = false;
    let mut ends_in_run = false;
    for run in steps.chunk_by(share_a_picture) {
        if let [StepOnBoard { before, step, .. }] = run {
            let style = style_for(before, step, had_candidates, style);
            had_candidates = style.candidates != CandidateDisplay::Marked;
            panels.extend(asked_and_told(before, step, &style));
        } else {
            panels.push(run_of_singles(run, style));
        }
        ends_in_run = run.len() > 1;
    }

    let shows_solution = ends_in_run && walkthrough.outcome == Outcome::Solved;
    if !shows_solution {
        let mut last = ending(walkthrough, style);
        // A part that has done without candidates ends without them.
        let is_still_clean = style.candidates == CandidateDisplay::OnceNeeded && !had_candidates;
        if walkthrough.outcome == Outcome::Partial && is_still_clean {
            last.picture.candidates = CandidateDisplay::Marked;
        }
        panels.push(last);
    }

    // The picture flags and `--every-step` keep the original program's colour for each family of techniques.
    let has_picture_flag = style.candidates != CandidateDisplay::OnceNeeded || style.keys;
    for panel in &mut panels {
        panel.picture.has_shared_colours = walkthrough.telling.in_stages && !has_picture_flag;
    }
    panels
}

/// Steps that are all open in one position.
pub fn choices(board: &Board, steps: &[Step], style: &Style) -> Section {
    let mut panels = Vec::new();
    for step in steps {
        let mut step = step.clone();
        if step.leaves_only_singles(board) {
            step.name = style
                .language
                .say(message!("leaves-only-singles", name = step.name));
        }
        panels.extend(asked_and_told(
            board,
            &step,
            &style_for(board, &step, false, style),
        ));
    }
    let mut section =
        Section::new(style.language.say(message!("choices-title")), panels).stating_rules(style);
    section.subtitle = style
        .language
        .say(message!("step-count", count = steps.len()));
    section
}

/// How many steps there are, and for a whole solution its rating.
fn summary(walkthrough: &Walkthrough) -> Message {
    let steps = &walkthrough.steps;
    let count = steps.len();
    let Some(hardest) = steps.iter().map(|step| step.difficulty).max() else {
        return message!("step-count", count);
    };
    let first = steps[0].number;
    let last = steps[count - 1].number;
    if first > 1 {
        message!("step-range", count, first, last)
    } else if first == 1 && walkthrough.outcome == Outcome::Solved {
        let rating = walkthrough.rating.unwrap_or(hardest);
        let band = Band::of(rating).title();
        message!("step-count-rated", count, rating = rating.in_words(), band)
    } else {
        message!("step-count", count)
    }
}

/// The step's panels, after its unmarked position if the style asks first.
fn asked_and_told(board: &Board, step: &Step, style: &Style) -> Vec<Panel> {
    let mut panels = Vec::new();
    if style.ask {
        let picture = GridPicture::plain(board, style);
        let caption = [message!("question").into()];
        let mut question = captioned(message!("question-heading"), picture, caption, style);
        question.badge = step.number.to_string();
        panels.push(question);
    }
    panels.extend(step_panels(board, step, style));
    panels
}

/// The board after several singles, each with the number of its step.
fn run_of_singles(run: &[StepOnBoard], style: &Style) -> Panel {
    let picture = order_picture(run, style);
    let heading = if picture.board.is_full() {
        message!("singles-to-the-end-heading")
    } else {
        message!("singles-heading")
    };
    let mut sentences = earlier_work(run);
    sentences.push(message!("singles"));
    let caption = [Passage::from_iter(sentences)];
    let mut panel = captioned(heading, picture, caption, style);
    panel.badge = badge_of(&run[0], &run[run.len() - 1]);
    panel.captioned_as_asked(style)
}

/// The sentences on the earlier removals that any of the steps rests on.
fn earlier_work(run: &[StepOnBoard]) -> Vec<Message> {
    let mut gone = CandidateSet::EMPTY;
    let mut history = Removals::new();
    for StepOnBoard { before, step, .. } in run {
        gone |= before.removed() & step.proof.scope(before);
        for (&number, &removed) in &step.earlier {
            *history.entry(number).or_default() |= removed;
        }
    }
    earlier::sentences(gone, &history)
}
