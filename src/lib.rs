//! Solves a Sudoku the way a person does, and shows why.
//!
//! Read a puzzle, in any format that people write, and solve or rate it:
//!
//! ```
//! use sudoku_explain::Puzzle;
//!
//! let puzzle: Puzzle = ".4398.25.6..425...2....1.949....4.7.3..6.8...41.2.9..382.5.........4...553489.71.".parse()?;
//! assert!(puzzle.solve()?.to_string().starts_with("143986257"));
//! assert_eq!(puzzle.rate()?.band(), "hard");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Explain it, and draw the explanation:
//!
//! ```
//! use sudoku_explain::{Options, Outcome, Paper, Puzzle, Style};
//!
//! # let puzzle: Puzzle = ".4398.25.6..425...2....1.949....4.7.3..6.8...41.2.9..382.5.........4...553489.71.".parse()?;
//! let walkthrough = puzzle.explain(&Options::default().techniques("classic")?)?;
//! assert_eq!(walkthrough.outcome(), Outcome::Solved);
//! for step in walkthrough.steps() {
//!     println!("{}. {}: {}", step.number(), step.name(), step.text());
//! }
//!
//! let style = Style::default().paper(Paper::A4).font("Palatino-Roman")?;
//! assert!(walkthrough.to_postscript(&style).starts_with("%!PS-Adobe-3.0"));
//! assert_eq!(walkthrough.to_svg_frames(&style).len(), walkthrough.steps().len() + 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to start
//!
//! | To | Use |
//! |---|---|
//! | Read puzzles | [`Puzzle`]'s `parse`, or a [`Reader`] for collections |
//! | Look at a position, or change it | [`Puzzle::value`], [`Puzzle::candidates`], [`Puzzle::play`] |
//! | Reason about it | [`Puzzle::explain`], [`Puzzle::why`], [`Puzzle::steps`], [`Puzzle::hint`], [`Puzzle::rate`] |
//! | Go over a player's game | [`Puzzle::review`] |
//! | Make puzzles | [`Generator`], or by hand with [`Puzzle::with_clue`] |
//! | Print anything | The `document` method of what you have, or of a [`Lesson`], a [`Sheet`] or a [`Book`]; then [`Document::files`] |
//! | Show one grid in your own page | [`Picture`] |
//!
//! # Features
//!
//! All but the last are on by default. Without them the library uses no file system, clock or threads, and builds for WebAssembly.
//!
//! | Feature | Adds |
//! |---|---|
//! | `fonts` | Font files and installed fonts, and with them any character in PostScript |
//! | `pdf`, `png` | Those file formats; each implies `fonts` |
//! | `photo` | Reading puzzles from photos and screenshots |
//! | `parallel` | Threads, for generating and for long documents |
//! | `cli` | The `sudosolve` program; implies `fonts` and `parallel` |
//! | `serve` | Its interactive board; implies `cli` |
//! | `worker` | That board's engine as the exports of a WebAssembly module, for `site/build` |

// Drawing offers a few things that only those two back ends ask for.
#![cfg_attr(not(all(feature = "pdf", feature = "png")), allow(dead_code))]

mod api;
#[cfg(any(feature = "serve", feature = "worker"))]
mod board;
#[cfg(feature = "cli")]
mod cli;
mod compose;
mod draw;
mod export;
mod format;
mod generate;
mod grid;
mod parallel;
pub mod plain_text;
mod search;
mod technique;
#[cfg(test)]
mod tests;
mod text;
mod walkthrough;
mod work;
#[cfg(feature = "worker")]
mod worker;

pub use api::*;
#[cfg(all(fuzzing, feature = "cli"))]
#[doc(hidden)]
pub use cli::parse_book_file;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_program;
pub use compose::Parts;
pub use draw::{FontFault, FrameShape, Paper, PerPage, Style, Theme, Typeface, UnknownFont};
pub use export::{File, FileFormat, Layout, MissingFont, SvgGroup, SvgParts};
pub use format::{InputFormat, OutputFormat, ReadError, ReadErrorKind, fault as read_fault};
pub use grid::{BadName, Rule, Symmetry};
pub use search::Model;
pub use technique::{LinkKind, Technique, UnknownTechnique};
pub use text::{Language, MessagesError, MessagesErrorKind, Notation, Role};
pub use walkthrough::{Band, HintLevel, Outcome, Rating, SavedError, Step, StepFault, Walkthrough};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
