//! SVG. Neighbouring items with the same paint share a group, whose class names their layer and role.

use std::cell::RefCell;
use std::io;

use rustc_hash::FxHashMap;
use svg::node::element::{Circle, Description, Element, Group, Path, Rectangle, Title};
use svg::node::{Blob, Text, Value};
use svg::{Document, Node};

use crate::draw::{
    Color, ColoredSpan, Figure, Fonts, Item, Length, Point, Scene, Segment, Shape, Style, TextLine,
    Typeface,
};

/// How many digits each thread may keep, which is those of some dozen different grids.
const MAX_CACHED_DIGITS: usize = 10_000;

thread_local! {
    /// By anchor and digit.
    static WRITTEN_DIGITS: RefCell<FxHashMap<(Point, char), Blob>> = RefCell::default();
}

pub fn frame(drawn: &Scene, style: &Style, out: &mut dyn io::Write) -> io::Result<()> {
    out.write_all(scene(drawn, &style.fonts).as_bytes())
}

pub fn scene(scene: &Scene, fonts: &Fonts) -> String {
    let mut document = root(
        [scene.width, scene.height],
        &scene.title,
        &scene.description,
        fonts,
    );
    append_items(&mut document, scene.items(), fonts);
    document.to_string() + "\n"
}

/// The `<svg>` element, with the attributes that all shapes inherit.
pub(super) fn root(
    [width, height]: [Length; 2],
    title: &str,
    description: &str,
    fonts: &Fonts,
) -> Document {
    let mut document = Document::new()
        .set("viewBox", format!("0 0 {width} {height}"))
        .set("width", number(width))
        .set("height", number(height))
        .set("role", "img")
        .set("font-family", &*fonts.words.css_family())
        .set("text-anchor", "middle")
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round");
    if !title.is_empty() {
        document.append(Title::new(title));
        document.append(Description::new().add(Text::new(description)));
    }
    document
}

pub(super) fn append_items(parent: &mut Element, items: &[Item], fonts: &Fonts) {
    for alike in items.chunk_by(can_share_group) {
        let mut group = painted_group(&alike[0], fonts);
        for item in alike {
            append_shape(&mut group, &item.shape, fonts);
        }
        parent.append(group);
    }
}

fn can_share_group(a: &Item, b: &Item) -> bool {
    a.layer == b.layer && a.class == b.class && have_same_paint(&a.shape, &b.shape)
}

fn have_same_paint(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (Shape::Fill(color, _), Shape::Fill(other_color, _)) => color == other_color,
        (Shape::Stroke(stroke, _), Shape::Stroke(other_stroke, _)) => stroke == other_stroke,
        (
            Shape::Digit {
                bold, size, color, ..
            },
            Shape::Digit {
                bold: other_bold,
                size: other_size,
                color: other_color,
                ..
            },
        ) => bold == other_bold && size == other_size && color == other_color,
        _ => false,
    }
}

/// An empty group with the item's class and paint.
fn painted_group(item: &Item, fonts: &Fonts) -> Group {
    let mut group = Group::new().set("class", format!("{} {}", item.layer.name(), item.class));
    match item.shape {
        Shape::Fill(color, _) => group.assign("fill", color.to_string()),
        Shape::Stroke(stroke, _) => {
            group.assign("fill", "none");
            group.assign("stroke", stroke.color.to_string());
            group.assign("stroke-width", number(stroke.width));
            if let Some(dash) = stroke.dash {
                group.assign("stroke-dasharray", number(dash));
            }
        }
        Shape::Digit {
            bold, size, color, ..
        } => {
            group.assign("fill", color.to_string());
            group.assign("font-size", number(size));
            let family = fonts.digits.css_family();
            if family != fonts.words.css_family() {
                group.assign("font-family", &*family);
            }
            assign_slant_and_weight(&mut group, &fonts.digits, bold);
        }
        Shape::Text(ref lines) => {
            if let Some(color) = main_color(lines) {
                group.assign("fill", color.to_string());
            }
            if let Some(first) = lines.first() {
                group.assign("font-size", number(first.size));
            }
            group.assign("text-anchor", "start");
            assign_slant_and_weight(&mut group, &fonts.words, false);
        }
    }
    group
}

fn assign_slant_and_weight(group: &mut Group, font: &Typeface, bold: bool) {
    if font.is_italic() {
        group.assign("font-style", "italic");
    }
    if bold || font.is_bold() {
        group.assign("font-weight", "bold");
    }
}

