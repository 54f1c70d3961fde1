//! Lists in xlsx and ods files.

use changeling::{Result, WordList};

use super::zip::{ods, xlsx};
use super::{build, commonest_first, options};

/// A sheet as both kinds of file. A semicolon ends each row, and a comma each cell.
fn workbooks(sheet: &str) -> [Vec<u8>; 2] {
    let (mut excel, mut open) = (String::new(), String::new());
    for (number, row) in (1..).zip(sheet.split(';')) {
        excel += &format!(r#"<row r="{number}">"#);
        open += "<table:table-row>";
        for (column, cell) in ('A'..).zip(row.split(',')) {
            let (value, kind) = match cell.parse::<f64>() {
                _ if cell.is_empty() => (">".into(), String::new()),
                Ok(_) => {
                    (format!("><v>{cell}</v>"), format!(r#"office:value-type="float" office:value="{cell}""#))
                }
                Err(_) => (
                    format!(r#" t="inlineStr"><is><t>{cell}</t></is>"#),
                    r#"office:value-type="string""#.into(),
                ),
            };
            excel += &format!(r#"<c r="{column}{number}"{value}</c>"#);
            open += &format!("<table:table-cell {kind}><text:p>{cell}</text:p></table:table-cell>");
        }
        excel += "</row>";
        open += r#"<table:table-cell table:number-columns-repeated="16000"/></table:table-row>"#;
    }
    // LibreOffice fills a sheet with empty cells like this.
    open += r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    [xlsx(excel.as_bytes()), ods(open.as_bytes())]
}

fn read(workbook: &[u8], settings: &[(&str, &str)]) -> Result<WordList> {
    WordList::read(workbook, &options(settings))
}

#[test]
fn the_first_sheet_is_a_table() {
    for (sheet, settings) in [
        ("cat;cot;dog", &[][..]),
        ("Word;Cat;Cot;Dog", &[("list-format", "spreadsheet")]),
        ("Week 1;Words;cat;;cot;dog", &[]),
        (";,Our pets;;,Clue,Word;,a \"pet\",cat;,a\nbed,cot;,a hound,dog", &[]),
        (",chat,cat;,,cot;,chien,dog", &[("column", "3")]),
        ("cat,cot;dog", &[("split", "true")]),
    ] {
        for workbook in workbooks(sheet) {
            let list = read(&workbook, settings).unwrap_or_else(|error| panic!("{sheet}: {error}"));
            assert_eq!(Vec::from_iter(list.words()), ["cat", "cot", "dog"], "{sheet}");
        }
    }
    for workbook in workbooks("Word,Count;cat,1.125;cot,2.125;dog,70") {
        assert_eq!(commonest_first(&build(read(&workbook, &[]).unwrap())), ["dog", "cot", "cat"]);
    }
    assert_eq!(
        read(b"cat", &[("list-format", "spreadsheet")]).unwrap_err().message().code(),
        "not-a-workbook"
    );
}

#[test]
fn a_sparse_or_repeated_sheet_takes_little_memory() {
    let cell = |place: &str, word: &str| {
        format!(r#"<row><c r="{place}" t="inlineStr"><is><t>{word}</t></is></c></row>"#)
    };
    let corners = xlsx((cell("A1", "cat") + &cell("XFD1048576", "dog")).as_bytes());
    assert!(read(&corners, &[("split", "true")]).unwrap().words().eq(["cat", "dog"]));
    let repeated = ods(
        br#"<table:table-row table:number-rows-repeated="6000"><table:table-cell office:value-type="float"
        office:value="1" table:number-columns-repeated="16000"/></table:table-row>"#,
    );
    assert_eq!(read(&repeated, &[]).unwrap_err().reason(), "too-large");
}

#[test]
fn a_formula_with_no_saved_value_gets_a_note() {
    let uncomputed = xlsx(
        br#"<row><c r="A1" t="inlineStr"><is><t>cat</t></is></c></row><row><c r="A2"><f>B1</f></c></row>"#,
    );
    let list = read(&uncomputed, &[]).unwrap();
    assert!(list.report().messages().any(|note| note.code() == "formula-without-value"));
}
