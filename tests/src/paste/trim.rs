//! Cuts from the libraries their tests, their doc comments, and the items that a solution cannot
//! reach.
//!
//! It follows names, not types, and so keeps an item whenever in doubt. If it still cuts too much,
//! rustc names what it misses, and `build` asks again with those names as `wanted`.

pub mod items;
mod mentions;
mod reach;
mod scopes;

use super::attributes::attributes;
use super::imports::Import;
use super::scanner::{comments_at, is_doc_comment, scan, text_at, Token};
use super::source::{Edit, Source};
use items::{Item, Kind};
use std::collections::BTreeSet;
use std::ops::Range;

/// Attributes that are for the library's readers and authors. A denied lint would refuse the dead
/// code that a paste still has.
const NEEDLESS_ATTRIBUTES: [&str; 6] = ["doc", "deny", "forbid", "warn", "no_std", "feature"];

/// `absent` holds the names of the published crates that the site does not supply.
pub fn trim(
    libraries: &Source,
    solution: &Source,
    wanted: &BTreeSet<String>,
    absent: &[String],
) -> Source {
    let [text, solution] = [libraries, solution].map(Source::text);
    let [tokens, solution] = [&text, &solution].map(|text| scan(text));
    let items = items::list(&solution, &tokens);
    let stays = reach::reach(&items, wanted, absent);

    let mut edits = needless_attributes(&tokens);
    edits.extend(doc_comments(&text, &tokens));
    // A macro's pattern may need them in its arguments.
    let calls = items.iter().filter(|item| item.is_in_library && item.kind == Kind::MacroCall);
    for call in calls {
        let arguments = call.tokens[call.keyword].start..call.bytes().end;
        edits.retain(|edit| !arguments.contains(&edit.range.start));
    }
    for (index, item) in items.iter().enumerate() {
        if !item.is_in_library || item.kind == Kind::Import || !stays[item.parent] {
            continue;
        }
        if !stays[index] {
            edits.push(Edit::new(with_comments(&text, &tokens, item), ""));
        } else if item.kind == Kind::Use && item.imports.clone().any(|import| !stays[import]) {
            let staying = item.imports.clone().filter(|&import| stays[import]);
            edits.push(shorter_use(item, staying.flat_map(|import| &items[import].import)));
        }
    }
    libraries.edited(edits)
}

fn needless_attributes(tokens: &[Token]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (bytes, attribute) in attributes(tokens) {
        // One with a `$` may be part of a macro's pattern.
        let is_plain = attribute.iter().all(|token| token.text != "$");
        if is_plain && NEEDLESS_ATTRIBUTES.contains(&text_at(attribute, 0)) {
            edits.push(Edit::new(bytes, ""));
        }
    }
    edits
}

fn doc_comments(text: &str, tokens: &[Token]) -> Vec<Edit> {
    // A doc comment takes three bytes at least, and most gaps are shorter.
    let gaps = tokens.windows(2).filter(|pair| pair[1].start > pair[0].end() + 2);
    let comments = gaps.flat_map(|pair| comments_at(text, pair[0].end()));
    let docs = comments.filter(|comment| is_doc_comment(&text[comment.clone()]));
    docs.map(|comment| Edit::new(comment, "")).collect()
}

/// An item's bytes, with the comments directly above it and the one after it on its line.
fn with_comments(text: &str, tokens: &[Token], item: &Item) -> Range<usize> {
    let Range { mut start, mut end } = item.bytes();
    let earlier = &tokens[..tokens.partition_point(|token| token.start < start)];
    let gap = earlier.last().map_or(0, Token::end);
    for comment in comments_at(text, gap).into_iter().rev() {
        let is_below_the_last_token = text[gap..comment.start].contains('\n');
        if !is_below_the_last_token || text[comment.end..start].matches('\n').count() > 1 {
            break;
        }
        start = comment.start;
    }
    if let Some(comment) = comments_at(text, end).first() {
        if !text[end..comment.start].contains('\n') {
            end = comment.end;
        }
    }
    start..end
}

