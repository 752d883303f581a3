//! Templates, nets and trials. Each line must follow from the board and from just the lines that it cites.

use super::exotic::{base, crossing_lines, guardians, targets, uses_up_its_covers};
use super::sentence::{Check, Sentence, fillings};
use super::stated_sum::StatedSum;
use crate::grid::{CandidateSet, CellSet, DigitSet, Effect};
use crate::text::Argument;

pub const CHECKS: &[(&str, Check)] = &[
    ("template-digit", |s| {
        s.whole_step().iter().all(|line| {
            line.named_candidates()
                .digits()
                .is_within(s.digits("digit"))
        })
    }),
    ("net-last-candidate", |s| {
        s.left().digits_at(s.cell("on")) == s.digits("on")
    }),
    ("net-last-place", |s| {
        s.left()[s.group("on").digit] & s.cells("house") == s.cells("on")
    }),
    ("net-last-guardian", |s| {
        guardians(s) & s.left() == s.candidates("on")
    }),
    ("net-confined", |s| {
        (s.left()[s.digit()] & s.cells("base")).is_within(s.cells("cover"))
    }),
    ("net-naked-pair", |s| {
        is_pair_in_house(s)
            && s.left()
                .digits_in(s.cells("cells"))
                .is_within(s.digits("digits"))
    }),
    ("net-hidden-pair", |s| {
        is_pair_in_house(s)
            && !s
                .left()
                .digits_in(s.cells("house") - s.cells("cells"))
                .meets(s.digits("digits"))
    }),
    ("net-sum-last", |s| {
        let sum = StatedSum::named(s);
        sum.cells() & s.supposed.open() == s.cells("on")
            && !sum.can_be_made(s.left() - s.candidates("on"), s.rules())
    }),
    ("net-sum-rules-out", |s| {
        let sum = StatedSum::named(s);
        s.candidates("parts")
            .iter()
            .all(|lost| !sum.allows(lost, s.left(), s.rules()))
    }),
    ("net-sum-needs", |s| {
        !StatedSum::named(s).can_be_made(s.left() - s.candidates("on"), s.rules())
    }),
    ("net-not-in-base", |s| !s.left()[s.digit()].meets(base(s))),
    ("net-not-in-targets", |s| {
        !s.left()[s.digit()].meets(targets(s))
    }),
    ("net-in-target", |s| {
        s.supposed.values()[s.digit()].meets(targets(s))
    }),
    ("net-in-base", |s| {
        base_pairs(s)
            .iter()
            .all(|&pair| s.digits("digits").is_within(pair))
    }),
    ("net-in-base.digit", uses_up_its_covers),
    ("net-dead-end", |s| {
        s.part("what").id().starts_with("empty-") || s.part("what").id() == "no-guardian"
    }),
    ("net-split", |s| {
        let cases: Vec<Sentence> = s
            .list("labels")
            .iter()
            .map(|label| supposition_of(label, s))
            .collect();
        are_all_the_answers(&cases, &s.part("what"))
    }),
    ("net-result", first_line_is_false),
    ("cases-all-fail", first_line_is_false),
    ("trial-plan", |s| {
        let result = s.first("trial-result");
        let mut cases: Vec<Sentence> = s
            .parts("cases")
            .iter()
            .map(|case| case.part("what"))
            .collect();
        cases.push(result.part("what"));
        are_all_the_answers(&cases, &s.part("what"))
    }),
    ("trial-plan.dead-end", |s| match dead_ends_of_case(s)[..] {
        [only] => is_the_supposition_of_its_case(s) && only.get("what") == s.get("end"),
        _ => false,
    }),
    ("trial-plan.split", |s| {
        is_the_supposition_of_its_case(s) && s.is("count", dead_ends_of_case(s).len())
    }),
    ("trial-result", |s| {
        is_true_of_the_solution(&s.part("what"))
            && !s.parts("failed").iter().any(is_true_of_the_solution)
    }),
    ("empty-cell", |s| {
        s.left().digits_at(s.cell("cell")).is_empty()
    }),
    ("empty-house", |s| {
        !s.left()[s.digit()].meets(s.cells("house"))
    }),
    ("empty-sum", |s| {
        !StatedSum::named(s).can_be_made(s.left(), s.rules())
    }),
    ("no-guardian", |s| !guardians(s).meets(&s.left())),
    ("answers-in-cell", |s| {
        s.left().digits_at(s.cell("cell")) == s.digits("digits")
    }),
    ("answers-in-house", |s| {
        s.left()[s.digit()] & s.cells("house") == s.cells("cells")
    }),
    ("answers-guardians", |s| {
        guardians(s) & s.left() == s.candidates("guardians")
    }),
    ("answers-base", |s| {
        base_pairs(s)
            .iter()
            .all(|pair| pair.is_within(s.digits("digits")))
    }),
];

