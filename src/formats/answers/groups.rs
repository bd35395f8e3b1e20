//! Sums up notes by group. It keeps a summary for each group, and nothing for each note.

use indexmap::IndexMap;

use super::dates::OrderCheck;
use super::{Course, Note};
use crate::formats::Problem;
use crate::{Id, Summary};

/// What the notes of one patient say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Group {
    /// Its value in the column. The bad records whose group cannot be told are counted in a last one, which has none.
    pub id: Option<Id>,
    /// How many of its notes were analysed.
    pub notes: usize,
    /// How many were not, so that the summary may lack what they say.
    pub failed: usize,
    /// Why the first of those failed.
    pub error: Option<String>,
    /// What its notes say of each label.
    pub summary: Summary,
    /// For each label of the summary, by each reading of the dates. In the end, the first is the one that holds.
    courses: Vec<[Course; 2]>,
}

impl Group {
    /// What is said of a label over time, if it is mentioned and the notes have dates.
    pub fn course(&self, label: &str) -> Option<&Course> {
        Some(&self.courses.get(self.summary.position(label)?)?[0])
    }
}

/// Groups, in the order in which they were first seen. An [`Annotator`](crate::formats::Annotator) fills one from files.
///
/// ```
/// use negspec::formats::{Grouping, Groups};
/// use negspec::{Detector, Summary, Verdict};
///
/// let detector = Detector::builder().language("en").terms(["cough"]).build()?;
/// let (mut grouping, mut groups) = (Grouping::by("patient"), Groups::default());
/// grouping.date_column = Some("date".into());
/// for (line, (id, date, text)) in [("b", "2024-03-15", "No cough."), ("a", "2023-11-02", "Cough.")].into_iter().enumerate() {
///     let summary = Summary::of(text, &detector.analyze(text)?);
///     groups.add("notes", grouping.note(grouping.group("P1")?, &id.into(), date, summary, line)?)?;
/// }
/// let patient = groups.finish()?.next().unwrap();
/// assert_eq!(patient.summary.get("cough").answer, Verdict::Present);
/// assert_eq!(patient.course("cough").unwrap().latest(), Verdict::Absent);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Groups {
    known: IndexMap<Id, Group>,
    unknown: Group,
    order: OrderCheck,
    /// The name of the last note's input.
    input: String,
}

impl Groups {
    /// Takes in a note of the input with this name.
    ///
    /// # Errors
    /// If the order of day and month differs among the dates, or those of the input before did not show it.
    pub fn add(&mut self, input: &str, note: Note) -> Result<(), Problem> {
        let Note { group, summary, date, line } = note;
        if input != self.input {
            self.order.end_input(&self.input)?;
            input.clone_into(&mut self.input);
        }
        date.map_or(Ok(()), |date| self.order.add(date, line)).map_err(|flaw| flaw.of(input))?;
        let group = self.group(Some(group));
        group.notes += 1;
        group.summary.merge(&summary);
        // A reading that some date lacks will not be the one that holds, so anything may stand in it.
        let Some([one, other]) = date.and_then(|[one, other]| Some([one.or(other)?, other.or(one)?])) else {
            return Ok(());
        };
        for (label, conclusion) in summary.mentioned() {
            let courses = [one, other].map(|when| Course::of(conclusion, when));
            match group.summary.position(label).and_then(|at| group.courses.get_mut(at)) {
                Some(known) => known.iter_mut().zip(courses).for_each(|(known, own)| known.merge(own)),
                None => group.courses.push(courses),
            }
        }
        Ok(())
    }

    /// Marks a group, if it is known, as having a note that could not be analysed.
    pub fn fail(&mut self, group: Option<Id>, error: String) {
        let group = self.group(group);
        group.failed += 1;
        group.error.get_or_insert(error);
    }

    fn group(&mut self, id: Option<Id>) -> &mut Group {
        match id {
            Some(id) => {
                self.known.entry(id).or_insert_with_key(|id| Group { id: Some(id.clone()), ..Group::default() })
            }
            None => &mut self.unknown,
        }
    }

    /// The groups, once every note is in.
    ///
    /// # Errors
    /// If the dates do not show whether the day or the month comes first.
    pub fn finish(mut self) -> Result<impl Iterator<Item = Group>, Problem> {
        self.order.end_input(&self.input)?;
        let reading = self.order.reading();
        let settled = self.known.into_values().map(move |mut group| {
            group.courses.iter_mut().for_each(|courses| courses.swap(0, reading));
            group
        });
        Ok(settled.chain((self.unknown.failed > 0).then_some(self.unknown)))
    }
}
