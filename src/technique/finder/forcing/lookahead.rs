//! Which question to split on: each answer is followed as far as it goes, and what is left is
//! estimated.

use super::facts::StartingFacts;
use super::inference::Inference;
use super::log::InferenceLog;
use super::patterns::needs_guardian;
use super::question::Question;
use super::shortlist::Shortlist;
use super::state::{FollowMode, SupposedBoard};
use crate::grid::{Candidate, Premise, SIDE};

/// What a picture costs beside its lines, in lines.
pub const PICTURE_COST: usize = 4;
/// How many questions are worth comparing.
const MAX_QUESTIONS: usize = 16;
/// No premise with more options is asked about, unless all have more.
const MAX_OPTIONS: u8 = 3;
/// The same where there are constraints. A cell's digit then settles far more than a digit's place does.
const MAX_DIGITS_WITH_CONSTRAINTS: u8 = 5;
const MAX_PLACES_WITH_CONSTRAINTS: u8 = 2;

/// About the logarithm of a premise's number of options, by that number. Two count for less, since
/// chains run on them.
const FREEDOM: [f32; SIDE + 1] = [0.0, 0.0, 0.7, 1.285, 1.7, 2.022, 2.285, 2.507, 2.7, 2.87];
// These were fitted to the trees of the hardest puzzles known.
const MIN_LINES: f32 = 20.0;
const REFERENCE_FREEDOM: f32 = 420.0;
const LINES_AT_REFERENCE: f32 = 1000.0;
/// The lines double for each 20 of freedom.
const GROWTH_RATE: f32 = 0.035;

/// The most promising questions, best first. There are none once every premise is met.
pub fn best_questions(
    state: &SupposedBoard,
    shortlist: Option<&mut Shortlist>,
    log: &mut InferenceLog,
) -> Vec<Question> {
    let mut questions = narrow_questions(state, log);
    if let Some(shortlist) = &shortlist {
        shortlist.cut(&mut questions);
    }
    // A candidate answers several questions, and is followed only once.
    let mut by_candidate: [Option<f32>; Candidate::COUNT] = [None; Candidate::COUNT];
    let mut ranked: Vec<(f32, Question)> = Vec::new();
    let mut fewest_lines = f32::INFINITY;
    for question in questions {
        let answers = question.answers(&state.live, &log.facts);
        let mut lines = 0.0;
        for (done, &answer) in answers.iter().enumerate() {
            // A huge trial takes only the best question, so a rough figure will do for one that has lost.
            if shortlist.is_some() && lines > fewest_lines {
                lines *= answers.len() as f32 / done as f32;
                break;
            }
            lines += match answer.placed() {
                Some(candidate) => *by_candidate[candidate.index()]
                    .get_or_insert_with(|| estimate_lines(answer, state, log)),
                None => estimate_lines(answer, state, log),
            };
        }
        fewest_lines = fewest_lines.min(lines);
        ranked.push((lines, question));
    }
    log.rewind(state.depth);
    ranked.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    if let Some(shortlist) = shortlist {
        shortlist.learn(&ranked);
    }
    // Questions with the very same estimate are one question asked in several ways.
    ranked.dedup_by_key(|(lines, _)| *lines);
    ranked.truncate(MAX_QUESTIONS);
    ranked.into_iter().map(|(_, question)| question).collect()
}

/// The premises with few options, and the question of the named pattern while that is open.
fn narrow_questions(state: &SupposedBoard, log: &InferenceLog) -> Vec<Question> {
    let premises = narrow_premises(state, &log.facts);
    if premises.is_empty() {
        return Vec::new();
    }
    let mut questions: Vec<Question> = premises.into_iter().map(Question::Premise).collect();
    if needs_guardian(state, log) {
        questions.push(Question::Guardian);
    }
    let base = log.facts.base();
    let is_base_undecided =
        base.is_within(state.live.cells()) && state.live.digits_in(base).len() > 2;
    if is_base_undecided {
        questions.push(Question::BasePair);
    }
    questions
}

fn narrow_premises(state: &SupposedBoard, facts: &StartingFacts) -> Vec<Premise> {
    if !facts.has_constraints() {
        return state.narrow_premises(MAX_OPTIONS, facts.rules());
    }
    let mut premises = state.narrow_premises(MAX_DIGITS_WITH_CONSTRAINTS, facts.rules());
    let is_cell = |premise: &Premise| premise.house().is_none();
    if premises.iter().any(is_cell) {
        premises.retain(|premise| {
            is_cell(premise) || state.option_count(*premise) <= MAX_PLACES_WITH_CONSTRAINTS
        });
    }
    premises
}

/// How many lines the case of this answer is likely to take.
fn estimate_lines(answer: Inference, state: &SupposedBoard, log: &mut InferenceLog) -> f32 {
    let mut ahead = *state;
    match ahead.follow(answer, FollowMode::Patterns, log) {
        Ok(()) => lines_to_settle(&ahead),
        Err(question) => {
            let needed = log.lines_behind(&question.scope(&log.facts));
            (PICTURE_COST + needed.count_from(state.depth)) as f32
        }
    }
}

/// How many lines it is likely to take to settle a position. They grow exponentially with the
/// freedom of its premises.
fn lines_to_settle(state: &SupposedBoard) -> f32 {
    let mut freedom = 0.0;
    for &count in state.option_counts() {
        // The count of a premise that is met lies beyond the table.
        freedom += FREEDOM.get(usize::from(count)).unwrap_or(&0.0);
    }
    MIN_LINES + LINES_AT_REFERENCE * portable_exp(GROWTH_RATE * (freedom - REFERENCE_FREEDOM))
}

/// About `x.exp()`, whose last digits differ between platforms. This is `(1 + x / n)` to the power
/// of a large `n`.
fn portable_exp(x: f32) -> f32 {
    const SQUARINGS: u32 = 8;
    let mut power = 1.0 + x / (1 << SQUARINGS) as f32;
    for _ in 0..SQUARINGS {
        power *= power;
    }
    power
}
