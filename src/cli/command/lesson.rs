//! `lesson`: a technique taught, with exercises and answers.

use clap::ValueEnum;

use crate::cli::batch::ThreadArgs;
use crate::cli::document_output::{DocumentOutputArgs, UsualOutput};
use crate::cli::error::{CommandError, UsageError};
use crate::cli::files::{Invocation, WritingCommand};
use crate::cli::names::RuleName;
use crate::cli::report::{CommandResult, ExitStatus};
use crate::cli::values::techniques;
use crate::{Generator, Lesson, Options, Style, Technique, UnknownTechnique};

const SINGLES: &str = "full-house,hidden-single,naked-single";

/// Make a lesson on a technique or a rule, or a course on a group
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sudosolve lesson y-wing --pdf --theme mono\n  sudosolve lesson classic --pdf --paper a4\n  sudosolve lesson all --html\n  sudosolve lesson thermometer --pdf\n  sudosolve lesson --size 4 --pdf"
)]
pub struct LessonCommand {
    /// A technique under any of its names, a group, a list of them, all, or a rule such as thermometer
    #[arg(value_parser = lesson_topic, required_unless_present_any = ["size", "rules"])]
    topic: Option<LessonTopic>,
    /// Teach these rules, such as thermometer or kropki, and show any technique under them
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        ignore_case = true,
        hide_possible_values = true
    )]
    rules: Vec<RuleName>,

    /// Make a worksheet for children, with 4x4 or 6x6 puzzles
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Gives different but equivalent exercises
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many exercises each lesson has [default: 4]
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=Lesson::MOST_EXERCISES as i64))]
    count: Option<u8>,
    /// Leave out the answers
    #[arg(long, alias = "no-answers")]
    no_solutions: bool,
    /// Start the exercises with a line for a name and a date
    #[arg(long)]
    name_line: bool,
    #[command(flatten)]
    output: DocumentOutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone)]
enum LessonTopic {
    Techniques(Options),
    Rule(RuleName),
}

/// Techniques come first, since `killer` is both a group of them and a rule.
fn lesson_topic(name: &str) -> Result<LessonTopic, UnknownTechnique> {
    match (techniques(name), RuleName::from_str(name, true)) {
        (Ok(chosen), _) => Ok(LessonTopic::Techniques(chosen)),
        (Err(_), Ok(rule)) => Ok(LessonTopic::Rule(rule)),
        (Err(unknown), Err(_)) => Err(unknown),
    }
}

impl LessonCommand {
    pub fn run(self) -> CommandResult {
        self.threads.configure()?;
        self.output.check(UsualOutput::Text)?;
        let style_args = &self.output.style_args;
        let document = self
            .lesson()?
            .document(&self.output.applied_to(Style::default()));
        let invocation = Invocation::new(WritingCommand::Lesson, [], style_args);
        self.output
            .show(style_args.titled(document), UsualOutput::Text, &invocation)?;
        Ok(ExitStatus::Done)
    }

    fn lesson(&self) -> Result<Lesson, CommandError> {
        let mut chosen: Vec<Technique> = Vec::new();
        let mut rules = self.rules.clone();
        match &self.topic {
            Some(LessonTopic::Techniques(named)) => chosen.extend(named.allowed()),
            Some(LessonTopic::Rule(rule)) => rules.push(*rule),
            None if rules.is_empty() => chosen.extend(techniques(SINGLES)?.allowed()),
            None => {}
        }
        let mut lesson = Lesson::new(chosen)
            .answers(!self.no_solutions)
            .name_line(self.name_line);
        if let Some(size) = self.size {
            lesson = lesson.size(size).map_err(UsageError::LessonSize)?;
        }
        for rule in rules {
            if let Some(size) = self.size {
                Generator::default().rule(rule.into()).size(size).check()?;
            }
            lesson = lesson.rule(rule.into());
        }
        if let Some(seed) = self.seed {
            lesson = lesson.seed(seed);
        }
        if let Some(count) = self.count {
            lesson = lesson.exercises(count.into());
        }
        Ok(lesson)
    }
}
