//! Hunspell dictionaries. The expected forms are those that `man 5 hunspell` describes.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use changeling::{BuildOptions, Index, Watcher, WordList};
use proptest::prelude::*;

use super::{options, words_with};
use crate::format::reader::marks_of;
use crate::random::{bytes_of, config, cube};

const INFLECT: (&str, &str) = ("inflect", "true");

fn distinct(dic: impl AsRef<[u8]>, aff: impl AsRef<[u8]>, settings: &[(&str, &str)]) -> BTreeSet<String> {
    match WordList::read_hunspell(dic.as_ref(), aff.as_ref(), &options(settings)) {
        Ok(list) => list.words().map(String::from).collect(),
        Err(error) if error.message().code() == "no-usable-word" => BTreeSet::new(),
        Err(error) => panic!("{error}"),
    }
}

fn set(words: &str) -> BTreeSet<String> {
    words.split(' ').map(String::from).collect()
}

#[test]
fn inflecting_follows_the_affix_file() {
    // A semicolon stands for a line end.
    for (aff, dic, expected) in [
        (
            "PFX A Y 1;PFX A 0 re .;SFX B Y 2;SFX B 0 ed [^y];SFX B y ied y",
            "try/B;work/AB",
            "try tried work worked rework reworked",
        ),
        ("PFX A N 1;PFX A 0 re .;SFX B Y 1;SFX B 0 s .", "do/AB", "do dos redo"),
        ("SFX Y Y 1;SFX Y 0 s/Y .;SFX X Y 1;SFX X 0 able/Y .", "drink/X", "drink drinkable drinkables"),
        (
            "PFX P Y 1;PFX P 0 un;SFX S Y 1;SFX S 0 s;SFX R Y 1;SFX R 0 able/PS",
            "do/R",
            "do doable doables undoable undoables",
        ),
        ("PFX P Y 1;PFX P 0 en/S .;SFX S Y 1;SFX S 0 s .", "rich/P", "rich enrich enrichs"),
        (
            "CIRCUMFIX X;PFX A Y 1;PFX A 0 leg/X .;SFX C Y 2;SFX C 0 obb .;SFX C 0 ebb/AX .",
            "nagy/C",
            "nagy nagyobb legnagyebb",
        ),
        ("NEEDAFFIX n;SFX A Y 1;SFX A 0 a/nB .;SFX B Y 1;SFX B 0 s .", "cas/nA", "casas"),
        ("FORBIDDENWORD !;SFX S Y 1;SFX S 0 s .", "foot/S;foots/!;cog/!S;co/S", "foot co cos"),
        ("ONLYINCOMPOUND c;SFX S Y 2;SFX S 0 s/c .;SFX S 0 e .", "arbeit/S;bar/cS", "arbeit arbeite"),
        ("SFX A Y 1;SFX A go went go", "go/A;forgo/A", "go forgo forwent"),
        ("FULLSTRIP;SFX A Y 1;SFX A go went go", "go/A", "go went"),
        ("COMPLEXPREFIXES;PFX A Y 1;PFX A 0 re/B .;PFX B Y 1;PFX B 0 un .", "do/A", "do redo unredo"),
        ("FLAG long;SFX Aa Y 1;SFX Aa 0 s .;SFX aB Y 1;SFX aB 0 x .", "cat/AaBb", "cat cats"),
        ("FLAG num;SFX 1 Y 1;SFX 1 0 x .;SFX 12 Y 1;SFX 12 0 s .", "cat/7,12", "cat cats"),
        ("FLAG UTF-8;SFX é Y 1;SFX é 0 s .;SFX è Y 1;SFX è 0 x .", "cat/é", "cat cats"),
        (
            "AF 2;AF A # 1;AF B;SFX A Y 1;SFX A 0 y/2 .;SFX B Y 1;SFX B 0 s .",
            "toy/2\t7;cat/1",
            "toy toys cat caty catys",
        ),
        ("IGNORE -;OCONV 1;OCONV ĳ ij;SFX S Y 1;SFX S 0 -s .", "b-ĳ/S po:noun", "bij bijs"),
    ] {
        for end in ["\n", "\r\n"] {
            let (dic, aff) =
                (format!("9;{dic}").replace(';', end), format!("\u{FEFF}{aff}").replace(';', end));
            assert_eq!(distinct(&dic, &aff, &[INFLECT]), set(expected), "{aff}");
        }
    }
}

#[test]
fn stems_that_are_no_words_are_left_out_and_reported() {
    let aff =
        "FORBIDDENWORD !\nNEEDAFFIX n\nONLYINCOMPOUND c\nSFX S Y 1\nSFX S 0 s .\nSFX Z Y 1\nSFX Z 0 0 .\n";
    let dic = "170812\t1\n\ta comment\ncat/S\ncog/!\nbin/nS\nchat/nZ\nfoo/c\nand\\/or/S\n";
    let list = WordList::read_hunspell(dic.as_bytes(), aff.as_bytes(), &options(&[])).unwrap();
    assert_eq!(list.words().collect::<Vec<_>>(), ["cat", "chat"]);
    let skipped: Vec<_> =
        list.report().skipped.iter().map(|kind| (kind.reason, kind.example.as_str())).collect();
    assert_eq!(
        skipped,
        [("affix-only", "bin"), ("compound-only", "foo"), ("forbidden", "cog"), ("punctuation", "and/or")]
    );
    assert!(list.report().messages().next().unwrap().remedies().any(|remedy| remedy.option == "inflect"));
}

