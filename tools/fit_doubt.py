"""Fits the weights of the signs of doubt in src/doubt.rs, and says how well the present ones rank.

    fit_doubt.py BINARY GOLD.jsonl... [--with='--rules DIR']

The gold must be text that the rules were not written from, or they make no errors on it. It needs scikit-learn.
"""

import argparse
import json
import shlex
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

FIELDS = ("negated", "uncertain", "historical", "hypothetical", "other_experiencer")
REVIEWED = 0.15


class Mention(NamedTuple):
    wrong: bool
    doubt: float
    reasons: list[str]


def mentions(binary: str, options: list[str], path: Path) -> list[Mention]:
    gold: list[dict[str, Any]] = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    questions = "".join(json.dumps(own | {"targets": [t["span"] for t in own["targets"]]}) + "\n" for own in gold)
    command = [binary, "annotate", "--doubt", "--input", "jsonl", "--output", "jsonl", *options]
    output = subprocess.run(command, input=questions.encode(), stdout=subprocess.PIPE, check=True).stdout
    return [
        Mention(any(right.get(name, given[name]) != given[name] for name in FIELDS), given["doubt"], given["doubt_reasons"])
        for record, line in zip(gold, output.splitlines(), strict=True)
        for right, given in zip(record["targets"], json.loads(line)["targets"], strict=True)
    ]


def errors_among_most_doubtful(found: list[Mention]) -> float:
    """Mentions that tie at the cut count in proportion."""
    count = round(len(found) * REVIEWED)
    cut = sorted((own.doubt for own in found), reverse=True)[count - 1]
    above, tied = [own.wrong for own in found if own.doubt > cut], [own.wrong for own in found if own.doubt == cut]
    return sum(above) + sum(tied) * (count - len(above)) / len(tied)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary")
    parser.add_argument("gold", nargs="+", type=Path)
    parser.add_argument("--with", dest="extra", default="", help="more arguments for `annotate`")
    given = parser.parse_args()

    found = [own for path in given.gold for own in mentions(given.binary, shlex.split(given.extra), path)]
    wrong = sum(own.wrong for own in found)
    caught = errors_among_most_doubtful(found)
    print(f"{len(found)} mentions, {wrong} wrong; the {REVIEWED:.0%} most doubtful hold {caught / wrong:.1%} of those")
    names = DictVectorizer()
    signs = names.fit_transform([dict.fromkeys(own.reasons, 1) for own in found]).toarray()
    model = LogisticRegression().fit(signs, [own.wrong for own in found])
    print(f"{'BASE':24}{model.intercept_[0]:5.1f}")
    for name, weight in zip(names.feature_names_, model.coef_[0], strict=True):
        print(f"{name:24}{weight:5.1f}")


if __name__ == "__main__":
    main()
