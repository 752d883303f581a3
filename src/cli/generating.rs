//! What `generate` and `sheet` ask of the generator.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::batch::ThreadArgs;
use super::error::{CommandError, RunError};
use super::filter::DifficultyFilter;
use super::names::SymmetryName;
use super::options::{RatingArgs, RuleArgs, seed_or_fresh};
use super::progress::puzzle_counter;
use super::values::minutes;
use crate::{Generator, Parts, Puzzle, Technique};

/// Unless `--attempts` is given, the search for a puzzle ends after so many attempts or so much work.
const MAX_FAILURES: u64 = 50_000;
const MAX_WORK: Duration = Duration::from_secs(60);
/// Each kind of puzzle has seeds of its own, so far apart, since those from one seed would share their solutions.
pub const SEEDS_PER_KIND: u64 = 1 << 40;
/// The progress bar is told of failed attempts once in so many.
const FAILURES_PER_UPDATE: u64 = 64;

#[derive(clap::Args)]
#[command(next_help_heading = "Generating")]
pub struct GeneratorArgs {
    /// How many puzzles to make, of each band or technique if there are several
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Only puzzles whose hardest step is this technique, or each of these
    #[arg(long, value_name = "TECHNIQUE", value_delimiter = ',')]
    needs: Vec<Technique>,
    /// The symmetry of the clues
    #[arg(long, ignore_case = true)]
    symmetry: Option<SymmetryName>,
    /// How many cells a row has; 5 and 7 are jigsaws [default: 9]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(4..=9))]
    size: Option<u8>,
    /// The fewest clues that a puzzle may have; more make it easier
    #[arg(long, value_name = "N")]
    min_clues: Option<usize>,
    /// The most clues that a puzzle may have
    #[arg(long, value_name = "N")]
    max_clues: Option<usize>,
    /// The same seed gives the same puzzles on any machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give up after this many attempts in a row have failed [default: after about a minute's work]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), hide_short_help = true)]
    attempts: Option<u64>,
    /// Only puzzles that a practised player takes about this long for: 10-15, 20- or -5
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = minutes, help_heading = "Difficulty")]
    pub minutes: Option<RangeInclusive<f64>>,
    #[command(flatten)]
    ratings: RatingArgs,
    #[command(flatten)]
    pub threads: ThreadArgs,
}

impl GeneratorArgs {
    /// Whether a flag is given that only new puzzles can follow.
    pub fn asks_for_new_puzzles(&self) -> bool {
        self.count.is_some()
            || self.symmetry.is_some()
            || self.size.is_some()
            || self.min_clues.is_some()
            || self.max_clues.is_some()
            || self.seed.is_some()
    }

    /// The other flags can also choose among puzzles that are given.
    pub fn filter(&self) -> DifficultyFilter {
        DifficultyFilter {
            needs: self.needs.clone(),
            ratings: self.ratings.ranges(),
            minutes: self.minutes.clone(),
        }
    }

    /// What tells its kinds of puzzle apart, if it asks for several.
    pub fn parts(&self) -> Option<Parts> {
        if self.needs.len() > 1 {
            Some(Parts::Techniques)
        } else if self.ratings.ranges().len() > 1 {
            Some(Parts::Bands)
        } else {
            None
        }
    }

    /// One for each kind of puzzle: each band with each technique.
    pub fn generators(&self, rule_args: &RuleArgs) -> Vec<Generator> {
        let common = self.common_generator(rule_args);
        let mut generators = Vec::new();
        for rated in one_for_each(common, &self.ratings.ranges(), Generator::ratings) {
            generators.extend(one_for_each(rated, &self.needs, Generator::needs));
        }
        generators
    }

