//! Drafts a rule from one example. Rules are proposed from the most general on, and the first that passes its test is kept.

mod example;
mod pattern;
mod plan;
mod route;
mod rule;

use std::fmt;
use std::sync::OnceLock;

use super::{Failure, Outcome, TestOptions, Workbench, all_rules, format};
use crate::diagnostic::Source;
use crate::dsl::{self, Written};
use crate::engine::trace::Trace;
use crate::pack::{Location, Pack};
use crate::{Builder, Error};
use example::Example;
use plan::Plan;

/// What a drafted rule gives as its file.
const FILE: &str = "(draft)";

/// What else is asked of a drafted rule.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DraftOptions {
    /// Its name. Without one, it is named for its cue.
    pub name: Option<String>,
    /// Sentences on which it must not fire.
    pub misses: Vec<String>,
    /// Whether to run the tests of the pack and of all that it extends, and note those that the rule breaks.
    pub pack_tests: bool,
}

/// A rule for one example. It displays as the text to put in a rule file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Draft {
    /// The rule, with its documentation and tests, in the standard layout.
    pub rule: String,
    /// Its pattern, which a [`Search`](crate::Search) takes as it is.
    pub pattern: String,
    /// How it fails its tests, if no rule was found that passes them.
    pub failures: Vec<Failure>,
    /// What its author should know.
    pub notes: Vec<String>,
}

impl Draft {
    /// Drafts a rule for the pack that a builder would use, or for a pack that extends it if that is built in. In the
    /// example a cue is marked as `<<words>>`, and each target as in a suite.
    ///
    /// ```
    /// use negspec::workbench::Draft;
    ///
    /// let example = "The scan <<refutes>> a [fracture](negated).";
    /// let draft = Draft::new(&negspec::Detector::builder().language("en"), example, &Default::default())?;
    /// assert_eq!(draft.pattern, r#"match $cue:"refutes" >obj $finding"#);
    /// assert!(draft.failures.is_empty());
    /// # Ok::<(), negspec::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the pack has errors, the name is taken, or the example lacks a cue and a target in one sentence.
    pub fn new(builder: &Builder, example: &str, options: &DraftOptions) -> Result<Self, Error> {
        let mut pack = builder.load_pack()?;
        start_own_layer(&mut pack);
        let detector = Builder::default().build_from(&pack)?;
        let mut example = Example::parse(example, detector.kinds())?;
        example.add_earlier_mentions(&detector)?;
        let mut trace = Trace { keep_trees: true, ..Trace::default() };
        let analysis = detector.analyze_traced(&example.sample.text, example.sample.questions(), &mut trace)?;
        let plan = Plan::new(&pack, &example, &analysis, &trace)?;

        let is_free = |name: &str| all_rules(&pack).all(|rule| rule.name.text != name);
        let misses = options.misses.iter().map(|text| example::plain(text)).collect::<Result<Vec<_>, _>>()?;
        let core = if detector.program.parts.contains(&"core") { "core" } else { "scope" };
        let proposals = rule::proposals(&plan, options.name.as_deref(), is_free, core, &misses)?;

        let own_tests = TestOptions { filter: Some(FILE.to_owned()), ..TestOptions::default() };
        let (mut bench, mut closest) = (Workbench { pack, default: OnceLock::new() }, None);
        for rule::Proposal { text, pattern } in proposals {
            let rule = format(FILE, &text)?;
            let failures = bench.try_rule(&rule, &own_tests)?;
            let mut draft = Self { notes: plan.notes(failures.is_empty()), rule, pattern, failures };
            if draft.failures.is_empty() {
                if options.pack_tests {
                    draft.notes.extend(bench.damage(&draft.rule)?);
                }
                return Ok(draft);
            }
            closest.get_or_insert(draft);
        }
        Ok(closest.expect("word order always gives a proposal"))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rule)
    }
}

/// Nobody can add a rule to a built-in pack, so it is tried where it will stand: in one that extends it.
fn start_own_layer(pack: &mut Pack) {
    if let Some(Location::Embedded(_)) = pack.folders.last() {
        let (files_end, kinds) = (pack.sources.len(), pack.settings.kinds().len());
        pack.layers.push(Written { files_end, kinds, ..Written::default() });
        pack.folders.push(Location::Embedded(FILE.to_owned()));
    }
}

impl Workbench {
    /// Runs tests as if a rule were the last of the pack's own, and leaves the pack as it was.
    fn try_rule(&mut self, text: &str, options: &TestOptions) -> Result<Vec<Failure>, Error> {
        let (top, file) = (self.top(), self.pack.sources.len());
        let count = self.pack.layers[top].items.len();
        self.pack.sources.push(Source { path: FILE.to_owned(), text: text.to_owned() });
        let items = dsl::parse(file, text).map_err(|problem| Error::pack(vec![problem], &self.pack.sources))?;
        self.pack.layers[top].items.extend(items);
        self.pack.layers[top].files_end = file + 1;
        self.default.take();
        let report = self.test(options);
        self.default.take();
        self.pack.layers[top].items.truncate(count);
        self.pack.sources.truncate(file);
        Ok(report?.failures)
    }

    /// A note of the tests that pass without a rule and fail with it, if there are any.
    fn damage(&mut self, text: &str) -> Result<Option<String>, Error> {
        const SHOWN: usize = 3;
        let options = TestOptions { inherited: true, invariants: false, cases: 0, ..TestOptions::default() };
        let mut broken = self.try_rule(text, &options)?;
        // Another rule's test also fails if the new one only does the same work first.
        broken.retain(|failure| {
            failure.differences.iter().any(|own| !matches!(own.outcome, Outcome::WrongRule | Outcome::NowPasses))
        });
        if !broken.is_empty() {
            let before = self.test(&options)?.failures;
            broken.retain(|failure| before.iter().all(|own| own.position != failure.position));
        }
        broken.dedup_by(|a, b| a.position == b.position);
        let shown: Vec<_> = broken.iter().take(SHOWN).map(ToString::to_string).collect();
        let note = format!(
            "the rule breaks {} of the pack's tests; narrow it, or accept them\n{}",
            broken.len(),
            shown.join("\n")
        );
        Ok((!broken.is_empty()).then_some(note))
    }
}
