//! Reads the `test` and `miss` examples of rule files.

use super::case::Case;
use super::claim::SetClaim;
use super::claim::{Claim, Expected, PARTS};
use super::invariant::Invariant;
use super::sample::{Marked, mention};
use super::sets::without_bars;
use crate::Kind;
use crate::diagnostic::Problem;
use crate::dsl::ast::{Example, Item, Name, Phase, Rule};
use crate::pack::Pack;

/// A layer's tests. Those that the layer below gives in a language are tests of the pack that is named for it.
pub(super) fn read(pack: &Pack, layer: usize, kinds: &[Kind], problems: &mut Vec<Problem>) -> Vec<Case> {
    let (folder, mut cases) = (pack.folders[layer].to_string(), Vec::new());
    for own in layer.saturating_sub(1)..=layer {
        let is_wanted = |example: &&Example| match &example.language {
            Some(code) => own < layer && std::path::Path::new(&folder).ends_with(&code.text),
            None => own == layer,
        };
        for item in &pack.layers[own].items {
            let examples = match item {
                Item::Rule(rule) => rule.examples.as_slice(),
                Item::Definition(definition) => &definition.examples,
                Item::Example(example) => std::slice::from_ref(example),
                _ => &[],
            };
            let read = |example| case(example, item, kinds).map_err(|problem| problems.push(problem)).ok();
            cases.extend(examples.iter().filter(is_wanted).filter_map(read));
        }
    }
    cases
}

fn case(example: &Example, item: &Item, kinds: &[Kind]) -> Result<Case, Problem> {
    let place = example.text.place;
    let rule: Option<&Rule> = if let Item::Rule(rule) = item { Some(rule) } else { None };
    if matches!(item, Item::Example(_)) && !example.fires {
        return Err(
            Problem::new(place, "`miss` needs a rule around it").help("outside a rule, write `test` with `{ none }`")
        );
    }
    // A rule that is for some profiles only is tested in those.
    let profiles = match rule {
        Some(rule) if example.profiles.is_empty() && rule.phase == Phase::Profile => std::slice::from_ref(&rule.name),
        Some(rule) if example.profiles.is_empty() => &rule.only[..rule.only.len().min(1)],
        _ => &example.profiles,
    };
    let mut case = Case {
        place,
        name: rule.map(|rule| rule.name.text.clone()),
        claim: Claim { rule: rule.map(|rule| (rule.name.text.clone(), example.fires)), ..Claim::default() },
        template: None,
        profiles: profiles.iter().map(|name| name.text.clone()).collect(),
        mode: example.mode,
        known: None,
        waived: Vec::new(),
    };
    let (claim, written) = (&mut case.claim, &example.text.text);
    claim.sample.text.clone_from(written);
    if let Item::Definition(definition) = item {
        claim.set = Some(SetClaim::gives(definition, example, kinds, &mut claim.sample)?);
        (case.name, case.waived) = (Some(definition.name.text.clone()), Invariant::ALL.to_vec());
        return Ok(case);
    }
    if let Some((rule, mark)) = rule.and_then(|rule| Some((rule.name.text.clone(), rule.mark()?))) {
        claim.sample.text = without_bars(written);
        claim.set = Some(SetClaim::Marks { rule, mark, written: written.clone() });
        case.waived.extend(Invariant::ALL.into_iter().filter(|_| example.expectations.is_empty()));
    }
    for (words, strings) in &example.expectations {
        expectation(words, strings, kinds, &mut case)?;
    }
    case.claim.flaw().map_or(Ok(case), |flaw| Err(Problem::new(place, flaw)))
}

/// Reads a run of words, and the strings that belong to the last of them.
fn expectation(mut words: &[Name], strings: &[Name], kinds: &[Kind], case: &mut Case) -> Result<(), Problem> {
    let claim = &mut case.claim;
    let last = words.last().map_or(case.place, |word| word.place);
    while let [word, rest @ ..] = words {
        let part = PARTS.iter().position(|&part| part == word.text);
        words = match (word.text.as_str(), rest, part) {
            ("none", ..) => {
                claim.findings.get_or_insert_default();
                rest
            }
            ("waive", ..) => {
                let count = rest.iter().take_while(|name| Invariant::named(&name.text).is_ok()).count().max(1);
                for name in rest.iter().take(count) {
                    case.waived.extend(Invariant::named(&name.text).map_err(|why| Problem::new(name.place, why))?);
                }
                rest.get(count..).ok_or_else(|| Problem::new(word.place, "`waive` needs the name of an invariant"))?
            }
            ("kind", [name, rest @ ..], _) => {
                let unknown = || Problem::unknown(name.place, "kind", &name.text, kinds.iter().map(|kind| kind.name()));
                let kind = kinds.iter().find(|kind| kind.name() == name.text).ok_or_else(unknown)?;
                current(claim, word)?.kind = Some(*kind);
                rest
            }
            (_, [], Some(part)) if !strings.is_empty() => {
                if part == 0 {
                    claim.findings.get_or_insert_default().push(Expected::default());
                }
                current(claim, word)?.parts[part] = Some(strings.iter().map(|string| string.text.clone()).collect());
                return Ok(());
            }
            (.., Some(_)) => {
                let problem = Problem::new(word.place, format!("`{}` needs its words, in quotes", word.text));
                return Err(problem.help("write \"\" for none"));
            }
            _ => return targets(words, strings, kinds, claim),
        };
    }
    if strings.is_empty() { Ok(()) } else { Err(Problem::new(last, "no words in quotes can follow this")) }
}

fn current<'a>(claim: &'a mut Claim, word: &Name) -> Result<&'a mut Expected, Problem> {
    let too_early = || Problem::new(word.place, format!("`{}` must follow a `cue`", word.text));
    claim.findings.iter_mut().flatten().last().ok_or_else(too_early)
}

fn targets(words: &[Name], strings: &[Name], kinds: &[Kind], claim: &mut Claim) -> Result<(), Problem> {
    let status = |span, words: &[Name]| Marked::new(span, words.iter().map(|word| word.text.as_str()), kinds);
    if let Some(word) = words.iter().find(|&word| status(0..0, std::slice::from_ref(word)).is_err()) {
        let known = kinds.iter().map(|kind| kind.field()).chain(PARTS).chain(["affirmed", "none", "kind", "waive"]);
        return Err(Problem::unknown(word.place, "expectation", &word.text, known));
    }
    if strings.is_empty() {
        return Err(Problem::new(words[0].place, "a status needs its target, in quotes"));
    }
    let sample = &mut claim.sample;
    for string in strings {
        let taken: Vec<_> = sample.questions().map(|target| target.span).collect();
        let absent = || Problem::new(string.place, "this is not in the text of the test, or not so often");
        let span = mention(&sample.text, &string.text, &taken).ok_or_else(absent)?;
        sample.targets.push(status(span, words).map_err(|why| Problem::new(string.place, why))?);
    }
    Ok(())
}
