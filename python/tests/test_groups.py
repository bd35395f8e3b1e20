import csv
import io
from datetime import date, datetime

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from negspec import Detector, InputError, OptionError
from negspec.arrow import annotate
from negspec.groups import summarize

NOTES = {
    "id": ["a", "b", "c"],
    "Patient": [7, 3, 7],
    "seen": [date(2023, 5, 1), date(2022, 1, 2), date(2021, 2, 3)],
    "text": ["No cough. Her mother has gout.", "Possible gout.", "Cough."],
}
MAKERS = [pa.table, pa.record_batch, pd.DataFrame, pl.DataFrame, lambda own: pa.table(own).to_reader(1)]


@pytest.fixture(scope="module")
def finder():
    return Detector("en", terms=["cough", "gout"])


def test_a_text_has_an_answer_for_each_label(finder):
    analysis = finder.analyze("Possible gout. Her mother has gout.")
    gout, cough = analysis.answers()["gout"], analysis.answers()["cough"]
    assert (gout.answer, gout.family, gout.sentence) == ("uncertain", "present", "Possible gout.")
    assert gout.counts["other_experiencer"] == 1 and (cough.answer, cough.sentence) == ("not_mentioned", None)
    assert analysis.answers(positive=["possible"])["gout"][:2] == ("uncertain", "present")
    with pytest.raises(OptionError, match="probable"):
        analysis.answers(positive=["probabel"])


def test_a_table_has_answers_beside_its_summary(finder):
    row = annotate(pa.table(NOTES), finder, summary=True, positive=["possible"]).to_pylist()[1]
    assert row["summary"][1] == {"label": "gout", "status": "uncertain"}
    assert [row["answers"][1][name] for name in ("label", "answer", "n_present")] == ["gout", "present", 1]


@pytest.mark.parametrize("make", MAKERS)
def test_groups_keep_their_type_and_their_order(finder, make):
    result = pa.table(summarize(make(NOTES), finder, group_by="patient", date_column="seen", wide=True))
    columns = result.select(["patient", "notes", "cough", "cough_latest", "gout_family"]).to_pydict()
    assert list(zip(*columns.values(), strict=True)) == [
        (7, 2, "present", "absent", "present"),
        (3, 1, "not_mentioned", "not_mentioned", "not_mentioned"),
    ]


def test_the_table_is_that_of_the_command(finder, command, tmp_path):
    (tmp_path / "terms.txt").write_text("cough\ngout\n")
    options = ["--lang=en", "--terms", tmp_path / "terms.txt", "--group-by=Patient", "--date-column=seen"]
    written = command("annotate", *options, "--output=csv", stdin=pl.DataFrame(NOTES).write_csv())
    result = summarize(pl.DataFrame(NOTES), finder, group_by="Patient", date_column="seen")
    assert list(csv.reader(io.StringIO(result.write_csv()))) == list(csv.reader(io.StringIO(written)))


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize("zone", ["", "+00:00"])
def test_timestamps_order_the_notes_of_one_day(finder, make, zone):
    times = [datetime.fromisoformat(f"2024-03-15T{hour}:00:00.005{zone}") for hour in ("18", "09")]
    notes = make({"patient": ["p", "p"], "seen": times, "text": ["No cough.", "Cough."]})
    cough = pa.table(summarize(notes, finder, group_by="patient", date_column="seen")).to_pylist()[0]
    assert [cough[name] for name in ("latest", "latest_date", "latest_note_id")] == ["absent", "2024-03-15", "0"]


@pytest.mark.parametrize("make", MAKERS)
def test_a_bad_note_is_an_error_or_marks_its_patient(finder, make):
    notes = {
        "patient": [1, None, 1],
        "seen": ["2024-01-01", "2024-01-01", "soon"],
        "text": ["No cough."] + ["Cough."] * 2,
    }
    with pytest.raises(InputError, match="row 1: `patient` is empty"):
        summarize(make(notes), finder, group_by="patient")
    result = summarize(make(notes), finder, group_by="patient", date_column="seen", wide=True, keep_going=True)
    rows = [(row["patient"], row["cough"], row["failed"], row["error"][:5]) for row in pa.table(result).to_pylist()]
    assert rows == [(1, "absent", 1, "row 2"), (None, None, 1, "row 1")]


def test_a_missing_column_or_an_ambiguous_date_names_its_cause(finder):
    notes = pd.DataFrame({"patient": ["p", "p"], "seen": ["01/02/2024", "01/02/2024"], "text": ["Cough.", 7]})
    with pytest.raises(InputError, match="no column `mrn`"):
        summarize(notes, finder, group_by="mrn")
    options = {"group_by": "patient", "date_column": "seen", "keep_going": True}
    with pytest.raises(InputError, match=r"row 0: .* give date_order dmy or mdy"):
        summarize(notes, finder, **options)
    cough = summarize(notes, finder, date_order="dmy", **options).iloc[0]
    assert (cough["first_date"], cough["notes"], cough["failed"]) == ("2024-02-01", 1, 1)
