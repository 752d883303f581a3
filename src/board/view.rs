//! What the page shows for a position: the picture, and the words around it.

use serde::{Deserialize, Serialize};

use super::candidates::{RequestDigit, values};
use super::explanation::BoardExplanation;
use super::game_log::standing_moves;
use super::position::BoardPosition;
use super::practice::{PracticeAttempt, PracticeVerdict};
use super::question::BoardQuestion;
use super::status::{PositionStatus, is_blank};
use super::step_cache::StepCache;
use super::view_parts::{ViewCell, ViewCells, ViewChoice, ViewPanel, board_style, choices, panels};
use super::words::BoardWords;
use crate::{Cell, OutputFormat, Picture, Puzzle, Role, Step, Style, SvgParts, Technique};

#[derive(Deserialize)]
pub struct ViewRequest {
    position: BoardPosition,
    #[serde(flatten)]
    switches: ViewSwitches,
    #[serde(flatten)]
    question: BoardQuestion,
    practice: Option<PracticeAttempt>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ViewSwitches {
    dark: bool,
    guard: bool,
    candidates: bool,
    keys: bool,
    links: bool,
    solution: bool,
    /// Only these digits' candidates are shown, unless there are none.
    digits: Vec<RequestDigit>,
}

/// `View` in `templates/board/engine.js` says what the fields mean.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    position: String,
    entering: bool,
    is_blank: bool,
    size: usize,
    rules: String,
    margin: f32,
    picture: SvgParts,
    cells: Vec<ViewCell>,
    status: String,
    solved: bool,
    own: bool,
    game: String,
    moves: Vec<String>,
    lesson: Option<Technique>,
    note: String,
    over: bool,
    verdict: Option<PracticeVerdict>,
    applicable: bool,
    step: Option<usize>,
    choices: Vec<ViewChoice>,
    panels: Vec<ViewPanel>,
    legend: Vec<(String, String)>,
    line: Option<String>,
    hex: Option<String>,
}

impl ViewRequest {
    pub fn answer(&self, cache: &StepCache, words: &BoardWords) -> BoardView {
        // Find what is being explained.
        let position = &self.position;
        let marked = position.as_marked();
        let (mut explanation, verdict) = match &self.practice {
            Some(attempt) => attempt.explain(&marked, words),
            None => (self.question.explain(position, cache, words), None),
        };
        if let Some(attempt) = &self.practice {
            explanation.lesson = Some(attempt.technique);
        }
        let step = self.shown_step(&explanation);

        // Another position may be drawn in place of the player's.
        let other = if self.switches.solution {
            self.solution()
        } else {
            self.position_before_shown_step(&explanation)
        };
        let drawn = other.as_ref().unwrap_or(position);
        let drawn_marked = other.as_ref().map_or(marked, BoardPosition::as_marked);
        let judged = if self.switches.solution {
            drawn
        } else {
            position
        };
        let status = PositionStatus::new(judged, self.switches.guard, words);

        // The step's first picture goes on the board, and any others beside it.
        let style = self.style(words);
        let step_pictures = match step {
            Some(step) => step.pictures(&drawn_marked, &style),
            None => Vec::new(),
        };
        let picture = match step_pictures.first() {
            Some(first) => first.clone(),
            None => self.picture_without_step(drawn, &drawn_marked, &style),
        };
        let mut suspects = status.suspects;
        suspects.extend(explanation.mistakes.iter().map(|mistake| mistake.cell()));
        let picture = self.with_overlays(
            picture.shaded(explanation.shaded.clone(), Role::House),
            drawn,
            suspects,
        );
        let has_colours =
            step.is_some() || !explanation.shaded.is_empty() || !drawn.supplied.is_empty();

        let cells = ViewCells {
            puzzle: &position.puzzle,
            drawn,
            drawn_candidates: picture.candidates(),
            step,
            is_clickable: other.is_none(),
            words,
        };
        let has_something_to_apply =
            (step.is_some() && explanation.earlier.is_none()) || !explanation.mistakes.is_empty();
        BoardView {
            position: position.to_string(),
            entering: position.entering,
            is_blank: is_blank(&position.puzzle) && position.new_regions.is_empty(),
            size: position.puzzle.size(),
            rules: position.puzzle.rules_text(&words.language),
            margin: picture.margin(),
            picture: picture.to_svg_parts(),
            cells: cells.list(),
            status: status.text,
            solved: status.is_solved && !self.switches.solution && !position.entering,
            own: position.is_players_own(),
            game: position.puzzle.original().to_link_code(),
            moves: standing_moves(position),
            lesson: step.map(Step::technique).or(explanation.lesson),
            note: explanation.note.clone(),
            over: explanation.is_over,
            verdict,
            applicable: self.practice.is_none() && has_something_to_apply,
            step: explanation.shown_index(),
            choices: choices(&explanation, words),
            panels: panels(&step_pictures),
            legend: if has_colours {
                picture.legend()
            } else {
                Vec::new()
            },
            line: as_line(&position.puzzle),
            hex: position.puzzle.to_text(OutputFormat::Hex).ok(),
        }
    }

