//! A parser's data, and its file format.
//!
//! A file is the magic bytes, the version, a CRC-32 of the rest, and then sections that each start
//! with their length: the header as JSON, then the tables. Numbers are 32 bits, little-endian.
//! Tables are used where they lie, so loading costs little more than the checksum.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::alphabet::Spelling;
use super::clitics::Inventory;
use super::kinship::Stems;
use super::lexicon::Lexicon;
use super::morphology::Paradigms;
use super::network::Network;
use super::table::Table;
use super::tagger::WIDE;
use crate::linear::Weights;

const MAGIC: &[u8; 16] = b"negspec parser\r\n";
/// Any change to a feature or a hash needs a new version. Version 2 adds the features of thorough
/// models; any other model is still written as version 1.
const VERSION: u32 = 2;
const PREAMBLE: usize = MAGIC.len() + 8;
/// Sections start at multiples of this, so that no row lies across two cache lines.
const ALIGNMENT: usize = 64;

/// Why some bytes are no parser model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// They are something else.
    #[error("this is not a parser model; `negspec train-parser` makes one")]
    NotAModel,
    /// They are in another version of the format.
    #[error(
        "the parser model has format version {0}, and this negspec reads versions up to {VERSION}; train it again or use the negspec that made it"
    )]
    Version(u32),
    /// They are cut short or changed.
    #[error("the parser model is truncated or corrupt")]
    Corrupt,
}

/// The parts of a model that are text.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(in crate::syntax) struct Header {
    pub spelling: Spelling,
    pub inventory: Inventory,
    /// The universal tag of each of the tagger's classes.
    pub tags: Vec<String>,
    /// The relations of dependents on the left of their head, and on the right.
    pub labels: [Vec<String>; 2],
    /// For each side and tag, the labels that such a dependent may have, as a bit set.
    pub fitting: [[u32; WIDE]; 2],
    pub paradigms: Paradigms,
    /// Only a thorough model has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thorough: Option<Stems>,
}

impl Header {
    /// Whether the strings that are copied into trees, and the lists that are tried on each word,
    /// are as short as a language's. A checksum does not stop a file from being made that way.
    fn is_modest(&self) -> bool {
        const MOST: usize = 1024;
        let (Paradigms { bundles, edits, choices, .. }, words) = (&self.paradigms, &self.inventory);
        let affixes = edits.iter().flat_map(|edit| edit.1.iter().chain(&edit.2));
        let mut copied =
            bundles.iter().chain(affixes).chain(self.labels.iter().flatten()).chain(words.contractions.values());
        let inflections = self.thorough.iter().flat_map(|stems| [&stems.nouns, &stems.verbs]);
        copied.all(|text| text.len() <= MOST)
            && inflections.map(|affixes| affixes.prefixes.len() + affixes.suffixes.len()).sum::<usize>() <= MOST
            && self.thorough.iter().all(|stems| stems.pattern.len() <= MOST)
            && choices.iter().all(|list| list.len() <= MOST)
            && words.proclitics.len().max(words.enclitics.len()) <= MOST
    }
}

#[derive(Clone, Debug)]
pub(in crate::syntax) struct Model {
    pub header: Header,
    pub lexicon: Lexicon,
    pub analyses: Table,
    pub joiner: Weights<2>,
    pub divider: Weights<2>,
    pub tagger: Weights<WIDE>,
    pub network: Network,
    pub mover: Weights<4>,
    pub labeller: Weights<WIDE>,
    pub analyser: Weights<2>,
}

impl Model {
    pub(in crate::syntax) fn to_bytes(&self) -> Vec<u8> {
        // Strings, numbers and lists always serialise.
        let header = serde_json::to_vec(&self.header).unwrap_or_default();
        let outputs: Vec<_> =
            self.network.outputs.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect();
        let version = if self.header.thorough.is_some() { VERSION } else { 1 };
        let mut bytes = [&MAGIC[..], &version.to_le_bytes(), &[0; 4]].concat();
        for section in [
            &header,
            self.lexicon.table.bytes(),
            self.analyses.bytes(),
            self.joiner.bytes(),
            self.divider.bytes(),
            self.tagger.bytes(),
            &self.network.index,
            &self.network.rows,
            &outputs,
            self.mover.bytes(),
            self.labeller.bytes(),
            self.analyser.bytes(),
        ] {
            bytes.extend((section.len() as u32).to_le_bytes());
            bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
            bytes.extend(section);
        }
        let checksum = checksum(&bytes[PREAMBLE..]);
        bytes[PREAMBLE - 4..PREAMBLE].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }

    pub(super) fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, ModelError> {
        if !bytes.starts_with(MAGIC) {
            let cut_short = !bytes.is_empty() && MAGIC.starts_with(&bytes);
            return Err(if cut_short { ModelError::Corrupt } else { ModelError::NotAModel });
        }
        match number(&bytes, MAGIC.len()).ok_or(ModelError::Corrupt)? {
            1..=VERSION => Self::read(bytes).ok_or(ModelError::Corrupt),
            version => Err(ModelError::Version(version)),
        }
    }

    fn read(bytes: Cow<'static, [u8]>) -> Option<Self> {
        if number(&bytes, PREAMBLE - 4)? != checksum(&bytes[PREAMBLE..]) {
            return None;
        }
        let mut end = PREAMBLE;
        let mut section = || {
            let start = (end + 4).next_multiple_of(ALIGNMENT);
            end = start.checked_add(number(&bytes, end)? as usize)?;
            Some(match &bytes {
                Cow::Borrowed(bytes) => Cow::Borrowed(bytes.get(start..end)?),
                Cow::Owned(bytes) => Cow::Owned(bytes.get(start..end)?.to_vec()),
            })
        };
        Some(Self {
            header: serde_json::from_slice(&section()?).ok().filter(Header::is_modest)?,
            lexicon: Lexicon { table: Table::from_bytes(section()?)?, kinship: None },
            analyses: Table::from_bytes(section()?)?,
            joiner: Weights::from_bytes(section()?)?,
            divider: Weights::from_bytes(section()?)?,
            tagger: Weights::from_bytes(section()?)?,
            network: Network::from_bytes(section()?, section()?, &section()?)?,
            mover: Weights::from_bytes(section()?)?,
            labeller: Weights::from_bytes(section()?)?,
            analyser: Weights::from_bytes(section()?)?,
        })
    }
}

fn number(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
