//! Lists the names of columns in a message. A file without a header has a patient's record in their place.

/// The words that names of columns are made of. No other word is shown.
const WORDS: &str = "abstract accession admission age assessment author body case category chart class clinical code \
    col column comment concept conclusion content count created cui data date department description diagnosis \
    discharge doc document encounter end entity entry field file finding free full hadm history id identifier \
    impression index input item key kind label lang language line message mrn name narrative no note num number \
    observation output paragraph passage patient phrase plan provider raw reason record remark report result review \
    row score section sent sentence seq sex snippet sort source span start status string study subject summary \
    synonym tag target term text time title transcript transcription txt type unnamed value visit ward word \
    comentario contenido descripción edad etiqueta fecha frase historia idioma informe nombre nota observaciones \
    paciente término texto commentaire compte contenu langue libellé nom rapport rendu terme texte \
    编号 标签 病历 报告 内容 日期 文本 姓名 诊断 النص التاريخ التقرير الرقم ملاحظات نص";
/// How many names a message shows.
const SHOWN: usize = 100;

/// The names that are plainly such, and the number of the rest.
pub(crate) fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let (mut shown, mut others) = (Vec::new(), 0);
    for name in names.map(str::trim).filter(|name| !name.is_empty()) {
        match shown.len() < SHOWN && is_plain(name) {
            true => shown.push(format!("`{name}`")),
            false => others += 1,
        }
    }
    match (shown.join(", "), others) {
        (shown, 0) if shown.is_empty() => "none".to_owned(),
        (shown, 0) => shown,
        (shown, _) if shown.is_empty() => format!("{others}, not shown as they may be a record's text"),
        (shown, _) => format!("{shown} and {others} more, not shown as they may be a record's text"),
    }
}

/// Whether a name is all known words, such as `NoteText`, `report_id` or `comment 2`.
fn is_plain(name: &str) -> bool {
    if name.len() > 64 || !name.starts_with(char::is_alphabetic) {
        return false;
    }
    let mut spaced = String::new();
    for (letter, before) in name.chars().zip(" ".chars().chain(name.chars())) {
        let starts = letter.is_uppercase() && before.is_lowercase() || letter.is_numeric() && !before.is_numeric();
        spaced.extend(starts.then_some(' ').into_iter().chain(letter.to_lowercase()));
    }
    let is_known = |word: &str| WORDS.split(' ').any(|known| word == known || word.strip_suffix('s') == Some(known));
    spaced.split([' ', '_', '-', '.']).all(|word| word.len() <= 1 || is_known(word))
}
