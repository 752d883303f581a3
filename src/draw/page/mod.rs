//! Sections on sheets of paper.
//!
//! Unless it says otherwise, a measure in this folder is in points.

mod area;
mod contents;
mod flow;
mod foot;
mod head;
mod list;
mod pages;
mod pagination;
mod panel_layout;
mod panel_sizes;
mod piece;
mod references;
mod sheet;
mod slots;
mod title_page;

pub use pages::Pages;
pub use panel_layout::{CaptionPlace, PanelLayout};
#[cfg(feature = "pdf")]
pub use references::PageLink;
