//! Entries from gold that has only the status of mentions, such as a review sheet.
//!
//! Such gold does not say where a cue is. So the words that recur beside the pack's mistakes are candidates, and each
//! is added to the pack on trial, and stays if the engine then mends several sentences and spoils few.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Draft;
use super::common::CommonWords;
use super::entries::{Count, MIN_PHRASE_COUNT, WIDTHS, phrase};
use crate::gold::Record;
use crate::text::{Flags, Token, Tokens};
use crate::{Analysis, Assertion, Detector, Error, Kind};

/// How many tokens before and after a mention its cue may be, and how many it may have.
const REACH: [usize; 2] = [8, 4];
const LONGEST: usize = 3;
/// A word in capitals of up to so many letters is not taken for a name.
const ABBREVIATION: usize = 4;
/// An entry must mend so many statuses for each that it spoils.
const ODDS: usize = 4;
/// Each trial loads the pack anew.
const MAX_TRIALS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    /// A cue that stands before its mention, or after it.
    Before(Kind),
    After(Kind),
    /// A phrase in which a cue is none.
    Pseudo,
    /// A word that a cue does not reach past.
    Stop(Kind),
}

/// One status of one mention in the gold.
struct Case<'a> {
    record: usize,
    target: usize,
    kind: Kind,
    holds: bool,
    weight: f64,
    /// Copies of one sentence are one piece of evidence.
    sentence: &'a str,
}

/// The cases in which a candidate occurs.
#[derive(Default)]
struct Support {
    wrong: BTreeSet<usize>,
    right: BTreeSet<usize>,
    /// The tokens between it and its mentions, in all.
    distance: usize,
}

type Entry = (Sort, String, Count);

/// Adds entries, and gives the numbers of cues, pseudo-cues and words at which a cue stops.
pub(super) fn add_entries(draft: &mut Draft, records: &[Record]) -> Result<[usize; 3], Error> {
    let detector = draft.load()?;
    let analyses = analyse(&detector, records)?;
    let cases = cases(records, &analyses, detector.kinds());
    let verdicts = |analyses: &[Analysis]| -> Vec<bool> {
        cases.iter().map(|case| analyses[case.record].targets[case.target].is(case.kind) == case.holds).collect()
    };
    let least = draft.options.min_count.max(MIN_PHRASE_COUNT);
    let recurs = |own: &mut dyn Iterator<Item = &usize>| {
        own.map(|&case| cases[case].sentence).collect::<BTreeSet<_>>().len() >= least
    };

    let mut candidates = Vec::from_iter(candidates(records, &analyses, &cases, &detector)?);
    candidates.retain(|(_, own)| own.wrong.len() >= ODDS * own.right.len() && recurs(&mut own.wrong.iter()));
    // Of two that the gold cannot tell apart, the nearer is the likelier cue, and the longer claims less. So does a stop,
    // beside a pseudo-cue: it leaves the cue the words before it.
    candidates.sort_by_key(|((sort, form), own)| {
        (Reverse(own.wrong.len() - own.right.len()), own.distance, *sort == Sort::Pseudo, Reverse(form.len()))
    });

    let (mut entries, mut is_right, mut trials) = (Vec::<Entry>::new(), verdicts(&analyses), 0);
    for ((sort, form), support) in candidates {
        if trials == MAX_TRIALS || !recurs(&mut support.wrong.iter().filter(|&&case| !is_right[case])) {
            continue;
        }
        trials += 1;
        let mut trial = draft.clone();
        write(&mut trial, &[&entries[..], &[(sort, form.clone(), Count::default())]].concat());
        let after = verdicts(&analyse(&trial.load()?, records)?);
        let (mended, spoilt): (Vec<_>, Vec<_>) =
            (0..cases.len()).filter(|&case| after[case] != is_right[case]).partition(|&case| after[case]);
        let weight = |own: &[usize]| own.iter().map(|&case| cases[case].weight).sum::<f64>();
        if recurs(&mut mended.iter()) && mended.len() >= ODDS * spoilt.len() && weight(&mended) > weight(&spoilt) {
            entries.push((sort, form, Count { right: mended.len(), seen: mended.len() + spoilt.len() }));
            is_right = after;
        }
    }
    write(draft, &entries);
    let count = |test: fn(&Sort) -> bool| entries.iter().filter(|(sort, ..)| test(sort)).count();
    let [pseudo, stops] = [count(|sort| *sort == Sort::Pseudo), count(|sort| matches!(sort, Sort::Stop(_)))];
    Ok([entries.len() - pseudo - stops, pseudo, stops])
}

