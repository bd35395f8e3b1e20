format: 2
extends: ../negex
