//! Random boundary rules, and the stretches that they leave.

use super::choices::Choices;
use super::meaning::{Written, set, unary, written};
use super::sentence::{Sentence, Words};
use super::statements::Statements;

pub const LEVELS: [&str; 5] = ["aside", "phrase", "list", "clause", "statement"];

pub struct Boundary {
    pub source: String,
    level: usize,
    verb: &'static str,
    words: Written<Words>,
}

impl Boundary {
    pub fn choose(choices: &mut Choices, number: usize) -> Self {
        let (level, verb) = (choices.of(&[3, 0, 0, 1, 2, 4]), choices.of(&["starts", "ends", "starts", "continues"]));
        let mark = if level == 0 { "set aside".to_owned() } else { format!("{} {verb} at", LEVELS[level]) };
        choices.levels = level;
        let (before, words) = match choices.one_in(3) {
            true => Statements::choose(choices, &[]).giving_a_name(choices),
            false => (String::new(), set(choices, 1)),
        };
        Self { source: format!("boundary b{number} {{ {before} {mark} {} }}\n", words.source), level, verb, words }
    }
}

/// Finds the sentence's structure, level by level.
pub fn mark(s: &mut Sentence, rules: &[Boundary]) {
    for level in 0..LEVELS.len() {
        let (mut marks, mut joined) = (Words::new(), Words::new());
        for rule in rules.iter().filter(|rule| rule.level == level) {
            let words = (rule.words.meaning)(s, &Words::new());
            let follows = |word: usize| word > 0 && words.contains(&(word - 1));
            match rule.verb {
                _ if level == 0 => marks.extend(&words),
                "starts" => marks.extend(s.passing(|word| words.contains(&word) && !follows(word))),
                "ends" => {
                    let past_aside = |cut: usize| match s.marks[0].contains(&(cut - 1)) {
                        true => Some(cut),
                        false => (&s.all() - &s.marks[0]).split_off(&cut).pop_first(),
                    };
                    let cuts = s.passing(|word| !words.contains(&word) && follows(word));
                    marks.extend(cuts.into_iter().filter_map(past_aside));
                }
                _ => joined.extend(&words),
            }
        }
        s.marks.push(&marks - &joined);
    }
}

fn starts(s: &Sentence, level: usize) -> Words {
    s.marks[level..].iter().flatten().copied().collect()
}

/// The stretches of a level that hold any of these words.
pub fn stretches(s: &Sentence, level: usize, words: &Words) -> Words {
    let (cuts, is_aside) = (starts(s, level), |word: usize| s.marks[0].contains(&word));
    let together = |a: usize, b: usize| {
        let mut passed = a.min(b) + 1..=a.max(b);
        match (is_aside(a), is_aside(b)) {
            (true, true) => passed.all(|word| is_aside(word) && !cuts.contains(&word)),
            (false, false) => passed.all(|word| is_aside(word) || !cuts.contains(&word)),
            _ => false,
        }
    };
    s.passing(|word| words.iter().any(|&own| together(own, word)))
}

pub fn marked(choices: &mut Choices) -> Written<Words> {
    match choices.below(choices.levels) {
        0 => written("asides", |s, _| s.marks[0].clone()),
        level => written(format!("starts({})", LEVELS[level]), move |s, _| starts(s, level)),
    }
}

pub fn stretch(choices: &mut Choices, of: Written<Words>) -> Written<Words> {
    let level = 1 + choices.below(choices.levels - 1);
    unary(&format!("{}(%)", LEVELS[level]), of, move |s, words| stretches(s, level, &words))
}
