"""Generated from the Rust definitions by tools/python/generate_types.py. Do not edit."""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Path: TypeAlias = str | os.PathLike[str]
Words: TypeAlias = Path | Iterable[str] | Mapping[str, float]
Span: TypeAlias = int | tuple[int, int] | range | str
Rows: TypeAlias = Path | Iterable[str | Sequence[str] | Mapping[str, Any]] | Mapping[str, str]

Algorithm: TypeAlias = Literal["bidirectional", "bfs"]


Arguments: TypeAlias = dict[str, Any]


class CentralWord(TypedDict):
    mean_distance: float
    word: str


class DegreeCount(TypedDict):
    degree: int
    words: int


Difficulty: TypeAlias = Literal["easy", "medium", "hard"]


class DistanceCount(TypedDict):
    pairs: int
    steps: int


class Distances(TypedDict):
    distances: dict[str, int]
    word: str


class Explanation(TypedDict):
    algorithm: Algorithm
    edges: int
    words: int


class ExportedGraph(TypedDict):
    neighbors: list[list[int]]
    words: list[str]


Fault: TypeAlias = Literal["not-a-move", "unknown-word", "empty", "too-long", "no-order", "not-shortest"]


class Group(TypedDict):
    members: list[str]
    size: int


class GroupSizeCount(TypedDict):
    groups: int
    size: int


class Groups(TypedDict):
    groups: list[Group]


class Hub(TypedDict):
    degree: int
    word: str


class LengthStats(TypedDict):
    aloof: int
    edges: int
    groups: int
    largest_group: int
    length: int
    words: int


class Neighbors(TypedDict):
    neighbors: list[str]
    word: str


Puzzle = TypedDict(
    "Puzzle",
    {
        "clues": NotRequired[list[str] | None],
        "date": NotRequired[str | None],
        "difficulty": Difficulty,
        "fair": NotRequired[bool | None],
        "from": str,
        "from_clue": NotRequired[str | None],
        "ladder": list[str],
        "link": NotRequired[str | None],
        "seed": int,
        "shuffled": NotRequired[list[str] | None],
        "solutions": int,
        "steps": int,
        "to": str,
        "to_clue": NotRequired[str | None],
    },
)


Reason: TypeAlias = Literal[
    "unknown-word",
    "different-lengths",
    "aloof",
    "separate-groups",
    "blocked",
    "no-such-length",
    "no-such-pattern",
    "no-such-puzzle",
    "out-of-time",
    "too-many",
    "interrupted",
    "bad-option",
    "bad-list",
    "bad-index",
    "too-large",
    "io",
]


class Remedy(TypedDict):
    option: str
    value: NotRequired[str | None]


Rule: TypeAlias = Literal[
    "change1",
    "change2",
    "edit1",
    "edit2",
    "change1+anagram",
    "change2+anagram",
    "edit1+anagram",
    "edit2+anagram",
]


class Stats(TypedDict):
    aloof: int
    assortativity: NotRequired[float | None]
    by_length: list[LengthStats]
    central: NotRequired[list[CentralWord]]
    degrees: list[DegreeCount]
    diameter: NotRequired[int | None]
    distances: NotRequired[list[DistanceCount]]
    edges: int
    group_sizes: list[GroupSizeCount]
    groups: int
    hubs: list[Hub]
    largest_group: int
    longest: NotRequired[list[list[str]] | None]
    mean_clustering: NotRequired[float | None]
    mean_distance: NotRequired[float | None]
    pairs: NotRequired[int]
    rule: Rule
    sample: NotRequired[int | None]
    transitivity: NotRequired[float | None]
    words: int


class TimingBySteps(TypedDict):
    p50_us: float
    pairs: int
    steps: int


class Verdict1(TypedDict):
    ladder: NotRequired[list[str]]
    orders: NotRequired[int]
    shortest: int | None
    steps: int
    valid: Literal[True]


