//! The report: one page that needs no other file. Templates escape all that came from the user.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::slice;

use askama::Template;
use unicode_width::UnicodeWidthStr;

use super::groups::remarks;
use super::highlight::{Highlights, Mark, Marks, Role};
use super::html_trees;
use super::html_words::{kinds, tag, word};
use crate::details::Detail;
use crate::formats::answer::{Answer, status};
use crate::formats::answers::with_terms;
use crate::formats::read::{Record, Value};
use crate::formats::{Detectors, Manifest, Problem};
use crate::{Analysis, Assertion, Detector, Summary, Verdict};

pub(super) const TAIL: &str = "</main>\n</body>\n</html>\n";
const STYLE: &str = include_str!("../../../templates/marks.css");
/// The rows of tags above a line of text.
const TAG_ROWS: usize = 2;

/// An analysis as a piece of HTML with its styles and no script, for a notebook or a page of your own.
pub fn to_html(detector: &Detector, text: &str, analysis: &Analysis) -> String {
    let mut html = format!("<style>{STYLE}</style>\n").into_bytes();
    answer(&Answer::whole(&Record::plain("", text, 1), detector, analysis), false, &mut html);
    String::from_utf8_lossy(&html).into_owned()
}

#[derive(Template)]
#[template(path = "head.html")]
pub(crate) struct Head {
    /// Those of the terms, which the table of labels lists even if no document mentions them.
    labels: Vec<String>,
    manifest: Option<String>,
}

impl Head {
    pub fn new(detectors: &Detectors, manifest: Option<&Manifest>) -> Self {
        let listed =
            |detector: &Detector| Summary::default().entries(detector).map(|(label, _)| label.into()).collect();
        let labels = with_terms(detectors).map(|detector| listed(&detector)).unwrap_or_default();
        Self { labels, manifest: manifest.map(Manifest::to_json) }
    }

    /// The columns of the table of labels.
    fn statuses(&self) -> impl Iterator<Item = String> {
        Verdict::OF_MENTIONS.into_iter().chain([Verdict::NotMentioned]).map(word)
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        render(self, out);
    }
}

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
    /// Whether it is a later part of a long text.
    continues: bool,
    /// The most scopes over one character.
    depth: usize,
    /// The highest row of a tag.
    raised: usize,
    nodes: Vec<Node<'a>>,
    findings: Vec<Entry<'a>>,
    targets: Vec<Entry<'a>>,
    /// The labels that have an answer, if the document ends here.
    answers: Option<Vec<Label<'a>>>,
}

struct Label<'a> {
    name: &'a str,
    answer: String,
    in_family: bool,
    remarks: String,
}

enum Node<'a> {
    Text(&'a str),
    Scope(usize, usize),
    /// With the row of its tag, if this piece has one.
    Cue(usize, Option<usize>),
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
    /// A finding's kind in a word, or the label that a target is summed up under.
    name: Cow<'a, str>,
    status: String,
    text: Cow<'a, str>,
    label: &'a str,
    details: String,
    cue: String,
    rules: String,
}

/// What is said of a target beside its status, such as `section: family history; relatives: mother`.
fn details(target: &Assertion) -> String {
    let shown = Detail::ALL.into_iter().filter(|&detail| detail != Detail::Allergy && target.details.has(detail));
    let written = shown.map(|detail| match detail.is_flag() {
        true => detail.name().to_owned(),
        false => format!("{}: {}", detail.name(), Vec::from_iter(target.details.values(detail)).join(", ")),
    });
    Vec::from_iter(written).join("; ").replace('_', " ")
}

pub(super) fn failure(id: Option<&Value<'_>>, problem: &Problem, out: &mut Vec<u8>) {
    render(&Failure { id: id.map(Value::shown).unwrap_or_default(), problem }, out);
}

fn render(template: &impl Template, out: &mut Vec<u8>) {
    // These templates call nothing that fails, and a vector takes any write.
    let _ = Template::write_into(template, out);
    out.push(b'\n');
}

