import pickle
import shutil
import subprocess
import sys

import pytest
import spacy
import srsly
from spacy.tokens import Doc

from negspec import OptionError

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


def cues(spans):
    return [[(cue.text, cue.label_) for cue in span._.cues] for span in spans]


def test_a_stream_keeps_its_order():
    docs = pipeline().pipe([TEXT, "Nothing here.", "Rash."] * 2, batch_size=4)
    assert [flags(doc.ents) for doc in docs] == [EXPECTED, {}, {"Rash": []}] * 2


def test_flags_that_an_earlier_component_set_stay():
    nlp = pipeline()
    component = nlp.get_pipe("negspec")
    for run in (component, lambda doc: next(component.pipe([doc]))):
        doc = nlp("Rash. No fever.", disable=["negspec"])
        for entity in doc.ents:
            entity._.is_family = True
        assert flags(run(doc).ents) == {"Rash": ["is_family"], "fever": ["negex", "is_negated", "is_family"]}


def test_a_span_has_its_cues_wherever_its_document_goes():
    nlp = pipeline()
    doc = nlp.get_pipe("negspec")(nlp("😀 Rash. Her mother has no asthma. Maybe gout."))
    expected = [[], [("no", "negation"), ("mother", "experiencer")], [("Maybe", "speculation")]]
    assert cues(doc.ents) == expected
    assert cues(Doc(nlp.vocab).from_bytes(doc.to_bytes()).ents) == expected
    assert cues(Doc.from_docs([doc, doc]).ents) == expected * 2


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
    shutil.rmtree(pack.parent)
    copy = pipeline(options={"rules": str(pack)}).from_bytes(nlp.to_bytes(), exclude=["entity_ruler"])
    assert copy("Zilch fever.").ents[0]._.negex
    # The new process never imports negspec: spaCy finds the component through the wheel.
    script = "import spacy, sys; assert spacy.load(sys.argv[1])('Zilch fever.').ents[0]._.negex"
    subprocess.run([sys.executable, "-I", "-c", script, tmp_path / "saved"], check=True)


def test_a_saved_pack_outlives_edits_but_gives_way_to_other_options(pack, tmp_path):
    pipeline(options={"rules": str(pack)}).to_disk(tmp_path / "saved")
    (pack / "lexicon.yaml").write_text("slang: [")
    assert spacy.load(tmp_path / "saved")("Zilch fever.").ents[0]._.negex
    other = spacy.load(tmp_path / "saved", config={"components.negspec.options.rules": str(pack.parent / "base")})
    assert not other("Zilch fever.").ents[0]._.negex


def test_a_pipeline_that_was_saved_without_its_pack_reads_it_from_its_path(pack, tmp_path):
    pipeline(options={"rules": str(pack)}).to_disk(tmp_path / "saved")
    shutil.rmtree(tmp_path / "saved" / "negspec")
    assert spacy.load(tmp_path / "saved")("Zilch fever.").ents[0]._.negex
    shutil.rmtree(pack)
    with pytest.raises((FileNotFoundError, OptionError)):
        spacy.load(tmp_path / "saved")


def test_a_missing_pack_or_a_bad_option_is_an_error(tmp_path):
    with pytest.raises((FileNotFoundError, OptionError)):
        pipeline(options={"rules": str(tmp_path / "missing")})("Nothing here.")
    with pytest.raises(OptionError):
        pipeline(options={"profile": "missing"})


def test_a_saved_detector_stays_in_its_own_folders(pack):
    component = pipeline(options={"rules": str(pack)}).get_pipe("negspec")
    saved = srsly.msgpack_loads(component.to_bytes())
    saved["detector"][2].append(["/a/../../stray.txt", b""])
    with pytest.raises(OptionError, match="outside"):
        component.from_bytes(srsly.msgpack_dumps(saved))


def test_the_language_is_the_pipelines():
    nlp = spacy.blank("es")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "SIGNO", "pattern": "fiebre"}])
    nlp.add_pipe("negspec")
    assert nlp("Niega fiebre.").ents[0]._.is_negated
