//! x
mod grid;
mod search;
mod format;
mod technique;
mod walkthrough;
mod generate;
