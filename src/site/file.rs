//! Reading `site.json`, and the files that it names.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::accent::Colour;
use super::identity::{DEFAULT_NAME, Icon, Identity, PageFile};
use super::schedule::Schedule;
use super::sources::{ReadFile, Sources, located, with_remedy_for_site};
use super::{Site, Tab, page_keys};
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::game::{BoardSize, ClueTable, SiteWords};
use crate::index::Index;
use crate::language::catalog::Catalog;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::files::{ClueFile, PuzzleFile, PuzzleRow};
use crate::word::language_tag;
use crate::wordlist::{ListOptions, WordList, encoding_of, read_text};

const MOST_ID_CHARACTERS: usize = 64;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
struct Keys {
    id: Option<String>,
    name: Option<String>,
    description: Option<String>,
    url: Option<String>,
    language: Option<String>,
    accent: Option<String>,
    icon: Option<String>,
    tabs: Option<Vec<Tab>>,
    puzzles: Option<String>,
    clues: Option<String>,
    avoid: Option<String>,
    strings: Option<String>,
    dictionary: Option<serde_json::Value>,
    keyboard: Option<Vec<String>>,
    encoding: Option<String>,
}

struct Reader<'a> {
    keys: Keys,
    index: &'a Index,
    sources: Sources<'a>,
}

impl Site {
    /// The site for which there is no `site.json`.
    pub fn standard(index: &Index) -> Result<(Self, Vec<PageFile>)> {
        Self::read(index, &|_, _| Ok("{}".into()), None).map(|(site, files, _)| (site, files))
    }

    /// The site that a `site.json` describes, the page's files that depend on it, and notes on how its files were read.
    /// `encoding` is that of text which is neither UTF-8 nor marked by a BOM, unless the site names its own.
    pub fn read(
        index: &Index,
        read: ReadFile<'_>,
        encoding: Option<&str>,
    ) -> Result<(Self, Vec<PageFile>, Vec<Message>)> {
        let mut sources = Sources { read, encoding: None, notes: Vec::new() };
        let (json, _) = read_text(&sources.bytes(None)?[..], encoding)?;
        let keys: Keys = serde_json::from_str(&json).map_err(Error::bad_json)?;
        sources.encoding = keys.encoding.clone().or(encoding.map(String::from));
        encoding_of(&[], sources.encoding.as_deref())
            .map_err(|error| located(error.message(), "encoding"))?;
        let mut reader = Reader { keys, index: index.annotated()?, sources };
        let (id, identity, catalog) = (reader.id()?, reader.identity()?, reader.catalog()?);
        let puzzles = reader.puzzles()?;
        let words = Arc::new(reader.words(&puzzles)?);
        let tabs = reader.tabs(&puzzles)?;
        let schedule = reader.schedule(&puzzles, &tabs, &words)?;
        reader.check_clues_tab(&words)?;
        let (dictionary, keyboard) = (reader.dictionary()?, reader.keyboard()?);
        let files = identity.files(&catalog);
        let site = Self { id, tabs, catalog, dictionary, keyboard, words, schedule, can_embed: true };
        Ok((site, files, reader.sources.notes))
    }
}

