//! The built-in parsers, their model files and their trainer.

use std::sync::LazyLock;

use negspec::Detector;
use negspec::syntax::conllu::{Reader, Sentence, write_tree};
use negspec::syntax::train::{Scores, Settings, Trainer};
use negspec::syntax::{BuiltinParser, Layer, ModelError, Parser, Relation, Tree};
use proptest::prelude::*;

static PARSERS: LazyLock<Vec<(String, BuiltinParser)>> = LazyLock::new(|| {
    let load = |code: String| {
        let bytes = std::fs::read(format!("{}/languages/{code}/parser.model", env!("CARGO_MANIFEST_DIR"))).unwrap();
        (code, BuiltinParser::from_bytes(bytes.into()).unwrap())
    };
    negspec::languages().into_iter().map(load).collect()
});
static TINY_MODEL: LazyLock<Vec<u8>> = LazyLock::new(|| train("").unwrap());

fn treebank() -> Vec<Sentence> {
    Reader::new(&include_bytes!("data/tiny-es.conllu")[..]).map(Result::unwrap).collect()
}

fn train(settings: &str) -> Result<Vec<u8>, negspec::syntax::train::Error> {
    train_with_words(settings, "")
}

fn train_with_words(settings: &str, words: &str) -> Result<Vec<u8>, negspec::syntax::train::Error> {
    let mut trainer = Trainer::new(Settings::from_yaml(settings)?);
    trainer.add_words(words)?;
    trainer.add_treebank(&[treebank(), treebank(), treebank(), treebank()].concat());
    trainer.train(|_| {})
}

fn parse_with(parser: &BuiltinParser, text: &str) -> Tree {
    let mut tree = Tree::default();
    parser.parse(text, Layer::Morphology, &mut tree).unwrap();
    tree
}

fn parse(language: &str, text: &str) -> Tree {
    parse_with(&PARSERS.iter().find(|(code, _)| code == language).unwrap().1, text)
}

fn forms(language: &str, text: &str) -> String {
    let tree = parse(language, text);
    (0..tree.words().len()).map(|at| tree.form(at, text)).collect::<Vec<_>>().join("|")
}

/// Each word's tag, head and relation.
fn shape(language: &str, text: &str) -> Vec<String> {
    let words = parse(language, text).words().to_vec();
    words.iter().map(|word| format!("{:?} {:?} {:?}", word.tag, word.head, word.relation)).collect()
}

#[test]
fn contractions_and_clitics_are_words() {
    assert_eq!(forms("en", "She doesn’t smoke."), "She|does|n’t|smoke|.");
    assert_eq!(forms("es", "Dolor del hombro al moverlo."), "Dolor|de|el|hombro|a|el|mover|lo|.");
    assert_eq!(forms("es", "Por favor, dámelo."), "Por|favor|,|da|me|lo|.");
    assert_eq!(forms("es", "Muéstramelo ahora."), "Muestra|me|lo|ahora|.");
    assert_eq!(forms("fr", "Il n'a pas mal au bras du côté droit."), "Il|n'|a|pas|mal|à|le|bras|de|le|côté|droit|.");
    assert_eq!(forms("zh", "患者没有发热。"), "患者|没有|发热|。");
    assert_eq!(forms("ar", "ولم يذهب بالسيارة إلى بيته."), "و|لم|يذهب|ب|السيارة|إلى|بيت|ه|.");
}

#[test]
fn other_spellings_get_the_same_tree() {
    for (language, usual, other) in [
        ("en", "No evidence of pneumonia or effusion.", "NO EVIDENCE OF PNEUMONIA OR EFFUSION."),
        ("es", "No se observa lesión hepática.", "NO SE OBSERVA LESION HEPATICA."),
        ("fr", "Pas de lésion hépatique.", "Pas de lesion hepatique."),
        ("fr", "Pas de lésion hépatique.", "Pas de le\u{301}sion he\u{301}patique."),
        ("zh", "患者没有发热。", "患者沒有發熱。"),
        ("ar", "ولم يذهب إلى بيته.", "وَلَمْ يَذْهَـــبْ الى بَيْتِهِ."),
    ] {
        assert_eq!(shape(language, usual), shape(language, other), "{other}");
    }
}

#[test]
fn a_list_without_a_verb_is_one_coordination() {
    for (language, text) in [
        ("en", "No photophobia, vertigo or tinnitus"),
        ("es", "Sin fotofobia, vértigo ni acúfenos"),
        ("zh", "无耳鸣、眩晕及失眠"),
    ] {
        let tree = parse(language, text);
        let conjuncts = tree.words().iter().filter(|word| word.relation == Relation::Conj);
        assert_eq!(conjuncts.map(|word| word.head).collect::<Vec<_>>(), [Some(1); 2], "{text}");
    }
}

