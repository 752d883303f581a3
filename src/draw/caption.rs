//! Words to lines. Cells and houses take their colour from the picture, so that text matches it
//! even after it has been edited or translated.

use super::metrics::width;
use super::scene::{Canvas, Frame, Layer, Shape, TextLine, Xy};
use super::theme::hue;
use super::{Hue, Panel, Picture, Span, Theme};
use crate::grid::{Cell, Digit, House, HouseKind};
use crate::technique::Role;

const LEADING: f32 = 1.26;
const PARAGRAPH_GAP: f32 = 0.42;

/// One paragraph of a panel, in the colours of its picture.
pub fn spans(panel: &Panel, index: usize, theme: Theme) -> Vec<Span> {
    let (text, is_conclusion) = (&panel.paragraphs[index], panel.is_conclusion(index));
    if panel.is_aside(index) {
        return vec![Span::new(text, theme.color(Hue::Grey), false)];
    }
    let (mut spans, mut done) = (Vec::new(), 0);
    for (start, _) in text.match_indices(['r', 'R', 'c', 'C', 'b', 'B']) {
        let starts_word = start >= done && !text[..start].ends_with(char::is_alphanumeric);
        let Some((length, role)) =
            starts_word.then(|| named(text.split_at(start), &panel.picture, is_conclusion)).flatten()
        else {
            continue;
        };
        let color = theme.color(hue(panel.picture.family, role)).towards(theme.color(Hue::Ink), 0.12);
        spans.extend([
            Span::new(&text[done..start], theme.color(Hue::Ink), is_conclusion),
            Span::new(&text[start..start + length], color, true),
        ]);
        done = start + length;
    }
    spans.push(Span::new(&text[done..], theme.color(Hue::Ink), is_conclusion));
    spans.retain(|span| !span.text.is_empty());
    spans
}

/// The length and the role of the marked cell or house whose name starts the second part of the text.
fn named((before, text): (&str, &str), picture: &Picture, is_conclusion: bool) -> Option<(usize, Role)> {
    if let Some(cell) = text.get(..4).and_then(|name| name.parse::<Cell>().ok()) {
        let claimed = text[4..]
            .strip_prefix(" is ")
            .map(|claim| claim.trim_start_matches("not "))
            .and_then(|claim| Digit::from_char(claim.chars().next()?));
        let by_claim = claimed.and_then(|digit| picture.marks.candidates.get(&digit.at(cell)).copied());
        let singled_out = before.strip_suffix(" in ").and_then(|words| Digit::from_char(words.chars().last()?));
        let by_digit = singled_out.and_then(|digit| picture.role(digit.at(cell)));
        let by_cell = picture.marks.cells.get(&cell).copied().filter(|&role| role != Role::House);
        let roles = || Digit::all().filter_map(|digit| picture.role(digit.at(cell)));
        let role = if is_conclusion { roles().max() } else { by_claim.or(by_cell).or_else(|| roles().min()) };
        return Some((4, by_digit.or(role)?));
    }
    HouseKind::ALL.into_iter().find_map(|kind| {
        let length = kind.name().len();
        let number =
            text.get(..length).filter(|word| word.eq_ignore_ascii_case(kind.name())).and(text.get(length..length + 2));
        let house = House::of(kind, number?.strip_prefix(' ')?.parse::<Digit>().ok()?.index());
        Some((length + 2, *picture.marks.houses.get(&house).filter(|&&role| role != Role::House)?))
    })
}

/// A line, with its indent and the space above it in ems.
#[derive(Clone)]
pub struct Line {
    spans: Vec<Span>,
    indent: f32,
    gap: f32,
}

/// Wrapped text of one size.
#[derive(Clone)]
pub struct Caption {
    pub lines: Vec<Line>,
    size: f32,
}

impl Caption {
    pub fn of(panel: &Panel, size: f32, room: f32, theme: Theme) -> Self {
        Self::new((0..panel.paragraphs.len()).map(|index| spans(panel, index, theme)), size, room)
    }