    /// With all that the kinds have in common.
    fn common_generator(&self, rule_args: &RuleArgs) -> Generator {
        let mut generator = Generator::default();
        if let Some(symmetry) = self.symmetry {
            generator = generator.symmetry(symmetry.into());
        }
        if let Some(size) = self.size {
            generator = generator.size(size.into());
        }
        for rule in rule_args.rules() {
            generator = generator.rule(rule);
        }
        if let Some(clues) = self.min_clues {
            generator = generator.least_clues(clues);
        }
        if let Some(minutes) = &self.minutes {
            generator = generator.minutes(minutes.clone());
        }
        if let Some(clues) = self.max_clues {
            generator = generator.most_clues(clues);
        }
        generator
    }

    /// Offers each puzzle as it is found, until `accept` has said yes to enough of each kind. It is an error if the
    /// search ends short.
    pub fn generate(
        &self,
        generators: &[Generator],
        default_count: u64,
        accept: impl FnMut(Puzzle) -> Result<bool, CommandError>,
    ) -> Result<(), CommandError> {
        for generator in generators {
            generator.check()?;
        }
        let search = PuzzleSearch {
            count: self.count.unwrap_or(default_count),
            seed: seed_or_fresh(self.seed),
            attempts: self.attempts,
        };
        search.run(generators, accept)
    }
}

pub struct PuzzleSearch {
    /// Of each kind.
    pub count: u64,
    pub seed: u64,
    /// How many may fail in a row, if the search is not to be limited by its work.
    pub attempts: Option<u64>,
}

impl PuzzleSearch {
    /// As [`GeneratorArgs::generate`].
    pub fn run(
        &self,
        generators: &[Generator],
        mut accept: impl FnMut(Puzzle) -> Result<bool, CommandError>,
    ) -> Result<(), CommandError> {
        let Self { count, seed, .. } = *self;
        let wanted = count.saturating_mul(generators.len() as u64);
        let bar = puzzle_counter(Some(wanted));
        let mut all_failures = 0u64;
        for (generator, kind) in generators.iter().zip(0..) {
            let mut attempts = generator.attempts(seed.wrapping_add(kind * SEEDS_PER_KIND))?;
            for _ in 0..count {
                let work_before = attempts.work();
                let mut failures = 0;
                loop {
                    if let Some(puzzle) = attempts.next().flatten()
                        && bar.suspend(|| accept(puzzle))?
                    {
                        break;
                    }
                    failures += 1;
                    if self.gives_up(failures, attempts.work() - work_before) {
                        let found = bar.position();
                        return Err(RunError::TooFewGenerated {
                            found,
                            wanted,
                            failures,
                        }
                        .into());
                    }
                    all_failures += 1;
                    if all_failures.is_multiple_of(FAILURES_PER_UPDATE) {
                        bar.set_message(format!("({all_failures} failed attempts)"));
                    }
                }
                bar.inc(1);
            }
        }
        Ok(())
    }

    /// Both are counted since the last puzzle was found.
    fn gives_up(&self, failures: u64, work: Duration) -> bool {
        match self.attempts {
            Some(allowed) => failures >= allowed,
            None => failures >= MAX_FAILURES || work >= MAX_WORK,
        }
    }
}

/// The generator with each of the demands, or as it is if there are none.
fn one_for_each<T: Clone>(
    generator: Generator,
    demands: &[T],
    with_demand: fn(Generator, T) -> Generator,
) -> Vec<Generator> {
    if demands.is_empty() {
        return vec![generator];
    }
    demands
        .iter()
        .map(|demand| with_demand(generator.clone(), demand.clone()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowing(attempts: Option<u64>) -> PuzzleSearch {
        PuzzleSearch {
            count: 1,
            seed: 1,
            attempts,
        }
    }

    #[test]
    fn a_search_gives_up_by_its_work_unless_a_number_of_attempts_is_asked_for() {
        assert!(!allowing(None).gives_up(100, MAX_WORK / 2));
        assert!(allowing(None).gives_up(100, MAX_WORK));
        assert!(!allowing(Some(101)).gives_up(100, 10 * MAX_WORK));
        assert!(allowing(Some(100)).gives_up(100, Duration::ZERO));
    }
}
