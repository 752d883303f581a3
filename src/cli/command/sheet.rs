//! `sheet`: printable puzzles with their answers.

use std::collections::HashSet;
use std::ffi::OsString;

use crate::cli::batch::{MAX_LARGE_RESULTS, process_all};
use crate::cli::document_output::{DocumentOutputArgs, UsualOutput};
use crate::cli::error::{CommandError, PuzzleProblem, RunError, UsageError};
use crate::cli::files::{Invocation, WritingCommand};
use crate::cli::filter::DifficultyFilter;
use crate::cli::generating::GeneratorArgs;
use crate::cli::input::InputArgs;
use crate::cli::names::PartsName;
use crate::cli::report::{CommandResult, ExitStatus, StandardOutput, note, report, warn};
use crate::cli::values::title;
use crate::{Entry, Options, Parts, Puzzle, Rule, Sheet, SheetEntry, SolveError, Style, parallel};

/// How many puzzles are made unless `--count` is given: a page of them.
const DEFAULT_COUNT: u64 = 4;

/// Print puzzles, given or newly made, as a sheet or a book
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sudosolve sheet collection.txt --pdf --per-page 6\n  sudosolve sheet --needs x-wing --count 8 --key-steps --pdf\n  sudosolve sheet --band easy,medium,hard --count 50 --paper 6x9in --gutter 0.25in --pdf"
)]
pub struct SheetCommand {
    /// Files, puzzles or their links [default: standard input, unless puzzles are to be made]
    inputs: Vec<OsString>,
    /// Print the candidates too
    #[arg(short, long)]
    candidates: bool,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// Add each puzzle's hardest step to the answers
    #[arg(long)]
    key_steps: bool,
    /// Leave out each puzzle's name, band and rating
    #[arg(long)]
    no_labels: bool,
    /// Add a line for a name and a date to each page of puzzles
    #[arg(long)]
    name_line: bool,
    /// A line to go with the title, such as the author's name
    #[arg(long, value_name = "TEXT", value_parser = title, allow_hyphen_values = true)]
    subtitle: Option<String>,
    /// Add a title page, contents, the rules and hints, and sort the puzzles into sections; several bands or techniques imply it
    #[arg(long, help_heading = "Book")]
    book: bool,
    /// What a section's puzzles have in common [default: their rules if those differ, or else their band]
    #[arg(long, value_name = "KIND", help_heading = "Book")]
    sections: Option<PartsName>,
    /// Start each section with a lesson on the step that it needs most
    #[arg(long, help_heading = "Book")]
    lessons: bool,
    /// Leave out the hints at the back of a book
    #[arg(long, help_heading = "Book")]
    no_hints: bool,
    #[command(flatten)]
    output: DocumentOutputArgs,
    #[command(flatten)]
    generating: GeneratorArgs,
    #[command(flatten)]
    input_args: InputArgs,
}

/// A puzzle of the input, ready for the sheet.
struct PuzzleForSheet {
    entry: SheetEntry,
    line: usize,
    /// Only a book needs it, to leave out equivalent puzzles.
    fingerprint: Option<u64>,
}

impl SheetCommand {
    pub fn run(self) -> CommandResult {
        self.generating.threads.configure()?;
        self.output.check(UsualOutput::Pages)?;
        let (entries, status) = if self.makes_puzzles() {
            self.generate()?
        } else {
            self.read()?
        };
        if entries.is_empty() {
            return Ok(ExitStatus::Failed);
        }
        let style = self
            .output
            .applied_to(Style::default())
            .candidates(self.candidates);
        let document = self.sheet(&entries).document(entries, &style);
        let invocation =
            Invocation::new(WritingCommand::Sheet, &self.inputs, &self.output.style_args);
        self.output
            .show(document, UsualOutput::Pages, &invocation)?;
        Ok(status)
    }

    fn makes_puzzles(&self) -> bool {
        // Regions and cages cannot be added to puzzles that are read.
        let rules = self.input_args.rule_args.rules();
        let needs_map = rules.contains(&Rule::Jigsaw) || rules.contains(&Rule::Killer);
        let says_what_to_make = needs_map || !self.generating.filter().is_empty();
        self.generating.asks_for_new_puzzles() || (says_what_to_make && self.inputs.is_empty())
    }

    fn is_book(&self) -> bool {
        self.book || self.lessons || self.sections.is_some() || self.generating.parts().is_some()
    }

