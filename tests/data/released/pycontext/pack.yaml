# Imported from pyConText.
format: 1
language: "en"
sentences: stops
overlap: outermost
