//! Texts that mix languages, and texts whose language is not given.

use std::sync::LazyLock;

use negspec::{Assertion, Builder, Detector, Error, Kind, Target};

use crate::sandbox::Sandbox;
use crate::sound;

const TERMS: [&str; 11] =
    ["fever", "cough", "diabetes", "pneumonia", "ALL", "fièvre", "toux", "fiebre", "发热", "咳嗽", "حمى"];

fn builder(language: &str) -> Builder {
    Detector::builder().language(language).terms(TERMS)
}

static AUTO: LazyLock<Detector> = LazyLock::new(|| builder("auto").build().unwrap());

/// Each mention's label, after a `-` if it is negated.
fn mentions(detector: &Detector, text: &str) -> String {
    let analysis = detector.analyze(text).unwrap();
    sound::check(text, &analysis);
    assert!(analysis.findings.is_sorted_by_key(|finding| finding.sentence.start));
    let shown = |own: &Assertion| format!("{}{}", if own.negated() { "-" } else { "" }, own.label.as_ref().unwrap());
    analysis.targets.iter().map(shown).collect::<Vec<_>>().join(" ")
}

fn check(language: &str, cases: &[(&str, &str)]) {
    let detector = builder(language).build().unwrap();
    for (text, expected) in cases {
        assert_eq!(mentions(&detector, text), *expected, "{language}: {text}");
        let trees = detector.parse(text).unwrap();
        assert_eq!(
            detector.analyze_parsed(text, &trees, Vec::<Target>::new()).unwrap(),
            detector.analyze(text).unwrap()
        );
    }
}

#[test]
fn a_sentence_in_another_latin_language_is_read_with_its_pack() {
    check(
        "fr",
        &[
            ("The patient denies fever, but has a cough.", "-fever cough"),
            ("No pneumonia.", "-pneumonia"),
            ("Pas de fièvre. She denies any cough. Toux sèche. Niega fiebre.", "-fièvre -cough toux -fiebre"),
            ("Pas de toux après un no flow de 5 minutes.", "-toux"),
            // The English pack knows that "all" is a word.
            ("They all had a fever.", "fever"),
        ],
    );
    check(
        "en",
        &[
            ("No cough. Le patient n'a pas de fièvre.", "-cough -fièvre"),
            ("Denies fever since Hospital de la Paz, PAS stain sent.", "-fever"),
            ("Cough for a week. 无发热。لا توجد حمى.", "cough -发热 -حمى"),
            ("No evidence of 发热.", "-发热"),
            // Without their accents, these are French words too.
            ("Objective: mere non-diabetes", "-diabetes"),
        ],
    );
}

#[test]
fn english_in_a_chinese_or_arabic_note_is_read_as_english() {
    check(
        "zh",
        &[
            ("患者咳嗽3天。No fever. 无发热。", "咳嗽 -fever -发热"),
            ("胸片已完成。Pneumonia was ruled out.", "-pneumonia"),
            ("患者神志清，no fever or cough，咳嗽3天。", "-fever -cough 咳嗽"),
            ("患者<b>咳嗽</b>。<br>Denies&nbsp;fever.", "咳嗽 -fever"),
        ],
    );
    check("ar", &[("المريض يعاني من حمى.\nThere is no sign of\npneumonia.", "حمى -pneumonia")]);
}

#[test]
fn latin_terms_do_not_switch_a_sentence() {
    check(
        "zh",
        &[("无 shortness of breath and cough。", "-cough"), ("否认发热、fever and cough。", "-发热 -fever -cough")],
    );
    check("ar", &[("لا يعاني من diabetes of the young", "-diabetes")]);
}

#[test]
fn a_section_goes_on_over_another_language_and_ends_at_its_header() {
    let detector = builder("zh").build().unwrap();
    for text in
        ["家族史：\nThere is diabetes.\nAssessment\nHe has a fever.", "Family history:\n咳嗽多年。\n现病史\n发热3天。"]
    {
        let targets = detector.analyze(text).unwrap().targets;
        assert_eq!(targets.iter().map(|own| own.is(Kind::EXPERIENCER)).collect::<Vec<_>>(), [true, false], "{text}");
    }
}

#[test]
fn a_pack_of_ones_own_and_a_preset_never_switch() {
    let sandbox = Sandbox::with(&[("pack.yaml", "format: 1\nextends: en\n")]);
    for options in [builder("en").rules(sandbox.path("")), builder("en").preset("negex")] {
        assert_eq!(mentions(&options.build().unwrap(), "Il n'a aucune fièvre."), "fièvre");
        assert!(options.language("auto").build().unwrap_err().to_string().contains("built-in packs"));
    }
}

