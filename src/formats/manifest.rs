//! What a run was made with, so that its results can be traced and made again. It holds none of the input.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::hex::hex;
use super::pack_files;
use crate::pack::Location;
use crate::{Builder, Error, ParserChoice, TermSet};

/// The version of negspec, the options of a run, and SHA-256 hashes of its rules, terms and model.
///
/// ```
/// use negspec::{Detector, formats::Manifest};
///
/// let manifest = Manifest::of(&Detector::builder().language("en").terms(["fever"]))?;
/// assert_eq!(manifest.options["lang"], "en");
/// assert_eq!(Vec::from_iter(manifest.sha256.keys()), [&"rules", &"terms"]);
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Manifest {
    /// The version of this layout.
    pub format: u32,
    /// The version of negspec.
    pub version: &'static str,
    /// The options that were given and that can change a result, by their names on the command line.
    pub options: BTreeMap<String, String>,
    /// In hexadecimal: that of `rules`, and those of `terms`, `model` and a UDPipe `parser` if there are any.
    pub sha256: BTreeMap<&'static str, String>,
}

impl Manifest {
    /// That of the detectors with these options. The hashes are of contents, wherever the files are.
    ///
    /// # Errors
    /// If a file that the options name cannot be read.
    pub fn of(builder: &Builder) -> Result<Self, Error> {
        let chosen = builder.chosen();
        // Any record may name another language, so all that is built in counts.
        let mut files = Vec::new();
        ["languages", "lexicons"].iter().for_each(|name| list(Location::Embedded((*name).to_owned()), &mut files));
        files.extend(chosen.rules.map(pack_files).transpose()?.into_iter().flatten().map(Location::Disk));
        let mut rules = Sha256::new();
        files.iter().try_for_each(|file| file.read_model().map(|content| add(&mut rules, &content)))?;

        let mut sha256 = BTreeMap::from([("rules", hex(&rules.finalize()))]);
        let built_in = chosen.term_set.map(TermSet::terms).transpose()?;
        if built_in.is_some() || chosen.terms.is_some() {
            let terms = Vec::from_iter(built_in.iter().flatten().chain(chosen.terms.unwrap_or_default()));
            sha256.insert("terms", digest(&serde_json::to_vec(&terms).unwrap_or_default()));
        }
        sha256.extend(chosen.model.map(|model| ("model", digest(&model.to_bytes()))));
        let parser = match chosen.parser {
            ParserChoice::Builtin => None,
            ParserChoice::None => Some("none".to_owned()),
            ParserChoice::Custom(_) => Some("custom".to_owned()),
            ParserChoice::Udpipe(file) => {
                sha256.insert("parser", digest(&Location::Disk(file.clone()).read_model()?));
                Some(format!("udpipe:{}", Self::file_name(file)))
            }
        };
        let named = chosen.named.into_iter().chain([("parser", parser)]);
        let options = named.filter_map(|(name, value)| Some((name.to_owned(), value?)));
        Ok(Self { format: 1, version: env!("CARGO_PKG_VERSION"), options: options.collect(), sha256 })
    }

    /// A file as an option's value: without its folders, which differ from machine to machine and may name people.
    pub fn file_name(path: &Path) -> String {
        path.file_name().map_or(".".into(), |name| name.to_string_lossy()).into_owned()
    }

    /// The content of a manifest's file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The SHA-256 hash of [`to_json`](Self::to_json), for outputs that have no room for all of that.
    pub fn id(&self) -> String {
        digest(self.to_json().as_bytes())
    }

    /// All of it as names and values, such as `options.lang` and `en`.
    pub fn entries(&self) -> impl Iterator<Item = (String, String)> {
        let own = [("format", self.format.to_string()), ("version", self.version.to_owned())];
        let options = self.options.iter().map(|(name, value)| (format!("options.{name}"), value.clone()));
        let hashes = self.sha256.iter().map(|(name, hash)| (format!("sha256.{name}"), hash.clone()));
        own.into_iter().map(|(name, value)| (name.to_owned(), value)).chain(options).chain(hashes)
    }
}

/// Adds the files in and below a folder, in the order of their names.
fn list(location: Location, files: &mut Vec<Location>) {
    match location.exists() {
        true => files.push(location),
        false => location.children().iter().for_each(|name| list(location.join(name), files)),
    }
}

/// Hashes a piece with its length, so that no two lists of pieces give the same bytes.
pub(super) fn add(hash: &mut Sha256, piece: &[u8]) {
    hash.update((piece.len() as u64).to_le_bytes());
    hash.update(piece);
}

fn digest(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}
