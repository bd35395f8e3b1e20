//! `negspec test`: a pack's inline tests, suites and invariants.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use crate::Error;
use crate::workbench::{TestOptions, Workbench};

/// Runs a pack's inline tests, its suites, and the invariants over both
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The packs to test. Without any, the built-in ones
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folders: Vec<PathBuf>,
    /// Run only the tests whose file, name, rule or text holds this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Also run the tests of the packs that it extends, to see what it breaks
    #[arg(long)]
    inherited: bool,
    /// Accept, for this reason, how the inherited tests fail now, in tests/accepted.yaml. Implies --inherited
    #[arg(long, value_name = "REASON", requires = "folders")]
    accept: Option<String>,
    /// Do not vary the examples' case, spacing, spelling and context
    #[arg(long)]
    no_invariants: bool,
    /// Do not add failing generated texts to tests/regressions.yaml
    #[arg(long)]
    no_save: bool,
    /// List the rules that no test made fire
    #[arg(long)]
    coverage: bool,
    /// The most fillings of each template
    #[arg(long, value_name = "N", default_value_t = TestOptions::default().cases)]
    cases: usize,
    /// The same seed generates the same texts
    #[arg(long, value_name = "N", default_value_t = TestOptions::default().seed)]
    seed: u64,
    /// The most failures to show for each pack; 0 shows all
    #[arg(long, value_name = "N", default_value_t = 40)]
    limit: usize,
}

/// The packs in these folders, or else the built-in ones.
pub(super) fn packs(folders: &[PathBuf]) -> Result<Vec<Workbench>, Error> {
    if folders.is_empty() { Workbench::built_in() } else { folders.iter().map(Workbench::open).collect() }
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let &Arguments { cases, seed, limit, .. } = arguments;
    let inherited = arguments.inherited || arguments.accept.is_some();
    let options =
        TestOptions { filter: arguments.filter.clone(), invariants: !arguments.no_invariants, inherited, cases, seed };
    let packs = packs(&arguments.folders)?;
    let mut shown = String::new();
    if let Some(reason) = &arguments.accept {
        for (pack, folder) in packs.iter().zip(&arguments.folders) {
            let saved = pack.test(&options)?.save_accepted(folder, reason)?;
            shown.extend(saved.map(|path| format!("the differences are accepted in {}\n", path.display())));
        }
    }
    let reports = Workbench::test_all(&packs, &options)?;
    for (number, report) in reports.iter().enumerate() {
        let count = if limit == 0 { report.failures.len() } else { limit.min(report.failures.len()) };
        shown.extend(report.failures[..count].iter().map(|failure| format!("{failure}\n\n")));
        if count < report.failures.len() {
            shown += &format!("and {} more; --limit 0 shows all\n", report.failures.len() - count);
        }
        shown += &format!("{}\n", report.summary());
        if arguments.coverage && !report.uncovered.is_empty() {
            shown += &format!("  never fired: {}\n", report.uncovered.join(" "));
        }
        if let Some(folder) = arguments.folders.get(number).filter(|_| !arguments.no_save)
            && let Some(path) = report.save_regressions(folder)?
        {
            shown += &format!("  the failing texts that were generated are saved in {}\n", path.display());
        }
    }
    // A reader that stops early must not turn a failure into a success.
    let written = io::stdout().write_all(shown.as_bytes());
    match reports.iter().map(|report| report.failed).sum::<usize>() {
        0 if reports.iter().all(|report| report.passed + report.known + report.accepted == 0) => {
            Err("no test ran".to_owned().into())
        }
        0 => Ok(written?),
        failed => Err(format!("{failed} of the tests failed").into()),
    }
}
