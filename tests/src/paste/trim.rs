//! Leaves out the items of `shared-io` that a solution cannot reach.
//!
//! It follows names, not types, and so keeps an item whenever in doubt. It relies on the
//! library's layout: items on lines of their own, their comments directly above them, and one
//! name to a `use`.

use super::scanner::{inside, scan, skip_tree, text_at, text_before, top_level, Token};
use super::source::Source;
use std::collections::HashSet;
use std::ops::Range;

const KEYWORDS: [&str; 9] =
    ["use", "mod", "const", "static", "type", "struct", "enum", "fn", "impl"];

pub fn trim(mut library: Source, solution: &[Token]) -> Source {
    let text = library.text();
    let tokens = scan(&text);
    let mut items = Vec::new();
    list_items(&tokens, None, &mut items);
    let is_kept = reach(&items, Mentions::of_solution(solution));

    let line_of = |offset: usize| text[..offset].matches('\n').count();
    let is_comment = |line: usize| library.lines[line].text.trim_start().starts_with("//");
    let mut is_dropped = vec![false; library.lines.len()];
    for (item, _) in items.iter().zip(is_kept).filter(|(_, is_kept)| !is_kept) {
        let start = line_of(item.bytes.start);
        let comments = (0..start).rev().take_while(|&line| is_comment(line)).count();
        is_dropped[start - comments..=line_of(item.bytes.end)].fill(true);
    }
    let mut is_dropped = is_dropped.into_iter();
    library.lines.retain(|_| is_dropped.next() == Some(false));
    close_gaps(library)
}

/// Removes the blank lines that no longer part two items.
fn close_gaps(library: Source) -> Source {
    let mut closed = Source::default();
    for line in library.lines {
        let previous = closed.lines.last().map_or("", |line| &line.text);
        if line.text.is_empty() && (previous.is_empty() || previous.ends_with('{')) {
            continue;
        }
        if previous.is_empty() && line.text.trim_start().starts_with('}') {
            closed.lines.pop();
        }
        closed.lines.push(line);
    }
    closed
}

enum Kind<'a> {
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

struct Item<'a> {
    kind: Kind<'a>,
    /// For an `impl`, its type's.
    name: &'a str,
    is_public: bool,
    /// The block that holds it, and the module, as positions in the list of items.
    parent: Option<usize>,
    module: Option<usize>,
    /// For a block, only those before its body.
    tokens: &'a [Token<'a>],
    bytes: Range<usize>,
}

fn list_items<'a>(mut rest: &'a [Token<'a>], parent: Option<usize>, items: &mut Vec<Item<'a>>) {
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

/// The names that some code uses.
#[derive(Default)]
struct Mentions<'a> {
    words: HashSet<&'a str>,
    /// Each method that may be called, and whether with arguments. That tells the reader's
    /// `int()` from the writer's `int(n)`.
    calls: HashSet<(&'a str, bool)>,
}

impl<'a> Mentions<'a> {
    fn of(tokens: &'a [Token]) -> Self {
        let mut mentions = Mentions::default();
        for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_word()) {
            let name = token.name();
            match (text_before(tokens, at, 1), text_at(tokens, at + 1)) {
                (".", "(") => match text_at(tokens, at + 2) {
                    "$" => mentions.add_any_call(name),
                    first => mentions.add_call(name, first != ")"),
                },
                (".", "::") if text_at(tokens, skip_generics(tokens, at) + 1) == ")" => {
                    mentions.add_call(name, false);
                }
                (".", "::" | "$") | ("::", _) => mentions.add_any_call(name),
                (_, "!") if name.starts_with("write") => mentions.add_call("write_fmt", true),
                (".", _) | ("fn", _) => {}
                _ => mentions.add_word(name),
            }
        }
        mentions
    }

    /// A user may reach a type by any path, and a macro may make a method of any word.
    fn of_solution(tokens: &'a [Token]) -> Self {
        let splices_names =
            |pair: &[Token]| matches!(pair[0].text, "." | "::") && pair[1].text == "$";
        let any_word_is_a_call = tokens.windows(2).any(splices_names);
        let mut mentions = Mentions::of(tokens);
        for token in tokens {
            mentions.add_word(token.name());
            if any_word_is_a_call {
                mentions.add_any_call(token.name());
            }
        }
        mentions
    }

    fn add_word(&mut self, word: &'a str) {
        self.words.insert(word);
    }

    fn add_call(&mut self, name: &'a str, with_arguments: bool) {
        self.calls.insert((name, with_arguments));
    }

    fn add_any_call(&mut self, name: &'a str) {
        self.add_call(name, false);
        self.add_call(name, true);
    }

    fn reach(&self, item: &Item) -> bool {
        match item.kind {
            Kind::Block => false,
            Kind::Method { takes_arguments, .. } => {
                self.calls.contains(&(item.name, takes_arguments))
            }
            // The methods of `TryInto` need it, though they never name it.
            Kind::Import if self.calls.iter().any(|(call, _)| is_named_for(call, item.name)) => {
                true
            }
            _ => self.words.contains(item.name),
        }
    }
}

