//! An index, and the questions that it answers. A ladder goes out as its words between spaces.

use changeling::api::{self, Indexes, QueryRequest, Reply, VerifyRequest, unless_no};
use changeling::{Index, Ladder, Rule, Searcher};
use wasm_bindgen::prelude::*;

use crate::errors::{Result, Thrown, as_property, warn};
use crate::lists::{self, List};
use crate::options::{method_request, set_all};
use crate::site::{self, SiteFiles};

#[wasm_bindgen]
pub struct Engine {
    indexes: Indexes,
    /// The last search's options, and its working memory. Making that anew takes longer than a search.
    last: Option<(String, Searcher)>,
}

#[wasm_bindgen]
impl Engine {
    pub fn english(rule: &str) -> Result<Self> {
        Ok(Self::new(Index::english(rule.parse()?)?))
    }

    pub fn build(
        words: List,
        frequencies: Option<List>,
        offensive: Option<List>,
        options: &str,
    ) -> Result<Self> {
        Ok(Self::new(lists::build(words, frequencies, offensive, options)?))
    }

    /// All the checksums are checked at once, so that a broken download is found where it is opened.
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self::new(Index::from_bytes(bytes)?.in_memory()?))
    }

    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(self.index().summary().bytes);
        self.index().write_to(&mut bytes)?;
        Ok(bytes)
    }

    /// What the static site needs beside a user's index, since its module has no data of its own.
    pub fn annotations(&self) -> Result<Vec<u8>> {
        Ok(self.index().annotation_bytes()?)
    }

    /// Gives `files` the files of the static site that depend on its language and its `site.json`. A site with its own words has only
    /// their rule, even if they are a saved copy of built-in English.
    #[wasm_bindgen(js_name = writeSite)]
    pub fn write_site(
        &self,
        files: &SiteFiles,
        has_own_words: bool,
        encoding: Option<String>,
    ) -> Result<Vec<String>> {
        let indexes = if has_own_words { Indexes::only(self.index().clone()) } else { self.indexes.clone() };
        site::write(indexes, files, encoding.as_deref())
    }

    pub fn rule(&self) -> String {
        self.index().rule().to_string()
    }

    pub fn size(&self) -> usize {
        self.index().words().len()
    }

    pub fn has(&self, word: &str) -> bool {
        self.index().word(word).is_some()
    }

    #[wasm_bindgen(js_name = isMove)]
    pub fn is_move(&self, a: &str, b: &str) -> bool {
        self.index().is_move(a, b)
    }

    /// Every word, between spaces.
    pub fn words(&self) -> Result<String> {
        let words: changeling::Result<Vec<_>> = self.index().words().map(changeling::Word::text).collect();
        Ok(words?.join(" "))
    }

    pub fn offsets(&self) -> Result<Vec<u32>> {
        Ok(self.index().csr()?.0.to_vec())
    }

    pub fn neighbors(&self) -> Result<Vec<u32>> {
        Ok(self.index().csr()?.1.to_vec())
    }

    pub fn ladder(&mut self, from: &str, to: &str, options: &str) -> Result<Option<String>> {
        Ok(unless_no(self.searcher(options)?.ladder(from, to))?.map(spelt))
    }

    /// A line for each pair of a JSON array, which is empty after a "no".
    pub fn batch(&mut self, pairs: &str, options: &str) -> Result<String> {
        let pairs: Vec<(String, String)> = serde_json::from_str(pairs)
            .map_err(|_| Thrown::new("bad-option", "each pair must be an array of two words"))?;
        let mut lines = String::new();
        for answer in self.searcher(options)?.ladders_of(&pairs) {
            lines += unless_no(answer)?.as_ref().map_or("", Ladder::as_str);
            lines.push('\n');
        }
        Ok(lines)
    }

    pub fn ladders(&mut self, from: &str, to: &str, options: &str) -> Result<Option<Ladders>> {
        Ok(unless_no(self.searcher(options)?.ladders(from, to))?.map(Ladders))
    }

    pub fn count(&mut self, from: &str, to: &str, options: &str) -> Result<u64> {
        Ok(unless_no(self.searcher(options)?.count(from, to))?.map_or(0, |count| count.count))
    }

    /// JSON: the ladders, and whether no larger set can exist.
    pub fn disjoint(&mut self, from: &str, to: &str, options: &str) -> Result<String> {
        let set = unless_no(self.searcher(options)?.disjoint(from, to))?;
        let (ladders, is_maximum) = set.map_or((Vec::new(), true), |set| (set.ladders, set.is_maximum));
        Ok(Reply::json(&(ladders.into_iter().map(spelt).collect::<Vec<_>>(), is_maximum)).body)
    }

    /// The verdict as JSON. The words are taken as they are, where `ask` would split a line.
    pub fn verify(&self, words: Vec<String>, options: &str) -> Result<String> {
        let request = method_request::<VerifyRequest>(options)?;
        Ok(Reply::json(&request.question.answer(self.index(), &words)?).body)
    }

    /// The reply to any question as JSON, where a "no" is its object, and a text is a string.
    pub fn ask(&self, question: &str, options: &str) -> Result<String> {
        let mut request = api::by_name::<{ api::LIBRARY }>(question)?;
        set_all(&mut request, options, |_| true)?;
        warn(request.warnings(self.index()));
        let reply = request.reply_or_no(&self.indexes.with_rule(request.rule)?, as_property)?;
        Ok(if reply.is_json() { reply.body } else { Reply::json(&reply.body).body })
    }

    /// A request of the browser page, which the games use too.
    pub fn page(&self, name: &str, options: &str) -> String {
        self.indexes.answer_page(name, options).body
    }
}

impl Engine {
    fn new(index: Index) -> Self {
        Self { indexes: Indexes::new(index), last: None }
    }

    fn index(&self) -> &Index {
        self.indexes.main()
    }

    fn searcher(&mut self, options: &str) -> Result<&mut Searcher> {
        self.last.take_if(|(known, _)| known != options);
        let index = self.indexes.main();
        let (_, searcher) = match &mut self.last {
            Some(last) => last,
            none => {
                let request = method_request::<QueryRequest>(options)?;
                warn(request.warnings(index));
                none.insert((options.to_owned(), Searcher::new(index, &request.question.search)?))
            }
        };
        Ok(searcher)
    }
}

/// Ladders that are found as they are read.
#[wasm_bindgen]
pub struct Ladders(changeling::Ladders);

#[wasm_bindgen]
impl Ladders {
    pub fn read(&mut self) -> Result<Option<String>> {
        Ok(self.0.next().transpose()?.map(spelt))
    }
}

#[wasm_bindgen(js_name = isMove)]
pub fn is_move(a: &str, b: &str, rule: &str) -> Result<bool> {
    Ok(rule.parse::<Rule>()?.is_move(a, b))
}

/// Throws unless a file that starts with these bytes may be replaced by an index.
#[wasm_bindgen(js_name = checkReplaceable)]
pub fn check_replaceable(path: &str, start: &[u8]) -> Result<()> {
    Ok(Index::check_replaceable_content(path, start)?)
}

fn spelt(ladder: Ladder) -> String {
    ladder.as_str().to_owned()
}
