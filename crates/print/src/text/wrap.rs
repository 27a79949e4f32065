//! Breaks text into lines.

use super::{Run, Typesetter, Weight, clean};
use mots_engine::Result;
use std::rc::Rc;
use unicode_segmentation::UnicodeSegmentation;

impl Typesetter<'_> {
    /// `text` in lines of about `width` ems at most: kerning may add a little to a line. They
    /// break after a space or a hyphen, and inside a word only if it is longer than a line.
    pub fn wrap(&self, text: &str, weight: Weight, width: f32) -> Result<Vec<Rc<Run>>> {
        let whole = self.set(text, weight)?;
        if whole.width <= width {
            return Ok(vec![whole]);
        }
        let space = self.set("\u{A0}", weight)?.width;
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        for word in bind_punctuation(&clean(text)).split_inclusive([' ', '-']) {
            let fits = self.set(word, weight)?.width <= width;
            let parts = if fits { vec![word] } else { word.graphemes(true).collect() };
            for part in parts {
                let part_width = self.set(part, weight)?.width;
                if part_width > 0.0 && used > 0.0 && used + part_width > width {
                    lines.push(self.set(&line, weight)?);
                    (line, used) = (String::new(), 0.0);
                }
                line.push_str(part);
                used += part_width + if part.ends_with(' ') { space } else { 0.0 };
            }
        }
        lines.push(self.set(&line, weight)?);
        Ok(lines)
    }

    /// Like [`Self::wrap`], with lines of about equal length, for centred text.
    pub fn wrap_evenly(&self, text: &str, weight: Weight, width: f32) -> Result<Vec<Rc<Run>>> {
        let mut best = self.wrap(text, weight, width)?;
        let mut longest_word = 0.0_f32;
        for word in text.split(' ').filter(|_| best.len() > 1) {
            longest_word = longest_word.max(self.set(word, weight)?.width);
        }
        let mut narrower = width * 0.95;
        while best.len() > 1 && narrower > longest_word.max(1.0) {
            let lines = self.wrap(text, weight, narrower)?;
            if lines.len() > best.len() {
                break;
            }
            (best, narrower) = (lines, narrower * 0.95);
        }
        Ok(best)
    }
}

/// French sets a space before these signs, and no line may start with one.
fn bind_punctuation(text: &str) -> String {
    let bind = |text: String, sign| text.replace(&format!(" {sign}"), &format!("\u{A0}{sign}"));
    [':', ';', '!', '?', '»'].into_iter().fold(text.replace("« ", "«\u{A0}"), bind)
}
