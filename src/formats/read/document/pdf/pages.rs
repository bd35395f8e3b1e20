//! Joins the lines of all pages into one text, in which a sentence or a list goes on over a page's end.

use indexmap::IndexMap;

use super::lines::Line;
use crate::formats::read::document::prose::Prose;

/// The share of a page's height, at its top and at its bottom, that holds headers and footers.
const MARGIN: f64 = 0.09;
/// A paragraph starts where lines are this many times as far apart as they usually are.
const PARAGRAPH: f64 = 1.3;
/// In sizes of the font, the distance from which lines are apart whatever is usual.
const APART: f64 = 2.6;
/// Text that goes back up less than this share of the page has gone on to a table's next cell, and not the next column.
const CELL: f64 = 0.25;

pub(super) struct Page {
    pub lines: Vec<Line>,
    pub height: f64,
}

impl Page {
    /// What a line in a margin has in common with the same header or footer of another page.
    fn running(&self, line: &Line) -> Option<(i64, String)> {
        let in_margin = line.baseline < MARGIN * self.height || line.baseline > (1.0 - MARGIN) * self.height;
        in_margin.then(|| (line.baseline.round() as i64, line.text.replace(|c: char| c.is_numeric(), "")))
    }
}

pub(super) fn join(pages: Vec<Page>) -> String {
    let mut margins = IndexMap::<_, (&str, usize)>::new();
    for page in &pages {
        for (key, line) in page.lines.iter().filter_map(|line| Some((page.running(line)?, line))) {
            margins.entry(key).or_insert((&line.text, 0)).1 += 1;
        }
    }
    margins.retain(|_, (_, count)| *count > 1 && *count * 3 >= pages.len());
    // Each is kept once, and first, so that it falls under no section.
    let mut prose = Prose::default();
    for (line, _) in margins.values() {
        prose.verbatim(line, false);
        prose.close(2);
    }

    let step = |pair: &[Line]| (pair[1].baseline - pair[0].baseline) / pair[1].size.min(pair[0].size);
    let mut steps: Vec<_> =
        pages.iter().flat_map(|page| page.lines.windows(2).map(step)).filter(|&s| s > 0.8).collect();
    steps.sort_by(f64::total_cmp);
    let apart = steps.get(steps.len() / 8).map_or(APART, |usual| (usual * PARAGRAPH).min(APART));
    let mut is_broken = false;
    for page in &pages {
        let mut above = None::<&Line>;
        for line in page.lines.iter().filter(|line| page.running(line).is_none_or(|key| !margins.contains_key(&key))) {
            match above.map(|above| (line.baseline - above.baseline, line.size.min(above.size))) {
                _ if is_broken => {}
                Some((drop, size)) if drop > apart * size => prose.paragraph(),
                Some((drop, _)) if (-CELL * page.height..0.0).contains(&drop) => prose.paragraph(),
                _ => prose.line(),
            }
            prose.verbatim(&line.text, false);
            (above, is_broken) = (Some(line), line.text.ends_with('\u{ad}'));
        }
    }
    prose.finish()
}
