import pickle

import pytest

from negspec import Capture, Detector, InputError, PackError, Search

SUBJECTS = 'match $verb >advmod "not", $verb >nsubj $subject'
TEXT = "Café 😀. The wounds did not close."


def test_a_match_has_each_name_with_its_code_points():
    search = Search(Detector("en"), SUBJECTS)
    [found] = search.find(TEXT)
    assert search.names == ["verb", "subject"]
    assert found.captures["subject"] == Capture(12, 18, "wounds", None)
    assert TEXT[slice(*found.captures["verb"].span)] == "close"
    assert TEXT[slice(*found.sentence)].endswith("The wounds did not close.")


def test_a_batch_keeps_its_order_and_gives_lemmas():
    search = Search(Detector("en"), SUBJECTS, lemmas=True)
    results = search.find_batch([TEXT, "She slept."] * 4000, threads=2)
    assert [[own.captures["subject"].lemma for own in matches] for matches in results] == [["wound"], []] * 4000


def test_a_pickle_holds_the_detectors_own_classes(tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 1\nextends: en\n")
    (tmp_path / "lexicon.yaml").write_text("lesion: {forms: [wounds]}\n")
    pickled = pickle.dumps(Search(Detector(rules=tmp_path), "words $lesion:@lesion"))
    (tmp_path / "lexicon.yaml").unlink()
    assert [own.captures["lesion"].text for own in pickle.loads(pickled).find(TEXT)] == ["wounds"]


def test_mistakes_are_named():
    with pytest.raises(PackError, match="did you mean `negator`"):
        Search(Detector("en"), "words $cue:@negatr")
    search = Search(Detector("en"), "words $a _* $b")
    with pytest.raises(InputError, match="text 1: a sentence has more than 10000 matches"):
        search.find_batch(["a b", "a " * 200])
    with pytest.raises(TypeError):
        search.find_batch("one text")
