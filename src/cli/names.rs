//! The library's public choices as the command line spells them, so that the parser stays out of the library's interface.

use crate::draw::{Paper, Theme};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ThemeName {
    /// Full colour on white
    #[value(alias = "colour", alias = "color", alias = "light")]
    Default,
    /// Safe for colour-blind readers
    #[value(alias = "color-blind", alias = "colourblind", alias = "colorblind")]
    ColourBlind,
    /// Black, white and grey, for printers and copiers
    #[value(alias = "bw", alias = "black-and-white", alias = "print", alias = "grey", alias = "gray")]
    Mono,
    /// Light on dark, for screens
    Dark,
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        [Self::Colour, Self::ColourBlind, Self::Mono, Self::Dark][name as usize]
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum PaperName {
    Letter,
    Legal,
    A4,
    A5,
    A3,
}

impl From<PaperName> for Paper {
    fn from(name: PaperName) -> Self {
        [Self::Letter, Self::Legal, Self::A4, Self::A5, Self::A3][name as usize]
    }
}
