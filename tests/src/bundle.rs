//! Makes one file of a solution by concatenation. Nothing is rewritten; rustc judges the result.

use crate::problem::Problem;
use crate::{read_text, Result, Workspace};
use std::path::Path;

/// The line of a driver that the paste replaces.
const PLACE_IN_DRIVER: &str = r#"include!("../src/solution.rs");"#;

pub fn paste(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let mut paste = with_children(&problem.folder.join("src/solution.rs"))?;
    if paste.contains("shared_io::") {
        let library = with_children(&workspace.root.join("shared-io/src/pasted.rs"))?;
        paste += &format!("\n#[allow(dead_code, unused_imports)]\nmod shared_io {{\n{library}}}\n");
    }
    Ok(paste)
}

/// What the judge compiles: the paste itself, or the paste between hidden lines.
pub fn as_compiled(problem: &Problem, paste: &str) -> Result<String> {
    if !problem.site.has_driver {
        return Ok(paste.into());
    }
    let path = problem.folder.join("examples/driver.rs");
    let driver = read_text(&path)?;
    let (above, below) = driver
        .split_once(PLACE_IN_DRIVER)
        .ok_or_else(|| format!("{} lacks the line {PLACE_IN_DRIVER}", path.display()))?;
    Ok([above, paste, below].concat())
}

/// A file with each `mod child;` line replaced by that child's file.
fn with_children(file: &Path) -> Result<String> {
    let mut text = String::new();
    for line in read_text(file)?.lines() {
        match child_module(line) {
            None => text += &format!("{line}\n"),
            Some((declaration, name)) => {
                let child =
                    with_children(&file.with_extension("").join(name).with_extension("rs"))?;
                let gap = if text.ends_with("}\n") { "\n" } else { "" };
                text += &format!("{gap}{declaration} {{\n{child}}}\n");
            }
        }
    }
    Ok(text)
}

fn child_module(line: &str) -> Option<(&str, &str)> {
    let (declaration, _) = line.split_once(';')?;
    match declaration.split(' ').collect::<Vec<_>>()[..] {
        ["mod", name] | ["pub" | "pub(crate)" | "pub(super)", "mod", name] => {
            Some((declaration, name))
        }
        _ => None,
    }
}
