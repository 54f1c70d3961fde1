"""Generates changeling/_types.py from the Rust definitions. With --check, it fails if that file is out of date."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]
TARGET = ROOT / "tools/python/python/changeling/_types.py"
HEADER = '''"""Generated from the Rust definitions by tools/python/generate_types.py. Do not edit."""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Path: TypeAlias = str | os.PathLike[str]
Words: TypeAlias = Path | Iterable[str] | Mapping[str, float]
Span: TypeAlias = int | tuple[int, int] | range | str
Rows: TypeAlias = Path | Iterable[str | Sequence[str] | Mapping[str, Any]] | Mapping[str, str]
'''
# What each kind of option takes. A choice takes its own names too.
KINDS = {
    "Flag": ["bool"],
    "Text": ["str"],
    "Integer": ["int"],
    "Seconds": ["float"],
    "Range": ["Span"],
    "Date": ["str", "datetime.date"],
    "IntegerOrText": ["int", "str"],
    "Choice": [],
    "FlagOrValue": ["bool"],
    "Words": ["Iterable[str]"],
    "Sequence": ["Iterable[str]"],
    "List": ["Path", "Iterable[str]"],
    "Source": ["Words"],
    "File": ["Rows"],
}
CODEGEN = """datamodel_code_generator --input-file-type jsonschema --output-model-type typing.TypedDict
--target-python-version 3.11 --enum-field-as-literal all --disable-future-imports --disable-warnings"""


def output_of(command: list[str], given: str = "") -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True, cwd=ROOT).stdout


def keyword(option: dict[str, Any]) -> str:
    kind = option["kind"]
    names = [f"Literal{kind['of']}" if kind["of"] else "str"] if "of" in kind else []
    return f"    {option['python']}: {' | '.join([*KINDS[kind['name']], *names, 'None'])}\n"


def module() -> str:
    # The example runs for a moment, so optimising the library would only cost time.
    cargo = ["cargo", "run", "--quiet", "--locked", "--config=profile.dev.package.changeling.opt-level=0"]
    schema = json.loads(output_of([*cargo, "--features=schema", "--example=schema"]))
    # The generator would take an object with any keys for one with none.
    schema["replies"]["definitions"]["Arguments"]["additionalProperties"] = {"description": "Any value"}
    replies = output_of([sys.executable, "-m", *CODEGEN.split()], json.dumps(schema["replies"]))
    text = HEADER + replies.partition("TypedDict\n")[2]
    for name, options in schema["options"].items():
        text += f"class {name.title()}Options(TypedDict, total=False):\n"
        text += "".join(keyword(option) for option in options if option["role"] == "Option")
        if any(option["kind"]["name"] in ("File", "List") for option in options):
            text += "    encoding: str | None\n"
    return output_of([sys.executable, "-m", "ruff", "format", "--stdin-filename", str(TARGET)], text)


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(module())
    elif TARGET.read_text() != module():
        sys.exit(f"{TARGET.name} is out of date; run tools/python/generate_types.py")
