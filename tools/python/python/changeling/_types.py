"""Generated from the Rust definitions by `TYPES=overwrite cargo test types_are_current`. Do not edit."""

# ruff: noqa: E501, UP013
# fmt: off

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Path: TypeAlias = str | os.PathLike[str]
Words: TypeAlias = Path | Iterable[str] | Mapping[str, float]
Span: TypeAlias = int | tuple[int, int] | range | str
Rows: TypeAlias = Path | Iterable[str | Sequence[str] | Mapping[str, Any]] | Mapping[str, str]

QueryOptions = TypedDict("QueryOptions", {
    "via": "Iterable[str] | None",
    "minimize": "Literal['steps', 'rarity', 'alphabet'] | None",
    "steps": "int | None",
    "rungs": "Iterable[str] | None",
    "algorithm": "Literal['bidirectional', 'bfs'] | None",
    "time_limit": "float | None",
    "vocabulary": "Literal['basic', 'common', 'standard', 'all'] | None",
    "spelling": "Literal['american', 'british'] | None",
    "allow_offensive": "bool | None",
    "avoid": "Iterable[str] | None",
    "avoid_file": "Path | Iterable[str] | None",
    "length": "Span | None",
    "free_ends": "bool | Literal['from', 'to'] | None",
}, total=False)

NeighborsOptions = TypedDict("NeighborsOptions", {
    "vocabulary": "Literal['basic', 'common', 'standard', 'all'] | None",
    "spelling": "Literal['american', 'british'] | None",
    "allow_offensive": "bool | None",
    "avoid": "Iterable[str] | None",
    "avoid_file": "Path | Iterable[str] | None",
    "length": "Span | None",
    "free_ends": "bool | Literal['from', 'to'] | None",
}, total=False)

VerifyOptions = TypedDict("VerifyOptions", {
    "any_words": "bool | None",
    "any_order": "bool | None",
}, total=False)

GenerateOptions = TypedDict("GenerateOptions", {
    "puzzles": "int | None",
    "length": "Span | None",
    "end_length": "Span | None",
    "steps": "Span | None",
    "detours": "bool | None",
    "difficulty": "Literal['easy', 'medium', 'hard', 'rising'] | None",
    "unique": "bool | None",
    "start": "str | None",
    "end": "str | None",
    "themed": "bool | None",
    "ends_from": "Path | Iterable[str] | None",
    "pairs": "Rows | None",
    "clues": "bool | None",
    "clues_file": "Rows | None",
    "vocabulary": "Literal['basic', 'common', 'standard', 'all'] | None",
    "accept": "Literal['basic', 'common', 'standard', 'all'] | None",
    "spelling": "Literal['american', 'british'] | None",
    "allow_offensive": "bool | None",
    "avoid": "Iterable[str] | None",
    "avoid_file": "Path | Iterable[str] | None",
    "exclude": "Rows | None",
    "seed": "int | None",
    "daily": "bool | None",
    "date": "str | datetime.date | None",
    "days": "int | None",
    "time_limit": "float | None",
    "format": "Literal['text', 'csv', 'html', 'book'] | None",
    "title": "str | None",
    "guide": "bool | None",
    "paper": "Literal['a4', 'a5', 'letter', '6x9'] | None",
    "per_page": "int | None",
    "font_size": "int | None",
    "instructions": "str | None",
    "labels": "str | None",
}, total=False)

DistancesOptions = TypedDict("DistancesOptions", {
    "within": "int | None",
    "vocabulary": "Literal['basic', 'common', 'standard', 'all'] | None",
    "spelling": "Literal['american', 'british'] | None",
    "allow_offensive": "bool | None",
    "skip_offensive": "bool | None",
    "length": "Span | None",
}, total=False)

StatsOptions = TypedDict("StatsOptions", {
    "longest": "bool | None",
    "distances": "bool | None",
    "sample": "int | None",
    "seed": "int | None",
    "time_limit": "float | None",
    "vocabulary": "Literal['basic', 'common', 'standard', 'all'] | None",
    "spelling": "Literal['american', 'british'] | None",
    "allow_offensive": "bool | None",
    "skip_offensive": "bool | None",
    "length": "Span | None",
}, total=False)

GroupsOptions = TypedDict("GroupsOptions", {
    "largest": "bool | None",
    "aloof": "bool | None",
    "vocabulary": "Literal['basic', 'common', 'standard', 'all'] | None",
    "spelling": "Literal['american', 'british'] | None",
    "allow_offensive": "bool | None",
    "skip_offensive": "bool | None",
    "length": "Span | None",
}, total=False)

