//! The techniques: each finds its pattern on a board, and says it in words and marks.
//!
//! A finder changes nothing and never sees the solution. It offers each [`Pattern`] to a
//! [`Search`], which may stop it, so one finder serves both "the next step" and "all steps".

mod als;
mod als_xz;
mod catalogue;
mod chain;
mod colouring;
mod death_blossom;
mod difficulty;
mod explanation;
mod fish;
mod forcing;
mod grave;
mod intersection;
mod layouts;
mod memory;
mod pattern;
mod rectangle;
mod single;
mod single_digit;
mod subset;
mod sue_de_coq;
mod survey;
mod table;
mod tally;
mod wing;

pub use catalogue::{Family, Technique, UnknownTechnique};
pub use difficulty::Difficulty;
#[cfg(test)]
pub use explanation::PARAGRAPHS_SAID;
pub use explanation::{Explanation, Link, LinkKind, Marks, NOTATION_PREFIX, Role, View, conclusion};
pub use memory::Memory;
pub use pattern::{Pattern, Search};
pub use survey::{Survey, Uniqueness};

/// What a finder returns: `Break` once the search wants no more.
type Flow = std::ops::ControlFlow<()>;
const GO_ON: Flow = Flow::Continue(());
