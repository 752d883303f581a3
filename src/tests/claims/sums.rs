//! Cages, the rule of 45, and the shares of a house that sums can take.

use super::sentence::{Check, Sentence, fillings, number_in};
use super::stated_sum::{StatedSum, digit_sets, with_share};
use crate::grid::{CELL_COUNT, Cage, CandidateSet, CellSet, DigitSet};
use crate::text::Argument;

pub const CHECKS: &[(&str, Check)] = &[
    ("sum-equation", equation_holds_in_the_solution),
    ("cage-single", |s| {
        let cage = StatedSum::of_cage(&s.part("cage"));
        let filled = s.board.values().digits_in(cage.cells());
        cage.cells() & s.board.open() == s.cells("cell")
            && filled == s.digits("digits")
            && s.is("sum", cage.amount)
            && s.is("sum", filled.total() + s.digits("digit").total())
    }),
    ("cage-empty", |s| {
        s.digits("digits").is_empty() && states_the_rest_of_its_cage(s)
    }),
    ("cage-begun", states_the_rest_of_its_cage),
    ("sum-in-words", equation_holds_in_the_solution),
    ("cage-look", |s| {
        StatedSum::of_cage(&s.part("cage"))
            .cells()
            .is_within(s.board.open())
    }),
    ("cage-ways", |s| {
        let cage = StatedSum::of_cage(&s.part("cage"));
        s.cells("cells") == cage.cells() && lists_every_combination(cage, s)
    }),
    ("adding-cages", |s| {
        let mut stated: Vec<i32> = s.list("sums").iter().map(number_in).collect();
        let mut actual: Vec<i32> = cages_taken_in(s)
            .iter()
            .map(|cage| cage.sum as i32)
            .collect();
        stated.sort();
        actual.sort();
        stated == actual && s.number("total") == actual.iter().sum::<i32>()
    }),
    ("adding-innies", |s| goes_on_adding(s, 1)),
    ("adding-outies", |s| goes_on_adding(s, -1)),
    ("adding-exchange", |s| {
        let (innies, outies) = innies_and_outies(s);
        s.cells("innies") == innies & s.board.open() && s.cells("outies") == outies & s.board.open()
    }),
    ("adding-houses", follows_from_the_running_total),
    ("combinations", |s| lists_every_combination(open_part(s), s)),
    ("sum-sees", |s| {
        let cells = s.cells("cells");
        let is_seen = |part: &Sentence| cells.is_within(s.rules().any_peers(part.cells("sources")));
        names_one_cell_or_all(s) && s.parts("sources").iter().all(is_seen)
    }),
    ("sum-sees.digit", |s| {
        s.cells("sources").is_within(s.board.values()[s.digit()])
    }),
    ("sum-lacks", |s| {
        names_one_cell_or_all(s) && !s.held("cells").meets(s.digits("digits"))
    }),
    ("combinations-crowded", |s| {
        let digits = s.digits("digits");
        let places =
            (*s.board.candidates() & CandidateSet::product(digits, open_part(s).cells())).cells();
        places == s.cells("places")
            && places.len() < digits.len()
            && digits.is_within(listed(s, "failed")[0])
    }),
    ("combinations-left", |s| {
        let sum = open_part(s);
        let mut follow = digit_sets(sum.cells().len(), s.rules());
        let told = told_by_words(s);
        follow.retain(|&digits| {
            sum.can_be_made(told & CandidateSet::product(digits, sum.cells()), s.rules())
        });
        listed(s, "all") == StatedSum::latest(s).shares(sum.cells(), s)
            && listed(s, "all") == follow
    }),
    ("sum-bound", bound_holds),
    ("sum-gap", leaves_what_cannot_be_made),
    ("sum-repeats", leaves_what_cannot_be_made),
    ("sum-partner-is", |s| {
        digits_that_fit(s).is_within(s.digits("digits"))
    }),
    ("sum-partner-is-not", |s| {
        !digits_that_fit(s).meets(s.digits("digits"))
    }),
    ("sum-layouts", |s| {
        let sum = open_part(s);
        let mut actual = Vec::new();
        for filling in fillings(sum.cells(), &as_told(s), s.rules()) {
            if sum.of_open_cells(&filling).amount == 0 {
                let digits: Vec<String> = sum
                    .cells()
                    .map(|cell| filling.digits_at(cell).compact())
                    .collect();
                actual.push(Argument::Text(format!("({})", digits.join(", "))));
            }
        }
        let stated = s.list("all");
        s.cells("cells") == sum.cells()
            && stated.len() == actual.len()
            && actual.iter().all(|layout| stated.contains(layout))
    }),
    ("sum-needs", |s| {
        !open_part(s).can_be_made(s.left() - s.candidates("on"), s.rules())
    }),
    ("sum-without", |s| {
        let allowed = s.left() - CandidateSet::product(s.digits("digit"), CellSet::ALL);
        let is_bound = |part: &Sentence| part.total_is_bound("cells", "total", &allowed);
        s.parts("parts").iter().all(is_bound)
    }),
    ("share-of-cell", |s| s.held("cell") == s.digits("digits")),
    ("shares-of-whole", |s| {
        s.cells("cells") == open_part(s).cells() && lists_all_shares(s)
    }),
    ("shares-of-part", |s| {
        s.cells("cells").is_within(s.cells("house")) && lists_all_shares(s)
    }),
    ("shares-confined", |s| {
        let confined = s.earlier()[0];
        confined.cells("cells").is_within(s.cells("cells"))
            && !listed(s, "shares")
                .iter()
                .any(|share| share.has(confined.digit()))
    }),
    ("shares-clash", |s| {
        let rival = StatedShares::introduced_by(&s.earlier()[0]).unwrap();
        rival.cells == s.cells("rival")
            && (rival.cells | s.cells("cells")).is_within(s.cells("house"))
            && !rival.cells.meets(s.cells("cells"))
            && listed(s, "shares")
                .into_iter()
                .all(|share| rival.needs_one_of(share))
    }),
    ("shares-left", |s| {
        lists_the_shares_left(s, StatedSum::first_of_step(s).shares(s.cells("cells"), s))
    }),
    ("shares-take", |s| {
        let left = s.first("shares-left");
        left.cells("cells").is_within(s.cells("house"))
            && listed(&left, "shares")
                .iter()
                .all(|&share| s.digits("digits").is_within(share))
    }),
    ("shares-fit", |s| {
        let narrowed: CellSet = s
            .parts("cells")
            .iter()
            .map(|part| part.cell("cell"))
            .collect();
        narrowed == s.removed().cells() & StatedSum::first_of_step(s).cells()
    }),
    ("shares-fit.cell", |s| {
        s.digits("digits") == digits_that_fit_the_shares_left(s)
    }),
    ("shares-locked", uses_up_the_digits),
];

