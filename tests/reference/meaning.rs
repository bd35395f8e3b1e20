//! Random sets and paths, each as source text beside what it means.
//!
//! A test means the set of words that pass. A path means a relation: for each word, those that it leads to.

use super::choices::Choices;
use super::sentence::{FEATURES, PAIRS, Sentence, TAGS, Words};
use super::{edge, statements, structure};

/// Takes the sentence and the anchor.
type Meaning<T> = Box<dyn Fn(&Sentence, &Words) -> T>;
pub type Relation = Vec<Words>;

pub struct Written<T> {
    pub source: String,
    pub meaning: Meaning<T>,
}

pub fn written<T>(source: impl Into<String>, meaning: impl Fn(&Sentence, &Words) -> T + 'static) -> Written<T> {
    Written { source: source.into(), meaning: Box::new(meaning) }
}

/// `inner` put where `pattern` has a `%`.
pub fn unary<T: 'static, U>(
    pattern: &str,
    inner: Written<T>,
    then: impl Fn(&Sentence, T) -> U + 'static,
) -> Written<U> {
    written(pattern.replace('%', &inner.source), move |s, anchor| then(s, (inner.meaning)(s, anchor)))
}

pub fn binary<T: 'static, U: 'static>(a: Written<T>, operator: &str, b: Written<U>, then: fn(T, U) -> T) -> Written<T> {
    let source = format!("({} {operator} {})", a.source, b.source);
    written(source, move |s, anchor| then((a.meaning)(s, anchor), (b.meaning)(s, anchor)))
}

fn forms(source: &str, forms: Vec<&'static str>) -> Written<Words> {
    written(source, move |s, _| s.passing(|word| forms.contains(&s.form(word))))
}

fn named(choices: &mut Choices) -> Written<Words> {
    match choices.below(12) {
        0..3 if choices.about_cue => written("anchor", |_, anchor| anchor.clone()),
        0 | 3 => written("all", |s, _| s.all()),
        4 if choices.about_cue => written("cues", |s, anchor| &s.cues().into_iter().flatten().collect() - anchor),
        5 => forms("@some", vec!["aa", "bb"]),
        6 => forms("@other", vec!["bb", "Dd", ","]),
        7 => forms("punct", vec![","]),
        8 => forms("capital", vec!["Dd"]),
        9 => written("@pair", |s, _| s.entries(PAIRS).into_iter().flatten().collect()),
        10 if choices.levels > 0 => structure::marked(choices),
        _ => {
            let form = choices.form();
            forms(&format!("{form:?}"), vec![form])
        }
    }
}

pub fn set(choices: &mut Choices, depth: usize) -> Written<Words> {
    let choice = if depth == 0 { 0 } else { choices.below(16) };
    if choice == 0 {
        return named(choices);
    }
    let first = set(choices, depth - 1);
    match choice {
        1 => binary(first, "|", set(choices, depth - 1), |a, b| &a | &b),
        2 => binary(first, "&", set(choices, depth - 1), |a, b| &a & &b),
        3 => binary(first, "-", set(choices, depth - 1), |a, b| &a - &b),
        4 => binary(first, "else", set(choices, depth - 1), |a, b| if a.is_empty() { b } else { a }),
        5 => binary(first, "if", set(choices, depth - 1), |a, b| if b.is_empty() { b } else { a }),
        6 => binary(first, "if not", set(choices, depth - 1), |a, b| if b.is_empty() { a } else { Words::new() }),
        7..10 => function(choices, first),
        10 if choices.levels > 1 => structure::stretch(choices, first),
        11 if choices.may_define() => statements::call(choices, first),
        _ => binary(first, "", path(choices, depth - 1, false), |from, path| image(&path, &from)),
    }
}

fn function(choices: &mut Choices, of: Written<Words>) -> Written<Words> {
    let between = |words: &Words, word| words.iter().any(|&w| w <= word) && words.iter().any(|&w| w >= word);
    match choices.below(9 + usize::from(choices.about_cue)) {
        0 => unary("tree(%)", of, |s, x| x.iter().flat_map(|&word| s.subtree(word)).collect()),
        1 => unary("before(%)", of, |s, x| s.passing(|word| x.iter().all(|&own| word < own))),
        2 => unary("after(%)", of, |s, x| s.passing(|word| x.iter().all(|&own| word > own))),
        3 => unary("hull(%)", of, move |s, x| s.passing(|word| between(&x, word))),
        4 => unary("first(%)", of, |_, x| x.first().copied().into_iter().collect()),
        5 => unary("last(%)", of, |_, x| x.last().copied().into_iter().collect()),
        6 => unary("head(%)", of, |s, x| x.into_iter().min_by_key(|&word| s.depth(word)).into_iter().collect()),
        7 => unary("longer(%, 2)", of, |_, x| if x.len() > 2 { x } else { Words::new() }),
        8 => unary("trim(%)", of, move |s, x| {
            let joined = |a: usize, b: usize| (a.min(b)..a.max(b)).all(|word| x.contains(&word));
            let solid_beside =
                |word| x.iter().copied().filter(|&own| s.form(own) != "," && joined(own, word)).collect();
            x.iter().copied().filter(|&word| between(&solid_beside(word), word)).collect()
        }),
        _ => written(format!("nearest({})", of.source), move |s, anchor| {
            let distance = |word: &usize| anchor.iter().map(|own| own.abs_diff(*word)).min();
            (of.meaning)(s, anchor).into_iter().min_by_key(distance).into_iter().collect()
        }),
    }
}

