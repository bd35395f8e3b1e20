//! PDF, DOCX and HTML. A file is one record, whose text is taken out on the thread that analyses it.

#[cfg(feature = "docx")]
mod docx;
#[cfg(feature = "html")]
mod html;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(any(feature = "docx", feature = "html", feature = "pdf"))]
#[cfg_attr(not(all(feature = "docx", feature = "html")), allow(dead_code, reason = "each format uses a part of it"))]
mod prose;

use std::cell::OnceCell;
use std::io::Read;
use std::sync::Arc;

use super::decode::Stream;
use super::{Content, InputFormat, ReadOptions, Reader, stored};
use crate::formats::problem::Flaw;

/// A document, stored or unpacked, may be this many times the limit on its text.
const PACKING: usize = 4;

/// A document as it is stored.
pub(crate) struct Document {
    format: InputFormat,
    pub(super) bytes: Arc<Vec<u8>>,
    text: OnceCell<Result<String, Flaw>>,
}

impl Document {
    pub(super) fn text(&self, options: &ReadOptions) -> Result<&str, Flaw> {
        let extract = || stored::guarded(self.format.name(), || self.extract(options));
        self.text.get_or_init(extract).as_deref().map_err(Flaw::clone)
    }

    fn extract(&self, options: &ReadOptions) -> Result<String, Flaw> {
        let text: String = match self.format {
            #[cfg(feature = "docx")]
            InputFormat::Docx => docx::text(&self.bytes, options),
            #[cfg(feature = "html")]
            InputFormat::Html => html::text(&self.bytes),
            #[cfg(feature = "pdf")]
            InputFormat::Pdf => pdf::text(self.bytes.clone(), options),
            other => Err(other.unbuilt()),
        }?;
        if text.len() > options.record_limit {
            return Err(Flaw { line: None, ..Flaw::too_large(0, "document's text", options.record_limit) });
        } else if text.trim().is_empty() {
            return Err(Flaw::whole("it has no text; if it is a scan, run OCR on it first"));
        }
        Ok(text)
    }
}

/// Refuses what may be a scan. `place` is the page or the document.
#[cfg(any(feature = "docx", feature = "pdf"))]
fn pictured(place: &str) -> Flaw {
    let remedy = "run OCR on it first, or give --ignore-pictures to read the rest";
    Flaw::whole(format!("{place} has a picture that may be scanned text, which cannot be read; {remedy}"))
}

pub(super) struct DocumentReader(Option<Document>);

impl DocumentReader {
    pub fn new(stream: Stream, format: InputFormat, options: &ReadOptions) -> Result<Self, Flaw> {
        let (limit, mut bytes) = (options.record_limit * PACKING, Vec::new());
        if stream.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
            return Err(Flaw { line: None, ..Flaw::too_large(0, "document", limit) });
        }
        Ok(Self(Some(Document { format, bytes: bytes.into(), text: OnceCell::new() })))
    }
}

impl Reader for DocumentReader {
    fn next_batch(&mut self) -> Result<Option<Content>, Flaw> {
        Ok(self.0.take().map(Content::Stored))
    }
}
