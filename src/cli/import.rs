//! `negspec import`: another tool's rule files in, a pack out.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use crate::Kind;
use crate::formats::printable;
use crate::import::{Importer, RuleFile, Tool};

const EXAMPLES: &str = "\
Examples:
  negspec import medspacy context_rules.json --lang en --out my-rules
  negspec import medspacy section_rules.json --lang en --out my-sections
  negspec import negex my_triggers.txt --lang en --extend --out my-rules
  negspec import negbio neg_patterns.txt uncertainty_patterns.txt --lang en --out my-rules";

/// The manifest lists the rest.
const SHOWN_WARNINGS: usize = 10;

/// Turns another tool's rule files into a pack
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The tool that the files are for
    #[arg(ignore_case = true)]
    tool: Tool,
    /// Its rule files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The language of the rules
    #[arg(short, long, value_name = "CODE")]
    lang: String,
    /// The folder to write the pack in
    #[arg(short, long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: PathBuf,
    /// Add the rules to the built-in pack, instead of making one that stands alone
    #[arg(long)]
    extend: bool,
    /// For negex and negbio, what the cues mean [default: what each file's name says; else negation]
    #[arg(long, value_name = "KIND")]
    #[arg(value_parser = PossibleValuesParser::new(Kind::STANDARD.map(Kind::name)).try_map(|name| Kind::named(&name)))]
    kind: Option<Kind>,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { tool, lang, out, .. } = arguments;
    if arguments.kind.is_some() && !tool.needs_kind() {
        return Err(Failure::Usage(format!("{} rules name their own kinds; leave out --kind", tool.name())));
    }
    let mut files = arguments.files.iter().map(|path| RuleFile::read(path)).collect::<Result<Vec<_>, _>>()?;
    files.iter_mut().for_each(|file| file.kind = arguments.kind.unwrap_or(file.kind));
    let pack = Importer::new(*tool, lang).extend(arguments.extend).import(&files)?;
    pack.write(out)?;

    let guessed = files.iter().filter(|_| tool.needs_kind() && arguments.kind.is_none());
    let mut lines: Vec<_> =
        guessed.map(|file| format!("{}: read as {}; --kind changes that", file.name, file.kind)).collect();
    lines.extend(pack.warnings.iter().take(SHOWN_WARNINGS).map(|warning| format!("warning: {warning}")));
    if pack.warnings.len() > SHOWN_WARNINGS {
        lines.push(format!("warning: {} more are listed in pack.yaml", pack.warnings.len() - SHOWN_WARNINGS));
    }
    lines.extend(pack.skipped.iter().map(|problem| format!("error: {problem}")));
    lines.push(format!("imported {} rules; use them with --rules {}", pack.carried, out.display()));
    // The exit code must tell of lost rules even if this cannot be written.
    let _ = lines.iter().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)));
    match pack.skipped.len() {
        0 => Ok(()),
        lost => Err(format!("{lost} of {} rules could not be carried over", lost + pack.carried).into()),
    }
}
