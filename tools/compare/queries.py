"""One query as a whole process: on an index, on a plain list, and with a word that is not listed."""

import os
import random
import shutil
import subprocess
from pathlib import Path
from statistics import median

import inputs
from timing import Command, require, run, table, whole_processes

# Searches vary widely in size, so each figure is taken over this many random questions.
SAMPLE = 21
PROCESS_SAMPLE = 101
POLISH_LETTERS = "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"


def polish_pairs(count: int) -> list[list[str]]:
    return [line.split() for line in inputs.lines_of(inputs.pairs(inputs.index(inputs.POLISH, "change1")))[:count]]


def polish_index() -> list[str | Path]:
    return ["--index", inputs.index(inputs.POLISH, "change1")]


def on_polish(*arguments: str) -> Command:
    return ["changeling", "query", *arguments, *polish_index()]


def five_letter_pairs(*source: str | Path) -> list[list[str]]:
    """Random pairs from the largest group of five-letter words; the same ones on every run."""
    group = sorted(run("changeling", "groups", "--largest", "--length", "5", *source).output.split())
    draw = random.Random(1)
    return [draw.sample(group, 2) for _ in range(PROCESS_SAMPLE)]


def copy_afresh(program: str) -> None:
    """How quickly a program starts depends on how its file was written, so all are written in the same way."""
    path = inputs.WORK / "bin" / program
    run("cp", path, path.with_suffix(".copy"))
    path.with_suffix(".copy").replace(path)


def evicted_english() -> Path:
    """A copy of the cached index of built-in English that is on the disk alone, as after a restart."""
    (cached,) = (inputs.WORK / "cache").glob("english-change1-*.idx")
    path = shutil.copyfile(cached, inputs.WORK / "evicted.idx")
    with path.open("rb") as file:
        os.fsync(file)
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    return path


def report_process() -> None:
    for program in ["empty", "changeling", "changeling-installed"]:
        copy_afresh(program)
    # An index that an earlier run wrote may have left the page cache since.
    shutil.rmtree(inputs.WORK / "cache", ignore_errors=True)
    english, polish = five_letter_pairs(), polish_index()
    evicted = evicted_english()
    kinds: dict[str, list[Command]] = {
        "English, five letters": [*english],
        "The same with `--vocabulary common`": [[*pair, "--vocabulary", "common"] for pair in english],
        "The same as the first, with an index that was read back from disk": [
            [*pair, "--index", evicted] for pair in english
        ],
        "Polish, five letters": [[*pair, *polish] for pair in five_letter_pairs(*polish)],
        "Polish, any length": [[*pair, *polish] for pair in polish_pairs(PROCESS_SAMPLE)],
    }
    # Each turn is the empty program, and then one question of each kind under both builds.
    commands: list[Command] = []
    for questions in zip(*kinds.values(), strict=True):
        commands.append(["empty"])
        for question in questions:
            both: list[Command] = [[program, "query", *question] for program in ["changeling", "changeling-installed"]]
            answers = [subprocess.run(command, capture_output=True, check=False) for command in both]
            # The common words do not join every pair, so a "no" will do.
            require(all(one.returncode in (0, 1) and one.stdout == answers[0].stdout for one in answers), str(question))
            commands += both
    times, turn = whole_processes(commands, rounds=5, runs=3), 1 + 2 * len(kinds)
    empty, *ours = (median(times[place::turn]) for place in range(turn))
    cells = [f"{seconds * 1e3:.2f} ms | {seconds / empty:.2f}" for seconds in [empty, empty, *ours]]
    rows = zip(["An empty Rust program", *kinds], cells[::2], cells[1::2], strict=True)
    table("Random pairs | Release build | Ratio | `cargo install` | Ratio", map(" | ".join, rows))


def report_list() -> None:
    cases: list[tuple[str, Path, str, str]] = [
        ("English", inputs.english(), "cat", "dog"),
        ("English", inputs.english(), "stone", "money"),
        ("Polish", inputs.POLISH, "kot", "lis"),
        ("Polish", inputs.POLISH, "kotami", "lasach"),
    ]
    rows = []
    for name, words, first, last in cases:
        commands: list[Command] = [[program, words, first, last] for program in ["changeling", "plain-solver"]]
        require(len({run(*command).output.count(" ") for command in commands}) == 1, f"{first} to {last}")
        ours, one_thread, theirs = whole_processes(
            [commands[0], [*commands[0], "--threads", "1"], commands[1]], rounds=7, runs=3
        )
        times = " | ".join(f"{seconds * 1e3:.1f} ms" for seconds in [ours, one_thread, theirs])
        rows.append(f"{name}, `{first} {last}` | {times} | {ours / theirs:.2f} and {one_thread / theirs:.2f}")
    table("List and words | Changeling | On one thread | Plain solver | Ratios", rows)


def unlisted(draw: random.Random, replaced: int) -> list[str]:
    """Random Polish words, each with so many letters replaced that it is no word."""
    words, found = inputs.polish_words(), list[str]()
    listed = set(words)
    while len(found) < SAMPLE:
        letters = list(draw.choice(words))
        for place in draw.sample(range(len(letters)), min(replaced, len(letters))):
            letters[place] = draw.choice(POLISH_LETTERS.replace(letters[place], ""))
        if (word := "".join(letters)) not in listed:
            found.append(word)
    return found


def report_unknown() -> None:
    draw, pairs = random.Random(1), polish_pairs(SAMPLE)
    slips = unlisted(draw, 1)
    unknown = {
        "One letter wrong": slips,
        "Two letters wrong": unlisted(draw, 2),
        "Every letter wrong": unlisted(draw, 64),
    }
    kinds = {"Known words": [on_polish(*pair) for pair in pairs]}
    for name, words in unknown.items():
        kinds[name] = [on_polish(word, "kot", "--json") for word in words]
        replies = [run(*command, status=2).json() for command in kinds[name]]
        require(all(reply["reason"] == "unknown-word" for reply in replies), name)
        require(words is not slips or all(reply["suggestions"] for reply in replies), "a slip has no suggestion")
    # Polish has no ß, so each new first word is unlisted, and one move from the old one.
    free = [on_polish(f"ß{first[1:]}", last, "--free-ends") for first, last in pairs]
    for command in kinds["Known words"] + free:
        run(*command)
    kinds["`--free-ends`, with an unlisted first word"] = free

    times = whole_processes([command for commands in kinds.values() for command in commands], rounds=7, runs=5)
    samples = [times[start : start + SAMPLE] for start in range(0, len(times), SAMPLE)]
    known = median(samples[0])
    rows = (
        f"{name} | {median(sample) / known:.1f} | {max(sample) / known:.1f}"
        for name, sample in zip(kinds, samples, strict=True)
    )
    table("Polish query | Median | Slowest", rows)
