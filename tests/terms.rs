//! What a term matches, and the status of its mentions.

use negspec::{Detector, Presence, Term};

fn detector(language: &str, terms: impl IntoIterator<Item = impl Into<Term>>) -> Detector {
    Detector::builder().language(language).terms(terms).build().unwrap()
}

/// Each case is a text, ` => `, and its mentions as `words: status`, parted by ` | `.
#[track_caller]
fn check(detector: &Detector, cases: &[&str]) {
    let shown = |case: &&str| {
        let text = case.split(" =>").next().unwrap();
        let targets = detector.analyze(text).unwrap().targets;
        let mentions = targets.iter().map(|own| format!(" {}: {}", &text[own.span.clone()], Presence::of(own).name()));
        format!("{text} =>{}", Vec::from_iter(mentions).join(" |"))
    };
    let wrong: Vec<_> = cases.iter().map(shown).zip(cases).filter(|(found, case)| found != *case).collect();
    assert!(wrong.is_empty(), "found, and expected: {wrong:#?}");
}

fn labels(detector: &Detector, text: &str) -> Vec<String> {
    detector.analyze(text).unwrap().targets.into_iter().filter_map(|mention| mention.label).collect()
}

#[test]
fn english_terms_inflect() {
    let terms =
        ["pleural effusion", "opacity", "metastasis", "thrombus", "seizures", "foot", "vomiting", "mass", "discharge"];
    check(
        &detector("en", terms),
        &[
            "No pleural effusions or opacities. => pleural effusions: absent | opacities: absent",
            "Metastases and thrombi in both feet. => Metastases: present | thrombi: present | feet: present",
            "She had a seizure and vomited. => seizure: present | vomited: present",
            "NO MASSES. => MASSES: absent",
            "Discharged home. =>",
        ],
    );
}

#[test]
fn an_inflection_changes_no_meaning() {
    let english = detector("en", ["AIDS", "aid", "hearing aid", "mets", "shingles", "CAT", "leg", "ard"]);
    check(
        &english,
        &[
            "We met under a shingle, with two cats and visual aids. =>",
            "She has ARDS. =>",
            "Wears hearing aids. => hearing aids: present",
            "BOTH LEGS HURT. => LEGS: present",
        ],
    );
    assert_eq!(labels(&english, "He has AIDS."), ["AIDS"]);
    check(
        &detector("es", ["sida", "caso", "herida"]),
        &["Ha sido herido en casa. =>", "Sin heridas. => heridas: absent"],
    );
    check(&detector("fr", ["foie", "gorge", "sel"]), &["Une gorgée deux fois, une selle. =>"]);
}

#[test]
fn an_inflection_leaves_a_word_to_the_term_that_spells_it() {
    let english = detector("en", [Term::new("stone", "one"), Term::new("stones", "many")]);
    assert_eq!(labels(&english, "Stones, and a stone."), ["many", "one"]);
}

#[test]
fn terms_inflect_in_the_other_languages() {
    check(
        &detector("es", ["derrame pleural", "lesión", "fumador", "diabético"]),
        &[
            "Sin derrames pleurales ni lesiones. => derrames pleurales: absent | lesiones: absent",
            "Fumadora y diabética. => Fumadora: present | diabética: present",
        ],
    );
    check(
        &detector("fr", ["épanchement pleural", "fumeur", "hypertendu", "œil"]),
        &[
            "Pas d'épanchements pleuraux. => épanchements pleuraux: absent",
            "Fumeuse, hypertendue, les yeux rouges. => Fumeuse: present | hypertendue: present | yeux: present",
        ],
    );
    check(
        &detector("ar", ["التهاب", "نوبة", "ورم", "السكري", "حمل", "ألم", "آفة", "ورم خبيث"]),
        &[
            "لا توجد التهابات => التهابات: absent",
            "يعاني من نوبات وأورام => نوبات: present | وأورام: present",
            "يأخذ علاجا للسكري => للسكري: present",
            "لا توجد آفات أو أورام خبيثة => آفات: absent | أورام خبيثة: absent",
            "زاد ورمها => ورمها: present",
            "المهم أن حملة بدأت =>",
        ],
    );
}

#[test]
fn a_negating_affix_counts_where_the_pack_reads_it() {
    let terms = ["smoker", "febrile", "pain", "chest pain", "trophy", "small cell cancer", "cancer", "union"];
    check(
        &detector("en", terms),
        &[
            "He is a nonsmoker. => smoker: absent",
            "Both are non-smokers. => smokers: absent",
            "Afebrile and pain-free. => febrile: absent | pain: absent",
            "She is chest pain free. => chest pain: absent",
            "Painless jaundice. => Pain: absent",
            "Atrophy and nonunion. =>",
            "Nonsmall cell cancer. => small cell cancer: absent | cancer: present",
        ],
    );
    check(&detector("en", ["smoker", "nonsmoker"]), &["A nonsmoker. => nonsmoker: present"]);
    check(&detector("es", ["febril"]), &["Está afebril. => febril: absent"]);
    check(&detector("fr", ["fébrile"]), &["Patient afébrile. => fébrile: absent"]);
}

