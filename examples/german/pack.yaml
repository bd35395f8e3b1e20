format: 2
language: de
extends: ud
fold: {ß: ss}
