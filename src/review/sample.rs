//! Draws mentions from a stream of notes, for a sheet to review.

use std::io;
use std::path::Path;

use super::candidate::{Candidate, Spool};
use super::draw::Draw;
use super::options::{Order, SampleOptions};
use super::read::has_review;
use super::write::write;
use crate::formats::{Analysed, Annotator, Destination, Input, Notice, RunError, TableFormat, Totals};
use crate::{Assertion, Presence};

/// What came of [`sample`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sampled {
    /// The rows of the sheet.
    pub rows: usize,
    /// The mentions that they were drawn from.
    pub mentions: usize,
    /// The records that those were in.
    pub records: Totals,
}

/// Annotates the inputs as the `annotator` reads them, and writes a sample of their targets to `out`, in the format of
/// its extension. The file appears only once it is complete.
///
/// # Errors
/// If an input is bad or there is no target in any; or `out` is no table, is an input, or holds someone's review.
pub fn sample(
    annotator: &Annotator,
    inputs: Vec<Input>,
    out: &Path,
    options: &SampleOptions,
    notify: impl FnMut(Notice<'_>),
) -> Result<Sampled, RunError> {
    let refused = |message: String| RunError::Output(io::Error::new(io::ErrorKind::InvalidInput, message));
    let format = TableFormat::of_path(out).ok_or_else(|| refused("a sheet is a .xlsx or .csv file".to_owned()))?;
    let by_doubt = options.order == Order::Doubt;
    if !(1..=SampleOptions::MAX_SIZE).contains(&options.size) {
        return Err(refused(format!("a sheet has from 1 to {} rows", SampleOptions::MAX_SIZE)));
    } else if by_doubt && !annotator.detectors.gives_doubt() {
        return Err(refused("to draw by doubt, the detectors must give it".to_owned()));
    } else if has_review(out) {
        return Err(refused(format!("{} is a sheet that someone has worked on; write to another file", out.display())));
    }
    let destination = Destination::file(out)?;
    destination.spare(&inputs)?;

    let (mut draw, mut spool) = (Draw::new(options.size, options.seed), Spool::new()?);
    let (mut mentions, mut source) = (0, flate2::Crc::new());
    let take = |note: Analysed| {
        let mut stored = None;
        source.update(note.text.as_bytes());
        note.analysis.targets.iter().enumerate().try_for_each(|(index, target)| {
            let (label, status) = (target.label.as_deref().unwrap_or(""), status(target));
            [label, status].iter().for_each(|name| source.update(name.as_bytes()));
            mentions += 1;
            let keep = || spool.keep(Candidate::new(&note, index, mentions), &note.text, &mut stored);
            match target.doubt.filter(|_| by_doubt) {
                Some(doubt) => draw.offer(("", ""), (1000.0 * (1.0 - doubt.score)).round() as u32, keep),
                None if by_doubt => draw.offer(("", ""), u32::MAX, keep),
                None => draw.offer((label, status), 0, keep),
            }
        })
    };
    let records = annotator.analyse_each(inputs, take, notify)?;
    if mentions == 0 {
        return Err(
            io::Error::other("there is no mention to draw; give terms that occur, or records with `targets`").into()
        );
    }

    let (offsets, places): (Vec<_>, Vec<_>) = draw.finish().into_iter().unzip();
    let mut drawn = Vec::from_iter(spool.fetch(&offsets)?.into_iter().zip(places));
    // A blind reviewer would learn from the order.
    if by_doubt && !options.blind {
        let doubt = |own: &Candidate| own.doubt.as_ref().map_or(0.0, |(score, _)| *score);
        drawn.sort_by(|(a, _), (b, _)| doubt(b).total_cmp(&doubt(a)));
    }
    write(&drawn, source.sum(), &annotator.detectors, options, (destination, format))?;
    Ok(Sampled { rows: drawn.len(), mentions, records })
}

/// The one status by which a mention is put in a stratum.
fn status(target: &Assertion) -> &'static str {
    match (Presence::of(target), target.evidence.first()) {
        (Presence::Present, Some(own)) => own.kind.name(),
        (presence, _) => presence.name(),
    }
}
