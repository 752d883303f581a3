//! The lists in a view, as `templates/board/engine.js` describes them: its cells, its panels and its choices.

use serde::Serialize;

use super::candidates::{BoardCandidates, digits_in, has_candidate};
use super::explanation::BoardExplanation;
use super::position::BoardPosition;
use super::words::BoardWords;
use crate::{Candidate, Cell, Picture, Puzzle, Span, Step, Style, Theme};

/// So many of a step's conclusions tell it from the others.
const MAX_NAMED_CONCLUSIONS: usize = 3;

#[derive(Serialize)]
pub struct ViewCell {
    id: Cell,
    name: String,
    value: Option<String>,
    /// Of a jigsaw that is being set.
    region: Option<usize>,
    corner: String,
    centre: String,
    shown: Vec<ViewCandidate>,
}

#[derive(Serialize)]
struct ViewCandidate {
    digit: String,
    x: f32,
    y: f32,
    out: bool,
    doomed: bool,
}

#[derive(Serialize)]
pub struct ViewPanel {
    heading: String,
    paragraphs: Vec<Vec<ViewSpan>>,
    svg: Option<String>,
    /// The grid again, for screen readers.
    table: Option<String>,
}

#[derive(Serialize)]
struct ViewSpan {
    text: String,
    color: String,
    bold: bool,
}

#[derive(Serialize)]
pub struct ViewChoice {
    index: usize,
    group: Option<String>,
    label: String,
}

/// What the cells of a view are made from.
pub struct ViewCells<'a> {
    /// The player's.
    pub puzzle: &'a Puzzle,
    pub drawn: &'a BoardPosition,
    /// Each with its place in the picture.
    pub drawn_candidates: Vec<(Candidate, [f32; 2])>,
    pub step: Option<&'a Step>,
    /// The picture is of the player's own position, so that its candidates can be clicked.
    pub is_clickable: bool,
    pub words: &'a BoardWords,
}

impl ViewCells<'_> {
    pub fn list(&self) -> Vec<ViewCell> {
        let corner = self.drawn.visible(&self.drawn.corner);
        let centre = self.drawn.visible(&self.drawn.centre);
        self.puzzle
            .cells()
            .map(|cell| self.cell(cell, &corner, &centre))
            .collect()
    }

    fn cell(
        &self,
        cell: Cell,
        corner_marks: &BoardCandidates,
        centre_marks: &BoardCandidates,
    ) -> ViewCell {
        let mut is_drawn_empty = self.drawn.puzzle.value(cell).is_none();
        let mut clickable = Vec::new();
        for &(candidate, place) in &self.drawn_candidates {
            if candidate.cell() == cell {
                is_drawn_empty = false;
                if self.is_clickable {
                    clickable.push(self.candidate(candidate, place));
                }
            }
        }
        // The page draws pencil marks only where the picture leaves room.
        let mut corner = String::new();
        let mut centre = String::new();
        if is_drawn_empty {
            corner = digits_in(corner_marks, cell);
            centre = digits_in(centre_marks, cell);
        }
        let regions = &self.drawn.new_regions;
        ViewCell {
            id: cell,
            name: self.words.cell_name(cell),
            value: self.puzzle.value(cell).map(|digit| digit.to_string()),
            region: regions.iter().position(|region| region.contains(&cell)),
            corner,
            centre,
            shown: clickable,
        }
    }

    fn candidate(&self, candidate: Candidate, [x, y]: [f32; 2]) -> ViewCandidate {
        let is_doomed = self
            .step
            .is_some_and(|step| step.removes().contains(&candidate));
        ViewCandidate {
            digit: candidate.digit().to_string(),
            x,
            y,
            out: !has_candidate(self.puzzle, candidate),
            doomed: is_doomed,
        }
    }
}

/// The words of each of a step's pictures. The first picture is on the board, and the others go with their words.
pub fn panels(pictures: &[Picture]) -> Vec<ViewPanel> {
    let numbered = pictures.iter().enumerate();
    numbered
        .map(|(index, picture)| panel(picture, index > 0))
        .collect()
}

pub fn panel(picture: &Picture, has_own_grid: bool) -> ViewPanel {
    let mut paragraphs = Vec::new();
    for spans in picture.caption() {
        paragraphs.push(spans.iter().map(span).collect());
    }
    ViewPanel {
        heading: picture.heading().to_owned(),
        paragraphs,
        svg: has_own_grid.then(|| picture.to_svg()),
        table: has_own_grid.then(|| picture.to_html_table()),
    }
}

pub fn board_style(is_dark: bool, words: &BoardWords) -> Style {
    let theme = if is_dark { Theme::Dark } else { Theme::Colour };
    Style::default()
        .theme(theme)
        .language(words.language.clone())
}

fn span(span: &Span) -> ViewSpan {
    ViewSpan {
        text: span.text().to_owned(),
        color: span.colour(),
        bold: span.is_bold(),
    }
}

/// The steps that can be turned to: patterns grouped by technique, or the numbered steps that are left of a path.
pub fn choices(explanation: &BoardExplanation, words: &BoardWords) -> Vec<ViewChoice> {
    let mut choices = Vec::new();
    if explanation.shown_index().is_none() {
        return choices;
    }
    for (index, step) in explanation.steps.iter().enumerate() {
        if explanation.lists_patterns {
            choices.push(ViewChoice {
                index,
                group: Some(step.technique().name_in(&words.language)),
                label: label(step, words),
            });
        } else if index >= explanation.pending.start {
            choices.push(ViewChoice {
                index,
                group: None,
                label: format!("{}. {}", index + 1, label(step, words)),
            });
        }
    }
    choices
}

/// Its name and its first conclusions, such as `X-Wing: r1c2≠4 r5c2≠4`.
fn label(step: &Step, words: &BoardWords) -> String {
    let mut conclusions = Vec::new();
    for placed in step.places() {
        conclusions.push(format!(
            "{}={}",
            words.cell_name(placed.cell()),
            placed.digit()
        ));
    }
    for removed in step.removes() {
        conclusions.push(format!(
            "{}≠{}",
            words.cell_name(removed.cell()),
            removed.digit()
        ));
    }
    if conclusions.len() > MAX_NAMED_CONCLUSIONS {
        conclusions.truncate(MAX_NAMED_CONCLUSIONS);
        conclusions.push("…".to_owned());
    }
    format!("{}: {}", step.name(), conclusions.join(" "))
}
