//! Why two cells see each other, where a reader could not tell from rows, columns and boxes.
//!
//! A *bond* is anything else that makes peers of cells: a diagonal, a knight's move or a cage.

use std::collections::BTreeMap;

use super::{LinkKind, Marks, bundled};
use crate::grid::{
    Board, CandidateSet, Cell, CellSet, ClueRule, Effect, HouseKind, HouseSet, Rules,
};
use crate::text::{Message, message};

/// For those of the others that share no row, column or box with the cell, a sentence for each
/// further house or rule that binds some to it.
pub fn bonds(cell: Cell, others: CellSet, rules: &Rules) -> Vec<Message> {
    let usual = rules.houses_at(cell) & (HouseSet::LINES | HouseKind::Box.houses());
    let mut unexplained = (others & rules.peers(cell)) - rules.cells_in_any(usual);
    let mut sentences = Vec::new();
    for house in rules.houses_at(cell) - usual {
        let cells = unexplained & rules.cells_in(house);
        if !cells.is_empty() {
            sentences.push(message!("bond-in-house", house, cells = cells.with(cell)));
            unexplained -= cells;
        }
    }
    for bond in ClueRule::drawn_first() {
        let cells = unexplained & rules.peers_by_rule(cell, bond);
        if !cells.is_empty() {
            sentences.push(message!("bond", bond = bond.id(), cell, cells));
            unexplained -= cells;
        }
    }
    sentences
}

/// That the source rules out these candidates of its neighbours, and which mark is missing between them.
pub fn by_missing_mark(source: CandidateSet, ruled_out: &CandidateSet, rules: &Rules) -> Message {
    use ClueRule::{AllBlackDots, AllXv, BlackDot, NonConsecutive, WhiteDot};

    let has_dots = rules
        .clues()
        .iter()
        .any(|clue| matches!(clue.rule, WhiteDot | BlackDot));
    let forbidding: Vec<ClueRule> = rules
        .forbidden_pairs()
        .iter()
        .map(|pairs| pairs.rule)
        .collect();
    let mark = match forbidding[..] {
        [NonConsecutive] if !has_dots => "none",
        [NonConsecutive] | [AllBlackDots] | [NonConsecutive, AllBlackDots] => "dot",
        [AllXv] => "letter",
        _ => "any",
    };
    let parts = bundled("conclusion-place.part", ruled_out);
    message!("beside", source, parts, mark)
}

/// By cell: the cells that an argument may need it to see.
#[derive(Default)]
struct SightLines(BTreeMap<Cell, CellSet>);

impl SightLines {
    /// Notes that each of the cells looks at each of the others, unless that is noted the other way round.
    fn note(&mut self, cells: CellSet, others: CellSet) {
        for cell in cells {
            let new = others.filtered(|other| !self.has(other, cell));
            *self.0.entry(cell).or_default() |= new;
        }
    }

    fn has(&self, cell: Cell, other: Cell) -> bool {
        self.0.get(&cell).is_some_and(|seen| seen.has(other))
    }
}

impl Marks {
    /// Sentences for the bonds between the ends of its links, and between its pattern and the victims.
    pub fn bonds(&self, effect: &Effect, board: &Board) -> Vec<Message> {
        let rules = board.rules();
        let mut sight_lines = SightLines::default();
        for link in self.links_and_arrows() {
            let is_conflict = matches!(link.kind, LinkKind::Weak | LinkKind::Forces);
            if is_conflict && link.from.digit == link.to.digit {
                sight_lines.note(link.from.cells, link.to.cells);
            }
        }
        // A net's arrows show all that it needs.
        if self.arrows.is_empty() {
            let marked: CandidateSet = self.candidates.keys().copied().collect();
            for victims in effect.remove.groups() {
                let pattern = (marked[victims.digit] & board.places(victims.digit)) - victims.cells;
                // Each cell of the smaller side gets a sentence.
                if victims.cells.len() < pattern.len() {
                    sight_lines.note(victims.cells, pattern);
                } else {
                    sight_lines.note(pattern, victims.cells);
                }
            }
        }
        let mut sentences = Vec::new();
        for (cell, others) in sight_lines.0 {
            // A house that is shaded has been named already.
            let shaded: HouseSet = self.houses.keys().copied().collect();
            let named = rules.cells_in_any(shaded & rules.houses_at(cell));
            sentences.extend(bonds(cell, others - named, rules));
        }
        sentences
    }
}
