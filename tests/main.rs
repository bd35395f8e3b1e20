//! The integration tests, as one program because linking is slow. Each file here has a `mod` line.

mod accepted;
mod cli;
mod cli_input;
mod cli_output;
mod conllu;
mod costly_files;
mod diagnostics;
mod diff;
mod docs;
mod explain;
mod exports;
mod formats;
mod gold;
mod import;
mod import_extend;
mod import_tokens;
mod languages;
mod layout;
mod learn;
mod packs;
mod parser;
mod patterns;
mod presets;
mod properties;
mod reference;
mod sandbox;
mod search;
mod sentiment;
mod sound;
mod statuses;
mod stored;
mod tables;
#[cfg(feature = "udpipe")]
mod udpipe;
mod workbench;
