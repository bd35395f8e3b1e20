//! `negspec fmt`: rule files in the standard layout.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use walkdir::{DirEntry, WalkDir};

use super::Failure;
use super::check::counted;
use crate::Error;
use crate::diagnostic::Source;
use crate::formats::{OutputFile, printable};
use crate::pack::Location;
use crate::workbench::format;

/// Gives rule files the standard layout. Comments stay, and YAML is left as it is
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Rule files, or folders in which to find every *.rules
    #[arg(value_name = "DIR|FILE", default_value = ".", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Change nothing, but name the files that would change, and exit with 1 if there are any
    #[arg(long)]
    check: bool,
}

pub(super) fn run(Arguments { paths, check }: &Arguments) -> Result<(), Failure> {
    let files = paths.iter().map(|path| rule_files(path)).collect::<Result<Vec<_>, _>>()?.concat();
    let (mut changed, mut failed) = (0, 0);
    // A reader that stops early must neither leave files undone nor turn a failure into a success.
    let mut written = Ok(());
    for path in &files {
        let line = match reformat(path, *check) {
            Ok(None) => continue,
            Ok(Some(line)) if *check => format!("{}:{line}: would be reformatted", path.display()),
            Ok(Some(_)) => format!("reformatted {}", path.display()),
            Err(error) => {
                let message = error.to_string();
                let _ = writeln!(io::stderr(), "error: {}\n", printable(message.trim_start_matches("error: ")));
                failed += 1;
                continue;
            }
        };
        changed += 1;
        written = written.and_then(|()| writeln!(io::stdout(), "{}", printable(&line)));
    }
    let all = counted(files.len(), "rule file");
    match (failed, *check) {
        (1.., _) => Err(format!("{failed} of {all} could not be formatted").into()),
        (_, true) if changed > 0 => Err(format!("{changed} of {all} would change; run `negspec fmt`").into()),
        _ => Ok(written.and_then(|()| writeln!(io::stdout(), "{changed} of {all} changed"))?),
    }
}

/// A file, or the rule files in a folder and those below it. Hidden ones and linked folders are passed over.
fn rule_files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let has_ending = |path: &Path, ending| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    if !path.is_dir() {
        return match has_ending(path, "yaml") || has_ending(path, "yml") {
            true => Err(Error::file(path, "only rule files are formatted, and YAML is left as it is")),
            false => Ok(vec![path.to_owned()]),
        };
    }
    let is_seen = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_seen);
    let paths = entries.map(|entry| entry.map(DirEntry::into_path).map_err(|error| Error::file(path, error)));
    paths.filter(|own| own.as_ref().map_or(true, |own| has_ending(own, "rules") && own.is_file())).collect()
}

/// Gives the first line that changes, if any does.
fn reformat(path: &Path, only_check: bool) -> Result<Option<usize>, Error> {
    let Source { path: name, text } = Location::Disk(path.to_owned()).read_source()?;
    let formatted = format(&name, &text)?;
    if formatted == text {
        return Ok(None);
    } else if !only_check {
        replace(path, &formatted).map_err(|error| Error::file(path, error))?;
    }
    let pairs = text.split_inclusive('\n').zip(formatted.split_inclusive('\n'));
    Ok(Some(1 + pairs.take_while(|(old, new)| old == new).count()))
}

/// Replaces a file's text, in the encoding that its byte order mark names.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut bytes = Vec::new();
    File::open(path)?.take(3).read_to_end(&mut bytes)?;
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    bytes.truncate(mark);
    if encoding == UTF_8 {
        bytes.extend(text.bytes());
    } else {
        bytes.extend(text.encode_utf16().flat_map(if encoding == UTF_16BE {
            u16::to_be_bytes
        } else {
            u16::to_le_bytes
        }));
    }
    let mut file = OutputFile::create(path)?;
    file.write_all(&bytes)?;
    file.commit()
}
