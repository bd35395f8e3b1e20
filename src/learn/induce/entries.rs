//! The lexicon of an induced pack: cues, pseudo-cues, and the words at which scopes end.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::common::CommonWords;
use super::{Draft, quoted};
use crate::engine::trace::Trace;
use crate::gold::{Annotation, Record};
use crate::learn::train::corpus::{annotations, meet, runs, same_cue, spellings};
use crate::lexicon::Role;
use crate::text::{Flags, Tokens};
use crate::{Detector, Error, Kind, Spans};

/// A phrase that is no cue needs more evidence than a cue, since there are many more to choose from.
pub(super) const MIN_PHRASE_COUNT: usize = 3;
/// How many tokens before and after a cue make a phrase with it.
pub(super) const WIDTHS: [(usize, usize); 6] = [(0, 0), (0, 1), (1, 0), (0, 2), (2, 0), (1, 1)];

/// How often a form is what it is listed as, and how often it is seen.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub right: usize,
    pub seen: usize,
}

impl Count {
    fn add(&mut self, right: bool) {
        self.right += usize::from(right);
        self.seen += 1;
    }

    fn at_least(self, times: usize, percent: usize) -> bool {
        self.right >= times.max(1) && 100 * self.right >= percent * self.seen
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} of {} ({}%)", self.right, self.seen, 100 * self.right / self.seen.max(1))
    }
}

/// Text in the notation of forms: in lower case, with single spaces and with the special characters escaped.
fn plain(text: &str) -> String {
    let mut form = String::new();
    for c in text.to_lowercase().chars() {
        match c {
            _ if c.is_whitespace() || c.is_control() => form.extend((!form.ends_with(' ')).then_some(' ')),
            '{' | '}' | '[' | ']' | '*' | '\\' => form.extend(['\\', c]),
            _ => form.push(c),
        }
    }
    form
}

impl Draft<'_> {
    /// Adds a class, unless it has no entries, and gives their number.
    pub fn add_class(
        &mut self,
        comment: &str,
        name: &str,
        kind: Option<&str>,
        mut entries: Vec<(String, Count)>,
    ) -> usize {
        if !entries.is_empty() {
            self.lexicon += &format!("\n# {comment}\n{name}:\n");
            self.lexicon.extend(kind.map(|kind| format!("  kind: {kind}\n")));
            self.lexicon += &self.only_in().map_or(String::new(), |profile| format!("  profiles: [{profile}]\n"));
            self.lexicon += "  forms:\n";
            entries.sort_by_key(|(_, count)| Reverse(count.right));
            self.lexicon.extend(entries.iter().map(|(form, count)| format!("    - {:24} # {count}\n", quoted(form))));
        }
        entries.len()
    }
}

