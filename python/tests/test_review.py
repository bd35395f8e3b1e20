import re
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from negspec import Detector, InputError, OptionError, review

NOTES = pd.DataFrame({"id": range(40), "text": ["Has fever.\r\n- No cough.", "=Zorp fever; 发热."] * 20})


@pytest.fixture(scope="module")
def finder():
    return Detector("en", terms=["fever", "cough"])


def fill(path, out, denied):
    """Reviews a workbook in place, with true booleans and numbers for its marks."""
    book = openpyxl.load_workbook(path)
    names = [cell.value for cell in book.active[1]]
    for cells in book.active.iter_rows(min_row=2):
        row = dict(zip(names, cells, strict=True))
        row["reviewed"].value = 1
        row["negated"].value = bool(re.search(denied, row["sentence"].value))
    book.active.insert_rows(1)
    book.active["A1"] = "Ward 3"
    book.save(out)


def test_the_page_on_validating_holds(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "validating.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for name, listing in re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.DOTALL):
        Path(name).write_text(listing)
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {})  # noqa: S102


def test_two_reviewers_workbooks_give_figures_and_a_kappa(tmp_path, finder):
    drawn, one, two = (tmp_path / f"{name}.xlsx" for name in ("drawn", "one", "two"))
    assert review.sample(NOTES, finder, drawn, 60, blind=True) == (60, 60, 40, [])
    fill(drawn, one, "No|Zorp")
    fill(drawn, two, "No")
    report = review.evaluate([one, two], finder)
    assert [report.figure("negated")[name] for name in ("tp", "fn", "precision", "recall")] == [20, 20, 100, 50]
    assert {own["status"]: own["kappa"] for own in report.agreements}["negated"] == 0.4
    assert len(report.disputed) == len(report.mistakes) == 20 and "kappa" in str(report)


def test_doubt_needs_no_other_detector(tmp_path, finder):
    review.sample(NOTES, finder, tmp_path / "sheet.csv", 5, by="doubt")
    assert pd.read_csv(tmp_path / "sheet.csv").doubt.between(0, 1).sum() == 5


def test_documents_are_scored_against_notes_in_a_frame(tmp_path, finder):
    pd.DataFrame({"id": [0, 1], "fever": [True, False]}).to_csv(tmp_path / "labels.csv")
    figure = review.evaluate(tmp_path / "labels.csv", finder, notes=NOTES).figure("present")
    assert (figure["tp"], figure["fp"]) == (1, 1)


def test_errors_have_their_types(tmp_path, finder):
    sheet = tmp_path / "sheet.csv"
    with pytest.raises(FileNotFoundError):
        review.evaluate(sheet, finder)
    with pytest.raises(OptionError, match="strata"):
        review.sample(NOTES, finder, sheet, by="chance")
    review.sample(NOTES, finder, sheet)
    with pytest.raises(InputError, match="no row is reviewed"):
        review.learn(sheet, finder, tmp_path / "a.model")
