//! One step, with its premises, words and marks.

use super::solver::Found;
use crate::grid::{CellSet, Effect, Premise};
use crate::technique::{self, Difficulty, Technique, View};

/// One deduction and the reason for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub(crate) number: usize,
    pub(crate) technique: Technique,
    pub(crate) name: String,
    pub(crate) difficulty: Difficulty,
    pub(crate) effect: Effect,
    pub(crate) premises: Vec<Premise>,
    pub(crate) deadly: CellSet,
    /// Never empty. The last paragraph of the last view is the conclusion.
    pub(crate) views: Vec<View>,
}

impl Step {
    /// Its place in the walkthrough, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The technique that found it.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The heading printed above its picture, such as `Unique Rectangle, type 4`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its difficulty on the scale of Sukaku Explainer, from 1.0 to 12.0.
    pub fn difficulty(&self) -> f64 {
        self.difficulty.value()
    }

    /// The reason and then the conclusion, a paragraph to a line.
    pub fn text(&self) -> String {
        self.paragraphs().collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.views.iter().flat_map(|view| &view.paragraphs).map(String::as_str)
    }

    pub(crate) fn new(found: &Found) -> Self {
        let Found { technique, difficulty, pattern, board } = *found;
        let (effect, mut premises, explanation) = (pattern.effect(), pattern.premises(), pattern.explain(board));
        premises.sort_unstable();
        premises.dedup();
        let mut views = explanation.views;
        if let Some(last) = views.last_mut() {
            last.say(technique::conclusion(&effect));
        }
        let name = explanation.name.unwrap_or_else(|| technique.name().to_owned());
        Self { number: 1, technique, name, difficulty, effect, premises, deadly: pattern.deadly(), views }
    }

    pub(crate) fn numbered(steps: Vec<Self>) -> Vec<Self> {
        steps.into_iter().zip(1..).map(|(step, number)| Self { number, ..step }).collect()
    }
}
