//! The `#[..]` and `#![..]` in a source, and among them those that only speak to a tool.

use super::scanner::{inside, scan, skip_tree, text_at, Token};
use super::source::{Edit, Source};
use super::trim::items::{self, Item, Kind};
use std::ops::Range;

/// Rustc allows no path to an exported macro that stands under one of their attributes.
const TOOLS: [&str; 3] = ["rustfmt", "clippy", "rust_analyzer"];
/// The crates that mark snippets, each with its attributes.
const SNIPPET_CRATES: [(&str, &[&str]); 2] =
    [("cargo_snippet", &["snippet"]), ("codesnip", &["entry", "skip"])];

/// The bytes of each attribute, and the tokens between its brackets.
pub fn attributes<'a, 'b>(
    tokens: &'a [Token<'b>],
) -> impl Iterator<Item = (Range<usize>, &'a [Token<'b>])> {
    (0..tokens.len()).filter(|&at| tokens[at].text == "#").map(|at| {
        let open = at + 1 + usize::from(text_at(tokens, at + 1) == "!");
        (tokens[at].start..tokens[skip_tree(tokens, open) - 1].end(), inside(tokens, open))
    })
}

/// No site has a snippet tool, so every crate loses its marks. Only a library loses the others.
pub fn without_tools(source: Source, is_a_library: bool) -> Source {
    let text = source.text();
    let mut snippet_crates = SNIPPET_CRATES.to_vec();
    snippet_crates.retain(|(name, _)| text.contains(name));
    if snippet_crates.is_empty() && !TOOLS.iter().any(|tool| text.contains(tool)) {
        return source;
    }
    let tokens = scan(&text);
    let items = items::list(&tokens, &[]);
    let mut unwanted = if is_a_library { TOOLS.to_vec() } else { Vec::new() };
    let mut edits = Vec::new();
    for (name, marks) in snippet_crates {
        unwanted.push(name);
        unwanted.extend(marks);
        let imports = items.iter().filter(|item| imports_from(item, name));
        edits.extend(imports.map(|item| Edit::new(item.bytes(), "")));
    }
    let is_unwanted = |words: &[Token]| {
        words.iter().find(|it| it.is_word()).is_some_and(|first| unwanted.contains(&first.text))
    };
    let marks = attributes(&tokens).filter(|(_, words)| is_unwanted(words));
    edits.extend(marks.map(|(bytes, _)| Edit::new(bytes, "")));
    source.edited(edits)
}

fn imports_from(item: &Item, name: &str) -> bool {
    let start = [0, 1, 2].map(|at| text_at(item.header(), at));
    item.kind != Kind::Import && (start[..2] == ["use", name] || start == ["extern", "crate", name])
}
