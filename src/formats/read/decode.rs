//! Stored bytes into UTF-8. Validity is checked later, record by record, where the line is known.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::str::FromStr;

use encoding_rs::{Decoder, DecoderResult, UTF_8};
use flate2::read::MultiGzDecoder;

use super::BATCH;
use crate::formats::problem::Flaw;

pub(super) const INVALID: &str =
    "the bytes are not valid in this encoding; give the file's own with --encoding, such as windows-1252 or gb18030";

pub(super) const GZIP: [u8; 2] = [0x1f, 0x8b];
/// How Office starts a file that needs a password, and the formats that it had before 2007.
pub(super) const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";
/// How the binary formats start, to which no encoding applies.
const BINARY: [&[u8]; 4] = [b"PK\x03\x04", b"PAR1", b"%PDF", COMPOUND];

type Bytes = Box<dyn Read + Send>;
pub(crate) type Stream = BufReader<Bytes>;

/// A character encoding, by any of its names in the [Encoding Standard](https://encoding.spec.whatwg.org).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        // Python's, R's and Windows's spellings too, such as `latin-1`, `utf_8_sig` and `cp936`.
        let bare = name.trim().replace(['-', '_', ' '], "").to_lowercase();
        let page = ["cp", "windows", "ms"].iter().find_map(|prefix| bare.strip_prefix(prefix));
        let standard = match page.unwrap_or(&bare) {
            "utf8sig" | "utf8bom" | "utf8mb4" | "65001" => "utf-8",
            "utf16le" | "ucs2le" | "1200" => "utf-16le",
            "utf16be" | "ucs2be" | "1201" => "utf-16be",
            "936" | "euccn" | "54936" => "gb18030",
            "950" => "big5",
            "932" | "shiftjis" => "shift_jis",
            "949" => "euc-kr",
            "874" => "windows-874",
            "latin9" => "iso-8859-15",
            "macroman" => "macintosh",
            _ => &bare,
        };
        let spellings = [name, &name.replace('_', "-"), standard, &format!("cp{}", page.unwrap_or(&bare))];
        let known = spellings.iter().find_map(|name| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()));
        known
            .map(Self)
            .ok_or("not an encoding; common ones are utf-8, utf-16le, windows-1252, windows-1256 and gb18030")
    }
}

/// Unzips `stored` if it is gzipped, and decodes it as its byte order mark or else `encoding` says.
pub(super) fn decode(stored: Bytes, encoding: Option<Encoding>) -> Result<Stream, Flaw> {
    let (mut head, mut rest) = split_head(stored)?;
    if head.starts_with(&GZIP) {
        (head, rest) = split_head(Box::new(MultiGzDecoder::new(Cursor::new(head).chain(rest))))?;
    }
    if head == b"\xff\xfe\0\0" || head == b"\0\0\xfe\xff" {
        return Err(Flaw::whole("this is UTF-32, which cannot be read; save it as UTF-8"));
    }
    let (encoding, mark) = match (encoding_rs::Encoding::for_bom(&head), encoding) {
        (Some(marked), _) => marked,
        _ if BINARY.contains(&&head[..]) => (UTF_8, 0),
        (None, Some(Encoding(given))) => (given, 0),
        // UTF-16 passes for UTF-8, with no word in it that a lexicon knows.
        (None, None) if head.contains(&0) => {
            return Err(Flaw::whole("this is not UTF-8 text; if it is UTF-16, give --encoding utf-16le or utf-16be"));
        }
        (None, None) => (UTF_8, 0),
    };
    let mut bytes: Bytes = Box::new(Cursor::new(head.split_off(mark)).chain(rest));
    if encoding != UTF_8 {
        let decoder = Some(encoding.new_decoder_without_bom_handling());
        bytes = Box::new(Strict { source: BufReader::with_capacity(BATCH, bytes), decoder });
    }
    Ok(BufReader::with_capacity(BATCH, bytes))
}

/// The stream with these bytes, which were read from it, back at its start.
pub(super) fn unread(mut start: Vec<u8>, rest: Stream) -> Stream {
    start.extend_from_slice(rest.buffer());
    BufReader::with_capacity(BATCH, Box::new(Cursor::new(start).chain(rest.into_inner())))
}

fn split_head(mut bytes: Bytes) -> io::Result<(Vec<u8>, Bytes)> {
    let mut head = Vec::new();
    bytes.by_ref().take(4).read_to_end(&mut head)?;
    Ok((head, bytes))
}

/// Transcodes, and turns a malformed sequence into a byte that is invalid in UTF-8 too, so that it is not lost.
struct Strict {
    source: Stream,
    decoder: Option<Decoder>,
}

impl Read for Strict {
    /// Is only read through a [`Stream`], so `buffer` has room for any character.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let source = self.source.fill_buf()?;
            let (last, room) = (source.is_empty(), buffer.len() - 1);
            let (result, read, mut written) =
                decoder.decode_to_utf8_without_replacement(source, &mut buffer[..room], last);
            self.source.consume(read);
            match result {
                DecoderResult::Malformed(..) => {
                    buffer[written] = 0xFF;
                    written += 1;
                }
                DecoderResult::InputEmpty if last => self.decoder = None,
                _ => {}
            }
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

/// Appends a line with its line feed, but no more than `room` bytes and one, and gives how many it appended.
pub(super) fn read_line(stream: &mut Stream, bytes: &mut Vec<u8>, room: usize) -> io::Result<usize> {
    stream.take(room as u64 + 1).read_until(b'\n', bytes)
}

pub(super) fn line_feeds(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}
