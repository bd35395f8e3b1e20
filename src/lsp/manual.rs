//! What the manual's tables say of a keyword or a built-in name.

use super::outline::{Keywords, Role};

const PAGES: [&str; 2] = [include_str!("../../docs/patterns.md"), include_str!("../../docs/rules.md")];

/// The row about a word, as Markdown.
pub(super) fn entry(word: &str, role: Role) -> Option<String> {
    let tables: &[&str] = match role {
        Role::Keyword(Keywords::Item) => &["phase", "item"],
        Role::Keyword(Keywords::Body) => &["statement", "step"],
        Role::Name | Role::Variable | Role::Capture => &["set", "function", "condition", "clause", "mark"],
        _ => return None,
    };
    let names_it = |code: &str| code.split([' ', '(']).next() == Some(word);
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

    #[test]
    fn each_built_in_name_has_its_row() {
        assert_eq!(entry("tree", Role::Name).unwrap(), "`tree(X)`\n\nthe subtrees of X");
        let names = built_in_names().chain(crate::dsl::ir::part::NAMES);
        assert_eq!(Vec::from_iter(names.filter(|name| entry(name, Role::Name).is_none())), [""; 0]);
    }
}
