//! Reviewed mentions as a suite for `negspec test`, so that what is right today stays right.

use std::io::Write;
use std::ops::Range;
use std::path::Path;

use indexmap::IndexSet;
use serde_json::{Value, json};

use crate::formats::OutputFile;
use crate::gold::{Record, Status};
use crate::pack::bare_language;
use crate::{Assertion, Detector, Error, Target};

/// A suite with a test for each mention. Those that the pack gets wrong today are known failures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suite {
    /// The content of its file.
    pub yaml: String,
    /// How many tests it has.
    pub tests: usize,
    /// How many of them are known failures.
    pub known: usize,
    /// The mentions that are in another language, or have brackets that a suite would take for its marks.
    pub left_out: usize,
}

impl Suite {
    /// Makes one for the pack of a detector, which has this `profile`.
    ///
    /// # Errors
    /// If the detector has a model or no one language, a text cannot be analysed, or no mention makes a test.
    pub fn new(records: &[Record], detector: &Detector, profile: Option<&str>) -> Result<Self, Error> {
        if detector.model.is_some() || detector.is_auto() {
            return Err(Error::Options(
                "a suite tests one pack, without a model; name its language or folder".to_owned(),
            ));
        }
        let (mut tests, mut left_out) = (IndexSet::new(), 0);
        for record in records {
            let languages = record.language.as_deref().map(bare_language).zip(detector.language());
            let statuses: Vec<&Status> = record.targets.iter().filter(|status| !status.fields.is_empty()).collect();
            if languages.is_some_and(|(own, packs)| own != packs) {
                left_out += statuses.len();
                continue;
            }
            let analysis = detector.analyze_targets(&record.text, statuses.iter().map(|own| own.target.clone()))?;
            for (status, answer) in statuses.into_iter().zip(&analysis.targets) {
                let is_right = agrees(status, answer);
                let passage = passage(&record.text, &analysis.sentences, status, is_right, detector)?;
                match marked(&record.text, passage, status, detector) {
                    Some(text) => _ = tests.insert((text, is_right)),
                    None => left_out += 1,
                }
            }
        }
        if tests.is_empty() {
            return Err(Error::Gold("no mention with a status, in the pack's language, to make a test of".to_owned()));
        }
        let test = |(text, is_right): &(String, bool)| match is_right {
            true => json!({"text": text}),
            false => json!({"text": text, "known": "it was wrong when it was reviewed"}),
        };
        let suite = json!({
            "format": 1,
            "profile": profile.unwrap_or("default"),
            "mode": if detector.parser.is_some() { "parsed" } else { "surface" },
            "waive": ["all"],
            "tests": Value::from_iter(tests.iter().map(test)),
        });
        let yaml = serde_yaml::to_string(&suite).map_err(|error| Error::Gold(error.to_string()))?;
        Ok(Self {
            yaml: format!(
                "# These passages are copied from the reviewed texts. Share them only if those may be shared.\n{yaml}"
            ),
            tests: tests.len(),
            known: tests.iter().filter(|(_, is_right)| !is_right).count(),
            left_out,
        })
    }

    /// Writes it, and makes the folder if there is none.
    ///
    /// # Errors
    /// If the name does not end in `.yaml`, or the file cannot be written.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case("yaml") || own.eq_ignore_ascii_case("yml")) {
            return Err(Error::Options("a suite is a .yaml file in a pack's folder `tests`".to_owned()));
        }
        let write = || {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            let mut file = OutputFile::create(path)?;
            file.write_all(self.yaml.as_bytes())?;
            file.commit()
        };
        write().map_err(|error| Error::file(path, error))
    }
}

fn agrees(status: &Status, answer: &Assertion) -> bool {
    status.fields.iter().all(|&(kind, holds)| answer.is(kind) == holds)
}

/// The fewest sentences on which the detector is as right or wrong as on the whole text. A mistake keeps a few before
/// its own, since what the pack overlooked may be there.
fn passage(
    text: &str,
    sentences: &[Range<usize>],
    status: &Status,
    is_right: bool,
    detector: &Detector,
) -> Result<Range<usize>, Error> {
    let Target { span, label } = &status.target;
    let own = sentences.partition_point(|sentence| sentence.end <= span.start);
    let end =
        sentences.get(sentences.partition_point(|sentence| sentence.end < span.end)).map_or(span.end, |last| last.end);
    for earlier in [0, 3, 12, 48].into_iter().skip(usize::from(!is_right)) {
        let start = sentences.get(own.saturating_sub(earlier)).map_or(span.start, |first| first.start.min(span.start));
        let target = Target { span: span.start - start..span.end - start, label: label.clone() };
        if agrees(status, &detector.analyze_targets(&text[start..end], [target])?.targets[0]) == is_right {
            return Ok(start..end);
        }
    }
    Ok(0..text.len())
}

/// A passage with its mention as `[words](statuses)`, unless other brackets would be read as that.
fn marked(
    text: &str,
    passage: Range<usize>,
    Status { target, fields }: &Status,
    detector: &Detector,
) -> Option<String> {
    let (span, mut statuses) = (&target.span, Vec::new());
    for kind in detector.kinds() {
        match fields.iter().find(|(own, _)| own == kind) {
            Some((_, holds)) => statuses.extend(holds.then(|| kind.field().to_owned())),
            None => statuses.push(format!("{}?", kind.field())),
        }
    }
    let is_word = |label: &&String| !label.contains(|c: char| c.is_whitespace() || ",()".contains(c));
    statuses.extend(target.label.iter().filter(is_word).map(|label| format!("label={label}")));
    let [before, words, after] =
        [passage.start..span.start, span.clone(), span.end..passage.end].map(|part| &text[part]);
    let is_plain = !words.contains(['[', ']']) && !before.contains("](") && !after.contains("](");
    is_plain.then(|| format!("{before}[{words}]({}){after}", statuses.join(" ")))
}
