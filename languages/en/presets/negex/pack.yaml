format: 1
language: en
overlap: longest
