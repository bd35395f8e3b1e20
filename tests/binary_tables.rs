//! XLSX and Parquet, both ways. The Python tests exchange them with real programs.

use crate::sandbox::Sandbox;

const NOTES: &str = "id,ward,text\n007,=A1,No fever.\n8,,\"Cough,\nno rash.\"\n";

#[test]
fn a_table_reads_back_with_the_rows_of_csv_or_the_build_says_what_it_lacks() {
    let sandbox = Sandbox::with(&[("notes.csv", NOTES), ("terms.txt", "fever\ncough\nrash\n")]);
    let run = "annotate notes.csv -l en --parser none --terms terms.txt";
    for (format, built) in [("xlsx", cfg!(feature = "xlsx")), ("parquet", cfg!(feature = "parquet"))] {
        let (code, message) = sandbox.run(&format!("{run} -o out.{format}"));
        if !built {
            assert!(code == 1 && message.contains(&format!("cargo feature `{format}`")), "{message}");
            assert!(!sandbox.path(&format!("out.{format}")).exists());
            continue;
        }
        let mut table =
            negspec::formats::plumbing::TableFile::open(&sandbox.path(&format!("out.{format}")), &["target"]).unwrap();
        let mut rows = vec![table.header().to_vec()];
        let add = |_, cells: &[&str]| {
            rows.push(cells.iter().map(|&cell| cell.to_owned()).collect());
            Ok(())
        };
        table.rows(add).unwrap();
        let csv = sandbox.expect(0, &format!("{run} --output csv")).replace("'=A1", "=A1");
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
        assert_eq!(rows, reader.deserialize().collect::<Result<Vec<Vec<String>>, _>>().unwrap());

        // Through a pipe, it is known by its first bytes.
        let written = sandbox.command(&format!("{run} --output {format}")).output().unwrap().stdout;
        sandbox.write("piped", &written);
        let mut command = sandbox.command("annotate --parser none --text-column sentence");
        let read = command.stdin(std::fs::File::open(sandbox.path("piped")).unwrap()).output().unwrap();
        assert!(read.stdout.starts_with(br#"{"id":"007","lang":"en","text":"No fever.""#), "{read:?}");

        sandbox.write(&format!("cut.{format}"), &written[..written.len() / 2]);
        assert!(sandbox.expect(1, &format!("annotate cut.{format} -l en -o none.{format}")).contains("cut short"));
        assert!(!sandbox.path(&format!("none.{format}")).exists());
        assert!(sandbox.expect(2, &format!("{run} --output csv -o x.{format}")).contains("cannot write"));
    }
}

#[cfg(feature = "xlsx")]
#[test]
fn a_workbook_is_read_as_people_save_it() {
    use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook};

    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me first").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Ward notes").unwrap().write_row(2, 0, ["ID", "Patient", "Seen", " Text "]).unwrap();
    sheet.write_with_format(3, 0, 42, &Format::new().set_num_format("00000")).unwrap();
    sheet.merge_range(3, 1, 5, 1, "P1", &Format::new()).unwrap();
    let day = ExcelDateTime::from_ymd(2024, 3, 1).unwrap();
    sheet.write_with_format(3, 2, &day, &Format::new().set_num_format("dd/mm/yyyy")).unwrap();
    sheet.write(3, 3, "No fever.\r\nCough.").unwrap().write(5, 0, 12345678901.0).unwrap().write(5, 3, "Rash.").unwrap();
    let later = workbook.add_worksheet().set_name("May").unwrap();
    later.write_row(0, 0, ["text", "id"]).unwrap().write_row(1, 0, ["Gout.", "c"]).unwrap();
    later.write(2, 0, Formula::new("=- no fever").set_result("#NAME?")).unwrap();
    workbook.add_worksheet().set_hidden(true).write_column(0, 0, ["text", "Old."]).unwrap();
    let sandbox = Sandbox::with(&[]);
    workbook.save(sandbox.path("a.xlsx")).unwrap();

    let output = sandbox.expect(1, "annotate a.xlsx -l en --parser none --keep-going");
    for wanted in [
        r#"{"id":"00042","lang":"en","text":"No fever.\r\nCough.","Patient":"P1","Seen":"2024-03-01","#,
        r#"{"id":"12345678901","lang":"en","text":"Rash.","Patient":"P1","Seen":"","#,
        r#"{"id":"c","lang":"en","text":"Gout.","#,
        "a.xlsx, sheet 3: line 3: the cell shows one of Excel's errors",
        "sheet 1 lacks the header, sheet 4 is hidden",
        "1 of 4 records failed",
    ] {
        assert!(output.contains(wanted), "{wanted}\n{output}");
    }
    assert!(sandbox.expect(0, "annotate a.xlsx -l en --parser none --sheet 4").contains("Old."));
    assert!(sandbox.expect(1, "annotate a.xlsx -l en --parser none --sheet may").contains("Gout."));
    assert!(sandbox.expect(1, "annotate a.xlsx -l en --sheet June").contains("no such sheet"));
    assert!(sandbox.expect(1, "annotate a.xlsx -l en --text-column note").contains("no column `note`; found: `ID`"));
}
