//! A model's data, what it was trained over, and its file format.
//!
//! A file is the magic bytes, the version, a CRC-32 of the rest, and then sections that each start
//! with their length: the header as JSON, then each stage's table, and in version 2 the encoder's three.
//! Numbers are 32 bits, little-endian.

use std::fmt;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::encoder::Encoder;
use super::features::{Prior, Table, probability, rounded};
use super::forms::{Form, Forms};
use super::labelling::Labelling;
use super::scene::LAYERS;
use crate::linear::Weights;
use crate::pack::{Location, Pack};
use crate::syntax::Layer;
use crate::{Error, Kind};

const MAGIC: &[u8; 16] = b"negspec learnt\r\n";
/// Any change to a feature or a hash needs a new version.
const VERSION: u32 = 1;
/// The version of a model with an encoder. One without keeps the older, which every release can read.
const WITH_ENCODER: u32 = 2;
/// The largest model with an encoder, in MiB.
const MAX_WITH_ENCODER: u64 = 2048;

/// Why some bytes are no model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// They are something else.
    #[error("this is not a learnt model; `negspec learn` makes one")]
    NotAModel,
    /// They are in another version of the format.
    #[error("the model has format version {0}, and this negspec reads up to version {WITH_ENCODER}; upgrade negspec")]
    Version(u32),
    /// They have an encoder, and this build lacks the cargo feature `neural`.
    #[error("the model has an encoder, which this build cannot run; build negspec with `--features neural`")]
    NeedsNeural,
    /// They are cut short or changed.
    #[error("the model is truncated or corrupt")]
    Corrupt,
}

/// The detector that a model was trained over.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Origin {
    pub language: Option<String>,
    pub profile: String,
    /// The topmost built-in pack. It goes by its name alone, since each release improves it.
    built_in: Option<String>,
    /// A checksum of the files of the user's own packs.
    own_rules: Option<u32>,
    /// Another, which the layout of rule files does not change. Either may match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_tokens: Option<u32>,
    parsed: bool,
}

impl Origin {
    pub fn new(pack: &Pack, profile: Option<&str>, language: Option<&str>, parsed: bool) -> Self {
        let built_in = pack.folders.iter().rev().find_map(|folder| match folder {
            Location::Embedded(path) => path.rsplit('/').next(),
            Location::Disk(_) => None,
        });
        Self {
            language: language.map(str::to_owned),
            profile: profile.unwrap_or("default").to_owned(),
            built_in: built_in.map(str::to_owned),
            own_rules: pack.own_checksum.as_ref().map(|sums| sums.lines.sum()),
            own_tokens: pack.own_checksum.as_ref().map(|sums| sums.tokens.sum()),
            parsed,
        }
    }

    fn pack(&self) -> String {
        match (self.own_rules, self.built_in.as_deref().map(str::escape_debug)) {
            (Some(sum), Some(name)) => format!("a folder of rules with the checksum {sum:08x} that extends `{name}`"),
            (Some(sum), None) => format!("a folder of rules with the checksum {sum:08x}"),
            (None, name) => format!("the built-in pack `{}`", name.unwrap_or("".escape_debug())),
        }
    }

    fn has_pack_of(&self, other: &Self) -> bool {
        let has_its_tokens = self.own_tokens.is_some() && self.own_tokens == other.own_tokens;
        self.built_in == other.built_in && (self.own_rules == other.own_rules || has_its_tokens)
    }

    /// How the detector that is `asked` for differs, if it does.
    fn mismatch(&self, asked: &Self) -> Option<String> {
        let differ = |what: &str, [own, other]: [&str; 2]| {
            let [shown, shown_other] = [own, other].map(str::escape_debug);
            (own != other).then(|| format!("for the {what} `{shown}`, not `{shown_other}`"))
        };
        differ("language", [self, asked].map(|origin| origin.language.as_deref().unwrap_or("none")))
            .or_else(|| differ("profile", [&self.profile, &asked.profile]))
            .or_else(|| (!self.has_pack_of(asked)).then(|| format!("over {}, not {}", self.pack(), asked.pack())))
            .or_else(|| {
                let how =
                    if self.parsed { "with a parser, and there is none" } else { "without a parser, and there is one" };
                (self.parsed != asked.parsed).then(|| how.to_owned())
            })
    }
}

/// What a stage decides, and how.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) enum Task {
    Cues,
    /// One of [`LAYERS`], word by word.
    Label(Labelling),
    Hedge,
    Status,
}

/// A stage without its table.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Setting {
    pub kind: String,
    pub task: Task,
    pub prior: Prior,
    /// The slope and the intercept that made the table's log-odds true of the held-out texts.
    pub calibration: [f32; 2],
}

/// One decision about one kind.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub setting: Setting,
    pub table: Table,
}

impl Stage {
    /// The probability that an answer is right, given the table's log-odds of yes.
    pub fn confidence(&self, odds: f32, yes: bool) -> f32 {
        let [slope, intercept] = self.setting.calibration;
        let odds = slope * odds + intercept;
        rounded(probability(if yes { odds } else { -odds }))
    }
}

#[derive(Deserialize, Serialize)]
struct Header {
    origin: Origin,
    reads_heads: bool,
    forms: Vec<Form>,
    stages: Vec<Setting>,
}

#[derive(Clone)]
pub(crate) struct Learnt {
    pub origin: Origin,
    /// How far a sentence with a candidate cue is parsed: to its tags, or to its heads.
    pub depth: Layer,
    pub forms: Forms,
    pub stages: Vec<Stage>,
    pub encoder: Option<Encoder>,
}

impl Learnt {
    pub fn stage(&self, kind: Kind, task: Task) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.setting.task == task && stage.setting.kind == kind.name())
    }
}