    fn style(&self, words: &BoardWords) -> Style {
        board_style(self.switches.dark, words)
            .keys(self.switches.keys)
            .candidates(self.switches.candidates || self.practice.is_some())
    }

    fn shown_step<'a>(&self, explanation: &'a BoardExplanation) -> Option<&'a Step> {
        if self.switches.solution {
            return None;
        }
        Some(&explanation.steps[explanation.shown_index()?])
    }

    /// After a wrong move, it is the solution of the givens.
    fn solution(&self) -> Option<BoardPosition> {
        let puzzle = &self.position.puzzle;
        let solutions = puzzle.solutions();
        let (solution, _) = solutions.or_else(|_| puzzle.original().solutions()).ok()?;
        self.position.clone().with_supplied(values(&solution)).ok()
    }

    /// `None` unless the player looks ahead along a path, or back.
    fn position_before_shown_step(&self, explanation: &BoardExplanation) -> Option<BoardPosition> {
        let on_the_way =
            &explanation.steps[explanation.pending.start..explanation.shown_index()?];
        if on_the_way.is_empty() && explanation.earlier.is_none() {
            return None;
        }
        let mut position = explanation
            .earlier
            .as_ref()
            .unwrap_or(&self.position)
            .clone();
        for step in on_the_way {
            position = position.after(step).ok()?;
        }
        Some(position)
    }

    fn picture_without_step(
        &self,
        drawn: &BoardPosition,
        marked: &Puzzle,
        style: &Style,
    ) -> Picture {
        let mut picture = marked.picture(style);
        if let Some(attempt) = &self.practice {
            return attempt.draw_on(picture);
        }
        if self.switches.links || !self.switches.digits.is_empty() {
            return picture;
        }
        let with_marks = drawn.cells_with_marks();
        // Where no candidates are shown, a removal would otherwise leave no trace.
        if !self.switches.candidates {
            let mut traces = drawn.crossed_out.clone();
            traces.retain(|candidate| !with_marks.contains(&candidate.cell()));
            picture = picture.crossed_out(traces);
        }
        // The page draws the player's own marks, so their cells are left free.
        picture.blank_in(with_marks)
    }

    /// Adds what goes on every picture, whether or not it is of a step.
    fn with_overlays(
        &self,
        picture: Picture,
        drawn: &BoardPosition,
        suspects: Vec<Cell>,
    ) -> Picture {
        let mut picture = picture
            .supplied(drawn.supplied.clone())
            .shaded(suspects, Role::Conflict);
        if !self.switches.digits.is_empty() {
            let digits: Vec<u8> = self.switches.digits.iter().map(|digit| digit.0).collect();
            picture = picture.only_digits(&digits);
        }
        if self.switches.links {
            picture = picture.with_conjugate_pairs();
        }
        picture
    }
}

/// A variant that does not fit a line of digits is written as f-puzzles does it.
fn as_line(puzzle: &Puzzle) -> Option<String> {
    let line = puzzle.to_text(OutputFormat::Line);
    line.or_else(|_| puzzle.to_text(OutputFormat::Fpuzzles))
        .ok()
}
