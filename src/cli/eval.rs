//! `negspec eval`: figures against gold annotations, and the mistakes behind them.

mod reviewed;

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use super::diff::other_pack;
use super::inputs::TableOptions;
use super::options::DetectorOptions;
use crate::formats::Detectors;
use crate::gold::{self, Evaluation, Mistake, Record, Tally};
use crate::review::{self, Suite};
use crate::{Error, Kind};

/// Scores a pack against annotated texts or a reviewed sheet, and lists its mistakes
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Reviewed sheets and tables; JSON Lines, BioScope XML or *SEM 2012 columns, plain or gzipped; or brat files or folders. Several are scored as one corpus
    #[arg(required = true, value_name = "GOLD")]
    files: Vec<PathBuf>,
    /// The kinds of cue to score [default: negation,speculation]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    kinds: Vec<String>,
    /// List the mistakes: <<cue>>, [[scope]], and {{target}} or the event, focus or reference that is wrong
    #[arg(long)]
    errors: bool,
    /// List only mistakes whose heading has all of these: a kind, metric, cue, class, rule or id
    #[arg(long, value_name = "TEXTS", value_delimiter = ',')]
    only: Vec<String>,
    /// The most mistakes or cue words to list. Mistakes are spread evenly over the corpus; 0 lists all
    #[arg(long, value_name = "N", default_value_t = 40)]
    limit: usize,
    /// The characters to show on each side of a mistake
    #[arg(long, value_name = "N", default_value_t = 60)]
    context: usize,
    /// Give the precision of each rule and lexicon class
    #[arg(long)]
    by_rule: bool,
    /// Give the cue words with the most mistakes
    #[arg(long)]
    by_cue: bool,
    /// Give precision, recall and specificity for each label and status, with 95% intervals, as a table always gets
    #[arg(long)]
    by_label: bool,
    /// For labels of whole documents: what else counts as `present`, as for annotate
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    positive: Vec<String>,
    /// Write the mentions as a suite, such as my-pack/tests/reviewed.yaml. It quotes the texts
    #[arg(long, value_name = "FILE", conflicts_with = "model")]
    save_tests: Option<PathBuf>,
    /// Show what was fixed and broken since another pack: a folder, a preset, or `builtin`
    #[arg(long, value_name = "PACK")]
    against: Option<String>,
    /// Print the figures as JSON
    #[arg(long, conflicts_with_all = ["errors", "only", "by_rule", "by_cue", "against"])]
    json: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    tables: TableOptions,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let detectors = Detectors::new(arguments.detector.builder()?)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0).into());
    let pool = pool.build().map_err(io::Error::other)?;
    if arguments.by_label
        || !arguments.tables.notes.is_empty()
        || arguments.files.iter().any(|own| review::is_table(own))
    {
        return reviewed::run(arguments, &detectors, &pool);
    }
    let records = arguments.tables.read_gold(&arguments.files)?;
    if records
        .iter()
        .all(|record| record.annotations.is_none() && record.targets.iter().all(|own| own.fields.is_empty()))
    {
        // They may have labels as a whole.
        return reviewed::run(arguments, &detectors, &pool);
    }
    arguments.save_suite(&records, &detectors)?;
    let kinds = kinds(&arguments.kinds, detectors.get(records[0].language.as_deref())?.kinds(), &records)?;
    let lists = arguments.lists();
    let evaluate =
        |detectors: &Detectors, traced| pool.install(|| Evaluation::run(&records, detectors, &kinds, traced));
    let evaluation = evaluate(&detectors, lists || arguments.by_rule)?;
    let baseline = match &arguments.against {
        Some(pack) => Some(evaluate(&other_pack(&arguments.detector, &detectors, pack)?, false)?),
        None => None,
    };

    let out = &mut io::BufWriter::new(io::stdout().lock());
    if arguments.json {
        writeln!(out, "{:#}", evaluation.scores.to_json())?;
        return Ok(out.flush()?);
    }
    let mut show = |title, mistakes: Vec<&Mistake>| {
        list(
            out,
            title,
            mistakes,
            arguments,
            |own| own.heading(&records),
            |own| own.display(&records, arguments.context),
        )
    };
    if let Some(baseline) = &baseline {
        show("fixed", baseline.mistakes_not_in(&evaluation))?;
        show("broken", evaluation.mistakes_not_in(baseline))?;
    } else if lists {
        show("mistakes", evaluation.mistakes.iter().collect())?;
    }
    if arguments.by_rule {
        by_rule(out, &evaluation)?;
    }
    if arguments.by_cue {
        by_cue(out, &evaluation, arguments.limit)?;
    }
    figures(out, &evaluation, baseline.as_ref())?;
    Ok(out.flush()?)
}

impl Arguments {
    fn lists(&self) -> bool {
        self.errors || !self.only.is_empty()
    }

