"""Measures Changeling beside its peers, and checks that all agree. `run` prepares the programs and calls this."""

import random
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

import chart
import python_peers
from timing import peak_megabytes, require, run, whole_processes

ROOT = Path(__file__).resolve().parents[2]
WORK = Path(sys.argv[1])
POLISH = WORK / "debian/usr/share/dict/polish"
RULES = ["change1", "edit1", "change2", "edit2"]
ROUNDS = 7
# networkx takes about a millisecond a pair, so the Python libraries get only so many.
PYTHON_PAIRS = 200
POLISH_PAIRS = 21


class Build(NamedTuple):
    ours: float
    symscan: float
    edges: int


class Search(NamedTuple):
    batch: float
    pathfinding: float
    slowest: float
    steps: list[int]


def write(name: str, words: Iterable[str]) -> Path:
    (WORK / name).write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
    return WORK / name


def write_ascii(words: list[str]) -> Path:
    """symscan takes only ASCII, so each other letter becomes a character that the list lacks."""
    others = sorted(letter for letter in set("".join(words)) if not letter.isascii())
    require(len(others) < ord("a") - ord("!"), "the list has too many letters for ASCII")
    table = {ord(letter): ord("!") + place for place, letter in enumerate(others)}
    return write("ascii.txt", (word.translate(table) for word in words))


def time_build(words: Path, as_ascii: Path, rule: str, index: Path) -> Build:
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(run("changeling", "build-index", words, "--rule", rule, "-o", index, "--json"))
        theirs.append(run("peers", "symscan", as_ascii, rule).json())
    require(ours[0].json()["edges"] == theirs[0]["edges"], f"symscan on {words.name} under {rule}")
    return Build(median(one.seconds for one in ours), median(one["seconds"] for one in theirs), theirs[0]["edges"])


def time_search(index: Path, pairs: Path) -> Search:
    whole_list = ["--vocabulary", "all", "--allow-offensive"]
    ours, theirs = [], []
    for _ in range(ROUNDS):
        theirs.append(run("peers", "search", index, pairs).json())
        ours.append(run("changeling", "query", "--batch", pairs, "--threads", "1", "--index", index, *whole_list))
    steps = [line.count(" ") for line in ours[0].output.splitlines()]
    require(steps == theirs[0]["steps"], f"pathfinding on {index.name}")
    pathfinding, slowest = (median(one[figure] for one in theirs) for figure in ("pathfinding", "slowest"))
    return Search(median(one.seconds for one in ours) / len(steps), pathfinding, slowest, steps)


def time_size(words: list[str]) -> chart.Size:
    index = WORK / "share.idx"
    build = time_build(write("share.txt", words), write_ascii(words), "change1", index)
    group = run("changeling", "groups", "--largest", "--length", "4", "--index", index).output.split()
    empty, query = whole_processes(["empty", f"changeling query {group[0]} {group[-1]} --index {index}"], rounds=5)
    return chart.Size(len(words), build.ours, build.symscan, query, empty)


def table(headings: str, rows: Iterable[str]) -> None:
    print(f"\n| {headings} |\n|{'---|' * (headings.count('|') + 1)}")
    print("".join(f"| {row} |\n" for row in rows), end="", flush=True)


def report_english() -> None:
    words = [line.split("\t")[0] for line in (ROOT / "data/english.tsv").read_text().splitlines()]
    path = write("english.txt", words)
    builds = {rule: time_build(path, path, rule, WORK / f"{rule}.idx") for rule in RULES}
    table(
        "English | Edges | `build-index` | `symscan` | Times as fast",
        (
            f"`{rule}` | {edges:,} | {ours * 1e3:.0f} ms | {theirs * 1e3:.0f} ms | {theirs / ours:.1f}"
            for rule, (ours, theirs, edges) in builds.items()
        ),
    )
    searches = {rule: time_search(WORK / f"{rule}.idx", WORK / f"{rule}.pairs") for rule in RULES}
    table(
        "English | `query --batch` | `pathfinding` | Times as fast | Slowest 1%",
        (
            f"`{rule}` | {ours * 1e6:.1f} µs | {theirs * 1e6:.1f} µs | {theirs / ours:.1f} | {slowest * 1e3:.2f} ms"
            for rule, (ours, theirs, slowest, _) in searches.items()
        ),
    )
    pairs = [line.split() for line in (WORK / "change1.pairs").read_text().splitlines()]
    libraries = {"Changeling": (builds["change1"].ours, searches["change1"].batch)}
    libraries |= python_peers.measure(
        words, pairs[:PYTHON_PAIRS], builds["change1"].edges, searches["change1"].steps[:PYTHON_PAIRS]
    )
    table(
        "English, `change1` | Making the graph | A pair",
        (f"{name} | {load * 1e3:,.0f} ms | {pair * 1e6:,.0f} µs" for name, (load, pair) in libraries.items()),
    )


def report_processes(polish: Path) -> None:
    """Times single queries: one in English, and random Polish ones, whose searches vary widely in size."""
    run("peers", "search", polish, WORK / "polish.pairs")
    pairs = (WORK / "polish.pairs").read_text(encoding="utf-8").splitlines()[:POLISH_PAIRS]
    queries = ["changeling query stone money", *(f"changeling query {pair} --index {polish}" for pair in pairs)]
    empty, *times = whole_processes(["empty", *queries], rounds=9)
    steps = [run(*query.split()).output.count(" ") for query in queries]
    english, *others = zip(times, steps, strict=True)
    rows = {
        "English, `stone money`": english,
        f"Polish, the median of {len(pairs)} random pairs": sorted(others)[len(others) // 2],
        "Polish, the slowest of them": max(others),
    }
    table(
        "Query | Steps | Whole process | Empty program | Ratio",
        (
            f"{name} | {length} | {ours * 1e3:.2f} ms | {empty * 1e3:.2f} ms | {ours / empty:.2f}"
            for name, (ours, length) in rows.items()
        ),
    )


def report_polish() -> None:
    words = list(dict.fromkeys(word.lower() for word in POLISH.read_text(encoding="utf-8").split() if word.isalpha()))
    index, as_ascii = WORK / "polish.idx", write_ascii(words)
    ours, theirs, edges = time_build(POLISH, as_ascii, "change1", index)
    rows = [f"Time, `change1`, {edges:,} edges | {ours:.2f} s | {theirs:.2f} s | {theirs / ours:.2f} times as fast"]
    for rule in ["change1", "edit2"]:
        used = peak_megabytes("changeling", "build-index", POLISH, "--rule", rule, "-o", WORK / "share.idx")
        peer = peak_megabytes("peers", "symscan", as_ascii, rule)
        rows.append(f"Peak memory, `{rule}` | {used:,.0f} MB | {peer:,.0f} MB | {used / peer:.2f} of it")
    table(f"Polish, {len(words):,} words | `build-index` | `symscan` | Ratio", rows)

    report_processes(index)

    draw = random.Random(1).random
    lots = [draw() for _ in words]
    shares = ([word for word, lot in zip(words, lots, strict=True) if lot < share] for share in (0.1, 0.25, 0.5, 1))
    sizes = [time_size(share) for share in shares]
    table(
        "Polish words | `build-index` | `symscan` | Whole `query` | Empty program",
        (
            f"{s.words:,} | {s.build:.2f} s | {s.symscan:.2f} s | {s.query * 1e3:.2f} ms | {s.empty * 1e3:.2f} ms"
            for s in sizes
        ),
    )
    chart.draw(sizes, ROOT / "docs/performance.svg")


if __name__ == "__main__":
    report_english()
    report_polish()
