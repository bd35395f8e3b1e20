import json
import pickle

import pytest

from negspec import Detector, OptionError

SIGNS = ["fever", "cough", "rash", "nausea", "oedema", "wheeze", "pain", "jaundice"]


@pytest.fixture
def model(tmp_path, command):
    """A model for a ward that writes "zilch" before what is absent."""
    lines = [
        {"text": f"{word} {sign} in bed {bed}.", "targets": [{"span": [6, 6 + len(sign)], "negated": word == "Zilch"}]}
        for bed in range(8)
        for sign in SIGNS
        for word in ("Zilch", "Known")
    ]
    (tmp_path / "gold.jsonl").write_text("\n".join(map(json.dumps, lines)))
    command("learn", tmp_path / "gold.jsonl", "--lang", "en", "--out", tmp_path / "ward.model")
    return tmp_path / "ward.model"


def test_a_model_revises_the_rules_and_travels_in_a_pickle(model, english):
    detector = Detector(model=model)
    model.unlink()
    [target] = pickle.loads(pickle.dumps(detector)).analyze("Zilch fatigue.", [(6, 13)]).targets
    assert target.negated and 0.5 < target.confidence <= 1
    [target] = english.analyze("Zilch fatigue.", [(6, 13)]).targets
    assert not target.negated and target.confidence is None


def test_a_model_for_another_language_is_refused(model):
    with pytest.raises(OptionError, match="for the language `en`, not `es`"):
        Detector("es", model=model)
