//! One chain across clues: why each link follows, and its words.

use std::collections::BTreeMap;

use super::words;
use crate::grid::{Board, Candidate, CandidateSet, ConstraintSource, Effect, Premise, Rules};
use crate::technique::survey::OpenConstraint;
use crate::technique::{Explanation, Link, LinkKind, Pattern, View, bundled, by_missing_mark};
use crate::text::{Argument, Message, ParagraphKind, Passage, Role, is, message};

/// More would be a net.
const MAX_CLUES: usize = 4;

/// What one clue has no way for, once some candidate is true.
pub struct ClueConflict<'a> {
    pub open: &'a OpenConstraint,
    pub lost: CandidateSet,
}

#[derive(Default)]
pub struct ClueConflicts<'a>(BTreeMap<Candidate, Vec<ClueConflict<'a>>>);

impl<'a> ClueConflicts<'a> {
    pub fn add(&mut self, candidate: Candidate, conflict: ClueConflict<'a>) {
        self.0.entry(candidate).or_default().push(conflict);
    }

    fn of(&self, candidate: Candidate) -> &[ClueConflict<'a>] {
        self.0.get(&candidate).map_or(&[], Vec::as_slice)
    }

    pub fn ruled_out_by(&self, candidate: Candidate, rules: &Rules) -> CandidateSet {
        self.of(candidate)
            .iter()
            .fold(rules.cleared_by(candidate), |all, conflict| {
                all | conflict.lost
            })
    }
}

#[derive(Clone, Copy)]
enum LossMeans<'a> {
    Sight,
    /// The rule for neighbours that no mark joins.
    Neighbour,
    Clue(&'a OpenConstraint),
}

/// Some options of a premise, and the true candidate that rules them out.
struct Loss<'a> {
    /// The number of that candidate's sentence.
    line: usize,
    cause: Candidate,
    means: LossMeans<'a>,
    lost: CandidateSet,
}

/// A premise that is left with one option or, at the end, with none.
struct ClueLink<'a> {
    premise: Premise,
    last_option: Option<Candidate>,
    losses: Vec<Loss<'a>>,
}

pub struct ClueChain<'a> {
    start: Candidate,
    links: Vec<ClueLink<'a>>,
}

impl<'a> ClueChain<'a> {
    pub fn new(
        start: Candidate,
        path: Vec<(Candidate, Premise)>,
        dead_end: Premise,
        conflicts: &ClueConflicts<'a>,
        board: &Board,
    ) -> Self {
        let forced = path
            .into_iter()
            .map(|(candidate, premise)| (Some(candidate), premise));
        let mut links = Vec::new();
        let mut latest = start;
        for ((last_option, premise), line) in forced.chain([(None, dead_end)]).zip(1..) {
            let mut options = board.rules().scope(premise) & *board.candidates();
            options -= last_option.into_iter().collect();
            let losses = losses(
                options,
                [(line, latest), (1, start)],
                conflicts,
                board.rules(),
            );
            links.push(ClueLink {
                premise,
                last_option,
                losses,
            });
            latest = last_option.unwrap_or(latest);
        }
        Self { start, links }
    }

    /// Without the dead end.
    pub fn link_count(&self) -> usize {
        self.links.len() - 1
    }

    fn losses(&self) -> impl Iterator<Item = &Loss<'a>> {
        self.links.iter().flat_map(|link| &link.losses)
    }

    /// Whether it crosses some clue or missing mark, but not too many.
    pub fn is_readable(&self) -> bool {
        self.losses()
            .any(|loss| !matches!(loss.means, LossMeans::Sight))
            && self.sources().len() <= MAX_CLUES
    }
}

/// Accounts for each of the options by the plainest means that one of the causes has.
fn losses<'a>(
    mut options: CandidateSet,
    causes: [(usize, Candidate); 2],
    conflicts: &ClueConflicts<'a>,
    rules: &Rules,
) -> Vec<Loss<'a>> {
    let mut losses = Vec::new();
    let mut account =
        |(line, cause): (usize, Candidate), means: LossMeans<'a>, ruled_out: CandidateSet| {
            let lost = options & ruled_out;
            if !lost.is_empty() {
                losses.push(Loss {
                    line,
                    cause,
                    means,
                    lost,
                });
                options -= lost;
            }
        };
    for cause in causes {
        account(cause, LossMeans::Sight, rules.rivals(cause.1));
    }
    for cause in causes {
        account(cause, LossMeans::Neighbour, rules.forbidden_by(cause.1));
        for conflict in conflicts.of(cause.1) {
            account(cause, LossMeans::Clue(conflict.open), conflict.lost);
        }
    }
    losses
}

