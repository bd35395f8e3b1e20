#!/usr/bin/env python3
"""Converts CRAFT's Stanford-style trees to Universal Dependencies, for training the English parser.

    craft_to_ud.py CRAFT.conllu EWT.conllu > converted.conllu

Function words become dependents of content words, and labels and tags are renamed. Features and
lemmas are taken from the UD treebank where it has the word.
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FIXED = [
    phrase.split()
    for phrase in [
        "as well as",
        "such as",
        "due to",
        "because of",
        "rather than",
        "instead of",
        "prior to",
        "according to",
        "so that",
        "in order",
    ]
]
RENAMED = {
    "acomp": "xcomp",
    "agent": "obl:agent",
    "attr": "xcomp",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dative": "iobj",
    "dobj": "obj",
    "intj": "discourse",
    "nsubjpass": "nsubj:pass",
    "oprd": "xcomp",
    "pcomp": "advcl",
    "pobj": "obl",
    "poss": "nmod:poss",
    "preconj": "cc:preconj",
    "predet": "det:predet",
    "prt": "compound:prt",
    "relcl": "acl:relcl",
}
NOMINAL = {"NOUN", "PROPN", "PRON", "NUM", "DET", "SYM", "X"}
PAIRED = {"-LRB-", "-RRB-", "``", "''"}

Analyses = dict[tuple[str, str, str], tuple[str, str]]


@dataclass(eq=False)
class Word:
    index: int
    form: str
    lemma: str
    tag: str
    penn: str
    features: str
    label: str
    misc: str
    head: Word | None = None


class Sentence:
    def __init__(self, block: str) -> None:
        lines = block.splitlines()
        self.text = next(line for line in lines if line.startswith("# text"))
        rows = [row for line in lines if (row := line.split("\t"))[0].isdigit()]
        self.words = [Word(int(r[0]), r[1], r[2], r[3], r[4], r[5], r[7], r[9]) for r in rows]
        for word, row in zip(self.words, rows, strict=True):
            word.head = self.words[int(row[6]) - 1] if row[6] != "0" else None

    def dependents(self, head: Word, *labels: str) -> list[Word]:
        return [word for word in self.words if word.head is head and (not labels or word.label in labels)]

    def promote(self, word: Word, old: Word, label: str) -> None:
        """Puts `word` in the place of `old`, which then depends on it by `label`."""
        for sibling in self.dependents(old):
            if sibling.label != "fixed":
                sibling.head = word
        word.head, word.label = old.head, old.label
        old.head, old.label = word, label

    def join_fixed(self) -> None:
        forms = [word.form.lower() for word in self.words]
        for start, phrase in ((at, p) for at in range(len(forms)) for p in FIXED if forms[at : at + len(p)] == p):
            first, *rest = group = self.words[start : start + len(phrase)]
            tops = [word for word in group if word.head not in group]
            if len(tops) > 1:
                continue
            first.head, first.label = tops[0].head, tops[0].label
            for word in self.words:
                if word.head in rest or word in rest:
                    word.head = first
            for word in rest:
                word.label = "fixed"
            if first.label in ("amod", "acomp", "advmod") and self.dependents(first, "pobj", "pcomp"):
                first.label = "prep"

    def lower_prepositions(self) -> None:
        for word in reversed(self.words):
            objects = self.dependents(word, "pobj") or self.dependents(word, "pcomp")
            nominal = word.head is not None and word.head.tag in NOMINAL
            clausal = word.tag == "VERB"
            if objects:
                clausal = objects[0].label == "pcomp" and objects[0].tag == "VERB"
                self.promote(objects[0], word, "mark" if clausal else "case")
                word = objects[0]
            if word.label == "prep":
                word.label = [["obl", "nmod"], ["advcl", "acl"]][clausal][nominal]

    def lower_copulas(self) -> None:
        for verb in self.words:
            if verb.lemma != "be" or verb.label in ("aux", "auxpass"):
                continue
            predicates = self.dependents(verb, "attr", "acomp")
            if self.dependents(verb, "expl"):
                for subject in predicates:
                    subject.label = "nsubj"
                continue
            predicates += [w for w in self.dependents(verb, "xcomp", "ccomp", "obl") if w.index > verb.index]
            if predicates:
                self.promote(predicates[0], verb, "cop")

    def flatten_coordination(self) -> None:
        for word in self.words:
            if word.label == "cc" and word.head:
                later = [other for other in self.dependents(word.head, "conj") if other.index > word.index]
                word.head = later[0] if later else word.head
        for word in self.words:
            if word.label == "conj" and word.head and word.head.label == "conj":
                word.head = word.head.head

    def attach_punctuation(self) -> None:
        """A mark between two phrases goes to the one that depends on the other."""
        words = [word for word in self.words if word.label != "punct"]
        arcs = [(sorted((word.index, word.head.index)), word) for word in words if word.head]
        for mark in self.words:
            if mark.label == "punct" and mark.penn not in PAIRED and not self.dependents(mark):
                over = [(end - start, word) for (start, end), word in arcs if start < mark.index < end]
                if over:
                    mark.head = min(over, key=lambda arc: arc[0])[1]

    def rename(self) -> None:
        for word in self.words:
            word.tag, word.label = universal_tag(word), universal_label(word)

    def inflect(self, known: Analyses) -> None:
        for word in self.words:
            lemma, features = known.get((word.form.lower(), word.tag, word.penn), ("", ""))
            if word.penn == "VBN" and word.tag == "VERB":
                active = self.dependents(word, "aux") and not self.dependents(word, "aux:pass")
                features = "Tense=Past|VerbForm=Part" + ("" if active or word.label == "amod" else "|Voice=Pass")
            word.features = features or known.get(("", word.tag, word.penn), ("", "_"))[1]
            if word.tag == "PROPN" or not word.form[1:].islower():
                word.lemma = word.form
            word.lemma = lemma or word.lemma

    def __str__(self) -> str:
        rows = (
            (w.index, w.form, w.lemma, w.tag, w.penn, w.features, w.head.index if w.head else 0, w.label, "_", w.misc)
            for w in self.words
        )
        return "".join(f"{line}\n" for line in (self.text, *("\t".join(map(str, row)) for row in rows)))


def universal_tag(word: Word) -> str:
    form, modifies = word.form.lower(), word.label in ("det", "predet", "neg")
    if word.penn == "TO":
        return "PART" if word.label in ("aux", "mark") else "ADP"
    if word.penn == "MD" or (word.tag == "VERB" and word.label in ("aux", "auxpass", "cop")):
        return "AUX"
    if word.penn == "IN" and word.label == "mark":
        return "SCONJ"
    if form in ("not", "n't"):
        return "PART"
    if word.penn in ("PRP$", "WP$") or (not modifies and word.tag == "DET" and form.startswith(("th", "wh"))):
        return "PRON"
    return "CCONJ" if word.label == "preconj" else word.tag


def universal_label(word: Word) -> str:
    if word.head is None:
        return "root"
    match word.label:
        case "aux" if word.penn == "TO":
            return "mark"
        case "neg":
            return "det" if word.tag == "DET" else "advmod"
        case "npadvmod":
            return "nmod:unmarked" if word.head.tag in NOMINAL else "obl:unmarked"
        case "nmod" if word.index < word.head.index:
            return {"ADJ": "amod", "VERB": "amod", "NUM": "nummod"}.get(word.tag, "compound")
        case "nummod" if word.index > word.head.index:
            return "flat"
        case "quantmod":
            return "compound" if word.tag == "NUM" else "advmod"
    return RENAMED.get(word.label, word.label)


def read(path: str) -> Iterator[Sentence]:
    return (Sentence(block) for block in Path(path).read_text(encoding="utf-8").split("\n\n") if block.strip())


def commonest_analyses(path: str) -> Analyses:
    """The lemma and features of each form with its tags, and of the tags alone under the empty form."""
    counts: defaultdict[tuple[str, str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    for word in (word for sentence in read(path) for word in sentence.words if "Typo" not in word.features):
        counts[word.form.lower(), word.tag, word.penn][word.lemma, word.features] += 1
        counts["", word.tag, word.penn]["", word.features] += 1
    return {key: seen.most_common(1)[0][0] for key, seen in counts.items()}


def main(craft: str, ewt: str) -> None:
    known, seen = commonest_analyses(ewt), set()
    for sentence in read(craft):
        # `meta` and a run of `dep` mark references and legends, which have no syntax to learn.
        labels = Counter(word.label for word in sentence.words)
        if sentence.text in seen or labels["meta"] or labels["dep"] > 1:
            continue
        seen.add(sentence.text)
        sentence.join_fixed()
        sentence.lower_prepositions()
        sentence.lower_copulas()
        sentence.flatten_coordination()
        sentence.attach_punctuation()
        sentence.rename()
        sentence.inflect(known)
        sys.stdout.buffer.write(f"{sentence}\n".encode())


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
