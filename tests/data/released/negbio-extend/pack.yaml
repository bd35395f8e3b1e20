# Imported from NegBio.
format: 1
language: "en"
extends: en
