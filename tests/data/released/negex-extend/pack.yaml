# Imported from NegEx.
format: 1
language: "en"
extends: en
