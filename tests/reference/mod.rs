//! A slow evaluator of the rule language, written from its reference and sharing nothing with the engine.
//!
//! Random bytes choose a pack, and some sentences with their trees. The property tests and the fuzzer both call
//! [`compare`].

mod choices;
mod edge;
mod matching;
mod meaning;
mod pattern;
mod sentence;
mod sequence;
mod statements;
mod structure;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;

use negspec::{Builder, Detector, Error, Finding, Match, ParsedSentence, ParserChoice, Pattern, Search, Target};
use tempfile::TempDir;

use choices::Choices;
use matching::{Bindings, CUE, Scene};
use meaning::{Written, written};
use sentence::{Sentence, Words};
use statements::Statements;
use structure::{Boundary, LEVELS};

const MANIFEST: &str = "format: 1";
const LEXICON: &str = "mark: {kind: negation, forms: [cue, cue cc]}\nsome: {forms: [aa, bb]}\n\
    other: {forms: [bb, dd, ',']}\npair: {forms: [aa, aa bb, cc cue aa]}";

/// The cue, the focus and the event of each finding.
type Findings = Vec<[Words; 3]>;

/// Panics unless the engine finds in each chosen sentence what the chosen rules, or the chosen search, mean.
pub fn compare(bytes: &[u8]) {
    let choices = &mut Choices::new(bytes);
    let boundaries: Vec<_> = (0..choices.of(&[0, 0, 2, 5])).map(|number| Boundary::choose(choices, number)).collect();
    choices.levels = if boundaries.is_empty() { 0 } else { LEVELS.len() };
    let compare = choices.of(&[compare_rule, compare_rule, compare_rule, compare_search]);
    match compare(choices, &boundaries) {
        Err(error) if !error.to_string().contains("passes the limit") => panic!("{error}"),
        _ => {}
    }
}

/// Writes the pack, and gives its folder, the options that load it and its rules.
fn pack(choices: &Choices, boundaries: &[Boundary], rule: &str) -> (TempDir, Builder, String) {
    let sources = choices.definitions.iter().chain(boundaries.iter().map(|own| &own.source));
    let (rules, folder) = (sources.map(String::as_str).chain([rule]).collect::<String>(), TempDir::new().unwrap());
    for (name, content) in [("pack.yaml", MANIFEST), ("lexicon.yaml", LEXICON), ("chosen.rules", &rules)] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let builder = Detector::builder().rules(folder.path()).parser(ParserChoice::None);
    (folder, builder, rules)
}

/// Most sentences match no given pattern, so a pack with one gets several.
fn sentences(choices: &mut Choices, boundaries: &[Boundary]) -> Vec<(Sentence, [ParsedSentence; 1])> {
    let count = if choices.has_patterns { 8 } else { 1 };
    let one = |_| {
        let mut sentence = Sentence::choose(choices);
        structure::mark(&mut sentence, boundaries);
        let parsed = ParsedSentence { span: 0..sentence.text.len(), tree: sentence.tree() };
        (sentence, [parsed])
    };
    (0..count).map(one).collect()
}

fn compare_rule(choices: &mut Choices, boundaries: &[Boundary]) -> Result<(), Error> {
    let rule = choices.of(&[set_rule, set_rule, pattern_rule, pattern_rule, pattern_rule, cue_rule])(choices);
    let (_folder, builder, rules) = pack(choices, boundaries, &rule.source);
    let detector = builder.build()?;
    for (sentence, parsed) in sentences(choices, boundaries) {
        let analysis = detector.analyze_parsed(&sentence.text, &parsed, Vec::<Target>::new())?;
        let parts = |own: &Finding| [&own.cue, &own.focus, &own.event].map(|spans| sentence.words_in(spans.iter()));
        let found: Findings = analysis.findings.iter().map(parts).collect();
        assert_eq!(found, (rule.meaning)(&sentence, &Words::new()), "\n{rules}\n{sentence:?}");
    }
    Ok(())
}

