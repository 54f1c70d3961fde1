"""Reads the model-labelled lists beside this script."""

import re
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent


def _text(name: str) -> str:
    return re.sub(r"#.*", "", (HERE / name).read_text(encoding="utf-8"))


def labelled(name: str) -> set[str]:
    """The entries of a list."""
    return set(_text(name).split())


def sections(name: str) -> dict[str, set[str]]:
    """The entries of a list under each of its `[headings]`."""
    _, *parts = re.split(r"\[(\w+)\]", _text(name))
    return {heading: set(body.split()) for heading, body in zip(parts[::2], parts[1::2], strict=True)}


def matching(entries: Iterable[str], words: Iterable[str]) -> set[str]:
    """The words that fit an entry with a `*`, which stands for any letters."""
    patterns = re.compile("|".join(entry.replace("*", ".*") for entry in entries if "*" in entry))
    return set(filter(patterns.fullmatch, words))


def require(name: str, entries: set[str], allowed: set[str], fault: str) -> None:
    """Stops at entries that a list may not hold, so that a slip in it is not lost in silence."""
    if strays := entries - allowed:
        raise SystemExit(f"{name}: {fault}: {' '.join(sorted(strays))}")
