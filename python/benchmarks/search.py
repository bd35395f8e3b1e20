"""Times `negspec search` beside spaCy's small English model with its DependencyMatcher, on one core.

    micromamba create -n spacy -c conda-forge spacy spacy-model-en_core_web_sm
    micromamba run -n spacy python python/benchmarks/search.py CORPUS.jsonl[.gz] ... [--command target/release/negspec]

Both find the subjects of verbs that have "not", in the `text` of each record. The times are processor time. The command's
includes starting, loading its pack, reading the files and writing the matches. spaCy's includes none of these, and it runs
only the components that the pattern needs.
"""

import argparse
import gzip
import json
import os
import resource
import subprocess
import time
from pathlib import Path

PATTERN = 'match $verb >advmod "not", $verb >nsubj $subject'
# spaCy's English models use other labels than Universal Dependencies does.
SPACY_PATTERN: list[dict[str, object]] = [
    {"RIGHT_ID": "not", "RIGHT_ATTRS": {"LOWER": "not", "DEP": "neg"}},
    {"LEFT_ID": "not", "REL_OP": "<", "RIGHT_ID": "verb", "RIGHT_ATTRS": {}},
    {"LEFT_ID": "verb", "REL_OP": ">", "RIGHT_ID": "subject", "RIGHT_ATTRS": {"DEP": {"IN": ["nsubj", "nsubjpass"]}}},
]
RUNS = 5

# The id of a subject's record, and the code point at which the subject ends.
Subjects = set[tuple[str, int]]


def read(paths: list[Path]) -> list[tuple[str, str]]:
    records = []
    for path in paths:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
            records += [(fields["text"], fields["id"]) for fields in map(json.loads, lines)]
    return records


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_command(command: str, paths: list[Path]) -> tuple[float, Subjects]:
    line = [command, "search", PATTERN, *map(str, paths), "--lang=en", "--output=jsonl", "--threads=1"]
    start = children_seconds()
    output = subprocess.run(line, stdout=subprocess.PIPE, check=True).stdout
    taken = children_seconds() - start
    return taken, {(found["id"], found["captures"]["subject"][1]) for found in map(json.loads, output.splitlines())}


def run_spacy(records: list[tuple[str, str]]) -> tuple[float, Subjects]:
    # Its matrix library reads these when it is first imported.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    import spacy
    from spacy.matcher import DependencyMatcher

    nlp = spacy.load("en_core_web_sm", enable=["tok2vec", "parser"])
    matcher = DependencyMatcher(nlp.vocab)
    matcher.add("subject", [SPACY_PATTERN])
    subjects: Subjects = set()
    start = time.process_time()
    for doc, name in nlp.pipe(records, as_tuples=True, batch_size=32):
        subjects.update((name, doc[at].idx + len(doc[at])) for _, (_, _, at) in matcher(doc))
    return time.process_time() - start, subjects


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", nargs="+", type=Path, help="JSON Lines with `id` and `text`")
    parser.add_argument("--command", default="negspec", help="a release build of the command")
    given = parser.parse_args()
    records = read(given.corpora)
    words = sum(len(text.split()) for text, _ in records)
    # The command runs on both sides of spaCy's long run, so that a slow spell of the machine falls on both.
    runs = [run_command(given.command, given.corpora) for _ in range(RUNS)]
    peer, theirs = run_spacy(records)
    runs += [run_command(given.command, given.corpora) for _ in range(RUNS)]
    own, ours = sorted(runs, key=lambda run: run[0])[RUNS]
    print(f"{len(records):,} records, {words:,} words")
    print(f"spaCy: {peer:.1f} s, {words / peer:,.0f} words/s, {len(theirs):,} subjects")
    print(f"negspec, the median of {len(runs)} runs: {own:.3f} s, {words / own:,.0f} words/s, {len(ours):,} subjects")
    print(f"{peer / own:.0f} times the speed; {len(ours & theirs):,} subjects are found by both")


if __name__ == "__main__":
    main()
