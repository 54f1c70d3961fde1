//! Dealing and playing the games. Each request carries the whole state, and each reply the state to keep.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question, required};
use crate::api::reply::Reply;
use crate::api::request::Request;
use crate::error::{Error, Result};
use crate::game::{Deal, Game, Outcome, PerGame, games};
use crate::index::Index;
use crate::options::form::{Form, Kind, Options};
use crate::site::Tab;
use crate::util::watch::Watcher;

/// The two requests of a game.
struct GameRequests([GameRequest; 2]);

/// A row like those of the table in `api/mod.rs`.
pub(crate) struct GameRequest {
    pub name: &'static str,
    pub new: fn() -> Box<Request<dyn Question>>,
    #[cfg(feature = "schema")]
    pub reply_schema: fn(&mut schemars::SchemaGenerator) -> schemars::Schema,
}

/// The requests of every game.
pub(crate) fn requests() -> impl Iterator<Item = GameRequest> {
    games().flat_map(|GameRequests(requests)| requests)
}

impl PerGame for GameRequests {
    fn of<G: Game>() -> Self {
        let row = |name, new: fn() -> Box<Request<dyn Question>>| GameRequest {
            name,
            new,
            #[cfg(feature = "schema")]
            reply_schema: |generator| {
                // The TypeScript type of the option `actions` refers to this definition.
                generator.subschema_for::<G::Action>();
                generator.subschema_for::<GameReply<G::State, G::View>>()
            },
        };
        Self([
            row(G::DEAL_REQUEST, || Box::new(Request::new(DealRequest::<G>(Deal::default(), PhantomData)))),
            row(G::TURN_REQUEST, || {
                Box::new(Request::new(TurnRequest::<G> {
                    state: None,
                    actions: Vec::new(),
                    watcher: Watcher::default(),
                    allow_unlisted: false,
                }))
            }),
        ])
    }
}

/// A game after some actions.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "{View}Reply"))]
struct GameReply<State, View> {
    /// What to save, and to send with the next actions.
    state: State,
    view: View,
    /// Of the first action that was not accepted. Those after it are not tried.
    outcome: Outcome,
}

fn reply(game: impl Game, outcome: Outcome) -> Result<Reply> {
    let (state, view) = game.into_parts()?;
    Ok(Reply::json(&GameReply { state, view, outcome }))
}

impl Options for Deal {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.option("from WORD", &mut self.from).help("The first word");
        form.option("to WORD", &mut self.to)
            .help("The last word. It needs --from, and then nothing is left to chance");
        form.words("ladder A,B", Kind::Words, &mut self.ladder)
            .help("A whole ladder, in place of the two ends. With clues, it is the answer");
        form.option("date YYYY-MM-DD", &mut self.date).kind(Kind::Date).help("The daily puzzle of this day");
        form.option("seed N", &mut self.seed).help("The same seed and words give the same game");
        form.option("letters N", &mut self.letters).help("The letters of the two ends");
        form.option("rungs N", &mut self.rungs).help("The rungs of the answer, with its ends");
        form.option("mode MODE", &mut self.mode)
            .help("For golf. A mode other than classic needs built-in English, or an index with its rule");
        form.option("easy", &mut self.easy).help("A short answer in basic words");
        form.option("spelling NAME", &mut self.spelling)
            .help("The answer and the hints keep to this spelling");
        let set_clues = |json: &str| {
            match json.parse() {
                Ok(has_clues) => self.clues = has_clues,
                Err(_) => (self.clues, self.own_clues) = (true, from_json(json)?),
            }
            Ok(())
        };
        form.custom("clues", Kind::Json("boolean | Record<string, string>"), set_clues).help("Play with clues: the built-in ones, or first these, by their words. On a board, each rung then takes only the word of its clue");
        form.option("clue-style NAME", &mut self.clue_style)
            .help("Which built-in clues the rungs and the hints have. It does not change the puzzle");
        form.option("link TEXT", &mut self.link).help("How the two given ends are related");
        form.words("avoid A,B", Kind::Words, &mut self.avoid)
            .help("Words that no puzzle, hint or answer has");
        form.option("everyday", &mut self.everyday)
            .help("For a board with two given ends: it takes only common words");
        form.words("seen A,B", Kind::Words, &mut self.seen)
            .help("Last words to pass over, while there are others");
        form.custom("played", Kind::Json("[string, string][]"), json_into(&mut self.played))
            .help("Pairs of ends to pass over, while there are others");
        form.watcher(&mut self.watcher);
    }
}

/// Which game to deal.
struct DealRequest<G>(Deal, PhantomData<G>);

impl<G: Game> Options for DealRequest<G> {
    fn describe(&mut self, form: &mut Form<'_>) {
        self.0.describe(form);
    }
}

impl<G: Game> Question for DealRequest<G> {
    fn cost(&self, _index: &Index) -> Cost {
        Cost::Deal
    }

    fn cache_key(&self) -> Option<String> {
        self.0.date.clone()
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let deal = self.on_site(indexes)?;
        reply(G::deal(indexes.with_rule(G::rule_of_deal(&deal))?.main(), &deal)?, Outcome::Accepted)
    }

    fn longest_word(&self, indexes: &Indexes) -> Option<usize> {
        G::longest_word_of_deal(indexes.main(), &self.on_site(indexes).ok()?)
    }
}

impl<G: Game> DealRequest<G> {
    /// The deal with the site's words, and with its scheduled puzzle if it has one.
    fn on_site(&self, indexes: &Indexes) -> Result<Deal> {
        let mut deal = Deal { site: indexes.site_words(), ..self.0.clone() };
        if let Some(site) = indexes.site() {
            site.schedule.apply_to(Tab::Game(G::variant(&deal)), &mut deal)?;
        }
        Ok(deal)
    }
}

/// A saved game, and what to do in it. With no actions, it is only looked at.
struct TurnRequest<G: Game> {
    state: Option<G::State>,
    actions: Vec<G::Action>,
    watcher: Watcher,
    allow_unlisted: bool,
}

impl<G: Game> Options for TurnRequest<G> {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.custom("state", Kind::Json("object"), json_into(&mut self.state)).help("The saved game");
        form.custom("actions", Kind::Json(G::ACTIONS_TYPE), json_into(&mut self.actions))
            .help("What the player does");
        form.watcher(&mut self.watcher);
        form.option("allow-unlisted", &mut self.allow_unlisted)
            .help("The game keeps those of its words that have left the list");
    }
}

impl<G: Game> Question for TurnRequest<G> {
    fn cost(&self, _index: &Index) -> Cost {
        Cost::Turn
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let state = required("state", &self.state)?;
        let indexes = indexes.with_rule(G::rule_of_state(state))?;
        G::check_words(indexes.main(), state, self.allow_unlisted)?;
        let mut game = G::resume_on_site(indexes.main(), state, &indexes.site_words())?;
        let mut outcome = Outcome::Accepted;
        for action in &self.actions {
            if outcome == Outcome::Accepted {
                self.watcher.report("playing", 0, 0)?;
                outcome = game.apply(action)?;
            }
        }
        reply(game, outcome)
    }

    fn longest_word(&self, indexes: &Indexes) -> Option<usize> {
        G::longest_word_of_turn(indexes.main(), self.state.as_ref()?, &self.actions)
    }
}

fn json_into<T: DeserializeOwned>(field: &mut T) -> impl FnMut(&str) -> Result<()> {
    |json| from_json(json).map(|value| *field = value)
}

/// Goes through a `Value`, so that an error does not name a line and column of JSON that the player never saw.
fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).and_then(serde_json::from_value).map_err(Error::bad_json)
}
