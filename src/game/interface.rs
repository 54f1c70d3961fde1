//! What a game must provide. The requests, a site's tabs and schedule, and the JavaScript package use only this.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::deal::Deal;
use super::outcome::Outcome;
use super::site_words::SiteWords;
use super::variant::Variant;
use crate::error::Result;
use crate::index::Index;
use crate::rule::Rule;

/// The rules of a game: a state that can be saved, actions that change it, and a view with all there is to draw.
pub(crate) trait Game: Sized + Send + Sync + 'static {
    /// The name of the request that starts a game.
    const DEAL_REQUEST: &str;
    /// The name of the request that takes a saved game and some actions.
    const TURN_REQUEST: &str;
    /// The TypeScript type of a list of actions.
    const ACTIONS_TYPE: &str;
    /// In the default order of their tabs. There is at least one.
    const VARIANTS: &[Variant];

    /// Players store it, so every later release must read it.
    type State: Serialize + DeserializeOwned + Schema + Send + Sync;
    type Action: DeserializeOwned + Schema + Send + Sync;
    type View: Serialize + Schema;

    /// The variant that a deal asks for.
    fn variant(deal: &Deal) -> Variant {
        let matching = Self::VARIANTS.iter().find(|variant| variant.needs_clues == deal.clues);
        *matching.unwrap_or(&Self::VARIANTS[0])
    }

    /// The rule that the index for [`Self::deal`] must have, if the front end's main index will not do.
    fn rule_of_deal(_deal: &Deal) -> Option<Rule> {
        None
    }

    /// The same for [`Self::resume_on_site`].
    fn rule_of_state(_state: &Self::State) -> Option<Rule> {
        None
    }

    fn deal(index: &Index, deal: &Deal) -> Result<Self>;

    /// The words of a saved game.
    fn words(state: &Self::State) -> impl Iterator<Item = &str>;

    /// Fails if a word of a saved game is not listed. With `allow_unlisted`, only if no such list could have had it.
    fn check_words(index: &Index, state: &Self::State, allow_unlisted: bool) -> Result<()> {
        for word in Self::words(state) {
            let word = index.normalize_typed(word)?;
            if !allow_unlisted || index.normalizer().flaw(&word).is_some() {
                index.listed_id(&word)?;
            }
        }
        Ok(())
    }

    /// Resumes a saved game, with a site's clues and words to avoid. The state may come from anyone, so this checks it,
    /// apart from what [`Self::check_words`] does: a game keeps its words when they leave the list.
    fn resume_on_site(index: &Index, state: &Self::State, site: &SiteWords) -> Result<Self>;

    /// Does what the player asks, or says why not.
    fn apply(&mut self, action: &Self::Action) -> Result<Outcome>;

    /// The most letters of any listed word on which a deal depends, in built-in English under `change1`. A static
    /// site can then deal before its long words have arrived. `None` is always safe, and waits for them.
    fn longest_word_of_deal(_index: &Index, _deal: &Deal) -> Option<usize> {
        None
    }

    /// The same for some actions in a saved game.
    fn longest_word_of_turn(
        _index: &Index,
        _state: &Self::State,
        _actions: &[Self::Action],
    ) -> Option<usize> {
        None
    }

    /// What to save, and what to draw.
    fn into_parts(self) -> Result<(Self::State, Self::View)>;
}

#[cfg(feature = "schema")]
use schemars::JsonSchema as Schema;

/// Stands in for `JsonSchema` in builds that do not generate the TypeScript types.
#[cfg(not(feature = "schema"))]
pub(crate) trait Schema {}

#[cfg(not(feature = "schema"))]
impl<T> Schema for T {}
