//! Completion: the outline says what sort of word stands at the cursor, and each word of that sort is offered.

use std::collections::BTreeMap;
use std::ops::Range;

use gen_lsp_types::{CompletionItem, CompletionItemKind as Icon, Documentation, TextEdit};

use super::hover::{fenced, markdown};
use super::index::{Index, Question};
use super::lines::Lines;
use super::outline::{self, Act, Keywords, Mention, Role, outline, rules, yaml};
use super::schema::{self, Yaml};
use super::workspace::Format;
use super::{highlight, manual};
use crate::Kind;
use crate::dsl::ir::part;
use crate::dsl::vocabulary::{self, CAPTURES, ITEM_WORDS, STATEMENT_WORDS};
use crate::layout::Reach;
use crate::pack::{Contents, Pack};
use crate::syntax::{Relation, Tag};
use crate::workbench::editing::{self, PARTS};

/// What is put at the cursor, so that there is a word to ask the outline about.
const STAND_IN: char = 'x';

/// The words on offer, each with its icon and its description in Markdown.
struct Offers<'a> {
    question: &'a Question<'a>,
    index: Index,
    words: BTreeMap<String, (Icon, Option<String>)>,
}

pub(super) fn complete(question: &Question) -> Option<Vec<CompletionItem>> {
    let mut offers = Offers { question, index: question.indexes().next()?, words: BTreeMap::new() };
    let start = match question.format {
        Format::Rules => offers.in_rules(),
        Format::Yaml(sort) => offers.in_yaml(sort),
    }?;
    let range = Lines::new(&question.text).range(&(start..question.at));
    let item = |(label, (icon, description)): (String, (_, Option<_>))| CompletionItem {
        text_edit: Some(TextEdit { range, new_text: label.clone() }.into()),
        label,
        kind: Some(icon),
        documentation: description.map(|text| Documentation::MarkupContent(markdown(text))),
        ..CompletionItem::default()
    };
    Some(offers.words.into_iter().map(item).collect())
}

