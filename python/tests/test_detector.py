import doctest
import json
import multiprocessing
import pickle
import re
import shutil
import subprocess
import sys
import threading
from importlib.metadata import requires
from pathlib import Path

import pytest

import negspec
from negspec import Detector, InputError, OptionError, PackError

TEXT = "😀 No fever, but a possible rash."
TARGETS = [(5, 10), (27, 31, "skin")]


def test_offsets_index_the_string(english):
    analysis = english.analyze(TEXT, targets=TARGETS)
    negation, speculation = analysis.findings
    assert (negation.kind, negation.cue, negation.scope) == ("negation", [(2, 4)], [(5, 10)])
    assert (speculation.cue_text, negation.scope_text) == ("possible", "fever")
    assert negation.rules and negation.confidence is None
    fever, rash = analysis.targets
    assert (fever.text, fever.span, fever.negated, fever.uncertain) == ("fever", (5, 10), True, False)
    assert (rash.label, rash.kinds, rash.evidence[0].finding) == ("skin", ["speculation"], 1)
    assert analysis.sentences == [(0, len(TEXT))]


def test_targets_come_in_several_shapes(english):
    expected = english.analyze(TEXT, TARGETS)
    assert english.analyze(TEXT, [{"span": [5, 10]}, {"start": 27, "end": 31, "label": "skin"}]) == expected
    assert english.analyze(TEXT, iter([[5, 10], [27, 31, "skin"]])) == expected
    assert english.analyze(TEXT, expected.targets) == expected


def test_results_are_those_of_the_command(command):
    options = {"lang": "en", "profile": "bioscope", "parser": "none"}
    line = command(
        "annotate", "--text", TEXT, "--output=jsonl", *(f"--{key}={value}" for key, value in options.items())
    )
    assert {"id": "text", **Detector(**options).analyze(TEXT).to_dict()} == json.loads(line)


def test_the_command_has_its_exit_codes_and_a_script(command):
    command("annotate", "--nonsense", code=2)
    command("annotate", "--lang=en", "--input=jsonl", stdin="nonsense", code=1)
    script = shutil.which("negspec", path=Path(sys.executable).parent)
    assert subprocess.check_output([script, "--version"], text=True).split() == ["negspec", negspec.__version__]


def test_the_wheel_requires_nothing():
    assert all("extra ==" in requirement for requirement in requires("negspec"))


def test_terms_are_a_list_a_mapping_or_a_file(tmp_path):
    (tmp_path / "terms.csv").write_text("label,synonyms\nfever,pyrexia\nrash,\n")
    for terms in ({"fever": ["pyrexia"], "rash": ["rash"]}, tmp_path / "terms.csv", str(tmp_path / "terms.csv")):
        assert Detector("en", terms=terms).analyze("No pyrexia.").summary == {
            "fever": "absent",
            "rash": "not_mentioned",
        }
    assert Detector("fr", terms=["toux"]).analyze("Pas de toux.").targets[0].negated


def test_exceptions_say_what_is_wrong(english, pack):
    for options in ({"lang": "xx"}, {"lang": "en", "profile": "x"}, {"lang": "en", "parser": "x"}, {}):
        with pytest.raises(OptionError):
            Detector(**options)
    with pytest.raises(FileNotFoundError):
        Detector("en", terms=pack / "missing.txt")
    (pack / "main.rules").write_text("scope broken {")
    with pytest.raises(PackError, match=r"main\.rules:1"):
        Detector(rules=pack)
    for span in ((3, 99), (-1, 2), (2, 2)):
        with pytest.raises(InputError, match="the target"):
            english.analyze("No fever.", [span])
    with pytest.raises(InputError, match="no Latin letter"):
        english.analyze("无发热。" * 100)
    with pytest.raises(TypeError, match="terms"):
        english.analyze("No fever.", ["fever"])
    with pytest.raises(UnicodeEncodeError):
        english.analyze("\ud83d")


def test_a_batch_keeps_its_order_on_any_threads(english):
    texts = [f"Day {day}. No fever." for day in range(20_000)]
    targets = [[(len(text) - 6, len(text) - 1)] for text in texts]
    expected = list(map(english.analyze, texts, targets))
    for threads in (None, 1, 3):
        assert english.analyze_batch(iter(texts), targets, threads=threads) == expected


