"""Annotates Spark DataFrames. The workers need the wheel; the detector brings its own rules and terms."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql.pandas.types import from_arrow_schema
from pyspark.sql.types import StructField, StructType

from . import arrow
from ._native import Detector, arrow_columns


def mapper(
    schema: StructType,
    detector: Detector,
    *,
    text_column: str = "text",
    summary: bool = False,
    positive: Sequence[str] = (),
    keep_going: bool = False,
) -> tuple[Callable[[Iterable[pa.RecordBatch]], Iterator[pa.RecordBatch]], StructType]:
    """The two arguments of `mapInArrow` for a DataFrame with this schema: the function and its result's schema."""

    def annotate_batches(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            # Spark already runs a task on each core.
            yield arrow.annotate(
                batch,
                detector,
                text_column=text_column,
                summary=summary,
                positive=positive,
                keep_going=keep_going,
                threads=1,
            )

    # A missing column is reported here, and not by every worker.
    arrow.needed_columns(schema.names, text_column)
    results = pa.table(
        arrow_columns(detector, pa.table({"text": pa.nulls(0)}), summary, keep_going, 1, positive)
    ).schema
    renamed = arrow.carried_names(schema.names, results.names)
    carried = [StructField(renamed.get(own.name, own.name), own.dataType, own.nullable, own.metadata) for own in schema]
    return annotate_batches, StructType([*carried, *from_arrow_schema(results)])


def annotate(
    frame: DataFrame,
    detector: Detector,
    *,
    text_column: str = "text",
    summary: bool = False,
    positive: Sequence[str] = (),
    keep_going: bool = False,
) -> DataFrame:
    """Gives the DataFrame with the columns that `negspec.arrow.annotate` adds."""
    return frame.mapInArrow(
        *mapper(
            frame.schema, detector, text_column=text_column, summary=summary, positive=positive, keep_going=keep_going
        )
    )
