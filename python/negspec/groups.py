"""Answers for each patient, or any other group, from a pandas, Polars or Arrow table of notes."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

from ._native import Detector, Groups
from .arrow import find_column, require_column, run_on_pandas, run_on_polars, run_on_pyarrow

_FindKeys = Callable[[Sequence[Any]], dict[str, Any]]


def summarize(
    table: Any,
    detector: Detector,
    *,
    group_by: str,
    date_column: str | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    wide: bool = False,
    positive: Sequence[str] = (),
    text_column: str = "text",
    keep_going: bool = False,
    threads: int | None = None,
) -> Any:
    """Gives the command's table for `--group-by`: a row for each group and label or, if it is `wide`, for each group.

    A pandas or Polars DataFrame gives another. A pyarrow Table, RecordBatch or RecordBatchReader gives a Table, and a
    reader is summed up as it is read. A note's id is in the column `id`, or else is its row, counted from 0.
    """

    def find_keys(names: Sequence[Any]) -> dict[str, Any]:
        keys = {"group": require_column(names, group_by, "group_by names the one with each note's group")}
        if date_column is not None:
            keys["date"] = require_column(names, date_column, "date_column names the one with the dates")
        return keys if (own := find_column(names, "id")) is None else keys | {"id": own}

    groups = Groups(detector, group_by, date_column, date_order, wide, positive, keep_going)
    for library, sum_up in (("pandas", _pandas), ("polars", _polars)):
        if library in sys.modules and isinstance(table, sys.modules[library].DataFrame):
            return sum_up(table, groups, find_keys, text_column, threads)
    return _pyarrow(table, groups, find_keys, text_column, threads)


def _pandas(frame: Any, groups: Groups, find_keys: _FindKeys, text_column: str, threads: int | None) -> Any:
    import pandas as pd
    import pyarrow as pa

    keys = find_keys(list(frame.columns))
    cells = pa.table({role: pa.array(frame[name].astype("string")) for role, name in keys.items()})
    run_on_pandas(frame, text_column, partial(groups.add, cells, threads=threads))
    own = frame[keys["group"]]
    numbers = pa.array(own.head(0)).type if own.dtype.kind in "iuf" else None
    return _finish(groups, numbers).to_pandas(types_mapper=pd.ArrowDtype)


def _polars(frame: Any, groups: Groups, find_keys: _FindKeys, text_column: str, threads: int | None) -> Any:
    import polars as pl

    keys = find_keys(frame.columns)
    cells = pl.DataFrame({role: frame[name].cast(pl.String) for role, name in keys.items()})
    run_on_polars(frame, text_column, partial(groups.add, cells, threads=threads))
    result, own = pl.DataFrame(groups.finish()), frame.schema[keys["group"]]
    return result.cast({result.columns[0]: own}) if own.is_numeric() else result


def _pyarrow(data: Any, groups: Groups, find_keys: _FindKeys, text_column: str, threads: int | None) -> Any:
    import pyarrow as pa

    if not isinstance(data, pa.Table | pa.RecordBatch | pa.RecordBatchReader):
        raise TypeError(f"expected a DataFrame, Table, RecordBatch or RecordBatchReader, not {type(data).__name__}")
    keys = find_keys(data.schema.names)
    for batch in data if isinstance(data, pa.RecordBatchReader) else [data]:
        cells = pa.table({role: batch[name].cast(pa.large_string()) for role, name in keys.items()})
        run_on_pyarrow(batch, text_column, partial(groups.add, cells, threads=threads))
    own = data.schema.field(keys["group"]).type
    is_number = pa.types.is_integer(own) or pa.types.is_floating(own) or pa.types.is_decimal(own)
    return _finish(groups, own if is_number else None)


def _finish(groups: Groups, numbers: Any) -> Any:
    """The result as a Table. Groups that were numbers get their type back, so that it joins with the notes."""
    import pyarrow as pa

    result = pa.table(groups.finish())
    return result if numbers is None else result.set_column(0, result.column_names[0], result[0].cast(numbers))
