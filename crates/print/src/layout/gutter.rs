//! What the binding takes of a book's inside margin.

use crate::canvas::Frame;
use crate::{Options, Warning, WarningCode};

/// The least that is added by default: a quarter of an inch.
pub const GUTTER: f32 = 18.0;
const POINTS_PER_MM: f32 = 72.0 / 25.4;

/// The inside margin that printers on demand require, in points. A thick book opens less flat.
fn required_margin(pages: usize) -> f32 {
    let inches = match pages {
        0..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    };
    inches * 72.0
}

/// What is added to the inside margin of a book of so many pages.
pub fn gutter(options: &Options, frame: Frame, pages: usize) -> f32 {
    match options.inside_margin_mm {
        Some(mm) => mm as f32 * POINTS_PER_MM - frame.margin,
        None => GUTTER.max(required_margin(pages) - frame.margin),
    }
}

/// A warning, if the margin that was asked for is too narrow for so many pages.
pub fn narrow_margin(options: &Options, pages: usize) -> Option<Warning> {
    let required = required_margin(pages) / POINTS_PER_MM;
    let asked = options.inside_margin_mm.filter(|&mm| (mm as f32) < required - 0.01)?;
    let message = format!(
        "The inside margin is {asked} mm, and printers on demand require {} mm for {pages} pages.",
        (required * 10.0).ceil() / 10.0,
    );
    Some(Warning {
        code: WarningCode::NarrowMargin,
        message,
        pages: (1..=pages as u32).collect(),
        fits_with: None,
    })
}
