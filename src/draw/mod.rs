//! Marks and text to layered scenes. All geometry, wrapping, pagination and colour is decided here.

mod caption;
mod font;
mod frame;
mod grid;
mod legend;
mod links;
mod metrics;
mod pages;
mod panel;
mod reel;
mod route;
mod scene;
mod sheet;
mod story;
mod style;
mod theme;
mod typed;

pub use caption::spans;
pub use font::{Font, UnknownFont};
pub use frame::{figure, frame, picture_alone};
pub use legend::KEY;
pub use metrics::{printable_in_print, win_ansi};
pub use pages::{Document, paginate};
pub use panel::{Block, Panel, Picture, Section};
pub use reel::{Reel, reel};
pub use scene::{Color, Figure, Item, Length, Point, Scene, Segment, Shape, Span, Stroke, TextLine};
pub use sheet::{SheetEntry, sheet};
pub use story::{choices, mistakes, path_panels, pruning, step_panels, story};
pub use style::{Candidates, Paper, PerPage, Style};
pub use theme::{Hue, Theme};
pub use typed::typed_grid;
