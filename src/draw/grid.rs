//! One picture as primitives. The unit is a cell, with the origin at the grid's top left corner.

use super::links;
use super::route::Obstacles;
use super::scene::{Canvas, Figure, Frame, Layer, Shape, Xy};
use super::theme::{class, hue};
use super::{Candidates, Color, Hue, Picture, Style, Theme};
use crate::grid::{Candidate, CandidateSet, Cell};
use crate::technique::{Family, Role};

/// The room that the row and column labels take, in cells.
pub const LABEL_ROOM: f32 = 0.5;
pub const MARK_RADIUS: f32 = 0.158;
const DIGIT_SIZE: f32 = 0.68;
const CANDIDATE_SIZE: f32 = 0.275;
/// Half the width and height of a digit, as shares of its size.
const GLYPH: Xy = [0.3, 0.38];

pub fn corner(cell: Cell) -> Xy {
    [cell.column() as f32, cell.row() as f32]
}

pub fn centre(cell: Cell) -> Xy {
    corner(cell).map(|edge| edge + 0.5)
}

/// Each digit has a fixed place in its cell, as on a telephone.
pub fn slot(Candidate { digit, cell }: Candidate) -> Xy {
    let [x, y] = corner(cell);
    [x + 0.2 + 0.3 * (digit.index() % 3) as f32, y + 0.2 + 0.3 * (digit.index() / 3) as f32]
}

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub frame: Frame,
    pub picture: &'a Picture,
    pub theme: Theme,
    /// Where the digits are, so that lines can keep clear of them.
    pub obstacles: Obstacles,
}

/// Draws the picture with its grid `side` wide.
pub fn draw(canvas: &mut Canvas, frame: Frame, corner: Xy, side: f32, picture: &Picture, style: &Style) {
    let mut painter = Painter {
        canvas,
        frame: frame.within(corner, side / 9.0),
        picture,
        theme: style.theme,
        obstacles: Obstacles::default(),
    };
    painter.shading();
    painter.rules();
    painter.filled_digits();
    painter.candidates();
    painter.keys();
    links::draw(&mut painter);
}

impl Picture {
    fn struck(&self) -> CandidateSet {
        self.effect.remove | self.marks.struck
    }

    /// The part that a cell plays, and how strongly it is shaded for it.
    pub(super) fn shade(&self, cell: Cell) -> Option<(Role, f32)> {
        let houses = || cell.houses().into_iter().filter_map(|house| self.marks.houses.get(&house).copied());
        let is_colouring = self.family == Some(Family::Colouring);
        let shows_removal =
            is_colouring || matches!(self.family, Some(Family::Pointing | Family::BoxLine | Family::Subset));
        if let Some(&role) = self.marks.cells.get(&cell) {
            Some((role, if role == Role::House { 0.12 } else { 0.21 }))
        } else if self.effect.place.cells().has(cell) && !is_colouring || self.order.contains_key(&cell) {
            Some((Role::Placed, if self.order.is_empty() { 0.22 } else { 0.12 }))
        } else if shows_removal && self.effect.remove.cells().has(cell) {
            Some((Role::Removed, 0.2))
        } else {
            houses().min().map(|role| {
                (
                    role,
                    match role {
                        Role::Cover | Role::Source => 0.1,
                        Role::House => 0.14,
                        _ => 0.17,
                    },
                )
            })
        }
    }

    /// The candidates that are drawn.
    pub(super) fn shown(&self) -> CandidateSet {
        let marked =
            || self.marks.candidates.keys().copied().collect::<CandidateSet>() | self.struck() | self.effect.place;
        *self.board.candidates() & if self.candidates == Candidates::All { *self.board.candidates() } else { marked() }
    }

    /// The part that a candidate plays, with its fate taking precedence.
    pub(super) fn role(&self, candidate: Candidate) -> Option<Role> {
        if self.effect.place.has(candidate) {
            Some(Role::Placed)
        } else if self.effect.remove.has(candidate) || self.marks.struck.has(candidate) {
            Some(Role::Removed)
        } else {
            self.marks.candidates.get(&candidate).copied()
        }
    }
}

