"""Whole-graph questions: `stats --distances` beside igraph and NetworKit on one thread each, and the heaviest inputs.

Changeling's time is that of its whole process. A peer's is that of its call alone, on a graph that is loaded already.
"""

import itertools
import math
import time
from pathlib import Path
from typing import Any

import igraph
import networkit

import inputs
from timing import in_turns, require, run, table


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


def beside_peers(rule: str) -> str:
    index = inputs.index(inputs.enable_sized_english(), rule)
    [ours] = in_turns([["changeling", "stats", "--distances", "--json", "--threads", "1", "--index", index]])
    stats, graph = ours.json(), load(index)
    peers = [time_igraph(graph, stats), time_networkit(graph, stats)]
    times = " | ".join(f"{seconds:.1f} s" for seconds in peers)
    ratios = " and ".join(f"{seconds / ours.seconds:.0f}" for seconds in peers)
    return f"`{rule}` | {stats['pairs']:,} | {ours.seconds * 1e3:,.0f} ms | {times} | {ratios}"


def all_strings(alphabet: str, length: int) -> Path:
    words = map("".join, itertools.product(alphabet, repeat=length))
    return inputs.index(inputs.write(f"{alphabet}-{length}.txt", words), "change1")


def report() -> None:
    table(
        f"{inputs.ENABLE_WORDS:,} words | Pairs | `stats --distances` | igraph | NetworKit | Times as fast",
        map(beside_peers, ["change1", "edit1"]),
    )


def report_heaviest() -> None:
    english = inputs.index(inputs.english(), "edit2")
    cases = [
        ("English under `edit2`", "--distances", english, 0),
        ("English under `edit2`", "--longest", english, 0),
        ("All 15-letter strings of a and b", "--longest", all_strings("ab", 15), 0),
        ("All four-letter strings of a to l, refused for their ties", "--longest", all_strings("abcdefghijkl", 4), 2),
    ]
    rows = []
    for name, option, index, status in cases:
        done = run("changeling", "stats", option, "--json", "--index", index, status=status)
        require(status == 0 or done.json()["reason"] == "too-large", name)
        rows.append(f"{name} | `{option}` | {done.seconds:.2f} s")
    table("Words | `stats` | All cores, one round", rows)
