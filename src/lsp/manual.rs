//! What the manual's tables say of a keyword or a built-in name, and what the labels of a tree mean.

use super::outline::{Keywords, Role};

const PAGES: [&str; 2] = [include_str!("../../docs/patterns.md"), include_str!("../../docs/rules.md")];

/// Each of Universal Dependencies' tags and relations, on a line with its meaning.
const LABELS: &str = include_str!("labels.txt");

/// The row about a word, as Markdown.
pub(super) fn entry(word: &str, role: Role) -> Option<String> {
    let tables: &[&str] = match role {
        Role::Keyword(Keywords::Item) => &["phase", "item"],
        Role::Keyword(Keywords::Body) => &["statement", "step", "set", "test"],
        Role::Keyword(Keywords::Mark) => &["mark"],
        Role::Keyword(Keywords::Condition) => &["condition"],
        Role::Name | Role::Variable | Role::Capture => &["set", "function", "condition", "clause"],
        Role::Tag | Role::Relation => {
            let meaning = LABELS.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix(' '))?;
            return Some(format!("`{word}`\n\n{}", meaning.trim_start()));
        }
        _ => return None,
    };
    // `$a before X` is not `before(X)`.
    let names_it = |code: &str| {
        code.split([' ', '(']).find(|own| own.starts_with(char::is_lowercase)) == Some(word)
            && code.starts_with('$') == (role == Role::Keyword(Keywords::Condition))
    };
    let mut rows = PAGES.iter().flat_map(|page| page.lines()).scan(None, |table, line| {
        let row = line.strip_prefix("| ").and_then(|row| row.split_once(" | "));
        *table = table.filter(|_| row.is_some()).or(row.map(|(heading, _)| heading));
        Some(row.filter(|_| table.is_some_and(|heading| tables.contains(&heading))))
    });
    let (forms, meaning) =
        rows.find_map(|row| row.filter(|(forms, _)| forms.split('`').skip(1).step_by(2).any(names_it)))?;
    let meaning = meaning.split(" |").next().unwrap_or_default();
    Some(format!("{forms}\n\n{}", without_links(meaning)).replace("\\|", "|"))
}

/// They lead to other pages of the manual, which the editor does not have.
fn without_links(text: &str) -> String {
    static LINK: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
        regex::Regex::new(r"\[([^\]]+)\]\([^)]*#[^)]*\)|\[([^\]]+)\]\(\w+\.md\)").expect("it is valid")
    });
    LINK.replace_all(text, "$1$2").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dsl::vocabulary::built_in_names;
    use crate::syntax::{Relation, Tag};

    #[test]
    fn each_built_in_name_has_its_row() {
        assert_eq!(entry("tree", Role::Name).unwrap(), "`tree(X)`\n\nthe subtrees of X");
        let names = built_in_names().chain(crate::dsl::ir::part::NAMES);
        assert_eq!(Vec::from_iter(names.filter(|name| entry(name, Role::Name).is_none())), [""; 0]);
        assert!(Tag::ALL.iter().all(|tag| entry(tag.name(), Role::Tag).is_some()));
        assert!(Relation::ALL.iter().all(|relation| entry(relation.name(), Role::Relation).is_some()));
    }
}
