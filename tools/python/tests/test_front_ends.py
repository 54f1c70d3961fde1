"""Python gives the command line's answers to the table that every front end shares."""

import json
import subprocess
from pathlib import Path

import pytest

from changeling import Index, UnknownWordError

ROOT = Path(__file__).parents[3]
POSITIONAL = {"query": ["from", "to"], "neighbors": ["word"], "verify": ["ladder"], "distances": ["word"]}


def run_program(name, options):
    positional = POSITIONAL.get(name, [])
    arguments = [name, *(options[key] for key in positional), *([] if "format" in options else ["--json"])]
    for key, value in options.items():
        if key not in positional:
            text = ",".join(value) if isinstance(value, list) else value
            arguments.append(f"--{key}" if value is True else f"--{key}={text}")
    return subprocess.run(["cargo", "run", "--quiet", "--", *arguments], cwd=ROOT, capture_output=True, text=True)


def without_message(reply):
    return {key: value for key, value in reply.items() if key != "message" or "remedies" not in reply}


@pytest.mark.parametrize("options", json.loads((ROOT / "tests/questions.json").read_text()), ids=json.dumps)
def test_the_program_agrees(options):
    name = options.pop("ask")
    program = run_program(name, options)
    index = Index.english(options.pop("rule", "change1"))
    keywords = {key.replace("-", "_"): value for key, value in options.items()}
    if program.returncode == 2:
        with pytest.raises(UnknownWordError if program.stdout else ValueError):
            index.ask(name, **keywords)
        return
    reply = index.ask(name, **keywords)
    if isinstance(reply, str):
        assert reply + "\n" == program.stdout
    else:
        objects = reply if isinstance(reply, list) else [reply]
        assert list(map(without_message, objects)) == [
            without_message(json.loads(line)) for line in program.stdout.splitlines()
        ]


def test_a_remedy_is_worded_as_a_keyword(english):
    assert english.ask("query", start="cat", end="lion")["message"].endswith('; rule="edit1" lets the length change')
    with pytest.raises(ValueError, match="`time_limit`"):
        english.ladder("cat", "dog", time_limit=0)


def test_a_file_is_a_path_or_its_words(square, tmp_path):
    (tmp_path / "avoid.txt").write_text("COG\r\n")
    for source in (tmp_path / "avoid.txt", str(tmp_path / "avoid.txt"), {"cog"}):
        assert square.ladder("cat", "dog", avoid_file=source) == ["cat", "cot", "dot", "dog"]
    with pytest.raises(FileNotFoundError):
        square.ladder("cat", "dog", avoid_file=tmp_path / "none.txt")
