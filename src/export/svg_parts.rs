//! An SVG in parts, so that a page can replace only those that differ from the last picture.

use serde::Serialize;
use svg::node::element::Group;

use super::svg::{append_shape, can_share_group, painted_group, root};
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
        let mut groups = Vec::new();
        for alike in scene.items().chunk_by(can_share_group) {
            let mut shapes = Group::new();
            for item in alike {
                append_shape(&mut shapes, &item.shape, fonts);
            }
            groups.push(SvgGroup {
                element: painted_group(&alike[0], fonts).to_string(),
                shapes: shapes
                    .get_children()
                    .iter()
                    .map(ToString::to_string)
                    .collect(),
            });
        }
        let size = [scene.width, scene.height];
        Self {
            root: root(size, &scene.title, &scene.description, fonts).to_string(),
            groups,
        }
    }
}