impl Offers<'_> {
    fn add(&mut self, icon: Icon, words: impl IntoIterator<Item = impl Into<String>>) {
        words.into_iter().for_each(|word| _ = self.words.insert(word.into(), (icon, None)));
    }

    /// Keywords or built-in names, with what the manual says of them.
    fn built_in<'a>(&mut self, icon: Icon, role: Role, words: impl IntoIterator<Item = &'a str>) {
        let entry = |words: &str| {
            let word = words.split(' ').next()?;
            manual::entry(word, role).or_else(|| manual::entry(word, Role::Name))
        };
        self.words.extend(words.into_iter().map(|word| (word.to_owned(), (icon, entry(word)))));
    }

    /// The pack's names with this role, each with the line that declares it and the comment above that.
    fn declared(&mut self, icon: Icon, role: Role, sign: &str) {
        for id in self.index.names(role) {
            let (text, mention) = (&self.index.files[id.0].text, self.index.mention(id));
            let description = fenced("negspec", &text[first_lines(text, mention)]);
            self.words.insert(format!("{sign}{}", mention.name), (icon, Some(description)));
        }
    }

    /// What rules and YAML both name.
    fn names(&mut self, role: Role) {
        match role {
            Role::Class => self.declared(Icon::Class, role, ""),
            Role::Rule => self.declared(Icon::Method, role, ""),
            Role::Profile => {
                self.add(Icon::Module, ["default"]);
                self.declared(Icon::Module, role, "");
            }
            Role::Kind => {
                self.add(Icon::EnumMember, Kind::STANDARD.map(Kind::name));
                self.declared(Icon::EnumMember, role, "");
            }
            _ => {}
        }
    }

    /// Gives the byte at which the word being typed starts.
    fn in_rules(&mut self) -> Option<usize> {
        let &Question { ref text, at, .. } = self.question;
        let mentions = outline(&format!("{}{STAND_IN}{}", &text[..at], &text[at..]), Format::Rules);
        let asked = outline::at(&mentions, at)?;
        let (start, typed) = (asked.span.start, &text[asked.span.start..at]);
        let line = text[..start].rsplit('\n').next().unwrap_or_default();
        let is_local = |own: &&Mention| own.item == asked.item && own.act == Act::Declares && own.span != asked.span;
        let locals = |roles: &'static [Role]| mentions.iter().filter(is_local).filter(|own| roles.contains(&own.role));
        match (asked.role, asked.act) {
            (Role::Class, _) => self.declared(Icon::Class, Role::Class, "@"),
            _ if typed.starts_with('$') => {
                let named = locals(&[Role::Capture, Role::Variable, Role::Parameter]);
                self.add(Icon::Variable, named.map(|own| format!("${}", own.name)).chain(CAPTURES.map(str::to_owned)));
            }
            (Role::Variable, Act::Declares) => self.parts(),
            (Role::Name, Act::Overrides) => self.declared(Icon::Function, Role::Name, ""),
            // A profile may have several blocks.
            (role, Act::Declares) if role != Role::Profile => {}
            (Role::Name, _) if let Some(keywords) = rules::opening(&text[..start]) => self.keywords(keywords),
            (Role::Name, _) => {
                self.built_in(Icon::Function, Role::Name, vocabulary::built_in_names());
                self.add(Icon::Keyword, ["next", "prev", "if", "else"].into_iter().chain(highlight::INSIDE_STATEMENTS));
                self.parts();
                self.declared(Icon::Function, Role::Name, "");
                self.add(Icon::Variable, locals(&[Role::Variable, Role::Parameter]).map(|own| &own.name));
                if line.rfind('[') > line.rfind(']') {
                    self.add(Icon::Keyword, ["and", "or", "not", "has"]);
                    self.tags("");
                }
            }
            (Role::Tag, _) => self.tags(typed),
            // A subtype is any word.
            (Role::Relation, _) if line.ends_with(':') => {}
            (Role::Relation, _) => {
                self.built_in(Icon::Property, asked.role, Relation::ALL.iter().map(|own| own.name()))
            }
            (Role::Keyword(Keywords::Expectation), _) if line.trim_end().ends_with("waive") => {
                self.add(Icon::EnumMember, editing::waivers());
            }
            (Role::Keyword(keywords), _) => self.keywords(keywords),
            (role, _) => {
                self.names(role);
                // After `on` and after `disable`.
                let is_subject = line.split_whitespace().any(|word| word == "on" || word == "disable");
                if is_subject && matches!(role, Role::Kind | Role::Rule) {
                    self.declared(Icon::Class, Role::Class, "@");
                    self.add(Icon::Keyword, (role == Role::Kind).then_some("any"));
                }
            }
        }
        Some(start)
    }

    fn parts(&mut self) {
        self.built_in(Icon::Field, Role::Name, part::NAMES);
        self.declared(Icon::Field, Role::Part, "");
    }

    fn tags(&mut self, typed: &str) {
        if let Some((feature, _)) = typed.split_once('=') {
            let values = vocabulary::feature_values(feature).unwrap_or_default();
            self.add(Icon::Constant, values.iter().map(|value| format!("{feature}={value}")));
        } else {
            self.built_in(Icon::Constant, Role::Tag, Tag::ALL.iter().map(|tag| tag.name()));
            self.add(Icon::Constant, vocabulary::features().map(|feature| format!("{feature}=")));
        }
    }

    fn keywords(&mut self, keywords: Keywords) {
        let words = match keywords {
            Keywords::Item => ITEM_WORDS.to_vec(),
            Keywords::Head => vec!["on", "in", "except", "extends"],
            Keywords::Body => [&STATEMENT_WORDS[..], &["or", "else", "as before", "set aside"]].concat(),
            Keywords::Mark => vec!["starts at", "ends at", "continues at"],
            Keywords::Condition => vec!["before", "after", "in", "is", "same", "not"],
            Keywords::Reach => Reach::NAMES.map(|(name, _)| name).to_vec(),
            Keywords::Saying => vec!["probable", "possible", "unlikely", "allergy", "reported", "relatives in"],
            Keywords::Test => vec!["in", "surface", "both"],
            Keywords::Expectation => {
                self.declared(Icon::Keyword, Role::Kind, "");
                [PARTS, Kind::STANDARD.map(Kind::field), ["affirmed", "none", "kind", "waive", "gives"]].concat()
            }
        };
        match keywords {
            Keywords::Item | Keywords::Body | Keywords::Mark | Keywords::Condition => {
                self.built_in(Icon::Keyword, Role::Keyword(keywords), words);
            }
            _ => self.add(Icon::Keyword, words),
        }
    }

    fn in_yaml(&mut self, sort: Yaml) -> Option<usize> {
        let &Question { ref text, at, workspace, document, .. } = self.question;
        if sort == Yaml::Suite
            && let Some(typed) = status_being_typed(&text[..at])
        {
            self.add(Icon::EnumMember, Kind::STANDARD.map(Kind::field));
            self.declared(Icon::EnumMember, Role::Kind, "");
            return Some(at - typed.len());
        }
        let (asked, schema) = (yaml::being_typed(&format!("{}{STAND_IN}", &text[..at]))?, sort.schema());
        // A key is a value to the parser until it has its colon.
        let is_value =
            asked.text.contains(' ') || text[..asked.span.start.min(at)].trim_end_matches(' ').ends_with(':');
        let mut known = if is_value { Vec::new() } else { schema::keys(&schema, &asked.above) };
        known.extend(schema::values(&schema, &asked.above).into_iter().filter(|_| !asked.is_key));
        self.words.extend(known.into_iter().map(|(word, about)| (word, (Icon::Property, about.map(str::to_owned)))));
        let folder = document.packs.first()?;
        match asked.reading(sort) {
            _ if sort == Yaml::Lexicon && asked.above.is_empty() => self.names(Role::Class),
            _ if sort == Yaml::Suite && asked.above.last().is_some_and(|key| key == "waive") => {
                self.add(Icon::EnumMember, editing::waivers());
            }
            Some((Role::Pack, _)) => self.add(Icon::Module, Pack::bases().into_iter().chain(crate::presets())),
            Some((Role::File, _)) => {
                let (ending, read) = match (asked.above[0].as_str(), Contents::of(folder, &workspace.unsaved)) {
                    ("rules", contents) => (".rules", contents.rules),
                    (_, contents) => (".yaml", contents.lexicons),
                };
                let is_unread = |name: &String| {
                    let file = folder.join(name).resolved();
                    name.ends_with(ending) && file != document.file && !read.contains(&file)
                };
                self.add(Icon::File, workspace.unsaved.children(folder).into_iter().filter(is_unread));
            }
            Some((role, Act::Reads)) => {
                self.names(role);
                let is_of_class = sort == Yaml::Lexicon && asked.above.last().is_some_and(|key| key == "kind");
                self.add(Icon::EnumMember, is_of_class.then_some("pseudo"));
            }
            _ => {}
        }
        Some(asked.span.start.min(at))
    }
}

/// The last word of a text that ends inside the brackets of a status, as `[fever](neg` does.
fn status_being_typed(text: &str) -> Option<&str> {
    let (_, words) = text.rsplit_once("](").filter(|(_, words)| !words.contains([')', '\n']))?;
    words.rsplit([' ', ',']).next()
}

/// The start of the line that declares a name, with the comment above it.
fn first_lines(text: &str, mention: &Mention) -> Range<usize> {
    const MOST: usize = 400;
    let from = text.floor_char_boundary(mention.span.start.saturating_sub(MOST));
    let mut above = text[from..mention.span.start].rsplit('\n');
    let own = above.next().unwrap_or_default().len();
    let comment: usize = above.take_while(|line| line.starts_with('#')).map(|line| line.len() + 1).sum();
    let rest = &text[mention.span.start..text.floor_char_boundary(mention.span.start + MOST)];
    mention.span.start - own - comment..mention.span.start + rest.find('\n').unwrap_or(rest.len())
}
