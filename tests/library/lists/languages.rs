//! A language's own spelling rules, in lists and in questions.

use std::collections::BTreeSet;

use changeling::{BuildOptions, Index, ListOptions, Rule, WordList};
use proptest::prelude::*;

use super::{options, words_with};
use crate::edges::graph_of;
use crate::plain::{Plain, is_move};
use crate::random::{bytes_of, config, rules};

fn index(text: &str, language: &str, rule: Rule) -> Index {
    let list = WordList::read(text.as_bytes(), &options(&[("language", language)])).unwrap();
    let mut options = BuildOptions::default();
    options.rule = rule;
    Index::build(list, &options).unwrap()
}

#[test]
fn each_language_spells_its_own_way() {
    for (language, text, expected) in [
        ("tr", "KIR\nKİR\nI\u{307}ki\ni\u{307}l", "kır kir iki il"),
        ("az-Latn", "QIZ", "qız"),
        ("en", "KIR", "kir"),
        ("el", "ΟΔΟΣ\nοδός", "οδος οδός"),
        ("fa", "می\u{200C}روم", "میروم"),
        ("ca", "CEL·LA\nceŀla\nca·sa", "cel·la cel·la"),
        ("es", "cel·la\ncasa", "casa"),
        ("uk", "м'ята\nпʼята\nсім’я\n'так\nні'", "м'ята п'ята сім'я"),
        ("ru", "м'ята\nда", "да"),
        ("fa", "كيف", "کیف"),
        ("ro", "ţară\nŞi", "țară și"),
        ("tr", "şu", "şu"),
    ] {
        assert_eq!(words_with(text, &[("language", language)]), expected, "{language}");
    }
}

#[test]
fn folding_keeps_an_alphabets_own_letters() {
    for (language, text, expected) in [
        ("es", "año\nárbol", "año arbol"),
        ("sv_SE", "åäö\nidé", "åäö ide"),
        ("fi", "pää", "pää"),
        ("nb", "blå\nallé", "blå alle"),
        ("ru", "мёд\nмой", "мед мой"),
        ("uk", "їжак\nмій", "їжак мій"),
        ("tr", "ÇİĞ\nkâr\nüşü", "çiğ kar üşü"),
        ("he", "שָׁלוֹם", "שלום"),
        ("ar", "كَتَبَ\nأَب", "كتب أب"),
        ("fr", "año", "ano"),
    ] {
        assert_eq!(words_with(text, &[("language", language), ("fold-accents", "")]), expected, "{language}");
    }
}

#[test]
fn questions_follow_the_language_of_the_index() {
    for (language, text, typed, expected) in [
        ("tr", "kır\nkir", "KIR", "kır"),
        ("tr", "iki", "İki", "iki"),
        ("de", "Fuß\nMaßstab", "MASSSTAB", "maßstab"),
        ("de", "Maße\nMasse", "MASSE", "masse"),
        ("el", "οδός", "οδόσ", "οδός"),
        ("he", "שם", "שמ", "שם"),
        ("fa", "میروم", "می\u{200C}روم", "میروم"),
        ("ca", "cel·la", "cel.la", "cel·la"),
        ("uk", "м'ята", "Мʼята", "м'ята"),
        ("uk", "вода", "вода\u{301}", "вода"),
        ("fa", "کیف", "كيف", "کیف"),
        ("ro", "țară", "ŢARĂ", "țară"),
        ("ja", "ネコ\nいぬ", "ねこ", "ネコ"),
        ("ja", "ネコ\nいぬ", "ｲﾇ", "いぬ"),
        ("ja", "ネコ\nねこ", "ねこ", "ねこ"),
        ("en", "cat", "Ｃａｔ", "cat"),
        ("en", "ﬁn\nfin", "ﬁn", "ﬁn"),
        ("nl", "ijs", "ĳs", "ijs"),
        ("nl", "ĳs", "IJS", "ĳs"),
        ("hr", "ljut", "ǈut", "ljut"),
        ("ar", "كتب", "كَتَـبَ", "كتب"),
        ("he", "שלום", "שָׁלוֹם", "שלום"),
    ] {
        assert_eq!(index(text, language, Rule::CHANGE1).word(typed).unwrap().text().unwrap(), expected);
    }
    assert!(index("Fuß", "en", Rule::CHANGE1).word("fuss").is_none());
}

