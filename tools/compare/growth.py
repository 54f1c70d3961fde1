"""How a build and a query grow with the list. This redraws the chart."""

import random

import building
import chart
import inputs
from timing import Command, run, whole_processes

SHARES = [0.1, 0.25, 0.5, 1]


def time_size(words: list[str]) -> chart.Size:
    build = building.time_build(inputs.write("share.txt", words), building.write_ascii(words), "change1")
    group = run("changeling", "groups", "--largest", "--length", "4", "--index", building.SCRATCH).output.split()
    command: Command = ["changeling", "query", group[0], group[-1], "--index", building.SCRATCH]
    run(*command)
    empty, query = whole_processes([["empty"], command], rounds=10, runs=25)
    return chart.Size(len(words), build.ours, build.symscan, query, empty)


def report() -> None:
    draw = random.Random(1).random
    lots = [(word, draw()) for word in inputs.polish_words()]
    sizes = [time_size([word for word, lot in lots if lot < share]) for share in SHARES]
    chart.draw(sizes, inputs.ROOT / "docs/performance.svg")
