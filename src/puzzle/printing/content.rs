//! What a worksheet and a book both show: the ladders to fill in, their answers, and the words around them.

use askama::Template;
use jiff::civil::Date;

use super::guide::Guide;
use super::labels::{Translator, Values};
use super::options::SheetOptions;
use crate::error::Result;
use crate::index::Index;
use crate::puzzle::Puzzle;
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::options::PuzzleOptions;
use crate::rule::{Rule, Tile};
use crate::util::printable::printable;

/// The user's words, or else the program's.
#[derive(Clone, Template)]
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
    /// Whether the pupil fills in one letter for each box, with no help but the page.
    pub is_usual: bool,
    pub is_lowercase: bool,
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
    /// The rows of boxes: the ladder, after the loose rungs of a shuffled puzzle.
    pub rungs: Vec<Rung<'a>>,
    /// For the key: how many other answers there are, unless clues or a detour make that beside the point.
    pub remark: Option<Text>,
    /// For the key: what the teacher reads out, a line for each word, if nothing on the page says which word is wanted.
    pub script: Vec<Text>,
}

pub(super) struct Rung<'a> {
    pub tiles: Vec<Tile<'a>>,
    /// The letters to print, for an end.
    pub given: Option<Vec<String>>,
    pub clue: Option<&'a str>,
    pub guide: Option<String>,
    /// Whether it stands above the ladder, to be solved there and then copied to its place.
    pub is_loose: bool,
}

impl Figure<'_> {
    pub fn ladder(&self) -> &[Rung<'_>] {
        &self.rungs[self.rungs.len() - self.puzzle.ladder.len()..]
    }
}

impl<'a> Content<'a> {
    pub fn new(
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        index: &'a Index,
        options: &PuzzleOptions,
        sheet: &SheetOptions,
    ) -> Result<Self> {
        let (translator, guide) = (Translator::of(index), Guide::new(index, options)?);
        let is_dictated = (options.detours || options.any_moves) && !options.clues;
        let has_all_labels = translator.language != "en"
            || sheet.labels.is_none() && (sheet.instructions.is_none() || index.is_english());
        let optional =
            |id, values: Values<'_>| has_all_labels.then(|| Text::new(None, &translator, id, values));
        let is_dated = options.is_dated();
        let shown = |letter: &str| {
            if sheet.lowercase { letter.to_owned() } else { index.normalizer().capitals(letter) }
        };
        let figure = |(number, puzzle): (usize, &'a Puzzle)| {
            let Puzzle { steps, difficulty, solutions, .. } = *puzzle;
            let date = puzzle.date.as_ref().filter(|_| is_dated).and_then(|date| date.parse::<Date>().ok());
            let size = [("steps", steps.into()), ("difficulty", difficulty.to_string().into())];
            // The length of a chain that is read out says nothing of how hard it is.
            let caption =
                optional(if is_dictated { "steps" } else { "caption" }, &size).filter(|_| date.is_none());
            let moves = puzzle.ladder.windows(2).map(|step| Text {
                words: guide.script(&step[0], &step[1], &translator),
                language: Some(translator.language),
            });
            let script = std::iter::once(Text::plain(&format!("{}.", puzzle.from))).chain(moves);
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
                stars: (caption.is_none() && !is_dictated).then(|| stars(difficulty)),
                caption,
                rungs: rungs(puzzle, &guide, shown, (sheet.guide && has_all_labels).then_some(&translator)),
                remark: remark.filter(|_| !options.clues && !is_dictated),
                script: if is_dictated && has_all_labels { script.collect() } else { Vec::new() },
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
        let rule = Rule { anagrams: false, ..index.rule() };
        let edits = match rule {
            _ if options.any_moves => "any".to_owned(),
            rule if guide.is_by_sounds => format!("{rule}-sound"),
            rule => rule.to_string(),
        };
        let task = [
            ("edits", edits.into()),
            ("anagrams", (index.rule().anagrams && !options.any_moves).to_string().into()),
            ("wanted", wanted.into()),
        ];
        let key = sheet.labels.as_ref().map(|labels| &labels.answer_key);
        let instructions = match (is_dictated, options.shuffled) {
            (true, _) => "instructions-dictated",
            (false, true) => "instructions-shuffled",
            (false, false) => "instructions",
        };
        let key_note = if is_dictated {
            "key-note-dictated"
        } else if options.shuffled {
            "key-note-shuffled"
        } else if guide.is_by_sounds || options.any_moves || rule.twice {
            "key-note-parts"
        } else if sheet.guide || options.clues {
            "key-note"
        } else {
            "key-note-with-others"
        };
        Ok(Self {
            language: index.language().unwrap_or(if is_right_to_left { "und" } else { "en" }),
            is_right_to_left,
            has_all_labels,
            title: Text::new(sheet.title.as_ref(), &translator, "title", &[]),
            instructions: Text::new(sheet.instructions.as_ref(), &translator, instructions, &task),
            key: Text::new(key, &translator, "answer-key", &[]),
            key_note: optional(key_note, &[]),
            has_guide: sheet.guide,
            is_usual: !is_dictated && !options.shuffled && !guide.is_by_sounds,
            is_lowercase: sheet.lowercase,
            figures,
            translator,
        })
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

fn rungs<'a>(
    puzzle: &'a Puzzle,
    guide: &Guide<'_>,
    shown: impl Fn(&str) -> String,
    translator: Option<&Translator>,
) -> Vec<Rung<'a>> {
    let rung = |(place, word): (usize, &'a String)| {
        let before = place.checked_sub(1).map(|above| puzzle.ladder[above].as_str());
        let tiles = guide.tiles(before, word);
        let letters = || tiles.iter().map(|tile| shown(tile.letter)).collect();
        Rung {
            given: (place == 0 || place == puzzle.steps).then(letters),
            clue: before.and_then(|_| puzzle.clues.as_ref()?.get(place - 1)).map(String::as_str),
            guide: before.zip(translator).map(|(before, translator)| guide.hint(before, word, translator)),
            is_loose: false,
            tiles,
        }
    };
    let mut ladder = Vec::from_iter(puzzle.ladder.iter().enumerate().map(rung));
    let Some(order) = &puzzle.shuffled else { return ladder };
    let loose = |word: &'a String| {
        let clue = ladder[puzzle.ladder.iter().position(|other| other == word)?].clue.take();
        Some(Rung { tiles: guide.tiles(None, word), given: None, clue, guide: None, is_loose: true })
    };
    let mut rungs = Vec::from_iter(order.iter().filter_map(loose));
    for (place, own) in [(0, &puzzle.from_clue), (puzzle.steps, &puzzle.to_clue)] {
        (ladder[place].given, ladder[place].clue) = (None, own.as_deref().or(puzzle.link.as_deref()));
    }
    rungs.extend(ladder);
    rungs
}

/// Whether a letter is in one of the blocks that Unicode keeps for scripts that run right to left.
fn is_right_to_left(letter: char) -> bool {
    matches!(u32::from(letter), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}
