//! The conditions in `#[cfg(..)]`, `#[cfg_attr(..)]` and `cfg!(..)`.

use super::scanner::{inside, skip_tree, starts_with, text_at, top_level, Token};
use super::source::Edit;
use std::ops::Range;

/// Makes each test true or false, if `holds` knows it. It gets `("feature", "x")` for
/// `feature = "x"`, and `("unix", "")` for `unix`.
pub fn settle(tokens: &[Token], holds: impl Fn(&str, &str) -> Option<bool>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for at in (0..tokens.len()).filter(|&at| matches!(tokens[at].text, "cfg" | "cfg_attr")) {
        let arguments = inside(tokens, at + 1 + usize::from(text_at(tokens, at + 1) == "!"));
        let comma = top_level(arguments, 0).find(|&at| arguments[at].text == ",");
        let condition = &arguments[..comma.unwrap_or(arguments.len())];
        for (at, key) in condition.iter().enumerate() {
            let value = condition.get(at + 2).filter(|_| condition[at + 1].text == "=");
            if let Some(is_true) = holds(key.text, value.map_or("", |it| it.text.trim_matches('"')))
            {
                let settled = if is_true { "all()" } else { "any()" };
                edits.push(Edit::new(key.start..value.unwrap_or(key).end(), settled));
            }
        }
    }
    edits
}

/// The bytes of each `#[cfg(..)]` on an item that holds this token.
pub fn conditions_on<'a>(
    tokens: &'a [Token],
    token: &'a Token,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let last_of = |tree| tokens[skip_tree(tokens, tree) - 1];
    let earlier = (0..tokens.len()).take_while(|&at| tokens[at].start < token.start);
    let conditions = earlier.filter(|&at| starts_with(&tokens[at..], &["#", "[", "cfg"]));
    conditions.filter_map(move |at| {
        // A comma ends a field or an arm, but not `fn f() -> Result<A, B>`.
        let mut ends_at_a_comma = true;
        let is_end = |&at: &usize| {
            let text = tokens[at].text;
            ends_at_a_comma &= !matches!(text, "fn" | "impl" | "let" | "const" | "static");
            // Braces may also be a part of an `if`, of its pattern or of its condition.
            let next = text_at(tokens, skip_tree(tokens, at));
            let goes_on = text == "{" && matches!(next, "else" | "=" | "{");
            (matches!(text, ";" | "{" | "}") && !goes_on) || (text == "," && ends_at_a_comma)
        };
        let end_of_item = last_of(top_level(tokens, at).find(is_end)?);
        (token.start < end_of_item.start).then(|| tokens[at].start..last_of(at + 1).end())
    })
}
