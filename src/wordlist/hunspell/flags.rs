//! The flags after a slash, which name classes of affix and mark entries.

use smallvec::SmallVec;

pub(super) type Flag = u32;

/// A set of flags.
#[derive(Clone, Default)]
pub(super) struct Flags(SmallVec<[Flag; 8]>);

impl Flags {
    /// Whether the set has a flag that the affix file may not have declared.
    pub fn has(&self, flag: impl Into<Option<Flag>>) -> bool {
        flag.into().is_some_and(|flag| self.0.binary_search(&flag).is_ok())
    }

    pub fn iter(&self) -> impl Iterator<Item = Flag> {
        self.0.iter().copied()
    }
}

impl FromIterator<Flag> for Flags {
    fn from_iter<I: IntoIterator<Item = Flag>>(flags: I) -> Self {
        let mut flags: SmallVec<_> = flags.into_iter().collect();
        flags.sort_unstable();
        flags.dedup();
        Self(flags)
    }
}

#[derive(Clone, Copy)]
enum Width {
    Byte,
    TwoBytes,
    Character,
    /// Decimal numbers between commas.
    Number,
}

/// How a dictionary writes its flags: by its `FLAG` line, and its `AF` aliases.
pub(super) struct FlagSyntax {
    width: Width,
    /// If there are any, a set of flags is written as its number here, from 1.
    aliases: Vec<Flags>,
}

impl FlagSyntax {
    pub fn new<'a>(name: Option<&[u8]>, aliases: impl Iterator<Item = &'a [u8]>) -> Self {
        let width = match name {
            Some(b"long") => Width::TwoBytes,
            Some(b"UTF-8") => Width::Character,
            Some(b"num") => Width::Number,
            _ => Width::Byte,
        };
        Self { width, aliases: aliases.map(|field| width.split(field).into_iter().collect()).collect() }
    }

    /// The flag that a directive names.
    pub fn one(&self, field: &[u8]) -> Option<Flag> {
        self.width.split(field).first().copied()
    }

    /// The flags of an entry or an affix.
    pub fn many(&self, field: &[u8]) -> Flags {
        if self.aliases.is_empty() {
            return self.width.split(field).into_iter().collect();
        }
        let alias = number(field).and_then(|number| self.aliases.get((number as usize).checked_sub(1)?));
        alias.cloned().unwrap_or_default()
    }
}

impl Width {
    fn split(self, field: &[u8]) -> SmallVec<[Flag; 8]> {
        match self {
            Self::Byte => field.iter().map(|&byte| byte.into()).collect(),
            Self::TwoBytes => {
                field.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair).into()).collect()
            }
            Self::Character => String::from_utf8_lossy(field).chars().map(Flag::from).collect(),
            Self::Number => field.split(|&byte| byte == b',').filter_map(number).collect(),
        }
    }
}

fn number(field: &[u8]) -> Option<u32> {
    str::from_utf8(field).ok()?.parse().ok()
}
