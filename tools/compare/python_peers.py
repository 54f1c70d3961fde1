"""What people use today: wildcard buckets in Python, then networkx or NetworKit."""

import itertools
import time
from collections import defaultdict
from collections.abc import Callable

import networkit
import networkx

import batches
import inputs
from timing import in_turns, require, table

# networkx takes about a millisecond a pair, so these libraries get only so many.
PAIRS = 200


def change1_edges(words: list[str]) -> list[tuple[int, int]]:
    buckets = defaultdict(list)
    for number, word in enumerate(words):
        for place in range(len(word)):
            buckets[word[:place] + "*" + word[place + 1 :]].append(number)
    return [edge for bucket in buckets.values() for edge in itertools.combinations(bucket, 2)]


def load_networkx(words: list[str]) -> tuple[int, Callable[[int, int], int]]:
    graph = networkx.Graph(change1_edges(words))
    return graph.number_of_edges(), lambda a, b: len(networkx.bidirectional_shortest_path(graph, a, b)) - 1


def load_networkit(words: list[str]) -> tuple[int, Callable[[int, int], int]]:
    graph = networkit.Graph(len(words))
    for a, b in change1_edges(words):
        graph.addEdge(a, b)

    def steps(a: int, b: int) -> int:
        search = networkit.distance.BidirectionalBFS(graph, a, b)
        search.run()
        return int(search.getDistance())

    return graph.numberOfEdges(), steps


def report() -> None:
    words, index = inputs.lines_of(inputs.english()), inputs.index(inputs.english(), "change1")
    pairs = inputs.pairs(index)
    build, batch = in_turns(
        [
            ["changeling", "build-index", inputs.english(), "-o", inputs.WORK / "scratch.idx", "--json"],
            batches.command(index, pairs),
        ]
    )
    steps = batches.steps_of(batch)
    our_pair, rows = batch.seconds / len(steps), []

    numbers = {word: number for number, word in enumerate(words)}
    numbered = [(numbers[a], numbers[b]) for a, b in map(str.split, inputs.lines_of(pairs)[:PAIRS])]
    for name, load in [("networkx", load_networkx), ("NetworKit", load_networkit)]:
        started = time.perf_counter()
        edges, steps_between = load(words)
        loaded = time.perf_counter()
        found_steps = [steps_between(a, b) for a, b in numbered]
        making, pair = loaded - started, (time.perf_counter() - loaded) / PAIRS
        require((edges, found_steps) == (build.json()["edges"], steps[:PAIRS]), name)
        rows.append(
            f"{name} | {making:.1f} s | {making / build.seconds:.0f} | {pair * 1e6:,.0f} µs | {pair / our_pair:.0f}"
        )
    table("English, `change1` | Making the graph | Times as slow | A pair | Times as slow", rows)
