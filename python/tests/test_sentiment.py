import pickle

import pytest

from negspec import Detector, OptionError, Polarity

TEXT = "The café was not good. Perhaps awful."


def test_words_are_marked():
    analysis = Detector("en").analyze(TEXT)
    assert analysis.marked == "The café was not good_NEG. Perhaps awful_SPEC."
    assert [TEXT[word.start : word.end] for word in analysis.words if word.negated] == ["good"]


def test_a_file_a_mapping_and_a_pickle_score_alike(tmp_path):
    (tmp_path / "words.tsv").write_text("good\t3\nawful\t-5\n")
    from_file = Polarity(tmp_path / "words.tsv")
    analysis = Detector("en").analyze(TEXT)
    for polarity in (from_file, pickle.loads(pickle.dumps(from_file)), Polarity({"good": 3, "awful": -5})):
        result = polarity.score(analysis)
        assert result.score == -1
        assert [(own.word.text, own.prior, own.value) for own in result.words] == [("good", 3, -1), ("awful", -5, 0)]
    assert Polarity({"good": 3}, shift=1).score(analysis).score == 2


def test_a_bad_lexicon_is_refused():
    with pytest.raises(OptionError):
        Polarity({"good": float("nan")})
