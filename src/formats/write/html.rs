//! The report: one page that needs no other file. Templates escape all that came from the user.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;
use std::slice;

use askama::Template;

use super::answer::{Answer, status};
use super::highlight::{Highlights, Mark, Marks, Role};
use crate::detector::Markup;
use crate::formats::Problem;
use crate::formats::read::{Record, Value};
use crate::syntax::{Layer, Tree};
use crate::{Analysis, Detector};

pub(super) const TAIL: &str = "</main>\n</body>\n</html>\n";
const STYLE: &str = include_str!("../../../templates/marks.css");
/// The longest sentence, in bytes, whose tree is offered.
const MAX_TREE: usize = 1000;

/// An analysis as a piece of HTML with its styles and no script, for a notebook or a page of your own.
pub fn to_html(detector: &Detector, text: &str, analysis: &Analysis) -> String {
    let mut html = format!("<style>{STYLE}</style>\n").into_bytes();
    answer(&Answer::whole(&Record::plain("", text, 1), detector, analysis), false, &mut html);
    String::from_utf8_lossy(&html).into_owned()
}

#[derive(Template)]
#[template(path = "head.html")]
struct Head;

#[derive(Template)]
#[template(path = "failure.html")]
struct Failure<'a> {
    id: Cow<'a, str>,
    problem: &'a Problem,
}

#[derive(Template)]
#[template(path = "document.html", whitespace = "suppress")]
struct Document<'a> {
    id: Cow<'a, str>,
    lang: &'a str,
    direction: &'static str,
    fields: Vec<(&'a str, Cow<'a, str>)>,
    /// The most scopes over one character.
    depth: usize,
    nodes: Vec<Node<'a>>,
    findings: Vec<Entry<'a>>,
    targets: Vec<Entry<'a>>,
    summary: Vec<(&'a str, String)>,
}

enum Node<'a> {
    Text(&'a str),
    Scope(usize, usize),
    Cue(usize),
    Target(usize),
    Close,
    /// A target's status, after its last character.
    Badge(usize),
    /// The words of the sentence that has just ended, as JSON.
    Tree(String),
}

/// A finding or a target, as it is described on hover and in the table.
struct Entry<'a> {
    /// Separated by spaces.
    kinds: String,
    status: String,
    text: Cow<'a, str>,
    label: &'a str,
    cue: String,
    rules: String,
}

pub(super) fn head(out: &mut Vec<u8>) {
    render(&Head, out);
}

pub(super) fn failure(id: Option<&Value<'_>>, problem: &Problem, out: &mut Vec<u8>) {
    render(&Failure { id: id.map(Value::shown).unwrap_or_default(), problem }, out);
}

fn render(template: &impl Template, out: &mut Vec<u8>) {
    // These templates call nothing that fails, and a vector takes any write.
    let _ = Template::write_into(template, out);
    out.push(b'\n');
}

pub(super) fn answer(answer: &Answer<'_>, trees: bool, out: &mut Vec<u8>) {
    let Answer { record, analysis, detector, .. } = answer;
    let findings = analysis.findings.iter().map(|finding| Entry {
        kinds: finding.kind.to_string(),
        status: finding.confidence.map_or(finding.kind.to_string(), |sure| format!("{} ({sure:.2})", finding.kind)),
        text: answer.excerpt(&finding.scope),
        label: "",
        cue: answer.excerpt(&finding.cue).into_owned(),
        rules: finding.rules.join(", "),
    });
    let targets = analysis.targets.iter().map(|target| Entry {
        kinds: target.evidence.iter().map(|evidence| evidence.kind.name()).collect::<Vec<_>>().join(" "),
        status: status(target),
        text: answer.excerpt(slice::from_ref(&target.span)),
        label: target.label.as_deref().unwrap_or(""),
        cue: answer.reasons(target).map(|finding| answer.excerpt(&finding.cue)).collect::<Vec<_>>().join("; "),
        rules: target.evidence.iter().map(|evidence| evidence.rule).collect::<Vec<_>>().join(", "),
    });
    let nodes = nodes(answer, trees);
    let lane = |node: &Node<'_>| if let Node::Scope(_, lane) = node { lane + 1 } else { 0 };
    let summary = answer.summary.iter().flat_map(|summary| summary.entries(detector));
    let document = Document {
        id: record.id.shown(),
        lang: detector.language().unwrap_or(""),
        // A note in Arabic may well start with a Latin word, which is all that `auto` looks at.
        direction: if detector.language() == Some("ar") { "rtl" } else { "auto" },
        fields: record.fields.iter().map(|field| (&*field.name, field.value.shown())).collect(),
        depth: nodes.iter().map(lane).max().unwrap_or(0),
        nodes,
        findings: findings.collect(),
        targets: targets.collect(),
        summary: summary.map(|(label, presence)| (label, presence.name().replace('_', " "))).collect(),
    };
    render(&document, out);
}

