//! Every technique, easiest first. This order breaks ties, and drives ids, help, lessons and tests.

use super::catalogue::Family::{self, *};
use super::catalogue::Finder::{self, Board, Local, OneDigit};
use super::catalogue::Row;
use super::{
    als_xz, chain, colouring, death_blossom, fish, forcing, grave, intersection, rectangle, single, single_digit,
    subset, sue_de_coq, wing,
};
use crate::grid::bits::const_table;

type Names = &'static [&'static str];

const fn row(
    id: &'static str,
    name: &'static str,
    group: &'static str,
    family: Family,
    difficulty: (u8, u8),
    finder: Finder,
    other_names: Names,
) -> Row {
    Row { id, name, other_names, group, family, difficulty, finder }
}

#[rustfmt::skip]
pub(super) const TABLE: &[Row] = &[
    row("full-house",          "Full house",          "classic",      NakedSingle,  (10, 10),   Board(single::full_house),             &["Last digit", "Simple naked single"]),
    row("hidden-single",       "Hidden single",       "classic",      HiddenSingle, (12, 15),   Board(single::hidden),                 &["Cross-hatching", "Pinned digit"]),
    row("naked-single",        "Naked single",        "classic",      NakedSingle,  (23, 23),   Board(single::naked),                  &["Sole candidate"]),
    row("pointing",            "Pointing",            "classic",      Pointing,     (26, 26),   OneDigit(intersection::pointing),      &["Pointing pair", "Pointing triple", "Locked candidates type 1"]),
    row("box-line",            "Box-line",            "classic",      BoxLine,      (28, 28),   OneDigit(intersection::box_line),      &["Claiming", "Box-line reduction", "Locked candidates type 2"]),
    row("naked-pair",          "Naked pair",          "classic",      Subset,       (30, 30),   Local(subset::naked::<2>),             &["Locked pair"]),
    row("x-wing",              "X-Wing",              "classic",      Fish,         (32, 32),   OneDigit(fish::basic::<2>),            &[]),
    row("hidden-pair",         "Hidden pair",         "classic",      Subset,       (34, 34),   Local(subset::hidden::<2>),            &[]),
    row("naked-triple",        "Naked triple",        "classic",      Subset,       (36, 36),   Local(subset::naked::<3>),             &["Naked triplet", "Locked triple"]),
    row("swordfish",           "Swordfish",           "classic",      Fish,         (38, 38),   OneDigit(fish::basic::<3>),            &[]),
    row("hidden-triple",       "Hidden triple",       "classic",      Subset,       (40, 40),   Local(subset::hidden::<3>),            &["Hidden triplet"]),
    row("skyscraper",          "Skyscraper",          "single-digit", Chain,        (40, 40),   OneDigit(single_digit::skyscraper),    &[]),
    row("two-string-kite",     "Two-string kite",     "single-digit", Chain,        (41, 41),   OneDigit(single_digit::kite),          &["2-String kite", "Kite"]),
    row("finned-x-wing",       "Finned X-Wing",       "fish",         Fish,         (41, 44),   OneDigit(fish::finned::<2>),           &[]),
    row("y-wing",              "Y-Wing",              "classic",      Wing,         (42, 42),   Local(wing::y_wing),                   &["XY-Wing"]),
    row("turbot-fish",         "Turbot fish",         "single-digit", Chain,        (42, 42),   OneDigit(single_digit::turbot),        &["Turbot crane"]),
    row("sashimi-x-wing",      "Sashimi X-Wing",      "fish",         Fish,         (42, 43),   OneDigit(fish::sashimi::<2>),          &[]),
    row("empty-rectangle",     "Empty rectangle",     "single-digit", Chain,        (43, 43),   OneDigit(single_digit::empty_rectangle), &["ER"]),
    row("xyz-wing",            "XYZ-Wing",            "wing",         Wing,         (44, 44),   Local(wing::xyz_wing),                 &[]),
    row("unique-rectangle",    "Unique Rectangle",    "uniqueness",   Uniqueness,   (45, 48),   Board(rectangle::unique),              &["UR", "Uniqueness test"]),
    row("avoidable-rectangle", "Avoidable Rectangle", "uniqueness",   Uniqueness,   (47, 48),   Board(rectangle::avoidable),           &[]),
    row("naked-quad",          "Naked quad",          "classic",      Subset,       (50, 50),   Local(subset::naked::<4>),             &["Naked quadruple"]),
    row("remote-pair",         "Remote pair",         "chain",        Chain,        (50, 54),   Local(chain::remote_pair),             &[]),
    row("simple-colouring",    "Simple colouring",    "classic",      Colouring,    (50, 55),   OneDigit(colouring::simple),           &["Colouring", "Simple colours", "Singles chain"]),
    row("jellyfish",           "Jellyfish",           "classic",      Fish,         (52, 52),   OneDigit(fish::basic::<4>),            &[]),
    row("hidden-quad",         "Hidden quad",         "classic",      Subset,       (54, 54),   Local(subset::hidden::<4>),            &["Hidden quadruple"]),
    row("finned-swordfish",    "Finned Swordfish",    "fish",         Fish,         (54, 57),   OneDigit(fish::finned::<3>),           &[]),
    row("squirmbag",           "Squirmbag",           "classic",      Fish,         (55, 55),   OneDigit(fish::basic::<5>),            &["Starfish"]),
    row("hidden-rectangle",    "Hidden Rectangle",    "uniqueness",   Uniqueness,   (55, 55),   Board(rectangle::hidden),              &["Hidden unique rectangle"]),
    row("w-wing",              "W-Wing",              "wing",         Chain,        (55, 55),   Board(wing::w_wing),                   &[]),
    row("wxyz-wing",           "WXYZ-Wing",           "wing",         Sets,         (55, 56),   Local(als_xz::wxyz_wing),              &["Bent quad"]),
    row("sashimi-swordfish",   "Sashimi Swordfish",   "fish",         Fish,         (55, 56),   OneDigit(fish::sashimi::<3>),          &[]),
    row("bug-plus-one",        "BUG+1",               "uniqueness",   Uniqueness,   (56, 56),   Board(grave::plus_one),                &["BUG", "Bivalue universal grave"]),
    row("multi-colouring",     "Multi-colouring",     "colouring",    Colouring,    (56, 66),   OneDigit(colouring::multi),            &["Multi colours"]),
    row("finned-jellyfish",    "Finned Jellyfish",    "fish",         Fish,         (58, 61),   OneDigit(fish::finned::<4>),           &[]),
    row("sashimi-jellyfish",   "Sashimi Jellyfish",   "fish",         Fish,         (59, 60),   OneDigit(fish::sashimi::<4>),          &[]),
    row("als-xz",              "ALS-XZ",              "als",          Sets,         (62, 76),   Local(als_xz::find),                   &["Almost locked sets"]),
    row("x-chain",             "X-Chain",             "chain",        Chain,        (65, 70),   OneDigit(chain::x_chain),              &["X-Cycle"]),
    row("xy-chain",            "XY-Chain",            "chain",        Chain,        (70, 75),   Local(chain::xy_chain),                &[]),
    row("aic",                 "Alternating chain",   "chain",        Chain,        (70, 76),   Board(chain::aic),                     &["Alternating inference chain", "Nice loop"]),
    row("medusa",              "3D Medusa",           "colouring",    Colouring,    (71, 75),   Board(colouring::medusa),              &[]),
    row("sue-de-coq",          "Sue de Coq",          "als",          Sets,         (73, 75),   Local(sue_de_coq::find),               &["Two-sector disjoint subsets"]),
    row("grouped-aic",         "Grouped chain",       "chain",        Chain,        (73, 80),   Board(chain::grouped_aic),             &["Grouped nice loop"]),
    row("franken-fish",        "Franken fish",        "fish",         Fish,         (73, 80),   OneDigit(fish::franken),               &[]),
    row("als-xy-wing",         "ALS-XY-Wing",         "als",          Sets,         (77, 83),   Board(chain::als_xy_wing),             &[]),
    row("template",            "Template",            "forcing",      Forcing,      (78, 86),   Board(forcing::template),              &["Pattern overlay", "Nishio"]),
    row("als-chain",           "ALS chain",           "als",          Sets,         (78, 86),   Board(chain::als_chain),               &["ALS-XY-Chain"]),
    row("als-aic",             "Chain with sets",     "chain",        Sets,         (79, 86),   Board(chain::als_aic),                 &["ALS nice loop"]),
    row("death-blossom",       "Death Blossom",       "als",          Sets,         (80, 86),   Board(death_blossom::find),            &[]),
    row("forcing-chain",       "Forcing chain",       "forcing",      Forcing,      (82, 88),   Board(chain::forcing_chain),           &["Cell forcing chain", "Region forcing chain"]),
    row("forcing-net",         "Forcing net",         "forcing",      Forcing,      (88, 102),  Board(forcing::net),                   &["Dynamic forcing chain"]),
    row("trial",               "Trial",               "last-resort",  Forcing,      (103, 120), Board(forcing::trial),                 &["Trial and error", "Backtracking"]),
];

/// How many rows have each kind of finder that remembers its failures.
pub(super) struct SlotCounts {
    pub one_digit: usize,
    pub local: usize,
}

const fn slot_counts(rows: usize) -> SlotCounts {
    let Some(last) = rows.checked_sub(1) else { return SlotCounts { one_digit: 0, local: 0 } };
    let (SlotCounts { one_digit, local }, finder) = (slot_counts(last), TABLE[last].finder);
    SlotCounts {
        one_digit: one_digit + matches!(finder, OneDigit(_)) as usize,
        local: local + matches!(finder, Local(_)) as usize,
    }
}

pub(super) const SLOT_COUNTS: SlotCounts = slot_counts(TABLE.len());
/// For each such row, its place among those of its kind.
pub(super) static SLOTS: [usize; TABLE.len()] = const_table!([0; TABLE.len()], |row| match TABLE[row].finder {
    Local(_) => slot_counts(row).local,
    _ => slot_counts(row).one_digit,
});
