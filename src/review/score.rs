//! Runs detectors over what was reviewed, and compares their answers with the reviewers'.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::agreement::agreements;
use super::figures::{MENTION, Observation, figures};
use super::report::{Miss, Report};
use super::rows::{Item, Review, Row, Truth, found};
use super::sheet::{AFFIRMED, NOT_A_MENTION, Needs, words};
use crate::formats::Detectors;
use crate::formats::marks::{OTHER, mark, one_line};
use crate::{Analysis, Assertion, Error, Kind, Positive, Spans, Summary, Verdict};

/// The characters that a mistake shows on each side of its mention.
const SHOWN: usize = 60;

/// What a detector says of one item.
#[derive(Default)]
struct Answer {
    /// The fields that it sets, or a document's answer.
    given: Vec<&'static str>,
    /// The cues and rules behind that, or the sentence that decided a document.
    cause: String,
    /// What it would take to work out again an answer that is taken from the table.
    kept: Option<Needs>,
    /// Whether it is another than the table's.
    is_new: bool,
}

impl Review {
    /// Scores the detectors, on the current rayon pool. `positive` is what else counts as `present` in a document.
    ///
    /// # Errors
    /// If a row's language has no detector, or its text cannot be analysed.
    pub fn score(&self, detectors: &Detectors, positive: &Positive) -> Result<Report, Error> {
        let ((items, unseen), kinds) = (self.items(), detectors.kinds());
        let mut by_text = BTreeMap::<usize, Vec<usize>>::new();
        items.iter().enumerate().for_each(|(index, item)| by_text.entry(item.row.text).or_default().push(index));
        let answer = |(text, indices): (&usize, &Vec<usize>)| {
            let rows: Vec<&Row> = indices.iter().map(|&index| items[index].row).collect();
            let answers = self.answer(*text, &rows, detectors, positive)?;
            Ok(Vec::from_iter(indices.iter().copied().zip(answers)))
        };
        let answers: Vec<_> = by_text.par_iter().map(answer).collect::<Result<_, Error>>()?;
        let answers: BTreeMap<usize, Answer> = answers.into_iter().flatten().collect();

        // Rows that were not drawn at random would spoil the figures of those that were.
        let is_weighted = items.iter().any(|item| item.weight.is_some());
        let (mut observations, mut mistakes) = (Vec::new(), Vec::new());
        for (Item { row, weight, .. }, answer) in items.iter().zip(answers.values()) {
            let truth = judged(row, &kinds);
            let is_given = |status: &str| match status {
                AFFIRMED => !truth.iter().any(|(own, _)| answer.given.contains(own)),
                _ => status == MENTION || answer.given.contains(&status),
            };
            let calls: Vec<_> = truth.iter().map(|&(status, holds)| (status, holds, is_given(status))).collect();
            if calls.iter().any(|(_, holds, given)| holds != given) {
                mistakes.push(self.miss(row, &truth, answer));
            }
            if weight.is_some() == is_weighted {
                observations.push(Observation { label: row.label.as_deref(), weight: weight.unwrap_or(1.0), calls });
            }
        }
        let disputed = items.iter().filter(|item| item.votes.iter().any(|vote| vote.truth != item.row.truth));
        let mut report = Report {
            rows: observations.len(),
            left_out: self.left_out,
            stands_for: is_weighted.then(|| observations.iter().map(|own| own.weight).sum::<f64>().round() as usize),
            figures: figures(&observations, unseen),
            agreements: agreements(self, &items, |row| judged(row, &kinds)),
            disputed: disputed.map(|item| item.votes.iter().map(|vote| self.place(vote)).collect()).collect(),
            mistakes,
            remarks: self.remarks.clone(),
        };
        remark(&mut report, &items, &answers, &kinds, unseen);
        Ok(report)
    }

    /// The answers to the rows of one text.
    fn answer(
        &self,
        text: usize,
        rows: &[&Row],
        detectors: &Detectors,
        positive: &Positive,
    ) -> Result<Vec<Answer>, Error> {
        let (language, text) = &self.texts[text];
        let failed = |error| Error::file(&self.files[rows[0].file], format!("line {}: {error}", rows[0].line));
        let detector =
            detectors.get(language.as_deref()).map_err(|own| if language.is_some() { failed(own) } else { own })?;
        let analysis = detector.analyze_targets(text, rows.iter().filter_map(|row| row.target())).map_err(failed)?;
        let summary =
            if rows[0].mention.is_none() { Summary::counting(text, &analysis, positive) } else { Summary::default() };
        let answer = |(index, row): (usize, &&Row)| {
            let Some(mention) = &row.mention else {
                let conclusion = summary.get(row.label.as_deref().unwrap_or(""));
                let cause = conclusion.quote.as_ref().map_or(String::new(), |quote| quote.sentence.to_string());
                return Answer { given: vec![conclusion.answer.name()], cause, ..Answer::default() };
            };
            let by_term = found(&analysis, rows.len(), index);
            let is_lacking = mention.needs == Needs::Note || mention.needs == Needs::Terms && by_term.is_none();
            if let Some(written) = mention.written.as_ref().filter(|_| is_lacking) {
                let given = written.iter().map(|kind| kind.field()).collect();
                return Answer { given, kept: Some(mention.needs), ..Answer::default() };
            }
            let target = by_term.unwrap_or(&analysis.targets[index]);
            let is_new = |written: &Vec<Kind>| {
                written.len() != target.evidence.len() || written.iter().any(|&kind| !target.is(kind))
            };
            Answer {
                given: target.evidence.iter().map(|evidence| evidence.kind.field()).collect(),
                cause: cause(text, &analysis, target),
                kept: None,
                is_new: mention.written.as_ref().is_some_and(is_new),
            }
        };
        Ok(rows.iter().enumerate().map(answer).collect())
    }

