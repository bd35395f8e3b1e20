//! Gold as the columns of the *SEM 2012 task: a word a line, with its chapter, sentence, number,
//! form, lemma, tag and syntax, and then `***` or a cue, scope and event for each negation.

use std::ops::Range;

use super::{Annotation, Record};
use crate::{Kind, Spans};

const FORM: usize = 3;
const FIXED: usize = 7;

/// A line's number and columns.
type Row<'a> = (usize, Vec<&'a str>);

pub(super) fn read(text: &str) -> Result<Vec<Record>, String> {
    let mut rows: Vec<Row> = Vec::new();
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let mut columns: Vec<_> = line.split_whitespace().collect();
        columns.pop_if(|last| *last == "***");
        if columns.len() < FIXED || !(columns.len() - FIXED).is_multiple_of(3) || columns[2].parse::<usize>().is_err() {
            return Err(format!(
                "line {number}: not JSON Lines, BioScope XML or *SEM 2012 columns ({FIXED}, and 3 for each negation)"
            ));
        }
        rows.push((number, columns));
    }
    rows.chunk_by(|(_, a), (_, b)| a[..2] == b[..2]).map(record).collect()
}

fn record(rows: &[Row]) -> Result<Record, String> {
    let first = &rows[0].1;
    if let Some((number, _)) = rows.iter().find(|(_, columns)| columns.len() != first.len()) {
        return Err(format!("line {number}: it has more or fewer columns than the first line of its sentence"));
    }
    let (text, tokens) = untokenize(rows.iter().map(|(_, columns)| columns[FORM]));
    let layer = |column: usize| -> Result<Spans, String> {
        let mut spans = Spans::default();
        for ((number, columns), token) in rows.iter().zip(&tokens).filter(|((_, columns), _)| columns[column] != "_") {
            // An affix, or the stem without it, is written as that part of the word.
            let (word, part) = (&text[token.clone()], spelling(columns[column]));
            let at = if word.starts_with(part) { Some(0) } else { word.rfind(part) };
            let at = at.ok_or_else(|| format!("line {number}: column {} is not a part of the word", column + 1))?;
            spans.append(std::iter::once(token.start + at..token.start + at + part.len()), &text);
        }
        Ok(spans)
    };
    let annotation = |column: usize| -> Result<Annotation, String> {
        let (cue, scope, event) = (layer(column)?, Some(layer(column + 1)?), Some(layer(column + 2)?));
        Ok(Annotation { kind: Kind::NEGATION, cue, scope, event, focus: None, reference: None })
    };
    let annotations = Some((FIXED..first.len()).step_by(3).map(annotation).collect::<Result<_, _>>()?);
    Ok(Record { id: first[..2].join("."), text, tokens, annotations, ..Record::default() })
}

/// A word without the Penn Treebank's spellings of quotes and brackets.
fn spelling(form: &str) -> &str {
    match form {
        "``" | "''" => "\"",
        "`" => "'",
        "-LRB-" => "(",
        "-RRB-" => ")",
        other => other,
    }
}

/// The text as it was typed, since that is what a detector reads, with the place of each word.
fn untokenize<'a>(forms: impl Iterator<Item = &'a str>) -> (String, Vec<Range<usize>>) {
    const CLOSING: [&str; 17] =
        [".", ",", ";", ":", "!", "?", ")", "-rrb-", "''", "'", "n't", "'s", "'m", "'re", "'ve", "'d", "'ll"];
    const OPENING: [&str; 4] = ["(", "-LRB-", "``", "`"];
    let is_chinese = |c: char| matches!(c, '\u{3001}'..='\u{9FFF}' | '\u{FF01}'..='\u{FF5E}');
    let (mut text, mut tokens, mut opened) = (String::new(), Vec::new(), true);
    for form in forms {
        let closes = CLOSING.contains(&form.to_lowercase().as_str());
        if !(opened || closes || text.ends_with(is_chinese) || form.starts_with(is_chinese)) {
            text.push(' ');
        }
        tokens.push(text.len()..text.len() + spelling(form).len());
        text += spelling(form);
        opened = OPENING.contains(&form);
    }
    (text, tokens)
}
