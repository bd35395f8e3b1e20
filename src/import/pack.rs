//! The result of an import: a pack's files, known to load.

use std::fs;
use std::io::Write;
use std::path::Path;

use super::{Importer, Log, notation};
use crate::diagnostic::Source;
use crate::dsl::{self, Written};
use crate::formats::{OutputFile, Problem};
use crate::pack::{MANIFEST, MAX_SOURCE, Pack};
use crate::{Error, Kind, lexicon};

const LEXICON: &str = "lexicon.yaml";
const RULES: &str = "main.rules";

/// What a tool's rules come to.
#[derive(Default)]
pub(super) struct Body {
    /// The manifest's policies, for a pack that stands alone.
    pub policies: &'static str,
    pub kinds: Vec<Kind>,
    pub lexicon: String,
    pub rules: String,
}

/// An imported pack.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ImportedPack {
    /// The text of `pack.yaml`.
    pub manifest: String,
    /// The text of `lexicon.yaml`.
    pub lexicon: String,
    /// The text of `main.rules`.
    pub rules: String,
    /// How many rules were carried over.
    pub carried: usize,
    /// The rules that were not, each with its line and the reason.
    pub skipped: Vec<Problem>,
    /// Rules that did nothing in their own tool either, or that match a little differently here.
    pub warnings: Vec<Problem>,
}

impl ImportedPack {
    pub(super) fn new(importer: &Importer, mut body: Body, log: Log) -> Result<Self, Error> {
        let Importer { tool, language, extend } = importer;
        let mut manifest = format!("# Imported from {}.\nformat: 2\nlanguage: \"{language}\"\n", tool.name());
        manifest += &if *extend { format!("extends: {language}\n") } else { body.policies.to_owned() };
        body.kinds.retain(|kind| !Kind::STANDARD.contains(kind));
        if !body.kinds.is_empty() {
            manifest += &notation::list("kinds", body.kinds.iter().map(|kind| kind.name()));
        }
        for (title, problems) in [("Not carried over:", &log.skipped), ("Warnings:", &log.warnings)] {
            if !problems.is_empty() {
                manifest += &format!("\n# {title}\n");
                let shown = problems.iter().take(5000);
                manifest.extend(shown.map(|problem| format!("#   {}\n", notation::comment(&problem.to_string()))));
            }
        }
        let Log { carried, skipped, warnings, .. } = log;
        let pack = Self { manifest, lexicon: body.lexicon, rules: body.rules, carried, skipped, warnings };
        pack.compile(if *extend { Pack::language(language)? } else { Pack::default() }, body.kinds)?;
        Ok(pack)
    }

    fn files(&self) -> [(&'static str, &str); 3] {
        [(LEXICON, &self.lexicon), (RULES, &self.rules), (MANIFEST, &self.manifest)]
    }

    /// Each rule has been checked, but only compiling shows whether all together are within the limits.
    fn compile(&self, mut base: Pack, own_kinds: Vec<Kind>) -> Result<(), Error> {
        let (first, mut problems) = (base.sources.len(), Vec::new());
        for (name, text) in self.files() {
            if text.len() as u64 > MAX_SOURCE << 20 {
                return Err(Error::Limit(format!("the pack's {name} would pass {MAX_SOURCE} MiB, the limit")));
            }
            base.sources.push(Source { path: name.to_owned(), text: text.to_owned() });
        }
        let classes = lexicon::read(first, &base.sources[first], &mut problems);
        let items = dsl::parse(first + 1, &self.rules).map_err(|problem| problems.push(problem)).unwrap_or_default();
        if !problems.is_empty() {
            return Err(Error::pack(problems, &base.sources));
        }
        let kinds = [base.settings.kinds(), own_kinds].concat();
        base.layers.push(Written {
            classes,
            items,
            files_end: base.sources.len(),
            kinds: kinds.len(),
            ..Written::default()
        });
        let Pack { layers, sources, settings, .. } = &base;
        dsl::compile(layers, sources, kinds, (settings.folder(), &settings.inflections), None).map(drop)
    }

    /// Writes the pack into a folder, which is made if it is missing.
    ///
    /// # Errors
    /// If the folder already has one of the files, which may hold someone's edits, or cannot be written.
    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        let files = self.files().map(|(name, text)| (folder.join(name), text));
        if let Some((path, _)) = files.iter().find(|(path, _)| path.exists()) {
            return Err(Error::file(path, "it already exists; choose another folder"));
        }
        fs::create_dir_all(folder).map_err(|error| Error::file(folder, error))?;
        // The manifest comes last, so that a pack cut short does not load.
        files.iter().try_for_each(|(path, text)| {
            let write = |mut file: OutputFile| file.write_all(text.as_bytes()).and_then(|()| file.commit());
            OutputFile::create(path).and_then(write).map_err(|error| Error::file(path, error))
        })
    }
}
