//! Pages that have been planned. They are drawn one at a time, and only a few sections are kept laid out, so a long
//! book needs little memory.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::area::{PrintArea, is_left_hand_page};
use super::foot::PageFoot;
use super::head::PageHead;
use super::pagination::paginate;
use super::piece::{PageBody, PagePiece};
use super::references::{PageIndex, PageLink};
use super::sheet;
use super::title_page::{copyright_page, title_page};
use crate::draw::scene::{Canvas, Frame, Scene};
use crate::draw::typeset::{ALIGN_LEFT, ALIGN_RIGHT};
use crate::draw::{ColoredSpan, Hue, PerPage, Section, SectionForm, SectionRank, Style};
use crate::text::message;

const MAX_CACHED_SECTIONS: usize = 16;

/// Pages that are ready to be drawn.
pub struct Pages<'a> {
    sections: &'a [Section],
    style: &'a Style,
    is_book: bool,
    area: PrintArea,
    count: usize,
    /// The sections that were last laid out, the latest first.
    cache: Mutex<VecDeque<Arc<SectionPages<'a>>>>,
    index: PageIndex<'a>,
    /// The fewest grids to a page, in the sections that the style's number is meant for.
    fewest_grids: Option<usize>,
}

struct SectionPages<'a> {
    /// Its index.
    section: usize,
    pages: Vec<PageBody<'a>>,
    /// How many grids each can take, if the style's number is meant for the section.
    per_page: Option<PerPage>,
}

impl<'a> Pages<'a> {
    pub fn new(sections: &'a [Section], is_book: bool, style: &'a Style) -> Self {
        let mut pages = Self {
            sections,
            style,
            is_book,
            area: PrintArea::new(sections, style),
            count: 0,
            cache: Mutex::default(),
            index: PageIndex::default(),
            fewest_grids: None,
        };
        for section in 0..sections.len() {
            pages.number_section(section);
        }
        pages
    }

    /// Lays out the next section, and notes what other pages need to know of it.
    fn number_section(&mut self, section: usize) {
        let laid_out = self.of_section(section);
        let Section { form, rank, .. } = self.sections[section];
        // The page that is passed over stays blank.
        if rank == SectionRank::Part && is_left_hand_page(self.number(self.count)) {
            self.count += 1;
        }
        self.index.add_section(form, self.count, &laid_out.pages);
        self.count += laid_out.pages.len();
        if let Some(per_page) = laid_out.per_page {
            let grids = per_page.count();
            self.fewest_grids = Some(self.fewest_grids.unwrap_or(grids).min(grids));
        }
    }

