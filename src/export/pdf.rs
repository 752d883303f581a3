//! PDF, with searchable text and bookmarks.

use std::path::{Path, PathBuf};

use printpdf::{
    BuiltinFont, DictItem, FontId, Op, PageAnnotId, PageAnnotation, ParsedFont, PdfDocument, PdfFont, PdfFontHandle,
    PdfPage, PdfSaveOptions, Pt, TextItem, TextMatrix,
};

use crate::draw::{Color, Document, Figure, Font, Length, Point, Scene, Segment, Shape, printable_in_print};

/// The regular and the bold font for digits.
pub struct DigitFonts {
    font: Font,
    files: Option<[ParsedFont; 2]>,
}

impl DigitFonts {
    /// The font itself if PDF has it built in or this machine has its file; else the nearest built-in one.
    pub fn find(font: Font) -> Self {
        let load = |font: Font| {
            let file = font_folders().find_map(|folder| find_file(&folder, &[font.name(), font.twin_name()], 4))?;
            ParsedFont::from_bytes(&std::fs::read(file).ok()?, 0, &mut Vec::new())
        };
        let files =
            (font != font.nearest_built_in()).then(|| Some([load(font)?, load(font.emboldened(true))?])).flatten();
        Self { font: if files.is_some() { font } else { font.nearest_built_in() }, files }
    }

    /// The font that will be used.
    pub fn font(&self) -> Font {
        self.font
    }
}

/// `SUDOSOLVE_FONTS` replaces the usual places.
fn font_folders() -> impl Iterator<Item = PathBuf> {
    let usual = || {
        let own = std::env::home_dir()
            .into_iter()
            .flat_map(|home| [".fonts", ".local/share/fonts", "Library/Fonts"].map(|folder| home.join(folder)));
        own.chain(
            ["/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "C:\\Windows\\Fonts"].map(PathBuf::from),
        )
        .collect::<Vec<_>>()
    };
    std::env::var_os("SUDOSOLVE_FONTS")
        .map_or_else(usual, |folders| std::env::split_paths(&folders).collect())
        .into_iter()
}

fn find_file(folder: &Path, names: &[&str], depth: usize) -> Option<PathBuf> {
    let here = names
        .iter()
        .flat_map(|name| ["otf", "ttf"].map(|ending| folder.join(format!("{name}.{ending}"))))
        .find(|file| file.is_file());
    here.or_else(|| {
        let mut folders: Vec<PathBuf> = folder
            .read_dir()
            .ok()
            .filter(|_| depth > 0)?
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.is_dir())
            .collect();
        folders.sort();
        folders.iter().find_map(|folder| find_file(folder, names, depth - 1))
    })
}

fn built_in(font: Font) -> BuiltinFont {
    BuiltinFont::from_id(font.name()).unwrap_or(BuiltinFont::Helvetica)
}

pub fn pages(document: &Document, fonts: &DigitFonts) -> Vec<u8> {
    written(document.title(), document.scenes(), &document.bookmarks(), fonts)
}

/// One page of the scene's own size.
pub fn figure(scene: Scene, fonts: &DigitFonts) -> Vec<u8> {
    written(&scene.title.clone(), std::iter::once(scene), &[], fonts)
}

fn written(
    title: &str,
    pages: impl Iterator<Item = Scene>,
    bookmarks: &[(String, usize)],
    fonts: &DigitFonts,
) -> Vec<u8> {
    let mut document = PdfDocument::new(title);
    // The crate's own ids come from a counter, which would reorder the bookmarks of a page.
    let faces = [false, true].map(|bold| match &fonts.files {
        Some(files) => {
            let (id, file) = (FontId(fonts.font.emboldened(bold).name().to_owned()), &files[usize::from(bold)]);
            document.resources.fonts.map.insert(id.clone(), PdfFont::new(file.clone()));
            let advance = file.lookup_glyph_index('5'.into()).and_then(|glyph| file.get_glyph_width(glyph));
            (
                PdfFontHandle::External(id),
                advance.map_or(0.5, |advance| f32::from(advance) / f32::from(file.units_per_em)),
            )
        }
        None => {
            let advance = match fonts.font.name().as_bytes()[0] {
                b'H' => 0.556,
                b'T' => 0.5,
                _ => 0.6,
            };
            (PdfFontHandle::Builtin(built_in(fonts.font.emboldened(bold))), advance)
        }
    });
    for (index, (name, page)) in bookmarks.iter().enumerate() {
        document
            .bookmarks
            .map
            .insert(PageAnnotId(format!("{index:08}")), PageAnnotation { name: name.clone(), page: page + 1 });
    }
    for scene in pages {
        let mut pen = Pen {
            ops: Vec::new(),
            height: scene.height,
            faces: &faces,
            digit_height: fonts.font.digit_height(),
            fill: None,
            font: None,
            in_text: false,
        };
        pen.ops.extend(["J", "j"].map(|key| Op::Unknown { key: key.to_owned(), value: vec![DictItem::Int(1)] }));
        scene.items().iter().for_each(|item| pen.shape(&item.shape));
        pen.set_text_mode(false);
        document.pages.push(PdfPage::new(Pt(scene.width.points()).into(), Pt(scene.height.points()).into(), pen.ops));
    }
    document.save(&PdfSaveOptions { secure: false, ..PdfSaveOptions::default() }, &mut Vec::new())
}

