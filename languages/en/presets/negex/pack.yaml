format: 2
language: en
overlap: longest
