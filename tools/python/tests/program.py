"""The command line's answers to the table that every front end shares. The C library's tests use this too."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]
QUESTIONS = json.loads((ROOT / "tests/questions.json").read_text())
POSITIONAL = {"query": ["from", "to"], "verify": ["ladder"]}
# The command line prints the items of these replies, one a line.
ITEMS = {"groups": "groups", "benchmark": "algorithms"}
UNTIMED = ["algorithm", "pairs", "mean_steps", "mean_words"]


def run(program, question):
    def text(value):
        return ",".join(value) if isinstance(value, list) else str(value)

    options = dict(question)
    name = options.pop("ask")
    arguments = [name, *(text(options.pop(key)) for key in POSITIONAL.get(name, ["word"]) if key in options)]
    arguments += [f"--{key}" if value is True else f"--{key}={text(value)}" for key, value in options.items()]
    arguments += [] if "format" in options else ["--json"]
    return subprocess.run([*program, *arguments], cwd=ROOT, capture_output=True, text=True)


def comparable(name, objects):
    """Timings differ between runs, and each front end words the options in a message in its own way."""
    if name == "benchmark":
        return [[timing[key] for key in UNTIMED] for timing in objects]
    return [{**item, "message": None} if "code" in item else item for item in objects]


def assert_agrees(name, reply, output):
    if isinstance(reply, str):
        assert reply + "\n" == output
        return
    objects = reply if isinstance(reply, list) else reply.get(ITEMS.get(name), [reply])
    assert comparable(name, objects) == comparable(name, map(json.loads, output.splitlines())), (reply, output)
