//! Resolves the paths and word tests of a rule.

use std::mem::replace;

use super::{Lowering, features};
use crate::diagnostic::{Place, Problem, suggest};
use crate::dsl::ast::{self, Defined, Name};
use crate::dsl::ir::{Path, Query, Relations, Test};
use crate::lexicon::expand;
use crate::syntax::{Relation, Tag};
use crate::text::WordPattern;

/// The largest count in `{m,n}`.
const MAX_REPEAT: usize = 256;

/// The subtypes of relations that UD v2 gives in many languages. Any other may be a marker word.
const SUBTYPES: [&str; 19] = [
    "agent", "arg", "caus", "comp", "desc", "emph", "foreign", "impers", "lmod", "mod", "name", "npmod", "outer",
    "pass", "poss", "prt", "pv", "relcl", "tmod",
];

impl<'a> Lowering<'a> {
    pub(super) fn path(&mut self, path: &'a ast::Path) -> Path {
        let all = |this: &mut Self, list: &'a [ast::Path]| list.iter().map(|path| this.path(path)).collect();
        let lower = |this: &mut Self| match path {
            ast::Path::Edge { down, others, relations } => {
                Path::Edge(match (this.relations(relations, *others), *down) {
                    (relations, down) if this.in_link => Query::Link { down, relations },
                    (relations, true) => Query::Down(relations),
                    (relations, false) => Query::Up(relations),
                })
            }
            ast::Path::Next => Path::Next,
            ast::Path::Prev => Path::Prev,
            ast::Path::Filter(test) => Path::Filter(this.test(test)),
            ast::Path::Named(name) => this.named_path(name),
            ast::Path::Sequence(list) => Path::Sequence(all(this, list)),
            ast::Path::Either(list) => Path::Either(all(this, list)),
            ast::Path::Repeat { path, min, max, place } => this.repeat((*min, *max), *place, |this| this.path(path)),
        };
        self.within_limits(lower).unwrap_or(Path::Next)
    }

    pub(super) fn named_path(&mut self, name: &'a Name) -> Path {
        let problem = match self.definition(name).map(|definition| (definition, &definition.body)) {
            Some((definition, Defined::Path(path))) => {
                return self.inline((name, definition), Vec::new(), |this| this.path(path)).unwrap_or(Path::Next);
            }
            Some(_) => Problem::new(name.place, format!("`{}` is a set, not a path", name.text))
                .help("put an operator before it, or test it in [brackets]"),
            None if ["match", "words", "without"].contains(&name.text.as_str()) => {
                Problem::new(name.place, "this pattern names no word, and so reads as part of the set before it")
                    .help("name one, as in `$verb:[VERB]`")
            }
            None => {
                let definitions = self.merged.definitions.all.iter().map(|versions| versions.latest());
                let paths = definitions.filter(|own| matches!(own.body, Defined::Path(_)));
                let known = paths.map(|own| own.name.text.as_str()).chain(["next", "prev"]);
                Problem::unknown(name.place, "path", &name.text, known)
            }
        };
        self.report(problem);
        Path::Next
    }

    /// Counted repeats are written out, so that each star in them has its own visited words.
    pub(super) fn repeat(
        &mut self,
        (min, max): (usize, Option<usize>),
        place: Place,
        once: impl Fn(&mut Self) -> Path,
    ) -> Path {
        if max.is_some_and(|max| max < min || max > MAX_REPEAT) {
            self.report(
                Problem::new(place, "these counts are out of range")
                    .help(format!("in {{m,n}}, m <= n <= {MAX_REPEAT}")),
            );
            return Path::Next;
        }
        let mut steps: Vec<Path> = (0..min).map(|_| once(self)).collect();
        if max != Some(min) {
            match (stride(once(self)), max) {
                (Ok((forward, test)), _) => {
                    steps.push(Path::Run { forward, test, most: max.map(|max| (max - min) as u16) });
                }
                (Err(path), None) => steps.push(Path::Star(path.into())),
                (Err(path), Some(max)) => {
                    steps.push(Path::Optional(path.into()));
                    steps.extend((min + 1..max).map(|_| Path::Optional(once(self).into())));
                }
            }
        }
        <[Path; 1]>::try_from(steps).map_or_else(Path::Sequence, |[only]| only)
    }

    fn relations(&mut self, names: &[Name], others: bool) -> Relations {
        self.weigh(names);
        let mut relations = Relations { others, enhanced: self.in_link && !others, ..Relations::default() };
        for name in names {
            let text = name.text.strip_prefix("own:").unwrap_or(&name.text);
            relations.enhanced &= text == name.text && text != "_";
            let (base, subtype) = text.split_once(':').unwrap_or((text, ""));
            match Relation::from_name(base) {
                Some(relation) if subtype.is_empty() => relations.any_subtype |= 1 << relation as u64,
                Some(relation) => {
                    let is_word = !SUBTYPES.contains(&subtype);
                    let close = suggest(subtype, SUBTYPES);
                    if is_word && relation.marker().is_none() && close.ends_with('?') {
                        self.warn(Problem::new(name.place, format!("`{subtype}` is no usual subtype")).help(close));
                    }
                    relations.by_marker |= is_word && relation.marker().is_some();
                    relations.subtypes.push((relation, subtype.to_lowercase()));
                }
                None if name.text == "_" => relations.any_subtype = u64::MAX,
                None => self.report(Problem::unknown(
                    name.place,
                    "relation",
                    base,
                    Relation::ALL.iter().map(|known| known.name()),
                )),
            }
        }
        relations
    }

