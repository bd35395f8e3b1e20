//! Checks packs as they are edited, on two threads.
//!
//! One finds the errors, runs the tests of the edited file and finds the warnings. The other then takes every test and
//! every profile, which is far slower and so must not hold up the next edit. Both drop a job once there is a newer one.

use std::collections::BTreeMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use gen_lsp_types::PublishDiagnosticsParams;

use super::board::{Board, Note, Stage};
use super::workspace::{Document, Format, Workspace};
use crate::pack::{Location, Pack, Unsaved};
use crate::workbench::editing::Checks;
use crate::{Diagnostic, Error, Severity, dsl};

/// That of a main thread, for which the limits on nesting are set.
const STACK: usize = 8 << 20;

type Publish = Box<dyn Fn(PublishDiagnosticsParams) + Send>;

#[derive(Default)]
struct State {
    board: Board,
    /// The number of each subject's newest job.
    newest: BTreeMap<Location, u64>,
    /// Absent once the server has stopped.
    publish: Option<Publish>,
}

impl State {
    fn publish(&mut self, checked: Option<&Location>) {
        let news = self.board.news(checked);
        self.publish.iter().for_each(|publish| news.iter().cloned().for_each(publish));
    }
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<State>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
struct Job {
    shared: Shared,
    number: u64,
    /// A pack, or the edited file itself if no pack reads it.
    subject: Location,
    edited: Location,
    unsaved: Unsaved,
}

impl Job {
    fn is_newest(&self) -> bool {
        self.shared.lock().newest.get(&self.subject) == Some(&self.number)
    }

    /// Puts what it found in the place of the notes that are `outdated`.
    fn post(&self, outdated: impl Fn(&Note) -> bool, found: Vec<Note>) {
        let mut state = self.shared.lock();
        if state.newest.get(&self.subject) == Some(&self.number) {
            let notes = state.board.notes.entry(self.subject.clone()).or_default();
            notes.retain(|note| !outdated(note));
            notes.extend(found);
            state.publish(Some(&self.edited));
        }
    }

    fn replace(&self, stage: Stage, found: Result<Vec<Diagnostic>, Error>) {
        self.post(|note| note.stage == stage, self.notes(stage, found));
    }

    fn notes(&self, stage: Stage, found: Result<Vec<Diagnostic>, Error>) -> Vec<Note> {
        match found {
            Ok(mut found) | Err(Error::Pack(mut found)) => {
                // One override can break dozens of built-in rules alike.
                let is_built_in = |own: &Diagnostic| matches!(Location::of_source(&own.path), Location::Embedded(_));
                found.dedup_by(|one, next| one.message == next.message && is_built_in(one) && is_built_in(next));
                found.into_iter().map(|diagnostic| Note::new(diagnostic, stage, &self.edited)).collect()
            }
            // A file cannot be read. No line is at fault, so this is shown where it will be seen.
            Err(other) => vec![Note::at_top(self.edited.clone(), stage, Severity::Error, other.to_string())],
        }
    }

    /// Gives the pack and its warnings, if it has no error.
    fn check_quickly(&self) -> Option<(Checks, Vec<Diagnostic>)> {
        if self.subject == self.edited {
            self.check_syntax();
            return None;
        }
        let (pack, error) = Pack::load_what_reads(self.subject.clone(), self.unsaved.clone());
        let test = |checks: Checks| Ok((checks.test_file(&self.edited)?, checks));
        let (failed, checks) = error
            .map_or_else(|| Checks::new(pack).and_then(test), Err)
            .map_err(|error| self.replace(Stage::Errors, Err(error)))
            .ok()?;
        let outdated =
            |note: &Note| note.stage == Stage::Errors || note.stage == Stage::Tests && note.file == self.edited;
        self.post(outdated, self.notes(Stage::Tests, Ok(failed)));
        let warnings = self.is_newest().then(|| checks.warnings())?.ok()?;
        self.replace(Stage::Warnings, Ok(warnings.clone()));
        Some((checks, warnings))
    }

    fn check_syntax(&self) {
        let parsed = self.unsaved.read_source(&self.edited).and_then(|source| {
            dsl::parse(0, &source.text).map(|_| Vec::new()).map_err(|problem| Error::pack(vec![problem], &[source]))
        });
        let mut notes = self.notes(Stage::Errors, parsed);
        let message = "no pack reads this file, so only its syntax is checked\n\
            put it beside a pack.yaml, and list it there if that has `rules`";
        notes.push(Note::at_top(self.edited.clone(), Stage::Errors, Severity::Warning, message.to_owned()));
        self.post(|_| true, notes);
    }

