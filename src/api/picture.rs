//! One grid, for a program that sets the words itself.

use super::{Candidate, Cell, Puzzle};
use crate::draw::{self, CandidateDisplay, GridPicture, Panel, SpokenGrid, Style};
use crate::export::{SvgParts, html, svg};
use crate::grid::{CandidateSet, CellSet, Digit, DigitSet};
use crate::technique::LinkKind;
use crate::text::Role;

/// A grid with its marks, and the words that go beside it.
///
/// ```
/// use sudoku_explain::{Role, Style};
///
/// # let puzzle: sudoku_explain::Puzzle = ".4398.25.6..425...2....1.949....4.7.3..6.8...41.2.9..382.5.........4...553489.71.".parse()?;
/// let picture = puzzle.picture(&Style::default()).shaded(["r1c1".parse()?], Role::Pivot).only_digits(&[7]);
/// assert!(picture.to_svg().contains("shading pivot"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    panel: Panel,
    style: Style,
}

/// Words of a caption that share their paint. The name of a cell or a house has the colour of its mark.
///
/// ```
/// use sudoku_explain::{Options, Style};
///
/// # let puzzle: sudoku_explain::Puzzle = ".4398.25.6..425...2....1.949....4.7.3..6.8...41.2.9..382.5.........4...553489.71.".parse()?;
/// let walkthrough = puzzle.explain(&Options::default())?;
/// let caption = walkthrough.steps()[0].pictures(&puzzle, &Style::default())[0].caption();
/// let names: Vec<&str> = caption[0].iter().filter(|span| span.is_bold()).map(|span| span.text()).collect();
/// assert_eq!(names, ["r3c4", "r3c5", "row 3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span(draw::ColoredSpan);

impl Span {
    /// Its words.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Its colour, such as `#1f6fd0`.
    pub fn colour(&self) -> String {
        self.0.color.to_string()
    }

    /// Whether it is set in bold.
    pub fn is_bold(&self) -> bool {
        self.0.bold
    }
}

impl Puzzle {
    /// The position as it stands.
    pub fn picture(&self, style: &Style) -> Picture {
        let picture = GridPicture::plain(&self.board, style);
        Picture::new(Panel::new("", "", picture, Vec::new()), style)
    }
}

fn cell_set(cells: impl IntoIterator<Item = Cell>) -> CellSet {
    cells.into_iter().map(|cell| cell.0).collect()
}

fn candidate_set(candidates: impl IntoIterator<Item = Candidate>) -> CandidateSet {
    candidates
        .into_iter()
        .map(|candidate| candidate.0)
        .collect()
}

impl Picture {
    pub(super) fn new(panel: Panel, style: &Style) -> Self {
        Self {
            panel,
            style: style.clone(),
        }
    }

    /// The words above it, such as a step's name.
    pub fn heading(&self) -> &str {
        &self.panel.heading
    }

    /// The paragraphs beside it.
    pub fn caption(&self) -> Vec<Vec<Span>> {
        self.panel
            .painted(self.style.theme)
            .map(|spans| spans.into_iter().map(Span).collect())
            .collect()
    }

    /// Shades cells in the colour of a role.
    #[must_use]
    pub fn shaded(mut self, cells: impl IntoIterator<Item = Cell>, role: Role) -> Self {
        self.panel.picture.marks.shade(role, cell_set(cells));
        self
    }

    /// Sets these entries in a colour of their own, as made by a program and not by the player.
    #[must_use]
    pub fn supplied(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.panel.picture.supplied = cell_set(cells);
        self
    }

    /// Marks candidates in the shape and the colour of a role.
    #[must_use]
    pub fn marked(mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) -> Self {
        self.panel
            .picture
            .marks
            .mark(role, candidate_set(candidates));
        self
    }

    /// Shows these candidates as removed earlier, if the position lacks them.
    #[must_use]
    pub fn crossed_out(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        let picture = &mut self.panel.picture;
        picture.gone |= candidate_set(candidates) & picture.board.removed();
        self
    }

    /// Draws no candidates in these cells.
    #[must_use]
    pub fn blank_in(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let hidden = CandidateSet::in_cells(cell_set(cells));
        self.panel.picture.board.remove(hidden);
        self
    }

    /// Shows every candidate of these digits, and hides the candidates and the links of all others.
    #[must_use]
    pub fn only_digits(mut self, digits: &[u8]) -> Self {
        let hidden: DigitSet = Digit::all()
            .filter(|digit| !digits.contains(&digit.value()))
            .collect();
        let hidden_candidates = CandidateSet::product(hidden, CellSet::ALL);
        let picture = &mut self.panel.picture;
        picture.candidates = CandidateDisplay::All;
        picture.board.remove(hidden_candidates);
        picture.gone -= hidden_candidates;
        for links in [&mut picture.marks.links, &mut picture.marks.arrows] {
            links.retain(|link| !hidden.has(link.from.digit) && !hidden.has(link.to.digit));
        }
        self
    }

    /// Shows the candidates, and joins those that are the only two places for a digit in a house.
    #[must_use]
    pub fn with_conjugate_pairs(mut self) -> Self {
        let picture = &mut self.panel.picture;
        picture.candidates = CandidateDisplay::All;
        let rules = picture.board.rules();
        for digit in Digit::all() {
            for house in rules.houses() {
                let places = picture.board.places(digit) & rules.cells_in(house);
                let Some((a, b)) = places.pair() else {
                    continue;
                };
                // Two cells may be a pair in several houses, and get only one link.
                if rules.shared_houses(places).first() == Some(house) {
                    picture
                        .marks
                        .link(LinkKind::Strong, digit.at(a), digit.at(b));
                }
            }
        }
        self
    }

    /// Each candidate that is drawn, even as crossed out, with its centre as shares of the grid's width and height.
    pub fn candidates(&self) -> Vec<(Candidate, [f32; 2])> {
        let places = self.panel.picture.candidate_places();
        places
            .into_iter()
            .map(|(candidate, place)| (Candidate(candidate), place))
            .collect()
    }

    /// By how much the grid is smaller than usual on each side, to leave room for clues outside it. It is a share of
    /// the usual width.
    pub fn margin(&self) -> f32 {
        self.panel.picture.margin_share()
    }

    /// What its marks mean: for each kind, an SVG of samples and some words.
    pub fn legend(&self) -> Vec<(String, String)> {
        let mut entries = Vec::new();
        for (samples, words) in draw::legend_of(&[&self.panel.picture], &self.style) {
            entries.push((svg::scene(&samples, &self.style.fonts), words));
        }
        entries
    }

    /// The position as an HTML table for screen readers, inside a `<div class="spoken">` that a page can hide from sight.
    pub fn to_html_table(&self) -> String {
        html::grid_table(&SpokenGrid::new(&self.panel.picture, &self.style))
    }

    /// The grid alone, as a square SVG.
    pub fn to_svg(&self) -> String {
        let scene = draw::picture_alone(&self.panel.picture, &self.style);
        svg::scene(&scene, &self.style.fonts)
    }

    /// The same in parts, for a page that shows one picture after another and replaces only what differs.
    pub fn to_svg_parts(&self) -> SvgParts {
        let scene = draw::picture_alone(&self.panel.picture, &self.style);
        SvgParts::new(&scene, &self.style.fonts)
    }
}
