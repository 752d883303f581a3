//! Which steps share a picture.

use super::{likewise, unusual_rules};
use crate::compose::panels::StepOnBoard;
use crate::draw::is_wide;
use crate::grid::CellSet;
use crate::technique::{Difficulty, Technique};

/// An argument from one sum that is no harder than this can be followed without a picture of its own.
const MAX_SUM_IN_A_LINE: Difficulty = Difficulty::from_tenths(40);
/// How many singles of an easy puzzle are shown one by one, besides the first of each harder kind.
const FIRST_SINGLES_SHOWN: usize = 2;
/// More patterns than this would crowd one picture.
const MAX_REMOVALS: usize = 4;
/// So few singles can be followed on the picture of the step before them.
const MAX_FOLLOWERS: usize = 8;
/// The most singles in one picture: where they are the lesson, and where they are not.
const MAX_EASY_RUN: usize = 14;
const MAX_RUN: usize = 30;
/// In lines of print: how long a run with sums may grow, and how many words go to a line.
const MAX_LINES_WITH_SUMS: usize = 27;
const WORDS_PER_LINE: usize = 11;
/// Chinese has no spaces, and so many of its characters are as wide as an English word.
const WIDE_CHARACTERS_PER_WORD: usize = 3;

#[derive(Clone, Copy)]
pub enum Stage<'a> {
    /// One step in full, and a few singles after it.
    Shown {
        step: &'a StepOnBoard<'a>,
        followers: &'a [StepOnBoard<'a>],
    },
    /// Routine removals on the board before them, and a few singles after them.
    Removals {
        steps: &'a [StepOnBoard<'a>],
        followers: &'a [StepOnBoard<'a>],
    },
    /// Steps on the board after them: singles and, with constraints, any that takes a line.
    Run(&'a [StepOnBoard<'a>]),
}

impl<'a> Stage<'a> {
    pub fn first(self) -> &'a StepOnBoard<'a> {
        match self {
            Self::Shown { step, .. } => step,
            Self::Removals { steps, .. } | Self::Run(steps) => &steps[0],
        }
    }

    fn step_count(self) -> usize {
        match self {
            Self::Shown { followers, .. } => 1 + followers.len(),
            Self::Removals { steps, followers } => steps.len() + followers.len(),
            Self::Run(steps) => steps.len(),
        }
    }
}

