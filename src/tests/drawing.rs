//! Steps and lessons as scenes, and what the back ends make of those.

use rand::seq::SliceRandom;

use super::*;
use crate::compose::{self, LessonPlan};
use crate::draw::{
    self, Block, ComposedDocument, Genre, Panel, Scene, Section, Shape, Style, Theme,
};
use crate::export;
use crate::technique::{Technique, TechniqueGroup};

/// The technique's step in its first position. For a trial it is one that has cases.
fn panels(id: &str, style: &Style) -> Vec<Panel> {
    let position = first_position(id);
    let step = if id == "trial" {
        steps_of(id, &position)
            .into_iter()
            .find(|step| step.views.len() > 1)
    } else {
        Solver::assuming_one_solution(&position, &id.parse().unwrap()).next_step()
    };
    compose::step_panels(&position, &step.unwrap(), style)
}

fn document(id: &str, style: &Style) -> ComposedDocument {
    let section = Section::new(String::new(), panels(id, style));
    ComposedDocument::new(vec![section], Genre::Steps, style)
}

fn frame(id: &str, style: &Style) -> Scene {
    document(id, style).frames()[0]()
}

#[test]
fn the_words_of_every_technique() {
    let mut words = String::new();
    for technique in Technique::all() {
        words += &export::text::document(&document(technique.id(), &Style::default()), false);
    }
    insta::assert_snapshot!(words);
}

#[test]
fn the_parts_of_an_svg_make_up_the_whole() {
    let style = Style::default();
    for technique in Technique::all() {
        let scene = draw::picture_alone(&panels(technique.id(), &style)[0].picture, &style);
        let parts = export::SvgParts::new(&scene, &style.fonts);
        let mut lines = vec![parts.root.replace("/>", ">")];
        for group in parts.groups {
            lines.push(group.element.replace("/>", ">"));
            lines.extend(group.shapes);
            lines.push("</g>".to_owned());
        }
        lines.push("</svg>\n".to_owned());
        assert_eq!(lines.join("\n"), export::svg::scene(&scene, &style.fonts));
    }
}

#[test]
fn a_scene_and_its_svg() {
    const NOT_MARKS: [&str; 6] = [
        "label",
        "given",
        "entry",
        "cell-line",
        "box-line",
        "caption",
    ];

    let scene = frame("y-wing", &Style::default().candidates(false));
    let mut marks = String::new();
    for item in scene.items() {
        if !NOT_MARKS.contains(&item.class) {
            marks += &format!("{item:?}\n");
        }
    }
    insta::assert_snapshot!("scene", marks);
    insta::assert_snapshot!("svg", export::svg::scene(&scene, &draw::Fonts::default()));
}

#[test]
fn the_order_of_adding_does_not_matter() {
    let scene = frame("als-aic", &Style::default());
    let mut items = scene.items().to_vec();
    items.shuffle(&mut generate::random_stream(1, 0));
    assert_eq!(Scene::new(1.0, 1.0, items).items(), scene.items());
}

#[test]
fn keys_and_themes_show_for_every_technique_and_frames_keep_their_size() {
    for technique in Technique::all() {
        let plain = frame(technique.id(), &Style::default());
        assert_eq!(plain.width.points(), 800.0);
        assert_eq!(plain.height.points(), 450.0);

        let keyed = frame(technique.id(), &Style::default().keys(true));
        let has_keys = keyed
            .items()
            .iter()
            .any(|item| item.class.starts_with("key"));
        let needs_no_digit = technique.is_in(TechniqueGroup::Killer);
        assert!(has_keys || needs_no_digit, "{technique}");

        let mono = frame(technique.id(), &Style::default().theme(Theme::Mono));
        for item in mono.items() {
            if let Shape::Fill(color, _) | Shape::Digit { color, .. } = item.shape {
                assert!(color.grey().is_some(), "{technique}");
            }
        }
    }
}

fn lesson(technique: Technique, seed: Option<u64>) -> Section {
    let plan = LessonPlan {
        seed,
        ..LessonPlan::default()
    };
    compose::course(&[technique], &plan, &Style::default()).remove(0)
}

