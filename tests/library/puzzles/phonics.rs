//! Puzzles in the letters and sounds that a class has been taught.

use std::collections::BTreeSet;

use changeling::{Index, Puzzles, Rule};

use super::{options, puzzles};
use crate::english::english;
use crate::random::index_of;

const CONSONANTS: &str = "b,c,d,f,g,h,j,k,l,m,n,p,r,s,t,v,w,x,y,z";

/// Why a word cannot be the first, if the letters or the shapes rule it out.
fn objection(index: &Index, word: &str, using: &str, shape: &str) -> Option<String> {
    let settings = options(&[("from", word), ("using", using), ("shape", shape)]);
    Puzzles::new(index, &settings).err().map(|error| error.to_string())
}

#[test]
fn each_letter_and_group_must_have_its_usual_sound() {
    let (index, letters) = (english(Rule::CHANGE1), format!("{CONSONANTS},a,e,i,o,u"));
    for word in ["buy", "put", "was", "won", "gem", "of"] {
        assert!(
            objection(&index, word, &letters, "").unwrap().contains("does not sound as it is spelt"),
            "{word}"
        );
    }
    let needs = [
        ("ship", "sh"),
        ("make", "a_e"),
        ("saw", "aw"),
        ("sir", "ir"),
        ("for", "or"),
        ("bell", "ll"),
        ("sink", "nk"),
    ];
    for (word, group) in needs {
        assert!(objection(&index, word, &letters, "").unwrap().contains(group), "{word}");
        assert_eq!(objection(&index, word, &format!("{letters},{group}"), "cvc,cv"), None);
    }
    assert_eq!(objection(&index, "makes", "M,A-E,K,S", "cvcc"), None);
    assert!(objection(&index, "have", "h,a_e,v", "").is_some());
    assert!(objection(&index, "stop", &letters, "cvc").unwrap().contains("--shape"));
    assert_eq!(objection(&index, "stop", "st,o,p", "cvc"), None);
    assert!(objection(&index, "tapis", &letters, "").unwrap().contains("whose sounds are known"));
}

#[test]
fn a_chain_keeps_to_the_letters_and_the_shapes() {
    let settings = [("using", "s,a,t,p,i,n,m,d"), ("shape", "cvc"), ("detours", "true"), ("seed", "1")];
    for dated in [false, true] {
        let seed = if dated { ("date", "2027-03-29") } else { settings[3] };
        for puzzle in puzzles(&english(Rule::CHANGE1), &[&settings[..3], &[seed]].concat(), 5) {
            assert!(puzzle.ladder.windows(2).all(|step| Rule::CHANGE1.is_move(&step[0], &step[1])));
            for word in &puzzle.ladder {
                let shape = String::from_iter(
                    word.chars().map(|letter| if "ai".contains(letter) { 'v' } else { 'c' }),
                );
                assert!(shape == "cvc" && word.chars().all(|letter| "satpinmd".contains(letter)), "{word}");
                assert_ne!(word, "tit");
            }
        }
    }
}

#[test]
fn a_group_is_changed_in_one_move() {
    let settings = [("using", "sh,t,o,p"), ("from", "shop"), ("to", "top")];
    assert_eq!(puzzles(&english(Rule::CHANGE1), &settings, 1)[0].ladder, ["shop", "top"]);
}

#[test]
fn chains_give_practice_in_the_groups() {
    let using = format!("{CONSONANTS},a,e,i,o,u,sh,ch,th");
    let settings =
        [("using", &*using), ("shape", "cvc"), ("vocabulary", "basic"), ("detours", "true"), ("seed", "1")];
    let run = puzzles(&english(Rule::CHANGE1), &settings, 6);
    let words = Vec::from_iter(run.iter().flat_map(|puzzle| &puzzle.ladder));
    // About one such word in seven has a group.
    assert!(4 * words.iter().filter(|word| word.len() > 3).count() >= words.len(), "{words:?}");
}

#[test]
fn another_list_goes_by_spelling_and_says_so() {
    let index = index_of(["chapa", "capa", "cepa", "mapa", "copa", "yapa", "apa"], Rule::CHANGE1);
    let run = Puzzles::new(&index, &options(&[("using", "ch,c,m,y,a,p"), ("shape", "cvcv"), ("steps", "1")]))
        .unwrap();
    assert!(run.notes().iter().any(|note| note.code() == "by-spelling"), "{:?}", run.notes());
    let words = BTreeSet::from_iter(run.map_while(Result::ok).flat_map(|puzzle| puzzle.ladder));
    assert_eq!(Vec::from_iter(words), ["capa", "chapa", "mapa", "yapa"]);

    let own = index_of(["cat", "cut", "put", "pat", "pot", "cot", "zat"], Rule::CHANGE1);
    let run = Puzzles::new(&own, &options(&[("using", "c,a,t,u,p,o,z"), ("steps", "1")])).unwrap();
    assert!(run.notes()[0].to_string().contains("1 word, such as \"zat\""), "{:?}", run.notes());
    let words = BTreeSet::from_iter(run.map_while(Result::ok).flat_map(|puzzle| puzzle.ladder));
    assert!(words.contains("zat") && !words.contains("put"));
}

#[test]
fn too_few_words_are_counted_and_the_best_further_letter_is_named() {
    let index = index_of(["sat", "pat", "mat", "map", "sam", "pit", "dog"], Rule::CHANGE1);
    let first =
        |using| Puzzles::new(&index, &options(&[("using", using), ("steps", "2")])).unwrap().next().unwrap();
    let message = first("s,a,t,p").unwrap_err().to_string();
    assert!(
        message.contains("with 2 words") && message.contains("adding m to --using, which gives 3 words"),
        "{message}"
    );
    assert!(first("s,a,t,p,m").is_ok());
}

#[test]
fn mistyped_letters_and_shapes_are_named() {
    let index = english(Rule::CHANGE1);
    assert!(objection(&index, "cat", "c,a,t,3", "").unwrap().contains("\"3\" is no letter"));
    assert!(objection(&index, "cat", "c,a,t", "cat").unwrap().contains("\"cat\" is no pattern"));
    let mut run = Puzzles::new(&index, &options(&[("using", "satpin")])).unwrap();
    assert_eq!(run.notes()[0].code(), "unused-group");
    assert!(run.next().unwrap().unwrap_err().to_string().contains("with 0 words"));
}
