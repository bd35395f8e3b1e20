# Imported from negspacy.
format: 1
language: "en"
extends: en
