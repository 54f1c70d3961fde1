"""Measures `stats --distances` beside igraph and NetworKit, on one thread each, and checks that all agree.

Usage: distances.py FOLDER, with `changeling` on the path. The folder is for working files.

Changeling's time is that of its whole process. A peer's is that of its call alone, on a graph that is loaded already.
"""

import math
import random
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

import igraph
import networkit

from timing import require, run

ROOT = Path(__file__).resolve().parents[2]
RULES = ["change1", "edit1"]
ENABLE_WORDS = 172_823
ROUNDS = 7


def enable_sized_english() -> list[str]:
    """The commonest words of the built-in list. A fixed draw chooses among those that are equally rare."""
    rows = [line.split("\t") for line in (ROOT / "data/english.tsv").read_text(encoding="utf-8").splitlines()]
    draw = random.Random(1).random
    rows.sort(key=lambda row: (int(row[1]), draw()))
    return [row[0] for row in rows[:ENABLE_WORDS]]


def load(index: Path) -> igraph.Graph:
    exported = run("changeling", "export", "--format", "json", "--index", index).json()
    edges = [(word, other) for word, row in enumerate(exported["neighbors"]) for other in row if word < other]
    return igraph.Graph(len(exported["words"]), edges, vertex_attrs={"name": exported["words"]})


def time_igraph(graph: igraph.Graph, stats: dict[str, Any]) -> float:
    started = time.perf_counter()
    histogram = graph.path_length_hist(directed=False)
    seconds = time.perf_counter() - started
    found = [{"steps": int(steps), "pairs": pairs} for steps, _, pairs in histogram.bins()]
    require(found == stats["distances"], f"igraph under {stats['rule']}")
    return seconds


def mean_distances(size: int, edges: list[tuple[int, int]]) -> tuple[float, list[float]]:
    """NetworKit's seconds for a connected graph, and each word's mean distance, which is 1 over its closeness."""
    graph = networkit.Graph(size)
    for a, b in edges:
        graph.addEdge(a, b)
    closeness = networkit.centrality.Closeness(graph, True, networkit.centrality.ClosenessVariant.STANDARD)
    started = time.perf_counter()
    closeness.run()
    return time.perf_counter() - started, [1 / score for score in closeness.scores()]


def time_networkit(graph: igraph.Graph, stats: dict[str, Any]) -> float:
    """Takes a group at a time, since each of NetworKit's searches clears an array as long as its graph."""
    networkit.setNumberOfThreads(1)
    groups = sorted(graph.decompose(minelements=2), key=igraph.Graph.vcount, reverse=True)
    times, means = zip(*(mean_distances(group.vcount(), group.get_edgelist()) for group in groups), strict=True)
    total_steps = sum(round(mean * (len(group) - 1)) for group in means for mean in group) // 2
    require(
        total_steps == sum(row["steps"] * row["pairs"] for row in stats["distances"]),
        f"NetworKit's sum of distances under {stats['rule']}",
    )
    central = sorted(zip(means[0], groups[0].vs["name"], strict=True))
    for ours, (mean, word) in zip(stats["central"], central, strict=False):
        is_same = ours["word"] == word and math.isclose(ours["mean_distance"], mean)
        require(is_same, f"NetworKit's central words under {stats['rule']}")
    return sum(times)


def report(work: Path) -> None:
    words, index = work / "enable-sized.txt", work / "enable-sized.idx"
    words.write_text("".join(f"{word}\n" for word in sorted(enable_sized_english())), encoding="utf-8")
    print(f"\n| {ENABLE_WORDS:,} words | Pairs | `stats --distances` | igraph | NetworKit | Times as fast |")
    print("|---|---|---|---|---|---|", flush=True)
    for rule in RULES:
        run("changeling", "build-index", words, "--rule", rule, "-o", index)
        command = ["changeling", "stats", "--distances", "--json", "--threads", "1", "--index", str(index)]
        runs = [run(*command) for _ in range(ROUNDS)]
        ours, stats, graph = median(one.seconds for one in runs), runs[0].json(), load(index)
        peers = [time_igraph(graph, stats), time_networkit(graph, stats)]
        times = " | ".join(f"{seconds:.1f} s" for seconds in peers)
        ratios = " and ".join(f"{seconds / ours:.0f}" for seconds in peers)
        print(f"| `{rule}` | {stats['pairs']:,} | {ours * 1e3:,.0f} ms | {times} | {ratios} |", flush=True)


if __name__ == "__main__":
    report(Path(sys.argv[1]))
