"""The results and exceptions that the native module makes. It fills the fields in the order that they have here."""

from collections.abc import Sequence
from typing import Any, NamedTuple

Span = tuple[int, int]


class Finding(NamedTuple):
    """A cue, with the words that it affects. More than one span means a discontinuous cue or scope."""

    kind: str
    """`negation`, `speculation`, `historical`, `hypothetical`, `experiencer` or a pack's own."""
    cue_text: str
    scope_text: str
    """The scope's pieces joined by spaces. Over 2,000 bytes, it is cut short."""
    cue: list[Span]
    scope: list[Span]
    event: list[Span]
    """The event or property that is denied."""
    focus: list[Span]
    """The part that is most directly denied."""
    reference: list[Span]
    """What the finding is about, where that lies outside the scope."""
    sentence: Span
    cue_class: str
    """The lexicon class of the cue."""
    rules: list[str]
    confidence: float | None
    """A learnt model's confidence, from 0 to 1. Rules give none."""


class Evidence(NamedTuple):
    """One reason for a target's status."""

    kind: str
    finding: int
    """The index of the finding in `Analysis.findings`."""
    rule: str


class Details(NamedTuple):
    """What a text says of a mention beside its status."""

    section: str | None = None
    """The category of the section that it stands in, such as `family_history`."""
    relatives: tuple[str, ...] = ()
    """Whose it is, if it is someone else's and the text says: `mother`, `brother`."""
    certainty: str | None = None
    """If it is uncertain: `probable`, `possible` or `unlikely`."""
    allergy: bool = False
    """It is named as an allergen, and so is no medication."""
    reported: bool = False
    """It is what someone says, and not what the writer has found."""


class Doubt(NamedTuple):
    """How likely a target's status is to be wrong, and why."""

    score: float
    """From 0 to 1. It ranks targets, and is no error rate."""
    reasons: tuple[str, ...]


class _Status(NamedTuple):
    start: int
    end: int
    label: str | None
    text: str
    negated: bool
    uncertain: bool
    historical: bool
    hypothetical: bool
    other_experiencer: bool
    evidence: tuple[Evidence, ...]
    """Why it is not simply affirmed, with one reason for each kind."""
    confidence: float | None
    """A learnt model's confidence in the status, from 0 to 1. Rules give none."""


class Target(_Status):
    """A mention with its status. As in `os.stat_result`, some attributes are no part of the tuple."""

    details: Details = Details()
    doubt: Doubt | None = None
    """Given by a detector that has `doubt=True`."""
    _columns: Sequence[tuple[str, str]] = ()

    def _replace(self, **fields: Any) -> "Target":
        changed = super()._replace(**fields)
        vars(changed).update(vars(self))
        return changed

    __replace__ = _replace

    @property
    def code(self) -> str | None:
        """The `code` of the term that was found."""
        return self.fields.get("code")

    @property
    def fields(self) -> dict[str, str]:
        """The `code` and the other columns of the term that was found."""
        return dict(self._columns)

    @property
    def span(self) -> Span:
        """Its start and end."""
        return self.start, self.end

    @property
    def kinds(self) -> list[str]:
        """The kinds that apply to it, a pack's own among them."""
        return [evidence.kind for evidence in self.evidence]


class Section(NamedTuple):
    """The text under a header that the pack knows."""

    category: str
    header: Span
    """The header's name."""
    span: Span
    """All of it, from the start of the header."""


class Answer(NamedTuple):
    """All that a text says of one label."""

    status: str
    """Its value in `Analysis.summary`."""
    answer: str
    """Whether the patient has it. An allergen is not `present`, and nor is a mention with a pack's own kind."""
    certainty: str | None
    """The strongest grade among the patient's mentions in doubt: `probable`, `possible` or `unlikely`."""
    kinds: list[str]
    """The pack's own kinds under which it is said of the patient."""
    family: str
    """Whether one of the family has or had it. A partner or a friend does not count."""
    relatives: list[str]
    allergy: str
    """Whether the patient is allergic to it."""
    counts: dict[str, int]
    """How many mentions give each answer."""
    sentence: str | None
    """The sentence that decided `answer`."""
    family_sentence: str | None


class Word(NamedTuple):
    """A word, and the scopes that it is in."""

    start: int
    end: int
    text: str
    negated: bool
    speculated: bool
    """Whether it is in the scope of a hedge or a condition."""


class ScoredWord(NamedTuple):
    """A word or phrase of a polarity lexicon, found in a text."""

    word: Word
    prior: float
    """Its value in the lexicon."""
    value: float
    """Its value here: shifted if it is negated, and 0 if it is speculated."""


class Sentiment(NamedTuple):
    """A text's sentiment."""

    score: float
    """The mean value of the words that are not speculated, or 0 if there is none."""
    words: list[ScoredWord]


class Capture(NamedTuple):
    """What a name of a pattern stands for in one match."""

    start: int
    end: int
    text: str
    lemma: str | None
    """The lemmas of its words with spaces between them, if the search asks for those."""

    @property
    def span(self) -> Span:
        """Its start and end."""
        return self.start, self.end


class Match(NamedTuple):
    """One way in which a pattern fits a sentence."""

    captures: dict[str, Capture]
    """By name, without the `$`."""
    sentence: Span


class NegspecError(ValueError):
    """The base of this package's exceptions."""


class OptionError(NegspecError):
    """An unknown language, profile, preset or parser, a file that cannot be used, or options that clash."""


class PackError(NegspecError):
    """Errors in a pack's files or in a pattern. The message shows each with its file, line and column."""


class InputError(NegspecError):
    """A text that cannot be analysed, or a target that does not fit its text."""
