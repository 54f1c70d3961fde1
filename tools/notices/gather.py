#!/usr/bin/env python3
"""Writes the notices that the packages carry: the licences of the crates in each, and the wheel's copies of the rest.

The files are committed, so that building a package needs none of this. They depend on Cargo.lock and on the named
targets, and not on the machine that writes them. With --check, a stale one is an error.
"""

import argparse
import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NATIVE = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
# Each Cargo package, with its targets and its file.
PACKAGES = [
    ("changeling-c", NATIVE, "tools/c/dependencies.txt"),
    ("changeling-js", ["wasm32-unknown-unknown"], "tools/js/dependencies.txt"),
    ("changeling-python", NATIVE, "tools/python/notices/dependencies.txt"),
]
# A wheel takes licence files only from its own folder, and a clone on Windows turns symbolic links into stubs.
WHEEL_NOTICES = ROOT / "tools/python/notices"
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


def published_crates() -> dict[str, Crate]:
    """Every dependency in the workspace, by its name and version as `cargo tree` prints them."""
    return {
        f"{crate['name']} v{crate['version']}": Crate(
            crate["name"],
            crate["license"] or "see its text",
            crate["repository"] or crate["homepage"] or "",
            Path(crate["manifest_path"]).parent,
            tuple(crate["authors"]),
        )
        for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]
        if crate["source"]
    }


def linked_into(package: str, targets: list[str]) -> set[str]:
    """`cargo metadata` merges the features of the whole workspace, so it would list the program's crates too."""
    flags = [f"--target={target}" for target in targets]
    tree = cargo("tree", f"--package={package}", "--edges=normal,no-proc-macro", "--prefix=none", *flags)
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


def wanted_files() -> dict[Path, bytes]:
    originals = [*ROOT.glob("LICENSE-*"), *(ROOT / "data/notices").iterdir()]
    files = {WHEEL_NOTICES / original.name: original.read_bytes() for original in originals}
    published = published_crates()
    for package, targets, name in PACKAGES:
        crates = sorted(published[crate] for crate in linked_into(package, targets) & published.keys())
        files[ROOT / name] = notices(crates).encode()
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    is_check = parser.parse_args().check
    wanted = wanted_files()
    for file in sorted({*wanted, *WHEEL_NOTICES.iterdir()}):
        if file.is_file() and not file.is_symlink() and file.read_bytes() == wanted.get(file):
            continue
        if is_check:
            sys.exit(f"{file.relative_to(ROOT)} is stale; run tools/notices/gather.py")
        file.unlink(missing_ok=True)
        if file in wanted:
            file.write_bytes(wanted[file])


if __name__ == "__main__":
    main()
