//! The smallest workbooks that hold a sheet's rows, given as XML. The tests and the fuzzer share this.

use std::io::Write;

pub fn xlsx(rows: &[u8]) -> Vec<u8> {
    let schemas = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{schemas}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = format!(
        r#"<workbook xmlns:r="{schemas}"><sheets><sheet name="Words" r:id="a"/></sheets></workbook>"#
    );
    zip(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", book.as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml").as_bytes()),
        (
            "xl/worksheets/sheet1.xml",
            &[b"<worksheet><sheetData>", rows, b"</sheetData></worksheet>"].concat(),
        ),
    ])
}

pub fn ods(rows: &[u8]) -> Vec<u8> {
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", &[br#"<table:table table:name="Words">"#, rows, b"</table:table>"].concat()),
    ])
}

/// The first part is stored, as an ods file's must be, and the rest are deflated.
fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut file, mut directory) = (Vec::new(), Vec::new());
    for &(name, data) in parts {
        let mut deflater = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
        deflater.write_all(data).unwrap();
        let (method, packed) =
            if file.is_empty() { (0, data.to_vec()) } else { (8, deflater.finish().unwrap()) };
        let numbers = [crc32fast::hash(data), packed.len() as u32, data.len() as u32, name.len() as u32];
        let fields =
            [&[20, 0, 0, 0, method, 0, 0, 0, 33, 0][..], numbers.map(u32::to_le_bytes).as_flattened()]
                .concat();
        let offset = (file.len() as u32).to_le_bytes();
        directory.extend([&b"PK\x01\x02\x14\0"[..], &fields, &[0; 10], &offset, name.as_bytes()].concat());
        file.extend([&b"PK\x03\x04"[..], &fields, name.as_bytes(), &packed].concat());
    }
    let numbers = [0, parts.len() as u32 * 0x1_0001, directory.len() as u32, file.len() as u32];
    [&file, &directory, &b"PK\x05\x06"[..], numbers.map(u32::to_le_bytes).as_flattened(), &[0; 2]].concat()
}