/// The sets of digits of a list such as "1+2+7 or 1+3+6" or "{1,2} or {2,4}", in the order of `digit_sets`.
pub fn listed(s: &Sentence, name: &str) -> Vec<DigitSet> {
    let mut sets = Vec::new();
    for member in s.list(name) {
        let Argument::Text(text) = member else {
            panic!("{member:?} is no combination");
        };
        sets.push(DigitSet::from_compact(&text.replace(['+', '{', ',', '}'], "")).unwrap());
    }
    sets.sort();
    sets
}

/// What the sum under discussion says of its open cells.
fn open_part(s: &Sentence) -> StatedSum {
    StatedSum::latest(s).of_open_cells(s.board.values())
}

pub fn equation_holds_in_the_solution(s: &Sentence) -> bool {
    let total = |name| {
        s.cells(name)
            .map(|cell| s.solution.digits_at(cell).total() as i32)
            .sum::<i32>()
    };
    let difference = total("added") - total("subtracted");
    let sign = match difference {
        ..0 => "less",
        0 => "equal",
        1.. => "more",
    };
    s.number("amount") == difference.abs() && s.is("sign", sign)
}

fn states_the_rest_of_its_cage(s: &Sentence) -> bool {
    let cage = StatedSum::of_cage(&s.part("cage"));
    s.board.values().digits_in(cage.cells()) == s.digits("digits")
        && s.part("rest").cells("added") == cage.cells() & s.board.open()
}

fn lists_every_combination(sum: StatedSum, s: &Sentence) -> bool {
    let sum = sum.as_written();
    let mut all = digit_sets(sum.added.len(), s.rules());
    all.retain(|digits| digits.total() as i32 == sum.amount);
    s.see_each_other(sum.cells()) && listed(s, "all") == all
}

/// "Both cells" and "all the cells" must mean those of the sum.
fn names_one_cell_or_all(s: &Sentence) -> bool {
    s.cells("cells").len() == 1 || s.cells("cells") == open_part(s).cells()
}