#[test]
fn auto_finds_the_language_of_each_text() {
    for (text, language, expected) in [
        ("No fever.", "en", "-fever"),
        ("No fiebre.", "es", "-fiebre"),
        (
            "Ensayo de fase 2 de un inhibidor oral, solo o combinado con cisplatino, frente a placebo en carcinoma de mama.",
            "es",
            "",
        ),
        ("Abdomen blando, no doloroso.", "es", ""),
        (
            "Pas de fièvre. He denies any cough, dit-on. Le patient est en forme et rentre chez lui.",
            "fr",
            "-fièvre -cough",
        ),
        ("CT、MRI 示无发热。", "zh", "-发热"),
        ("لا توجد حمى بعد amoxicillin", "ar", "-حمى"),
    ] {
        assert_eq!(AUTO.for_text(text).unwrap().language(), Some(language), "{text}");
        assert_eq!(mentions(&AUTO, text), expected, "{text}");
    }
}

const GERMAN: &str = "Der Patient wurde gestern mit starken Schmerzen in der Brust aufgenommen. Er hat kein Fieber und \
                      keinen Husten, aber seit einer Woche ist ihm übel.";

#[test]
fn auto_refuses_a_long_text_in_a_language_with_no_pack() {
    for (text, name) in [
        (GERMAN, "German"),
        (
            "Paciente de 45 anos, internado durante 3 dias por náuseas e vómitos. Não refere febre nem tosse, e foi tratado com soro.",
            "Portuguese",
        ),
        (
            "Pacjent został wczoraj przyjęty z silnym bólem w klatce piersiowej. Nie ma gorączki ani kaszlu, ale od tygodnia ma nudności.",
            "Polish",
        ),
        (
            "O doente foi internado ontem com dores no peito. Não tem febre nem tosse, mas há uma semana que se sente muito cansado.",
            "Portuguese",
        ),
        (
            "Il paziente è stato ricoverato ieri con un forte dolore al petto. Non ha la febbre né la tosse, ma da una settimana è molto stanco.",
            "Italian",
        ),
        (
            "Пациент поступил вчера с сильной болью в груди. Температуры и кашля нет, но уже неделю его тошнит.",
            "Russian",
        ),
        ("患者は昨日、強い胸の痛みで入院しました。熱も咳もありませんが、一週間前から吐き気があります。", "Japanese"),
        ("بیمار دیروز با درد شدید قفسه سینه بستری شد. تب و سرفه ندارد ولی از یک هفته پیش حالت تهوع دارد.", "Persian"),
    ] {
        assert!(matches!(AUTO.analyze(text), Err(Error::Language(found)) if found == name), "{name}");
    }
}

#[test]
fn codes_numbers_and_latin_names_are_ordinary() {
    let names = "Staphylococcus aureus, Escherichia coli, Klebsiella pneumoniae, Candida albicans, musculus biceps brachii, \
                 vena cava inferior, arteria carotis interna, os coxae, ductus arteriosus";
    let drugs =
        "metformin 500 mg bid, lisinopril 10 mg qd, atorvastatin 40 mg qhs, omeprazole 20 mg po, salbutamol prn, ";
    for text in [names, &drugs.repeat(3), &"I10 E11.9 Na 140 K 4.1 Hb 13.2 ".repeat(20), "", "μ 5"] {
        assert!(AUTO.analyze(text).is_ok(), "{text}");
    }
}

#[test]
fn the_command_names_the_language_that_it_found() {
    let records = format!("text,lang\nNo fever.,\nPas de toux.,\nNo fever.,es\n\"{GERMAN}\",\n");
    let sandbox = Sandbox::with(&[("notes.csv", &records), ("note.txt", "无发热。")]);
    let output = sandbox.expect(1, "annotate notes.csv --lang auto --keep-going");
    let languages: Vec<_> = output.split("\"lang\":\"").skip(1).map(|rest| &rest[..2]).collect();
    assert_eq!(languages, ["en", "fr", "es"]);
    assert!(output.contains("German") && !output.contains("Brust"), "{output}");
    assert!(sandbox.expect(0, "annotate note.txt --lang auto").contains("\"lang\":\"zh\""));
    assert!(sandbox.expect(0, "parse note.txt --lang auto").contains("\t发热\t"));
}

#[test]
fn swapped_columns_do_not_print_a_record() {
    let sandbox = Sandbox::with(&[("notes.csv", "text,lang\nen,Secret has HIV\nen,de-escalated Secret\nen,Eve\n")]);
    for options in ["", "--lang en", "--lang auto", "--preset negex"] {
        let output = sandbox.expect(1, &format!("annotate notes.csv --keep-going {options}")).to_lowercase();
        assert!(output.contains("swapped") && !output.contains("secret") && !output.contains("`eve"), "{output}");
    }
}
