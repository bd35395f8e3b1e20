//! All that a detector is made from, so that another process or machine can make it again.

use std::path::{self, Component, Path, PathBuf};
use std::{fs, io};

use negspec::formats::Detectors;
use negspec::formats::plumbing::pack_files;
use negspec::{Builder, Error, Model, Term};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::errors::{OptionError, building};

/// The version of pickles.
const FORMAT: u32 = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub lang: Option<String>,
    pub profile: Option<String>,
    pub preset: Option<String>,
    pub rules: Option<PathBuf>,
    pub model: Option<PathBuf>,
    pub terms: Option<Vec<Term>>,
    #[serde(default)]
    pub exact_terms: bool,
    #[serde(default)]
    pub term_set: Option<String>,
    #[serde(default)]
    pub sections: Vec<String>,
    #[serde(default)]
    pub doubt: bool,
    pub parser: String,
}

impl Options {
    /// The options that name a file or folder which travels with the detector.
    fn paths(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        self.rules.iter_mut().chain(&mut self.model)
    }

    fn files(&self) -> Result<Vec<PathBuf>, Error> {
        let pack = self.rules.as_deref().map_or(Ok(Vec::new()), pack_files)?;
        Ok(pack.into_iter().chain(self.model.clone()).collect())
    }

    fn builder(self) -> Result<Builder, Error> {
        let mut builder = Builder::default().parser(self.parser.parse()?).sections(self.sections).doubt(self.doubt);
        builder = self.lang.into_iter().fold(builder, Builder::language);
        builder = self.profile.into_iter().fold(builder, Builder::profile);
        builder = self.preset.into_iter().fold(builder, Builder::preset);
        builder = self.rules.into_iter().fold(builder, Builder::rules);
        builder = self.model.map(Model::load).transpose()?.into_iter().fold(builder, Builder::model);
        builder = self.term_set.map(|name| name.parse()).transpose()?.into_iter().fold(builder, Builder::term_set);
        Ok(self.terms.into_iter().fold(builder, Builder::terms).exact_terms(self.exact_terms))
    }
}

/// A recipe as it is pickled: the format, the options as JSON, and each file's path and content.
pub type State = (u32, String, Vec<(String, Vec<u8>)>);

#[derive(PartialEq)]
pub struct Recipe {
    pub options: Options,
    /// As they were when the detector was made.
    files: Vec<(String, Vec<u8>)>,
}

impl Recipe {
    /// Builds the detectors, and keeps a copy of the files that they came from.
    pub fn record(mut options: Options) -> PyResult<(Self, Detectors)> {
        let detectors = options.clone().builder().and_then(Detectors::new).map_err(building)?;
        for path in options.paths() {
            *path = path::absolute(&path)?;
        }
        let copy = |path: PathBuf| Ok((path.to_string_lossy().into_owned(), fs::read(path)?));
        let files = options.files().map_err(building)?.into_iter().map(copy).collect::<io::Result<_>>()?;
        Ok((Self { options, files }, detectors))
    }

    /// Builds something from the copies, laid out for a moment in a temporary folder.
    pub fn replay<T>(&self, build: impl FnOnce(Builder) -> Result<T, Error>) -> PyResult<T> {
        let mut options = self.options.clone();
        if self.files.is_empty() {
            return options.builder().and_then(build).map_err(building);
        }
        let root = tempfile::tempdir()?;
        for (path, content) in &self.files {
            let path = inside(root.path(), Path::new(path))?;
            fs::create_dir_all(path.parent().unwrap_or(root.path()))?;
            fs::write(path, content)?;
        }
        for path in options.paths() {
            *path = inside(root.path(), path)?;
        }
        options.builder().and_then(build).map_err(building)
    }

    pub fn state(&self) -> PyResult<State> {
        let options = serde_json::to_string(&self.options).map_err(io::Error::from)?;
        Ok((FORMAT, options, self.files.clone()))
    }

    pub fn from_state(state: &Bound<'_, PyAny>) -> PyResult<Self> {
        let format: u32 = state.get_item(0)?.extract()?;
        if format > FORMAT {
            let message =
                format!("this pickle has format {format}, and this negspec reads formats up to {FORMAT}; upgrade it");
            return Err(OptionError::new_err(message));
        }
        let (_, options, files): State = state.extract()?;
        let mut options: Options = serde_json::from_str(&options).map_err(io::Error::from)?;
        // The terms of format 1 were written for exact matching, and a saved detector cannot be given that option.
        options.exact_terms |= format == 1;
        Ok(Self { options, files })
    }
}

/// The place of a recorded path under `root`. A `..` is kept, since packs name one another by it, but may not leave `root`.
fn inside(root: &Path, path: &Path) -> PyResult<PathBuf> {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_) | Component::ParentDir));
    let step = |depth: usize, part| if part == Component::ParentDir { depth.checked_sub(1) } else { Some(depth + 1) };
    match parts.clone().try_fold(0, step) {
        Some(_) => Ok(root.join(parts.collect::<PathBuf>())),
        None => Err(OptionError::new_err("the saved detector names a file outside its own folders")),
    }
}
