//! Each drawn rule against its plain definition, and the techniques that argue from clues.

use rand::RngExt;

use super::*;
use crate::grid::{Cell, CellSet, Constraint, Digit, DigitSet, MASK_COUNT, Rule, SIDE};
use crate::search;
use crate::technique::conclusion;

const RULES: [Rule; 16] = [
    Rule::Thermometer,
    Rule::Arrow,
    Rule::Kropki,
    Rule::Xv,
    Rule::Whispers,
    Rule::Renban,
    Rule::OddEven,
    Rule::NonConsecutive,
    Rule::MinMax,
    Rule::Palindrome,
    Rule::BetweenLine,
    Rule::RegionSumLine,
    Rule::LittleKiller,
    Rule::Sandwich,
    Rule::Quadruple,
    Rule::DisjointGroups,
];

/// A small one for each rule, and a few of full size for what only those have room for.
pub fn puzzles() -> Vec<Board> {
    static PUZZLES: once_cell::sync::Lazy<Vec<Board>> = once_cell::sync::Lazy::new(|| {
        let mut puzzles = Vec::from(RULES.map(|rule| variants::variant(6, &[rule], 1)));
        puzzles.push(variants::variant(6, &[Rule::Killer, Rule::Arrow], 1));
        puzzles.push(variants::variant(7, &[Rule::Jigsaw, Rule::Thermometer], 1));
        for rule in [Rule::Whispers, Rule::Arrow, Rule::BetweenLine, Rule::Renban] {
            puzzles.push(variants::variant(SIDE, &[rule], 1));
        }
        puzzles
    });
    PUZZLES.clone()
}

/// An empty grid under these typed lines.
pub fn grid_with(size: usize, lines: &str) -> String {
    format!(
        "{}{lines}\n",
        format!("{}\n", ".".repeat(size)).repeat(size)
    )
}

fn meets_its_clues(puzzle: &Board, cells: &[Cell], digits: &[i32]) -> bool {
    let digit_at = |cell: &Cell| {
        let index = cells.iter().position(|other| other == cell).unwrap();
        Digit::all().nth(digits[index] as usize - 1).unwrap()
    };
    puzzle.rules().constraints().iter().all(|constraint| {
        let own: Vec<Digit> = constraint.members().iter().map(digit_at).collect();
        constraint.holds(&own)
    })
}

/// A typed line, its cells, and what it says of their digits.
type Definition = (&'static str, &'static str, fn(&[i32]) -> bool);

#[rustfmt::skip]
const DEFINITIONS: &[Definition] = &[
    ("thermometer: r1c2 r2c3 r3c4", "r1c2 r2c3 r3c4", |d| d[0] < d[1] && d[1] < d[2]),
    ("arrow: r1c2 r2c3 r3c4", "r1c2 r2c3 r3c4", |d| d[0] == d[1] + d[2]),
    ("arrow: r1c1 r1c2 = r2c3 r3c4 r4c5", "r1c1 r1c2 r2c3 r3c4 r4c5", |d| 10 * d[0] + d[1] == d[2] + d[3] + d[4]),
    ("white: r1c1 r1c2", "r1c1 r1c2", |d| (d[0] - d[1]).abs() == 1),
    ("white 3: r1c1 r1c2", "r1c1 r1c2", |d| (d[0] - d[1]).abs() == 3),
    ("black: r1c1 r2c1", "r1c1 r2c1", |d| d[0] == 2 * d[1] || d[1] == 2 * d[0]),
    ("x: r1c1 r1c2", "r1c1 r1c2", |d| d[0] + d[1] == 10),
    ("v: r1c1 r1c2", "r1c1 r1c2", |d| d[0] + d[1] == 5),
    ("odd: r1c1", "r1c1", |d| d[0] % 2 == 1),
    ("even: r1c1", "r1c1", |d| d[0] % 2 == 0),
    ("minimum: r1c2", "r1c2 r1c1 r1c3 r2c2", |d| d[1..].iter().all(|&other| d[0] < other)),
    ("maximum: r1c1", "r1c1 r1c2 r2c1", |d| d[0] > d[1] && d[0] > d[2]),
    ("whisper: r1c2 r2c3 r3c4", "r1c2 r2c3 r3c4", |d| (d[0] - d[1]).abs() >= 3 && (d[1] - d[2]).abs() >= 3),
    ("renban: r1c2 r2c3 r3c4", "r1c2 r2c3 r3c4", |d| d.iter().max().unwrap() - d.iter().min().unwrap() == 2),
    ("palindrome: r1c3 r2c4 r3c5 r4c6", "r1c3 r2c4 r3c5 r4c6", |d| d[0] == d[3] && d[1] == d[2]),
    ("between line: r1c2 r2c3 r3c4", "r1c2 r2c3 r3c4", |d| d[0].min(d[2]) < d[1] && d[1] < d[0].max(d[2])),
    ("region sum line: r1c2 r1c3 r2c4 r3c5", "r1c2 r1c3 r2c4 r3c5", |d| d[0] + d[1] == d[2] && d[2] == d[3]),
    ("little killer 9: r1c3 r2c2 r3c1", "r1c3 r2c2 r3c1", |d| d[0] + d[1] + d[2] == 9),
    ("quadruple: r2c3 r2c4 r3c3 r3c4 225", "r2c3 r2c4 r3c3 r3c4", |d| d.contains(&5) && d.iter().filter(|&&digit| digit == 2).count() >= 2),
    ("sandwich 7: row 1", "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6", |d| d.split(|digit| [1, 6].contains(digit)).nth(1).unwrap().iter().sum::<i32>() == 7),
];

