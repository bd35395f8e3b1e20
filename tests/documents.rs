//! PDF, DOCX and HTML as input. The Python tests read what real programs write.

#[allow(unused_imports, reason = "each format's tests need its feature")]
use {crate::cli::records, crate::sandbox::Sandbox};

/// The text of a file, which must be the same on standard input.
#[cfg(any(feature = "docx", feature = "html", feature = "pdf"))]
fn text(name: &str, content: impl AsRef<[u8]>, options: &str) -> String {
    let sandbox = Sandbox::with(&[]);
    sandbox.write(name, content);
    let named = records(&sandbox, &format!("annotate {name} -l en --parser none {options}")).remove(0);
    let mut command = sandbox.command(&format!("annotate -l en --parser none {options}"));
    let piped = command.stdin(std::fs::File::open(sandbox.path(name)).unwrap()).output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&piped).unwrap()["text"], named["text"]);
    named["text"].as_str().unwrap().to_owned()
}

#[track_caller]
fn refusal(name: &str, content: impl AsRef<[u8]>, options: &str) -> String {
    let sandbox = Sandbox::with(&[]);
    sandbox.write(name, content);
    let message = sandbox.expect(1, &format!("annotate {name} -l en --parser none {options}"));
    assert!(!message.contains("fever") && !message.contains("panick"), "{message}");
    message
}

#[test]
fn a_damaged_document_is_refused_and_a_build_without_its_format_says_so() {
    for (name, built) in [("a.pdf", cfg!(feature = "pdf")), ("a.docx", cfg!(feature = "docx"))] {
        let wanted = if built { "damaged or cut short".to_owned() } else { format!("feature `{}`", &name[2..]) };
        assert!(refusal(name, "%PDF-1.7\nNo fever", "").contains(&wanted));
    }
}

#[cfg(feature = "html")]
mod html {
    use super::*;

    #[test]
    fn a_page_reads_as_a_browser_shows_it() {
        let page = "<!DOCTYPE html><title>Fever</title><script>if (a<b) fever()</script><h2>Exam</h2>\
            <p>No\n  <b>fever</b> &amp; <del>no</del> rash.<br>Well<p>Denies:<ul><li>pain<li><p>itch</ul>\
            <div style='display: none'><div>gout</div> cough</div><p><b>Course</b></p>\
            <table><tr><td>Cough:<td>No<tr><td>No mass<td><p>cyst</table><pre>a\n  b</pre>\
            <input type=checkbox> edema <select><option>Yes<option selected>No</select>";
        let shown = "## Exam\n\nNo fever & rash.\nWell\n\nDenies:\n- pain\n- itch\n\n**Course**\n\n\
            Cough: No\nNo mass | cyst\n\na\n  b\n\n☐ edema No";
        assert_eq!(text("a.html", page, ""), shown);
        assert!(refusal("a.html", "<p>Well.<span hidden>x<p>No fever.", "").contains("never closed"));
        assert!(refusal("a.html", "<img src=scan.png>", "").contains("no text"));
    }

    #[test]
    fn a_page_is_in_the_encoding_that_it_names() {
        let named = b"<html><meta http-equiv=Content-Type content='text/html; charset=windows-1252'>Fi\xe8vre";
        assert_eq!(text("a.htm", named, ""), "Fièvre");
        assert_eq!(text("a.htm", b"<html>Fi\xe8vre", "--encoding latin-1"), "Fièvre");
        assert!(refusal("a.htm", b"<html>Fi\xe8vre", "").contains("--encoding"));
    }

    #[test]
    fn a_folder_gives_its_documents_and_no_leftovers() {
        let files = [("in/a.html", "<p>No fever"), ("in/b.html", "<p>"), ("in/~$a.docx", "x"), ("in/_SUCCESS", "")];
        let sandbox = Sandbox::with(&files);
        // The second run finds the report of the first in the folder.
        for _ in 0..2 {
            let errors = sandbox.expect(1, "annotate in -l en --keep-going -o in/report.html");
            assert!(errors.contains("b.html: it has no text") && errors.contains("1 of 2 records"), "{errors}");
        }
    }
}

#[cfg(feature = "docx")]
mod docx {
    use std::io::{Cursor, Write};

    use super::*;

