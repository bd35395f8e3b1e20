//! Reads an encoder from a Hugging Face folder or from the sections of a model file, and checks that its parts fit.

use std::collections::BTreeMap;
use std::path::Path;

use candle_core::safetensors::Load;
use candle_core::{DType, Device, Tensor};
use safetensors::SafeTensors;
use serde::{Deserialize, Serialize};

use super::kernels::values;
use super::network::{Config, Network, Slot, WORDS};
use super::pieces::Splitter;
use super::{Encoder, Head};
use crate::Error;
use crate::pack::Location;

const CONFIG: &str = "config.json";
const TOKENIZER: &str = "tokenizer.json";
const WEIGHTS: &str = "model.safetensors";
/// The largest of each of those, in MiB. The weights are stored at half the size, within the limit of a model.
const LIMITS: [u64; 3] = [1, 64, 3072];

const TYPES: [&str; 4] = ["bert", "roberta", "xlm-roberta", "camembert"];

/// The first of an encoder's sections in a model file. The tokenizer and the weights follow.
#[derive(Deserialize, Serialize)]
struct Header {
    config: Config,
    frozen: usize,
    columns: usize,
    #[serde(flatten)]
    uses: super::Uses,
}

fn read_config(bytes: &[u8]) -> Result<Config, String> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let json: serde_json::Value = serde_json::from_slice(bytes).map_err(|error| format!("not valid JSON: {error}"))?;
    // Another family's sizes have other names, so its type is the better complaint.
    json["model_type"].as_str().map_or(Ok(()), check_type)?;
    serde_json::from_value(json).map_err(|error| format!("not the configuration of an encoder: {error}"))
}

fn check_type(name: &str) -> Result<(), String> {
    let unknown = || format!("the model type is `{}`; these can be used: {}", name.escape_debug(), TYPES.join(", "));
    TYPES.contains(&name).then_some(()).ok_or_else(unknown)
}

fn check(config: &Config) -> Result<(), String> {
    check_type(&config.model_type)?;
    let choices = [
        ("hidden_act", &config.hidden_act, "gelu"),
        ("position_embedding_type", &config.position_embedding_type, "absolute"),
    ];
    for (name, given, usual) in choices {
        if let Some(other) = given.as_ref().filter(|given| *given != usual) {
            return Err(format!("`{name}` is `{}`, and only `{usual}` can be used", other.escape_debug()));
        }
    }
    let Config { hidden_size: width, num_attention_heads: heads, .. } = *config;
    if [width, config.intermediate_size, config.num_hidden_layers, config.type_vocab_size.unwrap_or(2)].contains(&0) {
        Err("one of its sizes is 0".to_owned())
    } else if !width.is_multiple_of(heads) {
        Err(format!("a `hidden_size` of {width} cannot be shared among {heads} attention heads"))
    } else if config.longest() < Splitter::SHORTEST {
        Err(format!("`max_position_embeddings` leaves room for fewer than {} pieces", Splitter::SHORTEST))
    } else {
        Ok(())
    }
}

/// The weights for some slots. A checkpoint with a head puts its family's name first, and an old one has other names
/// for the weights of a layer norm.
fn read_weights(bytes: &[u8], slots: impl Iterator<Item = Slot>) -> Result<BTreeMap<String, Tensor>, String> {
    let file =
        SafeTensors::deserialize(bytes).map_err(|error| match bytes.starts_with(b"version https://git-lfs") {
            true => "it is a Git LFS pointer, not the weights; download them".to_owned(),
            false => format!("it is truncated, or no safetensors file ({error})"),
        })?;
    let read = |(name, shape): Slot| {
        let old = name.replace("LayerNorm.weight", "LayerNorm.gamma").replace("LayerNorm.bias", "LayerNorm.beta");
        let names =
            ["", "bert.", "roberta."].into_iter().flat_map(|own| [&name, &old].map(|name| format!("{own}{name}")));
        let found = names.into_iter().find_map(|name| file.tensor(&name).ok());
        let view = found.ok_or_else(|| format!("it lacks `{name}`, which {CONFIG} implies"))?;
        if view.shape() != shape {
            return Err(format!("`{name}` has the shape {:?}, and {CONFIG} implies {shape:?}", view.shape()));
        }
        let tensor = view.load(&Device::Cpu).map_err(|error| format!("`{name}`: {error}"))?;
        if !matches!(tensor.dtype(), DType::F16 | DType::BF16 | DType::F32 | DType::F64) {
            return Err(format!("`{name}` is quantised; use the original weights"));
        }
        // The vocabulary is most of a multilingual encoder, and a sentence needs few of its rows.
        let tensor = if name == WORDS { Ok(tensor) } else { tensor.to_dtype(DType::F32) };
        Ok((name, tensor.map_err(|error| error.to_string())?))
    };
    slots.map(read).collect()
}

