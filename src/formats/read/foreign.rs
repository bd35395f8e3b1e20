//! Formats that can be neither read nor written. As prose, their markup would hide the cues in them.

use std::path::Path;

/// A format, and what to do with a file in it.
pub(crate) struct Foreign {
    name: &'static str,
    extensions: &'static [&'static str],
    /// How its files start, in lower case.
    signatures: &'static [&'static [u8]],
    remedy: &'static str,
    /// Whether it is made of characters, so that `--input text` can read it.
    pub is_text: bool,
}

const AS_TEXT: &str = "save it as DOCX or plain text";
const AS_TABLE: &str = "save it as CSV or XLSX";
const EXTRACT: &str = "extract its texts as plain text, CSV or JSON Lines";

const fn format(
    name: &'static str,
    extensions: &'static [&'static str],
    signatures: &'static [&'static [u8]],
    remedy: &'static str,
    is_text: bool,
) -> Foreign {
    Foreign { name, extensions, signatures, remedy, is_text }
}

static FORMATS: [Foreign; 9] = [
    format("RTF", &["rtf"], &[b"{\\rtf"], AS_TEXT, true),
    format("HL7", &["hl7", "er7"], &[b"msh|^~", b"fhs|^~", b"bhs|^~"], EXTRACT, true),
    format("a web archive", &["mht", "mhtml"], &[], "save it as HTML", true),
    format("XML", &["xml", "xmi", "cda", "ccda"], &[b"<?xml", b"<!doctype", b"<clinicaldocument"], EXTRACT, true),
    format("a word processor's file", &["doc", "odt", "pages", "pptx"], &[], AS_TEXT, false),
    format("a spreadsheet", &["xls", "xlsb", "ods", "numbers"], &[], AS_TABLE, false),
    format("an Office file or an archive", &[], &[b"pk\x03\x04", b"\xd0\xcf\x11\xe0"], AS_TABLE, false),
    format("an archive", &["zip", "tar", "tgz", "bz2", "xz", "zst", "7z", "rar"], &[], "unpack it", false),
    format(
        "a binary table",
        &["feather", "arrow", "sqlite", "db", "rds", "rdata", "sav", "dta", "sas7bdat", "pkl"],
        &[b"arrow1\0", b"sqlite format 3\0"],
        AS_TABLE,
        false,
    ),
];

impl Foreign {
    /// The format that a path's extension stands for.
    pub fn of_path(path: &Path) -> Option<&'static Self> {
        let extension = super::format::extension(path);
        FORMATS.iter().find(|format| format.extensions.contains(&extension.as_str()))
    }

    /// The format whose files start with these bytes.
    pub(super) fn of_start(start: &[u8]) -> Option<&'static Self> {
        // HL7 comes off the wire with a vertical tab before it.
        let start = start.strip_prefix(b"\x0b").unwrap_or(start).trim_ascii_start();
        let start = start[..start.len().min(256)].to_ascii_lowercase();
        let first_tag = start.split(|&byte| byte == b'>').next().filter(|tag| tag.starts_with(b"<"));
        let has_namespace = first_tag.is_some_and(|tag| memchr::memmem::find(tag, b"xmlns").is_some());
        let is_signed = |format: &&Self| format.signatures.iter().any(|signature| start.starts_with(signature));
        FORMATS.iter().find(|format| is_signed(format) || has_namespace && format.name == "XML")
    }

    /// Why it is not read, and the way out.
    pub(super) fn refusal(&self) -> String {
        let otherwise = if self.is_text { ", or give --input text to read it with its markup" } else { "" };
        format!("this is {}, which cannot be read; {}{otherwise}", self.name, self.remedy)
    }
}
