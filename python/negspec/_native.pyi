from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, final, overload

from ._types import Answer, Finding, InputError, Match, Section, Sentiment, Span, Target, Word

__all__ = [
    "VERSION",
    "Analysis",
    "ArrowColumns",
    "Detector",
    "Groups",
    "Polarity",
    "Search",
    "arrow_columns",
    "evaluate",
    "induce",
    "languages",
    "manifest",
    "presets",
    "run_command",
    "run_files",
    "sample",
    "save_tests",
    "train",
]

_Path: TypeAlias = str | PathLike[str]
_Targets: TypeAlias = Iterable[Sequence[int] | tuple[int, int, str | None] | Target | dict[str, Any]] | None
_Sheets: TypeAlias = tuple[Sequence[PathLike[str]], str | Sequence[PathLike[str]] | None, str]

VERSION: str

@final
class Detector:
    def __new__(
        cls,
        lang: str | None = None,
        *,
        profile: str | None = None,
        preset: str | None = None,
        rules: _Path | None = None,
        model: _Path | None = None,
        terms: _Path | Iterable[str | Mapping[str, object]] | Mapping[str, Iterable[str]] | None = None,
        exact_terms: bool = False,
        term_set: str | None = None,
        sections: str | Iterable[str] | None = None,
        doubt: bool = False,
        parser: str = "builtin",
    ) -> Detector: ...
    @property
    def lang(self) -> str | None: ...
    def lang_of(self, text: str) -> str | None: ...
    @property
    def kinds(self) -> list[str]: ...
    def analyze(self, text: str, targets: _Targets = None) -> Analysis: ...
    @overload
    def analyze_batch(
        self,
        texts: Iterable[str],
        targets: Iterable[_Targets] | None = None,
        *,
        threads: int | None = None,
        keep_going: Literal[False] = False,
    ) -> list[Analysis]: ...
    @overload
    def analyze_batch(
        self,
        texts: Iterable[str],
        targets: Iterable[_Targets] | None = None,
        *,
        threads: int | None = None,
        keep_going: bool,
    ) -> list[Analysis | InputError]: ...
    def __reduce__(self) -> tuple[Any, tuple[Any]]: ...
    @staticmethod
    def _restore(state: object) -> Detector: ...

@final
class Analysis:
    @property
    def text(self) -> str: ...
    @property
    def findings(self) -> list[Finding]: ...
    @property
    def targets(self) -> list[Target]: ...
    @property
    def sentences(self) -> list[Span]: ...
    @property
    def sections(self) -> list[Section]: ...
    @property
    def summary(self) -> dict[str, str]: ...
    def answers(self, *, positive: Sequence[str] = ...) -> dict[str, Answer]: ...
    @property
    def words(self) -> list[Word]: ...
    @property
    def marked(self) -> str: ...
    def to_dict(self) -> dict[str, Any]: ...
    def to_html(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Search:
    def __new__(cls, detector: Detector, pattern: str, lemmas: bool = False) -> Search: ...
    @property
    def pattern(self) -> str: ...
    @property
    def names(self) -> list[str]: ...
    def find(self, text: str) -> list[Match]: ...
    def find_batch(self, texts: Iterable[str], *, threads: int | None = None) -> list[list[Match]]: ...
    def __getnewargs__(self) -> tuple[Detector, str, bool]: ...

@final
class Polarity:
    def __new__(cls, lexicon: _Path | Mapping[str, float], shift: float | None = None) -> Polarity: ...
    def score(self, analysis: Analysis) -> Sentiment: ...

@final
class ArrowColumns:
    def __arrow_c_stream__(self, requested_schema: object = None) -> object: ...

@final
class Groups:
    def __new__(
        cls,
        detector: Detector,
        column: str,
        date_column: str | None,
        date_order: str | None,
        wide: bool,
        positive: Sequence[str],
        keep_going: bool,
    ) -> Groups: ...
    def add(self, keys: object, table: object, threads: int | None) -> None: ...
    def finish(self) -> ArrowColumns: ...

def arrow_columns(
    detector: Detector,
    table: object,
    summary: bool,
    keep_going: bool,
    threads: int | None,
    positive: Sequence[str] = ...,
) -> ArrowColumns: ...
def languages() -> list[str]: ...
def manifest(detector: Detector) -> str: ...
def presets() -> list[str]: ...
def run_command(arguments: Sequence[str]) -> int: ...
def run_files(
    detector: Detector,
    source: str | Sequence[PathLike[str]],
    out: _Path | None,
    options: str,
    manifest_file: _Path | None,
) -> tuple[int, list[str], list[dict[str, Any]]]: ...
def evaluate(detector: Detector, sheets: _Sheets) -> str: ...
def induce(sheets: _Sheets, out: _Path, how: tuple[str | None, str, bool, bool, int]) -> list[int]: ...
def sample(
    detector: Detector, source: str | Sequence[PathLike[str]], out: _Path, options: str, how: tuple[int, str, int, bool]
) -> tuple[int, int, int, list[str]]: ...
def save_tests(detector: Detector, sheets: _Sheets, out: _Path) -> list[int]: ...
def train(detector: Detector, sheets: _Sheets, out: _Path) -> str: ...