/// What the cells of the sum could hold, for a reader who knows only what the step has said so far.
fn told_by_words(s: &Sentence) -> CandidateSet {
    told_by(&s.earlier(), open_part(s), s)
}

fn told_by(sentences: &[Sentence], sum: StatedSum, s: &Sentence) -> CandidateSet {
    let mut told = CandidateSet::product(s.rules().digits(), sum.cells());
    for said in sentences {
        told -= match said.id() {
            "sum-sees" => {
                let digits = said.parts("sources").iter().map(Sentence::digit).collect();
                CandidateSet::product(digits, said.cells("cells"))
            }
            "sum-lacks" | "cells-cannot-be" => {
                CandidateSet::product(said.digits("digits"), said.cells("cells"))
            }
            "beside" => said.candidates("parts"),
            "share-of-cell" | "cell-can-only-be" => {
                CandidateSet::product(DigitSet::ALL - said.digits("digits"), said.cells("cell"))
            }
            _ => CandidateSet::EMPTY,
        };
    }
    told
}

/// The same, without the digits that are in none of the combinations last listed.
fn as_told(s: &Sentence) -> CandidateSet {
    let lists = ["cage-ways", "combinations", "combinations-left"];
    let mut told = told_by_words(s);
    if let Some(list) = s.earlier().iter().find(|said| lists.contains(&said.id())) {
        told &= CandidateSet::product(listed(list, "all").into_iter().collect(), CellSet::ALL);
    }
    told
}

/// Whether a step that only narrows one sum has named every absent digit that its conclusion needs.
pub fn names_all_that_decides(s: &Sentence) -> bool {
    let step = s.step;
    let changed = (step.effect.place | step.effect.remove).cells();
    if !matches!(step.technique.id(), "cage-sum" | "innie-outie")
        || step.proof.len() != 1
        || s.whole_step().iter().any(|said| said.id() == "sum-needs")
        || !changed.is_within(step.proof.summed(s.board))
    {
        return true;
    }
    let sum = StatedSum::first_of_step(s).of_open_cells(s.board.values());
    let beside_placed = CandidateSet::in_cells(step.effect.place.cells()) - step.effect.place;
    let told = told_by(&s.whole_step(), sum, s);
    !(step.effect.remove | beside_placed)
        .iter()
        .any(|victim| sum.allows(victim, told, s.rules()))
}

/// Those of the sentence's cell that the words so far leave a way.
fn digits_that_fit(s: &Sentence) -> DigitSet {
    let cell = s.cell("cell");
    DigitSet::ALL.filtered(|digit| open_part(s).allows(digit.at(cell), as_told(s), s.rules()))
}

fn leaves_what_cannot_be_made(s: &Sentence) -> bool {
    let needed: Vec<i32> = s
        .digits("digits")
        .map(|digit| others(s, digit.value().into()).amount)
        .collect();
    let stated: Vec<i32> = s.list("amounts").iter().map(number_in).collect();
    stated == needed && !digits_that_fit(s).meets(s.digits("digits"))
}

/// The cages that lie within the houses and the outies of an `adding-cages` sentence.
fn cages_taken_in(s: &Sentence) -> Vec<Cage> {
    let area = s.cells("houses") | s.cells("outies");
    s.rules()
        .cages()
        .iter()
        .copied()
        .filter(|cage| cage.cells.is_within(area))
        .collect()
}

/// The innies and the outies of the latest `adding-cages` sentence.
fn innies_and_outies(s: &Sentence) -> (CellSet, CellSet) {
    let cages = s
        .earlier()
        .into_iter()
        .find(|said| said.id() == "adding-cages")
        .unwrap();
    let caged: CellSet = cages_taken_in(&cages)
        .iter()
        .map(|cage| cage.cells)
        .collect();
    (cages.cells("houses") - caged, caged - cages.cells("houses"))
}

/// It adds all the filled innies to the total before it, or takes away all the filled outies.
fn goes_on_adding(s: &Sentence, sign: i32) -> bool {
    let (innies, outies) = innies_and_outies(s);
    let cells = if sign > 0 { innies } else { outies };
    let filled = s.board.values_in(cells);
    let value: i32 = filled
        .iter()
        .map(|filled| i32::from(filled.digit.value()))
        .sum();
    s.candidates("filled") == filled
        && s.number("total") == s.earlier()[0].number("total") + sign * value
}

