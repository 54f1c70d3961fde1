"""Running and timing programs."""

import json
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any


@dataclass
class Run:
    seconds: float
    output: str

    def json(self) -> Any:
        return json.loads(self.output)


def run(*command: str | Path) -> Run:
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, check=False)
        seconds = time.perf_counter() - started
        if done.returncode != 0:
            raise SystemExit(f"{command[0]} failed: {done.stderr}")
        output.seek(0)
        return Run(seconds, output.read())


def peak_megabytes(*command: str | Path) -> float:
    """Asks a small Python to start the program, since a child's peak starts from its parent's size."""
    script = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(run("python3", "-c", script, *command).output) * 1024 / 1e6


def whole_processes(commands: list[str], rounds: int) -> list[float]:
    """The median seconds of each command under hyperfine, in alternating rounds so that drift hits all alike."""
    medians: list[list[float]] = [[] for _ in commands]
    with tempfile.NamedTemporaryFile("r") as report:
        options = ["-N", "--warmup", "20", "--runs", "100", "--export-json", report.name]
        for _ in range(rounds):
            subprocess.run(["hyperfine", *options, *commands], capture_output=True, check=True)
            for found, result in zip(medians, json.loads(Path(report.name).read_text())["results"], strict=True):
                found.append(result["median"])
    return [median(found) for found in medians]


def require(holds: bool, disagreement: str) -> None:
    if not holds:
        raise SystemExit(f"the contenders disagree: {disagreement}")
