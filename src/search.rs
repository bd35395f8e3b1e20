//! Finds a pattern of the rule language in texts.

use crate::{Builder, Detector, Error, Match, ParsedSentence, Pattern, Target};

/// Finds a [`Pattern`] in texts, with the classes, definitions, parser and terms of a detector.
///
/// It parses only the sentences that have the words which the pattern needs. It is immutable, `Send` and `Sync`.
///
/// ```
/// use negspec::{Detector, Pattern, Search};
///
/// let pattern = Pattern::new(r#"match $verb >advmod "not", $verb >nsubj $subject"#)?;
/// let search = Search::new(&Detector::builder().language("en"), &pattern)?;
/// let text = "She slept. The wound did not heal.";
/// let matches = search.find(text)?;
/// let subjects: Vec<_> = matches.iter().flat_map(|found| found.get("subject")).collect();
/// assert_eq!(&text[subjects[0].span.clone()], "wound");
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Debug)]
pub struct Search {
    detector: Detector,
}

impl Search {
    /// Compiles a pattern with the pack that the builder chooses.
    ///
    /// # Errors
    /// As for [`Builder::build`], or if the pattern names what the pack lacks, or names no word.
    pub fn new(builder: &Builder, pattern: &Pattern) -> Result<Self, Error> {
        Ok(Self { detector: builder.clone().searching(pattern).build()? })
    }

    /// The matches, sentence by sentence and in the order of their captures.
    ///
    /// # Errors
    /// As for [`Detector::analyze`], or if a sentence has more than 10,000 matches or the text more than 2,000,000, or
    /// the pattern can match only in a tree and there is no parser.
    pub fn find(&self, text: &str) -> Result<Vec<Match>, Error> {
        Ok(self.detector.analyze(text)?.matches)
    }

    /// Like [`find`](Self::find), for many texts [in parallel](Detector::analyze_batch).
    pub fn find_batch(&self, texts: &[impl AsRef<str> + Sync]) -> Vec<Result<Vec<Match>, Error>> {
        crate::detector::batch::each(texts, AsRef::as_ref, |text| self.find(text.as_ref()))
    }

    /// Like [`find`](Self::find), with the caller's sentences and trees.
    ///
    /// # Errors
    /// Also as for [`Detector::analyze_parsed`].
    pub fn find_parsed(&self, text: &str, sentences: &[ParsedSentence]) -> Result<Vec<Match>, Error> {
        Ok(self.detector.analyze_parsed(text, sentences, None::<Target>)?.matches)
    }
}