    fn check_thoroughly(&self, checks: &Checks, warnings: &[Diagnostic]) {
        // An error that stops the tests is in another profile, and so is posted next.
        if let Ok(failed) = checks.test_as_written(|| self.is_newest()) {
            self.replace(Stage::Tests, Ok(failed));
        }
        if self.is_newest() {
            let others = |all: Vec<_>| all.into_iter().filter(|own| !warnings.contains(own)).collect();
            self.replace(Stage::OtherProfiles, checks.in_every_profile().map(others));
        }
        if self.is_newest()
            && let Ok(tested) = checks.test_fully(|| self.is_newest())
        {
            let mut notes = self.notes(Stage::Tests, Ok(tested.written));
            notes.extend(self.notes(Stage::GeneratedTests, Ok(tested.further)));
            self.post(|note| matches!(note.stage, Stage::Tests | Stage::GeneratedTests), notes);
        }
    }
}

/// Starts a thread that does each job which is still wanted. A panic is shown, and ends only its own job.
fn worker<T: Send + 'static>(work: impl Fn(&Job, T) + Send + 'static) -> io::Result<Sender<(Job, T)>> {
    let (sender, jobs) = mpsc::channel::<(Job, T)>();
    thread::Builder::new().stack_size(STACK).spawn(move || {
        for (job, input) in jobs.into_iter().filter(|(job, _)| job.is_newest()) {
            if catch_unwind(AssertUnwindSafe(|| work(&job, input))).is_err() {
                let message = "negspec failed while checking this; please report that as a bug".to_owned();
                job.post(|_| true, vec![Note::at_top(job.edited.clone(), Stage::Errors, Severity::Error, message)]);
            }
        }
    })?;
    Ok(sender)
}

pub(super) struct Checker {
    shared: Shared,
    jobs: Sender<(Job, ())>,
    count: u64,
}

impl Checker {
    pub fn start(publish: impl Fn(PublishDiagnosticsParams) + Send + 'static) -> io::Result<Self> {
        let thorough = worker(|job, (checks, warnings): (_, Vec<_>)| job.check_thoroughly(&checks, &warnings))?;
        let jobs =
            worker(move |job, ()| _ = job.check_quickly().map(|found| thorough.send((job.clone(), found)).is_ok()))?;
        let shared = Shared::default();
        shared.lock().publish = Some(Box::new(publish));
        Ok(Self { shared, jobs, count: 0 })
    }

    /// Checks the packs of the open documents again: those that an `edit` bears on, or else all. An edit is a document,
    /// with the text that it had before.
    pub fn check(&mut self, workspace: &Workspace, edit: Option<(&Document, &str)>) {
        let documents = || workspace.documents.values().filter(|own| matches!(own.file, Location::Disk(_)));
        let mut subjects = indexmap::IndexMap::new();
        for document in edit.map(|(edited, _)| edited).into_iter().chain(documents()) {
            for subject in subjects_of(document) {
                subjects.entry(subject).or_insert(&document.file);
            }
        }
        let mut state = self.shared.lock();
        state.newest.retain(|subject, _| subjects.contains_key(subject));
        state.board.open = documents().map(|own| (own.file.clone(), own.uri.clone(), own.version)).collect();
        let count = state.board.notes.len();
        state.board.notes.retain(|subject, _| subjects.contains_key(subject));
        if let Some((edited, old)) = edit {
            state.board.follow_edit(&edited.file, old, &workspace.unsaved.0[&edited.file]);
        }
        if state.board.notes.len() < count {
            state.publish(None);
        }
        for (subject, file) in subjects {
            let is_affected =
                |edited: &Document| *subject == edited.file || workspace.builds_on(subject, &edited.packs);
            if !state.newest.contains_key(subject) || edit.is_none_or(|(edited, _)| is_affected(edited)) {
                self.count += 1;
                state.newest.insert(subject.clone(), self.count);
                let (shared, mut unsaved) = (self.shared.clone(), workspace.unsaved.clone());
                // An edit to the copy of a built-in file changes nothing that runs.
                unsaved.0.retain(|file, _| matches!(file, Location::Disk(_)));
                let job = Job { shared, number: self.count, subject: subject.clone(), edited: file.clone(), unsaved };
                _ = self.jobs.send((job, ()));
            }
        }
    }
}

/// What is checked while a document is open. The built-in packs are not.
fn subjects_of(document: &Document) -> &[Location] {
    match (&document.file, document.packs.as_slice(), document.format) {
        (Location::Embedded(_), ..) => &[],
        (file, [], Some(Format::Rules)) => std::slice::from_ref(file),
        (_, packs, _) => packs,
    }
}

impl Drop for Checker {
    /// Ends the jobs, and lets go of the connection without waiting for them.
    fn drop(&mut self) {
        *self.shared.lock() = State::default();
    }
}
