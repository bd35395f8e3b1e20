import json
import os
import pickle
from pathlib import Path

import pytest

from negspec import Detector, OptionError

SIGNS = ["fever", "cough", "rash", "nausea", "oedema", "wheeze", "pain", "jaundice"]
# A tiny encoder, which has learnt that made-up words with rare letters in the middle are cues.
WITH_ENCODER = Path(__file__).parents[2] / "tests" / "data" / "encoders" / "cues.model"
IS_NEURAL = "NEGSPEC_NEURAL" in os.environ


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


@pytest.mark.skipif(not IS_NEURAL, reason="it needs a wheel with the feature `neural`, and NEGSPEC_NEURAL set")
def test_an_encoder_loads_like_any_model_and_travels_in_a_pickle(english):
    detector, text = Detector(model=WITH_ENCODER), "erezqxqxere flu."
    analysis = detector.analyze(text)
    assert [finding.scope_text for finding in analysis.findings] == ["flu"]
    assert not english.analyze(text).findings
    assert pickle.loads(pickle.dumps(detector)).analyze_batch([text] * 4, threads=2) == [analysis] * 4


@pytest.mark.skipif(IS_NEURAL, reason="this wheel runs encoders")
def test_a_wheel_without_encoders_names_the_feature():
    with pytest.raises(OptionError, match="--features neural"):
        Detector(model=WITH_ENCODER)