ExportOptions = TypedDict("ExportOptions", {
    "format": "Literal['tsv', 'graphml', 'dot', 'json'] | None",
    "vocabulary": "Literal['basic', 'common', 'standard', 'all'] | None",
    "spelling": "Literal['american', 'british'] | None",
    "allow_offensive": "bool | None",
    "skip_offensive": "bool | None",
    "length": "Span | None",
}, total=False)

BenchmarkOptions = TypedDict("BenchmarkOptions", {
    "pairs": "int | None",
    "seed": "int | None",
    "vocabulary": "Literal['basic', 'common', 'standard', 'all'] | None",
    "spelling": "Literal['american', 'british'] | None",
    "allow_offensive": "bool | None",
    "skip_offensive": "bool | None",
    "length": "Span | None",
}, total=False)

BuildOptions = TypedDict("BuildOptions", {
    "frequencies": "Words | None",
    "offensive": "Words | None",
    "common_words": "int | None",
    "encoding": "str | None",
    "column": "int | str | None",
    "count_column": "int | str | None",
    "split": "bool | None",
    "list_format": "Literal['lines', 'table', 'json', 'jsonl', 'spreadsheet', 'hunspell'] | None",
    "pattern": "str | None",
    "language": "str | None",
    "letters": "Iterable[str] | None",
    "inflect": "bool | None",
    "max_letters": "int | None",
    "skip_capitalized": "bool | None",
    "keep_punctuation": "bool | None",
    "fold_accents": "bool | str | None",
}, total=False)

GraphOptions = TypedDict("GraphOptions", {
    "vocabulary": "Literal['basic', 'common', 'standard', 'all'] | None",
    "spelling": "Literal['american', 'british'] | None",
    "allow_offensive": "bool | None",
    "skip_offensive": "bool | None",
    "length": "Span | None",
}, total=False)

Algorithm: TypeAlias = "Literal['bidirectional'] | Literal['bfs']"

Arguments: TypeAlias = "dict[str, Any]"

CentralWord = TypedDict("CentralWord", {
    "mean_distance": "float",
    "word": "str",
})

Count = TypedDict("Count", {
    "count": "int",
    "from": "str",
    "steps": "int",
    "to": "str",
    "vocabulary": "Vocabulary",
})

DegreeCount = TypedDict("DegreeCount", {
    "degree": "int",
    "words": "int",
})

Difficulty: TypeAlias = "Literal['easy'] | Literal['medium'] | Literal['hard']"

DisjointLadder = TypedDict("DisjointLadder", {
    "cost": NotRequired["int | None"],
    "from": "str",
    "ladder": "list[str]",
    "maximum": "bool",
    "steps": "int",
    "to": "str",
    "vocabulary": "Vocabulary",
})

DistanceCount = TypedDict("DistanceCount", {
    "pairs": "int",
    "steps": "int",
})

Distances = TypedDict("Distances", {
    "distances": "dict[str, int]",
    "word": "str",
})

Entry: TypeAlias = "Puzzle | Failure"

Explained = TypedDict("Explained", {
    "cost": NotRequired["int | None"],
    "from": "str",
    "ladder": "list[str]",
    "search": "Explanation",
    "steps": "int",
    "to": "str",
    "vocabulary": "Vocabulary",
})

Explanation = TypedDict("Explanation", {
    "algorithm": "Algorithm",
    "edges": "int",
    "words": "int",
})

ExportedGraph = TypedDict("ExportedGraph", {
    "neighbors": "list[list[int]]",
    "words": "list[str]",
})

Failure = TypedDict("Failure", {
    "args": "Arguments",
    "argument": NotRequired["str | None"],
    "code": "str",
    "message": "str",
    "position": NotRequired["int | None"],
    "reason": "Reason",
    "remedies": NotRequired["list[Remedy]"],
    "suggestions": NotRequired["list[str] | None"],
})

Fault: TypeAlias = "Literal['not-a-move'] | Literal['unknown-word'] | Literal['empty'] | Literal['too-long'] | Literal['no-order']"

Group = TypedDict("Group", {
    "members": "list[str]",
    "size": "int",
})

GroupSizeCount = TypedDict("GroupSizeCount", {
    "groups": "int",
    "size": "int",
})

