"""`build-index` beside `symscan`, and on two threads beside one."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

import inputs
from timing import ROUNDS, Command, in_turns, peak_megabytes, require, run, table

SCRATCH = inputs.WORK / "scratch.idx"


class Build(NamedTuple):
    ours: float
    symscan: float
    edges: int


def command(words: Path, rule: str) -> Command:
    return ["changeling", "build-index", words, "--rule", rule, "-o", SCRATCH, "--json"]


def write_ascii(words: list[str]) -> Path:
    """symscan takes only ASCII, so each other letter becomes a character that the list lacks."""
    others = sorted(letter for letter in set("".join(words)) if not letter.isascii())
    require(len(others) < ord("a") - ord("!"), "the list has too many letters for ASCII")
    codes = {ord(letter): ord("!") + place for place, letter in enumerate(others)}
    return inputs.write("ascii.txt", (word.translate(codes) for word in words))


def time_build(words: Path, as_ascii: Path, rule: str) -> Build:
    """Leaves the index in `SCRATCH`."""
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(run(*command(words, rule)))
        theirs.append(run("peers", "symscan", as_ascii, rule).json())
    require(ours[0].json()["edges"] == theirs[0]["edges"], f"symscan on {words.name} under {rule}")
    return Build(median(one.seconds for one in ours), median(one["seconds"] for one in theirs), theirs[0]["edges"])


def report() -> None:
    english, as_ascii = inputs.english(), write_ascii(inputs.polish_words())
    builds = {f"English, `{rule}`": time_build(english, english, rule) for rule in inputs.RULES}
    builds["Polish, `change1`"] = time_build(inputs.POLISH, as_ascii, "change1")
    table(
        "List | Edges | `build-index` | `symscan` | Times as fast",
        (
            f"{name} | {edges:,} | {ours * 1e3:,.0f} ms | {theirs * 1e3:,.0f} ms | {theirs / ours:.1f}"
            for name, (ours, theirs, edges) in builds.items()
        ),
    )

    rows = []
    for name, words, rule in [("English", english, "edit2"), ("Polish", inputs.POLISH, "change1")]:
        one, two = (done.seconds for done in in_turns([[*command(words, rule), "--threads", n] for n in "12"]))
        rows.append(f"{name}, `{rule}` | {one * 1e3:,.0f} ms | {two * 1e3:,.0f} ms | {one / two:.2f}")
    table("List | One thread | Two threads | Times as fast", rows)

    rows = []
    for rule in ["change1", "edit2"]:
        used = peak_megabytes(*command(inputs.POLISH, rule))
        peer = peak_megabytes("peers", "symscan", as_ascii, rule)
        rows.append(f"Polish, `{rule}` | {used:,.0f} MB | {peer:,.0f} MB | {used / peer:.2f}")
    table("Peak memory | `build-index` | `symscan` | Ratio", rows)
