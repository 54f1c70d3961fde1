"""Fetches and reads the published lists."""

import json
import re
import shutil
import subprocess
import tarfile
import unicodedata
from dataclasses import dataclass
from pathlib import Path

SCOWL, WORDNET = "scowl=2020.12.07-2", "wordnet-base=1:3.0-37"
CUSS, NAUGHTY_WORDS = "cuss@2.2.0", "naughty-words@1.2.0"
LARGEST_SIZE = 80
# CC BY 4.0 asks for the creator, the copyright, a link and a statement of changes, none of which its own text has.
NAUGHTY_WORDS_ATTRIBUTION = """\
"List of Dirty, Naughty, Obscene, and Otherwise Bad Words" (naughty-words 1.2.0), by Shutterstock, Inc.
Copyright (c) 2012-2020 Shutterstock, Inc.
Source: https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words
Licensed under CC BY 4.0, whose text follows: https://creativecommons.org/licenses/by/4.0/

Changes: Changeling keeps the single words, in lower case and also without their accents. It removes some that are
innocent in everyday use, and adds inflected forms and further words, which are model-labelled.

"""


def _fetch_deb(package: str, folder: Path) -> Path:
    name = package.partition("=")[0]
    subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "--extract", next(folder.glob(f"{name}_*.deb")), folder / name], check=True)
    return folder / name / "usr/share"


def _fetch_npm(package: str, folder: Path) -> Path:
    archive = subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder, text=True).strip()
    with tarfile.open(folder / archive) as tar:
        tar.extractall(folder / package, filter="data")
    return folder / package / "package"


def unaccented(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


@dataclass(frozen=True)
class Sources:
    """Where each unpacked package lies."""

    scowl: Path
    wordnet: Path
    cuss: Path
    naughty_words: Path

    @classmethod
    def fetch(cls, folder: Path) -> "Sources":
        debs = _fetch_deb(SCOWL, folder), _fetch_deb(WORDNET, folder)
        return cls(*debs, _fetch_npm(CUSS, folder), _fetch_npm(NAUGHTY_WORDS, folder))

    def sizes(self, *spellings: str) -> dict[str, int]:
        """The lowest size of each entry in these spellings of SCOWL, as it is written there."""
        sizes: dict[str, int] = {}
        for spelling in spellings:
            for path in (self.scowl / "dict/scowl").glob(f"{spelling}-words.*"):
                size = int(path.suffix[1:])
                if size <= LARGEST_SIZE:
                    for word in path.read_text(encoding="utf-8").split():
                        sizes[word] = min(size, sizes.get(word, size))
        return sizes

    def lemmas(self, part: str) -> set[str]:
        """WordNet's base forms of one part of speech: `noun`, `verb`, `adj` or `adv`."""
        return set(re.findall(r"^([a-z]+) ", (self.wordnet / f"wordnet/index.{part}").read_text(), re.MULTILINE))

    def irregular_forms(self, part: str) -> set[str]:
        """The forms of one part of speech that WordNet lists under another word."""
        rows = map(str.split, (self.wordnet / f"wordnet/{part}.exc").read_text().splitlines())
        return {form for form, *bases in rows if form not in bases}

    def profanities(self) -> set[str]:
        surest = re.findall(r"^  '?([a-z]+)'?: 2\b", (self.cuss / "index.js").read_text(), re.MULTILINE)
        return {*surest, *json.loads((self.naughty_words / "en.json").read_text())}

    def other_languages(self) -> dict[str, set[str]]:
        """The entries of naughty-words in each language but English. Regional lists join their language's."""
        entries: dict[str, set[str]] = {}
        for path in self.naughty_words.glob("*.json"):
            language = path.stem.partition("-")[0]
            if len(language) <= 3 and language != "en":
                entries.setdefault(language, set()).update(json.loads(path.read_text(encoding="utf-8")))
        return entries

    def copy_notices(self, folder: Path) -> None:
        shutil.copyfile(self.scowl / "doc/scowl/copyright", folder / "scowl.txt")
        shutil.copyfile(self.wordnet / "doc/wordnet-base/copyright", folder / "wordnet.txt")
        shutil.copyfile(self.cuss / "license", folder / "cuss.txt")
        licence = (self.naughty_words / "LICENSE").read_text(encoding="utf-8")
        (folder / "naughty-words.txt").write_text(NAUGHTY_WORDS_ATTRIBUTION + licence, encoding="utf-8", newline="\n")
