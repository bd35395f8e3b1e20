//! `negspec eval` on what someone has reviewed: figures by label and status, with intervals.

use std::io::{self, Write};

use rayon::ThreadPool;
use rustc_hash::FxHashSet;

use super::{Arguments, by_rule, list};
use crate::Positive;
use crate::cli::Failure;
use crate::cli::diff::other_pack;
use crate::formats::Detectors;
use crate::gold::Evaluation;
use crate::review::{Miss, Report, Review};

pub(super) fn run(arguments: &Arguments, detectors: &Detectors, pool: &ThreadPool) -> Result<(), Failure> {
    if arguments.by_cue || !arguments.kinds.is_empty() {
        return Err(Failure::Usage("--by-cue and --kinds are for gold with cues, and this scores statuses".to_owned()));
    }
    let positive = Positive::new(&arguments.positive, &detectors.kinds());
    let positive = positive.map_err(|error| Failure::Usage(error.to_string()))?;
    let review = Review::read(&arguments.files, &arguments.tables.options()?.with_labels_of(detectors))?;
    let score = |detectors: &Detectors| pool.install(|| review.score(detectors, &positive));
    let report = score(detectors)?;
    if arguments.save_tests.is_some() {
        arguments.save_suite(&review.records()?, detectors)?;
    }

    let out = &mut io::BufWriter::new(io::stdout().lock());
    if arguments.json {
        writeln!(out, "{:#}", report.to_json())?;
        return Ok(out.flush()?);
    }
    let mut show = |title, mistakes: Vec<&Miss>| {
        list(out, title, mistakes, arguments, Miss::heading, |own| format!("{}\n  {}", own.heading(), own.text))
    };
    if let Some(pack) = &arguments.against {
        let baseline = score(&other_pack(&arguments.detector, detectors, pack)?)?;
        show("fixed", only_in(&baseline, &report))?;
        show("broken", only_in(&report, &baseline))?;
    } else if arguments.lists() {
        show("mistakes", report.mistakes.iter().collect())?;
    }
    if arguments.by_rule {
        let records = review.records()?;
        by_rule(out, &pool.install(|| Evaluation::run(&records, detectors, &[], false))?)?;
    }
    write!(out, "{report}")?;
    Ok(out.flush()?)
}

/// The mistakes of one report on rows that another has right.
fn only_in<'a>(one: &'a Report, other: &Report) -> Vec<&'a Miss> {
    let row = |own: &Miss| (own.place.clone(), own.label.clone(), own.span.clone());
    let known: FxHashSet<_> = other.mistakes.iter().map(row).collect();
    one.mistakes.iter().filter(|own| !known.contains(&row(own))).collect()
}
