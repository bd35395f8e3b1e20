//! Copies of sentences as people type them in a hurry.

use unicode_normalization::UnicodeNormalization;

use super::gold::Gold;
use super::settings::Restyling;
use crate::linear::Random;

type Respelling<'a> = &'a dyn Fn(&str) -> String;

pub(super) fn unaccented(text: &str) -> String {
    let bare: String = text.nfd().filter(|mark| !matches!(mark, '\u{300}'..='\u{36F}')).nfc().collect();
    if bare.is_empty() { text.to_owned() } else { bare }
}

/// Restyled copies of a share of `sentences`.
pub(super) fn restyled(sentences: &[Gold], shares: &Restyling, random: &mut Random) -> Vec<Gold> {
    let shouted = |text: &str| if shares.unaccented > 0.0 { unaccented(text) } else { text.to_owned() }.to_uppercase();
    let styles: [(f32, Respelling); 4] = [
        (shares.capitals, &shouted),
        (shares.lowercase, &str::to_lowercase),
        (shares.unaccented, &unaccented),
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
