//! `--manifest`, and the options of the command that it records.

use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{ArgMatches, Command, FromArgMatches};

use crate::Error;
use crate::formats::{Detectors, Manifest, OutputFormat};

/// The input, which may be or name a patient's text, and what changes no result.
const UNRECORDED: [&str; 5] = ["files", "text", "out", "manifest", "threads"];

/// It must come first among a command's arguments, as the others take their values away.
#[derive(clap::Args)]
#[group(skip)]
pub(super) struct ManifestOptions {
    #[command(flatten)]
    given: Given,
    /// Also write, as JSON, the version, the options, and hashes of the rules, terms and model
    #[arg(long, value_name = "FILE", help_heading = "Output", display_order = 100)]
    pub manifest: Option<PathBuf>,
}

impl ManifestOptions {
    /// The run's manifest, if it has a file or the output has a place for it.
    pub fn of(&self, detectors: &Detectors, format: OutputFormat) -> Result<Option<Manifest>, Error> {
        if self.manifest.is_none() && !format.has_manifest() {
            return Ok(None);
        }
        let mut manifest = detectors.manifest()?;
        for (name, value) in &self.given.0 {
            manifest.options.entry(name.clone()).or_insert_with(|| value.clone());
        }
        Ok(Some(manifest))
    }
}

/// Each option on the command line with its value, so that a new option is recorded without being listed here.
struct Given(Vec<(String, String)>);

impl FromArgMatches for Given {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let is_group = |id: &str| matches!(matches.try_get_one::<clap::Id>(id), Ok(Some(_)));
        let is_given = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine) && !is_group(id);
        let option = |id: &str| {
            let values = matches.get_raw(id).into_iter().flatten();
            let values: Vec<_> = match matches.try_get_one::<PathBuf>(id) {
                Ok(_) => values.map(|path| Manifest::file_name(path.as_ref())).collect(),
                Err(_) => values.map(|value| value.to_string_lossy().into_owned()).collect(),
            };
            (id.replace('_', "-"), values.join(","))
        };
        let ids = matches.ids().map(clap::Id::as_str).filter(|id| !UNRECORDED.contains(id));
        Ok(Self(ids.filter(is_given).map(option).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}

impl clap::Args for Given {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
