//! A BERT or RoBERTa encoder in two halves, with marks added between them and a score for each piece on top.
//!
//! The lower half is never trained and sees no marks, so one reading of a sentence serves every question about it.

use std::collections::BTreeMap;

use candle_core::{DType, Device, Result, Tensor};
use serde::{Deserialize, Serialize};

use super::kernels::{Add, Dense, Gelu, LayerNorm, Softmax};
use crate::linear::Random;

pub(super) const WORDS: &str = "embeddings.word_embeddings.weight";
const POSITIONS: &str = "embeddings.position_embeddings.weight";
const TYPES: &str = "embeddings.token_type_embeddings.weight";
/// The weights that no pretrained encoder has start with this.
#[cfg(feature = "formats")]
pub(crate) const ADDED: &str = "added.";
const MARKS: &str = "added.marks";
const HEAD: &str = "added.head";
/// For each column of scores, the log-odds that the rules' yes adds and their no takes away.
pub(crate) const TRUST: &str = "added.trust";

/// A piece's marks, one in each bit.
pub(crate) type Marks = u32;

const DROPOUT: f32 = 0.1;

/// What matters of a `config.json`.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Config {
    pub model_type: String,
    pub hidden_size: usize,
    pub num_hidden_layers: usize,
    pub num_attention_heads: usize,
    pub intermediate_size: usize,
    pub max_position_embeddings: usize,
    pub vocab_size: usize,
    pub type_vocab_size: Option<usize>,
    pub layer_norm_eps: Option<f32>,
    pub pad_token_id: Option<u16>,
    pub hidden_act: Option<String>,
    pub position_embedding_type: Option<String>,
}

/// A weight's name and shape.
pub(super) type Slot = (String, Vec<usize>);

fn with_bias(name: String, shape: &[usize]) -> [Slot; 2] {
    [(format!("{name}.weight"), shape.to_vec()), (format!("{name}.bias"), vec![shape[0]])]
}

impl Config {
    /// RoBERTa counts positions from after its padding token.
    fn first_position(&self) -> usize {
        if self.model_type == "bert" { 0 } else { usize::from(self.pad_token_id.unwrap_or(1)) + 1 }
    }

    /// The most pieces in one input.
    pub fn longest(&self) -> usize {
        self.max_position_embeddings.saturating_sub(self.first_position())
    }

    fn layer(&self, layer: usize) -> impl Iterator<Item = Slot> + use<> {
        let (width, inner) = (self.hidden_size, self.intermediate_size);
        let parts = [
            ("attention.self.query", vec![width, width]),
            ("attention.self.key", vec![width, width]),
            ("attention.self.value", vec![width, width]),
            ("attention.output.dense", vec![width, width]),
            ("attention.output.LayerNorm", vec![width]),
            ("intermediate.dense", vec![inner, width]),
            ("output.dense", vec![width, inner]),
            ("output.LayerNorm", vec![width]),
        ];
        parts.into_iter().flat_map(move |(part, shape)| with_bias(format!("encoder.layer.{layer}.{part}"), &shape))
    }

    /// The weights of the pretrained encoder.
    pub(super) fn pretrained(&self) -> impl Iterator<Item = Slot> {
        let types = self.type_vocab_size.unwrap_or(2);
        let tables = [(WORDS, self.vocab_size), (POSITIONS, self.max_position_embeddings), (TYPES, types)];
        (tables.into_iter().map(|(name, rows)| (name.to_owned(), vec![rows, self.hidden_size])))
            .chain(with_bias("embeddings.LayerNorm".to_owned(), &[self.hidden_size]))
            .chain((0..self.num_hidden_layers).flat_map(|layer| self.layer(layer)))
    }

    /// The weights that are added for so many columns of scores.
    pub(super) fn added(&self, columns: usize) -> impl Iterator<Item = Slot> + use<> {
        let own = [(MARKS, vec![Marks::BITS as usize, self.hidden_size]), (TRUST, vec![columns])];
        let own = own.map(|(name, shape)| (name.to_owned(), shape));
        own.into_iter().chain(with_bias(HEAD.to_owned(), &[columns, self.hidden_size]))
    }
}

/// Clones share their weights.
#[derive(Clone)]
pub(crate) struct Network {
    pub config: Config,
    /// By their names in the `transformers` library.
    pub weights: BTreeMap<String, Tensor>,
    /// How many layers the lower half has.
    pub frozen: usize,
}

/// Inputs of several lengths as the rows of one matrix, each padded to the longest.
struct Batch {
    rows: Tensor,
    lengths: Vec<usize>,
    longest: usize,
}

impl Batch {
    fn new(inputs: &[Tensor]) -> Result<Self> {
        let lengths = inputs.iter().map(|input| input.dim(0)).collect::<Result<Vec<_>>>()?;
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let padded = inputs.iter().zip(&lengths).map(|(input, length)| input.pad_with_zeros(0, 0, longest - length));
        Ok(Self { rows: Tensor::cat(&padded.collect::<Result<Vec<_>>>()?, 0)?, lengths, longest })
    }
}

impl Network {
    /// Adds the marks, and a head with so many columns that at first mostly repeats the rules.
    #[cfg(feature = "formats")]
    pub fn add_head(&mut self, columns: usize, random: &mut Random) -> Result<()> {
        for (name, shape) in self.config.added(columns) {
            // A mark must stand out from the states, whose values are mostly below 1.
            let (middle, spread) = match name.as_str() {
                MARKS => (0.0, 0.25),
                TRUST => (1.5, 0.0),
                _ => (0.0, 0.02),
            };
            let drawn = (0..shape.iter().product()).map(|_| middle + spread * (random.below(2001) as f32 / 1e3 - 1.0));
            self.weights.insert(name, Tensor::from_vec(drawn.collect::<Vec<f32>>(), shape, &Device::Cpu)?);
        }
        Ok(())
    }

