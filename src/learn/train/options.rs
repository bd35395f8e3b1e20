//! What a caller says about fine-tuning an encoder, and hears of it.

use std::num::NonZeroUsize;
use std::path::PathBuf;

/// Which pretrained encoder is fine-tuned, and how much.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EncoderOptions {
    /// A Hugging Face folder of a BERT or RoBERTa encoder: `config.json`, `tokenizer.json` and `model.safetensors`.
    pub folder: PathBuf,
    /// How often training goes through the gold.
    pub passes: NonZeroUsize,
    /// How many layers are trained, from the top. The default is half of them.
    pub layers: Option<NonZeroUsize>,
}

impl EncoderOptions {
    /// The default number of passes.
    pub const PASSES: NonZeroUsize = NonZeroUsize::new(5).unwrap();

    /// The defaults, for the encoder in a folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), passes: Self::PASSES, layers: None }
    }
}

/// How far the fine-tuning of an encoder has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing, such as `training`.
    pub stage: &'static str,
    /// The work that is done, in units that each take about as long.
    pub done: u64,
    /// All of the work. The last part is skipped if the encoder gains nothing.
    pub total: u64,
}
