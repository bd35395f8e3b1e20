"""Files in and out as the command has them, and the flat table of mentions."""

import json
import math
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, cast

from . import _native
from ._native import Detector


class Run(NamedTuple):
    """What came of `annotate_files`."""

    analysed: int
    """The number of records."""
    errors: list[str]
    """With `keep_going`, the message of each bad record."""


def annotate_files(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    detector: Detector,
    out: str | os.PathLike[str],
    *,
    output: str | None = None,
    manifest: str | os.PathLike[str] | None = None,
    input: str | None = None,
    text_column: str | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
    ignore_pictures: bool = False,
    max_record_mib: int | None = None,
    subject_column: str | None = None,
    first_id: int | None = None,
    summary: bool = False,
    group_by: str | None = None,
    date_column: str | None = None,
    date_order: str | None = None,
    wide: bool = False,
    positive: Sequence[str] = (),
    keep_going: bool = False,
    threads: int | None = None,
) -> Run:
    """Streams files and folders through the detector into `out`, which appears only once it is complete.

    The keywords are the options of `negspec annotate`, and the extensions choose the formats as they do there.
    """
    options = _given(
        output=output,
        input=input,
        text_column=text_column,
        encoding=encoding,
        sheet=None if sheet is None else str(sheet),
        ignore_pictures=ignore_pictures,
        max_record_mib=max_record_mib,
        subject_column=subject_column,
        first_id=first_id,
        summary=summary,
        group_by=group_by,
        date_column=date_column,
        date_order=date_order,
        wide=wide,
        positive=[positive] if isinstance(positive, str) else list(positive),
        keep_going=keep_going,
        threads=threads,
    )
    files = [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]
    analysed, errors, _ = _native.run_files(detector, files, out, options, manifest)
    return Run(analysed, errors)


def mentions(
    source: Any,
    detector: Detector,
    *,
    input: str | None = None,
    text_column: str | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
    ignore_pictures: bool = False,
    max_record_mib: int | None = None,
    keep_going: bool = False,
    threads: int | None = None,
) -> list[dict[str, Any]]:
    """Gives a row for each target or mention of a term, with its status, cue and sentence: the columns of CSV output.

    `source` is a list of texts or of records such as `{"text": ..., "patient": ...}`; a pandas, Polars or Arrow table;
    or a `pathlib.Path` of a file or folder, or a list of those. With `keep_going`, a bad record is a row with an `error`.
    """
    options = _given(
        input=input,
        text_column=text_column,
        encoding=encoding,
        sheet=None if sheet is None else str(sheet),
        ignore_pictures=ignore_pictures,
        max_record_mib=max_record_mib,
        keep_going=keep_going,
        threads=threads,
    )
    return _native.run_files(detector, _source(source, text_column), None, options, None)[2]


def manifest(detector: Detector) -> dict[str, Any]:
    """Gives the version of negspec, the detector's options, and SHA-256 hashes of its rules, terms and model."""
    return cast(dict[str, Any], json.loads(_native.manifest(detector)))


def _given(**options: Any) -> str:
    return json.dumps({name: value for name, value in options.items() if value or type(value) is int})


def _source(source: Any, text_column: str | None) -> str | list[Path]:
    """The paths of files, or else the records as JSON Lines."""
    if isinstance(source, str | bytes | Mapping):
        raise TypeError("give a list of texts or records, or a pathlib.Path for a file")
    items = [source] if isinstance(source, os.PathLike) else _records(source)
    are_files = any(isinstance(item, os.PathLike) for item in items)
    lines = (_line(item, index, text_column or "text") for index, item in enumerate(items))
    return [Path(item) for item in items] if are_files else "\n".join(lines)


def _records(source: Any) -> list[Any]:
    """The items of a list, or the rows of a table, over which a loop would give the columns."""
    if hasattr(source, "notna"):
        source = source.astype(object).where(source.notna(), None)
        return list(source.to_dict("records") if source.ndim == 2 else source)
    for method in ("to_dicts", "to_pylist"):
        if hasattr(source, method):
            return list(getattr(source, method)())
    return list(source)


def _line(item: Any, index: int, text_column: str) -> str:
    """A record as JSON. Without an id it has its index, and NaN is a missing value."""
    record = item if isinstance(item, Mapping) else {text_column: item}
    fields = {str(name): None if isinstance(own, float) and math.isnan(own) else own for name, own in record.items()}
    if not any(name.strip().lower() == "id" for name in fields):
        fields["id"] = index
    return json.dumps(fields, default=_plain)


def _plain(value: Any) -> Any:
    for method in ("isoformat", "tolist"):
        if hasattr(value, method):
            return getattr(value, method)()
    return str(value)