    /// The names of the weights above the lower half.
    #[cfg(feature = "formats")]
    pub fn trained(&self) -> impl Iterator<Item = String> {
        let layers = (self.frozen..self.config.num_hidden_layers).flat_map(|layer| self.config.layer(layer));
        // A key's bias adds the same to all of a query's scores, and so has no effect.
        layers.chain(self.config.added(0)).map(|(name, _)| name).filter(|name| !name.ends_with("key.bias"))
    }

    pub fn weight(&self, name: &str) -> Result<&Tensor> {
        self.weights.get(name).ok_or_else(|| candle_core::Error::CannotFindTensor { path: name.to_owned() })
    }

    fn apply(
        &self,
        op: impl candle_core::CustomOp3 + Send + Sync + 'static,
        name: &str,
        to: &Tensor,
    ) -> Result<Tensor> {
        to.apply_op3(self.weight(&format!("{name}.weight"))?, self.weight(&format!("{name}.bias"))?, op)
    }

    fn normalise(&self, name: &str, rows: &Tensor) -> Result<Tensor> {
        let epsilon = self.config.layer_norm_eps.unwrap_or(1e-12);
        self.apply(LayerNorm { epsilon }, &format!("{name}.LayerNorm"), rows)
    }

    fn embed(&self, ids: &[u32]) -> Result<Tensor> {
        let words = self.weight(WORDS)?.index_select(&Tensor::new(ids, &Device::Cpu)?, 0)?.to_dtype(DType::F32)?;
        let positions = self.weight(POSITIONS)?.narrow(0, self.config.first_position(), ids.len())?;
        self.normalise("embeddings", &words.apply_op2(&positions, Add)?.apply_op2(&self.weight(TYPES)?.get(0)?, Add)?)
    }

    fn attend(&self, name: &str, Batch { rows, lengths, longest }: &Batch) -> Result<Tensor> {
        let heads = self.config.num_attention_heads;
        let each = self.config.hidden_size / heads;
        let [query, key, value] = ["query", "key", "value"].map(|part| {
            let projected = self.apply(Dense, &format!("{name}.attention.self.{part}"), rows)?;
            projected.reshape((lengths.len(), *longest, heads, each))?.transpose(1, 2)?.contiguous()
        });
        let scores = (query?.matmul(&key?.t()?)? / (each as f64).sqrt())?;
        scores.apply_op1(Softmax { lengths: lengths.clone() })?.matmul(&value?)?.transpose(1, 2)?.reshape(rows.shape())
    }

    /// Takes a batch through some layers, with dropout if there is `noise`.
    fn run(&self, mut batch: Batch, layers: std::ops::Range<usize>, mut noise: Option<&mut Random>) -> Result<Tensor> {
        let mut join = |name: String, inner: Tensor, rows: &Tensor| {
            let mut change = self.apply(Dense, &format!("{name}.dense"), &inner)?;
            if let Some(random) = &mut noise {
                let kept = (0..change.elem_count()).map(|_| f32::from(!random.chance(DROPOUT)) / (1.0 - DROPOUT));
                change = (Tensor::from_vec(kept.collect(), change.shape(), &Device::Cpu)? * change)?;
            }
            self.normalise(&name, &change.apply_op2(rows, Add)?)
        };
        for name in layers.map(|layer| format!("encoder.layer.{layer}")) {
            let rows = join(format!("{name}.attention.output"), self.attend(&name, &batch)?, &batch.rows)?;
            let inner = self.apply(Dense, &format!("{name}.intermediate.dense"), &rows)?.apply_op1(Gelu)?;
            batch.rows = join(format!("{name}.output"), inner, &rows)?;
        }
        Ok(batch.rows)
    }

    /// The states that the lower half gives each input's pieces.
    pub fn lower(&self, inputs: &[&[u32]]) -> Result<Vec<Tensor>> {
        let embedded = inputs.iter().map(|ids| self.embed(ids)).collect::<Result<Vec<_>>>()?;
        let rows = self.run(Batch::new(&embedded)?, 0..self.frozen, None)?;
        let longest = rows.dim(0)? / inputs.len();
        let own = |(index, ids): (usize, &&[u32])| rows.narrow(0, index * longest, ids.len())?.force_contiguous();
        inputs.iter().enumerate().map(own).collect()
    }

    /// The last layer's states, from the lower half's and each piece's marks. Every input gets as many rows as the longest.
    pub(super) fn upper(&self, states: &[Tensor], marks: &[&[Marks]], noise: Option<&mut Random>) -> Result<Tensor> {
        let mut batch = Batch::new(states)?;
        let (rows, longest) = (batch.rows.dim(0)?, batch.longest);
        let marks = marks.iter().flat_map(|own| (0..longest).map(|at| own.get(at).copied().unwrap_or(0)));
        let bits = marks.flat_map(|marks| (0..Marks::BITS).map(move |bit| (marks >> bit & 1) as f32));
        let bits = Tensor::from_vec(bits.collect(), (rows, Marks::BITS as usize), &Device::Cpu)?;
        batch.rows = batch.rows.apply_op2(&bits.matmul(self.weight(MARKS)?)?, Add)?;
        self.run(batch, self.frozen..self.config.num_hidden_layers, noise)
    }

    /// The scores by input, piece and column.
    pub fn scores(&self, states: &[Tensor], marks: &[&[Marks]], noise: Option<&mut Random>) -> Result<Tensor> {
        let scores = self.apply(Dense, HEAD, &self.upper(states, marks, noise)?)?;
        scores.reshape((states.len(), (), scores.dim(1)?))
    }
}