struct Pen<'a> {
    ops: Vec<Op>,
    height: Length,
    /// Regular and bold, each with the width of a digit in ems.
    faces: &'a [(PdfFontHandle, f32); 2],
    digit_height: f32,
    fill: Option<Color>,
    font: Option<(PdfFontHandle, Length)>,
    in_text: bool,
}

impl Pen<'_> {
    fn operator(&mut self, key: &str, numbers: impl IntoIterator<Item = f32>) {
        self.ops.push(Op::Unknown { key: key.to_owned(), value: numbers.into_iter().map(DictItem::Real).collect() });
    }

    fn flipped(&self, point: Point) -> [f32; 2] {
        [point.x.points(), Length(self.height.0 - point.y.0).points()]
    }

    fn color(&mut self, key: &str, color: Color) {
        if key == "RG" || self.fill.replace(color) != Some(color) {
            self.operator(key, color.0.map(|part| (f32::from(part) / 0.255).round() / 1000.0));
        }
    }

    fn set_text_mode(&mut self, in_text: bool) {
        if std::mem::replace(&mut self.in_text, in_text) != in_text {
            self.ops.push(if in_text { Op::StartTextSection } else { Op::EndTextSection });
            self.font = None;
        }
    }

    fn figure(&mut self, figure: &Figure, paint: &str) {
        for segment in figure.segments() {
            match segment {
                Segment::Move(to) => self.operator("m", self.flipped(to)),
                Segment::Line(to) => self.operator("l", self.flipped(to)),
                Segment::Curve(a, b, to) => self.operator("c", [a, b, to].map(|point| self.flipped(point)).concat()),
                Segment::Close => self.operator("h", []),
            }
        }
        self.operator(paint, []);
    }

    fn move_text(&mut self, [x, y]: [f32; 2]) {
        self.ops.push(Op::SetTextMatrix {
            matrix: TextMatrix::Translate(Pt(Length::from(x).points()), Pt(Length::from(y).points())),
        });
    }

    fn show(&mut self, text: String, font: PdfFontHandle, size: Length, color: Color) {
        self.color("rg", color);
        if self.font.replace((font.clone(), size)) != self.font {
            self.ops.push(Op::SetFont { font, size: Pt(size.points()) });
        }
        self.ops.push(Op::ShowText { items: vec![TextItem::Text(text)] });
    }

    fn shape(&mut self, shape: &Shape) {
        self.set_text_mode(matches!(shape, Shape::Digit { .. } | Shape::Text(_)));
        match *shape {
            Shape::Fill(color, ref figure) => {
                self.color("rg", color);
                self.figure(figure, "f");
            }
            Shape::Stroke(stroke, ref figure) => {
                self.color("RG", stroke.color);
                self.operator("w", [stroke.width.points()]);
                let dashes =
                    DictItem::Array(stroke.dash.map(|dash| DictItem::Real(dash.points())).into_iter().collect());
                self.ops.push(Op::Unknown { key: "d".to_owned(), value: vec![dashes, DictItem::Int(0)] });
                self.figure(figure, "S");
            }
            Shape::Digit { bold, size, color, centre, digit } => {
                let ((font, advance), [x, y]) = (self.faces[usize::from(bold)].clone(), self.flipped(centre));
                self.move_text([x - advance * size.points() / 2.0, y - self.digit_height * size.points() / 2.0]);
                self.show(digit.to_string(), font, size, color);
            }
            Shape::Text(ref lines) => {
                for line in lines {
                    self.move_text(self.flipped(line.start));
                    for span in &line.spans {
                        let font = PdfFontHandle::Builtin(built_in(Font::default().emboldened(span.bold)));
                        self.show(printable_in_print(&span.text), font, line.size, span.color);
                    }
                }
            }
        }
    }
}
