//! Packs: folders of lexicons and rules, each with a manifest, layered over one another.

mod checksum;
pub(crate) mod compiled;
#[cfg(feature = "lsp")]
mod contents;
mod files;
mod manifest;
mod migration;
mod term_grammar;
mod unsaved;

use std::borrow::Cow;
use std::path::Path;

#[cfg(feature = "lsp")]
pub(crate) use contents::Contents;
pub(crate) use files::Location;
#[cfg(feature = "formats")]
pub(crate) use files::MAX_SOURCE;
pub(crate) use manifest::{Manifest, Overlap, Settings};
pub(crate) use term_grammar::WordSort;
pub(crate) use unsaved::Unsaved;

use crate::diagnostic::{Place, Problem, Source};
use crate::dsl::{self, Program, Written};
use crate::error::Error;
use crate::lexicon;
use migration::Migration;

pub(crate) const MANIFEST: &str = "pack.yaml";
const DEFAULT_PARSER: &str = "parser.model";
/// The most packs that extend one another.
const MAX_LAYERS: usize = 16;

/// Borrowed from the program if the model is built in.
type ModelBytes = Cow<'static, [u8]>;

/// The codes of the languages that are built in.
pub fn languages() -> Vec<String> {
    let mut names = Location::built_in("").children();
    names.retain(|name| name.len() == 2 && name != "ud");
    names
}

/// The names of the built-in presets.
pub fn presets() -> Vec<String> {
    languages().iter().flat_map(|language| Location::built_in(language).join("presets").children()).collect()
}

/// A pack and all that it extends, read but not yet compiled.
#[derive(Default)]
pub(crate) struct Pack {
    pub sources: Vec<Source>,
    /// The first source is its own manifest, and those from this one on are its own lexicons and rules.
    pub own_sources: usize,
    /// From the base pack upwards.
    pub layers: Vec<Written>,
    /// The folder of each layer.
    pub folders: Vec<Location>,
    pub settings: Settings,
    /// Over the words of all the sources that are not built in, if there are any.
    pub own_checksum: Option<checksum::Checksums>,
    /// What was read in the place of files on disk.
    pub unsaved: Unsaved,
    parser: Option<Location>,
    /// There is one from the first layer of format 1 on.
    migration: Option<Migration>,
}

impl Pack {
    /// A built-in language's pack. The code may be in any case and carry a region, as in `en-GB`.
    pub fn language(code: &str) -> Result<Self, Error> {
        let (known, bare) = (languages(), bare_language(code));
        match known.contains(&bare) {
            true => Self::load(Location::built_in(&bare)),
            false => Err(Error::unknown("language", code, known.iter().map(String::as_str))),
        }
    }

    pub fn preset(name: &str) -> Result<Self, Error> {
        match Self::find_preset(name) {
            Some(folder) => Self::load(folder),
            None => Err(Error::unknown("preset", name, presets().iter().map(String::as_str))),
        }
    }

    fn find_preset(name: &str) -> Option<Location> {
        let mut folders = languages().into_iter().map(|language| Location::built_in(&language).join("presets"));
        folders.find(|folder| folder.children().iter().any(|preset| preset == name)).map(|folder| folder.join(name))
    }

    /// The built-in packs that a manifest can extend by name, beside the presets.
    pub fn bases() -> Vec<String> {
        languages().into_iter().chain(["ud".to_owned()]).collect()
    }

    /// What `extends` means in the manifest of a folder.
    pub fn find_base(folder: &Location, base: &str) -> Location {
        match Self::bases().contains(&base.to_lowercase()) {
            true => Location::built_in(&base.to_lowercase()),
            false => Self::find_preset(base).unwrap_or_else(|| folder.join(base)),
        }
    }

    pub fn folder(folder: &Path) -> Result<Self, Error> {
        Self::load(Location::Disk(folder.to_owned()))
    }

    pub fn load(folder: Location) -> Result<Self, Error> {
        let (pack, error) = Self::load_what_reads(folder, Unsaved::default());
        error.map_or(Ok(pack), Err)
    }

    /// As much of a pack as can be read, and what is wrong with the rest.
    pub fn load_what_reads(folder: Location, unsaved: Unsaved) -> (Self, Option<Error>) {
        let (mut pack, mut problems) = (Self { unsaved, ..Self::default() }, Vec::new());
        let error = pack.add(folder, 0, &mut problems).err();
        let error = error.or_else(|| (!problems.is_empty()).then(|| Error::pack(problems, &pack.sources)));
        (pack, error)
    }

    /// Checks the pack, and compiles it for a profile or else for `default`.
    pub fn compile(&self, profile: Option<&str>) -> Result<Program, Error> {
        let settings = &self.settings;
        dsl::compile(&self.layers, &self.sources, settings.kinds(), (settings.folder(), &settings.inflections), profile)
    }

    /// The classes that resemble cues, as a lexicon of their own, so that they can change no status.
    pub fn lookalikes(&self) -> Result<lexicon::Lexicon, Error> {
        let (declarations, mut problems) = (self.layers.iter().flat_map(|layer| &layer.classes), Vec::new());
        let mut classes =
            lexicon::Classes::merge(declarations, &self.settings.kinds(), |_| true, &self.sources, &mut problems);
        classes.keep_lookalikes();
        let built = classes.build(self.settings.folder(), &self.settings.inflections, &mut problems);
        if problems.is_empty() { Ok(built) } else { Err(Error::pack(problems, &self.sources)) }
    }

