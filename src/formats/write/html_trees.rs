//! The dependency trees that the report draws on demand, with their cues and targets marked.

use std::ops::Range;

use super::highlight::{Highlights, Role};
use super::html_words::kinds;
use crate::detector::Markup;
use crate::formats::answer::Answer;
use crate::syntax::{Layer, Tree};

/// The longest sentence, in bytes, whose tree is offered.
const MAX_TREE: usize = 1000;

/// The end and the tree of each sentence that has a cue or a target. One that cannot be parsed has no tree to offer.
pub(super) fn offered(answer: &Answer<'_>) -> Vec<(usize, String)> {
    let analysis = answer.analysis;
    let of_targets = analysis.targets.iter().filter_map(|target| answer.sentence_of(target));
    let mut wanted: Vec<_> = analysis.findings.iter().map(|finding| &finding.sentence).chain(of_targets).collect();
    wanted.retain(|sentence| sentence.len() <= MAX_TREE);
    wanted.sort_by_key(|sentence| sentence.end);
    wanted.dedup();
    let mut highlights = Highlights::new(analysis);
    if let Some(given) = answer.record.given_trees() {
        let parse = |sentence: &Range<usize>| given.partition_point(|parse| parse.span.end <= sentence.start);
        // A given sentence may be read as several, and its tree follows the last of them.
        let tree = |sentences: &[&Range<usize>]| {
            let (last, given) = (sentences.last()?, given.get(parse(sentences[0]))?);
            let (text, start) = (answer.text().get(given.span.clone())?, given.span.start);
            Some((last.end, words(answer, &given.tree, text, &mut highlights, |word| shifted(word, start))?))
        };
        return wanted.chunk_by(|one, other| parse(one) == parse(other)).filter_map(tree).collect();
    }
    let mut trees = Vec::new();
    if !wanted.is_empty() {
        let _ = answer.detector.each_sentence(answer.text(), Markup::Layout, |sentence| {
            let end = sentence.cleaned.original(&sentence.span).end;
            if wanted.binary_search_by_key(&end, |own| own.end).is_ok()
                && let Ok(tree) = sentence.parse(Layer::Heads)
            {
                let place = |word: &Range<usize>| sentence.cleaned.original(&shifted(word, sentence.span.start));
                trees.extend(words(answer, &tree, sentence.text(), &mut highlights, place).map(|words| (end, words)));
            }
            Ok(())
        });
    }
    trees
}

fn shifted(range: &Range<usize>, by: usize) -> Range<usize> {
    range.start + by..range.end + by
}

/// A sentence's words as JSON, each as its form, tag, head and relation, and the kinds of the cue and of the target that
/// it is part of. `place` takes a word's bytes to those of the answer's text.
fn words(
    answer: &Answer<'_>,
    tree: &Tree,
    text: &str,
    highlights: &mut Highlights,
    place: impl Fn(&Range<usize>) -> Range<usize>,
) -> Option<String> {
    let words = tree.words().iter().enumerate().map(|(at, word)| {
        let (mut cue, mut target) = (None, None);
        highlights.cut(place(&word.span), |_, marks| {
            for mark in marks {
                match mark.role {
                    Role::Cue => _ = cue.get_or_insert(answer.analysis.findings[mark.index].kind.name()),
                    Role::Target => _ = target.get_or_insert_with(|| kinds(&answer.analysis.targets[mark.index])),
                    Role::Scope => {}
                }
            }
        });
        (tree.form(at, text), word.tag.name(), word.head, word.relation.name(), cue, target)
    });
    serde_json::to_string(&words.collect::<Vec<_>>()).ok()
}
