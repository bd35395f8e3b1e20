//! `pack.yaml`: what a pack extends, which files it has, and its policies.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::term_grammar::TermGrammar;
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem, Source};
use crate::kind::Kind;
use crate::layout::Splitting;
use crate::lexicon::{Inflections, read_yaml};
use crate::text::Folder;

/// The version of the pack format: manifest, lexicons and rules together.
const FORMAT: u32 = 2;
/// Kinds are kept in bit masks.
const MAX_KINDS: usize = 64;
/// The most characters that one folds to, and the most endings that replace one.
const MAX_FOLD: usize = 4;
const MAX_ENDINGS: usize = 1_000;

/// Which of two overlapping cues survives.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
#[cfg_attr(schemas, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Overlap {
    /// Cues inside a pseudo-cue go; then the leftmost wins, and of those the longest.
    #[default]
    Leftmost,
    /// The one with the most tokens wins, pseudo-cues competing as cues do.
    Longest,
    /// Only one that lies wholly inside another goes.
    Outermost,
    /// All stay, and pseudo-cues hide nothing.
    All,
}

/// `pack.yaml`: what a pack extends, which files it has, and its policies.
#[derive(Default, Deserialize)]
#[cfg_attr(schemas, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a manifest, with lines such as `format: 2`")]
pub(crate) struct Manifest {
    /// The version of the pack format.
    #[cfg_attr(schemas, schemars(extend("enum" = Vec::from_iter((1..=FORMAT).rev()))))]
    pub format: u32,
    /// A code such as `de`. Without it, the language of the pack that this one extends.
    pub language: Option<String>,
    /// A built-in language, `ud` for the shared rules, a preset or a relative folder.
    pub extends: Option<String>,
    /// The lexicon files, in order. Without it, every `*lexicon.yaml`.
    lexicons: Option<Vec<String>>,
    /// The rule files, in order. Without it, every `*.rules`, by name.
    rules: Option<Vec<String>>,
    /// A model from `train-parser`. Without it, `parser.model` or else the language's own.
    pub parser: Option<String>,
    /// Kinds of your own, beside the standard ones.
    #[serde(default)]
    kinds: Vec<String>,
    /// For `lemmas`: each ending and the endings that replace it, as `{e: [es, ed, ing]}`.
    #[serde(default)]
    inflections: Inflections,
    /// Characters that count as others, as `{無: 无}`.
    #[serde(default)]
    fold: FxHashMap<char, String>,
    /// Letters of which three or more in a row count as one.
    #[serde(default)]
    squeeze: Vec<char>,
    /// Prefixes that a word may shed to match a term.
    #[serde(default)]
    proclitics: Vec<String>,
    /// Words that match a term only if it has their accents and is no acronym.
    #[serde(default)]
    common_words: Vec<String>,
    /// What the language's grammar lets a term look like.
    #[serde(default)]
    terms: TermGrammar,
    /// Where sentences end.
    sentences: Option<Splitting>,
    /// Which of two overlapping cues survives.
    overlap: Option<Overlap>,
}

impl Manifest {
    pub fn read(file: usize, source: &Source) -> Result<Self, Problem> {
        /// Read first, so that a newer pack is refused for its version and not for its keys.
        #[derive(Deserialize)]
        #[serde(expecting = "a manifest, with lines such as `format: 2`")]
        struct Version {
            format: Option<u32>,
        }
        let place = source.locate(Place { file, ..Place::default() }, "format");
        match read_yaml::<Version>(file, source)?.format {
            Some(1..=FORMAT) => read_yaml::<Self>(file, source)?.within_limits(file, source),
            Some(other) => Err(Problem::new(
                place,
                format!("this pack has format {other}, and this negspec reads formats up to {FORMAT}"),
            )
            .help("upgrade negspec")),
            None => Err(Problem::new(place, "the manifest gives no format").help(format!("add `format: {FORMAT}`"))),
        }
    }

    /// The names of its lexicons, given the files that are `present` in its folder.
    pub fn lexicons(&self, present: &[String]) -> Vec<String> {
        self.lexicons.clone().unwrap_or_else(|| ending_with("lexicon.yaml", present))
    }

