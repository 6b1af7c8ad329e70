//! Leaves out the items of `shared-io` that a solution cannot reach.
//!
//! It follows names, not types, and so keeps an item whenever in doubt. It relies on the
//! library's layout: items on lines of their own, their comments directly above them, and one
//! name to a `use`.

mod items;
mod mentions;

use super::scanner::{scan, Token};
use super::source::Source;
use items::{list_items, Item, Kind};
use mentions::Mentions;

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
    use crate::paste::bundle::{bundle, Library};
    use crate::paste::compiler::Compiler;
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
