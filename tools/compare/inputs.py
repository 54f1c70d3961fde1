"""The lists, indexes and pairs that the parts share. Each is made once in a run, when it is first needed."""

import random
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from timing import run

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "target/compare"
POLISH = WORK / "debian/usr/share/dict/polish"
RULES = ["change1", "edit1", "change2", "edit2"]
ENABLE_WORDS = 172_823


def lines_of(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def write(name: str, lines: Iterable[str]) -> Path:
    (WORK / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return WORK / name


def english_rows() -> list[list[str]]:
    return [line.split("\t") for line in lines_of(ROOT / "data/english.tsv")]


@cache
def english() -> Path:
    """The built-in words, as a plain list."""
    return write("english.txt", (row[0] for row in english_rows()))


@cache
def enable_sized_english() -> Path:
    """The commonest words of the built-in list. A fixed draw chooses among those that are equally rare."""
    draw = random.Random(1).random
    rows = sorted(english_rows(), key=lambda row: (int(row[1]), draw()))
    return write("enable-sized.txt", sorted(row[0] for row in rows[:ENABLE_WORDS]))


@cache
def polish_words() -> list[str]:
    """The words that an index of the Polish list has."""
    return list(dict.fromkeys(word.lower() for word in lines_of(POLISH) if word.isalpha()))


@cache
def index(words: Path, rule: str) -> Path:
    path = WORK / f"{words.stem}-{rule}.idx"
    run("changeling", "build-index", words, "--rule", rule, "-o", path)
    return path


@cache
def pairs(index: Path) -> Path:
    """Random connected pairs, one a line; the same ones on every run."""
    path = index.with_suffix(".pairs")
    run("peers", "pairs", index, path)
    return path
