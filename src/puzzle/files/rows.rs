//! A puzzle of a file, in the words of one index.

use super::lines::Line;
use crate::error::message::{Message, message};
use crate::index::Index;
use crate::puzzle::difficulty::Difficulty;
use crate::util::printable::excerpt;
use crate::word::trim;

/// Words that people write between two ends.
const CONNECTIVES: [&str; 2] = ["to", "into"];
/// A longer ladder would not fit on any page.
const MOST_WORDS: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct PuzzleRow {
    pub line: usize,
    /// Two ends or a whole ladder, normalised. They need not be listed.
    pub words: Vec<String>,
    /// The first and the last word, from their own columns if the table has those.
    pub ends: Option<[String; 2]>,
    /// As it was written. [`dates_of`](super::dates_of) reads a file's dates together.
    pub date: Option<String>,
    /// In the order of the rungs. One that was left blank is empty, or is not there if all after it are blank too.
    pub clues: Vec<String>,
    /// The clues of the two ends, and the line that links them.
    pub end_clues: [Option<String>; 2],
    pub link: Option<String>,
    #[cfg_attr(not(feature = "api"), expect(dead_code, reason = "only a site's schedule asks"))]
    pub is_shuffled: bool,
    /// The words of its column `shuffled`, which may be out of date.
    pub shuffled: Vec<String>,
    /// The file's own grade of a whole ladder, unless its steps show that the ladder has been edited since.
    pub difficulty: Option<Difficulty>,
    pub seed: Option<u64>,
    /// What is wrong with the row, whichever words the list has.
    pub fault: Option<Message>,
}

impl PuzzleRow {
    pub(super) fn new(line: &Line, index: &Index) -> Self {
        let words = words_of(index, &line.text);
        let outer = |words: &[String]| match words {
            [first, .., last] => Some([first.clone(), last.clone()]),
            _ => None,
        };
        let ends =
            line.ends.as_ref().and_then(|ends| outer(&words_of(index, ends))).or_else(|| outer(&words));
        let (text, rungs) = (excerpt(&line.text), words.len().saturating_sub(2));
        let fault = match &ends {
            _ if line.fault.is_some() => line.fault.clone(),
            _ if words.len() > MOST_WORDS => Some(message!(
                "ladder-too-long",
                "this ladder is past the limit of {limit} words",
                limit = MOST_WORDS
            )),
            None => Some(message!("not-a-pair", "\"{text}\" is neither two ends nor a ladder", text)),
            Some([from, to]) if ends != outer(&words) => Some(message!(
                "ends-disagree",
                "\"{text}\" does not run from \"{from}\" to \"{to}\"; empty the cells that are out of date",
                text,
                from,
                to
            )),
            _ if line.clues.len() > rungs => Some(message!(
                "too-many-clues",
                "this row has {clues:clue} for {rungs:word} between its ends; give its whole ladder, or empty the cells of the clues that it does not need",
                clues = line.clues.len(),
                rungs
            )),
            _ => None,
        };
        let is_as_graded = rungs > 0 && line.steps.is_none_or(|steps| steps == rungs + 1);
        Self {
            line: line.number,
            ends: ends.filter(|_| line.fault.is_none()),
            date: line.date.clone(),
            clues: line.clues.clone(),
            end_clues: line.end_clues.clone(),
            link: line.link.clone(),
            is_shuffled: line.shuffled.is_some(),
            shuffled: words_of(index, line.shuffled.as_deref().unwrap_or_default()),
            difficulty: line.difficulty.filter(|_| is_as_graded),
            seed: line.seed,
            words,
            fault,
        }
    }

    /// Each word that the row has a clue for, with that clue.
    pub fn clued_words(&self) -> impl Iterator<Item = (&String, &String)> {
        let rungs = self.words.iter().skip(1).zip(&self.clues);
        let ends = self.ends.iter().flatten().zip(&self.end_clues);
        let ends = ends.filter_map(|(word, clue)| Some((word, clue.as_ref()?)));
        rungs.chain(ends).filter(|(_, clue)| self.fault.is_none() && !clue.is_empty())
    }

    /// Whether it has listed words that a ladder could join, as a title or a header seldom does.
    pub(super) fn could_be_puzzle(&self, index: &Index) -> bool {
        let lengths: Option<Vec<usize>> =
            self.words.iter().map(|word| Some(index.word(word)?.length())).collect();
        let are_joined =
            self.words.len() == 2 || self.words.windows(2).all(|step| index.joins(&step[0], &step[1]));
        self.fault.is_none()
            && lengths.is_some_and(|lengths| {
                are_joined && (index.rule().resizes || lengths.is_sorted_by(|a, b| a == b))
            })
    }
}

/// The words of a line, without the marks, arrows and numbers around them, or a comment after them.
///
/// A field that is listed stays whole, since a list may have words with those marks in them.
fn words_of(index: &Index, line: &str) -> Vec<String> {
    let is_listed = |text: &&str| index.word(text).is_some();
    let is_decoration = |c: char| c.is_ascii_punctuation() && c != '\'' || "–—−…".contains(c);
    let mut words = Vec::new();
    let fields = line.split_whitespace().take_while(|field| !field.starts_with('#') || is_listed(field));
    for part in fields.flat_map(|field| index.split_line(field)).take(2 * MOST_WORDS) {
        // A spreadsheet's cell may start with an apostrophe, which keeps it from being a formula.
        if let Some(word) = [part, part.trim_start_matches('\'')].into_iter().find(is_listed) {
            words.push(word);
        } else {
            let quotes = ['\'', '‘', '’', '“', '”', '„', '«', '»'];
            let pieces = part.split(is_decoration).map(|piece| trim(piece).trim_matches(quotes));
            words.extend(pieces.filter(|piece| piece.contains(char::is_alphabetic)));
        }
    }
    if let [first, middle, last] = words[..]
        && CONNECTIVES.iter().any(|word| word.eq_ignore_ascii_case(middle))
        && !(index.is_move(first, middle) && index.is_move(middle, last))
    {
        words.remove(1);
    }
    words.into_iter().map(|word| index.normalize(word).into_owned()).collect()
}