impl Loss<'_> {
    /// `None` for what goes without saying.
    fn sentence(&self, rules: &Rules) -> Option<Message> {
        let source = CandidateSet::from(self.cause);
        let parts = bundled("conclusion-place.part", &self.lost);
        match self.means {
            LossMeans::Sight => None,
            LossMeans::Neighbour => Some(by_missing_mark(source, &self.lost, rules)),
            LossMeans::Clue(open) => Some(message!(
                "chain-by-clue",
                source,
                clue = words::name(open, rules),
                parts
            )),
        }
    }
}

impl ClueLink<'_> {
    fn ending(&self) -> Message {
        let mut lines: Vec<usize> = self.losses.iter().map(|loss| loss.line).collect();
        lines.sort();
        lines.dedup();
        let sentence = match (self.last_option, self.premise) {
            (Some(last), Premise::Cell(_)) => message!("net-last-candidate", on = is(last)),
            (Some(last), Premise::House(house, _)) => {
                message!("net-last-place", on = is(last), house)
            }
            (None, Premise::Cell(cell)) => {
                message!("net-dead-end", what = message!("empty-cell", cell))
            }
            (None, Premise::House(house, digit)) => {
                message!("net-dead-end", what = message!("empty-house", house, digit))
            }
        };
        let lines: Argument = lines
            .into_iter()
            .map(|number| message!("line-number", number))
            .collect();
        sentence.with("lines", lines)
    }

    fn mark(&self, number: usize, view: &mut View) {
        let marks = &mut view.marks;
        for loss in &self.losses {
            marks.mark(Role::Off, loss.lost);
            let target = self
                .last_option
                .or(loss.lost.iter().next())
                .unwrap_or(loss.cause);
            let arrow = Link {
                from: loss.cause.into(),
                to: target.into(),
                kind: LinkKind::Forces,
                number: self.last_option.map(|_| number as u8),
            };
            if !marks.arrows.contains(&arrow) {
                marks.arrows.push(arrow);
            }
        }
        match (self.last_option, self.premise) {
            (Some(last), _) => {
                marks.mark(Role::On, last);
                marks.numbers.insert(last, number as u16);
            }
            (None, Premise::Cell(cell)) => marks.shade(Role::Conflict, cell),
            (None, Premise::House(house, _)) => marks.shade_houses(Role::Conflict, [house]),
        }
    }
}

impl Pattern for ClueChain<'_> {
    fn effect(&self) -> Effect {
        Effect::removing(self.start)
    }

    fn premises(&self) -> Vec<Premise> {
        self.links.iter().map(|link| link.premise).collect()
    }

    fn sources(&self) -> Vec<ConstraintSource> {
        let mut sources = Vec::new();
        for loss in self.losses() {
            if let LossMeans::Clue(open) = loss.means
                && !sources.contains(&open.source)
            {
                sources.push(open.source);
            }
        }
        sources
    }

    fn explain(&self, board: &Board) -> Explanation {
        let mut view = View::default();
        view.say_numbered(
            1,
            message!(
                "net-supposed",
                what = message!("is-on", on = is(self.start))
            ),
        );
        for (link, number) in self.links.iter().zip(2..) {
            let reasons = link
                .losses
                .iter()
                .filter_map(|loss| loss.sentence(board.rules()));
            let kind = if link.last_option.is_some() {
                ParagraphKind::Item(number as u16)
            } else {
                ParagraphKind::Plain
            };
            view.paragraphs
                .push(Passage::from_iter(reasons.chain([link.ending()])).of_kind(kind));
            link.mark(number, &mut view);
        }
        view.say(message!("net-result"));
        view.marks.mark(Role::Supposed, self.start);
        view.marks.numbers.insert(self.start, 1);
        view.into()
    }
}