class Verdict2(TypedDict):
    args: Arguments
    code: str
    message: str
    reason: Fault
    step: int
    valid: Literal[False]


Verdict: TypeAlias = Verdict1 | Verdict2


Vocabulary: TypeAlias = Literal["basic", "common", "standard", "all"]


Count = TypedDict(
    "Count",
    {
        "count": int,
        "from": str,
        "steps": int,
        "to": str,
        "vocabulary": Vocabulary,
    },
)


DisjointLadder = TypedDict(
    "DisjointLadder",
    {
        "cost": NotRequired[int | None],
        "from": str,
        "ladder": list[str],
        "maximum": bool,
        "related": NotRequired[bool | None],
        "steps": int,
        "to": str,
        "vocabulary": Vocabulary,
    },
)


Explained = TypedDict(
    "Explained",
    {
        "cost": NotRequired[int | None],
        "from": str,
        "ladder": list[str],
        "related": NotRequired[bool | None],
        "search": Explanation,
        "steps": int,
        "to": str,
        "vocabulary": Vocabulary,
    },
)


class Failure(TypedDict):
    args: Arguments
    argument: NotRequired[str | None]
    code: str
    message: str
    position: NotRequired[int | None]
    reason: Reason
    remedies: NotRequired[list[Remedy]]
    suggestions: NotRequired[list[str] | None]


Ladder = TypedDict(
    "Ladder",
    {
        "cost": NotRequired[int | None],
        "from": str,
        "ladder": list[str],
        "related": NotRequired[bool | None],
        "steps": int,
        "to": str,
        "vocabulary": Vocabulary,
    },
)


NoLadder = TypedDict(
    "NoLadder",
    {
        "args": Arguments,
        "argument": NotRequired[str | None],
        "code": str,
        "count": NotRequired[int | None],
        "from": str | None,
        "ladder": None,
        "message": str,
        "position": NotRequired[int | None],
        "reason": Reason,
        "remedies": NotRequired[list[Remedy]],
        "steps": None,
        "suggestions": NotRequired[list[str] | None],
        "to": str | None,
    },
)


QueryReply: TypeAlias = Ladder | Explained | Count | list[Ladder] | list[DisjointLadder]


class Timing(TypedDict):
    algorithm: Algorithm
    by_steps: list[TimingBySteps]
    max_us: float
    mean_steps: float
    mean_us: float
    mean_words: float
    p50_us: float
    p99_us: float
    pairs: int


class Timings(TypedDict):
    algorithms: list[Timing]


Entry: TypeAlias = Puzzle | Failure


class Replies(TypedDict):
    benchmark: Timings
    distances: Distances
    export: ExportedGraph
    generate: list[Entry]
    groups: Groups
    neighbors: Neighbors
    query: QueryReply
    stats: Stats
    verify: Verdict


class BenchmarkOptions(TypedDict, total=False):
    pairs: int | None
    seed: int | None
    vocabulary: Literal["basic", "common", "standard", "all"] | None
    spelling: Literal["american", "british"] | None
    allow_offensive: bool | None
    skip_offensive: bool | None
    length: Span | None


class BuildOptions(TypedDict, total=False):
    frequencies: Words | None
    offensive: Words | None
    common_words: int | None
    encoding: str | None
    column: int | str | None
    count_column: int | str | None
    split: bool | None
    list_format: Literal["lines", "table", "json", "jsonl", "spreadsheet", "hunspell"] | None
    pattern: str | None
    language: str | None
    letters: Iterable[str] | None
    inflect: bool | None
    max_letters: int | None
    skip_capitalized: bool | None
    keep_punctuation: bool | None
    fold_accents: bool | str | None


class DistancesOptions(TypedDict, total=False):
    within: int | None
    vocabulary: Literal["basic", "common", "standard", "all"] | None
    spelling: Literal["american", "british"] | None
    allow_offensive: bool | None
    skip_offensive: bool | None
    length: Span | None


