# Imported from NegBio.
format: 1
language: "en"
sentences: stops
overlap: all
