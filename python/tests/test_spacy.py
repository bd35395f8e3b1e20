import pickle
import subprocess
import sys

import pytest
import spacy

FLAGS = ["negex", "is_negated", "is_uncertain", "is_historical", "is_hypothetical", "is_family"]
TEXT = "😀 Rash. No fever. Possible gout. History of asthma. Return if cough develops. Her mother has diabetes."
EXPECTED = {
    "Rash": [],
    "fever": ["negex", "is_negated"],
    "gout": ["is_uncertain"],
    "asthma": ["is_historical"],
    "cough": ["is_hypothetical"],
    "diabetes": ["is_family"],
}


def pipeline(ruler="entity_ruler", **config):
    nlp = spacy.blank("en")
    nlp.add_pipe(ruler).add_patterns([{"label": word.upper(), "pattern": word} for word in EXPECTED])
    nlp.add_pipe("negspec", config=config)
    return nlp


def flags(spans):
    return {span.text: [name for name in FLAGS if span._.get(name)] for span in spans}


def test_entities_get_the_attributes_of_negspacy_and_medspacy():
    assert flags(pipeline()(TEXT).ents) == EXPECTED


def test_a_stream_keeps_its_order_and_replaces_earlier_values():
    nlp = pipeline()
    docs = list(nlp.pipe([TEXT, "Nothing here.", "Rash."] * 2, batch_size=4))
    assert [flags(doc.ents) for doc in docs] == [EXPECTED, {}, {"Rash": []}] * 2
    docs[2].ents[0]._.negex = True
    assert flags(nlp.get_pipe("negspec")(docs[2]).ents) == {"Rash": []}


def test_a_span_group_takes_the_place_of_entities():
    doc = pipeline("span_ruler", span_keys=["ruler"])(TEXT)
    assert flags(doc.spans["ruler"]) == EXPECTED


def test_negspacys_settings_are_kept():
    doc = pipeline(ent_types=["FEVER"], extension_name="denied")("No fever or cough.")
    assert [entity._.denied for entity in doc.ents] == [True, False]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_it_runs_in_two_processes():
    assert [flags(doc.ents) for doc in pipeline().pipe([TEXT] * 6, n_process=2, batch_size=2)] == [EXPECTED] * 6


def test_a_pipeline_with_a_pack_is_pickled_and_saved(pack, tmp_path):
    nlp = pipeline(options={"rules": str(pack)})
    assert pickle.loads(pickle.dumps(nlp))("Zilch fever.").ents[0]._.negex
    nlp.to_disk(tmp_path / "saved")
    # The new process never imports negspec: spaCy finds the component through the wheel.
    script = "import spacy, sys; assert spacy.load(sys.argv[1])('Zilch fever.').ents[0]._.negex"
    subprocess.run([sys.executable, "-I", "-c", script, tmp_path / "saved"], check=True)


def test_the_language_is_the_pipelines():
    nlp = spacy.blank("es")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "SIGNO", "pattern": "fiebre"}])
    nlp.add_pipe("negspec")
    assert nlp("Niega fiebre.").ents[0]._.is_negated
