"""The spaCy component `negspec`, which sets the attributes that negspacy and medspaCy set.

The wheel registers it, so `nlp.add_pipe("negspec")` needs no import.
"""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from ._native import Detector

FLAGS = ("is_negated", "is_uncertain", "is_historical", "is_hypothetical", "is_family")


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
        groups = [doc.spans[key] for key in self.span_keys if key in doc.spans] if self.span_keys else [doc.ents]
        spans = [span for group in groups for span in group if len(span)]
        if self.ent_types:
            spans = [span for span in spans if span.label_ in self.ent_types]
        if not spans:
            return doc
        analysis = self.detector.analyze(
            doc.text, [(span.start_char, span.end_char, span.label_ or None) for span in spans]
        )
        # The mentions of the detector's own terms, if it has any, come after these.
        for span, target in zip(spans, analysis.targets, strict=False):
            attributes = span._
            setattr(attributes, self.extension_name, target.negated)
            attributes.is_negated = target.negated
            attributes.is_uncertain = target.uncertain
            attributes.is_historical = target.historical
            attributes.is_hypothetical = target.hypothetical
            attributes.is_family = target.other_experiencer
        return doc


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