fn nodes<'a>(answer: &Answer<'a>, trees: bool) -> Vec<Node<'a>> {
    let (text, analysis) = (answer.text(), answer.analysis);
    let (mut nodes, mut highlights) = (Vec::new(), Highlights::new(analysis));
    let mut done = answer.start();
    let ends = if trees { offered_trees(answer) } else { Vec::new() };
    let ends = ends.into_iter().map(|(end, tree)| (end, Some(tree)));
    for (end, tree) in ends.chain([(text.trim_end().len(), None)]) {
        if end > done {
            let mut open = Marks::new();
            highlights.cut(done..end, |piece, marks| {
                nest(&mut open, marks, piece.start, &mut nodes);
                nodes.push(Node::Text(&text[piece]));
            });
            nest(&mut open, Marks::new(), end, &mut nodes);
            nodes.extend(tree.map(Node::Tree));
            done = end;
        }
    }
    nodes
}

/// Closes and opens elements at the byte `at`, so that `marks` are the open ones. Those that end last go outermost.
fn nest(open: &mut Marks, mut marks: Marks, at: usize, nodes: &mut Vec<Node<'_>>) {
    let kept = open.iter().take_while(|mark| marks.contains(mark)).count();
    for mark in open.drain(kept..).rev() {
        nodes.push(Node::Close);
        if mark.role == Role::Target && mark.range.end <= at {
            nodes.push(Node::Badge(mark.index));
        }
    }
    marks.retain(|mark| !open.contains(mark));
    marks.sort_by_key(|mark| Reverse(mark.range.end));
    nodes.extend(marks.iter().map(|&Mark { role, index, lane, .. }| match role {
        Role::Scope => Node::Scope(index, lane),
        Role::Target => Node::Target(index),
        Role::Cue => Node::Cue(index),
    }));
    open.extend(marks);
}

/// The end and the tree of each sentence that has a cue. One that cannot be parsed has no tree to offer.
fn offered_trees(answer: &Answer<'_>) -> Vec<(usize, String)> {
    let mut with_cues: Vec<_> = answer.analysis.findings.iter().map(|finding| &finding.sentence).collect();
    with_cues.retain(|sentence| sentence.len() <= MAX_TREE);
    with_cues.dedup();
    if let Some(given) = answer.record.given_trees() {
        let tree = |sentence: &Range<usize>| {
            let given = given.get(given.partition_point(|parse| parse.span.end <= sentence.start))?;
            Some((sentence.end, words(&given.tree, answer.text().get(given.span.clone())?)?))
        };
        return with_cues.into_iter().filter_map(tree).collect();
    }
    let mut trees = Vec::new();
    if !with_cues.is_empty() {
        let _ = answer.detector.each_sentence(answer.text(), Markup::Layout, |sentence| {
            let end = sentence.cleaned.original(&sentence.span).end;
            if with_cues.binary_search_by_key(&end, |own| own.end).is_ok() {
                let tree = sentence.parse(Layer::Heads).ok().and_then(|tree| words(&tree, sentence.text()));
                trees.extend(tree.map(|tree| (end, tree)));
            }
            Ok(())
        });
    }
    trees
}

/// A sentence's words as JSON, each as its form, tag, head and relation.
fn words(tree: &Tree, text: &str) -> Option<String> {
    let words = tree.words().iter().enumerate();
    let words = words.map(|(at, word)| (tree.form(at, text), word.tag.name(), word.head, word.relation.name()));
    serde_json::to_string(&words.collect::<Vec<_>>()).ok()
}
