//! English for lists of cells, digits and houses.

use std::fmt::Display;

use super::{Digit, HouseKind, HouseSet};

/// `a`, `a and b`, `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

/// `a`, `a or b`, `a, b or c`.
pub fn one_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item: Display>, last_joint: &str) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {last_joint} {last}", words.join(", ")) }
}

/// `rows 5 and 8`, or `row 2, row 3 and box 9` when the kinds differ.
pub fn houses(houses: HouseSet) -> String {
    match HouseKind::ALL.into_iter().find(|kind| houses.is_within(kind.houses())) {
        Some(kind) if houses.len() > 1 => format!("{} {}", kind.plural(), all_of(houses.map(|house| house.number()))),
        _ => all_of(houses),
    }
}

/// `a 3`, `an 8`.
pub fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.value() == 8 { "an" } else { "a" })
}

/// A count, spelled out while it is small so that it is not taken for a digit of the puzzle.
pub fn number(count: usize) -> String {
    const WORDS: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    WORDS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// The form of a word that agrees with a count.
pub fn agree<'a>(count: usize, singular: &'a str, plural: &'a str) -> &'a str {
    if count == 1 { singular } else { plural }
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", agree(count, "", "s"))
}

/// The phrase with its first letter in upper case.
pub fn capital(phrase: impl Display) -> String {
    let phrase = phrase.to_string();
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Users' text on one line, without the control characters that a terminal or a file would obey.
pub fn printable(text: &str) -> String {
    let is_control = |c: char| {
        c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    text.chars().map(|c| if is_control(c) { ' ' } else { c }).collect()
}

/// The most characters that a title may have.
pub const LONGEST_TITLE: usize = 300;

/// Users' text as a title, cut at the limit.
pub fn title(text: &str) -> String {
    printable(text).chars().take(LONGEST_TITLE).collect()
}
