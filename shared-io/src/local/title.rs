//! Tells a title from a mistyped first row. In doubt it is a row: a refusal is safer than a
//! silently dropped line.

use super::unicode::UNDECODABLE;

/// Letters that get typed for digits or cells, Cyrillic and Greek ones among them.
const LOOK_ALIKES: &str = "OoIilSsZzBXxОоХхΟοΧ×";

/// Whether the line is words about the data, such as `Sample Input 1`.
pub fn is_title(line: &str, is_cell: fn(char) -> bool) -> bool {
    let line = line.trim();
    let has_word = line.split(|c| !is_letter(c)).any(is_word);
    let is_heading = line.starts_with(is_letter) && line.ends_with([':', '：', '=']);
    (has_word || is_heading) && !resembles_row(line, is_cell)
}

/// The length in characters of a label with data behind it, such as `Input: matrix =`.
pub fn label_length(line: &str, is_cell: fn(char) -> bool) -> Option<usize> {
    let (label, rest) = line.rsplit_once([':', '：', '='])?;
    let data = rest.trim_start_matches([' ', '*']);
    let is_data = match data.strip_prefix('[') {
        Some(inside) => !inside.starts_with(is_letter),
        None => data.starts_with(|c: char| c.is_ascii_digit()) && !data.contains(is_letter),
    };
    let is_label = label.trim_start_matches('*').starts_with(is_letter)
        && !label.contains('[')
        && !resembles_row(label, is_cell);
    (is_label && is_data).then(|| line.chars().count() - data.chars().count())
}

/// A title saved in a legacy code page arrives as undecodable bytes.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == UNDECODABLE
}

/// Three Latin letters, two Cyrillic or one Chinese: UTF-8 length is a fair measure of meaning.
fn is_word(letters: &str) -> bool {
    let weight = |c: char| if c == UNDECODABLE { 1 } else { c.len_utf8() };
    letters.chars().map(weight).sum::<usize>() >= 3
        && !letters.chars().all(|c| LOOK_ALIKES.contains(c))
}

fn resembles_row(line: &str, is_cell: fn(char) -> bool) -> bool {
    let tokens: Vec<&str> =
        line.split([' ', ',', ';', '"', '[', ']']).filter(|token| !token.is_empty()).collect();
    let is_number = |token: &str| token.chars().all(|c| c.is_ascii_digit());
    let is_one_cell =
        |token: &str| token.len() == 1 && (is_number(token) || token.starts_with(is_cell));
    // Two characters are too few to tell: `1.` also numbers a heading.
    let mostly_cells = |token: &str| {
        let length = token.chars().count();
        length > 2 && token.chars().filter(|&c| is_cell(c)).count() > length / 2
    };
    line.contains("[[")
        || tokens.first().is_some_and(|first| is_number(first) || mostly_cells(first))
        || tokens.windows(2).any(|pair| pair.iter().all(|token| is_one_cell(token)))
}