fn follows_from_the_running_total(s: &Sentence) -> bool {
    let (innies, outies) = innies_and_outies(s);
    let last_total = s
        .earlier()
        .into_iter()
        .find(|said| said.has("total"))
        .unwrap();
    let expected = StatedSum {
        added: innies & s.board.open(),
        subtracted: outies & s.board.open(),
        amount: s.number("whole") - last_total.number("total"),
    };
    s.is(
        "whole",
        s.rules().digits().total() * s.houses("houses").len(),
    ) && StatedSum::introduced_by(s) == Some(expected.as_written())
}

/// What the other open cells must make if the sentence's cell has this value. They must be those that it names.
fn others(s: &Sentence, value: i32) -> StatedSum {
    let mut others = open_part(s).given(s.cell("cell"), value);
    let named = s.part("others");
    if named.cells("added") != others.added {
        others = others.turned_round();
    }
    assert!(
        named.cells("added") == others.added && named.cells("subtracted") == others.subtracted,
        "{s}"
    );
    others
}

/// The others can make nothing beyond their limit, and would have to if the cell went beyond its own.
fn bound_holds(s: &Sentence) -> bool {
    let outwards = |side| if s.is(side, "least") { -1 } else { 1 };
    let at_limit = others(s, s.number("own"));
    let beyond_own = others(s, s.number("own") + outwards("own_side"));
    let can_pass_limit = (1..=CELL_COUNT as i32).any(|excess| {
        let amount = at_limit.amount + excess * outwards("side");
        StatedSum { amount, ..at_limit }.can_be_made(as_told(s), s.rules())
    });
    at_limit.amount == s.number("limit")
        && beyond_own.amount == at_limit.amount + outwards("side")
        && !can_pass_limit
}

fn lists_all_shares(s: &Sentence) -> bool {
    listed(s, "shares") == StatedSum::latest(s).shares(s.cells("cells"), s)
}

fn digits_that_fit_the_shares_left(s: &Sentence) -> DigitSet {
    let sum = StatedSum::first_of_step(s);
    let left = s.first("shares-left");
    let mut fitting = DigitSet::EMPTY;
    for share in listed(&left, "shares") {
        let allowed = with_share(share, left.cells("cells"), s);
        fitting |= DigitSet::ALL
            .filtered(|digit| sum.allows(digit.at(s.cell("cell")), allowed, s.rules()));
    }
    fitting
}

/// Cells of one house, with the sets of digits that a sentence says they can hold.
struct StatedShares {
    cells: CellSet,
    shares: Vec<DigitSet>,
}

impl StatedShares {
    fn introduced_by(s: &Sentence) -> Option<Self> {
        match s.id() {
            "share-of-cell" => Some(Self {
                cells: s.cells("cell"),
                shares: s.digits("digits").map(DigitSet::of).collect(),
            }),
            "shares-of-whole" | "shares-of-part" => Some(Self {
                cells: s.cells("cells"),
                shares: listed(s, "shares"),
            }),
            _ => None,
        }
    }

    fn needs_one_of(&self, digits: DigitSet) -> bool {
        self.shares.iter().all(|share| share.meets(digits))
    }
}

/// As many separate parts of the house as there are digits each need one of them.
fn uses_up_the_digits(s: &Sentence) -> bool {
    let claimants: Vec<StatedShares> = s
        .earlier()
        .iter()
        .filter_map(StatedShares::introduced_by)
        .collect();
    let mut unclaimed = s.cells("house");
    for claimant in &claimants {
        if !claimant.cells.is_within(unclaimed) || !claimant.needs_one_of(s.digits("digits")) {
            return false;
        }
        unclaimed -= claimant.cells;
    }
    claimants.len() == s.digits("digits").len() && s.removed().cells().is_within(unclaimed)
}

/// Whether the sentence lists those of the shares that no earlier sentence has ruled out.
pub fn lists_the_shares_left(s: &Sentence, mut left: Vec<DigitSet>) -> bool {
    for other in s.earlier() {
        if matches!(other.id(), "shares-confined" | "shares-clash") {
            left.retain(|share| !listed(&other, "shares").contains(share));
        } else if other.id() == "intersection-places" {
            left.retain(|share| share.has(other.digit()));
        }
    }
    listed(s, "shares") == left
}
