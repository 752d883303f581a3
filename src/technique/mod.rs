//! The techniques: each finds its pattern on a board, and says it in words and marks.
//!
//! A finder changes nothing and never sees the solution. It reads a [`Survey`] and offers each [`Pattern`] to a
//! [`Search`], which may stop it, so one finder serves both "the next step" and "all steps".

mod catalogue;
mod finder;
mod framework;
mod survey;

pub use catalogue::{PlantedPattern, Technique, TechniqueFamily, TechniqueGroup, UnknownTechnique};
pub use finder::chain::fork::Fork;
#[cfg(test)]
pub use framework::PARAGRAPHS_SAID;
pub use framework::{
    Difficulty, Explanation, Link, LinkKind, Marks, Pattern, Search, View, bundled, conclusion,
    conclusion_on_what_stays,
};
use framework::{Flow, GO_ON, Lemma, grade};
pub use framework::{bonds, by_missing_mark};
pub use survey::{SolverMemory, Survey, Uniqueness};