    fn sheet(&self, entries: &[SheetEntry]) -> Sheet {
        let mut sheet = Sheet::default()
            .solutions(!self.no_solutions)
            .labels(!self.no_labels)
            .name_line(self.name_line)
            .minutes(self.generating.minutes.is_some() || self.is_book());
        if let Some(title) = &self.output.style_args.title {
            sheet = sheet.title(title);
        }
        if let Some(subtitle) = &self.subtitle {
            sheet = sheet.subtitle(subtitle);
        }
        if self.is_book() {
            sheet = sheet
                .book(self.parts(entries))
                .lessons(self.lessons)
                .hints(!self.no_hints);
        }
        sheet
    }

    fn parts(&self, entries: &[SheetEntry]) -> Parts {
        match self.sections {
            Some(name) => name.into(),
            None => self
                .generating
                .parts()
                .unwrap_or_else(|| Parts::suiting(entries)),
        }
    }

    /// The good puzzles of the input. The bad ones are reported, and make the status a failure.
    fn read(&self) -> Result<(Vec<SheetEntry>, ExitStatus), CommandError> {
        let items = self.input_args.open(&self.inputs)?;
        let mut entries = Vec::new();
        let mut seen = HashSet::new();
        let mut is_cut_short = false;
        let mut out = StandardOutput::plain();
        let mut filtered_out = 0;
        let filter = self.generating.filter();
        let work = |entry: &Entry| self.prepare(entry, &filter);
        let status = process_all(items, MAX_LARGE_RESULTS, &mut out, work, |result, _| {
            match result {
                Ok(None) => filtered_out += 1,
                Ok(Some(PuzzleForSheet {
                    entry,
                    line,
                    fingerprint,
                })) => {
                    if let Some(fingerprint) = fingerprint
                        && !seen.insert(fingerprint)
                    {
                        warn(format_args!(
                            "line {line}: this puzzle is an earlier one in disguise, so the book leaves it out"
                        ));
                    } else {
                        entries.push(entry);
                    }
                }
                Err(error) => is_cut_short |= error.ends_input(),
            }
            Ok(ExitStatus::Done)
        })?;
        if is_cut_short && !entries.is_empty() {
            return Err(RunError::InputCutShort.into());
        }
        if entries.is_empty() && filtered_out > 0 {
            return Err(RunError::NoMatch(filtered_out).into());
        }
        Ok((entries, status))
    }

    /// `None` if the filter leaves it out.
    fn prepare(
        &self,
        input: &Entry,
        filter: &DifficultyFilter,
    ) -> Result<Option<PuzzleForSheet>, PuzzleProblem> {
        let mut puzzle = input.puzzle().clone();
        if let Some(name) = input.name() {
            puzzle = puzzle.titled(name);
        }
        let translated = |cause| self.output.style_args.language.translated(&puzzle, cause);
        if !filter.is_empty()
            && filter
                .rate(&puzzle, &Options::default())
                .map_err(translated)?
                .is_none()
        {
            return Ok(None);
        }
        let entry = self.entry(&puzzle).map_err(translated)?;
        Ok(Some(PuzzleForSheet {
            entry,
            line: input.line(),
            fingerprint: self.is_book().then(|| puzzle.fingerprint()),
        }))
    }

    /// New puzzles. If the search ends short, that is reported, and those that it found are still printed.
    fn generate(&self) -> Result<(Vec<SheetEntry>, ExitStatus), CommandError> {
        if !self.inputs.is_empty() {
            return Err(UsageError::PuzzlesGivenAndMade.into());
        }
        note("making new puzzles; no input is read");
        let generators = self.generating.generators(&self.input_args.rule_args);
        let mut puzzles = Vec::new();
        let mut seen = HashSet::new();
        let outcome = self
            .generating
            .generate(&generators, DEFAULT_COUNT, |puzzle| {
                if self.is_book() && !seen.insert(puzzle.fingerprint()) {
                    return Ok(false);
                }
                puzzles.push(puzzle);
                Ok(true)
            });
        let status = match outcome {
            Ok(()) => ExitStatus::Done,
            Err(error) => report(error),
        };
        let results = parallel::map(0..puzzles.len(), |index| self.entry(&puzzles[index]));
        let entries = results.into_iter().collect::<Result<_, _>>()?;
        Ok((entries, status))
    }

    fn entry(&self, puzzle: &Puzzle) -> Result<SheetEntry, SolveError> {
        let entry = SheetEntry::new(puzzle)?;
        Ok(if self.key_steps {
            entry.with_key_step()
        } else {
            entry
        })
    }
}
