//! Reads the suites in a pack's `tests/` folder.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::case::Case;
use super::claim::{Claim, Expected};
use super::invariant::Invariant;
use super::sample::Sample;
use super::slips;
use super::template::{Template, WordLists};
use crate::Kind;
use crate::diagnostic::{Place, Problem, Source, suggest};
use crate::dsl::ast::Mode;
use crate::lexicon::read_yaml;

/// The folder of a pack that holds its suites.
pub(crate) const FOLDER: &str = "tests";
/// The version of the suite format.
pub(super) const FORMAT: u32 = 1;

const MODES: [(&str, Mode); 3] = [("parsed", Mode::Parsed), ("surface", Mode::Surface), ("both", Mode::Both)];

/// One string, or a list of them.
type Strings = Option<Short<Vec<String>>>;

/// An entry of a suite's `accept`.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "lsp", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an entry such as `{text: No fever., because: …}`")]
pub(super) struct Entry {
    /// That of the test, without its marks.
    pub text: String,
    /// The reason.
    pub because: String,
    /// The differences that are accepted. Without the key, any is.
    pub gives: Option<Vec<String>>,
}

/// A file of tests in the folder `tests` of a pack.
#[derive(Deserialize)]
#[cfg_attr(feature = "lsp", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a suite, with the keys `format` and `tests`")]
pub(crate) struct Suite {
    /// The version of the suite format.
    #[cfg_attr(feature = "lsp", schemars(extend("enum" = [FORMAT])))]
    format: u32,
    /// The profile of its tests, or a list of them.
    profile: Strings,
    /// Whether its tests run with the parser, without it, or both ways.
    #[cfg_attr(feature = "lsp", schemars(extend("enum" = MODES.map(|(name, _)| name))))]
    mode: Option<String>,
    /// Invariants that need not hold for its tests, or `all`.
    waive: Strings,
    /// The lists that fill templates.
    #[serde(default)]
    words: BTreeMap<String, Vec<String>>,
    /// The tests. A string alone is a test's `text`.
    #[serde(default)]
    tests: Vec<Short<Test>>,
    /// Intended differences from inherited tests.
    #[serde(default)]
    accept: Vec<Entry>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "lsp", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a test, such as `{text: No fever., cue: No}`")]
struct Test {
    /// Shown when it fails.
    name: Option<String>,
    /// The text, with its targets marked as in `No [fever](negated).`
    text: Option<String>,
    /// A text with slots such as `{finding}`, which are filled from `words`.
    template: Option<String>,
    /// Another spelling of the text. The test then says only that both give the same result.
    same_as: Option<String>,
    /// One profile, or a list of them.
    profile: Strings,
    /// Whether it runs with the parser, without it, or both ways.
    #[cfg_attr(feature = "lsp", schemars(extend("enum" = MODES.map(|(name, _)| name))))]
    mode: Option<String>,
    /// Invariants that need not hold, or `all`.
    waive: Strings,
    /// Why it fails today. It is counted apart, and fails once it starts to pass.
    known: Option<String>,
    /// A rule that must fire.
    rule: Option<String>,
    /// Several findings, or `[]` for none.
    findings: Option<Vec<Finding>>,
    /// The words of a finding's cue. A list is a discontinuous span.
    cue: Strings,
    /// The kind of that finding.
    kind: Option<String>,
    /// The words of its scope.
    scope: Strings,
    /// The words of its event.
    event: Strings,
    /// The words of its focus.
    focus: Strings,
    /// The words that it refers to.
    reference: Strings,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "lsp", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a finding, such as `{cue: No, scope: fever}`")]
struct Finding {
    /// The words of a finding's cue. A list is a discontinuous span.
    cue: Strings,
    /// The kind of that finding.
    kind: Option<String>,
    /// The words of its scope.
    scope: Strings,
    /// The words of its event.
    event: Strings,
    /// The words of its focus.
    focus: Strings,
    /// The words that it refers to.
    reference: Strings,
    /// A rule that must have made it.
    rule: Option<String>,
}

/// The names of the suites among the files of a pack's folder `tests`.
pub(crate) fn names(mut present: Vec<String>) -> Vec<String> {
    present.retain(|name| [".yaml", ".yml"].iter().any(|ending| name.to_lowercase().ends_with(ending)));
    present
}

/// Reads one suite.
pub(super) fn read(file: usize, source: &Source, kinds: &[Kind], problems: &mut Vec<Problem>) -> Vec<Case> {
    let mut suite = match read_suite(file, source) {
        Ok(suite) => suite,
        Err(problem) => {
            problems.push(problem);
            return Vec::new();
        }
    };
    let words: WordLists =
        std::mem::take(&mut suite.words).into_iter().map(|(name, list)| (name, list.into())).collect();
    let mut place = source.locate(Place { file, ..Place::default() }, "tests:");
    let mut cases = Vec::new();
    for Short(test) in std::mem::take(&mut suite.tests) {
        let written = test.text.as_ref().or(test.template.as_ref()).or(test.name.as_ref());
        place = locate_text(source, place, written.map_or("", String::as_str));
        match test.into_case(place, &suite, &words, kinds) {
            Ok(case) => cases.push(case),
            Err(message) => problems.push(Problem::new(place, message)),
        }
    }
    cases
}

/// The accepted differences of a suite that [`read`] has no problem with.
pub(super) fn accepted(file: usize, source: &Source) -> Vec<(Entry, Place)> {
    let mut place = source.locate(Place { file, ..Place::default() }, "accept:");
    let placed = |entry: Entry| {
        place = locate_text(source, place, &entry.text);
        (entry, place)
    };
    read_suite(file, source).into_iter().flat_map(|suite| suite.accept).map(placed).collect()
}

/// YAML may have escaped or folded a text, so only its first plain stretch is looked for.
fn locate_text(source: &Source, after: Place, text: &str) -> Place {
    let mut stretches = text.split(['\n', '\r', '\t', '"', '\'', '\\']);
    let start = stretches.find(|stretch| !stretch.trim().is_empty()).unwrap_or_default();
    source.locate(Place { start: after.end, ..after }, &start[..start.floor_char_boundary(48)])
}

fn read_suite(file: usize, source: &Source) -> Result<Suite, Problem> {
    /// A newer suite is refused for its version, and not for its keys.
    #[derive(Deserialize)]
    struct Version {
        format: Option<u32>,
    }
    let suite = read_yaml::<Suite>(file, source);
    let format = match &suite {
        Ok(suite) => Some(suite.format),
        Err(_) => read_yaml::<Version>(file, source).map_or(Some(FORMAT), |version| version.format),
    };
    let place = source.locate(Place { file, ..Place::default() }, "format");
    match format {
        Some(FORMAT) => suite,
        Some(other) => {
            let message = format!("this suite has format {other}, and this negspec reads format {FORMAT}");
            Err(Problem::new(place, message).help("upgrade negspec"))
        }
        None => Err(Problem::new(place, "the suite gives no format").help(format!("add `format: {FORMAT}`"))),
    }
}

impl Test {
    fn into_case(self, place: Place, suite: &Suite, words: &WordLists, kinds: &[Kind]) -> Result<Case, String> {
        let Self { cue, kind, scope, event, focus, reference, .. } = self;
        let single = Finding { cue, kind, scope, event, focus, reference, rule: None }.into_expected(kinds)?;
        let listed = |finding: Finding| finding.into_expected(kinds)?.ok_or("a finding needs a `cue`".to_owned());
        let findings = match (single, self.findings) {
            (Some(_), Some(_)) => return Err("give either `cue` or `findings`".to_owned()),
            (Some(single), None) => Some(vec![single]),
            (None, list) => list.map(|list| list.into_iter().map(listed).collect()).transpose()?,
        };
        let claim = Claim {
            set: None,
            sample: Sample::default(),
            findings,
            rule: self.rule.map(|rule| (rule, true)),
            same_as: self.same_as.map(|other| Sample::parse(&other, kinds)).transpose()?,
        };
        let (claim, template) = match (self.text, self.template) {
            (Some(text), None) => (Claim { sample: Sample::parse(&text, kinds)?, ..claim }, None),
            (None, Some(text)) => {
                let template = Template::new(text, claim, words, kinds)?;
                (template.fill(&vec![0; template.sizes().count()])?, Some(template))
            }
            _ => return Err("a test needs either `text` or `template`".to_owned()),
        };
        if let Some(flaw) = claim.flaw() {
            let loose = slips::loose_marks(&claim.sample.text, kinds).next().filter(|_| claim.findings.is_none());
            return Err(loose.map_or(flaw, |(.., message)| message));
        }
        let mode = self.mode.as_ref().or(suite.mode.as_ref()).map_or("parsed", String::as_str);
        let unknown = || format!("unknown mode `{mode}`; {}", suggest(mode, MODES.map(|(name, _)| name)));
        let (_, mode) = MODES.into_iter().find(|(name, _)| *name == mode).ok_or_else(unknown)?;
        let mut waived = Vec::new();
        for name in self.waive.iter().chain(&suite.waive).flat_map(|Short(names)| names) {
            waived.extend(Invariant::named(name)?);
        }
        let profiles =
            self.profile.as_ref().or(suite.profile.as_ref()).map_or(Vec::new(), |Short(names)| names.clone());
        Ok(Case { place, name: self.name, claim, template, profiles, mode, known: self.known, waived })
    }
}

impl Finding {
    fn into_expected(self, kinds: &[Kind]) -> Result<Option<Expected>, String> {
        let parts =
            [self.cue, self.scope, self.event, self.focus, self.reference].map(|part| part.map(|Short(own)| own));
        if parts[0].is_none() {
            let empty = self.kind.is_none() && parts.iter().all(Option::is_none);
            return if empty { Ok(None) } else { Err("a finding needs a `cue`".to_owned()) };
        }
        let kind = |name: String| {
            let unknown = || format!("unknown kind `{name}`; {}", suggest(&name, kinds.iter().map(|kind| kind.name())));
            kinds.iter().copied().find(|kind| kind.name() == name).ok_or_else(unknown)
        };
        Ok(Some(Expected { kind: self.kind.map(kind).transpose()?, parts, rule: self.rule }))
    }
}

/// A value that can also be written as one string. An untagged enum would lose the place of an error inside it.
struct Short<T>(T);

#[cfg(feature = "lsp")]
impl<T: schemars::JsonSchema> schemars::JsonSchema for Short<T> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("Short_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"anyOf": [{"type": "string"}, generator.subschema_for::<T>()]})
    }
}

trait FromText {
    const IS_LIST: bool;

    fn from_text(text: String) -> Self;
}

impl FromText for Vec<String> {
    const IS_LIST: bool = true;

    fn from_text(text: String) -> Self {
        vec![text]
    }
}

impl FromText for Test {
    const IS_LIST: bool = false;

    fn from_text(text: String) -> Self {
        Self { text: Some(text), ..Self::default() }
    }
}

impl<'de, T: FromText + Deserialize<'de>> Deserialize<'de> for Short<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ShortVisitor(PhantomData)).map(Short)
    }
}

struct ShortVisitor<T>(PhantomData<T>);

impl<'de, T: FromText + Deserialize<'de>> Visitor<'de> for ShortVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text in quotes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        Ok(T::from_text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<T, A::Error> {
        // A test would take a list for the values of its keys, in their order.
        if T::IS_LIST {
            T::deserialize(SeqAccessDeserializer::new(list))
        } else {
            Err(de::Error::invalid_type(de::Unexpected::Seq, &self))
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map))
    }
}
