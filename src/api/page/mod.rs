//! All that the browser page asks, as JSON in and JSON out. The server and the static site both hand it over here.
//!
//! The routes and their shapes belong to the page, and may change between releases. `page/types.js` lists them.

mod about;
mod games;
mod picture;
mod solver;
mod ways;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::indexes::Indexes;
use super::question::Cost;
use crate::error::{Error, Result};
use crate::message::Remedy;
use crate::watch::Watcher;

/// No game or question of the page's comes near this size.
const MOST_BODY_BYTES: usize = 16 << 10;

/// Answers one request. A "no", or a fault in the request, is an answer too: `{"failure":{…}}`.
///
/// It fails only where the player can do nothing: the index is damaged, or the watcher stopped the work.
pub fn answer(indexes: &Indexes, route: &str, body: &str, watcher: &Watcher) -> Result<String> {
    match dispatch(indexes, route, body, watcher) {
        Err(error @ (Error::BadIndex { .. } | Error::Io { .. } | Error::Interrupted)) => Err(error),
        Err(error) => write(&Failed { failure: Failure::of(&error) }),
        answered => answered,
    }
}

/// How much work a route may be.
pub fn cost(route: &str) -> Cost {
    if matches!(route, "deal-board" | "deal-golf" | "ways") { Cost::Costly } else { Cost::Moderate }
}

fn dispatch(indexes: &Indexes, route: &str, body: &str, watcher: &Watcher) -> Result<String> {
    match route {
        "about" => write(&about::about(indexes)?),
        "deal-board" => write(&games::deal_board(indexes, read(body)?, watcher)?),
        "board" => write(&games::play_board(indexes, &read(body)?)?),
        "deal-golf" => write(&games::deal_golf(indexes, read(body)?, watcher)?),
        "golf" => write(&games::play_golf(indexes, &read(body)?)?),
        "solve" => write(&solver::solve(indexes, &read(body)?, watcher)?),
        "count" => write(&solver::count(indexes, &read(body)?, watcher)?),
        "picture" => write(&picture::picture(indexes, &read(body)?, watcher)?),
        "ways" => write(&ways::ways(indexes, &read(body)?, watcher)?),
        _ => Err(Error::bad_option(format!("the page has no route \"{route}\""))),
    }
}

fn read<T: DeserializeOwned>(body: &str) -> Result<T> {
    if body.len() > MOST_BODY_BYTES {
        return Err(Error::bad_option(format!("the request is past the limit of {MOST_BODY_BYTES} bytes")));
    }
    serde_json::from_str(body).map_err(|error| {
        // A place in JSON that the page wrote means nothing to a player.
        let place = format!(" at line {} column {}", error.line(), error.column());
        Error::bad_option(error.to_string().trim_end_matches(&place))
    })
}

fn write(reply: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(reply).map_err(std::io::Error::from)?)
}

#[derive(Serialize)]
struct Failed {
    failure: Failure,
}

/// An error with its advice as data, which the page turns into controls.
#[derive(Serialize)]
struct Failure {
    reason: &'static str,
    is_no: bool,
    cause: String,
    /// The word that is not listed, for which there may be suggestions.
    word: Option<String>,
    suggestions: Vec<String>,
    remedies: Vec<Remedy>,
}

impl Failure {
    fn of(error: &Error) -> Self {
        let message = error.message();
        let (word, suggestions) = match error {
            Error::UnknownWord { word, suggestions } => (Some(word.clone()), suggestions.clone()),
            _ => (None, Vec::new()),
        };
        let remedies = message.remedies().collect();
        Self {
            reason: error.reason(),
            is_no: error.is_no(),
            cause: message.cause(),
            word,
            suggestions,
            remedies,
        }
    }
}
