//! The rules that every folder of `data/languages` keeps. `tools/languages/check.py` has those that need a dictionary.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use changeling::{BuildOptions, Index, ListOptions, SearchOptions, Searcher, WordList};
use unicode_normalization::is_nfc;

pub struct Folder {
    pub code: String,
    /// The size and the marks of each word.
    pub words: BTreeMap<String, (u8, String)>,
    pub clues: BTreeMap<String, String>,
    /// Empty where the language has none.
    pub crossword: BTreeMap<String, String>,
    /// Two words and their link.
    pub pairs: Vec<[String; 3]>,
    families: Vec<Vec<String>>,
    offensive: HashSet<String>,
}

static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    paths().filter(|path| path.join("clues.tsv").exists()).map(|path| Folder::read(&path)).collect()
});

pub fn folder(code: &str) -> &'static Folder {
    FOLDERS.iter().find(|folder| folder.code == code).unwrap()
}

fn paths() -> impl Iterator<Item = PathBuf> {
    std::fs::read_dir(data("languages")).unwrap().map(|entry| entry.unwrap().path())
}

fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(name)
}

/// The cells of each line, in a file that must be sorted and normalised.
fn rows(path: &Path, separator: char) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path).unwrap();
    assert!(text.lines().is_sorted_by(|a, b| a < b) && text.ends_with('\n') && is_nfc(&text), "{path:?}");
    text.lines().map(|line| line.split(separator).map(String::from).collect()).collect()
}

/// The words that the merged table of offensive words has for a language.
fn offensive_in(code: &str) -> HashSet<String> {
    static ROWS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| rows(&data("offensive-languages.tsv"), '\t'));
    ROWS[1..]
        .iter()
        .filter(|row| row[1].split(' ').any(|tag| tag == code))
        .map(|row| row[0].clone())
        .collect()
}

impl Folder {
    fn read(path: &Path) -> Self {
        let code = path.file_name().unwrap().to_str().unwrap().to_owned();
        let (mut words, mut offensive) = (path.join("words.tsv"), offensive_in(&code));
        if code == "en" {
            words = data("english.tsv");
            offensive.extend(rows(&data("offensive.txt"), '\t').concat());
        }
        let word = |row: Vec<String>| (row[0].clone(), (row[1].parse().unwrap(), row[2..].concat()));
        let clue = |row: Vec<String>| <[String; 2]>::try_from(row).unwrap().into();
        let crossword = Some(path.join("crossword.tsv")).filter(|path| path.exists());
        Self {
            crossword: crossword.iter().flat_map(|path| rows(path, '\t')).map(clue).collect(),
            words: rows(&words, '\t').into_iter().map(word).collect(),
            clues: rows(&path.join("clues.tsv"), '\t').into_iter().map(clue).collect(),
            pairs: rows(&path.join("pairs.tsv"), '\t')
                .into_iter()
                .map(|row| row.try_into().unwrap())
                .collect(),
            families: rows(&path.join("forms.txt"), ' '),
            code,
            offensive,
        }
    }

    /// Whether a puzzle may have the word.
    pub fn is_familiar(&self, word: &str) -> bool {
        self.words.get(word).is_some_and(|(size, marks)| *size <= 35 && !marks.contains('s'))
            && !self.offensive.contains(word)
    }

    pub fn is_related(&self, from: &str, to: &str) -> bool {
        self.pairs.iter().any(|[first, last, _]| first == from && last == to)
    }

    /// Whether some text names a word or one of its forms, or has an offensive word.
    fn is_unfit(&self, text: &str, word: &str) -> bool {
        let family = Vec::from_iter(self.families.iter().filter(|family| family[0] == word).flatten());
        let is_unfit = |other: &str| {
            other == word || family.iter().any(|form| *form == other) || self.offensive.contains(other)
        };
        text.to_lowercase().split(|c: char| !c.is_alphabetic() && c != '\'').any(is_unfit)
    }

    fn familiar_index(&self) -> Index {
        let words = self.words.keys().filter(|word| self.is_familiar(word));
        Index::build(WordList::from_words(words, &ListOptions::default()).unwrap(), &BuildOptions::default())
            .unwrap()
    }
}

/// Fails with every fault that `find` gives for any language.
#[track_caller]
fn assert_no_faults(find: impl Fn(&Folder) -> Vec<String>) {
    assert!(FOLDERS.len() >= 5);
    let faults = FOLDERS
        .iter()
        .flat_map(|folder| find(folder).into_iter().map(|fault| format!("{}: {fault}", folder.code)));
    assert_eq!(Vec::from_iter(faults), [""; 0]);
}

