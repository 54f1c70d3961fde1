#!/usr/bin/env python3
"""Regenerates the word list, the offensive words and their notices in data/, from Debian and npm packages.

Needs apt-get, dpkg-deb and npm on the PATH. Installs nothing.
"""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

import languages
import marks
from labels import HERE, labelled, require
from sources import Sources, unaccented

DATA = HERE.parent.parent / "data"
SPELLINGS = ["english", "american", "british", "british_z", "variant_1", "variant_2", "british_variant_1"]
COMMON_SIZE, DEMOTED_SIZE, ADDED_SIZE, LARGEST_STANDARD_SIZE = 35, 40, 50, 70
# Above this size, SCOWL's accented entries are French more than English.
LARGEST_ACCENTED_SIZE = 70


def word_sizes(sources: Sources) -> dict[str, int]:
    entries = sources.sizes(*SPELLINGS)
    sizes = dict.fromkeys(labelled("added.txt"), ADDED_SIZE)
    sizes |= {unaccented(entry): size for entry, size in entries.items() if size <= LARGEST_ACCENTED_SIZE}
    # An entry with no accents keeps its own size: `pate` is no commoner for `pâté`.
    sizes |= entries
    sizes |= {word: min(sizes[word], ADDED_SIZE) for word in labelled("added.txt")}
    omitted, demoted, promoted = labelled("omitted.txt"), labelled("demoted.txt"), labelled("promoted.txt")
    sizes = {word: size for word, size in sizes.items() if re.fullmatch("[a-z]{2,}", word) and word not in omitted}
    require("demoted.txt", demoted, set(sizes), "not in the word list")
    require("promoted.txt", promoted, set(sizes) - demoted, "not in the word list, or demoted")
    sizes |= {word: max(sizes[word], DEMOTED_SIZE) for word in demoted}
    return sizes | {word: min(sizes[word], COMMON_SIZE) for word in promoted}


def write_lines(name: str, lines: Iterable[str]) -> None:
    (DATA / name).write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8", newline="\n")


def regenerate(sources: Sources) -> None:
    sizes = word_sizes(sources)
    words, common = set(sizes), {word for word, size in sizes.items() if size <= COMMON_SIZE}
    flagged = marks.offensive(words, sources)
    sensitive = marks.sensitive(words) - flagged
    american, british = marks.spellings(words, sources)
    marked = {
        "a": american,
        "b": marks.basic(common, unfit=flagged | sensitive),
        "i": marks.inflected(words, sources),
        "k": british,
        "s": sensitive,
    }

    def line(word: str) -> str:
        letters = "".join(letter for letter, members in marked.items() if word in members)
        return f"{word}\t{sizes[word]}\t{letters}".rstrip()

    write_lines("english.tsv", map(line, words))
    write_lines("offensive.txt", flagged)
    ordinary = {word for word, size in sizes.items() if size <= LARGEST_STANDARD_SIZE} - flagged
    write_lines("offensive-languages.tsv", languages.offensive_lines(sources, ordinary))
    sources.copy_notices(DATA / "notices")
    print(f"{len(words)} words, {len(common)} common, {len(flagged)} flagged")
    print(", ".join(f"{len(members)} marked {letter}" for letter, members in marked.items()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        regenerate(Sources.fetch(Path(scratch)))
