"""Validation on your own notes: draw a sheet, have it reviewed, score the detector on it, and improve the detector.

Each function does what the command of its name does; `evaluate` is `negspec eval`.
"""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from . import _native
from ._files import _given, _source
from ._native import Detector

__all__ = ["Induced", "Report", "Sample", "Suite", "Training", "evaluate", "induce", "learn", "sample", "save_tests"]

_Path = str | os.PathLike[str]


class Sample(NamedTuple):
    """What came of `sample`."""

    rows: int
    mentions: int
    """Those that the rows were drawn from."""
    records: int
    errors: list[str]
    """With `keep_going`, the message of each bad record."""


@dataclass(frozen=True)
class Report:
    """A detector's figures on what was reviewed. `print` shows them, and each list of dicts makes a data frame."""

    rows: int
    left_out: int
    """The rows that nobody has reviewed."""
    stands_for: int | None
    """The mentions that the rows were drawn from, if the figures are weighted."""
    remarks: list[str]
    """What to know before trusting the figures."""
    figures: list[dict[str, Any]] = field(repr=False)
    """For each label and status: the counts, and precision, recall and specificity in percent with their bounds."""
    agreements: list[dict[str, Any]] = field(repr=False)
    """Cohen's kappa, for each two files that have rows in common."""
    disputed: list[list[str]] = field(repr=False)
    """For each row on which the files differ, its file and line in each."""
    mistakes: list[dict[str, Any]] = field(repr=False)
    table: str = field(repr=False)

    def __str__(self) -> str:
        return self.table

    def figure(self, status: str, label: str | None = None) -> dict[str, Any]:
        """The figures of one status, for one label or for all together."""
        for figure in self.figures:
            if (figure["status"], figure["label"]) == (status, label):
                return figure
        raise KeyError(f"no row has or is given the status {status!r}" + (f" under {label!r}" if label else ""))


class Training(NamedTuple):
    """What came of `learn`."""

    beats_rules: bool
    held_out: int
    """The records that the figures are from."""
    rules: dict[str, dict[str, float]]
    """By metric, such as `target.negated`."""
    learnt: dict[str, dict[str, float]]


class Induced(NamedTuple):
    """What the pack of `induce` has."""

    cues: int
    pseudo_cues: int
    stops: int
    scope_rules: int


class Suite(NamedTuple):
    """What came of `save_tests`."""

    tests: int
    known: int
    """The tests that fail today, and are marked so."""
    left_out: int


def sample(
    source: Any,
    detector: Detector,
    out: _Path,
    n: int = 200,
    *,
    by: Literal["strata", "doubt"] = "strata",
    seed: int = 0,
    blind: bool = False,
    input: str | None = None,
    text_column: str | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
    keep_going: bool = False,
    threads: int | None = None,
) -> Sample:
    """Draws `n` mentions into a sheet, which is `.xlsx` or `.csv`.

    `source` is the name of a file or folder, or whatever `negspec.mentions` takes.
    """
    options = _given(
        input=input,
        text_column=text_column,
        encoding=encoding,
        sheet=None if sheet is None else str(sheet),
        keep_going=keep_going,
        threads=threads,
    )
    return Sample(*_native.sample(detector, _notes(source, text_column), out, options, (n, by, seed, blind)))


def evaluate(
    sheets: _Path | Iterable[_Path],
    detector: Detector,
    *,
    notes: Any = None,
    positive: Sequence[str] = (),
    text_column: str | None = None,
    encoding: str | None = None,
) -> Report:
    """Scores the detector on reviewed sheets, on corrected tables of `annotate`, or on labels of whole documents.

    `notes` is needed for a table that has only their ids.
    """
    counted = [positive] if isinstance(positive, str) else list(positive)
    return Report(**json.loads(_native.evaluate(detector, _sheets(sheets, notes, text_column, encoding, counted))))


def learn(
    sheets: _Path | Iterable[_Path],
    detector: Detector,
    out: _Path,
    *,
    notes: Any = None,
    text_column: str | None = None,
    encoding: str | None = None,
) -> Training:
    """Trains a model over the detector's rules from sheets or other gold, for `Detector(model=out)`."""
    given = _sheets(sheets, notes, text_column, encoding)
    _spare(given[0], out)
    return Training(**json.loads(_native.train(detector, given, out)))


def induce(
    sheets: _Path | Iterable[_Path],
    out: _Path,
    *,
    lang: str | None = None,
    profile: str = "default",
    extend: bool = False,
    tests: bool = False,
    min_count: int = 2,
    notes: Any = None,
    text_column: str | None = None,
    encoding: str | None = None,
) -> Induced:
    """Writes a readable pack into a folder from sheets or other gold, for `Detector(rules=out)`."""
    given = _sheets(sheets, notes, text_column, encoding)
    return Induced(*_native.induce(given, out, (lang, profile, extend, tests, min_count)))


def save_tests(
    sheets: _Path | Iterable[_Path],
    detector: Detector,
    out: _Path,
    *,
    notes: Any = None,
    text_column: str | None = None,
    encoding: str | None = None,
) -> Suite:
    """Writes the reviewed mentions as a suite for the detector's pack, which `negspec test` runs. It quotes the notes."""
    return Suite(*_native.save_tests(detector, _sheets(sheets, notes, text_column, encoding), out))


def _notes(source: Any, text_column: str | None) -> str | list[Path]:
    return _source(Path(source) if isinstance(source, str) else source, text_column)


def _sheets(
    sheets: _Path | Iterable[_Path],
    notes: Any,
    text_column: str | None,
    encoding: str | None,
    positive: Sequence[str] = (),
) -> tuple[list[Path], str | list[Path] | None, str]:
    paths = [Path(sheets)] if isinstance(sheets, str | os.PathLike) else [Path(path) for path in sheets]
    if not paths:
        raise ValueError("give at least one file")
    options = _given(text_column=text_column, encoding=encoding, positive=positive)
    return paths, None if notes is None else _notes(notes, text_column), options


def _spare(paths: list[Path], out: _Path) -> None:
    if Path(out).exists() and any(path.exists() and path.samefile(out) for path in paths):
        raise ValueError(f"{out} is both gold and the model to write")
