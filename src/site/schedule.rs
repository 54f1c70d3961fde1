//! The owner's daily puzzles. The rows of one date go to the site's games in the order of their tabs.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::offset;
use serde::{Deserialize, Serialize};

use super::Tab;
use crate::error::message::{Message, message, phrase};
use crate::error::{Error, Result};
use crate::game::{ClueTable, Deal, Mode, SiteWords};
use crate::index::Index;
use crate::puzzle::files::{LadderLine, words_of};

/// The hours by which the first time zone to reach a date is ahead of UTC.
const EARLIEST_ZONE: i8 = 14;

/// The puzzles of each date, as `YYYY-MM-DD`.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Schedule(BTreeMap<String, Vec<Scheduled>>);

#[derive(Serialize, Deserialize)]
struct Scheduled {
    tab: Tab,
    /// Two ends, or a whole ladder.
    words: Vec<String>,
    clues: ClueTable,
}

impl Schedule {
    /// Checks each row by dealing its game, so that no player meets a row that cannot be played.
    pub(super) fn new(
        lines: &[LadderLine],
        index: &Index,
        tabs: &[Tab],
        site: &Arc<SiteWords>,
    ) -> Result<Self> {
        let mut schedule = Self::default();
        for line in lines {
            let at_line = |error: Error| {
                Error::BadOption(error.message().at(phrase!("line {line}", line = line.number)))
            };
            schedule.add(line, index, tabs, site).map_err(at_line)?;
        }
        Ok(schedule)
    }

    fn add(&mut self, line: &LadderLine, index: &Index, tabs: &[Tab], site: &Arc<SiteWords>) -> Result<()> {
        let date = date_of(line).map_err(Error::BadOption)?;
        let day = self.0.entry(date.to_string()).or_default();
        let Some(game) = tabs.iter().filter_map(|tab| tab.game()).nth(day.len()) else {
            return Err(Error::BadOption(message!(
                "day-is-full",
                "{date} has more puzzles than the site has games",
                date = date.to_string()
            )));
        };
        let words = words_in(line, index);
        if let Some(problem) = line.disagreement(index).or_else(|| problem_of(line, &words, site)) {
            return Err(Error::BadOption(problem));
        }
        let scheduled = Scheduled { tab: Tab::Game(game), words, clues: clues_in(line, index) };
        let mut deal = Deal { site: Arc::clone(site), ..Deal::default() };
        scheduled.apply_to(&mut deal);
        game.try_deal(index, deal)?;
        day.push(scheduled);
        Ok(())
    }

    /// Puts the owner's puzzle in a deal for its day, or for its two ends, which is how a shared link names it.
    /// Easy words and the other modes of golf keep their generated dailies.
    pub fn apply_to(&self, tab: Tab, deal: &mut Deal) -> Result<()> {
        if deal.mode.unwrap_or_default() != Mode::Classic || !deal.ladder.is_empty() {
            return Ok(());
        }
        let is_for_tab = |scheduled: &&Scheduled| scheduled.tab == tab;
        let found = match (&deal.from, &deal.to, &deal.date) {
            (Some(from), Some(to), _) if !deal.everyday => {
                self.0.values().flatten().filter(is_for_tab).find(|scheduled| {
                    let words = &scheduled.words;
                    (words.first(), words.last()) == (Some(from), Some(to)) && deal.rungs == Some(words.len())
                })
            }
            (None, None, Some(date)) if !deal.easy => {
                let found = self.0.get(date).and_then(|day| day.iter().find(is_for_tab));
                if found.is_some()
                    && *date > offset(EARLIEST_ZONE).to_datetime(jiff::Timestamp::now()).date().to_string()
                {
                    return Err(Error::BadOption(message!("day-to-come", "that day has not come yet")));
                }
                found
            }
            _ => None,
        };
        if let Some(scheduled) = found {
            scheduled.apply_to(deal);
        }
        Ok(())
    }
}

impl Scheduled {
    fn apply_to(&self, deal: &mut Deal) {
        // Everyone has the same daily, whatever their spelling.
        (deal.from, deal.to, deal.rungs, deal.spelling) = (None, None, None, None);
        match &self.words[..] {
            [from, to] => (deal.from, deal.to) = (Some(from.clone()), Some(to.clone())),
            ladder => deal.ladder = ladder.to_vec(),
        }
        deal.own_clues.clone_from(&self.clues);
    }
}

fn words_in(line: &LadderLine, index: &Index) -> Vec<String> {
    words_of(index, &line.text).into_iter().map(|word| index.normalize(word).into_owned()).collect()
}

pub(super) fn clues_in(line: &LadderLine, index: &Index) -> ClueTable {
    let clues = words_in(line, index).into_iter().skip(1).zip(line.clues.iter().cloned());
    clues.filter(|(_, clue)| !clue.is_empty()).collect()
}

fn date_of(line: &LadderLine) -> Result<Date, Message> {
    let Some(text) = &line.date else {
        return Err(message!(
            "undated-puzzle",
            "this puzzle has no date; give it one in a column named \"date\""
        ));
    };
    let date = text.parse::<Date>().ok().filter(|date| date.to_string() == *text);
    date.ok_or_else(|| {
        message!(
            "unclear-date",
            "\"{text}\" is not a date, or could be either of two; write it as YYYY-MM-DD",
            text
        )
    })
}

/// What is wrong with a row that dealing its game would not find.
fn problem_of(line: &LadderLine, words: &[String], site: &SiteWords) -> Option<Message> {
    let Some(rungs) = words.len().checked_sub(2) else {
        return Some(message!("not-a-puzzle", "\"{text}\" is not two ends or a ladder", text = line.text));
    };
    if line.clues.len() > rungs {
        return Some(message!(
            "too-many-clues",
            "this row has {clues:clue} for {rungs:word} between its ends",
            clues = line.clues.len(),
            rungs
        ));
    }
    let word = words.iter().find(|word| site.avoid.contains(word))?;
    Some(message!("avoided-word", "\"{word}\" is among the words to avoid", word))
}
