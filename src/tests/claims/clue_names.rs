//! A sentence that names a clue, or says what it demands, must describe one that the puzzle has.

use super::sentence::Sentence;
use crate::grid::ClueRule;

/// The rule that a message such as `clue-arrow` or `clue-renban.rule` is about.
pub fn rule_of(id: &str) -> Option<ClueRule> {
    let name = id.strip_prefix("clue-")?.trim_end_matches(".rule");
    ClueRule::all().find(|rule| rule.id() == name)
}

/// That of the clue which the sentence describes.
pub fn index_of(s: &Sentence) -> Option<usize> {
    s.rules().clues().iter().position(|clue| {
        Some(clue.rule) == rule_of(s.id())
            && clue.cells.first() == Some(&s.cell("first"))
            && clue.cells.last() == Some(&s.cell("last"))
            && s.is("value", clue.value.unwrap_or_default())
            && s.is("count", clue.cell_set().len())
            && (!s.has("cells") || s.cells("cells").is_within(clue.cell_set()))
    })
}
