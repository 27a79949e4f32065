//! A word search: its grid, the list under it, and the boxes of a mystery word.

mod grid;
mod read;

pub use read::kind;

use super::Drawing;
use super::lengths::lengths;
use super::letters::{LARGEST_LETTER, LetterGrid, sort_key};
use super::mystery::Mystery;
use crate::Side;
use crate::canvas::{Canvas, GridNeeds, List, Marker};
use crate::geometry::{Area, Extent, GridPlace, Position};
use crate::options::ListContent;
use crate::picture::Picture;
use crate::pupil::{Help, Script};
use crate::warning::WarningCode;
use mots_engine::Result;
use mots_engine::language::labels::{Instruction, KindLabels, Labels, Rule};
use mots_engine::text::holds_answer;
use mots_engine::{sort::CompactSort, wordsearch::Grade};

/// The steps of the eight directions, forward ones first.
const STEPS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];

struct WordSearch {
    /// Cells outside a shape have no letter.
    grid: LetterGrid,
    words: Vec<HiddenWord>,
    mystery: Option<Mystery>,
    /// The rank of its level, from 0 for the easiest.
    level: Option<usize>,
}

struct HiddenWord {
    word: String,
    label: Option<String>,
    clue: Option<String>,
    picture: Option<Picture>,
    first: Position,
    /// The move from one letter to the next, down and to the right.
    step: (isize, isize),
    len: usize,
}

impl HiddenWord {
    /// A child who cannot read would look for the article in the grid too.
    fn shown(&self, canvas: &Canvas) -> &str {
        let is_matched =
            |label: &&str| canvas.pupil.is_before(Grade::Cp) && label.ends_with(&self.word);
        self.label.as_deref().filter(|label| !is_matched(label)).unwrap_or(&self.word)
    }

    fn lengths(&self) -> String {
        lengths(&self.word, self.len).unwrap_or_else(|| format!("({})", self.len))
    }

    fn cell(&self, letter: usize) -> Position {
        let moved = |from: usize, step: isize| from.wrapping_add_signed(letter as isize * step);
        (moved(self.first.0, self.step.0), moved(self.first.1, self.step.1))
    }
}

fn content(canvas: &Canvas) -> ListContent {
    canvas.options.list.unwrap_or(ListContent::Words)
}

impl WordSearch {
    /// Whether each cell belongs to a word.
    fn used_cells(&self) -> Vec<bool> {
        let mut used = vec![false; self.grid.len()];
        for word in &self.words {
            (0..word.len).for_each(|letter| used[self.grid.index(word.cell(letter))] = true);
        }
        used
    }

    /// The words of the list. Clues keep their order, which must not give words away, and the key
    /// answers them in that order.
    fn listed(&self, canvas: &Canvas, side: Side) -> Vec<&HiddenWord> {
        let mut words: Vec<_> = self.words.iter().collect();
        match (content(canvas), side) {
            (ListContent::Clues | ListContent::Pictures, _) => {}
            (ListContent::None, Side::Puzzle) => words.clear(),
            _ => words.sort_compact(|word| (sort_key(&word.word), &word.word)),
        }
        words
    }

    /// The text of each line of the list.
    fn lines(&self, canvas: &Canvas, side: Side) -> Vec<String> {
        let shown = |word: &HiddenWord| canvas.in_list_case(word.shown(canvas));
        let clue = |word: &HiddenWord| match &word.clue {
            _ if side == Side::Key => shown(word),
            Some(clue) if !holds_answer(clue, &word.word, &word.word) => {
                format!("{clue}\u{A0}{}", word.lengths())
            }
            _ if word.picture.is_some() => word.lengths(),
            _ => {
                let letter = |step| self.grid.letter(self.grid.index(word.cell(step)));
                canvas.mixed(&(0..word.len).map(letter).collect::<Vec<_>>())
            }
        };
        let line = |word: &HiddenWord| match (content(canvas), side) {
            (ListContent::Clues, _) => clue(word),
            (ListContent::Pictures, Side::Puzzle) if word.picture.is_some() => String::new(),
            _ => shown(word),
        };
        self.listed(canvas, side).into_iter().map(line).collect()
    }

    fn list(&self, canvas: &mut Canvas, side: Side) -> Result<List> {
        let is_numbered = content(canvas) == ListContent::Clues;
        let has_clues = is_numbered && side == Side::Puzzle;
        if has_clues && self.words.iter().any(|word| word.clue.is_none() && word.picture.is_none())
        {
            canvas.page.warnings.push(WarningCode::MissingClue);
        }
        let mut list = if has_clues { List::of_clues() } else { List::default() };
        let words = self.listed(canvas, side);
        for ((number, line), word) in (1..).zip(self.lines(canvas, side)).zip(words) {
            let number = if is_numbered { format!("{number}.") } else { String::new() };
            let marker = if is_numbered { Marker::Number(&number) } else { Marker::Box };
            match has_clues || line.is_empty() {
                true => list.add(canvas, marker, &line)?,
                false => list.add_word(canvas, marker, word.shown(canvas))?,
            }
            list.illustrate(word.picture.as_ref());
        }
        Ok(list)
    }
}

