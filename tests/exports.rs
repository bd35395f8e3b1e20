//! Notes as record systems export them.

use std::sync::LazyLock;

use negspec::syntax::{GivenWord, Tree};
use negspec::{Detector, Kind, ParsedSentence, Target, sentiment};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::sandbox::Sandbox;
use crate::sound;

const TERMS: [&str; 8] = ["pleural effusion", "fever", "cough", "nausea", "edema", "œdème", "fiebre", "发热"];

fn detector(language: &str) -> Detector {
    Detector::builder().language(language).terms(TERMS).build().unwrap()
}

static ENGLISH: LazyLock<Detector> = LazyLock::new(|| detector("en"));

/// Each mention's label, after a `-` if it is negated.
fn mentions(detector: &Detector, text: &str) -> String {
    let analysis = detector.analyze(text).unwrap();
    sound::check(text, &analysis);
    let shown =
        |own: &negspec::Assertion| format!("{}{}", if own.negated() { "-" } else { "" }, own.label.as_ref().unwrap());
    analysis.targets.iter().map(shown).collect::<Vec<_>>().join(", ")
}

#[test]
fn every_spelling_of_a_line_break_wraps_a_sentence_and_ends_a_line() {
    let endings = r"\n \r\n \\n \.br\ \X0D0A\ \X0D\\X0A\ <br> <BR/> &lt;br&gt; &#10; &#13;&#10; _x000A_ \u000a";
    for ending in endings.split(' ').chain(["\r\r\n", "\n\r", "_x000D_\n", "_x000D_\r\n", "<br />\r\n", "\\par "]) {
        let wrapped = format!("The study of the chest shows no sign of pleural{ending}effusion or{ending}edema.");
        assert_eq!(mentions(&ENGLISH, &wrapped), "-pleural effusion, -edema", "{ending:?}");
        assert_eq!(mentions(&ENGLISH, &format!("no fever{ending}cough")), "-fever, cough", "{ending:?}");
    }
}

#[test]
fn double_spacing_is_undone_only_in_wrapped_text() {
    let wrapped = "The patient came in this morning and says that she has had no nausea,\n\nfever or cough since then.";
    assert_eq!(mentions(&ENGLISH, wrapped), "-nausea, -fever, -cough");
    assert_eq!(mentions(&ENGLISH, &wrapped.replace('\n', "\r\n")), "-nausea, -fever, -cough");
    assert_eq!(mentions(&ENGLISH, "No fever\n\ncough for three days"), "-fever, cough");
}

#[test]
fn entities_are_their_characters() {
    for text in ["No&nbsp;pleural&#32;effusion", "No&amp;nbsp;pleural&#xA0;effusion", "NO&NBSP;PLEURAL EFFUSION"] {
        assert_eq!(mentions(&ENGLISH, text), "-pleural effusion", "{text}");
    }
    assert_eq!(mentions(&ENGLISH, "She doesn&#146;t have a fever."), "-fever");
    assert_eq!(mentions(&detector("fr"), "Pas d&rsquo;&oelig;d&egrave;me."), "-œdème");
}

#[test]
fn a_terminals_colours_hide_no_cue() {
    assert_eq!(mentions(&ENGLISH, "\x1B[32mNo fever\x1B[0m, but a \x1B[01;31m\x1B[Kcough\x1B[m."), "-fever, cough");
}

#[test]
fn emphasis_is_no_part_of_a_cue_or_a_term() {
    for text in
        ["_no_ fever", "*no* fever", "**No** **fever**", "no ***fever***", "**_No_ fever** today", r"\H\No\N\ fever"]
    {
        assert_eq!(mentions(&ENGLISH, text), "-fever", "{text}");
    }
    let tagged = "No <b>pleural</b> <span style=\"color: red; x: 'but'\">effusion</span><!-- but --> or <i>edema</i>.";
    assert_eq!(mentions(&ENGLISH, tagged), "-pleural effusion, -edema");
    assert_eq!(mentions(&detector("zh"), "患者**无**明显**发热**。"), "-发热");
}

#[test]
fn a_pack_still_finds_a_cue_that_it_spells_with_stars() {
    let lexicon = r"flag: {kind: negation, forms: ['\*nf\*']}";
    let sandbox = Sandbox::with(&[("pack.yaml", "format: 1\nextends: en\n"), ("lexicon.yaml", lexicon)]);
    let detector = Detector::builder().rules(sandbox.path("")).build().unwrap();
    assert_eq!(detector.analyze("*nf* fever").unwrap().findings[0].cue.first(), Some(&(0..4)));
}

