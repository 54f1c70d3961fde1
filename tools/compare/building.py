"""`build-index` beside `symscan`, on two threads beside one, and stage by stage."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

import inputs
from timing import ROUNDS, Command, Run, in_turns, peak_megabytes, require, run, table

SCRATCH = inputs.WORK / "scratch.idx"


class Build(NamedTuple):
    ours: float
    symscan: float
    edges: int


class Stage(NamedTuple):
    """Seconds by the clock, of the processor, and of the processor outside the pool of threads."""

    seconds: float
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
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(build_anew(*command(words, rule)))
        theirs.append(run("peers", "symscan", as_ascii, rule).json())
    require(ours[0].json()["edges"] == theirs[0]["edges"], f"symscan on {words.name} under {rule}")
    return Build(median(one.seconds for one in ours), median(one["seconds"] for one in theirs), theirs[0]["edges"])


def time_stages(words: Path, rule: str, threads: int) -> dict[str, Stage]:
    """The medians of each stage of a build, and of the whole."""
    rounds: dict[str, list[Stage]] = {}
    for _ in range(ROUNDS):
        done = build_anew("env", f"RAYON_NUM_THREADS={threads}", "peers", "stages", words, rule, SCRATCH).json()
        stages = {one["stage"]: Stage(one["seconds"], one["cpu"], one["serial"]) for one in done["stages"]}
        stages["all"] = Stage(*map(sum, zip(*stages.values(), strict=True)))
        for name, stage in stages.items():
            rounds.setdefault(name, []).append(stage)
    return {name: Stage(*map(median, zip(*stages, strict=True))) for name, stages in rounds.items()}


def report_stages(name: str, words: Path, rule: str) -> None:
    one, two = (time_stages(words, rule, threads) for threads in (1, 2))
    table(
        f"{name}, `{rule}` | Time, two threads | Processor time, one thread | Serial | Serial, as a share of all",
        (
            f"{stage.capitalize()} | {two[stage].seconds * 1e3:,.0f} ms | {cpu * 1e3:,.0f} ms | {serial * 1e3:,.0f} ms"
            f" | {serial / one['all'].cpu:.1%}"
            for stage, (_, cpu, serial) in one.items()
        ),
    )


def report() -> None:
    english, as_ascii = inputs.english(), write_ascii(inputs.polish_words())
    builds = {f"English, `{rule}`": time_build(english, english, rule) for rule in inputs.RULES}
    builds["Polish, `change1`"] = time_build(inputs.POLISH, as_ascii, "change1")
    table(
        "List | Edges | `build-index` | `symscan` | Times as fast",
        (
            f"{name} | {edges:,} | {ours * 1e3:,.0f} ms | {theirs * 1e3:,.0f} ms | {theirs / ours:.1f}"
            for name, (ours, theirs, edges) in builds.items()
        ),
    )

    rows, large = [], [("English", english, "edit2"), ("Polish", inputs.POLISH, "change1")]
    for name, words, rule in large:
        commands = [[*command(words, rule), "--threads", n] for n in "12"]
        one, two = (done.seconds for done in in_turns(commands, runner=build_anew))
        rows.append(f"{name}, `{rule}` | {one * 1e3:,.0f} ms | {two * 1e3:,.0f} ms | {one / two:.2f}")
    table("List | One thread | Two threads | Times as fast", rows)
    for name, words, rule in large:
        report_stages(name, words, rule)

    rows = []
    for rule in ["change1", "edit2"]:
        used = peak_megabytes(*command(inputs.POLISH, rule))
        peer = peak_megabytes("peers", "symscan", as_ascii, rule)
        rows.append(f"Polish, `{rule}` | {used:,.0f} MB | {peer:,.0f} MB | {used / peer:.2f}")
    table("Peak memory | `build-index` | `symscan` | Ratio", rows)
