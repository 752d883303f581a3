//! What a document says, before it is given a size: sections of panels and prose.

use std::collections::BTreeMap;

use super::{Candidates, Style};
use crate::grid::{Board, Cell, CellSet, Effect};
use crate::technique::{Family, Marks, NOTATION_PREFIX};

/// A board and all that is drawn on it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub board: Board,
    pub candidates: Candidates,
    pub family: Option<Family>,
    pub marks: Marks,
    pub effect: Effect,
    /// Each key, with how many other digits would have to go with it.
    pub keys: BTreeMap<Cell, usize>,
    /// For a run of singles: the step that filled each cell.
    pub order: BTreeMap<Cell, usize>,
    /// The entries that the program made, where they must differ from a person's.
    pub supplied: CellSet,
    /// Whether rows and columns are numbered.
    pub labelled: bool,
}

impl Picture {
    pub fn plain(board: &Board, style: &Style) -> Self {
        let (marks, effect, keys, order, supplied) = Default::default();
        Self {
            board: *board,
            candidates: style.candidates,
            family: None,
            marks,
            effect,
            keys,
            order,
            supplied,
            labelled: true,
        }
    }
}

/// A picture with its heading and caption.
#[derive(Clone, Debug)]
pub struct Panel {
    /// The step's number; empty for a panel that is not a step.
    pub badge: String,
    pub heading: String,
    pub picture: Picture,
    pub paragraphs: Vec<String>,
    /// Which paragraph is a step's conclusion. Any after it are asides.
    pub conclusion: Option<usize>,
    /// A later picture of the step before it.
    pub continues: bool,
    /// It gets a whole row, however little it has to say.
    pub is_featured: bool,
}

impl Panel {
    pub fn new(
        badge: impl Into<String>,
        heading: impl Into<String>,
        picture: Picture,
        paragraphs: Vec<String>,
    ) -> Self {
        Self {
            badge: badge.into(),
            heading: heading.into(),
            picture,
            paragraphs,
            conclusion: None,
            continues: false,
            is_featured: false,
        }
    }

    /// `12. X-Wing`.
    pub fn title(&self) -> String {
        if self.badge.is_empty() { self.heading.clone() } else { format!("{}. {}", self.badge, self.heading) }
    }

    pub fn is_conclusion(&self, paragraph: usize) -> bool {
        self.conclusion == Some(paragraph)
    }

    /// Whether the paragraph can be skipped: notation, or a remark after the conclusion.
    pub fn is_aside(&self, paragraph: usize) -> bool {
        self.paragraphs[paragraph].starts_with(NOTATION_PREFIX) || self.conclusion.is_some_and(|at| at < paragraph)
    }
}

#[derive(Clone, Debug)]
pub enum Block {
    Panel(Box<Panel>),
    Heading(String),
    /// A paragraph across the page. Words before a first `: ` are in bold if `is_entry`.
    Prose {
        text: String,
        is_entry: bool,
    },
    /// The titles of the later sections.
    Contents,
    PageBreak,
}

impl From<Panel> for Block {
    fn from(panel: Panel) -> Self {
        Self::Panel(Box::new(panel))
    }
}

/// A part of a document that starts on a new page.
#[derive(Clone, Debug)]
pub struct Section {
    pub title: String,
    pub subtitle: String,
    pub blocks: Vec<Block>,
    /// Pages are saved at the cost of smaller pictures of chains.
    pub compact: bool,
}

impl Section {
    pub fn panels(&self) -> impl Iterator<Item = &Panel> {
        self.blocks.iter().filter_map(|block| if let Block::Panel(panel) = block { Some(&**panel) } else { None })
    }

    /// The panels of each step.
    pub fn steps(&self) -> Vec<Vec<&Panel>> {
        self.panels().collect::<Vec<_>>().chunk_by(|_, next| next.continues).map(<[_]>::to_vec).collect()
    }

    /// Every character that it would print.
    pub fn characters(&self) -> impl Iterator<Item = char> {
        let in_panels = self.panels().flat_map(|panel| panel.paragraphs.iter().chain([&panel.heading]));
        in_panels.chain([&self.title, &self.subtitle]).flat_map(|text| text.chars())
    }
}
