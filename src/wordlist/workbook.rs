//! The first sheet of an xlsx or ods file, as text with tabs between its cells.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, ExcelDateTime, Ods, Reader, SheetType, SheetVisible, Xlsx};
use flate2::bufread::DeflateDecoder;

use super::bytes::{MAX_BYTES, ZIP_MAGIC, check_size, is_ods};
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::util::printable::excerpt;

/// What calamine holds for each cell in the range of an ods sheet, even an empty one.
const ODS_CELL_BYTES: u64 = 64;

/// The text, and a note each if there are other sheets or formulas with no value.
pub(super) fn first_sheet(bytes: &[u8]) -> Result<(String, Vec<Message>)> {
    check_expansion(bytes)?;
    let mut sheet = Sheet::default();
    let (name, sheets, mut uncomputed): (_, _, Option<(u32, u32)>);
    if is_ods(bytes) {
        let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
        (name, sheets) = first_name(&book);
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().try_for_each(|(row, column, value)| {
            sheet.put((top + row as u32, left + column as u32), value)
        })?;
        let formulas = book.worksheet_formula(&name).map_err(damaged)?;
        let (top, left) = formulas.start().unwrap_or_default();
        let mut places =
            formulas.used_cells().map(|(row, column, _)| (top + row as u32, left + column as u32));
        uncomputed = places.find(|&place| range.get_value(place).is_none_or(|value| *value == Data::Empty));
    } else {
        // The cells are streamed, since the range of a sparse sheet may not fit in memory.
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        (name, sheets) = first_name(&book);
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        uncomputed = None;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            uncomputed =
                uncomputed.or((cell.formula.is_some() && cell.value == DataRef::Empty).then_some(cell.pos));
            sheet.put(cell.pos, &cell.value.into())?;
        }
    }
    let uncomputed = uncomputed.map(|(row, column)| {
        message!(
            "formula-without-value",
            "formulas such as the one in row {row}, column {column} have no saved value, and were read as empty; open the workbook in a spreadsheet program, and save it again",
            row = row + 1,
            column = column + 1
        )
    });
    let note = message!(
        "first-sheet",
        "only the first of {sheets} sheets, \"{name}\", was read; to read another, move it to the front",
        sheets,
        name = excerpt(&name)
    );
    Ok((sheet.text, (sheets > 1).then_some(note).into_iter().chain(uncomputed).collect()))
}

/// The name of the first visible sheet, and how many are visible.
fn first_name<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> (String, usize) {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    let shown = || book.sheets_metadata().iter().filter(is_shown);
    (shown().next().map(|sheet| sheet.name.clone()).unwrap_or_default(), shown().count())
}

fn damaged(cause: impl ToString) -> Error {
    let cause = excerpt(&cause.to_string());
    Error::bad_list(message!(
        "bad-workbook",
        "the workbook cannot be read ({cause}); save it again, or as CSV",
        cause
    ))
}

/// A line for each row, so that messages name the rows by their numbers.
#[derive(Default)]
struct Sheet {
    text: String,
    position: (u32, u32),
}

impl Sheet {
    fn put(&mut self, (row, column): (u32, u32), value: &Data) -> Result<()> {
        let cell = match value {
            Data::Empty | Data::Error(_) => return Ok(()),
            Data::DateTime(moment) => shown_moment(moment),
            Data::DateTimeIso(moment) => moment.trim_end_matches("T00:00:00").replace('T', " "),
            // An ods file has 9:30 as PT09H30M00S.
            Data::DurationIso(time) => time
                .trim_start_matches("PT")
                .trim_end_matches("M00S")
                .trim_end_matches('S')
                .replace(['H', 'M'], ":"),
            // A sheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
            Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
            other => other.to_string().replace(|c: char| c.is_whitespace() || c == '\0', " "),
        };
        let (last_row, last_column) = std::mem::replace(&mut self.position, (row, column));
        let is_same_line = row == last_row && (column > last_column || self.text.is_empty());
        let (lines, tabs) = if is_same_line {
            (0, column - last_column)
        } else {
            (row.saturating_sub(last_row).max(1), column)
        };
        check_size((self.text.len() + cell.len()) as u64 + u64::from(lines) + u64::from(tabs))?;
        self.text.extend(
            std::iter::repeat_n('\n', lines as usize).chain(std::iter::repeat_n('\t', tabs as usize)),
        );
        self.text += &if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
        Ok(())
    }
}

