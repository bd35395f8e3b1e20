//! Times how soon diagnostics follow an edit to the English pack: from sending the edit to `negspec lsp`, until the
//! diagnostic that it causes has come back. Nothing is saved.
//!
//! Each edit comes right after the answer to the last, so the slower checks of that one are still running.

#[path = "../tests/lsp/client.rs"]
mod client;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use client::Client;

const ROUNDS: usize = 30;
const RULES: &str = "languages/en/cues.rules";
const LEXICON: &str = "lexicons/en.default.yaml";
const SUITE: &str = "languages/en/tests/varied.yaml";

/// What is added to the end of a file, and some words of the diagnostic.
const EDITS: [(&str, &str, &str, &str); 7] = [
    ("a syntax error", RULES, "define added = (", "not closed"),
    ("an unknown class", RULES, "define added = @negatr", "unknown class"),
    ("a failing inline test", RULES, "test \"No fever.\" { affirmed \"fever\" }", "this test fails"),
    ("an error in a lexicon", LEXICON, "added: {include: [negatr]}", "unknown class"),
    ("a failing test in a suite", SUITE, "  - No [fever]().", "this test fails"),
    ("a warning in a lexicon", LEXICON, "added: {forms: [zorvak]}", "never used"),
    ("a warning in the rules", RULES, "veto added on @negator { let idle = cue when \"zorvak\" }", "never read"),
];

fn main() {
    let (root, cache) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    println!("{:28} {:>24} {:>24}", "ms: median, worst", "until it is marked", "until it is cleared");
    for (name, file, added, words) in EDITS {
        let (mut client, saved) = (Client::start(root, cache.path()), fs::read_to_string(root.join(file)).unwrap());
        let mut time = |text: &str, is_marked| {
            let start = Instant::now();
            client.edit(file, text);
            client.wait_for(file, |found| found.iter().any(|own| own.contains(words)) == is_marked);
            start.elapsed()
        };
        time(&saved, false);
        let edited = format!("{saved}{added}\n");
        let (marked, cleared) = (0..ROUNDS).map(|_| (time(&edited, true), time(&saved, false))).unzip();
        println!("{name:28} {:>24} {:>24}", summary(marked), summary(cleared));
    }
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("{}, {}", times[times.len() / 2].as_millis(), times[times.len() - 1].as_millis())
}
