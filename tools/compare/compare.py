"""Measures Changeling beside its peers, and checks that all agree. `run` prepares the programs and calls this."""

import argparse
import os
import sys
import time

import batches
import building
import clustering
import distances
import growth
import inputs
import players
import puzzles
import python_peers
import queries

PARTS = {
    "process": queries.report_process,
    "list": queries.report_list,
    "unknown": queries.report_unknown,
    "batch": batches.report,
    "python": python_peers.report,
    "build": building.report,
    "memory": building.report_memory,
    "cores": building.report_cores,
    "growth": growth.report,
    "distances": distances.report,
    "heaviest": distances.report_heaviest,
    "clustering": clustering.report,
    "puzzles": puzzles.report,
    "players": players.report,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/compare/run", add_help=False)
    parser.add_argument("parts", nargs="*", metavar="{" + ",".join(PARTS) + "}")
    parser.add_argument("--dry-run", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    names = arguments.parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"no part is called {unknown[0]}")
    if arguments.dry_run:
        print(*names)
        return
    inputs.WORK.mkdir(parents=True, exist_ok=True)
    os.environ["CHANGELING_CACHE_DIR"] = str(inputs.WORK / "cache")
    for name in names:
        started = time.perf_counter()
        PARTS[name]()
        print(f"{name} took {time.perf_counter() - started:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
