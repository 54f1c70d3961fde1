//! The owner's daily puzzles. The rows of one date go to the site's games in the order of their tabs, except
//! that a shuffled one goes to the game of shuffled puzzles.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::Tab;
use crate::error::message::{Message, message, phrase};
use crate::error::{Error, Result};
use crate::game::{ClueTable, Deal, Mode, SiteWords};
use crate::index::Index;
use crate::puzzle::dates::parse_date;
use crate::puzzle::files::{PuzzleRow, dates_of};

/// The hours by which the first time zone to reach a date is ahead of UTC.
const EARLIEST_ZONE: i64 = 14;

/// The puzzles of each date, as `YYYY-MM-DD`.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Schedule(BTreeMap<String, Vec<Scheduled>>);

#[derive(Serialize, Deserialize)]
struct Scheduled {
    tab: Tab,
    /// Two ends, or a whole ladder.
    words: Vec<String>,
    clues: ClueTable,
    link: Option<String>,
}

impl Schedule {
    /// Checks each row by dealing its game, so that no player meets a row that cannot be played. The `language` may
    /// show whether dates have their day or their month first.
    pub(super) fn new(
        rows: &[PuzzleRow],
        language: Option<&str>,
        index: &Index,
        tabs: &[Tab],
        site: &Arc<SiteWords>,
        notes: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        let at_line = |problem: Message, row: &PuzzleRow| problem.at(phrase!("line {line}", line = row.line));
        let written = rows.iter().map(|row| {
            let undated = || {
                message!(
                    "undated-puzzle",
                    "this puzzle has no date; give it one as YYYY-MM-DD, in a column named \"date\""
                )
            };
            Ok((row.line, row.date.as_deref().ok_or_else(|| at_line(undated(), row))?))
        });
        let dates = dates_of(&written.collect::<Result<Vec<_>, Message>>()?, language, notes)?;
        let mut schedule = Self::default();
        for (row, date) in rows.iter().zip(dates) {
            schedule.add(row, date, index, tabs, site).map_err(|error| at_line(error.message(), row))?;
        }
        Ok(schedule)
    }

    fn add(
        &mut self,
        row: &PuzzleRow,
        date: Date,
        index: &Index,
        tabs: &[Tab],
        site: &Arc<SiteWords>,
    ) -> Result<()> {
        let day = self.0.entry(date.to_string()).or_default();
        let free =
            tabs.iter().filter(|&&tab| day.iter().all(|other| other.tab != tab)).filter_map(|tab| tab.game());
        let Some(game) = free.min_by_key(|game| row.is_shuffled && !game.is_shuffled) else {
            return Err(Error::BadOption(message!(
                "day-is-full",
                "{date} has more puzzles than the site has games",
                date = date.to_string()
            )));
        };
        if let Some(problem) = row.fault.clone().or_else(|| problem_of(row, day, site)) {
            return Err(Error::BadOption(problem));
        }
        let clues = row.clued_words().map(|(word, clue)| (word.clone(), clue.clone())).collect();
        let scheduled =
            Scheduled { tab: Tab::Game(game), words: row.words.clone(), clues, link: row.link.clone() };
        let mut deal = Deal { site: Arc::clone(site), ..Deal::default() };
        scheduled.apply_to(&mut deal);
        game.try_deal(index, deal)?;
        day.push(scheduled);
        Ok(())
    }

    /// Puts the owner's puzzle in a deal for its day, or for its ends or its ladder, by which a link names it.
    /// Easy words and the other modes of golf keep their generated dailies.
    pub fn apply_to(&self, tab: Tab, deal: &mut Deal) -> Result<()> {
        // A schedule that `generate --date` made has the very puzzles that another game would generate.
        let day = deal.date.as_ref().and_then(|date| self.0.get(date));
        deal.played.extend(day.into_iter().flatten().map(Scheduled::ends));
        if deal.mode.unwrap_or_default() != Mode::Classic {
            return Ok(());
        }
        let is_for_tab = |scheduled: &&Scheduled| scheduled.tab == tab;
        let found = match (&deal.from, &deal.to, &deal.date) {
            _ if !deal.ladder.is_empty() => self.0.values().flatten().filter(is_for_tab).find(|scheduled| {
                let (words, ladder) = (&scheduled.words, &deal.ladder);
                words == ladder || words.iter().eq([&ladder[0], &ladder[ladder.len() - 1]])
            }),
            (Some(from), Some(to), _) if !deal.everyday => {
                self.0.values().flatten().filter(is_for_tab).find(|scheduled| {
                    let words = &scheduled.words;
                    (words.first(), words.last()) == (Some(from), Some(to)) && deal.rungs == Some(words.len())
                })
            }
            (None, None, Some(date)) if !deal.easy => {
                let found = day.and_then(|day| day.iter().find(is_for_tab));
                if found.is_some() && !has_begun_somewhere(parse_date(date)?) {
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
    fn ends(&self) -> [String; 2] {
        [self.words.first(), self.words.last()].map(|word| word.cloned().unwrap_or_default())
    }

    fn apply_to(&self, deal: &mut Deal) {
        // Everyone has the same daily, whatever their spelling.
        (deal.from, deal.to, deal.rungs, deal.spelling) = (None, None, None, None);
        match &self.words[..] {
            [from, to] => (deal.from, deal.to) = (Some(from.clone()), Some(to.clone())),
            ladder => deal.ladder = ladder.to_vec(),
        }
        (deal.own_clues, deal.link) = (self.clues.clone(), self.link.clone());
    }
}

fn has_begun_somewhere(date: Date) -> bool {
    let hours_now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 3600;
    date.duration_since(Date::constant(1970, 1, 1)).as_hours() - EARLIEST_ZONE <= hours_now.cast_signed()
}

/// What is wrong with a row that dealing its game would not find. `day` has the earlier rows of its date.
fn problem_of(row: &PuzzleRow, day: &[Scheduled], site: &SiteWords) -> Option<Message> {
    let ends = row.ends.as_ref()?;
    if day.iter().any(|other| other.ends().iter().all(|end| ends.contains(end))) {
        return Some(message!(
            "shared-puzzle",
            "an earlier row gives another game the same two ends on this day; change or delete one of the rows"
        ));
    }
    let word = row.words.iter().find(|word| site.avoid.contains(word))?;
    Some(message!("avoided-word", "\"{word}\" is among the words to avoid", word))
}
