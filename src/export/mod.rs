//! The back ends: each turns finished scenes into bytes, and knows nothing of Sudoku.

mod animation;
mod back_end;
mod checksum;
pub mod html;
mod missing_font;
mod page_set;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
pub mod png;
mod postscript;
#[cfg(feature = "fonts")]
mod subsets;
pub mod subtitles;
pub mod svg;
mod svg_parts;
mod table;
pub mod text;
mod warnings;

pub use back_end::{File, FileFormat, Layout};
pub use missing_font::MissingFont;
pub use svg_parts::{SvgGroup, SvgParts};
