//! Streams inputs through detectors to an output.

use std::io;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::answer::Answer;
use super::answers::Grouper;
use super::parts::Context;
use super::problem::{Flaw, Problem};
use super::read::{Batch, Batches, Content, Input, Part, ReadOptions, Record, Rejected};
use super::write::{Conditions, Head, NoteNlp, Table, TableFormat};
use super::write::{Destination, Numbering, OutputFormat, Page, Writer};
use super::{AnswerOptions, AnswerTable, ClinicalOptions, Detectors, ScriptCheck, SentimentOptions, ordered};
use crate::Offsets;
use crate::sentiment::Total;
use crate::{Analysis, Detector, Summary};

/// The most output that is held back while an input may yet turn out to be in the right script.
const MAX_HELD: usize = 4 << 20;

/// Annotates files of any size, in parallel. The output is in the order of the input, whatever the threads.
#[non_exhaustive]
pub struct Annotator {
    /// The detectors to run.
    pub detectors: Detectors,
    /// What to write.
    pub format: OutputFormat,
    /// How to read.
    pub read: ReadOptions,
    /// Whether to sum up each document's targets by label.
    pub summary: bool,
    /// How to sum up, and whether by group.
    pub answers: AnswerOptions,
    /// How OMOP and FHIR are written.
    pub clinical: ClinicalOptions,
    /// What to add for sentiment analysis.
    pub sentiment: SentimentOptions,
    /// Whether a bad record gives an error record, instead of ending the run.
    pub keep_going: bool,
    /// How many threads to use; by default one for each core.
    pub threads: Option<NonZero<usize>>,
    /// Once any thread sets this, a run fails as interrupted.
    pub stop: Arc<AtomicBool>,
}

/// What happens during a run.
#[derive(Debug)]
#[non_exhaustive]
pub enum Notice<'a> {
    /// This many stored bytes have been read.
    Progress(u64),
    /// A bad record was passed over.
    Failed(&'a Problem),
}

/// How many records a run wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// Those that were analysed.
    pub analysed: usize,
    /// Those that got an error record.
    pub failed: usize,
}

