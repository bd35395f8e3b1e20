//! A scratch folder in which to run the command.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, content)| sandbox.write(name, content));
        sandbox
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A command line, in which double quotes keep words together.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_negspec"));
        for (stretch, quoted) in line.split('"').zip([false, true].into_iter().cycle()) {
            if quoted {
                command.arg(stretch)
            } else {
                command.args(stretch.split_whitespace())
            };
        }
        command.current_dir(self.0.path());
        command
    }

    /// Runs a command line, and gives its exit code with its standard output and then its standard error.
    pub fn run(&self, line: &str) -> (i32, String) {
        let output = self.command(line).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    /// What a command line prints, if it exits with this code.
    #[track_caller]
    pub fn expect(&self, code: i32, line: &str) -> String {
        let (exit, output) = self.run(line);
        assert_eq!(exit, code, "negspec {line}\n{output}");
        output
    }
}
