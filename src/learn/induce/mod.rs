//! Induces a readable pack from annotated texts: cue entries, pseudo-cues and scope rules.
//!
//! Each step loads the pack so far and runs it over the gold, so every count is the engine's own.

mod common;
mod entries;
mod examples;
mod mentions;
mod patterns;
mod scopes;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use common::CommonWords;

use super::train::corpus::annotations;
use super::train::{MIN_GOLD, check_gold};
use crate::formats::OutputFile;
use crate::gold::{Record, Scores};
use crate::pack::{MANIFEST, bare_language};
use crate::review::Suite;
use crate::{Detector, Error, Kind};

/// What to induce.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct InduceOptions {
    /// The code of the gold's language.
    pub language: String,
    /// The profile that the pack is for.
    pub profile: String,
    /// Extend the language's built-in pack with what it lacks, instead of standing alone. Gold that has mentions
    /// and no cues always extends a language that is built in.
    pub extend: bool,
    /// Copy some of the gold's sentences into the pack, as tests.
    pub tests: bool,
    /// How often the gold must show an entry.
    pub min_count: usize,
}

impl InduceOptions {
    /// A standalone pack without tests, of entries that are seen twice.
    pub fn new(language: &str) -> Self {
        Self {
            language: bare_language(language),
            profile: "default".to_owned(),
            extend: false,
            tests: false,
            min_count: 2,
        }
    }
}

/// A pack that has not yet been saved.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct InducedPack {
    /// Each file's path within the pack, and its text.
    pub files: Vec<(&'static str, String)>,
    /// The numbers of its cue entries, pseudo-cues and scope rules.
    pub sizes: [usize; 3],
    /// The number of words that a cue does not reach a mention past.
    pub stops: usize,
    /// Its figures on the gold that it came from. They will be lower on other texts.
    pub scores: Scores,
}

impl InducedPack {
    /// Writes the files into a folder, and gives their paths.
    ///
    /// # Errors
    /// If the folder already has one of the files, or they cannot be written.
    pub fn save(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let paths: Vec<PathBuf> = self.files.iter().map(|(name, _)| folder.join(name)).collect();
        if let Some(path) = paths.iter().find(|path| path.exists()) {
            return Err(Error::file(path, "it already exists; choose another folder"));
        }
        // The manifest goes last, so that a folder that is left unfinished is no pack.
        for (path, (_, text)) in paths.iter().zip(&self.files).rev() {
            let write = || {
                fs::create_dir_all(path.parent().unwrap_or(folder))?;
                let mut file = OutputFile::create(path)?;
                file.write_all(text.as_bytes())?;
                file.commit()
            };
            write().map_err(|error| Error::file(path, error))?;
        }
        Ok(paths)
    }
}

/// The pack so far.
#[derive(Clone)]
struct Draft<'a> {
    options: &'a InduceOptions,
    lexicon: String,
    rules: String,
    own_kinds: Vec<Kind>,
}

impl Draft<'_> {
    fn files(&self) -> Vec<(&'static str, String)> {
        let InduceOptions { language, extend, .. } = self.options;
        let mut manifest = format!("format: 2\nlanguage: {}\n", quoted(language));
        if *extend {
            manifest += &format!("extends: {language}\n");
        }
        if !self.own_kinds.is_empty() {
            let names: Vec<String> = self.own_kinds.iter().map(|kind| quoted(kind.name())).collect();
            manifest += &format!("kinds: [{}]\n", names.join(", "));
        }
        let files = [(MANIFEST, manifest), ("lexicon.yaml", self.lexicon.clone()), ("main.rules", self.rules.clone())];
        files
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(name, text)| (name, format!("{}\n", text.trim())))
            .collect()
    }

    fn load(&self) -> Result<Detector, Error> {
        let folder = tempfile::tempdir().map_err(|error| Error::file(std::env::temp_dir(), error))?;
        for (name, text) in self.files() {
            fs::write(folder.path().join(name), text).map_err(|error| Error::file(folder.path(), error))?;
        }
        Detector::builder().rules(folder.path()).profile(&self.options.profile).build()
    }

    /// The one profile in which the pack's additions count, unless they count in all.
    fn only_in(&self) -> Option<&str> {
        Some(self.options.profile.as_str()).filter(|&profile| self.options.extend && profile != "default")
    }

    fn add_rule(&mut self, comment: &str, head: &str, statements: &[String]) {
        let only = self.only_in().map_or(String::new(), |profile| format!(" in {profile}"));
        let body: String = statements.iter().map(|statement| format!("  {statement}\n")).collect();
        self.rules += &format!("\n## {}\n{head}{only} {{\n{body}}}\n", comment.replace('\n', "\n## "));
    }
}

