#!/usr/bin/env python3
"""Makes the dailies of Shuffle, in the form of data/dailies-shuffle.txt, from the related pairs.

    tools/calendar/shuffle.py PROGRAM > FILE

The file in data/ is published and must never change.
"""

import random
import sys
import tempfile
from collections import Counter, defaultdict

from make import CYCLE, DATA, GAMES, NEARBY_DAYS, REJECTED, Ladder, are_alike, ends, faults, generate

# The days from the start of the other calendars to FIRST_STORED_SHUFFLE in src/puzzle/calendar/stored.rs.
FIRST_DAY = 7
# Each seed gives most pairs another ladder.
SEEDS = range(1, 17)
# A player would remember a clue for so many days.
CLUE_DAYS = 7
GAPS = sorted(range(-NEARBY_DAYS, NEARBY_DAYS + 1), key=abs)
# So many earlier uses of a word are as bad as one fault.
USES_PER_FAULT = 3


def choose(program: str) -> list[Ladder]:
    """A ladder for each of the best pairs, such that no word is used much more than it must be."""
    choices: dict[frozenset[str], list[Ladder]] = defaultdict(list)
    rows = [line.split("\t") for line in (DATA / "languages/en/pairs.tsv").read_text().splitlines()]
    with tempfile.NamedTemporaryFile("w") as pairs:
        pairs.writelines(f"{first},{last}\n" for first, last, _link in [["from", "to", ""], *rows])
        pairs.flush()
        for seed in SEEDS:
            for ladder in generate(program, "--shuffled", "--pairs", pairs.name, "--steps", "6", seed=seed):
                if ends(ladder) not in REJECTED and len(ladder[0]) <= 5:
                    choices[ends(ladder)].append(ladder)

    def rank(ladders: list[Ladder]) -> int:
        # Three letters leave little to work out.
        return min(map(faults, ladders)) + 2 * (len(ladders[0][0]) == 3)

    uses: Counter[str] = Counter()
    chosen = []
    # Pairs with few ladders go first, since they cannot avoid a word.
    for ladders in sorted(sorted(choices.values(), key=rank)[:CYCLE], key=lambda ladders: len(set(ladders))):
        best = min(
            ladders, key=lambda ladder: USES_PER_FAULT * faults(ladder) + sum(uses[word] for word in ladder[1:-1])
        )
        uses.update(best[1:-1])
        chosen.append(best)
    return chosen


def arrange(days: list[Ladder]) -> list[Ladder]:
    """Orders the ladders by swapping them, until no day is like a nearby one in any game."""
    chance = random.Random(1879)
    chance.shuffle(days)
    files = [(DATA / name).read_text().splitlines() for name in ("dailies.txt", "dailies-easy.txt")]
    elsewhere = [
        [
            tuple(lines[(FIRST_DAY + day + game * CYCLE // GAMES) % CYCLE].split())
            for lines in files
            for game in range(GAMES)
        ]
        for day in range(CYCLE)
    ]
    pairs_elsewhere = [set(map(ends, ladders)) for ladders in elsewhere]

    def is_clear(day: int) -> bool:
        ladder, pair, rungs = days[day], ends(days[day]), set(days[day][1:-1])
        for gap in GAPS:
            other = (day + gap) % CYCLE
            if gap and (
                (abs(gap) <= CLUE_DAYS and not rungs.isdisjoint(days[other])) or are_alike(ladder, days[other])
            ):
                return False
            if pair in pairs_elsewhere[other] or (gap == 0 and any(are_alike(ladder, one) for one in elsewhere[day])):
                return False
        return True

    def move(day: int) -> None:
        """Swaps a day's ladder to where it is clear, if possible such that the other ladder is clear too."""
        others = chance.sample(range(CYCLE), CYCLE)
        for must_be_clear in (2, 1):
            for other in others:
                days[day], days[other] = days[other], days[day]
                if all(map(is_clear, [other, day][:must_be_clear])):
                    return
                days[day], days[other] = days[other], days[day]
        days[day], days[others[0]] = days[others[0]], days[day]

    while unclear := [day for day in range(CYCLE) if not is_clear(day)]:
        for day in unclear:
            if not is_clear(day):
                move(day)
    return days


if __name__ == "__main__":
    for ladder in arrange(choose(sys.argv[1])):
        print(*ladder)
