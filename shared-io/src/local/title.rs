//! Tells words about the data from the data. A line that may be a mistyped first row counts as
//! data: a refusal is safer than a dropped row.

use super::unicode::UNDECODABLE;
use std::ops::RangeInclusive;

/// Letters that get typed for digits or cells, Cyrillic and Greek ones among them.
const LOOK_ALIKES: &str = "OoIilSsZzBXxОоХхΟοΧ×";
const LABEL_ENDS: [char; 3] = [':', '：', '='];
/// Nothing but the word tells the title `Example 1` from the row `NaN 1`.
const TITLE_WORDS: &str =
    "example sample input test case board puzzle matrix grid 예제 입력 例 入力 输入 пример тест";

/// Judges lines for a problem with these cells.
#[derive(Clone, Copy)]
pub struct Titles {
    pub is_cell: fn(char) -> bool,
}

impl Titles {
    /// Whether the line is like `Sample Input 1`.
    pub fn is_title(self, line: &str) -> bool {
        (has_word(line) || is_heading(line)) && !self.resembles_row(line)
    }

    /// How wide a row this title would be, if its words were remarks or stood for cells.
    pub fn widths_as_row(self, title: &str) -> Option<RangeInclusive<usize>> {
        let gist = without_sizes(without_label_and_remark(title));
        if is_heading(&gist) || has_title_word(&gist) {
            return None;
        }
        let tokens = tokens(&gist);
        let mut cells = 0;
        let mut words = 0;
        for token in &tokens {
            // In a row without gaps, a word touches the cells.
            let bare = if tokens.len() == 1 { token.trim_matches(is_letter) } else { token };
            let is_cells = bare.chars().all(self.is_cell);
            if is_cells {
                cells += bare.len();
            }
            if !is_cells || bare != *token {
                words += 1;
            }
        }
        (cells > 0).then_some(cells..=cells + words)
    }

    /// The length in characters of a label that has data behind it, like `Input: matrix =`.
    pub fn label_length(self, line: &str) -> Option<usize> {
        let before_brackets = line.split('[').next()?;
        let (label, rest) = line.split_at(before_brackets.rfind(LABEL_ENDS)?);
        let label = label.trim_matches(|c| " *#->/".contains(c));
        if !label.starts_with(is_letter) || self.resembles_row(label) {
            return None;
        }
        let data = rest.trim_start_matches(LABEL_ENDS).trim_start_matches([' ', '*']);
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
        is_data.then(|| line.chars().count() - data.chars().count())
    }

    /// Whether this is the `text` or `c++` that may follow an opening fence.
    pub fn is_language(self, name: &str) -> bool {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "+-#".contains(c))
            && !name.chars().all(|c| (self.is_cell)(c) || LOOK_ALIKES.contains(c))
    }

    fn resembles_row(self, line: &str) -> bool {
        let line = without_sizes(line.trim());
        let tokens = tokens(&line);
        let has_neighbouring_cells = tokens.windows(2).any(|pair| {
            let repeats_a_word = pair[0] == pair[1] && has_word(pair[0]);
            repeats_a_word || pair.iter().all(|token| self.is_one_cell(token))
        });
        let has_cell_as_field = line.split([',', ';']).skip(1).any(|field| self.is_one_cell(field));
        line.contains("[[")
            || self.starts_like_row(&tokens)
            || has_neighbouring_cells
            || has_cell_as_field
    }

    fn starts_like_row(self, tokens: &[&str]) -> bool {
        let Some(first) = tokens.first() else { return false };
        let is_number = match tokens {
            [only] => only.starts_with(|c: char| c.is_ascii_digit()),
            _ => first.bytes().all(|byte| byte.is_ascii_digit()),
        };
        // Two characters are too few to tell: `1.` also numbers a heading.
        let length = first.chars().count();
        let is_mostly_cells = length > 2 && first.matches(self.is_cell).count() > length / 2;
        is_number || is_mostly_cells
    }

    fn is_one_cell(self, token: &str) -> bool {
        token.len() == 1 && token.starts_with(|c: char| c.is_ascii_digit() || (self.is_cell)(c))
    }
}

fn tokens(line: &str) -> Vec<&str> {
    let pieces = line.split([' ', ',', ';', '"', '[', ']', '\n']);
    pieces.filter(|piece| !piece.is_empty()).collect()
}

/// The `NaN 1` of `Input: NaN 1 # top row`.
fn without_label_and_remark(line: &str) -> &str {
    let line = line.trim_start_matches(['#', '/', ' ']);
    let line = line.split(['#', '(']).next().unwrap_or(line);
    let line = line.split("//").next().unwrap_or(line);
    match line.rsplit_once(LABEL_ENDS) {
        Some((_, rest)) if has_word(rest) => rest,
        _ => line,
    }
}

/// The line with a `*` for each size like `5 x 5`, whose digits are no cells.
fn without_sizes(line: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    for (position, times) in line.match_indices(['x', '×']) {
        let before = line[..position].trim_end();
        let after = line[position + times.len()..].trim_start();
        if before.ends_with(is_digit) && after.starts_with(|c| matches!(c, '1'..='9')) {
            let before = before.trim_end_matches(is_digit);
            let after = without_sizes(after.trim_start_matches(is_digit));
            return format!("{before}*{after}");
        }
    }
    line.to_owned()
}

/// It must start a word, as in `Tests` but not `latest`, unless its script has no spaces.
fn has_title_word(line: &str) -> bool {
    let line = line.to_lowercase();
    let mut words = line.split(|c: char| !c.is_ascii_alphabetic());
    let is_known = |word: &str| TITLE_WORDS.split(' ').any(|known| word.starts_with(known));
    let mut foreign = TITLE_WORDS.split(' ').filter(|known| !known.is_ascii());
    words.any(is_known) || foreign.any(|known| line.contains(known))
}

fn is_heading(line: &str) -> bool {
    line.starts_with(is_letter) && line.trim_end().ends_with(LABEL_ENDS)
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
        let is_long = letters.chars().map(weight).sum::<usize>() >= 3;
        is_long && !letters.chars().all(|c| LOOK_ALIKES.contains(c))
    })
}

fn is_short_number(text: &str) -> bool {
    let digits = text.trim().trim_start_matches('#');
    digits.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit())
}
