format: 1
extends: ../negex
