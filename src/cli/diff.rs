//! `negspec diff`: what a change of pack does to unlabelled text.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use super::check::counted;
use super::inputs::InputOptions;
use super::options::DetectorOptions;
use crate::formats::write::Page;
use crate::formats::{Destination, Detectors, Input, Notice, OutputFormat, printable};
use crate::workbench::diff::{Change, Diff, Overview};

const EXAMPLES: &str = "\
Examples:
  negspec diff notes/ --rules my-pack --against builtin
  negspec diff notes.csv --rules my-pack --against last-release --terms terms.txt --only target
  negspec diff notes.jsonl --lang en --against negex -o changes.jsonl";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Counts by sort of change and by rule, with examples
    Pretty,
    /// JSON Lines: an object for each change
    Jsonl,
}

/// Shows what a change of pack does to unlabelled text
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The pack to compare against: a folder, a preset, or `builtin`
    #[arg(long, value_name = "PACK", default_value = "builtin")]
    #[arg(required_unless_present_any = ["rules", "preset"])]
    against: String,
    #[command(flatten)]
    input: InputOptions,
    /// The format to write [default: jsonl if -o has such an extension; else pretty]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Output")]
    output: Option<Format>,
    /// Write to this file, which appears only once it is complete
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    out: Option<PathBuf>,
    /// Only the changes whose sort, detail or rule has all of these, such as `scope,wider`
    #[arg(long, value_name = "TEXTS", value_delimiter = ',', help_heading = "Output")]
    only: Vec<String>,
    /// The examples to show for each rule and sort of change
    #[arg(long, value_name = "N", default_value_t = 3, help_heading = "Output")]
    examples: usize,
    /// The most rules to show; 0 shows all
    #[arg(long, value_name = "N", default_value_t = 20, help_heading = "Output")]
    limit: usize,
    /// Exit with 1 if there is any change
    #[arg(long, help_heading = "Output")]
    exit_code: bool,
    /// Report a bad record and go on; the exit code is still 1
    #[arg(long, help_heading = "Output")]
    keep_going: bool,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let inputs = arguments.input.list()?;
    let after = Detectors::new(arguments.detector.builder()?)?;
    let mut diff = Diff::new(other_pack(&arguments.detector, &after, &arguments.against)?, after);
    (diff.read, diff.threads) = (arguments.input.read_options(), arguments.input.threads());
    diff.keep_going = arguments.keep_going;
    let out = arguments.out.as_ref().filter(|path| path.as_os_str() != "-");
    let mut destination = out.map_or(Ok(Destination::stdout(false)), |path| Destination::file(path))?;
    destination.spare(&inputs)?;
    let other_inputs = [&arguments.detector.terms, &arguments.detector.model];
    destination.spare(&other_inputs.into_iter().flatten().map(Input::file).collect::<Vec<_>>())?;
    let by_extension = out.and_then(|path| OutputFormat::of_path(path)) == Some(OutputFormat::Jsonl);
    let lines = arguments.output.map_or(by_extension, |format| format == Format::Jsonl);

    let wanted: Vec<String> = arguments.only.iter().map(|text| text.to_lowercase()).collect();
    let is_wanted = |change: &Change| {
        wanted.iter().all(|text| format!("{} {}", change.title(), change.rule).to_lowercase().contains(text))
    };
    let mut overview = Overview::new(if lines { 0 } else { arguments.examples });
    overview.limit = if arguments.limit == 0 { usize::MAX } else { arguments.limit };
    let batch = |changes: Vec<Change>| {
        let mut page = Page::default();
        for change in changes.into_iter().filter(is_wanted) {
            if lines {
                serde_json::to_writer(&mut page.bytes, &change)?;
                page.bytes.push(b'\n');
            }
            overview.add(change);
        }
        destination.write(page)
    };
    let totals = diff.run(inputs, batch, |notice| {
        if let Notice::Failed(problem) = notice {
            let _ = writeln!(io::stderr(), "error: {}", printable(&problem.to_string()));
        }
    })?;

    let (changes, records) = (overview.count(), totals.analysed);
    let summary = format!("{} in {}", counted(changes, "change"), counted(records, "record"));
    let report = if lines { String::new() } else { format!("{summary}\n{overview}") };
    // A reader that stops early must not turn a failure into a success.
    let written = destination.finish(Page { bytes: report.into_bytes(), ..Page::default() });
    match totals.failed {
        0 if arguments.exit_code && changes > 0 => Err(format!("the packs differ: {summary}").into()),
        0 => Ok(written?),
        failed => Err(format!("{failed} of {} records failed", failed + records).into()),
    }
}

/// The detectors of the same options and language as `own`, over another pack: a folder, a preset or `builtin`.
pub(super) fn other_pack(options: &DetectorOptions, own: &Detectors, pack: &str) -> Result<Detectors, Failure> {
    let mut options = options.clone();
    options.lang = options.lang.or_else(|| Some(own.get(None).ok()?.language()?.to_owned()));
    (options.rules, options.preset) = match pack {
        "builtin" => (None, None),
        _ if crate::presets().iter().any(|preset| preset == pack) => (None, Some(pack.to_owned())),
        _ => (Some(pack.into()), None),
    };
    Ok(Detectors::new(options.builder()?)?)
}
