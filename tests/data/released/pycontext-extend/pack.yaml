# Imported from pyConText.
format: 1
language: "en"
extends: en
