//! Embeds the built-in packs: every file under `languages/` and `lexicons/`, less those of
//! languages whose cargo feature is off.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let manifest = fs::read_to_string("Cargo.toml")?;
    let switched_off = |name: &str| {
        manifest.contains(&format!("\n{name} = ["))
            && env::var_os(format!("CARGO_FEATURE_{}", name.to_uppercase())).is_none()
    };
    let mut files = Vec::new();
    for folder in ["languages", "lexicons"] {
        println!("cargo::rerun-if-changed={folder}");
        for entry in fs::read_dir(folder)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if !switched_off(name.split('.').next().unwrap_or_default()) {
                collect(format!("{folder}/{name}"), &mut files)?;
            }
        }
    }
    files.sort();
    // A model is used where it lies, and its rows should not cross cache lines.
    let mut table = String::from("{ #[repr(align(64))] struct Aligned<T: ?Sized>(T); &[\n");
    for file in files {
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?})");
        writeln!(table, "({file:?}, {{ static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!({path})); &FILE.0 }}),")
            .map_err(io::Error::other)?;
    }
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    fs::write(Path::new(&out).join("embedded.rs"), table + "] }")
}

fn collect(path: String, files: &mut Vec<String>) -> io::Result<()> {
    if Path::new(&path).is_file() {
        files.push(path);
        return Ok(());
    }
    for entry in fs::read_dir(&path)? {
        collect(format!("{path}/{}", entry?.file_name().to_string_lossy()), files)?;
    }
    Ok(())
}
