#!/usr/bin/env python3
"""Fails if files of src or page import each other in a circle, or if a folder of src or page has too many files."""

import graphlib
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MOST_LOOSE_MODULES = 6
MOST_FILES_IN_FOLDER = 22

Name = tuple[str, ...]


def expand(tree: str) -> Iterator[Name]:
    """The paths of a `use` tree: `a::{b, c::d}` gives `a::b` and `a::c::d`."""
    prefixes: list[Name] = [()]
    path: Name = ()
    for token in re.findall(r"\w+|[{},]", re.sub(r"\s+as\s+\w+", "", tree)) + [","]:
        if token == "{":
            prefixes.append(prefixes[-1] + path)
        elif token not in ",}":
            path += (token,)
            continue
        elif path:
            yield prefixes[-1] + path
        if token == "}":
            prefixes.pop()
        path = ()


class Crate:
    """The modules of one crate, and the paths that each names."""

    def __init__(self, folder: Path) -> None:
        self.files: dict[Name, Path] = {}
        for file in sorted(folder.rglob("*.rs")):
            name = file.relative_to(folder).with_suffix("").parts
            if name[0] != "bin":
                self.files[name[:-1] if name[-1] in ("lib", "main", "mod") else name] = file
        self.paths = {module: list(self.read_paths(module)) for module in self.files}

    def read_paths(self, module: Name) -> Iterator[Name]:
        """The paths within the crate that a module names outside its comments and tests, from the crate's root."""
        code = re.sub(r"(?m)^\s*//.*", "", self.files[module].read_text(encoding="utf-8").split("#[cfg(test)]\nmod")[0])
        for imported, inline in re.findall(r"\buse ([\w\s:{},*]+);|(?<![$\w])((?:crate|super)(?:::\w+)+)", code):
            for path in expand(imported or inline):
                if path[0] in ("crate", "self", "super") or module + path[:1] in self.files:
                    start = () if path[0] == "crate" else module[: len(module) - path.count("super")]
                    yield start + tuple(part for part in path if part not in ("crate", "self", "super"))

    def definer(self, path: Name) -> Name:
        """The module that defines an item, wherever it is re-exported."""
        module = next(path[:length] for length in range(len(path), -1, -1) if path[:length] in self.files)
        item = path[len(module) : len(module) + 1]
        source = next((other for other in self.paths[module] if other[-1:] == item and other != path), None)
        return self.definer(source) if source else module

    def imports(self) -> dict[Path, set[Path]]:
        """What each module imports. A file may add methods to a type of its folder's mod.rs, so that is left out."""
        return {
            self.files[module]: {
                self.files[other] for other in map(self.definer, paths) if other != module[: len(other)]
            }
            for module, paths in self.paths.items()
        }


def page_imports() -> dict[Path, set[Path]]:
    """What each script of the page imports when it runs. Imports of types are in comments, and are left out."""
    statement = re.compile(r'(?m)^(?:import|export) [\w\s{},*]+ from "([^"]+)"')
    return {
        file: {(file.parent / path).resolve() for path in statement.findall(file.read_text(encoding="utf-8"))}
        for file in ROOT.glob("page/**/*.js")
    }


def problems() -> Iterator[str]:
    for imports in Crate(ROOT / "src").imports(), Crate(ROOT / "src/bin/changeling").imports(), page_imports():
        try:
            graphlib.TopologicalSorter(imports).prepare()
        except graphlib.CycleError as error:
            files = (str(file.relative_to(ROOT)) for file in reversed(error.args[1]))
            yield "these files import each other in a circle: " + " → ".join(files)
    sources = [*ROOT.glob("src/**/*.rs"), *ROOT.glob("page/**/*.js")]
    for file, imported in page_imports().items():
        if file.parent.name == "state" and any(other.parent != file.parent for other in imported):
            yield f"{file.relative_to(ROOT)} imports from outside page/state, which must run without a browser"
    for folder, count in Counter(file.parent for file in sources if file.name != "lib.rs").items():
        most = MOST_LOOSE_MODULES if folder == ROOT / "src" else MOST_FILES_IN_FOLDER
        if count > most:
            yield f"{folder.relative_to(ROOT)} has {count} source files; group them into folders of at most {most}"


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or None)
