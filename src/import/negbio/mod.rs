//! NegBio's patterns. One starts at its target, and a rule at a cue, so each is turned round.

mod labels;
mod syntax;

use indexmap::{IndexMap, IndexSet};

use super::pack::Body;
use super::trigger::Entries;
use super::{Log, RuleFile, bare_name, expression, notation, rule_lines};
use crate::Kind;
use labels::Edge;
use syntax::{Node, Relation};

/// The most patterns, and the longest one in bytes.
const MAX_PATTERNS: usize = 1_000;
const MAX_LENGTH: usize = 4_000;

/// The patterns read so far.
#[derive(Default)]
pub(super) struct Patterns {
    /// The classes of words that nodes test for, by their expressions.
    classes: IndexMap<String, (String, Entries)>,
    kinds: IndexMap<Kind, Group>,
    definitions: Vec<String>,
}

/// The patterns of one kind.
#[derive(Default)]
struct Group {
    names: Vec<String>,
    cue_classes: IndexSet<String>,
    /// The names of those that CheXpert tries before negation, and of those that it tries after.
    before_negation: Vec<String>,
    after_negation: Vec<String>,
}

impl Group {
    /// The rules for CheXpert's order, in which the first of its three files to match a target decides.
    fn order(&self) -> Vec<String> {
        let rule = |(names, when, action): (&Vec<String>, &str, &str)| {
            (!names.is_empty()).then(|| {
                format!(
                    "## CheXpert tries these {when} its patterns of negation, and the first match decides.\n\
                     target doubt_{when}_negation on @speculation_start {{\n  when is(speculation)\n  \
                     when target & scope & ({})\n  {action}\n}}\n",
                    names.join("\n    | ")
                )
            })
        };
        let before = (&self.before_negation, "before", "cancel negation");
        let after = (&self.after_negation, "after", "when target & scopes(negation)\n  ignore");
        [before, after].into_iter().filter_map(rule).collect()
    }
}

/// One way to reach a node from a cue.
struct Route {
    class: String,
    path: String,
}

impl Patterns {
    pub fn read(&mut self, text: &str, file: &RuleFile, log: &mut Log) -> Result<(), String> {
        let count = |patterns: &Self| patterns.kinds.get(&file.kind).map_or(0, |group| group.names.len());
        let earlier = count(self);
        for (pattern, line) in rule_lines(text) {
            log.rule(line, |warnings| {
                let known = self.classes.len();
                self.add(pattern, file.kind, line, warnings).inspect_err(|_| self.classes.truncate(known))
            });
        }
        if let Some(group) = self.kinds.get_mut(&file.kind).filter(|_| file.kind == Kind::SPECULATION) {
            let name = bare_name(&file.name).replace(['_', '-', ' '], "");
            for (hint, names) in [("preneg", &mut group.before_negation), ("postneg", &mut group.after_negation)] {
                names.extend_from_slice(if name.contains(hint) { &group.names[earlier..] } else { &[] });
            }
        }
        Ok(())
    }

    fn add(&mut self, pattern: &str, kind: Kind, line: usize, warnings: &mut Vec<String>) -> Result<(), String> {
        if self.definitions.len() == MAX_PATTERNS || pattern.len() > MAX_LENGTH {
            return Err(format!("the limit is {MAX_PATTERNS} patterns of {MAX_LENGTH} bytes each"));
        }
        let target = syntax::parse(pattern)?;
        if target.is_impossible() {
            warnings
                .push("this never matches, here or in NegBio: no node has a dependency, and no edge a lemma".into());
            return Ok(());
        }
        let routes = self.routes(&target, kind)?.ok_or("the pattern names no word that could be its cue")?;
        let sets: IndexSet<_> = routes.iter().map(|Route { class, path }| format!("anchor [@{class}]{path}")).collect();
        let name = format!("{kind}_pattern_{}", self.definitions.len() + 1);
        let sets = sets.into_iter().collect::<Vec<_>>().join("\n  | ");
        self.definitions.push(format!("## Line {line}: {}\ndefine {name} = {sets}\n", notation::comment(pattern)));
        let group = self.kinds.entry(kind).or_default();
        group.names.push(name);
        group.cue_classes.extend(routes.into_iter().map(|route| route.class));
        Ok(())
    }

