//! One sentence as a model sees it: hashed words, their tree, and what the rules made of them.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::features::hash_of;
use crate::engine::{Desk, Proposal};
use crate::syntax::{Layer, Relation, Tag};
use crate::text::{Flags, Folder};
use crate::{Kind, Spans};

pub(crate) type WordSet = crate::engine::WordSet<{ crate::engine::WIDE }>;

/// The scope, event, focus and reference.
pub(crate) const LAYERS: [&str; 4] = ["scope", "event", "focus", "reference"];
pub(crate) const SCOPE: usize = 0;
pub(crate) const REFERENCE: usize = 3;

/// A word of the parser, cut at the edges of cues. What is unknown or lies outside the sentence is 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    pub span: Range<usize>,
    pub form: u32,
    pub initial: u32,
    pub suffix: u32,
    pub shape: u32,
    pub classes: [u32; 2],
    pub tag: u32,
    pub relation: u32,
    pub head: Option<usize>,
    pub depth: usize,
    /// Its subtree, without punctuation.
    pub subtree: WordSet,
}

/// A [`Proposal`] in the words of a scene.
#[derive(Clone, Debug)]
pub(crate) struct Cue {
    pub kind: Kind,
    pub standing: bool,
    pub words: WordSet,
    pub form: u32,
    pub class: u32,
    pub rules: [u32; 5],
    pub layers: [WordSet; 4],
    pub parts: SmallVec<[(u32, WordSet); 3]>,
}

/// Hashes names and spellings and, for an explanation, remembers them.
#[derive(Default)]
pub(crate) struct Names {
    pub known: Option<FxHashMap<u32, String>>,
    folded: String,
}

impl Names {
    #[inline]
    pub fn hash(&mut self, name: &str) -> u32 {
        let hash = hash_of(name.as_bytes());
        if let Some(known) = &mut self.known {
            known.insert(hash, name.to_owned());
        }
        hash
    }

    /// The hashes of the folded spelling of some stretches of text, and of its first and last three bytes or so.
    pub fn spelling(&mut self, text: &str, spans: &[Range<usize>], folder: &Folder) -> [u32; 3] {
        let mut folded = std::mem::take(&mut self.folded);
        folded.clear();
        for span in spans {
            folded.extend((!folded.is_empty()).then_some(' '));
            folder.fold(&text[span.clone()], &mut folded);
        }
        let suffix = &folded[folded.floor_char_boundary(folded.len().saturating_sub(3))..];
        let hashes = [self.hash(&folded), self.hash(&folded[..folded.ceil_char_boundary(3)]), self.hash(suffix)];
        self.folded = folded;
        hashes
    }
}

#[derive(Default)]
pub(crate) struct Scene {
    pub words: Vec<Word>,
    /// The words that are not punctuation, and those of them with a certain role.
    pub content: WordSet,
    pub verbs: WordSet,
    pub subjects: WordSet,
    pub conjunctions: WordSet,
    /// The words that follow an opening bracket that is not yet closed.
    pub bracketed: WordSet,
    pub names: Names,
    edge: Word,
}

