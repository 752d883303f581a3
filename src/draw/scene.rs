//! A picture as plain data: shapes on layers, in points from the top left corner.

use std::cmp::Ordering;
use std::fmt;

use arrayvec::ArrayVec;

/// A length in hundredths of a point, so that scenes compare, sort and print exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub y: Length,
    pub x: Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub [u8; 3]);

/// From the bottom up. Paint is opaque, since PostScript has no transparency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Paper,
    Shading,
    ThinLines,
    GridLines,
    Outlines,
    Links,
    Marks,
    MarkEdges,
    Digits,
    Tags,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Figure {
    Rect { corner: Point, width: Length, height: Length },
    Circle { centre: Point, radius: Length },
    Path(Vec<Segment>),
}

/// Ends and joins are round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stroke {
    pub color: Color,
    pub width: Length,
    /// The length of each dash and of each gap.
    pub dash: Option<Length>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub text: String,
    pub color: Color,
    pub bold: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TextLine {
    /// The left end of the baseline.
    pub start: Point,
    pub size: Length,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    Fill(Color, Figure),
    Stroke(Stroke, Figure),
    /// In the digits' font. The back end centres it, since only it knows the font.
    Digit {
        bold: bool,
        size: Length,
        color: Color,
        centre: Point,
        digit: char,
    },
    /// In Helvetica. The lines stay together, so that they are read and searched in order.
    Text(Vec<TextLine>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item {
    pub layer: Layer,
    /// Its role, under a name that style sheets can rely on.
    pub class: &'static str,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub width: Length,
    pub height: Length,
    pub title: String,
    pub description: String,
    items: Vec<Item>,
}

impl Length {
    pub fn points(self) -> f32 {
        self.0 as f32 / 100.0
    }

    /// In points, without trailing zeros. A page has thousands, so this goes round the formatting machinery.
    pub fn write(self, out: &mut impl fmt::Write) -> fmt::Result {
        let (whole, hundredths) = (self.0.unsigned_abs() / 100, (self.0.unsigned_abs() % 100) as u8);
        if self.0 < 0 {
            out.write_char('-')?;
        }
        out.write_str(itoa::Buffer::new().format(whole))?;
        let fraction = [b'.', b'0' + hundredths / 10, b'0' + hundredths % 10];
        let needed = if hundredths == 0 { 0 } else { 3 - usize::from(hundredths % 10 == 0) };
        fraction[..needed].iter().try_for_each(|&byte| out.write_char(byte.into()))
    }
}

impl From<f32> for Length {
    fn from(points: f32) -> Self {
        Self((points * 100.0).round() as i32)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

impl Color {
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// This share of the way from `self` to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|n| {
            (f32::from(self.0[n]) * (1.0 - share) + f32::from(other.0[n]) * share).round() as u8
        }))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl Layer {
    pub fn name(self) -> &'static str {
        [
            "paper",
            "shading",
            "thin-lines",
            "grid-lines",
            "outlines",
            "links",
            "marks",
            "mark-edges",
            "digits",
            "tags",
            "text",
        ][self as usize]
    }
}

impl Segment {
    /// Its points and its operator, which PostScript and PDF spell alike but for `close`.
    pub fn parts(self, close: char) -> (ArrayVec<Point, 3>, char) {
        match self {
            Self::Move(to) => ([to].into_iter().collect(), 'm'),
            Self::Line(to) => ([to].into_iter().collect(), 'l'),
            Self::Curve(a, b, to) => ([a, b, to].into(), 'c'),
            Self::Close => (ArrayVec::new(), close),
        }
    }
}

/// How far from its ends the control points of a quarter circle lie, as a share of the radius.
pub const ROUNDNESS: f32 = 0.5523;

impl Figure {
    /// For back ends that know only paths.
    pub fn segments(&self) -> Vec<Segment> {
        match *self {
            Self::Path(ref segments) => segments.clone(),
            Self::Rect { corner, width, height } => {
                let frame = Frame { x: corner.x.points(), y: corner.y.points(), unit: 1.0 };
                frame
                    .polygon(&[
                        [0.0, 0.0],
                        [width.points(), 0.0],
                        [width.points(), height.points()],
                        [0.0, height.points()],
                    ])
                    .segments()
            }
            Self::Circle { centre, radius } => {
                Frame { x: centre.x.points(), y: centre.y.points(), unit: radius.points() }
                    .rounded([-1.0, -1.0], [2.0, 2.0], 1.0)
                    .segments()
            }
        }
    }
}

impl Scene {
    /// Sorts the items, so that the order in which they were added cannot matter.
    pub fn new(width: f32, height: f32, mut items: Vec<Item>) -> Self {
        // Most comparisons are within one class, and then the address spares reading its name.
        let by_class = |a: &str, b: &str| if std::ptr::eq(a, b) { Ordering::Equal } else { a.cmp(b) };
        items.sort_unstable_by(|a, b| {
            a.layer.cmp(&b.layer).then_with(|| by_class(a.class, b.class)).then_with(|| a.shape.cmp(&b.shape))
        });
        Self { width: width.into(), height: height.into(), title: String::new(), description: String::new(), items }
    }

    pub fn described(self, title: String, description: String) -> Self {
        Self { title, description, ..self }
    }

    /// In painting order.
    pub fn items(&self) -> &[Item] {
        &self.items
    }
}

/// A position in the units of a [`Frame`].
pub type Xy = [f32; 2];

/// An origin and a unit, which turn local measures into points.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub unit: f32,
}

