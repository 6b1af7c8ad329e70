//! Makes one file of a crate: each `mod x;` is filled in, and `shared_io` follows if it is used.

use super::library_paths::{lead_to_library, LIBRARY};
use super::scanner::{scan, skip_tree, starts_with, Token};
use super::source::Source;
use super::trim::trim;
use crate::base::files::{about, read_text};
use crate::base::workspace::Workspace;
use crate::base::Result;
use std::ops::Range;
use std::path::{Path, PathBuf};

const BANNER_WIDTH: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    Trimmed,
    Whole,
}

pub fn bundle(workspace: &Workspace, root: &Path, library: Library) -> Result<Source> {
    let mut bundler = Bundler { workspace, open_files: Vec::new() };
    let mut source = bundler.inline(root, Children::OfRoot)?;
    let text = source.text();
    let tokens = scan(&text);
    let is_used = tokens.iter().any(|token| token.text == LIBRARY);
    let is_defined = tokens.windows(2).any(|pair| starts_with(pair, &["mod", LIBRARY]));
    if is_used && !is_defined {
        let file = workspace.root.join("shared-io/src/pasted.rs");
        let mut module = bundler.inline(&file, Children::InOwnFolder)?;
        if library == Library::Trimmed {
            module = trim(module, &tokens);
        }
        source.push("\n#[allow(dead_code, unused_imports)]\nmod shared_io", LIBRARY, 1);
        fill_module(&mut source, LIBRARY, module);
    }
    while source.lines.last().is_some_and(|line| line.text.is_empty()) {
        source.lines.pop();
    }
    Ok(source)
}

/// Where the modules that a file declares lie.
#[derive(Clone, Copy, PartialEq)]
enum Children {
    /// Those of `x/mod.rs`, and of a file that `#[path]` names.
    Beside,
    /// Those of `x.rs`, in `x/`.
    InOwnFolder,
    /// Beside it too; but stored format 1 has them in `solution/`, which therefore comes first.
    OfRoot,
}

/// A change to a file's text. It stays within one line, so that the line numbers hold.
struct Edit {
    range: Range<usize>,
    replacement: &'static str,
    /// The name and the text of a module that follows.
    module: Option<(String, Source)>,
}

impl Edit {
    fn new(range: Range<usize>, replacement: &'static str) -> Edit {
        Edit { range, replacement, module: None }
    }
}

struct Bundler<'a> {
    workspace: &'a Workspace,
    open_files: Vec<PathBuf>,
}

impl Bundler<'_> {
    fn inline(&mut self, file: &Path, children: Children) -> Result<Source> {
        let real = file.canonicalize().map_err(about(file))?;
        let shown = self.workspace.show(&real);
        if self.open_files.contains(&real) {
            return Err(format!("{shown} is a module of itself"));
        }
        self.open_files.push(real);
        let text = read_text(file)?;
        let edits = self.edits(file, children, &scan(&text))?;
        self.open_files.pop();
        Ok(apply(&text, edits, &shown))
    }

    fn edits(&mut self, file: &Path, children: Children, tokens: &[Token]) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        // The `mod x { .. }` blocks round this token: where each ends, and its folder's name.
        let mut blocks: Vec<(usize, &str)> = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            blocks.retain(|&(end, _)| end > at);
            if token.text == LIBRARY {
                let is_at_root = children == Children::OfRoot && blocks.is_empty();
                let change = lead_to_library(tokens, at, is_at_root);
                edits.extend(change.map(|(range, replacement)| Edit::new(range, replacement)));
            }
            let Some([name, after]) = tokens.get(at + 1..at + 3) else { continue };
            if token.text != "mod" || !name.is_word() {
                continue;
            }
            let attribute = path_attribute(tokens, at);
            let path = attribute.as_ref().map(|&(_, path)| path);
            if after.text == "{" {
                blocks.push((skip_tree(tokens, at + 2), path.unwrap_or(name.name())));
                continue;
            }
            let subfolder: PathBuf = blocks.iter().map(|&(_, folder)| folder).collect();
            let child = locate(file, children, &subfolder, name.name(), path);
            // A missing file is left to rustc: `#[cfg]` may have turned the module off.
            let Some((child, its_children)) = child.filter(|_| after.text == ";") else { continue };
            let body = self.inline(&child, its_children)?;
            let mut filling = Edit::new(after.start..after.end(), "");
            filling.module = Some((name.name().into(), body));
            edits.extend(attribute.map(|(range, _)| Edit::new(range, "")));
            edits.push(filling);
        }
        Ok(edits)
    }
}

