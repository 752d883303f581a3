//! Cases in words and marks: a picture for each, with its lines numbered along the path from the
//! first supposition.

use std::collections::{BTreeMap, BTreeSet};

use super::case::RefutedCase;
use super::facts::StartingFacts;
use super::inference::Inference;
use super::question::Question;
use super::sentences;
use super::snapshot::ConstraintConsequence;
use crate::grid::{Candidate, CandidateSet, Premise};
use crate::technique::finder::clue::words;
use crate::technique::{Link, LinkKind, View};
use crate::text::{Argument, Role, message};

/// With more arrows than this, only the last cause of each line has one.
const MAX_ARROWS: usize = 16;
/// A longer case goes on in another picture. A few unnumbered lines come on top of these.
const MAX_LINES: usize = 32;

pub struct CaseWriter<'a> {
    facts: &'a StartingFacts,
    /// The lines from the outermost supposition to the latest. A line's number is one more than its
    /// index here.
    path: Vec<Inference>,
    /// What each of them settles, which every later line asks.
    settled_by_line: Vec<CandidateSet>,
    views: Vec<View>,
}

/// The lines that something rests on, by their indices on the path, each with one candidate that it
/// settled.
type LineCauses = BTreeMap<usize, Candidate>;

impl<'a> CaseWriter<'a> {
    pub fn new(facts: &'a StartingFacts) -> Self {
        Self {
            facts,
            path: Vec::new(),
            settled_by_line: Vec::new(),
            views: Vec::new(),
        }
    }

    pub fn into_views(self) -> Vec<View> {
        self.views
    }

    /// Writes the case and all within it. The outermost case of a net has no label.
    pub fn write(&mut self, case: &RefutedCase, label: Option<&str>) {
        let outer_line_count = self.path.len();
        let mut view = self.opening(case, label);

        let picture_count = case.lines.len().div_ceil(MAX_LINES);
        let lines_per_picture = case.lines.len().div_ceil(picture_count);
        for (index, &inference) in case.lines.iter().enumerate() {
            if index > 0 && index % lines_per_picture == 0 {
                self.finish(view, &LineCauses::new());
                view = self.blank_view();
            }
            let role = if index == 0 { Role::Supposed } else { Role::On };
            self.write_line(inference, role, &mut view);
        }

        let labels = subcase_labels(label, case.subcases.len());
        self.write_ending(case, &labels, view);
        for (subcase, label) in case.subcases.iter().zip(&labels) {
            self.write(subcase, Some(label));
        }
        self.path.truncate(outer_line_count);
        self.settled_by_line.truncate(outer_line_count);
    }

    fn blank_view(&self) -> View {
        self.facts
            .only_digit
            .map_or_else(View::default, View::about)
    }

    /// Names the case, and derives the constraints that it uses and that no clue shows.
    fn opening(&self, case: &RefutedCase, label: Option<&str>) -> View {
        let mut view = self.blank_view();
        if let Some(label) = label {
            view.say(message!("net-case", label = label.to_owned()));
        } else if let Some(digit) = self.facts.only_digit {
            view.say(message!("template-digit", digit));
        }
        let used: BTreeSet<usize> = case.own_constraints().into_iter().collect();
        for index in used {
            let open = &self.facts.constraints[index];
            if !open.source.is_clue() {
                view.paragraphs
                    .push(words::derivation(open, &self.facts.board));
            }
        }
        view
    }

    /// Adds the inference to the path, with its sentence, its mark and an arrow from each of its
    /// causes.
    fn write_line(&mut self, inference: Inference, role: Role, view: &mut View) {
        let index = self.path.len();
        let number = index + 1;
        let causes = self.mark_causes(&inference.relies_on(self.facts), view);
        let subject = inference.subject(self.facts);
        for &cause in causes.keys() {
            if let Some(arrow) = self.arrow(cause, &subject, Some(number as u8)) {
                view.marks.arrows.push(arrow);
            }
        }
        self.path.push(inference);
        self.settled_by_line.push(inference.settles(self.facts));
        let sentence = sentences::line(inference, self.facts);
        view.say_numbered(number, sentence.with("lines", line_numbers(&causes)));
        self.mark_line(index, role, view);
    }

    /// Ends the picture with the dead end of the case, or with its split into the subcases of these
    /// labels.
    fn write_ending(&mut self, case: &RefutedCase, labels: &[String], mut view: View) {
        let answers = case.answers(self.facts);
        let lost_answers = case.question.scope(self.facts) - answers;
        let causes = self.mark_causes(&lost_answers, &mut view);
        let ending = if case.is_dead_end() {
            message!(
                "net-dead-end",
                what = sentences::dead_end(case.question, self.facts)
            )
        } else {
            message!(
                "net-split",
                what = sentences::answers(case.question, &answers, self.facts)
            )
        };
        let labels: Argument = labels.iter().cloned().collect();
        view.say(
            ending
                .with("lines", line_numbers(&causes))
                .with("labels", labels),
        );
        mark_question(case.question, &answers, self.facts, &mut view);
        self.finish(view, &causes);
    }

