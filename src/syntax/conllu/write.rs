//! Writes a parser's tree.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::syntax::Tree;

/// The last two columns of a row.
const SPACED: &str = "\t_\t_\n";
const GLUED: &str = "\t_\tSpaceAfter=No\n";

/// Appends the tree of `sentence`: its `# sent_id` and `# text`, its rows and a blank line.
///
/// As the format demands, the text is composed (NFC) and white space becomes single spaces.
/// A tree without words adds nothing.
pub fn write_tree(output: &mut String, id: &str, sentence: &str, tree: &Tree) {
    write_tree_with(output, id, sentence, tree, &[]);
}

/// Like [`write_tree`], with items for the MISC column of each word, such as `Key=1|Other=2`.
pub fn write_tree_with(output: &mut String, id: &str, sentence: &str, tree: &Tree, misc: &[String]) {
    let words = tree.words();
    let (Some(first), Some(last)) = (words.first(), words.last()) else {
        return;
    };
    let start = output.len();
    let text = sentence.get(first.span.start..last.span.end).unwrap_or("");
    // Nearly every sentence can be copied as it stands, and then so can all its pieces.
    let tidy = is_tidy(text);
    let push = |output: &mut String, text: &str| {
        if tidy { output.push_str(text) } else { push_tidied(output, text) }
    };
    output.push_str("# sent_id = ");
    push_tidied(output, id);
    output.push_str("\n# text = ");
    push(output, text);
    output.push('\n');
    for token in tree.tokens() {
        let end = words[token.end - 1].span.end;
        let glued = words.get(token.end).is_some_and(|next| next.span.start == end);
        let mut ending = if glued { GLUED } else { SPACED };
        if token.len() > 1 {
            push_number(output, token.start + 1);
            output.push('-');
            push_number(output, token.end);
            output.push('\t');
            push(output, sentence.get(words[token.start].span.start..end).unwrap_or("_"));
            output.extend(["\t_\t_\t_\t_\t_\t_", ending]);
            ending = SPACED;
        }
        for index in token {
            let word = &words[index];
            push_number(output, index + 1);
            output.push('\t');
            push(output, tree.form(index, sentence));
            output.push('\t');
            push(output, or_blank(tree.lemma(index)));
            output.push('\t');
            output.push_str(word.tag.name());
            output.push_str("\t_\t");
            output.push_str(or_blank(tree.features(index)));
            output.push('\t');
            push_number(output, word.head.map_or(0, |head| head + 1));
            output.push('\t');
            output.push_str(word.relation.name());
            if !tree.subtype(index).is_empty() {
                output.push(':');
                output.push_str(tree.subtype(index));
            }
            match misc.get(index).filter(|items| !items.is_empty()) {
                Some(items) if ending == SPACED => output.extend(["\t_\t", items, "\n"]),
                Some(items) => output.extend([GLUED.trim_end(), "|", items, "\n"]),
                None => output.push_str(ending),
            }
        }
    }
    output.push('\n');
    if !is_composed(text) {
        let rows = output.split_off(start);
        output.extend(rows.nfc());
    }
}

/// Whether text is in NFC. The commonest characters are known to be, without a look-up.
pub(in crate::syntax) fn is_composed(text: &str) -> bool {
    let is_plain = |letter| matches!(letter, ..'\u{300}' | 'ء'..='ي' | '、' | '。' | '一'..='\u{9FFF}' | '！'..='～');
    text.is_ascii() || text.chars().all(is_plain) || is_nfc(text)
}

fn or_blank(field: &str) -> &str {
    if field.is_empty() { "_" } else { field }
}

#[inline]
fn push_number(output: &mut String, number: usize) {
    let digit = |value: usize| char::from(b'0' + (value % 10) as u8);
    match number {
        0..10 => output.push(digit(number)),
        10..100 => {
            output.push(digit(number / 10));
            output.push(digit(number));
        }
        _ => output.push_str(itoa::Buffer::new().format(number)),
    }
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control()
}

fn is_tidy(text: &str) -> bool {
    let printable = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    (printable || !text.contains(|letter| letter != ' ' && is_gap(letter))) && !text.contains("  ")
}

fn push_tidied(output: &mut String, text: &str) {
    for (index, piece) in text.split(is_gap).filter(|piece| !piece.is_empty()).enumerate() {
        output.extend([if index > 0 { " " } else { "" }, piece]);
    }
}