impl Reader<'_> {
    fn id(&self) -> Result<Option<String>> {
        let is_valid = |id: &str| {
            (1..=MOST_ID_CHARACTERS).contains(&id.chars().count())
                && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        };
        if self.keys.id.as_deref().is_none_or(is_valid) {
            return Ok(self.keys.id.clone());
        }
        Err(located(
            message!(
                "bad-site-id",
                "it must be 1 to {most} letters, digits, hyphens and underscores",
                most = MOST_ID_CHARACTERS
            ),
            "id",
        ))
    }

    fn dictionary(&self) -> Result<Option<String>> {
        page_keys::dictionary(self.keys.dictionary.as_ref(), self.language().as_deref())
            .map_err(|problem| located(problem, "dictionary"))
    }

    fn keyboard(&self) -> Result<Option<Vec<Vec<String>>>> {
        let rows = self.keys.keyboard.as_ref().map(|rows| page_keys::keyboard(rows, self.index));
        rows.transpose().map_err(|problem| located(problem, "keyboard"))
    }

    fn identity(&mut self) -> Result<Identity> {
        let name = self.keys.name.as_deref().unwrap_or(DEFAULT_NAME).trim();
        if name.is_empty() {
            return Err(located(message!("empty-name", "it must not be empty"), "name"));
        }
        let accent = self.keys.accent.as_ref().map(|text| {
            let problem =
                || message!("bad-colour", "\"{text}\" is not a colour of the form #rrggbb or #rgb", text);
            Colour::parse(text).ok_or_else(|| located(problem(), "accent"))
        });
        let icon = self.sources.parse(&self.keys.icon, |bytes, _, _| {
            Icon::new(bytes)
                .ok_or_else(|| Error::BadOption(message!("bad-icon", "an icon must be an SVG or a PNG file")))
        })?;
        Ok(Identity {
            name: name.to_owned(),
            description: self.keys.description.clone(),
            url: self.keys.url.as_deref().map(folder_url).transpose()?,
            accent: accent.transpose()?,
            icon,
        })
    }

    fn language(&self) -> Option<String> {
        self.keys.language.as_deref().or(self.index.language()).and_then(language_tag)
    }

    fn catalog(&mut self) -> Result<Catalog> {
        let mut catalog = Catalog::nearest(self.language().as_deref())?;
        if let Some(text) = &self.keys.language {
            let tag = language_tag(text).ok_or_else(|| {
                located(
                    message!("bad-language", "\"{text}\" is not a language tag, such as es or pt-BR", text),
                    "language",
                )
            })?;
            if !Catalog::exists_for(&tag) && self.keys.strings.is_none() {
                let problem = message!(
                    "no-catalog",
                    "the page has no text in \"{tag}\"; choose from {languages}, or give a translation as \"strings\"",
                    tag,
                    languages = Catalog::languages().collect::<Vec<_>>().join(", ")
                );
                return Err(located(problem, "language"));
            }
            catalog.set_language(tag);
        }
        self.sources.parse_text(&self.keys.strings, |text, _| {
            let strings: BTreeMap<String, String> = serde_json::from_str(text).map_err(Error::bad_json)?;
            catalog.replace(&strings)
        })?;
        Ok(catalog)
    }

    fn puzzles(&mut self) -> Result<Vec<PuzzleRow>> {
        let rows = self.sources.parse_text(&self.keys.puzzles, |text, notes| {
            let file = PuzzleFile::read(text)?;
            let (rows, about_top) = file.rows(self.index);
            notes.extend(about_top.into_iter().chain(file.notes));
            if rows.is_empty() {
                return Err(Error::BadOption(message!(
                    "empty-schedule",
                    "the file has no puzzle; give it the columns \"date\" and \"ladder\", and a row for each day"
                )));
            }
            Ok(rows)
        });
        rows.map(Option::unwrap_or_default)
    }

    fn schedule(&mut self, puzzles: &[PuzzleRow], tabs: &[Tab], words: &Arc<SiteWords>) -> Result<Schedule> {
        let (path, mut notes) = (self.keys.puzzles.as_deref().unwrap_or_default(), Vec::new());
        let schedule =
            Schedule::new(puzzles, self.language().as_deref(), self.index, tabs, words, &mut notes);
        self.sources.notes.extend(notes.into_iter().map(|note| note.at(path)));
        schedule.map_err(|problem| located(problem, path))
    }

    fn words(&mut self, puzzles: &[PuzzleRow]) -> Result<SiteWords> {
        let index = self.index;
        let normalized = |word: &str| index.normalize(word).into_owned();
        let mut words = SiteWords::default();
        let avoid = self.sources.parse(&self.keys.avoid, |bytes, encoding, notes| {
            // A new site may have nothing to avoid yet.
            if bytes.trim_ascii().is_empty() {
                return Ok(Vec::new());
            }
            let options = ListOptions { encoding: encoding.map(String::from), ..ListOptions::default() };
            let list = WordList::read_auxiliary(&bytes[..], &options)?;
            notes.extend(list.report().messages().map(with_remedy_for_site));
            notes.extend(index.notes_on_unlisted(list.entries().iter().map(|word| (0, word)))?);
            Ok(list.entries().iter().map(normalized).collect())
        })?;
        words.avoid = avoid.unwrap_or_default();
        let clues = self.sources.parse_text(&self.keys.clues, |text, notes| {
            let file = ClueFile::read(text)?;
            notes.extend(file.notes);
            notes.extend(
                index.notes_on_unlisted(file.lines.iter().map(|line| (line.number, line.word.as_str())))?,
            );
            Ok(file.lines)
        })?;
        match clues {
            // Of two clues for a word, the first counts, as it does for `generate`.
            Some(lines) => {
                words.clues =
                    lines.into_iter().rev().map(|line| (normalized(&line.word), line.clue)).collect()
            }
            // These are then the only clues from which to make a day that the schedule lacks.
            None if index.known_language().is_none() => {
                let clued = puzzles.iter().flat_map(PuzzleRow::clued_words);
                words.clues = clued.map(|(word, clue)| (word.clone(), clue.clone())).collect();
            }
            None => {}
        }
        Ok(words)
    }

    fn tabs(&self, puzzles: &[PuzzleRow]) -> Result<Vec<Tab>> {
        let Some(tabs) = &self.keys.tabs else {
            let has_clues = puzzles.iter().any(|row| !row.clues.is_empty());
            let mut tabs = Vec::from_iter(Tab::all());
            // The first row of a day goes to the first tab, which should then be one that shows its clues.
            if let Some(place) = tabs.iter().position(|tab| has_clues && tab.needs_clues()) {
                tabs[..=place].rotate_right(1);
            }
            return Ok(tabs);
        };
        if tabs.is_empty() || (1..tabs.len()).any(|at| tabs[..at].contains(&tabs[at])) {
            return Err(located(message!("bad-tabs", "name at least one tab, and none twice"), "tabs"));
        }
        Ok(tabs.clone())
    }

    /// The page leaves out a tab that has no clued puzzle, which must not surprise an owner who asked for one.
    fn check_clues_tab(&self, words: &SiteWords) -> Result<()> {
        let is_wanted = self
            .keys
            .tabs
            .as_ref()
            .map_or(!words.clues.is_empty(), |tabs| tabs.iter().any(|tab| tab.needs_clues()));
        if is_wanted
            && BoardSize::with_clues(
                self.index,
                Vocabulary::All,
                &words.clues(self.index, &ClueTable::new()),
            )?
            .is_empty()
        {
            return Err(Error::BadOption(message!(
                "too-few-clues",
                "no ladder has a clue for every word between its ends, so the Clues and Shuffle tabs would be empty; add to \"clues\", or leave them out of \"tabs\""
            )));
        }
        Ok(())
    }
}

/// The address of the site's folder, with a slash at its end.
fn folder_url(text: &str) -> Result<String> {
    let url = text.trim().trim_end_matches("index.html").trim_end_matches('/');
    let is_web = |scheme: &str| ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
    if url.split_once("://").is_some_and(|(scheme, rest)| is_web(scheme) && !rest.contains([' ', '?', '#'])) {
        return Ok(format!("{url}/"));
    }
    let problem =
        message!("bad-url", "\"{text}\" is not a folder's address, such as https://example.org/game/", text);
    Err(located(problem, "url"))
}