impl Painter<'_> {
    pub fn color(&self, role: Role) -> Color {
        self.theme.color(hue(self.picture.family, role))
    }

    fn digit(&mut self, class: &'static str, digit: char, centre: Xy, size: f32, color: Color, bold: bool) {
        self.canvas.add(
            Layer::Digits,
            class,
            Shape::Digit { bold, size: self.frame.length(size), color, centre: self.frame.point(centre), digit },
        );
        self.obstacles.add(centre, GLYPH.map(|half| half * size));
    }

    fn shading(&mut self) {
        for cell in Cell::all() {
            if let Some((role, share)) = self.picture.shade(cell) {
                let color = self.theme.tint(hue(self.picture.family, role), share);
                self.canvas.fill(Layer::Shading, class(role), color, self.frame.rect(corner(cell), [1.0, 1.0]));
            }
        }
    }

    fn rules(&mut self) {
        let lines =
            |at: &[f32]| self.frame.lines(at.iter().flat_map(|&at| [[[at, 0.0], [at, 9.0]], [[0.0, at], [9.0, at]]]));
        let (thin, thick) = (
            self.frame.stroke(self.theme.tint(Hue::Grey, 0.55), 0.018),
            self.frame.stroke(self.theme.color(Hue::Ink), 0.052),
        );
        self.canvas.stroke(Layer::ThinLines, "cell-line", thin, lines(&[1.0, 2.0, 4.0, 5.0, 7.0, 8.0]));
        self.canvas.stroke(Layer::GridLines, "box-line", thick, lines(&[0.0, 3.0, 6.0, 9.0]));
        for (number, at) in ('1'..='9').zip((0..9).map(|line| line as f32 + 0.5)).filter(|_| self.picture.labelled) {
            for centre in [[at, -0.27], [-0.27, at]] {
                self.digit("label", number, centre, 0.28, self.theme.color(Hue::Grey), false);
            }
        }
    }

    fn filled_digits(&mut self) {
        for filled in self.picture.board.values().iter() {
            let is_given = self.picture.board.givens().has(filled.cell);
            let (name, color) = match is_given {
                true => ("given", Hue::Ink),
                false if self.picture.supplied.has(filled.cell) => ("entry supplied", Hue::Green),
                false => ("entry", Hue::Entry),
            };
            let [x, y] = centre(filled.cell);
            if let Some(&role) = self.picture.marks.candidates.get(&filled) {
                let tint = self.theme.tint(hue(self.picture.family, role), 0.27);
                self.canvas.fill(Layer::Marks, class(role), tint, self.frame.circle([x, y], 0.41));
            }
            if let Some(step) = self.picture.order.get(&filled.cell) {
                let number = super::Span::new(step.to_string(), self.theme.color(Hue::Slate), false);
                self.canvas.label("order", self.frame, [x - 0.44, y - 0.21], 0.29, number);
                self.digit(name, filled.digit.as_char(), [x + 0.1, y + 0.12], 0.58, self.theme.color(color), false);
            } else {
                self.digit(name, filled.digit.as_char(), [x, y], DIGIT_SIZE, self.theme.color(color), is_given);
            }
        }
    }

    fn candidates(&mut self) {
        let (picture, shown) = (self.picture, self.picture.shown());
        for candidate in shown.iter() {
            let is_alone = || {
                picture.candidates == Candidates::Marked
                    && shown.digits_at(candidate.cell).len() == 1
                    && !picture.marks.candidates.contains_key(&candidate)
            };
            match picture.role(candidate) {
                Some(Role::Placed) if is_alone() => {
                    let (color, centre) = (self.color(Role::Placed), centre(candidate.cell));
                    self.canvas.stroke(
                        Layer::MarkEdges,
                        "placed",
                        self.frame.stroke(color, 0.045),
                        self.frame.circle(centre, 0.41),
                    );
                    self.digit("placed", candidate.digit.as_char(), centre, DIGIT_SIZE, color, true);
                }
                Some(role) => self.mark(candidate, role),
                None => {
                    let (class, color) = match picture.marks.focus {
                        Some(digit) if digit == candidate.digit => ("candidate focus", self.theme.color(Hue::Ink)),
                        Some(_) => (
                            "candidate faint",
                            self.theme.tint(Hue::Grey, if self.theme == Theme::Mono { 1.0 } else { 0.72 }),
                        ),
                        None => ("candidate", self.theme.color(Hue::Grey).towards(self.theme.color(Hue::Ink), 0.25)),
                    };
                    self.digit(class, candidate.digit.as_char(), slot(candidate), CANDIDATE_SIZE, color, false);
                }
            }
        }
    }

    fn mark(&mut self, candidate: Candidate, role: Role) {
        let own_role = self.picture.marks.candidates.get(&candidate).copied().unwrap_or(role);
        let keeps_side = matches!(own_role, Role::SideA | Role::SideB | Role::SideC | Role::SideD);
        let look = MarkLook {
            role,
            shape: own_role,
            hue: hue(self.picture.family, if keeps_side { own_role } else { role }),
            is_hollow: keeps_side && role == Role::Placed,
        };
        draw_mark(self.canvas, self.frame.within(slot(candidate), 1.0), candidate.digit.as_char(), look, self.theme);
        self.obstacles.add(slot(candidate), [MARK_RADIUS * 0.85; 2]);
    }

    fn keys(&mut self) {
        for (&cell, &company) in &self.picture.keys {
            let (class, share, width) =
                [("key sole", 1.0, 0.065), ("key paired", 0.62, 0.045), ("key shared", 0.36, 0.03)][company.min(2)];
            let color = if company == 0 {
                self.theme.color(Hue::Red).towards(self.theme.color(Hue::Ink), 0.2)
            } else {
                self.theme.tint(Hue::Red, share)
            };
            let outline = self.frame.rounded(corner(cell).map(|edge| edge + 0.09), [0.82, 0.82], 0.12);
            self.canvas.stroke(Layer::MarkEdges, class, self.frame.stroke(color, width), outline);
        }
    }
}

