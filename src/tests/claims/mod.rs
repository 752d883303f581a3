//! Premises prove a step's conclusion, but not its words. Here each sentence is held against the board.
//!
//! Each family has a table of checks, by message id. A check uses plain enumeration or the puzzle's solution, and none
//! of the finders' code. Every message of a step must have a check, or a place in one of the lists below.

mod basics;
mod chains;
mod clue_names;
mod clue_ways;
mod clues;
mod colouring;
mod exotic;
mod fish_and_wings;
mod nets;
mod reading;
mod samples;
mod sentence;
mod sets;
mod stated_sum;
mod sums;
mod uniqueness;

use std::collections::BTreeSet;

use self::sentence::{Check, Sentence, argument, candidates_in, number_in};
use super::{explained, hard_puzzle};
use crate::grid::CandidateSet;
use crate::walkthrough::PathOptions;
use crate::walkthrough::earlier::{self, Removals};

const FAMILIES: [&[(&str, Check)]; 9] = [
    basics::CHECKS,
    chains::CHECKS,
    colouring::CHECKS,
    exotic::CHECKS,
    fish_and_wings::CHECKS,
    nets::CHECKS,
    sets::CHECKS,
    sums::CHECKS,
    uniqueness::CHECKS,
];

/// They point, suppose, or give a rule of the game. Headings, whose ids start with `name-`, state no fact either.
const STATE_NO_FACT: &[&str] = &[
    "case-supposed",
    "naked-single-look",
    "net-case",
    "net-denied",
    "net-supposed",
    "set-rule",
];

/// They say nothing alone, and are checked with the sentences that they are part of.
const FRAGMENTS: &[&str] = &[
    "adding-cages.place",
    "all-of-the-subset",
    "base-is",
    "by-innies",
    "by-lines",
    "exocet-mirror-rule",
    "fish-take",
    "is-off",
    "is-on",
    "line-number",
    "link.condition",
    "link.result",
    "msls-covers.house",
    "other-shape",
    "shape",
    "sources-rule-out",
    "sum-name",
    "sum-others",
    "sum-without.part",
];

/// The same, of `clues.ftl`.
const CLUE_FRAGMENTS: &[&str] = &[
    "clue-term",
    "limit-fillings.part",
    "limit-pairs.pair",
    "limit-place.ordinal",
    "unmarked-all-black-dots",
    "unmarked-all-xv",
    "unmarked-equal",
    "unmarked-non-consecutive",
];

/// They only restate what a step holds as data: its effect, which the verifier proves; its links; or the earlier
/// removals, which have a test below.
const RESTATE_DATA: &[&str] = &[
    "conclusion-keep",
    "conclusion-keep.part",
    "conclusion-place",
    "conclusion-place.part",
    "conclusion-remove",
    "conclusion-remove.part",
    "earlier-step",
    "earlier-work",
];

fn checks() -> impl Iterator<Item = (&'static str, Check)> {
    FAMILIES.into_iter().flatten().copied()
}

/// In a puzzle with clues other than cages, these come first.
fn clue_checks() -> impl Iterator<Item = (&'static str, Check)> {
    clues::CHECKS.iter().chain(clue_ways::CHECKS).copied()
}

/// An attribute comes after its message's id and a dot.
fn message_ids(file: &str) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    let mut message = "";
    for line in file.lines() {
        let Some((name, _)) = line.split_once(" =") else {
            continue;
        };
        if name.starts_with(char::is_lowercase) {
            message = name;
            ids.insert(message.to_owned());
        } else if let Some(attribute) = name.trim_start().strip_prefix('.') {
            ids.insert(format!("{message}.{attribute}"));
        }
    }
    ids
}

#[test]
fn every_step_message_has_a_check_or_a_reason_for_having_none() {
    let mut ids = message_ids(include_str!("../../../templates/messages/en/steps.ftl"));
    ids.retain(|id| !id.starts_with("name-"));
    let excused = [STATE_NO_FACT, FRAGMENTS, RESTATE_DATA].concat();
    for id in checks().map(|(id, _)| id).chain(excused) {
        assert!(ids.remove(id), "{id} is listed twice, or is no message");
    }
    assert!(ids.is_empty(), "these have no check: {ids:?}");
}

#[test]
fn every_clue_message_has_a_check_or_a_reason_for_having_none() {
    let mut ids = message_ids(include_str!("../../../templates/messages/en/clues.ftl"));
    let for_pages = ["rule-", "name-", "opening-", "stage-", "line-"];
    ids.retain(|id| !for_pages.iter().any(|start| id.starts_with(start)));
    ids.retain(|id| !id.ends_with(".heading") && clue_names::rule_of(id).is_none());
    for id in clue_checks()
        .map(|(id, _)| id)
        .chain(CLUE_FRAGMENTS.iter().copied())
    {
        ids.remove(id);
    }
    assert!(ids.is_empty(), "these have no check: {ids:?}");
}

fn check_for(said: &Sentence) -> Option<(&'static str, Check)> {
    let is_for_it = |(id, _): &(&str, Check)| *id == said.id();
    if clues::uses_a_clue(said) {
        return clue_checks().chain(checks()).find(is_for_it);
    }
    checks().find(is_for_it)
}

/// Checks the sentence and the phrases within it, and takes their ids off the list.
fn check(said: &Sentence, unsaid: &mut BTreeSet<&str>) {
    assert!(
        said.named_candidates().is_within(&said.board.allowed()),
        "{said}"
    );
    if let Some((id, is_true)) = check_for(said) {
        assert!(is_true(said), "{said}");
        unsaid.remove(id);
    }
    if clue_names::rule_of(said.id()).is_some() {
        assert!(clue_names::index_of(said).is_some(), "{said}");
    }
    for phrase in said.phrases() {
        check(&phrase, unsaid);
    }
}

#[test]
fn every_sentence_of_every_technique_is_true_of_its_board() {
    let mut unsaid: BTreeSet<&str> = checks().chain(clue_checks()).map(|(id, _)| id).collect();
    for sample in samples::all() {
        for step in &sample.steps {
            reading::each_sentence(&sample.board, &sample.solution, step, |said| {
                check(said, &mut unsaid);
                let names_all_that_decides = if clues::uses_a_clue(said) {
                    clues::names_all_that_decides
                } else {
                    sums::names_all_that_decides
                };
                assert!(said.index > 0 || names_all_that_decides(said), "{said}");
            });
        }
    }
    assert!(
        unsaid.is_empty(),
        "no sample says {unsaid:?}; add a position to rare.txt"
    );
}

#[test]
fn an_earlier_removal_is_put_down_to_the_step_that_made_it() {
    let path = explained(&hard_puzzle(0), PathOptions::default());
    let mut history = Removals::new();
    for step in &path.steps {
        history.insert(step.number, step.effect.remove);
    }
    let all_removed: CandidateSet = history.values().copied().collect();
    // The first step that removes anything is passed off as earlier work.
    history.retain(|_, removed| !removed.is_empty());
    let (_, gone_from_start) = history.pop_first().unwrap();

    let sentences = earlier::sentences(all_removed, &history);
    assert_eq!(sentences.len(), 1 + history.len());
    for message in &sentences {
        let mut removed = gone_from_start;
        if message.id == "earlier-step" {
            let number = number_in(argument(message, "number")) as usize;
            removed = path.steps[number - 1].effect.remove;
        }
        assert_eq!(candidates_in(argument(message, "parts")), removed);
    }
    for (board, step) in path.boards() {
        for (number, removed) in &step.earlier {
            assert!(removed.is_within(&(path.steps[number - 1].effect.remove & board.removed())));
        }
    }
}
