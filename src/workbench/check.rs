//! Finds all that is wrong with a pack, or probably not what its author meant.

use std::sync::LazyLock;

use regex::Regex;

use super::{TestOptions, Workbench, rules, shadows, slips, unscoped, words};
use crate::diagnostic::{Place, Problem, Source};
use crate::{Diagnostic, Error, Severity};

/// The most warnings for one pack.
const MAX_WARNINGS: usize = 200;

impl Workbench {
    /// The errors and warnings of each pack's own files. A pack's rule counts as tested if a test
    /// makes it fire there, or in one of these packs that extends it.
    ///
    /// # Errors
    /// If a suite or a model cannot be read.
    pub fn check(packs: &[Self]) -> Result<Vec<Diagnostic>, Error> {
        let mut findings = packs.iter().map(Self::examine).collect::<Result<Vec<_>, _>>()?;
        if findings.iter().all(|found| found.errors.is_empty()) {
            let reports = Self::test_all(packs, &TestOptions::as_written())?;
            for ((pack, report), found) in packs.iter().zip(reports).zip(&mut findings) {
                // Rules for no language in particular have no words to be tested on.
                if packs.iter().any(|user| user.pack.settings.language.is_some() && user.includes(pack)) {
                    found.warnings.extend(pack.untested(&report.uncovered));
                }
            }
        }
        let mut diagnostics = Vec::new();
        for diagnostic in findings.into_iter().flat_map(Findings::diagnostics) {
            // An error in a shared file is found again in each pack that extends it.
            if !diagnostics.contains(&diagnostic) {
                diagnostics.push(diagnostic);
            }
        }
        Ok(diagnostics)
    }

    pub(super) fn examine(&self) -> Result<Findings, Error> {
        let (pack, mut errors, mut warnings) = (&self.pack, Vec::new(), Vec::new());
        match pack.lookalikes().and_then(|_| shadows::find(self)) {
            Ok(shadowed) => warnings.extend(shadowed.into_iter().chain(unscoped::find(pack))),
            Err(Error::Pack(found)) => errors.extend(found),
            Err(other) => return Err(other),
        }
        let (cases, sources) = match self.cases(false) {
            Ok(read) => read,
            Err(Error::Pack(found)) => {
                errors.extend(found);
                (Vec::new(), pack.sources.clone())
            }
            Err(other) => return Err(other),
        };
        warnings.extend(self.oversights(&sources));
        let own = &pack.layers[self.top()];
        if !words::has_cues(pack) {
            let problem =
                Problem::new(Place::default(), "this pack is empty: it has no cue, so it would affirm everything");
            let problem = problem.help("give a class a `kind` and `forms` in lexicon.yaml, or extend a language");
            errors.push(Diagnostic::new(Severity::Error, problem, &sources));
        } else if own.classes.is_empty() && own.items.is_empty() && cases.is_empty() && errors.is_empty() {
            let problem = Problem::new(Place::default(), "this pack is empty: it adds no words, rules or tests");
            warnings.push(problem.help("words go in lexicon.yaml, rules in *.rules, and suites in tests/"));
        }
        Ok(Findings { errors, warnings, sources })
    }

    /// The warnings that need no compiler. The `sources` are those of its [`cases`](Self::cases).
    pub(super) fn oversights(&self, sources: &[Source]) -> Vec<Problem> {
        let (pack, kinds) = (&self.pack, self.pack.settings.kinds());
        let mut found =
            [words::duplicates(pack), words::unused(pack), words::idle_removals(pack), self.unread_files()].concat();
        let own_files = [0].into_iter().chain(pack.own_sources..sources.len());
        found.extend(own_files.flat_map(|file| hidden_characters(file, &sources[file])));
        let suites = pack.sources.len()..sources.len();
        found.extend(suites.flat_map(|file| slips::in_suite(file, &sources[file], &kinds)));
        let classes = pack.layers[self.top()].classes.iter();
        found.extend(classes.flat_map(|class| slips::regular_expressions(class, &sources[class.place.file])));
        found
    }

    pub(super) fn untested(&self, uncovered: &[String]) -> impl Iterator<Item = Problem> {
        // A shared rule may be for words or kinds that only its users' packs have. It can then give a near miss alone.
        let is_shared = self.pack.settings.language.is_none();
        let untested = rules(&self.pack, self.top()).filter(move |rule| {
            uncovered.contains(&rule.name.text) && !rule.examples.iter().any(|example| example.fires || is_shared)
        });
        untested.map(|rule| {
            Problem::new(rule.name.place, format!("no test makes the rule `{}` fire", rule.name.text))
                .help("add `test \"...\"` to it, or an example to a suite")
        })
    }

    /// Rule files and lexicons that lie in the folder, and that the manifest leaves out.
    fn unread_files(&self) -> Vec<Problem> {
        /// The settings of `train-parser`.
        const PARSER_SETTINGS: &str = "parser.yaml";
        let folder = &self.pack.folders[self.top()];
        let unread = |name: &String| {
            let path = folder.join(name).to_string();
            [".rules", ".yaml", ".yml"].iter().any(|ending| name.to_lowercase().ends_with(ending))
                && name != PARSER_SETTINGS
                && !self.pack.sources.iter().any(|source| source.path == path)
        };
        let problem = |name| {
            Problem::new(Place::default(), format!("{name} is in the folder, but is not read"))
                .help("list it under `rules` or `lexicons` here, or move it to tests/ if it is a suite")
        };
        folder.children().into_iter().filter(unread).map(problem).collect()
    }
}

pub(super) struct Findings {
    errors: Vec<Diagnostic>,
    warnings: Vec<Problem>,
    sources: Vec<Source>,
}

impl Findings {
    pub fn diagnostics(self) -> impl Iterator<Item = Diagnostic> {
        self.errors.into_iter().chain(as_warnings(self.warnings, &self.sources))
    }
}

pub(super) fn as_warnings(mut problems: Vec<Problem>, sources: &[Source]) -> Vec<Diagnostic> {
    problems.sort();
    problems.truncate(MAX_WARNINGS);
    problems.into_iter().map(|problem| Diagnostic::new(Severity::Warning, problem, sources)).collect()
}

/// Characters that make a file read differently from how it looks.
pub(super) static HIDDEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(\p{Bidi_Control})|[\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}--\t\r\n\p{Variation_Selector}]")
        .expect("it is valid")
});

fn hidden_characters(file: usize, source: &Source) -> impl Iterator<Item = Problem> {
    HIDDEN.captures_iter(&source.text).take(MAX_WARNINGS).map(move |found| {
        let (whole, sort) = (found.get_match(), found.get(1).map_or("an invisible", |_| "a bidirectional control"));
        let code = whole.as_str().chars().next().map_or(0, u32::from);
        Problem::new(
            Place { file, start: whole.start(), end: whole.end() },
            format!("U+{code:04X} is {sort} character"),
        )
        .help(format!("delete it or, where it is meant, write \"\\u{code:04X}\" in a YAML file"))
    })
}
