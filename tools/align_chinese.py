#!/usr/bin/env python3
"""Brings a Chinese treebank to the conventions of today's UD Chinese GSD, for training the parser.

    align_chinese.py TREEBANK.conllu GSD.conllu > aligned.conllu

The 2016 release of GSD predates UD v2's head-first names and appositions and its rule for commas.
The other treebanks tag some function words differently, and have `compound` for GSD's `nmod`.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from craft_to_ud import Sentence, Word, read

SEPARATORS = {"，", "；", "：", ","}
COPULAS = {"是", "为", "即", "非", "都是"}
NAME_DOTS = {"·", "‧", "•", "・"}


def ancestors(word: Word) -> Iterator[Word]:
    """The word and those above it."""
    step: Word | None = word
    while step:
        yield step
        step = step.head


def promote(words: list[Word], first: Word, label: str) -> None:
    """Puts `first` in the place of its head, which keeps only the rest of its name and what lies between."""
    if not (old := first.head):
        return
    for word in words:
        stays = first.index <= word.index < old.index or (label == "appos" and word.label.startswith("flat"))
        if word.head is old and not stays:
            word.head = first
    first.head, first.label, old.head, old.label = old.head, old.label, first, label


def put_heads_first(words: list[Word], surnames: set[str]) -> None:
    for word, after in reversed(list(pairwise(words))):
        dotted = after.form in NAME_DOTS and word.head is not None and word.head.index == after.index + 1
        named = word.head is after and after.tag == "PROPN" and (len(word.form) == 1 or word.form in surnames)
        if word.tag == "PROPN" and word.label == "nmod" and (dotted or named):
            promote(words, word, "flat:name")
    for word in words:
        if word.label == "flat:name" and word.head and word.head.label == "flat:name":
            word.head = word.head.head
    for word in words:
        if word.label == "appos" and word.head and word.head.index > word.index:
            promote(words, word, "appos")


def mark_fronted_objects(words: list[Word]) -> None:
    """把 and 将 are the `case` of the object that they put before its verb."""
    for at, word in enumerate(words):
        if word.tag == "ADP" and word.label == "dep" and (verb := word.head):
            between = [other for other in words[at + 1 :] if other.head is verb and other.index < verb.index]
            if fronted := next((other for other in between if other.label == "obj"), None):
                word.head, word.label, fronted.label = fronted, "case", "obl:patient"


def lower_function_words(words: list[Word]) -> None:
    """A preposition heads no phrase, and 地 marks the adverb before it."""
    for before, word in pairwise(words):
        if (word.tag, word.label) == ("SCONJ", "compound:ext") and before.head is word.head:
            word.head, word.label, before.label = before, "mark", "advmod"
    for word in (word for word in words if word.tag == "ADP" and word.label == "case"):
        below = [other for other in words if other.head is word]
        if noun := next((other for other in below if other.label == "nmod"), None):
            for other in below:
                other.head = noun
            noun.head, word.head = word.head, noun


def raise_linking_verbs(words: list[Word]) -> None:
    """Only "to be" is a copula: a verb such as 变得 or 感到 heads its complement."""
    for verb in (word for word in words if (word.tag, word.label) == ("VERB", "cop")):
        if (complement := verb.head) and verb.form not in COPULAS:
            for word in words:
                outside = word.index < verb.index or word.label in ("punct", "parataxis", "compound:ext")
                if word.head is complement and outside:
                    word.head = verb
            verb.head, verb.label, complement.head, complement.label = complement.head, complement.label, verb, "xcomp"


def attach_separators(words: list[Word]) -> None:
    """A comma belongs to the dependent that it sets off, on whichever side that lies."""
    for at, mark in enumerate(words):
        before = next((word for word in reversed(words[:at]) if word.tag != "PUNCT"), None)
        after = next((word for word in words[at:] if word.tag != "PUNCT"), None)
        if mark.form not in SEPARATORS or not before or not after:
            continue
        left, right = list(ancestors(before)), list(ancestors(after))
        shared = next(word for word in left if word in right)
        if mark not in left + right:
            side = right if shared.index < mark.index else left
            mark.head = side[side.index(shared) - 1]


def follow_gsd(words: list[Word], markers: set[str]) -> None:
    for word in words:
        if not (head := word.head):
            continue
        if word.label == "mark:rel":
            word.tag = "SCONJ"
        elif word.label == "advmod" and word.form in markers:
            word.tag, word.label = "SCONJ", "mark"
        elif word.label == "compound" and word.tag in {"NOUN", "PROPN"} and len(head.form) > 1:
            word.label = "nmod"
        elif word.label == "obl:tmod":
            word.label = "nmod:tmod"
        elif word.label == "dep" and word.tag == "VERB":
            word.label = "advcl" if word.index < head.index else "parataxis"


def divide(words: list[Word], halves: dict[str, tuple[Word, Word]]) -> None:
    """Divides the words that GSD writes as two, such as 科学 家."""
    for word in [word for word in words if word.form in halves]:
        first, second = halves[word.form]
        main, part = (second, first) if first.head is second else (first, second)
        added = replace(part, head=word, misc=word.misc if part is second else "SpaceAfter=No")
        word.form, word.lemma, word.tag, word.features = main.form, main.lemma, main.tag, main.features
        word.misc = word.misc if main is second else "SpaceAfter=No"
        words.insert(words.index(word) + (part is second), added)
    for index, word in enumerate(words, 1):
        word.index = index


def mostly(gsd: list[Sentence], chosen: Counter[str]) -> set[str]:
    """The forms of which over half the occurrences were chosen."""
    seen = Counter(word.form for sentence in gsd for word in sentence.words)
    return {form for form, count in chosen.items() if 2 * count > seen[form]}


def main(treebank: str, gsd_path: str) -> None:
    gsd = list(read(gsd_path))
    pairs = [pair for sentence in gsd for pair in pairwise(sentence.words)]
    surnames = mostly(gsd, Counter(one.form for one, other in pairs if one.head is other and other.tag == "PROPN"))
    markers = mostly(gsd, Counter(word.form for word, _ in pairs if (word.tag, word.label) == ("SCONJ", "mark")))
    whole = {word.form for sentence in gsd for word in sentence.words}
    linked = ((one, other) for one, other in pairs if one.head is other or other.head is one)
    halves = {one.form + other.form: (one, other) for one, other in linked if one.form + other.form not in whole}
    for sentence in read(treebank):
        if treebank != gsd_path:
            follow_gsd(sentence.words, markers)
            divide(sentence.words, halves)
        put_heads_first(sentence.words, surnames)
        mark_fronted_objects(sentence.words)
        lower_function_words(sentence.words)
        raise_linking_verbs(sentence.words)
        attach_separators(sentence.words)
        sys.stdout.buffer.write(f"{sentence}\n".encode())


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