    pub(super) fn test(&mut self, test: &'a ast::Test) -> Test {
        let all = |this: &mut Self, list: &'a [ast::Test]| list.iter().map(|test| this.test(test)).collect::<Vec<_>>();
        let lower = |this: &mut Self| match test {
            ast::Test::Member(set) => Test::Member(this.expr(set).into()),
            ast::Test::Tag(name) => Tag::from_name(&name.text).map_or_else(
                || this.failed(Problem::unknown(name.place, "tag", &name.text, Tag::ALL.iter().map(|tag| tag.name()))),
                |tag| Test::Ask(Query::Tags(1 << tag as u32)),
            ),
            ast::Test::Feature(name) => this.feature(name),
            ast::Test::Lemma(lemma) => match expand(&lemma.text) {
                Ok(lemmas) => {
                    this.size += lemmas.len() - 1;
                    this.weigh([lemma]);
                    Test::Ask(Query::Lemma(lemmas))
                }
                // A brace alone is a lemma too.
                Err(_) => Test::Ask(Query::Lemma(vec![lemma.text.clone()])),
            },
            ast::Test::Regex(pattern) => this.regex(pattern),
            ast::Test::Has(path) => Test::Has(this.path(path).into()),
            ast::Test::Not(test) => Test::Not(this.test(test).into()),
            ast::Test::All(list) => Test::All(all(this, list)),
            ast::Test::Any(list) => {
                let mut tests = all(this, list);
                tests.dedup_by(|later, earlier| match (later, earlier) {
                    (Test::Ask(Query::Tags(later)), Test::Ask(Query::Tags(earlier))) => {
                        *earlier |= *later;
                        true
                    }
                    _ => false,
                });
                Test::Any(tests)
            }
        };
        let in_link = replace(&mut self.in_link, false);
        let test = self.within_limits(lower).unwrap_or(Test::Any(Vec::new()));
        self.in_link = in_link;
        test
    }

    fn feature(&mut self, name: &Name) -> Test {
        let (feature, value) = name.text.split_once('=').unwrap_or_default();
        let Some(values) = features::values(feature) else {
            return self.failed(Problem::unknown(name.place, "feature", feature, features::names()));
        };
        if !(values.is_empty() || values.contains(&value)) || value.starts_with(char::is_lowercase) {
            let help = if values.is_empty() { "it starts with a capital".to_owned() } else { suggest(value, values) };
            self.warn(Problem::new(name.place, format!("`{value}` is no value of `{feature}`")).help(help));
        }
        self.weigh([name]);
        Test::Ask(Query::Feature(feature.to_owned(), value.to_owned()))
    }

    fn regex(&mut self, pattern: &'a Name) -> Test {
        self.weigh([pattern]);
        if let Some(known) = self.patterns.get_index_of(&*pattern.text) {
            return Test::Ask(Query::Regex(known));
        }
        match WordPattern::new(&pattern.text, &mut self.regexes) {
            Ok(own) => Test::Ask(Query::Regex(self.patterns.insert_full(&pattern.text, own).0)),
            Err(reason) => {
                self.failed(Problem::new(pattern.place, "this regular expression cannot be used").help(reason))
            }
        }
    }

    fn failed(&mut self, problem: Problem) -> Test {
        self.report(problem);
        Test::Any(Vec::new())
    }
}

/// The direction and the test of a step to an adjacent word, if it can be repeated in one stride; else the path.
fn stride(path: Path) -> Result<(bool, Test), Path> {
    match path {
        Path::Next | Path::Prev => Ok((matches!(path, Path::Next), Test::All(Vec::new()))),
        Path::Sequence(steps) => match <[Path; 2]>::try_from(steps) {
            Ok([step @ (Path::Next | Path::Prev), Path::Filter(test)]) if is_cheap(&test) => {
                Ok((matches!(step, Path::Next), test))
            }
            Ok(steps) => Err(Path::Sequence(steps.into())),
            Err(steps) => Err(Path::Sequence(steps)),
        },
        other => Err(other),
    }
}

/// Whether testing a whole sentence costs no more than testing a few words.
fn is_cheap(test: &Test) -> bool {
    match test {
        Test::Member(..) | Test::Ask(Query::Tags(_)) => true,
        Test::Ask(_) | Test::Has(_) => false,
        Test::Not(test) => is_cheap(test),
        Test::All(list) | Test::Any(list) => list.iter().all(is_cheap),
    }
}
