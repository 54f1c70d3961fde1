#!/usr/bin/env python3
"""Regenerates data/ from Debian's `scowl` package and two npm packages.

Needs apt-get, dpkg-deb and npm on the PATH. Installs nothing.
"""

import json
import re
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
DATA = HERE.parent.parent / "data"
SCOWL, CUSS, NAUGHTY_WORDS = "scowl=2020.12.07-2", "cuss@2.2.0", "naughty-words@1.2.0"
SPELLINGS = ["english", "american", "british", "british_z", "variant_1", "variant_2", "british_variant_1"]
LARGEST_SIZE, DEMOTED_SIZE = 80, 40


def fetch_scowl(folder: Path) -> Path:
    subprocess.run(["apt-get", "download", "-qq", SCOWL], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "--extract", next(folder.glob("scowl_*.deb")), folder / "scowl"], check=True)
    return folder / "scowl/usr/share"


def fetch_npm(package: str, folder: Path) -> Path:
    archive = subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder, text=True).strip()
    with tarfile.open(folder / archive) as tar:
        tar.extractall(folder / package, filter="data")
    return folder / package / "package"


def labelled(name: str) -> set[str]:
    """The words of one of the model-labelled files beside this script."""
    return set(re.sub(r"#.*", "", (HERE / name).read_text()).split())


def lowest_sizes(lists: Path) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for spelling in SPELLINGS:
        for path in lists.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            if size <= LARGEST_SIZE:
                for word in re.findall(r"^[a-z]{2,}$", path.read_text(encoding="utf-8"), re.MULTILINE):
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def inflections(stem: str) -> set[str]:
    """Regular forms of a stem, generously: only those in the word list are kept."""
    forms = {stem, stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh")) else "s")}
    if stem.endswith("o"):
        forms.add(stem + "es")
    if stem.endswith("y"):
        return forms | {stem[:-1] + ending for ending in ("ies", "ied", "ier", "iest", "ily", "iness", "ying")}
    if stem.endswith("e"):
        return forms | {stem[:-1] + ending for ending in ("ed", "ing")}
    doubles = re.search(r"(^|[^aeiou])[aeiou][^aeiouwx]$", stem)
    roots = [stem + stem[-1]] if doubles else [stem]
    if doubles and len(re.findall(r"[aeiou]+", stem)) > 1:
        roots.append(stem)
    return forms | {root + ending for root in roots for ending in ("ed", "ing")}


def offensive(words: set[str], published: set[str]) -> set[str]:
    added, cleared = labelled("flagged.txt"), labelled("cleared.txt")
    patterns = re.compile("|".join(entry.replace("*", ".*") for entry in added if "*" in entry))
    stems = ((published & words) | added) - cleared
    forms = {form for stem in stems for form in inflections(stem)}
    return ((forms & words) | set(filter(patterns.fullmatch, words))) - cleared


def write_lines(name: str, lines: Iterable[str]) -> None:
    (DATA / name).write_text("".join(f"{line}\n" for line in sorted(lines)), newline="\n")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        scowl, cuss, naughty = fetch_scowl(folder), fetch_npm(CUSS, folder), fetch_npm(NAUGHTY_WORDS, folder)
        sizes = lowest_sizes(scowl / "dict/scowl")
        sizes |= {word: max(sizes[word], DEMOTED_SIZE) for word in labelled("demoted.txt")}
        words = set(sizes) - labelled("omitted.txt")
        published = set(re.findall(r"^  '?([a-z]+)'?: 2\b", (cuss / "index.js").read_text(), re.MULTILINE))
        published |= set(json.loads((naughty / "en.json").read_text()))
        flagged = offensive(words, published)
        write_lines("english.tsv", (f"{word}\t{sizes[word]}" for word in words))
        write_lines("offensive.txt", flagged)
        shutil.copyfile(scowl / "doc/scowl/copyright", DATA / "notices/scowl.txt")
        shutil.copyfile(cuss / "license", DATA / "notices/cuss.txt")
        shutil.copyfile(naughty / "LICENSE", DATA / "notices/naughty-words.txt")
    print(f"{len(sizes)} entries, {len(words)} words kept, {len(flagged)} flagged")


if __name__ == "__main__":
    main()
