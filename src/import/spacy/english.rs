//! Where spaCy's English tokeniser differs from a lexicon: it cuts contractions in two, and gives the pieces norms.

/// The words from which it cuts `n't` and `nt`.
const HOSTS: [&str; 22] = [
    "ai", "are", "ca", "could", "dare", "did", "do", "does", "had", "has", "have", "is", "might", "must", "need",
    "ought", "sha", "should", "was", "were", "wo", "would",
];

/// Each ending that it cuts from inside a run of letters, with the words that it follows.
pub(super) const ENDINGS: [(&str, &[&str]); 3] = [("n't", &HOSTS), ("nt", &HOSTS), ("not", &["can"])];

/// The endings that start with their apostrophe, where a lexicon cuts too.
pub(super) const CLITICS: [&str; 6] = ["'s", "'m", "'d", "'ll", "'re", "'ve"];

/// A norm, the other tokens that have it, and those that have it only as a piece of a contraction.
const NORMS: [(&str, &[&str], &[&str]); 11] = [
    ("not", &["n't"], &["nt"]),
    ("can", &[], &["ca"]),
    ("will", &["'ll"], &["wo"]),
    ("shall", &[], &["sha"]),
    ("do", &[], &["did"]),
    ("have", &["'ve"], &["had"]),
    ("are", &["'re"], &[]),
    ("am", &["'m"], &[]),
    ("would", &["'d"], &[]),
    ("without", &["w/o"], &[]),
    ("because", &["'cause", "'cos", "'coz", "'cuz"], &[]),
];

/// The two tokens of a contraction.
pub(super) fn split(word: &str) -> Option<[&str; 2]> {
    let negated = |&(ending, hosts): &(&'static str, &[&str])| {
        Some([word.strip_suffix(ending).filter(|own| hosts.contains(own))?, ending])
    };
    let other = |ending: &&'static str| Some([word.strip_suffix(ending).filter(|own| !own.is_empty())?, *ending]);
    ENDINGS.iter().find_map(negated).or_else(|| CLITICS.iter().find_map(other))
}

/// Every word from which an ending is cut.
pub(super) fn hosts() -> impl Iterator<Item = &'static str> {
    HOSTS.into_iter().chain(["can"])
}

/// The other tokens with this norm: those that stand anywhere, and those that have it only in a contraction.
pub(super) fn with_norm(norm: &str) -> (&'static [&'static str], &'static [&'static str]) {
    NORMS.iter().find(|own| own.0 == norm).map_or((&[], &[]), |own| (own.1, own.2))
}

/// Whether a token always has another word as its norm.
pub(super) fn has_other_norm(word: &str) -> bool {
    word != "'d" && NORMS.iter().any(|own| own.1.contains(&word))
}
