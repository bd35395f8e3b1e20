//! Random patterns one after another, as the statements of a rule or of a definition.

use super::choices::Choices;
use super::matching::{Bindings, CUE, Clauses, Name, Scene};
use super::meaning::{Written, written};
use super::pattern::{alternative, spanning_cue};
use super::sentence::Words;

pub struct Statements {
    /// The alternatives of each pattern.
    patterns: Vec<Vec<Clauses>>,
    /// Those that have words after it.
    pub names: Vec<Name>,
}

impl Statements {
    pub fn choose(choices: &mut Choices, parameters: &[Name]) -> Self {
        let names = parameters.iter().copied().chain(choices.about_cue.then_some(CUE)).collect();
        let mut statements = Self { patterns: Vec::new(), names };
        for _ in 0..choices.of(&[1, 1, 1, 2]) {
            let alternatives = (0..choices.of(&[1, 1, 2])).map(|_| alternative(choices, &statements.names, None));
            statements.add(alternatives.collect());
        }
        statements
    }

    /// One pattern, which names `$cue` in each alternative.
    pub fn naming_cue(choices: &mut Choices) -> Self {
        let mut statements = Self { patterns: Vec::new(), names: Vec::new() };
        let count = choices.of(&[1, 2]);
        let one = |_| if choices.one_in(4) { spanning_cue(choices) } else { alternative(choices, &[], Some(CUE)) };
        statements.add((0..count).map(one).collect());
        statements
    }

    pub fn for_search(choices: &mut Choices) -> Self {
        let mut statements = Self { patterns: Vec::new(), names: Vec::new() };
        statements.add((0..choices.of(&[1, 1, 2])).map(|_| alternative(choices, &[], None)).collect());
        statements
    }

    /// The words of each name in each match of the first pattern.
    pub fn each_match(&self, scene: &Scene) -> Vec<Bindings> {
        let each = |own| scene.matches(own, &Bindings::new()).into_iter().map(move |found| scene.captures(own, &found));
        self.patterns[0].iter().flat_map(each).collect()
    }

    fn add(&mut self, alternatives: Vec<Clauses>) {
        self.names.extend(alternatives.iter().flat_map(|own| own.names.keys()));
        self.names.sort_unstable();
        self.names.dedup();
        self.patterns.push(alternatives);
    }

    pub fn source(&self) -> String {
        let pattern = |own: &Vec<Clauses>| Vec::from_iter(own.iter().map(|own| &*own.source)).join("or ");
        Vec::from_iter(self.patterns.iter().map(pattern)).join("when all\n")
    }

    /// The words of each name afterwards, if all the patterns match. In each, all alternatives count or only the first.
    pub fn run(&self, scene: &Scene, mut bound: Bindings, first_only: bool) -> Option<Bindings> {
        for alternatives in &self.patterns {
            let found = alternatives.iter().map(|own| (own, scene.matches(own, &bound)));
            let found = found.filter(|(_, matches)| !matches.is_empty());
            let found: Vec<_> = found.take(if first_only { 1 } else { usize::MAX }).collect();
            found.first()?;
            let names = alternatives.iter().flat_map(|own| own.names.keys()).chain(bound.keys());
            let is_constant = |name: &Name| *name == CUE && !scene.cue.is_empty();
            let mut after: Bindings =
                names.filter(|name| !is_constant(name)).map(|&name| (name, Words::new())).collect();
            for (own, matches) in found {
                let kept = bound.clone().into_iter().filter(|(name, _)| !own.names.contains_key(name));
                for (name, words) in matches.iter().flat_map(|found| scene.captures(own, found)).chain(kept) {
                    after.entry(name).or_default().extend(words);
                }
            }
            bound = after;
        }
        bound.entry(CUE).or_insert_with(|| scene.cue.clone());
        Some(bound)
    }

    /// Their source, and one of their names with its words over all alternatives.
    pub fn giving_a_name(self, choices: &mut Choices) -> (String, Written<Words>) {
        let name = choices.of(&self.names);
        (self.source(), written(name, move |sentence, cue| self.words(&Scene { sentence, cue }, Bindings::new(), name)))
    }

    pub fn words(&self, scene: &Scene, bound: Bindings, name: Name) -> Words {
        self.run(scene, bound, false).map(|bound| bound[name].clone()).unwrap_or_default()
    }
}

/// A new definition with a block, called with `argument` or else without a parameter.
pub fn call(choices: &mut Choices, argument: Written<Words>) -> Written<Words> {
    let (number, has_parameter) = (choices.definitions.len(), choices.one_in(2));
    choices.definitions.push(String::new());
    let statements = Statements::choose(choices, if has_parameter { &["$given"] } else { &[] });
    let name = choices.of(&statements.names);
    let [head, call] = ["given", &argument.source]
        .map(|inside| if has_parameter { format!("d{number}({inside})") } else { format!("d{number}") });
    choices.definitions[number] = format!("define {head} = {name} {{\n{}}}\n", statements.source());
    written(call, move |sentence, cue| {
        let bound = has_parameter.then(|| ("$given", (argument.meaning)(sentence, cue)));
        statements.words(&Scene { sentence, cue }, bound.into_iter().collect(), name)
    })
}
