//! What every finder has in common: the pattern that it offers, and the words and marks that explain one.

mod bonds;
mod difficulty;
mod explanation;
mod hatching;
mod marks;
mod pattern;

pub use bonds::{bonds, by_missing_mark};
pub use difficulty::Difficulty;
#[cfg(test)]
pub use explanation::PARAGRAPHS_SAID;
pub use explanation::{Explanation, Lemma, View, bundled, conclusion, conclusion_on_what_stays};
pub use marks::{Link, LinkKind, Marks};
pub use pattern::{Flow, GO_ON, Pattern, Search, Visitor, grade};