/// What a numbered line places or rules out, going by its words alone.
pub fn settled_by(s: &Sentence) -> Effect {
    let removing =
        |digits: DigitSet, cells: CellSet| Effect::removing(CandidateSet::product(digits, cells));
    match s.id() {
        "net-supposed" => settled_by(&s.part("what")),
        "is-on" | "net-last-candidate" | "net-last-place" | "net-last-guardian"
        | "net-sum-last" | "net-clue-last" => Effect::placing(s.candidates("on")),
        "base-is" => removing(DigitSet::ALL - s.digits("digits"), base(s)),
        "net-denied" => Effect::removing(s.candidates("off")),
        "net-confined" => removing(s.digits("digit"), s.cells("cover") - s.cells("base")),
        "net-naked-pair" => removing(s.digits("digits"), s.cells("house") - s.cells("cells")),
        "net-hidden-pair" => removing(DigitSet::ALL - s.digits("digits"), s.cells("cells")),
        "net-sum-rules-out" => Effect::removing(s.candidates("parts")),
        "net-sum-needs" => removing(s.digits("digit"), s.rules().common_peers(s.cells("on"))),
        "net-not-in-base" => removing(s.digits("digit"), targets(s)),
        "net-not-in-targets" => removing(s.digits("digit"), base(s)),
        "net-in-target" => {
            let other_target = targets(s) - s.supposed.values()[s.digit()];
            removing(
                s.digits("digit"),
                other_target | s.rules().common_peers(base(s)),
            )
        }
        "net-in-base" => {
            let spared = s.rules().cells_in_any(crossing_lines(s)) | base(s) | targets(s);
            let mut taken = CandidateSet::EMPTY;
            for fact in s.parts("facts") {
                taken[fact.digit()] |= fact.cells("covers") - spared;
            }
            Effect::removing(taken)
        }
        _ => Effect::default(),
    }
}

fn is_pair_in_house(s: &Sentence) -> bool {
    s.cells("cells").is_within(s.cells("house"))
        && s.cells("cells").len() == 2
        && s.digits("digits").len() == 2
}

/// The digits of each way that is left to fill the exocet's base.
fn base_pairs(s: &Sentence) -> Vec<DigitSet> {
    fillings(base(s), &s.left(), s.rules())
        .iter()
        .map(CandidateSet::digits)
        .collect()
}

fn is_true_of_the_solution(supposition: &Sentence) -> bool {
    let effect = settled_by(supposition);
    effect.place.is_within(supposition.solution) && !effect.remove.meets(supposition.solution)
}

/// The step concludes just the opposite of it.
fn first_line_is_false(s: &Sentence) -> bool {
    let first_line = s.at(s
        .all
        .iter()
        .position(|line| line.number == Some(1))
        .unwrap());
    let supposed = settled_by(&first_line);
    let opposite = Effect {
        place: supposed.remove,
        remove: supposed.place,
    };
    !is_true_of_the_solution(&first_line) && s.step.effect == opposite
}

/// The sentences from the heading of a case to the end of the step.
fn from_case<'a>(label: &Argument, s: &Sentence<'a>) -> Vec<Sentence<'a>> {
    let mut sentences = s.whole_step();
    let heading = sentences
        .iter()
        .position(|other| other.id() == "net-case" && other.get("label") == label);
    sentences.split_off(heading.unwrap())
}

fn supposition_of<'a>(label: &Argument, s: &Sentence<'a>) -> Sentence<'a> {
    from_case(label, s)
        .iter()
        .find(|line| line.id() == "net-supposed")
        .unwrap()
        .part("what")
}

/// That of the case that a part of a trial's plan is about.
fn label_in_plan(s: &Sentence) -> Argument {
    s.number("number").to_string().into()
}

fn is_the_supposition_of_its_case(s: &Sentence) -> bool {
    supposition_of(&label_in_plan(s), s).message == s.part("what").message
}

/// Those of a trial's case, and of all the cases within it.
fn dead_ends_of_case<'a>(s: &Sentence<'a>) -> Vec<Sentence<'a>> {
    let next_label = Argument::from((s.number("number") + 1).to_string());
    let mut dead_ends = Vec::new();
    for sentence in from_case(&label_in_plan(s), s) {
        match sentence.id() {
            "net-case" if *sentence.get("label") == next_label => break,
            "net-dead-end" => dead_ends.push(sentence),
            _ => {}
        }
    }
    dead_ends
}

/// Whether the suppositions leave out no answer to the question.
fn are_all_the_answers(suppositions: &[Sentence], question: &Sentence) -> bool {
    let answers = match question.id() {
        "answers-in-cell" => {
            CandidateSet::product(question.digits("digits"), question.cells("cell"))
        }
        "answers-in-house" => question.digit().among(question.cells("cells")).into(),
        "answers-guardians" => question.candidates("guardians"),
        _ => {
            let tried: Vec<DigitSet> = suppositions
                .iter()
                .map(|pair| pair.digits("digits"))
                .collect();
            return base_pairs(question).iter().all(|pair| tried.contains(pair));
        }
    };
    answers
        == suppositions
            .iter()
            .map(|supposition| supposition.candidates("on"))
            .collect()
}
