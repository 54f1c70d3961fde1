//! Dealing and playing the games. Each request carries the whole state, and each reply the state to keep.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::indexes::Indexes;
use super::options::{AnySection, Section, Sections, required};
use super::question::{Cost, Question};
use super::reply::Reply;
use crate::error::{Error, Result};
use crate::game::{
    Board, BoardAction, BoardState, BoardView, Deal, Golf, GolfAction, GolfState, GolfView, Outcome,
};
use crate::index::Index;
use crate::message::message;
use crate::setting::{Kind, Setting, setting};
use crate::site::Tab;
use crate::watch::Watcher;

/// What the requests need of a game.
pub(super) trait Game: Sized + Send + Sync + 'static {
    type State: Serialize + DeserializeOwned + Send + Sync;
    type Action: DeserializeOwned + Send + Sync;
    type View: Serialize;
    /// The TypeScript type of a list of actions.
    const ACTIONS: &str;

    fn deal(indexes: &Indexes, deal: &Deal) -> Result<Self>;
    fn resume(indexes: &Indexes, state: &Self::State) -> Result<Self>;
    fn apply(&mut self, action: &Self::Action) -> Result<Outcome>;
    fn reply(self, outcome: Outcome) -> Result<GameReply<Self::State, Self::View>>;
}

/// A game after some actions.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "{View}Reply"))]
pub(super) struct GameReply<State, View> {
    /// What to save, and to send with the next actions.
    state: State,
    view: View,
    /// Of the first action that was not accepted. Those after it are not tried.
    outcome: Outcome,
}

#[cfg(all(test, feature = "schema"))]
pub(super) type ReplyOf<G> = GameReply<<G as Game>::State, <G as Game>::View>;

impl Game for Board {
    type State = BoardState;
    type Action = BoardAction;
    type View = BoardView;
    const ACTIONS: &str = "replies.BoardAction[]";

    fn deal(indexes: &Indexes, deal: &Deal) -> Result<Self> {
        Self::deal(
            indexes.main(),
            &on_site(indexes, if deal.clues { Tab::Clues } else { Tab::Ladder }, deal)?,
        )
    }

    fn resume(indexes: &Indexes, state: &BoardState) -> Result<Self> {
        Self::resume_on_site(indexes.main(), state, &indexes.site_words())
    }

    fn apply(&mut self, action: &BoardAction) -> Result<Outcome> {
        self.apply(action)
    }

    fn reply(self, outcome: Outcome) -> Result<GameReply<BoardState, BoardView>> {
        Ok(GameReply { view: self.view()?, state: self.state().clone(), outcome })
    }
}

impl Game for Golf {
    type State = GolfState;
    type Action = GolfAction;
    type View = GolfView;
    const ACTIONS: &str = "string[]";

    fn deal(indexes: &Indexes, deal: &Deal) -> Result<Self> {
        let rule = deal.mode.unwrap_or_default().required_rule();
        Self::deal(indexes.with_rule(rule)?.main(), &on_site(indexes, Tab::Golf, deal)?)
    }

    fn resume(indexes: &Indexes, state: &GolfState) -> Result<Self> {
        Self::resume_on_site(indexes.get(state.rule())?, state, &indexes.site_words())
    }

    fn apply(&mut self, action: &GolfAction) -> Result<Outcome> {
        self.apply(action)
    }

    fn reply(mut self, outcome: Outcome) -> Result<GameReply<GolfState, GolfView>> {
        Ok(GameReply { view: self.view()?, state: self.state().clone(), outcome })
    }
}

/// The deal with the site's clues and words to avoid, and with its own puzzle if it has one for the day.
fn on_site(indexes: &Indexes, tab: Tab, deal: &Deal) -> Result<Deal> {
    let mut deal = Deal { site: indexes.site_words(), ..deal.clone() };
    if let Some(site) = indexes.site() {
        site.schedule.apply_to(tab, &mut deal)?;
    }
    Ok(deal)
}

/// Which game to deal.
pub(super) struct DealRequest<G>(Deal, PhantomData<G>);

