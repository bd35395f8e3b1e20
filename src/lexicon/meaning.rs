//! What a class's words stand for beside cues: a section, a part of one, a relative, or the look of a cue.

use serde::{Deserialize, Serialize};

use super::Declaration;
use crate::details::Section;
use crate::diagnostic::{Problem, Source};
use crate::kind::{Kind, intern};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Meaning {
    /// The category of the section that they are the header of.
    pub section: Option<&'static str>,
    /// That section ends with its first paragraph.
    pub one_paragraph: bool,
    /// The categories of the sections in which they head a part.
    pub within: Vec<&'static str>,
    pub relative: Option<&'static str>,
    /// They are no cues, but look like those of this kind.
    pub resembles: Option<Kind>,
}

impl Meaning {
    /// Takes in what one file says of the class.
    pub(super) fn add(
        &mut self,
        declaration: &Declaration,
        kinds: &[Kind],
        sources: &[Source],
        problems: &mut Vec<Problem>,
    ) {
        if let Some(name) = &declaration.resembles {
            self.resembles = kinds.iter().copied().find(|kind| kind.name() == name);
            let place = || sources[declaration.place.file].locate(declaration.place, name);
            let unknown = || Problem::unknown(place(), "kind", name, kinds.iter().map(|kind| kind.name()));
            problems.extend(self.resembles.is_none().then(unknown));
        }
        let mut name = |text: &String| {
            let is_plain = text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
            if !is_plain || text.is_empty() || text == Section::NONE {
                let place = sources[declaration.place.file].locate(declaration.place, text);
                let help = "use small letters, digits and `_`, as in `family_history`; `none` is taken";
                problems.push(Problem::new(place, "this cannot name a section or a relative").help(help));
            }
            intern(text)
        };
        self.section = declaration.section.as_ref().map(&mut name).or(self.section);
        self.relative = declaration.relative.as_ref().map(&mut name).or(self.relative);
        self.within.extend(declaration.within.iter().map(name));
        self.one_paragraph = declaration.one_paragraph.unwrap_or(self.one_paragraph);
    }
}
