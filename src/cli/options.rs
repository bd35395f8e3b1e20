//! The options that choose a detector, shared by every command that runs one.

use std::path::PathBuf;

use super::Failure;
use crate::formats::read_terms;
use crate::{Builder, Model, TermSet};

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Detector")]
pub(super) struct DetectorOptions {
    /// The language: en, es, fr, zh, ar, that of --rules, or auto to find it for each record. A record's own `lang` overrides it
    #[arg(short, long, value_name = "CODE")]
    pub lang: Option<String>,
    /// The annotation guideline to follow, such as bioscope [default: default]
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,
    /// A built-in rendering of a published system, such as negex, instead of the language's pack
    #[arg(long, value_name = "NAME", conflicts_with = "rules")]
    pub preset: Option<String>,
    /// A pack of your own, which extends or replaces the built-in one for its language
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub rules: Option<PathBuf>,
    /// A model from `negspec learn`, which revises the rules' answers. It brings its language and profile
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,
    /// Where dependency trees come from: builtin, none or udpipe:FILE
    #[arg(long, value_name = "PARSER", default_value = "builtin")]
    pub parser: String,
    /// Terms whose mentions become targets: one on each line, or a table with `term`, `label`, `synonyms`, `exclude`, `code`, `chronic` and others
    #[arg(long, value_name = "FILE")]
    pub terms: Option<PathBuf>,
    /// Match the terms of --terms only as they are written: no inflections, affixes, stems, gaps or regular expressions
    #[arg(long, requires = "terms")]
    pub exact_terms: bool,
    /// A built-in list of terms, alone or beside --terms. It brings its language, and `negspec terms` prints it
    #[arg(long, value_name = "NAME")]
    pub term_set: Option<TermSet>,
    /// Report terms and findings only in these sections, such as findings,impression; `none` is the text outside all
    #[arg(long, value_name = "CATEGORIES", value_delimiter = ',')]
    pub sections: Vec<String>,
}

impl DetectorOptions {
    /// A builder with these options. For records in several languages, give it to `formats::Detectors`.
    pub fn builder(&self) -> Result<Builder, Failure> {
        let mut builder = Builder::default().parser(self.parser.parse()?).sections(&self.sections);
        if let Some(code) = &self.lang {
            builder = builder.language(code);
        }
        if let Some(name) = &self.profile {
            builder = builder.profile(name);
        }
        if let Some(name) = &self.preset {
            builder = builder.preset(name);
        }
        if let Some(folder) = &self.rules {
            builder = builder.rules(folder);
        }
        if let Some(path) = &self.model {
            builder = builder.model(Model::load(path)?);
        }
        if let Some(path) = &self.terms {
            builder = builder.terms(read_terms(path)?).exact_terms(self.exact_terms);
        }
        if let Some(set) = self.term_set {
            builder = builder.term_set(set);
        }
        Ok(builder)
    }
}

/// The options that choose a pack, for the commands that read or write rules.
#[derive(clap::Args)]
#[command(next_help_heading = "Pack")]
pub(super) struct PackOptions {
    /// The language: en, es, fr, zh, ar, or that of --rules
    #[arg(short, long, value_name = "CODE")]
    lang: Option<String>,
    /// A built-in rendering of a published system, such as negex, instead of the language's pack
    #[arg(long, value_name = "NAME", conflicts_with = "rules")]
    preset: Option<String>,
    /// A pack of your own
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    rules: Option<PathBuf>,
}

impl PackOptions {
    /// Whether they name only the rules that all languages share.
    pub fn is_shared(&self) -> bool {
        self.lang.as_deref() == Some("ud") && self.preset.is_none() && self.rules.is_none()
    }

    pub fn builder(&self) -> Builder {
        let builder = self.lang.iter().fold(Builder::default(), Builder::language);
        self.rules.iter().fold(self.preset.iter().fold(builder, Builder::preset), Builder::rules)
    }
}
