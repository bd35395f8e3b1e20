//! A rule file of the tool that `MEMBER` names. A pack that is imported must load.
#![no_main]

use negspec::Error;
use negspec::import::{Importer, RuleFile, Tool};
use negspec_fuzz::{TEXT, analyze, folder, member, pack};

const TOOLS: [Tool; 5] = [Tool::Negex, Tool::Medspacy, Tool::Pycontext, Tool::Negspacy, Tool::Negbio];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let tool = TOOLS.into_iter().find(|tool| tool.name().eq_ignore_ascii_case(member())).unwrap();
    match Importer::new(tool, "en").import(&[RuleFile::new("rules", text)]) {
        Ok(own) => {
            let files = [("pack.yaml", &own.manifest), ("lexicon.yaml", &own.lexicon), ("main.rules", &own.rules)];
            let written = folder(&files.map(|(name, text)| (name, text.as_bytes())));
            analyze(&pack::builder(written.path()).build().unwrap(), TEXT);
        }
        // One bad rule is to be skipped with its line, and must not cost the user all the others.
        Err(error @ Error::Pack(_)) => assert!(error.to_string().contains("limit"), "{error}"),
        Err(_) => {}
    }
});
