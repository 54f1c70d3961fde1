import datetime
import doctest
import itertools
from pathlib import Path

import pytest

from changeling import Error, Index, UnknownWordError, is_move


def test_the_manual_runs(english, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[3] / "docs/python.md").read_text().replace("```", "")
    monkeypatch.chdir(tmp_path)
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0))
    assert results.failed == 0 and results.attempted > 10


def test_a_no_is_an_empty_answer(square):
    assert square.ladder("cat", "elf") is None
    assert square.count("cat", "elf") == 0
    assert list(square.ladders("cat", "elf")) == []
    assert square.disjoint("cat", "elf") == ([], True)
    assert square.puzzles(steps=9) == []


def test_an_unknown_word_raises(square):
    with pytest.raises(UnknownWordError) as raised:
        square.ladder("Cta", "dog")
    assert (raised.value.reason, raised.value.word, raised.value.suggestions) == ("unknown-word", "cta", ["cat"])


def test_options_are_keywords(square):
    assert square.ladder("cat", "dog", avoid={"cog"}, length=(3, 4), vocabulary=None) == ["cat", "cot", "dot", "dog"]
    assert square.ladder("hat", "cot", free_ends=True, length=range(3, 4)) == ["hat", "cat", "cot"]
    assert square.ladder("cat", "dog", length=range(1, 3)) is None
    assert square.neighbors("cot", avoid=["cat"]) == ["cog", "dot"]
    with pytest.raises(TypeError, match="avoids"):
        square.ladder("cat", "dog", avoids="cog")
    with pytest.raises(TypeError, match="steps"):
        square.neighbors("cat", steps=3)
    with pytest.raises(ValueError, match="huge"):
        square.ladder("cat", "dog", vocabulary="huge")
    with pytest.raises(TypeError, match="one string"):
        square.ladder("cat", "dog", avoid="cog")


def test_ladders_are_lazy():
    cube = Index.build(map("".join, itertools.product("ab", repeat=13)))
    assert cube.count("a" * 13, "b" * 13) == 6227020800
    assert [len(ladder) for ladder in itertools.islice(cube.ladders("a" * 13, "b" * 13), 2)] == [14, 14]


def test_a_batch_keeps_order(english):
    pairs = [("lead", "gold"), ("cat", "lion"), ["ape", "man"]]
    assert english.batch(pairs * 500) == [english.ladder(*pair) for pair in pairs] * 500
    with pytest.raises(UnknownWordError, match="zzq"):
        english.batch(pairs * 100 + [("zzq", "cat")] + [("qqz", "cat")] * 999)


def test_giving_up_is_not_a_no(english):
    with pytest.raises(Error) as raised:
        english.count("cat", "dog", steps=40, time_limit=0.01)
    assert raised.value.reason == "out-of-time"


def test_moves_and_verdicts(square):
    assert is_move("infer", "miner", rule="edit2") and not is_move("infer", "miner")
    assert square.is_move("CAT", "cut")
    assert square.verify(["cat", "cut"])["reason"] == "unknown-word"
    assert square.verify(["cat", "cut"], any_words=True) == {"valid": True, "steps": 1, "shortest": None}


def test_puzzles_follow_their_date(english):
    assert english.puzzles(3, date=datetime.date(2027, 3, 29)) == english.puzzles(3, seed=20270329)
    assert {puzzle["from"] for puzzle in english.puzzles(3, start="cold", steps=4)} == {"cold"}
