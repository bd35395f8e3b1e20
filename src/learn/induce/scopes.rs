//! The scope rules of an induced pack: a decision list, built from the most general rule upwards.
//!
//! One probing rule makes the engine evaluate every pattern on every cue. Then the rule that
//! corrects the most words is put in front of the others, for as long as one pays its way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::common::CommonWords;
use super::patterns::{self, BOUNDS, Pattern};
use super::{Draft, entries};
use crate::engine::trace::Trace;
use crate::gold::Record;
use crate::learn::train::corpus::{annotations, meet};
use crate::text::Tokens;
use crate::{Detector, Error, Kind, Spans};

const PROBE: &str = "induced_probe";
const MAX_RULES: usize = 60;
/// The commonest cues can have rules of their own.
const MAX_SPELLINGS: usize = 80;
/// A rule must improve so many more cues than it harms, and correct so many words.
const MIN_CUES: i32 = 4;
const MIN_WORDS: i32 = 12;
/// One long sentence counts for no more words than this.
const MAX_WORDS: i32 = 8;

/// A gold cue that the pack finds.
struct Example {
    kind: Kind,
    /// The numbers of the spellings and of the contexts that hold.
    conditions: [Vec<usize>; 2],
    /// How many words each extent gets wrong, on each side.
    errors: [Vec<i32>; 2],
    /// How many the pack gets wrong without induced scope rules, and with those so far.
    base: [i32; 2],
    now: [i32; 2],
}

/// The cues of a kind, narrowed by a spelling and by a context.
type Subject = (Kind, Option<usize>, Option<usize>);

struct Rule {
    subject: Subject,
    extents: [usize; 2],
}

impl Rule {
    fn covers(&self, example: &Example) -> bool {
        let (kind, spelling, context) = self.subject;
        let holds = |(asked, own): (Option<usize>, &Vec<usize>)| asked.is_none_or(|asked| own.contains(&asked));
        kind == example.kind && [spelling, context].into_iter().zip(&example.conditions).all(holds)
    }

    fn errors(&self, example: &Example) -> [i32; 2] {
        [0, 1].map(|side| example.errors[side][self.extents[side]])
    }
}

/// Adds the scope rules and the classes that they read, and gives the number of rules.
pub(super) fn add_rules(
    draft: &mut Draft,
    records: &[Record],
    common: &CommonWords,
    kinds: &[Kind],
) -> Result<usize, Error> {
    let (detector, mut probing) = (draft.load()?, draft.clone());
    let bounds = [false, true].map(|rightwards| {
        let start = probing.lexicon.len();
        entries::add_bounds(&mut probing, &detector, records, common, BOUNDS[usize::from(rightwards)], rightwards);
        probing.lexicon[start..].to_owned()
    });
    let extents = [0, 1].map(|side| patterns::extents(side == 1, !bounds[side].is_empty()));
    let conditions = [spellings(records, common, &detector), patterns::contexts()];
    let mut examples = probe(probing, records, &conditions, &extents)?;

    let mut rules: Vec<Rule> = Vec::new();
    let mut add = |rule: Rule, examples: &mut [Example]| {
        examples.iter_mut().filter(|own| rule.covers(own)).for_each(|own| own.now = rule.errors(own));
        rules.insert(0, rule);
    };
    for &kind in kinds.iter().filter(|_| !draft.options.extend) {
        let general = candidates(&examples).into_iter().find(|(_, rule)| rule.subject == (kind, None, None));
        general.into_iter().for_each(|(_, rule)| add(rule, &mut examples));
    }
    for _ in 0..MAX_RULES {
        let Some((_, rule)) = candidates(&examples).into_iter().find(|(_, rule)| pays(rule, &examples)) else { break };
        add(rule, &mut examples);
    }

    let mut written = 0;
    let start = draft.rules.len();
    let mut left: Vec<&Example> = examples.iter().collect();
    for (index, rule) in rules.iter().enumerate() {
        let own: Vec<&Example> = left.extract_if(.., |example| rule.covers(example)).collect();
        let without = |example: &Example| {
            rules[index + 1..]
                .iter()
                .find(|later| later.covers(example))
                .map_or(example.base, |later| later.errors(example))
        };
        let saved: i32 = own.iter().map(|example| sum(without(example)) - sum(rule.errors(example))).sum();
        let exact = own.iter().filter(|example| rule.errors(example) == [0, 0]).count();
        if own.is_empty() {
            continue;
        }
        written += 1;
        let counts = format!(
            "It decides {} cues, {exact} of them exactly, with {saved} fewer wrong words than without it.",
            own.len()
        );
        write(draft, rule, written, &counts, &conditions, &extents);
    }
    for (name, class) in BOUNDS.into_iter().zip(bounds) {
        draft.lexicon.extend(draft.rules[start..].contains(name).then_some(class));
    }
    if draft.options.extend && written > 0 {
        draft.rules += &format!(
            "\n# The built-in profile assembles a scope from parts. An induced scope is already whole.\n\
             part induced\nprofile {} {{\n  let scope = induced else scope\n}}\n",
            draft.options.profile
        );
    }
    Ok(written)
}