#[test]
fn an_affix_may_put_a_term_in_the_past() {
    check(
        &detector("es", [Term::from("fumador").chronic(), "tracción".into()]),
        &["Mujer exfumadora. => fumadora: historical", "Extracción dental. =>"],
    );
    check(&detector("en", ["smoker", "tension"]), &["An exsmoker with good extension. => smoker: historical"]);
}

#[test]
fn a_star_makes_a_stem_only_at_the_end_of_a_word() {
    check(
        &detector("en", ["opacit*", "HLA-B*57", "T2*", "calcif* granul*"]),
        &[
            "No opacities. => opacities: absent",
            "Calcified granulomata. => Calcified granulomata: present",
            "HLA-B*57 on T2* images. => HLA-B*57: present | T2*: present",
            "HLA-B27, HLA-Bw 57 and T2w images. =>",
        ],
    );
}

#[test]
fn a_term_with_a_gap_is_one_mention() {
    check(
        &detector("en", ["heart ~3 enlarged", "pain ~3 chest", "murmur"]),
        &[
            "Heart enlarged. => Heart enlarged: present",
            "The heart is not enlarged. => heart is not enlarged: absent",
            "The heart isn't enlarged. => heart isn't enlarged: absent",
            "The heart may be enlarged. => heart may be enlarged: uncertain",
            "Heart without murmur is enlarged. => Heart without murmur is enlarged: present | murmur: absent",
            "No pain in the chest. => pain in the chest: absent",
            "Pain not in the chest. => Pain not in the chest: absent",
            "Heart: enlarged => Heart: enlarged: present",
            "Heart and liver are enlarged. => Heart and liver are enlarged: present",
            "The heart is stable but enlarged. => heart is stable but enlarged: present",
            "The heart is now very much enlarged. =>",
        ],
    );
    check(&detector("zh", ["心脏~3增大"]), &["心脏未见增大。 => 心脏未见增大: absent", "心脏正常，肝增大。 =>"]);
    check(
        &detector("es", ["corazón ~3 aumentado"]),
        &["El corazón no está aumentado. => corazón no está aumentado: absent"],
    );
}

#[test]
fn a_gap_leads_into_no_other_statement() {
    check(
        &detector("en", ["heart ~5 enlarged"]),
        &[
            "Heart normal, liver enlarged. =>",
            "Heart normal and liver enlarged. =>",
            "heart normal liver enlarged =>",
            "Heart normal with liver enlarged. =>",
            "Normal heart and the liver is enlarged. =>",
            "Heart is small but liver enlarged. =>",
            "Heart unseen; liver enlarged. =>",
            "heart unseen.liver enlarged =>",
            "Normal heart. Enlarged liver. =>",
            "Heart: unseen Liver: enlarged =>",
        ],
    );
    check(&detector("fr", ["cœur ~4 augmenté"]), &["Cœur normal, foie augmenté. =>"]);
}

#[test]
fn a_tilde_elsewhere_stands_for_itself() {
    check(
        &detector("en", ["~3 cm", "residual ~50 ml", "grade~2 tear"]),
        &[
            "A cyst of ~3 cm, residual ~50 ml, grade~2 tear. => ~3 cm: present | residual ~50 ml: present | grade~2 tear: present",
            "A residual of 9 ml, a grade 1 tear. =>",
        ],
    );
}

#[test]
fn a_regular_expression_matches_within_a_sentence() {
    let terms = [Term::regex(r"\bT[1-4]N[0-3]\b", "stage"), Term::regex("aorta.*dilated", "ectasia")];
    check(
        &detector("en", terms),
        &[
            "Possibly t2n0. => t2n0: uncertain",
            "The aorta is not dilated. => aorta is not dilated: absent",
            "Normal aorta. Dilated ureter. =>",
        ],
    );
    let refusal = |terms: Vec<Term>| Detector::builder().language("en").terms(terms).build().unwrap_err().to_string();
    assert!(refusal(vec![Term::regex("(open", "x")]).contains("`(open` cannot be used: unclosed group"));
    assert!(refusal(vec![Term::regex("a", "x"); 1001]).contains("more than 1000 regular expressions"));
    assert!(refusal(vec!["a ~1 b ~1 c ~1 d ~1 e".into()]).contains("more than 3 gaps"));
}

