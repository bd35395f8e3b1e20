//! What the names in a brat project stand for. Projects choose their own, so they are known by their words.

use crate::Kind;

/// How the names of each kind start, in types and attributes.
const STEMS: [(Kind, &[&str]); 5] = [
    (Kind::NEGATION, &["neg", "absent"]),
    (Kind::SPECULATION, &["spec", "unc", "hedg", "possible"]),
    (Kind::HISTORICAL, &["histor"]),
    (Kind::HYPOTHETICAL, &["hypothetical"]),
    (Kind::EXPERIENCER, &["experiencer", "other_experiencer", "family"]),
];
/// The names that stand for a kind on their own, besides its name and field.
const WORDS: &str = "neg negative absent speculated speculative uncertainty hedge hedged possible family \
    negación negacion negado negada négation";
/// The values that say that an attribute holds, and that it does not.
const TRUE: &str = "true t yes y 1 sí si oui";
const FALSE: &str = "false f no n 0 none non null na n/a default unmarked";
/// The values that say that a finding is plainly the patient's own, here and now.
const PLAIN: &str = "present affirmed affirmative asserted positive pos certain definite factual actual current recent \
    patient self";
/// More values that say that a kind holds.
const DEGREES: [(Kind, &str); 4] = [
    (Kind::NEGATION, "-1 denied"),
    (Kind::SPECULATION, "probable likely unlikely suspected doubtful"),
    (Kind::HISTORICAL, "past history"),
    (Kind::EXPERIENCER, "other relative family_member associated_with_someone_else"),
];
/// Attributes whose value names the status, with the kind that a plain value denies.
const CHOICES: [(Kind, &str); 4] = [
    (Kind::NEGATION, "assertion polarity"),
    (Kind::SPECULATION, "certainty"),
    (Kind::HISTORICAL, "temporality"),
    (Kind::EXPERIENCER, "subject"),
];

fn among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub(super) fn by_stem(name: &str) -> Option<Kind> {
    let name = name.replace('é', "e");
    STEMS.iter().find(|(_, stems)| stems.iter().any(|stem| name.starts_with(stem))).map(|(kind, _)| *kind)
}

/// The kind that a whole name stands for: `negated`, but not `specimen`.
pub(super) fn by_word(name: &str) -> Option<Kind> {
    by_stem(name).filter(|kind| among(WORDS, name) || [kind.name(), kind.field()].contains(&name))
}

/// The kind that a name such as `NotNegated` or `non-negated` denies.
fn denied(name: &str) -> Option<Kind> {
    let rest = |prefix| by_word(name.strip_prefix(prefix)?.trim_start_matches(['_', '-']));
    ["not", "non", "no", "un"].into_iter().find_map(rest)
}

/// What an attribute says of its entity.
pub(super) enum Reading {
    /// Whether a kind holds.
    Status(Kind, bool),
    /// It is named for a kind, and its value says neither yes nor no.
    Unclear,
    /// It is not known to be a status.
    Other,
}

/// Reads `Negated`, `Negation NotNegated`, `Assertion absent` and their like, in lower case.
pub(super) fn read(name: &str, value: &str) -> Reading {
    let stem = name.strip_prefix("is").unwrap_or(name).trim_start_matches(['_', '-']);
    let named = by_word(stem.strip_suffix("status").unwrap_or(stem).trim_end_matches(['_', '-']));
    let choice = CHOICES.iter().find(|(_, names)| among(names, name)).map(|(kind, _)| *kind);
    let degree = DEGREES.iter().find(|(_, values)| among(values, value)).map(|(kind, _)| *kind);
    let (yes, no) = (value.is_empty() || among(TRUE, value), among(FALSE, value));
    if let Some(kind) = denied(value) {
        return Reading::Status(kind, false);
    } else if let Some(kind) = denied(name) {
        return if yes || no { Reading::Status(kind, no) } else { Reading::Unclear };
    }
    match (named, choice, by_word(value)) {
        // `Uncertainty negative` may deny the doubt or the finding.
        (Some(own), _, Some(Kind::NEGATION)) if own != Kind::NEGATION => Reading::Unclear,
        (_, _, Some(kind)) => Reading::Status(kind, true),
        (Some(kind), ..) if yes || degree == Some(kind) => Reading::Status(kind, true),
        (Some(kind), ..) if no || among(PLAIN, value) => Reading::Status(kind, false),
        (Some(_), ..) => Reading::Unclear,
        (_, Some(kind), _) if among(PLAIN, value) || (name, value) == ("polarity", "1") => Reading::Status(kind, false),
        (_, Some(own), _) => {
            let fits = |&kind: &Kind| kind == own || name == "assertion" && value != "other";
            degree.filter(fits).map_or(Reading::Other, |kind| Reading::Status(kind, true))
        }
        _ => Reading::Other,
    }
}