impl Drawing for WordSearch {
    fn labels(&self, labels: &'static Labels) -> &'static KindLabels {
        &labels.word_search
    }

    fn extra_rules(&self, labels: &Labels) -> Vec<Rule> {
        self.mystery.iter().map(|_| labels.mystery).collect()
    }

    fn rank(&self) -> Option<usize> {
        self.level
    }

    fn instruction(&self, canvas: &Canvas) -> Instruction {
        let labels = &canvas.labels.pupil;
        match content(canvas) {
            ListContent::Clues => labels.find_clues,
            ListContent::Pictures if self.has_pictures() => labels.find_pictures,
            // The other sentence speaks of a list.
            ListContent::None => [labels.find_words[0]; 2],
            _ => labels.find_words,
        }
    }

    fn remark(&self, canvas: &Canvas) -> &'static str {
        let is_ringed = canvas.pupil.help == Some(Help::FirstLetters);
        if is_ringed { canvas.labels.pupil.ringed_letters } else { "" }
    }

    fn hidden_words(&self, canvas: &Canvas) -> Vec<super::Answer<'_>> {
        let is_hidden = content(canvas) != ListContent::Words;
        self.words.iter().filter(|_| is_hidden).map(|it| (&*it.word, it.picture.as_ref())).collect()
    }

    fn can_show_first_letters(&self) -> bool {
        true
    }

    fn has_pictures(&self) -> bool {
        self.words.iter().any(|word| word.picture.is_some())
    }

    fn level(&self, labels: &Labels) -> Option<String> {
        self.level.map(|rank| labels.word_search_levels[rank].into())
    }

    fn describe(&self, canvas: &Canvas, side: Side) -> String {
        let (labels, mut text) = (canvas.labels, canvas.labels.words_to_find.of(self.words.len()));
        let lines = match (content(canvas), side) {
            (ListContent::Words, _) => {
                self.words.iter().map(|word| word.shown(canvas).into()).collect()
            }
            _ => {
                self.lines(canvas, side).into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>()
            }
        };
        if !lines.is_empty() {
            text = format!("{text}{}{}", labels.colon, lines.join(", "));
        }
        let mystery = self.mystery.as_ref().map(|mystery| mystery.label(canvas, side));
        format!("{text}. {}", mystery.unwrap_or_default())
    }

    fn extent(&self) -> Extent {
        self.grid.extent
    }

    fn least_cell(&self, canvas: &Canvas, _: Side) -> f32 {
        canvas.least_letter_cell(if canvas.large_print { LARGEST_LETTER } else { 0.66 })
    }

    fn draw_note(&self, canvas: &mut Canvas, area: &mut Area, level: Option<&str>) -> Result<()> {
        let count = canvas.labels.words_to_find.of(self.words.len());
        let text = level.map_or(count.clone(), |level| format!("{level} · {count}"));
        let is_used = |step: &(isize, isize)| self.words.iter().any(|word| word.step == *step);
        canvas.note(area, &text, &STEPS.into_iter().filter(is_used).collect::<Vec<_>>())
    }

    fn draw_page(&self, canvas: &mut Canvas, mut area: Area, side: Side) -> Result<()> {
        let boxes = self.mystery.as_ref().map(|it| it.boxes(canvas, area.width)).transpose()?;
        let foot = area.take_bottom(boxes.as_ref().map_or(0.0, |boxes| boxes.height()));
        // An early reader matches the list against the grid, so their type is of one size.
        let is_matched = content(canvas) == ListContent::Words
            && match canvas.scripts() {
                [] => canvas.grid_script() == Script::Print,
                scripts => matches!(scripts, [Script::Capitals | Script::Print]),
            };
        let has_clues = content(canvas) == ListContent::Clues;
        let needs = GridNeeds {
            extent: self.grid.extent,
            largest_cell: 56.0,
            least_cell: self.least_cell(canvas, side),
            list_scale: if is_matched || content(canvas) == ListContent::Pictures {
                0.62
            } else if has_clues || canvas.is_cursive() {
                0.36
            } else {
                0.46
            },
            largest_list: if is_matched { 30.0 } else { 22.0 },
            border: 0.0,
        };
        let list = self.list(canvas, side)?;
        let shared = canvas.share(area, &needs, &list)?;
        let size = is_matched.then_some(shared.columns.size);
        grid::draw(self, canvas, shared.place, side, size)?;
        shared.draw_list(canvas, &list)?;
        boxes.map_or(Ok(()), |boxes| boxes.draw(canvas, Area { top: shared.bottom, ..foot }, side))
    }

    fn draw_grid(&self, canvas: &mut Canvas, place: GridPlace, side: Side) -> Result<()> {
        grid::draw(self, canvas, place, side, None)
    }

    fn answer(&self, canvas: &Canvas) -> String {
        let mut parts = Vec::new();
        if content(canvas) != ListContent::Words {
            parts.push(self.lines(canvas, Side::Key).join(", "));
        }
        parts.extend(self.mystery.as_ref().map(|mystery| mystery.label(canvas, Side::Key)));
        parts.join(". ")
    }
}
