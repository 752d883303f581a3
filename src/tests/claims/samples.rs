//! Steps that between them say every sentence.

use crate::generate::{AttemptStream, Demand, Need};
use crate::grid::{Board, CandidateSet, Rule, SIDE};
use crate::technique::{Difficulty, Technique};
use crate::tests::{EASTER_MONSTER, EVERY_STEP, board, clues, explained, hard_puzzle, variants};
use crate::walkthrough::{Deduction, Pipeline, Solver};
use crate::{compose, parallel, search};

/// How many of the easiest steps of a technique are taken from a position, and how many of the hardest.
const EASIEST: usize = 12;
const HARDEST: usize = 2;
/// Listing every trial of a position is slow, so only this many positions are tried beside those of the lessons.
const POSITIONS_FOR_TRIALS: usize = 3;

/// Positions with sentences that are seldom said, each after the technique that says one.
const RARE: &str = include_str!("rare.txt");

/// Clues on an empty grid, for the sentences that made puzzles seldom need.
const SKETCHED_CLUES: [&str; 4] = [
    "arrow: r1c1 r1c2 = r2c3 r3c4 r4c5",
    "x: r1c1 r1c2; r1c3 r1c4; r1c5 r1c6; r1c7 r1c8",
    "rules: non-consecutive\nthermometer: r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7 r8c8 r9c9\nrenban: r1c2 r2c3 r3c4",
    "quadruple: r3c3 112\nbetween line: r5c1 r5c2 r5c3 r5c4 r5c5\nodd: r5c1; r5c2; r5c3; r5c4",
];

pub struct SampleSteps {
    pub board: Board,
    pub solution: CandidateSet,
    pub steps: Vec<Deduction>,
}

impl SampleSteps {
    fn new(board: &Board, steps: Vec<Deduction>) -> Self {
        Self {
            board: board.clone(),
            solution: search::only_solution(board).unwrap(),
            steps,
        }
    }
}

pub fn all() -> Vec<SampleSteps> {
    let positions = positions_along_walkthroughs();
    let techniques: Vec<Technique> = Technique::all().collect();
    let by_technique = parallel::map(0..techniques.len(), |index| {
        of_technique(techniques[index], &positions)
    });
    let mut samples: Vec<SampleSteps> = by_technique.into_iter().flatten().collect();
    samples.extend(with_forks(&positions));
    samples.extend(generated_exocets());

    // Trials call on patterns and on sums, and split into cases, only where they must do the hard work.
    samples.extend(along_path(&board(EASTER_MONSTER), "classic,trial"));
    for id in ["exocet", "tridagon"] {
        for position in compose::positions(id.parse().unwrap()) {
            samples.extend(along_path(
                &position,
                &format!("{id},hidden-single,naked-single,trial"),
            ));
        }
    }
    let killer = variants::variant(6, &[Rule::Killer], 1);
    samples.extend(along_path(
        &killer,
        "cage-single,hidden-single,cage-sum,forcing-net,trial",
    ));
    samples.extend(along_path(
        &killer,
        "cage-single,hidden-single,cage-sum,trial",
    ));

    for puzzle in clues::puzzles() {
        samples.extend(along_path(&puzzle, "classic,clues,innie-outie"));
        if puzzle.rules().size() < SIDE {
            samples.extend(along_path(
                &puzzle,
                "hidden-single,naked-single,forcing-net,trial",
            ));
        }
    }

    // Its rule of 45 takes arrows away.
    let arrows = variants::variant(SIDE, &[Rule::Arrow], 41);
    samples.extend(along_path(
        &arrows,
        "hidden-single,naked-single,clue-limit,innie-outie",
    ));

    for lines in SKETCHED_CLUES {
        samples.extend(of_sketch(lines));
    }

    for line in RARE.lines() {
        let (technique, position) = line.split_once(' ').unwrap();
        let position = board(position);
        let alone = technique.parse().unwrap();
        let solver = Solver::assuming_one_solution(&position, &alone);
        // The trial that a solve takes is better than any that is listed, and only it calls on every kind of question.
        let steps = if technique == "trial" {
            Vec::from_iter(solver.easiest(Deduction::new))
        } else {
            solver.instances()
        };
        samples.push(SampleSteps::new(&position, steps));
    }
    samples
}