/// The form of the head of the first word that is spelt `word`, and their relation.
fn attachment(language: &str, text: &str, word: &str) -> (String, Relation) {
    let tree = parse(language, text);
    let word = tree.words().iter().find(|found| &text[found.span.clone()] == word).unwrap();
    (word.head.map_or("", |head| tree.form(head, text)).to_owned(), word.relation)
}

#[test]
fn a_subject_is_found_far_from_its_verb() {
    for (language, text, subject, verb) in [
        ("zh", "家属担心的骨折已被排除。", "骨折", "排除"),
        ("zh", "气胸（穿刺的常见风险）未发现。", "气胸", "发现"),
        ("ar", "الكسر، الذي توقعه الطبيب، لم يظهر في الأشعة.", "الكسر", "يظهر"),
    ] {
        assert_eq!(attachment(language, text, subject), (verb.to_owned(), Relation::Nsubj), "{text}");
    }
}

#[test]
fn clauses_are_found_without_punctuation() {
    for (language, text, second) in [
        ("es", "SIN FIEBRE REFIERE TOS", "REFIERE"),
        ("zh", "没有发热 咳嗽加重", "加重"),
        ("ar", "لا أعاني من صداع أشعر بدوخة", "أشعر"),
    ] {
        assert_eq!(attachment(language, text, second).1, Relation::Parataxis, "{text}");
    }
}

#[test]
fn verbs_have_lemmas_and_the_features_that_rules_read() {
    for (language, text, verb, lemma, feature) in [
        ("en", "She denied any pain.", 1, "deny", "Tense=Past"),
        ("es", "Es posible que tenga fiebre.", 3, "tener", "Mood=Sub"),
        ("fr", "Il aurait une fracture.", 1, "avoir", "Mood=Cnd"),
        ("fr", "Il faut exclure une fracture.", 2, "exclure", "VerbForm=Inf"),
        ("ar", "قد يكون الألم شديدا.", 1, "كان", "Aspect=Imp"),
    ] {
        let tree = parse(language, text);
        assert_eq!(tree.lemma(verb), lemma);
        assert!(tree.features(verb).contains(feature), "{text}: {}", tree.features(verb));
    }
}

#[test]
fn layers_can_be_asked_for_one_at_a_time() {
    let (parser, text) = (&PARSERS[0].1, "No fever, but a rash.");
    let mut tree = Tree::default();
    for layer in [Layer::Tags, Layer::Heads, Layer::Morphology] {
        parser.parse(text, layer, &mut tree).unwrap();
        parse_with(parser, "Another sentence comes between.");
    }
    assert_eq!(tree.words(), parse_with(parser, text).words());
}

#[test]
fn a_run_of_letters_and_digits_is_a_few_words() {
    assert!(parse("en", &"a1".repeat(5_000)).words().len() < 70);
}

#[test]
fn a_very_long_sentence_is_one_tree() {
    for (language, piece) in [("en", "no "), ("en", "("), ("fr", "de la "), ("zh", "没有发热")] {
        let tree = parse(language, &piece.repeat(20_000));
        assert_eq!(tree.words().iter().filter(|word| word.head.is_none()).count(), 1);
        assert_eq!(tree.words().last().unwrap().span.end, piece.repeat(20_000).trim_end().len());
    }
}

proptest! {
    /// The reader checks that spans are in order and that heads form no cycle.
    #[test]
    fn any_text_gives_valid_conllu(text in r"(\PC|\s|[a-zA-Z.,'’-]{1,9}|del|du|dámelo|n't|没有|[ا-ي\u{64B}-\u{652}]{1,6}|\u{301}|\u{0}){0,25}") {
        for (_, parser) in PARSERS.iter() {
            let (tree, mut rows) = (parse_with(parser, &text), String::new());
            write_tree(&mut rows, "1", &text, &tree);
            let read: Vec<_> = Reader::new(rows.as_bytes()).collect::<Result<_, _>>().unwrap();
            prop_assert_eq!(read.iter().map(|sentence| sentence.tree().words().len()).sum::<usize>(), tree.words().len());
            prop_assert_eq!(tree.words().iter().filter(|word| word.relation == Relation::Root).count(), read.len());
        }
    }

    /// The checksum is put right, so that the damage reaches the code behind it.
    #[test]
    fn a_damaged_model_never_panics(changes in prop::collection::vec((any::<prop::sample::Index>(), any::<bool>(), any::<u8>()), 1..40)) {
        let mut bytes = TINY_MODEL.clone();
        let length = bytes.len() - 24;
        for (place, early, byte) in changes {
            bytes[24 + place.index(if early && byte < 16 { 2000 } else { length })] = byte;
        }
        let mut checksum = flate2::Crc::new();
        checksum.update(&bytes[24..]);
        bytes[20..24].copy_from_slice(&checksum.sum().to_le_bytes());
        match BuiltinParser::from_bytes(bytes.into()) {
            Ok(parser) => prop_assert!(!parse_with(&parser, "No hay dolor del hombro.").words().is_empty()),
            Err(error) => prop_assert_eq!(error, ModelError::Corrupt),
        }
    }
}

