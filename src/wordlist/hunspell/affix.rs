//! One rule of an affix file: what to strip from a word, what to add, and when.

use super::flags::Flags;

/// Where on a word an affix goes.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Start,
    End,
}

/// One place of a condition: `a`, `[abc]`, `[^abc]` or `.`.
pub(super) struct CharacterSet {
    members: Vec<char>,
    is_negated: bool,
}

pub(super) struct Affix {
    pub side: Side,
    pub strip: String,
    pub add: String,
    /// What the word's characters must be, from the affix's side inwards.
    pub condition: Vec<CharacterSet>,
    /// The continuation flags: further classes that the form can take, and marks.
    pub next: Flags,
    /// Whether it can go with an affix on the other side.
    pub crosses: bool,
    pub may_strip_all: bool,
    /// A word gains at least this many letters from it, and from any affix that goes on top. The inflector sets it.
    pub least_growth: isize,
}

impl Affix {
    /// Fails if a bracket of the condition is not closed.
    pub fn new(side: Side, strip: String, add: String, condition: &str, next: Flags) -> Option<Self> {
        let mut condition = parse_condition(condition)?;
        if matches!(side, Side::End) {
            condition.reverse();
        }
        Some(Self {
            side,
            strip,
            add,
            condition,
            next,
            crosses: false,
            may_strip_all: false,
            least_growth: 0,
        })
    }

    /// Puts the word with this affix in `form`, if the rule fits it.
    pub fn apply(&self, word: &str, form: &mut String) -> bool {
        let parts = match self.side {
            Side::Start if self.fits(word.chars()) => {
                word.strip_prefix(&self.strip).map(|kept| (&*self.add, kept, ""))
            }
            Side::End if self.fits(word.chars().rev()) => {
                word.strip_suffix(&self.strip).map(|kept| ("", kept, &*self.add))
            }
            _ => None,
        };
        let Some((before, kept, after)) = parts.filter(|(_, kept, _)| self.may_strip_all || !kept.is_empty())
        else {
            return false;
        };
        form.clear();
        form.extend([before, kept, after]);
        true
    }

    fn fits(&self, mut characters: impl Iterator<Item = char>) -> bool {
        self.condition
            .iter()
            .all(|set| characters.next().is_some_and(|c| set.members.contains(&c) != set.is_negated))
    }
}

fn parse_condition(mut text: &str) -> Option<Vec<CharacterSet>> {
    let mut sets = Vec::new();
    while let Some(first) = text.chars().next() {
        text = &text[first.len_utf8()..];
        sets.push(match first {
            '.' => CharacterSet { members: Vec::new(), is_negated: true },
            '[' => {
                let inside;
                (inside, text) = text.split_once(']')?;
                let members = inside.strip_prefix('^').unwrap_or(inside).chars().collect();
                CharacterSet { members, is_negated: inside.starts_with('^') }
            }
            _ => CharacterSet { members: vec![first], is_negated: false },
        });
    }
    Some(sets)
}
