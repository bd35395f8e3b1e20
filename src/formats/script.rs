//! Notices an input in the wrong language, in which every finding would pass for affirmed.

use std::ops::RangeInclusive;

/// Bytes of foreign letters that make an input long: some 100 words, or 170 ideographs.
const LONG: usize = 500;

struct Script {
    name: &'static str,
    languages: &'static [&'static str],
    letters: &'static [RangeInclusive<char>],
}

const SCRIPTS: [Script; 3] = [
    Script { name: "Latin", languages: &["en", "es", "fr"], letters: &['A'..='z', 'À'..='ɏ', 'Ａ'..='ｚ'] },
    Script { name: "Chinese", languages: &["zh"], letters: &['\u{3400}'..='\u{9FFF}', '\u{20000}'..='\u{3FFFF}'] },
    Script {
        name: "Arabic",
        languages: &["ar"],
        letters: &['\u{600}'..='\u{8FF}', '\u{FB50}'..='\u{FDFF}', '\u{FE70}'..='\u{FEFC}'],
    },
];

/// Follows the records of an input until one has a letter in the script of its language.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScriptCheck {
    passed: bool,
    foreign: usize,
    /// The last language that was checked, and its script.
    expected: (&'static str, &'static str),
}

impl ScriptCheck {
    /// Takes a record into account. A language that is not built in always passes.
    pub fn add(&mut self, language: Option<&str>, text: &str) {
        if self.passed {
            return;
        }
        let with_language =
            |script: &'static Script| Some((script, *script.languages.iter().find(|&&known| Some(known) == language)?));
        let Some((script, language)) = SCRIPTS.iter().find_map(with_language) else {
            self.passed = true;
            return;
        };
        self.expected = (language, script.name);
        for letter in text.chars().filter(|c| c.is_alphabetic()) {
            if script.letters.iter().any(|range| range.contains(&letter)) {
                self.passed = true;
                return;
            }
            self.foreign += letter.len_utf8();
        }
    }

    /// Judges the records so far.
    ///
    /// # Errors
    /// If they are long, and none has a letter of its language's script.
    pub fn verdict(&self) -> Result<(), String> {
        let (language, script) = self.expected;
        if self.passed || self.foreign < LONG {
            return Ok(());
        }
        Err(format!("the language is `{language}`, but the text has no {script} letter at all; is the language right?"))
    }

    pub(super) fn merge(&mut self, later: Self) {
        self.passed |= later.passed;
        self.foreign += later.foreign;
        if later.foreign > 0 {
            self.expected = later.expected;
        }
    }

    /// Starts the next input. Inputs that are each too short to judge count together.
    pub(super) fn next_input(&mut self) {
        if self.passed {
            *self = Self::default();
        }
    }
}
