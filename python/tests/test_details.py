import json
import pickle

import polars as pl
import pytest

from negspec import Details, Detector, OptionError, manifest, mentions
from negspec.arrow import annotate

TERMS = ["gout", "codeine", "pneumonia", "fever"]
TEXT = (
    "😀 She denies fever.\n\n"
    "FAMILY HISTORY: Mother and aunt with gout.\n\n"
    "ALLERGIES: Codeine.\n\n"
    "IMPRESSION: Consistent with pneumonia."
)
DETAILS = [
    Details(reported=True),
    Details(section="family_history", relatives=("mother", "aunt")),
    Details(section="allergies", allergy=True),
    Details(section="impression", certainty="probable"),
]
RUN_ON = "no rash today eating well playing as usual at home with all of her friends and the fever"


@pytest.fixture(scope="module")
def detector():
    return Detector("en", terms=TERMS, doubt=True)


def test_a_target_has_its_details(detector, english):
    analysis = detector.analyze(TEXT)
    assert [target.details for target in analysis.targets] == DETAILS
    assert [(own.category, TEXT[slice(*own.header)]) for own in analysis.sections][1] == ("allergies", "ALLERGIES")
    assert TEXT[slice(*analysis.sections[2].span)] == "IMPRESSION: Consistent with pneumonia."
    [plain] = english.analyze("Fever.", [(0, 5)]).targets
    assert (plain.details, plain.doubt, plain.code, plain.fields) == (Details(), None, None, {})


def test_a_target_unpacks_to_its_status_and_its_copies_keep_the_rest(detector):
    target = detector.analyze(TEXT).targets[1]
    *_, other_experiencer, _, confidence = target
    assert (len(target), other_experiencer, confidence) == (11, True, None)
    for copy in (pickle.loads(pickle.dumps(target)), target._replace(label="other")):
        assert (copy.span, copy.details, copy.doubt) == (target.span, DETAILS[1], target.doubt)


def test_doubt_is_that_of_the_command(detector, command):
    [sure], [unsure] = (detector.analyze(text).targets for text in ("No fever.", RUN_ON))
    assert sure.doubt.reasons == () and 0 < sure.doubt.score < unsure.doubt.score
    record = json.dumps({"text": RUN_ON, "targets": [unsure.span]})
    [written] = json.loads(command("annotate", "--lang=en", "--doubt", stdin=record))["targets"]
    assert unsure.doubt == (written["doubt"], tuple(written["doubt_reasons"]))


@pytest.mark.parametrize("sections", [["impression", "none"], {"Impression", "none"}, "impression, none"])
def test_sections_choose_the_mentions(sections):
    targets = Detector("en", terms=TERMS, sections=sections).analyze(TEXT).targets
    assert [target.label for target in targets] == ["fever", "pneumonia"]


def test_an_unknown_section_is_refused():
    with pytest.raises(OptionError, match="impression"):
        Detector("en", sections=["impresion"])


def test_a_pickle_and_a_manifest_keep_the_options():
    detector = Detector("en", terms=TERMS, sections=["allergies"], doubt=True)
    analysis = pickle.loads(pickle.dumps(detector.analyze(TEXT)))
    assert [(target.details, target.doubt is None) for target in analysis.targets] == [(DETAILS[2], False)]
    assert repr(pickle.loads(pickle.dumps(detector))) == "Detector('en', sections=['allergies'], doubt=True)"
    assert manifest(detector)["options"] == {"lang": "en", "sections": "allergies", "doubt": "true"}


def test_the_flat_table_has_details_and_doubt(detector):
    _, gout, codeine, pneumonia, fever = mentions([TEXT, RUN_ON], detector)
    assert (gout["section"], gout["relatives"]) == ("family_history", "mother|aunt")
    assert (codeine["allergy"], codeine["reported"], pneumonia["certainty"]) == (True, False, "probable")
    assert (fever["doubt"], tuple(fever["doubt_reasons"].split("|"))) == detector.analyze(RUN_ON).targets[0].doubt


def test_arrow_targets_have_details_and_doubt(detector, english):
    notes = pl.DataFrame({"section": ["a", "b"], "text": [TEXT, RUN_ON]})
    rows = annotate(notes, detector).select("section", "targets").explode("targets").unnest("targets")
    assert rows["details"].to_list()[:4] == [own._asdict() | {"relatives": list(own.relatives)} for own in DETAILS]
    doubt = detector.analyze(RUN_ON).targets[0].doubt
    assert rows["doubt"][4] == {"score": doubt.score, "reasons": list(doubt.reasons)}
    assert "doubt" not in annotate(notes, english)["targets"].explode().struct.fields


def test_a_packs_own_kind_keeps_its_name(pack):
    [target] = annotate(pl.DataFrame({"text": ["Zorbs nuts."]}), Detector(rules=pack, terms=["nuts"]))["targets"][0]
    assert (target["allergy"], target["details"]["allergy"]) == (True, False)
