import shutil
import sys
from datetime import UTC, datetime

import pytest
from pyspark.sql import SparkSession

from negspec import Detector, InputError, mentions
from negspec.spark import annotate


@pytest.fixture(scope="module")
def spark():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        settings = {"spark.ui.enabled": "false", "spark.driver.host": "127.0.0.1"}
        with SparkSession.builder.master("local[2]").config(map=settings).getOrCreate() as session:
            yield session


def test_a_users_pack_reaches_the_workers(spark, pack):
    detector = Detector(rules=pack, terms=["fever", "penicillin"])
    # The workers run on this machine, and must not find the files there.
    shutil.rmtree(pack.parent)
    texts = ["Zilch fever.", "Fever.", "Zorbs penicillin.", None]
    notes = spark.createDataFrame(list(enumerate(texts)), "id long, note string")
    result = annotate(notes, detector, text_column="note", summary=True)
    rows = result.selectExpr("id", "inline(targets)").select("id", "label", "negated", "allergy").collect()
    assert sorted(rows) == [(0, "fever", True, False), (1, "fever", False, False), (2, "penicillin", False, True)]
    with pytest.raises(InputError, match="found: `id`, `note`"):
        annotate(notes, detector)


def test_targets_and_errors_are_columns(spark, english):
    rows = [("No fever.", [(3, 8)]), ("No fever.", [(3, 99)])]
    notes = spark.createDataFrame(rows, "text string, targets array<struct<start: int, end: int>>")
    good, bad = annotate(notes, english, keep_going=True).collect()
    assert (good.targets[0].negated, good.annotations[0].scope_text, good.error) == (True, "fever", None)
    assert bad.targets is None and "outside its text" in bad.error and bad.input_targets[0].end == 99


def test_a_folder_that_spark_wrote_is_read(spark, english, tmp_path):
    columns = "id long, text string, seen timestamp, targets array<struct<start: int, end: int>>"
    rows = [(1, "No fever.", datetime(2024, 3, 1, 10, 30, tzinfo=UTC), [(3, 8)]), (2, None, None, None)]
    spark.createDataFrame(rows, columns).write.parquet(str(tmp_path / "notes"))
    (row,) = mentions(tmp_path / "notes", english)
    assert (row["id"], row["seen"], row["target"], row["negated"]) == (1, "2024-03-01T10:30:00", "fever", True)
