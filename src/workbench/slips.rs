//! Notation that loads, but is read as plain text: a regular expression for a form, and a target's mark with a gap.

use std::sync::LazyLock;

use regex::Regex;

use super::sample::Marked;
use crate::Kind;
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem, Source};
use crate::lexicon::Declaration;

/// The forms, lemmas and removals of a class that look like regular expressions.
pub(super) fn regular_expressions(class: &Declaration, source: &Source) -> Vec<Problem> {
    static SYNTAX: LazyLock<Regex> = LazyLock::new(|| {
        let signs = [
            r"\\[bBdDsSwWp]",         // \bno\b
            r"\(\?[:a-z]",            // (?:no), (?i)no
            r"\w\|\w",                // no|not
            r"\w\.[*+]|\.[*+]\w",     // deni.+
            r"\w[)\]][?+]",           // den(ies)?
            r"\ws\?$|[\w-]\?\w",      // signs?, non-?tender
            r"\ws\? \w",              // no signs? of
            r"\[[a-z0-9]-[a-z0-9]\]", // [0-9]
            r"^\^\w|\w\$$",           // ^no$
        ];
        Regex::new(&signs.join("|")).expect("it is valid")
    });
    // An escaped backslash is literal, and so is the letter after it.
    let is_suspect = |entry: &&String| entry.split(r"\\").any(|piece| SYNTAX.is_match(piece));
    let problem = |entry: &String| {
        let message = format!("`{entry}` looks like a regular expression, but is matched letter for letter");
        Problem::new(source.locate(class.place, entry), message)
            .help(r"write choices as {a,b}, or put it under `patterns`; a \ before a sign says that it is literal")
    };
    let entries = [&class.forms, &class.lemmas, &class.remove].into_iter().flatten();
    entries.filter(is_suspect).take(MAX_PROBLEMS).map(problem).collect()
}

/// What would be a target's mark but for a space or a full-width bracket: its bytes, and what to say of it.
pub(super) fn loose_marks<'a>(text: &'a str, kinds: &'a [Kind]) -> impl Iterator<Item = (usize, usize, String)> {
    static MARK: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^\s*#.*|(\[[^\[\]\n]+\]|\{\w+\})\s*[(（]([^()（）\n]*)[)）]").expect("it is valid")
    });
    MARK.captures_iter(text).filter_map(|found| {
        let (whole, words, status) = (found.get_match(), found.get(1)?.as_str(), found.get(2)?.as_str());
        let proper = format!("{words}({})", status.trim_start());
        // Boxes stand side by side in forms: `[x] ( )`.
        let is_status = (status.is_empty() || !status.trim().is_empty())
            && Marked::new(0..0, status.split([' ', ',']), kinds).is_ok();
        let message = || format!("`{}` is plain text, and marks no target; write `{proper}`", whole.as_str());
        (is_status && whole.as_str() != proper).then(|| (whole.start(), whole.end(), message()))
    })
}

/// The [`loose_marks`] of a suite.
pub(super) fn in_suite(file: usize, source: &Source, kinds: &[Kind]) -> Vec<Problem> {
    let problem = |(start, end, message): (_, _, String)| Problem::new(Place { file, start, end }, message);
    loose_marks(&source.text, kinds).take(MAX_PROBLEMS).map(problem).collect()
}