impl Scene {
    /// The desk's window, parsed up to `layer`, and cut at the edges of `cues`.
    pub fn new<'a>(desk: &mut dyn Desk, layer: Option<Layer>, cues: impl Iterator<Item = &'a Spans>) -> Self {
        let mut cuts: SmallVec<[usize; 16]> =
            cues.flat_map(|cue| cue.iter()).flat_map(|span| [span.start, span.end]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let mut scene = Self::default();
        scene.names.known = desk.notes().map(|_| FxHashMap::default());
        let (text, folder) = (desk.text(), desk.folder());
        let (units, tree) = desk.units(layer);
        let mut spare = WordSet::CAPACITY - units.len();
        let mut nodes = Vec::with_capacity(units.len());
        scene.words.reserve(units.len());
        let is_cut = |at: usize| cuts.binary_search(&at).is_ok();
        for group in units.chunk_by(|a, b| a.node.is_some() && a.node == b.node && !is_cut(a.span.end)) {
            let (first, mut span) = (&group[0], group[0].span.start..group[group.len() - 1].span.end);
            let parsed = tree.zip(first.node).map(|(tree, node)| &tree.words()[node]);
            let is_content = group.iter().any(|unit| !unit.flags.contains(Flags::PUNCT));
            while !span.is_empty() {
                let inner = cuts.get(cuts.partition_point(|&cut| cut <= span.start));
                let end = inner.copied().filter(|&cut| cut < span.end && spare > 0).unwrap_or(span.end);
                spare -= usize::from(end < span.end);
                let own = WordSet::single(scene.words.len());
                let piece = span.start..end;
                let [form, initial, suffix] = match first.flags.contains(Flags::NUMBER) {
                    true => [scene.names.hash("0"); 3],
                    false => scene.names.spelling(text, std::slice::from_ref(&piece), folder),
                };
                let shapes = [Flags::CAPITAL, Flags::UPPER, Flags::GLUED, Flags::LINE_START];
                let mut word = Word { span: piece, form, initial, suffix, ..Word::default() };
                word.shape = shapes.iter().fold(0, |bits, &flag| bits << 1 | u32::from(first.flags.contains(flag)));
                word.classes = first.classes.map(|class| scene.names.hash(class));
                word.tag = parsed.map_or(0, |parsed| scene.names.hash(parsed.tag.name()));
                if is_content {
                    scene.content |= own;
                    word.subtree = own;
                }
                match parsed.map(|parsed| parsed.tag) {
                    Some(Tag::Verb | Tag::Aux) => scene.verbs |= own,
                    Some(Tag::Cconj | Tag::Sconj) => scene.conjunctions |= own,
                    _ => {}
                }
                scene.words.push(word);
                nodes.push(first.node);
                span.start = end;
            }
        }
        scene.find_brackets();
        if let Some(tree) = tree.filter(|_| layer >= Some(Layer::Heads)) {
            scene.link(tree.words(), &nodes);
        }
        scene
    }

    fn find_brackets(&mut self) {
        let mut depth = 0_usize;
        for (index, word) in self.words.iter().enumerate() {
            if depth > 0 {
                self.bracketed |= WordSet::single(index);
            }
            depth += usize::from([hash_of(b"("), hash_of(b"[")].contains(&word.form));
            depth = depth.saturating_sub(usize::from([hash_of(b")"), hash_of(b"]")].contains(&word.form)));
        }
    }

    /// The longest piece of a node stands for it, and its other pieces depend on that one.
    fn link(&mut self, parsed: &[crate::syntax::Word], nodes: &[Option<usize>]) {
        let own = || nodes.iter().enumerate().filter_map(|(index, node)| Some((index, (*node)?)));
        let (first, last) = own().fold((usize::MAX, 0), |(first, last), (_, node)| (first.min(node), last.max(node)));
        let mut pieces: Vec<Option<usize>> = vec![None; (last + 1).saturating_sub(first)];
        for (index, node) in own() {
            let piece = &mut pieces[node - first];
            if piece.is_none_or(|rival| self.words[rival].span.len() <= self.words[index].span.len()) {
                *piece = Some(index);
            }
        }
        for (index, node) in own() {
            let main = pieces[node - first].filter(|&main| main != index);
            let above = std::iter::successors(parsed[node].head, |&head| parsed[head].head);
            let head = || above.take_while(|head| (first..=last).contains(head)).find_map(|head| pieces[head - first]);
            let relation = parsed[node].relation;
            self.words[index].head = main.or_else(head);
            self.words[index].relation = self.names.hash(if main.is_some() { "part" } else { relation.name() });
            if matches!(relation, Relation::Nsubj | Relation::Csubj) {
                self.subjects |= WordSet::single(index);
            }
        }
        for index in 0..self.words.len() {
            let (own, mut above) = (WordSet::single(index) & self.content, self.words[index].head);
            while let Some(head) = above {
                self.words[index].depth += 1;
                self.words[head].subtree |= own;
                above = self.words[head].head;
            }
        }
    }

    /// A word, or one that is all zeros.
    #[inline]
    pub fn word(&self, index: Option<usize>) -> &Word {
        index.and_then(|index| self.words.get(index)).unwrap_or(&self.edge)
    }

    /// The word so many places from another.
    #[inline]
    pub fn beside(&self, index: usize, places: isize) -> &Word {
        self.word(index.checked_add_signed(places))
    }

    /// The word of a set that is nearest to the root; of several, the last.
    pub fn top(&self, words: WordSet) -> Option<usize> {
        words.iter().min_by_key(|&word| (self.words[word].depth, usize::MAX - word))
    }

    /// A word and those above it.
    pub fn lineage(&self, word: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(word, |&word| self.words[word].head)
    }

    /// The words that share a byte with `spans`.
    pub fn touched(&self, spans: &[Range<usize>]) -> WordSet {
        spans.iter().fold(WordSet::EMPTY, |words, span| {
            let first = self.words.partition_point(|word| word.span.end <= span.start);
            words | WordSet::range(first..self.words.partition_point(|word| word.span.start < span.end))
        })
    }

    /// The text of some content words, with the punctuation between them and the brackets that they need.
    pub fn spans(&self, mut words: WordSet) -> Spans {
        let marks = WordSet::below(self.words.len()) - self.content;
        words = words.spread(true, marks) & words.spread(false, marks);
        let mut spans = Spans::default();
        for Range { mut start, mut end } in words.runs() {
            let inside = |word: usize| self.bracketed.has(word);
            let is_mark = |word: usize| word < self.words.len() && marks.has(word);
            match (inside(start), inside(end - 1)) {
                (false, true) if is_mark(end) && (end + 1 == self.words.len() || !inside(end + 1)) => end += 1,
                (true, false) if is_mark(start - 1) && !inside(start - 1) => start -= 1,
                _ => {}
            }
            spans.push(self.words[start].span.start..self.words[end - 1].span.end);
        }
        spans
    }

    pub fn cue(&mut self, desk: &dyn Desk, proposal: &Proposal) -> Cue {
        let finding = &proposal.finding;
        let words = self.touched(&finding.cue);
        let layers = [&finding.scope, &finding.event, &finding.focus, &finding.reference];
        let mut part =
            |(name, spans): &(&str, Spans)| (self.names.hash(name), (self.touched(spans) & self.content) - words);
        Cue {
            parts: proposal.parts.iter().map(&mut part).collect(),
            kind: finding.kind,
            standing: proposal.standing,
            words,
            form: self.names.spelling(desk.text(), &finding.cue, desk.folder())[0],
            class: self.names.hash(finding.class),
            rules: proposal.rules.map(|rule| self.names.hash(rule)),
            layers: layers.map(|spans| (self.touched(spans) & self.content) - words),
        }
    }
}

