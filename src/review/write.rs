//! Lays the drawn mentions out as a sheet.

use std::io;

use super::candidate::Candidate;
use super::draw::{Place, weights};
use super::sheet::{self, ANSWER, CONTEXT, KEY, Key, NOT_A_MENTION, REVIEWED};
use super::{Order, SampleOptions};
use crate::Kind;
use crate::formats::{Cell, CellType, Column, Destination, Detectors, TableFormat, TableWriter};

/// `source` is the checksum of all the mentions that the rows were drawn from.
pub(super) fn write(
    drawn: &[(Candidate, Place)],
    source: u32,
    detectors: &Detectors,
    &SampleOptions { order, blind, .. }: &SampleOptions,
    (destination, format): (Destination<'_>, TableFormat),
) -> io::Result<()> {
    let (kinds, by_doubt) = (detectors.kinds(), order == Order::Doubt);
    // Excel takes a file of text for UTF-8 only if it starts with this mark.
    let first = if matches!(format, TableFormat::Csv | TableFormat::Tsv) { "\u{feff}row" } else { "row" };
    let mut columns = vec![Column::new(first, CellType::Integer), Column::text("label")];
    columns.push(Column::prose(
        "before",
        "What the note says just before the sentence. A header there may decide the status.",
    ));
    columns.push(Column::prose(
        "sentence",
        "Judge only the mention in {{braces}}. With no yes under any status, it is affirmed.",
    ));
    columns.extend((!blind).then(|| Column::text(ANSWER)));
    columns.push(Column::ticks(REVIEWED, "Put yes in EVERY row that you have read, also where there is nothing to correct. Work from the top down; you may stop at any row."));
    columns.extend(kinds.iter().map(|&kind| Column::ticks(kind.field(), meaning(kind))));
    columns.push(Column::ticks(
        NOT_A_MENTION,
        "Yes if the words mean something else than the label, as in \"a rash decision\".",
    ));
    columns.push(Column::text("comment"));
    columns.extend((!blind).then(|| Column::new(if by_doubt { "doubt" } else { "weight" }, CellType::Number)));
    columns.extend((!blind && by_doubt).then(|| Column::text("doubt_reasons")));
    columns.extend([Column::text("id"), Column::new("target_start", CellType::Integer)]);
    columns.extend(["lang", KEY, CONTEXT].map(Column::text));

    let (weights, _) = weights(&drawn.iter().map(|(_, place)| *place).collect::<Vec<_>>());
    let mut table = TableWriter::new(destination, format, columns);
    for (at, (own, place)) in drawn.iter().enumerate() {
        let context = sheet::write_context(&own.context, &own.span);
        let key = Key {
            source,
            number: own.number,
            place: (!by_doubt).then_some(*place),
            answer: kinds.iter().map(|&kind| (kind, own.kinds.iter().any(|name| name == kind.name()))).collect(),
            needs: own.needs(detectors).map_err(io::Error::other)?,
            is_blind: blind,
            check: sheet::checksum(&context),
        };
        let mut cells: Vec<Cell<'_>> = vec![(at + 1).into(), own.label.as_deref().into()];
        cells.extend(own.shown().map(Cell::from));
        cells.extend(
            (!blind).then(|| sheet::words(key.answer.iter().map(|&(kind, holds)| (kind.field(), holds))).into()),
        );
        let marks = key.answer.iter().map(|&(_, holds)| Cell::from((holds && !blind).then_some("yes")));
        cells.extend([Cell::Empty].into_iter().chain(marks).chain([Cell::Empty, Cell::Empty]));
        if !blind && by_doubt {
            let (score, reasons) = own.doubt.as_ref().map(|(score, reasons)| (*score, &**reasons)).unzip();
            cells.extend([score.into(), reasons.into()]);
        } else if !blind {
            cells.push(Cell::Number((weights[at] * 100.0).round() / 100.0));
        }
        cells.extend([
            (*own.id).into(),
            own.start.into(),
            own.lang.as_deref().into(),
            key.to_string().into(),
            context.into(),
        ]);
        table.row(cells)?;
    }
    table.finish()
}

/// What a reviewer is told of a kind's column.
fn meaning(kind: Kind) -> &'static str {
    let meanings = [
        (Kind::NEGATION, "Yes if the text says that it is absent: \"no fever\"."),
        (Kind::SPECULATION, "Yes if it is possible, suspected or not ruled out: \"possible pneumonia\"."),
        (Kind::HISTORICAL, "Yes if it is placed in the past: \"history of stroke\"."),
        (Kind::HYPOTHETICAL, "Yes if it is only spoken of as something that may come: \"return if fever\"."),
        (Kind::EXPERIENCER, "Yes if it is said of someone other than the patient: \"her mother has asthma\"."),
    ];
    meanings
        .into_iter()
        .find(|(own, _)| *own == kind)
        .map_or("Yes if the mention has this status.", |(_, meaning)| meaning)
}
