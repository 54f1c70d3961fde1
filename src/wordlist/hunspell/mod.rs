//! Reading a Hunspell dictionary: its stems, or every form that its affix file allows.

mod affix;
mod affix_file;
mod conversions;
mod dictionary;
mod entries;
mod flags;
mod inflect;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::collect::{Collector, Purpose};
use super::options::{ListFormat, ListOptions};
use super::{WordList, bytes, text};
use crate::error::message::{message, phrase};
use crate::error::{Error, Result};
use crate::util::buffer::Buffer;
use crate::util::printable::excerpt;
use crate::util::watch::Watcher;
use crate::word::language_in_name;
use affix_file::{AffixFile, Directives};
use dictionary::Dictionary;
pub(super) use entries::is_dictionary;

fn has_extension(path: &Path, name: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(name))
}

pub(super) fn has_dictionary_name(path: &Path) -> bool {
    has_extension(path, "dic")
}

fn without_gz(path: &Path) -> PathBuf {
    if has_extension(path, "gz") { path.with_extension("") } else { path.to_owned() }
}

/// Where the affix file of a dictionary may be.
pub(super) fn affix_paths(path: &Path) -> [PathBuf; 3] {
    ["aff", "AFF", "aff.gz"].map(|extension| without_gz(path).with_extension(extension))
}

/// The affix file beside a list, if the list is to be read with one.
pub(super) fn affixes_beside(path: &Path, options: &ListOptions) -> Result<Option<Buffer<u8>>> {
    let is_asked_for = options.inflect || options.list_format == Some(ListFormat::Hunspell);
    let is_told_otherwise = options.list_format.is_some() || options.pattern.is_some() || options.split;
    if !is_asked_for && (is_told_otherwise || !has_dictionary_name(&without_gz(path))) {
        return Ok(None);
    }
    let names = affix_paths(path);
    let Some(found) = names.iter().find(|name| name.is_file()) else { return Ok(None) };
    bytes::read_file(found).map(Some).map_err(|error| error.in_file(found))
}

/// Reads a dictionary that has no affix file, so that its flags mean nothing.
pub(super) fn read_stems(text: &str, collector: &mut Collector) -> Result<()> {
    collector.note(message!("stems-without-affixes", "this is a Hunspell dictionary, so it gives stems only, without plurals or other forms; with its .aff file beside it, {--inflect} gives every form"));
    for entry in entries::read(text.as_bytes(), UTF_8)? {
        collector.add(&entry.stem);
    }
    Ok(())
}

pub(super) fn read(
    dictionary: &[u8],
    affixes: &[u8],
    path: Option<&Path>,
    options: &ListOptions,
    purpose: Purpose<'_>,
    watcher: &Watcher,
) -> Result<WordList> {
    let ((dictionary, dictionary_bom), (affixes, affixes_bom)) =
        (without_bom(dictionary), without_bom(affixes));
    let directives = Directives::new(&affixes);
    let label = options.encoding.as_deref();
    let (named, named_for_affixes) =
        (text::encoding_of(&dictionary, label)?, text::encoding_of(&affixes, label)?);
    let declared = match directives.value("SET").map(String::from_utf8_lossy) {
        None if label.is_some() => named_for_affixes,
        // Hunspell's default is ISO 8859-1. Accented text in that is never valid UTF-8.
        None if [&dictionary, &affixes].iter().all(|file| str::from_utf8(file).is_ok()) => UTF_8,
        None => WINDOWS_1252,
        Some(set) => match text::encoding_for(&set).filter(|encoding| encoding.is_ascii_compatible()) {
            Some(encoding) => encoding,
            None if label.is_some() => named_for_affixes,
            None => return Err(unknown_encoding(&set)),
        },
    };
    let encoding =
        dictionary_bom.unwrap_or(if label.is_some() && !dictionary.is_ascii() { named } else { declared });
    let file = AffixFile::new(&directives, affixes_bom.unwrap_or(declared));

    let by_name = || Some((language_in_name(without_gz(path?).file_stem()?.to_str()?)?, phrase!("its name")));
    let found =
        file.language.clone().map(|tag| (tag, phrase!("the LANG line of its .aff file"))).or_else(by_name);
    let found = found.filter(|_| options.language.is_none());
    let language = options.language.clone().or_else(|| Some(found.as_ref()?.0.clone()));
    let mut collector = Collector::new(&ListOptions { language, ..options.clone() }, purpose)?;
    if let Some((tag, source)) = found.filter(|_| !matches!(purpose, Purpose::Auxiliary)) {
        collector.note(message!(
            "language-of-dictionary",
            "the language is {tag}, by {source}; {--language} names another",
            tag,
            source
        ));
    }
    if dictionary_bom.is_none() && encoding != declared {
        let [used, declared] = [encoding, declared].map(Encoding::name);
        collector.note(message!("encoding-overruled", "this was read as {used}, though its .aff file says {declared}; if the words are garbled, leave out {--encoding}", used, declared));
    }
    if !options.inflect {
        collector.note(message!("stems-only", "this is a Hunspell dictionary, so it gives stems only, without plurals or other forms; {--inflect} gives every form"));
    } else if let Some(first) = file.bad_lines.iter().min() {
        collector.note(message!(
            "bad-affix-lines",
            "skipped {count:line} of the .aff file for being no affix rule, such as line {first}",
            count = file.bad_lines.len(),
            first
        ));
    }

    let entries = entries::read(&dictionary, encoding)?;
    let longest = options.inflect.then(|| collector.longest());
    Dictionary::new(file, entries, &collector.normalizer, longest)?.collect(&mut collector, watcher)?;
    collector.finish()
}

/// A file that has a BOM as UTF-8, which is then its encoding.
fn without_bom(bytes: &[u8]) -> (Cow<'_, [u8]>, Option<&'static Encoding>) {
    match Encoding::for_bom(bytes) {
        None => (bytes.into(), None),
        Some((encoding, size)) if encoding == UTF_8 => (bytes[size..].into(), Some(UTF_8)),
        Some((encoding, _)) => (encoding.decode(bytes).0.into_owned().into_bytes().into(), Some(UTF_8)),
    }
}

fn unknown_encoding(label: &str) -> Error {
    Error::bad_list(message!(
        "unknown-affix-encoding",
        "its .aff file names the encoding \"{label}\", which cannot be read; convert both files, and add {--encoding utf-8}",
        label = excerpt(label)
    ))
}
