//! The `negspec` command.

fn main() -> std::process::ExitCode {
    negspec::cli::main()
}