#[test]
fn blocks_lists_and_tables_are_layout() {
    for (text, expected) in [
        ("<p>No fever</p><p>cough</p>", "-fever, cough"),
        ("<style>.fever {}</style><div>no edema</div>\n<div>cough</div>", "-edema, cough"),
        (
            "<p>Denies:</p>\n<ul>\n <li>fever</li>\n <li><p>nausea</p></li>\n</ul><p>Cough.</p>",
            "-fever, -nausea, cough",
        ),
        ("<table><tr><td>Fever</td><td>No</td></tr><tr><td>Cough</td><td>Yes</td></tr></table>", "-fever, cough"),
    ] {
        assert_eq!(mentions(&ENGLISH, text), expected, "{text}");
    }
}

#[test]
fn a_title_ends_the_section_before_it() {
    for title in ["<h2>On the ward</h2>", "<b>On the ward</b><br>", "**On the ward**\n"] {
        let analysis = ENGLISH.analyze(&format!("Family history:\nedema\n{title}fever")).unwrap();
        let others: Vec<_> = analysis.targets.iter().map(|target| target.is(Kind::EXPERIENCER)).collect();
        assert_eq!(others, [true, false], "{title}");
    }
}

#[test]
fn a_page_number_interrupts_neither_a_sentence_nor_a_list() {
    let footers = [
        "Page 2 of 5",
        "- 2 -",
        "[Página 2/5]",
        "Page 2 sur 5",
        "第 2 页 共 5 页",
        "صفحة ٢ من ٥",
        "MRN 0042   Page 2\x0C",
    ];
    for footer in footers {
        let text = format!("There is no pleural\n\n{footer}\n\neffusion or edema.");
        assert_eq!(mentions(&ENGLISH, &text), "-pleural effusion, -edema", "{footer}");
        assert_eq!(mentions(&ENGLISH, &format!("no fever\n\n{footer}\n\ncough")), "-fever, cough", "{footer}");
    }
}

#[test]
fn a_placeholder_is_one_name() {
    for name in ["[**Last Name (un) 12**]", "[**Name. Not known**]", "**NAME[AAA M. BBB]", "<PERSON>", "[**2150-3-1**]"]
    {
        let text = format!("No {name} fever or cough.");
        assert_eq!(mentions(&ENGLISH, &text), "-fever, -cough", "{name}");
        let analysis = ENGLISH.analyze_targets(&text, std::iter::once(6..10)).unwrap();
        assert!(analysis.targets[0].negated() && analysis.targets[0].span == (6..10) && analysis.findings.len() == 1);
    }
}

#[test]
fn what_only_looks_like_markup_stays_text() {
    let texts = [
        r"C:\new",
        r"C:\new\table.txt",
        r"\\nas\notes\x",
        r"vomiting\nausea",
        r"pain\rash",
        r"M\R\G",
        "<5 mm",
        "a<b and c>d",
    ];
    for text in texts.into_iter().chain([
        "3*4*5 cm",
        "no_fever_here",
        "R&D; AM&PM;",
        "Na 130* K 6*",
        "_x_ yes",
        "page 2 was torn",
    ]) {
        let parsed = ENGLISH.parse(text).unwrap();
        let forms = parsed
            .iter()
            .flat_map(|own| (0..own.tree.words().len()).map(|word| own.tree.form(word, &text[own.span.clone()])));
        assert_eq!(forms.collect::<String>(), text.replace(' ', ""));
    }
}

#[test]
fn offsets_index_the_original() {
    let text = "<p><b>No</b>&nbsp;pleural<br>effusion.</p>";
    let analysis = ENGLISH.analyze(text).unwrap();
    assert_eq!(analysis.findings[0].cue.text(text), "No");
    assert_eq!(analysis.findings[0].scope.text(text), "pleural<br>effusion");
    assert_eq!(&text[analysis.targets[0].span.clone()], "pleural<br>effusion");
    assert_eq!(sentiment::mark(text, &analysis), "<p><b>No</b>&nbsp;pleural_NEG<br>effusion_NEG.</p>");
}

