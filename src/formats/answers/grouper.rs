//! Makes notes of records, in the place of a writer.

use std::sync::Arc;

use super::{AnswerTable, Grouping, Note};
use crate::formats::Problem;
use crate::formats::answer::Answer;
use crate::formats::read::{Field, Input, Record, Value, listed, same_name};
use crate::{Error, Id};

/// The notes of a batch, and its bad records, each with its group if that is known.
#[derive(Default)]
pub(crate) struct Notes {
    pub input: Option<Arc<Input>>,
    pub list: Vec<Result<Note, (Option<Id>, String)>>,
}

/// Stands in the place of a writer.
pub(crate) struct Grouper {
    pub grouping: Grouping,
    pub table: AnswerTable,
}

impl Grouper {
    pub fn answer(&self, answer: &Answer<'_>, notes: &mut Notes) -> Result<(), Error> {
        let (Some(summary), Record { id, fields, line, .. }) = (answer.summary, answer.record) else { return Ok(()) };
        self.table.check(summary)?;
        let group = match same_name(&self.grouping.column, "lang") {
            true => self.grouping.group(answer.lang().unwrap_or(""))?,
            false => self.group(Some(id), fields)?,
        };
        let date =
            self.grouping.date_column.as_ref().map(|column| find(fields, column, "--date-column")).transpose()?;
        let date = date.map(Value::shown).unwrap_or_default();
        let id = typed(Id::from(&*id.shown()), id);
        notes.list.push(Ok(self.grouping.note(group, &id, &date, summary.clone(), *line)?));
        Ok(())
    }

    pub fn failure(&self, id: Option<&Value<'_>>, fields: &[Field<'_>], problem: &Problem, notes: &mut Notes) {
        notes.list.push(Err((self.group(id, fields).ok(), problem.to_string())));
    }

    fn group(&self, id: Option<&Value<'_>>, fields: &[Field<'_>]) -> Result<Id, Error> {
        let column = &self.grouping.column;
        // A record's number stands for its id only if it has none.
        let own = id.filter(|id| same_name(column, "id") && !matches!(id, Value::Number(_)));
        match own.map_or_else(|| find(fields, column, "--group-by"), Ok)? {
            Value::Json(json) if json.starts_with(['{', '[']) => {
                Err(Error::Options(format!("`{column}` is neither a string nor a number")))
            }
            value => Ok(typed(self.grouping.group(&value.shown())?, value)),
        }
    }
}

fn typed(mut id: Id, value: &Value<'_>) -> Id {
    id.is_number = match value {
        Value::Json(json) => json.starts_with(|first: char| first.is_ascii_digit() || first == '-'),
        Value::Text(_) => false,
        Value::Number(_) => true,
    };
    id
}

fn find<'a, 'b>(fields: &'a [Field<'b>], name: &str, option: &str) -> Result<&'a Value<'b>, Error> {
    let exact = fields.iter().find(|field| field.name == name);
    let found = exact.or_else(|| fields.iter().find(|field| same_name(&field.name, name)));
    found.map(|field| &field.value).ok_or_else(|| {
        let others = listed(fields.iter().map(|field| &*field.name));
        Error::Options(format!("there is no column `{name}` for {option}; found beside the text and its id: {others}"))
    })
}