/// The colour that the group carries, so that most spans need not repeat it: that of the first span that is not bold.
fn main_color(lines: &[TextLine]) -> Option<Color> {
    let mut spans = lines.iter().flat_map(|line| &line.spans);
    let first = spans.clone().next()?;
    Some(spans.find(|span| !span.bold).unwrap_or(first).color)
}

fn append_shape(group: &mut Group, shape: &Shape, fonts: &Fonts) {
    match *shape {
        Shape::Fill(_, ref figure) | Shape::Stroke(_, ref figure) => {
            group.append(figure_element(figure))
        }
        Shape::Digit {
            size,
            centre,
            digit,
            ..
        } => {
            // Renderers disagree about dominant-baseline, so the baseline is worked out here.
            let baseline = centre.y.points() + size.points() * fonts.digits.digit_height() / 2.0;
            let anchor = Point {
                x: centre.x,
                y: baseline.into(),
            };
            group.append(written_digit(anchor, digit));
        }
        Shape::Text(ref lines) => {
            let group_color = main_color(lines);
            for line in lines {
                match line.spans.as_slice() {
                    [span] => group.append(uniform_line(line.start, span, group_color)),
                    _ => group.append(mixed_line(line, group_color)),
                }
            }
        }
    }
}

fn figure_element(figure: &Figure) -> Element {
    match *figure {
        Figure::Rect {
            corner,
            width,
            height,
        } => Rectangle::new()
            .set("x", number(corner.x))
            .set("y", number(corner.y))
            .set("width", number(width))
            .set("height", number(height))
            .into(),
        Figure::Circle { centre, radius } => Circle::new()
            .set("cx", number(centre.x))
            .set("cy", number(centre.y))
            .set("r", number(radius))
            .into(),
        Figure::Path(ref segments) => Path::new().set("d", path_data(segments)).into(),
    }
}

/// Such as `M1 2L3.5 4Z`. The crate's `Data` is longer, and slow for the hundreds of segments of a cage.
fn path_data(segments: &[Segment]) -> String {
    let mut data = String::new();
    for segment in segments {
        data.push(segment.letter().to_ascii_uppercase());
        for (index, point) in segment.points().into_iter().enumerate() {
            if index > 0 {
                data.push(' ');
            }
            point.x.push_to(&mut data);
            data.push(' ');
            point.y.push_to(&mut data);
        }
    }
    data
}

/// A plain `Element`, since the crate's own type for `<text>` puts newlines round the words.
fn text_element(anchor: Point, words: String) -> Element {
    let mut text = Element::new("text");
    text.assign("x", number(anchor.x));
    text.assign("y", number(anchor.y));
    text.append(Text::new(words));
    text
}

/// The digit's element, as the crate writes it. Most elements are digits, and each frame repeats those of the last, so
/// building and writing every one afresh would double the time of a run.
fn written_digit(anchor: Point, digit: char) -> Blob {
    WRITTEN_DIGITS.with_borrow_mut(|written| {
        if written.len() > MAX_CACHED_DIGITS {
            written.clear();
        }
        written
            .entry((anchor, digit))
            .or_insert_with(|| Blob::new(text_element(anchor, digit.into()).to_string()))
            .clone()
    })
}

/// A line of one span.
fn uniform_line(start: Point, span: &ColoredSpan, group_color: Option<Color>) -> Element {
    let mut text = text_element(start, span.text.clone());
    text.assign("xml:space", "preserve");
    assign_span_paint(&mut text, span, group_color);
    text
}

/// A line of several spans. It is joined here, since the newline that the crate puts before a child would show as a space.
fn mixed_line(line: &TextLine, group_color: Option<Color>) -> Blob {
    let mut content = String::new();
    for span in &line.spans {
        let words = Text::new(&span.text);
        if !span.bold && Some(span.color) == group_color {
            content += &words.to_string();
        } else {
            let mut tspan = Element::new("tspan");
            assign_span_paint(&mut tspan, span, group_color);
            tspan.append(words);
            content += &tspan.to_string();
        }
    }
    let Point { x, y } = line.start;
    Blob::new(format!(
        r#"<text x="{x}" y="{y}" xml:space="preserve">{content}</text>"#
    ))
}

/// Assigns what the span does not inherit from its group.
fn assign_span_paint(element: &mut Element, span: &ColoredSpan, group_color: Option<Color>) {
    if Some(span.color) != group_color {
        element.assign("fill", span.color.to_string());
    }
    if span.bold {
        element.assign("font-weight", "bold");
    }
}

fn number(length: Length) -> Value {
    let mut text = String::new();
    length.push_to(&mut text);
    text.into()
}