    fn docx(body: &str) -> Vec<u8> {
        let schemas = "http://schemas.openxmlformats.org";
        let types = format!(
            "<Types xmlns='{schemas}/package/2006/content-types'><Override PartName='/word/document.xml' \
             ContentType='application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml'/></Types>"
        );
        let relations = format!(
            "<Relationships xmlns='{schemas}/package/2006/relationships'><Relationship Id='r' \
             Type='{schemas}/officeDocument/2006/relationships/officeDocument' Target='word/document.xml'/></Relationships>"
        );
        let body = body.replace('[', "<w:r><w:t xml:space='preserve'>").replace(']', "</w:t></w:r>");
        let document =
            format!("<w:document xmlns:w='{schemas}/wordprocessingml/2006/main'><w:body>{body}</w:body></w:document>");
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, part) in
            [("[Content_Types].xml", types), ("_rels/.rels", relations), ("word/document.xml", document)]
        {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(part.as_bytes()).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    #[test]
    fn paragraphs_lists_and_tables_stay_apart_and_deletions_are_left_out() {
        let item = "<w:p><w:pPr><w:numPr><w:ilvl w:val='0'/><w:numId w:val='1'/></w:numPr></w:pPr>";
        let body = format!(
            "<w:p>[No fever]</w:p><w:p><w:del><w:r><w:delText>No </w:delText></w:r></w:del><w:ins>[Has ]</w:ins>[cough]\
             <w:r><w:rPr><w:strike/></w:rPr><w:t> absent</w:t></w:r><w:moveFrom>[ not]</w:moveFrom></w:p>\
             <w:p>[Denies:]</w:p><w:p>[pain]</w:p><w:p>[itch]</w:p><w:p/>{item}[rash]</w:p>{item}[gout]</w:p>\
             <w:tbl><w:tr><w:tc><w:p>[No mass]</w:p></w:tc><w:tc><w:p>[cyst]</w:p></w:tc></w:tr>\
             <w:tr><w:trPr><w:del w:id='1'/></w:trPr><w:tc><w:p><w:del>[gone]</w:del></w:p></w:tc></w:tr>\
             <w:tr><w:tc><w:p>[Edema]</w:p></w:tc><w:tc><w:p>[No]</w:p></w:tc></w:tr></w:tbl><w:p>[End]</w:p>"
        );
        let shown =
            "No fever\n\nHas cough\n\nDenies:\npain\nitch\n\n- rash\n- gout\n\nNo mass | cyst\nEdema | No\n\nEnd";
        assert_eq!(text("a.docx", docx(&body), ""), shown);
    }

    #[test]
    fn a_document_that_is_empty_locked_or_too_large_is_refused() {
        assert!(refusal("a.docx", docx("<w:p/>"), "").contains("no text"));
        assert!(refusal("a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "").contains("password"));
        let large = docx(&" ".repeat(5 << 20));
        assert!(refusal("a.docx", large, "--max-record-mib 1").contains("unpacks to more than 4 MiB"));
    }
}

#[cfg(feature = "pdf")]
mod pdf {
    use super::*;

    /// A picture over most of a page.
    const SCAN: &str = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q ";

    /// It has no table of its objects, which a reader must then find.
    fn pdf(pages: &[&str]) -> String {
        let font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>";
        let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 3 + 2 * page)).collect();
        let mut objects = vec![
            "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
            format!("<</Type/Pages/Count {}/Kids[{kids}]/MediaBox[0 0 600 800]/Resources<<{font}>>>>", pages.len()),
        ];
        for page in pages {
            objects.push(format!("<</Type/Page/Parent 2 0 R/Contents {} 0 R>>", objects.len() + 2));
            objects.push(format!("<</Length {}>>\nstream\n{page}\nendstream", page.len()));
        }
        let objects: String = objects.iter().zip(1..).map(|(own, at)| format!("{at} 0 obj\n{own}\nendobj\n")).collect();
        format!("%PDF-1.4\n{objects}trailer\n<</Root 1 0 R>>\n%%EOF\n")
    }

    fn at(x: usize, y: usize, words: &str) -> String {
        format!("BT /F 10 Tf {x} {y} Td ({words}) Tj ET ")
    }

    #[test]
    fn lines_cells_and_a_forms_answers_are_put_together() {
        let drawn = [
            at(50, 700, "Cough:"),
            at(50, 688, "No fever"),
            at(50, 688, "No fever"),
            at(50, 676, "No mass") + "93 672 m 93 686 l S " + &at(96, 676, "cyst") + &at(300, 676, "Yes"),
            "BT /F 10 Tf 50 640 Td [(Ha)20(s)-300(gout)] TJ ET ".to_owned(),
            at(200, 700, "No"),
        ];
        assert_eq!(text("a.pdf", pdf(&[&drawn.concat()]), ""), "Cough: No\nNo fever\nNo mass | cyst | Yes\n\nHas gout");
    }

    #[test]
    fn a_sentence_goes_on_past_a_footer_and_a_header() {
        let page = |number: usize, words| {
            at(50, 780, "Ward 4") + &at(50, 400, words) + &at(50, 20, &format!("Sheet {number}"))
        };
        let pages = [page(1, "No sign of"), page(2, "pneumonia.")];
        assert_eq!(text("a.pdf", pdf(&[&pages[0], &pages[1]]), ""), "Ward 4\n\nSheet 1\n\nNo sign of\npneumonia.");
    }

    #[test]
    fn a_scan_is_refused_unless_it_has_its_text() {
        let (typed, stamped) = (at(100, 400, "No fever."), SCAN.to_owned() + &at(50, 780, "Faxed"));
        assert!(refusal("a.pdf", pdf(&[SCAN]), "").contains("page 1 has a picture"));
        assert!(refusal("a.pdf", pdf(&[SCAN]), "--ignore-pictures").contains("no text"));
        assert!(refusal("a.pdf", pdf(&[&typed, &stamped]), "").contains("page 2 has a picture"));
        assert_eq!(text("a.pdf", pdf(&[&typed, "", SCAN]), "--ignore-pictures"), "No fever.");
        assert_eq!(text("a.pdf", pdf(&[&format!("{SCAN} 3 Tr {typed}")]), ""), "No fever.");
        let whole = pdf(&[&typed, &typed]);
        assert!(refusal("a.pdf", &whole[..whole.len() - 100], "").contains("cut short"));
    }
}
