//! Copies of sentences as people type them in a hurry.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::gold::{Gold, Origin};
use super::settings::Restyling;
use crate::linear::Random;

type Respelling<'a> = &'a dyn Fn(&str) -> String;

impl Restyling {
    /// The text as it is typed without accents and dots, if the language ever is.
    pub(super) fn bare(&self, text: &str) -> String {
        let undotted =
            |letter| self.undotted.split_whitespace().find_map(|pair| pair.strip_prefix(letter)?.chars().next());
        let letters = text.nfd().filter(|mark| !matches!(mark, '\u{300}'..='\u{36F}')).nfc();
        let bare: String = letters.map(|letter| undotted(letter).unwrap_or(letter)).collect();
        if bare.is_empty() || self.unaccented <= 0.0 { text.to_owned() } else { bare }
    }

    fn shouted(&self, text: &str) -> String {
        self.bare(text).to_uppercase()
    }
}

/// Copies of a share of `sentences` without punctuation, alone and run together in twos and threes.
/// Each later sentence is `parataxis` of the first.
pub(super) fn run_on(sentences: &[Gold], shares: &Restyling, unspaced: bool, random: &mut Random) -> Vec<Gold> {
    /// Text that is typed in a hurry has short sentences, so longer ones are chosen less often.
    const SHORT: f32 = 12.0;
    // Only sentences that one lexicon has not seen, under one treebank's conventions, can be joined.
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for gold in sentences.iter().filter(|gold| gold.parsed && shares.run_on > 0.0) {
        if random.chance(shares.run_on * (SHORT / gold.words.len() as f32).min(1.0)) {
            let made_up = gold.words.iter().any(|word| word.origin == Origin::Settings);
            alike.entry((gold.share.source, gold.share.fold, made_up)).or_default().push(gold);
        }
    }
    let mut copies = Vec::new();
    for mut group in alike.into_values() {
        random.shuffle(&mut group);
        let mut group = group.into_iter();
        while group.len() > 0 {
            let (count, style) = ([1, 2, 2, 3][random.below(4)], random.below(3));
            let respell = |text: &str| match style {
                0 if shares.capitals > 0.0 => shares.shouted(text),
                1 if shares.lowercase > 0.0 => text.to_lowercase(),
                1 => shares.bare(text),
                _ => text.to_owned(),
            };
            let glued = unspaced && random.chance(0.5);
            let mut parts = group.by_ref().take(count).filter_map(|gold| unpunctuated(gold, glued, &respell));
            let Some(mut copy) = parts.next() else { continue };
            let root = copy.words.iter().position(|word| word.head.is_none());
            for part in parts {
                let later = copy.append(&part, glued);
                (copy.words[later].head, copy.words[later].label) = (root, "parataxis".into());
            }
            copies.push(copy);
        }
    }
    copies
}

/// The sentence without its punctuation, unless that would break its tree.
fn unpunctuated(gold: &Gold, glued: bool, respell: Respelling) -> Option<Gold> {
    let kept: Vec<_> = (0..gold.words.len()).filter(|&at| gold.words[at].universal_tag() != "PUNCT").collect();
    let copy = gold.select(&kept, glued, respell);
    (copy.words.iter().filter(|word| word.head.is_none()).count() == 1).then_some(copy)
}

/// Restyled copies of a share of `sentences`.
pub(super) fn restyled(sentences: &[Gold], shares: &Restyling, random: &mut Random) -> Vec<Gold> {
    let styles: [(f32, Respelling); 4] = [
        (shares.capitals, &|text| shares.shouted(text)),
        (shares.lowercase, &str::to_lowercase),
        (shares.unaccented, &|text| shares.bare(text)),
        (shares.without_stop, &str::to_owned),
    ];
    let mut copies = Vec::new();
    for sentence in sentences {
        for (index, (share, respell)) in styles.iter().enumerate() {
            if !random.chance(*share) {
                continue;
            }
            let last = sentence.words.len() - 1;
            let has_stop = last > 0
                && sentence.words[last].universal_tag() == "PUNCT"
                && sentence.words.iter().all(|word| word.head != Some(last));
            let drop_stop = has_stop && (index == styles.len() - 1 || random.chance(0.3));
            let copy = sentence.excerpt(0..last + usize::from(!drop_stop), respell);
            if copy.text != sentence.text {
                copies.push(copy);
            }
        }
    }
    copies
}
