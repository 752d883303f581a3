//! The head and the foot of a page.

use super::caption::Caption;
use super::grid::{MarkLook, draw_mark};
use super::links::{draw_tag, line_style, number_colors};
use super::scene::{Canvas, Frame, Layer, Shape};
use super::theme::hue;
use super::{Hue, Picture, Span, Theme};
use crate::technique::{LinkKind, Role};

pub const MARGIN: f32 = 30.0;
pub const FOOT: f32 = 34.0;
const SMALL: f32 = 6.8;
/// The legend in words, for a page that is read on a screen.
pub const KEY: &str = "r4c7 is row 4, column 7. Boxes are numbered 1 to 9 in reading order. Givens are bold. A double ring marks a digit to place, and a cross a candidate to remove. On a solid line at least one end is true; on a dashed line, not both.";

/// A page's title, wrapped if it is long, and its subtitle.
pub struct Head {
    title: Caption,
    subtitle: Span,
}

impl Head {
    pub fn new(title: &str, subtitle: &str, width: f32, theme: Theme) -> Self {
        let (title, subtitle) =
            (Span::new(title, theme.color(Hue::Ink), true), Span::new(subtitle, theme.color(Hue::Grey), false));
        let room = width - 2.0 * MARGIN - subtitle.width() * 8.5 - 14.0;
        let size = (room / (title.width() + 0.1)).clamp(9.0, 15.0);
        Self { title: Caption::new([vec![title]], size, room), subtitle }
    }

    /// Where the body of the page starts.
    pub fn bottom(&self) -> f32 {
        MARGIN + self.title.height().max(19.0) + 9.0
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Frame, width: f32, theme: Theme) {
        let rule = self.bottom() - 11.0;
        self.title.draw(canvas, frame, [MARGIN, rule - self.title.height()]);
        canvas.label(
            "subtitle",
            frame,
            [width - MARGIN - self.subtitle.width() * 8.5, rule - 6.0],
            8.5,
            self.subtitle.clone(),
        );
        canvas.stroke(
            Layer::ThinLines,
            "rule",
            frame.stroke(theme.tint(Hue::Grey, 0.5), 0.5),
            frame.lines([[[MARGIN, rule], [width - MARGIN, rule]]]),
        );
    }
}

pub fn draw_page_number(
    canvas: &mut Canvas,
    frame: Frame,
    [width, height]: [f32; 2],
    number: usize,
    count: usize,
    theme: Theme,
) {
    let text = Span::new(format!("{number} / {count}"), theme.color(Hue::Grey), false);
    canvas.label("page-number", frame, [width - MARGIN - text.width() * 8.0, height - MARGIN + 2.0], 8.0, text);
}

/// How cells and boxes are named, and what the marks in these pictures mean. The frame's origin is its top left corner.
pub fn draw_legend(canvas: &mut Canvas, frame: Frame, pictures: &[&Picture], theme: Theme) {
    let boxes = frame.within([0.0, 1.0], 8.0);
    let lines = (0..=3).map(|at| at as f32).flat_map(|at| [[[at, 0.0], [at, 3.0]], [[0.0, at], [3.0, at]]]);
    canvas.stroke(Layer::GridLines, "legend", boxes.stroke(theme.color(Hue::Grey), 0.07), boxes.lines(lines));
    for (index, digit) in ('1'..='9').enumerate() {
        let centre = boxes.point([(index % 3) as f32 + 0.5, (index / 3) as f32 + 0.5]);
        canvas.add(
            Layer::Digits,
            "legend",
            Shape::Digit { bold: false, size: boxes.length(0.75), color: theme.color(Hue::Slate), centre, digit },
        );
    }
    let mut row = Row { canvas, frame, theme, at: [30.0, 7.0] };
    row.words("Boxes are numbered as shown here.   r4c7 is row 4, column 7.");
    for (hue, bold, meaning) in [(Hue::Ink, true, "given"), (Hue::Entry, false, "placed earlier")] {
        row.sample(6.0, meaning, |canvas, frame| {
            canvas.add(
                Layer::Digits,
                "legend",
                Shape::Digit {
                    bold,
                    size: frame.length(0.42),
                    color: theme.color(hue),
                    centre: frame.point([0.0, 0.0]),
                    digit: '5',
                },
            )
        });
    }
    if pictures.iter().any(|picture| !picture.order.is_empty()) {
        row.words("A small number is the step that fills the cell.");
    }
    if pictures.iter().any(|picture| !picture.keys.is_empty()) {
        row.sample(9.0, "key digit (darkest: vital)", |canvas, frame| {
            canvas.stroke(
                Layer::MarkEdges,
                "legend",
                frame.stroke(theme.color(Hue::Red), 0.045),
                frame.rounded([-0.16, -0.16], [0.32, 0.32], 0.06),
            );
        });
    }
    row.at = [30.0, 19.5];
    explain_marks(&mut row, pictures);
}

fn explain_marks(row: &mut Row, pictures: &[&Picture]) {
    let (theme, links) = (row.theme, || pictures.iter().flat_map(|picture| &picture.marks.links));
    for (role, meaning) in [
        (Role::Placed, "place"),
        (Role::Removed, "remove"),
        (Role::Supposed, "supposed"),
        (Role::On, "would be true"),
        (Role::Off, "would be false"),
    ] {
        let has_role = |picture: &&&Picture| picture.shown().iter().any(|mark| picture.role(mark) == Some(role));
        if let Some(picture) = pictures.iter().find(has_role) {
            let look = MarkLook { role, shape: role, hue: hue(picture.family, role), is_hollow: false };
            row.sample(9.0, meaning, |canvas, frame| draw_mark(canvas, frame, '5', look, theme));
        }
    }
    for (kind, meaning) in [(LinkKind::Strong, "one end is true"), (LinkKind::Weak, "not both are true")] {
        if links().any(|link| link.kind == kind) {
            row.sample(15.0, meaning, |canvas, frame| {
                let line = frame.lines([[[-0.3, 0.0], [0.3, 0.0]]]);
                canvas.stroke(Layer::Links, "legend", line_style(frame, kind, theme).1, line)
            });
        }
    }
    if links().any(|link| link.number.is_some()) || pictures.iter().any(|picture| !picture.marks.numbers.is_empty()) {
        row.sample(6.0, "see sentence 2", |canvas, frame| draw_tag(canvas, frame, "2", number_colors(theme)));
    }
}

struct Row<'a> {
    canvas: &'a mut Canvas,
    frame: Frame,
    theme: Theme,
    at: [f32; 2],
}

impl Row<'_> {
    fn words(&mut self, text: &str) {
        let span = Span::new(text, self.theme.color(Hue::Grey), false);
        let start = [self.at[0], self.at[1] + 0.35 * SMALL];
        self.at[0] += span.width() * SMALL + 8.0;
        self.canvas.label("legend", self.frame, start, SMALL, span);
    }

    fn sample(&mut self, width: f32, meaning: &str, draw: impl FnOnce(&mut Canvas, Frame)) {
        draw(self.canvas, self.frame.within([self.at[0] + width / 2.0, self.at[1]], 22.0));
        self.at[0] += width + 2.5;
        self.words(meaning);
    }
}
