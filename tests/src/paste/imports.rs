//! Takes a `use` statement apart.

use super::scanner::{inside, text_at, top_level, Token};

/// One name of a `use`. `use a::{b as c, d::*};` has two: `a::b as c` and `a::d::*`.
#[derive(Clone)]
pub struct Import<'a> {
    /// It ends in `*` for a glob, and never in the `self` of `a::{self}`.
    pub path: Vec<Token<'a>>,
    pub alias: Option<&'a str>,
}

impl<'a> Import<'a> {
    /// The name that it brings. A trait that is imported `as _` goes by its own.
    pub fn name(&self) -> &'a str {
        self.alias.filter(|&alias| alias != "_").unwrap_or(self.path[self.path.len() - 1].name())
    }

    /// As it would be written in a list of its own.
    pub fn written(&self) -> String {
        let segments: Vec<&str> = self.path.iter().map(|segment| segment.text).collect();
        let alias = self.alias.map(|alias| format!(" as {alias}"));
        segments.join("::") + &alias.unwrap_or_default()
    }
}

/// If a `use` statement starts at `keyword`: its imports, and the position after it.
pub fn imports_at<'a>(tokens: &[Token<'a>], keyword: usize) -> Option<(Vec<Import<'a>>, usize)> {
    // `impl Trait + use<T>` is no statement.
    if tokens[keyword].text != "use" || text_at(tokens, keyword + 1) == "<" {
        return None;
    }
    let end = top_level(tokens, keyword).find(|&at| matches!(tokens[at].text, ";" | "}" | ")"))?;
    let mut imports = Vec::new();
    read_list(&tokens[keyword + 1..end], &[], &mut imports);
    Some((imports, end + 1))
}

fn read_list<'a>(list: &[Token<'a>], prefix: &[Token<'a>], imports: &mut Vec<Import<'a>>) {
    let commas = top_level(list, 0).filter(|&at| list[at].text == ",");
    let mut start = 0;
    for end in commas.chain([list.len()]) {
        read_tree(&list[start..end], prefix.to_vec(), imports);
        start = end + 1;
    }
}

fn read_tree<'a>(tree: &[Token<'a>], mut path: Vec<Token<'a>>, imports: &mut Vec<Import<'a>>) {
    let mut alias = None;
    for (at, token) in tree.iter().enumerate() {
        match token.text {
            "{" => return read_list(inside(tree, at), &path, imports),
            "as" => {
                alias = Some(text_at(tree, at + 1));
                break;
            }
            "self" if !path.is_empty() => {}
            text if text == "*" || token.is_word() => path.push(*token),
            _ => {}
        }
    }
    if !tree.is_empty() && !path.is_empty() {
        imports.push(Import { path, alias });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paste::scanner::scan;

    #[test]
    fn a_tree_gives_one_import_for_each_leaf() {
        let tokens = scan("use {::a::{self as b, c::*, d::{self, e,},}, $crate::f as _}; next");
        let (imports, end) = imports_at(&tokens, 0).unwrap();
        let written: Vec<String> = imports.iter().map(Import::written).collect();
        assert_eq!(written, ["a as b", "a::c::*", "a::d", "a::d::e", "crate::f as _"]);
        assert_eq!(tokens[end].text, "next");
    }
}
