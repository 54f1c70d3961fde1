//! What a column's heading says of it, in English, Spanish, French, German and Portuguese.

use unicode_normalization::char::is_combining_mark;

use crate::word::normal_forms::nfd;

/// A cell with more bytes than this is not taken for a heading.
const MOST_BYTES: usize = 64;
const MOST_PARTS: usize = 3;

/// The headings of a puzzle's two ends, without their spaces. Most are ordinary words too, so they count only in pairs.
const ENDS: &str = "from/to start/end start/finish start/goal start/target source/target first/last top/bottom \
    word1/word2 worda/wordb fromword/toword firstword/lastword startword/endword startword/targetword \
    startword/goalword topword/bottomword de/a desde/hasta inicio/fin inicio/final origen/destino primera/ultima \
    palabrainicial/palabrafinal depart/arrivee debut/fin premier/dernier motdedepart/motdarrivee von/bis von/nach \
    start/ziel anfang/ende startwort/zielwort de/para de/ate inicio/fim origem/destino palavrainicial/palavrafinal";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "puzzles"), expect(dead_code, reason = "word lists have only some of these"))]
pub(crate) enum Heading {
    Rank,
    /// Numbers that say nothing of how common a word is.
    Label,
    Count,
    /// A class of words, such as a part of speech.
    Tag,
    /// Text about a word that is not meant as its clue.
    Remark,
    Clue,
    Word,
    /// The words of a file of clues.
    Answer,
    From,
    To,
    Ladder,
    Date,
    Steps,
    Difficulty,
    Seed,
    /// How the two ends are related.
    Link,
    Shuffled,
    /// What `generate` writes, and works out again.
    Derived,
}

impl Heading {
    /// In small letters and without accents. Each may also have a final `s`.
    fn names(self) -> &'static str {
        match self {
            Self::Rank => "rank ranking rang rango position posicion posicao order",
            Self::Label => {
                "id index no row line length len letter syllable year level difficulty point \
                 longitud longueur lange comprimento letra lettre buchstaben"
            }
            Self::Count => {
                "count freq frequency frequencies occurrence use score weight n anzahl haufigkeit frecuencia frequence \
                 frequencia"
            }
            Self::Tag => "pos speech category type tag other tipo categoria categorie kategorie typ wortart",
            Self::Remark => {
                "translation example note comment nota ejemplo exemple exemplo beispiel notiz traduccion traduction \
                 traducao ubersetzung"
            }
            Self::Clue => {
                "clue hint definition meaning description gloss pista definicion significado descripcion indice \
                 hinweis hinweise tipp bedeutung beschreibung umschreibung dica definicao descricao"
            }
            Self::Word => {
                "word lemma term ngram token entry headword spelling form vocabulary wort worter mot palabra palavra"
            }
            Self::Answer => "answer solution rung respuesta solucion reponse antwort losung resposta solucao",
            Self::Ladder => {
                "ladder solution answer escalera solucion echelle leiter wortleiter losung escada solucao"
            }
            Self::Date => "date day fecha dia jour datum data",
            Self::Steps => "step",
            Self::Difficulty => "difficulty",
            Self::Seed => "seed",
            Self::Link => "link",
            Self::Shuffled => "shuffled",
            Self::Derived => "solutions fair",
            Self::From | Self::To => "",
        }
    }

    /// The first of some headings that a cell is: with ranks before counts, `frequency rank` heads ranks.
    pub fn of(cell: &str, among: &[Self]) -> Option<Self> {
        if cell.len() > MOST_BYTES {
            return None;
        }
        let name = folded(cell);
        let parts = || name.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty());
        // A definition may hold any of these words, so a heading is short and has no article.
        let is_prose = parts().nth(MOST_PARTS).is_some()
            || parts().rev().skip(1).any(|part| ["a", "an", "the", "to"].contains(&part));
        let is_name = |part: &str, name: &str| part == name || part.strip_suffix('s') == Some(name);
        let is = |heading: &Self| match heading {
            Self::From => ends().any(|(from, _)| is_joined(&name, from)),
            Self::To => ends().any(|(_, to)| is_joined(&name, to)),
            _ => !is_prose && parts().any(|part| heading.names().split(' ').any(|name| is_name(part, name))),
        };
        among.iter().copied().find(is)
    }
}

/// Whether two cells are the headings of a puzzle's first and last words.
#[cfg(feature = "puzzles")]
pub(crate) fn are_ends(first: &str, last: &str) -> bool {
    let (first, last) = (folded(first), folded(last));
    ends().any(|(from, to)| is_joined(&first, from) && is_joined(&last, to))
}

/// Whether two headings differ only in letter case, accents, spaces and punctuation.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    let letters: String = folded(other).chars().filter(|c| c.is_alphanumeric()).collect();
    if letters.is_empty() { one == other } else { is_joined(&folded(one), &letters) }
}

fn ends() -> impl Iterator<Item = (&'static str, &'static str)> {
    ENDS.split(' ').filter_map(|pair| pair.split_once('/'))
}

fn is_joined(name: &str, letters: &str) -> bool {
    name.chars().filter(|c| c.is_alphanumeric()).eq(letters.chars())
}

fn folded(cell: &str) -> String {
    nfd(&cell.to_lowercase()).filter(|&c| !is_combining_mark(c)).collect()
}
