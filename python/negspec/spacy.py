"""The spaCy component `negspec`, which sets the attributes that negspacy and medspaCy set.

The wheel registers it, so `nlp.add_pipe("negspec")` needs no import.
"""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language
from spacy.tokens import Doc, Span

from ._native import Analysis, Detector
from ._types import NegspecError

FLAGS = ("is_negated", "is_uncertain", "is_historical", "is_hypothetical", "is_family")
# The fields of a target that go to `negex` and to FLAGS.
_STATUS = attrgetter("negated", "negated", "uncertain", "historical", "hypothetical", "other_experiencer")
# Holds each cue's kind and characters, counted from the span's start so that they stay true when documents are merged.
_CUES = "negspec_cue_offsets"
# The options that name files.
_FILES = ("rules", "model", "terms")
_SAVED = "detector.msgpack"
# Few enough documents that even a short stream has batches to overlap.
_BATCH = 16


class Component:
    """Sets the status of a document's entities, or of the spans in some of its span groups.

    It is given a detector, or the options for one.
    """

    def __init__(
        self,
        detector: Detector | dict[str, Any],
        *,
        span_keys: Sequence[str] = (),
        ent_types: Sequence[str] = (),
        extension_name: str = "negex",
    ) -> None:
        self.span_keys = tuple(span_keys)
        self.ent_types = frozenset(ent_types)
        self.extension_name = extension_name
        self._register()
        self._options: dict[str, Any] = {} if isinstance(detector, Detector) else detector
        self._detector = detector if isinstance(detector, Detector) else None
        # spaCy makes a component before it loads what that saved, so files that are gone or broken are no error yet.
        names_files = any(isinstance(self._options.get(key), str) for key in _FILES)
        with suppress(*((OSError, NegspecError) if names_files else ())):
            self._detector = self.detector

    @property
    def detector(self) -> Detector:
        """The detector that it runs."""
        if self._detector is None:
            self._detector = Detector(**self._options)
        return self._detector

    @detector.setter
    def detector(self, detector: Detector) -> None:
        self._detector = detector

    def _register(self) -> None:
        attributes: dict[str, dict[str, Any]] = {name: {"default": False} for name in (self.extension_name, *FLAGS)}
        attributes.update({_CUES: {"default": ()}, "cues": {"getter": _cues}})
        for name, definition in attributes.items():
            if not Span.has_extension(name):
                Span.set_extension(name, **definition)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The detector with its rules, learnt model and terms. It is data, and no pickle."""
        state = self.detector.__reduce__()[1][0]
        return bytes(srsly.msgpack_dumps({"options": srsly.json_dumps(self._options), "detector": state}))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "Component":
        """Takes the detector that was saved, unless the pipeline is loaded with other options."""
        saved = srsly.msgpack_loads(data, use_list=False)
        if not self._options or srsly.json_loads(saved["options"]) == srsly.json_loads(srsly.json_dumps(self._options)):
            self._detector = Detector._restore(saved["detector"])
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Saves `to_bytes` in a folder."""
        data = self.to_bytes()
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / _SAVED).write_bytes(data)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "Component":
        """Loads what `to_disk` saved. A pipeline that was saved without it has its options alone."""
        saved = Path(path) / _SAVED
        if saved.exists():
            self.from_bytes(saved.read_bytes())
        self._detector = self.detector
        return self

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A worker process that was not forked starts without the extensions.
        self.__dict__.update(state)
        self._register()

    def __call__(self, doc: Doc) -> Doc:
        detector = self.detector
        if spans := self._spans(doc):
            self._set_status(spans, detector.analyze(doc.text, _targets(spans)))
        return doc

    def pipe(self, docs: Iterable[Doc], batch_size: int = _BATCH) -> Iterator[Doc]:
        """Analyses each batch without the GIL, while the components before this one prepare the next."""
        docs = iter(docs)
        with ThreadPoolExecutor(1) as background:
            earlier: Iterable[Doc] = ()
            while batch := list(islice(docs, min(batch_size, _BATCH))):
                later = self._start(batch, background)
                yield from earlier
                earlier = later
            yield from earlier

    def _start(self, batch: list[Doc], background: Executor) -> Iterator[Doc]:
        """Starts to analyse a batch, and gives an iterator that awaits the results."""
        asked = [(doc, spans) for doc in batch if (spans := self._spans(doc))]
        texts, targets = [doc.text for doc, _ in asked], [_targets(spans) for _, spans in asked]
        analyses = background.submit(self.detector.analyze_batch, texts, targets, threads=1)

        def finish() -> Iterator[Doc]:
            for (_, spans), analysis in zip(asked, analyses.result(), strict=True):
                self._set_status(spans, analysis)
            yield from batch

        return finish()

    def _spans(self, doc: Doc) -> list[Span]:
        groups = [doc.spans[key] for key in self.span_keys if key in doc.spans] if self.span_keys else [doc.ents]
        spans = [span for group in groups for span in group if len(span)]
        return [span for span in spans if span.label_ in self.ent_types] if self.ent_types else spans

    def _set_status(self, spans: list[Span], analysis: Analysis) -> None:
        """Sets the flags that hold, and leaves the others as earlier components set them."""
        # The mentions of the detector's own terms, if it has any, come after these.
        marked = [(span, target) for span, target in zip(spans, analysis.targets, strict=False) if target.evidence]
        findings = analysis.findings if marked else []
        for span, target in marked:
            attributes, origin = span._, span.start_char
            for name, value in zip((self.extension_name, *FLAGS), _STATUS(target), strict=True):
                if value:
                    attributes.set(name, True)
            pieces = ((own.kind, piece) for own in target.evidence for piece in findings[own.finding].cue)
            cues = [(kind, start - origin, end - origin) for kind, (start, end) in pieces]
            attributes.set(_CUES, tuple(dict.fromkeys([*map(tuple, attributes.get(_CUES)), *cues])))


def _cues(span: Span) -> list[Span]:
    """The cues that gave a span its status, each labelled with the kind that it gave."""
    offsets = ((kind, span.start_char + start, span.start_char + end) for kind, start, end in span._.get(_CUES))
    inside = ((kind, start, end) for kind, start, end in offsets if start >= 0)
    cues = (span.doc.char_span(start, end, label=kind, alignment_mode="expand") for kind, start, end in inside)
    return [cue for cue in cues if cue]


def _targets(spans: list[Span]) -> list[tuple[int, int, str | None]]:
    return [(span.start_char, span.end_char, span.label_ or None) for span in spans]


@Language.factory(
    "negspec",
    default_config={"options": {}, "span_keys": None, "ent_types": None, "extension_name": "negex"},
    assigns=[f"span._.{name}" for name in ("negex", *FLAGS, "cues")],
)
def make_component(
    nlp: Language,
    name: str,
    options: dict[str, Any],
    span_keys: list[str] | None,
    ent_types: list[str] | None,
    extension_name: str,
) -> Component:
    """`options` are those of `Detector`. Unless they choose a pack, the language is the pipeline's."""
    chooses_pack = any(options.get(key) for key in ("lang", "rules", "preset", "model"))
    options = options if chooses_pack else options | {"lang": nlp.lang}
    return Component(options, span_keys=span_keys or (), ent_types=ent_types or (), extension_name=extension_name)
