//! What lexicons say of a class.

use std::sync::LazyLock;

use regex::Regex;

use super::{Effect, Origin, Shown, Sort, items};
use crate::lexicon::Declaration;
use crate::pack::Pack;

/// A class as it stands in one file. YAML's values carry no places, so it is found by its lines.
pub(in crate::workbench) struct Lines<'a> {
    /// The comments directly above it.
    pub above: Vec<&'a str>,
    pub text: &'a str,
    /// The comment that ends its first line.
    pub beside: Option<&'a str>,
}

impl<'a> Lines<'a> {
    pub fn of(pack: &'a Pack, class: &Declaration) -> Self {
        static BESIDE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^.*?[\]}:][ \t]+(#.*)").expect("it is valid"));
        let file = &pack.sources[class.place.file].text;
        let (before, rest) = file.split_at(file[..class.place.start].rfind('\n').map_or(0, |at| at + 1));
        let mut above: Vec<_> = before.lines().rev().take_while(|line| line.starts_with('#')).collect();
        above.reverse();
        let (mut read, mut end) = (0, 0);
        for line in rest.split_inclusive('\n') {
            let is_own = read == 0 || line.starts_with([' ', '\t', '-', ']', '}']) && !line.trim().is_empty();
            if !is_own && !line.starts_with('#') && !line.trim().is_empty() {
                break;
            }
            read += line.len();
            end = if is_own { read } else { end };
        }
        let text = rest[..end].trim_end();
        Self { above, text, beside: BESIDE.captures(text).and_then(|found| Some(found.get(1)?.as_str().trim_end())) }
    }
}

pub(super) fn find(pack: &Pack, name: &str) -> Option<Shown> {
    let (mut origins, mut kind) = (Vec::new(), None);
    for (layer, written) in pack.layers.iter().enumerate() {
        for class in &written.classes {
            let effect = match (class.everywhere, origins.is_empty()) {
                (true, false) => Effect::Removes,
                (false, true) if class.name == name => Effect::Defines,
                (false, false) if class.name == name => Effect::Adds,
                _ => continue,
            };
            let Lines { above, text, beside } = Lines::of(pack, class);
            origins.push(Origin::new(pack, layer, class.place, effect).written(&above, text, beside));
            kind = class.kind.clone().or(kind);
        }
    }
    (!origins.is_empty()).then(|| {
        origins.extend(items::disabling(pack, true, name));
        Shown { sort: Sort::Class, name: format!("@{name}"), kind, origins }
    })
}
