//! Makes one text of a crate's files: each `mod x;` is filled in.

use super::scanner::{scan, skip_tree, starts_with, Token};
use super::snapshot::Snapshot;
use super::source::{Edit, Source};
use crate::base::files::about;
use crate::base::workspace::Workspace;
use crate::base::Result;
use std::ops::Range;
use std::path::{Path, PathBuf};

const BANNER_WIDTH: usize = 80;
/// Deeper brackets are refused, since reading them recurses.
const MOST_DEPTH: usize = 256;

pub fn inline(workspace: &Workspace, root: &Path, snapshot: &mut Snapshot) -> Result<Source> {
    let mut source = inline_file(workspace, root, Children::OfRoot, &[], snapshot)?;
    source.trim_end();
    Ok(source)
}

/// Where the modules that a file declares lie.
#[derive(Clone, Copy, PartialEq)]
enum Children {
    /// Those of `x/mod.rs`, and of a file that `#[path]` names.
    Beside,
    /// Those of `x.rs`, in `x/`.
    InOwnFolder,
    /// Beside it too. But folders of format 1 have them in `solution/`, so that comes first.
    OfRoot,
}

/// A `mod x;` whose file is there.
struct Declaration<'a> {
    name: &'a str,
    semicolon: usize,
    path_attribute: Option<Range<usize>>,
    file: PathBuf,
    children: Children,
}

/// `parents` are the files whose modules lead to this one.
fn inline_file(
    workspace: &Workspace,
    file: &Path,
    children: Children,
    parents: &[PathBuf],
    snapshot: &mut Snapshot,
) -> Result<Source> {
    let real = file.canonicalize().map_err(about(file))?;
    let shown = workspace.show(&real);
    if parents.contains(&real) {
        return Err(format!("{shown} includes itself as a module"));
    }
    let parents = [parents, &[real]].concat();
    let text = snapshot.read(file)?;
    let tokens = scan(&text);
    let mut source = Source::default();
    let mut done = 0;
    let line_at = |offset: usize| 1 + text[..offset].matches('\n').count();
    if let Some(token) = tokens.iter().find(|token| token.depth > MOST_DEPTH) {
        let line = line_at(token.start);
        return Err(format!(
            "{shown}:{line} has brackets nested more than {MOST_DEPTH} levels deep"
        ));
    }
    for module in declarations(file, children, &tokens) {
        let mut before = Source::default();
        before.push(&text[done..module.semicolon], &shown, line_at(done));
        let cut = module.path_attribute.map(|it| Edit::new(it.start - done..it.end - done, ""));
        source.append(before.edited(cut.into_iter().collect()));
        let body = inline_file(workspace, &module.file, module.children, &parents, snapshot)?;
        fill_module(&mut source, module.name, body);
        done = module.semicolon + 1;
        // The banner ends the line already.
        done += usize::from(text[done..].starts_with('\n'));
    }
    source.push(&text[done..], &shown, line_at(done));
    Ok(source)
}

fn declarations<'a>(file: &Path, children: Children, tokens: &[Token<'a>]) -> Vec<Declaration<'a>> {
    let mut declarations = Vec::new();
    // The `mod x { .. }` blocks around this token: where each ends, and its folder's name.
    let mut blocks: Vec<(usize, &str)> = Vec::new();
    for at in (0..tokens.len()).filter(|&at| tokens[at].text == "mod") {
        let Some([name, after]) = tokens.get(at + 1..at + 3) else { continue };
        let name = name.name();
        let (path_attribute, path) = path_attribute(tokens, at).unzip();
        blocks.retain(|&(end, _)| end > at);
        if after.text == "{" {
            blocks.push((skip_tree(tokens, at + 2), path.unwrap_or(name)));
        }
        if after.text != ";" {
            continue;
        }
        let subfolder: PathBuf = blocks.iter().map(|&(_, folder)| folder).collect();
        // A missing file is left to rustc: `#[cfg]` may have turned the module off.
        if let Some((file, children)) = locate(file, children, &subfolder, name, path) {
            let semicolon = after.start;
            declarations.push(Declaration { name, semicolon, path_attribute, file, children });
        }
    }
    declarations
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

/// Gives a body to the module whose declaration ends `source`. Banners set it off, because
/// indenting it would change any string that spans lines.
pub fn fill_module(source: &mut Source, name: &str, mut body: Source) {
    let Some(declaration) = source.lines.last_mut() else { return };
    let mut closing = declaration.clone();
    let opening = format!("{} {{ // begin {name} ", declaration.text);
    declaration.text = format!("{opening:-<BANNER_WIDTH$}");
    closing.text = format!("{:-<BANNER_WIDTH$}", format!("}} // end {name} "));
    body.trim_end();
    source.append(body);
    source.lines.push(closing);
}
