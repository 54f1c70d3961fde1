"""The chart on the performance page."""

from pathlib import Path
from typing import NamedTuple

import matplotlib
from matplotlib.figure import Figure

OURS, THEIRS = "#1f7a5c", "#8f8775"


class Size(NamedTuple):
    """The seconds that each thing takes on one share of a list."""

    words: int
    build: float
    symscan: float
    query: float
    empty: float


def draw(sizes: list[Size], path: Path) -> None:
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "changeling"})
    figure = Figure(figsize=(9, 3.3), layout="constrained")
    building, asking = figure.subplots(1, 2)
    millions = [size.words / 1e6 for size in sizes]
    building.plot(millions, [size.symscan for size in sizes], "s--", color=THEIRS, label="symscan, edges alone")
    building.plot(millions, [size.build for size in sizes], "o-", color=OURS, label="build-index")
    asking.plot(millions, [size.empty * 1e3 for size in sizes], "s--", color=THEIRS, label="an empty program")
    asking.plot(millions, [size.query * 1e3 for size in sizes], "o-", color=OURS, label="query")
    for axes, title, unit in [(building, "Building", "seconds"), (asking, "One whole process", "milliseconds")]:
        axes.set(title=title, xlabel="millions of Polish words", ylabel=unit, xlim=(0, None))
        axes.set_ylim(0, axes.get_ylim()[1] * 1.1)
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None, "Format": None, "Type": None})