/// Why a run ended early.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// An input is bad. A stream has been given the results before it.
    #[error(transparent)]
    Input(#[from] Problem),
    /// The output could not be written.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// What came of a batch.
#[derive(Default)]
struct Outcome {
    page: Page,
    analysed: usize,
    problems: Vec<Problem>,
    script: ScriptCheck,
}

enum Done {
    Written(Outcome),
    /// One of several parts of a document, which can only be written in its turn.
    Part(Part, Arc<Detector>, Analysis),
}

/// What one part of a document leaves for the next.
#[derive(Default)]
struct Document {
    context: Context,
    summary: Summary,
    sentiment: Total,
    numbering: Numbering,
}

impl Annotator {
    /// An annotator with the default options.
    pub fn new(detectors: Detectors, format: OutputFormat) -> Self {
        Self {
            detectors,
            format,
            read: ReadOptions::default(),
            summary: false,
            answers: AnswerOptions::default(),
            clinical: ClinicalOptions::default(),
            sentiment: SentimentOptions::default(),
            keep_going: false,
            threads: None,
            stop: Arc::default(),
        }
    }

    /// Annotates the inputs. A file or folder as `destination` appears only if this succeeds.
    ///
    /// # Errors
    /// If an input is bad or is also the output, or the output cannot be written or has no place for the answers.
    pub fn run(
        &self,
        inputs: Vec<Input>,
        mut destination: Destination<'_>,
        notify: impl FnMut(Notice<'_>),
    ) -> Result<Totals, RunError> {
        destination.spare(&inputs)?;
        if destination.lacks_manifest(self.format) {
            destination.manifest = Some(self.detectors.manifest().map_err(io::Error::other)?);
        }
        let read = ReadOptions { may_lack_header: self.format == OutputFormat::Chexpert, ..self.read.clone() };
        let batches = Batches::new(inputs, &read);
        let table = self.answer_table().map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        if let Some((grouping, table)) = self.answers.group_by.clone().zip(table.clone()) {
            return self.run_groups(batches, Grouper { grouping, table }, destination, notify);
        }
        let progress = batches.progress.clone();
        let mut batches = batches.peekable();
        let writer = self.writer(batches.peek(), table, &destination);
        destination.begin(writer.head());
        let totals = self.stream((progress, batches), &writer, |page| destination.write(page), notify)?;
        destination.finish(writer.tail())?;
        Ok(totals)
    }

    /// Gives `take` what the writer makes of each batch, in order. `progress` counts the bytes read.
    pub(super) fn stream<E: Into<RunError>>(
        &self,
        (progress, batches): (Arc<AtomicU64>, impl Iterator<Item = Batch> + Send + 'static),
        writer: &Writer,
        mut take: impl FnMut(Page) -> Result<(), E>,
        mut notify: impl FnMut(Notice<'_>),
    ) -> Result<Totals, RunError> {
        let (mut totals, mut script, mut document) = (Totals::default(), ScriptCheck::default(), Document::default());
        let (mut current, mut held, mut held_bytes) = (None::<Arc<Input>>, Vec::new(), 0);
        let judge = |script: &ScriptCheck, input: &Option<Arc<Input>>| {
            script.verdict().map_err(|message| Flaw::whole(message).of(input.as_ref().map_or("", |input| input.name())))
        };
        let consume = |(input, done): (Arc<Input>, Done)| {
            if !current.as_ref().is_some_and(|current| Arc::ptr_eq(current, &input)) {
                judge(&script, &current)?;
                script.next_input();
                (current, document) = (Some(input.clone()), Document::default());
            }
            let mut outcome = match done {
                Done::Written(outcome) => outcome,
                Done::Part(part, detector, alone) => {
                    self.write_part(writer, &input, &mut document, part, &detector, alone)
                }
            };
            outcome.page.notes.input = Some(input);
            script.merge(outcome.script);
            held_bytes += outcome.page.bytes.len().max(1 << 10);
            let stops = !self.keep_going && !outcome.problems.is_empty();
            held.push(outcome);
            if script.verdict().is_err() && held_bytes < MAX_HELD && !stops {
                return Ok(());
            }
            judge(&script, &current)?;
            held_bytes = 0;
            for Outcome { page, analysed, mut problems, .. } in held.drain(..) {
                take(page).map_err(E::into)?;
                if let Some(problem) = problems.pop_if(|_| !self.keep_going) {
                    return Err(RunError::Input(problem));
                }
                problems.iter().for_each(|problem| notify(Notice::Failed(problem)));
                totals.analysed += analysed;
                totals.failed += problems.len();
            }
            notify(Notice::Progress(progress.load(Ordering::Relaxed)));
            if self.stop.load(Ordering::Relaxed) {
                Err(io::Error::from(io::ErrorKind::Interrupted).into())
            } else {
                Ok(())
            }
        };
        let work = |batch: Batch| (batch.input.clone(), self.work(writer, batch));
        ordered::map(batches, Batch::size, self.threads, work, consume)?;
        judge(&script, &current)?;
        Ok(totals)
    }

    /// Gives `take` each record that has targets, in the order of the input.
    pub(crate) fn analyse_each(
        &self,
        inputs: Vec<Input>,
        mut take: impl FnMut(super::Analysed) -> io::Result<()>,
        notify: impl FnMut(Notice<'_>),
    ) -> Result<Totals, RunError> {
        let batches = Batches::new(inputs, &self.read);
        let take = |page: Page| page.analysed.into_iter().try_for_each(&mut take);
        self.stream((batches.progress.clone(), batches), &Writer::Analysed, take, notify)
    }

    /// `carried` names the first record's other fields.
    fn writer_for(&self, carried: Vec<String>, summary: Option<AnswerTable>, destination: &Destination<'_>) -> Writer {
        let (Self { detectors, clinical, .. }, manifest) = (self, destination.manifest.as_ref());
        let table = |format| Writer::Table(Table::new(format, detectors, carried, summary, self.keep_going));
        match self.format {
            OutputFormat::Pretty => Writer::Pretty { colour: destination.colour },
            OutputFormat::Jsonl => Writer::Jsonl,
            OutputFormat::Csv => table(TableFormat::Csv),
            OutputFormat::Tsv => table(TableFormat::Tsv),
            OutputFormat::Xlsx => table(TableFormat::Xlsx),
            OutputFormat::Parquet => table(TableFormat::Parquet),
            OutputFormat::Chexpert => Writer::Chexpert,
            OutputFormat::Conllu => Writer::Conllu,
            OutputFormat::Brat => Writer::Brat(detectors.kinds()),
            OutputFormat::Html => Writer::Html(Head::new(detectors, manifest)),
            OutputFormat::Omop => Writer::Omop(NoteNlp::new(clinical, detectors, manifest)),
            OutputFormat::Fhir => Writer::Fhir(Conditions::new(clinical, manifest)),
        }
    }

    fn writer(&self, first: Option<&Batch>, table: Option<AnswerTable>, destination: &Destination<'_>) -> Writer {
        let mut carried = Vec::new();
        if let Some(batch) = first {
            batch.records(&self.read, |record| {
                carried.extend(record.iter().flat_map(|record| &record.fields).map(|field| field.name.to_string()));
                record.is_err()
            });
        }
        let mut writer = self.writer_for(carried, table, destination);
        if let Writer::Table(table) = &mut writer {
            table.show_sentiment(self.sentiment.columns());
            table.keep_types(|column| first?.holds(column));
        }
        writer
    }

    fn work(&self, writer: &Writer, batch: Batch) -> Done {
        let batch = match batch.content {
            Content::Part(part) if part.offset > 0 || !part.last => {
                let analysed = self.detectors.get(None).and_then(|one| Ok((one.analyze(&part.text)?, one)));
                match analysed {
                    Ok((analysis, detector)) => return Done::Part(part, detector, analysis),
                    Err(error) => Batch { content: Content::Bad(Flaw::at(part.line, error.to_string())), ..batch },
                }
            }
            _ => batch,
        };
        let mut outcome = Outcome::default();
        let mut last = None;
        batch.records(&self.read, |record| {
            let Err(rejected) = record.and_then(|record| self.answer(writer, &record, &mut last, &mut outcome)) else {
                return true;
            };
            self.reject(writer, &batch.input, rejected, &mut outcome);
            self.keep_going
        });
        Done::Written(outcome)
    }

    /// Analyses and writes a record. `last` is the language and detector of the one before, as most share them.
    fn answer<'a>(
        &self,
        writer: &Writer,
        record: &Record<'a>,
        last: &mut Option<(Option<String>, Arc<Detector>)>,
        outcome: &mut Outcome,
    ) -> Result<(), Rejected<'a>> {
        let lang = record.lang.as_deref();
        let detector = match last {
            Some((known, detector)) if known.as_deref() == lang => &*detector,
            _ => &last.insert((lang.map(Into::into), self.detectors.get(lang).map_err(|e| record.reject(e))?)).1,
        };
        let detector = detector.for_text(&record.text).map_err(|error| record.reject(error))?;
        let points = Offsets::code_points(&record.text);
        let targets = record.located_targets(&points)?;
        let analysis = match record.given_trees() {
            Some(trees) => detector.analyze_parsed(&record.text, trees, targets),
            None => detector.analyze_targets(&record.text, targets),
        };
        let analysis = analysis.map_err(|error| record.reject(error))?;
        let summary = self.sums_up().then(|| Summary::counting(&record.text, &analysis, &self.answers.positive));
        let sentiment = self.sentiment.of(&record.text, 0, &analysis, &mut Total::default(), true);
        let answer = Answer {
            sentiment,
            record,
            detector,
            analysis: &analysis,
            points,
            origins: &[],
            summary: summary.as_ref(),
        };
        outcome.page.numbering = Numbering::default();
        writer.answer(&answer, &mut outcome.page).map_err(|error| record.reject(error))?;
        outcome.script.add(detector.language(), &record.text);
        outcome.analysed += 1;
        Ok(())
    }

    fn reject(&self, writer: &Writer, input: &Input, rejected: Rejected<'_>, outcome: &mut Outcome) {
        let Rejected { id, fields, flaw } = rejected;
        let problem = flaw.of(input.name());
        if self.keep_going {
            writer.failure(id.as_ref(), &fields, &problem, &mut outcome.page);
        }
        outcome.problems.push(problem);
    }

    fn write_part(
        &self,
        writer: &Writer,
        input: &Input,
        document: &mut Document,
        part: Part,
        detector: &Detector,
        alone: Analysis,
    ) -> Outcome {
        let (line, last, mut outcome) = (part.line, part.last, Outcome::default());
        let detector = detector.for_text(&part.text).unwrap_or(detector);
        outcome.script.add(detector.language(), &part.text);
        let written = document.context.join(part, alone, detector).and_then(|joined| {
            if self.sums_up() {
                document.summary.merge(&Summary::counting(&joined.text, &joined.analysis, &self.answers.positive));
            }
            let start = joined.origins.last().map_or(0, |origin| origin.byte);
            let answer = Answer {
                sentiment: self.sentiment.of(&joined.text, start, &joined.analysis, &mut document.sentiment, last),
                record: &Record::plain(input.name(), &joined.text, line),
                detector,
                analysis: &joined.analysis,
                points: Offsets::code_points(&joined.text),
                origins: &joined.origins,
                summary: (self.sums_up() && last).then_some(&document.summary),
            };
            outcome.page.numbering = document.numbering;
            writer.answer(&answer, &mut outcome.page)?;
            document.numbering = outcome.page.numbering;
            outcome.analysed = usize::from(last);
            Ok(())
        });
        if let Err(error) = written {
            self.reject(writer, input, Record::plain(input.name(), "", line).reject(error), &mut outcome);
        }
        outcome
    }
}