fn sum([before, after]: [i32; 2]) -> i32 {
    before + after
}

fn spellings(records: &[Record], common: &CommonWords, detector: &Detector) -> Vec<Pattern> {
    let (mut counts, mut tokens) = (BTreeMap::<String, i32>::new(), Tokens::default());
    for record in records {
        tokens.read(&record.text, &detector.program.lexicon.folder);
        for gold in annotations(record).iter().filter(|gold| !common.has_name(&tokens, &gold.cue)) {
            *counts.entry(gold.cue.text(&record.text).to_lowercase()).or_default() += 1;
        }
    }
    let mut counts: Vec<_> = counts.into_iter().filter(|&(_, count)| count >= MIN_CUES).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.iter().filter_map(|(cue, _)| patterns::spelt(cue)).take(MAX_SPELLINGS).collect()
}

/// The gold's words that `spans` touch, before and after the start of a cue.
pub(super) fn words(record: &Record, spans: &Spans, cue: &Spans) -> [BTreeSet<usize>; 2] {
    let (start, mut sides) = (cue.first().map_or(0, |first| first.start), [BTreeSet::new(), BTreeSet::new()]);
    for span in spans.iter() {
        let first = record.tokens.partition_point(|token| token.end <= span.start);
        for (number, token) in (first..).zip(&record.tokens[first..]).take_while(|(_, token)| token.start < span.end) {
            let shared = token.start.max(span.start)..token.end.min(span.end);
            let is_word = record.text.get(shared.clone()).is_some_and(|text| text.contains(char::is_alphanumeric));
            if is_word && !cue.iter().any(|own| own.start <= shared.start && shared.end <= own.end) {
                sides[usize::from(shared.start >= start)].insert(number);
            }
        }
    }
    sides
}

fn probe(
    mut draft: Draft,
    records: &[Record],
    conditions: &[Vec<Pattern>; 2],
    extents: &[Vec<Pattern>; 2],
) -> Result<Vec<Example>, Error> {
    let all = conditions.iter().chain(extents).flatten().zip(0..);
    let statements = all.map(|(pattern, number)| format!("let probe_{number} = {}", pattern.words));
    // It fails in the end, so the findings show what the pack does without it.
    draft.add_rule(
        PROBE,
        &format!("scope {PROBE} on any"),
        &statements.chain(["when nothing".to_owned()]).collect::<Vec<_>>(),
    );
    let (detector, mut examples) = (draft.load()?, Vec::new());
    for record in records.iter().filter(|record| !annotations(record).is_empty()) {
        let mut trace = Trace::default();
        let analysis = detector.analyze_traced(&record.text, record.questions(), &mut trace)?;
        for attempt in trace.windows.iter().flat_map(|window| &window.attempts).filter(|attempt| attempt.rule == PROBE)
        {
            let Some(finding) = analysis.findings.iter().find(|own| meet(&own.cue, &attempt.anchor)) else { continue };
            let gold =
                annotations(record).iter().find(|gold| gold.kind == finding.kind && meet(&gold.cue, &finding.cue));
            let Some(scope) = gold.and_then(|gold| gold.scope.as_ref()) else { continue };
            let gold = words(record, scope, &finding.cue);
            let errors = |spans: &Spans, side: usize| {
                words(record, spans, &finding.cue)[side].symmetric_difference(&gold[side]).count() as i32
            };
            let mut values = attempt.values.iter().map(|(_, spans)| spans);
            let conditions = conditions.each_ref().map(|list| {
                (0..list.len())
                    .zip(&mut values)
                    .filter(|(_, spans)| !spans.is_empty())
                    .map(|(number, _)| number)
                    .collect()
            });
            let base = [0, 1].map(|side| errors(&finding.scope, side));
            let errors =
                [0, 1].map(|side| values.by_ref().take(extents[side].len()).map(|spans| errors(spans, side)).collect());
            examples.push(Example { kind: finding.kind, conditions, errors, base, now: base });
        }
    }
    Ok(examples)
}

