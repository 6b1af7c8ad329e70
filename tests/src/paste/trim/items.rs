//! Lists the items of a paste, from its tokens.

use crate::paste::imports::{imports_at, Import};
use crate::paste::scanner::{inside, skip_tree, starts_with, text_at, top_level, Token};
use std::ops::Range;

/// The position of the paste's root in the list of items.
pub const ROOT: usize = 0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    Module,
    /// A `use` statement. Its imports are items of their own.
    Use,
    Import,
    /// A struct, an enum or a union.
    Type,
    Trait,
    /// A function, a constant, a static or a type alias.
    Definition,
    Macro,
    MacroCall,
    /// The `impl` of a type's own members.
    Impl,
    Member,
    TraitImpl,
    /// It has `#[test]` or `#[cfg(test)]`.
    Test,
    #[default]
    Other,
}

#[derive(Clone, Default)]
pub struct Item<'a> {
    pub kind: Kind,
    pub name: &'a str,
    pub is_public: bool,
    pub is_in_library: bool,
    /// What holds it, and the module that it is in, as positions in the list of items.
    pub parent: usize,
    pub module: usize,
    /// With its attributes.
    pub tokens: &'a [Token<'a>],
    /// Where in `tokens` its keyword and its body start.
    pub keyword: usize,
    pub body: usize,
    pub import: Option<Import<'a>>,
    /// The imports in it. Those in a function count as its module's.
    pub imports: Range<usize>,
}

impl<'a> Item<'a> {
    /// From its keyword up to its body.
    pub fn header(&self) -> &'a [Token<'a>] {
        &self.tokens[self.keyword..self.body]
    }

    /// With its attributes.
    pub fn bytes(&self) -> Range<usize> {
        self.tokens[0].start..self.tokens[self.tokens.len() - 1].end()
    }

    pub fn is_glob(&self) -> bool {
        self.kind == Kind::Import && self.name == "*"
    }
}

/// The root, and then each item before those that it holds.
pub fn list<'a>(solution: &'a [Token<'a>], libraries: &'a [Token<'a>]) -> Vec<Item<'a>> {
    let root = Item { kind: Kind::Module, name: "crate", is_public: true, ..Item::default() };
    let mut items = vec![root.clone()];
    add_items(solution, &root, &mut items);
    add_items(libraries, &Item { is_in_library: true, ..root }, &mut items);
    items
}

/// `place` is an item that says where these stand.
fn add_items<'a>(mut rest: &'a [Token<'a>], place: &Item<'a>, items: &mut Vec<Item<'a>>) {
    while !rest.is_empty() {
        if starts_with(rest, &["#", "!", "["]) {
            rest = &rest[skip_tree(rest, 2)..];
            continue;
        }
        let mut item = first_item(rest, place);
        rest = &rest[item.tokens.len()..];
        if items[place.parent].kind == Kind::Impl && item.kind == Kind::Definition {
            item.kind = Kind::Member;
        }
        let index = items.len();
        items.push(item.clone());
        let body = inside(item.tokens, item.body);
        match item.kind {
            Kind::Module => add_items(body, &Item { parent: index, module: index, ..item }, items),
            Kind::Impl => add_items(body, &Item { parent: index, ..item }, items),
            Kind::Test => {}
            _ => add_imports(index, items),
        }
    }
}

fn add_imports(index: usize, items: &mut Vec<Item>) {
    let holder = items[index].clone();
    let is_statement = holder.kind == Kind::Use;
    let statements = (0..holder.tokens.len()).filter_map(|at| imports_at(holder.tokens, at));
    for import in statements.flat_map(|(imports, _)| imports) {
        items.push(Item {
            kind: Kind::Import,
            name: import.name(),
            is_public: is_statement && holder.is_public,
            parent: if is_statement { index } else { holder.module },
            import: Some(import),
            ..holder.clone()
        });
    }
    items[index].imports = index + 1..items.len();
}

fn first_item<'a>(tokens: &'a [Token<'a>], place: &Item<'a>) -> Item<'a> {
    let mut keyword = 0;
    let mut is_public = false;
    let mut is_test = false;
    loop {
        let next = text_at(tokens, keyword + 1);
        keyword = match text_at(tokens, keyword) {
            "#" if next == "[" => {
                is_test |= marks_a_test(inside(tokens, keyword + 1));
                skip_tree(tokens, keyword + 1)
            }
            "pub" => {
                is_public = true;
                if next == "(" {
                    skip_tree(tokens, keyword + 1)
                } else {
                    keyword + 1
                }
            }
            "const" if matches!(next, "fn" | "unsafe" | "async" | "extern") => keyword + 1,
            "unsafe" | "async" => keyword + 1,
            "extern" if next == "fn" => keyword + 1,
            "extern" if text_at(tokens, keyword + 2) == "fn" => keyword + 2,
            _ => break,
        };
    }
    let ends_at_brace = !matches!(text_at(tokens, keyword), "use" | "const" | "static" | "type");
    let is_end = |&at: &usize| {
        // The braces of `Array<{ N + 1 }>` are no body.
        let is_body = || !matches!(text_at(tokens, skip_tree(tokens, at)), ">" | ",");
        tokens[at].text == ";" || (ends_at_brace && tokens[at].text == "{" && is_body())
    };
    let body = top_level(tokens, keyword).find(is_end).unwrap_or(tokens.len());
    let (kind, name) = describe(&tokens[keyword..body]);
    Item {
        kind: if is_test { Kind::Test } else { kind },
        name,
        is_public,
        tokens: &tokens[..skip_tree(tokens, body)],
        keyword,
        body,
        ..place.clone()
    }
}

/// For the tokens inside `#[..]`.
fn marks_a_test(attribute: &[Token]) -> bool {
    let is_test = |token: &Token| matches!(token.text, "test" | "bench" | "doctest");
    if starts_with(attribute, &["cfg", "(", "all", "("]) {
        let conditions = inside(attribute, 3);
        return top_level(conditions, 0).any(|at| is_test(&conditions[at]));
    }
    let name = if starts_with(attribute, &["cfg", "("]) { inside(attribute, 1) } else { attribute };
    matches!(name, [only] if is_test(only))
}

/// An item's kind and name, from its header.
fn describe<'a>(header: &[Token<'a>]) -> (Kind, &'a str) {
    let name_at = |at: usize| header.get(at).map_or("", Token::name);
    let is_trait_impl = || {
        let is_for = |at: usize| header[at].text == "for" && text_at(header, at + 1) != "<";
        (0..header.len()).any(is_for)
    };
    match text_at(header, 0) {
        "mod" => (Kind::Module, name_at(1)),
        "use" => (Kind::Use, ""),
        "macro_rules" => (Kind::Macro, name_at(2)),
        "impl" if is_trait_impl() => (Kind::TraitImpl, ""),
        "impl" => (Kind::Impl, ""),
        "struct" | "enum" | "union" => (Kind::Type, name_at(1)),
        "trait" => (Kind::Trait, name_at(1)),
        "static" if name_at(1) == "mut" => (Kind::Definition, name_at(2)),
        "const" if name_at(1) == "_" => (Kind::Other, ""),
        "fn" | "const" | "static" | "type" => (Kind::Definition, name_at(1)),
        _ if header.iter().any(|token| token.text == "!") => (Kind::MacroCall, ""),
        _ => (Kind::Other, ""),
    }
}