    /// Routes that together reach all that a node matches. The word furthest from the target makes the best cue.
    fn routes(&mut self, node: &Node, kind: Kind) -> Result<Option<Vec<Route>>, String> {
        for (at, demand) in node.demands.iter().enumerate().rev() {
            let mut all = Some(Vec::new());
            for relations in demand {
                let mut found = None;
                for (number, relation) in relations.iter().enumerate().rev() {
                    let Some((routes, proven)) = self.routes_over(relation, kind)? else { continue };
                    // What is left to test of the node, once this alternative is chosen.
                    let mut rest = node.clone();
                    rest.demands[at] = vec![relations.clone()];
                    if proven {
                        rest.demands[at][0].remove(number);
                    }
                    let filter = self.filter(&rest, kind)?;
                    found = Some(routes.into_iter().map(move |route| Route { path: route.path + &filter, ..route }));
                    break;
                }
                all = all.zip(found).map(|(all, found)| all.into_iter().chain(found).collect());
            }
            if all.is_some() {
                return Ok(all);
            }
        }
        let Some(at) = node.attributes.iter().position(|&(key, regex)| key != "tag" && regex != ".*") else {
            return Ok(None);
        };
        let mut rest = node.clone();
        let (key, regex) = rest.attributes.remove(at);
        Ok(Some(vec![Route { class: self.class(key, regex)?, path: self.filter(&rest, kind)? }]))
    }

    /// Routes to the node that has `relation`, and whether they prove that it holds.
    fn routes_over(&mut self, relation: &Relation, kind: Kind) -> Result<Option<(Vec<Route>, bool)>, String> {
        let edges = edges(relation)?;
        if let Some(routes) = self.routes(&relation.other, kind)? {
            let back = either(&edges, !relation.down);
            let routes = routes.into_iter().map(|route| Route { path: format!("{} {back}", route.path), ..route });
            return Ok(Some((routes.collect(), true)));
        }
        // The cue may also be a word in the label, such as the "without" of `nmod:without`.
        let mut routes = Vec::new();
        for edge in &edges {
            let Some(marker) = &edge.marker else { return Ok(None) };
            let name =
                if marker.path.is_empty() { "neg".to_owned() } else { notation::name(&marker.words[0]) + "_label" };
            let entries = Entries { forms: marker.words.clone(), ..Entries::default() };
            self.classes.entry(name.clone()).or_insert((name.clone(), entries));
            let path = [marker.path, if relation.down { &edge.up } else { "" }];
            let path = path.iter().filter(|step| !step.is_empty()).flat_map(|step| [" ", step]).collect();
            routes.push(Route { class: name, path });
        }
        let bare =
            relation.other.attributes.is_empty() && relation.other.demands.is_empty() && relation.other.name.is_none();
        Ok(Some((routes, bare && relation.down)))
    }

    /// The step that keeps the words that a node matches, or nothing if it matches all.
    fn filter(&mut self, node: &Node, kind: Kind) -> Result<String, String> {
        let mut tests = Vec::new();
        for &(key, regex) in node.attributes.iter().filter(|(_, regex)| *regex != ".*") {
            tests.push(if key == "tag" { labels::tags(regex)? } else { format!("@{}", self.class(key, regex)?) });
        }
        // NegBio voids a negation whose key word is itself negated.
        tests.extend((node.name == Some("key") && kind == Kind::NEGATION).then(|| "not has negator_of".to_owned()));
        for demand in &node.demands {
            let mut alternatives = Vec::new();
            for relations in demand.iter().filter(|relations| !relations.is_empty()) {
                let mut has = |own: &Relation| {
                    Ok(format!("has {}{}", either(&edges(own)?, own.down), self.filter(&own.other, kind)?))
                };
                alternatives.push(relations.iter().map(&mut has).collect::<Result<Vec<_>, String>>()?.join(" and "));
            }
            match alternatives.len() {
                0 | 1 => tests.extend(alternatives),
                _ => tests.push(format!("({})", alternatives.join(" or "))),
            }
        }
        Ok(if tests.is_empty() { String::new() } else { format!(" [{}]", tests.join(" and ")) })
    }