fn boards_of(lesson: &Section, is_wanted: fn(&Panel) -> bool) -> Vec<Board> {
    let panels = lesson.panels().filter(|panel| is_wanted(panel));
    panels.map(|panel| panel.picture.board.clone()).collect()
}

#[test]
fn every_lesson_has_its_three_texts_and_a_seed_changes_only_the_exercises() {
    let is_first_example = |panel: &Panel| panel.badge == "A";
    let is_exercise = |panel: &Panel| panel.heading.starts_with("Your turn");
    for technique in Technique::all() {
        let plain = lesson(technique, None);
        let seeded = lesson(technique, Some(5));
        let texts = plain
            .blocks
            .iter()
            .filter(|block| matches!(block, Block::Prose { .. }));
        // A reminder of the rules comes first, and perhaps the words that the lesson needs.
        assert!(texts.count() > 3, "{technique}");
        assert_eq!(
            boards_of(&plain, is_first_example),
            boards_of(&seeded, is_first_example)
        );
        assert_eq!(boards_of(&seeded, is_exercise).len(), 4, "{technique}");
        assert_ne!(
            boards_of(&plain, is_exercise),
            boards_of(&seeded, is_exercise)
        );
    }
}

#[test]
fn lengths_print_without_trailing_zeros() {
    assert_eq!(
        [0, 5, 50, 1200, 1234, -70].map(|hundredths| draw::Length(hundredths).to_string()),
        ["0", "0.05", "0.5", "12", "12.34", "-0.7"]
    );
}

/// A frame's PNG as red, green and blue.
#[cfg(feature = "png")]
struct DecodedFrame(Vec<u8>);

#[cfg(feature = "png")]
impl DecodedFrame {
    const WIDTH: u32 = 1600;
    const HEIGHT: u32 = 900;
    const PIXELS_PER_POINT: f32 = 2.0;

    fn new(png: Vec<u8>) -> Self {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let image = reader.next_frame(&mut pixels).unwrap();
        assert_eq!(image.width, Self::WIDTH);
        assert_eq!(image.height, Self::HEIGHT);
        Self(pixels)
    }

    /// Whether some pixel of a box has nearly this colour. The box's corner lies at an offset from a point.
    fn has(
        &self,
        color: draw::Color,
        point: draw::Point,
        offset: [f32; 2],
        size: [f32; 2],
    ) -> bool {
        const TOLERANCE: u8 = 40;

        let pixel = |points: f32| (Self::PIXELS_PER_POINT * points) as usize;
        let left = point.x.points() + offset[0];
        let top = point.y.points() + offset[1];
        for y in pixel(top)..pixel(top + size[1]) {
            for x in pixel(left)..pixel(left + size[0]) {
                let found = &self.0[3 * (Self::WIDTH as usize * y + x)..][..3];
                if found
                    .iter()
                    .zip(color.0)
                    .all(|(&is, meant)| is.abs_diff(meant) < TOLERANCE)
                {
                    return true;
                }
            }
        }
        false
    }
}

#[test]
#[cfg(feature = "png")]
fn a_png_shows_the_shading_the_digits_and_the_words_of_its_scene() {
    let document = document("y-wing", &Style::default().pixels(DecodedFrame::WIDTH));
    let image = DecodedFrame::new(export::FileFormat::PNG.files(&document)[0].to_bytes());
    let mut checked = 0;
    for item in document.frames()[0]().items() {
        let is_there = match item.shape {
            Shape::Fill(color, draw::Figure::Rect { corner, .. }) => {
                image.has(color, corner, [1.0; 2], [3.0; 2])
            }
            Shape::Digit {
                color,
                centre,
                size,
                ..
            } => {
                let side = 0.6 * size.points();
                image.has(color, centre, [-side / 2.0; 2], [side; 2])
            }
            Shape::Text(ref lines) => lines
                .iter()
                .all(|line| image.has(line.spans[0].color, line.start, [0.0, -10.0], [16.0, 10.0])),
            _ => continue,
        };
        assert!(is_there, "{item:?}");
        checked += 1;
    }
    assert!(checked > 100);
}
