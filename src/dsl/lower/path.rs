//! Resolves the paths and word tests of a rule.

use super::Lowering;
use crate::diagnostic::{Place, Problem};
use crate::dsl::ast::{self, Defined, Name};
use crate::dsl::ir::{Path, Query, Relations, Test};
use crate::syntax::{Relation, Tag};
use crate::text::WordPattern;

/// The largest count in `{m,n}`.
const MAX_REPEAT: usize = 256;

/// The features of Universal Dependencies v2.
const FEATURES: [&str; 28] = [
    "Abbr",
    "Animacy",
    "Aspect",
    "Case",
    "Clusivity",
    "Definite",
    "Degree",
    "Deixis",
    "DeixisRef",
    "Evident",
    "ExtPos",
    "Foreign",
    "Gender",
    "Mood",
    "NounClass",
    "NumForm",
    "NumType",
    "Number",
    "Person",
    "Polarity",
    "Polite",
    "Poss",
    "PronType",
    "Reflex",
    "Tense",
    "Typo",
    "VerbForm",
    "Voice",
];

impl<'a> Lowering<'a> {
    pub(super) fn path(&mut self, path: &'a ast::Path) -> Path {
        let all = |this: &mut Self, list: &'a [ast::Path]| list.iter().map(|path| this.path(path)).collect();
        let lower = |this: &mut Self| match path {
            ast::Path::Edge { down: true, others, relations } => {
                Path::Edge(Query::Down(this.relations(relations, *others)))
            }
            ast::Path::Edge { down: false, others, relations } => {
                Path::Edge(Query::Up(this.relations(relations, *others)))
            }
            ast::Path::Next => Path::Next,
            ast::Path::Prev => Path::Prev,
            ast::Path::Filter(test) => Path::Filter(this.test(test)),
            ast::Path::Named(name) => this.named_path(name),
            ast::Path::Sequence(list) => Path::Sequence(all(this, list)),
            ast::Path::Either(list) => Path::Either(all(this, list)),
            ast::Path::Repeat { path, min, max, place } => this.repeat(path, *min, *max, *place),
        };
        self.within_limits(lower).unwrap_or(Path::Next)
    }

    pub(super) fn named_path(&mut self, name: &'a Name) -> Path {
        let problem = match self.definitions.get(name.text.as_str()).map(|definition| &definition.body) {
            Some(Defined::Path(path)) => {
                return self.inline(name, Vec::new(), |this| this.path(path)).unwrap_or(Path::Next);
            }
            Some(Defined::Set { .. }) => Problem::new(name.place, format!("`{}` is a set, not a path", name.text))
                .help("put an operator before it, or test it in [brackets]"),
            None => {
                let paths =
                    self.definitions.iter().filter(|(_, definition)| matches!(definition.body, Defined::Path(_)));
                Problem::unknown(name.place, "path", &name.text, paths.map(|(&name, _)| name).chain(["next", "prev"]))
            }
        };
        self.report(problem);
        Path::Next
    }

    /// Counted repeats are written out, so that each star in them has its own visited words.
    fn repeat(&mut self, path: &'a ast::Path, min: usize, max: Option<usize>, place: Place) -> Path {
        if max.is_some_and(|max| max < min || max > MAX_REPEAT) {
            self.report(
                Problem::new(place, "these counts are out of range")
                    .help(format!("in {{m,n}}, m <= n <= {MAX_REPEAT}")),
            );
            return Path::Next;
        }
        let mut steps: Vec<Path> = (0..min).map(|_| self.path(path)).collect();
        if max != Some(min) {
            match (stride(self.path(path)), max) {
                (Ok((forward, test)), _) => {
                    steps.push(Path::Run { forward, test, most: max.map(|max| (max - min) as u16) });
                }
                (Err(once), None) => steps.push(Path::Star(once.into())),
                (Err(once), Some(max)) => {
                    steps.push(Path::Optional(once.into()));
                    steps.extend((min + 1..max).map(|_| Path::Optional(self.path(path).into())));
                }
            }
        }
        <[Path; 1]>::try_from(steps).map_or_else(Path::Sequence, |[only]| only)
    }

    fn relations(&mut self, names: &[Name], others: bool) -> Relations {
        self.weigh(names);
        let mut relations = Relations { others, ..Relations::default() };
        for name in names {
            let (base, subtype) = name.text.split_once(':').unwrap_or((&name.text, ""));
            match Relation::from_name(base) {
                Some(relation) if subtype.is_empty() => relations.any_subtype |= 1 << relation as u64,
                Some(relation) => relations.subtypes.push((relation, subtype.to_owned())),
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

    fn test(&mut self, test: &'a ast::Test) -> Test {
        let all = |this: &mut Self, list: &'a [ast::Test]| list.iter().map(|test| this.test(test)).collect::<Vec<_>>();
        let lower = |this: &mut Self| match test {
            ast::Test::Member(set) => Test::Member(this.expr(set).into()),
            ast::Test::Tag(name) => Tag::from_name(&name.text).map_or_else(
                || this.failed(Problem::unknown(name.place, "tag", &name.text, Tag::ALL.iter().map(|tag| tag.name()))),
                |tag| Test::Ask(Query::Tags(1 << tag as u32)),
            ),
            ast::Test::Feature(name) => match name.text.split_once('=').unwrap_or_default() {
                (feature, value) if FEATURES.contains(&feature) => {
                    this.weigh([name]);
                    Test::Ask(Query::Feature(feature.to_owned(), value.to_owned()))
                }
                (feature, _) => this.failed(Problem::unknown(name.place, "feature", feature, FEATURES)),
            },
            ast::Test::Lemma(lemma) => {
                this.weigh([lemma]);
                Test::Ask(Query::Lemma(lemma.text.clone()))
            }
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
        self.within_limits(lower).unwrap_or(Test::Any(Vec::new()))
    }

    fn regex(&mut self, pattern: &'a Name) -> Test {
        self.weigh([pattern]);
        match self.regexes.compile(&format!("^(?:{})$", pattern.text)) {
            Ok(regex) => Test::Ask(Query::Regex(WordPattern::new(regex).into())),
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
