//! The layout of pages, on any paper.

use super::*;
use crate::compose::{self, LessonPlan};
use crate::draw::{
    ComposedDocument, Genre, Item, Length, Paper, PerPage, Scene, Shape, Style, TextLine, Theme,
};
use crate::technique::Technique;

/// In points.
const MARGIN: f32 = 27.0;
const GUTTER: f32 = 12.0;

/// A course on one in so many techniques, starting with this one.
fn course(style: &Style, one_in: usize, first: usize) -> ComposedDocument {
    let techniques: Vec<Technique> = Technique::all().skip(first).step_by(one_in).collect();
    let plan = LessonPlan {
        has_name_line: true,
        ..LessonPlan::default()
    };
    let mut sections = compose::course(&techniques, &plan, style);
    sections[0].title = "A long title ".repeat(20);
    ComposedDocument::new(sections, Genre::Lesson, style)
}

/// The ink of a line of words, in points.
struct LineBounds {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

impl LineBounds {
    fn new(line: &TextLine, style: &Style) -> Self {
        /// In ems.
        const ASCENT: f32 = 0.72;
        const DESCENT: f32 = 0.2;

        let left = line.start.x.points();
        let baseline = line.start.y.points();
        let size = line.size.points();
        let ems: f32 = line
            .spans
            .iter()
            .map(|span| style.fonts.words.width(span))
            .sum();
        Self {
            left,
            top: baseline - ASCENT * size,
            right: left + size * ems,
            bottom: baseline + DESCENT * size,
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        other.left < self.right
            && self.left < other.right
            && other.top < self.bottom
            && self.top < other.bottom
    }

    fn is_within_margins(&self, page_number: usize, [width, height]: [f32; 2]) -> bool {
        const TOLERANCE: f32 = 0.5;

        let mut left_margin = MARGIN;
        let mut right_margin = MARGIN;
        if page_number % 2 == 1 {
            left_margin += GUTTER;
        } else {
            right_margin += GUTTER;
        }
        self.left > left_margin - TOLERANCE
            && self.top > MARGIN - TOLERANCE
            && self.right < width - right_margin + TOLERANCE
            && self.bottom < height - MARGIN + TOLERANCE
    }
}

/// All but the tags within grids.
fn lines_of_words(page: &Scene, style: &Style) -> Vec<LineBounds> {
    let mut bounds = Vec::new();
    for item in page.items() {
        if item.class != "tag"
            && let Shape::Text(lines) = &item.shape
        {
            bounds.extend(lines.iter().map(|line| LineBounds::new(line, style)));
        }
    }
    bounds
}

fn can_be_printed_in_black(item: &Item) -> bool {
    const MIN_TYPE: Length = Length(500);
    const MIN_CAPTION_TYPE: Length = Length(750);
    const MIN_LINE_WIDTH: Length = Length(25);

    match &item.shape {
        Shape::Digit { size, .. } => *size >= MIN_TYPE,
        Shape::Text(lines) if item.class == "caption" => lines[0].size >= MIN_CAPTION_TYPE,
        Shape::Text(lines) => lines[0].size >= MIN_TYPE,
        Shape::Stroke(stroke, _) => stroke.width >= MIN_LINE_WIDTH && stroke.color.grey().is_some(),
        Shape::Fill(color, _) => color.grey().is_some(),
    }
}

#[test]
fn on_any_paper_and_in_any_language_type_keeps_its_floors_and_its_margins_and_overlaps_nothing() {
    let cases = [
        (Paper::Letter.size(), Some(PerPage::Six), "en"),
        (Paper::A4.size(), Some(PerPage::Four), "de"),
        (Paper::A5.size(), None, "es"),
        (Paper::Legal.size(), Some(PerPage::One), "zh"),
        ([432.0, 648.0], Some(PerPage::Six), "de"),
        ([360.0, 576.0], None, "en"),
        ([792.0, 612.0], Some(PerPage::Two), "en"),
    ];
    for (case, (size, per_page, tag)) in cases.into_iter().enumerate() {
        let mut style = Style::default()
            .page_size(size)
            .margin(MARGIN)
            .gutter(GUTTER)
            .language(Language::shipped(tag).unwrap())
            .theme(Theme::Mono);
        style.per_page = per_page;
        let document = course(&style, cases.len(), case);
        for (draw_page, number) in document.frames().iter().zip(1..) {
            let page = draw_page();
            let place = format!("{size:?} {} {}", page.title, page.description);
            let lines = lines_of_words(&page, &style);
            for (index, line) in lines.iter().enumerate() {
                assert!(line.is_within_margins(number, size), "{place}");
                assert!(
                    !lines[..index].iter().any(|other| other.overlaps(line)),
                    "{place}"
                );
            }
            for item in page.items() {
                assert!(can_be_printed_in_black(item), "{place}: {item:?}");
            }
        }
    }
}

#[test]
fn no_page_of_a_lesson_is_half_empty() {
    /// Of the paper's height, from its top.
    const HALF: f32 = 0.55;
    const FOOT: f32 = 0.88;

    for paper in [Paper::Letter, Paper::A4] {
        let style = Style::default().page_size(paper.size());
        let [_, height] = paper.size();
        // Each has words that overrun its examples' or its answers' usual room.
        for id in [
            "finned-x-wing",
            "aic",
            "law-of-leftovers",
            "als-chain",
            "exocet",
        ] {
            let sections = compose::course(&[id.parse().unwrap()], &LessonPlan::default(), &style);
            let document = ComposedDocument::new(sections, Genre::Lesson, &style);
            for (draw_page, number) in document.frames().iter().zip(1..) {
                let is_low = |item: &Item| match item.shape {
                    Shape::Digit { centre, .. } => {
                        (HALF..FOOT).contains(&(centre.y.points() / height))
                    }
                    _ => false,
                };
                assert!(
                    draw_page().items().iter().any(is_low),
                    "{id}, page {number}"
                );
            }
        }
    }
}

fn warning(style: Style) -> Option<String> {
    let story = compose::story(&explained(&board(EXAMPLE), PathOptions::default()), &style);
    ComposedDocument::new(vec![story], Genre::Steps, &style)
        .pages()
        .warning()
}

#[test]
fn too_many_grids_to_a_page_or_too_little_paper_get_a_warning() {
    let on = |paper| Style::default().paper(paper);
    assert_eq!(warning(on(Paper::A5)), None);
    assert_eq!(warning(on(Paper::A4).per_page(PerPage::Six)), None);

    let too_many = on(Paper::A5).per_page(PerPage::Six);
    assert!(warning(too_many).unwrap().ends_with("as few as 2"));

    let no_room = Style::default()
        .page_size([0.0, f32::NAN])
        .margin(1e9)
        .gutter(1e9);
    assert!(warning(no_room).unwrap().contains("under 5 pt"));
}
