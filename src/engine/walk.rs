//! Walks a document's sentences, and carries the scopes that pass from one to the next.

use std::ops::Range;

use smallvec::SmallVec;

use super::machine::{Draft, MAX_TURNS, Machine, Mention, State};
use super::set::{MIDDLE, NARROW, WIDE};
use super::trace::Trace;
use super::{Document, Syntax, WordSet, hits};
use crate::analysis::Analysis;
use crate::details::Section;
use crate::dsl::Program;
use crate::dsl::ast::Phase;
use crate::dsl::ir::part;
use crate::error::Error;
use crate::kind::Kind;
use crate::layout::Reach;
use crate::lexicon::{ClassId, Hit, KindId, Role};
use crate::text::{Flags, Tokens};

/// The most tokens in a window. The rest of a [`WordSet`] is room for cuts.
const WINDOW: usize = 240;

/// The same where every other token is a cue, as in no real text. Each cue's work grows with its window.
const DENSE_WINDOW: usize = 60;

/// The most findings in one text: several times those of 64 MiB of notes, and within 2 GB of memory.
const MAX_FINDINGS: usize = 2_000_000;

/// A finding whose scope goes on past its window.
struct Open {
    finding: usize,
    kind: KindId,
    classes: SmallVec<[ClassId; 8]>,
    /// Those whom its cue names.
    relatives: Vec<&'static str>,
    /// The relative of the last window to name any, unless that named several.
    last_named: Option<&'static str>,
    /// How far it goes from which sentence. Without this, it ran into the end of a window in
    /// the middle of a sentence, and the scope rules decide how far it goes in the next.
    reach: Option<(Reach, usize)>,
}

/// The engine's memory, reused from text to text.
#[derive(Default)]
pub(crate) struct Buffers {
    kept: Vec<usize>,
    narrow: State<NARROW>,
    middle: State<MIDDLE>,
    wide: State<WIDE>,
}

/// Fills in the sentences, the findings and the evidence of the targets in `analysis`; for a search, its matches.
pub(crate) fn run(
    program: &Program,
    document: &Document,
    buffers: &mut Buffers,
    analysis: &mut Analysis,
    trace: Option<&mut Trace>,
) -> Result<(), Error> {
    let mut pending: SmallVec<[_; 16]> = analysis.targets.iter().map(|target| target.span.start).zip(0..).collect();
    pending.sort_unstable();
    for target in &mut analysis.targets {
        target.details.section = Section::at(&analysis.sections, target.span.start).map(|section| section.category);
    }
    analysis.sentences.reserve(document.sentences.len());
    let (hits, targets, searching) = (document.hits, &pending, program.is_search());
    let mut walk = Walk { program, document, analysis, trace, searching, hits, targets, open: Vec::new() };
    (0..document.sentences.len()).try_for_each(|sentence| walk.sentence(sentence, buffers))?;
    let open = walk.open.iter().filter(|open| matches!(open.reach, Some((Reach::Section | Reach::List, _))));
    walk.analysis.open.extend(open.map(|open| open.finding));
    Ok(())
}

struct Walk<'a> {
    program: &'a Program,
    document: &'a Document<'a>,
    analysis: &'a mut Analysis,
    trace: Option<&'a mut Trace>,
    searching: bool,
    /// The hits still to come, and the starts and indices of the targets still to come.
    hits: &'a [Hit],
    targets: &'a [(usize, usize)],
    open: Vec<Open>,
}

/// The tokens of a sentence that are to fill one window, with what starts among them.
struct Stretch<'a> {
    tokens: Range<usize>,
    sentence: usize,
    /// The class of its section's header.
    header: Option<ClassId>,
    hits: &'a [Hit],
    kept: &'a [usize],
    targets: &'a [(usize, usize)],
}

