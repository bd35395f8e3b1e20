#!/usr/bin/env bash
# How negspec 0.1.0 wrote the files here from inputs/: make.sh NEGSPEC_0_1_0
# They stand for what users have stored, so a later version must never write them again, and nobody edits them.
# By hand: site/, terms.*, parser/pack.yaml, and german/, which is the tutorial's pack in that release.
set -euo pipefail
negspec=$1
cd "$(dirname "$0")"

"$negspec" init init-new --lang nl
"$negspec" init init-en --lang en
for extend in "" --extend; do
    options=(--lang en $extend --out)
    "$negspec" import negex inputs/{negex,history_triggers}.txt "${options[@]}" "negex${extend#-}"
    "$negspec" import medspacy inputs/medspacy.json "${options[@]}" "medspacy${extend#-}"
    "$negspec" import pycontext inputs/pycontext.tsv "${options[@]}" "pycontext${extend#-}"
    "$negspec" import negspacy inputs/negspacy.json "${options[@]}" "negspacy${extend#-}"
    "$negspec" import negbio inputs/negbio_{negation,uncertainty}.txt "${options[@]}" "negbio${extend#-}"
    "$negspec" induce inputs/gold.jsonl --tests "${options[@]}" "induce${extend#-}"
done
"$negspec" learn inputs/gold.jsonl --lang en --out en.model
"$negspec" learn inputs/gold.jsonl --rules site --out site.model
"$negspec" train-parser ../tiny-es.conllu{,,,} --lang gl --settings inputs/parser.yaml --out parser/parser.model
