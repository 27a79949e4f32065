//! Writes a page as SVG. It has no ids or classes, so several can stand in one HTML document.

mod font;
mod summary;

pub use summary::Summary;

use crate::Logo;
use crate::geometry::{Area, Point, Segment};
use crate::look::Color;
use crate::page::{Align, Gray, Mark, Page, Text, rounded};
use crate::picture::{Decoded, SIDE, Shape};
use crate::text::{Typesetter, Weight, clean};
use base64::{Engine, engine::general_purpose::STANDARD};
use mots_engine::Result;

/// For viewers that ignore embedded fonts. Arial's widths are close to Atkinson's.
const INSTALLED_FONTS: &str = "'Atkinson Hyperlegible', Arial, Helvetica, sans-serif";
const INSTALLED_CURSIVE: &str = "'Playwrite FR Trad', cursive";

pub fn write(
    page: &Page,
    summary: &Summary,
    setter: &Typesetter,
    logo: Option<&Logo>,
) -> Result<String> {
    let font::Embedded { rules, families, cursive } = font::embed(page, setter)?;
    let (width, height, language) = (page.width, page.height, summary.language.tag());
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" lang=\"{language}\">\n\
         <title>{}</title>\n<desc>{}</desc>\n<style>\n{rules}</style>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
         <g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
        escaped(&clean(&summary.title)),
        escaped(&clean(&summary.description)),
    );
    for mark in &page.marks {
        setter.spend(50 * mark.path.0.len() as u32)?;
        svg += &path(mark);
    }
    for (area, logo) in page.logos.iter().zip(logo) {
        svg += &image(logo, *area);
    }
    for (picture, square) in &page.pictures {
        svg += &match picture.decode(setter.spend)? {
            Decoded::Image(file) => image(&file, *square),
            Decoded::Drawing(shapes) => drawing(&shapes, *square),
        };
    }
    svg += &format!(
        "</g>\n<g font-family=\"{families}{INSTALLED_FONTS}\" \
         text-rendering=\"geometricPrecision\" style=\"font-variant-ligatures:no-common-ligatures\">\n"
    );
    let style =
        |text: &Text| (rounded(text.size), text.run.weight, (text.gray, text.accent), anchor(text));
    for texts in page.texts.chunk_by(|a, b| style(a) == style(b)) {
        let (size, weight, (gray, accent), anchor) = style(&texts[0]);
        let family = match weight {
            Weight::Cursive => format!(" font-family=\"{cursive}{families}{INSTALLED_CURSIVE}\""),
            _ => String::new(),
        };
        svg += &format!(
            "<g font-size=\"{size}\" font-weight=\"{}\" fill=\"{}\" text-anchor=\"{anchor}\"{family}>\n",
            css_weight(weight),
            color(gray, accent),
        );
        for shown in texts {
            setter.spend(60)?;
            svg += &text(shown);
        }
        svg += "</g>\n";
    }
    Ok(svg + "</g>\n</svg>\n")
}

/// It keeps its proportions, in the middle of `area`.
fn image(image: &Logo, area: Area) -> String {
    let [x, y, width, height] = [area.left, area.top, area.width, area.height].map(rounded);
    format!(
        "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" href=\"data:{};base64,{}\"/>\n",
        image.media_type(),
        STANDARD.encode(&image.file),
    )
}

fn drawing(shapes: &[Shape], square: Area) -> String {
    let (x, y, scale) = (rounded(square.left), rounded(square.top), rounded(square.width) / SIDE);
    let mut group = format!("<g fill=\"#000\" transform=\"translate({x} {y}) scale({scale})\">");
    for Shape { data, is_even_odd, .. } in shapes {
        let rule = if *is_even_odd { " fill-rule=\"evenodd\"" } else { "" };
        group += &format!("<path{rule} d=\"{data}\"/>");
    }
    group + "</g>\n"
}

fn path(mark: &Mark) -> String {
    let point = |(x, y): Point| format!("{} {}", rounded(x), rounded(y));
    let steps = mark.path.0.iter().map(|&segment| match segment {
        Segment::Move(to) => format!("M{}", point(to)),
        Segment::Line(to) => format!("L{}", point(to)),
        Segment::Curve(a, b, to) => format!("C{} {} {}", point(a), point(b), point(to)),
        Segment::Close => "Z".into(),
    });
    let mut element = String::from("<path");
    element.extend(mark.fill.map(|gray| format!(" fill=\"{}\"", color(gray, mark.accent))));
    if let Some(line) = mark.line {
        element += &format!(
            " stroke=\"{}\" stroke-width=\"{}\"",
            color(line.gray, mark.accent),
            rounded(line.width)
        );
        element.extend(line.dash.map(|dash| format!(" stroke-dasharray=\"{}\"", rounded(dash))));
    }
    format!("{element} d=\"{}\"/>\n", steps.collect::<String>())
}

fn text(text: &Text) -> String {
    let run = &text.run;
    let mut element = format!("<text x=\"{}\" y=\"{}\"", rounded(text.at.0), rounded(text.at.1));
    // Holds the line to its measured width in any font. Joined scripts cannot be spaced out.
    let is_apart = run.weight != Weight::Cursive && run.glyphs.iter().all(|glyph| glyph.is_plain);
    if run.glyphs.len() > 1 && is_apart {
        element += &format!(" textLength=\"{}\"", rounded(run.width * text.size));
    }
    if run.word_spacing > 0.0 && run.text.contains(char::is_whitespace) {
        element += &format!(" word-spacing=\"{}\"", rounded(run.word_spacing * text.size));
    }
    if text.narrowing != 1.0 {
        let shift = rounded(text.at.0 * (1.0 - text.narrowing));
        element += &format!(" transform=\"matrix({} 0 0 1 {shift} 0)\"", text.narrowing);
    }
    if run.is_right_to_left {
        element += " direction=\"rtl\"";
    }
    format!("{element}>{}</text>\n", escaped(&run.text))
}

fn anchor(text: &Text) -> &'static str {
    match (text.align, text.run.is_right_to_left) {
        (Align::Center, _) => "middle",
        (Align::Left, false) | (Align::Right, true) => "start",
        (Align::Left, true) | (Align::Right, false) => "end",
    }
}

fn css_weight(weight: Weight) -> u32 {
    if weight == Weight::Bold { 700 } else { 400 }
}

fn color(gray: Gray, accent: Option<Color>) -> String {
    let parts = accent.map_or([gray; 3], |color| color.tint(gray));
    let [red, green, blue] = parts.map(|part| (part * 255.0).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    // XML has no way to write these two.
    let text = text.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
