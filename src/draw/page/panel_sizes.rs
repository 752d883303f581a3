//! How large a step's grid and type are: in an ordinary slot, in a row of its own, or on a page of its own.

use super::panel_layout::{CaptionPlace, PanelLayout, width_before_caption};
use super::slots::{MIN_CAPTION_WIDTH, PANEL_GAP, PageSlots, WIDE_PAGE, side_for_height};
use crate::draw::grid::has_crowded_cells;
use crate::draw::typeset::Caption;
use crate::draw::{GridPicture, Panel, PerPage, SectionForm, Style};
use crate::technique::LinkKind;

/// In points: how far a caption may overrun its room.
pub const OVERRUN: f32 = 0.5;
const EXAMPLE_OVERRUN: f32 = 70.0;

/// What the size of a panel depends on.
pub struct PanelSizer<'a> {
    pub slots: PageSlots,
    /// Of the body of a page on which nothing stands yet.
    pub full_height: f32,
    /// Of their usual side: what the grids of a lesson's examples and answers take.
    pub grid_share: f32,
    /// Whether all grids are meant to have one size.
    pub is_compact: bool,
    pub form: SectionForm,
    /// Whether the steps are told in stages, with no number of grids to a page asked for.
    pub is_staged: bool,
    pub style: &'a Style,
}

/// A panel with a row to itself.
pub struct WidePanel<'a> {
    pub layout: PanelLayout<'a>,
    /// Any of its words that go on across the page below it.
    pub below: Option<Caption>,
}

