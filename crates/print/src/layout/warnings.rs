//! Gathers the warnings of a document's pages: one for each cause, however many pages share it.

use super::Layout;
use crate::canvas::{Frame, LEAST_WRITTEN_CELL, minimum_type};
use crate::page::Page;
use crate::warning::{FittingPaper, Warning, WarningCode};
use crate::{Entry, Paper};
use mots_engine::{Code, Result};

struct Cause<'a> {
    code: WarningCode,
    /// The puzzle with the smallest type, and that size.
    entry: &'a Entry,
    size: f32,
    pages: Vec<u32>,
    /// Whether it is on A3 because no paper was named.
    is_on_a3: bool,
}

#[derive(Default)]
pub struct Warnings<'a>(Vec<Cause<'a>>);

/// Lays out each page that a puzzle has in its document, in another frame.
pub type Trial<'a> = &'a dyn Fn(&Layout, &Entry) -> Result<Vec<Page>>;

impl<'a> Warnings<'a> {
    /// Notes what `page`, which shows `entry`, could not give.
    pub fn inspect(&mut self, page: &Page, number: usize, entry: &'a Entry, large_print: bool) {
        let size = page.smallest_type();
        let is_on_a3 = page.warnings.contains(&WarningCode::LargerPaper);
        let is_small = size < minimum_type(large_print);
        // Cells that are too small go with small type, whose warning has the same remedy.
        let flaw = match has_small_cells(page) {
            _ if is_small => Some(WarningCode::SmallType),
            has => has.then_some(WarningCode::SmallCells),
        };
        for code in page.warnings.iter().copied().chain(flaw) {
            let is_same = |cause: &Cause| cause.code == code && cause.entry.kind() == entry.kind();
            let index = self.0.iter().position(is_same).unwrap_or_else(|| {
                self.0.push(Cause { code, entry, size, pages: Vec::new(), is_on_a3 });
                self.0.len() - 1
            });
            let cause = &mut self.0[index];
            if size < cause.size {
                (cause.entry, cause.size, cause.is_on_a3) = (entry, size, is_on_a3);
            }
            if cause.pages.last() != Some(&(number as u32)) {
                cause.pages.push(number as u32);
            }
        }
    }

    pub fn finish(self, layout: &Layout, trial: Trial) -> Result<Vec<Warning>> {
        let word = |cause: Cause| {
            let place = match cause.pages.len() {
                1 => format!("page {}", cause.pages[0]),
                count => format!("{count} pages, from page {}", cause.pages[0]),
            };
            let minimum = minimum_type(layout.is_large(cause.entry));
            let mut fits_with = None;
            let mut remedy = || -> Result<String> {
                let frame = if cause.is_on_a3 { Frame::whole(Paper::A3) } else { layout.frame };
                let layout = &Layout { frame, ..*layout };
                fits_with = fitting_paper(layout, &cause, trial)?;
                Ok(advice(layout, cause.entry, fits_with))
            };
            let message = match cause.code {
                WarningCode::SmallType => format!(
                    "Type is as small as {} pt on {place}, where it should be {minimum} pt or more. {}",
                    (cause.size * 10.0).floor() / 10.0,
                    remedy()?,
                ),
                WarningCode::CluesListed => format!(
                    "The cells are too small for clues of {minimum} pt on {place}, so the clues are \
                     listed under the grid. {}",
                    remedy()?,
                ),
                WarningCode::SmallCells => format!(
                    "Cells are under 6 mm on {place}, which is too small to write in. {}",
                    remedy()?,
                ),
                WarningCode::LargerPaper => format!(
                    "A grid is too large for a4 on {place}, so it is on a3 paper. Name a paper to \
                     choose another."
                ),
                WarningCode::NarrowMargin => unreachable!("it is about a book, and not a page"),
                WarningCode::MissingClue => format!(
                    "Some words have no clue on {place}, so their letters are listed mixed. Give each \
                     as {{ word, clue }}."
                ),
                WarningCode::FewerPerPage => format!(
                    "There are fewer grids than asked for on {place}, to keep their type at \
                     {minimum} pt or more. Larger paper or smaller grids would take more."
                ),
            };
            Ok(Warning { code: cause.code, message, pages: cause.pages, fits_with })
        };
        self.0.into_iter().map(word).collect()
    }
}

pub fn has_small_cells(page: &Page) -> bool {
    page.smallest_cell < LEAST_WRITTEN_CELL - 0.01
}

/// The smallest paper on which the cause is gone.
fn fitting_paper(layout: &Layout, cause: &Cause, trial: Trial) -> Result<Option<FittingPaper>> {
    let (entry, frame) = (cause.entry, layout.frame);
    let minimum = minimum_type(layout.is_large(entry));
    // No printer on demand binds A3.
    let is_larger = |paper: &Paper| {
        (paper.size().0 > frame.size.0 + 2.0 || paper.size().1 > frame.size.1)
            && !(layout.is_book && *paper == Paper::A3)
    };
    // A school that prints on the A series has no other paper.
    let is_metric = |paper: &Paper| matches!(paper, Paper::A5 | Paper::A4 | Paper::A3);
    let is_known = |paper: &Paper| layout.is_book || !is_metric(&frame.paper) || is_metric(paper);
    let is_halved = layout.options.per_page == Some(2.0);
    let fits = |page: &Page| {
        page.smallest_type() >= minimum
            && !has_small_cells(page)
            && !page.warnings.contains(&cause.code)
    };
    // Whoever prints two a sheet has that paper at hand.
    let at_hand = is_halved.then_some(frame.paper);
    for paper in
        at_hand.into_iter().chain(Paper::ALL.into_iter().filter(is_larger).filter(is_known))
    {
        let frame = Frame { thinnest_rule: frame.thinnest_rule, ..Frame::whole(paper) };
        match trial(&Layout { frame, ..*layout }, entry) {
            Ok(pages) if pages.iter().all(fits) => {
                return Ok(Some(FittingPaper { paper, per_page: is_halved.then_some(1) }));
            }
            Err(error) if error.code() != Code::LimitExceeded => return Err(error),
            _ => {}
        }
    }
    Ok(None)
}

/// What would fit: other paper, or else a grid that this paper takes.
fn advice(layout: &Layout, entry: &Entry, fits_with: Option<FittingPaper>) -> String {
    if let Some(FittingPaper { paper, per_page }) = fits_with {
        let alone = if per_page.is_some() { ", one a sheet" } else { "" };
        return format!("It would fit on {} paper{alone}.", paper.name());
    }
    let least_cell = entry.drawing.least_cell(&layout.canvas(entry), crate::Side::Puzzle);
    let columns = (layout.book_area(1).width / least_cell) as usize;
    if columns < entry.drawing.extent().1 {
        format!("A grid of up to {columns} columns, with a short list, would fit this paper.")
    } else {
        "A smaller grid, or fewer and shorter words, clues and titles, would fit.".into()
    }
}
