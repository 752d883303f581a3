//! Sue de Coq: cells where a box and a line cross, with helpers in each.
//!
//! If the helpers in the line and in the box share none of the crossing's digits, no digit can be
//! used twice in one house's part. When the count of cells uses up every digit, all are locked in.

use arrayvec::ArrayVec;

use super::{Explanation, Flow, GO_ON, Pattern, Role, Search, Survey, View};
use crate::grid::words::{agree, all_of, number};
use crate::grid::{Board, CandidateSet, Cell, CellSet, DigitSet, Effect, House, HouseKind, Premise};

#[derive(Clone, Copy, Default)]
struct Part {
    cells: CellSet,
    digits: DigitSet,
    size: usize,
}

struct SueDeCoq {
    crossing: Part,
    /// The line's helpers, then the box's.
    helpers: [(House, Part); 2],
    victims: CandidateSet,
}

impl Part {
    fn with(self, survey: &Survey, cell: Cell) -> Self {
        Self { cells: self.cells.with(cell), digits: self.digits | survey.digits_at(cell), size: self.size + 1 }
    }
}

/// Two sets of helpers must stay small to be of use; most searches want no more than this.
fn extra(helpers: usize, crossing: usize) -> usize {
    [0, 1, 8, 11, 12, 13][(helpers + crossing - 4).min(5)]
}

/// Every non-empty choice of at most `most` of the cells.
fn parts(survey: &Survey, cells: CellSet, most: usize) -> ArrayVec<Part, 128> {
    let mut parts = ArrayVec::new();
    for cell in cells {
        for index in 0..parts.len() {
            let part: Part = parts[index];
            if part.size < most {
                parts.push(part.with(survey, cell));
            }
        }
        parts.push(Part::default().with(survey, cell));
    }
    parts
}

pub fn find(survey: &Survey, search: &mut Search) -> Flow {
    let open = survey.board.open();
    for block in HouseKind::Box.houses() {
        for line in block.crossings() {
            let crossings = parts(survey, open & block.cells() & line.cells(), 3);
            for &crossing in crossings.iter().filter(|part| part.size > 1 && part.digits.len() >= part.size + 2) {
                let Some(most) = (1..=5).rev().find(|most| search.wants(extra(most + 1, crossing.size))) else {
                    continue;
                };
                // A helper earns its place by taking more of the crossing's digits than it brings in new ones.
                let helpers = |house: House| {
                    let mut parts = parts(survey, (open & house.cells()) - crossing.cells, most);
                    parts.retain(|part| {
                        part.digits.len() < part.size + crossing.size
                            && part.size > (part.digits - crossing.digits).len()
                    });
                    parts
                };
                let in_line = helpers(line);
                if in_line.is_empty() {
                    continue;
                }
                for in_box in helpers(block) {
                    for &in_line in &in_line {
                        offer(survey, crossing, [(line, in_line), (block, in_box)], search)?;
                    }
                }
            }
        }
    }
    GO_ON
}

fn offer(survey: &Survey, crossing: Part, helpers: [(House, Part); 2], search: &mut Search) -> Flow {
    let [(_, one), (_, other)] = helpers;
    let unclaimed = crossing.digits - one.digits - other.digits;
    let is_tight = crossing.size + one.size + other.size == one.digits.len() + other.digits.len() + unclaimed.len();
    if !is_tight || one.cells.meets(other.cells) || (one.digits & other.digits).meets(crossing.digits) {
        return GO_ON;
    }
    let locked = helpers.map(|(house, part)| {
        CandidateSet::product(part.digits | unclaimed, house.cells() - part.cells - crossing.cells)
    });
    let victims = (locked[0] | locked[1]) & *survey.board.candidates();
    if victims.is_empty() {
        GO_ON
    } else {
        search.offer(extra(one.size + other.size, crossing.size), &SueDeCoq { crossing, helpers, victims })
    }
}

impl SueDeCoq {
    fn cells(&self) -> CellSet {
        self.crossing.cells | self.helpers[0].1.cells | self.helpers[1].1.cells
    }
}

impl Pattern for SueDeCoq {
    fn effect(&self) -> Effect {
        Effect::removing(self.victims)
    }

    fn premises(&self) -> Vec<Premise> {
        self.cells().map(Premise::Cell).collect()
    }

    fn explain(&self, board: &Board) -> Explanation {
        let [(line, one), (block, other)] = self.helpers;
        let unclaimed = self.crossing.digits - one.digits - other.digits;
        let mut view = View::default();
        view.say(format!(
            "{} lie where {line} crosses {block}. Take them together with {} in the {} and {} in the box: {} cells in all.",
            all_of(self.crossing.cells), all_of(one.cells), line.kind().name(), all_of(other.cells), number(self.cells().len())
        ));
        let in_both = if unclaimed.is_empty() {
            String::new()
        } else {
            format!(" The crossing can take {} {}.", all_of(unclaimed), agree(unclaimed.len(), "once", "once each"))
        };
        view.say(format!(
            "Among these cells, {line} can take {} once each, and {block} can take {} once each.{in_both}",
            all_of(one.digits),
            all_of(other.digits)
        ));
        view.say(format!("That is just enough for {} cells, so every one of those digits is used here, and is lost to the rest of its house.", number(self.cells().len())));
        let held = |digits, cells| CandidateSet::product(digits, cells) & *board.candidates();
        view.marks.shade_houses(Role::House, [line, block]);
        view.marks.shade(Role::Pivot, self.crossing.cells);
        view.marks.mark(Role::Pivot, held(unclaimed, self.crossing.cells));
        for (role, part) in [(Role::SideA, one), (Role::SideB, other)] {
            view.marks.shade(role, part.cells);
            view.marks.mark(role, held(part.digits, part.cells | self.crossing.cells));
        }
        view.into()
    }
}