/// A date, a time of day or a length of time, without the parts that are zero.
fn shown_moment(moment: &ExcelDateTime) -> String {
    let has_date = moment.is_datetime() && moment.as_f64() >= 1.0;
    let days = if has_date { moment.as_f64().fract() } else { moment.as_f64() };
    let seconds = (days * 86_400.0).round() as u64;
    let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    let time = time.strip_suffix(":00").unwrap_or(&time);
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    match (has_date, seconds) {
        (false, _) => time.to_owned(),
        (true, 0) => format!("{year:04}-{month:02}-{day:02}"),
        (true, _) => format!("{year:04}-{month:02}-{day:02} {time}"),
    }
}

/// Refuses a workbook that expands past the limit. The sizes in a zip directory may be false, so each part is inflated
/// and counted, and none is kept until all are known to fit.
fn check_expansion(bytes: &[u8]) -> Result<()> {
    let parts =
        || memchr::memmem::find_iter(bytes, ZIP_MAGIC).filter_map(|start| deflated_data(&bytes[start..]));
    let mut total = 0;
    for data in parts() {
        let mut inflater = DeflateDecoder::new(data);
        // A signature may also stand inside other data. Real damage is for calamine to report.
        let _ = std::io::copy(&mut inflater.by_ref().take(MAX_BYTES + 1 - total), &mut std::io::sink());
        total += inflater.total_out().max(inflater.total_in());
        check_size(total)?;
    }
    if is_ods(bytes) {
        check_size(ods_bytes(bytes))?;
        for data in parts() {
            let mut xml = Vec::new();
            let _ = DeflateDecoder::new(data).read_to_end(&mut xml);
            check_size(ods_bytes(&xml))?;
        }
    }
    Ok(())
}

/// The bytes after a part's local header, if the part is deflated.
fn deflated_data(header: &[u8]) -> Option<&[u8]> {
    let field = |place: usize| Some(usize::from(u16::from_le_bytes(*header.get(place..)?.first_chunk()?)));
    header.get(30 + field(26)? + field(28)?..).filter(|_| field(8) == Some(8))
}

/// About how much memory calamine needs for the XML of an ods file. It fills in every repeat of a row, a cell or a
/// space, as far as the last cell with a value.
fn ods_bytes(xml: &[u8]) -> u64 {
    let [mut bytes, mut rows, mut row_repeats, mut columns, mut cell_repeats, mut height, mut width] =
        [0_u64; 7];
    for tag in xml.split(|&byte| byte == b'<') {
        let after =
            |name: &str| memchr::memmem::find(tag, name.as_bytes()).map(|place| &tag[place + name.len()..]);
        let number =
            |text: &[u8]| str::from_utf8(text.split(|byte| b"\"'".contains(byte)).nth(1)?).ok()?.parse().ok();
        let repeats = |name| after(name).map_or(1, |text| number(text).unwrap_or(u32::MAX).max(1).into());
        if tag.starts_with(b"/table:table>") {
            bytes = bytes.saturating_add(height.saturating_mul(width).saturating_mul(ODS_CELL_BYTES));
            (rows, height, width) = (0, 0, 0);
        } else if tag.starts_with(b"table:table-row") {
            (row_repeats, columns) = (repeats("number-rows-repeated"), 0);
            rows += row_repeats;
        } else if tag.starts_with(b"table:table-cell") || tag.starts_with(b"table:covered-table-cell") {
            cell_repeats = repeats("number-columns-repeated");
            columns += cell_repeats;
        }
        let is_text = tag.starts_with(b"text:") || tag.starts_with(b"/text:");
        if is_text || after(":value").or(after("-value")).or(after(":formula")).is_some() {
            (height, width) = (rows, width.max(columns));
            let text = tag.len() as u64 + if tag.starts_with(b"text:s") { repeats("text:c") } else { 0 };
            bytes = bytes.saturating_add(text.saturating_mul(row_repeats).saturating_mul(cell_repeats));
        }
    }
    bytes.saturating_add(height.saturating_mul(width).saturating_mul(ODS_CELL_BYTES))
}
