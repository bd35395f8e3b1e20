"""Times the Python package beside the command, the crate and negspacy, on the same texts and a quiet machine.

    pip install ./python spacy negspacy pyarrow
    python python/benchmarks/side_by_side.py [CORPUS.jsonl[.gz] ...] [--command target/release/negspec]

A corpus has English sentences, perhaps with targets. Without one, the note in benches/notes is used.
"""

import argparse
import gzip
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import negspacy.negation  # noqa: F401 (registers the component)
import pyarrow as pa
import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import filter_spans

from negspec import Detector, arrow

NOTE = Path(__file__).parents[2] / "benches" / "notes" / "en.txt"
WORDS = 2_000_000
SPACY_WORDS = 100_000


class Record(NamedTuple):
    text: str
    targets: list[tuple[int, int]]


def read(paths: list[Path]) -> Iterator[Record]:
    for path in paths:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
            for fields in map(json.loads, lines):
                yield Record(fields["text"], [(own["span"][0], own["span"][1]) for own in fields.get("targets", [])])
    if not paths:
        for sentence in re.split(r"(?<=\.)\s+", NOTE.read_text(encoding="utf-8").strip()):
            yield Record(sentence, [word.span() for word in re.finditer(r"\w+(?=\.$)", sentence)])


def repeated(records: list[Record], words: int) -> list[Record]:
    chosen: list[Record] = []
    while words > 0:
        chosen.append(records[len(chosen) % len(records)])
        words -= len(chosen[-1].text.split())
    return chosen


def notes(sentences: list[Record]) -> Iterator[Record]:
    text, targets = "", list[tuple[int, int]]()
    for sentence in sentences:
        targets += [(len(text) + start, len(text) + end) for start, end in sentence.targets]
        text += sentence.text + " "
        if text.count(" ") >= 500:
            yield Record(text, targets)
            text, targets = "", []


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    """The best of three runs."""
    runs = []
    for _ in range(3):
        start = clock()
        work()
        runs.append(clock() - start)
    return min(runs)


def batches(detector: Detector, command: list[str], shape: str, records: list[Record]) -> None:
    texts, targets = [record.text for record in records], [record.targets for record in records]
    table = pa.table({"text": texts, "targets": targets})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.jsonl")
        path.write_text("".join(json.dumps(record._asdict()) + "\n" for record in records), encoding="utf-8")
        line = [*command, "annotate", "--lang=en", "--output=jsonl", str(path)]
        own = seconds(partial(subprocess.run, line, stdout=subprocess.DEVNULL, check=True))
        single = seconds(partial(subprocess.run, [*line, "--threads=1"], stdout=subprocess.DEVNULL, check=True))
    print(f"{shape}: the command {WORDS / own:,.0f} words/s, {single / own:.2f} times one thread")
    ways: dict[str, Callable[[], object]] = {
        "analyze_batch": partial(detector.analyze_batch, texts, targets),
        "analyze_batch, reading every target": lambda: [own.targets for own in detector.analyze_batch(texts, targets)],
        "arrow.annotate": partial(arrow.annotate, table, detector),
    }
    for name, work in ways.items():
        print(f"  {name}: {own / seconds(work):.0%} of the command")


def single_call(detector: Detector) -> None:
    text, targets, count = "No evidence of pneumonia, but a small effusion cannot be excluded.", [(15, 24)], 20_000
    # One call on a text of many such paragraphs spends all its time in the crate, and no more than separate ones would.
    joined = "\n\n".join([text] * 100)
    spread = [(at * (len(text) + 2) + 15, at * (len(text) + 2) + 24) for at in range(100)]

    def each(work: Callable[[], object], times: int) -> float:
        def repeat() -> None:
            for _ in range(times):
                work()

        return seconds(repeat, time.process_time) / count * 1e6

    crate = each(lambda: detector.analyze(joined, spread), count // 100)
    call = each(lambda: detector.analyze(text, targets), count)
    read_all = each(lambda: ((own := detector.analyze(text, targets)).findings, own.targets), count)
    print(
        f"one sentence: the crate {crate:.1f} µs; a call adds {call - crate:.1f}, with its results {read_all - crate:.1f}"
    )


def pipelines(records: list[Record]) -> None:
    def run(nlp: Language) -> None:
        def with_entities(record: Record) -> Doc:
            doc = nlp.make_doc(record.text)
            spans = (doc.char_span(start, end, "TARGET", alignment_mode="expand") for start, end in record.targets)
            doc.set_ents(filter_spans(span for span in spans if span))
            return doc

        for doc in nlp.pipe(map(with_entities, records)):
            for entity in doc.ents:
                entity._.negex  # noqa: B018

    def load(components: tuple[str, ...]) -> Language:
        nlp = spacy.blank("en")
        for component in components:
            nlp.add_pipe(component)
        return nlp

    choices = (("sentencizer", "negex"), ("sentencizer", "negspec"), ("negspec",), ())
    loaded = {" + ".join(("tokenizer", *components)): load(components) for components in choices}
    taken: dict[str, list[tuple[float, float]]] = {name: [] for name in loaded}
    # They take turns, so that a slow spell of the machine falls on all.
    for _ in range(5):
        for name, nlp in loaded.items():
            wall, processor = time.perf_counter(), time.process_time()
            run(nlp)
            taken[name].append((time.perf_counter() - wall, time.process_time() - processor))
    best = {name: [min(times) for times in zip(*runs, strict=True)] for name, runs in taken.items()}
    peer_wall, peer_processor = next(iter(best.values()))
    for name, (wall, processor) in best.items():
        ratios = f"{peer_wall / wall:.2f}x by the clock, {peer_processor / processor:.2f}x in processor time"
        print(f"spaCy, {name}: {SPACY_WORDS / wall:,.0f} words/s, {ratios}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", nargs="*", type=Path)
    parser.add_argument("--command", help="a release build of the command; by default the wheel's own")
    given = parser.parse_args()
    command = [given.command] if given.command else [sys.executable, "-I", "-m", "negspec"]
    detector, sentences = Detector("en"), repeated(list(read(given.corpora)), WORDS)
    joined = list(notes(sentences))
    batches(detector, command, "sentences", sentences)
    batches(detector, command, "500-word notes", joined)
    single_call(detector)
    pipelines(repeated(joined, SPACY_WORDS))


if __name__ == "__main__":
    main()