#[test]
fn an_excluded_phrase_hides_only_its_own_term() {
    let effusion = Term::from("effusion").excluding(["pericard* {term}", "effusion ~3 knee"]);
    check(
        &detector("en", [effusion, "knee".into()]),
        &[
            "Pericardial effusions. =>",
            "An effusion in the knee. => knee: present",
            "A pericardial effusion and a pleural effusion. => effusion: present",
        ],
    );
}

#[test]
fn a_chronic_condition_is_present_until_it_is_said_to_have_ended() {
    check(
        &detector("en", [Term::from("asthma").chronic(), "stroke".into()]),
        &[
            "History of asthma and stroke. => asthma: present | stroke: historical",
            "Former smoker with a history of asthma. => asthma: present",
            "History of asthma, not in remission. => asthma: present",
            "PMH: asthma, resolved pneumonia. => asthma: present",
            "History of asthma, now in remission. => asthma: historical",
            "History of childhood asthma. => asthma: historical",
            "History of asthma. It has resolved. => asthma: historical",
            "No history of asthma. => asthma: absent",
        ],
    );
    let relative =
        detector("en", [Term::from("asthma").chronic()]).analyze("Her mother has a history of asthma.").unwrap();
    assert!(relative.targets[0].is(negspec::Kind::HISTORICAL));
    let cases = [
        ("es", "asma", "Antecedentes de asma.", "Antecedentes de asma en la infancia."),
        ("fr", "asthme", "Antécédent d'asthme.", "Antécédent d'asthme dans l'enfance."),
        ("zh", "哮喘", "既往有哮喘病史。", "既往有幼时哮喘病史。"),
        ("ar", "ربو", "لديه تاريخ مرضي من الربو.", "لديه تاريخ مرضي من الربو في الطفولة."),
    ];
    for (language, term, lasting, ended) in cases {
        let detector = detector(language, [Term::from(term).chronic()]);
        let status = |text| Presence::of(&detector.analyze(text).unwrap().targets[0]);
        assert_eq!((status(lasting), status(ended)), (Presence::Present, Presence::Historical), "{language}");
    }
}

#[test]
fn a_phrase_states_an_absence_unless_it_is_denied_or_doubted() {
    let drain = Term::from("drain").absent_if(["{term} ~3 removed", "removal of ~2 {term}"]);
    let heart = Term::from("cardiomegaly").absent_if(["heart size ~3 normal"]).uncertain_if(["borderline {term}"]);
    let english = detector("en", [drain, heart]);
    check(
        &english,
        &[
            "The drain was removed. => drain was removed: absent",
            "The drain has not been removed. => drain has not been removed: present",
            "No removal of the drain. => removal of the drain: present",
            "Heart size is not normal. => Heart size is not normal: present",
            "Heart size is probably normal. => Heart size is probably normal: uncertain",
            "no edema heart size normal => heart size normal: absent",
            "Borderline cardiomegaly. => Borderline cardiomegaly: uncertain",
        ],
    );
    let text = "Heart size is normal. No drain.";
    let analysis = english.analyze(text).unwrap();
    let cues = analysis.targets.iter().map(|own| analysis.findings[own.evidence[0].finding].cue.text(text));
    assert_eq!(Vec::from_iter(cues), ["Heart size normal", "No"]);
    assert_eq!(analysis.findings[0].class, "term");
}

#[test]
fn exact_terms_match_only_as_they_are_written() {
    let builder = Detector::builder().language("en").terms(["smoker", "effusion", "opacit*", "heart ~3 enlarged"]);
    check(
        &builder.exact_terms(true).build().unwrap(),
        &[
            "A nonsmoker with effusions and opacities, whose heart is enlarged. =>",
            "An Effusion, opacit* and heart ~3 enlarged. => Effusion: present | opacit*: present | heart ~3 enlarged: present",
        ],
    );
}

#[test]
fn a_gap_keeps_its_status_through_markup_and_other_languages() {
    check(
        &detector("auto", ["heart ~3 enlarged", "fièvre"]),
        &[
            "The <b>heart</b> is not enlarged. => heart</b> is not enlarged: absent",
            "The heart is not enlarged and she is well today. Elle n'a pas de fièvres depuis hier. => heart is not enlarged: absent | fièvres: absent",
        ],
    );
}

#[test]
fn every_term_of_a_long_list_keeps_its_label() {
    let terms = (0..70_000).map(|number| Term::new(format!("type{number} ~1 gout"), format!("label {}", number / 3)));
    let text = "Type0 gout. Type32767 gout. Type32768 acute gout. Type69999 gout. Type70000 gout.";
    let targets = detector("en", terms).analyze(text).unwrap().targets;
    let labels = Vec::from_iter(targets.iter().flat_map(|target| &target.label));
    assert_eq!(labels, ["label 0", "label 10922", "label 10922", "label 23333"]);
}
