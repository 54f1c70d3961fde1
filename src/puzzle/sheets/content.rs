//! What a worksheet and a book both show: the ladders to fill in, their answers, and the words around them.

use askama::Template;

use super::guide::Move;
use super::labels::{Label, Translator, Wanted};
use super::options::SheetOptions;
use crate::index::Index;
use crate::puzzle::Puzzle;
use crate::puzzle::dates::date_of;
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::options::PuzzleOptions;
use crate::rule::Tile;
use crate::word::printable;

/// The user's words, or else the program's.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<bdi{% if let Some(language) = language %} lang="{{ language }}"{% endif %}>{{ words }}</bdi>"#
)]
pub(super) struct Text {
    pub words: String,
    language: Option<&'static str>,
}

impl askama::filters::HtmlSafe for Text {}

impl Text {
    pub fn new(given: Option<&String>, label: Label, translator: &Translator) -> Self {
        match given {
            Some(words) => Self::plain(words),
            None => Self { words: translator.text(label), language: Some(translator.language) },
        }
    }

    pub fn plain(words: &str) -> Self {
        Self { words: words.lines().map(printable).collect::<Vec<_>>().join("\n"), language: None }
    }
}

pub(super) struct Content<'a> {
    pub language: &'a str,
    pub is_right_to_left: bool,
    pub translator: Translator,
    /// Whether to print the labels that the user has no way to replace. English is left out of another language's sheet.
    has_all_labels: bool,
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
        let translator = Translator::of(index);
        let has_all_labels = translator.language != "en"
            || sheet.labels.is_none() && (sheet.instructions.is_none() || index.is_english());
        let optional = |label| has_all_labels.then(|| Text::new(None, label, &translator));
        let figure = |(number, puzzle): (usize, &'a Puzzle)| {
            let Puzzle { steps, difficulty, .. } = *puzzle;
            let date = date_of(puzzle.seed).filter(|_| options.days.is_some());
            let caption = optional(Label::Caption { steps, difficulty }).filter(|_| date.is_none());
            let remark = match puzzle.fair {
                Some(false) => Label::ShorterLadderExists,
                _ => Label::Solutions(puzzle.solutions),
            };
            Figure {
                number,
                puzzle,
                day: date.map(|date| {
                    if has_all_labels { translator.text(Label::Day(date)) } else { date.to_string() }
                }),
                stars: caption.is_none().then(|| stars(difficulty)),
                caption,
                rungs: rungs(puzzle, index, (sheet.guide && has_all_labels).then_some(&translator)),
                remark: optional(remark).filter(|_| !options.clues && !options.detours),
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
            has_all_labels,
            title: Text::new(sheet.title.as_ref(), Label::Title, &translator),
            instructions: Text::new(
                sheet.instructions.as_ref(),
                Label::Instructions(index.rule(), wanted),
                &translator,
            ),
            key: Text::new(
                sheet.labels.as_ref().map(|labels| &labels.answer_key),
                Label::AnswerKey,
                &translator,
            ),
            key_note: optional(Label::KeyNote { has_other_solutions: !sheet.guide && !options.clues }),
            has_guide: sheet.guide,
            figures,
            translator,
        }
    }

    /// A label that the user cannot replace, and that a sheet in a language with no catalogue may go without.
    pub fn optional(&self, label: Label) -> Option<Text> {
        self.has_all_labels.then(|| Text::new(None, label, &self.translator))
    }
}

/// A difficulty in no language.
pub(super) fn stars(difficulty: Difficulty) -> String {
    Difficulty::LEVELS.iter().map(|&level| if level <= difficulty { '★' } else { '☆' }).collect()
}

fn rungs<'a>(puzzle: &'a Puzzle, index: &Index, guide: Option<&Translator>) -> Vec<Rung<'a>> {
    let rung = |(place, word): (usize, &'a String)| {
        let before = place.checked_sub(1).map(|above| puzzle.ladder[above].as_str());
        let tiles = index.tiles(before, word);
        let capitals = || tiles.iter().map(|tile| index.normalizer().capitals(tile.letter)).collect();
        Rung {
            given: (place == 0 || place == puzzle.steps).then(capitals),
            clue: before.and_then(|_| puzzle.clues.as_ref()?.get(place - 1)).map(String::as_str),
            guide: before
                .zip(guide)
                .map(|(before, guide)| guide.text(Label::Guide(Move::between(index, before, word)))),
            tiles,
        }
    };
    puzzle.ladder.iter().enumerate().map(rung).collect()
}

/// Whether a letter is in one of the blocks that Unicode keeps for scripts that run right to left.
fn is_right_to_left(letter: char) -> bool {
    matches!(u32::from(letter), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}
