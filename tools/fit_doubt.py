"""Fits the weights of the signs of doubt in src/doubt.rs, and says how well the present ones rank.

    fit_doubt.py BINARY GOLD.jsonl... [--with='--rules DIR']

The gold must be text that the rules were not written from, or they make no errors on it. It needs SciPy.
"""

import argparse
import json
import shlex
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize

FIELDS = ("negated", "uncertain", "historical", "hypothetical", "other_experiencer")
REVIEWED = 0.15
# Every sign raises the doubt, and a rare one stays near the usual weight.
LEAST, USUAL = 0.1, 0.4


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
        Mention(
            any(right.get(name, given[name]) != given[name] for name in FIELDS), given["doubt"], given["doubt_reasons"]
        )
        for record, line in zip(gold, output.splitlines(), strict=True)
        for right, given in zip(record["targets"], json.loads(line)["targets"], strict=True)
    ]


def errors_among_most_doubtful(found: list[Mention]) -> float:
    """Mentions that tie at the cut count in proportion."""
    count = round(len(found) * REVIEWED)
    cut = sorted((own.doubt for own in found), reverse=True)[count - 1]
    above, tied = [own.wrong for own in found if own.doubt > cut], [own.wrong for own in found if own.doubt == cut]
    return sum(above) + sum(tied) * (count - len(above)) / len(tied)


def weights(found: list[Mention]) -> dict[str, float]:
    """A logistic regression."""
    names = sorted({name for own in found for name in own.reasons})
    signs = np.array([[1.0, *(name in own.reasons for name in names)] for own in found])
    wrong = np.array([own.wrong for own in found])

    def loss(tried: Any) -> float:
        odds = signs @ tried
        return float(np.logaddexp(0, odds).sum() - odds[wrong].sum() + ((tried[1:] - USUAL) ** 2).sum())

    best = minimize(loss, np.zeros(1 + len(names)), bounds=[(None, None)] + [(LEAST, None)] * len(names))
    return dict(zip(["BASE", *names], best.x, strict=True))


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
    for name, weight in weights(found).items():
        print(f"{name:24}{weight:5.1f}")


if __name__ == "__main__":
    main()
