"""One query as a whole process: on an index, on a plain list, and with a word that is not listed."""

import random
from pathlib import Path
from statistics import median

import inputs
from timing import Command, require, run, table, whole_processes

# Searches vary widely in size, so each Polish figure is taken over so many random questions.
SAMPLE = 21
POLISH_LETTERS = "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"


def polish_pairs() -> list[list[str]]:
    return [line.split() for line in inputs.lines_of(inputs.pairs(inputs.index(inputs.POLISH, "change1")))[:SAMPLE]]


def on_polish(program: str, *arguments: str) -> Command:
    return [program, "query", *arguments, "--index", inputs.index(inputs.POLISH, "change1")]


def report_process() -> None:
    columns = []
    for suffix in ["", "-static"]:
        program = f"changeling{suffix}"
        commands: list[Command] = [[program, "lead", "gold"], [program, "stone", "money"]]
        commands += [on_polish(program, *pair) for pair in polish_pairs()]
        for command in commands:
            run(*command)
        empty, short, long, *polish = whole_processes([[f"empty{suffix}"], *commands], rounds=30, runs=20)
        cells = [
            f"{ours * 1e3:.2f} ms | {ours / empty:.2f}" for ours in [empty, short, long, median(polish), max(polish)]
        ]
        columns.append(cells)
    names = [
        "An empty Rust program",
        "English, `lead gold`",
        "English, `stone money`",
        f"Polish, the median of {SAMPLE} random pairs",
        "Polish, the slowest of them",
    ]
    table("Process | Dynamic | Ratio | Static | Ratio", map(" | ".join, zip(names, *columns, strict=True)))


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
    draw, pairs = random.Random(1), polish_pairs()
    slips = unlisted(draw, 1)
    unknown = {
        "One letter wrong": slips,
        "Two letters wrong": unlisted(draw, 2),
        "Every letter wrong": unlisted(draw, 64),
    }
    kinds = {"Known words": [on_polish("changeling", *pair) for pair in pairs]}
    for name, words in unknown.items():
        kinds[name] = [on_polish("changeling", word, "kot", "--json") for word in words]
        replies = [run(*command, status=2).json() for command in kinds[name]]
        require(all(reply["reason"] == "unknown-word" for reply in replies), name)
        require(words is not slips or all(reply["suggestions"] for reply in replies), "a slip has no suggestion")
    # Polish has no ß, so each new first word is unlisted, and one move from the old one.
    free = [on_polish("changeling", f"ß{first[1:]}", last, "--free-ends") for first, last in pairs]
    for command in kinds["Known words"] + free:
        run(*command)
    kinds["`--free-ends`, with an unlisted first word"] = free

    times = whole_processes([command for commands in kinds.values() for command in commands], rounds=7, runs=5)
    samples = [times[start : start + SAMPLE] for start in range(0, len(times), SAMPLE)]
    known = median(samples[0])
    table(
        "Polish query | Median | Ratio | Slowest | Ratio",
        (
            " | ".join([name, *(f"{time * 1e3:.2f} ms | {time / known:.1f}" for time in (median(sample), max(sample)))])
            for name, sample in zip(kinds, samples, strict=True)
        ),
    )
