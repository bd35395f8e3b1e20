//! Finds the format of an input whose name does not tell it. What shows no plain sign of another is prose.

use std::io::{BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::decode::{self, Stream};
use super::foreign::Foreign;
use super::table::{Resemblance, resemblance};
use super::{Input, InputFormat, ReadOptions};
use crate::formats::problem::Flaw;

/// How many bytes are looked at.
const START: usize = 64 << 10;
/// How many lines are, apart from comments and empty ones.
const LINES: usize = 5;

/// The format of a stream, and the stream from its start. JSON is known without waiting for a second line.
pub(super) fn format(mut stream: Stream, text_column: &str) -> Result<(InputFormat, Stream), Flaw> {
    let (mut start, mut lines, mut filled) = (Vec::new(), 0, 0);
    let format = loop {
        let (from, room) = (start.len(), START - start.len());
        if filled == LINES || stream.by_ref().take(room as u64).read_until(b'\n', &mut start)? == 0 {
            break InputFormat::Text;
        }
        if start[from..].trim_ascii().is_empty() {
            lines += 1;
            continue;
        } else if is_json(&start) {
            break InputFormat::Jsonl;
        } else if start.starts_with(b"PK\x03\x04")
            && let Some(format) = of_archive(&mut stream, &mut start)?
        {
            break format;
        } else if let Some(format) = signed(&start) {
            break format;
        } else if let Some(foreign) = Foreign::of_start(&start) {
            return Err(Flaw::whole(foreign.refusal()));
        }
        let line = String::from_utf8_lossy(&start[from..]);
        lines += 1;
        if filled == 0 && line.split('\r').any(is_conllu) {
            break InputFormat::Conllu;
        } else if is_json(line.as_bytes()) && line.contains(&format!("\"{text_column}\"")) {
            return Err(Flaw::at(lines, "this looks like JSON below a title; remove the title, or give --input text"));
        }
        let is_first = start[..from].trim_ascii().is_empty() || start.starts_with(b"sep=") && filled == 1;
        match resemblance(line.trim_start_matches('\r').split('\r').next().unwrap_or(""), text_column) {
            Resemblance::Header | Resemblance::Name if is_first => break InputFormat::Csv,
            Resemblance::Header => {
                let advice = "give --input csv if it is, or --input text";
                return Err(Flaw::at(lines, format!("this looks like a table's header below a title; {advice}")));
            }
            _ => filled += usize::from(!line.starts_with('#')),
        }
    };
    Ok((format, decode::unread(start, stream)))
}

/// The format whose files start like this.
fn signed(start: &[u8]) -> Option<InputFormat> {
    const SIGNATURES: [(&[u8], InputFormat); 6] = [
        (b"%PDF-", InputFormat::Pdf),
        (b"PAR1\x15", InputFormat::Parquet),
        (b"<!doctype html", InputFormat::Html),
        (b"<html", InputFormat::Html),
        (b"<head>", InputFormat::Html),
        (b"<body", InputFormat::Html),
    ];
    let starts =
        |with: &[u8]| start.trim_ascii_start().get(..with.len()).is_some_and(|own| own.eq_ignore_ascii_case(with));
    SIGNATURES.into_iter().find(|(signature, _)| starts(signature)).map(|(_, format)| format)
}

/// Office's format of an archive, by the folder that its first files are in.
fn of_archive(stream: &mut Stream, start: &mut Vec<u8>) -> Result<Option<InputFormat>, Flaw> {
    stream.take((START - start.len()) as u64).read_to_end(start)?;
    // A file's name follows the 30 bytes of its header.
    let mut names = memchr::memmem::find_iter(start, b"PK\x03\x04").filter_map(|header| start.get(header + 30..));
    Ok(names.find_map(|name| match name {
        _ if name.starts_with(b"word/") => Some(InputFormat::Docx),
        _ => name.starts_with(b"xl/").then_some(InputFormat::Xlsx),
    }))
}

/// Whether it opens an object with a name, or an array of such.
fn is_json(start: &[u8]) -> bool {
    let signs: Vec<u8> = start.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).take(3).collect();
    signs.starts_with(b"{\"") || signs == b"[{\""
}

fn is_conllu(line: &str) -> bool {
    let is_first_word = line.starts_with("1\t") || line.starts_with("1-2\t") || line.starts_with("1-3\t");
    line.starts_with("# global.columns") || is_first_word && line.trim_end().split('\t').count() == 10
}

impl Input {
    /// Like [`open`](Self::open), with the format that its name or else its first lines show.
    pub(super) fn open_in_format(
        &self,
        options: &ReadOptions,
        progress: Arc<AtomicU64>,
    ) -> Result<(InputFormat, Stream), Flaw> {
        let (named, stream) = (self.named_format()?, self.open(options.encoding, progress)?);
        match named {
            Some(format) => Ok((format, stream)),
            None => format(stream, &options.text_column),
        }
    }

    /// Whether it is known to be in a format that cannot name its language. Nothing is taken from a pipe to find out.
    #[cfg(feature = "cli")]
    pub(crate) fn lacks_language(&self, options: &ReadOptions) -> bool {
        let format = match (self.named_format(), &self.origin) {
            (Ok(None), super::input::Origin::File(path)) if path.is_file() => {
                self.open_in_format(options, Arc::default()).ok().map(|(format, _)| format)
            }
            (Ok(None), super::input::Origin::Stdin) => {
                std::io::IsTerminal::is_terminal(&std::io::stdin()).then_some(InputFormat::Text)
            }
            (named, _) => named.ok().flatten(),
        };
        use InputFormat::{Conllu, Docx, Html, Pdf, Text};
        matches!(format, Some(Text | Conllu | Pdf | Docx | Html))
    }
}