#[test]
fn written_trees_are_those_that_the_rules_saw() {
    let sandbox = Sandbox::with(&[(
        "a.txt",
        "Seen today.<p>No <b>fever</b>&nbsp;today.</p>La paciente no tiene dolor del hombro.",
    )]);
    let rows = sandbox.expect(0, "annotate a.txt --lang en --output conllu");
    assert!(rows.contains("# newpar\n# sent_id = a.txt-14\n# text = No fever today.\n"), "{rows}");
    let fever = rows.lines().find(|row| row.starts_with("2\tfever\t")).unwrap();
    assert!(fever.contains("NegationScope=14"), "{fever}");
    assert!(rows.contains("\ttiene\ttener\t") && rows.contains("6-7\tdel\t"), "{rows}");

    let page = sandbox.expect(0, "annotate a.txt --lang en --output html");
    let trees = Vec::from_iter(page.split("data-words=\"").skip(1).filter_map(|rest| rest.split('"').next()));
    assert_eq!(trees.len(), 2);
    assert!(!trees[0].contains("nbsp") && trees[0].contains("fever") && !trees[1].contains("del"), "{trees:?}");
}

#[test]
fn the_parse_command_keeps_every_character() {
    let text = "*Really* good &amp; <b>cheap</b>\n\n- 2 -\n\n<PERSON> left.";
    let rows = Sandbox::with(&[("a.txt", text)]).expect(0, "parse a.txt --lang en");
    let written: String = rows.lines().filter_map(|row| row.strip_prefix("# text = ")).collect();
    assert_eq!(written.replace(' ', ""), text.replace([' ', '\n'], ""));
}

#[test]
fn a_given_sentence_is_cut_between_a_header_and_its_list() {
    for text in
        ["Denies:\n- fever", "Denies:\n- fever\n- cough\nExam:\n- edema", "No fever <br> cough", "No fever\nor cough"]
    {
        let spans = text
            .split_whitespace()
            .map(|word| word.as_ptr().addr() - text.as_ptr().addr())
            .zip(text.split_whitespace());
        let words = spans.map(|(start, word)| GivenWord {
            span: start..start + word.len(),
            head: (start > 0).then_some(0),
            ..GivenWord::default()
        });
        let given = [ParsedSentence { span: 0..text.len(), tree: Tree::from_words(text, words).unwrap() }];
        let (own, parsed) =
            (ENGLISH.analyze(text).unwrap(), ENGLISH.analyze_parsed(text, &given, None::<Target>).unwrap());
        assert!(parsed.targets[0].negated(), "{text}");
        assert_eq!((parsed.sentences, parsed.targets), (own.sentences, own.targets), "{text}");
    }
}

#[test]
fn a_header_ends_a_section_when_line_breaks_have_become_spaces() {
    for (language, text) in
        [("en", "Family history: edema.  Assessment  Fever."), ("zh", "家族史：父亲发热。  （2）主诉    发热3天。")]
    {
        let analysis = detector(language).analyze(text).unwrap();
        let others: Vec<_> = analysis.targets.iter().map(|target| target.is(Kind::EXPERIENCER)).collect();
        assert_eq!(others, [true, false], "{text}");
    }
}

#[test]
fn a_wrap_may_fall_inside_a_header_or_before_a_name() {
    let header = "She came in this morning with a sore throat. FAMILY\nHISTORY: Gout. Edema.";
    assert!(ENGLISH.analyze(header).unwrap().targets[0].is(Kind::EXPERIENCER));
    let name = "The patient, who came in this morning with her two daughters, says that\n\
                she has never in all her life had measles, mumps, scarlet rash or any\nLassa fever.";
    assert_eq!(mentions(&ENGLISH, name), "-fever");
}

const PIECES: &str = "no|fever|é|无|.|:| | |\n|\n\n|\r|\x0C|\\|\\n|\\.br\\|\\XC3A9\\|\\H\\|\\N\\|\\u00e9|C:|*|**|_|_x000D_|[**|**]|**A[|]|\
    <|>|<b>|</b>|<p>|<h1>|<li>|<td>|<br>|<!--|-->|<PERSON>|&|&amp;|&lt;|&eacute;|&#0;|&nbsp|\nPage 1\n|\n第1页\n";

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_markup_leaves_offsets_sound(pieces in vec(select(PIECES.split('|').collect::<Vec<_>>()), 1..30), edges: (Index, Index)) {
        let text = pieces.concat();
        let bounds: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
        let asked = Some(*edges.0.get(&bounds)..*edges.1.get(&bounds)).filter(|span| !span.is_empty());
        let analysis = ENGLISH.analyze_targets(&text, asked.clone()).unwrap();
        sound::check(&text, &analysis);
        prop_assert!(asked.iter().all(|span| *span == analysis.targets[0].span));
        let trees = ENGLISH.parse(&text).unwrap();
        prop_assert_eq!(ENGLISH.analyze_parsed(&text, &trees, asked.map(Target::from)).unwrap(), analysis);
    }
}
