//! Death Blossom: each digit of a stem cell locks an almost locked set, and all the sets agree.

use super::als::Als;
use super::chain::{Branch, Cases, Strong};
use super::pattern::grade;
use super::{Flow, GO_ON, Search, Survey};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Premise};

pub fn find(survey: &Survey, search: &mut Search) -> Flow {
    // By cell: each of its digits with a set that the digit would lock, smallest sets first.
    let mut by_stem: [Vec<(Digit, &Als)>; 81] = std::array::from_fn(|_| Vec::new());
    for set in survey.almost_locked_sets().iter().filter(|set| set.active.len() > 1) {
        for digit in set.active {
            set.targets[digit.index()].for_each(|stem| by_stem[stem.index()].push((digit, set)));
        }
    }
    for stem in survey.board.open() {
        let (digits, locked) = (survey.digits_at(stem), &by_stem[stem.index()]);
        if locked.iter().map(|&(digit, _)| digit).collect::<DigitSet>() != digits {
            continue;
        }
        let petals = |digit: Digit| locked.iter().filter(move |(other, _)| *other == digit).map(|&(_, set)| set);
        let mut victims = if digits.len() > 1 { *survey.board.candidates() } else { continue };
        for digit in digits {
            let mut reached = CandidateSet::EMPTY;
            for set in petals(digit) {
                set.active.without(digit).for_each(|other| reached[other] |= set.targets[other.index()]);
            }
            victims &= reached;
            if victims.is_empty() {
                break;
            }
        }
        for victim in victims.iter().filter(|victim| victim.cell != stem) {
            let smallest = |digit| petals(digit).find(|set| set.targets[victim.digit.index()].has(victim.cell));
            let chosen: Vec<(Digit, &Als)> = digits.filter_map(|digit| Some((digit, smallest(digit)?))).collect();
            offer(survey, stem, &chosen, victim, search)?;
        }
    }
    GO_ON
}

fn offer(survey: &Survey, stem: Cell, petals: &[(Digit, &Als)], victim: Candidate, search: &mut Search) -> Flow {
    let cells = petals.iter().map(|(_, set)| set.cells).collect::<CellSet>().len() + 1;
    let extra = grade(cells, &[5, 7, 9, 11, 14, 18]);
    if !(3..=48).contains(&cells) || !search.wants(extra) {
        return GO_ON;
    }
    let branch = |&(digit, set): &(Digit, &Als)| Branch {
        option: digit.at(stem),
        links: vec![Strong::in_set(survey, set, digit, victim.digit)],
    };
    search.offer(extra, &Cases::blossom(Premise::Cell(stem), petals.iter().map(branch).collect(), survey.board))
}
