//! To cargo a library is a crate, which every module can name. In a paste it is a module of the
//! root. These edits make every path keep its meaning:
//!
//! | Written | Where | Pasted |
//! |---|---|---|
//! | `cplib::Mod` | in a crate that uses `cplib` | `crate::cplib::Mod` |
//! | `crate::math`, `$crate::math` | in `cplib` | `crate::cplib::math`, `$crate::cplib::math` |
//! | `pub(crate)` | in `cplib` | `pub(in crate::cplib)` |
//! | `chmin!(..)`, an exported macro | in `cplib`, or after `#[macro_use]` | `crate::cplib::chmin!(..)` |

use super::imports::imports_at;
use super::scanner::{skip_tree, starts_with, text_at, text_before, top_level, Token};
use super::source::Edit;
use std::collections::HashSet;
use std::ops::Range;

/// A library, as one crate sees it.
#[derive(Clone, Copy)]
pub struct Library<'a> {
    /// `crate` for the library itself.
    pub name: &'a str,
    pub module: &'a str,
    pub exported_macros: &'a [String],
}

/// The first word of a path.
pub struct PathStart {
    pub at: usize,
    form: Form,
    /// Whether its statement stands in the crate's root, outside all brackets.
    is_at_top: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `name::more` in code.
    Code,
    /// `use name::more`, or `use name as other`.
    Import,
    /// `use name;`
    WholeImport,
    ExternCrate,
}

/// Every word that may be the name of a crate.
pub fn path_starts(tokens: &[Token]) -> Vec<PathStart> {
    let top: HashSet<usize> = top_level(tokens, 0).collect();
    let mut starts: Vec<PathStart> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let mut add =
            |first, form| starts.push(PathStart { at: first, form, is_at_top: top.contains(&at) });
        if let Some((mut imports, end)) = imports_at(tokens, at) {
            imports.dedup_by_key(|import| import.path[0].start);
            for import in imports {
                let first = tokens.partition_point(|token| token.start < import.path[0].start);
                let is_whole = !matches!(text_at(tokens, first + 1), "::" | "as");
                add(first, if is_whole { Form::WholeImport } else { Form::Import });
            }
            at = end;
            continue;
        }
        if tokens[at].text == "extern"
            && text_at(tokens, at + 1) == "crate"
            && at + 2 < tokens.len()
        {
            add(at + 2, Form::ExternCrate);
        } else if text_at(tokens, at + 1) == "::"
            && tokens[at].is_word()
            && !continues_a_path(tokens, at)
        {
            add(at, Form::Code);
        }
        at += 1;
    }
    starts
}

/// True for the `b` of `a::b`, `a :: b` and `a.b`, but not of `return ::b` or `(::b`.
fn continues_a_path(tokens: &[Token], at: usize) -> bool {
    let [.., before, mark] = tokens[..at] else { return false };
    let is_joined = before.end() == mark.start || mark.end() < tokens[at].start;
    match mark.text {
        "::" => is_joined && (before.is_word() || before.text == ">"),
        "." => before.text != ".",
        _ => false,
    }
}

/// The edits to one crate. The solution's root is the paste's root.
pub fn edits(tokens: &[Token], libraries: &[Library], is_solution: bool) -> Vec<Edit> {
    let starts = path_starts(tokens);
    let libraries = &with_aliases(tokens, &starts, libraries)[..];
    let itself = libraries.iter().find(|it| it.name == "crate");
    let mut macro_owners = Vec::from_iter(itself);
    let mut edits = itself.map_or(Vec::new(), |itself| narrow_visibility(tokens, itself));
    let own_modules = own_modules(tokens, libraries);
    for &PathStart { at, form, is_at_top } in &starts {
        let name = tokens[at].text;
        let Some(library) = libraries.iter().find(|library| library.name == name) else { continue };
        let is_absolute = text_before(tokens, at, 1) == "::";
        let is_hidden =
            |&(module, own): &(usize, &str)| own == name && module == module_of(tokens, at);
        if !is_absolute && own_modules.iter().any(is_hidden) {
            continue;
        }
        // The root has the name already, and may not import it again.
        let is_in_scope = is_solution && is_at_top && name == library.module;
        let alias = match text_at(tokens, at + 1) {
            "as" => String::new(),
            _ if matches!(form, Form::Code | Form::Import) => String::new(),
            _ if is_in_scope => " as _".into(),
            _ => format!(" as {name}"),
        };
        let mut first = at - usize::from(is_absolute);
        let mut path = format!("crate::{}{alias}", library.module);
        if form == Form::ExternCrate {
            first = at - 2;
            path.insert_str(0, "use ");
            if let Some(attribute) = macro_use_before(tokens, first) {
                edits.push(Edit::new(attribute, ""));
                macro_owners.push(library);
            }
        } else if is_in_scope && form == Form::Import {
            edits.extend(import_of_self(tokens, at));
            path = library.module.into();
        }
        edits.push(Edit::new(tokens[first].start..tokens[at].end(), path));
    }
    for library in macro_owners {
        edits.extend(bare_macros(tokens, library));
    }
    for name in macro_definitions(tokens, true).iter().filter(|_| !is_solution) {
        edits.retain(|edit| !means_the_caller(tokens, name, edit.range.start));
    }
    edits
}

