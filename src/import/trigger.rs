//! What the word-order tools have in common: phrases with a category and a direction.

use std::sync::LazyLock;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::expression::{self, Subject};
use super::notation;
use crate::Kind;
use crate::lexicon::{MAX_FORM_LENGTH, MAX_TOKENS, expand};
use crate::text::{Folder, Regexes, Tokens};

/// The most kinds of a pack's own, different behaviours and regular expressions.
const MAX_KINDS: usize = 64 - Kind::STANDARD.len();
const MAX_CLASSES: usize = 500;
const MAX_PATTERNS: usize = 2_000;
/// The most forms that all rules together stand for.
const MAX_FORMS: usize = 900_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Direction {
    Forward,
    Backward,
    Bidirectional,
    Terminate,
    Pseudo,
}

impl Direction {
    const NAMES: [&str; 5] = ["forward", "backward", "bidirectional", "terminate", "pseudo"];

    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Forward, Self::Backward, Self::Bidirectional, Self::Terminate, Self::Pseudo];
        all.into_iter().find(|direction| direction.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn gives_cue(self) -> bool {
        !matches!(self, Self::Terminate | Self::Pseudo)
    }
}

/// The entity labels that a cue applies to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Labels {
    Any,
    Only(Vec<String>),
    Except(Vec<String>),
}

/// All that a rule does. Rules that do the same share a class.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Behaviour {
    /// The tool's category, as a name.
    pub category: String,
    pub direction: Direction,
    /// The most words in the scope, on each side.
    pub window: Option<usize>,
    pub most_targets: Option<usize>,
    pub labels: Labels,
    /// The kind of its file, where the tool applies each file on its own.
    pub pass: Option<Kind>,
}

impl Behaviour {
    pub fn new(category: &str, direction: Direction) -> Self {
        let category = notation::name(category);
        Self { category, direction, window: None, most_targets: None, labels: Labels::Any, pass: None }
    }

    /// The name of the kind that its category stands for.
    pub fn kind(&self) -> String {
        let kind = match self.category.as_str() {
            "negated_existence" | "definite_negated_existence" | "probable_negated_existence" | "negated" => "negation",
            "possible_existence" | "probable_existence" | "ambivalent_existence" | "uncertain" => "speculation",
            "conditional" | "future" => "hypothetical",
            "family" | "other_experiencer" => "experiencer",
            // These have a meaning in rules, or name another field of a target.
            taken @ ("pseudo" | "any" | "affirmed" | "span" | "text" | "label" | "evidence" | "start" | "end") => {
                return format!("{taken}_category");
            }
            own => own,
        };
        kind.to_owned()
    }
}

/// What a rule matches.
#[derive(Clone, Debug, Default)]
pub(super) struct Entries {
    pub forms: Vec<String>,
    pub patterns: Vec<String>,
    /// Patterns for white space with a character on each side, since a lexicon finds only words.
    pub gaps: Vec<String>,
}

impl Entries {
    pub fn pattern(pattern: String) -> Self {
        Self { patterns: vec![pattern], ..Self::default() }
    }

    /// A phrase between word boundaries, in which the syntax of regular expressions is live.
    pub fn unescaped(phrase: &str) -> Result<Self, String> {
        if !phrase.contains(['\\', '(', '[', '|', '?', '*', '+', '{', '^', '$']) {
            return Ok(Self { forms: vec![notation::literal(phrase)], ..Self::default() });
        }
        Ok(Self::pattern(expression::adapt(&format!(r"\b{phrase}\b"), Subject::Sentence)?))
    }
}

/// The rules read so far.
#[derive(Default)]
pub(super) struct Triggers {
    pub classes: IndexMap<Behaviour, Entries>,
    /// The white space that ends every scope.
    pub gaps: Vec<String>,
    kinds: IndexSet<String>,
    /// The class of the first rule for each phrase, since a later one never matches.
    taken: FxHashMap<String, usize>,
    patterns: usize,
    phrases: usize,
    pub regexes: Regexes,
    tokens: Tokens,
}

