//! `new`: a working A + B to write a solution over.

use super::Settings;
use crate::{about, read_text, report, write_file, Result, Workspace};
use std::fs;

const TEMPLATE: [(&str, &str); 7] = [
    ("Cargo.toml", include_str!("../../template/manifest.toml")),
    ("README.md", include_str!("../../template/readme.md")),
    ("src/main.rs", "mod solution;\n\nfn main() {\n    solution::main();\n}\n"),
    ("src/solution.rs", include_str!("../../template/solution.rs")),
    ("examples/oracle.rs", include_str!("../../template/oracle.rs")),
    ("cases/sample-1.in", "1 2\n"),
    ("cases/sample-1.out", "3\n"),
];

/// Names that cargo, Rust or this workspace use for something else.
const RESERVED: [&str; 10] =
    ["target", "build", "deps", "examples", "incremental", "std", "core", "alloc", "test", "src"];

pub fn new(settings: Settings) -> Result<bool> {
    let name = settings.get("P").ok_or("say what to call it, such as P=boj1000")?;
    check_name(&settings.workspace, name)?;
    let folder = settings.workspace.root.join(name);
    fs::create_dir(&folder).map_err(about(&folder))?;
    for (file, text) in TEMPLATE {
        if let Err(fault) = write_file(&folder.join(file), text.replace("PROBLEM", name)) {
            let _ = fs::remove_dir_all(&folder);
            return Err(fault);
        }
    }
    report::say(format!(
        "created {name}/, which solves A + B. Replace:
  {name}/src/solution.rs     with your solution
  {name}/cases/sample-1.*    with the statement's samples
  {name}/Cargo.toml          the judge and the time limit
  {name}/examples/oracle.rs  the generator and brute force, if you want `make stress`
then: make copy P={name}"
    ));
    Ok(true)
}

fn check_name(workspace: &Workspace, name: &str) -> Result<()> {
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_';
    if !name.starts_with(|c: char| c.is_ascii_lowercase())
        || !name.chars().all(allowed)
        || name.len() > 50
    {
        return Err(format!(
            "{name:?} is no name: use up to 50 of a-z, 0-9, '-' and '_', starting with a letter"
        ));
    }
    // To rustc, `-` and `_` are the same.
    let packages =
        read_text(&workspace.root.join("Cargo.lock")).unwrap_or_default().replace('-', "_");
    let is_package = packages.contains(&format!("name = \"{}\"", name.replace('-', "_")));
    if is_package
        || RESERVED.contains(&name)
        || workspace.root.join(name).symlink_metadata().is_ok()
    {
        return Err(format!("the name {name:?} is taken"));
    }
    Ok(())
}
