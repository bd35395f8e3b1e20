//! The text of a PDF. A page that shows more than can be read is an error: its findings would pass for unmentioned.

mod canvas;
mod lines;
mod pages;

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use flate2::read::ZlibDecoder;
use hayro_interpret::hayro_syntax::object::{Name, Object};
use hayro_interpret::hayro_syntax::{Filter, LoadPdfError, Pdf};
use hayro_interpret::kurbo::Rect;
use hayro_interpret::{
    Context, InterpreterCache, InterpreterSettings, InterpreterWarning, TransformExt, interpret_page,
};

use super::{PACKING, pictured};
use crate::formats::problem::Flaw;
use crate::formats::read::{ReadOptions, stored};
use canvas::Canvas;

/// The mark of a PDF's end is within this many bytes of it, apart from padding.
const END: usize = 2048;

pub(super) fn text(bytes: Arc<Vec<u8>>, options: &ReadOptions) -> Result<String, Flaw> {
    // The library would mend a file that was cut short, and give the pages that are left.
    let length = bytes.iter().rposition(|&byte| byte != 0 && !byte.is_ascii_whitespace()).map_or(0, |last| last + 1);
    if memchr::memmem::find(&bytes[length.saturating_sub(END)..length], b"%%EOF").is_none() {
        return Err(stored::damaged("PDF"));
    }
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Flaw::whole("this PDF is encrypted; save a copy without its password"),
        LoadPdfError::Invalid => stored::damaged("PDF"),
    })?;
    check_size(&pdf, options.record_limit * PACKING)?;

    let bad_font = Arc::new(AtomicBool::new(false));
    let seen = bad_font.clone();
    let warn =
        move |warning| _ = seen.fetch_or(matches!(warning, InterpreterWarning::UnsupportedFont), Ordering::Relaxed);
    let settings = InterpreterSettings { warning_sink: Arc::new(warn), ..InterpreterSettings::default() };
    let (cache, mut pages, mut size) = (InterpreterCache::new(), Vec::new(), 0);
    for (page, number) in pdf.pages().iter().zip(1..) {
        if page.raw().contains_key("Contents") && page.page_stream().is_none() {
            return Err(stored::damaged("PDF"));
        }
        let (width, height) = page.render_dimensions();
        let sheet = Rect::new(0.0, 0.0, width.into(), height.into());
        let upright = page.initial_transform(true).to_kurbo();
        let mut canvas = Canvas::new(sheet);
        interpret_page(page, &mut Context::new(upright, sheet, &cache, pdf.xref(), settings.clone()), &mut canvas);
        if canvas.is_full() {
            return Err(Flaw::whole(format!("page {number} has more than {} characters, the limit", canvas::MAX)));
        } else if canvas.may_be_scanned() && !options.ignore_pictures {
            return Err(pictured(&format!("page {number}")));
        }
        let lines = lines::lines(canvas.glyphs, canvas.rules)
            .filter(|_| !bad_font.load(Ordering::Relaxed))
            .ok_or_else(|| {
                Flaw::whole(format!("a font on page {number} does not say which letters it draws; run OCR on the file"))
            })?;
        size += lines.iter().map(|line| line.text.len()).sum::<usize>();
        pages.push(pages::Page { lines, height: sheet.height() });
        if size > options.record_limit {
            return Err(Flaw { line: None, ..Flaw::too_large(0, "document's text", options.record_limit) });
        }
    }
    Ok(pages::join(pages))
}

/// Refuses a file whose streams unpack to more than `limit` bytes. Pictures do not count, as they are never unpacked.
fn check_size(pdf: &Pdf, limit: usize) -> Result<(), Flaw> {
    let mut room = limit as u64;
    for object in pdf.objects() {
        let Object::Stream(stream) = object else { continue };
        if stream.dict().get::<Name<'_>>("Subtype").is_some_and(|own| own.as_str() == "Image") {
            continue;
        }
        let raw = stream.raw_data();
        let mut unpacked: Box<dyn Read> = Box::new(&*raw);
        for _ in stream.filters().iter().take_while(|&&filter| filter == Filter::FlateDecode) {
            unpacked = Box::new(ZlibDecoder::new(unpacked));
        }
        // Whether a stream is damaged is for the library to say, when it needs that one.
        let mut counted = unpacked.take(room + 1);
        let _ = io::copy(&mut counted, &mut io::sink());
        room = counted.limit().checked_sub(1).ok_or_else(|| stored::too_large_unpacked(limit))?;
    }
    Ok(())
}
