//! Every word that the program itself prints on a worksheet or in a book. The text is in the catalogues.

use fluent_bundle::types::{FluentNumber, FluentNumberType};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use jiff::civil::Date;

use super::guide::{Move, Place};
use crate::catalog::{SHEET_PREFIX, nearest_source};
use crate::index::Index;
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

/// The labels in one language.
pub(super) struct Translator {
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    /// In the language of the words if it has a catalogue, and otherwise in English.
    pub fn of(index: &Index) -> Self {
        const TESTED: &str = "the built-in catalogues are valid";
        let (language, source) = nearest_source(index.language());
        let mut bundle = FluentBundle::new(vec![language.parse().expect(TESTED)]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect(TESTED));
        Self { language, bundle }
    }

    pub fn text(&self, label: Label) -> String {
        let plain = |id| self.format(id, []);
        match label {
            Label::Title => plain("title"),
            Label::Name => plain("name"),
            Label::Date => plain("date"),
            Label::AnswerKey => plain("answer-key"),
            Label::Instructions(rule, wanted) => {
                let edits = Rule { anagrams: false, ..rule }.to_string();
                let wanted = match wanted {
                    Wanted::Clued => "clued",
                    Wanted::Everyday => "everyday",
                    Wanted::Any => "any",
                };
                let anagrams = rule.anagrams.to_string();
                self.format(
                    "instructions",
                    [("edits", edits.into()), ("anagrams", anagrams.into()), ("wanted", wanted.into())],
                )
            }
            Label::Caption { steps, difficulty } => self
                .format("caption", [("steps", steps.into()), ("difficulty", difficulty.to_string().into())]),
            Label::Day(date) => {
                let weekday = date.weekday().to_monday_one_offset();
                self.format(
                    "day",
                    [
                        ("weekday", weekday.into()),
                        ("day", date.day().into()),
                        ("month", date.month().into()),
                        ("year", date.year().into()),
                    ],
                )
            }
            Label::Guide(step) => self.guide(step),
            // Fluent's numbers are floats, which would round the largest of these.
            Label::Seed(seed) => self.format("seed", [("seed", seed.to_string().into())]),
            Label::Solutions(1) => plain("only-solution"),
            Label::Solutions(u64::MAX) => plain("countless-solutions"),
            Label::Solutions(count) => self.format("solutions", [("count", count.to_string().into())]),
            Label::KeyNote { has_other_solutions: false } => plain("key-note"),
            Label::KeyNote { has_other_solutions: true } => plain("key-note-with-others"),
            Label::ShorterLadderExists => plain("shorter-ladder"),
            Label::Subtitle { puzzles } => self.format("subtitle", [("puzzles", puzzles.into())]),
            Label::HowToPlay => plain("how-to-play"),
            Label::Example => plain("example"),
            Label::Tip => plain("tip"),
            Label::WhereAnswersAre => plain("where-answers-are"),
            Label::Section(difficulty) => {
                self.format("section", [("difficulty", difficulty.to_string().into())])
            }
        }
    }

    fn guide(&self, step: Move) -> String {
        let id = match step {
            Move::Change(place) => return self.format("guide-change", [("first", self.place(place))]),
            Move::ChangeTwo(first, second) => {
                return self.format(
                    "guide-change-two",
                    [("first", self.place(first)), ("second", self.place(second))],
                );
            }
            Move::Rearrange => "guide-rearrange",
            Move::RemoveAndAdd => "guide-remove-and-add",
            Move::AddAtStart => "guide-add-at-start",
            Move::AddAtEnd => "guide-add-at-end",
            Move::Add => "guide-add",
            Move::AddAndChange => "guide-add-and-change",
            Move::AddTwo => "guide-add-two",
            Move::RemoveFromStart => "guide-remove-from-start",
            Move::RemoveFromEnd => "guide-remove-from-end",
            Move::Remove => "guide-remove",
            Move::RemoveAndChange => "guide-remove-and-change",
            Move::RemoveTwo => "guide-remove-two",
        };
        self.format(id, [])
    }

    fn place(&self, place: Place) -> FluentValue<'static> {
        let Place::Number(number) = place else {
            return self.format("place", [("place", "last".into())]).into();
        };
        let mut ordinal = FluentNumber::from(number);
        ordinal.options.r#type = FluentNumberType::Ordinal;
        self.format("place", [("place", number.into()), ("ordinal", ordinal.into())]).into()
    }

    fn format<const N: usize>(&self, id: &str, values: [(&'static str, FluentValue<'static>); N]) -> String {
        let message = self.bundle.get_message(&format!("{SHEET_PREFIX}{id}"));
        let pattern = message.and_then(|message| message.value()).expect("every catalogue has every entry");
        self.bundle
            .format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new())
            .into_owned()
    }
}
