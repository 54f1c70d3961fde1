//! What a worksheet and a book both show: the ladders to fill in, their answers, and the words around them.

use askama::Template;
use jiff::civil::Date;

use super::guide::guide;
use super::labels::{Translator, Values};
use super::options::SheetOptions;
use crate::index::Index;
use crate::puzzle::Puzzle;
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::options::PuzzleOptions;
use crate::rule::{Rule, Tile};
use crate::util::printable::printable;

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
    pub fn new(given: Option<&String>, translator: &Translator, id: &str, values: Values<'_>) -> Self {
        match given {
            Some(words) => Self::plain(words),
            None => Self { words: translator.text(id, values), language: Some(translator.language) },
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
        let optional =
            |id, values: Values<'_>| has_all_labels.then(|| Text::new(None, &translator, id, values));
        let is_dated = options.is_dated();
        let figure = |(number, puzzle): (usize, &'a Puzzle)| {
            let Puzzle { steps, difficulty, solutions, .. } = *puzzle;
            let date = puzzle.date.as_ref().filter(|_| is_dated).and_then(|date| date.parse::<Date>().ok());
            let size = [("steps", steps.into()), ("difficulty", difficulty.to_string().into())];
            let caption = optional("caption", &size).filter(|_| date.is_none());
            let remark = match solutions {
                _ if puzzle.fair == Some(false) => "shorter-ladder",
                1 => "only-solution",
                u64::MAX => "countless-solutions",
                _ => "solutions",
            };
            // Fluent's numbers are floats, which would round the largest counts.
            let remark = optional(remark, &[("count", solutions.to_string().into())]);
            Figure {
                number,
                puzzle,
                day: date.map(|date| if has_all_labels { day(date, &translator) } else { date.to_string() }),
                stars: caption.is_none().then(|| stars(difficulty)),
                caption,
                rungs: rungs(puzzle, index, (sheet.guide && has_all_labels).then_some(&translator)),
                remark: remark.filter(|_| !options.clues && !options.detours),
            }
        };
        let figures: Vec<Figure<'_>> = (1..).zip(puzzles).map(figure).collect();
        let is_right_to_left = figures.iter().any(|figure| figure.puzzle.from.starts_with(is_right_to_left));
        let wanted = match index.tables().facts.iter().all(|facts| facts.is_within(options.accept, true)) {
            _ if options.clues => "clued",
            true => "any",
            // A rare word might otherwise give a shorter ladder than the key's.
            false => "everyday",
        };
        let task = [
            ("edits", Rule { anagrams: false, ..index.rule() }.to_string().into()),
            ("anagrams", index.rule().anagrams.to_string().into()),
            ("wanted", wanted.into()),
        ];
        let key = sheet.labels.as_ref().map(|labels| &labels.answer_key);
        Self {
            language: index.language().unwrap_or(if is_right_to_left { "und" } else { "en" }),
            is_right_to_left,
            has_all_labels,
            title: Text::new(sheet.title.as_ref(), &translator, "title", &[]),
            instructions: Text::new(sheet.instructions.as_ref(), &translator, "instructions", &task),
            key: Text::new(key, &translator, "answer-key", &[]),
            key_note: optional(
                if sheet.guide || options.clues { "key-note" } else { "key-note-with-others" },
                &[],
            ),
            has_guide: sheet.guide,
            figures,
            translator,
        }
    }

    /// A label that the user cannot replace, and that a sheet in a language with no catalogue may go without.
    pub fn optional(&self, id: &str, values: Values<'_>) -> Option<Text> {
        self.has_all_labels.then(|| Text::new(None, &self.translator, id, values))
    }
}

fn day(date: Date, translator: &Translator) -> String {
    let weekday = ("weekday", date.weekday().to_monday_one_offset().into());
    translator.text(
        "day",
        &[weekday, ("day", date.day().into()), ("month", date.month().into()), ("year", date.year().into())],
    )
}

/// A difficulty in no language.
pub(super) fn stars(difficulty: Difficulty) -> String {
    Difficulty::LEVELS.iter().map(|&level| if level <= difficulty { '★' } else { '☆' }).collect()
}

fn rungs<'a>(puzzle: &'a Puzzle, index: &Index, translator: Option<&Translator>) -> Vec<Rung<'a>> {
    let rung = |(place, word): (usize, &'a String)| {
        let before = place.checked_sub(1).map(|above| puzzle.ladder[above].as_str());
        let tiles = index.tiles(before, word);
        let capitals = || tiles.iter().map(|tile| index.normalizer().capitals(tile.letter)).collect();
        Rung {
            given: (place == 0 || place == puzzle.steps).then(capitals),
            clue: before.and_then(|_| puzzle.clues.as_ref()?.get(place - 1)).map(String::as_str),
            guide: before.zip(translator).map(|(before, translator)| guide(index, before, word, translator)),
            tiles,
        }
    };
    puzzle.ladder.iter().enumerate().map(rung).collect()
}

/// Whether a letter is in one of the blocks that Unicode keeps for scripts that run right to left.
fn is_right_to_left(letter: char) -> bool {
    matches!(u32::from(letter), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}
