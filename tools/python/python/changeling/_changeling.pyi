import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, Unpack, final, type_check_only

import numpy
from numpy.typing import NDArray

__all__ = ["Error", "Index", "UnknownWordError", "__version__", "is_move"]
__version__: str

_Path: TypeAlias = str | os.PathLike[str]
_Words: TypeAlias = _Path | Iterable[str] | Mapping[str, float]
_Vocabulary: TypeAlias = Literal["basic", "common", "standard", "all"]
_Spelling: TypeAlias = Literal["american", "british"]
_Span: TypeAlias = int | tuple[int, int] | range | str
_Rows: TypeAlias = _Path | Iterable[str | Sequence[str] | Mapping[str, Any]]

@type_check_only
class _WordChoice(TypedDict, total=False):
    vocabulary: _Vocabulary | None
    allow_offensive: bool
    spelling: _Spelling | None
    avoid: Iterable[str] | None
    avoid_file: _Path | Iterable[str] | None
    length: _Span | None
    free_ends: bool

@type_check_only
class _Many(_WordChoice, total=False):
    steps: int | None
    algorithm: Literal["bidirectional", "bfs"]
    time_limit: float

@type_check_only
class _Best(_Many, total=False):
    via: Iterable[str] | None
    minimize: Literal["steps", "rarity", "alphabet"]

@type_check_only
class _PuzzleOptions(TypedDict, total=False):
    length: _Span | None
    end_length: _Span | None
    steps: _Span | None
    difficulty: Literal["easy", "medium", "hard", "rising"] | None
    unique: bool
    start: str | None
    end: str | None
    themed: bool
    ends_from: _Path | Iterable[str] | None
    pairs: _Rows | None
    clues: bool
    clues_file: _Rows | Mapping[str, str] | None
    vocabulary: _Vocabulary
    accept: _Vocabulary
    spelling: _Spelling | None
    allow_offensive: bool
    avoid: Iterable[str] | None
    avoid_file: _Path | Iterable[str] | None
    exclude: _Rows | None
    seed: int | None
    date: object
    daily: bool
    days: int | None
    time_limit: float

@type_check_only
class _GraphOptions(TypedDict, total=False):
    vocabulary: _Vocabulary | None
    spelling: _Spelling | None
    skip_offensive: bool
    length: _Span | None

@type_check_only
class _DistanceOptions(_GraphOptions, total=False):
    within: int | None

@type_check_only
class _StatsOptions(_GraphOptions, total=False):
    longest: bool
    distances: bool
    sample: int | None
    seed: int
    time_limit: float | None

@type_check_only
class _ListOptions(TypedDict, total=False):
    common_words: int | None
    encoding: str | None
    column: int | str | None
    count_column: int | str | None
    split: bool
    list_format: Literal["lines", "table", "json", "hunspell"] | None
    pattern: str | None
    language: str | None
    inflect: bool
    max_letters: int | None
    skip_capitalized: bool
    keep_punctuation: bool
    fold_accents: bool | str | None

@type_check_only
class _VerifyOptions(TypedDict, total=False):
    any_words: bool

@type_check_only
class _Verdict(TypedDict):
    valid: bool
    steps: NotRequired[int]
    shortest: NotRequired[int | None]
    step: NotRequired[int]
    reason: NotRequired[str]
    message: NotRequired[str]

class Error(Exception):
    reason: str

class UnknownWordError(Error):
    word: str
    suggestions: list[str]

def is_move(a: str, b: str, rule: str = "change1") -> bool: ...

@final
class Index:
    @staticmethod
    def english(rule: str = "change1") -> Index: ...
    @staticmethod
    def open(path: _Path) -> Index: ...
    @staticmethod
    def build(
        words: _Words,
        rule: str = "change1",
        *,
        frequencies: _Words | None = None,
        offensive: _Words | None = None,
        **options: Unpack[_ListOptions],
    ) -> Index: ...
    @staticmethod
    def from_bytes(content: bytes) -> Index: ...
    def save(self, path: _Path) -> None: ...
    @property
    def rule(self) -> str: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: str, /) -> bool: ...
    def words(self) -> list[str]: ...
    def csr(self) -> tuple[NDArray[numpy.int32], NDArray[numpy.int32]]: ...
    def is_move(self, a: str, b: str) -> bool: ...
    def ladder(self, start: str, end: str, **options: Unpack[_Best]) -> list[str] | None: ...
    def batch(self, pairs: Iterable[Sequence[str]], **options: Unpack[_Best]) -> list[list[str] | None]: ...
    def ladders(self, start: str, end: str, **options: Unpack[_Many]) -> Iterator[list[str]]: ...
    def count(self, start: str, end: str, **options: Unpack[_Many]) -> int: ...
    def disjoint(self, start: str, end: str, **options: Unpack[_Many]) -> tuple[list[list[str]], bool]: ...
    def neighbors(self, word: str, **options: Unpack[_WordChoice]) -> list[str]: ...
    def verify(self, ladder: Iterable[str], **options: Unpack[_VerifyOptions]) -> _Verdict: ...
    def stats(self, **options: Unpack[_StatsOptions]) -> dict[str, Any]: ...
    def distances(self, word: str, **options: Unpack[_DistanceOptions]) -> dict[str, int]: ...
    def distance_array(self, word: str, **options: Unpack[_DistanceOptions]) -> NDArray[numpy.int32]: ...
    def centrality(self, **options: Unpack[_GraphOptions]) -> tuple[NDArray[numpy.float64], NDArray[numpy.int32]]: ...
    def puzzles(self, count: int | None = None, **options: Unpack[_PuzzleOptions]) -> list[dict[str, Any]]: ...
    def ask(self, question: str, /, **options: object) -> Any: ...
