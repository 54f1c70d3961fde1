//! The games' routes. Each request carries the whole state, and each reply the state to keep.

use serde::{Deserialize, Serialize};

use crate::api::indexes::Indexes;
use crate::error::Result;
use crate::game::{
    Board, BoardAction, BoardState, BoardView, Deal, Golf, GolfAction, GolfState, GolfView, Outcome,
};
use crate::watch::Watcher;

/// A saved game, and what to do in it. With no actions, it is only looked at.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Turn<State, Action> {
    state: State,
    #[serde(default = "Vec::new")]
    actions: Vec<Action>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Reply<State, View> {
    state: State,
    view: View,
    /// Of the first action that was not accepted. Those after it are not tried.
    outcome: Outcome,
}

pub(super) fn deal_board(
    indexes: &Indexes,
    deal: Deal,
    watcher: &Watcher,
) -> Result<Reply<BoardState, BoardView>> {
    let board = Board::deal(indexes.main(), &Deal { watcher: watcher.clone(), ..deal })?;
    Ok(Reply { state: board.state().clone(), view: board.view()?, outcome: Outcome::Accepted })
}

pub(super) fn play_board(
    indexes: &Indexes,
    turn: &Turn<BoardState, BoardAction>,
) -> Result<Reply<BoardState, BoardView>> {
    let mut board = Board::resume(indexes.main(), &turn.state)?;
    let outcome = apply_all(&turn.actions, |action| board.apply(action))?;
    Ok(Reply { state: board.state().clone(), view: board.view()?, outcome })
}

pub(super) fn deal_golf(
    indexes: &Indexes,
    deal: Deal,
    watcher: &Watcher,
) -> Result<Reply<GolfState, GolfView>> {
    let rule = deal.mode.unwrap_or_default().required_rule();
    let index = rule.map_or(Ok(indexes.main()), |rule| indexes.get(rule))?;
    let mut round = Golf::deal(index, &Deal { watcher: watcher.clone(), ..deal })?;
    Ok(Reply { view: round.view()?, state: round.state().clone(), outcome: Outcome::Accepted })
}

pub(super) fn play_golf(
    indexes: &Indexes,
    turn: &Turn<GolfState, GolfAction>,
) -> Result<Reply<GolfState, GolfView>> {
    let mut round = Golf::resume(indexes.get(turn.state.rule())?, &turn.state)?;
    let outcome = apply_all(&turn.actions, |action| round.apply(action))?;
    Ok(Reply { view: round.view()?, state: round.state().clone(), outcome })
}

fn apply_all<Action>(
    actions: &[Action],
    mut apply: impl FnMut(&Action) -> Result<Outcome>,
) -> Result<Outcome> {
    for action in actions {
        let outcome = apply(action)?;
        if outcome != Outcome::Accepted {
            return Ok(outcome);
        }
    }
    Ok(Outcome::Accepted)
}