#[test]
fn a_bad_model_file_says_what_is_wrong() {
    let error = |bytes: &[u8]| BuiltinParser::from_bytes(bytes.to_vec().into()).unwrap_err();
    let changed = |at: usize, byte: u8| [&TINY_MODEL[..at], &[byte], &TINY_MODEL[at + 1..]].concat();
    assert_eq!(error(b""), ModelError::NotAModel);
    assert_eq!(error(b"# sent_id = 1"), ModelError::NotAModel);
    assert_eq!(error(&changed(16, 200)), ModelError::Version(200));
    assert_eq!(error(&changed(5000, !TINY_MODEL[5000])), ModelError::Corrupt);
    for length in [5, 18, 22, 100, TINY_MODEL.len() - 1] {
        assert_eq!(error(&TINY_MODEL[..length]), ModelError::Corrupt);
    }
}

#[test]
fn training_fits_its_treebank_and_is_reproducible() {
    let parser = BuiltinParser::from_bytes(TINY_MODEL.clone().into()).unwrap();
    let scores = Scores::measure(&parser, &treebank()).unwrap();
    assert!(scores.words == 100.0 && scores.lemmas > 95.0 && scores.labelled > 95.0, "{scores}");
    assert!(train("").unwrap() == *TINY_MODEL);
}

#[test]
fn a_thorough_model_fits_its_treebank_and_has_the_later_version() {
    let bytes = train("{thorough: true, stems: {nouns: {suffixes: [es, s, '']}}, restyle: {run_on: 1}}").unwrap();
    assert_eq!((bytes[16], TINY_MODEL[16]), (2, 1));
    let scores = Scores::measure(&BuiltinParser::from_bytes(bytes.into()).unwrap(), &treebank()).unwrap();
    assert!(scores.words == 100.0 && scores.labelled > 95.0, "{scores}");
}

#[test]
fn frames_draw_on_listed_words() {
    let settings = "fragments: {count: 60, frames: [$noun $quality/1/amod]}";
    let words = "[{forms: '*/NOUN/noun *s/NOUN/noun', words: quiste}, {forms: '*/ADJ/quality', words: renal}]";
    let parser = BuiltinParser::from_bytes(train_with_words(settings, words).unwrap().into()).unwrap();
    assert_eq!(parse_with(&parser, "quistes renal").words()[1].relation, Relation::Amod);

    let error = train_with_words("", "[{forms: '*/NN', words: quiste}]").unwrap_err().to_string();
    assert!(error.contains("`*/NN` needs"), "{error}");
}

#[test]
fn a_clitic_without_letters_is_never_split_off() {
    for clitic in ["''", "x", "lo x"] {
        let settings =
            format!("{{spelling: {{ignore: x, fold: eé}}, words: {{enclitics: [{clitic}], unaccent_hosts: true}}}}");
        let parser = BuiltinParser::from_bytes(train(&settings).unwrap().into()).unwrap();
        assert!(parse_with(&parser, "Sí, dámelo.").words().iter().all(|word| !word.span.is_empty()));
    }
}

#[test]
fn bad_settings_are_named() {
    for (settings, message) in [
        ("pases: 3", "unknown field `pases`"),
        ("passes: 0", "from 1 to 1000"),
        ("relations: {obj: dobj}", "`dobj` is not a relation"),
        ("restyle: {undotted: abc}", "`abc` is not a pair"),
        ("fragments: {count: 1, frames: [no/ADV/1/advmod]}", "one root"),
        ("fragments: {count: 1, frames: [$verbs]}", "no phrases called `verbs`"),
    ] {
        let error = train(settings).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[cfg(feature = "cli")]
#[test]
fn a_pack_can_name_a_model_that_the_command_trained() {
    let sandbox = crate::sandbox::Sandbox::with(&[
        ("tiny.conllu", include_str!("data/tiny-es.conllu")),
        ("pack/pack.yaml", "format: 1\nextends: es\nparser: own.model\n"),
    ]);
    assert!(
        sandbox.expect(0, "train-parser tiny.conllu --lang gl --dev tiny.conllu --out pack/own.model").contains("LAS")
    );
    assert!(sandbox.expect(1, "train-parser tiny.conllu --lang gl --out tiny.conllu").contains("also the output"));

    let parses = Detector::builder().rules(sandbox.path("pack")).build().unwrap().parse("No hay fiebre.").unwrap();
    assert_eq!(parses[0].tree.features(1), "Mood=Ind|Tense=Pres|VerbForm=Fin");
}
