import json
import pickle

import pyarrow as pa
import pytest

from negspec import Detector, OptionError
from negspec.arrow import annotate

ROWS = [
    {"term": "diabetes", "exclude": ["diabetes insipidus"], "chronic": True, "code": 44054006.0, "system": "SNOMED"},
    {"term": "heart ~3 enlarged", "label": "cardiomegaly", "exclude": None, "code": float("nan")},
    "smoker",
]
TEXT = "History of diabetes. No diabetes insipidus. The heart is not enlarged. A nonsmoker."


@pytest.fixture(scope="module")
def detector():
    return Detector("en", terms=ROWS)


def test_rows_have_the_columns_of_a_file(detector):
    diabetes, heart, smoker = detector.analyze(TEXT).targets
    assert (diabetes.historical, diabetes.code) == (False, "44054006")
    assert diabetes.fields == {"code": "44054006", "system": "SNOMED"}
    assert (heart.label, heart.negated, heart.code, heart.fields) == ("cardiomegaly", True, None, {})
    assert smoker.negated
    assert len({diabetes, heart, smoker}) == 3
    with pytest.raises(OptionError, match="row 0 has no `term`"):
        Detector("en", terms=[{"name": "fever", "code": "R50"}])


def test_a_pickle_keeps_the_columns(detector):
    assert pickle.loads(pickle.dumps(detector)).analyze(TEXT) == detector.analyze(TEXT)


def test_arrow_targets_have_the_columns(detector):
    first = annotate(pa.table({"text": [TEXT]}), detector)["targets"][0].as_py()[0]
    assert (first["code"], first["fields"]["system"]) == ("44054006", "SNOMED")


def test_exact_terms_do_not_inflect():
    found = [Detector("en", terms=["rash"], exact_terms=exact).analyze("Rashes.").targets for exact in (False, True)]
    assert [len(targets) for targets in found] == [1, 0]


def test_a_pickle_of_format_1_matches_as_it_did(detector):
    unset = dict.fromkeys(["profile", "preset", "rules", "model"])
    options = {"lang": "en", **unset, "terms": [{"text": "rash", "label": "skin"}], "parser": "builtin"}
    restored = detector.__reduce__()[0]((1, json.dumps(options), []))
    assert [(own.label, own.text) for own in restored.analyze("Rashes. No rash.").targets] == [("skin", "rash")]


def test_a_term_set_brings_its_language():
    chest = pickle.loads(pickle.dumps(Detector(term_set="chest-xray")))
    summary = chest.analyze("Heart size is normal.").summary
    assert (chest.lang, summary["Cardiomegaly"], summary["No Finding"]) == ("en", "absent", "present")
    with pytest.raises(OptionError, match="chest-xray"):
        Detector(term_set="chest-x-ray")