    pub fn new(paragraphs: impl IntoIterator<Item = Vec<Span>>, size: f32, room: f32) -> Self {
        let (mut lines, mut after_item) = (Vec::new(), false);
        for spans in paragraphs {
            let number = spans
                .first()
                .and_then(|span| span.text.split_once(". "))
                .map(|(number, _)| number)
                .filter(|number| number.parse::<u16>().is_ok());
            let hang = number.map_or(0.0, |number| width(number, false) + width(". ", false));
            let gap = if lines.is_empty() {
                0.0
            } else if after_item && number.is_some() {
                PARAGRAPH_GAP / 3.0
            } else {
                PARAGRAPH_GAP
            };
            after_item = number.is_some();
            let wrapped = wrap(&spans, room / size, hang).into_iter().enumerate();
            lines.extend(wrapped.map(|(index, spans)| {
                if index == 0 { Line { spans, indent: 0.0, gap } } else { Line { spans, indent: hang, gap: 0.0 } }
            }));
        }
        Self { lines, size }
    }

    pub fn height(&self) -> f32 {
        self.lines.iter().map(|line| (line.gap + LEADING) * self.size).sum()
    }

    /// Keeps the lines that fit into the height, and at least one, and returns the rest.
    pub fn split_off(&mut self, height: f32) -> Self {
        let mut used = 0.0;
        let fitting = self.lines.iter().take_while(|line| {
            used += (line.gap + LEADING) * self.size;
            used <= height
        });
        let count = fitting.count().max(1).min(self.lines.len());
        Self { lines: self.lines.split_off(count), size: self.size }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Frame, [x, mut y]: Xy) {
        let place = |line: &Line| {
            y += (line.gap + LEADING) * self.size;
            TextLine {
                start: frame.point([x + line.indent * self.size, y - 0.42 * self.size]),
                size: frame.length(self.size),
                spans: line.spans.clone(),
            }
        };
        let lines: Vec<TextLine> = self.lines.iter().map(place).collect();
        if !lines.is_empty() {
            canvas.add(Layer::Text, "caption", Shape::Text(lines));
        }
    }
}

/// Greedy wrapping to `room` ems. A lone digit stays with the word before it, so that "row 5" is
/// never split, and a word wider than the line is broken rather than cut.
fn wrap(spans: &[Span], room: f32, hang: f32) -> Vec<Vec<Span>> {
    let letters: Vec<(char, &Span)> =
        spans.iter().flat_map(|span| span.text.chars().map(move |letter| (letter, span))).collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(|&(letter, _)| letter.is_ascii_digit() || letter == '#');
    let may_break =
        |at: usize| letters[at].0 == ' ' && !(is_digit(at + 1) && at > 0 && letters[at - 1].0.is_alphabetic());
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < letters.len() {
        let mut left = room - if lines.is_empty() { 0.0 } else { hang };
        let fitting = letters[start..].iter().take_while(|(letter, span)| {
            left -= width(letter.encode_utf8(&mut [0; 4]), span.bold);
            left >= 0.0
        });
        let limit = start + fitting.count().max(1);
        let end = if limit >= letters.len() {
            letters.len()
        } else {
            (start + 1..=limit).rev().find(|&at| may_break(at)).unwrap_or(limit)
        };
        let runs = letters[start..end].chunk_by(|a, b| std::ptr::eq(a.1, b.1));
        lines.push(
            runs.map(|run| {
                Span::new(run.iter().map(|&(letter, _)| letter).collect::<String>(), run[0].1.color, run[0].1.bold)
            })
            .collect(),
        );
        start = end + usize::from(letters.get(end).is_some_and(|&(letter, _)| letter == ' '));
    }
    lines
}

/// A panel's badge and heading, on a line `size` high whose top left corner is the frame's origin.
/// A heading too long for its room is set smaller.
pub fn draw_heading(canvas: &mut Canvas, frame: Frame, panel: &Panel, size: f32, room: f32, theme: Theme) {
    let mut x = 0.0;
    if !panel.badge.is_empty() {
        let number = Span::new(&panel.badge, theme.color(Hue::Paper), true);
        let (text_width, color) =
            (number.width() * 0.82 * size, theme.color(super::theme::accent(panel.picture.family)));
        let badge_width = (text_width + 0.8 * size).max(1.9 * size);
        canvas.fill(Layer::Tags, "badge", color, frame.rounded([0.0, 0.0], [badge_width, 1.2 * size], 0.3 * size));
        canvas.label("badge", frame, [(badge_width - text_width) / 2.0, 0.89 * size], 0.82 * size, number);
        x = badge_width + 0.5 * size;
    }
    let heading = Span::new(&panel.heading, theme.color(Hue::Ink), true);
    canvas.label("heading", frame, [x, 0.95 * size], size.min((room - x) / heading.width().max(0.1)), heading);
}
