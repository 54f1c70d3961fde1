"""`query --batch` on one thread: beside `pathfinding`, and where the pairs share an end."""

from pathlib import Path
from statistics import median

import inputs
from timing import ROUNDS, Command, Run, require, run, table

WHOLE_LIST = ["--vocabulary", "all", "--allow-offensive"]


def command(index: Path, pairs: Path) -> Command:
    return ["changeling", "query", "--batch", pairs, "--threads", "1", "--index", index, *WHOLE_LIST]


def steps_of(batch: Run) -> list[int]:
    return [line.count(" ") for line in batch.output.splitlines()]


def beside_pathfinding(index: Path, pairs: Path) -> str:
    batches, peers = [], []
    for _ in range(ROUNDS):
        peers.append(run("peers", "search", index, pairs).json())
        batches.append(run(*command(index, pairs)))
    steps = steps_of(batches[0])
    require(steps == peers[0]["steps"], f"pathfinding on {pairs.name}")
    ours, theirs = (
        median(times) / len(steps) for times in ([b.seconds for b in batches], [p["seconds"] for p in peers])
    )
    return f"{ours * 1e6:.1f} µs | {theirs * 1e6:.1f} µs | {theirs / ours:.1f}"


def towards_one_word(index: Path, goal: str) -> Path:
    """As many pairs as there are random ones: words from all over the goal's group, each with the goal."""
    group = run("changeling", "groups", goal, "--index", index).output.split()
    count = len(inputs.lines_of(inputs.pairs(index)))
    return inputs.write("shared.pairs", (f"{group[place * len(group) // count]} {goal}" for place in range(count)))


def report() -> None:
    indexes = {rule: inputs.index(inputs.english(), rule) for rule in inputs.RULES}
    rows = [f"Random, `{rule}` | {beside_pathfinding(index, inputs.pairs(index))}" for rule, index in indexes.items()]
    for rule in ["change1", "edit1", "edit2"]:
        pairs = towards_one_word(indexes[rule], "money")
        rows.append(f"All to `money`, `{rule}` | {beside_pathfinding(indexes[rule], pairs)}")
    table("English pairs | `query --batch` | `pathfinding` | Times as fast", rows)
