//! Words with their tags, which widen the lexicon and fill the slots of frames.

use serde::Deserialize;

use super::Error;
use super::gold::universal;
use crate::syntax::Tag;
use crate::text::from_yaml;

/// Words that inflect alike.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    /// Each `form/TAG` or `form/TAG/phrase`, where `*` in the form stands for the word.
    forms: String,
    words: String,
}

/// Forms with one tag.
#[derive(Debug)]
pub(super) struct Listed {
    pub forms: Vec<String>,
    pub tag: String,
    /// The name by which frames draw on them.
    pub phrase: Option<String>,
}

pub(super) fn read(yaml: &str) -> Result<Vec<Listed>, Error> {
    let groups: Option<Vec<Group>> = from_yaml(yaml).map_err(|error| Error::Settings(error.to_string()))?;
    let listed = |group: &Group, item: &str| match item.split('/').collect::<Vec<_>>()[..] {
        [form, tag, ref phrase @ ..]
            if form.contains('*') && Tag::from_name(universal(tag)).is_some() && phrase.len() <= 1 =>
        {
            Ok(Listed {
                forms: group.words.split_whitespace().map(|word| form.replace('*', word)).collect(),
                tag: tag.into(),
                phrase: phrase.first().map(|&name| name.into()),
            })
        }
        _ => Err(Error::Settings(format!("`{item}` needs a form with `*` and a universal tag, as in `*s/NOUN`"))),
    };
    let groups = groups.iter().flatten();
    groups.flat_map(|group| group.forms.split_whitespace().map(move |item| listed(group, item))).collect()
}
