//! Cross-hatching: the filled digits that keep a digit out of a house's open cells.

use super::{LinkKind, Marks, View, by_missing_mark};
use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, House, HouseSet, Rules};
use crate::text::Role;

impl Marks {
    /// Marks as few of those digits as do all the work, and gives their cells.
    pub fn hatch(
        &mut self,
        board: &Board,
        house: House,
        digit: Digit,
        with_lines: bool,
    ) -> CellSet {
        let rules = board.rules();
        let barred = (board.open() & rules.cells_in(house)) - board.places(digit);
        let sources = fewest_covering(board.values()[digit], barred, rules);
        self.mark(Role::Source, digit.among(sources));
        if with_lines {
            for source in sources {
                self.show_sight(digit.at(source), barred, rules);
            }
        }
        sources
    }

    /// Marks as few filled digits as rule out these candidates, and gives them.
    pub fn mark_sources(&mut self, board: &Board, ruled_out: CandidateSet) -> CandidateSet {
        let sources = CandidateSet::from_fn(|digit| {
            fewest_covering(board.values()[digit], ruled_out[digit], board.rules())
        });
        self.mark(Role::Source, sources);
        sources
    }

    /// Shows how a filled digit sees the barred cells: by a line along its row or column, or else by shading a house.
    fn show_sight(&mut self, source: Candidate, barred: CellSet, rules: &Rules) {
        let mut off_the_lines = barred;
        for line in source.cell.lines() {
            let in_line = barred & rules.cells_in(line);
            if let Some(farthest) = in_line.max_by_key(|&cell| distance(source.cell, cell)) {
                self.link(LinkKind::Sight, source, source.digit.at(farthest));
            }
            off_the_lines -= in_line;
        }
        let other_houses = rules.houses_at(source.cell) - HouseSet::LINES;
        for house in other_houses & rules.houses_meeting(off_the_lines) {
            self.houses.entry(house).or_insert(Role::Source);
        }
    }
}

impl View {
    /// Says which filled digits rule out these candidates by standing next to them, where a rule forbids that.
    pub fn say_unmarked_neighbours(&mut self, mut ruled_out: CandidateSet, board: &Board) {
        if board.rules().forbidden_pairs().is_empty() {
            return;
        }
        for source in board.values().iter() {
            let explained = board.rules().forbidden_by(source) & ruled_out;
            if !explained.is_empty() {
                self.go_on(by_missing_mark(source.into(), &explained, board.rules()));
                self.marks.mark(Role::Source, source);
                ruled_out -= explained;
            }
        }
    }
}

fn distance(one: Cell, other: Cell) -> usize {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column())
}

/// As few of the sources as see all of the targets that any of them sees.
fn fewest_covering(sources: CellSet, targets: CellSet, rules: &Rules) -> CellSet {
    let useful = sources.filtered(|source| rules.peers(source).meets(targets));
    let reachable = targets & rules.any_peers(useful);
    // A digit has few copies, so every choice of them can be tried.
    subsets(useful)
        .into_iter()
        .filter(|&chosen| reachable.is_within(rules.any_peers(chosen)))
        .min_by_key(|chosen| chosen.len())
        .unwrap_or_default()
}

fn subsets(cells: CellSet) -> Vec<CellSet> {
    let mut subsets = Vec::with_capacity(1 << cells.len());
    subsets.push(CellSet::EMPTY);
    for cell in cells {
        for index in 0..subsets.len() {
            subsets.push(subsets[index].with(cell));
        }
    }
    subsets
}
