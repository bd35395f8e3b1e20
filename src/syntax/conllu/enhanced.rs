//! The DEPS column: a sentence's enhanced graph.

use crate::syntax::tree::EnhancedEdge;
use crate::syntax::{Relation, Tree};

/// Gives a tree the graph that its words' columns hold, if any does. Empty nodes have no words to match, so a word that
/// depends only on those, or has nothing in the column, keeps its edge in the tree. A relative pronoun has none.
pub(super) fn read<'a>(tree: &mut Tree, columns: impl Iterator<Item = &'a str> + Clone) {
    if columns.clone().all(|column| column == "_") {
        return;
    }
    for (dependent, column) in columns.enumerate() {
        let before = tree.enhanced.len();
        for (head, label) in column.split('|').filter_map(|edge| edge.split_once(':')) {
            let (name, subtype) = label.split_once(':').unwrap_or((label, ""));
            let head =
                head.parse::<usize>().ok().and_then(|id| id.checked_sub(1)).filter(|&head| head < tree.words.len());
            if let (Some(head), Some(relation)) = (head, Relation::from_name(name)) {
                let subtype = tree.strings.store(subtype);
                tree.enhanced.push(EnhancedEdge { head, dependent, relation, subtype });
            }
        }
        let (word, subtype) = (&tree.words[dependent], tree.details[dependent].subtype);
        if let Some(head) = word.head.filter(|_| tree.enhanced.len() == before && !column.ends_with(":ref")) {
            tree.enhanced.push(EnhancedEdge { head, dependent, relation: word.relation, subtype });
        }
    }
}
