//! Shares the body of a page between a grid and the list under it.

use super::{Canvas, Columns, List};
use crate::geometry::{Area, Extent, GridPlace};
use mots_engine::{Error, Reason, Result};

/// How much larger the cells of large print are, where the page has room.
const LARGE_PRINT: f32 = 1.4;
/// Under these, in points, a page is of no use to anyone.
const SMALLEST_LIST: f32 = 3.75;
const SMALLEST_CELL: f32 = 4.75;
/// The most of the width that a grid takes beside its list.
const GRID_SHARE: f32 = 0.52;
/// The sizes of type that are tried are this far apart.
const STEP: f32 = 0.25;

/// What a grid asks of a page. Lengths are in points.
pub struct GridNeeds {
    pub extent: Extent,
    /// The largest cell worth having in ordinary print on A4.
    pub largest_cell: f32,
    /// The smallest cell whose type can be read.
    pub least_cell: f32,
    /// The size of the list's type, in cells, at which neither outweighs the other.
    pub list_scale: f32,
    pub largest_list: f32,
    /// The room for numbers above the grid and on each side, in cells.
    pub border: f32,
}

/// Where a grid and its list go.
pub struct Shared {
    pub place: GridPlace,
    pub columns: Columns,
    list_area: Area,
    span: f32,
    /// The level at which the list ends.
    pub bottom: f32,
}

impl Shared {
    pub fn draw_list(&self, canvas: &mut Canvas, list: &List) -> Result<()> {
        list.draw(canvas, self.list_area, &self.columns, self.span)
    }
}

impl GridNeeds {
    /// The height of the grid and its border, in cells.
    fn height(&self) -> f32 {
        self.extent.0 as f32 + self.border
    }
}

impl Canvas<'_> {
    /// The largest type at which `list` leaves the grid its cells. Where the page is too small for
    /// both, they shrink together.
    pub fn share(&self, mut area: Area, needs: &GridNeeds, list: &List) -> Result<Shared> {
        let gap = self.scaled(10.0);
        let (room, width) = (area.height - 2.0 * gap, area.width);
        let largest =
            self.scaled(needs.largest_cell) * if self.large_print { LARGE_PRINT } else { 1.0 };
        let wanted = (largest.max(needs.least_cell))
            .min(width / (needs.extent.1 as f32 + 2.0 * needs.border))
            .min(room / needs.height());
        let attempt = |size: f32| {
            self.setter.spend(list.len() as u32 * 60)?;
            let with_cell = |columns: Columns| {
                (wanted.min((room - columns.height()) / needs.height()), columns)
            };
            let loose = list.arrange((size, self.minimum_type()), width, false).map(with_cell);
            Ok(match loose {
                Some((cell, _)) if cell == wanted => loose,
                _ => list.arrange((size, self.minimum_type()), width, true).map(with_cell),
            })
        };
        let (minimum, least_cell) = (self.minimum_type(), needs.least_cell.min(wanted));
        // A small cell is no reason for small type, on a page that has room for both.
        let comfortable = self.type_size(14.0);
        let readable =
            largest_size(minimum, self.type_size(needs.largest_list), &attempt, &|size, cell| {
                let balanced = (cell * needs.list_scale).max(minimum);
                cell >= least_cell && (size <= balanced || cell == wanted && size <= comfortable)
            })?;
        // Large print has taller headings, and must not refuse what ordinary print takes.
        let lenience = if self.large_print { 0.85 } else { 1.0 };
        let smallest = SMALLEST_LIST * lenience;
        let fitted = match readable {
            Some(fitted) => Some(fitted),
            None => largest_size(smallest, minimum, &attempt, &|size, cell| {
                cell == wanted || size <= (cell * minimum / needs.least_cell).max(smallest)
            })?,
        };
        let (cell, mut columns) = fitted
            .filter(|(cell, _)| *cell >= SMALLEST_CELL * lenience)
            .ok_or_else(|| self.overflow(needs.extent, list))?;

        let spare = |columns: &Columns| room - cell * needs.height() - columns.height();
        columns.loosen(spare(&columns) / 2.0);
        let air = (spare(&columns) / 3.5).min(if list.len() == 0 { 10.0 } else { 4.0 } * gap);
        area.take(gap + air + cell * needs.border);
        let place = area.take_grid(needs.extent, cell);
        area.take(gap + air);
        let bottom = area.top + columns.height() + air / 2.0;
        Ok(Shared { place, columns, list_area: area, span: cell * needs.extent.1 as f32, bottom })
    }

    /// In an area that is wider than it is high, puts the list on the right of the grid, if it fits.
    pub fn beside(&self, mut area: Area, needs: &GridNeeds, list: &List) -> Result<Option<Shared>> {
        if area.width < 1.25 * area.height || list.len() == 0 {
            return Ok(None);
        }
        let (gap, columns) = (self.scaled(10.0), needs.extent.1 as f32 + needs.border);
        area.take(gap / 2.0);
        let cell = (self.scaled(needs.largest_cell))
            .min(GRID_SHARE * area.width / columns)
            .min((area.height - gap) / needs.height());
        let taken = cell * columns + 2.0 * gap;
        let list_area = Area { left: area.left + taken, width: area.width - taken, ..area };
        let attempt = |size: f32| {
            self.setter.spend(list.len() as u32 * 60)?;
            let arranged =
                |is_tight| list.arrange((size, self.minimum_type()), list_area.width, is_tight);
            let mut tries = [false, true].into_iter().filter_map(arranged);
            Ok(tries.find(|it| it.height() <= area.height - gap).map(|it| (cell, it)))
        };
        let fitted =
            largest_size(self.type_size(9.5), self.type_size(13.0), &attempt, &|_, _| true)?;
        let origin = (area.left + cell * needs.border, area.top + cell * needs.border);
        Ok(fitted.filter(|_| cell >= needs.least_cell).map(|(cell, columns)| {
            let bottom = area.top + columns.height().max(cell * needs.height());
            Shared {
                place: GridPlace { origin, cell },
                columns,
                list_area,
                span: list_area.width,
                bottom,
            }
        }))
    }

    /// The error for a grid and a list that no type is small enough for.
    pub fn overflow(&self, (rows, cols): Extent, list: &List) -> Error {
        let count = list.len();
        let (subject, remedy) = match count {
            0 => ("does".into(), "a smaller grid"),
            _ => (format!("and its {count} words do"), "fewer or shorter words"),
        };
        let message = format!(
            "A {rows}×{cols} grid {subject} not fit legibly on {} {} page. \
             Use {remedy}, or larger paper.",
            if self.options.per_page != Some(2.0) { "one" } else { "half of one" },
            self.frame.paper.name(),
        );
        Error::new(Reason::Page, message).with("field", "wordList").with("actual", count)
    }
}

/// A cell's side, and the list that leaves room for it.
type Fit = Option<(f32, Columns)>;

/// A binary search for the largest size of type whose cell `suits`.
fn largest_size(
    least: f32,
    most: f32,
    attempt: &dyn Fn(f32) -> Result<Fit>,
    suits: &dyn Fn(f32, f32) -> bool,
) -> Result<Fit> {
    let (mut low, mut high, mut best) = (0, ((most - least) / STEP) as i32, None);
    while low <= high {
        let middle = (low + high) / 2;
        let size = least + middle as f32 * STEP;
        match attempt(size)? {
            Some(fit) if suits(size, fit.0) => (low, best) = (middle + 1, Some(fit)),
            _ => high = middle - 1,
        }
    }
    Ok(best)
}
