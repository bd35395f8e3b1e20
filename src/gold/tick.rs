//! Yes and no, as people type them and as spreadsheets in the built-in languages save them.

// The crosses ✗ and × are neither: they say yes on a ballot, and no beside a tick.
const YES: &str = "yes y 1 1.0 x true t sí si verdadero oui vrai ja wahr 是 نعم";
const NO: &str = "no n 0 0.0 false f ☐ falso non faux nein falsch 否 لا";
pub(crate) const CHECK_MARKS: [&str; 5] = ["✓", "✔", "☑", "✅", "√"];

/// What a message advises.
pub(crate) const TICKS: &str = "write yes, Y, 1, x or TRUE; or no, N, 0, FALSE or nothing";

/// Whether a word says yes, unless it says neither that nor no.
pub(crate) fn tick(word: &str) -> Option<bool> {
    let word = word.trim().trim_end_matches('\u{fe0f}').to_lowercase();
    [(YES, true), (NO, false)]
        .into_iter()
        .find(|(words, _)| words.split(' ').any(|own| own == word))
        .map(|(_, says)| says)
        .or(CHECK_MARKS.contains(&&*word).then_some(true))
}