/// The libraries, also under each name that an `extern crate cplib as other;` gives them.
fn with_aliases<'a>(
    tokens: &[Token<'a>],
    starts: &[PathStart],
    libraries: &[Library<'a>],
) -> Vec<Library<'a>> {
    let mut all = libraries.to_vec();
    for start in starts.iter().filter(|start| start.form == Form::ExternCrate && start.is_at_top) {
        let [name, "as", alias] = [0, 1, 2].map(|ahead| text_at(tokens, start.at + ahead)) else {
            continue;
        };
        let name = if name == "self" { "crate" } else { name };
        let renamed = libraries.iter().find(|library| library.name == name);
        all.extend(renamed.map(|&library| Library { name: alias, ..library }));
    }
    all
}

/// Keeps from the solution what is `pub(crate)` in a library.
fn narrow_visibility(tokens: &[Token], library: &Library) -> Vec<Edit> {
    let found = tokens.windows(4).filter(|it| starts_with(it, &["pub", "(", "crate", ")"]));
    let narrow = format!("in crate::{}", library.module);
    found.map(|it| Edit::new(it[2].start..it[2].end(), narrow.clone())).collect()
}

/// The bytes of a `#[macro_use]` among the attributes of the item that starts at `item`.
fn macro_use_before(tokens: &[Token], item: usize) -> Option<Range<usize>> {
    let opens_attribute = |&at: &usize| tokens[at].text == "#" && skip_tree(tokens, at + 1) == item;
    let attribute = (0..item).rev().find(opens_attribute)?;
    match text_at(tokens, attribute + 2) {
        "macro_use" => Some(tokens[attribute].start..tokens[item].start),
        _ => macro_use_before(tokens, attribute),
    }
}

/// In an exported macro, a `crate` with no `$` is the crate that calls the macro. That is taken
/// to be the solution, unless the library calls the macro itself.
fn means_the_caller(tokens: &[Token], macro_name: &Token, offset: usize) -> bool {
    let position = |offset| tokens.partition_point(|token| token.start < offset);
    let (body, at) = (position(macro_name.end()), position(offset));
    let is_in_body = |at| (body..skip_tree(tokens, body)).contains(&at);
    let is_a_call = |at| !is_in_body(at) && starts_with(&tokens[at..], &[macro_name.text, "!"]);
    let is_bare_crate = tokens[at].text == "crate" && text_before(tokens, at, 1) != "$";
    let suits_any_crate = text_before(tokens, at, 2) == "pub";
    is_in_body(at) && is_bare_crate && (suits_any_crate || !(0..tokens.len()).any(is_a_call))
}

/// An exported macro lands in the paste's root, where its own name might clash.
pub fn name_in_root(exported_macro: &str, module: &str) -> String {
    format!("{exported_macro}_from_{module}")
}

/// For the `self` of `use cplib::{self, Mod};` in the paste's root.
fn import_of_self(tokens: &[Token], at: usize) -> Option<Edit> {
    let list = tokens.get(at + 3..skip_tree(tokens, at + 2))?;
    let is_bare = |own: &usize| list[*own].text == "self" && text_at(list, own + 1) != "as";
    let own = list[top_level(list, 0).find(is_bare)?];
    Some(Edit::new(own.start..own.end(), "self as _"))
}

