//! What a puzzle is asked to be.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::technique::{Difficulty, Technique};

/// How a technique must figure in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// As its hardest step.
    Hardest(Technique),
    /// As the easiest step at some point. The result is the position at that point.
    Easiest(Technique),
    /// As a possible step at some point. The result is the position at that point.
    Possible(Technique),
}

impl Need {
    pub fn technique(self) -> Technique {
        let (Self::Hardest(technique) | Self::Easiest(technique) | Self::Possible(technique)) = self;
        technique
    }
}

#[derive(Clone, Debug, Default)]
pub struct Demand {
    pub need: Option<Need>,
    pub ratings: Option<RangeInclusive<Difficulty>>,
    pub symmetry: Symmetry,
    pub most_clues: Option<usize>,
    /// A complete grid, in place of a puzzle.
    pub complete: bool,
}

impl Demand {
    /// Why no puzzle can ever meet it, if that is known.
    pub fn impossibility(&self) -> Option<String> {
        if self.most_clues.is_some_and(|most| most < 17) {
            return Some("no puzzle with fewer than 17 clues has just one solution".to_owned());
        }
        let technique = self.need.map(Need::technique);
        if !matches!(self.need, Some(Need::Possible(_)))
            && technique.is_some_and(|technique| technique.id() == "squirmbag")
        {
            return Some(
                "no puzzle needs a squirmbag: the lines outside it always hold a smaller fish with the same removals"
                    .to_owned(),
            );
        }
        let ratings = self.ratings.as_ref()?;
        let fits =
            |technique: Technique| technique.easiest() <= *ratings.end() && technique.hardest() >= *ratings.start();
        let (low, high) = (ratings.start(), ratings.end());
        match technique {
            Some(wanted) if !fits(wanted) => Some(format!(
                "{wanted} is rated {} to {}, outside the ratings asked for",
                wanted.easiest(),
                wanted.hardest()
            )),
            _ if ratings.is_empty() || !Technique::all().any(fits) => {
                Some(format!("no technique is rated from {low} to {high}; `sudosolve techniques` lists the ratings"))
            }
            _ => None,
        }
    }

    /// The hardest step that a puzzle may have.
    pub(super) fn hardest_allowed(&self) -> Difficulty {
        let by_technique =
            if let Some(Need::Hardest(technique)) = self.need { technique.hardest() } else { Difficulty::UNLIMITED };
        self.ratings.as_ref().map_or(by_technique, |ratings| by_technique.min(*ratings.end()))
    }
}
