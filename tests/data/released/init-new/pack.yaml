format: 1
language: nl
extends: ud
