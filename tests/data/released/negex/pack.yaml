# Imported from NegEx.
format: 1
language: "en"
sentences: stops
overlap: longest
