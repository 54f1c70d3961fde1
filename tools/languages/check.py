#!/usr/bin/env python3
"""Checks the data of a language against its Hunspell dictionary and `wordfreq`, neither of which is shipped.

    tools/languages/check.py target/release/changeling /usr/share/hunspell/es_ES.dic

With and without --inflect, a year of dailies must have no repeat, and nine in ten no rare word. With it, every
related pair must be a fair puzzle, and every clued word must be listed.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from wordfreq import zipf_frequency

LANGUAGES = Path(__file__).parents[2] / "data/languages"
LEAST_ZIPF = 2.7
DAYS = 365


def objects(program: str, *arguments: object) -> list[dict[str, Any]]:
    done = subprocess.run([program, *map(str, arguments), "--json"], capture_output=True, encoding="utf-8", check=False)
    if not done.stdout:
        sys.exit(done.stderr)
    return [json.loads(line) for line in done.stdout.splitlines()]


def faults_of_dailies(program: str, index: Path, code: str) -> list[str]:
    days = objects(program, "generate", "--index", index, "--date", "2027-01-01", "--days", DAYS)
    distinct = len({frozenset((day["from"], day["to"])) for day in days})
    known = sum(all(zipf_frequency(word, code) >= LEAST_ZIPF for word in day["ladder"]) for day in days)
    print(f"  {distinct} distinct dailies of {DAYS}, {known} with no word under Zipf {LEAST_ZIPF}")
    return ["a daily is repeated"] * (distinct < DAYS) + ["too many dailies have a rare word"] * (known < 0.9 * DAYS)


def faults_of_data(program: str, index: Path, code: str) -> list[str]:
    def rows(name: str) -> list[list[str]]:
        return [line.split("\t") for line in (LANGUAGES / code / name).read_text(encoding="utf-8").splitlines()]

    themed = ["--themed", "--steps", "2..12", "--end-length", "3..7", "--puzzles", 10_000, "--seed", 1]
    fair = {(made.get("from"), made.get("to")) for made in objects(program, "generate", "--index", index, *themed)}
    listed = {
        word for group in objects(program, "groups", "--index", index, "--allow-offensive") for word in group["members"]
    }
    unfair = [f"{first} to {last} is not fair" for first, last, _ in rows("pairs.tsv") if (first, last) not in fair]
    return unfair + [f"{word} is not in the dictionary" for word, _ in rows("clues.tsv") if word not in listed]


def main(program: str, dictionary: str) -> int:
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        index = Path(scratch) / "words.idx"
        for options in ([], ["--inflect"]):
            print(dictionary, *options)
            [built] = objects(program, "build-index", dictionary, "--max-letters", 7, "-o", index, *options)
            code = built["language"].partition("-")[0]
            faults += faults_of_dailies(program, index, code)
        faults += faults_of_data(program, index, code)
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