#[test]
fn marks_agree_with_each_other() {
    assert_no_faults(|folder| {
        let is_faulty = |(word, (_, marks)): &(&String, &(u8, String))| {
            !marks.chars().all(|mark| "abiks".contains(mark))
                || !marks.bytes().is_sorted_by(|a, b| a < b)
                || marks.contains('a') && marks.contains('k')
                || marks.contains('b') && !folder.is_familiar(word)
                || word.to_lowercase() != **word
        };
        folder.words.iter().filter(is_faulty).map(|(word, _)| word.clone()).collect()
    });
}

#[test]
fn every_short_familiar_word_with_a_familiar_neighbour_has_a_clue() {
    assert_no_faults(|folder| {
        let index = folder.familiar_index();
        let linked = index
            .words()
            .filter(|word| (3..=5).contains(&word.length()) && word.neighbors().unwrap().len() > 0);
        let linked = Vec::from_iter(linked.map(|word| word.text().unwrap().to_owned()));
        assert!(linked.len() >= 1500, "{}", folder.code);
        linked.into_iter().filter(|word| !folder.clues.contains_key(word)).collect()
    });
}

#[test]
fn a_clue_is_short_and_its_own_and_does_not_give_its_word_away() {
    assert_no_faults(|folder| {
        let mut seen = HashSet::new();
        let is_faulty = |(word, clue): &(&String, &String)| {
            !(1..=60).contains(&clue.chars().count())
                || !seen.insert(clue.to_lowercase())
                || !folder.words.contains_key(*word)
                || folder.is_unfit(clue, word)
        };
        let clues = folder.clues.iter().chain(&folder.crossword);
        clues.filter(is_faulty).map(|(word, clue)| format!("{word} {clue}")).collect()
    });
}

#[test]
fn a_word_with_a_crossword_clue_has_a_plain_one() {
    assert!(folder("en").crossword.len() >= 1500);
    assert_no_faults(|folder| {
        folder.crossword.keys().filter(|word| !folder.clues.contains_key(*word)).cloned().collect()
    });
}

#[test]
fn the_sounds_of_a_word_spell_it() {
    let (rows, words) = (rows(&data("languages/en/sounds.tsv"), '\t'), &folder("en").words);
    for row in &rows {
        assert!(words.contains_key(&row[0]), "{row:?}: run tools/english/sounds.py");
        let Some(sounds) = row.get(1) else { continue };
        let spelt = match sounds.split_once("_e ") {
            Some((before, after)) => format!("{before}{}", format!("{after} ").replacen(' ', "e", 1)),
            None => sounds.clone(),
        };
        assert_eq!(spelt.replace(' ', ""), row[0]);
    }
    let listed = HashSet::<&String>::from_iter(rows.iter().map(|row| &row[0]));
    let basic =
        Vec::from_iter(words.iter().filter(|(_, (_, marks))| marks.contains('b')).map(|(word, _)| word));
    // CMUdict lacks a few inflections.
    assert!(100 * basic.iter().filter(|word| listed.contains(*word)).count() >= 95 * basic.len());
}

#[test]
fn a_related_pair_is_joined_by_familiar_words_and_its_link_names_neither() {
    assert_no_faults(|folder| {
        assert!(folder.pairs.len() >= 150, "{}", folder.code);
        let index = folder.familiar_index();
        let (mut searcher, mut seen) =
            (Searcher::new(&index, &SearchOptions::default()).unwrap(), HashSet::new());
        let is_faulty = |[from, to, link]: &&[String; 3]| {
            searcher.ladder(from, to).is_err()
                || !seen.insert([from.min(to).clone(), from.max(to).clone()])
                || !(1..=80).contains(&link.chars().count())
                || [from, to].iter().any(|word| folder.is_unfit(link, word))
        };
        folder.pairs.iter().filter(is_faulty).map(|pair| pair.join(" ")).collect()
    });
}

#[test]
fn function_words_are_sorted_and_have_a_line_each() {
    assert_no_faults(|folder| {
        let lines = rows(&data(&format!("languages/{}/function-words.txt", folder.code)), ' ');
        lines.into_iter().filter(|line| line.len() != 1).map(|line| line.join(" ")).collect()
    });
}

#[test]
fn the_merged_table_has_the_offensive_words_of_every_folder() {
    for path in paths() {
        let merged = offensive_in(path.file_name().unwrap().to_str().unwrap());
        let text = std::fs::read_to_string(path.join("offensive.txt")).unwrap().to_lowercase();
        let entries = text.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace());
        let is_stale = |entry: &&str| {
            entry.strip_prefix('-').map_or(!merged.contains(*entry), |word| merged.contains(word))
        };
        assert_eq!(
            Vec::from_iter(entries.filter(is_stale)),
            [""; 0],
            "{path:?}: run tools/english/regenerate.py"
        );
    }
}
