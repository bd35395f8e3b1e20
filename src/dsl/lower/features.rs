//! The features of Universal Dependencies v2, and their universal values.

/// A language may add values, so a feature with none here takes any.
const FEATURES: [(&str, &str); 28] = [
    ("Abbr", "Yes"),
    ("Animacy", "Anim Hum Inan Nhum"),
    ("Aspect", "Hab Imp Iter Perf Prog Prosp"),
    ("Case", ""),
    ("Clusivity", "Ex In"),
    ("Definite", "Com Cons Def Ind Spec"),
    ("Degree", "Abs Aug Cmp Dim Equ Pos Sup"),
    ("Deixis", "Abv Bel Even Med Nvis Prox Remt"),
    ("DeixisRef", "1 2"),
    ("Evident", "Fh Nfh"),
    ("ExtPos", ""),
    ("Foreign", "Yes"),
    ("Gender", "Com Fem Masc Neut"),
    ("Mood", "Adm Cnd Des Imp Ind Int Irr Jus Nec Opt Pot Prp Qot Sub"),
    ("NounClass", ""),
    ("NumForm", "Combi Digit Roman Word"),
    ("NumType", "Card Dist Frac Mult Ord Range Sets"),
    ("Number", "Coll Count Dual Grpa Grpl Inv Pauc Plur Ptan Sing Tri"),
    ("Person", "0 1 2 3 4"),
    ("Polarity", "Neg Pos"),
    ("Polite", "Elev Form Humb Infm"),
    ("Poss", "Yes"),
    ("PronType", "Art Dem Emp Exc Ind Int Neg Prs Rcp Rel Tot"),
    ("Reflex", "Yes"),
    ("Tense", "Fut Imp Past Pqp Pres"),
    ("Typo", "Yes"),
    ("VerbForm", "Conv Fin Gdv Ger Inf Part Sup Vnoun"),
    ("Voice", "Act Antip Bfoc Cau Dir Inv Lfoc Mid Pass Rcp"),
];

pub(crate) fn names<'a>() -> impl Iterator<Item = &'a str> + Clone {
    FEATURES.into_iter().map(|(name, _)| name)
}

/// The values that a feature may have, unless it is unknown.
pub(crate) fn values(feature: &str) -> Option<Vec<&'static str>> {
    FEATURES.into_iter().find(|(name, _)| *name == feature).map(|(_, values)| values.split_whitespace().collect())
}