/// Writes a `use` again with only these imports.
fn shorter_use<'a>(statement: &Item, imports: impl Iterator<Item = &'a Import<'a>>) -> Edit {
    let imports: Vec<String> = imports.map(Import::written).collect();
    let list = match &imports[..] {
        [only] => only.clone(),
        _ => format!("{{{}}}", imports.join(", ")),
    };
    Edit::new(statement.header()[0].start..statement.bytes().end, format!("use {list};"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::files::output_of;
    use crate::base::workspace::Workspace;
    use crate::paste::bundle::Bundle;
    use crate::problem::Problem;
    use std::process::Command;

    const READER: &str = "let mut r = shared_io::Reader::new(&b\"1\"[..]);";
    const WRITER: &str = "let mut w = shared_io::Writer::new(Vec::new());";

    /// With no `allow`, rustc objects both to what is missing and to what is left over.
    #[test]
    fn each_call_of_shared_io_gets_all_that_it_needs_and_no_more() {
        let workspace = Workspace::find().unwrap();
        let scratch = workspace.scratch("trim").unwrap();
        scratch.write("Cargo.toml", "package.metadata.judge.site = 'boj'").unwrap();
        let root = scratch.write("src/solution.rs", "").unwrap();
        let problem = Problem::open(&workspace, scratch.folder().to_str().unwrap()).unwrap();
        let reads =
            ["int::<u8>()", "ints::<u8>(1)", "parse::<f64>()", "word()", "line()", "raw_line()"];
        let mut bodies =
            reads.map(|call| format!("{READER} r.{call}.unwrap(); r.error(\"\");")).to_vec();
        bodies.push(format!("{WRITER} w.int(1).unwrap();"));
        bodies.push(format!("{WRITER} writeln!(w, \"a\").unwrap();"));
        bodies.push(format!(
            "{READER} {WRITER} let line: u8 = r.int().unwrap(); w.bytes(&[line]).unwrap();"
        ));
        bodies.push(format!("{READER} shared_io::Reader::line(&mut r).unwrap();"));
        bodies.push(format!("{READER} r\n. /* so */ r#line ().unwrap();"));

        let mut all = String::new();
        for (number, body) in bodies.iter().enumerate() {
            scratch.write("src/solution.rs", format!("pub fn run() {{ {body} }}")).unwrap();
            let bundle = Bundle::new(&problem, &root, Vec::new()).unwrap();
            let paste = bundle.paste(&BTreeSet::new()).text().replace("dead_code, ", "");
            let paste = paste.replace("pub mod shared_io", "mod shared_io");
            assert!(!paste.contains("use {") && !paste.contains("///"), "{paste}");
            let paste = paste.replace("crate::", &format!("crate::paste_{number}::"));
            all += &format!("pub mod paste_{number} {{\n{paste}}}\n");
        }
        scratch.write("Main.rs", all).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.current_dir(scratch.folder()).arg("Main.rs");
        rustc.args(["--crate-type=lib", "--crate-name=all", "--emit=metadata", "--deny=warnings"]);
        if let Err(errors) = output_of(&mut rustc) {
            panic!("{errors}");
        }
    }

    /// What stays of `mod lib { .. }`, with each run of white space as one space.
    fn trimmed(library: &str, solution: &str, wanted: &[&str]) -> String {
        let source = |text: &str| {
            let mut source = Source::default();
            source.push(text, "", 1);
            source
        };
        let wanted = wanted.iter().map(|&name| name.into()).collect();
        let library = source(&format!("mod lib {{\n{library}\n}}"));
        let text = trim(&library, &source(solution), &wanted, &["rand".into()]).text();
        let words: Vec<&str> = text.split_whitespace().skip(3).collect();
        words[..words.len().saturating_sub(1)].join(" ")
    }

    /// In each library, the parts between two `~` are those that should be cut.
    #[test]
    fn only_what_cannot_be_reached_is_cut() {
        for (solution, library) in [
            ("use lib::A;", "pub use a::A; ~pub use b::B;~ mod a { pub struct A; } ~mod b { pub struct B; }~"),
            ("use lib::*; struct B; fn f(b: B, a: A) {}", "pub struct A; ~pub struct B; pub mod b {}~"),
            (
                "use lib::prelude::*; fn f() { 1.half() }",
                "pub mod prelude { pub use super::{ext::Half as _}; ~pub use super::ext::Other;~ } \
                mod ext { pub trait Half { fn half(); } impl Half for u8 {} ~pub trait Other {}~ }",
            ),
            (
                "fn f() { lib::A::new().get(1) }",
                "pub struct A; impl A { fn new() {} fn get(&self, n: u8) {} ~fn set(&self) {}~ } \
                ~pub struct B; impl B { fn new() {} } impl From<B> for A {}~",
            ),
            (
                "use lib::A;",
                "pub struct A; pub struct T; mod impls { use super::*; impl<T: Help> Add<T> for A {} \
                trait Help {} } mod calls { macro_rules! ops { () => { impl super::A {} } } ops!(); }",
            ),
            (
                "use lib::m::Mint;",
                "pub mod m { macro_rules! new { ($n:ident) => { pub struct $n; } } new!(Mint); } \
                ~pub mod n { macro_rules! new { () => {} } new!(); }~",
            ),
            (
                "use lib::f;",
                "use std::io::Write; ~use std::mem;~ use self::Side::*; enum Side { Left } \
                const N: u8 = 1; const M: u8 = 2; pub fn f() { g(\"{N}\", 0..M, Left) } \
                ~/// Doc.\n #[doc(hidden)]~ fn g() {} ~#[test] fn f() {} #[cfg(all(unix, test))] impl X for u8 {}~",
            ),
            (
                "fn f() { macro_rules! m { ($f:ident) => { lib::A.$f() } } m!(get) }",
                "pub struct A; impl A { fn get(&self) {} ~fn set(&self) {}~ }",
            ),
            (
                "use lib::{A, T};",
                "pub struct A; pub trait T {} type Same = A; ~pub struct B;~ \
                macro_rules! m { ($t:ty) => { impl $t { fn len() {} } } } \
                macro_rules! t { ($t:ty) => { impl crate::lib::T for $t {} } } \
                pub mod own { m!(super::A); ~pub fn f() {}~ } pub mod alias { m!(super::Same); } \
                pub mod foreign { t!(Vec<u8>); } ~pub mod cut { t!(super::B); }~",
            ),
            (
                "use lib::A;",
                "~extern crate rand; pub use rand::Rng;~ pub use itertools::Itertools; \
                pub struct A; m! { /** Doc. */ }",
            ),
        ] {
            let staying: String = library.split('~').step_by(2).collect();
            let staying = staying.split_whitespace().collect::<Vec<_>>().join(" ");
            assert_eq!(trimmed(&library.replace('~', ""), solution, &[]), staying);
        }
    }

    #[test]
    fn a_use_keeps_only_its_imports_that_stay() {
        let library =
            "pub use a::{A, B, C as D}; mod a { pub struct A; pub struct B; pub struct C; }";
        assert!(trimmed(library, "use lib::{A, D};", &[]).starts_with("pub use {a::A, a::C as D};"));
    }

    #[test]
    fn what_rustc_missed_stays_too() {
        let library = "pub struct A; pub fn f() {} pub fn g() {}";
        assert_eq!(trimmed(library, "use lib::A;", &["f"]), "pub struct A; pub fn f() {}");
    }
}
