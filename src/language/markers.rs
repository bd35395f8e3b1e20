//! The words that tell the built-in languages apart, from `lexicons/*.markers.yaml`.

use std::sync::{LazyLock, OnceLock};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::script::Script;
use crate::pack::{Location, languages};
use crate::text::{Folder, Tokens, WordTable};

/// The most built-in languages.
pub(super) const MAX: usize = 16;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    script: Script,
    iso_639_3: String,
    clause: Vec<String>,
    sure: Vec<String>,
    weak: Vec<String>,
    letters: String,
    endings: Vec<String>,
}

#[derive(Default, Deserialize)]
struct Neighbours {
    theirs: Vec<String>,
    shared: Vec<String>,
}

/// A built-in language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(usize);

/// The languages that list a word, as bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Marker {
    pub listed: u16,
    pub sure: u16,
    pub clause: u16,
    /// Whether a language with no pack has it.
    pub abroad: bool,
}

struct Known {
    files: Vec<(String, File)>,
    folder: Folder,
    markers: WordTable<Marker>,
    /// For each language, the words that are sure of another and that it does not list.
    alarms: [OnceLock<WordTable<()>>; MAX],
}

static KNOWN: LazyLock<Known> = LazyLock::new(|| {
    let with_markers = |code: String| read::<File>(&format!("{code}.markers.yaml")).map(|file| (code, file));
    let files: Vec<_> = languages().into_iter().filter_map(with_markers).take(MAX).collect();
    let folder = Folder::new(Default::default(), Vec::new());
    let mut words = IndexMap::<_, Marker, FxBuildHasher>::default();
    let mut mark = |list: &[String], own: Marker| {
        for word in list {
            let mut folded = String::new();
            folder.fold(word, &mut folded);
            let marker = words.entry(folded).or_default();
            marker.listed |= own.listed;
            marker.sure |= own.sure;
            marker.clause |= own.clause;
            marker.abroad |= own.abroad;
        }
    };
    for (number, (_, file)) in files.iter().enumerate() {
        let listed = 1 << number;
        mark(&file.clause, Marker { listed, sure: listed, clause: listed, abroad: false });
        mark(&file.sure, Marker { listed, sure: listed, ..Marker::default() });
        mark(&file.weak, Marker { listed, ..Marker::default() });
    }
    let Neighbours { theirs, shared } = read("neighbours.yaml").unwrap_or_default();
    mark(&[theirs, shared].concat(), Marker { abroad: true, ..Marker::default() });
    Known { files, folder, markers: words.into_iter().collect(), alarms: Default::default() }
});

fn read<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_yaml::from_str(&Location::built_in("../lexicons").join(name).read_source().ok()?.text).ok()
}

/// The built-in languages, in the order of their codes.
pub(crate) fn known() -> impl Iterator<Item = Language> + Clone {
    (0..KNOWN.files.len()).map(Language)
}

/// The folding of the markers, which every pack for Latin script agrees with.
pub(super) fn folder() -> &'static Folder {
    &KNOWN.folder
}

/// What the lists say of a token.
#[inline]
pub(super) fn marker(tokens: &Tokens, token: usize) -> Option<Marker> {
    KNOWN.markers.get(tokens, token)
}

impl Language {
    pub fn code(self) -> &'static str {
        &KNOWN.files[self.0].0
    }

    /// Its code of three letters.
    pub(super) fn long_code(self) -> &'static str {
        &KNOWN.files[self.0].1.iso_639_3
    }

    /// Its place among the [`known`] ones.
    pub fn index(self) -> usize {
        self.0
    }

    pub(super) fn script(self) -> Script {
        KNOWN.files[self.0].1.script
    }

    /// Whether any token is a word that is sure of another language only.
    pub(super) fn is_doubted_by(self, tokens: &Tokens) -> bool {
        let is_alarm = |(_, marker): &(&str, Marker)| marker.sure != 0 && !self.is_in(marker.listed);
        let alarms = || KNOWN.markers.entries().filter(is_alarm).map(|(word, _)| (word.to_owned(), ())).collect();
        KNOWN.alarms[self.0].get_or_init(alarms).holds_any(tokens)
    }

    /// What the spelling of a word says for it. `folded` is the word without capitals or accents.
    pub(super) fn spelling_weight(self, word: &str, folded: &[u8]) -> u32 {
        let File { letters, endings, .. } = &KNOWN.files[self.0].1;
        let ends = |ending: &String| folded.len() > ending.len() + 2 && folded.ends_with(ending.as_bytes());
        u32::from(endings.iter().any(ends)) + 2 * u32::from(word.contains(|c| letters.contains(c)))
    }

    pub(super) fn is_in(self, bits: u16) -> bool {
        bits >> self.0 & 1 == 1
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_built_in_language_has_its_markers() {
        assert_eq!(super::known().map(super::Language::code).collect::<Vec<_>>(), crate::languages());
    }
}
