//! One sentence's lines, with the text and tree that they describe.

use std::ops::Range;

use super::row::{Id, Row};
use super::spacing::{self, Margins};
use super::{Error, align, enhanced};
use crate::syntax::{GivenWord, Layer, Tree, TreeError};

/// The most words in one written token. Each may hold a copy of all of it.
const MAX_TOKEN_WORDS: usize = 64;

/// A sentence of a CoNLL-U file. It keeps every line, so it can be written back.
#[derive(Clone, Debug)]
pub struct Sentence {
    lines: String,
    first_line: usize,
    text: String,
    tree: Tree,
    has_lemmas: bool,
    #[cfg_attr(not(feature = "formats"), allow(dead_code))]
    pub(crate) margins: Margins,
}

/// A word's row, after the number of its line.
type Numbered<'a> = (usize, Row<'a>);
/// A written token: its row, and the indices of its words.
type Token<'a> = (Row<'a>, Range<usize>);

impl Sentence {
    /// The `# text` comment or, where that is missing or is not what the tokens spell, the tokens
    /// with the spaces that `SpaceAfter` gives them. `SpacesAfter` and `SpacesBefore` restore its line breaks.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The tree, whose spans index [`Self::text`]. Without any heads it stops at [`Layer::Tags`].
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The line on which the sentence starts, counted from 1.
    pub fn line(&self) -> usize {
        self.first_line
    }

    /// The value of a comment such as `# sent_id = 7`.
    pub fn comment(&self, key: &str) -> Option<&str> {
        comment(&self.lines, key)
    }

    /// Whether a comment such as `# newdoc` or `# newpar id = 3` says that this sentence starts a unit.
    pub fn starts(&self, unit: &str) -> bool {
        let mut comments = self.lines.lines().filter(|line| !line.is_empty()).map_while(|line| line.strip_prefix('#'));
        comments.any(|comment| comment.split_whitespace().next().is_some_and(|name| name.eq_ignore_ascii_case(unit)))
    }

    /// The number of bytes in its lines.
    pub fn size(&self) -> usize {
        self.lines.len()
    }

    /// Appends the sentence as it was read, and the blank line after it.
    ///
    /// `edit` is given each word's index and the items of its MISC column, to change as it likes.
    pub fn write(&self, output: &mut String, mut edit: impl FnMut(usize, &mut Vec<String>)) {
        for line in self.lines.lines().filter(|line| !line.is_empty()) {
            match (Row::parse(line), line.trim_end().rsplit_once('\t')) {
                (Ok(Some(Row { id: Id::Word(number), misc, .. })), Some((columns, _))) => {
                    let mut items = misc.split('|').filter(|&item| item != "_").map(String::from).collect();
                    edit(number - 1, &mut items);
                    output.extend([columns, "\t", if items.is_empty() { "_" } else { "" }, &items.join("|")]);
                }
                _ => output.push_str(line),
            }
            output.push('\n');
        }
        output.push('\n');
    }

    pub(in crate::syntax) fn has_lemmas(&self) -> bool {
        self.has_lemmas
    }

    pub(super) fn parse(lines: String, first_line: usize) -> Result<Self, Error> {
        let (words, tokens) = rows(&lines, first_line)?;
        let written = comment(&lines, "text")
            .and_then(|text| Some((text, align::locate(text, tokens.iter().map(|(row, _)| row.form))?)));
        let (text, spans) = spacing::spell(tokens.iter().map(|(row, _)| row), written);
        let margins = Margins::of(&tokens[0].0, &tokens[tokens.len() - 1].0);
        // Where columns have slipped, an unknown label is a word of the text.
        let unquoted =
            |problem: String| problem.rsplit_once('`').map(|(_, rest)| format!("a label{rest}")).unwrap_or(problem);
        let at_word = |TreeError { word, problem }| Error::Invalid { line: words[word].0, problem: unquoted(problem) };
        let parsed = words.iter().any(|(_, row)| row.head != "_");
        let mut tree = Tree::default();
        for ((_, members), span) in tokens.iter().zip(spans) {
            let forms: Vec<_> = words[members.clone()].iter().map(|(_, row)| row.form).collect();
            for (index, span) in members.clone().zip(align::divide(&text, span, &forms)) {
                let (line, Row { form, lemma, tag, features, head, relation, .. }) = words[index];
                let head = match head.parse::<usize>() {
                    Ok(number) => number.checked_sub(1),
                    Err(_) if !parsed => None,
                    Err(_) => {
                        return Err(Error::Invalid { line, problem: "the head is not a word's ID".into() });
                    }
                };
                tree.push_given(&text, &GivenWord { span, tag, head, relation, lemma, features }).map_err(at_word)?;
                tree.respell(index, &text, form, index > members.start);
            }
        }
        tree.check_heads().map_err(at_word)?;
        enhanced::read(&mut tree, words.iter().map(|(_, row)| row.enhanced));
        tree.layer = Some(if parsed { Layer::Morphology } else { Layer::Tags });
        let has_lemmas = words.iter().any(|(_, row)| row.lemma != "_");
        Ok(Self { lines, first_line, text, tree, has_lemmas, margins })
    }
}

fn comment<'a>(lines: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = lines.lines().filter_map(|line| line.strip_prefix('#')?.split_once('='));
    pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map(|(_, value)| value.trim())
}

/// The words, and the tokens that they make up.
fn rows(lines: &str, first_line: usize) -> Result<(Vec<Numbered<'_>>, Vec<Token<'_>>), Error> {
    let (mut words, mut tokens) = (Vec::new(), Vec::<Token>::new());
    let mut token_line = first_line;
    for (content, line) in lines.lines().zip(first_line..).filter(|(content, _)| !content.is_empty()) {
        let invalid = |problem| Error::Invalid { line, problem };
        let Some(row) = Row::parse(content).map_err(invalid)? else {
            continue;
        };
        let next = words.len() + 1;
        let in_token = tokens.last().is_some_and(|(_, members)| members.end >= next);
        match row.id {
            Id::Empty => {}
            Id::Word(number) if number == next => {
                if !in_token {
                    tokens.push((row, number - 1..number));
                }
                words.push((line, row));
            }
            Id::Token(first, last) if last.saturating_sub(first) >= MAX_TOKEN_WORDS => {
                return Err(invalid(format!("the range has more than {MAX_TOKEN_WORDS} words, the limit")));
            }
            Id::Token(first, last) if first == next && last > first && !in_token => {
                tokens.push((row, first - 1..last));
                token_line = line;
            }
            Id::Word(1) => {
                return Err(invalid("a new sentence needs a blank line before it".into()));
            }
            Id::Word(number) => {
                return Err(invalid(format!("expected word {next}, found {number}")));
            }
            Id::Token(first, last) => {
                return Err(invalid(format!(
                    "the range {first}-{last} must start at word {next}, go forward and overlap no other"
                )));
            }
        }
    }
    let problem = match tokens.last() {
        None => "the sentence has no words",
        Some((_, members)) if members.end > words.len() => "the range goes past the last word",
        Some(_) => return Ok((words, tokens)),
    };
    Err(Error::Invalid { line: token_line, problem: problem.into() })
}
