//! Tests with slots, such as `No {finding}(negated).`, which are filled from word lists.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use regex::{Captures, Regex};

use super::claim::Claim;
use super::sample::Sample;
use crate::Kind;
use crate::diagnostic::suggest;

pub(super) type WordLists = BTreeMap<String, Arc<[String]>>;

/// The most slots in a template.
const MAX_SLOTS: usize = 256;

/// A slot's name, and the status after it if it is a target.
static SLOT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{(\w+)\}(\((?:[a-zA-Z][^()\n]*)?\))?").expect("it is valid"));

#[derive(Debug)]
pub(super) struct Template {
    text: String,
    /// The claim, with slots in the strings of its findings.
    claim: Claim,
    kinds: Vec<Kind>,
    /// Each slot that is filled on its own, with its words.
    slots: Vec<(String, Arc<[String]>)>,
    /// The slot at each place in the text.
    order: Vec<usize>,
}

impl Template {
    pub fn new(text: String, claim: Claim, words: &WordLists, kinds: &[Kind]) -> Result<Self, String> {
        let (mut slots, mut order) = (Vec::<(String, Arc<[String]>)>::new(), Vec::new());
        for found in SLOT.captures_iter(&text) {
            if order.len() == MAX_SLOTS {
                return Err(format!("a template can have at most {MAX_SLOTS} slots"));
            }
            let name = &found[1];
            let list =
                if words.contains_key(name) { name } else { name.trim_end_matches(|c: char| c.is_ascii_digit()) };
            let unknown = || format!("unknown word list `{list}`; {}", suggest(list, words.keys().map(String::as_str)));
            let fillers = words.get(list).ok_or_else(unknown)?;
            if fillers.is_empty() {
                return Err(format!("the word list `{list}` is empty"));
            }
            let same = slots.iter().position(|(known, _)| known == name && name != list);
            order.push(same.unwrap_or_else(|| {
                slots.push((name.to_owned(), fillers.clone()));
                slots.len() - 1
            }));
        }
        let strings = claim.findings.iter().flatten().flat_map(|finding| &finding.parts).flatten().flatten();
        for found in strings.flat_map(|string| SLOT.captures_iter(string)) {
            let name = &found[1];
            match slots.iter().filter(|(known, _)| known == name).count() {
                1 => {}
                0 => return Err(format!("the template has no slot {{{name}}}")),
                _ => return Err(format!("{{{name}}} stands more than once; number it: {{{name}1}}, {{{name}2}}")),
            }
        }
        Ok(Self { text, claim, kinds: kinds.to_vec(), slots, order })
    }

    /// How many words each slot can take.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().map(|(_, words)| words.len())
    }

    /// The claim with the chosen word in each slot.
    pub fn fill(&self, choice: &[usize]) -> Result<Claim, String> {
        let word = |slot: usize| self.slots[slot].1[choice[slot]].as_str();
        let mut order = self.order.iter();
        let text = SLOT.replace_all(&self.text, |found: &Captures| {
            let word = order.next().map_or("", |&slot| word(slot));
            found.get(2).map_or(word.to_owned(), |status| format!("[{word}]{}", status.as_str()))
        });
        let mut claim = Claim { sample: Sample::parse(&text, &self.kinds)?, ..self.claim.clone() };
        for string in claim.findings.iter_mut().flatten().flat_map(|finding| &mut finding.parts).flatten().flatten() {
            let named = |found: &Captures| self.slots.iter().position(|(name, _)| *name == found[1]).map_or("", word);
            *string = Sample::parse(&SLOT.replace_all(string, named), &self.kinds)?.text;
        }
        Ok(claim)
    }
}
