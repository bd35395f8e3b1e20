//! The problems that the editor shows. Each check replaces only its own sort, so the others do not flicker meanwhile.

use std::collections::BTreeMap;

use gen_lsp_types::{Diagnostic, DiagnosticSeverity, Position, PublishDiagnosticsParams, Range, Uri};
use indexmap::IndexSet;

use super::lines::{self, Lines, columns};
use super::uri;
use crate::Severity;
use crate::pack::Location;

/// The checks, from the quickest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Errors,
    Tests,
    Warnings,
    OtherProfiles,
    GeneratedTests,
}

/// A problem in a file.
pub(super) struct Note {
    pub file: Location,
    pub stage: Stage,
    range: Range,
    severity: Severity,
    message: String,
}

impl Note {
    /// One about a file as a whole.
    pub fn at_top(file: Location, stage: Stage, severity: Severity, message: String) -> Self {
        Self { file, stage, range: Range::default(), severity, message }
    }

    /// A pack can cause a problem in a built-in file. That is shown in the file which was `edited`.
    pub fn new(found: crate::Diagnostic, stage: Stage, edited: &Location) -> Self {
        let message = [Some(found.message.as_str()), found.help.as_deref()].into_iter().flatten();
        let message = message.collect::<Vec<_>>().join("\n");
        let file @ Location::Disk(_) = Location::of_source(&found.path) else {
            let message = format!("in the built-in {}:{}: {message}", found.path, found.line);
            return Self::at_top(edited.clone(), stage, found.severity, message);
        };
        let (before, marked) = found.marked();
        let start = Position { line: found.line as u32 - 1, character: columns(before) };
        let range = Range { start, end: Position { character: start.character + columns(marked), ..start } };
        Self { file, stage, range, severity: found.severity, message }
    }

    fn diagnostic(&self) -> Diagnostic {
        let severity = match self.severity {
            Severity::Error => DiagnosticSeverity::Error,
            Severity::Warning => DiagnosticSeverity::Warning,
        };
        Diagnostic {
            range: self.range,
            severity: Some(severity),
            source: Some("negspec".to_owned()),
            message: self.message.clone().into(),
            ..Diagnostic::default()
        }
    }
}

#[derive(Default)]
pub(super) struct Board {
    /// By the pack, or the lone file, whose check found them.
    pub notes: BTreeMap<Location, Vec<Note>>,
    /// The open files, with the editor's URI and its version of the text.
    pub open: Vec<(Location, Uri, i32)>,
    /// What the editor was last sent, by URI.
    sent: BTreeMap<String, PublishDiagnosticsParams>,
}

impl Board {
    /// Keeps a file's notes at their lines through an edit, and drops those on the lines that changed.
    pub fn follow_edit(&mut self, file: &Location, old: &str, new: &str) {
        let [removed, added] = lines::changed(old, new);
        let (removed, added) = (Lines::new(old).range(&removed), Lines::new(new).range(&added));
        for notes in self.notes.values_mut() {
            notes.retain_mut(|Note { file: own, range, .. }| {
                if own != file || range.start < removed.start {
                    return true;
                }
                let is_after = range.start >= removed.end && removed.end.character == 0;
                if is_after {
                    let line = range.start.line - removed.end.line + added.end.line;
                    (range.start.line, range.end.line) = (line, line);
                }
                is_after
            });
        }
    }

    /// What the editor has yet to be sent. It always hears of a new version of the file that was `checked`.
    pub fn news(&mut self, checked: Option<&Location>) -> Vec<PublishDiagnosticsParams> {
        let mut by_file = BTreeMap::<_, IndexSet<_>>::from_iter(self.open.iter().map(|own| (&own.0, IndexSet::new())));
        for note in self.notes.values().flatten() {
            by_file.entry(&note.file).or_default().insert(note.diagnostic());
        }
        let (mut news, mut before) = (Vec::new(), std::mem::take(&mut self.sent));
        for (file, diagnostics) in by_file {
            let open = self.open.iter().filter(|own| own.0 == *file);
            let mut copies = Vec::from_iter(open.map(|(_, uri, version)| (uri.clone(), Some(*version))));
            if let (Location::Disk(path), []) = (file, copies.as_slice()) {
                copies.push((uri::of_path(path), None));
            }
            let mut diagnostics = Vec::from_iter(diagnostics);
            diagnostics.sort_by_key(|own| own.range);
            for (uri, version) in copies {
                let now = PublishDiagnosticsParams { uri, version, diagnostics: diagnostics.clone() };
                let sent = before.remove(&now.uri.0);
                let is_news = match checked == Some(file) {
                    true => sent.as_ref() != Some(&now),
                    false => sent.as_ref().map_or(&[][..], |sent| &sent.diagnostics) != diagnostics,
                };
                let sent = if is_news { Some(now.clone()) } else { sent };
                self.sent.extend(sent.map(|sent| (now.uri.0.clone(), sent)));
                news.extend(is_news.then_some(now));
            }
        }
        // These go first, since the editor may know two spellings of a URI for one file.
        let gone = before.into_values().filter(|sent| !sent.diagnostics.is_empty());
        let cleared = gone.map(|sent| PublishDiagnosticsParams { version: None, diagnostics: Vec::new(), ..sent });
        cleared.chain(news).collect()
    }
}
