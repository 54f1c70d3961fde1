#!/usr/bin/env python3
"""Makes a cycle of daily ladders, in the form of data/dailies.txt, from the related pairs.

    tools/calendar/make.py PROGRAM FOLDER

The files in data/ are published and must never change. This is for a further calendar that starts on a future date.
rejected.txt holds related pairs whose answers read badly.
"""

import itertools
import json
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

Ladder = tuple[str, ...]

DATA = Path(__file__).resolve().parents[2] / "data"
# As in src/puzzle/calendar/cycle.rs.
CYCLE = 756
GAMES = 3
NEARBY_DAYS = 29
# Puzzles that are not of four letters are placed evenly, so that every season has its share.
OTHER_LENGTH_EVERY = 4
ROWS = [line.split("\t") for line in (DATA / "english.tsv").read_text().splitlines()]
SIZES = {row[0]: int(row[1]) for row in ROWS}
MARKS = {row[0]: "".join(row[2:]) for row in ROWS}
REJECTED = {frozenset(line.split()) for line in Path(__file__).with_name("rejected.txt").read_text().splitlines()}


def generate(program: str, *options: str, seed: int = 1) -> list[Ladder]:
    """Clued ladders that suit both spellings, the generator's favourites first."""
    regional = ",".join(word for word, marks in MARKS.items() if {"a", "k"} & set(marks) and len(word) <= 6)
    command = [program, "generate", "--json", "--clues", "--seed", str(seed), "--avoid", regional, *options]
    lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
    return [tuple(puzzle["ladder"]) for puzzle in map(json.loads, lines) if "ladder" in puzzle]


def faults(ladder: Ladder) -> int:
    """How much less a player would like a ladder, for its words and its length."""
    rungs = ladder[1:-1]
    unfamiliar = sum(SIZES[word] > 20 and "b" not in MARKS[word] for word in rungs)
    inflected = sum("i" in MARKS[word] for word in rungs)
    places = Counter(at for a, b in itertools.pairwise(ladder) for at in range(len(a)) if a[at] != b[at])
    overworked = sum(max(count - 2, 0) for count in places.values())
    return 2 * unfamiliar + inflected + 2 * overworked + {4: 2, 8: 1}.get(len(ladder), 0)


def ends(ladder: Ladder) -> frozenset[str]:
    return frozenset((ladder[0], ladder[-1]))


def are_alike(one: Ladder, other: Ladder) -> bool:
    return len(set(one) & set(other)) >= 3 or bool(ends(one) & ends(other))


def best(ladders: Iterable[Ladder]) -> list[Ladder]:
    """Enough ladders for a cycle: those that come first, with a share for the other lengths."""
    distinct: dict[frozenset[str], Ladder] = {}
    for ladder in ladders:
        distinct.setdefault(ends(ladder), ladder)
    others = [ladder for ladder in distinct.values() if len(ladder[0]) != 4][: CYCLE // OTHER_LENGTH_EVERY]
    return others + [ladder for ladder in distinct.values() if len(ladder[0]) == 4][: CYCLE - len(others)]


def arrange(ladders: list[Ladder], other_calendar: list[Ladder]) -> list[Ladder]:
    """Orders the ladders by swapping them, until no day is like a nearby one in any game."""
    chance = random.Random(1879)
    chance.shuffle(ladders)
    others, usual = ([ladder for ladder in ladders if (len(ladder[0]) == 4) == is_four] for is_four in (False, True))
    days = [(usual if day % OTHER_LENGTH_EVERY else others).pop() for day in range(CYCLE)]
    day_in_other = {ends(ladder): day for day, ladder in enumerate(other_calendar)}
    apart = CYCLE // GAMES

    def is_clear(day: int) -> bool:
        ladder, nearby = days[day], [gap for gap in range(-NEARBY_DAYS, NEARBY_DAYS + 1) if gap]
        same_game = [days[(day + gap) % CYCLE] for gap in nearby]
        other_games = [days[(day + game * apart + gap) % CYCLE] for game in range(1, GAMES) for gap in (-1, 0, 1)]
        elsewhere = day_in_other.get(ends(ladder))
        if elsewhere is not None and not NEARBY_DAYS < (day - elsewhere) % apart < apart - NEARBY_DAYS:
            return False
        return not any(are_alike(ladder, other) for other in same_game + other_games)

    for day in range(CYCLE):
        while not is_clear(day):
            other = chance.choice([at for at in range(CYCLE) if (len(days[at][0]) == 4) == (len(days[day][0]) == 4)])
            days[day], days[other] = days[other], days[day]
            if not is_clear(other):
                days[day], days[other] = days[other], days[day]
    return days


def main(program: str, folder: str) -> None:
    def related(*options: str) -> list[Ladder]:
        ladders = generate(program, "--themed", "--end-length", "3..5", "--puzzles", "5000", *options)
        return sorted((ladder for ladder in ladders if ends(ladder) not in REJECTED), key=faults)

    usual = arrange(best(related("--steps", "3..7")), [])
    easy_options = "--vocabulary", "basic", "--steps", "3..4"
    # Related pairs of basic words are too few. Short runs give the best of the others.
    unrelated = [
        ladder
        for seed, letters in itertools.product(range(40), ("4", "5"))
        for ladder in generate(program, *easy_options, "--length", letters, "--puzzles", "30", seed=seed)
        if not any("i" in MARKS[word] for word in ladder)
    ]
    easy = arrange(best(related(*easy_options) + unrelated), usual)
    for name, days in [("dailies.txt", usual), ("dailies-easy.txt", easy)]:
        (Path(folder) / name).write_text("".join(" ".join(ladder) + "\n" for ladder in days))


if __name__ == "__main__":
    main(*sys.argv[1:])