/// Adds the spellings that are mostly cues where the `base` pack has no entry, and gives their number.
pub(super) fn add_cues(
    draft: &mut Draft,
    base: &Detector,
    records: &[Record],
    common: &CommonWords,
    kinds: &[Kind],
) -> Result<usize, Error> {
    let (folder, mut tokens) = (&base.program.lexicon.folder, Tokens::default());
    let forms = spellings(records, kinds, folder);
    let mut found = vec![(Count::default(), BTreeMap::<Vec<String>, usize>::new()); forms.list.len()];
    for record in records {
        let (text, mut trace) = (&record.text, Trace::default());
        let analysis = base.analyze_traced(text, record.questions(), &mut trace)?;
        let hits = trace.windows.iter().flat_map(|window| &window.hits);
        let listed = hits.filter(|hit| matches!(hit.role, Role::Cue(_) | Role::Pseudo)).map(|hit| hit.span.clone());
        let known: Spans = listed.chain(analysis.findings.iter().flat_map(|finding| finding.cue.to_vec())).collect();
        tokens.read(text, folder);
        for own in forms.find(text, &tokens, 0..tokens.list.len()).into_iter().filter(|own| !meet(&own.cue, &known)) {
            let length = |cue: &Spans| cue.iter().map(ExactSizeIterator::len).sum::<usize>();
            let gold = || annotations(record).iter().filter(|gold| meet(&gold.cue, &own.cue));
            let fits =
                |gold: &Annotation| length(&gold.cue) <= length(&own.cue) && same_cue(record, &gold.cue, &own.cue);
            let right = gold().any(|gold| gold.kind.name() == forms.list[own.form].kind && fits(gold));
            // Inside a longer cue, that one's entry will win.
            if right || gold().all(|gold| length(&gold.cue) <= length(&own.cue)) {
                found[own.form].0.add(right);
            }
            let written = |(own, cue): (Range<usize>, Range<usize>)| match tokens.span(&own) {
                whole if whole == cue => plain(&text[cue]),
                whole => {
                    let [before, cue, after] =
                        [whole.start..cue.start, cue.clone(), cue.end..whole.end].map(|part| plain(&text[part]));
                    format!("{before}[{cue}]{after}")
                }
            };
            let parts = runs(&own.cue, text, &tokens).into_iter().map(written).collect();
            *found[own.form].1.entry(parts).or_default() += usize::from(right && !common.has_name(&tokens, &own.cue));
        }
    }

    let mut added = 0;
    for kind in kinds {
        let mut entries = Vec::new();
        for ((count, variants), _) in found.iter().zip(&forms.list).filter(|(_, form)| form.kind == kind.name()) {
            // An entry with an accent also matches text without it.
            let written = variants
                .iter()
                .filter(|(_, times)| **times > 0)
                .max_by_key(|(parts, times)| (!parts.concat().is_ascii(), **times));
            entries.extend(
                written
                    .filter(|_| count.at_least(draft.options.min_count, 51))
                    .map(|(parts, _)| (parts.clone(), *count)),
            );
        }
        let (whole, mut broken): (Vec<_>, Vec<_>) = entries.into_iter().partition(|(parts, _)| parts.len() == 1);
        let whole = whole.into_iter().map(|(parts, count)| (parts.concat(), count)).collect();
        let comment = format!("Each is a {kind} cue so many of the times that it occurs.");
        added += draft.add_class(&comment, &format!("induced_{kind}"), Some(kind.name()), whole) + broken.len();
        broken.sort_by_key(|(parts, count)| Reverse((parts.len(), count.right)));
        for (number, (parts, count)) in (1..).zip(broken) {
            add_broken_cue(draft, *kind, number, &parts, count);
        }
    }
    Ok(added)
}

/// A cue with gaps is a class for each part, and a rule that joins them.
fn add_broken_cue(draft: &mut Draft, kind: Kind, number: usize, parts: &[String], count: Count) {
    let (name, whole) = (format!("induced_{kind}_cue_{number}"), parts.join(" … "));
    let mut statements = Vec::new();
    for (part, form) in (1..).zip(parts) {
        draft.add_class(
            &format!("Part {part} of a cue."),
            &format!("{name}_{part}"),
            None,
            vec![(form.clone(), count)],
        );
        if part > 1 {
            let earlier = if part == 2 { "anchor".to_owned() } else { format!("part_{}", part - 1) };
            statements
                .push(format!("find part_{part} = first(after({earlier}) & @{name}_{part}) (next [@{name}_{part}])*"));
        }
    }
    statements.extend((2..=parts.len()).map(|part| format!("join part_{part}")).chain([format!("kind {kind}")]));
    draft.add_rule(&format!("{} is a cue: {count}.", quoted(&whole)), &format!("cue {name} on @{name}_1"), &statements);
}

/// A phrase of the text as a form, unless it has a number or runs over the text's edge.
pub(super) fn phrase(text: &str, tokens: &Tokens, own: Range<usize>) -> Option<String> {
    let inside = tokens.list.get(own.clone()).filter(|inside| (1..=12).contains(&inside.len()))?;
    inside.iter().all(|token| !token.is(Flags::NUMBER)).then(|| plain(&text[tokens.span(&own)]))
}

