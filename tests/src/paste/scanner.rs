//! Splits Rust into tokens, so that nothing in a comment or a string passes for code.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A word, a literal, a lifetime, `::`, `->`, or one other character.
    pub text: &'a str,
    /// Its offset in the source.
    pub start: usize,
    /// How many brackets are open before it.
    pub depth: usize,
    /// 1, or for an opening bracket, the number of tokens from it to its closing one.
    tree_size: usize,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// A name, a keyword or a number.
    pub fn is_word(&self) -> bool {
        match self.text.as_bytes() {
            [.., b'"' | b'#'] | [b'\'', ..] => false,
            [first, ..] => in_word(*first),
            [] => false,
        }
    }

    /// A word, without the `r#` that lets a keyword be a name.
    pub fn name(&self) -> &'a str {
        match self.text.as_bytes() {
            [b'r', b'#', ..] => &self.text[2..],
            _ => self.text,
        }
    }
}

pub fn scan(source: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut open_brackets = Vec::new();
    let mut start = past_white_space(source, 0);
    while start < source.len() {
        let rest = &source[start..];
        if let Some(length) = comment_length(rest) {
            start = past_white_space(source, start + length);
            continue;
        }
        let text = &rest[..token_length(rest)];
        let depth = open_brackets.len();
        let mut tree_size = 1;
        match text.as_bytes() {
            b"(" | b"[" | b"{" => {
                open_brackets.push(tokens.len());
                // Until it is closed, it reaches past every token.
                tree_size = source.len();
            }
            b")" | b"]" | b"}" => {
                if let Some(open) = open_brackets.pop() {
                    tokens[open].tree_size = tokens.len() + 1 - open;
                }
            }
            _ => {}
        }
        tokens.push(Token { text, start, depth, tree_size });
        start = past_white_space(source, start + text.len());
    }
    tokens
}

/// The comments that follow one another from this offset on.
pub fn comments_at(source: &str, mut start: usize) -> Vec<Range<usize>> {
    let mut comments = Vec::new();
    loop {
        start = past_white_space(source, start);
        let Some(length) = comment_length(&source[start..]) else { return comments };
        comments.push(start..start + length);
        start += length;
    }
}

pub fn is_doc_comment(comment: &str) -> bool {
    match comment.as_bytes() {
        [b'/', b'/', b'/', b'/', ..] | [b'/', b'*', b'*', b'*' | b'/', ..] => false,
        start => matches!(start, [b'/', b'/', b'/' | b'!', ..] | [b'/', b'*', b'*' | b'!', ..]),
    }
}

/// The text of a token, or nothing where `position` is past either end.
pub fn text_at<'a>(tokens: &[Token<'a>], position: usize) -> &'a str {
    tokens.get(position).map_or("", |token| token.text)
}

/// The text of the token that stands `distance` places before `position`.
pub fn text_before<'a>(tokens: &[Token<'a>], position: usize, distance: usize) -> &'a str {
    position.checked_sub(distance).map_or("", |earlier| tokens[earlier].text)
}

/// Whether the tokens start with these.
pub fn starts_with(tokens: &[Token], texts: &[&str]) -> bool {
    texts.iter().enumerate().all(|(position, &text)| text_at(tokens, position) == text)
}

/// The position after a token; for an opening bracket, after the bracket that closes it.
pub fn skip_tree(tokens: &[Token], start: usize) -> usize {
    tokens.len().min(start + tokens.get(start).map_or(1, |token| token.tree_size))
}

/// The positions from `start` on that lie inside no further bracket.
pub fn top_level<'a>(tokens: &'a [Token], start: usize) -> impl Iterator<Item = usize> + 'a {
    let positions = std::iter::successors(Some(start), |&at| Some(skip_tree(tokens, at)));
    positions.take_while(|&position| position < tokens.len())
}

/// The tokens between the bracket at `open` and the one that closes it.
pub fn inside<'a, 'b>(tokens: &'a [Token<'b>], open: usize) -> &'a [Token<'b>] {
    tokens.get(open + 1..skip_tree(tokens, open) - 1).unwrap_or_default()
}

/// Outside comments and literals, whatever is not ASCII belongs to a name.
fn in_word(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..)
}

// The runner is built without optimisation, where these loops are far faster than iterators.

fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut length = 0;
    while length < bytes.len() && in_word(bytes[length]) {
        length += 1;
    }
    length
}

fn past_white_space(text: &str, mut position: usize) -> usize {
    let bytes = text.as_bytes();
    while position < bytes.len() && bytes[position] <= b' ' {
        position += 1;
    }
    position
}

fn comment_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(text.find('\n').unwrap_or(text.len())),
        [b'/', b'*', rest @ ..] => Some(text.len() - after_block_comment(rest).len()),
        _ => None,
    }
}

fn after_block_comment(mut rest: &[u8]) -> &[u8] {
    let mut depth = 1;
    while depth > 0 && !rest.is_empty() {
        let (change, length) = match rest {
            [b'/', b'*', ..] => (1, 2),
            [b'*', b'/', ..] => (-1, 2),
            _ => (0, 1),
        };
        depth += change;
        rest = &rest[length..];
    }
    rest
}

fn token_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'"', ..] | [b'\'', b'\\', ..] => quoted_length(text),
        [b'\'', ..] if text.chars().nth(2) == Some('\'') => quoted_length(text),
        [b'\'', ..] => 1 + word_length(&text[1..]),
        [b':', b':', ..] | [b'-', b'>', ..] => 2,
        [b'r', b'#', next, ..] if in_word(*next) => 2 + word_length(&text[2..]),
        [b'r', b'"' | b'#', ..] | [b'b' | b'c', b'r', b'"' | b'#', ..] => {
            raw_string_length(text).unwrap_or_else(|| word_length(text))
        }
        _ => word_length(text).max(1),
    }
}

/// A string or a character runs to the next such quote that no backslash escapes.
fn quoted_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut position = 1;
    while position < bytes.len() && bytes[position] != bytes[0] {
        position += if bytes[position] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(position + 1)
}

fn raw_string_length(text: &str) -> Option<usize> {
    let hashes = ["r", "br", "cr"].iter().find_map(|prefix| text.strip_prefix(prefix))?;
    let quoted = hashes.trim_start_matches('#');
    let closer = format!("\"{}", &hashes[..hashes.len() - quoted.len()]);
    let rest = quoted.strip_prefix('"')?.split_once(&closer).map_or("", |(_, rest)| rest);
    Some(text.len() - rest.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hide_what_is_in_them() {
        for (source, expected) in [
            ("a // b\n/* c /* d */ e */ f", vec!["a", "f"]),
            (r#"a "b \" // \\" c"#, vec!["a", r#""b \" // \\""#, "c"]),
            (
                r###"br##"a "# \"## r#mod r"\" r"###,
                vec![r###"br##"a "# \"##"###, "r#mod", r#"r"\""#, "r"],
            ),
            (r#"'"' '\'' 'é' <'a,'b>"#, vec!["'\"'", r"'\''", "'é'", "<", "'a", ",", "'b", ">"]),
            ("a::b:c->d-é", vec!["a", "::", "b", ":", "c", "->", "d", "-", "é"]),
            ("a /* é", vec!["a"]),
            ("\"é\\", vec!["\"é\\"]),
        ] {
            assert_eq!(scan(source).iter().map(|token| token.text).collect::<Vec<_>>(), expected);
        }
    }
}
