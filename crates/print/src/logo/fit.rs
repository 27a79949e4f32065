//! Turns a logo upright, and scales it down to what a printer can show.

use super::raster::{Jpeg, Pixels, is_png};
use super::{MAX_LOGO_BYTES, print_scale, unreadable, vector};
use crate::text::Spend;
use jpeg_encoder::{Encoder, ImageBuffer, JpegColorType, rgb_to_ycbcr};
use mots_engine::{Budget, Error, Result};

/// A heavier file is written again even if its image is small, to leave its other data behind.
const KEPT_BYTES: usize = 200_000;
const JPEG_QUALITY: u8 = 88;

/// How a stored image is turned, as EXIF numbers it from 1 to 8.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Orientation(u32);

impl Orientation {
    fn of(file: &[u8]) -> Self {
        let data = exif::Reader::new().read_from_container(&mut std::io::Cursor::new(file));
        let tagged = data.ok().and_then(|data| {
            data.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
        });
        Self(tagged.filter(|value| (1..=8).contains(value)).unwrap_or(1))
    }

    /// A size or a place, with its axes swapped if the image lies on its side.
    fn axes(self, (x, y): (usize, usize)) -> (usize, usize) {
        if self.0 > 4 { (y, x) } else { (x, y) }
    }

    /// Where a pixel of the upright image is, in the stored one of this `width` and `height`.
    fn source(self, upright: (usize, usize), (width, height): (usize, usize)) -> (usize, usize) {
        let (x, y) = self.axes(upright);
        let x = if matches!(self.0, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
        (x, if matches!(self.0, 3 | 4 | 6 | 7) { height - 1 - y } else { y })
    }
}

/// The bytes of a PNG, JPEG or SVG file, as an upright PNG or JPEG file that is no larger than its
/// room on a page needs.
pub fn fit_logo(file: &[u8], budget: &mut Budget) -> Result<Vec<u8>> {
    if file.len() > MAX_LOGO_BYTES {
        return Err(Error::over_limit("logo", file.len(), MAX_LOGO_BYTES, "bytes"));
    }
    crate::spending(budget, |spend| {
        if !is_png(file) && !file.starts_with(&[0xFF, 0xD8]) {
            return as_png(&vector::draw(file, spend)?);
        }
        let turn = Orientation::of(file);
        let is_fit = |size| turn.0 == 1 && file.len() <= KEPT_BYTES && reduced(size, turn) == size;
        if is_png(file) {
            let image = Pixels::of_png(file, spend)?;
            let is_kept = is_fit((image.width, image.height));
            return if is_kept { Ok(file.into()) } else { as_png(&fitted(&image, turn, spend)?) };
        }
        match Jpeg::read(file)? {
            jpeg if is_fit((jpeg.width, jpeg.height)) => Ok(file.into()),
            jpeg => as_jpeg(&fitted(&Pixels::of_jpeg(file, jpeg, spend)?, turn, spend)?),
        }
    })
}

/// The size to which a stored image is scaled down, before it is turned.
fn reduced(size: (usize, usize), turn: Orientation) -> (usize, usize) {
    let (width, height) = turn.axes(size);
    let scale = print_scale(width as f32, height as f32).min(1.0);
    let side = |side: usize| ((side as f32 * scale).round() as usize).max(1);
    (side(size.0), side(size.1))
}

/// The upright image, each of whose pixels is the mean of those that it covers.
fn fitted(image: &Pixels, turn: Orientation, spend: Spend) -> Result<Pixels> {
    let (size, channels) = (reduced((image.width, image.height), turn), image.channels);
    let (width, height) = turn.axes(size);
    let span = |at: usize, whole: usize, parts: usize| {
        let edge = |at: usize| (at as u64 * whole as u64 / parts as u64) as usize;
        edge(at)..edge(at + 1)
    };
    let mut samples = Vec::with_capacity(width * height * channels);
    for at in 0..width * height {
        let (x, y) = turn.source((at % width, at / width), size);
        let (cols, rows) = (span(x, image.width, size.0), span(y, image.height, size.1));
        let (count, mut sums) = (cols.len() * rows.len(), [0u64; 3]);
        spend(1 + count as u32 / 2)?;
        for row in rows {
            let line = &image.samples[(row * image.width + cols.start) * channels..];
            for pixel in line[..cols.len() * channels].chunks_exact(channels) {
                sums.iter_mut().zip(pixel).for_each(|(sum, &value)| *sum += u64::from(value));
            }
        }
        samples.extend(sums[..channels].iter().map(|sum| (sum / count as u64) as u8));
    }
    Ok(Pixels { width, height, channels, samples })
}

fn as_png(image: &Pixels) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width as u32, image.height as u32);
    encoder.set_color([png::ColorType::Grayscale, png::ColorType::Rgb][image.channels / 3]);
    let written = encoder.write_header().and_then(|mut it| it.write_image_data(&image.samples));
    written.map_err(|_| unreadable()).map(|()| file)
}

/// The encoder's own `encode` would add 80 KB to the addon, for seven more layouts of pixels.
impl ImageBuffer for &Pixels {
    fn get_jpeg_color_type(&self) -> JpegColorType {
        if self.channels == 1 { JpegColorType::Luma } else { JpegColorType::Ycbcr }
    }

    fn width(&self) -> u16 {
        self.width as u16
    }

    fn height(&self) -> u16 {
        self.height as u16
    }

    fn fill_buffers(&self, y: u16, buffers: &mut [Vec<u8>; 4]) {
        let len = self.width * self.channels;
        for pixel in self.samples[usize::from(y) * len..][..len].chunks_exact(self.channels) {
            let parts = match *pixel {
                [red, green, blue] => &<[u8; 3]>::from(rgb_to_ycbcr(red, green, blue)),
                _ => pixel,
            };
            buffers.iter_mut().zip(parts).for_each(|(buffer, &part)| buffer.push(part));
        }
    }
}

fn as_jpeg(image: &Pixels) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let written = Encoder::new(&mut file, JPEG_QUALITY).encode_image(image);
    written.map_err(|_| unreadable()).map(|()| file)
}
