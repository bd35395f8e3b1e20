# Every form of pattern, boundary and definition, each with its tests. It stands alone, with the English parser.
format: 2
language: en
