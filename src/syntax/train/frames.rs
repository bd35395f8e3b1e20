//! Made-up sentences of the kinds that notes have and treebanks lack, such as `No X, Y or Z`.
//!
//! A frame is words separated by spaces, each `form/TAG/head/relation`. Heads count from 1, `|`
//! separates forms to choose from, and `~` before a word sets it against the one before. `$name`
//! stands for a phrase from the list of that name, and `$name+` for a coordination of up to five.
//! A phrase is a frame too. The list `nouns` also draws on the treebanks' bare noun phrases.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::gold::{FOLDS, Gold, Share, check_label, universal};
use super::word_list::Listed;
use crate::linear::Random;
use crate::syntax::Tag;

/// How far phrases may lie within phrases.
const DEPTH: usize = 10;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "frames and their phrases")]
pub(super) struct Frames {
    /// How many sentences to make.
    count: usize,
    /// Whether the language is written without spaces.
    pub unspaced: bool,
    /// The forms, separated by `|`, that coordinate and end.
    commas: String,
    conjunctions: String,
    stops: String,
    frames: Vec<String>,
    phrases: BTreeMap<String, Vec<String>>,
}

struct Maker<'a> {
    frames: &'a Frames,
    nouns: Vec<Gold>,
    random: &'a mut Random,
}

impl Frames {
    /// Lets frames draw on listed words.
    pub(super) fn add_words(&mut self, listed: &Listed) {
        if let Some(name) = listed.phrase.clone().filter(|_| !listed.forms.is_empty()) {
            self.phrases.entry(name).or_default().push(format!("{}/{}", listed.forms.join("|"), listed.tag));
        }
    }

    /// The sentences, or what is wrong with a frame.
    pub(super) fn sentences(&self, treebanks: &[Gold], random: &mut Random) -> Result<Vec<Gold>, String> {
        if self.frames.is_empty() {
            return Ok(Vec::new());
        }
        let nouns = treebanks.iter().filter(|gold| gold.parsed).flat_map(noun_phrases).collect();
        let mut maker = Maker { frames: self, nouns, random };
        let sentence = |index: usize| {
            let mut gold = maker.fill(&self.frames[index % self.frames.len()], DEPTH)?;
            if !self.stops.is_empty() && maker.random.chance(0.7) {
                let root = gold.words.iter().position(|word| word.head.is_none());
                let stop = gold.append(&maker.word(&self.stops, "PUNCT"), true);
                link(&mut gold, stop, root, "punct");
            }
            if maker.random.chance(0.8) {
                capitalise(&mut gold);
            }
            Ok(Gold { parsed: true, share: Share { fold: maker.random.below(FOLDS), ..Share::default() }, ..gold })
        };
        (0..self.count).map(sentence).collect()
    }
}