    /// Draws the arrows to what the picture ends on, shows the suppositions in force, and keeps the
    /// picture.
    fn finish(&mut self, mut view: View, ending: &LineCauses) {
        if view.marks.arrows.len() + ending.len() > MAX_ARROWS {
            let by_line = view
                .marks
                .arrows
                .chunk_by(|one, next| one.number == next.number);
            view.marks.arrows = by_line.filter_map(<[Link]>::last).copied().collect();
        }
        for (&cause, &lost) in ending {
            if let Some(arrow) = self.arrow(cause, &lost.into(), None) {
                view.marks.arrows.push(arrow);
            }
        }
        for (index, line) in self.path.iter().enumerate() {
            if matches!(line, Inference::Supposed(_) | Inference::BaseIs(_)) {
                self.mark_line(index, Role::Source, &mut view);
            }
        }
        self.views.push(view);
    }

    /// Finds the first line to settle each of these candidates. Marks those lines, and the
    /// candidates that they rule out.
    fn mark_causes(&self, settled: &CandidateSet, view: &mut View) -> LineCauses {
        let mut causes = LineCauses::new();
        let mut unexplained = *settled;
        for (index, &by_line) in self.settled_by_line.iter().enumerate() {
            if !by_line.meets(&unexplained) {
                continue;
            }
            let explained = by_line & unexplained;
            if let Some(example) = explained.iter().last() {
                causes.insert(index, example);
                self.mark_line(index, Role::Source, view);
                unexplained -= explained;
            }
        }
        let placed: CandidateSet = self.path.iter().filter_map(|line| line.placed()).collect();
        for ruled_out in (*settled - placed).iter() {
            // A pair keeps its mark, although a later line rules out part of it.
            if view.marks.candidates.get(&ruled_out) != Some(&Role::Base) {
                view.marks.candidates.insert(ruled_out, Role::Off);
            }
        }
        causes
    }

    /// Marks the subject of a line where that has no mark yet, and gives it the line's number.
    fn mark_line(&self, index: usize, usual_role: Role, view: &mut View) {
        let inference = self.path[index];
        let subject = inference.subject(self.facts);
        let role = role_of(inference, usual_role);
        for candidate in subject.iter() {
            let mark = view.marks.candidates.entry(candidate).or_insert(role);
            // A placement matters more than the pair that it was part of.
            if inference.placed().is_some() && *mark == Role::Base {
                *mark = role;
            }
        }

        let number = index as u16 + 1;
        let numbers = &mut view.marks.numbers;
        if !numbers.values().any(|&shown| shown == number) {
            let unnumbered = subject.iter().find(|member| !numbers.contains_key(member));
            if let Some(member) = unnumbered.or(inference.placed()) {
                numbers.insert(member, number);
            }
        }

        if inference.uses_named_pattern()
            && self.facts.exocet.is_some()
            && view.marks.outlines.is_empty()
        {
            view.marks.outline(Role::Pivot, self.facts.base(), None);
            view.marks.outline(Role::Wing, self.facts.targets(), None);
        }
    }

    /// From the subject of the line at `cause` to the target. `None` if either has nothing to show,
    /// or they overlap.
    fn arrow(&self, cause: usize, target: &CandidateSet, number: Option<u8>) -> Option<Link> {
        let from = self.path[cause].subject(self.facts).groups().next()?;
        let to = target.groups().next()?;
        if from.digit == to.digit && from.cells.meets(to.cells) {
            return None;
        }
        Some(Link {
            from,
            to,
            kind: LinkKind::Forces,
            number,
        })
    }
}

/// Shades where the question lies, and marks the answers that are left.
pub fn mark_question(
    question: Question,
    answers: &CandidateSet,
    facts: &StartingFacts,
    view: &mut View,
) {
    let role = if answers.is_empty() {
        Role::Conflict
    } else {
        Role::Pivot
    };
    match question {
        Question::Premise(Premise::House(house, _)) => view.marks.shade_houses(role, [house]),
        Question::Constraint(snapshot) => view.marks.shade(role, snapshot.original(facts).cells()),
        _ => view.marks.shade(role, question.scope(facts).cells()),
    }
    for answer in answers.iter() {
        view.marks.candidates.entry(answer).or_insert(Role::Pivot);
    }
}

/// A line about one candidate has the usual role. Others show what they rule out, or a set of which
/// some are true.
fn role_of(inference: Inference, usual_role: Role) -> Role {
    match inference {
        Inference::NotInBase(_)
        | Inference::NotInTargets(_)
        | Inference::ByConstraint(_, ConstraintConsequence::RulesOut(_)) => Role::Off,
        Inference::Confined { .. }
        | Inference::NakedPair(_)
        | Inference::HiddenPair(_)
        | Inference::ByConstraint(_, ConstraintConsequence::Needs(..)) => Role::Base,
        Inference::BaseIs(_) if usual_role == Role::Source => Role::Base,
        _ => usual_role,
    }
}

fn line_numbers(causes: &LineCauses) -> Argument {
    causes
        .keys()
        .map(|index| message!("line-number", number = index + 1))
        .collect()
}

/// `2.1`, `2.2` and so on within the case `2`.
fn subcase_labels(outer: Option<&str>, count: usize) -> Vec<String> {
    let label = |number: usize| match outer {
        Some(outer) => format!("{outer}.{number}"),
        None => number.to_string(),
    };
    (1..=count).map(label).collect()
}
