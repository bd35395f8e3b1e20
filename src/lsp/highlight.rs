//! The colours of a rule file, for editors that read no TextMate grammar, and the list of a file's items.

use gen_lsp_types::{DocumentSymbol, SemanticToken, SemanticTokens, SymbolKind};

use super::index::Question;
use super::lines::Lines;
use super::outline::{Act, Mention, Role, outline};
use super::workspace::Format;
use crate::dsl::vocabulary::STATEMENT_WORDS;

/// The protocol's standard types of token.
pub(super) const TYPES: [&str; 12] = [
    "comment",
    "string",
    "regexp",
    "number",
    "keyword",
    "type",
    "function",
    "variable",
    "parameter",
    "property",
    "enumMember",
    "namespace",
];

/// The words that are keywords only inside some statements.
pub(super) const INSIDE_STATEMENTS: [&str; 6] = ["as", "before", "end", "in", "lemma", "start"];

fn token_type(mention: &Mention, after: &str) -> Option<&'static str> {
    let word = mention.name.as_str();
    let is_keyword = INSIDE_STATEMENTS.contains(&word) || STATEMENT_WORDS.contains(&word);
    Some(match mention.role {
        Role::Comment => "comment",
        Role::Text | Role::Sentence => "string",
        Role::Regex => "regexp",
        Role::Number => "number",
        Role::Keyword(_) => "keyword",
        Role::Name if is_keyword && mention.act == Act::Reads && !after.starts_with('(') => "keyword",
        Role::Class => "type",
        Role::Name | Role::Rule | Role::Part => "function",
        Role::Variable | Role::Capture => "variable",
        Role::Parameter => "parameter",
        Role::Relation => "property",
        Role::Kind | Role::Tag => "enumMember",
        Role::Profile => "namespace",
        Role::File | Role::Pack | Role::Other => return None,
    })
}

pub(super) fn tokens(Question { text, format, .. }: &Question) -> Option<SemanticTokens> {
    let mentions = (*format == Format::Rules).then(|| outline(text, *format))?;
    let (lines, mut last) = (Lines::new(text), gen_lsp_types::Position::default());
    let token = |mention: &Mention| {
        let name = token_type(mention, &text[mention.span.end..])?;
        let range = lines.range(&mention.span);
        let before = std::mem::replace(&mut last, range.start);
        Some(SemanticToken {
            delta_line: range.start.line - before.line,
            delta_start: range.start.character - if range.start.line == before.line { before.character } else { 0 },
            length: range.end.character - range.start.character,
            token_type: TYPES.iter().position(|own| *own == name)? as u32,
            token_modifiers_bitset: 0,
        })
    };
    Some(SemanticTokens { result_id: None, data: mentions.iter().filter_map(token).collect() })
}

pub(super) fn symbols(Question { text, format, .. }: &Question) -> Vec<DocumentSymbol> {
    let (mut mentions, lines, mut symbols) = (outline(text, *format), Lines::new(text), Vec::new());
    mentions.retain(|own| own.role != Role::Comment);
    for item in mentions.chunk_by(|one, next| one.item == next.item) {
        let range = lines.range(&(item[0].item..item[item.len() - 1].span.end));
        for mention in item.iter().filter(|own| own.act != Act::Reads) {
            let kind = match mention.role {
                Role::Class => SymbolKind::Class,
                Role::Name => SymbolKind::Function,
                Role::Rule => SymbolKind::Method,
                Role::Profile => SymbolKind::Module,
                Role::Part => SymbolKind::Field,
                _ => continue,
            };
            let (name, selection) = (mention.name.clone(), lines.range(&mention.span));
            symbols.push(DocumentSymbol::new(name, None, kind, None, None, range, selection, None));
        }
    }
    symbols
}
