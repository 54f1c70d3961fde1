"""What people use today: wildcard buckets in Python, then networkx or NetworKit."""

import itertools
import time
from collections import defaultdict
from collections.abc import Callable

import networkit
import networkx

from timing import require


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


def measure(words: list[str], pairs: list[list[str]], edges: int, steps: list[int]) -> dict[str, tuple[float, float]]:
    """Each library's seconds to make the change1 graph, and its mean seconds for a pair."""
    numbers = {word: number for number, word in enumerate(words)}
    numbered = [(numbers[a], numbers[b]) for a, b in pairs]
    results = {}
    for name, load in [("networkx", load_networkx), ("NetworKit", load_networkit)]:
        started = time.perf_counter()
        found_edges, steps_between = load(words)
        loaded = time.perf_counter()
        found_steps = [steps_between(a, b) for a, b in numbered]
        results[name] = (loaded - started, (time.perf_counter() - loaded) / len(pairs))
        require((found_edges, found_steps) == (edges, steps), name)
    return results