impl<G> Default for DealRequest<G> {
    fn default() -> Self {
        Self(Deal::default(), PhantomData)
    }
}

const DEAL: &[Setting<Deal>] = &[
    setting!("from" "WORD", from, "The first word"),
    setting!("to" "WORD", to, "The last word. It needs --from, and then nothing is left to chance"),
    setting!(Words "ladder" "A,B", ladder, "A whole ladder, in place of the two ends. With clues, it is the answer of a board"),
    Setting { kind: Kind::Date, ..setting!("date" "YYYY-MM-DD", date, "The daily puzzle of this day") },
    setting!("seed" "N", seed, "The same seed and words give the same game"),
    setting!("letters" "N", letters, "The letters of the two ends"),
    setting!("rungs" "N", rungs, "The rungs of the answer, with its ends"),
    setting!("mode" "MODE", mode, "For golf. A mode other than classic needs built-in English, or an index with its rule"),
    setting!("easy", easy, "A short answer in basic words"),
    setting!("spelling" "NAME", spelling, "The answer and the hints keep to this spelling"),
    Setting::new(
        "clues",
        "",
        Kind::Json("boolean | Record<string, string>"),
        "Play with clues: the built-in ones, or first these, by their words. On a board, each rung then takes only the word of its clue",
        |deal, json| {
            match json.parse() {
                Ok(has_clues) => deal.clues = has_clues,
                Err(_) => (deal.clues, deal.own_clues) = (true, from_json(json)?),
            }
            Ok(())
        },
    ),
    setting!(Words "avoid" "A,B", avoid, "Words that no puzzle, hint or answer has"),
    setting!("everyday", everyday, "For a board with two given ends: it takes only common words"),
    setting!(Words "seen" "A,B", seen, "Last words to pass over, while there are others"),
    Setting::new(
        "played",
        "",
        Kind::Json("[string, string][]"),
        "Pairs of ends to pass over, while there are others",
        |deal, json| from_json(json).map(|played| deal.played = played),
    ),
];

impl<G: Game> Sections for DealRequest<G> {
    const SECTIONS: &[&dyn AnySection<Self>] =
        &[&Section::of_part("Deal", DEAL, |request: &mut Self| &mut request.0)];
}

impl<G: Game> Question for DealRequest<G> {
    fn watch(&mut self, watcher: Watcher) {
        self.0.watcher = watcher;
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&G::deal(indexes, &self.0)?.reply(Outcome::Accepted)?))
    }
}

/// A saved game, and what to do in it. With no actions, it is only looked at.
pub(super) struct TurnRequest<G: Game> {
    state: Option<G::State>,
    actions: Vec<G::Action>,
}

impl<G: Game> Default for TurnRequest<G> {
    fn default() -> Self {
        Self { state: None, actions: Vec::new() }
    }
}

impl<G: Game> Sections for TurnRequest<G> {
    const SECTIONS: &[&dyn AnySection<Self>] = &[&Section::<Self, _>::new(
        "Turn",
        &[
            Setting::new("state", "", Kind::Json("object"), "The saved game", |turn, json| {
                from_json(json).map(|state| turn.state = state)
            }),
            Setting::new("actions", "", Kind::Json(G::ACTIONS), "What the player does", |turn, json| {
                from_json(json).map(|actions| turn.actions = actions)
            }),
        ],
    )];
}

impl<G: Game> Question for TurnRequest<G> {
    fn cost(&self, _index: &Index) -> Cost {
        Cost::Moderate
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let (mut game, mut outcome) =
            (G::resume(indexes, required("state", &self.state)?)?, Outcome::Accepted);
        for action in &self.actions {
            if outcome == Outcome::Accepted {
                outcome = game.apply(action)?;
            }
        }
        Ok(Reply::json(&game.reply(outcome)?))
    }
}

/// Goes through a `Value`, so that an error does not name a line and column of JSON that the player never saw.
fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    let parsed = serde_json::from_str(json).and_then(serde_json::from_value);
    parsed.map_err(|error| Error::bad_option(message!("bad-json", "{error}", error = error.to_string())))
}
