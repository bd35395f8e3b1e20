Lex: no
Type: DEFINITE_NEGATED_EXISTENCE
Regex: ''
Direction: forward
---
Lex: may
Type: own
Regex: 'ma[a-z] +(be)?'
Direction: bidirectional