pub fn stages<'a>(steps: &'a [StepOnBoard<'a>]) -> Vec<Stage<'a>> {
    let is_shown = shown_in_full(steps);
    let is_easy = steps.iter().all(|told| told.step.technique.is_single());
    let has_constraints = steps[0].before.rules().has_constraints();
    let mut stages = Vec::new();
    let mut start = 0;
    while start < steps.len() {
        let next_shown = (start + 1..steps.len()).find(|&index| is_shown[index]);
        let stretch = &steps[start..next_shown.unwrap_or(steps.len())];
        let stage = if is_shown[start] {
            let can_be_followed = !is_easy && stretch[0].step.views.len() == 1;
            Stage::Shown {
                step: &stretch[0],
                followers: if can_be_followed {
                    followers(&stretch[1..])
                } else {
                    &[]
                },
            }
        } else if has_constraints {
            Stage::Run(run_with_sums(stretch))
        } else if stretch[0].step.technique.is_single() {
            Stage::Run(run_of_singles(
                stretch,
                if is_easy { MAX_EASY_RUN } else { MAX_RUN },
            ))
        } else {
            removals(stretch)
        };
        start += stage.step_count();
        stages.push(stage);
    }
    stages
}

/// Whether it is too hard to be told in a line. An easy sum is not, as long as it changes only its
/// own cells.
pub fn is_hard(told: &StepOnBoard) -> bool {
    let step = told.step;
    let changed = (step.effect.place | step.effect.remove).cells();
    let is_easy_sum = step.proof.len() == 1
        && changed.is_within(step.proof.summed(&told.before))
        && step.difficulty <= MAX_SUM_IN_A_LINE;
    !step.technique.is_routine() && !is_easy_sum
}

/// By step: whether it has its own picture and all its words. Hard steps do. Where there are none,
/// the first step of each kind is the lesson: of singles if they are all there is, and otherwise of
/// the routine removals. A sum has all its words in its line.
fn shown_in_full(steps: &[StepOnBoard]) -> Vec<bool> {
    let has_hard_step = steps.iter().any(is_hard);
    let is_easy = steps.iter().all(|told| told.step.technique.is_single());
    let mut seen: Vec<Technique> = Vec::new();
    let mut is_shown = Vec::new();
    for (index, told) in steps.iter().enumerate() {
        let technique = told.step.technique;
        let is_new = !seen.contains(&technique);
        seen.push(technique);
        let is_lesson = if is_easy {
            (is_new && told.step.difficulty > steps[0].step.difficulty)
                || index < FIRST_SINGLES_SHOWN
        } else {
            is_new && !has_hard_step && !technique.is_single() && told.step.proof.sums.is_empty()
        };
        is_shown.push(is_lesson || is_hard(told));
    }
    is_shown
}

pub fn leading_singles<'a>(steps: &'a [StepOnBoard<'a>]) -> &'a [StepOnBoard<'a>] {
    let singles = steps
        .iter()
        .take_while(|told| told.step.technique.is_single());
    &steps[..singles.count()]
}

/// The singles that these steps start with, or none if they are enough for a picture of their own.
fn followers<'a>(steps: &'a [StepOnBoard<'a>]) -> &'a [StepOnBoard<'a>] {
    let singles = leading_singles(steps);
    if singles.len() <= MAX_FOLLOWERS {
        singles
    } else {
        &[]
    }
}

fn removals<'a>(steps: &'a [StepOnBoard<'a>]) -> Stage<'a> {
    let all = steps
        .iter()
        .take_while(|told| !told.step.technique.is_single());
    let (steps, rest) = steps.split_at(even_share(all.count(), MAX_REMOVALS));
    Stage::Removals {
        steps,
        followers: followers(rest),
    }
}

/// The size of the first of as few equal parts as hold no more than the limit.
fn even_share(count: usize, limit: usize) -> usize {
    count.div_ceil(count.div_ceil(limit))
}

/// An even share of the singles, which goes on to the end of its last digit if it can.
fn run_of_singles<'a>(steps: &'a [StepOnBoard<'a>], limit: usize) -> &'a [StepOnBoard<'a>] {
    let singles = leading_singles(steps);
    let digit_of = |index: usize| singles[index].step.effect.place.digits();
    let mut count = even_share(singles.len(), limit);
    while count < singles.len().min(limit) && digit_of(count) == digit_of(count - 1) {
        count += 1;
    }
    &singles[..count]
}

/// As many steps as there is room for, but no two sums by the rule of 45 whose marks would touch.
fn run_with_sums<'a>(steps: &'a [StepOnBoard<'a>]) -> &'a [StepOnBoard<'a>] {
    let mut lines = 0;
    let mut marked = CellSet::EMPTY;
    for (index, told) in steps.iter().enumerate() {
        lines += if told.step.technique.is_single() {
            1 + unusual_rules::sentences(told).len()
        } else if index > 0 && likewise::alike(&steps[index - 1..]).len() > 1 {
            0
        } else {
            lines_of(&told.step.text())
        };
        let cells = cells_added_up(told);
        if index > 0 && (lines > MAX_LINES_WITH_SUMS || cells.meets(marked)) {
            return &steps[..index];
        }
        marked |= cells.grown();
    }
    steps
}

/// About how many lines the text takes beside a grid.
fn lines_of(text: &str) -> usize {
    let wide_words = text.matches(is_wide).count() / WIDE_CHARACTERS_PER_WORD;
    (text.split(' ').count() + wide_words).div_ceil(WORDS_PER_LINE)
}

/// Those of the houses that it adds up, and their outies.
pub fn cells_added_up(told: &StepOnBoard) -> CellSet {
    let rules = told.before.rules();
    let mut cells = CellSet::EMPTY;
    for sum in &told.step.proof.sums {
        if !sum.houses().is_empty() {
            cells |= rules.cells_in_any(sum.houses()) | sum.cells(rules);
        }
    }
    cells
}
