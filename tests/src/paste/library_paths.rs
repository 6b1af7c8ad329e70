//! To cargo `shared_io` is a crate, which every module sees. In a paste it is a module of the
//! root, so paths to it from anywhere else need a `crate::`.

use super::scanner::{inside, skip_tree, text_at, text_before, top_level, Token};
use std::ops::Range;

pub const LIBRARY: &str = "shared_io";

/// The bytes to replace, and with what, so that the `shared_io` at `at` keeps its meaning.
pub fn lead_to_library(
    tokens: &[Token],
    at: usize,
    is_at_root: bool,
) -> Option<(Range<usize>, &'static str)> {
    let before = |position: usize| tokens[position].start..tokens[position].start;
    if is_at_root {
        if let Some(change) = drop_own_import(tokens, at) {
            return Some(change);
        }
    }
    match [2, 1].map(|distance| text_before(tokens, at, distance)) {
        ["extern", "crate"] => Some((tokens[at - 2].start..tokens[at].start, "use crate::")),
        // `super::shared_io` leads there already, and `::shared_io` does not.
        [path, "::"] if path != "use" && path.starts_with(char::is_alphabetic) => None,
        [_, "::"] => Some((before(at - 1), "crate")),
        _ if is_under_a_path(tokens, at) => None,
        // A macro of the root may be called from any module.
        _ if is_at_root && !is_in_a_macro(tokens, at) => None,
        [_, "use"] => Some((before(at), "crate::")),
        _ => (text_at(tokens, at + 1) == "::").then(|| (before(at), "crate::")),
    }
}

/// The root has the name `shared_io` already, and may not import it again.
fn drop_own_import(tokens: &[Token], at: usize) -> Option<(Range<usize>, &'static str)> {
    let from = |first: usize| tokens[first].start..tokens[at + 1].end();
    match [text_before(tokens, at, 1), text_at(tokens, at + 1), text_at(tokens, at + 2)] {
        ["crate", ";", _] => Some((from(at.checked_sub(2)?), "")),
        ["use", ";", _] => Some((from(at - 1), "")),
        ["use", "::", "{"] => {
            let list = inside(tokens, at + 2);
            let own = list.iter().position(|token| token.text == "self")?;
            (text_at(list, own + 1) != "as").then(|| (list[own].end()..list[own].end(), " as _"))
        }
        _ => None,
    }
}

/// Whether it stands in the braces of a path such as `super::{a, shared_io}`.
fn is_under_a_path(tokens: &[Token], at: usize) -> bool {
    let opens_round_it = |open: usize| tokens[open].text == "{" && skip_tree(tokens, open) > at;
    (1..at).any(|open| tokens[open - 1].text == "::" && opens_round_it(open))
}

fn is_in_a_macro(tokens: &[Token], at: usize) -> bool {
    // The outermost bracket round it would be the body of `macro_rules! name`.
    let outermost = top_level(tokens, 0).take_while(|&start| start <= at).last();
    outermost.is_some_and(|open| text_before(tokens, open, 3) == "macro_rules")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paste::scanner::scan;

    #[test]
    fn every_way_to_name_the_library_keeps_its_meaning() {
        for (is_at_root, written, pasted) in [
            (true, "use LIB::A;", "use LIB::A;"),
            (true, "use LIB;", ""),
            (true, "extern crate LIB;", ""),
            (true, "extern crate LIB as io;", "use crate::LIB as io;"),
            (true, "use LIB::{A, self};", "use LIB::{A, self as _};"),
            (true, "use LIB::{self as io};", "use LIB::{self as io};"),
            (true, "use ::LIB::A;", "use crate::LIB::A;"),
            (
                true,
                "macro_rules! m { () => { LIB::A } }",
                "macro_rules! m { () => { crate::LIB::A } }",
            ),
            (false, "use LIB as io;", "use crate::LIB as io;"),
            (false, "use {std::{io}, LIB::A};", "use {std::{io}, crate::LIB::A};"),
            (false, "use super::{a::{b}, LIB::A};", "use super::{a::{b}, LIB::A};"),
            (false, "use super::LIB;", "use super::LIB;"),
            (false, "let LIB = 1;", "let LIB = 1;"),
        ] {
            let mut text = written.replace("LIB", LIBRARY);
            let tokens = scan(&text);
            let at = tokens.iter().position(|token| token.text == LIBRARY).unwrap();
            if let Some((range, replacement)) = lead_to_library(&tokens, at, is_at_root) {
                text.replace_range(range, replacement);
            }
            assert_eq!(text, pasted.replace("LIB", LIBRARY));
        }
    }
}
