"""`build-index` beside `symscan`, on two threads beside one, and stage by stage."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import inputs
from timing import ROUNDS, Command, Run, in_turns, peak_megabytes, require, run, table

# The peer writes nothing, so the index goes to a memory file system, and no disk is timed.
IN_MEMORY = TemporaryDirectory(dir="/dev/shm")
SCRATCH = Path(IN_MEMORY.name) / "scratch.idx"


class Build(NamedTuple):
    ours: float
    moves: float
    symscan: float
    edges: int


class Stage(NamedTuple):
    """Seconds of processor time: in all, and outside the pool of threads."""

    cpu: float
    serial: float


def command(words: Path, rule: str) -> Command:
    return ["changeling", "build-index", words, "--rule", rule, "-o", SCRATCH, "--json"]


def build_anew(*build: str | Path) -> Run:
    """Removes the last index first, since the time to delete a file depends on the file and not on the build."""
    SCRATCH.unlink(missing_ok=True)
    return run(*build)


def write_ascii(words: list[str]) -> Path:
    """symscan takes only ASCII, so each other letter becomes a character that the list lacks."""
    others = sorted(letter for letter in set("".join(words)) if not letter.isascii())
    require(len(others) < ord("a") - ord("!"), "the list has too many letters for ASCII")
    codes = {ord(letter): ord("!") + place for place, letter in enumerate(others)}
    return inputs.write("ascii.txt", (word.translate(codes) for word in words))


def time_build(words: Path, as_ascii: Path, rule: str) -> Build:
    """Leaves the index in `SCRATCH`."""
    ours, moves, theirs = [], [], []
    for _ in range(ROUNDS):
        ours.append(build_anew(*command(words, rule)))
        moves.append(run("peers", "moves", words, rule).json())
        theirs.append(run("peers", "symscan", as_ascii, rule).json())
    edges = theirs[0]["edges"]
    require(ours[0].json()["edges"] == edges, f"symscan on {words.name} under {rule}")
    moves_seconds, symscan_seconds = (median(one["seconds"] for one in runs) for runs in (moves, theirs))
    return Build(median(one.seconds for one in ours), moves_seconds, symscan_seconds, edges)


def time_stages(words: Path, rule: str) -> dict[str, Stage]:
    """The medians of each stage of a build on one thread, and of the whole."""
    rounds: dict[str, list[Stage]] = {}
    for _ in range(ROUNDS):
        done = build_anew("env", "RAYON_NUM_THREADS=1", "peers", "stages", words, rule, SCRATCH).json()
        stages = {one["stage"]: Stage(one["cpu"], one["serial"]) for one in done["stages"]}
        stages["all"] = Stage(*map(sum, zip(*stages.values(), strict=True)))
        for name, stage in stages.items():
            rounds.setdefault(name, []).append(stage)
    return {name: Stage(*map(median, zip(*stages, strict=True))) for name, stages in rounds.items()}


def report() -> None:
    english = inputs.english()
    builds = {f"English, `{rule}`": time_build(english, english, rule) for rule in inputs.RULES}
    builds["Polish, `change1`"] = time_build(inputs.POLISH, write_ascii(inputs.polish_words()), "change1")
    rows = []
    for name, (ours, moves, theirs, edges) in builds.items():
        cells = " | ".join(f"{seconds * 1e3:,.0f} ms | {theirs / seconds:.1f}" for seconds in (moves, ours))
        rows.append(f"{name} | {edges:,} | {theirs * 1e3:,.0f} ms | {cells}")
    table("List | Edges | `symscan` | Moves alone | Times as fast | `build-index` | Times as fast", rows)


def report_memory() -> None:
    rows, as_ascii = [], write_ascii(inputs.polish_words())
    for rule in ["change1", "edit2"]:
        used = peak_megabytes(*command(inputs.POLISH, rule))
        peer = peak_megabytes("peers", "symscan", as_ascii, rule)
        rows.append(f"Polish, `{rule}` | {used:,.0f} MB | {peer:,.0f} MB | {used / peer:.2f}")
    table("Peak memory | `build-index` | `symscan` | Ratio", rows)


def report_cores() -> None:
    cases = {"English, `edit2`": (inputs.english(), "edit2"), "Polish, `change1`": (inputs.POLISH, "change1")}
    rows = []
    for name, (words, rule) in cases.items():
        one, two = in_turns([[*command(words, rule), "--threads", n] for n in "12"], runner=build_anew)
        rows.append(f"{name} | {one.seconds / two.seconds:.2f}")
    table("List | Times as fast on two threads as on one", rows)

    builds = [time_stages(words, rule) for words, rule in cases.values()]
    rows = []
    for stage in builds[0]:
        shares = (f"{seconds / build['all'].cpu:.1%}" for build in builds for seconds in build[stage])
        rows.append(" | ".join([stage.capitalize(), *shares]))
    table(" | ".join(["Stage", *(f"{name} | Serial" for name in cases)]), rows)