    /// Writes the suite, if one is asked for: for the pack that the options choose, or else that of the first record.
    fn save_suite(&self, records: &[Record], detectors: &Detectors) -> Result<(), Failure> {
        let Some(path) = &self.save_tests else { return Ok(()) };
        let first = || detectors.get(records.first().and_then(|record| record.language.as_deref()));
        let suite = Suite::new(records, &*detectors.get(None).or_else(|_| first())?, self.detector.profile.as_deref())?;
        suite.save(path)?;
        let left_out =
            if suite.left_out > 0 { format!("; {} mentions left out", suite.left_out) } else { String::new() };
        let _ = writeln!(
            io::stderr(),
            "wrote {}: {} tests, {} of them known failures{left_out}",
            path.display(),
            suite.tests,
            suite.known
        );
        Ok(())
    }
}

/// The kinds to score. Unless they are `named`, a misspelt kind in the gold must not just go unscored.
fn kinds(named: &[String], known: &[Kind], records: &[Record]) -> Result<Vec<Kind>, Failure> {
    let find = |name: &str| {
        let unknown = || Error::unknown("kind", name, known.iter().map(|kind| kind.name()));
        known.iter().copied().find(|kind| kind.name() == name).ok_or_else(unknown)
    };
    if !named.is_empty() {
        return Ok(named.iter().map(|name| find(name)).collect::<Result<_, _>>()?);
    }
    for Record { id, annotations, .. } in records {
        if let Some(error) = annotations.iter().flatten().find_map(|gold| find(gold.kind.name()).err()) {
            return Err(format!("record {}: {error} (with --kinds, others are left out)", id.escape_debug()).into());
        }
    }
    Ok(vec![Kind::NEGATION, Kind::SPECULATION])
}

fn figures(out: &mut impl Write, evaluation: &Evaluation, baseline: Option<&Evaluation>) -> io::Result<()> {
    let before = baseline.map(|baseline| baseline.scores.figures());
    let heading = if before.is_some() { "  change" } else { "" };
    writeln!(out, "{:26}    F1  precision  recall    gold{heading}", "metric")?;
    for (name, tally) in evaluation.scores.figures() {
        let (f1, precision, recall) = (tally.f1(), tally.precision(), tally.recall());
        let change = before.as_ref().and_then(|before| before.get(&name)).map(|old| format!("{:+8.1}", f1 - old.f1()));
        writeln!(
            out,
            "{name:26} {f1:5.1} {precision:10.1} {recall:7.1} {:7}{}",
            tally.gold,
            change.unwrap_or_default()
        )?;
    }
    Ok(())
}

fn list<M>(
    out: &mut impl Write,
    title: &str,
    mut mistakes: Vec<&M>,
    arguments: &Arguments,
    heading: impl Fn(&M) -> String,
    display: impl Fn(&M) -> String,
) -> io::Result<()> {
    let wanted: Vec<String> = arguments.only.iter().map(|text| text.to_lowercase()).collect();
    mistakes.retain(|mistake| {
        let heading = heading(mistake).to_lowercase();
        wanted.iter().all(|text| heading.contains(text))
    });
    let total = mistakes.len();
    let shown = if arguments.limit == 0 { total } else { total.min(arguments.limit) };
    writeln!(out, "{title}: {total}{}", if shown < total { format!(", {shown} shown") } else { String::new() })?;
    for number in 0..shown {
        writeln!(out, "{}", display(mistakes[number * total / shown]))?;
    }
    writeln!(out)
}

fn by_rule(out: &mut impl Write, evaluation: &Evaluation) -> io::Result<()> {
    let mut rules: Vec<_> = evaluation.rules.iter().collect();
    let wrong = |tally: Tally| tally.predicted - tally.right;
    rules.sort_by_key(|(_, counts)| Reverse(wrong(counts.cues) + wrong(counts.exact) + wrong(counts.targets)));
    writeln!(out, "{:30}   cues  right  scope P  scope R  exact  targets  right", "rule or @class")?;
    let percent = |tally: Tally, figure: fn(Tally) -> f64| match tally.predicted + tally.gold {
        0 => "-".to_owned(),
        _ => format!("{:.1}", figure(tally)),
    };
    for (name, counts) in rules {
        let [cue, scope, exact, target] =
            [counts.cues, counts.scopes, counts.exact, counts.targets].map(|tally| percent(tally, Tally::precision));
        let (cues, recall, targets) =
            (counts.cues.predicted, percent(counts.scopes, Tally::recall), counts.targets.predicted);
        writeln!(out, "{name:30} {cues:6} {cue:>6} {scope:>8} {recall:>8} {exact:>6} {targets:8} {target:>6}")?;
    }
    writeln!(out)
}

fn by_cue(out: &mut impl Write, evaluation: &Evaluation, limit: usize) -> io::Result<()> {
    let mut cues: Vec<_> = evaluation.cues.iter().collect();
    cues.sort_by_key(|(_, counts)| Reverse((counts.missing + counts.spurious, counts.wrong_scope)));
    writeln!(out, " right  missing  spurious  wrong scope  kind         cue")?;
    for ((kind, cue), counts) in cues.into_iter().take(if limit == 0 { usize::MAX } else { limit }) {
        let gold::CueCounts { right, missing, spurious, wrong_scope } = counts;
        writeln!(
            out,
            "{right:6} {missing:8} {spurious:9} {wrong_scope:12}  {kind:12} {}",
            cue.replace(char::is_control, " ")
        )?;
    }
    writeln!(out)
}
