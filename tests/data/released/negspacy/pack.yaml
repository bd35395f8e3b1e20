# Imported from negspacy.
format: 1
language: "en"
sentences: stops
overlap: all