#[derive(Clone, Copy)]
pub struct MarkLook {
    pub role: Role,
    /// The role whose shape it has.
    pub shape: Role,
    pub hue: Hue,
    pub is_hollow: bool,
}

/// A marked candidate at the frame's origin. Shape tells roles apart where colour cannot.
pub fn draw_mark(canvas: &mut Canvas, frame: Frame, digit: char, look: MarkLook, theme: Theme) {
    let (class, color, paper) = (class(look.role), theme.color(look.hue), theme.color(Hue::Paper));
    let (fill, ink) = match look.role {
        Role::Removed => (theme.tint(look.hue, 0.25), theme.color(Hue::Ink)),
        Role::Off => (paper, color),
        _ if look.is_hollow => (paper, color),
        _ => (color, paper),
    };
    canvas.fill(Layer::Marks, class, fill, outline(frame, look.shape, MARK_RADIUS));
    if fill != color {
        canvas.stroke(
            Layer::MarkEdges,
            class,
            frame.stroke(color, 0.022),
            outline(frame, look.shape, MARK_RADIUS - 0.008),
        );
    }
    if look.role == Role::Placed {
        canvas.stroke(
            Layer::MarkEdges,
            class,
            frame.stroke(color, 0.022),
            outline(frame, look.shape, MARK_RADIUS + 0.042),
        );
    } else if look.role == Role::Removed {
        // The cross stops short of the digit, so that it can still be read.
        let arms = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]]
            .map(|[x, y]: Xy| [[x * 0.105, y * 0.112], [x * 0.175, y * 0.185]]);
        canvas.stroke(Layer::MarkEdges, class, frame.stroke(color, 0.04), frame.lines(arms));
    }
    canvas.add(
        Layer::Digits,
        class,
        Shape::Digit { bold: true, size: frame.length(0.262), color: ink, centre: frame.point([0.0, 0.0]), digit },
    );
}

fn outline(frame: Frame, role: Role, radius: f32) -> Figure {
    let frame = frame.within([0.0, 0.0], radius);
    match role {
        Role::SideA | Role::Supposed | Role::Wing => frame.rect([-0.9, -0.9], [1.8, 1.8]),
        Role::SideC | Role::Fin => frame.polygon(&[[0.0, -1.3], [1.2, 0.0], [0.0, 1.3], [-1.2, 0.0]]),
        Role::SideD => frame.polygon(&[[-0.6, -1.0], [0.6, -1.0], [1.15, 0.0], [0.6, 1.0], [-0.6, 1.0], [-1.15, 0.0]]),
        _ => frame.circle([0.0, 0.0], 1.0),
    }
}
