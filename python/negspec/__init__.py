"""Finds what a text denies or doubts: cues, their scopes, and the status of the entities in them.

>>> from negspec import Detector
>>> analysis = Detector("en").analyze("No fever, but a rash.", targets=[(3, 8), (16, 20)])
>>> [target.negated for target in analysis.targets]
[True, False]
"""

from ._files import Run, annotate_files, manifest, mentions
from ._native import VERSION, Analysis, Detector, Polarity, Search, languages, presets
from ._types import (
    Answer,
    Capture,
    Details,
    Doubt,
    Evidence,
    Finding,
    InputError,
    Match,
    NegspecError,
    OptionError,
    PackError,
    ScoredWord,
    Section,
    Sentiment,
    Target,
    Word,
)

__version__ = VERSION

__all__ = [
    "Analysis",
    "Answer",
    "Capture",
    "Details",
    "Detector",
    "Doubt",
    "Evidence",
    "Finding",
    "InputError",
    "Match",
    "NegspecError",
    "OptionError",
    "PackError",
    "Polarity",
    "Run",
    "ScoredWord",
    "Search",
    "Section",
    "Sentiment",
    "Target",
    "Word",
    "annotate_files",
    "languages",
    "manifest",
    "mentions",
    "presets",
]
