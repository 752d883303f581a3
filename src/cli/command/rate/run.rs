//! The options of `rate`, which puzzles they let through, and in what order those are printed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;

use super::rows::{RatingLayout, RatingRows};
use super::summary::RatingSummary;
use crate::cli::batch::{MAX_SMALL_RESULTS, ThreadArgs, process_all};
use crate::cli::error::{CommandError, PuzzleError, PuzzleProblem};
use crate::cli::filter::{Admitted, DifficultyFilter};
use crate::cli::input::InputArgs;
use crate::cli::options::{RatingArgs, TechniqueArgs};
use crate::cli::report::{CommandResult, ExitStatus, StandardOutput, note};
use crate::cli::values::minutes;
use crate::plain_text::counted;
use crate::{Entry, Language, Options, Rating, SolveError, Technique};

/// Rate each puzzle by its hardest step
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sudosolve rate collection.txt --summary\n  sudosolve rate collection.txt --needs swordfish > swordfish.csv\n  sudosolve rate collection.txt --hardest 10 | sudosolve sheet --pdf"
)]
pub struct RateCommand {
    /// Files, puzzles or their links [default: standard input]
    inputs: Vec<OsString>,
    /// Print a line of JSON for each puzzle
    #[arg(long, group = "format")]
    json: bool,
    /// Print CSV; the default in a pipe
    #[arg(long, group = "format")]
    csv: bool,
    /// Print a table; the default on a terminal
    #[arg(long, group = "format")]
    table: bool,
    /// Print only a histogram of ratings and how often each technique was used
    #[arg(long, group = "format")]
    summary: bool,
    /// Only puzzles whose hardest step is this technique, or one of these
    #[arg(
        long,
        value_name = "TECHNIQUE",
        value_delimiter = ',',
        help_heading = "Difficulty"
    )]
    needs: Vec<Technique>,
    /// Only the N hardest puzzles, hardest first
    #[arg(
        long,
        value_name = "N",
        help_heading = "Difficulty",
        conflicts_with = "summary"
    )]
    hardest: Option<usize>,
    /// Add the minutes that a practised player is likely to take; with a range such as 10-15, only puzzles that take so long
    #[arg(long, value_name = "RANGE", value_parser = minutes, num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "0-", help_heading = "Difficulty")]
    minutes: Option<RangeInclusive<f64>>,
    #[command(flatten)]
    ratings: RatingArgs,
    #[command(flatten)]
    techniques: TechniqueArgs,
    #[command(flatten)]
    input_args: InputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

/// A puzzle that has passed the filters.
struct RatedPuzzle {
    rating: Rating,
    /// As it is printed.
    row: String,
}

impl RateCommand {
    pub fn run(self) -> CommandResult {
        self.threads.configure()?;
        let items = self.input_args.open(&self.inputs)?;
        let options = self.techniques.options();
        let filter = DifficultyFilter {
            needs: self.needs.clone(),
            ratings: self.ratings.ranges(),
            minutes: self.minutes.clone(),
        };
        let rows = RatingRows {
            layout: self.layout(),
            has_minutes: self.minutes.is_some(),
        };
        let mut printer = RatingPrinter::new(rows, self.hardest);
        let mut out = StandardOutput::plain();
        out.text(rows.heading())?;
        let work = |entry: &Entry| {
            rate(entry, &options, &filter, rows)
                .map_err(|cause| PuzzleProblem::unsolved(cause, Language::default()))
        };
        let status = process_all(items, MAX_SMALL_RESULTS, &mut out, work, |result, out| {
            printer.add(result, out)?;
            Ok(ExitStatus::Done)
        })?;
        printer.finish(&mut out)?;
        out.finish(status)
    }

    fn layout(&self) -> RatingLayout {
        if self.json {
            RatingLayout::Json
        } else if self.csv {
            RatingLayout::Csv
        } else if self.summary {
            RatingLayout::Summary
        } else if self.table || io::stdout().is_terminal() {
            RatingLayout::Table
        } else {
            RatingLayout::Csv
        }
    }
}

/// `None` if the filter leaves the puzzle out.
fn rate(
    entry: &Entry,
    options: &Options,
    filter: &DifficultyFilter,
    rows: RatingRows,
) -> Result<Option<RatedPuzzle>, SolveError> {
    let Some(Admitted { rating, minutes }) = filter.rate(entry.puzzle(), options)? else {
        return Ok(None);
    };
    let row = rows.row(entry, &rating, minutes);
    Ok(Some(RatedPuzzle { rating, row }))
}

/// Prints rows as they come or, for `--hardest`, keeps the hardest to the end.
struct RatingPrinter {
    rows: RatingRows,
    /// The value of `--hardest`.
    max_kept: Option<usize>,
    kept: BTreeMap<HardestFirst, String>,
    summary: RatingSummary,
    filtered_out: usize,
}

/// Orders puzzles by falling rating, and equal ones as they came.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HardestFirst {
    rating_in_tenths: Reverse<u8>,
    place_in_input: usize,
}

impl RatingPrinter {
    fn new(rows: RatingRows, max_kept: Option<usize>) -> Self {
        Self {
            rows,
            max_kept,
            kept: BTreeMap::new(),
            summary: RatingSummary::default(),
            filtered_out: 0,
        }
    }

    fn add(
        &mut self,
        result: Result<Option<RatedPuzzle>, PuzzleError>,
        out: &mut StandardOutput,
    ) -> Result<(), CommandError> {
        match result {
            Ok(Some(puzzle)) => self.add_puzzle(puzzle, out)?,
            Ok(None) => self.filtered_out += 1,
            // Among the hardest, a bad puzzle has no place to keep.
            Err(_) if self.max_kept.is_some() => {}
            Err(error) => out.text(self.rows.error(&error))?,
        }
        Ok(())
    }

    fn add_puzzle(
        &mut self,
        puzzle: RatedPuzzle,
        out: &mut StandardOutput,
    ) -> Result<(), CommandError> {
        self.summary.puzzles += 1;
        // No other layout shows the summary.
        if matches!(
            self.rows.layout,
            RatingLayout::Summary | RatingLayout::Table
        ) {
            self.summary.add(&puzzle.rating);
        }
        let Some(max_kept) = self.max_kept else {
            return out.text(puzzle.row);
        };
        let rank = HardestFirst {
            rating_in_tenths: Reverse((puzzle.rating.value() * 10.0).round() as u8),
            place_in_input: self.summary.puzzles,
        };
        self.kept.insert(rank, puzzle.row);
        if self.kept.len() > max_kept {
            self.kept.pop_last();
        }
        Ok(())
    }

    fn finish(self, out: &mut StandardOutput) -> Result<(), CommandError> {
        if self.summary.puzzles == 0 && self.filtered_out > 0 {
            note(format_args!(
                "no match among {}",
                counted(self.filtered_out, "puzzle")
            ));
        }
        for row in self.kept.into_values() {
            out.text(row)?;
        }
        let layout = self.rows.layout;
        if layout == RatingLayout::Summary {
            out.text(self.summary.text())?;
        } else if layout == RatingLayout::Table
            && self.summary.puzzles > 1
            && io::stdout().is_terminal()
        {
            out.flush()?;
            note("");
            for line in self.summary.text().lines() {
                note(line);
            }
        }
        Ok(())
    }
}