/// What `negspec learn` learnt from annotated texts. Give it to [`Builder::model`](crate::Builder::model).
///
/// It holds hashes and weights, and none of the gold's text. Clones share their data.
#[derive(Clone)]
pub struct Model(pub(crate) Arc<Learnt>);

impl Model {
    /// Reads a model file.
    ///
    /// # Errors
    /// If the file cannot be read, is larger than 512 MiB (2 GiB with an encoder), or as for [`from_bytes`](Self::from_bytes).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let (path, mut start) = (path.as_ref(), [0; MAGIC.len() + 4]);
        // A pipe can be read only once.
        let has_encoder = path.is_file()
            && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start.strip_prefix(MAGIC) == Some(&WITH_ENCODER.to_le_bytes());
        let file = Location::Disk(path.to_owned());
        let bytes = if has_encoder { file.read(MAX_WITH_ENCODER) } else { file.read_model() }?;
        Self::from_bytes(&bytes).map_err(|error| Error::file(path, error))
    }

    /// Reads the bytes of a model file.
    ///
    /// # Errors
    /// If they are no model, are corrupt, are in a newer format, or have an encoder that this build cannot run.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let Some(mut rest) = bytes.strip_prefix(MAGIC) else {
            let cut_short = !bytes.is_empty() && MAGIC.starts_with(bytes);
            return Err(if cut_short { LoadError::Corrupt } else { LoadError::NotAModel });
        };
        match number(&mut rest).ok_or(LoadError::Corrupt)? {
            WITH_ENCODER if !cfg!(feature = "neural") => Err(LoadError::NeedsNeural),
            version @ (VERSION | WITH_ENCODER) => {
                read(rest, version == WITH_ENCODER).map(|learnt| Self(Arc::new(learnt))).ok_or(LoadError::Corrupt)
            }
            version => Err(LoadError::Version(version)),
        }
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Learnt { origin, depth, forms, stages, encoder } = &*self.0;
        let settings = stages.iter().map(|stage| stage.setting.clone()).collect();
        let header = Header {
            origin: origin.clone(),
            reads_heads: *depth >= Layer::Heads,
            forms: forms.list.clone(),
            stages: settings,
        };
        // Strings, numbers and lists always serialise.
        let (header, mut body) = (serde_json::to_vec(&header).unwrap_or_default(), Vec::new());
        let (tables, last) =
            (stages.iter().map(|stage| stage.table.0.bytes()), encoder.as_ref().map(Encoder::sections));
        for section in [&header[..]].into_iter().chain(tables).chain(last.iter().flatten().map(Vec::as_slice)) {
            body.extend((section.len() as u32).to_le_bytes());
            body.extend(section);
        }
        let version = if encoder.is_some() { WITH_ENCODER } else { VERSION };
        [&MAGIC[..], &version.to_le_bytes(), &checksum(&body).to_le_bytes(), &body].concat()
    }

    /// The same linear stages under an encoder.
    #[cfg(all(feature = "neural", feature = "formats"))]
    pub(crate) fn with(&self, encoder: Encoder) -> Self {
        Self(Arc::new(Learnt { encoder: Some(encoder), ..Learnt::clone(&self.0) }))
    }

    /// The code of the language that it was trained for, unless its pack is for none in particular.
    pub fn language(&self) -> Option<&str> {
        self.0.origin.language.as_deref()
    }

    /// The profile that it was trained for.
    pub fn profile(&self) -> &str {
        &self.0.origin.profile
    }

    /// Whether it has a fine-tuned encoder.
    pub fn has_encoder(&self) -> bool {
        self.0.encoder.is_some()
    }

    /// Refuses a detector other than the one that it was trained over.
    pub(crate) fn check(&self, asked: &Origin, kinds: &[Kind]) -> Result<(), Error> {
        let Learnt { origin, forms, stages, encoder, .. } = &*self.0;
        let names = stages.iter().map(|stage| &stage.setting.kind).chain(forms.list.iter().map(|form| &form.kind));
        let mut names = names.chain(encoder.iter().flat_map(Encoder::kinds));
        let unknown = names.find(|name| kinds.iter().all(|kind| kind.name() != *name));
        let unknown = || unknown.map(|name| format!("for the kind `{}`, which the pack lacks", name.escape_debug()));
        origin.mismatch(asked).or_else(unknown).map_or(Ok(()), |how| Err(Error::Model(how)))
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("origin", &self.0.origin).finish_non_exhaustive()
    }
}

fn read(mut rest: &[u8], has_encoder: bool) -> Option<Learnt> {
    if number(&mut rest)? != checksum(rest) {
        return None;
    }
    let mut section = || {
        let length = number(&mut rest)?;
        rest.split_off(..length as usize)
    };
    let Header { origin, reads_heads, forms, stages } = serde_json::from_slice(section()?).ok()?;
    let depth = if reads_heads { Layer::Heads } else { Layer::Tags };
    let stage = |setting: Setting| {
        let numbers = [setting.prior.0, setting.calibration[0], setting.calibration[1]];
        let sound = numbers.iter().all(|number| number.abs() <= Prior::RULES.0)
            && !matches!(setting.task, Task::Label(how) if how.layer >= LAYERS.len());
        let weights = Weights::from_bytes(section()?.to_vec().into())?;
        sound.then_some(Stage { setting, table: Table(weights) })
    };
    let stages = stages.into_iter().map(stage).collect::<Option<_>>()?;
    let encoder = if has_encoder { Some(Encoder::from_sections([section()?, section()?, section()?])?) } else { None };
    rest.is_empty().then(|| Learnt { origin, depth, forms: Forms::new(forms), stages, encoder })
}

fn number(rest: &mut &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?))
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