    /// Adds a [probe](dsl::probe) that a tool's user has typed. Its problems are shown in a file of this name.
    pub fn add_probe(
        &mut self,
        name: &str,
        text: &str,
        read: fn(usize, &str) -> Result<Vec<dsl::ast::Item>, Problem>,
    ) -> Result<(), Error> {
        self.sources.push(Source { path: name.to_owned(), text: text.to_owned() });
        let items = read(self.sources.len() - 1, text).map_err(|problem| Error::pack(vec![problem], &self.sources))?;
        self.layers.last_mut().into_iter().zip([items]).for_each(|(layer, items)| layer.items.extend(items));
        Ok(())
    }

    /// The parser model that the pack names or inherits, or else that of its language, with its path.
    pub fn parser_model(&self) -> Result<Option<(String, ModelBytes)>, Error> {
        let of_language =
            || Some(Location::built_in(self.settings.language.as_ref()?).join(DEFAULT_PARSER)).filter(Location::exists);
        self.parser.clone().or_else(of_language).map(|model| Ok((model.to_string(), model.read_model()?))).transpose()
    }

    fn read(&mut self, file: &Location, is_rules: bool) -> Result<usize, Error> {
        let source = self.unsaved.read_source(file)?;
        if let Location::Disk(_) = file {
            self.own_checksum.get_or_insert_default().add(&source.text, is_rules);
        }
        self.sources.push(source);
        Ok(self.sources.len() - 1)
    }

    /// The migration for one more layer of format 1, with the definitions that stand in for retired ones. These count as
    /// part of the layer below, so that they mean the same whatever names the new layer takes.
    fn migration(&mut self) -> Result<(Migration, Vec<dsl::ast::Item>), Error> {
        let tables = self.folders.iter().map(|folder| folder.join(migration::TABLE)).filter(Location::exists);
        let tables: Vec<_> = tables.filter(|_| self.migration.is_none()).collect();
        let mut migration = self.migration.take().unwrap_or_default();
        for table in tables {
            self.sources.push(table.read_source()?);
            let file = self.sources.len() - 1;
            migration
                .add_table(file, &self.sources[file])
                .map_err(|problem| Error::pack(vec![problem], &self.sources))?;
        }
        let Some(below) = self.layers.last_mut() else { return Ok((migration, Vec::new())) };
        let file = self.sources.len();
        self.sources.push(migration.stand_ins());
        below.files_end = self.sources.len();
        let stand_ins = dsl::parse(file, &self.sources[file].text);
        Ok((migration, stand_ins.map_err(|problem| Error::pack(vec![problem], &self.sources))?))
    }

    fn add(&mut self, folder: Location, depth: usize, problems: &mut Vec<Problem>) -> Result<(), Error> {
        if !self.unsaved.exists(&folder.join(MANIFEST)) {
            return Err(Error::file(
                folder.to_string(),
                format!("not a pack: it has no {MANIFEST}; `negspec init` starts one"),
            ));
        }
        let file = self.read(&folder.join(MANIFEST), false)?;
        let manifest =
            Manifest::read(file, &self.sources[file]).map_err(|problem| Error::pack(vec![problem], &self.sources))?;
        if let Some(base) = &manifest.extends {
            let place = self.sources[file].locate(Place { file, ..Place::default() }, "extends");
            let place = self.sources[file].locate(Place { start: place.end, ..place }, base);
            let base_folder = Self::find_base(&folder, base);
            let problem = if depth == MAX_LAYERS {
                Some(Problem::new(
                    place,
                    format!("packs extend each other in a circle, or more than {MAX_LAYERS} deep"),
                ))
            } else {
                (!self.unsaved.exists(&base_folder.join(MANIFEST)))
                    .then(|| Problem::unknown(place, "pack", base, Self::bases().iter().map(String::as_str)))
            };
            if let Some(problem) = problem {
                return Err(Error::pack(vec![problem], &self.sources));
            }
            self.add(base_folder, depth + 1, problems)?;
        }

        let mut migration = (manifest.format == 1).then(|| self.migration()).transpose()?;
        self.own_sources = self.sources.len();
        let present = self.unsaved.children(&folder);
        let mut layer = Written::default();
        for name in manifest.lexicons(&present) {
            let file = self.read(&folder.join(&name), false)?;
            layer.classes.extend(lexicon::read(file, &self.sources[file], problems));
        }
        if let Some((migration, _)) = &mut migration {
            migration.rename_classes(&mut layer);
        }
        for name in manifest.rules(&present) {
            let file = self.read(&folder.join(&name), true)?;
            if let Some((migration, _)) = &migration {
                self.sources[file].text = migration.with_classes_renamed(&self.sources[file].text);
            }
            match dsl::parse(file, &self.sources[file].text) {
                Ok(items) => layer.items.extend(items),
                Err(problem) => problems.push(problem),
            }
        }
        if let Some((mut migration, stand_ins)) = migration {
            migration.rename_rules(&mut layer, stand_ins);
            self.migration = Some(migration);
        }
        if let Some(model) = manifest.parser.clone().or_else(|| present.into_iter().find(|name| name == DEFAULT_PARSER))
        {
            self.parser = Some(folder.join(&model));
        }
        problems.extend(self.settings.overlay(manifest, file, &self.sources[file]));
        (layer.files_end, layer.kinds) = (self.sources.len(), self.settings.kinds().len());
        self.layers.push(layer);
        self.folders.push(folder);
        Ok(())
    }
}

/// A language tag without its region, in lower case.
pub(crate) fn bare_language(code: &str) -> String {
    code.trim().split(['-', '_']).next().unwrap_or_default().to_lowercase()
}
