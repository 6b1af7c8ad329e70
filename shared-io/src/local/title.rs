//! Tells words about the data from the data. A line that may be a mistyped first row counts as
//! data: a refusal is safer than a dropped row.

use super::unicode::UNDECODABLE;

/// Letters that get typed for digits or cells, Cyrillic and Greek ones among them.
const LOOK_ALIKES: &str = "OoIilSsZzBXxОоХхΟοΧ×";
const LABEL_ENDS: [char; 3] = [':', '：', '='];

/// Judges lines for a problem with these cells.
#[derive(Clone, Copy)]
pub struct Titles {
    pub is_cell: fn(char) -> bool,
}

impl Titles {
    /// Whether the line is like `Sample Input 1`.
    pub fn is_title(self, line: &str) -> bool {
        let line = line.trim();
        let is_heading = line.starts_with(is_letter) && line.ends_with(LABEL_ENDS);
        (has_word(line) || is_heading) && !self.resembles_row(line)
    }

    /// The length in characters of a label that has data behind it, like `Input: matrix =`.
    pub fn label_length(self, line: &str) -> Option<usize> {
        let end = line.split('[').next()?.rfind(LABEL_ENDS)?;
        let (label, rest) = line.split_at(end);
        let data = rest.trim_start_matches(LABEL_ENDS).trim_start_matches([' ', '*']);
        let label = label.trim_matches(|c| " *#->/".contains(c));
        let is_data = match data.strip_prefix('[') {
            Some(inside) => !inside.starts_with(is_letter),
            None => {
                // `Example: 1` numbers a title, and `rows = 3, cols = 3` only describes the data.
                let always_labels = rest.starts_with('=') || label.eq_ignore_ascii_case("input");
                let is_numbering = !always_labels && is_short_number(data);
                let has_cells = data.contains(|c: char| c.is_ascii_digit() || (self.is_cell)(c));
                has_cells && !has_word(data) && !is_numbering && !label.contains('=')
            }
        };
        let is_label = label.starts_with(is_letter) && !self.resembles_row(label);
        (is_label && is_data).then(|| line.chars().count() - data.chars().count())
    }

    /// Whether this is the `text` or `c++` that may follow an opening fence.
    pub fn is_language(self, name: &str) -> bool {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "+-#".contains(c))
            && !name.chars().all(|c| (self.is_cell)(c) || LOOK_ALIKES.contains(c))
    }

    fn resembles_row(self, line: &str) -> bool {
        let is_number = |token: &str| token.bytes().all(|byte| byte.is_ascii_digit());
        let is_one_cell =
            |token: &str| token.len() == 1 && (is_number(token) || token.starts_with(self.is_cell));
        // Two characters are too few to tell: `1.` also numbers a heading.
        let is_mostly_cells = |token: &str| {
            let length = token.chars().count();
            length > 2 && token.chars().filter(|&c| (self.is_cell)(c)).count() > length / 2
        };
        let tokens: Vec<&str> =
            line.split([' ', ',', ';', '"', '[', ']']).filter(|token| !token.is_empty()).collect();
        let starts_like_row = match tokens[..] {
            [only] => only.starts_with(|c: char| c.is_ascii_digit()) || is_mostly_cells(only),
            [first, ..] => is_number(first) || is_mostly_cells(first),
            [] => false,
        };
        let has_cells_in_a_row =
            tokens.windows(2).any(|pair| pair.iter().all(|it| is_one_cell(it)));
        let has_cell_as_field = line.split([',', ';']).skip(1).any(is_one_cell);
        line.contains("[[")
            || ((starts_like_row || has_cells_in_a_row || has_cell_as_field) && !gives_size(line))
    }
}

/// A title saved in a legacy code page arrives as undecodable bytes. A lone Hangul letter is a
/// key struck with the wrong keyboard on.
fn is_letter(c: char) -> bool {
    (c.is_alphabetic() && !('ㄱ'..='ㅣ').contains(&c)) || c == UNDECODABLE
}

/// Three Latin letters, two Cyrillic or one Chinese: UTF-8 length is a fair measure of meaning.
fn has_word(text: &str) -> bool {
    let weight = |c: char| if c == UNDECODABLE { 1 } else { c.len_utf8() };
    text.split(|c| !is_letter(c)).any(|letters| {
        letters.chars().map(weight).sum::<usize>() >= 3
            && !letters.chars().all(|c| LOOK_ALIKES.contains(c))
    })
}

fn is_short_number(text: &str) -> bool {
    let digits = text.trim().trim_start_matches('#');
    digits.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it says something like `5 x 5`.
fn gives_size(line: &str) -> bool {
    let marks: Vec<char> = line.chars().filter(|&c| c != ' ').collect();
    marks.windows(3).any(|three| matches!(three, ['0'..='9', 'x' | '×', '1'..='9']))
}
