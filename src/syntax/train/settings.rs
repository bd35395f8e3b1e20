//! What training needs to know about a language besides its treebanks.

use std::collections::BTreeMap;
use std::num::NonZero;

use serde::Deserialize;

use super::Error;
use super::frames::Frames;
use crate::syntax::builtin::alphabet::Spelling;
use crate::syntax::builtin::clitics::Inventory;
use crate::syntax::builtin::kinship::Stems;
use crate::text::from_yaml;

/// The contents of a `parser.yaml`. The defaults suit any UD treebank.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "settings, with lines such as `passes: 10`")]
pub struct Settings {
    pub(super) spelling: Spelling,
    pub(super) words: Inventory,
    /// Features, or features with one value, that divide a universal tag for the parser.
    pub(super) tag_features: Vec<String>,
    /// Relations to rename before training.
    pub(super) relations: BTreeMap<String, String>,
    /// Relations to rename only where no punctuation sets the dependent off.
    pub(super) close_relations: BTreeMap<String, String>,
    /// Whether words inflect at their start as well as at their end.
    pub(super) prefixing: bool,
    /// Whether the models see more of each word and its surroundings, which takes longer.
    pub(super) thorough: bool,
    pub(super) stems: Stems,
    pub(super) passes: usize,
    /// The most words that a treebank after the first shows in one pass, so that it does not drown the first.
    pub(super) words_per_pass: NonZero<usize>,
    pub(super) features: Sizes,
    pub(super) restyle: Restyling,
    pub(super) fragments: Frames,
}

/// The most features that each model keeps.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a number for each model, such as `{tagger: 32768}`")]
pub(super) struct Sizes {
    pub segmenter: usize,
    pub tagger: usize,
    pub network: usize,
    pub parser: usize,
    pub labeller: usize,
}

/// The shares of sentences that are shown a second time, typed in another way.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a share for each style, such as `{run_on: 0.1}`")]
pub(super) struct Restyling {
    pub capitals: f32,
    pub lowercase: f32,
    pub unaccented: f32,
    /// Pairs of letters, the first of which is typed as the second when accents are left out.
    pub undotted: String,
    pub without_stop: f32,
    /// Without punctuation, and most of them run together with one or two others.
    pub run_on: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            spelling: Spelling::default(),
            words: Inventory::default(),
            tag_features: vec!["VerbForm".into(), "PronType=Rel".into(), "Poss".into()],
            relations: BTreeMap::new(),
            close_relations: BTreeMap::new(),
            prefixing: false,
            thorough: false,
            stems: Stems::default(),
            passes: 16,
            words_per_pass: const { NonZero::new(140_000).unwrap() },
            features: Sizes::default(),
            restyle: Restyling::default(),
            fragments: Frames::default(),
        }
    }
}

impl Default for Sizes {
    fn default() -> Self {
        Self { segmenter: 1 << 17, tagger: 1 << 15, network: 5000, parser: 1 << 17, labeller: 1 << 13 }
    }
}

impl Default for Restyling {
    fn default() -> Self {
        Self {
            capitals: 0.04,
            lowercase: 0.03,
            unaccented: 0.0,
            undotted: String::new(),
            without_stop: 0.06,
            run_on: 0.0,
        }
    }
}

impl Settings {
    /// Reads settings from YAML.
    ///
    /// # Errors
    /// Names an unknown key or a bad value, with its line.
    pub fn from_yaml(yaml: &str) -> Result<Self, Error> {
        let settings: Option<Self> = from_yaml(yaml).map_err(|error| Error::Settings(error.to_string()))?;
        let settings = settings.unwrap_or_default();
        for (key, pairs) in
            [("spelling.fold", &settings.spelling.fold), ("restyle.undotted", &settings.restyle.undotted)]
        {
            if let Some(pair) = pairs.split_whitespace().find(|pair| pair.chars().count() != 2) {
                return Err(Error::Settings(format!("{key}: `{pair}` is not a pair of characters")));
            }
        }
        for relation in settings.relations.values().chain(settings.close_relations.values()) {
            super::gold::check_label(relation).map_err(|problem| Error::Settings(format!("relations: {problem}")))?;
        }
        if !(1..=1000).contains(&settings.passes) {
            return Err(Error::Settings("passes: give a number from 1 to 1000".into()));
        }
        Ok(settings)
    }

    /// Reads the first character of each pair as the second, unless the settings have folds of their own.
    #[must_use]
    pub fn or_folds(mut self, pairs: impl IntoIterator<Item = (char, char)>) -> Self {
        if self.spelling.fold.is_empty() {
            let sorted: BTreeMap<_, _> = pairs.into_iter().collect();
            self.spelling.fold = sorted.into_iter().flat_map(|(written, read)| [written, read, ' ']).collect();
        }
        self
    }
}
