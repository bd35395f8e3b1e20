//! The closed label sets of Universal Dependencies v2.

macro_rules! labels {
    ($(#[$doc:meta])* $name:ident: $($variant:ident $text:literal)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize, serde::Serialize)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] #[serde(rename = $text)] $variant,)*
        }

        impl $name {
            /// Every label, in the order of its discriminant.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The label as CoNLL-U spells it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $text,)* }
            }

            /// The label that CoNLL-U spells this way.
            pub fn from_name(name: &str) -> Option<Self> {
                match name { $($text => Some(Self::$variant),)* _ => None }
            }
        }
    };
}

labels! {
    /// A universal part-of-speech tag.
    Tag:
    Adj "ADJ" Adp "ADP" Adv "ADV" Aux "AUX" Cconj "CCONJ"
    Det "DET" Intj "INTJ" Noun "NOUN" Num "NUM" Part "PART"
    Pron "PRON" Propn "PROPN" Punct "PUNCT" Sconj "SCONJ" Sym "SYM"
    Verb "VERB" X "X"
}

labels! {
    /// A universal dependency relation, without its subtype.
    Relation:
    Acl "acl" Advcl "advcl" Advmod "advmod" Amod "amod" Appos "appos"
    Aux "aux" Case "case" Cc "cc" Ccomp "ccomp" Clf "clf"
    Compound "compound" Conj "conj" Cop "cop" Csubj "csubj" Dep "dep"
    Det "det" Discourse "discourse" Dislocated "dislocated" Expl "expl" Fixed "fixed"
    Flat "flat" Goeswith "goeswith" Iobj "iobj" List "list" Mark "mark"
    Nmod "nmod" Nsubj "nsubj" Nummod "nummod" Obj "obj" Obl "obl"
    Orphan "orphan" Parataxis "parataxis" Punct "punct" Reparandum "reparandum" Root "root"
    Vocative "vocative" Xcomp "xcomp"
}

impl Relation {
    /// The relations of the word that says how a dependent with this one is attached: "of" in `nmod:of`.
    pub(crate) fn marker(self) -> Option<&'static [Self]> {
        match self {
            Self::Nmod | Self::Obl | Self::Acl | Self::Advcl => Some(&[Self::Case, Self::Mark]),
            Self::Conj => Some(&[Self::Cc]),
            _ => None,
        }
    }
}
