//! Lessons as a teacher hands them out.

use tempfile::tempdir;

use crate::common::*;

fn page_count(arguments: &[&str]) -> usize {
    let folder = tempdir().unwrap();
    ok(folder.path(), &[&["lesson", "-s"], arguments].concat(), "");
    names(folder.path()).len()
}

#[test]
fn the_killer_course_states_its_rules_and_asks_about_marked_places() {
    let text = run(&["lesson", "killer"], "").out;
    let (opening, lessons) = text.split_once("Reading the pictures").unwrap();
    assert!(opening.contains("A cage makes its sum"));
    assert!(lessons.contains("Look at the ") && lessons.contains("17: 89\n"));
    for rest in lessons.split("There are ").skip(1) {
        assert!(
            rest.starts_with("two more") || rest.starts_with("easier"),
            "{rest:.40}"
        );
    }
}

#[test]
fn a_lesson_has_a_diagram_and_a_start_and_fills_three_pages() {
    let text = run(&["lesson", "x-wing"], "").out;
    assert!(text.contains("The bare pattern"));
    assert_eq!(text.matches("X-Wing: look at the digit").count(), 1);
    assert_eq!(page_count(&["x-wing"]), 3);
}

#[test]
fn children_get_two_pages_in_their_own_words() {
    for size in ["4", "6"] {
        for language in ["en", "de", "es"] {
            assert_eq!(
                page_count(&["--size", size, "--no-solutions", "--lang", language]),
                2
            );
        }
        let worksheet = run(&["lesson", "--size", size], "").out;
        let mut placed: Vec<&str> = worksheet
            .split("Place ")
            .skip(1)
            .map(|rest| &rest[..1])
            .collect();
        placed.sort();
        placed.dedup();
        assert_eq!(placed.len(), 3);

        let puzzle = run(&["generate", "--size", size, "--seed", "1"], "").out;
        let hint = run(&["hint", "--level", "3"], &puzzle).out;
        for text in [worksheet, hint, run(&[], &puzzle).out] {
            assert!(!text.contains("digit") && !text.contains("open"), "{text}");
        }
    }
}

#[test]
fn a_sheet_takes_the_formats_of_a_lesson() {
    assert!(
        run(&["sheet", "--text"], EXAMPLE)
            .out
            .contains("1. Hard (3.2)")
    );
    let folder = tempdir().unwrap();
    ok(
        folder.path(),
        &["sheet", "--html", "--figures=svg", "-o", "s"],
        EXAMPLE,
    );
    assert_eq!(
        names(folder.path()),
        ["s-puzzle1.svg", "s-solution1.svg", "s.html"]
    );
}

#[test]
fn other_languages_have_their_decimal_mark_and_no_english_after_a_hint() {
    assert!(
        run(&["sheet", "--text", "--lang", "de"], EXAMPLE)
            .out
            .contains("(3,2)")
    );
    assert_eq!(
        run(&["hint", "--lang", "de"], EXAMPLE).err,
        "Mehr erfährst du mit --level 2.\n"
    );
    let traditional = run(&["--lang", "zh-TW"], EXAMPLE);
    assert!(traditional.status == 2 && traditional.err.contains("Simplified"));
}

#[test]
fn rate_takes_its_minutes_as_generate_does() {
    let rows = |range| {
        run(&["rate", "--minutes", range], EXAMPLE)
            .out
            .lines()
            .count()
    };
    assert_eq!((rows("1-60"), rows("-1"), rows(EXAMPLE)), (2, 1, 2));
}

#[test]
fn a_rule_can_be_named_in_place_of_a_technique() {
    let named = run(&["lesson", "Arrow", "-n", "1"], "").out;
    assert!(named.starts_with("Arrow"), "{named}");
    assert_eq!(
        named,
        run(&["lesson", "--rules", "arrow", "-n", "1"], "").out
    );
    assert!(
        run(&["lesson", "arow"], "")
            .err
            .contains("no technique \"arow\"")
    );
}
