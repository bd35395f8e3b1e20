#!/usr/bin/env python3
"""Brings a lexicon's `not_typos` up to date: the real words that are one edit away from a word under its `typos`.

    not_typos.py lexicons/en.typos.yaml WORD_LIST...

The lexicon has one list of each name, of plain words. A word list is UTF-8 text with a word at the start of each line,
inflected forms and names included. What `not_typos` holds already stays, if it is still one edit away.
"""

from __future__ import annotations

import re
import sys
import textwrap
import unicodedata
from pathlib import Path
from string import ascii_lowercase


def fold(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", word.lower()) if not unicodedata.combining(c))


def typos(word: str, letters: set[str]) -> set[str]:
    """What the scan would read as this word: one edit away, with no new first letter."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    dropped = {head + tail[1:] for head, tail in cuts}
    swapped = {head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts}
    typed = {head + letter + rest for head, tail in cuts[1:] for rest in (tail, tail[1:]) for letter in letters}
    return dropped | swapped | typed


def listed(key: str, lexicon: str) -> re.Match[str]:
    return re.search(rf"^  {key}: \[([^]]*)\]", lexicon, re.MULTILINE) or sys.exit(f"the lexicon has no `{key}` list")


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    path, *lists = map(Path, sys.argv[1:])
    lexicon = path.read_text(encoding="utf-8")
    old = listed("not_typos", lexicon)
    words = set(re.findall(r"\w+", fold(listed("typos", lexicon)[1])))
    real = set(re.findall(r"\w+", fold(old[1])))
    for own in lists:
        real.update(re.findall(r"^\w+", fold(own.read_text(encoding="utf-8", errors="replace")), re.MULTILINE))
    letters = set(ascii_lowercase).union(*words)
    near = {typo for word in words for typo in typos(word, letters)} & real - words
    new = textwrap.fill(f"  not_typos: [{', '.join(sorted(near))}]", 132, subsequent_indent="    ")
    path.write_text(lexicon[: old.start()] + new + lexicon[old.end() :], encoding="utf-8")


if __name__ == "__main__":
    main()
