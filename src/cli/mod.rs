//! The command line: a thin client of the library.

mod annotate;
mod answers;
mod check;
mod completions;
mod diff;
mod draft;
mod eval;
mod explain;
mod fmt;
mod import;
mod induce;
mod init;
mod inputs;
mod learn;
#[cfg(feature = "lsp")]
mod lsp;
mod manifest;
mod options;
mod parse;
mod sample;
mod search;
mod show;
mod suggest;
mod terms;
mod test;
mod train_parser;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::formats::{Problem, RunError, printable};

const EXAMPLES: &str = "\
Examples:
  negspec annotate --lang en --text \"No evidence of pneumonia.\"
  negspec annotate --lang en notes/ --terms terms.txt -o report.html
  negspec explain --lang en --text \"An effusion cannot be excluded.\"";

/// Finds what a text denies or doubts
#[derive(Parser)]
#[command(name = "negspec", bin_name = "negspec", version, after_help = EXAMPLES)]
enum Command {
    Annotate(annotate::Arguments),
    Parse(parse::Arguments),
    Search(search::Arguments),
    Terms(terms::Arguments),
    Init(init::Arguments),
    Check(check::Arguments),
    Fmt(fmt::Arguments),
    Show(show::Arguments),
    Draft(draft::Arguments),
    Test(test::Arguments),
    Explain(explain::Arguments),
    Sample(sample::Arguments),
    Eval(eval::Arguments),
    Diff(diff::Arguments),
    Import(import::Arguments),
    Learn(learn::Arguments),
    Induce(induce::Arguments),
    Suggest(suggest::Arguments),
    TrainParser(train_parser::Arguments),
    #[cfg(feature = "lsp")]
    Lsp(lsp::Arguments),
    Completions(completions::Arguments),
}

impl Command {
    fn run(self) -> Result<(), Failure> {
        match self {
            Self::Annotate(arguments) => annotate::run(&arguments),
            Self::Parse(arguments) => parse::run(&arguments),
            Self::Search(arguments) => search::run(&arguments),
            Self::Terms(arguments) => terms::run(&arguments),
            Self::Init(arguments) => init::run(&arguments),
            Self::Check(arguments) => check::run(&arguments),
            Self::Fmt(arguments) => fmt::run(&arguments),
            Self::Show(arguments) => show::run(&arguments),
            Self::Draft(arguments) => draft::run(arguments),
            Self::Test(arguments) => test::run(&arguments),
            Self::Explain(arguments) => explain::run(&arguments),
            Self::Sample(arguments) => sample::run(&arguments),
            Self::Eval(arguments) => eval::run(&arguments),
            Self::Diff(arguments) => diff::run(&arguments),
            Self::Import(arguments) => import::run(&arguments),
            Self::Induce(arguments) => induce::run(&arguments),
            Self::Learn(arguments) => learn::run(&arguments),
            Self::Suggest(arguments) => suggest::run(&arguments),
            Self::TrainParser(arguments) => train_parser::run(&arguments),
            #[cfg(feature = "lsp")]
            Self::Lsp(arguments) => lsp::run(&arguments),
            Self::Completions(arguments) => completions::run(&arguments),
        }
    }
}

/// Why a command did not succeed. `?` makes one from a library error, an I/O error or a message.
#[derive(Debug)]
enum Failure {
    /// Bad input or failed checks.
    Input(String),
    /// Arguments that are missing or do not go together.
    Usage(String),
    /// Whoever read the output has stopped, as `head` does.
    ClosedPipe,
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Input(message)
    }
}

impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        match error {
            crate::Error::Options(message) => Self::Usage(message),
            other => Self::Input(other.to_string()),
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem.to_string())
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Input(problem) => problem.into(),
            RunError::Output(error) => error.into(),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::Input(error.to_string()) }
    }
}

/// Runs the command on the process's arguments.
pub fn main() -> ExitCode {
    run(std::env::args_os()).into()
}

/// Runs the command on these arguments, the program's name first, and gives its exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    // If standard error cannot be written, there is nowhere left to say so.
    let outcome = match Command::try_parse_from(arguments) {
        Ok(command) => command.run(),
        Err(usage) => {
            let _ = usage.print();
            return if usage.use_stderr() { 2 } else { 0 };
        }
    };
    let (code, message) = match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => return 0,
        Err(Failure::Input(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    // A pack's diagnostics bring their own heading.
    let _ = writeln!(io::stderr(), "error: {}", printable(message.strip_prefix("error: ").unwrap_or(&message)));
    code
}
