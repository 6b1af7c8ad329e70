//! To cargo a library is a crate, which every module can name. In a paste it is a module of the
//! root. These edits make every path keep its meaning:
//!
//! | Written | Where | Pasted |
//! |---|---|---|
//! | `cplib::Mod` | in a crate that uses `cplib` | `crate::cplib::Mod` |
//! | `crate::math`, `$crate::math` | in `cplib` | `crate::cplib::math`, `$crate::cplib::math` |
//! | `pub(crate)` | in `cplib` | `pub(in crate::cplib)` |
//! | `chmin!(..)`, an exported macro | in `cplib`, or after `#[macro_use]` | `crate::cplib::chmin!(..)` |
//! | `gather!(cplib)` | in a crate that uses `cplib` | the same, in a module that imports `cplib` |

use super::imports::{imports_at, Import};
use super::macros;
use super::scanner::{inside, skip_tree, starts_with, text_at, text_before, top_level, Token};
use super::source::Edit;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// A library, as one crate sees it.
#[derive(Clone, Copy)]
pub struct Library<'a> {
    /// `crate` for the library itself.
    pub name: &'a str,
    pub module: &'a str,
    pub exported_macros: &'a [String],
    /// Those in its root.
    pub public_modules: &'a [String],
}

/// The first word of a path.
struct PathStart {
    at: usize,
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
pub fn crate_like_names<'a>(tokens: &[Token<'a>]) -> HashSet<&'a str> {
    path_starts(tokens).iter().map(|start| tokens[start.at].text).collect()
}

fn path_starts(tokens: &[Token]) -> Vec<PathStart> {
    let mut starts: Vec<PathStart> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let is_at_top = tokens[at].depth == 0;
        let mut add = |at, form| starts.push(PathStart { at, form, is_at_top });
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
pub fn edits(tokens: &[Token], libraries: &[Library]) -> Vec<Edit> {
    let starts = path_starts(tokens);
    let libraries = &with_aliases(tokens, &starts, libraries)[..];
    let itself = libraries.iter().find(|it| it.name == "crate");
    let is_solution = itself.is_none();
    let mut edits = itself.map_or(Vec::new(), |itself| narrow_visibility(tokens, itself));
    let shadows = shadows(tokens, libraries);
    edits.extend(imports_for_macros(tokens, libraries, &starts, &shadows));
    for &PathStart { at, form, is_at_top } in &starts {
        let name = tokens[at].text;
        let Some(library) = libraries.iter().find(|library| library.name == name) else { continue };
        let is_absolute = text_before(tokens, at, 1) == "::";
        if !is_absolute && shadows.iter().any(|shadow| shadow.hides(tokens, at)) {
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
                let end = tokens[skip_tree(tokens, attribute + 1)].start;
                edits.push(Edit::new(tokens[attribute].start..end, ""));
                let listed = inside(tokens, attribute + 3);
                let mut brought = library.exported_macros.to_vec();
                brought.retain(|name| listed.is_empty() || listed.iter().any(|it| it.text == name));
                edits.extend(macros::qualify(tokens, &brought, library.module));
            }
        } else if is_in_scope && form == Form::Import {
            edits.extend(import_of_self(tokens, at));
            path = library.module.into();
        }
        edits.push(Edit::new(tokens[first].start..tokens[at].end(), path));
    }
    if let Some(itself) = itself {
        edits.extend(macros::qualify(tokens, itself.exported_macros, itself.module));
    }
    for name in macros::definitions(tokens, true).iter().filter(|_| !is_solution) {
        edits.retain(|edit| !macros::means_the_caller(tokens, name, edit.range.start));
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
    let narrow = format!("in crate::{}", library.module);
    let mut edits = Vec::new();
    for at in (0..tokens.len()).filter(|&at| starts_with(&tokens[at..], &["pub", "("])) {
        let ([first @ last] | [first, last]) = inside(tokens, at + 1) else { continue };
        edits.extend((last.text == "crate").then(|| Edit::new(first.start..last.end(), &narrow)));
    }
    edits
}

/// The position of a `#[macro_use]` among the attributes of the item that starts at `item`.
fn macro_use_before(tokens: &[Token], item: usize) -> Option<usize> {
    let opens_attribute = |&at: &usize| tokens[at].text == "#" && skip_tree(tokens, at + 1) == item;
    let attribute = (0..item).rev().find(opens_attribute)?;
    match text_at(tokens, attribute + 2) {
        "macro_use" => Some(attribute),
        _ => macro_use_before(tokens, attribute),
    }
}

/// For the `self` of `use cplib::{self, Mod};` in the paste's root.
fn import_of_self(tokens: &[Token], at: usize) -> Option<Edit> {
    let list = tokens.get(at + 3..skip_tree(tokens, at + 2))?;
    let is_bare = |own: &usize| list[*own].text == "self" && text_at(list, own + 1) != "as";
    let own = list[top_level(list, 0).find(is_bare)?];
    Some(Edit::new(own.start..own.end(), "self as _"))
}

/// A module or an import that has a library's name, and so hides the library.
struct Shadow<'a> {
    name: &'a str,
    /// The tokens of the statement that brings the name. There it still means the library.
    statement: Range<usize>,
}

impl Shadow<'_> {
    fn hides(&self, tokens: &[Token], at: usize) -> bool {
        let scope = || brackets_around(tokens, self.statement.start).next();
        tokens[at].text == self.name
            && !self.statement.contains(&at)
            && scope().map_or(true, |scope| (scope..skip_tree(tokens, scope)).contains(&at))
            && module_of(tokens, at) == module_of(tokens, self.statement.start)
    }
}

