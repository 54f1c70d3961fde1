//! Which words are forms of one word, and which mean too little by themselves to be the end of a puzzle.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use crate::error::Result;
use crate::format::mark;
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;

/// English words that no ending explains, each family with its base form first. Only short words matter.
const IRREGULAR_FAMILIES: &str = "arise arose arisen, awake awoke, bath bathe, bear bore born borne, become became, \
    begin began begun, bend bent, bid bade, bind bound, bite bit, bleed bled blood, blow blew blown, break broke broken, \
    breath breathe, breed bred, build built, burn burnt, calf calves, choose chose chosen, cling clung, cloth clothe, \
    come came, creep crept, deal dealt, dig dug, dive dove, do does did done, draw drew drawn, dream dreamt, \
    drink drank drunk, drive drove driven, dwell dwelt, eat ate, fall fell, feed fed food, feel felt, fill full, \
    flee fled, fling flung, fly flew flown, foot feet, forget forgot, freeze froze frozen, get got, give gave given, \
    go goes gone, goose geese, grow grew grown, hang hung, have has had, he him his, hear heard, hide hid, hold held, \
    kneel knelt, know knew known, lay laid lain, lead led, lean leant, leap leapt, lend lent, life lives live, \
    light lit, lose lost loss, make made, man men, me my, mean meant, meet met, mow mown, pay paid, prove proof, \
    ride rode rid, ring rang rung, rise rose risen, run ran, say said, see saw seen, sell sold sale, send sent, \
    sew sewn, shake shook shaken, shine shone, shoot shot, show shown, shrink shrank shrunk, sing sang sung song, \
    sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung, slink slunk, smell smelt, \
    sow sown, speak spoke spoken, speed sped, spell spelt, spend spent, spill spilt, spin spun, spit spat, \
    spring sprang sprung, steal stole stolen, stick stuck, sting stung, stink stank stunk, stride strode, \
    strike struck, string strung, strive strove, swear swore sworn, sweep swept, swim swam swum, swing swung, \
    take took taken, tear tore torn, tell told, this these those, throw threw thrown, tooth teeth, tread trod, \
    wake woke woken, wear wore worn, weave wove woven, weep wept, who whom, will would, win won, woman women, \
    wring wrung, write wrote";

/// English articles, pronouns, prepositions, conjunctions, auxiliary verbs and exclamations.
const FUNCTION_WORDS: &str = "about above after ah aha also am amid among an and any are as at aught ay be been being \
    both but by could did do does doth each eh either else em ever every for from ha had has hath have he hence her \
    hers hey him his ho how huh if in into is it its lest ma me might mine much must my nay no nor not of off oh on \
    only onto or other ought our ours pa per quite rather re shall she should since so some such than that the thee \
    their theirs them then there these they thine this those thou though thus thy till to too until unto upon us \
    very via was we were what when where which while who whom whose why with would yea yet you your yours";

/// Regular English endings, each with what it replaces.
const ENDINGS: [(&str, &str); 12] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("d", ""),
    ("ed", ""),
    ("ied", "y"),
    ("r", ""),
    ("er", ""),
    ("st", ""),
    ("est", ""),
    ("ing", "e"),
    ("ing", ""),
];

pub(crate) fn is_function_word(index: &Index, id: u32) -> Result<bool> {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| FUNCTION_WORDS.split(' ').collect());
    Ok(index.is_english() && WORDS.contains(index.text(id)?))
}

/// Whether a word is marked as inflected or, where marks may be lacking, is a listed word plus `s`.
pub(crate) fn is_inflected(index: &Index, id: u32) -> Result<bool> {
    let is_marked = index.facts(id)?.has(mark::INFLECTED);
    Ok(is_marked || !index.is_english() && without_plural_s(index, index.text(id)?).is_some())
}

/// The listed word that this one is a form of, or else the word itself. It errs towards finding one: it takes
/// rainy for a form of rain, and so also party for a form of part.
pub(crate) fn base_form(index: &Index, id: u32) -> Result<u32> {
    static BASES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let forms = |family: &'static str| {
            let (base, forms) = family.split_once(' ').unwrap_or_default();
            forms.split(' ').map(move |form| (form, base))
        };
        IRREGULAR_FAMILIES.split(", ").flat_map(forms).collect()
    });
    let word = index.text(id)?;
    if !index.is_english() {
        return Ok(without_plural_s(index, word).unwrap_or(id));
    }
    let irregular = |word: &str| BASES.get(word).and_then(|base| index.id(base));
    let common = |stem: &str| {
        let is_common =
            |&id: &u32| index.facts(id).is_ok_and(|facts| facts.is_within(Vocabulary::Common, true));
        irregular(stem).or_else(|| index.id(stem).filter(is_common))
    };
    let is_marked = index.facts(id)?.has(mark::INFLECTED);
    let regular = || {
        if is_marked {
            ENDINGS
                .iter()
                .find_map(|(ending, replaced)| common(&(word.strip_suffix(ending)?.to_owned() + replaced)))
        } else {
            // Derived words such as baker and rainy.
            let is_derived = word.len() > 4 && (word.ends_with("er") || word.ends_with('y'));
            common(word.get(..word.len() - 1).filter(|_| is_derived)?)
        }
    };
    Ok(irregular(word).or_else(regular).unwrap_or(id))
}

fn without_plural_s(index: &Index, word: &str) -> Option<u32> {
    index.id(word.strip_suffix('s').filter(|stem| !stem.ends_with('s'))?)
}
