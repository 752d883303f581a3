//! The back ends: each turns finished scenes into bytes, and knows nothing of Sudoku.

pub mod animation;
mod font_files;
pub mod html;
pub mod pdf;
pub mod png;
pub mod postscript;
pub mod svg;
pub mod text;

pub use font_files::DigitFonts;

/// Near the start of every still SVG and PNG, so that stale frames can be told from other files.
pub const SIGNATURE: &str = "data-made-by=\"sudosolve\"";

/// A template with each `{{name}}` replaced, in one pass so that users' text is never read as a name.
pub fn fill_in(template: &str, values: &[(&str, &str)]) -> String {
    let mut parts = template.split("{{");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |page, part| {
        let (name, rest) = part.split_once("}}").unwrap_or(("", part));
        page + values.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value) + rest
    })
}