impl Maker<'_> {
    fn fill(&mut self, frame: &str, depth: usize) -> Result<Gold, String> {
        let fault = |problem: String| format!("in `{}`: {problem}", frame.chars().take(60).collect::<String>());
        let (mut gold, mut arcs) = (Gold::default(), Vec::new());
        for item in frame.split_whitespace() {
            let glued = self.frames.unspaced || item.starts_with('~');
            let fields = fields(item.trim_start_matches('~'));
            let (part, arc) = match fields[..] {
                [slot, ref arc @ ..] if slot.starts_with('$') => (self.slot(&slot[1..], depth)?, arc),
                [forms, tag, ref arc @ ..]
                    if Tag::from_name(universal(tag)).is_some() && !forms.split('|').any(str::is_empty) =>
                {
                    (self.word(forms, tag), arc)
                }
                _ => {
                    return Err(fault(format!("`{item}` needs a form and a universal tag, as in `no/DET/2/det`")));
                }
            };
            let (head, label) = match *arc {
                [] => (0, "root"),
                [head, label] => {
                    (head.parse::<usize>().map_err(|_| fault(format!("`{head}` is not a number")))?, label)
                }
                _ => {
                    return Err(fault(format!("`{item}` needs both a head and a relation, or neither")));
                }
            };
            check_label(label).map_err(fault)?;
            arcs.push((gold.append(&part, glued), head, label));
        }
        let reaches_root = |start: usize| {
            std::iter::successors(Some(start), |&at| Some(arcs.get(at.checked_sub(1)?)?.1))
                .take(arcs.len() + 1)
                .any(|at| at == 0)
        };
        if arcs.iter().filter(|arc| arc.1 == 0).count() != 1 || !(1..=arcs.len()).all(reaches_root) {
            return Err(fault("the heads must form a tree with one root".into()));
        }
        for &(word, head, label) in &arcs {
            link(&mut gold, word, head.checked_sub(1).map(|head| arcs[head].0), label);
        }
        Ok(gold)
    }

    fn slot(&mut self, slot: &str, depth: usize) -> Result<Gold, String> {
        let name = slot.trim_end_matches('+');
        let count = if name == slot { 1 } else { [1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5][self.random.below(11)] };
        let Frames { commas, conjunctions, unspaced, .. } = self.frames;
        let mut list = Gold::default();
        let first = list.append(&self.phrase(name, depth)?, true);
        for index in 1..count {
            let conjoined = index == count - 1 && !conjunctions.is_empty() && self.random.chance(0.8);
            let mut links = Vec::new();
            if !commas.is_empty() && (!conjoined || (count > 2 && self.random.chance(0.3))) {
                links.push((list.append(&self.word(commas, "PUNCT"), true), "punct"));
            }
            if conjoined {
                links.push((list.append(&self.word(conjunctions, "CCONJ"), *unspaced), "cc"));
            }
            let conjunct = list.append(&self.phrase(name, depth)?, *unspaced);
            link(&mut list, conjunct, Some(first), "conj");
            for (word, label) in links {
                link(&mut list, word, Some(conjunct), label);
            }
        }
        Ok(list)
    }

    fn phrase(&mut self, name: &str, depth: usize) -> Result<Gold, String> {
        let listed = self.frames.phrases.get(name).filter(|listed| !listed.is_empty());
        if name == "nouns" && !self.nouns.is_empty() && (listed.is_none() || self.random.chance(0.35)) {
            return Ok(self.nouns[self.random.below(self.nouns.len())].clone());
        }
        let listed = listed.ok_or_else(|| format!("there are no phrases called `{name}`"))?;
        let depth = depth.checked_sub(1).ok_or_else(|| format!("`${name}` lies more than {DEPTH} phrases deep"))?;
        let frame = &listed[self.random.below(listed.len())];
        self.fill(frame, depth)
    }

    fn word(&mut self, forms: &str, tag: &str) -> Gold {
        let form = forms.split('|').nth(self.random.below(forms.split('|').count())).unwrap_or(forms);
        Gold::word(form, tag)
    }
}

/// The fields of a word or slot. All that stands before the tag is the form, which may hold slashes.
fn fields(item: &str) -> Vec<&str> {
    let tag = item.rmatch_indices('/').map(|(at, _)| at).find(|&at| item[at + 1..].starts_with(char::is_uppercase));
    match tag {
        Some(at) => [&item[..at]].into_iter().chain(item[at + 1..].split('/')).collect(),
        None => item.split('/').collect(),
    }
}

fn link(gold: &mut Gold, word: usize, head: Option<usize>, label: &str) {
    (gold.words[word].head, gold.words[word].label) = (head, label.into());
}

fn capitalise(gold: &mut Gold) {
    let Some(small) = gold.text.chars().next() else {
        return;
    };
    let capital = small.to_uppercase().to_string();
    if capital.len() == small.len_utf8() && gold.words[0].form.starts_with(small) {
        gold.text.replace_range(..capital.len(), &capital);
        gold.words[0].form.replace_range(..capital.len(), &capital);
    }
}

/// Common nouns with their modifiers, but without a determiner, preposition or clause of their own.
fn noun_phrases(gold: &Gold) -> impl Iterator<Item = Gold> {
    const LONGEST: usize = 6;
    let words = &gold.words;
    let nouns =
        (1..words.len()).filter(|&at| words[at].universal_tag() == "NOUN" && words[at].relation() != "compound");
    nouns.filter_map(move |noun| {
        let belongs = |&at: &usize| {
            let mut path = std::iter::successors(Some(at), |&at| words[at].head).take(LONGEST);
            let plain = matches!(words[at].universal_tag(), "NOUN" | "ADJ" | "ADP" | "DET" | "ADV");
            let link = path.find(|&step| words[step].head == Some(noun));
            plain
                && link.is_some_and(|link| {
                    matches!((words[link].relation(), link > noun), ("amod" | "compound", _) | ("nmod", true))
                })
        };
        let start = noun - (1..noun).rev().take(LONGEST).take_while(belongs).count();
        let end = noun + 1 + (noun + 1..words.len()).take(LONGEST).take_while(belongs).count();
        let whole =
            (start..end).all(|at| at == noun || words[at].head.is_some_and(|head| (start..end).contains(&head)));
        let cut = words[start].joined || words.get(end).is_some_and(|next| next.joined);
        (whole && !cut && end - start <= LONGEST).then(|| gold.excerpt(start..end, str::to_owned))
    })
}
