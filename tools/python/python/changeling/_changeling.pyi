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
    start: str | None
    unique: bool
    vocabulary: _Vocabulary
    accept: _Vocabulary
    allow_offensive: bool
    seed: int | None
    date: object
    daily: bool
    time_limit: float

@type_check_only
class _ListOptions(TypedDict, total=False):
    common_words: int | None
    encoding: str | None
    column: int | str | None
    count_column: int | str | None
    split: bool
    skip_capitalized: bool
    keep_punctuation: bool
    fold_accents: bool | str | None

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
    def verify(self, ladder: Iterable[str], *, any_words: bool = False) -> _Verdict: ...
    def stats(
        self, *, longest: bool = False, vocabulary: _Vocabulary | None = None, length: _Span | None = None
    ) -> dict[str, Any]: ...
    def puzzles(self, count: int = 1, **options: Unpack[_PuzzleOptions]) -> list[dict[str, Any]]: ...