/// Whether every value is a number that a model file can hold.
fn is_storable(tensor: &Tensor) -> candle_core::Result<bool> {
    const LARGEST: f32 = 65504.0;
    for part in tensor.chunk(64, 0)? {
        if !values(&part.to_dtype(DType::F32)?)?.iter().all(|value| value.abs() <= LARGEST) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A pretrained encoder, with all of its layers frozen and no head.
#[cfg_attr(not(feature = "formats"), expect(dead_code, reason = "only training reads a folder"))]
pub(crate) fn read_folder(folder: &Path) -> Result<(Splitter, Network), Error> {
    let (names, needed) = ([CONFIG, TOKENIZER, WEIGHTS], format!("{CONFIG}, {TOKENIZER} and {WEIGHTS}"));
    if !folder.is_dir() {
        return Err(Error::file(folder, format!("no such folder; download an encoder's {needed} into one")));
    }
    let paths = names.map(|name| folder.join(name));
    if let Some((name, _)) = names.iter().zip(&paths).find(|(_, path)| !path.is_file()) {
        return Err(Error::file(folder, format!("it has no {name}; an encoder needs {needed}")));
    }
    let read = |file: usize| Location::Disk(paths[file].clone()).read(LIMITS[file]);
    let config = read_config(&read(0)?).and_then(|config| check(&config).map(|()| config));
    let config = config.map_err(|reason| Error::file(&paths[0], reason))?;
    let weights = read_weights(&read(2)?, config.pretrained()).map_err(|reason| Error::file(&paths[2], reason))?;
    if let Some((name, _)) = weights.iter().find(|(_, weight)| !is_storable(weight).unwrap_or(false)) {
        return Err(Error::file(&paths[2], format!("it is damaged: `{name}` has values that are no weights")));
    }
    let splitter = Splitter::new(read(1)?.into_owned(), &config).map_err(|reason| Error::file(&paths[1], reason))?;
    Ok((splitter, Network { frozen: config.num_hidden_layers, config, weights }))
}

impl Encoder {
    /// Reads the [`sections`](Self::sections) of a model file.
    pub fn from_sections([header, tokenizer, weights]: [&[u8]; 3]) -> Option<Self> {
        let Header { config, frozen, columns, uses } = serde_json::from_slice(header).ok()?;
        let is_sound =
            |head: &Head| head.column < columns && (0.0..=1.0).contains(&head.share) && head.question.is_known();
        check(&config).ok().filter(|()| frozen < config.num_hidden_layers && uses.heads.iter().all(is_sound))?;
        let weights = read_weights(weights, config.pretrained().chain(config.added(columns))).ok()?;
        let splitter = Splitter::new(tokenizer.to_vec(), &config).ok()?;
        Self::new(splitter, Network { config, weights, frozen }, uses).ok()
    }

    /// The header, the tokenizer, and the weights at half precision.
    pub fn sections(&self) -> [Vec<u8>; 3] {
        let Network { config, weights, frozen } = &self.network;
        let header =
            Header { config: config.clone(), frozen: *frozen, columns: self.trust.len(), uses: self.uses.clone() };
        // Floats in memory always convert, and strings, numbers and lists always serialise.
        let halved = weights.iter().filter_map(|(name, weight)| Some((name, weight.to_dtype(DType::F16).ok()?)));
        let weights = safetensors::serialize(halved, None).unwrap_or_default();
        [serde_json::to_vec(&header).unwrap_or_default(), self.splitter.source.to_vec(), weights]
    }
}
