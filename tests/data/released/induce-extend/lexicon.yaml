# Each is a negation cue so many of the times that it occurs.
induced_negation:
  kind: negation
  forms:
    - "zorp"                   # 32 of 32 (100%)

# Each is a speculation cue so many of the times that it occurs.
induced_speculation:
  kind: speculation
  forms:
    - "mebbe"                  # 16 of 16 (100%)

# In each, the cue is false so many of the times that it occurs.
induced_pseudo:
  kind: pseudo
  forms:
    - "no entry"               # 16 of 16 (100%)

# Going on from its cue, a scope stops at each so many of the times that it meets it.
induced_scope_end:
  forms:
    - "anyhoo"                 # 48 of 48 (100%)
    - "."                      # 32 of 32 (100%)