fn positions_along_walkthroughs() -> Vec<Board> {
    let mut positions = vec![board(
        ":0000:x:+8.........1..4..5.4..928..73.....+6.9...497....8....+17.6.......5.45.3.26.+7.3.8.9..:::",
    )];
    for seed in 0..6 {
        positions.extend(every_nth_position(&hard_puzzle(seed), 5));
    }
    for puzzle in variants::puzzles() {
        positions.extend(every_nth_position(&puzzle, 15));
    }
    positions
}

fn every_nth_position(puzzle: &Board, n: usize) -> Vec<Board> {
    explained(puzzle, EVERY_STEP)
        .boards()
        .step_by(n)
        .map(|(board, _)| board)
        .collect()
}

/// Its steps in the positions of its lesson, and in the others.
fn of_technique(technique: Technique, mut others: &[Board]) -> Vec<SampleSteps> {
    if technique.is_last_resort() {
        others = &others[..POSITIONS_FOR_TRIALS];
    }
    let alone = Pipeline::only(technique);
    let mut samples = Vec::new();
    for position in compose::positions(technique).iter().chain(others) {
        let mut steps = Solver::assuming_one_solution(position, &alone).deductions();
        if steps.len() > EASIEST + HARDEST {
            steps.drain(EASIEST..steps.len() - HARDEST);
        }
        if !steps.is_empty() {
            samples.push(SampleSteps::new(position, steps));
        }
    }
    samples
}

/// Only the search for a brief path tells several chains as one.
fn with_forks(positions: &[Board]) -> Vec<SampleSteps> {
    let chains = "aic".parse().unwrap();
    let mut samples = Vec::new();
    for position in positions.iter().take(12) {
        let mut steps = Vec::new();
        Solver::assuming_one_solution(position, &chains)
            .each_pattern_and_fork(|offer| steps.push(Deduction::new(offer)));
        samples.push(SampleSteps::new(position, steps));
    }
    samples
}

fn generated_exocets() -> Vec<SampleSteps> {
    let exocet = "exocet".parse().unwrap();
    let demand = Demand {
        need: Some(Need::Possible(exocet)),
        ..Demand::default()
    };
    let alone = Pipeline::only(exocet);
    let mut samples = Vec::new();
    for position in AttemptStream::new(demand, 1).flatten().take(30) {
        samples.push(SampleSteps::new(
            &position,
            Solver::assuming_one_solution(&position, &alone).instances(),
        ));
    }
    samples
}

/// The steps beyond singles that these techniques take.
fn along_path(start: &Board, techniques: &str) -> Vec<SampleSteps> {
    let pipeline = techniques.parse().unwrap();
    let mut solver = Solver::assuming_one_solution(start, &pipeline);
    let mut samples = Vec::new();
    loop {
        let position = solver.board.clone();
        let Some(step) = solver.explain_next() else {
            return samples;
        };
        if !step.technique.is_single() {
            samples.push(SampleSteps::new(&position, vec![step]));
        }
    }
}

/// All that the techniques for clues offer along the first steps.
fn of_sketch(lines: &str) -> Vec<SampleSteps> {
    let pipeline = "clues,innie-outie".parse().unwrap();
    let mut solver =
        Solver::assuming_one_solution(&board(&clues::grid_with(SIDE, lines)), &pipeline);
    solver.ceiling = Difficulty::from_tenths(56);
    let solution = search::any_solution(&solver.board).unwrap();
    let mut samples = Vec::new();
    for _ in 0..6 {
        let mut steps = solver.deductions();
        steps.truncate(EASIEST);
        samples.push(SampleSteps {
            board: solver.board.clone(),
            solution,
            steps,
        });
        solver.advance();
    }
    samples
}