/// A module's file, by rustc's rules.
fn locate(
    parent: &Path,
    children: Children,
    subfolder: &Path,
    name: &str,
    path: Option<&str>,
) -> Option<(PathBuf, Children)> {
    let beside = parent.parent()?.to_owned();
    let own_folder = parent.with_extension("");
    let is_at_top = subfolder.as_os_str().is_empty();
    let folders = match children {
        _ if path.is_some() && is_at_top => vec![beside],
        Children::Beside => vec![beside],
        Children::InOwnFolder => vec![own_folder],
        Children::OfRoot => vec![own_folder, beside],
    };
    let files = match path {
        Some(path) => vec![(path.to_owned(), Children::Beside)],
        None => vec![
            (format!("{name}.rs"), Children::InOwnFolder),
            (format!("{name}/mod.rs"), Children::Beside),
        ],
    };
    let mut candidates = folders.iter().flat_map(|folder| {
        files.iter().map(move |(file, children)| (folder.join(subfolder).join(file), *children))
    });
    candidates.find(|(file, _)| file.is_file())
}

/// The place and the value of a `#[path = ".."]` among the attributes of the `mod` at `keyword`.
fn path_attribute<'a>(tokens: &[Token<'a>], keyword: usize) -> Option<(Range<usize>, &'a str)> {
    let earlier = &tokens[..keyword];
    let item_start = earlier.iter().rposition(|token| matches!(token.text, ";" | "{" | "}"));
    let mut runs = earlier[item_start.unwrap_or(0)..].windows(6);
    let attribute = runs.find(|tokens| starts_with(tokens, &["#", "[", "path", "="]))?;
    let path = attribute[4].text.split('"').nth(1)?;
    Some((attribute[0].start..attribute[5].end(), path))
}

fn apply(text: &str, mut edits: Vec<Edit>, file: &str) -> Source {
    let mut source = Source::default();
    // The text since the last module, and the line on which it starts.
    let mut piece = String::new();
    let mut first_line = 1;
    let mut done = 0;
    edits.sort_by_key(|edit| edit.range.start);
    for edit in edits {
        piece += &text[done..edit.range.start];
        piece += edit.replacement;
        piece.extend(text[edit.range.clone()].matches('\n'));
        done = edit.range.end;
        if let Some((name, module)) = edit.module {
            source.push(&piece, file, first_line);
            fill_module(&mut source, &name, module);
            first_line += piece.matches('\n').count();
            piece.clear();
        }
    }
    piece += &text[done..];
    source.push(&piece, file, first_line);
    source
}

/// Gives a body to the module whose declaration ends `source`. Banners set it off, because
/// indenting it would change any string that spans lines.
fn fill_module(source: &mut Source, name: &str, mut body: Source) {
    let Some(declaration) = source.lines.last_mut() else { return };
    let mut closing = declaration.clone();
    let opening = format!("{} {{ // begin {name} ", declaration.text);
    declaration.text = format!("{opening:-<BANNER_WIDTH$}");
    closing.text = format!("{:-<BANNER_WIDTH$}", format!("}} // end {name} "));
    while body.lines.last().is_some_and(|line| line.text.is_empty()) {
        body.lines.pop();
    }
    source.append(body);
    source.lines.push(closing);
}