class ExportOptions(TypedDict, total=False):
    format: Literal["tsv", "graphml", "dot", "json"] | None
    vocabulary: Literal["basic", "common", "standard", "all"] | None
    spelling: Literal["american", "british"] | None
    allow_offensive: bool | None
    skip_offensive: bool | None
    length: Span | None


class GenerateOptions(TypedDict, total=False):
    puzzles: int | None
    length: Span | None
    end_length: Span | None
    steps: Span | None
    detours: bool | None
    shuffled: bool | None
    difficulty: Literal["easy", "medium", "hard", "rising"] | None
    unique: bool | None
    start: str | None
    end: str | None
    themed: bool | None
    ends_from: Path | Iterable[str] | None
    pairs: Rows | None
    any_moves: bool | None
    clues: bool | None
    clue_style: Literal["plain", "crossword"] | None
    clues_file: Rows | None
    vocabulary: Literal["basic", "common", "standard", "all"] | None
    using: Iterable[str] | None
    shape: Iterable[str] | None
    accept: Literal["basic", "common", "standard", "all"] | None
    spelling: Literal["american", "british"] | None
    allow_offensive: bool | None
    avoid: Iterable[str] | None
    avoid_file: Path | Iterable[str] | None
    exclude: Rows | None
    seed: int | None
    daily: bool | None
    date: str | datetime.date | None
    days: int | None
    time_limit: float | None
    format: Literal["text", "csv", "html", "book"] | None
    title: str | None
    author: str | None
    imprint: str | None
    lowercase: bool | None
    guide: bool | None
    paper: str | None
    per_page: int | None
    font_size: int | None
    instructions: str | None
    labels: str | None
    encoding: str | None


class GraphOptions(TypedDict, total=False):
    vocabulary: Literal["basic", "common", "standard", "all"] | None
    spelling: Literal["american", "british"] | None
    allow_offensive: bool | None
    skip_offensive: bool | None
    length: Span | None


class GroupsOptions(TypedDict, total=False):
    largest: bool | None
    aloof: bool | None
    vocabulary: Literal["basic", "common", "standard", "all"] | None
    spelling: Literal["american", "british"] | None
    allow_offensive: bool | None
    skip_offensive: bool | None
    length: Span | None


class NeighborsOptions(TypedDict, total=False):
    vocabulary: Literal["basic", "common", "standard", "all"] | None
    spelling: Literal["american", "british"] | None
    allow_offensive: bool | None
    avoid: Iterable[str] | None
    avoid_file: Path | Iterable[str] | None
    length: Span | None
    free_ends: bool | Literal["from", "to"] | None
    encoding: str | None


class QueryOptions(TypedDict, total=False):
    via: Iterable[str] | None
    minimize: Literal["steps", "rarity", "alphabet"] | None
    steps: int | None
    rungs: Iterable[str] | None
    any_order: bool | None
    algorithm: Literal["bidirectional", "bfs"] | None
    time_limit: float | None
    vocabulary: Literal["basic", "common", "standard", "all"] | None
    spelling: Literal["american", "british"] | None
    allow_offensive: bool | None
    avoid: Iterable[str] | None
    avoid_file: Path | Iterable[str] | None
    length: Span | None
    free_ends: bool | Literal["from", "to"] | None
    encoding: str | None


class StatsOptions(TypedDict, total=False):
    longest: bool | None
    distances: bool | None
    sample: int | None
    seed: int | None
    clustering: bool | None
    time_limit: float | None
    vocabulary: Literal["basic", "common", "standard", "all"] | None
    spelling: Literal["american", "british"] | None
    allow_offensive: bool | None
    skip_offensive: bool | None
    length: Span | None


class VerifyOptions(TypedDict, total=False):
    any_words: bool | None
    any_order: bool | None
    free_ends: bool | Literal["from", "to"] | None
    shortest: bool | None