/// Each subject's best rule with the words that it would correct, the best first. Of equals the simplest comes first.
fn candidates(examples: &[Example]) -> Vec<(i32, Rule)> {
    let mut gains = BTreeMap::<Subject, [Vec<i32>; 2]>::new();
    for example in examples {
        let own = [0, 1].map(|side| {
            let gain = |errors: &i32| (example.now[side] - errors).clamp(-MAX_WORDS, MAX_WORDS);
            example.errors[side].iter().map(gain).collect::<Vec<_>>()
        });
        let [spellings, contexts] =
            example.conditions.each_ref().map(|held| held.iter().copied().map(Some).chain([None]));
        for subject in
            spellings.flat_map(|spelling| contexts.clone().map(move |context| (example.kind, spelling, context)))
        {
            let sums = gains.entry(subject).or_insert_with(|| own.each_ref().map(|side| vec![0; side.len()]));
            sums.iter_mut()
                .zip(&own)
                .for_each(|(sums, own)| sums.iter_mut().zip(own).for_each(|(sum, gain)| *sum += gain));
        }
    }
    let best = |(subject, sums): (Subject, [Vec<i32>; 2])| {
        let best = sums.map(|side| side.into_iter().enumerate().min_by_key(|&(_, gain)| -gain).unwrap_or_default());
        (best[0].1 + best[1].1, Rule { subject, extents: best.map(|(extent, _)| extent) })
    };
    let mut all: Vec<_> = gains.into_iter().map(best).collect();
    all.sort_by_key(|(gain, _)| -gain);
    all.retain(|(gain, rule)| *gain >= MIN_WORDS || matches!(rule.subject, (_, None, None)));
    all
}

/// Whether a rule helps too many cues, and harms too few, to be an accident of the gold.
fn pays(rule: &Rule, examples: &[Example]) -> bool {
    let gains = examples.iter().filter(|own| rule.covers(own)).map(|own| sum(own.now) - sum(rule.errors(own)));
    let (helped, harmed, words) = gains.fold((0, 0, 0), |(helped, harmed, words), gain| {
        (helped + i32::from(gain > 0), harmed + i32::from(gain < 0), words + gain.clamp(-MAX_WORDS, MAX_WORDS))
    });
    let lead: i32 = helped - harmed;
    words >= MIN_WORDS && lead >= MIN_CUES && lead.saturating_mul(lead) >= 4 * (helped + harmed)
}

fn write(
    draft: &mut Draft,
    rule: &Rule,
    number: usize,
    counts: &str,
    conditions: &[Vec<Pattern>; 2],
    extents: &[Vec<Pattern>; 2],
) {
    let (kind, spelling, context) = rule.subject;
    let [spelling, context] =
        [(spelling, 0), (context, 1)].map(|(asked, list)| asked.map(|asked| &conditions[list][asked]));
    let [before, after] = [0, 1].map(|side| &extents[side][rule.extents[side]]);
    let cue = spelling.map_or(format!("Any {kind} cue"), |spelling| format!("The cue {}", spelling.meaning));
    let place = context.map_or(String::new(), |context| format!(" {}", context.meaning));
    let comment = format!("{cue}{place}. Before it: {}. After it: {}.\n{counts}", before.meaning, after.meaning);
    let mut statements: Vec<String> =
        spelling.into_iter().chain(context).map(|own| format!("when {}", own.words)).collect();
    let sides = [("left", before), ("right", after)].into_iter().filter(|(_, own)| own.words != "nothing");
    statements.extend(sides.clone().map(|(name, own)| format!("let {name} = {}", own.words)));
    let words = match sides.map(|(name, _)| name).collect::<Vec<_>>().join(" | ") {
        none if none.is_empty() => "nothing".to_owned(),
        sides => format!("trim({sides})"),
    };
    match draft.options.extend {
        true => statements.extend([format!("let core = {words} - cue"), "let induced = core".to_owned()]),
        false => statements.push(format!("let scope = {words}")),
    }
    draft.add_rule(&comment, &format!("scope induced_scope_{number} on {kind}"), &statements);
}
