//! A section on pages. A lesson is tried in a few arrangements, so that its pages are not left half empty.

use super::area::PrintArea;
use super::flow::{Arrangement, FilledPages, PageFlow};
use super::piece::PageBody;
use crate::draw::{Block, PerPage, Section, SectionForm, Style};

/// Of their usual side: what the grids of examples and answers may take.
const GRID_SHARES: [f32; 3] = [1.0, 0.9, 0.78];

/// The pages of the section with this index, and how many grids each can take.
pub fn paginate<'a>(
    sections: &'a [Section],
    index: usize,
    area: PrintArea,
    asked: Option<PerPage>,
    style: &'a Style,
) -> (Vec<PageBody<'a>>, PerPage) {
    let section = &sections[index];
    let fill = |blocks, arrangement, is_opening: bool| {
        let mut flow = PageFlow::new(section, area, asked, arrangement, style);
        if !is_opening {
            flow.skip_opening();
        }
        flow.fill(blocks, sections, index + 1)
    };
    if section.form != SectionForm::Lesson {
        let filled = fill(&section.blocks, Arrangement::USUAL, true);
        return (filled.pages, filled.per_page);
    }

    // The answers start a page, and so are arranged apart from what comes before them.
    let mut pages = Vec::new();
    let mut per_page = PerPage::One;
    for part in section
        .blocks
        .split(|block| matches!(block, Block::PageBreak))
    {
        let best = best_of(|arrangement| fill(part, arrangement, pages.is_empty()));
        per_page = best.per_page;
        pages.extend(best.pages);
    }
    (pages, per_page)
}

/// That with the fewest half-empty pages, then with the fewest pages, and then the nearest to the usual.
fn best_of<'a>(fill: impl Fn(Arrangement) -> FilledPages<'a>) -> FilledPages<'a> {
    let mut tried = Vec::new();
    for starts_alone in [false, true] {
        for grid_share in GRID_SHARES {
            let arrangement = Arrangement {
                grid_share,
                starts_alone,
                ..Arrangement::USUAL
            };
            let filled = fill(arrangement);
            let can_be_spread = filled.half_empty_pages > 0 && filled.pairs > 0;
            let pairs = filled.pairs;
            tried.push(filled);
            // Two panels that are alone on the last page fill it better one above the other.
            if can_be_spread {
                tried.push(fill(Arrangement {
                    max_pairs: pairs - 1,
                    ..arrangement
                }));
            }
        }
        if tried.iter().any(|filled| filled.half_empty_pages == 0) {
            break;
        }
    }
    tried
        .into_iter()
        .min_by_key(|filled| (filled.half_empty_pages, filled.pages.len()))
        .expect("the usual arrangement was tried")
}
