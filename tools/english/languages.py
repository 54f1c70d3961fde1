"""The offensive words of each language: naughty-words, changed by the lists in data/languages."""

import itertools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from labels import HERE
from sources import Sources

LISTS = HERE.parent.parent / "data/languages"
ORDINARY_ENGLISH = "ordinary-en"


def _normalized(entry: str) -> str:
    return unicodedata.normalize("NFC", entry.strip().lower())


def _words(language: str, published: set[str]) -> set[str]:
    path = LISTS / language / "offensive.txt"
    entries = set(re.sub(r"#.*", "", path.read_text(encoding="utf-8")).split()) if path.exists() else set()
    removed = {entry[1:] for entry in entries if entry.startswith("-")}
    words = {_normalized(entry) for entry in published | entries if not entry.startswith("-")}
    return {word for word in words - set(map(_normalized, removed)) if len(word.split()) == 1}


def _with_fewer_accents(word: str) -> Iterator[str]:
    """Each spelling that --fold-accents can give, since a list may keep the accents of any of its letters."""
    plain = {letter: re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", letter)) for letter in word}
    accented = [letter for letter in plain if unicodedata.normalize("NFC", plain[letter]) != letter]
    for count in range(1, len(accented) + 1):
        for folded in itertools.combinations(accented, count):
            yield word.translate({ord(letter): plain[letter] for letter in folded})


def offensive_lines(sources: Sources, ordinary_english: set[str]) -> list[str]:
    """The lines of data/offensive-languages.tsv, whose form src/language/offensive.rs describes."""
    tags: dict[str, set[str]] = defaultdict(set)
    published = sources.other_languages()
    languages = sorted({*published, *(path.parent.name for path in LISTS.glob("*/offensive.txt"))})
    for language in languages:
        words = _words(language, published.get(language, set()))
        for word in words:
            tags[word].add(language)
            for folded in set(_with_fewer_accents(word)) - words:
                tags[folded].add(f"~{language}")
    return ["\t" + " ".join(languages)] + [
        f"{word}\t{' '.join(sorted(found) + [ORDINARY_ENGLISH] * (word in ordinary_english))}"
        for word, found in tags.items()
    ]