impl Frame {
    pub const PAGE: Self = Self { x: 0.0, y: 0.0, unit: 1.0 };

    pub fn within(self, [x, y]: Xy, unit: f32) -> Self {
        Self { x: self.x + x * self.unit, y: self.y + y * self.unit, unit: self.unit * unit }
    }

    pub fn point(self, [x, y]: Xy) -> Point {
        Point { x: (self.x + x * self.unit).into(), y: (self.y + y * self.unit).into() }
    }

    pub fn length(self, length: f32) -> Length {
        (length * self.unit).into()
    }

    pub fn stroke(self, color: Color, width: f32) -> Stroke {
        Stroke { color, width: self.length(width), dash: None }
    }

    pub fn rect(self, corner: Xy, [width, height]: Xy) -> Figure {
        Figure::Rect { corner: self.point(corner), width: self.length(width), height: self.length(height) }
    }

    pub fn circle(self, centre: Xy, radius: f32) -> Figure {
        Figure::Circle { centre: self.point(centre), radius: self.length(radius) }
    }

    pub fn lines(self, lines: impl IntoIterator<Item = [Xy; 2]>) -> Figure {
        Figure::Path(
            lines
                .into_iter()
                .flat_map(|[from, to]| [Segment::Move(self.point(from)), Segment::Line(self.point(to))])
                .collect(),
        )
    }

    pub fn polygon(self, corners: &[Xy]) -> Figure {
        let edges = corners.iter().enumerate().map(|(index, &corner)| {
            if index == 0 { Segment::Move(self.point(corner)) } else { Segment::Line(self.point(corner)) }
        });
        Figure::Path(edges.chain([Segment::Close]).collect())
    }

    pub fn rounded(self, [x, y]: Xy, [width, height]: Xy, radius: f32) -> Figure {
        let corners = [
            ([x + width, y], [1.0, 0.0]),
            ([x + width, y + height], [0.0, 1.0]),
            ([x, y + height], [-1.0, 0.0]),
            ([x, y], [0.0, -1.0]),
        ];
        let mut segments = vec![Segment::Move(self.point([x + radius, y]))];
        for ([x, y], [dx, dy]) in corners {
            let (before, after) =
                (|by: f32| self.point([x - dx * by, y - dy * by]), |by: f32| self.point([x - dy * by, y + dx * by]));
            let pull = radius * (1.0 - ROUNDNESS);
            segments.extend([Segment::Line(before(radius)), Segment::Curve(before(pull), after(pull), after(radius))]);
        }
        segments.push(Segment::Close);
        Figure::Path(segments)
    }
}

/// The items of a scene in the making.
#[derive(Default)]
pub struct Canvas(pub Vec<Item>);

impl Canvas {
    pub fn add(&mut self, layer: Layer, class: &'static str, shape: Shape) {
        self.0.push(Item { layer, class, shape });
    }

    pub fn fill(&mut self, layer: Layer, class: &'static str, color: Color, figure: Figure) {
        self.add(layer, class, Shape::Fill(color, figure));
    }

    pub fn stroke(&mut self, layer: Layer, class: &'static str, stroke: Stroke, figure: Figure) {
        self.add(layer, class, Shape::Stroke(stroke, figure));
    }

    /// One line of words in one colour.
    pub fn label(&mut self, class: &'static str, frame: Frame, start: Xy, size: f32, span: Span) {
        if !span.text.is_empty() {
            self.add(
                Layer::Text,
                class,
                Shape::Text(vec![TextLine { start: frame.point(start), size: frame.length(size), spans: vec![span] }]),
            );
        }
    }

    /// The scene, on paper of this colour.
    pub fn finish(mut self, [width, height]: Xy, paper: Color) -> Scene {
        self.fill(Layer::Paper, "paper", paper, Frame::PAGE.rect([0.0, 0.0], [width, height]));
        Scene::new(width, height, self.0)
    }
}
