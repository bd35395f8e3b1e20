//! `negspec._native`: converts between Python's values and the crate's. It decides nothing itself.

mod analysis;
mod answers;
mod arrow_in;
mod arrow_out;
mod arrow_stream;
mod batch;
mod detector;
mod errors;
mod files;
mod recipe;
mod review;
mod search;
mod sentiment;
mod terms;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::analysis::Analysis;
    #[pymodule_export]
    use crate::answers::Groups;
    #[pymodule_export]
    use crate::arrow_stream::{ArrowColumns, arrow_columns};
    #[pymodule_export]
    use crate::detector::Detector;
    #[pymodule_export]
    use crate::files::{manifest, run_files};
    #[pymodule_export]
    use crate::review::{evaluate, induce, sample, save_tests, train};
    #[pymodule_export]
    use crate::search::Search;
    #[pymodule_export]
    use crate::sentiment::Polarity;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The codes of the languages that are built in.
    #[pyfunction]
    fn languages() -> Vec<String> {
        negspec::languages()
    }

    /// The names of the built-in presets.
    #[pyfunction]
    fn presets() -> Vec<String> {
        negspec::presets()
    }

    /// Runs the command on these arguments, the program's name first, and gives its exit code.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        let code = py.detach(|| negspec::cli::run(arguments));
        // No Rust program is about to exit and do this.
        let _ = std::io::stdout().flush();
        code
    }
}
