//! Steps and messages as panels.

use super::evidence;
use crate::draw::{Block, CandidateDisplay, GridPicture, Panel, Style};
use crate::grid::{Board, CandidateSet, Rules};
use crate::technique::TechniqueFamily;
use crate::text::{
    Message, Paragraph, ParagraphKind, Passage, Role, message, rules_as_title, rules_one_by_one,
};
use crate::walkthrough::{self, Step};

pub struct StepOnBoard<'a> {
    pub before: Board,
    pub step: &'a Step,
    /// What the steps before it have removed, even where a digit in sight has ruled it out since.
    pub struck: CandidateSet,
}

/// `12`, or `12-15`.
pub fn badge_of(first: &StepOnBoard, last: &StepOnBoard) -> String {
    if first.step.number == last.step.number {
        first.step.number.to_string()
    } else {
        format!("{}-{}", first.step.number, last.step.number)
    }
}

/// The board after some steps, with the number of its step in each cell that they fill.
pub fn order_picture(steps: &[StepOnBoard], style: &Style) -> GridPicture {
    let last = &steps[steps.len() - 1];
    let mut picture = GridPicture::plain(&last.before.after(&last.step.effect), style);
    picture.family = Some(TechniqueFamily::NakedSingle);
    picture.candidates = CandidateDisplay::Marked;
    for StepOnBoard { step, .. } in steps {
        for cell in step.effect.place.cells() {
            picture.order.insert(cell, step.number);
        }
    }
    picture
}

pub fn heading(id: &'static str, style: &Style) -> Block {
    Block::Heading(style.language.say(message!(id)))
}

pub fn prose(words: impl Into<Passage>, style: &Style) -> Block {
    Block::Prose {
        term: String::new(),
        text: style.language.say(words),
    }
}

pub fn definition(term: Message, meaning: impl Into<Passage>, style: &Style) -> Block {
    let language = &style.language;
    Block::Prose {
        term: language.say(term),
        text: language.say(message!("sentence-gap")) + &language.say(meaning),
    }
}

/// The title and the rules of each kind of puzzle, once.
pub fn rules_of_each_kind<'a>(
    all_rules: impl Iterator<Item = &'a Rules>,
    style: &Style,
) -> Vec<Block> {
    let mut kinds = Vec::new();
    let mut blocks = Vec::new();
    for rules in all_rules {
        let term = message!("book-rules-term", title = rules_as_title(rules));
        let sentences = Passage::from_iter(rules_one_by_one(rules));
        let kind = (term.clone(), sentences.clone());
        if !kinds.contains(&kind) {
            kinds.push(kind);
            blocks.push(definition(term, sentences, style));
        }
    }
    blocks
}

/// A paragraph in which no name has the colour of a mark.
pub fn uncoloured(passage: &Passage, rules: &Rules, style: &Style) -> Paragraph {
    style.language.paragraph(passage, rules, &|_| None)
}

/// A panel that is not a step. Its caption takes its colours from the picture.
pub fn captioned(
    heading: Message,
    picture: GridPicture,
    caption: impl IntoIterator<Item = Passage>,
    style: &Style,
) -> Panel {
    let role_of = |subject| picture.marks.role_of(subject, &picture.effect);
    let mut paragraphs = Vec::new();
    for passage in caption {
        paragraphs.push(
            style
                .language
                .paragraph(&passage, picture.board.rules(), &role_of),
        );
    }
    Panel::new("", style.language.say(heading), picture, paragraphs)
}

/// The style for a step, given whether any before it needed candidates. It settles whether they are needed now.
pub fn style_for(board: &Board, step: &Step, needed_before: bool, style: &Style) -> Style {
    let mut style = style.clone();
    if style.candidates == CandidateDisplay::OnceNeeded {
        let is_needed = needed_before || !step.technique.is_single() || !board.removed().is_empty();
        // Without its pattern, a clean grid would show nothing at all.
        style.candidates = if is_needed || !style.patterns {
            CandidateDisplay::Pencilled
        } else {
            CandidateDisplay::Marked
        };
    }
    style
}

/// A panel for each of the step's views.
pub fn step_panels(board: &Board, step: &Step, style: &Style) -> Vec<Panel> {
    let style = style_for(board, step, false, style);
    (0..step.views.len())
        .map(|index| view_panel(board, step, index, &style))
        .collect()
}

fn view_panel(board: &Board, step: &Step, index: usize, style: &Style) -> Panel {
    let view = &step.views[index];
    let mut picture = GridPicture::plain(board, style);
    picture.family = Some(step.technique.family());
    picture.has_shared_colours = true;
    let mut earlier_work = Vec::new();
    if style.patterns {
        picture.marks = view.marks.clone();
        picture.effect = step.effect_in(index);
        earlier_work = evidence::add(&mut picture, step);
        pencil_in_what_stays(&mut picture, step, style);
    }
    if style.keys {
        picture.keys = walkthrough::keys(board, step);
    }

    let mut paragraphs = Vec::new();
    if !earlier_work.is_empty() {
        let aside = Passage::from_iter(earlier_work).of_kind(ParagraphKind::Aside);
        paragraphs.push(uncoloured(&aside, board.rules(), style));
    }
    for paragraph in &view.paragraphs {
        paragraphs.push(if style.patterns {
            paragraph.clone()
        } else {
            paragraph.without_roles()
        });
    }
    let heading = view_heading(step, index, style);
    let mut panel = Panel::new(step.number.to_string(), heading, picture, paragraphs);
    panel.continues = index > 0;
    panel.captioned_as_asked(style)
}

/// In a cell that has no pencil marks yet, a person writes only the digits that a sum leaves, and
/// not all nine in order to strike most of them out.
fn pencil_in_what_stays(picture: &mut GridPicture, step: &Step, style: &Style) {
    let is_one_sum = step.proof.sums.len() == 1 && step.views.len() == 1;
    if !is_one_sum || picture.candidates == CandidateDisplay::All || step.has_own_words {
        return;
    }
    let mut unmarked = GridPicture::plain(&picture.board, style);
    unmarked.candidates = CandidateDisplay::Pencilled;
    let blank = CandidateSet::in_cells(unmarked.blank());

    let beside_placed = CandidateSet::in_cells(step.effect.place.cells()) - step.effect.place;
    let mut never_written = beside_placed & blank;
    if let Some(kept) = step.proof.what_stays(&step.effect, &picture.board) {
        never_written |= step.effect.remove & blank;
        picture.marks.mark(Role::Base, kept & blank);
    }
    // The argument may need to show one.
    never_written -= picture.marks.candidates.keys().copied().collect();
    picture.board.remove(never_written);
    picture.effect.remove -= never_written;
}

fn view_heading(step: &Step, index: usize, style: &Style) -> String {
    let name = step.name.clone();
    let count = step.views.len();
    if count == 1 {
        return name;
    }
    style
        .language
        .say(message!("picture-of-step", name, number = index + 1, count))
}