fn cells_named(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn each_rule_holds_just_where_its_definition_does() {
    const SIZE: usize = 6;
    for &(line, names, definition) in DEFINITIONS {
        let puzzle = board(&grid_with(SIZE, line));
        let cells = cells_named(names);
        let mut met = 0;
        for number in 0..SIZE.pow(cells.len() as u32) {
            let digits: Vec<i32> = (0..cells.len())
                .map(|index| (number / SIZE.pow(index as u32) % SIZE + 1) as i32)
                .collect();
            let clashes = |one: usize| {
                (0..one).any(|other| {
                    digits[one] == digits[other] && puzzle.rules().sees(cells[one], cells[other])
                })
            };
            if (0..cells.len()).any(clashes) {
                continue;
            }
            assert_eq!(
                meets_its_clues(&puzzle, &cells, &digits),
                definition(&digits),
                "{line}: {digits:?}"
            );
            met += usize::from(definition(&digits));
        }
        assert!(met > 0, "{line}");
    }
}

#[test]
fn each_constraint_supports_just_the_digits_that_some_way_uses() {
    let rng = &mut generate::random_stream(1, 0);
    for (line, ..) in DEFINITIONS {
        let puzzle = board(&grid_with(6, line));
        let rules = puzzle.rules();
        for constraint in rules.constraints() {
            for _ in 0..40 {
                let masks: Vec<DigitSet> = (0..SIDE * SIDE)
                    .map(|_| {
                        DigitSet::from_bits(
                            rng.random_range(0..MASK_COUNT as u16)
                                | rng.random_range(0..MASK_COUNT as u16),
                        )
                    })
                    .collect();
                let domains = constraint.domains(|cell| masks[cell.index()] & rules.digits());
                let ways = constraints::ways(&constraint, &domains, rules);
                let supported =
                    Constraint::candidates(&constraint, &constraint.supported(&domains));
                assert_eq!(supported, ways.into_iter().collect(), "{line}");
            }
        }
    }
}

#[test]
fn a_negative_rule_clears_only_neighbours_that_have_no_mark() {
    let cleared = |lines: &str, placed: &str, cell: &str| {
        let puzzle = board(&grid_with(SIDE, lines));
        puzzle
            .rules()
            .cleared_by(placed.parse().unwrap())
            .digits_at(cell.parse().unwrap())
            .compact()
    };
    let consecutive = "rules: non-consecutive\nblack: r1c1 r2c1";
    assert_eq!(cleared(consecutive, "2r1c1", "r1c2"), "123");
    assert_eq!(cleared(consecutive, "2r1c1", "r2c1"), "2");
    assert_eq!(cleared(consecutive, "2r1c1", "r2c2"), "2");
    assert_eq!(cleared("rules: all black dots", "4r1c1", "r1c2"), "248");
    assert_eq!(
        cleared("rules: all xv\nv: r1c1 r2c1", "4r1c1", "r1c2"),
        "146"
    );
}

/// The words of each step of the technique, once the clues have been pencilled in if it is a later one.
fn words_of(technique: &str, lines: &str) -> String {
    let mut position = board(&grid_with(SIDE, lines));
    if technique != "clue-limit" {
        while let Some(step) = steps_of("clue-limit", &position).first() {
            position.apply(&step.effect);
        }
    }
    let steps = steps_of(technique, &position);
    holds(&position, &steps).unwrap();
    let words = steps
        .iter()
        .map(|step| step.text() + &english(conclusion(&step.effect)));
    words.collect::<Vec<_>>().join("\n")
}

#[test]
fn clues_fire_with_the_reasons_of_their_kind_and_near_misses_do_not() {
    #[rustfmt::skip]
    let cases = [
        ("clue-limit", "thermometer: r1c1 r1c2 r1c3 r1c4 r1c5 r1c6", "thermometer: r1c1 r1c2 r1c3", "r1c1 is first of six on it, so it is 1, 2, 3 or 4."),
        ("clue-limit", "whisper: r1c1 r1c2", "whisper 4: r1c1 r1c2", "No digit is five away from 5, so a whisper never has one."),
        ("clue-limit", "arrow: r1c1 r1c2 r1c3 r1c4", "arrow: r2c2 r3c3 r4c4 r5c5", "make at least 6. So r1c1 is 6 or more."),
        ("clue-limit", "black: r1c1 r1c2", "white: r1c1 r1c2", "1 with 2, 2 with 4, 3 with 6 or 4 with 8"),
        ("clue-overlap", "renban: r1c1 r1c2 r1c3 r1c4 r1c5", "renban: r1c1 r1c2 r1c3 r1c4", "Remove 5 from r1c6, r1c7, r1c8 and r1c9."),
        ("clue-overlap", "v: r1c1 r1c2\nv: r1c4 r1c5", "v: r1c1 r1c2\nv: r2c4 r2c5", " from r1c3, r1c6, r1c7, r1c8 and r1c9."),
        ("clue-cases", "black: r1c1 r1c2\narrow: r5c5 r5c6 r5c7\neven: r5c6\neven: r5c7", "arrow: r5c5 r5c6 r5c7\neven: r5c6", "7 and 9 from r5c5"),
        ("clue-block", "renban: r1c1 r1c2 r1c3 r1c4 r1c5", "renban: r1c1 r1c2", "cannot be filled"),
        ("missing-mark", "rules: non-consecutive\nthermometer: r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7", "rules: non-consecutive\nodd: r1c1", "Remove 2 from r1c2 and r2c1."),
        ("innie-outie", "x: r1c1 r1c2\nx: r1c3 r1c4\nx: r1c5 r1c6\nx: r1c7 r1c8", "x: r1c1 r1c2\nx: r1c3 r1c4", "Place 5 in r1c9."),
    ];
    for (technique, firing, near_miss, words) in cases {
        let said = words_of(technique, firing);
        assert!(said.contains(words), "{firing}: {said}");
        assert!(
            !words_of(technique, near_miss).contains(words),
            "{near_miss}"
        );
    }
}

#[test]
fn a_chain_across_clues_needs_them() {
    let position = first_position("clue-chain");
    assert!(!steps_of("clue-chain", &position).is_empty());
    assert!(steps_of("clue-chain", &position.under(Rules::plain())).is_empty());
}

#[test]
fn a_made_puzzle_needs_its_clues_and_no_chain() {
    for puzzle in puzzles() {
        let usual = Rules::new(crate::grid::RuleSpec::usual(puzzle.rules().size())).unwrap();
        assert!(search::only_solution(&puzzle).is_some());
        assert!(search::only_solution(&puzzle.under(&usual)).is_none());
        if puzzle.rules().has_non_cage_clues() {
            let path = explained(&puzzle, EVERY_STEP);
            assert!(path.steps.iter().all(|step| step.difficulty() < 4.5));
        }
    }
}

#[test]
fn clues_that_are_pencilled_in_alike_share_a_line() {
    let puzzle = variants::variant(SIDE, &[Rule::Kropki], 1);
    let path = explained(&puzzle, PathOptions::default());
    let repeats: Vec<&Step> = path
        .steps
        .iter()
        .filter(|step| step.like.is_some())
        .collect();
    assert!(repeats.len() > 1);
    for step in repeats {
        assert_eq!(path.steps[step.like.unwrap() - 1].name, step.name);
        assert_eq!(
            step.effect.remove.cells() - step.proof.summed(&puzzle),
            CellSet::EMPTY
        );
    }
}

#[test]
fn each_rule_has_a_lesson() {
    for rule in RULES {
        let lesson = crate::Lesson::new([]).rule(rule).size(6).unwrap();
        let text = lesson.document(&crate::Style::default()).to_text();
        assert!(text.contains("Exercise"), "{rule:?}: {text}");
    }
}
