//! A worksheet: pages of puzzles, and then the answer key.

use askama::Template;

use super::guide::instruction;
use super::layout::{Features, Layout};
use super::options::SheetOptions;
use crate::index::Index;
use crate::puzzle::Puzzle;
use crate::puzzle::dates::date_of;
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::options::PuzzleOptions;
use crate::rule::Tile;
use crate::vocabulary::Vocabulary;
use crate::word::printable;

#[derive(Template)]
#[template(path = "puzzle/sheets/worksheet.html")]
struct Worksheet<'a> {
    language: &'a str,
    is_right_to_left: bool,
    /// Whether to say in English what the user has no way to replace.
    has_english: bool,
    title: Text,
    instructions: Text,
    name: Text,
    date: Text,
    key: Text,
    is_for_children: bool,
    has_guide: bool,
    has_hints: bool,
    layout: Layout,
    pages: Vec<&'a [Figure<'a>]>,
    figures: &'a [Figure<'a>],
    seed: Option<u64>,
}

/// The user's words, or else the program's English.
#[derive(Template)]
#[template(ext = "html", source = r#"<bdi{% if is_english %} lang="en"{% endif %}>{{ words }}</bdi>"#)]
struct Text {
    words: String,
    is_english: bool,
}

impl askama::filters::HtmlSafe for Text {}

impl Text {
    fn new(given: Option<&String>, english: &str) -> Self {
        let words =
            given.map_or(english, String::as_str).lines().map(printable).collect::<Vec<_>>().join("\n");
        Self { words, is_english: given.is_none() }
    }
}

struct Figure<'a> {
    number: usize,
    puzzle: &'a Puzzle,
    /// The day in words, if the puzzles are for several days.
    day: Option<String>,
    /// From one to three.
    stars: usize,
    rungs: Vec<Rung<'a>>,
}

struct Rung<'a> {
    tiles: Vec<Tile<'a>>,
    /// The letters to print, for an end.
    given: Option<Vec<String>>,
    clue: Option<&'a str>,
    guide: Option<String>,
}

pub(crate) fn html(
    puzzles: &[Puzzle],
    index: &Index,
    options: &PuzzleOptions,
    sheet: &SheetOptions,
) -> String {
    let is_translated = sheet.labels.is_some() || sheet.instructions.is_some() && !index.is_english();
    let features = Features {
        is_for_children: options.vocabulary == Vocabulary::Basic,
        has_clues: options.clues,
        has_guide: sheet.guide && !is_translated,
        has_dates: options.days.is_some(),
    };
    let date_format = if is_translated { "%Y-%m-%d" } else { "%A %-d %B %Y" };
    let figures: Vec<Figure<'_>> = (1..)
        .zip(puzzles)
        .map(|(number, puzzle)| Figure {
            number,
            puzzle,
            day: date_of(puzzle.seed)
                .filter(|_| features.has_dates)
                .map(|date| date.strftime(date_format).to_string()),
            stars: Difficulty::LEVELS.iter().filter(|&&level| level <= puzzle.difficulty).count(),
            rungs: rungs(puzzle, index, features.has_guide),
        })
        .collect();
    let (layout, mut rest) = (Layout::new(puzzles, features), figures.as_slice());
    let is_right_to_left = puzzles.iter().any(|puzzle| puzzle.from.starts_with(is_right_to_left));
    let label =
        |place: usize, english| Text::new(sheet.labels.as_ref().map(|labels| &labels.0[place]), english);
    Worksheet {
        language: index.language().unwrap_or(if is_right_to_left { "und" } else { "en" }),
        is_right_to_left,
        has_english: !is_translated,
        title: Text::new(sheet.title.as_ref(), "Word ladders"),
        instructions: Text::new(sheet.instructions.as_ref(), &instructions(index, options)),
        name: label(0, "Name"),
        date: label(1, "Date"),
        key: label(2, "Answer key"),
        is_for_children: features.is_for_children,
        has_guide: sheet.guide,
        has_hints: sheet.guide || options.clues,
        pages: layout.pages(puzzles).into_iter().filter_map(|count| rest.split_off(..count)).collect(),
        layout,
        figures: &figures,
        seed: puzzles.first().map(|puzzle| puzzle.seed).filter(|_| !options.has_own_pairs()),
    }
    .to_string()
}

fn rungs<'a>(puzzle: &'a Puzzle, index: &Index, has_guide: bool) -> Vec<Rung<'a>> {
    let rung = |(place, word): (usize, &'a String)| {
        let before = place.checked_sub(1).map(|above| puzzle.ladder[above].as_str());
        let tiles = index.tiles(before, word);
        let capitals = || tiles.iter().map(|tile| index.normalizer().capitals(tile.letter)).collect();
        Rung {
            given: (place == 0 || place == puzzle.steps).then(capitals),
            clue: before.and_then(|_| puzzle.clues.as_ref()?.get(place - 1)).map(String::as_str),
            guide: before.filter(|_| has_guide).map(|before| instruction(index, before, word)),
            tiles,
        }
    };
    puzzle.ladder.iter().enumerate().map(rung).collect()
}

fn instructions(index: &Index, options: &PuzzleOptions) -> String {
    let rule = index.rule();
    let verbs = if rule.resizes { "add, take away or change" } else { "change" };
    let letters = if rule.twice { "one or two letters" } else { "one letter" };
    let anagrams = if rule.anagrams { ", or rearrange the letters," } else { "" };
    // A rare word might otherwise give a shorter ladder than the key's.
    let bars_rare_words = index.tables().facts.iter().any(|facts| !facts.is_within(options.accept, true));
    let word = match (options.clues, bars_rare_words) {
        (true, _) => "a word that fits the clue",
        (false, true) => "an everyday word; rare words do not count",
        (false, false) => "a real word",
    };
    format!(
        "Turn the top word into the bottom word. On each rung, {verbs} {letters}{anagrams} to make {word}."
    )
}

/// Whether a letter is in one of the blocks that Unicode keeps for scripts that run right to left.
fn is_right_to_left(letter: char) -> bool {
    matches!(u32::from(letter), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}
