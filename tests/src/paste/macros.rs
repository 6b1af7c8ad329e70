//! A library's exported macros. Rust puts each in the root of its crate, which in a paste is the
//! solution. So each gets a new name there, and keeps its old one in the library's module.

use super::conditions::conditions_on;
use super::scanner::{scan, skip_tree, starts_with, text_at, text_before, Token};
use super::source::{Edit, Source};
use std::collections::BTreeSet;

pub fn name_in_root(exported_macro: &str, module: &str) -> String {
    format!("{exported_macro}_from_{module}")
}

/// Renames each exported macro, and gives the library's own root the macro under its old name.
pub fn export_from_module(library: Source, module: &str) -> Source {
    let text = library.text();
    if !text.contains("macro_export") {
        return library;
    }
    let tokens = scan(&text);
    let mut renamings = Vec::new();
    let mut exports = BTreeSet::new();
    for name in definitions(&tokens, true) {
        let in_root = name_in_root(name.name(), module);
        let conditions: String = conditions_on(&tokens, &name).map(|it| &text[it]).collect();
        exports.insert(format!("{conditions}pub use crate::{in_root} as {};", name.text));
        renamings.push(Edit::new(name.start..name.end(), in_root));
    }
    let mut source = library.edited(renamings);
    exports.iter().for_each(|export| source.push(export, module, 1));
    source
}

/// In an exported macro, a `crate` with no `$` is the crate that calls the macro. That is taken
/// to be the solution, unless the library calls the macro itself.
pub fn means_the_caller(tokens: &[Token], macro_name: &Token, offset: usize) -> bool {
    let position = |offset| tokens.partition_point(|token| token.start < offset);
    let (body, at) = (position(macro_name.end()), position(offset));
    let is_in_body = |at| (body..skip_tree(tokens, body)).contains(&at);
    let is_a_call = |at| !is_in_body(at) && starts_with(&tokens[at..], &[macro_name.text, "!"]);
    let is_bare_crate = tokens[at].text == "crate" && text_before(tokens, at, 1) != "$";
    let suits_any_crate = text_before(tokens, at, 2) == "pub";
    is_in_body(at) && is_bare_crate && (suits_any_crate || !(0..tokens.len()).any(is_a_call))
}

/// Gives a path to each bare name of a library's exported macros.
pub fn qualify(tokens: &[Token], exported: &[String], module: &str) -> Vec<Edit> {
    let private = definitions(tokens, false);
    let is_exported = |name: &str| {
        exported.iter().any(|it| it == name) && private.iter().all(|it| it.text != name)
    };
    let is_bare_macro = |&at: &usize| {
        let (before, after) = (text_before(tokens, at, 1), text_at(tokens, at + 1));
        let is_call =
            after == "!" && text_at(tokens, at + 2) != "=" && !matches!(before, "::" | "$");
        let is_import = before == "use" && matches!(after, ";" | "as");
        (is_call || is_import) && is_exported(tokens[at].text)
    };
    let lead = |at: usize| {
        let Token { start, text, .. } = tokens[at];
        Edit::new(start..start + text.len(), format!("crate::{module}::{text}"))
    };
    (0..tokens.len()).filter(is_bare_macro).map(lead).collect()
}

/// The names of the macros that are defined with `#[macro_export]`, or of those without it.
pub fn definitions<'a>(tokens: &[Token<'a>], exported: bool) -> Vec<Token<'a>> {
    let mut names = Vec::new();
    let mut is_exported = false;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "macro_export" => is_exported = true,
            "macro_rules" => {
                let name = tokens.get(at + 2).filter(|name| name.is_word());
                names.extend(name.filter(|_| is_exported == exported));
                is_exported = false;
            }
            _ => {}
        }
    }
    names
}
