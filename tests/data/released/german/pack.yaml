format: 1
language: de
extends: ud
fold: {ß: ss}