#[test]
fn a_final_form_is_no_change_and_a_geminate_is_two_letters() {
    assert_eq!(index("שם\nשמש", "he", Rule::EDIT1).ladder("שם", "שמש").unwrap().to_string(), "שם שמש");
    assert_eq!(index("πας\nπασα", "el", Rule::EDIT1).ladder("πας", "πασα").unwrap().to_string(), "πας πασα");
    assert!(index("שם\nשמש", "en", Rule::EDIT1).ladder("שם", "שמש").is_err());
    let catalan = index("cel·la\ncella\nsella", "ca", Rule::CHANGE1);
    assert_eq!(catalan.ladder("cel·la", "sella").unwrap().to_string(), "cel·la cella sella");
}

/// A word with one character for each letter, and the same one for the forms that are compared as one.
fn as_compared(word: &str) -> String {
    word.replace('ς', "σ").replace('ם', "מ").replace('ן', "נ").replace("l·", "ŀ")
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn moves_match_brute_force_in_each_language(
        rule in rules(),
        (language, entries) in prop_oneof![
            (Just("el"), prop::collection::vec("[αάσςτ]{1,4}", 1..60)),
            (Just("he"), prop::collection::vec("([שמםנן]|ש\u{5C1}){1,4}", 1..60)),
            (Just("fa"), prop::collection::vec("([میر]\u{200C}?){0,3}[میر]", 1..60)),
            (Just("ca"), prop::collection::vec("(a|l|l·l){1,4}", 1..60)),
        ],
    ) {
        let index = index(&entries.join("\n"), language, rule);
        let words: BTreeSet<String> = entries.iter().map(|entry| entry.replace('\u{200C}', "")).collect();
        let neighbors = |word: &String| {
            let is_joined = |other: &&String| is_move(rule, &as_compared(word), &as_compared(other));
            (word.clone(), words.iter().filter(is_joined).cloned().collect())
        };
        prop_assert_eq!(graph_of(&index), Plain(words.iter().map(neighbors).collect()));
        for entry in &entries {
            prop_assert_eq!(index.word(entry).unwrap().text().unwrap(), entry.replace('\u{200C}', ""));
        }
        Index::from_bytes(bytes_of(&index)).unwrap().check().unwrap();
    }
}

#[test]
fn a_second_list_finds_words_as_a_question_does() {
    for (language, words, entry) in [("de", ["groß", "klein"], "gross"), ("el", ["οδός", "φως"], "οδόσ")]
    {
        let mut build = BuildOptions::default();
        build.frequencies =
            Some(WordList::read_auxiliary(entry.as_bytes(), &ListOptions::default()).unwrap());
        let list = WordList::from_words(words, &options(&[("language", language)])).unwrap();
        let index = Index::build(list, &build).unwrap();
        assert!(
            words.map(|word| index.word(word).unwrap().rarity()).is_sorted_by(|a, b| a < b),
            "{language}"
        );
    }
}

#[test]
fn a_second_list_is_spelt_as_the_main_one() {
    let mut build = BuildOptions::default();
    build.offensive = Some(WordList::read_auxiliary(&b"KIR\n"[..], &ListOptions::default()).unwrap());
    let list = WordList::from_words(["kır", "kir"], &options(&[("language", "tr")])).unwrap();
    let index = Index::build(list, &build).unwrap();
    assert_eq!(["kır", "kir"].map(|word| index.word(word).unwrap().is_offensive()), [true, false]);
}

#[test]
fn a_tag_is_checked_and_kept_in_its_usual_case() {
    assert_eq!(index("a", "PT_br", Rule::CHANGE1).language(), Some("pt-BR"));
    assert_eq!(index("a", "sr-latn", Rule::CHANGE1).language(), Some("sr-Latn"));
    for bad in ["", "turkish", "t\u{1b}", "en-", &["en"; 20].join("-")] {
        assert_eq!(ListOptions::default().set("language", bad).unwrap_err().reason(), "bad-option", "{bad}");
    }
}