    fn miss(&self, row: &Row, truth: &Truth, answer: &Answer) -> Miss {
        let (text, held) = (&self.texts[row.text].1, || truth.iter().copied().filter(|(name, _)| *name != MENTION));
        let (gold, cause, text) = match &row.mention {
            Some(mention) => {
                let marks = vec![(Spans::from_iter([mention.span.clone()]), OTHER)];
                let gold = if row.is_mention() { words(held()) } else { NOT_A_MENTION.to_owned() };
                (gold, &*answer.cause, mark(text, mention.span.clone(), SHOWN, &marks))
            }
            None if truth[..] == [(Verdict::Present.name(), false)] => {
                ("not present".to_owned(), "", answer.cause.clone())
            }
            None => (words(held()), "", answer.cause.clone()),
        };
        Miss {
            place: self.place(row),
            id: row.id.clone(),
            label: row.label.clone(),
            gold,
            got: words(answer.given.iter().map(|&name| (name, true))),
            cause: one_line(cause),
            text: one_line(&text),
            span: row.mention.as_ref().map(|own| own.span.clone()),
        }
    }
}

/// What a row says of the statuses that a detector with these kinds can give.
fn judged(row: &Row, kinds: &[Kind]) -> Truth {
    if row.mention.is_none() {
        return row.truth.clone();
    }
    let field = |kind: &Kind| row.truth.iter().find(|(name, _)| *name == kind.field());
    let fields: Truth =
        kinds.iter().filter_map(field).map(|&(name, holds)| (name, holds && row.is_mention())).collect();
    let is_affirmed = row.is_mention() && fields.iter().all(|(_, holds)| !holds);
    let affirmed = (!fields.is_empty()).then_some((AFFIRMED, is_affirmed));
    affirmed.into_iter().chain(fields).chain([(MENTION, row.is_mention())]).collect()
}

fn cause(text: &str, analysis: &Analysis, target: &Assertion) -> String {
    let describe = |evidence: &crate::Evidence| {
        let finding = &analysis.findings[evidence.finding];
        format!("\"{}\" @{} {} {}", finding.cue.text(text), finding.class, finding.rules.join(" "), evidence.rule)
    };
    Vec::from_iter(target.evidence.iter().map(describe)).join("; ")
}

/// Says all that a reader of the figures must know.
fn remark(report: &mut Report, items: &[Item<'_>], answers: &BTreeMap<usize, Answer>, kinds: &[Kind], unseen: f64) {
    let count = |test: &dyn Fn(&Answer) -> bool| answers.values().filter(|answer| test(answer)).count();
    let by_doubt = items.iter().filter(|item| item.row.drawn.is_some_and(|drawn| drawn.place.is_none())).count();
    let counted = [
        (
            unseen as usize,
            "mentions of a status that has no reviewed row",
            "recall and specificity cannot be trusted until it has",
        ),
        (items.len() - report.rows, "rows that were not drawn at random", "they are left out of the figures"),
        (
            if report.stands_for.is_none() { by_doubt } else { 0 },
            "rows that were drawn for their doubt",
            "the figures hold for these alone, and are worse than those of all mentions",
        ),
        (
            count(&|answer| answer.kept == Some(Needs::Terms)),
            "rows whose answer rests on the terms",
            "they keep the answer that was written; give the same terms to work it out again",
        ),
        (
            count(&|answer| answer.kept == Some(Needs::Note)),
            "rows whose answer rests on more of the note than is here",
            "they keep the answer that was written",
        ),
        (
            count(&|answer| answer.is_new),
            "rows that now get another answer than was written",
            "the figures are those of the new answers",
        ),
    ];
    let counted = counted.into_iter().filter(|(count, ..)| *count > 0);
    report.remarks.extend(counted.map(|(count, what, so)| format!("{what}: {count}; {so}")));
    let judged = items.iter().filter(|item| item.row.mention.is_some()).flat_map(|item| &item.row.truth);
    let is_unknown = |name: &&str| *name != MENTION && kinds.iter().all(|kind| kind.field() != *name);
    let unknown: BTreeSet<&str> = judged.map(|(name, _)| *name).filter(is_unknown).collect();
    report.remarks.extend(unknown.iter().map(|name| format!("`{name}` is not scored, as the pack has no such kind")));
}
