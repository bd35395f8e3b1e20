//! Reads a treebank's sentences with the tags and relations that the settings ask for.

use super::Settings;
use super::gold::{Gold, GoldWord, Origin, Share};
use crate::syntax::conllu::Sentence;
use crate::syntax::{Layer, Relation};

impl Gold {
    pub(super) fn new(sentence: &Sentence, share: Share, settings: &Settings) -> Self {
        let (text, tree) = (sentence.text(), sentence.tree());
        let mut set_off = vec![false; tree.words().len()];
        for (at, mark) in tree.words().iter().enumerate().filter(|(_, word)| word.relation == Relation::Punct) {
            if let Some(head) = mark.head.filter(|&head| head > at) {
                set_off[head] = true;
            }
        }
        let words = tree.words().iter().enumerate().map(|(at, word)| {
            let mut tag = word.tag.name().to_owned();
            for wanted in &settings.tag_features {
                for (name, value) in tree.features(at).split('|').filter_map(|feature| feature.split_once('=')) {
                    match wanted.split_once('=') {
                        None if name == wanted => tag.extend(["+", value]),
                        Some((wanted, one)) if name == wanted && value.split(',').any(|value| value == one) => {
                            tag.extend(["+", one])
                        }
                        _ => {}
                    }
                }
            }
            let label = match tree.subtype(at) {
                "" => word.relation.name().to_owned(),
                subtype => format!("{}:{subtype}", word.relation.name()),
            };
            let close = settings.close_relations.get(&label).filter(|_| !set_off[at]);
            GoldWord {
                span: word.span.clone(),
                form: tree.form(at, text).to_owned(),
                joined: tree.details[at].joined,
                tag,
                head: word.head,
                label: close.or(settings.relations.get(&label)).cloned().unwrap_or(label),
                morphology: sentence.has_lemmas().then(|| (tree.lemma(at).to_owned(), tree.features(at).to_owned())),
                origin: Origin::Treebank,
            }
        });
        Self { text: text.to_owned(), words: words.collect(), parsed: tree.layer() > Some(Layer::Tags), share }
    }
}
