#!/usr/bin/env python3
"""Measures how well a parser finds where clauses end in text without punctuation.

    clause_ends.py TREEBANK.conllu negspec parse --lang CODE

The treebank's sentences lose their punctuation and are run together in twos. A clause ends at each
edge of a `parataxis`, an `advcl` or a coordinated predicate, and between the two sentences.
"""

from __future__ import annotations

import subprocess
import sys
from itertools import accumulate

from align_chinese import ancestors
from craft_to_ud import Sentence, Word, read


def letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def is_clause(sentence: Sentence, word: Word) -> bool:
    predicate = word.tag == "VERB" or bool(sentence.dependents(word, "nsubj", "nsubj:pass", "cop"))
    return word.label in ("root", "parataxis", "advcl") or (word.label == "conj" and predicate)


def clause_ends(sentences: list[Sentence]) -> set[int]:
    """The places where clauses meet, counted in letters."""
    words = [word for sentence in sentences for word in sentence.words if word.tag != "PUNCT"]
    starts = list(accumulate((letters(word.form) for word in words), initial=0))
    ends = set()
    for head in (word for sentence in sentences for word in sentence.words if is_clause(sentence, word)):
        if inside := [at for at, word in enumerate(words) if head in ancestors(word)]:
            ends |= {starts[inside[0]], starts[inside[-1] + 1]}
    return ends - {0, starts[-1]}


def unpunctuated(sentence: Sentence) -> str:
    text = sentence.text.removeprefix("# text = ")
    kept, end = [], 0
    for mark in (word.form for word in sentence.words if word.tag == "PUNCT"):
        if (start := text.find(mark, end)) >= 0:
            kept.append(text[end:start])
            end = start + len(mark)
    return " ".join(" ".join([*kept, text[end:]]).split())


def main(treebank: str, *command: str) -> None:
    sentences = list(read(treebank))
    pairs = [[one, other] for one, other in zip(sentences[::2], sentences[1::2], strict=False)]
    gap = " " if sum(sentence.text.count(" ") - 3 for sentence in sentences) > 3 * len(sentences) else ""
    text = "".join(gap.join(" ".join(map(unpunctuated, pair)).split()) + "\n\n" for pair in pairs)
    output = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    parsed = iter(Sentence(block) for block in output.split("\n\n") if block.strip())
    right = found = wanted = 0
    for pair, line in zip(pairs, text.split("\n\n"), strict=False):
        pieces: list[Sentence] = []
        while sum(letters(piece.text.removeprefix("# text = ")) for piece in pieces) < letters(line):
            pieces.append(next(parsed))
        ours, theirs = clause_ends(pieces), clause_ends(pair)
        right, found, wanted = right + len(ours & theirs), found + len(ours), wanted + len(theirs)
    print(f"precision {100 * right / found:.1f}  recall {100 * right / wanted:.1f}  of {wanted} clause ends")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
