//! What a problem may be called: a name has to suit a folder, a package and a shell.

use crate::base::files::read_text;
use crate::base::workspace::Workspace;
use crate::base::{numbered, Result};
use crate::problem::manifest::Manifest;
use crate::problem::sites::Site;
use std::path::PathBuf;

const LONGEST: usize = 50;
/// Leaves room for a suffix that tells two problems apart.
const LONGEST_TIDY: usize = 40;

/// Names that cargo, Rust or this workspace use for something else.
const RESERVED: &str =
    "alloc build core crate deps examples incremental judge self src std super target test";

pub fn check(workspace: &Workspace, name: &str, site: &Site) -> Result<()> {
    let is_allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    let starts_well = name.starts_with(|c: char| c.is_ascii_lowercase());
    if !starts_well || !name.chars().all(is_allowed) || name.len() > LONGEST {
        let rule = format!("up to {LONGEST} letters, digits, '-' and '_', with a letter first");
        let better = first_free(workspace, &tidy(name, site.name));
        return Err(format!("{name:?} cannot be a name. Use {rule}, such as P={better}"));
    }
    if is_taken(workspace, name) {
        let holder = folder_of_package(workspace, name).filter(|folder| folder != name);
        let by = holder.map(|folder| format!(" by the package in {folder}/")).unwrap_or_default();
        let free = first_free(workspace, name);
        return Err(format!("the name {name:?} is taken{by}; P={free} is free"));
    }
    Ok(())
}

/// A name made of any text. `prefix` goes before one that starts with no letter.
pub fn tidy(text: &str, prefix: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let mut name = words.join("-").to_ascii_lowercase();
    if !name.starts_with(char::is_alphabetic) {
        name.insert_str(0, prefix);
    }
    name.truncate(LONGEST_TIDY);
    name
}

pub fn first_free(workspace: &Workspace, name: &str) -> String {
    numbered(name).find(|name| !is_taken(workspace, name)).expect("the numbers do not run out")
}

pub fn is_taken(workspace: &Workspace, name: &str) -> bool {
    // To rustc, `-` and `_` are the same.
    let spellings = [name.replace('-', "_"), name.replace('_', "-"), name.into()];
    let is_folder = |name: &String| workspace.root.join(name).symlink_metadata().is_ok();
    // The lock file may still list a deleted problem, so only the packages with a source count.
    let lock = read_text(&workspace.root.join("Cargo.lock")).unwrap_or_default();
    let is_dependency = |name: &String| {
        let entry = format!("name = {name:?}\n");
        lock.split("[[package]]").any(|it| it.contains(&entry) && it.contains("source = "))
    };
    RESERVED.split(' ').any(|it| it == name)
        || spellings.iter().any(|it| is_folder(it) || is_dependency(it))
        || folder_of_package(workspace, name).is_some()
}

/// A folder that has been renamed keeps its package's name.
fn folder_of_package(workspace: &Workspace, name: &str) -> Option<String> {
    let has_the_name = |folder: &PathBuf| {
        let manifest = Manifest::read(folder);
        manifest.is_ok_and(|it| it.name().replace('-', "_") == name.replace('-', "_"))
    };
    let mut folders = workspace.root.read_dir().ok()?.flatten().map(|entry| entry.path());
    folders.find(has_the_name).map(|folder| workspace.show(&folder))
}
