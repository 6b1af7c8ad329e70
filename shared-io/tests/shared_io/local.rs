//! Titles and spreadsheets, above and in a grid of bits.

use judge::testing::{assert_refusals, Trickle};
use shared_io::local::{read_height_and_width, Alphabet, Grid, Text};
use shared_io::Error;

struct Bit;

impl Alphabet for Bit {
    const EXPECTED: &'static str = "a bit";
    const LIMIT: usize = 10;

    fn is_plain(byte: u8) -> bool {
        b"01".contains(&byte)
    }
}

/// A line that starts with a 2 is the size.
fn read_rows(text: &mut Text) -> Result<Vec<String>, Error> {
    let has_size = text.peek()? == Some('2');
    let size = has_size.then(|| read_height_and_width::<Bit>(text)).transpose()?;
    let mut grid = Grid::<Bit>::open(text, size)?;
    let mut rows = Vec::new();
    while let Some(row) = grid.next_row()? {
        rows.push(String::from_utf8_lossy(row).into());
    }
    Ok(rows)
}

/// The rows with `/` between them, or why they are refused.
fn read(input: &str) -> Result<String, String> {
    let mut text = Text::new(Trickle::new(input, usize::MAX)).unwrap();
    let read = text.framed::<Bit, _>(false, read_rows);
    read.map(|(rows, _titles)| rows.join("/")).map_err(|error| error.to_string())
}

#[test]
fn a_mistyped_first_row_is_never_a_title() {
    let slips = ["O 1 1", "l l l", "lOl", "OOO", "1a1", "1qqq1", "ㅐ11", "ㅂ 1", "1ㅂ", "```l11"];
    let words = ["one 1 1", "1 1 one", "1 1 1 // top", "a,b,c", "NaN,1,NaN", "null,1"];
    let labelled = ["Input: 1O1", "Input: #11", "Input: -1 1", "matrix = l11", "입력: 1 O 1"];
    for row in [&slips[..], &words, &labelled].concat() {
        let refusal = read(&format!("{row}\n1 1 1\n")).unwrap_err();
        assert!(refusal.starts_with("line 1,"), "{row:?}: {refusal}");
    }
}

#[test]
fn a_first_row_with_a_word_or_a_remark_is_refused() {
    let words = [
        "NaN 1 NaN",
        "NaN NaN NaN",
        "yes, no, 1",
        "row 101",
        "latest 1 x",
        "NaN11",
        "Input: NaN 1 nil",
    ];
    let remarks = [
        "1 x # typo",
        "1 1 1 # 2x3 matrix",
        "1 1 1 (2 x 3)",
        "111// matrix",
        "nil 1 NaN # matrix:",
    ];
    for row in [&words[..], &remarks].concat() {
        let refusal = read(&format!("Example:\n{row}\n1 1 1\n")).unwrap_err();
        assert!(refusal.starts_with("line 2,"), "{row:?}: {refusal}");
    }
}

#[test]
fn a_title_with_a_cell_in_it_is_skipped_when_it_can_be_no_row() {
    for title in [
        "Example 1\n",
        "예제 1\n",
        "Ejemplo 1:\n",
        "Ejemplo 1\n---\n",
        "Ejemplo 1\n```\n",
        "Ejemplo 1\nInput: ",
        "Ejemplo 1\n2 2\n",
        "Ejemplo 101\n",
        "Ejemplo #1\n",
        "1 x 1 or larger\n",
        "col0,col1\n",
    ] {
        assert_eq!(read(&format!("{title}1 1\n1 1\n")), Ok("11/11".into()), "{title:?}");
    }
    assert_eq!(read("Ejemplo 1\n1 1 1\n"), Ok("111".into()));
    assert_eq!(read("Ejemplo 1\n[[1,1]]\n"), Ok("11".into()));
}

#[test]
fn a_spreadsheets_empty_cells_are_refused() {
    let refusals = [
        ("1\t\t1\n1\t\t1\n", "line 1, column 2: found an empty cell after cell 1"),
        ("1\t1\t1\t1\t \t1\n", "line 1, column 8: found an empty cell after cell 4"),
        ("1\t1\t\n\t1\t1\n", "line 2, column 2: found an empty cell"),
        ("\t1\t1\n1\t1\t\n", "line 2, column 1: found an empty cell"),
        ("2 2\n1\t1\t\n\t1\t1\n", "line 3, column 2: found an empty cell"),
        ("1\t\n\t1\n", "line 2, column 2: found an empty cell"),
        ("\t1\n1\t\n", "line 2, column 1: found an empty cell"),
        ("1\t1\t1\r\n\t\t\r\n1\t1\t1\r\n", "line 2, column 3: found a row of empty cells"),
    ];
    assert_refusals(read, &refusals);
}

#[test]
fn tabs_that_move_no_cell_are_blanks() {
    for form in [
        "\t1\t1\n\t1\t1\n",
        "1\t1\t\t\n1\t1\n\t\t\n",
        "\t1\t1\n\t\n\t1\t1\n",
        "1 1\t\n\t\t\n\t1 1\t\n",
        "1,\t\t1\n\t1,\t1\n",
        "[[1\t\t1],\n\t[1\t1]]",
    ] {
        assert_eq!(read(form), Ok("11/11".into()), "{form:?}");
    }
}
