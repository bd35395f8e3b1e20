"""Takes the unusable cells out of columns of Python objects, so that each costs only its own row."""

from collections.abc import Mapping
from operator import index
from typing import Any

REFUSED = "refused"
"""The column that tells the native module why a row cannot be analysed."""


def clean(columns: dict[str, list[Any]], rows: int) -> dict[str, list[Any]]:
    """The columns `text`, `lang` and `targets` with None for each unusable cell, and REFUSED with the reasons."""
    reasons: list[str | None] = [None] * rows
    cleaned: dict[str, list[Any]] = {role: [None] * rows for role in columns}
    for role, cells in columns.items():
        for row, cell in enumerate(cells):
            try:
                cleaned[role][row] = _targets(cell) if role == "targets" else _string(cell, f"`{role}`")
            except (TypeError, ValueError) as error:
                reasons[row] = reasons[row] or str(error)
    return cleaned | {REFUSED: reasons}


def _string(cell: Any, name: str) -> str | None:
    if cell is None:
        return None
    if not isinstance(cell, str):
        raise TypeError(f"{name} must be a string, not {type(cell).__name__}")
    try:
        cell.encode()
    except UnicodeEncodeError as error:
        raise ValueError(f"{name} has a lone surrogate at character {error.start}") from None
    return cell


def _targets(cell: Any) -> list[dict[str, Any]] | None:
    if cell is None:
        return None
    try:
        parts = [_parts(target) for target in cell]
    except (LookupError, TypeError, ValueError):
        raise ValueError("`targets` must be a list of [start, end], or of mappings with `start` and `end`") from None
    if any(not 0 <= offset < 2**63 for start, end, _ in parts for offset in (start, end)):
        raise ValueError("a target is outside its text")
    return [{"start": start, "end": end, "label": _string(label, "`label`")} for start, end, label in parts]


def _parts(target: Any) -> tuple[int, int, Any]:
    if isinstance(target, Mapping):
        start, end = target["span"] if "span" in target else (target["start"], target["end"])
        label = target.get("label")
    else:
        start, end, label = (*target, None) if len(target) == 2 else target
    return index(start), index(end), label
