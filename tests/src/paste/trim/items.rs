//! Lists the library's items, from its tokens.

use crate::paste::scanner::{inside, skip_tree, text_at, top_level, Token};
use std::ops::Range;

const KEYWORDS: [&str; 9] =
    ["use", "mod", "const", "static", "type", "struct", "enum", "fn", "impl"];

pub enum Kind<'a> {
    /// A module, or the `impl` of a type's own methods. It stays if any of its items does.
    Block,
    Import,
    TraitImpl,
    Method {
        owner: &'a str,
        takes_arguments: bool,
    },
    Other,
}

pub struct Item<'a> {
    pub kind: Kind<'a>,
    /// For an `impl`, its type's.
    pub name: &'a str,
    pub is_public: bool,
    /// The block that holds it, and the module, as positions in the list of items.
    pub parent: Option<usize>,
    pub module: Option<usize>,
    /// For a block, only those before its body.
    pub tokens: &'a [Token<'a>],
    pub bytes: Range<usize>,
}

/// Adds the items of a module or an `impl`, each block before its own.
pub fn list_items<'a>(mut rest: &'a [Token<'a>], parent: Option<usize>, items: &mut Vec<Item<'a>>) {
    while let Some(keyword) = top_level(rest, 0).find(|&at| starts_item(rest, at)) {
        let ends_at_brace = !matches!(rest[keyword].text, "use" | "const" | "static");
        let ends = |at: &usize| rest[*at].text == ";" || (ends_at_brace && rest[*at].text == "{");
        let Some(body) = top_level(rest, keyword).find(ends) else { return };
        let (whole, later) = rest.split_at(skip_tree(rest, body));
        rest = later;

        let header = &whole[keyword..body];
        let block = parent.map(|parent| &items[parent]);
        let owner = block.filter(|block| block.tokens.iter().any(|token| token.text == "impl"));
        let (kind, name) = describe(header, owner.map(|owner| owner.name));
        let is_block = matches!(kind, Kind::Block);
        items.push(Item {
            kind,
            name,
            is_public: whole[..keyword].iter().any(|token| token.text == "pub"),
            parent,
            module: owner.map_or(parent, |owner| owner.module),
            tokens: if is_block { header } else { whole },
            bytes: whole[0].start..whole[whole.len() - 1].end(),
        });
        if is_block {
            list_items(inside(whole, body), Some(items.len() - 1), items);
        }
    }
}

fn starts_item(tokens: &[Token], at: usize) -> bool {
    KEYWORDS.contains(&tokens[at].text) && text_at(tokens, at + 1) != "fn"
}

/// An item's kind and name, from its keyword up to its body.
fn describe<'a>(header: &[Token<'a>], owner: Option<&'a str>) -> (Kind<'a>, &'a str) {
    let name = text_at(header, 1);
    match (header[0].text, owner) {
        ("use", _) => (Kind::Import, header[header.len() - 1].text),
        ("mod", _) => (Kind::Block, name),
        ("impl", _) if header.iter().any(|token| token.text == "for") => {
            (Kind::TraitImpl, implementer(header))
        }
        ("impl", _) => (Kind::Block, implementer(header)),
        ("fn", Some(owner)) => {
            let open = header.iter().position(|token| token.text == "(").unwrap_or_default();
            let takes_arguments = inside(header, open).iter().any(|token| token.text == ":");
            (Kind::Method { owner, takes_arguments }, name)
        }
        _ => (Kind::Other, name),
    }
}

/// The type of an `impl`: its last word outside angle brackets.
fn implementer<'a>(header: &[Token<'a>]) -> &'a str {
    let mut depth = 0;
    let mut last = "";
    for token in header {
        match token.text {
            "<" => depth += 1,
            ">" => depth -= 1,
            word if depth == 0 => last = word,
            _ => {}
        }
    }
    last
}
