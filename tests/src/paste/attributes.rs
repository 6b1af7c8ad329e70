//! The `#[..]` and `#![..]` in a source.

use super::scanner::{inside, skip_tree, text_at, Token};
use std::ops::Range;

/// The bytes of each attribute, and the tokens between its brackets.
pub fn attributes<'a, 'b>(
    tokens: &'a [Token<'b>],
) -> impl Iterator<Item = (Range<usize>, &'a [Token<'b>])> {
    (0..tokens.len()).filter(|&at| tokens[at].text == "#").map(|at| {
        let open = at + 1 + usize::from(text_at(tokens, at + 1) == "!");
        (tokens[at].start..tokens[skip_tree(tokens, open) - 1].end(), inside(tokens, open))
    })
}