impl Walk<'_> {
    fn sentence(&mut self, sentence: usize, Buffers { kept, narrow, middle, wide }: &mut Buffers) -> Result<(), Error> {
        let (document, lexicon) = (self.document, &self.program.lexicon);
        let mut rest = document.sentences[sentence].tokens.clone();
        let span = document.tokens.span(&rest);
        self.open.retain(|open| {
            open.reach
                .is_some_and(|(reach, origin)| reach.covers(document.tokens, document.sentences, origin, sentence))
        });
        for open in &self.open {
            self.analysis.findings[open.finding].scope.append([span.clone()], document.text);
        }
        let header = Section::at(&self.analysis.sections, span.start).map(|section| section.class);
        self.analysis.sentences.push(span);
        let mut longest = WINDOW;
        while !rest.is_empty() {
            let tokens = rest.start..window_end(document.tokens, &rest, longest);
            let end = document.tokens.span(&tokens).end;
            let (hits, later_hits) = self.hits.split_at(leading(self.hits, |hit| hit.tokens().start < tokens.end));
            let (targets, later_targets) = self.targets.split_at(leading(self.targets, |(start, _)| *start < end));
            hits::select(hits, &tokens, lexicon, document.overlap, kept);
            if tokens.len() > WINDOW / 2 && 2 * kept.len() + 2 >= tokens.len() {
                longest = DENSE_WINDOW;
                continue;
            }
            let has_work = kept.iter().any(|&hit| lexicon.reading(&hits[hit]).role != Role::Pseudo)
                || self.open.iter().any(|open| open.reach.is_none() || !targets.is_empty())
                || !targets.is_empty() && (document.lookalikes.is_some() || self.has_details(hits, header))
                || self.trace.is_some()
                || self.searching
                || !self.program.phases[Phase::Seed as usize].rules.is_empty()
                || document
                    .reviser
                    .is_some_and(|own| own.wants(document.text, document.tokens, tokens.clone(), !targets.is_empty()));
            let stretch = Stretch { tokens, sentence, header, hits, kept, targets };
            if !has_work
                || self.window(narrow, &stretch)?
                || self.window(middle, &stretch)?
                || self.window(wide, &stretch)?
            {
                (rest.start, longest, self.hits, self.targets) =
                    (stretch.tokens.end, WINDOW, later_hits, later_targets);
            } else {
                longest = stretch.tokens.len() / 2;
            }
            if self.analysis.findings.len() > MAX_FINDINGS {
                return Err(Error::Limit(format!("the text has more than {MAX_FINDINGS} cues, the limit; split it")));
            }
        }
        Ok(())
    }

    /// Whether a detail rule is on one of these hits, or on their section.
    fn has_details(&self, hits: &[Hit], header: Option<ClassId>) -> bool {
        let classes = hits.iter().flat_map(|hit| &self.program.lexicon.reading(hit).classes);
        classes.chain(&header).any(|&class| self.program.phases[Phase::Detail as usize].is_about(class))
    }

    /// Analyses a stretch, unless it makes more words than a window of this width holds.
    fn window<const N: usize>(&mut self, state: &mut State<N>, stretch: &Stretch) -> Result<bool, Error> {
        let Stretch { ref tokens, sentence, header, hits, kept, targets } = *stretch;
        let (program, document) = (self.program, self.document);
        let continued = self.open.iter().any(|open| open.reach.is_none());
        if !state.window.fill(document, program, tokens.clone(), (hits, kept), continued) {
            return Ok(false);
        }
        state.reset(program, self.trace.is_some() || document.reviser.is_some());
        let mention = |&(_, index): &(usize, usize)| Mention {
            index,
            words: state.window.overlapping(&self.analysis.targets[index].span),
        };
        state.mentions.clear();
        state.mentions.extend(targets.iter().map(mention));
        self.resume(state, sentence);
        let given = document.parses.get(sentence).map(|parse| Syntax::Given(parse));
        let syntax = given.or(document.parser.map(Syntax::Parser)).unwrap_or(Syntax::None);
        let (analysis, trace) = (&mut *self.analysis, self.trace.as_deref_mut());
        let mut machine = Machine { program, document, syntax, state, analysis, trace, current: 0, target: None };
        machine.trace_window(hits, kept);
        let find_cues = |machine: &mut Machine<N>| {
            machine.draft_hits(hits, kept);
            machine.find();
        };
        if self.searching {
            machine.search(find_cues)?;
        } else {
            let first = machine.analysis.findings.len();
            find_cues(&mut machine);
            machine.trace_sentence_rules();
            machine.assert_targets();
            if let Some(reviser) = document.reviser {
                machine.submit(reviser, tokens.clone(), first)?;
            }
            machine.detail_targets(header);
            document.lookalikes.into_iter().for_each(|lookalikes| machine.doubt_targets(lookalikes));
        }
        if state.is_exhausted() {
            return Err(Error::Limit(format!("patterns take more than {MAX_TURNS} turns on one sentence, the limit")));
        }
        self.suspend(state, sentence, tokens.end < document.sentences[sentence].tokens.end);
        state.view.failure.take().map_or(Ok(true), |reason| Err(reason.into()))
    }

    /// Starts the window's drafts with the findings that are open.
    fn resume<const N: usize>(&mut self, State { drafts, window, .. }: &mut State<N>, sentence: usize) {
        drafts.clear();
        for open in self.open.iter().filter(|open| open.reach.is_none_or(|(_, origin)| origin < sentence)) {
            let mut draft = Draft::default();
            (draft.classes, draft.kind, draft.finding) = (open.classes.clone(), Some(open.kind), Some(open.finding));
            (draft.alive, draft.carried) = (true, open.reach.is_some());
            (draft.relatives, draft.last_named) = (open.relatives.clone(), open.last_named);
            if draft.carried {
                draft.parts[part::SCOPE] = window.all;
            } else {
                [part::ANCHOR, part::HIT, part::CUE]
                    .into_iter()
                    .for_each(|part| draft.parts[part] = WordSet::single(0));
                window.add_to_classes(&open.classes, WordSet::single(0));
            }
            drafts.push(draft);
        }
        self.open.retain(|open| open.reach.is_some());
    }

    /// Keeps open the findings that go on. A later one replaces one of the same kind and reach.
    fn suspend<const N: usize>(&mut self, state: &mut State<N>, sentence: usize, sentence_goes_on: bool) {
        let State { drafts, window, .. } = state;
        let last_word = sentence_goes_on.then(|| (window.all - window.flagged(Flags::PUNCT)).last()).flatten();
        for draft in drafts.iter().filter(|draft| draft.alive && !draft.carried) {
            let (Some(kind), Some(finding)) = (draft.kind, draft.finding) else { continue };
            let cut_short = last_word.is_some_and(|last| {
                (draft.parts[part::SCOPE] | draft.parts[part::CUE]).overlaps(WordSet::single(last))
            });
            for reach in [cut_short.then_some(None), draft.reach.map(Some)].into_iter().flatten() {
                self.open.retain(|open| (open.kind, open.reach.map(|(reach, _)| reach)) != (kind, reach));
                let named = window.relatives_in(draft.parts[part::CUE], &self.program.lexicon);
                self.open.push(Open {
                    finding,
                    kind,
                    classes: draft.classes.clone(),
                    relatives: if named.is_empty() { draft.relatives.clone() } else { named },
                    last_named: None,
                    reach: reach.map(|reach| (reach, sentence)),
                });
            }
        }
        for open in self.open.iter_mut().filter(|open| self.program.kinds[open.kind] == Kind::EXPERIENCER) {
            match window.relatives_in(window.all, &self.program.lexicon)[..] {
                [] => {}
                [only] => open.last_named = Some(only),
                _ => open.last_named = None,
            }
        }
    }
}

/// How many of the first items pass. In a text of one sentence that is all of them, which the last one shows.
#[inline]
fn leading<T>(items: &[T], passes: impl Fn(&T) -> bool) -> usize {
    if items.last().is_some_and(&passes) { items.len() } else { items.iter().take_while(|item| passes(item)).count() }
}

/// Where a window of at most `longest` tokens ends: after punctuation if that is near, and not inside a lexicon entry.
fn window_end(tokens: &Tokens, rest: &Range<usize>, longest: usize) -> usize {
    if rest.len() <= longest {
        return rest.end;
    }
    let limit = rest.start + longest.max(1);
    let mut ends = (rest.start + longest / 2 + 1..=limit).rev().filter(|&end| !tokens.list[end].is(Flags::BOUND));
    ends.clone().find(|&end| tokens.symbol(end - 1) == Some(b',')).or_else(|| ends.next()).unwrap_or(limit)
}
