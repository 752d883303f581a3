//! What goes into pictures and pages, and reading one back.

use std::fs;

use tempfile::tempdir;

use crate::common::*;

#[test]
fn the_flags_for_difficulty_choose_among_a_sheets_puzzles_as_they_do_in_rate() {
    let file = format!("{ROOT}/puzzles/ordinary.txt");
    for flag in ["--band=medium", "--minutes=-8", "--needs=pointing"] {
        let rated = run(&["rate", &file, flag], "").out;
        let chosen = run(&["sheet", &file, flag, "--text", "--no-labels"], "").out;
        assert!((2..100).contains(&rated.lines().count()), "{flag}");
        assert_eq!(chosen, run(&["sheet", "--text", "--no-labels"], &rated).out);
    }
    let none = run(&["sheet", EXAMPLE, "--band=extreme", "--pdf"], "");
    assert_eq!(none.status, 1);
    assert!(none.err.contains("no match among 1 puzzle"));
}

#[test]
fn a_sheet_prints_the_candidates_of_a_sukaku() {
    // Each cell has its right digit and a 9 as candidates.
    let mut sukaku = String::new();
    for right in run(&["solve"], EXAMPLE).out.trim().chars() {
        for digit in '1'..='9' {
            let is_candidate = digit == right || digit == '9';
            sukaku.push(if is_candidate { digit } else { '.' });
        }
    }
    let page = run(&["sheet", "--no-solutions", "-s", "-o", "-"], &sukaku);
    assert!(page.out.contains("digits candidate"), "{}", page.err);
}

#[test]
fn users_text_stays_text() {
    let folder = tempdir().unwrap();
    let run = run_in(
        folder.path(),
        &[
            "-p",
            "--html",
            "--animate",
            "--text",
            "--title",
            "</title><script>) \u{1b}[31m{{script}} 数",
        ],
        EXAMPLE,
    );
    assert!(run.status == 0 && !run.out.contains('\x1b'));
    let file = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(
        file("sudoku.html").contains("&lt;/title&gt;&lt;script&gt;)  [31m{{script}} 数")
            && !file("sudoku.svg").contains("<script")
    );
    assert!(file("sudoku.ps").contains("<script>\\051"));
    assert!(file("sudoku.html").len() < 400_000 && file("sudoku.svg").len() < 400_000);
}

#[test]
fn a_titled_lesson_keeps_the_name_of_its_technique() {
    assert!(
        run(&["lesson", "y-wing", "--title", "Week 3"], "")
            .out
            .starts_with("Week 3: Y-Wing")
    );
}

#[test]
fn a_picture_is_an_input_like_any_other_and_what_was_read_is_shown() {
    let folder = tempdir().unwrap();
    ok(
        folder.path(),
        &["--steps", "1", "--plain", "--png", "-o", "page"],
        EXAMPLE,
    );
    let run = run_in(folder.path(), &["hint", "page000.png"], "");
    assert!(
        run.status == 0
            && run.out.starts_with("Look at")
            && run.err.contains(". 4 3 | 9 8 . | 2 5 .\n"),
        "{}",
        run.err
    );
}

#[test]
fn a_png_of_a_long_strip_of_paper_is_narrowed() {
    let folder = tempdir().unwrap();
    ok(
        folder.path(),
        &["sheet", "--no-solutions", "--paper", "3x200in", "--png"],
        EXAMPLE,
    );
    // A PNG's header has its width and its height at these places.
    let png = fs::read(folder.path().join("sudoku000.png")).unwrap();
    let width = u32::from_be_bytes(png[16..20].try_into().unwrap());
    let height = u32::from_be_bytes(png[20..24].try_into().unwrap());
    assert_eq!(width, 245);
    assert!((16_000..=16_384).contains(&height), "{height}");
}
