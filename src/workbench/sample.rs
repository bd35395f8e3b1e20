//! A text with its targets, and the notation `[fever](negated)` that suites write them in.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::details::Detail;
use crate::diagnostic::suggest;
use crate::{Kind, Target};

/// A text to analyse.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sample {
    pub text: String,
    pub targets: Vec<Marked>,
}

/// A target with the status that it should get.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Marked {
    pub target: Target,
    pub holds: Vec<Kind>,
    /// The kinds that may hold or not. All others must not.
    pub open: Vec<Kind>,
    /// The details that are checked, as they are written: `allergy`, `certainty=probable`.
    pub details: Vec<(Detail, String)>,
}

impl Marked {
    /// Reads the words of a status, such as `uncertain historical? label=DRUG certainty=probable`.
    pub fn new<'a>(span: Range<usize>, words: impl Iterator<Item = &'a str>, kinds: &[Kind]) -> Result<Self, String> {
        let mut marked = Self { target: span.into(), holds: Vec::new(), open: Vec::new(), details: Vec::new() };
        for word in words.filter(|&word| !word.is_empty() && word != "affirmed") {
            if let Some(label) = word.strip_prefix("label=") {
                marked.target.label = Some(label.to_owned());
                continue;
            }
            let name = word.trim_end_matches('?');
            let Some(&kind) = kinds.iter().find(|kind| [kind.field(), kind.name()].contains(&name)) else {
                let (own, value) = word.split_once('=').unwrap_or((word, ""));
                let fits = |detail: &Detail| match detail.is_flag() {
                    true => matches!(value, "" | "none"),
                    false => !value.is_empty(),
                };
                if let Some(detail) = Detail::ALL.into_iter().filter(fits).find(|detail| detail.name() == own) {
                    marked.details.push((detail, word.to_owned()));
                    continue;
                }
                let known = kinds.iter().map(|kind| kind.field()).chain(["affirmed"]);
                return Err(format!("unknown status `{name}`; {}", suggest(name, known)));
            };
            if name == word { &mut marked.holds } else { &mut marked.open }.push(kind);
        }
        Ok(marked)
    }
}

impl Sample {
    /// Takes the marks out of a text.
    pub fn parse(written: &str, kinds: &[Kind]) -> Result<Self, String> {
        static MARK: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\[([^\[\]]+)\]\(((?:[a-zA-Z][^()\n]*)?)\)").expect("it is valid"));
        let (mut sample, mut from) = (Self::default(), 0);
        for found in MARK.captures_iter(written) {
            let (whole, (_, [words, status])) = (found.get_match(), found.extract());
            sample.text += &written[from..whole.start()];
            let span = sample.text.len()..sample.text.len() + words.len();
            sample.targets.push(Marked::new(span, status.split([' ', ',']), kinds)?);
            sample.text += words;
            from = whole.end();
        }
        sample.text += &written[from..];
        Ok(sample)
    }

    /// The text with its marks, less any target that overlaps an earlier one.
    pub fn written(&self) -> String {
        let mut targets: Vec<_> = self.targets.iter().collect();
        targets.sort_by_key(|marked| marked.target.span.start);
        let (mut written, mut from) = (String::new(), 0);
        for Marked { target: Target { span, label }, holds, open, details } in targets {
            let Some(before) = self.text.get(from..span.start) else { continue };
            let words = holds.iter().map(|kind| kind.field().to_owned());
            let words = words.chain(open.iter().map(|kind| format!("{}?", kind.field())));
            let words = words.chain(details.iter().map(|(_, written)| written.clone()));
            let words: Vec<_> = words.chain(label.iter().map(|label| format!("label={label}"))).collect();
            written += &format!("{before}[{}]({})", &self.text[span.clone()], words.join(" "));
            from = span.end;
        }
        written + &self.text[from..]
    }

    pub fn questions(&self) -> impl Iterator<Item = Target> {
        self.targets.iter().map(|marked| marked.target.clone())
    }

    /// The sample with these stretches replaced. An edit that overlaps an earlier one is passed
    /// over, and a target that is deleted goes.
    pub fn edited<'a>(&self, edits: impl Iterator<Item = (Range<usize>, &'a str)>) -> Self {
        let mut edits: Vec<_> = edits.collect();
        edits.sort_by_key(|(range, new)| (range.start, !range.is_empty(), !new.is_empty()));
        let (mut text, mut from) = (String::new(), 0);
        // Each edit's old and new range.
        let mut moves = Vec::new();
        for (old, new) in edits {
            let Some(between) = self.text.get(from..old.start) else { continue };
            text.extend([between, new]);
            from = old.end;
            moves.push((old, text.len() - new.len()..text.len()));
        }
        text += &self.text[from..];
        let moved = |at: usize, is_start: bool| {
            let earlier = moves.partition_point(|(old, _)| old.start < at || is_start && old.end <= at);
            moves[..earlier].last().map_or(at, |(old, new)| new.end + at.saturating_sub(old.end))
        };
        let mut targets = self.targets.clone();
        targets.retain_mut(|Marked { target: Target { span, .. }, .. }| {
            *span = moved(span.start, true)..moved(span.end, false);
            span.start < span.end
        });
        Self { text, targets }
    }
}

/// The first mention of `words` that is not `taken`: as whole words if there is one.
pub(super) fn mention(text: &str, words: &str, taken: &[Range<usize>]) -> Option<Range<usize>> {
    let found = text.match_indices(words).map(|(start, _)| start..start + words.len());
    let free = found.filter(|span| !span.is_empty() && !taken.contains(span));
    free.min_by_key(|span| {
        text[..span.start].ends_with(char::is_alphanumeric) && words.starts_with(has_case)
            || text[span.end..].starts_with(char::is_alphanumeric) && words.ends_with(has_case)
    })
}

/// Scripts without case also write words together, so there a mention may be part of a word.
fn has_case(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(written: &str) -> Sample {
        Sample::parse(written, &Kind::STANDARD).unwrap()
    }

    #[test]
    fn marks_come_out_and_go_back_in() {
        let written = "[x] No [fièvre](negated historical? label=SIGN), but [rash]() [a](+).";
        assert_eq!(sample(written).text, "[x] No fièvre, but rash [a](+).");
        assert_eq!(sample(written).written(), written);
    }

    #[test]
    fn targets_follow_edits() {
        let edits = [(0..0, "Well. "), (0..1, "AA"), (2..5, ""), (3..4, "lost"), (6..6, "!")];
        assert_eq!(sample("[a]() [bb]() [c]()").edited(edits.into_iter()).written(), "Well. [AA]() [c]()!");
    }

    #[test]
    fn a_mention_is_a_whole_word_if_it_can_be() {
        assert_eq!(mention("painless pain, pain", "pain", &[]), Some(9..13));
        assert_eq!(mention("painless pain, pain", "pain", &[9..13, 0..1]), Some(15..19));
    }
}
