//! Which puzzles of an input the flags for difficulty let through.

use std::ops::RangeInclusive;

use crate::{Options, Puzzle, Rating, SolveError, Technique};

/// An empty list asks for nothing.
pub struct DifficultyFilter {
    pub needs: Vec<Technique>,
    pub ratings: Vec<RangeInclusive<f64>>,
    pub minutes: Option<RangeInclusive<f64>>,
}

impl DifficultyFilter {
    pub fn is_empty(&self) -> bool {
        self.needs.is_empty() && self.ratings.is_empty() && self.minutes.is_none()
    }

    /// `None` for a puzzle that it leaves out.
    pub fn rate(&self, puzzle: &Puzzle, options: &Options) -> Result<Option<Admitted>, SolveError> {
        let rating = puzzle.rate_with(options)?;
        let has_wanted_step = self.needs.is_empty()
            || rating
                .hardest()
                .is_some_and(|hardest| self.needs.contains(&hardest));
        let has_wanted_rating = self.ratings.is_empty()
            || self
                .ratings
                .iter()
                .any(|range| range.contains(&rating.value()));
        if !has_wanted_step || !has_wanted_rating {
            return Ok(None);
        }
        let mut minutes = None;
        if let Some(wanted) = &self.minutes {
            let estimate = puzzle.minutes(options)?;
            if !wanted.contains(&estimate) {
                return Ok(None);
            }
            minutes = Some(estimate);
        }
        Ok(Some(Admitted { rating, minutes }))
    }
}

/// What is known of a puzzle that has passed.
pub struct Admitted {
    pub rating: Rating,
    /// Only if the filter asks about them.
    pub minutes: Option<f64>,
}
