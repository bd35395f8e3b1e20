"""Annotates pandas, Polars and Arrow tables, without a loop in Python. Polars needs no pyarrow."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from ._cells import REFUSED, clean
from ._native import ArrowColumns, Detector, arrow_columns
from ._types import InputError

Table = TypeVar("Table")
Result = TypeVar("Result")


def annotate(
    table: Table,
    detector: Detector,
    *,
    text_column: str = "text",
    summary: bool = False,
    positive: Sequence[str] = (),
    keep_going: bool = False,
    threads: int | None = None,
) -> Table:
    """Gives the table with the columns `annotations` and `targets`, and on request `summary`, `answers` and `error`.

    `table` is a pandas or Polars DataFrame, or a pyarrow Table, RecordBatch or RecordBatchReader; a reader is annotated
    as it is read. Its columns `lang` and `targets`, if it has them, are used as the command uses them. A column of its
    own with the name of a result gets the prefix `input_`.
    """
    run = partial(arrow_columns, detector, summary=summary, keep_going=keep_going, threads=threads, positive=positive)
    for library, add_results in (("pandas", _pandas), ("polars", _polars)):
        if library in sys.modules and isinstance(table, sys.modules[library].DataFrame):
            return cast(Table, add_results(table, text_column, run))
    return cast(Table, _pyarrow(table, text_column, run))


def carried_names(names: Sequence[Any], results: Sequence[str]) -> dict[str, str]:
    """New names for the columns that have the name of a result, in any case, as SQL does not tell cases apart."""
    renamed = {}
    for name in names:
        if str(name).lower() in results:
            renamed[name] = f"input_{name}"
            while renamed[name] in names:
                renamed[name] = f"input_{renamed[name]}"
    return renamed


def find_column(names: Sequence[Any], wanted: str) -> Any:
    """The column with this name in any case, or None."""
    alike = [name for name in names if str(name).strip().lower() == str(wanted).strip().lower()]
    return wanted if wanted in alike else next(iter(alike), None)


def require_column(names: Sequence[Any], wanted: str, advice: str) -> Any:
    """The column with this name in any case, which must be there."""
    if (name := find_column(names, wanted)) is None:
        found = ", ".join(f"`{name}`" for name in names)
        raise InputError(f"there is no column `{wanted}`; found: {found}. {advice}")
    return name


def needed_columns(names: Sequence[Any], text_column: str) -> dict[Any, str]:
    """The columns that the detector reads, the text first, each with the name that it expects."""
    needed = {require_column(names, text_column, "text_column names the one with the text"): "text"}
    for role in ("lang", "targets"):
        if (name := find_column(names, role)) is not None:
            needed.setdefault(name, role)
    return needed


def run_on_pandas(frame: Any, text_column: str, run: Callable[[object], Result]) -> Result:
    """Gives `run` the columns that the detector reads."""
    import pandas as pd
    import pyarrow as pa

    needed = needed_columns(list(frame.columns), text_column)
    given = frame[list(needed)].rename(columns=needed)
    try:
        return run(pa.Table.from_pandas(given, preserve_index=False))
    except (pa.ArrowException, OverflowError, TypeError, UnicodeError):
        # A column of Python objects has a cell that is unlike the others.
        loose = [role for role, own in given.dtypes.items() if own.kind == "O" and not isinstance(own, pd.ArrowDtype)]
        cells = {role: given[role].astype(object).where(given[role].notna(), None).tolist() for role in loose}
        typed = {role: pa.array(given[role]) for role in given.columns if role not in loose}
        columns = typed | clean(cells, len(given))
        return run(pa.table({role: columns[role] for role in [*given.columns, REFUSED]}))


def _pandas(frame: Any, text_column: str, run: Callable[[object], ArrowColumns]) -> Any:
    import pandas as pd
    import pyarrow as pa

    results = pa.table(run_on_pandas(frame, text_column, run))
    added = {name: pd.arrays.ArrowExtensionArray(results[name]) for name in results.column_names}
    return frame.rename(columns=carried_names(list(frame.columns), results.column_names)).assign(**added)


def run_on_polars(frame: Any, text_column: str, run: Callable[[object], Result]) -> Result:
    """Gives `run` the columns that the detector reads."""
    import polars as pl

    def without_null(own: Any) -> Any:
        # Polars exports its type Null with a buffer that Arrow's readers refuse.
        if isinstance(own, pl.List):
            return pl.List(without_null(own.inner))
        if isinstance(own, pl.Struct):
            return pl.Struct({field.name: without_null(field.dtype) for field in own.fields})
        return pl.String if own == pl.Null else own

    needed = needed_columns(frame.columns, text_column)
    given = frame[list(needed)].rename(needed)
    if cells := {role: given[role].to_list() for role, own in given.schema.items() if own == pl.Object}:
        given = given.with_columns(pl.Series(role, own) for role, own in clean(cells, len(given)).items())
    return run(given.cast({name: without_null(own) for name, own in given.schema.items()}))


def run_on_pyarrow(data: Any, text_column: str, run: Callable[[object], Result]) -> Result:
    """Gives `run` the columns that the detector reads."""
    import pyarrow as pa

    if not isinstance(data, pa.Table | pa.RecordBatch):
        raise TypeError(f"expected a DataFrame, Table, RecordBatch or RecordBatchReader, not {type(data).__name__}")
    return run(pa.table({role: data[name] for name, role in needed_columns(data.schema.names, text_column).items()}))


def _polars(frame: Any, text_column: str, run: Callable[[object], ArrowColumns]) -> Any:
    import polars as pl

    results = pl.DataFrame(run_on_polars(frame, text_column, run))
    return frame.rename(carried_names(frame.columns, results.columns)).hstack(results)


def _pyarrow(data: Any, text_column: str, run: Callable[[object], ArrowColumns]) -> Any:
    import pyarrow as pa

    if isinstance(data, pa.RecordBatchReader):
        schema = _pyarrow(data.schema.empty_table(), text_column, run).schema
        return pa.RecordBatchReader.from_batches(schema, (_pyarrow(batch, text_column, run) for batch in data))
    results = pa.table(run_on_pyarrow(data, text_column, run))
    renamed = carried_names(data.schema.names, results.column_names)
    fields = [field.with_name(renamed.get(field.name, field.name)) for field in data.schema]
    added = [column.combine_chunks() if isinstance(data, pa.RecordBatch) else column for column in results.columns]
    schema = pa.schema([*fields, *results.schema], None if renamed else data.schema.metadata)
    return type(data).from_arrays([*data.columns, *added], schema=schema)
