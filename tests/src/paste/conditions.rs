//! A library's `cfg` conditions.

use super::scanner::{inside, skip_tree, starts_with, top_level, Token};
use super::source::Edit;
use std::collections::HashSet;
use std::ops::Range;

/// A paste has no features, so each `feature = ".."` of a condition becomes true or false.
pub fn settle_features(tokens: &[Token], enabled: &HashSet<String>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for at in (0..tokens.len()).filter(|&at| matches!(tokens[at].text, "cfg" | "cfg_attr")) {
        let is_a_macro = starts_with(&tokens[at..], &["cfg", "!"]);
        let condition = inside(tokens, at + 1 + usize::from(is_a_macro));
        for test in condition.windows(3).filter(|it| starts_with(it, &["feature", "="])) {
            let is_on = enabled.contains(test[2].text.trim_matches('"'));
            let settled = if is_on { "all()" } else { "any()" };
            edits.push(Edit::new(test[0].start..test[2].end(), settled));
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
        let is_end = |&at: &usize| matches!(tokens[at].text, ";" | "," | "{" | "}");
        let end_of_item = last_of(top_level(tokens, at).find(is_end)?);
        (token.start < end_of_item.start).then(|| tokens[at].start..last_of(at + 1).end())
    })
}