    /// The same for its rule files.
    pub fn rules(&self, present: &[String]) -> Vec<String> {
        self.rules.clone().unwrap_or_else(|| ending_with(".rules", present))
    }

    fn within_limits(self, file: usize, source: &Source) -> Result<Self, Problem> {
        let (key, message) = if self.fold.values().any(|folded| folded.chars().count() > MAX_FOLD) {
            ("fold", format!("a character folds to more than {MAX_FOLD} others, the limit"))
        } else if self.inflections.values().any(|endings| endings.len() > MAX_ENDINGS) {
            ("inflections", format!("a lemma has more than {MAX_ENDINGS} endings, the limit"))
        } else if self.terms.affixes() > MAX_ENDINGS {
            ("terms", format!("terms have more than {MAX_ENDINGS} endings, enclitics and articles, the limit"))
        } else {
            return Ok(self);
        };
        Err(Problem::new(source.locate(Place { file, ..Place::default() }, key), message))
    }
}

fn ending_with(ending: &str, names: &[String]) -> Vec<String> {
    names.iter().filter(|name| name.ends_with(ending)).cloned().collect()
}

/// What the manifests of a pack's layers say together.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Settings {
    pub language: Option<String>,
    pub inflections: Inflections,
    pub proclitics: Vec<String>,
    pub common_words: Vec<String>,
    pub terms: TermGrammar,
    pub splitting: Splitting,
    pub overlap: Overlap,
    own_kinds: Vec<Kind>,
    fold: FxHashMap<char, String>,
    squeeze: Vec<char>,
}

impl Settings {
    /// Puts a manifest's settings over those of the packs that it extends.
    pub(super) fn overlay(&mut self, manifest: Manifest, file: usize, source: &Source) -> Vec<Problem> {
        self.language = manifest.language.map(|code| super::bare_language(&code)).or(self.language.take());
        self.inflections.extend(manifest.inflections);
        self.fold.extend(manifest.fold);
        self.squeeze.extend(manifest.squeeze);
        self.proclitics.extend(manifest.proclitics);
        self.common_words.extend(manifest.common_words);
        self.terms.extend(manifest.terms);
        self.splitting = manifest.sentences.unwrap_or(self.splitting);
        self.overlap = manifest.overlap.unwrap_or(self.overlap);
        let kinds = source.locate(Place { file, ..Place::default() }, "kinds");
        let refused = |name: &String| {
            let reason = self.add_kind(name).err()?;
            Some(Problem::new(source.locate(kinds, name), format!("`{name}` cannot be a kind")).help(reason))
        };
        manifest.kinds.iter().filter_map(refused).take(MAX_PROBLEMS).collect()
    }

    fn add_kind(&mut self, name: &str) -> Result<(), String> {
        /// Words of the rule language, and the other fields of a target in the output.
        const TAKEN: [&str; 9] = ["pseudo", "any", "affirmed", "span", "text", "label", "evidence", "start", "end"];
        let known = self.kinds();
        if known.iter().any(|kind| kind.name() == name) {
            Ok(())
        } else if !name.starts_with(|c: char| c.is_ascii_lowercase())
            || !name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
        {
            Err("use lower-case letters, digits and `_`".to_owned())
        } else if TAKEN.contains(&name) || known.iter().any(|kind| kind.field() == name) {
            Err("that name has another meaning".to_owned())
        } else if known.len() == MAX_KINDS {
            Err(format!("a pack can have at most {MAX_KINDS} kinds"))
        } else {
            self.own_kinds.push(Kind::declared(name));
            Ok(())
        }
    }

    /// The standard kinds, then the pack's own.
    pub fn kinds(&self) -> Vec<Kind> {
        Kind::STANDARD.iter().chain(&self.own_kinds).copied().collect()
    }

    /// The folds of one character into one other.
    #[cfg(feature = "cli")]
    pub fn simple_folds(&self) -> impl Iterator<Item = (char, char)> {
        self.fold.iter().filter_map(|(&written, read)| Some((written, read.parse().ok()?)))
    }

    pub fn folder(&self) -> Folder {
        Folder::new(self.fold.clone(), self.squeeze.clone())
    }
}