fn analyse(detector: &Detector, records: &[Record]) -> Result<Vec<Analysis>, Error> {
    records.iter().map(|record| detector.analyze_targets(&record.text, record.questions())).collect()
}

fn sentence_of(analysis: &Analysis, target: &Assertion) -> Range<usize> {
    let at = analysis.sentences.partition_point(|sentence| sentence.end <= target.span.start);
    analysis.sentences.get(at).unwrap_or(&target.span).clone()
}

fn cases<'a>(records: &'a [Record], analyses: &[Analysis], kinds: &[Kind]) -> Vec<Case<'a>> {
    let mut cases = Vec::new();
    for (number, (record, analysis)) in records.iter().zip(analyses).enumerate() {
        for (target, (status, answer)) in record.targets.iter().zip(&analysis.targets).enumerate() {
            let (sentence, weight) = (&record.text[sentence_of(analysis, answer)], record.weight.unwrap_or(1.0));
            let fields = status.fields.iter().filter(|(kind, _)| kinds.contains(kind));
            cases.extend(fields.map(|&(kind, holds)| Case { record: number, target, kind, holds, weight, sentence }));
        }
    }
    cases
}

/// Each phrase that could turn some status round, with the cases that it would mend and spoil.
fn candidates(
    records: &[Record],
    analyses: &[Analysis],
    cases: &[Case<'_>],
    detector: &Detector,
) -> Result<BTreeMap<(Sort, String), Support>, Error> {
    let (common, mut tokens) = (CommonWords::of(records, detector)?, Tokens::default());
    let (mut candidates, mut read) = (BTreeMap::<(Sort, String), Support>::new(), None);
    let missed: BTreeSet<Kind> = cases.iter().filter(|case| case.holds).map(|case| case.kind).collect();
    for (number, case) in cases.iter().enumerate() {
        let (text, analysis) = (&records[case.record].text, &analyses[case.record]);
        if read.replace(case.record) != Some(case.record) {
            tokens.read(text, &detector.program.lexicon.folder);
        }
        let answer = &analysis.targets[case.target];
        let (own, sentence) = (tokens.overlapping(&answer.span), tokens.overlapping(&sentence_of(analysis, answer)));
        let mut add = |sort: Sort, words: Range<usize>, cue: &Range<usize>| {
            // A ward's own cue is often an abbreviation, which no text has in lower case.
            let is_short =
                |token: &Token| token.is(Flags::UPPER) && text[token.range()].chars().count() <= ABBREVIATION;
            let short =
                tokens.list.get(words.start).filter(|token| cue.is_empty() && words.len() == 1 && is_short(token));
            let cue = &short.map_or(cue.clone(), Token::range);
            let Some(form) = phrase(text, &tokens, words.clone()).filter(|_| common.allow(&tokens, words.clone(), cue))
            else {
                return;
            };
            let support = candidates.entry((sort, form)).or_default();
            let is_right = answer.is(case.kind) == case.holds;
            if if is_right { &mut support.right } else { &mut support.wrong }.insert(number) {
                support.distance += words.start.max(own.start).saturating_sub(words.end.min(own.end));
            }
        };
        let is_word = |token: usize| !tokens.list[token].is(Flags::PUNCT);
        // A mark may be inside a word, as in "r/o". One with a space beside it parts two phrases.
        let is_joined = |token: usize| {
            let [before, own, after] = [token - 1, token, token + 1].map(|at| tokens.list[at].range());
            before.end == own.start && own.end == after.start
        };
        let is_phrase = |words: &Range<usize>| {
            let mut inside = words.start + 1..words.end - 1;
            is_word(words.start) && is_word(words.end - 1) && inside.all(|token| is_word(token) || is_joined(token))
        };
        let phrases = |within: Range<usize>| {
            let from = move |start: usize| (start + 1..=within.end.min(start + LONGEST)).map(move |end| start..end);
            within.flat_map(from).filter(is_phrase)
        };
        let Some(evidence) = answer.evidence.iter().find(|evidence| evidence.kind == case.kind) else {
            if missed.contains(&case.kind) {
                let before = own.start.saturating_sub(REACH[0]).max(sentence.start)..own.start;
                phrases(before).for_each(|words| add(Sort::Before(case.kind), words, &(0..0)));
                phrases(own.end..sentence.end.min(own.end + REACH[1]))
                    .for_each(|words| add(Sort::After(case.kind), words, &(0..0)));
            }
            continue;
        };
        let [cue] = &analysis.findings[evidence.finding].cue[..] else { continue };
        let words = tokens.overlapping(cue);
        for (before, after) in WIDTHS.into_iter().filter(|&(before, _)| before <= words.start) {
            add(Sort::Pseudo, words.start - before..words.end + after, cue);
        }
        let between = words.end.min(own.end)..words.start.max(own.start);
        if sentence.contains(&words.start) && between.len() <= 4 * REACH[0] {
            phrases(between)
                .filter(|words| words.len() < LONGEST)
                .for_each(|words| add(Sort::Stop(case.kind), words, &(0..0)));
        }
    }
    Ok(candidates)
}

/// Adds a class for each sort of entry, with the rule that it needs.
fn write(draft: &mut Draft, entries: &[Entry]) {
    const COUNTS: &str = "Of the statuses that each changes, so many are mended.";
    for sort in entries.iter().map(|(sort, ..)| *sort).collect::<BTreeSet<_>>() {
        let forms = entries.iter().filter(|(own, ..)| *own == sort).map(|(_, form, count)| (form.clone(), *count));
        let (name, kind, what) = match sort {
            Sort::Before(kind) => (format!("induced_{kind}_before"), Some(kind.name()), "Cues before their mention."),
            Sort::After(kind) => (format!("induced_{kind}_after"), Some(kind.name()), "Cues after their mention."),
            Sort::Pseudo => ("induced_no_cue".to_owned(), Some("pseudo"), "Phrases in which a cue is none."),
            Sort::Stop(kind) => (format!("induced_{kind}_stop"), None, "Words that a cue does not reach past."),
        };
        draft.add_class(&format!("{what} {COUNTS}"), &name, kind, forms.collect());
        let (comment, head, statements) = match sort {
            Sort::Before(_) if !draft.options.extend => (
                "These cues speak of the words after them, up to a punctuation mark.",
                format!("scope {name} on @{name}"),
                vec!["find scope = last(cue) (next [punct])? (next [not punct])+".to_owned()],
            ),
            Sort::After(_) => (
                "These cues speak of the words before them, back to a punctuation mark.",
                format!("scope {name} on @{name}"),
                vec!["find scope = first(cue) (prev [punct])? (prev [not punct])+".to_owned()],
            ),
            Sort::Stop(kind) => (
                "A cue does not reach a mention past one of these words.",
                format!("target {name} on {kind}"),
                vec![
                    format!(
                        "when @{name} & (after(last(cue)) & before(first(target)) | before(first(cue)) & after(last(target)))"
                    ),
                    "ignore".to_owned(),
                ],
            ),
            Sort::Before(_) | Sort::Pseudo => continue,
        };
        draft.add_rule(comment, &head, &statements);
    }
}
