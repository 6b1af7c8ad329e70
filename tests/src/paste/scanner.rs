//! Splits Rust into tokens, so that nothing in a comment or a string passes for code.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A word, a literal, a lifetime, `::`, `->`, or one other character.
    pub text: &'a str,
    /// Its offset in the source.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_word(&self) -> bool {
        self.name().chars().all(in_word)
    }

    /// A word, without the `r#` that lets a keyword be a name.
    pub fn name(&self) -> &str {
        self.text.strip_prefix("r#").unwrap_or(self.text)
    }
}

pub fn scan(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let length = comment_length(rest).unwrap_or_else(|| {
            let text = &rest[..token_length(rest)];
            tokens.push(Token { text, start: source.len() - rest.len() });
            text.len()
        });
        rest = rest[length..].trim_start();
    }
    tokens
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
    let mut depth = 0;
    for (position, token) in tokens.iter().enumerate().skip(start) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return position + 1;
        }
    }
    tokens.len()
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

fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn word_length(text: &str) -> usize {
    text.find(|c| !in_word(c)).unwrap_or(text.len())
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let mut rest = text.strip_prefix("/*")?.as_bytes();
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
    Some(text.len() - rest.len())
}

fn token_length(text: &str) -> usize {
    let mut chars = text.chars();
    match (chars.next(), chars.next(), chars.next()) {
        (Some('"'), ..) => quoted_length(text),
        (Some('\''), Some('\\'), _) | (Some('\''), _, Some('\'')) => quoted_length(text),
        (Some('\''), ..) => 1 + word_length(&text[1..]),
        (Some(':'), Some(':'), _) | (Some('-'), Some('>'), _) => 2,
        (Some('r'), Some('#'), Some(c)) if in_word(c) => 2 + word_length(&text[2..]),
        (Some(c), ..) if !in_word(c) => c.len_utf8(),
        _ => raw_string_length(text).unwrap_or_else(|| word_length(text)),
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
