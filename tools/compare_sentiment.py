#!/usr/bin/env python3
"""Prints the table of docs/sentiment.md: review polarity with no negation handling, a fixed window and scopes.

compare_sentiment.py NEGSPEC LEXICON CORPUS...

A corpus is JSON Lines, gzipped or not, of sentences with an `id` such as `books/no11.2`: the
second sentence of a negative review.
"""

import gzip
import json
import random
import subprocess
import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

WINDOW = Path(__file__).parents[1] / "examples" / "window"
RESAMPLES = 10_000


def read_reviews(paths: list[str]) -> dict[str, str]:
    sentences = defaultdict(list)
    for path in paths:
        with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                sentences[record["id"].rpartition(".")[0]].append(record["text"])
    return {name: " ".join(texts) for name, texts in sentences.items()}


def sentiments(command: list[str], texts: list[str]) -> list[dict[str, Any]]:
    lines = "".join(json.dumps({"text": text}) + "\n" for text in texts)
    output = subprocess.check_output(command, input=lines.encode())
    return [json.loads(line)["sentiment"] for line in output.splitlines()]


def mean(values: list[float]) -> float:
    return fmean(values) if values else 0.0


def area_under_curve(scores: list[float], positive: list[bool]) -> float:
    """How often a positive review scores above a negative one. A tie counts half."""
    bad = sorted(score for score, is_good in zip(scores, positive, strict=True) if not is_good)
    good = [score for score, is_good in zip(scores, positive, strict=True) if is_good]
    return fmean(bisect_left(bad, score) + bisect_right(bad, score) for score in good) / 2 / len(bad)


def gain(right: list[bool], baseline: list[bool]) -> str:
    """The difference in accuracy, with its 95% interval by a paired bootstrap."""
    differences = [100 * (own - other) for own, other in zip(right, baseline, strict=True)]
    draw = random.Random(0)
    means = sorted(fmean(draw.choices(differences, k=len(differences))) for _ in range(RESAMPLES))
    return f"{fmean(differences):+.1f} ({means[RESAMPLES // 40]:+.1f} to {means[-RESAMPLES // 40]:+.1f})"


def main(negspec: str, lexicon: str, *corpora: str) -> None:
    reviews = read_reviews(list(corpora))
    positive = [name.rpartition("/")[2].startswith("yes") for name in reviews]
    command = [negspec, "annotate", "--lang", "en", "--input", "jsonl", "--output", "jsonl", "--polarity", lexicon]
    window = sentiments([*command, "--rules", str(WINDOW)], list(reviews.values()))
    scopes = sentiments(command, list(reviews.values()))
    methods = {
        "no negation handling": [mean([word["prior"] for word in own["words"]]) for own in scopes],
        "fixed window": [own["score"] for own in window],
        "scopes": [own["score"] for own in scopes],
    }
    right = {
        name: [(score > 0) == is_good for score, is_good in zip(scores, positive, strict=True)]
        for name, scores in methods.items()
    }
    print(f"{len(reviews)} reviews, {sum(positive)} of them positive\n")
    print("| method | accuracy | on positive reviews | on negative reviews | AUC |\n| --- | --- | --- | --- | --- |")
    for name, scores in methods.items():
        sides = [
            [own for own, is_good in zip(right[name], positive, strict=True) if is_good == side] for side in (1, 0)
        ]
        shares = [fmean(right[name]), *map(fmean, sides), area_under_curve(scores, positive)]
        print(f"| {name} |", " | ".join(f"{100 * share:.1f}" for share in shares), "|")
    print()
    for name in list(methods)[:-1]:
        print(f"scopes against {name}: {gain(right['scopes'], right[name])}")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