/// How a word hangs together with a cue in the tree.
#[derive(Clone, Copy, Default)]
pub(crate) struct Route {
    /// The steps from the cue up to the word that is above both, and from there down.
    pub up: u32,
    pub down: u32,
    /// The relations on the way up, as one hash, and the last of them.
    pub climb: u32,
    pub arrival: u32,
    /// The word above both, and its dependent on the way down.
    pub fork: Option<usize>,
    pub branch: Option<usize>,
}

/// The words above a cue, each with the way up to it.
pub(crate) struct Spine(SmallVec<[Route; 8]>);

impl Spine {
    pub fn new(scene: &Scene, cue: WordSet) -> Self {
        let mut route = Route::default();
        let step = |word: usize| {
            let own = Route { fork: Some(word), ..route };
            let arrival = scene.words[word].relation;
            route = Route { up: (own.up + 1).min(5), climb: crate::linear::extend(own.climb, arrival), arrival, ..own };
            own
        };
        Self(scene.lineage(scene.top(cue)).map(step).collect())
    }

    #[inline]
    pub fn route(&self, scene: &Scene, word: usize) -> Route {
        let (mut down, mut branch) = (0, None);
        for above in scene.lineage(Some(word)) {
            let level = (self.0.len().checked_sub(scene.words[above].depth + 1)).map(|level| &self.0[level]);
            if let Some(route) = level.filter(|route| route.fork == Some(above)) {
                return Route { down: down.min(5), branch, ..*route };
            }
            (down, branch) = (down + 1, Some(above));
        }
        Route::default()
    }
}

/// The words strictly between two sets.
pub(crate) fn between(a: WordSet, b: WordSet) -> WordSet {
    match (a.extent(), b.extent()) {
        (Some(a), Some(b)) => WordSet::range(a.end.min(b.end)..a.start.max(b.start)),
        _ => WordSet::EMPTY,
    }
}
