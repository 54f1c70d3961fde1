#!/usr/bin/env python3
"""Writes the licences and notices that must go with a compiled package into a folder.

They are Changeling's own licences, the notices in data/notices, and dependencies.txt, which has the licence of each
crate that is compiled into the package. Every packaging script calls this, so no copies are committed. It runs on
users' machines, so it needs only Cargo and Python 3.9.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
WIDTH = 100
OPENING = """\
This package holds compiled code from the Rust crates below, and from Rust's standard library
(MIT OR Apache-2.0, https://github.com/rust-lang/rust). None was changed, and the source of each is
at the address beside it. Where a crate offers MIT among other terms, it is used under MIT;
where it offers Apache-2.0 or the GPL, under Apache-2.0.
"""


@dataclass(frozen=True, order=True)
class Crate:
    name: str
    licence: str
    repository: str
    folder: Path
    authors: tuple[str, ...]

    def texts(self) -> list[str]:
        files = sorted(path for path in self.folder.iterdir() if path.is_file() and LICENCE_FILE.match(path.name))
        if any("MIT" in path.name.upper() for path in files) and not self.needs_apache():
            files = [path for path in files if "APACHE" not in path.name.upper()]
        if self.licence.startswith("Apache-2.0 OR GPL"):
            files = [path for path in files if "GPL" not in path.name.upper()]
        return [path.read_text(encoding="utf-8") for path in files] or [self.missing_text()]

    def needs_apache(self) -> bool:
        return "Apache" in self.licence and not re.search(r" OR |/", self.licence)

    def missing_text(self) -> str:
        """Some crates name their licence, and are published without its text."""
        if "MIT" not in self.licence or " AND " in self.licence:
            sys.exit(f"{self.name} is under {self.licence}, and comes with no licence file")
        ours = (ROOT / "LICENSE-MIT").read_text(encoding="utf-8")
        holders = ", ".join(author.split(" <")[0] for author in self.authors) or f"the authors of {self.name}"
        return f"Copyright (c) {holders}\n\n{ours[ours.index('Permission') :]}"


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked", "--quiet"], cwd=ROOT, encoding="utf-8")


def published_crates(target: str) -> dict[str, Crate]:
    """Every dependency in the workspace, by its name and version as `cargo tree` prints them."""
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    return {
        f"{crate['name']} v{crate['version']}": Crate(
            crate["name"],
            crate["license"] or "see its text",
            crate["repository"] or crate["homepage"] or "",
            Path(crate["manifest_path"]).parent,
            tuple(crate["authors"]),
        )
        for crate in metadata["packages"]
        if crate["source"]
    }


def linked_into(package: str, target: str) -> set[str]:
    """`cargo metadata` merges the features of the whole workspace, so it would list the program's crates too."""
    tree = cargo("tree", f"--package={package}", "--edges=normal,no-proc-macro", "--prefix=none", f"--target={target}")
    return {" ".join(line.split()[:2]) for line in tree.splitlines()}


def notices(crates: list[Crate]) -> str:
    """The list of crates, and then each distinct text once."""
    texts: dict[str, str] = {}
    users: defaultdict[str, set[str]] = defaultdict(set)
    for crate in crates:
        for text in crate.texts():
            words = " ".join(text.split())
            texts.setdefault(words, "\n".join(line.rstrip() for line in text.strip("\n").splitlines()))
            users[words].add(crate.name)
    rows = dict.fromkeys(f"{crate.name} ({crate.licence}) {crate.repository}".rstrip() for crate in crates)
    parts = [OPENING, "\n".join(rows) + "\n"]
    for words, text in texts.items():
        heading = textwrap.fill(f"----- {', '.join(sorted(users[words]))} -----", WIDTH, break_on_hyphens=False)
        parts.append(f"{heading}\n\n{text}\n")
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", help="a Cargo package of this workspace, such as changeling-c")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--target", default="host-tuple", help="the platform that the package is compiled for")
    arguments = parser.parse_args()
    published = published_crates(arguments.target)
    crates = sorted(published[crate] for crate in linked_into(arguments.package, arguments.target) & published.keys())
    arguments.folder.mkdir(parents=True, exist_ok=True)
    (arguments.folder / "dependencies.txt").write_bytes(notices(crates).encode())
    for original in [*ROOT.glob("LICENSE-*"), *(ROOT / "data/notices").iterdir()]:
        shutil.copyfile(original, arguments.folder / original.name)


if __name__ == "__main__":
    main()
