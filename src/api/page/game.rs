//! Dealing and playing the games. Each request carries the whole state, and each reply the state to keep.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question, required};
use crate::api::reply::Reply;
use crate::error::{Error, Result};
use crate::game::{
    Board, BoardAction, BoardState, BoardView, Deal, Golf, GolfAction, GolfState, GolfView, Outcome,
};
use crate::index::Index;
use crate::options::form::{Form, Kind, Options};
use crate::site::Tab;

/// What the requests need of a game.
pub(crate) trait Game: Sized + Send + Sync + 'static {
    type State: Serialize + DeserializeOwned + Send + Sync;
    type Action: DeserializeOwned + Send + Sync;
    type View: Serialize;
    /// The TypeScript type of a list of actions.
    const ACTIONS: &str;

    fn resume(indexes: &Indexes, state: &Self::State) -> Result<Self>;
    fn apply(&mut self, action: &Self::Action) -> Result<Outcome>;
    fn reply(self, outcome: Outcome) -> Result<GameReply<Self::State, Self::View>>;
}

/// A game after some actions.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "{View}Reply"))]
pub(crate) struct GameReply<State, View> {
    /// What to save, and to send with the next actions.
    state: State,
    view: View,
    /// Of the first action that was not accepted. Those after it are not tried.
    outcome: Outcome,
}

#[cfg(feature = "schema")]
pub(crate) type ReplyOf<G> = GameReply<<G as Game>::State, <G as Game>::View>;

impl Game for Board {
    type State = BoardState;
    type Action = BoardAction;
    type View = BoardView;
    const ACTIONS: &str = "replies.BoardAction[]";

    fn resume(indexes: &Indexes, state: &BoardState) -> Result<Self> {
        Self::resume(indexes.main(), state, &indexes.site_words())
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

    fn resume(indexes: &Indexes, state: &GolfState) -> Result<Self> {
        Self::resume(indexes.get(state.rule())?, state, &indexes.site_words())
    }

    fn apply(&mut self, action: &GolfAction) -> Result<Outcome> {
        self.apply(action)
    }

    fn reply(mut self, outcome: Outcome) -> Result<GameReply<GolfState, GolfView>> {
        Ok(GameReply { view: self.view()?, state: self.state().clone(), outcome })
    }
}

pub(crate) fn deal_board(indexes: &Indexes, deal: &Deal) -> Result<Board> {
    Board::deal(indexes.main(), &on_site(indexes, if deal.clues { Tab::Clues } else { Tab::Ladder }, deal)?)
}

pub(crate) fn deal_golf(indexes: &Indexes, deal: &Deal) -> Result<Golf> {
    let rule = deal.mode.unwrap_or_default().required_rule();
    Golf::deal(indexes.with_rule(rule)?.main(), &on_site(indexes, Tab::Golf, deal)?)
}

/// The deal with the site's clues and words to avoid, and with its own puzzle if it has one for the day.
fn on_site(indexes: &Indexes, tab: Tab, deal: &Deal) -> Result<Deal> {
    let mut deal = Deal { site: indexes.site_words(), ..deal.clone() };
    if let Some(site) = indexes.site() {
        site.schedule.apply_to(tab, &mut deal)?;
    }
    Ok(deal)
}

impl Options for Deal {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.option("from WORD", &mut self.from).help("The first word");
        form.option("to WORD", &mut self.to)
            .help("The last word. It needs --from, and then nothing is left to chance");
        form.words("ladder A,B", Kind::Words, &mut self.ladder)
            .help("A whole ladder, in place of the two ends. With clues, it is the answer of a board");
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
pub(crate) struct DealRequest<G> {
    deal: Deal,
    start: fn(&Indexes, &Deal) -> Result<G>,
}

impl<G> DealRequest<G> {
    pub fn new(start: fn(&Indexes, &Deal) -> Result<G>) -> Self {
        Self { deal: Deal::default(), start }
    }
}

impl<G> Options for DealRequest<G> {
    fn describe(&mut self, form: &mut Form<'_>) {
        self.deal.describe(form);
    }
}

impl<G: Game> Question for DealRequest<G> {
    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&(self.start)(indexes, &self.deal)?.reply(Outcome::Accepted)?))
    }
}

/// A saved game, and what to do in it. With no actions, it is only looked at.
pub(crate) struct TurnRequest<G: Game> {
    state: Option<G::State>,
    actions: Vec<G::Action>,
}

impl<G: Game> TurnRequest<G> {
    pub fn new() -> Self {
        Self { state: None, actions: Vec::new() }
    }
}

impl<G: Game> Options for TurnRequest<G> {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.custom("state", Kind::Json("object"), json_into(&mut self.state)).help("The saved game");
        form.custom("actions", Kind::Json(G::ACTIONS), json_into(&mut self.actions))
            .help("What the player does");
    }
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

fn json_into<T: DeserializeOwned>(field: &mut T) -> impl FnMut(&str) -> Result<()> {
    |json| from_json(json).map(|value| *field = value)
}

/// Goes through a `Value`, so that an error does not name a line and column of JSON that the player never saw.
fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).and_then(serde_json::from_value).map_err(Error::bad_json)
}
