//! What a worksheet and a book both show: the ladders to fill in, their answers, and the words around them.

use askama::Template;

use super::guide::Move;
use super::labels::{Label, Wanted};
use super::options::SheetOptions;
use crate::index::Index;
use crate::puzzle::Puzzle;
use crate::puzzle::dates::date_of;
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::options::PuzzleOptions;
use crate::rule::Tile;
use crate::word::printable;

/// The user's words, or else the program's English.
#[derive(Template)]
#[template(ext = "html", source = r#"<bdi{% if is_english %} lang="en"{% endif %}>{{ words }}</bdi>"#)]
pub(super) struct Text {
    pub words: String,
    is_english: bool,
}

impl askama::filters::HtmlSafe for Text {}

impl Text {
    pub fn new(given: Option<&String>, label: Label) -> Self {
        match given {
            Some(words) => Self::plain(words),
            None => Self { words: label.english(), is_english: true },
        }
    }

    pub fn plain(words: &str) -> Self {
        Self { words: words.lines().map(printable).collect::<Vec<_>>().join("\n"), is_english: false }
    }
}

pub(super) struct Content<'a> {
    pub language: &'a str,
    pub is_right_to_left: bool,
    /// Whether to say in English what the user has no way to replace.
    pub has_english: bool,
    pub title: Text,
    pub instructions: Text,
    pub key: Text,
    pub key_note: Option<Text>,
    pub has_guide: bool,
    pub figures: Vec<Figure<'a>>,
}

/// One puzzle.
pub(super) struct Figure<'a> {
    pub number: usize,
    pub puzzle: &'a Puzzle,
    /// The day in words, if the puzzles are for several days.
    pub day: Option<String>,
    /// What stands beside the number: its steps and difficulty, in words or in stars.
    pub caption: Option<Text>,
    pub stars: Option<String>,
    pub rungs: Vec<Rung<'a>>,
    /// For the key: how many other answers there are, unless clues or a detour make that beside the point.
    pub remark: Option<Text>,
}

pub(super) struct Rung<'a> {
    pub tiles: Vec<Tile<'a>>,
    /// The letters to print, for an end.
    pub given: Option<Vec<String>>,
    pub clue: Option<&'a str>,
    pub guide: Option<String>,
}

impl<'a> Content<'a> {
    pub fn new(
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        index: &'a Index,
        options: &PuzzleOptions,
        sheet: &SheetOptions,
    ) -> Self {
        let has_english = sheet.labels.is_none() && (sheet.instructions.is_none() || index.is_english());
        let english = |label| has_english.then(|| Text::new(None, label));
        let figure = |(number, puzzle): (usize, &'a Puzzle)| {
            let Puzzle { steps, difficulty, .. } = *puzzle;
            let date = date_of(puzzle.seed).filter(|_| options.days.is_some());
            let caption = english(Label::Caption { steps, difficulty }).filter(|_| date.is_none());
            let remark = match puzzle.fair {
                Some(false) => Label::ShorterLadderExists,
                _ => Label::Solutions(puzzle.solutions),
            };
            Figure {
                number,
                puzzle,
                day: date.map(|date| if has_english { Label::Day(date).english() } else { date.to_string() }),
                stars: caption.is_none().then(|| stars(difficulty)),
                caption,
                rungs: rungs(puzzle, index, sheet.guide && has_english),
                remark: english(remark).filter(|_| !options.clues && !options.detours),
            }
        };
        let figures: Vec<Figure<'_>> = (1..).zip(puzzles).map(figure).collect();
        let is_right_to_left = figures.iter().any(|figure| figure.puzzle.from.starts_with(is_right_to_left));
        let bars_rare_words = index.tables().facts.iter().any(|facts| !facts.is_within(options.accept, true));
        let wanted = match (options.clues, bars_rare_words) {
            (true, _) => Wanted::Clued,
            (false, true) => Wanted::Everyday,
            (false, false) => Wanted::Any,
        };
        Self {
            language: index.language().unwrap_or(if is_right_to_left { "und" } else { "en" }),
            is_right_to_left,
            has_english,
            title: Text::new(sheet.title.as_ref(), Label::Title),
            instructions: Text::new(sheet.instructions.as_ref(), Label::Instructions(index.rule(), wanted)),
            key: Text::new(sheet.labels.as_ref().map(|labels| &labels.answer_key), Label::AnswerKey),
            key_note: english(Label::KeyNote { has_other_solutions: !sheet.guide && !options.clues }),
            has_guide: sheet.guide,
            figures,
        }
    }

    /// A label that the user cannot replace, and that a sheet in another language goes without.
    pub fn english(&self, label: Label) -> Option<Text> {
        self.has_english.then(|| Text::new(None, label))
    }
}

/// A difficulty in no language.
pub(super) fn stars(difficulty: Difficulty) -> String {
    Difficulty::LEVELS.iter().map(|&level| if level <= difficulty { '★' } else { '☆' }).collect()
}

fn rungs<'a>(puzzle: &'a Puzzle, index: &Index, has_guide: bool) -> Vec<Rung<'a>> {
    let rung = |(place, word): (usize, &'a String)| {
        let before = place.checked_sub(1).map(|above| puzzle.ladder[above].as_str());
        let tiles = index.tiles(before, word);
        let capitals = || tiles.iter().map(|tile| index.normalizer().capitals(tile.letter)).collect();
        let guide = |before| Label::Guide(Move::between(index, before, word)).english();
        Rung {
            given: (place == 0 || place == puzzle.steps).then(capitals),
            clue: before.and_then(|_| puzzle.clues.as_ref()?.get(place - 1)).map(String::as_str),
            guide: before.filter(|_| has_guide).map(guide),
            tiles,
        }
    };
    puzzle.ladder.iter().enumerate().map(rung).collect()
}

/// Whether a letter is in one of the blocks that Unicode keeps for scripts that run right to left.
fn is_right_to_left(letter: char) -> bool {
    matches!(u32::from(letter), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}
