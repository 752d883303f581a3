//! A routine step in one line, with its reason. The line is made from the step's premises.

use super::{likewise, unusual_rules};
use crate::compose::panels::StepOnBoard;
use crate::draw::Style;
use crate::grid::{Board, Candidate, CellSet, DigitSet, House, HouseSet, Premise};
use crate::technique::{TechniqueGroup, conclusion};
use crate::text::{
    Argument, Message, Paragraph, ParagraphKind, Passage, Role, Subject, message, the,
};
use crate::walkthrough::Step;

/// `is_marked` tells whether the picture has the step's marks of a role, and so whether its words
/// may have that colour.
pub fn line(told: &StepOnBoard, is_marked: impl Fn(Role) -> bool, style: &Style) -> Paragraph {
    let StepOnBoard { before, step, .. } = told;
    let say = |passage: Passage| {
        let marks = &step.views[0].marks;
        let role_of = |subject: Subject| marks.role_of(subject, &step.effect);
        style.language.paragraph(&passage, before.rules(), &role_of)
    };

    let mut parts = Vec::new();
    if let Some(passage) = abridged(told) {
        parts.push(say(passage));
    } else if let Some(reference) = likewise::reference(told) {
        parts.push(say(reference.into()));
        parts.extend(own_words(step, before).last().cloned());
    } else {
        parts.extend(own_words(step, before).cloned());
        if !step.earlier.is_empty() && !step.has_own_words {
            parts.push(say(message!("line-see", steps = earlier_steps(step)).into()));
        }
    }

    let mut line = Paragraph {
        kind: ParagraphKind::Line,
        spans: Vec::new(),
    };
    line.push(
        &style
            .language
            .say(message!("line-start", number = step.number)),
        None,
    );
    for (index, part) in parts.iter().enumerate() {
        if index > 0 {
            line.push(&style.language.say(message!("sentence-gap")), None);
        }
        for span in &part.spans {
            line.push(&span.text, span.role.filter(|&role| is_marked(role)));
        }
    }
    line
}

/// Its paragraphs. A sum with one open cell has given its digit before its conclusion.
fn own_words<'a>(step: &'a Step, board: &Board) -> impl Iterator<Item = &'a Paragraph> {
    let has_one_cell = (step.proof.summed(board) & board.open()).len() == 1;
    let needs_conclusion = step.has_own_words || !has_one_cell || step.proof.has_non_cage_clue();
    let paragraphs = step.views.iter().flat_map(|view| &view.paragraphs);
    paragraphs
        .filter(move |paragraph| needs_conclusion || paragraph.kind != ParagraphKind::Conclusion)
}

/// `None` for a step whose premises do not say it all, or whose words are someone's own.
fn abridged(told: &StepOnBoard) -> Option<Passage> {
    let StepOnBoard {
        before: board,
        step,
        ..
    } = told;
    if step.has_own_words {
        return None;
    }
    if step.technique.is_single() {
        let placed = step.effect.place.only()?;
        let reason = reason_for_single(step, placed, board)?;
        let sentence = message!(
            "line-single",
            digit = placed.digit,
            cell = the(placed),
            reason
        );
        let mut sentences = vec![sentence.with("earlier", earlier_steps(step))];
        sentences.extend(unusual_rules::sentences(told));
        return Some(Passage::from_iter(sentences));
    }
    if !step.proof.sums.is_empty() || step.technique.is_in(TechniqueGroup::Clues) {
        return None;
    }
    let mut sentences = vec![reason_for_removal(step, board)?];
    sentences.extend(conclusion(&step.effect).sentences);
    Some(Passage::from_iter(sentences))
}

fn earlier_steps(step: &Step) -> Argument {
    step.earlier.keys().copied().collect()
}

fn reason_for_single(step: &Step, placed: Candidate, board: &Board) -> Option<Message> {
    let rules = board.rules();
    if let [sum] = &step.proof.sums[..] {
        return Some(message!(
            "line-single.completes",
            sum = rules.clues()[sum.clue_index(rules)?].value?
        ));
    }
    if let [Premise::House(house, _)] = step.proof.premises[..] {
        return Some(message!("line-single.only-place", house));
    }
    let is_last_in = |house| rules.cells_in(house) & board.open() == placed.cell.into();
    let mut shaded = step.views[0].marks.houses.keys().copied();
    Some(match shaded.find(|&house| is_last_in(house)) {
        Some(house) => message!("line-single.last-cell", house),
        None => message!("line-single.only-digit"),
    })
}

/// Cells that hold only some digits, or digits that fit only in some cells of a house.
fn reason_for_removal(step: &Step, board: &Board) -> Option<Message> {
    let mut cells = CellSet::EMPTY;
    let mut digits = DigitSet::EMPTY;
    let mut in_house = None;
    for &premise in &step.proof.premises {
        match premise {
            Premise::Cell(cell) => {
                cells = cells.with(cell);
                digits |= board.digits(cell);
            }
            Premise::House(house, digit) => {
                cells |= board.places(digit) & board.rules().cells_in(house);
                digits = digits.with(digit);
                in_house = Some(house);
            }
        }
    }
    let consequence = consequence_of(step, cells, in_house, board)?;
    let name = step.name.clone();
    Some(match in_house {
        Some(house) => message!("line-confined", name, house, digits, cells, consequence),
        None => message!("line-naked", name, cells, digits, consequence),
    })
}

/// Why it follows that its victims go. `None` if they lie both in its cells and beyond them.
fn consequence_of(
    step: &Step,
    cells: CellSet,
    base: Option<House>,
    board: &Board,
) -> Option<Message> {
    let victims = step.effect.remove.cells();
    if victims.is_within(cells) {
        return Some(message!("line-so.nothing-else"));
    }
    if victims.meets(cells) {
        return None;
    }
    let rules = board.rules();
    let shared = rules.shared_houses(cells) & rules.houses_meeting(victims);
    let houses = shared.filtered(|house| Some(house) != base);
    let is_enough = |houses: HouseSet| victims.is_within(rules.cells_in_any(houses));
    Some(
        match houses
            .map(HouseSet::of)
            .chain([houses])
            .find(|&houses| is_enough(houses))
        {
            Some(houses) => message!("line-so", houses),
            None => message!("line-so.seen"),
        },
    )
}