    /// The name of the class for a `lemma` or `text` expression.
    fn class(&mut self, key: &str, regex: &str) -> Result<String, String> {
        if !matches!(key, "lemma" | "text") {
            return Err(format!("a node has the attributes lemma, tag and text, and no `{key}`"));
        }
        let id = format!("{key}:{regex}");
        if let Some((name, _)) = self.classes.get(&id) {
            return Ok(name.clone());
        }
        let mut entries = Entries::default();
        if regex.split('|').all(|word| (1..64).contains(&word.len()) && word.bytes().all(|c| c.is_ascii_alphabetic())) {
            let mut forms = IndexSet::new();
            for (word, open) in alternatives(&regex.to_lowercase()) {
                forms.extend(if key == "lemma" { notation::inflected(word) } else { vec![word.to_owned()] });
                forms.extend((open && word.len() > 1).then(|| format!("{word}*")));
            }
            entries.forms.extend(forms);
        } else {
            let ending = if key == "lemma" { "(?:s|es|d|ed|ing)?" } else { "" };
            let pattern = format!(r"\b(?:{}){ending}\b", expression::adapt(regex, expression::Subject::Token)?);
            expression::compile(&pattern)?;
            entries.patterns.push(pattern);
        }
        let name = format!("{}_{}", notation::name(regex.split('|').next().unwrap_or(regex)), self.classes.len() + 1);
        self.classes.insert(id, (name.clone(), entries));
        Ok(name)
    }

    /// The pack's body, unless there is no pattern.
    pub fn write(&self, extend: bool) -> Option<Body> {
        let mut lexicon = String::from(
            "# The words that the patterns test for. A cue is matched by its forms, before any tagger runs.\n\n",
        );
        lexicon += "measure_noun:\n  forms: [\"{area,amount,combination}{,s}\"]\nneg:\n";
        lexicon += &notation::list("  forms", labels::NEGATORS);
        for (name, Entries { forms, patterns, .. }) in self.classes.values().filter(|(name, _)| name != "neg") {
            let (key, items) = if forms.is_empty() { ("  patterns", patterns) } else { ("  forms", forms) };
            lexicon += &format!("{name}:\n{}", notation::list(key, items.iter().map(String::as_str)));
        }
        let mut rules = vec![include_str!("graph.rules").to_owned()];
        rules.extend_from_slice(&self.definitions);
        for (kind, group @ Group { names, cue_classes, .. }) in &self.kinds {
            let own_kind = if extend { String::new() } else { format!("  kind: {kind}\n") };
            lexicon += &format!("\n# The words at which a pattern starts.\n{kind}_start:\n{own_kind}");
            lexicon += &notation::list("  include", cue_classes.iter().map(String::as_str));
            let (all, new) =
                (names.join("\n    | "), if *kind == Kind::NEGATION { " [not has >amod [\"new\"]]" } else { "" });
            rules.push(match extend {
                true => format!(
                    "## A word that the built-in rules know as a cue is left to them.\n\
                     cue {kind}_patterns on @{kind}_start {{\n  unless is(negation) | is(speculation)\n  \
                     find core = ({all}){new} - anchor\n  kind {kind}\n}}\n\n\
                     scope {kind}_matched on @{kind}_start {{\n  when core\n}}\n"
                ),
                false => format!("scope {kind}_patterns on {kind} {{\n  find scope = ({all}){new} - anchor\n}}\n"),
            });
            rules.extend(group.order());
        }
        rules
            .extend((!extend).then(|| {
                "## A word that starts no match is no cue.\nscope unmatched on any {\n  drop\n}\n".to_owned()
            }));
        let (kinds, policies) = (self.kinds.keys().copied().collect(), "sentences: stops\noverlap: all\n");
        (!self.definitions.is_empty()).then(|| Body { policies, kinds, lexicon, rules: rules.join("\n") })
    }
}

/// The alternatives of an expression. NegBio anchors it without grouping, so all but the last are open at the end.
fn alternatives(regex: &str) -> impl Iterator<Item = (&str, bool)> {
    let count = regex.split('|').count();
    regex.split('|').zip(1..).map(move |(own, number)| (own, number < count))
}

fn edges(relation: &Relation) -> Result<Vec<Edge>, String> {
    match relation.attributes[..] {
        [] => Ok(vec![labels::edge("", true)?]),
        [("dependency", regex)] => alternatives(regex).map(|(label, open)| labels::edge(label, open)).collect(),
        _ => Err("an edge has the attribute `dependency`, and no other".to_owned()),
    }
}

/// The path over any of the edges.
fn either(edges: &[Edge], down: bool) -> String {
    let paths: Vec<_> = edges.iter().map(|edge| if down { edge.down.as_str() } else { edge.up.as_str() }).collect();
    if let [only] = paths[..] { only.to_owned() } else { format!("({})", paths.join(" | ")) }
}
