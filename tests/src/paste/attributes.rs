//! The `#[..]` and `#![..]` in a source, and among them those that only speak to a tool.

use super::scanner::{inside, scan, skip_tree, text_at, Token};
use super::source::{Edit, Source};
use super::trim::items::{self, Kind};
use std::ops::Range;

/// Rustc allows no path to an exported macro that stands under one of their attributes.
const TOOLS: [&str; 3] = ["rustfmt", "clippy", "rust_analyzer"];
const SNIPPETS: &str = "cargo_snippet";

/// The bytes of each attribute, and the tokens between its brackets.
pub fn attributes<'a, 'b>(
    tokens: &'a [Token<'b>],
) -> impl Iterator<Item = (Range<usize>, &'a [Token<'b>])> {
    (0..tokens.len()).filter(|&at| tokens[at].text == "#").map(|at| {
        let open = at + 1 + usize::from(text_at(tokens, at + 1) == "!");
        (tokens[at].start..tokens[skip_tree(tokens, open) - 1].end(), inside(tokens, open))
    })
}

/// No site has cargo-snippet, so every crate loses its marks. Only a library loses the others.
pub fn without_tools(source: Source, is_a_library: bool) -> Source {
    let text = source.text();
    let has_snippets = text.contains(SNIPPETS);
    if !has_snippets && !TOOLS.iter().any(|tool| text.contains(tool)) {
        return source;
    }
    let tokens = scan(&text);
    let mut edits = Vec::new();
    for (bytes, words) in attributes(&tokens) {
        let first = text_at(words, 0);
        let marks_a_snippet = has_snippets && matches!(first, "snippet" | SNIPPETS);
        if marks_a_snippet || (is_a_library && TOOLS.contains(&first)) {
            edits.push(Edit::new(bytes, ""));
        }
    }
    for item in items::list(&tokens, &[]).iter().filter(|it| it.kind != Kind::Import) {
        if let ["use", SNIPPETS, _] | ["extern", "crate", SNIPPETS] =
            [0, 1, 2].map(|at| text_at(item.header(), at))
        {
            edits.push(Edit::new(item.bytes(), ""));
        }
    }
    source.edited(edits)
}
