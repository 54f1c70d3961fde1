//! What a round of golf is saved as, and what a player can do to it.

use std::collections::BTreeSet;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::game::site_words::ClueTable;
use crate::options::span::Span;
use crate::options::vocabulary::{Dialect, Vocabulary};
use crate::puzzle::clue_style::ClueStyle;
use crate::rule::Rule;
use crate::search::SearchOptions;

/// A round of golf, to be saved and given to [`Golf::resume`](crate::Golf::resume).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct GolfState {
    pub(super) rule: Option<Rule>,
    /// The player's ladder, which starts with the first word.
    pub(super) ladder: Vec<String>,
    pub(super) to: String,
    pub(super) vocabulary: Option<Vocabulary>,
    pub(super) length: Option<Span>,
    pub(super) spelling: Option<Dialect>,
    pub(super) allow_offensive: bool,
    pub(super) avoid: Vec<String>,
    /// The best ladder when the round was dealt, for if one of its words leaves the list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) best: Vec<String>,
    /// The clue of a best next word is always on show, and is no hint.
    pub(super) clues: bool,
    /// The words that were hinted at, by a clue or outright. Each counts once.
    pub(super) hinted: BTreeSet<String>,
    /// Those of them that were given outright.
    pub(super) revealed: BTreeSet<String>,
    pub(super) gave_up: bool,
    /// The clues that came with the deal.
    #[serde(skip_serializing_if = "ClueTable::is_empty")]
    pub(super) own_clues: ClueTable,
    #[serde(skip_serializing_if = "ClueStyle::is_plain")]
    pub(super) clue_style: ClueStyle,
    /// The link that came with the deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) link: Option<String>,
}

impl GolfState {
    /// The rule of the index that the round is played on.
    pub fn rule(&self) -> Rule {
        self.rule.unwrap_or_default()
    }

    /// The ends are free, since words of the round may have left the list.
    pub(super) fn search_options(&self) -> SearchOptions {
        SearchOptions {
            vocabulary: self.vocabulary,
            length: self.length,
            spelling: self.spelling,
            allow_offensive: self.allow_offensive,
            avoid: self.avoid.clone(),
            free_ends: true,
            ..SearchOptions::default()
        }
    }
}

/// What a player of golf can do. It is read from a typed line, or from that line as a JSON string.
///
/// ```
/// use changeling::GolfAction;
///
/// assert_eq!(" /HINT".parse::<GolfAction>()?, GolfAction::Hint);
/// assert_eq!("load".parse::<GolfAction>()?, GolfAction::Play("load".into()));
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(from = "String")]
pub enum GolfAction {
    /// Move to this word.
    Play(String),
    /// `/hint`: show the clue of a best next word, or the word itself if it has none or the clue is on show.
    Hint,
    /// `/undo`: take back the last move and its stroke.
    Undo,
    /// `/giveup`: end the round, and show a best ladder.
    GiveUp,
    /// `/restart`: go back to the first word. Hints still count, unless the round was over.
    Restart,
}

impl FromStr for GolfAction {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let line = line.trim();
        match line.to_ascii_lowercase().as_str() {
            "/hint" => Ok(Self::Hint),
            "/undo" => Ok(Self::Undo),
            "/giveup" => Ok(Self::GiveUp),
            "/restart" => Ok(Self::Restart),
            _ => no_such_command(line)
                .map_or(Ok(Self::Play(line.to_owned())), |why| Err(Error::BadOption(why))),
        }
    }
}

/// An unknown command is played, and the round refuses it as it does any other mistake in typing.
impl From<String> for GolfAction {
    fn from(line: String) -> Self {
        line.parse().unwrap_or(Self::Play(line))
    }
}

/// The reason to refuse a line that is not one of the commands, if it starts as they do.
pub(super) fn no_such_command(line: &str) -> Option<Message> {
    line.starts_with('/').then(|| message!("no-such-command", "there is no command {line}", line))
}
