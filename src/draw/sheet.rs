//! Puzzle sheets: grids as large as their slots allow, with the answers at the back.

use super::legend::{Head, MARGIN};
use super::pages::{Document, Page, Piece, lay, layout_size};
use super::{Block, Candidates, Panel, PerPage, Picture, Section, Style, step_panels};
use crate::grid::Board;
use crate::walkthrough::Step;

pub struct SheetEntry {
    pub puzzle: Board,
    pub heading: String,
    pub solution: Board,
    /// The hardest step, and the position before it.
    pub key_step: Option<(Board, Step)>,
}

/// The sections of a sheet, to be paginated by [`Document::of_sheet`].
pub fn sheet(entries: &[SheetEntry], title: &str, with_solutions: bool, style: &Style) -> Vec<Section> {
    let section =
        |title: String, blocks: Vec<Block>| Section { title, subtitle: String::new(), blocks, compact: false };
    let grid = |number: usize, heading: &str, board: &Board| {
        Panel::new(number.to_string(), heading, Picture { labelled: false, ..Picture::plain(board, style) }, Vec::new())
            .into()
    };
    let numbered = || entries.iter().zip(1..);
    let mut sections = vec![section(
        title.to_owned(),
        numbered().map(|(entry, number)| grid(number, &entry.heading, &entry.puzzle)).collect(),
    )];
    if with_solutions {
        sections.push(section(
            format!("{title}: solutions"),
            numbered().map(|(entry, number)| grid(number, "Solution", &entry.solution)).collect(),
        ));
    }
    let explained = Style { candidates: Candidates::All, patterns: true, ..style.clone() };
    let key_steps = numbered().filter_map(|(entry, number)| {
        entry.key_step.as_ref().map(|(board, step)| step_panels(board, &Step { number, ..step.clone() }, &explained))
    });
    let blocks: Vec<Block> = key_steps.flatten().map(Block::from).collect();
    if !blocks.is_empty() {
        sections.push(section(format!("{title}: key steps"), blocks));
    }
    sections
}

impl<'a> Document<'a> {
    /// Puzzles go `per_page` to a page, solutions twelve, and key steps as in a walkthrough.
    pub fn of_sheet(sections: &'a [Section], per_page: PerPage, style: &'a Style) -> Self {
        let ([width, height], _) = layout_size(style);
        let mut pages = Vec::new();
        for (index, section) in sections.iter().enumerate() {
            let panels: Vec<&Panel> = section.panels().collect();
            if panels.iter().any(|panel| panel.picture.labelled) {
                pages.extend(
                    super::paginate(&sections[index..=index], style)
                        .pages
                        .into_iter()
                        .map(|page| Page { section: index, ..page }),
                );
                continue;
            }
            let [columns, rows] = if index == 0 { per_page.columns_and_rows() } else { [3, 4] };
            let top = Head::new(&section.title, &section.subtitle, width, style.theme).bottom() + 4.0;
            let slot = [(width - 2.0 * MARGIN) / columns as f32, (height - MARGIN - top) / rows as f32];
            let side = (slot[0] - 22.0).min(slot[1] - 34.0);
            let place = |(place, &panel): (usize, &&'a Panel)| {
                let corner = [
                    MARGIN + slot[0] * (place % columns) as f32 + (slot[0] - side) / 2.0,
                    top + slot[1] * (place / columns) as f32,
                ];
                (corner, Piece::Panel(lay(panel, side, side, 9.0, true, style)))
            };
            pages.extend(
                panels
                    .chunks(columns * rows)
                    .map(|panels| Page { section: index, pieces: panels.iter().enumerate().map(place).collect() }),
            );
        }
        Self { sections, style, pages }
    }
}
