"""Running and timing programs, and printing the results."""

import json
import re
import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

ROUNDS = 7
PAGE = Path(__file__).resolve().parents[2] / "docs/performance.md"

Command = Sequence[str | Path]


@dataclass
class Run:
    seconds: float
    output: str

    def json(self) -> Any:
        return json.loads(self.output)


def run(*command: str | Path, status: int = 0) -> Run:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        started = time.perf_counter()
        done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, check=False)
        seconds = time.perf_counter() - started
        if done.returncode != status:
            raise SystemExit(f"{' '.join(map(str, command))} gave status {done.returncode}: {done.stderr}")
        output.seek(0)
        return Run(seconds, output.read())


def in_turns(commands: Sequence[Command], rounds: int = ROUNDS, runner: Callable[..., Run] = run) -> list[Run]:
    """Each command's run of median time. They take turns, so that drift hits all alike."""
    runs = [[runner(*command) for command in commands] for _ in range(rounds)]
    return [sorted(own, key=lambda one: one.seconds)[rounds // 2] for own in zip(*runs, strict=True)]


def peak_megabytes(*command: str | Path) -> float:
    """Asks a small Python to start the program, since a child's peak starts from its parent's size."""
    script = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(run("python3", "-c", script, *command).output) * 1024 / 1e6


def whole_processes(commands: Sequence[Command], rounds: int, runs: int) -> list[float]:
    """The median seconds of each short command under hyperfine, which takes turns of so many runs.

    It ignores exit statuses, so the caller must have checked them with `run`.
    """
    times: list[list[float]] = [[] for _ in commands]
    lines = [shlex.join(map(str, command)) for command in commands]
    with tempfile.NamedTemporaryFile("r") as report:
        options = ["-N", "--ignore-failure", "--warmup", "1", "--runs", str(runs), "--export-json", report.name]
        for _ in range(rounds):
            subprocess.run(["hyperfine", *options, *lines], capture_output=True, check=True)
            for found, result in zip(times, json.loads(Path(report.name).read_text())["results"], strict=True):
                found.extend(result["times"])
    return [median(found) for found in times]


def table(headings: str, rows: Iterable[str]) -> None:
    """Prints a table, and puts it in the place of the one with the same headings on the performance page."""
    lines = [f"| {headings} |", f"|{'---|' * (headings.count('|') + 1)}", *(f"| {row} |" for row in rows)]
    text = "".join(f"{line}\n" for line in lines)
    print(text, flush=True)
    old_table = re.compile(rf"^{re.escape(lines[0])}\n(\|.*\n)+", re.MULTILINE)
    page, count = old_table.subn(lambda _: text, PAGE.read_text(encoding="utf-8"))
    if count != 1:
        raise SystemExit(f"{PAGE} must have exactly one table with those headings")
    PAGE.write_text(page, encoding="utf-8")


def require(holds: bool, disagreement: str) -> None:
    if not holds:
        raise SystemExit(f"the contenders disagree: {disagreement}")