/// The crate's own modules that hide a library of the same name, each after its parent.
fn own_modules<'a>(tokens: &[Token<'a>], libraries: &[Library]) -> Vec<(usize, &'a str)> {
    let hides_one = |name: &str| libraries.iter().any(|library| library.name == name);
    let names =
        (1..tokens.len()).filter(|&at| tokens[at - 1].text == "mod" && hides_one(tokens[at].text));
    names.map(|at| (module_of(tokens, at), tokens[at].text)).collect()
}

/// The position of the brace that opens the module round a token, or 0 for the root.
fn module_of(tokens: &[Token], at: usize) -> usize {
    let opens_it = |&open: &usize| tokens[open - 2].text == "mod" && skip_tree(tokens, open) > at;
    (2..at).rev().find(opens_it).unwrap_or(0)
}

/// Gives a path to each bare name of the library's exported macros.
fn bare_macros(tokens: &[Token], library: &Library) -> Vec<Edit> {
    let private = macro_definitions(tokens, false);
    let is_exported = |name: &str| {
        library.exported_macros.iter().any(|it| it == name)
            && private.iter().all(|it| it.text != name)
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
        Edit::new(start..start + text.len(), format!("crate::{}::{text}", library.module))
    };
    (0..tokens.len()).filter(is_bare_macro).map(lead).collect()
}

/// The names of the macros that are defined with `#[macro_export]`, or of those without it.
pub fn macro_definitions<'a>(tokens: &[Token<'a>], exported: bool) -> Vec<Token<'a>> {
    let mut names = Vec::new();
    let mut is_exported = false;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "macro_export" => is_exported = true,
            "macro_rules" => {
                names.extend(
                    tokens.get(at + 2).filter(|name| name.is_word() && is_exported == exported),
                );
                is_exported = false;
            }
            _ => {}
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paste::scanner::scan;
    use crate::paste::source::Source;

    fn pasted(written: &str, name: &str, is_solution: bool) -> String {
        let library = Library { name, module: "lib", exported_macros: &["m".into()] };
        let mut source = Source::default();
        source.push(written, "", 1);
        source.edited(edits(&scan(written), &[library], is_solution)).text().trim_end().into()
    }

    #[test]
    fn every_way_to_name_a_library_keeps_its_meaning() {
        for (written, expected) in [
            ("use lib::A;", "use lib::A;"),
            ("use {lib, std::io};", "use {crate::lib as _, std::io};"),
            ("extern crate lib as io;", "use crate::lib as io;"),
            ("#[macro_use] extern crate lib; m!();", "use crate::lib as _; crate::lib::m!();"),
            ("use lib::{A, self};", "use lib::{A, self as _};"),
            ("use lib::{self as io};", "use lib::{self as io};"),
            ("fn f() -> ::lib::A { m!(lib::A) }", "fn f() -> crate::lib::A { m!(crate::lib::A) }"),
            (
                "mod a { use {std::{io}, lib::{A, B}}; }",
                "mod a { use {std::{io}, crate::lib::{A, B}}; }",
            ),
            ("0..lib::N; return ::lib::A", "0..crate::lib::N; return crate::lib::A"),
            ("mod a { pub use lib; }", "mod a { pub use crate::lib as lib; }"),
            (
                "mod a { mod lib {} use lib::A; } lib::B",
                "mod a { mod lib {} use lib::A; } crate::lib::B",
            ),
        ] {
            assert_eq!(pasted(written, "lib", true), expected);
        }
        for same in ["use super::{a::{b}, lib::A};", "super::lib::A", "let lib = a.lib::<T>();"] {
            assert_eq!(pasted(same, "lib", true), same);
        }
        assert_eq!(pasted("use other;", "other", true), "use crate::lib as other;");
    }

    #[test]
    fn a_library_finds_itself() {
        let written = "pub(crate) use crate::{a, b}; pub use m; m!($crate::m!(m != 1));";
        let expected = "pub(in crate::lib) use crate::lib::{a, b}; pub use crate::lib::m; \
            crate::lib::m!($crate::lib::m!(m != 1));";
        assert_eq!(pasted(written, "crate", false), expected);
    }
}