/// The position after the `::<T>` of the method at `name`.
fn skip_generics(tokens: &[Token], name: usize) -> usize {
    (name..tokens.len()).find(|&at| tokens[at].text == "(").unwrap_or(name)
}

fn is_named_for(method: &str, import: &str) -> bool {
    import.starts_with(char::is_uppercase) && method.replace('_', "").eq_ignore_ascii_case(import)
}

/// Which items stay: those that the solution mentions, those that these mention, and so on.
fn reach(items: &[Item], solution: Mentions) -> Vec<bool> {
    let mentions: Vec<Mentions> = items.iter().map(|item| Mentions::of(item.tokens)).collect();
    let mut is_kept = vec![false; items.len()];
    loop {
        let kept = || (0..items.len()).filter(|&other| is_kept[other]);
        let has_type = |name: &str| {
            kept()
                .any(|other| matches!(items[other].kind, Kind::Other) && items[other].name == name)
        };
        let is_mentioned = |item: &Item| {
            let is_exported = item.is_public && matches!(item.kind, Kind::Other);
            let sees = |other: usize| is_exported || items[other].module == item.module;
            (item.is_public && solution.reach(item))
                || kept().any(|other| sees(other) && mentions[other].reach(item))
        };
        let is_needed = |at: usize| match items[at].kind {
            Kind::Block => kept().any(|other| items[other].parent == Some(at)),
            Kind::TraitImpl => has_type(items[at].name),
            Kind::Method { owner, .. } => has_type(owner) && is_mentioned(&items[at]),
            Kind::Import | Kind::Other => is_mentioned(&items[at]),
        };
        let found: Vec<usize> =
            (0..items.len()).filter(|&at| !is_kept[at] && is_needed(at)).collect();
        if found.is_empty() {
            return is_kept;
        }
        for at in found {
            is_kept[at] = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::paste::compiler::Compiler;
    use crate::paste::{bundle, Library};
    use crate::problem::sites::OTHER;
    use crate::{base::files::output_of, Workspace};

    const READER: &str = "let mut r = shared_io::Reader::new(&b\"1\"[..]);";
    const WRITER: &str = "let mut w = shared_io::Writer::new(Vec::new());";

    fn paste(workspace: &Workspace, body: &str) -> String {
        let folder = workspace.scratch("trim").unwrap();
        let root = folder.write("root.rs", format!("pub fn run() {{ {body} }}")).unwrap();
        bundle(workspace, &root, Library::Trimmed).unwrap().text()
    }

    /// With no `allow`, rustc objects both to what is missing and to what is left over.
    #[test]
    fn each_call_gets_all_that_it_needs_and_no_more() {
        let workspace = Workspace::own();
        let reads =
            ["int::<u8>()", "ints::<u8>(1)", "parse::<f64>()", "word()", "line()", "raw_line()"];
        let mut bodies =
            reads.map(|call| format!("{READER} r.{call}.unwrap(); r.error(\"\");")).to_vec();
        bodies.push(format!("{WRITER} w.int(1).unwrap();"));
        bodies.push(format!("{WRITER} writeln!(w, \"a\").unwrap();"));
        bodies.push(format!(
            "{READER} {WRITER} let line: u8 = r.int().unwrap(); w.bytes(&[line]).unwrap();"
        ));
        let mut all = String::new();
        for (number, body) in bodies.iter().enumerate() {
            let paste = paste(&workspace, body).replace("#[allow(dead_code, unused_imports)]", "");
            all += &format!("pub mod paste_{number} {{\n{paste}}}\n");
        }
        let folder = workspace.scratch("trim").unwrap();
        folder.write("Main.rs", all).unwrap();
        let mut rustc = Compiler::find(&workspace, &OTHER).unwrap().command(folder.folder());
        rustc.args(["--crate-type=lib", "--crate-name=all", "--emit=metadata", "--deny=warnings"]);
        if let Err(errors) = output_of(&mut rustc) {
            panic!("{errors}");
        }
    }

    #[test]
    fn a_call_is_seen_however_it_is_spelt() {
        let workspace = Workspace::own();
        for (body, needed) in [
            ("shared_io::Reader::line(r)", "fn line("),
            ("use shared_io::{Reader as R}; r\n. /* so */ r#line ()", "fn line("),
            (
                "use shared_io::*; Reader; macro_rules! m { ($f:ident) => { r.$f() } } m!(line)",
                "fn line(",
            ),
            ("shared_io::Writer; macro_rules! m { ($($x:tt)*) => { w.int($($x)*) } }", "10_000]"),
            ("shared_io::Writer; w.int::<u8>(1)", "10_000]"),
        ] {
            assert!(paste(&workspace, body).contains(needed), "{body}");
        }
    }
}