pub fn test(choices: &mut Choices, depth: usize) -> Written<Words> {
    match choices.below(if depth == 0 { 5 } else { 11 }) {
        0 => named(choices),
        1 => {
            let tag = choices.of(&TAGS);
            written(tag, move |s, _| s.passing(|word| s.word(word).tag == tag))
        }
        2 => {
            let feature = choices.of(&FEATURES);
            written(feature, move |s, _| s.passing(|word| s.word(word).feature == feature))
        }
        3 => forms("/[cd]+/", vec!["cc", "Dd"]),
        4 => forms("lemma \"dd\"", vec!["Dd"]),
        5 | 6 => unary("(not %)", test(choices, depth - 1), |s, x| &s.all() - &x),
        7 => binary(test(choices, depth - 1), "and", test(choices, depth - 1), |a, b| &a & &b),
        8 => binary(test(choices, depth - 1), "or", test(choices, depth - 1), |a, b| &a | &b),
        9 => unary("(has %)", path(choices, depth - 1, false), |s, path| s.passing(|word| !path[word].is_empty())),
        _ => {
            let of = set(choices, depth - 1);
            function(choices, of)
        }
    }
}

/// One that `is_link` joins two words of a pattern, and so follows the enhanced graph.
pub fn path(choices: &mut Choices, depth: usize, is_link: bool) -> Written<Relation> {
    let filter = |test| unary("[%]", test, |s, passed: Words| each(s, |word| &passed & &[word].into()));
    match choices.below(if depth == 0 { 5 } else { 14 }) {
        0 | 1 => neighbour(choices),
        2..5 => edge::choose(choices, is_link),
        5 | 6 => filter(test(choices, depth - 1)),
        7 | 8 => {
            binary(path(choices, depth - 1, is_link), "", path(choices, depth - 1, is_link), |a, b| compose(&a, &b))
        }
        9 => binary(path(choices, depth - 1, is_link), "|", path(choices, depth - 1, is_link), |a, b| either(&a, &b)),
        // The engine takes this shape in one stride.
        10 => {
            let step = binary(neighbour(choices), "", filter(test(choices, depth - 1)), |a, b| compose(&a, &b));
            repeated(choices, step)
        }
        _ => {
            let step = path(choices, depth - 1, is_link);
            repeated(choices, step)
        }
    }
}

fn neighbour(choices: &mut Choices) -> Written<Relation> {
    match choices.below(2) {
        0 => written("next", |s, _| each(s, |from| s.passing(|word| word == from + 1))),
        _ => written("prev", |s, _| each(s, |from| s.passing(|word| word + 1 == from))),
    }
}

pub fn repeated(choices: &mut Choices, step: Written<Relation>) -> Written<Relation> {
    let counts = [("*", 0, usize::MAX), ("+", 1, usize::MAX), ("?", 0, 1), ("{2}", 2, 2), ("{1,3}", 1, 3)];
    let (operator, least, most) = choices.of(&counts);
    unary(&format!("(%){operator}"), step, move |_, step| {
        let reached = |from| {
            let mut frontier = (0..least).fold([from].into(), |words, _| image(&step, &words));
            let mut reached: Words = frontier.clone();
            for _ in least..most.min(least + step.len()) {
                frontier = &image(&step, &frontier) - &reached;
                reached.extend(&frontier);
            }
            reached
        };
        (0..step.len()).map(reached).collect()
    })
}

pub fn each(sentence: &Sentence, leads_to: impl Fn(usize) -> Words) -> Relation {
    sentence.all().into_iter().map(leads_to).collect()
}

fn image(path: &Relation, from: &Words) -> Words {
    from.iter().flat_map(|&word| &path[word]).copied().collect()
}

pub fn compose(first: &Relation, second: &Relation) -> Relation {
    first.iter().map(|middle| image(second, middle)).collect()
}

pub fn either(a: &Relation, b: &Relation) -> Relation {
    a.iter().zip(b).map(|(a, b)| a | b).collect()
}
