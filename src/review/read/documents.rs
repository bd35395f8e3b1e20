//! Labels of whole documents: a column for each label, or a row for each document and label.

use rustc_hash::FxHashMap;

use super::ReviewOptions;
use super::grid::{Grid, filled};
use super::notes::Texts;
use crate::formats::read::{listed, same_name};
use crate::gold::tick;
use crate::review::Review;
use crate::review::rows::Row;
use crate::review::sheet::REVIEWED;
use crate::{Error, Verdict};

/// The names of the column with the answers, where each row has one label.
const ANSWERS: [&str; 4] = ["answer", "status", "present", "value"];

#[derive(Clone, Copy, PartialEq)]
enum Said {
    Nothing,
    Tick(bool),
    Answer(Verdict),
}

fn verdicts() -> impl Iterator<Item = Verdict> {
    Verdict::OF_MENTIONS.into_iter().chain([Verdict::NotMentioned])
}

fn said(cell: Option<&str>) -> Result<Said, String> {
    let Some(cell) = cell else { return Ok(Said::Nothing) };
    let others = [("affirmed", Verdict::Present), ("negated", Verdict::Absent)];
    // Labellers of chest X-ray reports write -1 for a doubt.
    let others = others.into_iter().chain(["-1", "-1.0"].map(|name| (name, Verdict::Uncertain)));
    let named = verdicts().map(|own| (own.name(), own)).chain(others).find(|(name, _)| same_name(name, cell));
    named.map(|(_, verdict)| Said::Answer(verdict)).or_else(|| tick(cell).map(Said::Tick)).ok_or_else(|| {
        format!(
            "a label's cell is neither yes nor no, nor one of {}",
            Vec::from_iter(verdicts().map(Verdict::name)).join(", ")
        )
    })
}

pub(super) fn read(grid: &Grid, options: &ReviewOptions, review: &mut Review) -> Result<(), Error> {
    let long = grid.column(&["label"]).zip(grid.column(&ANSWERS));
    let wide: Vec<_> = options.labels.iter().filter_map(|label| Some((label, grid.column(&[label])?))).collect();
    if options.labels.is_empty() || long.is_none() && wide.is_empty() {
        let found = listed(grid.header.iter().map(String::as_str));
        let needs = if options.labels.is_empty() { "--terms, and " } else { "" };
        return Err(Error::file(
            &grid.path,
            format!(
                "nothing to score: mentions need a `target` and a column such as `negated`; whole documents need {needs}a \
             column for a label of the terms, or `label` and `answer`; found: {found}"
            ),
        ));
    }
    let lacking = || {
        Error::file(
            &grid.path,
            format!("there is no column `{}`; give the texts with --notes", options.read.text_column),
        )
    };
    let mut texts = Texts::new(grid, options)?.ok_or_else(lacking)?;
    let (id, reviewed) = (grid.column(&["id"]), grid.column(&[REVIEWED]));
    let (mut rows, mut labels, mut unknown) = (Vec::new(), FxHashMap::default(), 0);
    grid.each(|line, cells| {
        if reviewed.is_some() && grid.tick(cells, reviewed)? != Some(true) {
            review.left_out += 1;
            return Ok(());
        }
        let mut own = wide.clone();
        if let Some((label, answer)) = long {
            let find = || options.labels.iter().find(|known| same_name(known, &cells[label]));
            own = Vec::from_iter(labels.entry(cells[label].clone()).or_insert_with(find).map(|label| (label, answer)));
            unknown += usize::from(own.is_empty());
        }
        let (file, text, id) = (review.files.len(), texts.of(cells, review)?, filled(cells, id).unwrap_or(""));
        for (label, column) in own {
            let (id, label) = (id.to_owned(), Some(label.clone()));
            let row = Row { file, text, line, id, label, mention: None, truth: Vec::new(), drawn: None };
            rows.push((row, said(filled(cells, Some(column)))?));
        }
        Ok(())
    })?;

    // Where the reviewer only ticks, or has marked the row as read, an empty cell says no.
    let is_no = |own: Said| !matches!(own, Said::Nothing | Said::Tick(true));
    let empty_is_no = reviewed.is_some() || !rows.iter().any(|&(_, own)| is_no(own));
    // A yes or a no says nothing of the other answers, and the figures of each must be from the same rows.
    let has_answers = rows.iter().any(|(_, own)| matches!(own, Said::Answer(_)));
    let is_full = has_answers && !rows.iter().any(|(_, own)| matches!(own, Said::Tick(_)));
    let (is_blank, mut empty) = (reviewed.is_none() && rows.iter().all(|(_, own)| *own == Said::Nothing), 0);
    for (mut row, own) in rows {
        let verdict = match own {
            Said::Nothing if is_blank || !empty_is_no => {
                empty += 1;
                continue;
            }
            Said::Nothing | Said::Tick(false) => Verdict::NotMentioned,
            Said::Tick(true) => Verdict::Present,
            Said::Answer(verdict) => verdict,
        };
        row.truth = verdicts()
            .filter(|&own| is_full || own == Verdict::Present)
            .map(|own| (own.name(), own == verdict))
            .collect();
        review.rows.push(row);
    }
    let absent = if long.is_some() { 0 } else { options.labels.len() - wide.len() };
    let both = long.is_some() && grid.column(&ANSWERS[..1]).and(grid.column(&ANSWERS[1..2])).is_some();
    let remarks = [
        (empty > 0).then(|| {
            format!("empty cells, left out as not reviewed: {empty}; in a row with yes under `{REVIEWED}` they say no")
        }),
        (unknown > 0).then(|| format!("rows whose label no term has, left out: {unknown}")),
        (absent > 0).then(|| format!("labels of the terms that have no column: {absent}")),
        both.then(|| "the labels are read from `answer`, and not from `status`".to_owned()),
    ];
    review.remarks.extend(remarks.into_iter().flatten().map(|remark| format!("{}: {remark}", grid.path.display())));
    Ok(())
}