pub(super) fn answer<'a>(answer: &Answer<'a>, trees: bool, out: &mut Vec<u8>) {
    let Answer { record, analysis, detector, .. } = answer;
    let findings = analysis.findings.iter().map(|finding| Entry {
        kinds: finding.kind.to_string(),
        name: tag(finding.kind).into(),
        status: finding.confidence.map_or(tag(finding.kind), |sure| format!("{} ({sure:.2})", tag(finding.kind))),
        text: answer.excerpt(&finding.scope),
        label: "",
        details: String::new(),
        cue: answer.excerpt(&finding.cue).into_owned(),
        rules: finding.rules.join(", "),
    });
    let targets = analysis.targets.iter().map(|target| Entry {
        kinds: kinds(target),
        name: Summary::label(answer.text(), target),
        status: match target.details.allergy {
            // A drug under ALLERGIES must not pass for one that is taken.
            true if target.evidence.is_empty() => word(Verdict::Allergen),
            true => format!("{}, {}", status(target), word(Verdict::Allergen)),
            false => status(target),
        },
        details: details(target),
        text: answer.excerpt(slice::from_ref(&target.span)),
        label: target.label.as_deref().unwrap_or(""),
        cue: answer.reasons(target).map(|finding| answer.excerpt(&finding.cue)).collect::<Vec<_>>().join("; "),
        rules: target.evidence.iter().map(|evidence| evidence.rule).collect::<Vec<_>>().join(", "),
    });
    let (mut nodes, findings) = (nodes(answer, trees), findings.collect::<Vec<_>>());
    let raised = place_tags(&mut nodes, &findings);
    let lane = |node: &Node<'_>| if let Node::Scope(_, lane) = node { lane + 1 } else { 0 };
    let labels = |summary: &'a Summary| {
        summary.conclusions(detector).filter(|(_, own)| own.answer != Verdict::NotMentioned).map(|(name, own)| Label {
            name,
            answer: word(own.answer),
            in_family: own.family == Verdict::Present,
            remarks: remarks(own, word).join("; "),
        })
    };
    let document = Document {
        id: record.id.shown(),
        lang: detector.language().unwrap_or(""),
        // A note in Arabic may well start with a Latin word, which is all that `auto` looks at.
        direction: if detector.language() == Some("ar") { "rtl" } else { "auto" },
        fields: record.fields.iter().map(|field| (&*field.name, field.value.shown())).collect(),
        continues: answer.continues(),
        raised,
        depth: nodes.iter().map(lane).max().unwrap_or(0),
        nodes,
        findings,
        targets: targets.collect(),
        answers: answer.summary.map(|summary| labels(summary).collect()),
    };
    render(&document, out);
}

fn nodes<'a>(answer: &Answer<'a>, trees: bool) -> Vec<Node<'a>> {
    let (text, analysis) = (answer.text(), answer.analysis);
    let (mut nodes, mut highlights) = (Vec::new(), Highlights::new(analysis));
    let mut done = answer.start();
    let ends = if trees { html_trees::offered(answer) } else { Vec::new() };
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
        Role::Cue => Node::Cue(index, None),
    }));
    open.extend(marks);
}

/// Puts each finding's tag over the first piece of its cue, in the lowest row where it clears the tag before.
/// Gives the highest row that is used.
fn place_tags(nodes: &mut [Node<'_>], findings: &[Entry<'_>]) -> usize {
    let (mut tagged, mut highest) = (vec![false; findings.len()], 0);
    // How many more columns of text each row's last tag covers. Its small capitals are no wider than a column.
    let mut covered = [0_usize; TAG_ROWS];
    for node in nodes {
        match node {
            Node::Text(text) if text.contains('\n') => covered = [0; _],
            Node::Text(text) => covered = covered.map(|columns| columns.saturating_sub(text.width())),
            Node::Cue(index, row) if !tagged[*index] => {
                *row = covered.iter().position(|&columns| columns == 0);
                if let Some(row) = *row {
                    (tagged[*index], covered[row], highest) = (true, findings[*index].name.width(), highest.max(row));
                }
            }
            _ => {}
        }
    }
    highest
}