impl<'a> PanelSizer<'a> {
    /// The panel in an ordinary slot, if it belongs in one and its words fit.
    pub fn in_slot(&self, panel: &'a Panel) -> Option<PanelLayout<'a>> {
        let slots = self.slots;
        let needs_row = match slots.per_page {
            PerPage::Six => self.has_large_grid(panel),
            PerPage::Four | PerPage::Two => panel.is_featured,
            PerPage::One => true,
        };
        // Lines need the width of a row. Grids too large for six to a page all take one, so as to have one size.
        let is_staged_row = self.is_staged
            && (panel.has_lines() || panel.badge.is_empty() || slots.per_page != PerPage::Six);
        if needs_row || is_staged_row || self.form == SectionForm::Worksheet {
            return None;
        }
        let side = self.usual_side(panel).max(panel.picture.min_side());
        for size in slots.type_sizes(has_crowded_cells(panel.picture.board.rules())) {
            let layout = PanelLayout::new(
                panel,
                slots.width(),
                side,
                size,
                slots.caption_place(),
                self.style,
            );
            let mut room = slots.height() - PANEL_GAP + OVERRUN;
            // A lesson's examples share their page with prose, and not with a second row.
            if self.form == SectionForm::Lesson && !panel.is_exercise && !panel.is_answer {
                room += EXAMPLE_OVERRUN;
            }
            if layout.height() <= room {
                return Some(layout.with_lines_to_write_on(room));
            }
        }
        None
    }

    /// An exercise is to be written in, and so never shrinks.
    fn usual_side(&self, panel: &Panel) -> f32 {
        if panel.is_exercise {
            return self.slots.side();
        }
        self.slots.side() * self.grid_share
    }

    /// Whether the panel has a large grid when it has a row to itself.
    fn has_large_grid(&self, panel: &Panel) -> bool {
        /// The most clutter that one of six grids can have.
        const MAX_CLUTTER: usize = 6;
        /// The same where grids are meant to have one size: only a long chain or a net is worth breaking that.
        const MAX_COMPACT_CLUTTER: usize = 18;

        let max_clutter = if self.is_compact {
            MAX_COMPACT_CLUTTER
        } else {
            MAX_CLUTTER
        };
        self.slots.per_page != PerPage::Six
            || panel.is_featured
            || clutter(&panel.picture) > max_clutter
    }

    /// The panel with a row to itself: its words beside its grid, if there is room for them there.
    pub fn in_own_row(&self, panel: &'a Panel) -> WidePanel<'a> {
        /// Of the page: the most that a large grid takes.
        const LARGE_GRID_HEIGHT: f32 = 0.5;
        const LARGE_GRID_WIDTH: f32 = 0.53;
        /// In points, beside a large grid: sizes of type, from the best to the least.
        const FEATURED_SIZES: [f32; 2] = [10.0, 8.5];
        const USUAL_SIZES: [f32; 2] = [9.5, 8.5];

        if self.form == SectionForm::Worksheet {
            return WidePanel {
                layout: self.on_worksheet(panel),
                below: None,
            };
        }
        let width = self.slots.body_width;
        let is_large = self.has_large_grid(panel);
        let side = if is_large && self.form != SectionForm::Lesson {
            side_for_height(self.full_height * LARGE_GRID_HEIGHT).min(width * LARGE_GRID_WIDTH)
        } else {
            self.usual_side(panel)
        };
        let side = side.max(panel.picture.min_side());
        if self.slots.per_page == PerPage::One
            || width - width_before_caption(side) < MIN_CAPTION_WIDTH
        {
            return WidePanel {
                layout: self.on_own_page(panel),
                below: None,
            };
        }
        if is_large {
            let sizes = if panel.is_featured {
                FEATURED_SIZES
            } else {
                USUAL_SIZES
            };
            for size in sizes {
                let layout =
                    PanelLayout::new(panel, width, side, size, CaptionPlace::Beside, self.style);
                if layout.caption.height() <= side {
                    let height = layout.height();
                    return WidePanel {
                        layout: layout.with_lines_to_write_on(height),
                        below: None,
                    };
                }
            }
        }
        if self.is_staged
            && let Some(layout) = self.as_stage(panel, side)
        {
            return WidePanel {
                layout,
                below: None,
            };
        }
        self.in_small_type(panel, side)
    }

    /// As small as it can be read.
    pub fn as_inset(&self, panel: &'a Panel) -> PanelLayout<'a> {
        /// In points. It has no caption, and so any type will do.
        const MIN_SIDE: f32 = 120.0;
        const SIZE: f32 = 8.0;
        let side = panel.picture.min_side().max(MIN_SIDE);
        PanelLayout::new(panel, side, side, SIZE, CaptionPlace::Below, self.style)
    }

    /// Three of them share a page with the rules.
    fn on_worksheet(&self, panel: &'a Panel) -> PanelLayout<'a> {
        /// Of the body's height, and in points.
        const ROW_SHARE: f32 = 0.28;
        const SIZE: f32 = 11.0;
        let side = side_for_height(ROW_SHARE * self.full_height).max(panel.picture.min_side());
        let width = self.slots.body_width;
        let place = if width - width_before_caption(side) < MIN_CAPTION_WIDTH {
            CaptionPlace::Below
        } else {
            CaptionPlace::Beside
        };
        PanelLayout::new(
            panel,
            width,
            side.min(width / width_before_caption(1.0)),
            SIZE,
            place,
            self.style,
        )
    }

    /// In the largest type in which its words are little taller than its grid, in one column or else in two.
    fn as_stage(&self, panel: &'a Panel, side: f32) -> Option<PanelLayout<'a>> {
        /// In points.
        const SIZES: [f32; 3] = [9.5, 9.0, 8.5];
        const SIZES_IN_TWO_COLUMNS: [f32; 2] = [8.0, 7.5];
        const MIN_WIDTH_OF_TWO_COLUMNS: f32 = 300.0;
        /// Of the grid's side.
        const MAX_HEIGHT: f32 = 1.1;

        let in_size = |size| {
            PanelLayout::new(
                panel,
                self.slots.body_width,
                side,
                size,
                CaptionPlace::Beside,
                self.style,
            )
        };
        let fits = |layout: &PanelLayout| layout.caption_height() <= MAX_HEIGHT * side;
        for size in SIZES {
            let layout = in_size(size);
            if fits(&layout) {
                return Some(layout);
            }
        }
        for size in SIZES_IN_TWO_COLUMNS {
            let layout = in_size(size).in_two_columns(size, self.style);
            if panel.has_lines()
                && layout.caption_width() >= MIN_WIDTH_OF_TWO_COLUMNS
                && fits(&layout)
            {
                return Some(layout);
            }
        }
        None
    }

    /// Its words may be taller than its grid. On a narrow page, the paragraphs that would start below the grid then
    /// take the whole width.
    fn in_small_type(&self, panel: &'a Panel, side: f32) -> WidePanel<'a> {
        /// In points: the type, and how far above the bottom of the grid the last paragraph beside it is looked for.
        const SIZE: f32 = 8.0;
        const LAST_LINE_ROOM: f32 = 12.0;

        let width = self.slots.body_width;
        let mut layout =
            PanelLayout::new(panel, width, side, SIZE, CaptionPlace::Beside, self.style);
        if width < WIDE_PAGE
            && let Some(last_beside) = layout.caption.paragraph_cut_at(side - LAST_LINE_ROOM)
        {
            let mut below = Caption::of_panel(panel, SIZE, width, self.style);
            layout
                .caption
                .lines
                .retain(|line| line.paragraph <= last_beside);
            below.lines.retain(|line| line.paragraph > last_beside);
            return WidePanel {
                layout,
                below: Some(below),
            };
        }
        WidePanel {
            layout,
            below: None,
        }
    }

    /// The largest grid that leaves its words room below it on one page, or else the smallest.
    fn on_own_page(&self, panel: &'a Panel) -> PanelLayout<'a> {
        /// Of the side of a grid in a slot, from the best to the least.
        const GRID_SHARES: [f32; 3] = [1.0, 0.88, MIN_GRID_SHARE];
        const MIN_GRID_SHARE: f32 = 0.76;
        /// In points: the type of words that run on to another page.
        const RUN_ON_SIZE: f32 = 8.5;

        let slots = self.slots;
        let min_side = panel.picture.min_side();
        let lay_out = |share: f32, size| {
            let side = min_side.max(share * slots.side());
            PanelLayout::new(
                panel,
                slots.body_width,
                side,
                size,
                CaptionPlace::Below,
                self.style,
            )
        };
        for share in GRID_SHARES {
            for size in slots.type_sizes(false) {
                let layout = lay_out(share, size);
                if layout.height() <= slots.body_height - PANEL_GAP {
                    return layout;
                }
            }
        }
        lay_out(MIN_GRID_SHARE, RUN_ON_SIZE)
    }
}

/// How much is drawn over the candidates, counted in links.
fn clutter(picture: &GridPicture) -> usize {
    /// An outline runs round several cells, and a cover's tag is wider than one.
    const OUTLINE_WEIGHT: usize = 3;
    const COVER_WEIGHT: usize = 4;

    let marks = &picture.marks;
    let links = marks
        .links_and_arrows()
        .filter(|link| link.kind != LinkKind::Sight);
    links.count()
        + marks.numbers.len()
        + OUTLINE_WEIGHT * marks.outlines.len()
        + COVER_WEIGHT * marks.covers.len()
}
