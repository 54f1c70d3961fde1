"""The generator's heaviest everyday work, as whole processes. `benches/puzzles.rs` times it in the library alone."""

from statistics import median

from timing import ROUNDS, require, run, table

# What is asked for, its options, and how many puzzles it gives.
CASES = [
    ("One daily, with clues", "--date 2027-01-01 --clues", 1),
    ("A year of them", "--date 2027-01-01 --clues --days 365", 365),
    ("1,000 puzzles with one solution each", "--puzzles 1000 --length 5 --steps 5 --unique --seed 1", 1000),
    ("100 detours, with clues", "--puzzles 100 --detours --clues --seed 1", 100),
    ("1,000 of them", "--puzzles 1000 --detours --clues --seed 1", 1000),
    ("A proof that there is none", "--rule edit2 --end-length 5 --steps 11 --seed 1", 0),
]


def row(name: str, options: str, puzzles: int) -> str:
    # Status 1 is a "no", where running out of time is 2. The first run fills the cache.
    runs = [
        run("changeling", "generate", "--json", *options.split(), status=int(not puzzles)) for _ in range(1 + ROUNDS)
    ]
    require(runs[0].output.count('"ladder":') == puzzles, name)
    return f"{name} | `{options}` | {median(one.seconds for one in runs[1:]) * 1e3:,.0f} ms"


def report() -> None:
    table("Work | Options of `generate` | Time", (row(*case) for case in CASES))
