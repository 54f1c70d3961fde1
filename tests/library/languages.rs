//! Lists in the languages that have a folder of data.

mod data;

use std::collections::BTreeSet;

use changeling::{BuildOptions, Index, ListOptions, Puzzle, Puzzles, WordList};

use crate::puzzles::options;
pub use data::{Folder, folder};

const OTHERS: [&str; 4] = ["de", "es", "fr", "pt"];

/// The language's own words, and a rare word beside each fourth one, as a dictionary has.
fn dictionary(language: &Folder) -> Vec<String> {
    let rare =
        language.words.keys().step_by(4).map(|word| format!("q{}", String::from_iter(word.chars().skip(1))));
    language.words.keys().cloned().chain(rare).collect()
}

fn index_of(words: &[String], list: impl FnOnce(&mut ListOptions), frequencies: Option<WordList>) -> Index {
    let (mut list_options, mut options) = (ListOptions::default(), BuildOptions::default());
    list(&mut list_options);
    options.frequencies = frequencies;
    Index::build(WordList::from_words(words, &list_options).unwrap(), &options).unwrap()
}

fn puzzles(index: &Index, count: usize, settings: &[(&str, &str)]) -> Vec<Puzzle> {
    Puzzles::new(index, &options(settings)).unwrap().take(count).map(Result::unwrap).collect()
}

#[track_caller]
fn assert_familiar(language: &Folder, made: &[Puzzle]) {
    for word in made.iter().flat_map(|puzzle| &puzzle.ladder) {
        assert!(language.is_familiar(word), "{}: {word}", language.code);
    }
}

#[test]
fn a_dictionary_with_no_tag_gets_familiar_words_clues_and_related_ends() {
    for language in OTHERS.map(folder) {
        let index = index_of(&dictionary(language), |_| (), None);
        assert_eq!(index.language_in_use(), Some(language.code.as_str()));
        let clued = puzzles(&index, 30, &[("clues", "true"), ("seed", "1")]);
        assert_familiar(language, &clued);
        for puzzle in clued {
            assert!(
                puzzle.ladder[1..]
                    .iter()
                    .zip(puzzle.clues.unwrap())
                    .all(|(word, clue)| language.clues[word] == clue)
            );
        }
        let themed = puzzles(&index, 10, &[("themed", "true"), ("seed", "1")]);
        assert!(themed.iter().all(|puzzle| language.is_related(&puzzle.from, &puzzle.to)));
    }
}

#[test]
fn familiar_words_come_before_those_that_the_users_frequencies_favour() {
    let language = folder("es");
    let words = dictionary(language);
    let rare_first = WordList::from_words(words.iter().rev(), &ListOptions::default()).unwrap();
    assert_familiar(language, &puzzles(&index_of(&words, |_| (), Some(rare_first)), 30, &[("seed", "1")]));
}

#[test]
fn the_upgrade_steps_give_the_other_words_back() {
    let (language, has_rare) =
        (folder("fr"), |made: Vec<Puzzle>| made.iter().any(|puzzle| puzzle.to.starts_with('q')));
    let (words, settings) = (dictionary(language), [("seed", "1"), ("from", "mare"), ("steps", "2")]);
    let unknown = index_of(&words, |list| list.language = Some("und".into()), None);
    assert!(has_rare(Puzzles::new(&unknown, &options(&settings)).unwrap().flatten().collect()));
    let wider = options(&[&settings[..], &[("vocabulary", "all")]].concat());
    assert!(has_rare(Puzzles::new(&index_of(&words, |_| (), None), &wider).unwrap().flatten().collect()));
}

#[test]
fn an_index_that_folds_accents_keeps_its_clues_and_marks() {
    let language = folder("fr");
    let index = index_of(&dictionary(language), |list| list.fold_accents = Some(String::new()), None);
    let mut settings = options(&[("clues", "true")]);
    settings.read_pairs("bete fete tete").unwrap();
    let puzzle = Puzzles::new(&index, &settings).unwrap().next().unwrap().unwrap();
    assert_eq!(puzzle.clues.unwrap(), [language.clues["fête"].as_str()]);
}

#[test]
fn a_few_words_or_a_mixture_show_no_language() {
    let few = ["gato", "pato", "palo", "pelo"].map(String::from);
    assert_eq!(index_of(&few, |_| (), None).language_in_use(), None);
    let mixed = BTreeSet::from_iter(
        ["de", "fr", "es"].map(folder).into_iter().flat_map(|it| it.words.keys().take(900).cloned()),
    );
    assert_eq!(index_of(&Vec::from_iter(mixed), |_| (), None).language_in_use(), None);
}

#[test]
fn a_typed_oe_or_ae_finds_a_ligature_unless_the_typed_word_is_listed() {
    let index = index_of(&["cœur", "cæcum", "poele", "pœle"].map(String::from), |_| (), None);
    assert_eq!(
        ["COEUR", "caecum", "poele"].map(|typed| index.word(typed).unwrap().text().unwrap()),
        ["cœur", "cæcum", "poele"]
    );
}
