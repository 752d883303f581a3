//! Help from a learner's own position, a little at a time.

use super::{Outcome, Pipeline, Solver, Step, Walkthrough, why};
use crate::grid::words::{agree, all_of, capital, houses, number};
use crate::grid::{Board, CandidateSet, CellSet, DigitSet, HouseKind, HouseSet, Premise};
use crate::search::{self, Unsolvable};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Level {
    /// Where to look
    #[value(name = "1")]
    Where,
    /// The technique and the digits
    #[value(name = "2")]
    What,
    /// The whole step
    #[value(name = "3")]
    Everything,
}

pub enum Hint {
    /// Entries that are wrong, and candidates that should not have been removed.
    Mistake {
        entries: CandidateSet,
        removals: CandidateSet,
    },
    /// The next step, or the steps to the next digit for a learner without pencil marks.
    Steps(Walkthrough),
    Nothing(Outcome),
}

impl Hint {
    pub fn new(board: &Board, pipeline: &Pipeline) -> Result<Self, Unsolvable> {
        if let Some(solution) = search::only_solution(&board.original()) {
            let (entries, removals) = (*board.values() - solution, solution & board.removed());
            if !(entries | removals).is_empty() {
                return Ok(Self::Mistake { entries, removals });
            }
        }
        let solver = Solver::new(board, pipeline)?;
        let (mut ahead, mut steps) = (solver.clone(), Vec::new());
        // Removals leave no trace on a grid without pencil marks, so such a learner needs the way to a digit.
        let keeps_marks = !board.removed().is_empty();
        while let Some(step) = ahead.explain_next() {
            let placed = step.effect.place.cells().first();
            steps.push(step);
            if let Some(cell) = placed {
                steps = why::path(&solver, steps, cell);
            }
            if keeps_marks || placed.is_some() {
                break;
            }
        }
        Ok(match steps.is_empty() {
            false => Self::Steps(Walkthrough {
                start: *board,
                steps: Step::numbered(steps),
                outcome: Outcome::Partial,
                title: None,
                folded: false,
            }),
            true if board.is_full() => Self::Nothing(Outcome::Solved),
            true if solver.has_one_solution() => Self::Nothing(Outcome::Stuck),
            true => Self::Nothing(Outcome::SeveralSolutions),
        })
    }

    /// The hint in a sentence or two. At the last level the steps speak for themselves.
    pub fn words(&self, level: Level) -> String {
        match self {
            Self::Mistake { entries, removals } => mistake(entries, removals, level),
            Self::Steps(path) => next_step(&path.steps, level),
            Self::Nothing(Outcome::Solved) => "The puzzle is solved, with no mistakes.".to_owned(),
            Self::Nothing(Outcome::SeveralSolutions) => {
                "Logic goes no further, because this puzzle has more than one solution.".to_owned()
            }
            Self::Nothing(_) => "The techniques allowed find nothing here.".to_owned(),
        }
    }
}

fn mistake(entries: &CandidateSet, removals: &CandidateSet, level: Level) -> String {
    let sentence = |wrong: &CandidateSet, noun: &str, [one, several]: [&str; 2]| {
        let (count, verb) = (wrong.len(), agree(wrong.len(), one, several));
        let counted = capital(format!("{} {noun}{}", number(count), agree(count, "", "s")));
        (count > 0).then(|| match level {
            Level::Where => format!("{counted} {verb}."),
            Level::What => format!("{counted} in {} {verb}.", houses(wrong.cells().houses(HouseKind::Box))),
            Level::Everything => format!(
                "{} {verb}.",
                capital(all_of(wrong.cells().map(|cell| format!("the {} in {cell}", all_of(wrong.digits_at(cell))))))
            ),
        })
    };
    let sentences = [
        sentence(entries, "digit", ["is wrong", "are wrong"]),
        sentence(removals, "candidate", ["was removed by mistake", "were removed by mistake"]),
    ];
    format!(
        "{} Undo {} first: no hint can help until you do.",
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
        agree(entries.len() + removals.len(), "that", "them")
    )
}

fn next_step(steps: &[Step], level: Level) -> String {
    let Some(step) = steps.first() else { return String::new() };
    let rest = match steps.len() {
        1 => String::new(),
        _ if steps.iter().all(|step| step.effect.place.is_empty()) => {
            " Only removals follow, and no digit can be placed.".to_owned()
        }
        count => format!(" It takes {} steps to place the next digit.", number(count)),
    };
    let digits = match step
        .premises
        .iter()
        .filter_map(|premise| if let Premise::House(_, digit) = premise { Some(*digit) } else { None })
        .collect()
    {
        digits @ DigitSet { .. }
            if (1..=4).contains(&digits.len()) && step.premises.iter().all(|premise| premise.house().is_some()) =>
        {
            digits
        }
        _ => (step.effect.place | step.effect.remove).digits(),
    };
    match level {
        Level::Where => format!("Look at {}.{rest}", place_of(step)),
        Level::What => format!(
            "{}: look at the {} {} in {}.{rest}",
            step.name,
            agree(digits.len(), "digit", "digits"),
            all_of(digits),
            place_of(step)
        ),
        Level::Everything => rest.trim().to_owned(),
    }
}

/// The houses that a step's premises lie in, without giving its cells away.
fn place_of(step: &Step) -> String {
    let cited: HouseSet = step.premises.iter().filter_map(|premise| premise.house()).collect();
    let cells: CellSet = step.deadly
        | step
            .premises
            .iter()
            .filter_map(|premise| if let Premise::Cell(cell) = premise { Some(*cell) } else { None })
            .collect();
    let shaded: HouseSet =
        step.views[0].marks.houses.keys().copied().filter(|house| cells.is_within(house.cells())).collect();
    let area = if cells.is_empty() {
        cited
    } else if cited.is_empty() && !shaded.is_empty() {
        shaded
    } else {
        cited | cells.houses(HouseKind::Box)
    };
    houses(if area.len() <= 4 { area } else { (step.effect.place | step.effect.remove).cells().houses(HouseKind::Box) })
}
