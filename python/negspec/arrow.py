"""Annotates pandas, Polars and Arrow tables, without a loop in Python. Polars needs no pyarrow."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from ._cells import REFUSED, clean
from ._native import ArrowColumns, Detector, arrow_columns
from ._types import InputError

Table = TypeVar("Table")


def annotate(
    table: Table,
    detector: Detector,
    *,
    text_column: str = "text",
    summary: bool = False,
    keep_going: bool = False,
    threads: int | None = None,
) -> Table:
    """Gives the table with the columns `annotations` and `targets`, and `summary` and `error` if they are asked for.

    `table` is a pandas or Polars DataFrame, or a pyarrow Table, RecordBatch or RecordBatchReader; a reader is annotated
    as it is read. Its columns `lang` and `targets`, if it has them, are used as the command uses them. A column of its
    own with the name of a result gets the prefix `input_`.
    """
    run = partial(arrow_columns, detector, summary=summary, keep_going=keep_going, threads=threads)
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


def needed_columns(names: Sequence[Any], text_column: str) -> dict[Any, str]:
    """The columns that the detector reads, the text first, each with the name that it expects."""
    needed: dict[Any, str] = {}
    for role, wanted in (("text", text_column), ("lang", "lang"), ("targets", "targets")):
        alike = [name for name in names if str(name).strip().lower() == str(wanted).strip().lower()]
        if alike:
            needed.setdefault(wanted if wanted in alike else alike[0], role)
        elif role == "text":
            found = ", ".join(f"`{name}`" for name in names)
            raise InputError(f"there is no column `{wanted}`; found: {found}. text_column names the one with the text")
    return needed


def _pandas(frame: Any, text_column: str, run: Callable[[object], ArrowColumns]) -> Any:
    import pandas as pd
    import pyarrow as pa

    names = list(frame.columns)
    needed = needed_columns(names, text_column)
    given = frame[list(needed)].rename(columns=needed)
    try:
        results = pa.table(run(pa.Table.from_pandas(given, preserve_index=False)))
    except (pa.ArrowException, OverflowError, TypeError, UnicodeError):
        # A column of Python objects has a cell that is unlike the others.
        loose = [role for role, own in given.dtypes.items() if own.kind == "O" and not isinstance(own, pd.ArrowDtype)]
        cells = {role: given[role].astype(object).where(given[role].notna(), None).tolist() for role in loose}
        typed = {role: pa.array(given[role]) for role in given.columns if role not in loose}
        columns = typed | clean(cells, len(given))
        results = pa.table(run(pa.table({role: columns[role] for role in [*given.columns, REFUSED]})))
    added = {name: pd.arrays.ArrowExtensionArray(results[name]) for name in results.column_names}
    return frame.rename(columns=carried_names(names, results.column_names)).assign(**added)


def _polars(frame: Any, text_column: str, run: Callable[[object], ArrowColumns]) -> Any:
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
    results = pl.DataFrame(run(given.cast({name: without_null(own) for name, own in given.schema.items()})))
    return frame.rename(carried_names(frame.columns, results.columns)).hstack(results)


def _pyarrow(data: Any, text_column: str, run: Callable[[object], ArrowColumns]) -> Any:
    import pyarrow as pa

    if isinstance(data, pa.RecordBatchReader):
        schema = _pyarrow(data.schema.empty_table(), text_column, run).schema
        return pa.RecordBatchReader.from_batches(schema, (_pyarrow(batch, text_column, run) for batch in data))
    if not isinstance(data, pa.Table | pa.RecordBatch):
        raise TypeError(f"expected a DataFrame, Table, RecordBatch or RecordBatchReader, not {type(data).__name__}")
    names = data.schema.names
    needed = needed_columns(names, text_column)
    results = pa.table(run(pa.table({role: data[name] for name, role in needed.items()})))
    renamed = carried_names(names, results.column_names)
    fields = [field.with_name(renamed.get(field.name, field.name)) for field in data.schema]
    added = [column.combine_chunks() if isinstance(data, pa.RecordBatch) else column for column in results.columns]
    schema = pa.schema([*fields, *results.schema], None if renamed else data.schema.metadata)
    return type(data).from_arrays([*data.columns, *added], schema=schema)
