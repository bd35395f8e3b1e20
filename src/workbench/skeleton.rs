//! The lexicon that a new language starts from: the shared classes, each with its meaning, commented out.

use super::show::classes::Lines;
use crate::Error;
use crate::lexicon::Declaration;
use crate::pack::{Location, Pack};

const INTRODUCTION: &str = "\
# The classes that the shared rules read. To fill one, take the # off its line and put your language's words between the
# brackets. Any may stay empty: start with the cues of negation, and with `adversative`, `coordinator` and `auxiliary`.
# A form may have choices, as in \"sign{,s}\". `negspec show NAME --rules DIR` prints what a class holds.
";

/// A pack with no cue is an error, so one class starts with a sign that denies in any language.
const FILLED: (&str, &str) = ("negator", "\"¬\"");

pub(super) fn lexicon() -> Result<String, Error> {
    let pack = Pack::load(Location::built_in("ud"))?;
    let (mut text, mut names) = (INTRODUCTION.to_owned(), Vec::new());
    for class in pack.layers.iter().flat_map(|layer| &layer.classes) {
        let Lines { above, beside, .. } = Lines::of(&pack, class);
        let source = &pack.sources[class.place.file].text;
        let is_heading = source[..class.place.start].lines().rev().nth(above.len()) == Some("");
        if is_heading {
            text.push('\n');
        }
        text.extend(above.iter().flat_map(|line| [line, "\n"]));
        // A class that only gathers others is filled through them.
        if class.include.is_empty() && !names.contains(&&class.name) {
            names.push(&class.name);
            text += &line(class, beside);
        }
    }
    Ok(text)
}

fn line(Declaration { name, forms, .. }: &Declaration, meaning: Option<&str>) -> String {
    let entry = match FILLED {
        (filled, sign) if filled == name => format!("{name}: {{forms: [{sign}]}}"),
        _ => format!("#{name}: {{forms: []}}"),
    };
    let shared = (!forms.is_empty()).then(|| format!("# it has {}", forms.join("  ").replace('\\', "")));
    format!("{entry:<36} {}", meaning.or(shared.as_deref()).unwrap_or_default()).trim_end().to_owned() + "\n"
}
