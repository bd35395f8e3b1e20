//! The lines of a brat `.ann` file. All names are put in lower case.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::attribute::{self, Reading};
use crate::Offsets;
use crate::{Kind, Spans};

/// A stretch of text with a type.
pub(super) struct Entity {
    pub name: String,
    pub spans: Spans,
}

impl Entity {
    pub fn extent(&self) -> Range<usize> {
        self.spans.first().zip(self.spans.last()).map_or(0..0, |(first, last)| first.start..last.end)
    }
}

/// One document's annotations. An event stands for its trigger.
#[derive(Default)]
pub(super) struct Standoff {
    pub entities: Vec<Entity>,
    /// Relations and the arguments of events: a name and two indices of entities.
    pub links: Vec<(String, usize, usize)>,
    /// The index of an entity, and whether a kind holds of it.
    pub statuses: Vec<(usize, Kind, bool)>,
    /// The attributes that give no status: their names.
    pub others: Vec<String>,
}

impl Standoff {
    /// Offsets count `mark` code points before the text. An error comes with how far the reading got.
    pub fn parse(file: &str, text: &str, mark: usize) -> Result<Self, (usize, String)> {
        let points = Offsets::code_points(text);
        let (mut standoff, mut ids) = (Self::default(), FxHashMap::default());
        // A line may refer to a later one, so entities are read first, and then the triggers of events.
        let mut progress = 0;
        for pass in [&['T'][..], &['E'], &['E', 'R', 'A', 'M']] {
            for (line, number) in file.lines().zip(1..).filter(|(line, _)| line.starts_with(pass)) {
                progress += 1;
                let wrong = |reason: &str| (progress, format!("line {number}: {reason}"));
                let mut columns = line.splitn(3, '\t');
                let (id, body) = columns.next().zip(columns.next()).ok_or_else(|| wrong("a tab must follow the id"))?;
                let fields: Vec<_> =
                    body.split_whitespace().map(|field| field.split_once(':').unwrap_or((field, field))).collect();
                let find =
                    |id: &str| ids.get(id).copied().ok_or_else(|| wrong("it refers to an id that the file lacks"));
                match (pass, id.as_bytes()[0], &fields[..]) {
                    (['T'], ..) => {
                        standoff
                            .entities
                            .push(entity(body, columns.next(), text, &points, mark).map_err(|why| wrong(&why))?);
                        ids.insert(id, standoff.entities.len() - 1);
                    }
                    (['E'], _, [(_, trigger), ..]) => drop(ids.insert(id, find(trigger)?)),
                    (_, b'E', [(_, trigger), arguments @ ..]) => {
                        for (role, other) in arguments {
                            standoff.links.push((role.to_lowercase(), find(trigger)?, find(other)?));
                        }
                    }
                    (_, b'R', [(name, _), (_, from), (_, to)]) => {
                        standoff.links.push((name.to_lowercase(), find(from)?, find(to)?))
                    }
                    (_, b'A' | b'M', [(name, _), (_, entity), value @ ..]) => {
                        let (entity, value) = (find(entity)?, value.first().map_or("", |(value, _)| value));
                        match attribute::read(&name.to_lowercase(), &value.to_lowercase()) {
                            Reading::Status(kind, holds) => standoff.statuses.push((entity, kind, holds)),
                            Reading::Other => standoff.others.push((*name).to_owned()),
                            Reading::Unclear => {
                                return Err(wrong(&format!("the value of `{name}` is unclear; write true or false")));
                            }
                        }
                    }
                    _ => return Err(wrong("it has too few or too many fields")),
                }
            }
        }
        Ok(standoff)
    }
}

/// Reads `Type 0 4;9 12`, and checks it against the words that the line quotes.
fn entity(body: &str, quoted: Option<&str>, text: &str, points: &Offsets, mark: usize) -> Result<Entity, String> {
    let (name, offsets) = body.split_once(' ').ok_or("a type needs its offsets")?;
    let fragment = |fragment: &str| {
        let numbers = fragment.trim().split_once(' ').and_then(|(start, end)| start.parse().ok().zip(end.parse().ok()));
        let (start, end): (usize, usize) = numbers.ok_or("offsets must be pairs of numbers")?;
        super::bytes(points, start.saturating_sub(mark)..end.saturating_sub(mark))
    };
    let fragments = offsets.split(';').map(fragment).collect::<Result<Vec<_>, _>>()?;
    let is_letter = |c: &char| !c.is_whitespace() && *c != '\u{feff}';
    let letters = fragments.iter().flat_map(|own| text[own.clone()].chars()).filter(is_letter);
    if quoted.is_some_and(|quoted| quoted.chars().filter(is_letter).ne(letters)) {
        return Err(
            "its offsets give other words in the .txt file; were the text or its line endings changed?".to_owned()
        );
    }
    Ok(Entity { name: name.to_lowercase(), spans: fragments.into_iter().collect() })
}
