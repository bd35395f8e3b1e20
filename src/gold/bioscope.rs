//! Gold as BioScope XML, where a `<cue>` refers to the `<xcope>` around it. The CoNLL-2010 task
//! also has `<ccue>`, a hedge without a scope.

use std::ops::Range;

use indexmap::IndexMap;
use roxmltree::{Document, Node, NodeId, ParsingOptions};
use rustc_hash::FxHashMap;

use super::{Annotation, Record, outside};
use crate::{Kind, Spans};

pub(super) fn read(xml: &str) -> Result<Vec<Record>, String> {
    // BioScope names a DTD but declares nothing, and a few entities can stand for gigabytes.
    if xml.contains("<!ENTITY") {
        return Err("it declares entities; write their text out in the sentences".to_owned());
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| not_xml(&error))?;
    let sentences = document.descendants().filter(|node| node.has_tag_name("sentence"));
    sentences.zip(1..).map(|(sentence, number)| record(sentence, number)).collect()
}

/// The parser's own messages quote names, and a stray `<` or `&` makes a name of the word after it.
fn not_xml(error: &roxmltree::Error) -> String {
    use roxmltree::Error::*;
    let cause = match error {
        NoRootNode | UnclosedRootNode | UnexpectedEndOfStream => return format!("not valid XML: {error}"),
        UnexpectedCloseTag(..) => "this closes another element than the last one opened",
        _ => "the markup is broken here",
    };
    let place = error.pos();
    format!(
        "line {}: not valid XML at column {}: {cause}; in a text, write < as &lt; and & as &amp;",
        place.row, place.col
    )
}

fn at_line(node: Node, what: &str) -> String {
    format!("line {}: {what}", node.document().text_pos_at(node.range().start).row)
}

fn record(sentence: Node, number: usize) -> Result<Record, String> {
    let mut text = String::new();
    let mut spans = FxHashMap::<NodeId, Range<usize>>::default();
    for node in sentence.descendants() {
        if node != sentence && node.has_tag_name("sentence") {
            return Err(at_line(node, "a sentence lies inside another"));
        }
        let start = text.len();
        text += node.text().filter(|_| node.is_text()).unwrap_or_default();
        spans.insert(node.id(), start..text.len());
    }
    // An element ends where its last child does, and children come later.
    for (node, last) in sentence.descendants().rev().filter_map(|node| Some((node, node.last_child()?))) {
        spans.insert(node.id(), spans[&node.id()].start..spans[&last.id()].end);
    }
    let span = |node: Node| spans[&node.id()].clone();
    let scopes = sentence.descendants().filter(|node| node.has_tag_name("xcope"));
    let scopes: FxHashMap<_, _> = scopes.map(|node| (node.attribute("id"), node)).collect();

    // The cues that share a scope, as "either" and "or" do, are one.
    let mut cues = IndexMap::<_, (Option<Node>, Vec<Range<usize>>)>::new();
    for node in sentence.descendants().filter(|node| node.has_tag_name("cue") || node.has_tag_name("ccue")) {
        let wrong = |what| at_line(node, what);
        let kind = match node.attribute("type").map(str::to_lowercase).as_deref() {
            Some("negation") => Kind::NEGATION,
            Some("speculation") => Kind::SPECULATION,
            None if node.has_tag_name("ccue") => Kind::SPECULATION,
            _ => return Err(wrong("a cue's type must be negation or speculation")),
        };
        let scope = node.attribute("ref").map(|id| scopes.get(&Some(id)).copied());
        let scope =
            scope.map(|found| found.ok_or_else(|| wrong("a cue refers to no xcope of its sentence"))).transpose()?;
        cues.entry((kind, scope.unwrap_or(node).id())).or_insert((scope, Vec::new())).1.push(span(node));
    }
    let annotations = cues.into_iter().map(|((kind, _), (scope, cue))| {
        let cue = Spans::from_iter(cue);
        let scope = scope.map(|scope| outside(&Spans::from_iter([span(scope)]), &cue, &text));
        Annotation { kind, cue, scope, event: None, focus: None, reference: None }
    });
    let annotations = Some(annotations.collect());
    let id = sentence.attribute("id").map_or_else(|| format!("sentence {number}"), str::to_owned);
    Ok(Record { id, text, annotations, ..Record::default() })
}