fn shadows<'a>(tokens: &[Token], libraries: &[Library<'a>]) -> Vec<Shadow<'a>> {
    let has_module = |library: &str, module: &str| {
        let named = libraries.iter().filter(|it| it.name == library);
        named.flat_map(|it| it.public_modules).any(|it| it == module)
    };
    let mut shadows = Vec::new();
    for at in (0..tokens.len()).filter(|&at| matches!(tokens[at].text, "mod" | "use")) {
        let (imports, end) = imports_at(tokens, at).unwrap_or((Vec::new(), at + 2));
        for &Library { name, .. } in libraries {
            // `use gcd::gcd;` hides the crate only if it brings a module, and not a function.
            let brings_it = |import: &Import| match (import.path[0].text, import.name()) {
                (first, "*") => import.path.len() == 2 && has_module(first, name),
                (first, last) if first == name => {
                    last == name && import.path.len() > 1 && has_module(name, name)
                }
                (_, last) => last == name,
            };
            if starts_with(&tokens[at..], &["mod", name]) || imports.iter().any(brings_it) {
                shadows.push(Shadow { name, statement: at..end });
            }
        }
    }
    shadows
}

/// The names of the libraries that something hides, anywhere in a crate.
pub fn hidden_names(tokens: &[Token], libraries: &[Library]) -> Vec<String> {
    shadows(tokens, libraries).iter().map(|shadow| shadow.name.into()).collect()
}

/// The offsets at which a path starts with this published crate, and with no module of that name.
pub fn uses_of(name: &str, tokens: &[Token], libraries: &[Library]) -> Vec<usize> {
    let published = Library { name, module: "", exported_macros: &[], public_modules: &[] };
    let mut shadows = shadows(tokens, &[libraries, &[published]].concat());
    shadows.retain(|shadow| shadow.name == name);
    let mut starts = path_starts(tokens);
    starts.retain(|start| tokens[start.at].text == name);
    // A glob may bring such a module to any code, though not to an import.
    starts.retain(|it| shadows.iter().all(|by| it.form != Form::Code && !by.hides(tokens, it.at)));
    starts.iter().map(|start| tokens[start.at].start).collect()
}

/// A macro may make a path of a bare name in its arguments, so the name has to be in scope there.
/// It comes by a glob, which clashes with nothing that the macro imports.
fn imports_for_macros(
    tokens: &[Token],
    libraries: &[Library],
    starts: &[PathStart],
    shadows: &[Shadow],
) -> Vec<Edit> {
    let is_solution = libraries.iter().all(|library| library.name != "crate");
    // The user's own lines are not changed for a variable in a `println!`.
    let is_of_a_macro = |open: usize| {
        let name = text_before(tokens, open, 2);
        let is_exported =
            || libraries.iter().flat_map(|it| it.exported_macros).any(|it| it == name);
        let is_own = || tokens.windows(3).any(|it| starts_with(it, &["macro_rules", "!", name]));
        text_before(tokens, open, 1) == "!" && (!is_solution || is_exported() || is_own())
    };
    let mut imports = BTreeSet::new();
    for library in libraries.iter().filter(|library| library.name != "crate") {
        let Library { name, module, .. } = library;
        for at in (0..tokens.len()).filter(|&at| tokens[at].text == *name) {
            let is_bare =
                starts.iter().all(|start| start.at != at) && !continues_a_path(tokens, at);
            if !is_bare
                || !brackets_around(tokens, at).any(is_of_a_macro)
                || shadows.iter().any(|it| it.hides(tokens, at))
            {
                continue;
            }
            let end = match module_of(tokens, at) {
                Some(open) => tokens[skip_tree(tokens, open) - 1].start,
                None if is_solution && name == module => continue,
                None => tokens[tokens.len() - 1].end(),
            };
            let holder = format!("mod crate_{name} {{ pub use crate::{module} as {name}; }}");
            imports.insert((end, format!(" {holder} pub use self::crate_{name}::*; ")));
        }
    }
    imports.into_iter().map(|(end, import)| Edit::new(end..end, import)).collect()
}

/// The positions of the brackets that open before a token and close after it, innermost first.
fn brackets_around<'a>(tokens: &'a [Token], at: usize) -> impl Iterator<Item = usize> + 'a {
    (0..at).rev().filter(move |&open| skip_tree(tokens, open) > at)
}

/// The position of the brace that opens the module around a token, unless that is the root.
fn module_of(tokens: &[Token], at: usize) -> Option<usize> {
    brackets_around(tokens, at).find(|&open| text_before(tokens, open, 2) == "mod")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paste::scanner::scan;
    use crate::paste::source::Source;

    fn pasted(written: &str, name: &str) -> String {
        let library =
            Library { name, module: "lib", exported_macros: &["m".into()], public_modules: &[] };
        let mut source = Source::default();
        source.push(written, "", 1);
        source.edited(edits(&scan(written), &[library])).text().trim_end().into()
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
            assert_eq!(pasted(written, "lib"), expected);
        }
        for same in ["use super::{a::{b}, lib::A};", "super::lib::A", "let lib = a.lib::<T>();"] {
            assert_eq!(pasted(same, "lib"), same);
        }
        assert_eq!(pasted("use other;", "other"), "use crate::lib as other;");
    }

    #[test]
    fn a_library_finds_itself() {
        let written = "pub(crate) use crate::{a, b}; pub use m; m!($crate::m!(m != 1));";
        let expected = "pub(in crate::lib) use crate::lib::{a, b}; pub use crate::lib::m; \
            crate::lib::m!($crate::lib::m!(m != 1));";
        assert_eq!(pasted(written, "crate"), expected);
    }
}
