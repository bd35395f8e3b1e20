//! The pieces that induced scope rules are made of, in the rule language.

/// The classes of the words at which scopes stop, before and after their cues.
pub(super) const BOUNDS: [&str; 2] = ["induced_scope_start", "induced_scope_end"];

/// A set of words, and what it is in plain words.
#[derive(Clone)]
pub(super) struct Pattern {
    pub words: String,
    pub meaning: String,
}

fn pattern(words: impl Into<String>, meaning: impl Into<String>) -> Pattern {
    Pattern { words: words.into(), meaning: meaning.into() }
}

/// How far a scope may go on one side of its cue, the simplest first. `bounded` says that the side's class of [`BOUNDS`] exists.
pub(super) fn extents(rightwards: bool, bounded: bool) -> Vec<Pattern> {
    let (side, step) = if rightwards { ("after", "next") } else { ("before", "prev") };
    let from = if rightwards { "cue" } else { "first(cue)" };
    let until = |stops: &str| format!("{from} ({step} [not ({stops})])*");
    let bound = format!("@{}", BOUNDS[usize::from(rightwards)]);
    let mut all = vec![pattern("nothing", "nothing"), pattern(format!("{side}(first(cue))"), "all of the sentence")];
    let mut stops = vec![
        ("punct".to_owned(), "punctuation"),
        (r#""," or ";" or ":""#.to_owned(), "a comma"),
        (r#""," or ";" or ":" or "(" or ")""#.to_owned(), "a comma or a bracket"),
        (r#""," or ";" or CCONJ or SCONJ"#.to_owned(), "a comma or a conjunction"),
        (r#""," or ";" or ")" or VERB or AUX"#.to_owned(), "a comma or a verb"),
        ("punct or VERB or AUX or ADP or CCONJ".to_owned(), "the end of the phrase"),
    ];
    if bounded {
        stops.insert(0, (bound.clone(), "a word at which scopes stop"));
        stops.push((format!(r#"{bound} or ",""#), "a comma or a word at which scopes stop"));
    }
    all.extend(stops.iter().map(|(stops, meaning)| pattern(until(stops), format!("all up to {meaning}"))));
    all.push(pattern(format!("word(cue) & {side}(cue)"), "the rest of the cue's word"));
    for (count, meaning) in [(1, "one word"), (2, "two words"), (3, "three words")] {
        all.push(pattern(format!("word({from} ({step} [not punct]){{1,{count}}})"), meaning));
    }
    for (head, whose) in [("cue", "the cue"), ("cue <_", "the cue's head"), ("cue <_ <_", "the head of the cue's head")]
    {
        let outer = if rightwards { "advcl, parataxis, conj" } else { "advcl, parataxis, mark, cc, discourse" };
        let mut trees = vec![
            (format!("tree({head})"), format!("the phrase of {whose}")),
            (
                format!("(tree({head}) - tree({head} >{{{outer}}}))"),
                format!("the phrase of {whose} without other clauses"),
            ),
        ];
        if !rightwards {
            let subject = format!("hull(tree({head} >{{nsubj, csubj, expl}}) | cue)");
            trees.push((subject, format!("all from the subject of {whose}")));
        }
        for (tree, meaning) in trees {
            all.push(pattern(format!("{tree} & {side}(first(cue))"), &meaning));
            all.extend(bounded.then(|| {
                pattern(
                    format!("{tree} & {}", until(&bound)),
                    format!("{meaning}, short of a word at which scopes stop"),
                )
            }));
        }
    }
    all
}

/// What a rule may ask of its cue's place in the sentence.
pub(super) fn contexts() -> Vec<Pattern> {
    let mut all = vec![
        pattern("cue <_? >{nsubj:pass, aux:pass}", "in a passive"),
        pattern("cue >xcomp", "with an open complement"),
        pattern("cue >ccomp", "with a clause as its complement"),
        pattern("word(cue) - cue", "inside a word"),
        pattern("last(cue) next [punct]", "before punctuation"),
        pattern("first(cue) prev [punct]", "after punctuation"),
        pattern(r#"first(cue) (prev [not ")"])* & "(""#, "in brackets"),
    ];
    for relation in ["advmod", "det", "case", "aux", "amod", "cc", "mark"] {
        all.push(pattern(format!("cue <{relation}"), format!("attached as {relation}")));
    }
    for relation in ["nsubj", "obj", "obl", "nmod", "amod", "acl", "advcl", "conj"] {
        all.push(pattern(format!("cue <_ <{relation}"), format!("whose head is attached as {relation}")));
    }
    for tag in ["NOUN", "VERB", "AUX", "ADJ", "ADP"] {
        all.push(pattern(format!("cue [{tag}]"), format!("tagged {tag}")));
        all.push(pattern(format!("cue <_ [{tag}]"), format!("whose head is tagged {tag}")));
        all.push(pattern(format!("last(cue) next [{tag}]"), format!("before a word tagged {tag}")));
        all.push(pattern(format!("first(cue) prev [{tag}]"), format!("after a word tagged {tag}")));
    }
    all
}

/// The condition that a cue has this spelling, unless the spelling would need escapes.
pub(super) fn spelt(cue: &str) -> Option<Pattern> {
    let is_plain =
        cue.chars().all(|c| c.is_alphanumeric() || " '-/".contains(c)) && cue.chars().any(char::is_alphabetic);
    (is_plain && cue.len() <= 40).then(|| pattern(format!("cue & \"{cue}\""), format!("\"{cue}\"")))
}
