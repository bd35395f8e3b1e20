"""Makes the tiny random encoders of the tests, and records what the transformers library makes of some texts.

    python tools/tiny_encoders.py tests/data/encoders
    python tools/tiny_encoders.py --reference-only roberta-base

The second adds the record to the folder of a real encoder, for `NEGSPEC_ENCODER=roberta-base cargo test`.
It needs torch and transformers.
"""

import argparse
import json
import string
from pathlib import Path

import torch
import transformers
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

TEXTS = ["No fever, and no sign of the rash.", "Sin dolor torácico."]
CHARACTERS = string.ascii_lowercase + ".,"
ROBERTA_SPECIALS = ["<s>", "<pad>", "</s>", "<unk>"]


def numbered(pieces: list[str]) -> dict[str, int]:
    return {piece: number for number, piece in enumerate(pieces)}


def word_pieces() -> Tokenizer:
    specials = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
    pieces = [*specials, *CHARACTERS, *(f"##{letter}" for letter in string.ascii_lowercase), "no", "the"]
    tokenizer = Tokenizer(models.WordPiece(numbered(pieces), unk_token="[UNK]"))
    tokenizer.add_special_tokens(specials)
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return tokenizer


def byte_pairs() -> Tokenizer:
    merges = [("Ġ", "n"), ("Ġn", "o"), ("e", "r")]
    pieces = [*ROBERTA_SPECIALS, *CHARACTERS, "Ġ", *("".join(pair) for pair in merges)]
    tokenizer = Tokenizer(models.BPE(numbered(pieces), merges, unk_token="<unk>"))
    tokenizer.add_special_tokens(ROBERTA_SPECIALS)
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0), add_prefix_space=False)
    return tokenizer


def unigrams() -> Tokenizer:
    pieces = [*ROBERTA_SPECIALS, *CHARACTERS, "▁", "▁no", "or"]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=3))
    tokenizer.add_special_tokens(ROBERTA_SPECIALS)
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
    return tokenizer


def make(folder: Path, tokenizer: Tokenizer, precision: torch.dtype) -> None:
    """One with a head, so that its weights have their family's prefix, unless it is a BERT."""
    sizes = {"hidden_size": 16, "intermediate_size": 24, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = transformers.AutoConfig.for_model(
        folder.name, vocab_size=tokenizer.get_vocab_size(), max_position_embeddings=64, **sizes
    )
    maker = transformers.AutoModel if folder.name == "bert" else transformers.AutoModelForTokenClassification
    model = maker.from_config(config)
    # The library starts with tiny weights and no biases, which would hide a mistake.
    for name, weight in model.named_parameters():
        spread = 1.0 if "word_embeddings" in name else 0.2
        torch.nn.init.normal_(weight, 1.0 if name.endswith("LayerNorm.weight") else 0.0, spread)
    model.to(precision).save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)


def record(folder: Path) -> None:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    model = transformers.AutoModel.from_pretrained(folder, dtype=torch.float32).eval()
    cases = []
    for text in TEXTS:
        ids = tokenizer.encode(text).ids
        states = model(torch.tensor([ids])).last_hidden_state.flatten().tolist()
        cases.append({"text": text, "ids": ids, "states": [round(value, 4) for value in states]})
    (folder / "reference.json").write_text(json.dumps(cases, separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--reference-only", action="store_true")
    arguments = parser.parse_args()
    if arguments.reference_only:
        record(arguments.folder)
        return
    torch.manual_seed(1)
    for family, tokenizer, precision in [
        ("bert", word_pieces(), torch.float32),
        ("roberta", byte_pairs(), torch.float16),
        ("xlm-roberta", unigrams(), torch.bfloat16),
    ]:
        make(arguments.folder / family, tokenizer, precision)
        record(arguments.folder / family)


if __name__ == "__main__":
    main()
