#!/usr/bin/env python3
"""Trains two tiny UDPipe models for the tests: `full.udpipe`, and `no-parser.udpipe`.

tiny_udpipe.py TREEBANK FOLDER
"""

import sys
from pathlib import Path

from ufal import udpipe

# UDPipe's tokeniser learns nothing from less text than a few of its batches.
REPEATS = 20
TOKENIZER = "dimension=16;epochs=6;batch_size=10"
TAGGER = "iterations=2"
PARSER = "iterations=3;hidden_layer=32;embedding_form=16;embedding_form_mincount=1"


def main(treebank: str, folder: str) -> None:
    reader, sentences = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
    reader.setText(Path(treebank).read_text(encoding="utf-8") * REPEATS)
    while reader.nextSentence(sentence := udpipe.Sentence()):
        sentences.append(sentence)
    for name, parser in (("full", PARSER), ("no-parser", "none")):
        error = udpipe.ProcessingError()
        model = udpipe.Trainer.train(
            "morphodita_parsito", sentences, udpipe.Sentences(), TOKENIZER, TAGGER, parser, error
        )
        if error.occurred():
            sys.exit(error.message)
        Path(folder, f"{name}.udpipe").write_bytes(model)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
