//! NegBio's labels in today's terms: UD v1 relations as v2 paths, and Penn tags as UD tags.

use crate::import::expression;
use crate::syntax::Relation;

const PENN: [(&str, &str); 31] = [
    ("CC", "CCONJ"),
    ("CD", "NUM"),
    ("DT", "DET"),
    ("EX", "PRON"),
    ("IN", "ADP or SCONJ"),
    ("JJ", "ADJ"),
    ("JJR", "ADJ and Degree=Cmp"),
    ("JJS", "ADJ and Degree=Sup"),
    ("MD", "AUX"),
    ("NN", "NOUN"),
    ("NNP", "PROPN"),
    ("NNPS", "PROPN and Number=Plur"),
    ("NNS", "NOUN and Number=Plur"),
    ("PRP", "PRON"),
    ("PRP$", "PRON and Poss=Yes"),
    ("RB", "ADV or PART"),
    ("RBR", "ADV and Degree=Cmp"),
    ("RBS", "ADV and Degree=Sup"),
    ("RP", "ADP"),
    ("SYM", "SYM"),
    ("TO", "PART or ADP"),
    ("UH", "INTJ"),
    ("VB", "VerbForm=Inf"),
    ("VBD", "VerbForm=Fin and Tense=Past"),
    ("VBG", "VerbForm=Ger or VerbForm=Part and Tense=Pres"),
    ("VBN", "VerbForm=Part and Tense=Past"),
    ("VBP", "VerbForm=Fin and Tense=Pres"),
    ("VBZ", "VerbForm=Fin and Tense=Pres"),
    ("WDT", "PronType=Rel"),
    ("WP", "PronType=Rel or PronType=Int"),
    ("WRB", "ADV and PronType=Int"),
];

/// The test for the Penn tags that an expression matches.
pub(super) fn tags(regex: &str) -> Result<String, String> {
    let regex = expression::compile(&format!("^(?:{regex}$)"))?;
    let all_of =
        |start: &str| PENN.iter().filter(|(tag, _)| tag.starts_with(start)).all(|(tag, _)| regex.is_match(tag));
    let families = [("VB", "VERB or AUX"), ("NN", "NOUN or PROPN"), ("JJ", "ADJ")];
    let test = |&(tag, own): &(&str, &'static str)| {
        families.iter().find(|(start, _)| tag.starts_with(start) && all_of(start)).map_or(own, |(_, test)| test)
    };
    let mut tests: Vec<_> = PENN.iter().filter(|(tag, _)| regex.is_match(tag)).map(test).collect();
    tests.dedup();
    if tests.is_empty() {
        Err("the tag is not one that has a counterpart in UD".into())
    } else {
        Ok(format!("({})", tests.join(" or ")))
    }
}

/// One label of an edge.
pub(super) struct Edge {
    /// The path from the governor to the dependent, and the path back.
    pub down: String,
    pub up: String,
    /// The words that the label stands for, one of which any match has.
    pub marker: Option<Marker>,
}

pub(super) struct Marker {
    pub words: Vec<String>,
    /// The path from such a word to the dependent.
    pub path: &'static str,
}

/// The edge for one alternative of a `dependency` expression; if it is `open`, longer labels match too.
/// The named paths are those of `graph.rules`.
pub(super) fn edge(label: &str, open: bool) -> Result<Edge, String> {
    let (label, open) = label.strip_suffix(".*").map_or((label, open), |stem| (stem.trim_end_matches(':'), true));
    // An expression cannot hold a slash, so this is how "and/or" is written.
    let label = if label == "conj:and.or" { "conj:and_or" } else { label };
    let (base, subtype) = label.split_once(':').unwrap_or((label, ""));
    if !label.chars().all(|c| c.is_ascii_lowercase() || matches!(c, ':' | '_')) {
        return Err(format!("the dependency `{label}` is neither a label nor the start of one"));
    }
    let plain = |down: &str, up: &str| Edge { down: down.to_owned(), up: up.to_owned(), marker: None };
    let simple = |relations: &str, test: &str| {
        plain(&format!(">{relations}{test} heirs"), &format!("sources{test} <{relations}"))
    };
    let word = subtype.replace('_', " ");
    let marked = |edge: Edge, words: &[&str], path| Edge {
        marker: Some(Marker { words: words.iter().map(|&word| word.to_owned()).collect(), path }),
        ..edge
    };
    let by = |relations: &str, link: &str, word: &str| {
        marked(simple(relations, &format!(" [has >{link} [\"{word}\"]]")), &[word], "<{case, mark} heirs")
    };
    Ok(match (base, subtype) {
        ("", "") => plain("any_dependent", "any_governor"),
        ("neg", "") => marked(plain("negator_of", "negated_by"), &NEGATORS, ""),
        ("dobj", "") => simple("obj", ""),
        ("nsubj" | "csubj", "") if !open => simple(base, &format!(" [not has <{base}:pass]")),
        ("nsubjpass" | "csubjpass" | "auxpass", "") => simple(&base.replace("pass", ":pass"), ""),
        ("name" | "foreign", "") => simple("flat", ""),
        ("mwe", "") => simple("fixed", ""),
        ("remnant", "") => simple("orphan", ""),
        ("amod" | "aux" | "cop" | "case", "") => {
            plain(&format!("first_conjunct >{base}"), &format!("<{base} noun_conjuncts"))
        }
        ("nmod", "" | "tmod" | "npmod") => simple("{nmod, obl}", if open { "" } else { " [not has >case]" }),
        ("nmod", "agent") => by("obl", "case", "by"),
        // NegBio's parser reads "rule out X" as a preposition, and UD as a particle.
        ("nmod", "out") => marked(plain("out_object", "out_governor"), &["out"], "<_ (>{obj, obl})? heirs"),
        ("nmod", "poss") | ("acl", "relcl") | ("compound", "prt") | ("cc", "preconj") | ("det", "predet") => {
            simple(label, "")
        }
        ("nmod", _) => by("{nmod, obl}", "case", &word),
        ("acl" | "advcl", _) if !subtype.is_empty() => by(base, "mark", &word),
        ("conj", _) if !subtype.is_empty() => {
            let words = match subtype {
                "negcc" => vec!["rather than", "instead of", "but not"],
                "and_or" => vec!["and/or"],
                "versus" | "vs" => vec!["versus", "vs"],
                _ => vec![word.as_str()],
            };
            let form = crate::notation::choice(words.iter().copied());
            // The conjunction of a list stands only before its last item.
            let test = format!("[has (<conj >conj)? >{{cc, case, advmod}} [\"{form}\"]]");
            let edge = plain(&format!(">{{conj, nmod}} {test}"), &format!("{test} <{{conj, nmod}}"));
            marked(edge, &words, "<{cc, case, advmod} (<conj >conj)?")
        }
        (_, "") if Relation::from_name(base).is_some() => simple(base, ""),
        _ => return Err(format!("the dependency `{label}` has no counterpart in UD v2")),
    })
}

/// The words that UD v1 attaches by `neg`, as forms.
pub(super) const NEGATORS: [&str; 5] =
    ["no", "not", "never", "can[not]", "{do,does,did,is,was,are,were,has,have,had,could,would,should,ca,wo}[n't]"];
