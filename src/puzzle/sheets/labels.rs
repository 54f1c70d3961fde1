//! Every word that the program itself prints on a worksheet or in a book.

use jiff::civil::Date;

use super::guide::{Move, Place};
use crate::message::counted;
use crate::puzzle::difficulty::Difficulty;
use crate::rule::Rule;

/// Which words a rung takes.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Clued,
    /// A rare word might otherwise give a shorter ladder than the key's.
    Everyday,
    Any,
}

#[derive(Clone, Copy)]
pub(super) enum Label {
    Title,
    Name,
    Date,
    AnswerKey,
    Instructions(Rule, Wanted),
    Caption {
        steps: usize,
        difficulty: Difficulty,
    },
    Day(Date),
    Guide(Move),
    Seed(u64),
    KeyNote {
        has_other_solutions: bool,
    },
    Solutions(u64),
    ShorterLadderExists,
    /// The rest are for the book.
    Subtitle {
        puzzles: usize,
    },
    HowToPlay,
    Example,
    Tip,
    WhereAnswersAre,
    Section(Difficulty),
}

impl Label {
    pub fn english(self) -> String {
        match self {
            Self::Title => "Word ladders".into(),
            Self::Name => "Name".into(),
            Self::Date => "Date".into(),
            Self::AnswerKey => "Answer key".into(),
            Self::Instructions(rule, wanted) => {
                let verbs = if rule.resizes { "add, take away or change" } else { "change" };
                let letters = if rule.twice { "one or two letters" } else { "one letter" };
                let anagrams = if rule.anagrams { ", or rearrange the letters," } else { "" };
                let word = match wanted {
                    Wanted::Clued => "a word that fits the clue",
                    Wanted::Everyday => "an everyday word; rare words do not count",
                    Wanted::Any => "a real word",
                };
                format!(
                    "Turn the top word into the bottom word. On each rung, {verbs} {letters}{anagrams} to make {word}."
                )
            }
            Self::Caption { steps, difficulty } => format!("{}, {difficulty}", counted(steps, "step")),
            Self::Day(date) => date.strftime("%A %-d %B %Y").to_string(),
            Self::Guide(step) => guide(step),
            Self::Seed(seed) => format!("Seed {seed}"),
            Self::KeyNote { has_other_solutions: false } => "The new letter of each rung is underlined.".into(),
            Self::KeyNote { has_other_solutions: true } => {
                "The new letter of each rung is underlined. Where a puzzle has several solutions, any of them is right."
                    .into()
            }
            Self::Solutions(1) => "the only solution".into(),
            Self::Solutions(u64::MAX) => "one of too many to count".into(),
            Self::Solutions(count) => format!("one of {count}"),
            Self::ShorterLadderExists => "a shorter ladder exists".into(),
            Self::Subtitle { puzzles } => format!("{} with answers", counted(puzzles, "puzzle")),
            Self::HowToPlay => "How to play".into(),
            Self::Example => "For example:".into(),
            Self::Tip => "Write one letter in each box. If you are stuck, work upwards from the bottom word.".into(),
            Self::WhereAnswersAre => "The answers are at the back.".into(),
            Self::Section(Difficulty::Easy) => "Easy".into(),
            Self::Section(Difficulty::Medium) => "Medium".into(),
            Self::Section(Difficulty::Hard) => "Hard".into(),
        }
    }
}

/// In a child's words.
fn guide(step: Move) -> String {
    match step {
        Move::Rearrange => "rearrange the letters".into(),
        Move::Change(place) => format!("change the {} letter", ordinal(place)),
        Move::ChangeTwo(first, second) => {
            format!("change the {} and {} letters", ordinal(first), ordinal(second))
        }
        Move::RemoveAndAdd => "take away a letter and add another".into(),
        Move::AddAtStart => "add a letter at the start".into(),
        Move::AddAtEnd => "add a letter at the end".into(),
        Move::Add => "add a letter".into(),
        Move::AddAndChange => "add a letter and change another".into(),
        Move::AddTwo => "add two letters".into(),
        Move::RemoveFromStart => "take away a letter from the start".into(),
        Move::RemoveFromEnd => "take away a letter from the end".into(),
        Move::Remove => "take away a letter".into(),
        Move::RemoveAndChange => "take away a letter and change another".into(),
        Move::RemoveTwo => "take away two letters".into(),
    }
}

fn ordinal(place: Place) -> String {
    const ORDINALS: [&str; 10] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
    match place {
        Place::Last => "last".into(),
        Place::Number(number @ ..=10) => ORDINALS[number - 1].into(),
        Place::Number(number) => match number % 10 {
            1 if number > 20 => format!("{number}st"),
            2 if number > 20 => format!("{number}nd"),
            3 if number > 20 => format!("{number}rd"),
            _ => format!("{number}th"),
        },
    }
}
