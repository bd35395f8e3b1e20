"""The spaCy component `negspec`, which sets the attributes that negspacy and medspaCy set.

The wheel registers it, so `nlp.add_pipe("negspec")` needs no import.
"""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import islice
from operator import attrgetter
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from ._native import Analysis, Detector

FLAGS = ("is_negated", "is_uncertain", "is_historical", "is_hypothetical", "is_family")
# The fields of a target that go to `negex` and to FLAGS.
_STATUS = attrgetter("negated", "negated", "uncertain", "historical", "hypothetical", "other_experiencer")
# Few enough documents that even a short stream has batches to overlap.
_BATCH = 16


class Component:
    """Sets the status of a document's entities, or of the spans in some of its span groups."""

    def __init__(
        self,
        detector: Detector,
        *,
        span_keys: Sequence[str] = (),
        ent_types: Sequence[str] = (),
        extension_name: str = "negex",
    ) -> None:
        self.detector = detector
        self.span_keys = tuple(span_keys)
        self.ent_types = frozenset(ent_types)
        self.extension_name = extension_name
        self._register()

    def _register(self) -> None:
        for name in (self.extension_name, *FLAGS):
            if not Span.has_extension(name):
                Span.set_extension(name, default=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A worker process that was not forked starts without the extensions.
        self.__dict__.update(state)
        self._register()

    def __call__(self, doc: Doc) -> Doc:
        if spans := self._spans(doc):
            self._set_status(doc, spans, self.detector.analyze(doc.text, _targets(spans)))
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
            for (doc, spans), analysis in zip(asked, analyses.result(), strict=True):
                self._set_status(doc, spans, analysis)
            yield from batch

        return finish()

    def _spans(self, doc: Doc) -> list[Span]:
        groups = [doc.spans[key] for key in self.span_keys if key in doc.spans] if self.span_keys else [doc.ents]
        spans = [span for group in groups for span in group if len(span)]
        return [span for span in spans if span.label_ in self.ent_types] if self.ent_types else spans

    def _set_status(self, doc: Doc, spans: list[Span], analysis: Analysis) -> None:
        names = (self.extension_name, *FLAGS)
        # Setting an attribute costs more than finding its value, so those that are false already are left.
        all_false = not doc.user_data and all(Span.get_extension(name)[0] is False for name in names)
        # The mentions of the detector's own terms, if it has any, come after these.
        for span, target in zip(spans, analysis.targets, strict=False):
            if target.evidence or not all_false:
                attributes = span._
                for name, value in zip(names, _STATUS(target), strict=True):
                    if value or not all_false:
                        setattr(attributes, name, value)


def _targets(spans: list[Span]) -> list[tuple[int, int, str | None]]:
    return [(span.start_char, span.end_char, span.label_ or None) for span in spans]


@Language.factory(
    "negspec",
    default_config={"options": {}, "span_keys": None, "ent_types": None, "extension_name": "negex"},
    assigns=[f"span._.{name}" for name in ("negex", *FLAGS)],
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
    detector = Detector(**(options if chooses_pack else options | {"lang": nlp.lang}))
    return Component(detector, span_keys=span_keys or (), ent_types=ent_types or (), extension_name=extension_name)