Groups = TypedDict("Groups", {
    "groups": "list[Group]",
})

Hub = TypedDict("Hub", {
    "degree": "int",
    "word": "str",
})

Ladder = TypedDict("Ladder", {
    "cost": NotRequired["int | None"],
    "from": "str",
    "ladder": "list[str]",
    "steps": "int",
    "to": "str",
    "vocabulary": "Vocabulary",
})

LengthStats = TypedDict("LengthStats", {
    "aloof": "int",
    "edges": "int",
    "groups": "int",
    "largest_group": "int",
    "length": "int",
    "words": "int",
})

Neighbors = TypedDict("Neighbors", {
    "neighbors": "list[str]",
    "word": "str",
})

NoLadder = TypedDict("NoLadder", {
    "args": "Arguments",
    "argument": NotRequired["str | None"],
    "code": "str",
    "count": NotRequired["int | None"],
    "from": "str | None",
    "ladder": "None",
    "message": "str",
    "position": NotRequired["int | None"],
    "reason": "Reason",
    "remedies": NotRequired["list[Remedy]"],
    "steps": "None",
    "suggestions": NotRequired["list[str] | None"],
    "to": "str | None",
})

Puzzle = TypedDict("Puzzle", {
    "clues": NotRequired["list[str] | None"],
    "date": NotRequired["str | None"],
    "difficulty": "Difficulty",
    "fair": NotRequired["bool | None"],
    "from": "str",
    "ladder": "list[str]",
    "seed": "int",
    "solutions": "int",
    "steps": "int",
    "to": "str",
})

QueryReply: TypeAlias = "Ladder | Explained | Count | list[Ladder] | list[DisjointLadder]"

Reason: TypeAlias = "Literal['unknown-word'] | Literal['different-lengths'] | Literal['aloof'] | Literal['separate-groups'] | Literal['blocked'] | Literal['no-such-length'] | Literal['no-such-pattern'] | Literal['no-such-puzzle'] | Literal['out-of-time'] | Literal['too-many'] | Literal['interrupted'] | Literal['bad-option'] | Literal['bad-list'] | Literal['bad-index'] | Literal['too-large'] | Literal['io']"

Remedy = TypedDict("Remedy", {
    "option": "str",
    "value": NotRequired["str | None"],
})

Rule: TypeAlias = "Literal['change1'] | Literal['change2'] | Literal['edit1'] | Literal['edit2'] | Literal['change1+anagram'] | Literal['change2+anagram'] | Literal['edit1+anagram'] | Literal['edit2+anagram']"

Stats = TypedDict("Stats", {
    "aloof": "int",
    "by_length": "list[LengthStats]",
    "central": NotRequired["list[CentralWord]"],
    "degrees": "list[DegreeCount]",
    "diameter": NotRequired["int | None"],
    "distances": NotRequired["list[DistanceCount]"],
    "edges": "int",
    "group_sizes": "list[GroupSizeCount]",
    "groups": "int",
    "hubs": "list[Hub]",
    "largest_group": "int",
    "longest": NotRequired["list[list[str]] | None"],
    "mean_distance": NotRequired["float | None"],
    "pairs": NotRequired["int"],
    "rule": "Rule",
    "sample": NotRequired["int | None"],
    "words": "int",
})

Timing = TypedDict("Timing", {
    "algorithm": "Algorithm",
    "by_steps": "list[TimingBySteps]",
    "max_us": "float",
    "mean_steps": "float",
    "mean_us": "float",
    "mean_words": "float",
    "p50_us": "float",
    "p99_us": "float",
    "pairs": "int",
})

TimingBySteps = TypedDict("TimingBySteps", {
    "p50_us": "float",
    "pairs": "int",
    "steps": "int",
})

Timings = TypedDict("Timings", {
    "algorithms": "list[Timing]",
})

Verdict1 = TypedDict("Verdict1", {
    "ladder": NotRequired["list[str]"],
    "orders": NotRequired["int"],
    "shortest": "int | None",
    "steps": "int",
    "valid": "Literal[True]",
})

Verdict2 = TypedDict("Verdict2", {
    "args": "Arguments",
    "code": "str",
    "message": "str",
    "reason": "Fault",
    "step": "int",
    "valid": "Literal[False]",
})

Verdict: TypeAlias = "Verdict1 | Verdict2"

Vocabulary: TypeAlias = "Literal['basic'] | Literal['common'] | Literal['standard'] | Literal['all']"
