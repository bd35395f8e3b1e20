//! Random edges: those of the tree or of the enhanced graph, by their relations and markers.

use petgraph::Direction::{Incoming, Outgoing};

use super::choices::Choices;
use super::meaning::{Relation, Written, each, written};
use super::sentence::Sentence;

#[derive(Clone, Copy)]
struct Edge {
    head: usize,
    dependent: usize,
    relation: &'static str,
}

fn basic(s: &Sentence) -> Vec<Edge> {
    let own = |dependent| s.arcs(dependent, Incoming).map(move |(head, relation)| Edge { head, dependent, relation });
    s.all().into_iter().flat_map(own).collect()
}

/// The edges from one word in the enhanced graph, from left to right in the tree.
fn enhanced(s: &Sentence, head: usize) -> Vec<Edge> {
    let (above, relation) = s.arcs(head, Incoming).next().unwrap_or((head, "root"));
    let is_subject = |edge: &Edge| edge.relation.starts_with("nsubj");
    let mut edges: Vec<_> = basic(s).into_iter().filter(|edge| edge.head == head).collect();
    for edge in edges.iter_mut().filter(|edge| relation == "acl" && (is_subject(edge) || edge.relation == "obj")) {
        let word = s.word(edge.dependent);
        if (word.tag, word.feature) == ("PRON", "PronType=Rel") && edge.dependent < head {
            edge.dependent = above;
        }
    }
    let is_predicate = s.word(head).tag == "VERB" || edges.iter().any(|edge| edge.relation == "cop");
    if (relation == "xcomp" || relation == "conj" && is_predicate) && !edges.iter().any(is_subject) {
        let lent = enhanced(s, above);
        let object = lent.iter().find(|edge| edge.relation == "obj" && relation == "xcomp");
        let subject = object.map(|&edge| Edge { relation: "nsubj", ..edge }).or(lent.into_iter().find(is_subject));
        edges.extend(subject.map(|edge| Edge { head, ..edge }));
    }
    edges
}

/// The forms that mark an edge. A conjunct with none has those of the next that has any.
fn markers(s: &Sentence, edge: Edge) -> Vec<String> {
    let attached = |head, by| s.passing(|word| s.arcs(head, Outgoing).any(|arc| arc == (word, by)));
    let words = match edge.relation {
        "nmod" | "acl" => Some(attached(edge.dependent, "case")),
        "conj" => {
            let later = attached(edge.head, "conj").split_off(&edge.dependent);
            later.into_iter().map(|conjunct| attached(conjunct, "cc")).find(|words| !words.is_empty())
        }
        _ => None,
    };
    words.into_iter().flatten().map(|word| s.form(word).to_lowercase()).collect()
}

pub fn choose(choices: &mut Choices, is_link: bool) -> Written<Relation> {
    let is_down = !choices.one_in(2);
    let names = [(); 2].map(|()| match choices.relation() {
        marked @ ("nmod" | "conj") if choices.one_in(3) => format!("{marked}:{}", choices.of(&["aa", "bb"])),
        relation => relation.to_owned(),
    });
    let (label, wanted, is_enhanced) = match choices.below(6) {
        0 | 1 => ("_".to_owned(), None, false),
        2 => (format!("!{{{}}}", names.join(", ")), Some(false), false),
        3 => (format!("{{own:{}}}", names.join(", own:")), Some(true), false),
        _ => (format!("{{{}}}", names.join(", ")), Some(true), is_link),
    };
    written(format!("{}{label}", if is_down { ">" } else { "<" }), move |s, _| {
        let is_named = |edge: Edge, name: &String| {
            let mut marked = markers(s, edge).into_iter().map(|marker| format!("{}:{marker}", edge.relation));
            edge.relation.starts_with(name) || name.contains(':') && marked.any(|own| own == *name)
        };
        let mut edges =
            if is_enhanced { s.all().iter().flat_map(|&head| enhanced(s, head)).collect() } else { basic(s) };
        edges.retain(|&edge| wanted.is_none_or(|wanted| wanted == names.iter().any(|name| is_named(edge, name))));
        let ends = |edge: &Edge| if is_down { (edge.head, edge.dependent) } else { (edge.dependent, edge.head) };
        each(s, |from| edges.iter().map(ends).filter(|ends| ends.0 == from).map(|ends| ends.1).collect())
    })
}
