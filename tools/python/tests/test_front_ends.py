"""Python gives the command line's answers to the table that every front end shares."""

import json
import subprocess

import pytest
from program import QUESTIONS, ROOT, assert_agrees, run

from changeling import UnknownWordError


@pytest.fixture(scope="module")
def executable():
    # With the examples, dependencies have the features that `cargo test` gave them, so nothing is compiled again.
    command = ["cargo", "build", "--quiet", "--bins", "--examples", "--message-format=json"]
    built = map(json.loads, subprocess.check_output(command, cwd=ROOT).splitlines())
    return next(item["executable"] for item in built if item.get("target", {}).get("kind") == ["bin"])


@pytest.mark.parametrize("question", QUESTIONS, ids=json.dumps)
def test_the_program_agrees(english, executable, question):
    name, program = question["ask"], run([executable], question)
    keywords = {key.replace("-", "_"): value for key, value in question.items() if key != "ask"}
    if program.returncode == 2:
        with pytest.raises(UnknownWordError if program.stdout else ValueError):
            english.ask(name, **keywords)
    else:
        assert_agrees(name, english.ask(name, **keywords), program.stdout)


def test_an_unlisted_word_to_avoid_is_warned_of(square):
    with pytest.warns(UserWarning, match='"cgo", given to `avoid`'):
        square.ladder("cat", "dog", avoid=["cgo"])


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
