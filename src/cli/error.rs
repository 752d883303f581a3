//! All that can go wrong once the arguments are parsed, and how it is worded.

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use crate::plain_text::{all_of, counted, one_of, printable};
use crate::{
    BadName, Cell, FileFormat, ImpossibleDemand, InputFormat, Language, MissingFont, MoveError,
    ReadError, RulesError, SavedError, SolveError, UnknownTechnique,
};

/// How many of the files that stand in the way are named.
const MAX_NAMED_FILES: usize = 5;

/// Why a command ended early.
#[derive(Debug)]
pub enum CommandError {
    Run(RunError),
    Usage(UsageError),
    /// Whoever reads standard output has had enough, which is not reported.
    ClosedPipe,
}

impl From<UsageError> for CommandError {
    fn from(error: UsageError) -> Self {
        Self::Usage(error)
    }
}

impl<E: Into<RunError>> From<E> for CommandError {
    fn from(error: E) -> Self {
        Self::Run(error.into())
    }
}

/// The command line asks for something that cannot be done, whatever the input.
#[derive(Debug, thiserror::Error)]
pub enum UsageError {
    #[error("the command goes before its options: sudosolve {command} ...")]
    CommandAfterOptions { command: String },
    #[error("there is no command {word:?}; did you mean {command}?")]
    MisspeltCommand { word: String, command: String },
    #[error("there is no command {word:?}")]
    UnknownCommand { word: String },
    #[error("write --figures={format}, with no space")]
    SpaceAfterFigures { format: String },
    #[error("unexpected argument {word:?}: a walkthrough takes one input, and -o names its output")]
    SecondInput { word: String },
    #[error("this command has no {flag}; that option goes with {}", one_of(owners))]
    FlagOfOtherCommands { flag: String, owners: Vec<String> },
    #[error(
        "the input has more than one puzzle; choose one with --puzzle N, or if a grid holds your own digits, put \"my digits:\" above it"
    )]
    SeveralPuzzles,
    #[error("-o names the file but not its format; add --{}", format.id())]
    FormatNotNamed { format: FileFormat },
    #[error("-o is for pages and pictures; text and JSON are printed, so redirect them with >")]
    PrintoutNamedAsFile,
    #[error("standard output takes one file, and this run makes several; give -o a prefix")]
    SeveralFilesOnOutput,
    #[error("standard output cannot take both a file and text; give -o a prefix")]
    FileAndTextOnOutput,
    #[error("a {} file is not for a terminal; redirect it with >", format.ending())]
    BinaryOnTerminal { format: FileFormat },
    #[error("--margin and --gutter leave less than an inch of the paper to print on")]
    NoRoomOnPage,
    #[error("--why: write {name} as {cell}, or add --notation a1")]
    WhyInOtherNotation { name: String, cell: Cell },
    #[error("--why: {0}")]
    WhyNotACell(BadName),
    #[error("a picture or --compact gives the whole step away; ask for it with --level 3")]
    HintLevelTooLow,
    #[error("--apply prints a position; to draw it, pipe that into `sudosolve steps`")]
    ApplyCannotDraw,
    #[error(
        "give puzzles or have them made, not both; --band, --rating, --needs and --minutes can choose among given ones"
    )]
    PuzzlesGivenAndMade,
    #[error(transparent)]
    LessonSize(RulesError),
}

