//! Steps and prose on pages: which panels share a row, and where pages break.

use super::area::PrintArea;
use super::contents::{CONTENTS_ROW_HEIGHT, ContentsTable};
use super::foot::{BARE_FOOT_HEIGHT, PageFoot};
use super::head::PageHead;
use super::list::ListLayout;
use super::panel_layout::{CaptionPlace, PanelLayout};
use super::panel_sizes::{OVERRUN, PanelSizer, WidePanel};
use super::piece::{PageBody, PagePiece};
use super::slots::{PANEL_GAP, PageSlots};
use crate::draw::typeset::Caption;
use crate::draw::{Block, ColoredSpan, Hue, Panel, PerPage, Section, SectionForm, Style};

/// In points: text starts on a page only if this much of it fits, which is two or three lines.
const MIN_TEXT_START: f32 = 30.0;
const GAP_BELOW_HEADING: f32 = 3.0;
const LESSON_HEADING_ROOM: f32 = 19.0;

/// Of a page's body: with less on it, a page looks half empty.
const MIN_FILL: f32 = 0.62;

/// The choices that can make a lesson come out in whole pages.
#[derive(Clone, Copy)]
pub struct Arrangement {
    /// Of their usual side: what the grids of examples and answers take.
    pub grid_share: f32,
    /// Whether the first panel has a row to itself, even if the next would fit beside it.
    pub starts_alone: bool,
    /// How many rows may hold two panels. Later panels get a row each.
    pub max_pairs: usize,
}

impl Arrangement {
    pub const USUAL: Self = Self {
        grid_share: 1.0,
        starts_alone: false,
        max_pairs: usize::MAX,
    };
}

/// Blocks that have been put on pages.
pub struct FilledPages<'a> {
    pub pages: Vec<PageBody<'a>>,
    /// How many grids each can take.
    pub per_page: PerPage,
    /// How many rows hold two panels.
    pub pairs: usize,
    pub half_empty_pages: usize,
}

/// Fills pages from the top down.
pub struct PageFlow<'a> {
    filled: FilledPages<'a>,
    max_pairs: usize,
    is_next_alone: bool,
    page: PageBody<'a>,
    area: PrintArea,
    style: &'a Style,
    sizer: PanelSizer<'a>,
    /// Of a page's body, above a foot of the usual height.
    top: f32,
    bottom: f32,
    /// Where the next piece goes.
    y: f32,
    /// A heading goes on the page only with the start of what follows it.
    waiting_heading: Option<Caption>,
    inset: Option<Inset>,
}

/// The room that a diagram takes from the text beside it.
#[derive(Clone, Copy)]
struct Inset {
    width: f32,
    bottom: f32,
}

impl<'a> PageFlow<'a> {
    /// It starts on the section's first page.
    pub fn new(
        section: &Section,
        area: PrintArea,
        asked: Option<PerPage>,
        arrangement: Arrangement,
        style: &'a Style,
    ) -> Self {
        let top = PageHead::new(section, area.width, style).bottom();
        let bottom = area.height - PageFoot::usual_height(area.width);
        let usual = if section.form == SectionForm::Lesson {
            PerPage::Four
        } else {
            PerPage::Six
        };
        let full_height = bottom - top;
        let mut slots = PageSlots::fitting(
            asked.unwrap_or(usual),
            section.min_side(),
            area.width,
            full_height,
        );
        // All grids of a lesson have one size, which leaves room for a heading above them.
        if section.form == SectionForm::Lesson {
            slots.body_height -= LESSON_HEADING_ROOM;
        }
        Self {
            filled: FilledPages {
                pages: Vec::new(),
                per_page: slots.per_page,
                pairs: 0,
                half_empty_pages: 0,
            },
            max_pairs: arrangement.max_pairs,
            is_next_alone: arrangement.starts_alone,
            page: PageBody::default(),
            area,
            style,
            sizer: PanelSizer {
                slots,
                full_height,
                grid_share: arrangement.grid_share,
                is_compact: section.compact,
                form: section.form,
                is_staged: section.form == SectionForm::Stages && asked.is_none(),
                style,
            },
            top,
            bottom,
            y: PageHead::opening(section, area.width, style).bottom(),
            waiting_heading: None,
            inset: None,
        }
    }

    /// Starts on a later page of the section, whose head is smaller.
    pub fn skip_opening(&mut self) {
        self.y = self.top;
    }

