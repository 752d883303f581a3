//! An SVG in parts, so that a page can replace only those that differ from the last picture.

use std::mem;

use serde::Serialize;
use svg::node::element::Group;

use super::svg::{append_items, root};
use crate::draw::{Fonts, Scene};

/// The elements of [`Picture::to_svg`](crate::Picture::to_svg), each as its own text.
///
/// ```
/// use sudoku_explain::{Puzzle, Style};
///
/// let parts = Puzzle::default().picture(&Style::default()).to_svg_parts();
/// assert!(parts.root.starts_with("<svg "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SvgParts {
    /// The `<svg>` element, without its groups.
    pub root: String,
    /// In the order in which they are painted.
    pub groups: Vec<SvgGroup>,
}

/// Shapes of [`SvgParts`] that share their paint.
///
/// ```
/// use sudoku_explain::{Puzzle, Style};
///
/// let parts = Puzzle::default().picture(&Style::default()).to_svg_parts();
/// let paper = &parts.groups[0];
/// assert!(paper.element.starts_with("<g ") && paper.shapes[0].starts_with("<rect "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SvgGroup {
    /// The `<g>` element, without its shapes.
    pub element: String,
    /// One element each.
    pub shapes: Vec<String>,
}

impl SvgParts {
    pub(crate) fn new(scene: &Scene, fonts: &Fonts) -> Self {
        let mut whole = Group::new();
        append_items(&mut whole, scene.items(), fonts);
        let mut groups = Vec::new();
        for group in whole.get_children_mut() {
            let shapes = group.get_children_mut().map(mem::take).unwrap_or_default();
            groups.push(SvgGroup {
                element: group.to_string(),
                shapes: shapes.iter().map(ToString::to_string).collect(),
            });
        }
        let size = [scene.width, scene.height];
        Self {
            root: root(size, &scene.title, &scene.description, fonts).to_string(),
            groups,
        }
    }
}
