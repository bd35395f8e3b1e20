# The English cues with a fixed window in place of their scopes: the baseline of docs/sentiment.md.
format: 2
extends: en
