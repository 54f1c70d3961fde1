//! Reading `site.json`, and the files that it names.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use serde::Deserialize;

use super::accent::Colour;
use super::identity::{DEFAULT_NAME, Icon, Identity, PageFile};
use super::schedule::{Schedule, clues_in};
use super::{Site, Tab};
use crate::error::message::{Message, ToArgument, message};
use crate::error::{Error, Result};
use crate::game::{BoardSize, ClueTable, SiteWords};
use crate::index::Index;
use crate::language::catalog::Catalog;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::PuzzleOptions;
use crate::puzzle::files::{self, LadderLine};
use crate::word::language_tag;
use crate::wordlist::{ListOptions, WordList, read_text};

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
}

struct Reader<'a> {
    keys: Keys,
    index: &'a Index,
    read: &'a dyn Fn(&str) -> io::Result<Vec<u8>>,
}

impl Site {
    /// The site for which there is no `site.json`.
    pub fn standard(index: &Index) -> Result<(Self, Vec<PageFile>)> {
        Self::read(b"{}", index, &|_| Err(io::ErrorKind::NotFound.into()))
    }

    /// The site that a `site.json` describes, and the page's files that depend on it.
    /// `read` gives the content of a file by the path that the JSON has for it.
    pub fn read(
        json: &[u8],
        index: &Index,
        read: &dyn Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<(Self, Vec<PageFile>)> {
        let keys = serde_json::from_str(&text_of(json)?).map_err(Error::bad_json)?;
        let reader = Reader { keys, index: index.annotated()?, read };
        let (id, identity, catalog) = (reader.id()?, reader.identity()?, reader.catalog()?);
        let puzzles = reader.file(&reader.keys.puzzles, |bytes| {
            let mut options = PuzzleOptions::default();
            options.read_pairs(&text_of(&bytes)?)?;
            Ok(options.own_pairs)
        })?;
        let puzzles = puzzles.unwrap_or_default();
        let words = Arc::new(reader.words(&puzzles)?);
        let tabs = reader.tabs(&puzzles)?;
        let schedule = Schedule::new(&puzzles, reader.index, &tabs, &words)
            .map_err(|error| located(error.message(), reader.keys.puzzles.as_deref().unwrap_or_default()))?;
        reader.check_clues_tab(&words)?;
        let files = identity.files(&catalog);
        Ok((Self { id, tabs, catalog, words, schedule }, files))
    }
}

impl Reader<'_> {
    /// Parses the file that a key names, if it names one. An error names the file.
    fn file<T>(&self, path: &Option<String>, parse: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<Option<T>> {
        let Some(path) = path else { return Ok(None) };
        let parsed = (self.read)(path).map_err(Error::from).and_then(parse);
        parsed.map(Some).map_err(|error| located(error.message(), path))
    }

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

    fn identity(&self) -> Result<Identity> {
        let name = self.keys.name.as_deref().unwrap_or(DEFAULT_NAME).trim();
        if name.is_empty() {
            return Err(located(message!("empty-name", "it must not be empty"), "name"));
        }
        let accent = self.keys.accent.as_ref().map(|text| {
            let problem =
                || message!("bad-colour", "\"{text}\" is not a colour of the form #rrggbb or #rgb", text);
            Colour::parse(text).ok_or_else(|| located(problem(), "accent"))
        });
        let icon = self.file(&self.keys.icon, |bytes| {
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

    fn catalog(&self) -> Result<Catalog> {
        let mut catalog = Catalog::nearest(self.keys.language.as_deref().or(self.index.language()))?;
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
        self.file(&self.keys.strings, |bytes| {
            let strings: BTreeMap<String, String> =
                serde_json::from_str(&text_of(&bytes)?).map_err(Error::bad_json)?;
            catalog.replace(&strings)
        })?;
        Ok(catalog)
    }

    fn words(&self, puzzles: &[LadderLine]) -> Result<SiteWords> {
        let normalized = |word: &str| self.index.normalize(word).into_owned();
        let mut words = SiteWords::default();
        let avoid = self.file(&self.keys.avoid, |bytes| {
            // A new site may have nothing to avoid yet.
            if bytes.trim_ascii().is_empty() {
                return Ok(Vec::new());
            }
            Ok(WordList::read_auxiliary(&bytes[..], &ListOptions::default())?
                .words()
                .map(normalized)
                .collect())
        })?;
        words.avoid = avoid.unwrap_or_default();
        match self.file(&self.keys.clues, |bytes| files::clues(&text_of(&bytes)?))? {
            // Of two clues for a word, the first counts, as it does for `generate`.
            Some(lines) => {
                words.clues =
                    lines.into_iter().rev().map(|line| (normalized(&line.word), line.clue)).collect()
            }
            // These are then the only clues from which to make a day that the schedule lacks.
            None if !self.index.is_english() => {
                words.clues = puzzles.iter().flat_map(|line| clues_in(line, self.index)).collect()
            }
            None => {}
        }
        Ok(words)
    }

    fn tabs(&self, puzzles: &[LadderLine]) -> Result<Vec<Tab>> {
        let Some(tabs) = &self.keys.tabs else {
            let has_clues = puzzles.iter().any(|line| !line.clues.is_empty());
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

    /// The page leaves out a Clues tab that has no puzzle, which must not surprise an owner who asked for one.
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
                "no ladder has a clue for every word, so the Clues tab would be empty; add to \"clues\", or leave that tab out of \"tabs\""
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

fn text_of(bytes: &[u8]) -> Result<String> {
    read_text(bytes, &ListOptions::default())
}

fn located(problem: Message, location: impl ToArgument) -> Error {
    Error::BadOption(problem.at(location))
}