/// A search gives each match on its own, and once.
fn compare_search(choices: &mut Choices, boundaries: &[Boundary]) -> Result<(), Error> {
    let statements = Statements::for_search(choices);
    let (source, (_folder, builder, rules)) = (statements.source(), pack(choices, boundaries, ""));
    let search = Search::new(&builder, &Pattern::new(&source)?)?;
    for (sentence, parsed) in sentences(choices, boundaries) {
        let captures = |found: Match| {
            let words = |span: Range<usize>| sentence.words_in([&span]);
            BTreeMap::from_iter(found.captures.into_iter().map(|own| (format!("${}", own.name), words(own.span))))
        };
        let mut found: Vec<_> = search.find_parsed(&sentence.text, &parsed)?.into_iter().map(captures).collect();
        found.sort();
        let filled = |bound: Bindings| {
            let filled = bound.into_iter().filter(|(_, words)| !words.is_empty());
            BTreeMap::from_iter(filled.map(|(name, words)| (name.to_owned(), words)))
        };
        let meant = statements.each_match(&Scene { sentence: &sentence, cue: &Words::new() }).into_iter().map(filled);
        assert_eq!(found, Vec::from_iter(BTreeSet::from_iter(meant)), "\n{rules}\n{source}\n{sentence:?}");
    }
    Ok(())
}

/// A rule that gives each cue a focus and an event.
fn about_cue(statements: String, parts: impl Fn(&Sentence, &Words) -> [Words; 2] + 'static) -> Written<Findings> {
    written(format!("focus chosen on @mark {{\n{statements} }}"), move |sentence, _| {
        let finding = |cue: Words| {
            let [focus, event] = parts(sentence, &cue);
            [cue, focus, event]
        };
        sentence.cues().into_iter().map(finding).collect()
    })
}

fn set_rule(choices: &mut Choices) -> Written<Findings> {
    choices.about_cue = true;
    let set = meaning::set(choices, 4);
    let set = if choices.levels > 0 && choices.one_in(2) { structure::stretch(choices, set) } else { set };
    about_cue(format!("let focus = {}", set.source), move |s, cue| [(set.meaning)(s, cue), Words::new()])
}

/// The engine works out only the names that are read, so these are a random few.
fn pattern_rule(choices: &mut Choices) -> Written<Findings> {
    choices.about_cue = true;
    let statements = Statements::choose(choices, &[]);
    let [focus, event] = [(); 2].map(|()| choices.of(&statements.names));
    about_cue(format!("{}let focus = {focus} let event = {event}", statements.source()), move |sentence, cue| {
        let bound = statements.run(&Scene { sentence, cue }, Bindings::new(), true);
        [focus, event].map(|name| bound.as_ref().map(|bound| bound[name].clone()).unwrap_or_default())
    })
}

/// A rule that starts from a pattern. Each unbroken stretch that `$cue` takes is then tried as any other trigger is.
fn cue_rule(choices: &mut Choices) -> Written<Findings> {
    let statements = Statements::naming_cue(choices);
    let focus = choices.of(&statements.names);
    written(format!("cue chosen {{\n{}kind speculation let focus = {focus} }}", statements.source()), move |s, none| {
        let (taken, listed) = (statements.words(&Scene { sentence: s, cue: none }, Bindings::new(), CUE), s.cues());
        let taken = Vec::from_iter(taken);
        let triggers = taken.chunk_by(|a, b| a + 1 == *b).map(|words| words.iter().copied().collect::<Words>());
        let found = triggers.filter(|cue| listed.iter().all(|other| other.is_disjoint(cue))).filter_map(|cue| {
            let bound = statements.run(&Scene { sentence: s, cue: &cue }, Bindings::new(), true)?;
            Some([cue, bound[focus].clone(), Words::new()])
        });
        let mut findings: Findings =
            found.chain(listed.iter().map(|cue| [cue.clone(), [].into(), [].into()])).collect();
        findings.sort();
        findings
    })
}