    fn of_section(&self, section: usize) -> Arc<SectionPages<'a>> {
        let lock_cache = || self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cached) = lock_cache().iter().find(|cached| cached.section == section) {
            return Arc::clone(cached);
        }
        // The cache is not locked meanwhile, so other threads can go on drawing.
        let laid_out = Arc::new(self.lay_out(section));
        let mut cache = lock_cache();
        cache.push_front(Arc::clone(&laid_out));
        cache.truncate(MAX_CACHED_SECTIONS);
        laid_out
    }

    fn lay_out(&self, index: usize) -> SectionPages<'a> {
        let Self {
            sections,
            style,
            area,
            is_book,
            ..
        } = *self;
        let section = &sections[index];
        // On a sheet the style's number is of puzzles, and its key steps are laid out as suits them.
        let is_sheet = sections
            .iter()
            .any(|section| section.form == SectionForm::Puzzles);
        let (pages, mut per_page) = match section.form {
            SectionForm::Puzzles => {
                let (pages, per_page) = sheet::puzzles(section, area, is_book, style);
                (pages, Some(per_page))
            }
            SectionForm::Answers => (sheet::answers(section, area, style), None),
            SectionForm::TitlePage => (vec![title_page(section, area, style)], None),
            SectionForm::CopyrightPage => (vec![copyright_page(section, area, style)], None),
            _ if is_sheet => {
                let (pages, _) = paginate(sections, index, area, None, style);
                (pages, None)
            }
            _ => {
                let (pages, per_page) = paginate(sections, index, area, style.per_page, style);
                (pages, Some(per_page))
            }
        };
        let has_grids = section.panels().next().is_some();
        if !has_grids {
            per_page = None;
        }
        SectionPages {
            section: index,
            pages,
            per_page,
        }
    }

    pub fn page_count(&self) -> usize {
        self.count
    }

    /// A warning if the pages had to shrink, or hold fewer grids than were asked for.
    pub fn warning(&self) -> Option<String> {
        /// The smallest type is a little over 5 points, and can shrink this far.
        const MIN_SCALE: f32 = 0.995;

        if self.area.scale < MIN_SCALE {
            return Some(
                "even one grid does not fit between these margins, so some type is under 5 pt"
                    .to_owned(),
            );
        }
        let asked = self.style.per_page?.count();
        let fewest = self.fewest_grids?;
        if fewest >= asked {
            return None;
        }
        Some(format!(
            "{asked} grids to a page would be too small to read on this paper, so pages have as few as {fewest}"
        ))
    }

    /// Names and page indexes: of each section, or of each step if there is only one section.
    pub fn bookmarks(&self) -> Vec<(String, usize)> {
        let mut bookmarks = Vec::new();
        if self.sections.len() == 1 {
            for (index, page) in self.of_section(0).pages.iter().enumerate() {
                for panel in page.panels().filter(|panel| !panel.continues) {
                    bookmarks.push((panel.title(), index));
                }
            }
        } else {
            for (section, &start) in self.sections.iter().zip(&self.index.section_starts) {
                // A sheet without puzzles has no pages.
                if start < self.count && section.is_in_contents() {
                    bookmarks.push((section.title.clone(), start));
                }
            }
        }
        bookmarks
    }

    /// The section that the page with this index belongs to, and its place among that section's pages.
    fn place_of(&self, index: usize) -> (usize, usize) {
        let starts = &self.index.section_starts;
        let section = starts.partition_point(|&start| start <= index) - 1;
        (section, index - starts[section])
    }

    /// Those on the page with this index.
    pub fn links(&self, index: usize) -> Vec<PageLink> {
        let (section, place) = self.place_of(index);
        // Finding out would mean laying out every walkthrough of a long document again.
        if !self.sections[section].refers_to_pages() {
            return Vec::new();
        }
        let laid_out = self.of_section(section);
        let Some(body) = laid_out.pages.get(place) else {
            return Vec::new();
        };
        let frame = self.area.frame(self.number(index));
        let references = self.index.references_on(body, self.style);
        references
            .iter()
            .map(|reference| reference.link(frame))
            .collect()
    }

    /// Draws the page with this index.
    pub fn scene(&self, index: usize) -> Scene {
        let style = self.style;
        let (section_index, place) = self.place_of(index);
        let section = &self.sections[section_index];
        let number = self.number(index);
        let mut canvas = Canvas::new(style);
        if let Some(body) = self.of_section(section_index).pages.get(place) {
            let frame = self.area.frame(number);
            self.draw_body(&mut canvas, frame, body);
            if !matches!(
                section.form,
                SectionForm::TitlePage | SectionForm::CopyrightPage
            ) {
                let head = if place == 0 {
                    PageHead::opening(section, self.area.width, style)
                } else {
                    PageHead::new(section, self.area.width, style)
                };
                head.draw(&mut canvas, frame, style.theme);
                self.draw_foot(&mut canvas, frame, body, number);
                if style.page_numbers {
                    self.draw_number(&mut canvas, frame, number);
                }
            }
        }
        let description = message!("description-page", number, count = self.last_number());
        let scene = canvas.finish(style.page_size, style.theme.color(Hue::Paper));
        scene.described(section.title.clone(), style.language.say(description))
    }

    /// What is printed on the page with this index.
    fn number(&self, index: usize) -> usize {
        self.style.first_page + index
    }

    fn last_number(&self) -> usize {
        self.number(self.count - 1)
    }

    /// Pages that will be bound have their numbers on the outer side.
    fn is_number_on_the_left(&self, number: usize) -> bool {
        let is_bound = self.is_book || self.style.gutter > 0.0;
        is_bound && is_left_hand_page(number)
    }

    fn draw_foot(&self, canvas: &mut Canvas, frame: Frame, body: &PageBody, number: usize) {
        if let Some(foot) =
            PageFoot::new(&body.explained_pictures(&[]), self.area.width, self.style)
        {
            let frame = frame.within([0.0, self.area.height - foot.height()], 1.0);
            foot.draw(
                canvas,
                frame,
                self.is_number_on_the_left(number),
                self.style.theme,
            );
        }
    }

    fn draw_number(&self, canvas: &mut Canvas, frame: Frame, number: usize) {
        /// In points: its type, and the height of its baseline above the margin.
        const SIZE: f32 = 8.0;
        const RISE: f32 = 2.0;
        /// With more, `12 / 345` would not fit beside the legend.
        const MAX_TOTAL_SHOWN: usize = 999;

        let last = self.last_number();
        let text = if self.is_book || last > MAX_TOTAL_SHOWN {
            number.to_string()
        } else {
            format!("{number} / {last}")
        };
        let text = ColoredSpan::new(text, self.style.theme.color(Hue::Grey), false);
        let (x, alignment) = if self.is_number_on_the_left(number) {
            (0.0, ALIGN_LEFT)
        } else {
            (self.area.width, ALIGN_RIGHT)
        };
        canvas.aligned(
            "page-number",
            frame,
            [x, self.area.height - RISE],
            alignment,
            SIZE,
            text,
        );
    }

    fn draw_body(&self, canvas: &mut Canvas, frame: Frame, body: &PageBody) {
        for (corner, piece) in &body.pieces {
            let at_corner = frame.within(*corner, 1.0);
            match piece {
                PagePiece::Panel(layout) => layout.draw(canvas, at_corner, self.style),
                PagePiece::Text(text) => text.draw(canvas, at_corner, [0.0, 0.0]),
                PagePiece::SectionPage { .. } | PagePiece::References(_) | PagePiece::Anchor(_) => {
                }
            }
        }
        for reference in self.index.references_on(body, self.style) {
            reference.draw(canvas, frame);
        }
    }
}