impl Triggers {
    /// Adds a rule, which has one behaviour for each of its categories.
    pub fn add(
        &mut self,
        behaviours: &[Behaviour],
        entries: Entries,
        warnings: &mut Vec<String>,
    ) -> Result<(), String> {
        self.check_room(behaviours, &entries)?;
        (entries.patterns.iter().chain(&entries.gaps))
            .try_for_each(|pattern| self.regexes.add(pattern).map(drop))
            .map_err(expression::unusable)?;
        let expanded = entries.forms.iter().map(|form| self.expand(form)).collect::<Result<Vec<_>, _>>()?;
        let Some(first) = behaviours.first() else { return Ok(()) };
        if !entries.gaps.is_empty() {
            let reason = "white space alone can end a scope here, but is no cue";
            match (first.direction, entries.forms.is_empty() && entries.patterns.is_empty()) {
                (Direction::Terminate, _) => {
                    self.patterns += entries.gaps.len();
                    self.gaps.extend(entries.gaps);
                }
                (_, true) => return Err(reason.to_owned()),
                (_, false) => warnings.push(reason.to_owned()),
            }
        }
        let class = self.classes.get_index_of(first).unwrap_or(self.classes.len());
        let (mut forms, mut contested) = (Vec::new(), false);
        for (form, phrases) in entries.forms.into_iter().zip(expanded) {
            let mut free = Vec::new();
            let mut whole = true;
            for (phrase, key) in phrases {
                match self.taken.get(&key) {
                    Some(&owner) => whole &= owner == class,
                    None => {
                        self.taken.insert(key, class);
                        free.push(phrase);
                    }
                }
            }
            contested |= !whole;
            forms.extend(if whole && !free.is_empty() { vec![form] } else { free });
        }
        if forms.is_empty() && entries.patterns.is_empty() {
            warnings
                .extend(contested.then(|| "an earlier rule has the same phrase, and only that one counts".to_owned()));
            return Ok(());
        }
        self.patterns += entries.patterns.len() * behaviours.len();
        for behaviour in behaviours {
            self.kinds.extend(behaviour.direction.gives_cue().then(|| behaviour.kind()));
            let class = self.classes.entry(behaviour.clone()).or_default();
            class.forms.extend_from_slice(&forms);
            for pattern in &entries.patterns {
                class.patterns.extend((!class.patterns.contains(pattern)).then(|| pattern.clone()));
            }
        }
        Ok(())
    }

    /// The kinds of the cues.
    pub fn kinds(&self) -> Vec<Kind> {
        self.kinds.iter().map(|name| Kind::declared(name)).collect()
    }

    /// Lets the rules that follow have the same phrases as those before.
    pub fn start_pass(&mut self) {
        self.taken.clear();
    }

    fn check_room(&self, behaviours: &[Behaviour], entries: &Entries) -> Result<(), String> {
        let new_kinds = behaviours.iter().filter(|own| own.direction.gives_cue() && !self.kinds.contains(&own.kind()));
        let new_classes = behaviours.iter().filter(|own| !self.classes.contains_key(*own));
        let new_patterns = entries.patterns.len() * behaviours.len() + entries.gaps.len();
        let limits = [
            (self.kinds.len() + new_kinds.count(), MAX_KINDS, "categories"),
            (self.classes.len() + new_classes.count(), MAX_CLASSES, "combinations of category, direction and limits"),
            (self.patterns + new_patterns, MAX_PATTERNS, "regular expressions"),
            (self.phrases, MAX_FORMS, "phrases"),
        ];
        match limits.into_iter().find(|(count, limit, _)| count > limit) {
            Some((_, limit, what)) => Err(format!("there are more than {limit} {what}, the limit")),
            None => Ok(()),
        }
    }

    /// Each phrase that a form stands for, with its words in lower case.
    fn expand(&mut self, form: &str) -> Result<Vec<(String, String)>, String> {
        static FOLDER: LazyLock<Folder> = LazyLock::new(|| Folder::new(Default::default(), Vec::new()));
        if form.len() > MAX_FORM_LENGTH {
            return Err(format!("the phrase is longer than {} bytes, the limit", MAX_FORM_LENGTH));
        }
        let phrases = expand(form)?;
        self.phrases += phrases.len();
        let keyed = |phrase: String| {
            self.tokens.read(&phrase, &FOLDER);
            let words: Vec<_> = self.tokens.list.iter().map(|token| phrase[token.range()].to_lowercase()).collect();
            match words.len() {
                0 => Err("the phrase is empty".to_owned()),
                1..=MAX_TOKENS => Ok((phrase.split_whitespace().collect::<Vec<_>>().join(" "), words.join(" "))),
                _ => Err(format!("the phrase has more than {MAX_TOKENS} words, the limit")),
            }
        };
        phrases.into_iter().map(keyed).collect()
    }
}
