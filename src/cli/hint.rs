//! `hint`: a mistake if there is one, else the next step.

use std::ffi::OsString;

use super::documents::Showing;
use super::input::Reading;
use super::options::Logic;
use super::report::{Done, Failure, Status, error};
use crate::draw::{self, Block, Section};
use crate::export;
use crate::grid::{Board, CandidateSet};
use crate::search::Unsolvable;
use crate::walkthrough::{Hint, Level, Outcome, Saved};

/// Get a hint from your own position
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sudosolve hint position.txt\n  sudosolve hint so-far.txt --givens original.txt --level 3 --png"
)]
pub struct Args {
    /// Your position: a file, a puzzle or its link [default: standard input]
    input: Option<OsString>,
    /// How much to give away [default: 1, or 3 if a picture is asked for]
    #[arg(short, long)]
    level: Option<Level>,
    /// The puzzle as it was set, so that your own entries can be checked
    #[arg(long, value_name = "INPUT")]
    givens: Option<OsString>,
    /// Disregard your pencil marks, if they are only partial notes
    #[arg(long)]
    ignore_marks: bool,
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    logic: Logic,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    pub fn run(self) -> Done {
        let item = self.reading.one(self.input.as_ref())?;
        let board = self.position(item.with(|entry| Ok::<_, String>(entry.board))?)?;
        let hint = item.with(|_| Hint::new(&board, &self.logic.pipeline()).map_err(|cause| self.advice(&cause)))?;
        let level = self.level.unwrap_or(if self.showing.writes_files() || self.showing.shows_grids() {
            Level::Everything
        } else {
            Level::Where
        });
        if level < Level::Everything && self.showing.writes_files() {
            return Err(Failure::Usage("a picture gives the whole step away; ask for it with --level 3".to_owned()));
        }
        let (words, mut out) = (hint.words(level), self.showing.out());
        let path = if let (Hint::Steps(path), Level::Everything) = (&hint, level) { Some(path) } else { None };
        let style = self.showing.style();
        let panels: Vec<draw::Panel> = path
            .iter()
            .flat_map(|path| path.positions())
            .flat_map(|(board, step)| draw::step_panels(&board, step, &style))
            .collect();
        if self.showing.json {
            let kind = match hint {
                Hint::Mistake { .. } => "mistake",
                Hint::Steps(_) => "step",
                Hint::Nothing(_) => "none",
            };
            out.line(serde_json::json!({ "kind": kind, "level": level as u8 + 1, "text": words, "walkthrough": path.map(Saved::of_walkthrough) }))?;
        } else {
            let steps: String =
                panels.iter().map(|panel| export::text::panel(panel, self.showing.shows_grids())).collect();
            out.line(format!("{words}\n\n{steps}").trim())?;
        }
        if !panels.is_empty() {
            let title = self.showing.look.title.clone().unwrap_or_else(|| "Hint".to_owned());
            self.showing.write(
                vec![(
                    1,
                    Section {
                        title,
                        subtitle: String::new(),
                        blocks: panels.into_iter().map(Block::from).collect(),
                        compact: false,
                    },
                )],
                false,
            )?;
        }
        out.finish(if matches!(hint, Hint::Nothing(Outcome::Stuck | Outcome::SeveralSolutions)) {
            Status::Unfinished
        } else {
            Status::Done
        })
    }

    fn position(&self, typed: Board) -> Result<Board, Failure> {
        let typed = if self.ignore_marks { typed.unmarked() } else { typed };
        let Some(givens) = &self.givens else { return Ok(typed) };
        let original = Reading::default().one(Some(givens))?.with(|entry| Ok::<_, String>(entry.board.original()))?;
        if let Some(changed) = (*original.values() - *typed.values()).iter().find(|given| !typed.open().has(given.cell))
        {
            return Err(error(format!(
                "{} is given as {}, but your grid has another digit there",
                changed.cell, changed.digit
            )));
        }
        let values: CandidateSet = *typed.values() | *original.values();
        let mut board = Board::from_values(values, original.givens());
        board.remove(typed.removed());
        Ok(board)
    }

    fn advice(&self, cause: &Unsolvable) -> String {
        let ask = if self.givens.is_none() {
            "; if some digits are your own, name the original puzzle with --givens to learn which are wrong"
        } else {
            ""
        };
        format!("{cause}{ask}")
    }
}
