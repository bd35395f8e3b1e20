//! Gold without its markup, so that what is learnt from it is what a detector will see.

use super::{Annotation, Record, Status};
use crate::text::{Cleaned, Stars};
use crate::{Spans, Target};

impl Record {
    /// The same record over its cleaned text. A token or a target that is only markup is left out.
    pub(crate) fn cleaned(&self, stars: Stars) -> Self {
        let cleaned = Cleaned::with(&self.text, stars);
        if !cleaned.changed() {
            return self.clone();
        }
        let spans = |spans: &Spans| spans.iter().map(|span| cleaned.widened(span)).collect::<Spans>();
        let annotation = |gold: &Annotation| {
            let [scope, event, focus, reference] = gold.layers().map(|layer| layer.map(spans));
            Annotation { kind: gold.kind, cue: spans(&gold.cue), scope, event, focus, reference }
        };
        let status = |Status { target, fields }: &Status| {
            let span = Some(cleaned.widened(&target.span)).filter(|span| !span.is_empty())?;
            Some(Status { target: Target { span, ..target.clone() }, fields: fields.clone() })
        };
        let tokens = self.tokens.iter().map(|token| cleaned.narrowed(token));
        Self {
            id: self.id.clone(),
            language: self.language.clone(),
            text: cleaned.text().to_owned(),
            tokens: tokens.filter(|token| !token.is_empty()).collect(),
            annotations: self.annotations.as_ref().map(|all| all.iter().map(annotation).collect()),
            targets: self.targets.iter().filter_map(status).collect(),
            weight: self.weight,
        }
    }
}