#[test]
fn the_affix_file_names_the_encoding_and_the_language() {
    assert_eq!(
        distinct(b"1\n\xB3\xB1k/A", b"SET ISO8859-2\nSFX A Y 1\nSFX A 0 \xEA k", &[INFLECT]),
        set("łąk łąkę")
    );
    assert_eq!(distinct(b"1\n\xE4\xE0", "SET microsoft-cp1251", &[]), set("да"));
    assert_eq!(
        distinct(b"1\nl\xC3\xB3/\xFF", b"SET UTF-8\nSFX \xFF Y 1\nSFX \xFF 0 t .", &[INFLECT]),
        set("ló lót")
    );
    assert_eq!(distinct("1\ncaf/A", b"SFX A Y 1\nSFX A 0 \xE9 .", &[INFLECT]), set("caf café"));
    assert_eq!(distinct("1\nKIR", "LANG tr_TR", &[]), set("kır"));
    assert_eq!(distinct("1\nKIR", "LANG tr_TR", &[("language", "en")]), set("kir"));
}

#[test]
fn a_dictionary_is_known_without_its_affix_file() {
    assert_eq!(words_with("casa/S\ncosa/S\nmasa/GS\nde\n", &[]), "casa cosa masa de");
    assert_eq!(words_with("170812\t1\nكتب/61\nقلم/7\n", &[]), "كتب قلم");
    assert_eq!(words_with("cat/so\ndog\n", &[("list-format", "hunspell")]), "cat dog");
    for first in ["1984", "3"] {
        assert_eq!(words_with(&format!("{first}\nAC/DC\ncat\nand/or\n"), &[]), "cat");
    }
}

#[test]
fn the_affix_file_is_found_beside_the_dictionary() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("xx.dic");
    std::fs::write(&path, b"1\n\xB3\xB1k/S\n").unwrap();
    assert!(
        WordList::open(&path, &options(&[])).unwrap_err().to_string().contains("put its .aff file beside it")
    );
    std::fs::write(&path, "1\ncat/S\n").unwrap();
    assert!(WordList::open(&path, &options(&[INFLECT])).unwrap_err().to_string().contains(".aff beside it"));
    std::fs::write(path.with_extension("aff"), "SFX S Y 1\nSFX S 0 s .\nSFX T 0 x [a\n").unwrap();
    let list = WordList::open(&path, &options(&[INFLECT])).unwrap();
    assert_eq!(list.words().len(), 2);
    assert!(list.report().notes[0].to_string().contains("such as line 3"));
    let stop = Watcher::new(|_| ControlFlow::Break(()));
    assert_eq!(
        WordList::open_watched(&path, &options(&[INFLECT]), &stop).unwrap_err().reason(),
        "interrupted"
    );
}

#[test]
fn a_flag_on_a_stem_covers_its_forms() {
    const OFFENSIVE: u8 = 1 << 2;
    const SENSITIVE: u8 = 1 << 7;
    let aff = "LANG es\nNOSUGGEST !\nNEEDAFFIX n\nSFX S Y 2\nSFX S 0 s .\nSFX S 0 zaza .\n";
    let dic = "6\nrana/S\nrana/!\nlana/S\ncana/S!\nputa/S\npana/nS\n";
    let mut build = BuildOptions::default();
    build.offensive = Some(WordList::from_words(["Lana", "pana", "ranas"], &options(&[])).unwrap());
    let list = WordList::read_hunspell(dic.as_bytes(), aff.as_bytes(), &options(&[INFLECT])).unwrap();
    let file = bytes_of(&Index::build(list, &build).unwrap());
    assert_eq!(marks_of(&file, &["rana", "ranazaza"]), [0; 2]);
    assert_eq!(marks_of(&file, &["ranas", "lana", "lanas", "lanazaza", "panas"]), [OFFENSIVE; 5]);
    assert_eq!(marks_of(&file, &["cana", "canas", "putazaza"]), [SENSITIVE; 3]);
}

#[test]
fn too_many_forms_are_refused_unless_the_length_is_limited() {
    let rules: String = cube(8).map(|suffix| format!("SFX A 0 {suffix}/A .\n")).collect();
    let (dic, aff) =
        (cube(14).map(|stem| stem + "/A\n").collect::<String>(), format!("SFX A Y 256\n{rules}"));
    let error = WordList::read_hunspell(dic.as_bytes(), aff.as_bytes(), &options(&[INFLECT])).unwrap_err();
    assert_eq!(error.reason(), "too-large");
    assert_eq!(error.message().remedies().next().unwrap().option, "max-letters");
    assert_eq!(distinct(dic, aff, &[INFLECT, ("max-letters", "20")]).len(), 1 << 14);
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn a_limit_on_length_loses_only_longer_forms(
        rules in prop::collection::vec("(PFX P|SFX [ST]) (0|[ab]{1,3}) (0|[ab\u{301}]{1,3})(/[PST]{1,2})? (\\.|a|\\[\\^a\\])\n", 1..12),
        dic in "([ab]{1,7}/[PST]{1,3}\n){1,8}",
        most in 1..6_usize,
        letters in "none|ab|aa,bab|ba,abb",
    ) {
        let aff = format!("PFX P Y 99\nSFX S Y 99\nSFX T Y 99\n{}", rules.concat());
        let (letters, most) = (("letters", letters.as_str()), most.to_string());
        let limit = ("max-letters", most.as_str());
        let short = WordList::from_words(distinct(&dic, &aff, &[INFLECT]), &options(&[letters, limit]));
        let expected = BTreeSet::from_iter(short.iter().flat_map(WordList::words).map(String::from));
        prop_assert_eq!(distinct(&dic, &aff, &[INFLECT, letters, limit]), expected);
    }
}
