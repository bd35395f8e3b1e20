//! `negspec annotate`: texts in; cues, scopes and the status of targets out.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::Failure;
use super::options::DetectorOptions;
use crate::formats::{CodePoints, Detectors};
use crate::{Spans, Target};

/// Finds cues, scopes and the status of targets
#[derive(clap::Args)]
pub(super) struct Arguments {
    files: Vec<PathBuf>,
    #[arg(long)]
    text: Option<String>,
    #[arg(long, value_parser = ["text", "jsonl"])]
    input: Option<String>,
    #[arg(long, value_parser = ["pretty", "jsonl"])]
    output: Option<String>,
    #[arg(long)]
    threads: Option<usize>,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let detectors = Detectors::new(arguments.detector.builder()?)?;
    let pretty = arguments.output.as_ref().map_or(arguments.text.is_some(), |output| output == "pretty");
    let mut inputs: Vec<(String, String)> = arguments.text.iter().map(|text| ("text".into(), text.clone())).collect();
    for path in &arguments.files {
        inputs.push((path.display().to_string(), std::fs::read_to_string(path)?));
    }
    if inputs.is_empty() {
        let mut text = String::new();
        io::stdin().read_to_string(&mut text)?;
        inputs.push(("stdin".into(), text));
    }
    let mut out = io::BufWriter::new(io::stdout().lock());
    for (name, content) in inputs {
        if !arguments.input.as_ref().map_or(name.ends_with(".jsonl"), |input| input == "jsonl") {
            answer(json!({"id": name, "text": content}), &detectors, pretty, &mut out)?;
            continue;
        }
        for (number, line) in content.lines().enumerate() {
            let record = serde_json::from_str(line).map_err(|error| format!("{name}:{}: {error}", number + 1))?;
            answer(record, &detectors, pretty, &mut out)?;
        }
    }
    Ok(out.flush()?)
}

fn answer(mut record: Value, detectors: &Detectors, pretty: bool, out: &mut impl Write) -> Result<(), Failure> {
    let detector = detectors.get(record["lang"].as_str())?;
    let text = record["text"].as_str().ok_or("a record has no text".to_owned())?.to_owned();
    let points = CodePoints::new(&text);
    let mut targets = Vec::new();
    for target in record["targets"].as_array().into_iter().flatten() {
        let edge = |at: usize| target["span"][at].as_u64().unwrap_or(0) as usize;
        targets
            .push(Target { span: points.target(edge(0)..edge(1))?, label: target["label"].as_str().map(Into::into) });
    }
    let analysis = detector.analyze_targets(&text, targets)?;
    if pretty {
        writeln!(out, "{text}")?;
        for finding in &analysis.findings {
            writeln!(out, "  {:12} {}  (cue: {})", finding.kind, finding.scope.text(&text), finding.cue.text(&text))?;
        }
        for target in &analysis.targets {
            let fields: Vec<_> = target.evidence.iter().map(|evidence| evidence.kind.field()).collect();
            writeln!(out, "  target       {}: {fields:?}", &text[target.span.clone()])?;
        }
        return Ok(());
    }
    let pair = |span: &std::ops::Range<usize>| [points.of_byte(span.start), points.of_byte(span.end)];
    let list = |spans: &Spans| spans.iter().map(pair).collect::<Vec<_>>();
    let annotations = analysis.findings.iter().map(|f| {
        json!({"kind": f.kind.name(), "cue": list(&f.cue), "scope": list(&f.scope), "event": list(&f.event),
            "focus": list(&f.focus), "reference": list(&f.reference), "class": f.class, "rules": f.rules[..]})
    });
    let targets = analysis.targets.iter().map(|target| {
        let mut fields = json!({"span": pair(&target.span), "label": target.label});
        detector.kinds().iter().for_each(|&kind| fields[kind.field()] = target.is(kind).into());
        let evidence = target.evidence.iter();
        fields["evidence"] =
            evidence.map(|e| json!({"kind": e.kind.name(), "annotation": e.finding, "rule": e.rule})).collect();
        fields
    });
    record["annotations"] = annotations.collect();
    record["targets"] = targets.collect();
    Ok(writeln!(out, "{record}")?)
}
