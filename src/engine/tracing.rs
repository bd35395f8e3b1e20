//! Starts a window's [trace](super::trace).

use super::Syntax;
use super::machine::Machine;
use super::trace::{HitTrace, WindowTrace};
use crate::lexicon::{Hit, Role};
use crate::syntax::{Layer, ParsedSentence};

impl<const N: usize> Machine<'_, N> {
    /// Starts the trace of a window that has just been filled.
    pub(super) fn trace_window(&mut self, hits: &[Hit], kept: &[usize]) {
        let Some(trace) = &mut self.trace else { return };
        let (state, lexicon) = (&mut *self.state, &self.program.lexicon);
        let parsed =
            trace.keep_trees && state.view.require(Layer::Morphology, &self.syntax, &state.window, self.document.text);
        let parse = parsed.then(|| match self.syntax {
            Syntax::Given(sentence) => sentence.clone(),
            _ => ParsedSentence {
                span: state.window.span.clone(),
                tree: state.view.tree(&self.syntax, &state.window).0.clone(),
            },
        });
        let hit = |(index, hit): (usize, &Hit)| {
            let reading = lexicon.reading(hit);
            HitTrace {
                span: self.document.tokens.span(&hit.tokens()),
                classes: reading.classes.iter().map(|&class| lexicon.class_names[class]).collect(),
                role: reading.role,
                kept: reading.role == Role::Word || kept.contains(&index),
            }
        };
        let is_wanted = |(_, hit): &(usize, &Hit)| !trace.only_dropped || lexicon.reading(hit).role == Role::Pseudo;
        trace.windows.push(WindowTrace {
            units: state.window.units.iter().filter(|_| !trace.only_dropped).map(|unit| unit.span.clone()).collect(),
            parse,
            hits: hits.iter().enumerate().filter(is_wanted).map(hit).collect(),
            attempts: Vec::new(),
            revisions: Vec::new(),
        });
    }
}