def test_a_bad_text_in_a_batch_is_named_or_passed_over(english):
    texts, targets = ["No fever.", None, "Short."], [None, None, [(0, 99)]]
    with pytest.raises(InputError, match="text 1"):
        english.analyze_batch(texts, targets)
    results = english.analyze_batch(texts, targets, keep_going=True)
    assert [type(result) for result in results] == [negspec.Analysis, InputError, InputError]
    with pytest.raises(InputError, match="3 texts, but 2 lists"):
        english.analyze_batch(texts, targets[:2])
    with pytest.raises(TypeError):
        english.analyze_batch("No fever.")


def test_a_batch_releases_the_gil(english):
    texts, inside = ["No fever or cough. " * 50] * 2000, []

    def work():
        inside.append(True)
        english.analyze_batch(texts, threads=1)
        inside.clear()

    # With this interval, a thread only ever gives up the GIL of its own accord.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=work)
        worker.start()
        assert inside
        worker.join()
    finally:
        sys.setswitchinterval(interval)


def test_a_pickle_needs_none_of_its_files(pack):
    (pack / "terms.txt").write_text("fever\npenicillin\n")
    detector = Detector(rules=pack, terms=pack / "terms.txt")
    shutil.rmtree(pack.parent)
    analysis = pickle.loads(pickle.dumps(detector)).analyze("Zilch fever. Zorbs penicillin.", [(0, 5)])
    assert [target.kinds for target in analysis.targets[1:]] == [["negation"], ["allergy"]]
    assert pickle.loads(pickle.dumps(analysis)) == analysis


def test_a_newer_pickle_is_refused(english):
    restore, (state,) = english.__reduce__()
    with pytest.raises(OptionError, match="format 99"):
        restore((99, *state[1:]))


def test_a_pickle_stays_in_its_temporary_folder(english):
    restore, ((version, options, _),) = english.__reduce__()
    with pytest.raises(OptionError, match="outside"):
        restore((version, options, [("/a/../../stray.txt", b"")]))
    assert restore((version, options, [("/a/../kept.txt", b"")])).analyze("No fever.") == english.analyze("No fever.")


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_batches_run_in_other_processes(english, method):
    texts = ["No fever. " * 500] * 40
    expected = english.analyze_batch(texts, threads=2)
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply_async(english.analyze_batch, [texts], {"threads": 2}).get(120) == expected


def test_a_notebook_shows_the_text_as_text(english):
    html = english.analyze("No <b>fever</b>.")._repr_html_()
    assert 'class="cue"' in html and "<b>" not in html and "<script" not in html


def test_the_examples_in_the_docs_hold():
    assert doctest.testmod(negspec).failed == 0
    package = Path(__file__).parents[1]
    for page in (
        package / "README.md",
        package.parent / "README.md",
        package.parent / "docs" / "patients.md",
        package.parent / "docs" / "python.md",
        package.parent / "docs" / "sentiment.md",
    ):
        names = {}
        for example in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL):
            if "spark" not in example:
                exec(example, names)  # noqa: S102


def test_auto_finds_each_texts_language_and_survives_a_pickle():
    detector = pickle.loads(pickle.dumps(Detector("auto", terms=["fever", "fièvre", "发热"])))
    texts = ["No fever.", "Pas de fièvre.", "无发热。"]
    assert detector.lang == "auto"
    assert [detector.lang_of(text) for text in texts] == ["en", "fr", "zh"]
    assert [analysis.targets[0].negated for analysis in detector.analyze_batch(texts)] == [True] * 3
    with pytest.raises(InputError, match="Russian"):
        detector.analyze("Пациент поступил вчера с сильной болью в груди. Температуры и кашля нет, но его тошнит.")


def test_another_language_and_markup_keep_their_offsets():
    text = "患者咳嗽。<br>No&nbsp;fever."
    [fever] = Detector("zh", terms=["fever"]).analyze(text).targets
    assert (fever.text, fever.negated) == ("fever", True)
