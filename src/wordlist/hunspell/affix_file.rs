//! Reading a Hunspell affix file, as `man 5 hunspell` describes it.
//!
//! The file is read as bytes, because flags need not be text in the file's encoding.

use std::borrow::Cow;

use encoding_rs::Encoding;
use foldhash::HashMap;

use super::affix::{Affix, Side};
use super::conversions::Conversions;
use super::entries::lines;
use super::flags::{Flag, FlagSyntax, Flags};
use crate::word::language_tag;

/// The flags that mark entries and affixes, where the file declares them.
#[derive(Clone, Copy)]
pub(super) struct Markers {
    pub forbidden: Option<Flag>,
    pub needs_affix: Option<Flag>,
    pub compound_only: Option<Flag>,
    pub circumfix: Option<Flag>,
    pub never_suggested: Option<Flag>,
}

/// The fields of each line.
pub(super) struct Directives<'a>(Vec<Vec<&'a [u8]>>);

impl<'a> Directives<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let fields =
            |line: &'a [u8]| line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty()).collect();
        Self(lines(bytes).map(fields).collect())
    }

    /// The arguments of each line with this name.
    fn all(&self, name: &str) -> impl Iterator<Item = &[&'a [u8]]> {
        self.0
            .iter()
            .filter(move |fields| fields.first() == Some(&name.as_bytes()))
            .map(|fields| &fields[1..])
    }

    fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    pub fn value(&self, name: &str) -> Option<&'a [u8]> {
        self.all(name).find_map(|arguments| arguments.first().copied())
    }
}

/// What an affix file says about the words of its dictionary.
pub(super) struct AffixFile {
    pub language: Option<String>,
    pub syntax: FlagSyntax,
    pub markers: Markers,
    /// The classes of affix that a word can take two of. They are the suffixes, but for `COMPLEXPREFIXES`,
    /// under which these two tables change places.
    pub suffixes: HashMap<Flag, Vec<Affix>>,
    pub prefixes: HashMap<Flag, Vec<Affix>>,
    /// The numbers of the `PFX` and `SFX` lines that make no sense.
    pub bad_lines: Vec<usize>,
    encoding: &'static Encoding,
    ignored: Vec<char>,
    pub conversions: Conversions,
}

impl AffixFile {
    pub fn new(directives: &Directives<'_>, encoding: &'static Encoding) -> Self {
        let text = |bytes| encoding.decode_without_bom_handling(bytes).0.into_owned();
        // The first `AF` line only counts the others.
        let aliases =
            directives.all("AF").skip(1).map(|arguments| arguments.first().copied().unwrap_or_default());
        let syntax = FlagSyntax::new(directives.value("FLAG"), aliases);
        let marker = |name| syntax.one(directives.value(name)?);
        let conversion = |arguments: &[_]| Some((text(*arguments.first()?), text(*arguments.get(1)?)));
        let mut file = Self {
            language: directives.value("LANG").and_then(|tag| language_tag(&text(tag))),
            markers: Markers {
                forbidden: marker("FORBIDDENWORD"),
                needs_affix: marker("NEEDAFFIX").or_else(|| marker("PSEUDOROOT")),
                compound_only: marker("ONLYINCOMPOUND"),
                circumfix: marker("CIRCUMFIX"),
                never_suggested: marker("NOSUGGEST"),
            },
            syntax,
            suffixes: HashMap::default(),
            prefixes: HashMap::default(),
            bad_lines: Vec::new(),
            encoding,
            ignored: directives.value("IGNORE").map(text).unwrap_or_default().chars().collect(),
            conversions: directives.all("OCONV").skip(1).filter_map(conversion).collect(),
        };
        file.prefixes = file.read_classes(directives, "PFX", Side::Start);
        file.suffixes = file.read_classes(directives, "SFX", Side::End);
        if directives.has("COMPLEXPREFIXES") {
            std::mem::swap(&mut file.prefixes, &mut file.suffixes);
        }
        file
    }

    /// A class is a header, `SFX flag cross-product count`, and then that many rules.
    fn read_classes(
        &mut self,
        directives: &Directives<'_>,
        name: &str,
        side: Side,
    ) -> HashMap<Flag, Vec<Affix>> {
        let may_strip_all = directives.has("FULLSTRIP");
        let mut classes: HashMap<Flag, Vec<Affix>> = HashMap::default();
        // For each class: whether it allows cross products, and how many of its rules are still to come.
        let mut headers: HashMap<Flag, (bool, u32)> = HashMap::default();
        for (line, fields) in
            (1..).zip(&directives.0).filter(|(_, fields)| fields.first() == Some(&name.as_bytes()))
        {
            let (&[_, _, third, fourth, ref rest @ ..], Some(flag)) =
                (fields.as_slice(), fields.get(1).and_then(|flag| self.syntax.one(flag)))
            else {
                self.bad_lines.push(line);
                continue;
            };
            let count = str::from_utf8(fourth).ok().and_then(|count| count.parse().ok());
            match (headers.get_mut(&flag), third, count) {
                (None | Some((_, 0)), b"Y" | b"N", Some(count)) => {
                    _ = headers.insert(flag, (third == b"Y", count))
                }
                (None, ..) => self.bad_lines.push(line),
                (Some((crosses, to_come)), ..) => {
                    *to_come = to_come.saturating_sub(1);
                    match self.rule(side, [third, fourth, rest.first().copied().unwrap_or(b".")]) {
                        None => self.bad_lines.push(line),
                        Some(affix) if affix.next.has(self.markers.compound_only) => {}
                        Some(affix) => {
                            classes.entry(flag).or_default().push(Affix {
                                crosses: *crosses,
                                may_strip_all,
                                ..affix
                            });
                        }
                    }
                }
            }
        }
        classes
    }

    fn rule(&self, side: Side, [strip, addition, condition]: [&[u8]; 3]) -> Option<Affix> {
        let mut parts = addition.splitn(2, |&byte| byte == b'/');
        let (add, next) =
            (parts.next()?, parts.next().map_or_else(Flags::default, |flags| self.syntax.many(flags)));
        let text = |bytes| self.encoding.decode_without_bom_handling_and_without_replacement(bytes);
        let letters = |bytes| if bytes == b"0" { Some(Cow::from("")) } else { text(bytes) };
        let add = self.without_ignored(letters(add)?).into_owned();
        Affix::new(side, letters(strip)?.into_owned(), add, &text(condition)?, next)
    }

    /// Text without the characters that `IGNORE` names.
    pub fn without_ignored<'a>(&self, text: Cow<'a, str>) -> Cow<'a, str> {
        let ignored = self.ignored.as_slice();
        if !ignored.is_empty() && text.contains(ignored) { text.replace(ignored, "").into() } else { text }
    }
}
