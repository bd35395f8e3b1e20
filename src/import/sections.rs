//! medspaCy's section rules, as JSON.

use std::fmt::Write;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::spacy::Matcher;
use super::spacy::rule::{entries, parse};
use super::trigger::{Direction, Entries};
use super::{Log, line_finder, notation};
use crate::details::Section;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a rule, with a `literal` and a `category`")]
struct Rule {
    literal: String,
    category: String,
    pattern: Option<Value>,
    max_scope: Option<Value>,
    parents: Option<Vec<String>>,
    parent_required: Option<bool>,
    #[serde(rename = "metadata")]
    _metadata: Option<IgnoredAny>,
}

/// What a header does.
#[derive(PartialEq, Eq, Hash)]
enum Role {
    Opens(String),
    /// It counts only under these sections, as a part of them.
    Within(Vec<String>),
}

/// The headers read so far.
#[derive(Default)]
pub(super) struct Headers(IndexMap<Role, Entries>);

impl Headers {
    pub fn read(&mut self, text: &str, rules: &[&RawValue], language: &str, log: &mut Log) {
        let line_of = line_finder(text);
        for raw in rules {
            log.rule(line_of(raw.get()), |warnings| {
                let rule: Rule = parse(raw)?;
                // Layout asks for the colon or the line's end itself.
                let name = rule.literal.trim_end().trim_end_matches([':', '：']);
                if name.trim().is_empty() && rule.pattern.is_none() {
                    return Err("the literal has no words".to_owned());
                }
                let found = entries(name, rule.pattern.as_ref(), Matcher::new(language, Direction::Forward), warnings)?;
                let known = self.0.entry(rule.role(warnings)?).or_default();
                known.forms.extend(found.forms);
                known.patterns.extend(found.patterns);
                Ok(())
            });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A class for each category, and for each set of parents.
    pub fn lexicon(&self) -> String {
        let mut text = String::new();
        for (number, (role, Entries { forms, patterns, .. })) in self.0.iter().enumerate() {
            let _ = match role {
                Role::Opens(category) if is_allergy(category) => {
                    writeln!(
                        text,
                        "header_{category}:\n  section: {category}\n  layout: section\n  one_paragraph: true"
                    )
                }
                Role::Opens(category) => writeln!(text, "header_{category}:\n  section: {category}\n  layout: section"),
                Role::Within(parents) => {
                    write!(text, "part_{number}:\n{}", notation::list("  within", parents.iter().map(String::as_str)))
                }
            };
            for (key, list) in [("  forms", forms), ("  patterns", patterns)] {
                let list: indexmap::IndexSet<_> = list.iter().map(String::as_str).collect();
                text.extend((!list.is_empty()).then(|| notation::list(key, list)));
            }
        }
        text
    }

    /// The rule that makes allergens of what stands under a header of allergies.
    pub fn rules(&self) -> String {
        let classes = self.0.keys().filter_map(|role| match role {
            Role::Opens(category) if is_allergy(category) => Some(format!("@header_{category}")),
            _ => None,
        });
        match Vec::from_iter(classes).join(", ") {
            none if none.is_empty() => none,
            classes => format!(
                "\n## What stands under a header of allergies is an allergen.\n\
                 detail imported_allergies on {classes} {{\n  say allergy\n}}\n"
            ),
        }
    }
}

fn is_allergy(category: &str) -> bool {
    matches!(category, "allergy" | "allergies")
}

impl Rule {
    fn role(&self, warnings: &mut Vec<String>) -> Result<Role, String> {
        let category = |written: &String| match notation::name(&written.to_lowercase()) {
            name if name.is_empty() || name == Section::NONE => Err("a category is empty, or is `none`".to_owned()),
            name => Ok(name),
        };
        if self.max_scope.is_some() {
            warnings.push("`max_scope` is left out: a section goes on to the next header".to_owned());
        }
        match self.parents.as_deref() {
            Some(parents @ [_, ..]) if self.parent_required == Some(true) => {
                warnings.push("it needs a parent, so its mentions get the parent's category".to_owned());
                Ok(Role::Within(parents.iter().map(category).collect::<Result<_, _>>()?))
            }
            _ => Ok(Role::Opens(category(&self.category)?)),
        }
    }
}
