//! The parser that pest derives from the grammar.

#[derive(pest_derive::Parser)]
#[grammar = "../grammars/rules.pest"]
pub(super) struct Grammar;
