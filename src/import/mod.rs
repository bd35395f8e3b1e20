//! Turns other tools' rule files into packs.
//!
//! ```
//! use negspec::import::{Importer, RuleFile, Tool};
//!
//! let file = RuleFile::new("triggers.txt", "no\t\t[PREN]\nbut\t\t[CONJ]\nmaybe\t\t[WHAT]\n");
//! let pack = Importer::new(Tool::Negex, "en").import(&[file])?;
//! assert!(pack.lexicon.contains("negation_forward"));
//! assert_eq!(pack.skipped[0].line, Some(3));
//! # Ok::<(), negspec::Error>(())
//! ```

mod classes;
mod expression;
mod extension;
mod medspacy;
mod negbio;
mod negex;
mod negspacy;
mod pack;
mod pycontext;
mod sections;
mod spacy;
mod trigger;
mod trigger_rules;

use std::path::Path;

pub use pack::ImportedPack;

use crate::formats::Problem;
use crate::formats::read::whole_file;
use crate::notation;
use crate::pack::bare_language;
use crate::{Error, Kind};
use trigger::Triggers;

/// The largest rule file, in MiB.
const MAX_FILE: usize = 8;

/// A tool whose rules can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Tool {
    /// NegEx or ConText trigger files
    Negex,
    /// medspaCy's ConText and section rules, as JSON
    Medspacy,
    /// pyConText's modifiers, as TSV or YAML
    Pycontext,
    /// A negspacy term set, as JSON
    Negspacy,
    /// NegBio or CheXpert patterns
    Negbio,
}

impl Tool {
    /// Its name, as its authors write it.
    pub fn name(self) -> &'static str {
        ["NegEx", "medspaCy", "pyConText", "negspacy", "NegBio"][self as usize]
    }

    /// Whether its files leave it to the user to say what kind of cue they hold.
    pub fn needs_kind(self) -> bool {
        matches!(self, Self::Negex | Self::Negbio)
    }
}

/// One of a tool's rule files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RuleFile {
    /// What messages call it.
    pub name: String,
    /// Its content.
    pub text: String,
    /// The kind of its cues, for a tool that [needs one](Tool::needs_kind).
    pub kind: Kind,
}

impl RuleFile {
    /// A file with this content. Its kind is what its name says, as in `history_triggers.txt`, or else negation.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let name = name.into();
        let own = bare_name(&name);
        let hints = [
            ("uncertain", Kind::SPECULATION),
            ("speculat", Kind::SPECULATION),
            ("family", Kind::EXPERIENCER),
            ("histor", Kind::HISTORICAL),
            ("hypothetical", Kind::HYPOTHETICAL),
            ("experiencer", Kind::EXPERIENCER),
        ];
        let kind = hints.into_iter().find(|(hint, _)| own.contains(hint)).map_or(Kind::NEGATION, |(_, kind)| kind);
        Self { name, text: text.into(), kind }
    }

    /// Reads a file, gzipped or not.
    ///
    /// # Errors
    /// If it cannot be read, or is neither UTF-8 nor UTF-16.
    pub fn read(path: &Path) -> Result<Self, Error> {
        Ok(Self::new(path.display().to_string(), whole_file(path, MAX_FILE)?))
    }
}

/// A file's name without its folders, in lower case.
fn bare_name(path: &str) -> String {
    Path::new(path).file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// How to import.
#[derive(Clone, Debug)]
#[must_use]
pub struct Importer {
    tool: Tool,
    language: String,
    extend: bool,
}

impl Importer {
    /// An importer of packs that stand alone, and behave as the rules did in their own tool.
    pub fn new(tool: Tool, language: &str) -> Self {
        Self { tool, language: bare_language(language), extend: false }
    }

    /// Whether the pack adds to the language's built-in one instead.
    pub fn extend(self, extend: bool) -> Self {
        Self { extend, ..self }
    }

    /// Makes one pack of the files. A rule that cannot be carried over is listed in [`ImportedPack::skipped`].
    ///
    /// # Errors
    /// If a file is not in the tool's format, no rule gives a cue, or the pack would pass a limit.
    pub fn import(&self, files: &[RuleFile]) -> Result<ImportedPack, Error> {
        let code = &self.language;
        if !(2..=3).contains(&code.len()) || !code.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return Err(Error::Options(format!("`{}` is not a language code, such as en", code.escape_debug())));
        }
        let (mut log, mut triggers, mut patterns) = (Log::default(), Triggers::default(), negbio::Patterns::default());
        let mut headers = sections::Headers::default();
        for file in files {
            if file.text.len() > MAX_FILE << 20 {
                return Err(Error::file(&file.name, format!("larger than {MAX_FILE} MiB, the limit")));
            }
            let text = file.text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
            log.file.clone_from(&file.name);
            let read = match self.tool {
                Tool::Negex => negex::read(&text, file.kind, &mut triggers, &mut log),
                Tool::Medspacy => medspacy::read(&text, code, (&mut triggers, &mut headers), &mut log),
                Tool::Pycontext => pycontext::read(&text, &mut triggers, &mut log),
                Tool::Negspacy => negspacy::read(&text, code, &mut triggers, &mut log),
                Tool::Negbio => patterns.read(&text, file, &mut log),
            };
            read.map_err(|reason| Error::file(&file.name, reason))?;
        }
        let body = match self.tool {
            Tool::Negbio => patterns.write(self.extend),
            tool if self.extend => extension::write(&triggers, tool, code)?,
            tool => trigger_rules::write(&triggers, tool),
        };
        // Headers alone deny nothing, so they always go over the language's pack.
        let only_headers = body.is_none() && triggers.classes.is_empty() && !headers.is_empty();
        let Some(mut body) = body.or_else(|| only_headers.then(pack::Body::default)) else {
            let first = log.skipped.first().map(|first| format!("; the first that was left out: {first}"));
            let reason = format!("there is no {} rule that gives a cue{}", self.tool.name(), first.unwrap_or_default());
            return Err(Error::file(log.file, reason));
        };
        body.lexicon += &headers.lexicon();
        body.rules += &headers.rules();
        ImportedPack::new(&self.clone().extend(self.extend || only_headers), body, log)
    }
}

/// What became of the rules so far.
#[derive(Default)]
struct Log {
    file: String,
    carried: usize,
    skipped: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl Log {
    fn problem(&self, line: usize, message: String) -> Problem {
        Problem { input: self.file.clone(), line: Some(line), message }
    }

    /// Runs the import of the rule on a line, which gives its warnings or the reason why it is left out.
    fn rule(&mut self, line: usize, import: impl FnOnce(&mut Vec<String>) -> Result<(), String>) {
        let mut warnings = Vec::new();
        match import(&mut warnings) {
            Ok(()) => {
                self.carried += 1;
                warnings.dedup();
                warnings.into_iter().for_each(|warning| self.warnings.push(self.problem(line, warning)));
            }
            Err(reason) => self.skipped.push(self.problem(line, reason)),
        }
    }
}

/// The lines of a text that hold something other than a `#` comment, trimmed, with their numbers.
fn rule_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
}

/// Gives the line on which a slice of `text` starts.
fn line_finder(text: &str) -> impl Fn(&str) -> usize {
    let (start, breaks) = (text.as_ptr().addr(), memchr::memchr_iter(b'\n', text.as_bytes()).collect::<Vec<_>>());
    move |slice| breaks.partition_point(|&at| start + at < slice.as_ptr().addr()) + 1
}