/// The input is bad, or the work could not be done.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("cannot start {count} threads: {cause}")]
    NoThreads {
        count: NonZeroUsize,
        cause: rayon::ThreadPoolBuildError,
    },
    #[error("{name} is a folder; name a file in it")]
    InputIsFolder { name: Arc<str> },
    #[error("cannot open {name}: {cause}{}", suggestion(similar_command.as_deref()))]
    CannotOpen {
        name: Arc<str>,
        cause: io::Error,
        similar_command: Option<String>,
    },
    #[error("{place}{problem}")]
    BookFile { place: String, problem: String },
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("there is no puzzle {number}: the input has {}", counted(*count, "puzzle"))]
    NoSuchPuzzle { number: NonZeroUsize, count: usize },
    /// A part of a book must not take the place of the whole.
    #[error("the input could not be read to its end, so no file was written")]
    InputCutShort,
    #[error("no match among {}", counted(*.0, "puzzle"))]
    NoMatch(usize),
    #[error("cannot write to standard output: {cause}")]
    CannotPrint { cause: io::Error },
    #[error("cannot write {}: {}", path.display(), without_path(cause))]
    CannotWrite { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: it is an input; choose another name with -o", path.display())]
    OutputIsInput { path: PathBuf },
    #[error("{}", files_in_the_way(paths))]
    FilesInTheWay { paths: Vec<PathBuf> },
    #[error(
        "found {found} of {} before {failures} attempts in a row failed; ask for less, or allow more with --attempts",
        counted(*wanted as usize, "puzzle")
    )]
    TooFewGenerated {
        found: u64,
        wanted: u64,
        failures: u64,
    },
    #[cfg(feature = "serve")]
    #[error("port {port} is in use; choose another with --port, or --port 0 for any free one")]
    PortInUse { port: u16 },
    #[cfg(feature = "serve")]
    #[error("cannot listen on port {port}: {cause}")]
    CannotListen { port: u16, cause: io::Error },
    #[error(transparent)]
    ManPage(io::Error),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Format(#[from] UnsuitableFormat),
    #[error(transparent)]
    Font(#[from] MissingFont),
    #[error(transparent)]
    Demand(#[from] ImpossibleDemand),
    #[error(transparent)]
    Givens(#[from] MoveError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error(transparent)]
    Technique(#[from] UnknownTechnique),
}

fn suggestion(command: Option<&str>) -> String {
    match command {
        Some(command) => format!("; for the command, start with `sudosolve {command}`"),
        None => String::new(),
    }
}

/// The cause may name a temporary file, which means nothing to the user.
fn without_path(cause: &io::Error) -> String {
    let text = cause.to_string();
    match text.split_once(" at path ") {
        Some((reason, _)) => reason.to_owned(),
        None => text,
    }
}

fn files_in_the_way(paths: &[PathBuf]) -> String {
    let mut names = Vec::new();
    for path in paths.iter().take(MAX_NAMED_FILES) {
        names.push(path.display().to_string());
    }
    if paths.len() > MAX_NAMED_FILES {
        names.push(format!("{} more", paths.len() - MAX_NAMED_FILES));
    }
    let was = if paths.len() == 1 { "was" } else { "were" };
    let it = if paths.len() == 1 { "it" } else { "them" };
    format!(
        "{} {was} edited, or not written by sudosolve, so no file was written; \
         choose another name with -o, or add --force to replace {it}",
        all_of(names)
    )
}

/// The format that `--to` names cannot hold a puzzle's rules.
#[derive(Debug, thiserror::Error)]
#[error("{0}: use --to fpuzzles")]
pub struct UnsuitableFormat(pub RulesError);

/// What was wrong with one puzzle of the input, and where. A batch goes on after it.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct PuzzleError {
    pub file: Option<Arc<str>>,
    pub line: Option<usize>,
    pub problem: Box<PuzzleProblem>,
}

impl PuzzleError {
    fn message(&self) -> String {
        let line = match *self.problem {
            // Its own message names the line.
            PuzzleProblem::Unreadable { .. } => None,
            _ => self.line,
        };
        let place = place_prefix(self.file.as_deref(), line);
        printable(&format!("{place}{}", self.problem))
    }

    /// Whether the rest of its input was not read.
    pub fn ends_input(&self) -> bool {
        matches!(&*self.problem, PuzzleProblem::Unreadable { cause, .. } if cause.ends_input())
    }

    /// The line that keeps the puzzle's place in an output of text.
    pub fn as_text_line(&self) -> String {
        format!("error: {self}")
    }

    /// The line that keeps the puzzle's place in an output of JSON.
    pub fn as_json_line(&self) -> String {
        serde_json::json!({ "error": self.message(), "line": self.line }).to_string()
    }
}

/// `puzzles.txt: line 3: `, or as much of that as is known.
pub fn place_prefix(file: Option<&str>, line: Option<usize>) -> String {
    let mut prefix = String::new();
    if let Some(file) = file {
        prefix += &format!("{file}: ");
    }
    if let Some(line) = line {
        prefix += &format!("line {line}: ");
    }
    prefix
}

/// Why one puzzle got no answer.
#[derive(Debug, thiserror::Error)]
pub enum PuzzleProblem {
    #[error("{}", with_way_out(cause, language))]
    Unreadable {
        cause: ReadError,
        language: Language,
    },
    #[error("{}", cause.text(language))]
    Unsolved {
        cause: SolveError,
        language: Language,
    },
    #[error(
        "{0}; if some digits are your own, name the original puzzle with --givens to learn which are wrong"
    )]
    UnsolvedWithoutGivens(SolveError),
    #[error("there is no step {number}: this position has {}", counted(*count, "step"))]
    StepNotListed { number: NonZeroUsize, count: usize },
    #[error(
        "there is no step {number}: the walkthrough has {}",
        step_range(present)
    )]
    StepNotInWalkthrough { number: usize, present: Vec<usize> },
    #[error("this is a puzzle, not a JSON walkthrough; make one with --json")]
    NotAWalkthrough,
    #[error(transparent)]
    Saved(#[from] SavedError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Format(#[from] UnsuitableFormat),
}

impl PuzzleProblem {
    pub fn unsolved(cause: SolveError, language: Language) -> Self {
        Self::Unsolved { cause, language }
    }
}

fn with_way_out(cause: &ReadError, language: &Language) -> String {
    let error = cause.text(language);
    let id = match cause.way_out() {
        Some(InputFormat::Line) => "error-or-from-line",
        Some(InputFormat::Spreadsheet) => "error-or-from-spreadsheet",
        _ => return error,
    };
    language.text(id, &[("error", &error)]).unwrap_or(error)
}

fn step_range(numbers: &[usize]) -> String {
    match numbers {
        [] => "no steps".to_owned(),
        [only] => format!("only step {only}"),
        [first, .., last] => format!("steps {first} to {last}"),
    }
}
