//! [CoNLL-U Plus](https://universaldependencies.org/ext-format.html), whose first line names its columns.

const STANDARD: [&str; 10] = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

/// The names in `# global.columns`.
#[derive(Debug)]
pub(super) struct Columns(Vec<String>);

impl Columns {
    /// The columns that a line declares, if it is that comment.
    pub fn declared(line: &str) -> Option<Self> {
        let (key, names) = line.strip_prefix('#')?.split_once('=')?;
        (key.trim() == "global.columns").then(|| Self(names.split_whitespace().map(str::to_owned).collect()))
    }

    /// A row in the ten standard columns. The values of the others become items of MISC.
    pub fn standard_row(&self, line: &str) -> Result<String, String> {
        let (found, wanted) = (line.trim_end().split('\t').count(), self.0.len());
        if found != wanted {
            return Err(format!("`global.columns` names {wanted} columns, and this row has {found} separated by tabs"));
        }
        let (mut row, mut misc) = (["_"; 9], Vec::new());
        for (name, value) in self.0.iter().zip(line.trim_end().split('\t')) {
            match STANDARD.iter().position(|standard| standard.eq_ignore_ascii_case(name)) {
                Some(column) if column < row.len() => row[column] = value,
                _ if matches!(value, "_" | "*") => {}
                Some(_) => misc.push(value.to_owned()),
                None => misc.push(format!("{name}={}", value.replace('|', ","))),
            }
        }
        Ok(format!("{}\t{}", row.join("\t"), if misc.is_empty() { "_".to_owned() } else { misc.join("|") }))
    }

    /// Whether they hold the words and their numbers.
    pub fn have_words(&self) -> bool {
        STANDARD[..2].iter().all(|needed| self.0.iter().any(|name| name.eq_ignore_ascii_case(needed)))
    }
}
