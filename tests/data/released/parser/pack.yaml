format: 1
extends: es
