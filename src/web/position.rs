//! What the board's address holds after its `#`: `v=1&bd=S9B…&auto=HEX&mode=play`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::format;
use crate::grid::{Board, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// The entries that the program made.
    pub supplied: CellSet,
    /// Typing sets givens, not entries.
    pub entering: bool,
}

impl Position {
    pub const EMPTY: Self = Self { board: Board::EMPTY, supplied: CellSet::EMPTY, entering: true };

    pub fn playing(board: Board) -> Self {
        Self { board, supplied: CellSet::EMPTY, entering: false }
    }

    /// The position after the program has made a move.
    pub fn supplied_with(self, board: Board) -> Self {
        Self { board, supplied: self.supplied | (self.board.open() - board.open()), entering: false }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mode = if self.entering { "enter" } else { "play" };
        write!(f, "v=1&bd={}&auto={:x}&mode={mode}", format::packed(&self.board), self.supplied.bits())
    }
}

impl FromStr for Position {
    type Err = String;

    fn from_str(fragment: &str) -> Result<Self, String> {
        let field = |name: &str| fragment.split('&').find_map(|part| part.strip_prefix(name)?.strip_prefix('='));
        if fragment.is_empty() {
            return Ok(Self::EMPTY);
        } else if field("v").is_some_and(|version| version != "1") {
            return Err("This link was made by a later version of sudosolve.".to_owned());
        }
        let board = format::from_link_code(field("bd").unwrap_or_default())
            .map_err(|cause| format!("This link is damaged: {cause}"))?;
        let supplied =
            CellSet::from_bits(field("auto").and_then(|bits| u128::from_str_radix(bits, 16).ok()).unwrap_or(0));
        Ok(Self { board, supplied: supplied - board.open() - board.givens(), entering: field("mode") == Some("enter") })
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