/// Adds the shortest phrases in which the pack's cues are mostly false, and gives their number.
pub(super) fn add_pseudo_cues(
    draft: &mut Draft,
    records: &[Record],
    common: &CommonWords,
    kinds: &[Kind],
) -> Result<usize, Error> {
    let (detector, mut tokens, mut cues) = (draft.load()?, Tokens::default(), Vec::new());
    for record in records {
        tokens.read(&record.text, &detector.program.lexicon.folder);
        for finding in detector.analyze(&record.text)?.findings.iter().filter(|own| kinds.contains(&own.kind)) {
            let [cue] = &finding.cue[..] else { continue };
            let own = tokens.overlapping(cue);
            let widened = |(before, after)| {
                let own = own.start.checked_sub(before)?..own.end + after;
                phrase(&record.text, &tokens, own.clone()).filter(|_| common.allow(&tokens, own, cue))
            };
            cues.push((WIDTHS.map(widened), !annotations(record).iter().any(|gold| meet(&gold.cue, &finding.cue))));
        }
    }
    let mut entries = BTreeMap::new();
    for width in 0..WIDTHS.len() {
        let mut counts = BTreeMap::<String, Count>::new();
        for (form, is_false) in cues.iter().filter_map(|(forms, is_false)| Some((forms[width].clone()?, *is_false))) {
            counts.entry(form).or_default().add(is_false);
        }
        counts.retain(|_, count| count.at_least(draft.options.min_count.max(MIN_PHRASE_COUNT), 75));
        cues.retain(|(forms, _)| forms[width].as_ref().is_none_or(|form| !counts.contains_key(form)));
        entries.extend(counts);
    }
    let comment = "In each, the cue is false so many of the times that it occurs.";
    Ok(draft.add_class(comment, "induced_pseudo", Some("pseudo"), entries.into_iter().collect()))
}

/// Adds a class of the words and pairs of words that a scope seldom passes, on one side of its cue.
pub(super) fn add_bounds(
    draft: &mut Draft,
    detector: &Detector,
    records: &[Record],
    common: &CommonWords,
    name: &str,
    rightwards: bool,
) {
    let (mut tokens, mut counts) = (Tokens::default(), BTreeMap::<String, Count>::new());
    let mut pairs = Vec::new();
    for record in records.iter().filter(|record| !annotations(record).is_empty()) {
        tokens.read(&record.text, &detector.program.lexicon.folder);
        for Annotation { cue, scope, .. } in annotations(record) {
            let Some((scope, (first, last))) = scope.as_ref().zip(cue.first().zip(cue.last())) else { continue };
            let (own, count) = (tokens.overlapping(&(first.start..last.end)), tokens.list.len());
            let outwards = |steps: usize| match rightwards {
                true => Some(own.end + steps).filter(|&token| token < count),
                false => own.start.checked_sub(steps + 1),
            };
            let form = |own: Range<usize>| {
                phrase(&record.text, &tokens, own.clone()).filter(|_| common.allow(&tokens, own, &(0..0)))
            };
            let is_in = |token: usize| scope.overlaps(&tokens.list[token].range());
            let is_word = |token: &usize| !tokens.list[*token].is(Flags::PUNCT);
            for (steps, token) in (0..).map_while(|steps| Some((steps, outwards(steps)?))) {
                let ends = !(steps..).map_while(outwards).find(is_word).is_some_and(is_in);
                // A scope that never starts on this side says nothing of where one ends.
                if ends && steps == 0 {
                    break;
                }
                let Some(word) = form(token..token + 1) else { if ends { break } else { continue } };
                counts.entry(word.clone()).or_default().add(ends);
                let pair = outwards(steps + 1).and_then(|next| form(token.min(next)..token.max(next) + 1));
                pairs.extend(pair.map(|pair| (word, pair, ends)));
                if ends {
                    break;
                }
            }
        }
    }
    let least = draft.options.min_count.max(MIN_PHRASE_COUNT);
    counts.retain(|_, count| count.at_least(least, 60));
    pairs.retain(|(word, ..)| !counts.contains_key(word));
    pairs.into_iter().for_each(|(_, pair, ends)| counts.entry(pair).or_default().add(ends));
    counts.retain(|_, count| count.at_least(least, 60));
    let comment = format!(
        "Going {} from its cue, a scope stops at each so many of the times that it meets it.",
        if rightwards { "on" } else { "back" }
    );
    draft.add_class(&comment, name, None, counts.into_iter().collect());
}
