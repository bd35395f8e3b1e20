//! A user's own UDPipe 1 model as a [`Parser`].

mod spans;

use std::fmt;
use std::sync::{Mutex, PoisonError};

use udpipe_rs::Model;

use super::ParseError;
use super::{GivenWord, Layer, Parser, Tree};
use spans::{Spelt, recover};

/// How every UDPipe 1 model starts: the length of its kind's name, and the name.
const MAGIC: &[u8] = b"\x12morphodita_parsito";

/// Parses with a UDPipe 1 model that has a tokeniser, a tagger and a parser.
///
/// A model serves one thread at a time, so a copy is loaded for each thread that parses at once.
/// UDPipe has no checksum and may abort the process if a model is damaged: load only files you trust.
pub struct UdpipeParser {
    bytes: Vec<u8>,
    idle: Mutex<Vec<Model>>,
}

impl UdpipeParser {
    /// Loads the contents of a `.udpipe` file.
    ///
    /// # Errors
    /// Says whether the bytes are no such model, are cut short, or lack one of the three parts.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, ParseError> {
        if !bytes.starts_with(MAGIC) {
            return Err(ParseError::new("this is not a UDPipe 1 model"));
        }
        let parser = Self { bytes, idle: Mutex::default() };
        parser.parse("a", Layer::Morphology, &mut Tree::default())?;
        Ok(parser)
    }

    fn run(&self, text: &str) -> Result<Vec<udpipe_rs::Word>, ParseError> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let model = match waiting {
            Some(model) => model,
            None => Model::load_from_memory(&self.bytes)
                .map_err(|_| ParseError::new("the UDPipe model is truncated or corrupt"))?,
        };
        let words = model.parse(text);
        idle().push(model);
        words.map_err(|error| {
            ParseError::new(format!("the UDPipe model needs a tokeniser, a tagger and a parser: {}", error.message))
        })
    }
}

impl Parser for UdpipeParser {
    fn parse(&self, sentence: &str, _: Layer, tree: &mut Tree) -> Result<(), ParseError> {
        if tree.layer().is_some() {
            return Ok(());
        }
        // UDPipe rejects NUL and ends a sentence at a blank line. Spaces keep the offsets as they are.
        let mut text = String::with_capacity(sentence.len());
        for letter in sentence.chars() {
            match letter.is_whitespace() || letter.is_control() {
                true => text.extend(std::iter::repeat_n(' ', letter.len_utf8())),
                false => text.push(letter),
            }
        }
        let words = self.run(&text)?;
        if words.iter().any(|word| word.head < 0 || word.upostag.is_empty()) {
            return Err(ParseError::new("the UDPipe model needs a tokeniser, a tagger and a parser"));
        }
        let spelt: Vec<_> =
            words.iter().map(|word| Spelt { form: &word.form, glued: !word.has_space_after() }).collect();
        let places =
            recover(&text, &spelt).ok_or_else(|| ParseError::new("UDPipe's words do not spell the sentence"))?;
        // UDPipe may see several sentences in one, and then the later ones stand beside the first.
        let root = words.iter().position(|word| word.head == 0);
        let given = words.iter().zip(&places).enumerate().map(|(at, (word, (span, _)))| {
            let (head, relation) = match word.head {
                0 if Some(at) == root => (None, "root"),
                0 => (root, "parataxis"),
                head => (Some(at.wrapping_add_signed((head - word.id) as isize)), word.deprel.as_str()),
            };
            let (tag, lemma, features) = (&word.upostag, &word.lemma, &word.feats);
            GivenWord { span: span.clone(), tag, head, relation, lemma, features }
        });
        *tree = Tree::from_words(sentence, given)
            .map_err(|error| ParseError::new(format!("the UDPipe model: {}", error.problem)))?;
        for (at, (word, (_, joined))) in words.iter().zip(places).enumerate() {
            tree.respell(at, sentence, &word.form, joined);
        }
        Ok(())
    }
}

impl fmt::Debug for UdpipeParser {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("UdpipeParser").finish_non_exhaustive()
    }
}
