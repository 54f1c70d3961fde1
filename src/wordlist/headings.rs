//! What a column's heading says of it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Rank,
    /// Numbers that say nothing of how common a word is.
    Label,
    Count,
    Text,
    Word,
}

/// In order of precedence: `frequency rank` heads ranks, and `word count` counts.
const KNOWN: [(Heading, &str); 5] = [
    (Heading::Rank, "rank ranking rang position order"),
    (Heading::Label, "id index no row line length len letter syllable year level difficulty point"),
    (Heading::Count, "count freq frequency frequencies occurrence use score weight n anzahl"),
    (
        Heading::Text,
        "definition meaning clue hint description translation example pos speech category type note",
    ),
    (Heading::Word, "word lemma term ngram token entry headword spelling form vocabulary wort mot palabra"),
];

pub(super) fn kind(cell: &str) -> Option<Heading> {
    let parts = || cell.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    // A definition may hold any of these words, so a heading is short and has no article.
    if parts().nth(3).is_some() || parts().any(|part| ["a", "an", "the", "to"].contains(&part)) {
        return None;
    }
    let is_name = |part: &str, name: &str| {
        part.eq_ignore_ascii_case(name)
            || part.strip_suffix(['s', 'S']).is_some_and(|one| one.eq_ignore_ascii_case(name))
    };
    let has_any = |names: &str| parts().any(|part| names.split(' ').any(|name| is_name(part, name)));
    KNOWN.iter().find(|(_, names)| has_any(names)).map(|&(heading, _)| heading)
}

/// Whether cells name a column of words, and one of something else.
pub(super) fn names_columns<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let kinds: Vec<Heading> = cells.filter_map(kind).collect();
    kinds.contains(&Heading::Word) && kinds.iter().any(|&kind| kind != Heading::Word)
}

/// Whether a line starts with a capital, as a title or a header does, where the lines below it do not.
pub(super) fn stands_out<'a>(line: &str, below: impl Iterator<Item = &'a str>) -> bool {
    let is_capitalized =
        |line: &str| line.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase);
    let below: Vec<bool> = below.take(20).map(is_capitalized).collect();
    is_capitalized(line) && below.len() > 1 && !below.contains(&true)
}
