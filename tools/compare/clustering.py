"""`stats --clustering` beside igraph, on one thread each.

Changeling's time is that of its whole process, which also checks the index and finds the groups. igraph's is that of
its three calls alone, on a graph that is loaded already.
"""

import math
import time
from pathlib import Path
from statistics import median

import igraph

import inputs
from distances import load
from timing import in_turns, require, table

ROUNDS = 3


def figures_of(graph: igraph.Graph) -> tuple[float, dict[str, float]]:
    """igraph's seconds, and its figures. With "nan", the mean leaves out the words with fewer than two neighbours."""
    started = time.perf_counter()
    figures = {
        "transitivity": graph.transitivity_undirected(mode="nan"),
        "mean_clustering": graph.transitivity_avglocal_undirected(mode="nan"),
        "assortativity": graph.assortativity_degree(directed=False),
    }
    return time.perf_counter() - started, figures


def beside_igraph(name: str, words: Path, rule: str) -> str:
    index = inputs.index(words, rule)
    [ours] = in_turns([["changeling", "stats", "--clustering", "--json", "--threads", "1", "--index", index]])
    stats, graph = ours.json(), load(index)
    times = []
    for _ in range(ROUNDS):
        seconds, figures = figures_of(graph)
        times.append(seconds)
        for figure, value in figures.items():
            require(math.isclose(stats[figure], value, rel_tol=1e-8), f"igraph's {figure} of {name} under {rule}")
    theirs = median(times)
    both = f"{ours.seconds * 1e3:,.0f} ms | {theirs * 1e3:,.0f} ms | {theirs / ours.seconds:.1f}"
    return f"{name}, `{rule}` | {stats['words']:,} | {stats['edges']:,} | {both}"


def report() -> None:
    cases = [
        ("English", inputs.english(), "change1"),
        ("English", inputs.english(), "edit2"),
        ("Polish", inputs.POLISH, "change1"),
    ]
    table(
        "List | Words | Edges | `stats --clustering` | igraph | Times as fast",
        (beside_igraph(*case) for case in cases),
    )
