//! `negspec induce`: annotated texts in, a readable pack out.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use super::inputs::TableOptions;
use crate::learn::{self, InduceOptions};

/// Writes a pack of cues, pseudo-cues and scope rules from annotated texts, each with its counts
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Reviewed sheets and tables; JSON Lines, BioScope XML or *SEM 2012 columns, plain or gzipped; or brat files or folders. Several are one corpus
    #[arg(required = true, value_name = "GOLD")]
    files: Vec<PathBuf>,
    /// The language, which may be a new one [default: the gold's own]
    #[arg(short, long, value_name = "CODE")]
    lang: Option<String>,
    /// The folder to write the pack into
    #[arg(short, long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: PathBuf,
    /// Extend the built-in pack, and propose only what it lacks. Gold without cues, such as a sheet, always does
    #[arg(long)]
    extend: bool,
    /// The profile that the pack is for
    #[arg(long, value_name = "NAME", default_value = "default")]
    profile: String,
    /// Copy sentences of the gold into the pack, as tests. Not for patients' text that must stay private
    #[arg(long)]
    tests: bool,
    /// How often the gold must show an entry
    #[arg(long, value_name = "N", default_value_t = 2)]
    min_count: usize,
    #[command(flatten)]
    tables: TableOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let records = arguments.tables.read_gold(&arguments.files)?;
    let language = arguments.lang.as_ref().or_else(|| records.iter().find_map(|record| record.language.as_ref()));
    let language = language.ok_or_else(|| Failure::Usage("the gold names no language; use --lang".to_owned()))?;
    let Arguments { extend, tests, min_count, .. } = *arguments;
    let options =
        InduceOptions { extend, tests, min_count, profile: arguments.profile.clone(), ..InduceOptions::new(language) };
    let pack = learn::induce(&options, &records)?;
    let out = &mut io::stdout().lock();
    for path in pack.save(&arguments.out)? {
        writeln!(out, "wrote {}", path.display())?;
    }
    let [cues, pseudo_cues, rules] = pack.sizes;
    let stops = if pack.stops > 0 { format!(", {} words at which a cue stops", pack.stops) } else { String::new() };
    writeln!(out, "{cues} cues, {pseudo_cues} pseudo-cues{stops} and {rules} scope rules")?;
    if pack.sizes == [0; 3] && pack.stops == 0 {
        writeln!(
            out,
            "No mistake recurs often enough to make an entry. Review more, or add words to the pack yourself."
        )?;
    }
    writeln!(out, "F1 on the gold itself; use `negspec eval` on other texts for a fair figure:")?;
    let is_main = |name: &str| name.ends_with(".cue") || name.ends_with(".scope") || name.starts_with("target.");
    for (name, tally) in pack.scores.figures().iter().filter(|(name, _)| is_main(name)) {
        writeln!(out, "  {name:24} {:5.1}", tally.f1())?;
    }
    Ok(())
}
