import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from negspec import Detector, InputError
from negspec.arrow import annotate

COLUMNS = {
    "ward": ["A", "B", "C"],
    "text": ["😀 No fever, but a rash.", None, "Pas de toux."],
    "lang": [None, "", "fr"],
    "targets": [[{"start": 5, "end": 10}, {"start": 18, "end": 22}], None, [{"start": 7, "end": 11}]],
}
EXPECTED = [[("fever", True), ("rash", False)], [], [("toux", True)]]


def statuses(table):
    return [[(own["text"], own["negated"]) for own in row] for row in pa.table(table)["targets"].to_pylist()]


@pytest.mark.parametrize("make", [pa.table, pa.record_batch, pd.DataFrame, pl.DataFrame])
def test_a_table_comes_back_in_its_own_type_with_its_columns(english, make):
    given = make(COLUMNS)
    result = annotate(given, english)
    assert type(result) is type(given)
    assert pa.table(result).column_names == ["ward", "text", "lang", "input_targets", "annotations", "targets"]
    assert statuses(result) == EXPECTED


@pytest.mark.parametrize("make", [pa.table, pa.record_batch, pd.DataFrame, pl.DataFrame])
def test_names_are_matched_in_any_case(english, make):
    assert statuses(annotate(make({f"{name.title()} ": own for name, own in COLUMNS.items()}), english)) == EXPECTED


def test_pandas_results_go_to_parquet_and_back(english, tmp_path):
    annotate(pd.DataFrame(COLUMNS), english).to_parquet(tmp_path / "out.parquet")
    assert statuses(pd.read_parquet(tmp_path / "out.parquet", dtype_backend="pyarrow")) == EXPECTED


def test_findings_are_those_of_a_single_call(english):
    text = "😀 No fever. A small effusion cannot be excluded."
    rows = annotate(pa.table({"note": [text]}), english, text_column="note")["annotations"][0].as_py()
    for row, finding in zip(rows, english.analyze(text).findings, strict=True):
        for name in ("cue", "scope", "event", "focus", "reference"):
            row[name] = [(span["start"], span["end"]) for span in row[name]]
        assert {**row, "sentence": tuple(row["sentence"].values())} == finding._asdict()


@pytest.mark.parametrize("text_type", [pa.large_string(), pa.string_view(), pa.dictionary(pa.int8(), pa.string())])
@pytest.mark.parametrize(
    "targets",
    [
        pa.array([[[0, 1]], [[3, 8]]]),
        pa.array([[[0, 1]], [[3, 8]]], pa.large_list(pa.list_(pa.uint32(), 2))),
        pa.array([[{"span": [0, 1], "label": None}], [{"span": [3, 8], "label": "sign"}]]),
    ],
)
def test_columns_come_in_several_types(english, text_type, targets):
    table = pa.table({"text": pa.array(["x", "No fever."], text_type), "targets": targets})
    assert statuses(annotate(table.slice(1), english)) == [[("fever", True)]]


def test_pandas_keeps_its_index_and_other_objects(english):
    frame = pd.DataFrame({"text": ["No fever.", float("nan")], "thing": [object(), 1]}, index=[7, 3])
    counts = annotate(frame, english)["annotations"].list.len()
    assert counts.to_dict() == {7: 1, 3: 0}


def test_parquet_streams_through(tmp_path):
    pq.write_table(pa.table({"text": ["No fever.", "Fever."] * 10_000}), tmp_path / "notes.parquet")
    notes = pq.ParquetFile(tmp_path / "notes.parquet")
    reader = pa.RecordBatchReader.from_batches(notes.schema_arrow, notes.iter_batches(15_000))
    pq.write_table(annotate(reader, Detector("en", terms=["fever"]), summary=True).read_all(), tmp_path / "out.parquet")
    summary = pq.read_table(tmp_path / "out.parquet")["summary"].to_pylist()
    assert [row[0]["status"] for row in summary] == ["absent", "present"] * 10_000


@pytest.mark.parametrize("make", [pa.table, pd.DataFrame, pl.DataFrame])
def test_a_table_without_rows_or_values_has_the_same_columns(english, make):
    for columns in ({"text": []}, {"text": [None], "lang": [None]}, {"text": [""], "targets": [[]]}):
        assert pa.table(annotate(make(columns), english)).column_names[len(columns) :] == ["annotations", "targets"]


def test_a_bad_row_is_named_or_gets_an_error(english):
    table = pa.table({"text": ["No fever."] * 3, "targets": [[[3, 8]], [[3, 99]], [[-1, 2]]]})
    with pytest.raises(InputError, match="row 1: the target"):
        annotate(table, english)
    rows = annotate(table, english, keep_going=True).to_pylist()
    assert [(row["error"] is None, row["annotations"] is None) for row in rows] == [(True, False), *[(False, True)] * 2]
    with pytest.raises(InputError, match="found: `text`, `targets`"):
        annotate(table, english, text_column="note")
    with pytest.raises(TypeError, match="must hold strings"):
        annotate(pa.table({"text": [1]}), english)


@pytest.mark.parametrize(
    ("column", "cell", "reason"),
    [
        ("text", 120, "`text` must be a string, not int"),
        ("text", b"Secret", "`text` must be a string, not bytes"),
        ("text", "Secret \ud83d", "lone surrogate at character 7"),
        ("lang", 1.5, "`lang` must be a string, not float"),
        ("targets", "Secret", "`targets` must be a list"),
        ("targets", [[3.5, 8]], "`targets` must be a list"),
        ("targets", [[3, 2**70]], "outside its text"),
        ("targets", [{"start": 3, "end": 8, "label": 5}], "`label` must be a string"),
    ],
)
@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_one_odd_cell_costs_only_its_row(english, library, column, cell, reason):
    columns = {"text": ["No fever.", "No fever.", None], "lang": ["en", None, None], "targets": [[[3, 8]], [], None]}
    columns[column][1] = cell
    if library == "pandas":
        frame = pd.DataFrame(columns, index=[5, 5, 2], dtype=object)
    else:
        frame = pl.DataFrame(columns, schema_overrides={column: pl.Object})
    rows = pa.table(annotate(frame, english, keep_going=True)[["targets", "error"]]).to_pylist()
    assert [row["targets"] and row["targets"][0]["negated"] for row in rows] == [True, None, []]
    assert [row["error"] is None for row in rows] == [True, False, True]
    assert reason in rows[1]["error"] and "Secret" not in rows[1]["error"]
    with pytest.raises(InputError, match="row 1: "):
        annotate(frame, english)


def test_a_category_of_mixed_types_is_read_like_any_objects(english):
    frame = pd.DataFrame({"text": pd.Categorical(["No fever.", 7, None])})
    assert annotate(frame, english, keep_going=True)["error"].notna().tolist() == [False, True, False]