    /// Puts the blocks on pages. A table of contents among them lists the sections from `first_listed` on.
    pub fn fill(
        mut self,
        blocks: &'a [Block],
        sections: &'a [Section],
        first_listed: usize,
    ) -> FilledPages<'a> {
        let width = self.area.width;
        let mut blocks = blocks.iter().peekable();
        while let Some(block) = blocks.next() {
            let next_panel = blocks.peek().and_then(|next| next.as_panel());
            match block {
                Block::Panel(panel) if panel.is_inset => self.add_inset(panel),
                Block::Panel(panel) => {
                    let has_taken_next = self.add_row(panel, next_panel);
                    if has_taken_next {
                        blocks.next();
                    }
                }
                Block::Heading(text) => self.add_heading(text),
                Block::Prose { term, text } => self.add_prose(term, text),
                Block::List { entries, columns } => {
                    self.add_list(ListLayout::new(entries, *columns, width, self.style))
                }
                Block::Contents => self.add_contents(ContentsTable::new(
                    sections,
                    first_listed,
                    width,
                    self.style,
                )),
                Block::PageBreak => self.break_page(),
            }
        }
        self.new_page();
        self.filled
    }

    fn new_page(&mut self) {
        self.move_below_inset();
        if self.y - self.top < MIN_FILL * (self.bottom - self.top) {
            self.filled.half_empty_pages += 1;
        }
        self.filled.pages.push(std::mem::take(&mut self.page));
        self.y = self.top;
    }

    fn is_at_top(&self) -> bool {
        self.page.pieces.is_empty()
    }

    fn break_page(&mut self) {
        if !self.is_at_top() {
            self.new_page();
        }
    }

    /// The height that is left above this page's own foot, once that also explains these panels.
    fn room(&self, coming: &[&'a Panel]) -> f32 {
        /// In points.
        const GAP_ABOVE_FOOT: f32 = 3.0;

        let foot = PageFoot::new(
            &self.page.explained_pictures(coming),
            self.area.width,
            self.style,
        );
        let foot_height = foot.map_or(BARE_FOOT_HEIGHT, |foot| foot.height());
        self.area.height - foot_height - GAP_ABOVE_FOOT - self.y
    }

    /// Starts a new page if this height, which holds these panels, does not fit on the present one. Any heading that
    /// waits then goes above it.
    fn make_room(&mut self, height: f32, coming: &[&'a Panel]) {
        /// In feet of the usual height. A foot takes time to measure, and none is this tall.
        const TALLEST_FOOT: f32 = 4.0;

        let heading = self.waiting_heading.take();
        let heading_room = heading
            .as_ref()
            .map_or(0.0, |heading| heading.height() + GAP_BELOW_HEADING);
        let height = heading_room + height;
        let usual_foot = self.area.height - self.bottom;
        let surely_fits = self.y + height < self.area.height - TALLEST_FOOT * usual_foot;
        if !self.is_at_top() && !surely_fits && height > self.room(coming) {
            self.new_page();
        }
        if let Some(heading) = heading {
            self.put(0.0, PagePiece::Text(heading));
            self.y += heading_room;
        }
    }

    fn text_width(&self) -> f32 {
        match self.inset {
            Some(inset) if self.y < inset.bottom => self.area.width - inset.width,
            _ => self.area.width,
        }
    }

    /// For what takes the whole width.
    fn move_below_inset(&mut self) {
        if let Some(inset) = self.inset.take() {
            self.y = self.y.max(inset.bottom);
        }
    }

    fn put(&mut self, x: f32, piece: PagePiece<'a>) {
        self.page.put([x, self.y], piece);
    }

    fn add_heading(&mut self, text: &str) {
        /// In points.
        const SIZE: f32 = 12.5;

        // Two headings in a row both stand.
        if self.waiting_heading.is_some() {
            self.make_room(2.0 * MIN_TEXT_START, &[]);
        }
        let span = ColoredSpan::new(text, self.style.theme.color(Hue::Ink), true);
        self.waiting_heading = Some(Caption::new(&[span], SIZE, self.text_width(), self.style));
    }

    /// At the right margin, or on a narrow page above the text.
    fn add_inset(&mut self, panel: &'a Panel) {
        /// In points: the narrowest text beside it, and what keeps its thick edge within the margin.
        const MIN_TEXT_WIDTH: f32 = 150.0;
        const EDGE_ROOM: f32 = 2.0;

        let layout = self.sizer.as_inset(panel);
        self.make_room(layout.height(), &[]);
        let width = layout.width + EDGE_ROOM + PANEL_GAP;
        let bottom = self.y + layout.height() + PANEL_GAP / 2.0;
        self.inset = Some(Inset { width, bottom });
        if self.text_width() >= MIN_TEXT_WIDTH {
            self.put(self.text_width() + PANEL_GAP, PagePiece::Panel(layout));
        } else {
            self.put(
                (self.area.width - layout.width) / 2.0,
                PagePiece::Panel(layout),
            );
            self.move_below_inset();
        }
    }

    fn add_list(&mut self, mut list: ListLayout<'a>) {
        self.move_below_inset();
        while let Some(height) = list.next_height() {
            self.make_room(height.max(MIN_TEXT_START), &[]);
            let room = self.room(&[]);
            self.y += list.put_entries(&mut self.page, self.y, room);
        }
        self.y += PANEL_GAP;
    }

    fn add_prose(&mut self, term: &str, text: &str) {
        /// In points.
        const SIZE: f32 = 10.0;
        const GAP_BELOW: f32 = 6.0;

        let ink = self.style.theme.color(Hue::Ink);
        let spans = [
            ColoredSpan::new(term, ink, true),
            ColoredSpan::new(text, ink, false),
        ];
        self.add_text(
            0.0,
            Caption::new(&spans, SIZE, self.text_width(), self.style),
            GAP_BELOW,
        );
    }

    fn add_contents(&mut self, mut table: ContentsTable) {
        /// Fewer are not worth starting on a page.
        const MIN_ROWS: f32 = 4.0;

        while !table.is_finished() {
            self.make_room(MIN_ROWS * CONTENTS_ROW_HEIGHT, &[]);
            let room = self.room(&[]);
            self.y += table.put_rows(&mut self.page, self.y, room);
        }
        self.y += PANEL_GAP;
    }

    /// Text that flows on to as many pages as it needs.
    fn add_text(&mut self, x: f32, mut text: Caption, gap_below: f32) {
        while !text.is_empty() {
            self.make_room(text.height().min(MIN_TEXT_START), &[]);
            let rest = text.split_off(self.room(&[]));
            let bottom = self.y + text.height();
            self.put(x, PagePiece::Text(text));
            self.y = bottom + gap_below;
            if !rest.is_empty() {
                self.new_page();
            }
            text = rest;
        }
    }

    /// Adds a row that starts with the panel. True if the next panel went into it too.
    fn add_row(&mut self, panel: &'a Panel, next: Option<&'a Panel>) -> bool {
        self.move_below_inset();
        let per_page = self.sizer.slots.per_page;
        if self.is_next_alone || self.filled.pairs >= self.max_pairs {
            self.is_next_alone = false;
            self.add_wide(panel);
            return false;
        }
        let Some(first) = self.sizer.in_slot(panel) else {
            self.add_wide(panel);
            return false;
        };
        if per_page.columns() > 1
            && let Some(next) = next
            && let Some(second) = self.sizer.in_slot(next)
        {
            self.add_slots(vec![first, second]);
            self.filled.pairs += 1;
            return true;
        }
        // A panel takes the whole row rather than leave a hole beside it, if its grid stays as it is.
        let takes_the_row =
            self.sizer.form == SectionForm::Lesson || (per_page == PerPage::Six && next.is_some());
        if takes_the_row && per_page.columns() > 1 {
            self.add_wide(panel);
        } else {
            self.add_slots(vec![first]);
        }
        false
    }

    fn add_slots(&mut self, row: Vec<PanelLayout<'a>>) {
        let panels: Vec<&Panel> = row.iter().map(|layout| layout.panel).collect();
        let tallest = row.iter().map(PanelLayout::height).fold(0.0, f32::max);
        self.make_room(tallest, &panels);
        for (column, layout) in row.into_iter().enumerate() {
            self.put(
                column as f32 * (layout.width + PANEL_GAP),
                PagePiece::Panel(layout),
            );
        }
        // Steps stand in even rows. In a lesson they share their pages with prose.
        if self.sizer.form == SectionForm::Lesson {
            self.y += tallest + PANEL_GAP;
        } else {
            self.y += self.sizer.slots.height();
        }
    }

    /// A panel with a row to itself. Words that outrun the page go on to the next.
    fn add_wide(&mut self, panel: &'a Panel) {
        /// In points: from the panel to those of its words that go on below it.
        const GAP_BEFORE_MORE: f32 = 2.0;

        let WidePanel { mut layout, below } = self.sizer.in_own_row(panel);
        self.make_room(self.height_to_start(&layout), &[panel]);
        let [caption_left, caption_top] = layout.caption_corner();
        let rest = layout
            .caption
            .split_off(self.room(&[panel]) - caption_top + OVERRUN);
        let height = layout.height();
        let gap = if below.is_some() {
            GAP_BEFORE_MORE
        } else {
            PANEL_GAP
        };
        self.put(0.0, PagePiece::Panel(layout));
        self.y += height + gap;
        if !rest.is_empty() {
            self.new_page();
            self.add_text(caption_left, rest, PANEL_GAP);
        }
        if let Some(below) = below {
            self.add_text(0.0, below, 0.0);
            self.y += PANEL_GAP;
        }
    }

    /// How much of a panel must fit on this page: all of it, but words that are too long for any page may as well
    /// start here.
    fn height_to_start(&self, layout: &PanelLayout) -> f32 {
        if layout.height() <= self.sizer.slots.body_height {
            return layout.height();
        }
        let [_, caption_top] = layout.caption_corner();
        match layout.caption_place {
            CaptionPlace::Below => caption_top + MIN_TEXT_START,
            CaptionPlace::Beside => caption_top + layout.side,
        }
    }
}
