//! Embeds the built-in packs: every file under `languages/` and `lexicons/`, and each pack compiled for its default
//! profile, less those of languages whose cargo feature is off. The compiler is the crate's own lowest modules.

#![allow(dead_code, unused_imports, reason = "the crate uses the rest of these modules")]

#[path = "src"]
mod compiler {
    pub mod details;
    pub mod diagnostic;
    pub mod dsl;
    pub mod error;
    pub mod kind;
    pub mod layout;
    pub mod lexicon;
    pub mod pack;
    pub mod text;
    pub mod syntax {
        mod labels;
        pub use labels::{Relation, Tag};
    }
}

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

use compiler::*;

/// Here the packs are read from the disk.
static EMBEDDED: &[(&str, &[u8])] = &[];

fn main() -> Result<(), Box<dyn Error>> {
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
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    let mut entries: Vec<_> = files.iter().map(|file| (file.clone(), "CARGO_MANIFEST_DIR")).collect();
    fs::create_dir_all(out.join(pack::compiled::FOLDER))?;
    let folders = files.iter().filter_map(|file| file.strip_prefix("languages/")?.strip_suffix("/pack.yaml"));
    for name in folders.filter(|name| !name.contains('/')) {
        let file = format!("{}/{name}", pack::compiled::FOLDER);
        fs::write(out.join(&file), compile(name).unwrap_or_else(|error| panic!("{error}")))?;
        entries.push((file, "OUT_DIR"));
    }
    // A model is used where it lies, and its rows should not cross cache lines.
    let mut table = String::from("{ #[repr(align(64))] struct Aligned<T: ?Sized>(T); &[\n");
    for (file, root) in entries {
        let path = format!("concat!(env!({root:?}), \"/\", {file:?})");
        writeln!(table, "({file:?}, {{ static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!({path})); &FILE.0 }}),")?;
    }
    // This script has the crate's features too, and must not derive what only the crate has a library for.
    if cfg!(feature = "lsp") {
        println!("cargo::rustc-cfg=schemas");
    }
    Ok(fs::write(out.join("embedded.rs"), table + "] }")?)
}

fn compile(name: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let pack = pack::Pack::folder(&Path::new("languages").join(name))?;
    Ok(postcard::to_allocvec(&(&pack.settings, pack.compile(None)?))?)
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