/// A string as YAML reads it back.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Induces a pack. It holds no sentence of the gold, and no word that it shows to be a name, unless
/// [`tests`](InduceOptions::tests) is set.
///
/// # Errors
/// If the language or the profile is unknown; or the gold has too few cues and mentions, or is in another language.
pub fn induce(options: &InduceOptions, records: &[Record]) -> Result<InducedPack, Error> {
    let cues = || records.iter().flat_map(annotations).filter(|gold| !gold.cue.is_empty());
    let has_cues = cues().count() >= MIN_GOLD;
    // A few hundred mentions show what a pack gets wrong, and not all that it gets right.
    let extend = options.extend || !has_cues && crate::languages().contains(&options.language);
    let options = &InduceOptions { extend, ..options.clone() };
    let InduceOptions { language, profile, extend, .. } = options;
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_')
    };
    if let Some(name) = [language, profile].into_iter().find(|name| !is_name(name)) {
        return Err(Error::Options(format!("`{}` cannot be the name of a language or a profile", name.escape_debug())));
    }
    if *extend {
        Detector::builder().language(language).profile(profile).build()?;
    }
    let kinds: Vec<Kind> = cues().map(|gold| gold.kind).collect::<indexmap::IndexSet<_>>().into_iter().collect();
    let own_kinds = kinds.iter().copied().filter(|kind| !Kind::STANDARD.contains(kind)).collect();
    let rules = if *extend || profile == "default" { String::new() } else { format!("profile {profile} {{}}\n") };
    let mut draft = Draft { options, lexicon: String::new(), rules, own_kinds };
    let base = draft.load()?;
    check_gold(records, &base, cues().count())?;

    let is_for_cues = |record: &Record| has_cues && record.annotations.is_some();
    let (records, reviewed): (Vec<Record>, Vec<Record>) = records.iter().cloned().partition(is_for_cues);
    let cleaned = |records: &[Record]| Vec::from_iter(records.iter().map(|record| record.cleaned(base.stars)));
    let (mut sizes, mut stops) = ([0; 3], 0);
    if has_cues {
        let cleaned = cleaned(&records);
        let common = CommonWords::of(&cleaned, &base)?;
        sizes[0] = entries::add_cues(&mut draft, &base, &cleaned, &common, &kinds)?;
        sizes[1] = entries::add_pseudo_cues(&mut draft, &cleaned, &common, &kinds)?;
        sizes[2] = scopes::add_rules(&mut draft, &cleaned, &common, &kinds)?;
    }
    let reviewed: Vec<Record> = reviewed.into_iter().filter(|record| !record.targets.is_empty()).collect();
    if !reviewed.is_empty() {
        let [cues, pseudo_cues, own_stops] = mentions::add_entries(&mut draft, &cleaned(&reviewed))?;
        (sizes[0], sizes[1], stops) = (sizes[0] + cues, sizes[1] + pseudo_cues, own_stops);
    }

    let (detector, mut scores) = (draft.load()?, Scores::new(&kinds));
    let analyses = records.iter().map(|record| detector.analyze_targets(&record.text, record.questions()));
    let analyses = analyses.collect::<Result<Vec<_>, _>>()?;
    records.iter().zip(&analyses).for_each(|(record, analysis)| scores.add(record, analysis));
    for record in &reviewed {
        scores.add(record, &detector.analyze_targets(&record.text, record.questions())?);
    }
    let mut files = draft.files();
    if options.tests && !reviewed.is_empty() {
        files.push(("tests/reviewed.yaml", Suite::new(&reviewed, &detector, Some(profile))?.yaml));
    }
    if options.tests {
        files.extend(examples::suite(profile, &records, &analyses, &kinds).map(|suite| ("tests/gold.yaml", suite)));
    }
    Ok(InducedPack { files, sizes, stops, scores })
}
