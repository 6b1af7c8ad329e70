//! The files that the runner writes for a user to start from. Each solves or tests A + B, or is
//! an example, so the runner has to know when nobody has edited one.

use super::sites::Site;
use crate::base::files::{read_text, write_file};
use crate::base::Result;
use std::path::Path;

pub const CHECKER: &str = include_str!("../../template/checker.rs");
pub const INTERACTOR: &str = include_str!("../../template/interactor.rs");

pub fn solution(site: &Site) -> String {
    match site.has_driver {
        true => include_str!("../../template/leetcode_solution.rs").into(),
        false => for_edition(include_str!("../../template/solution.rs"), site, "shared_io"),
    }
}

pub fn oracle(site: &Site) -> String {
    match site.has_driver {
        true => include_str!("../../template/leetcode_oracle.rs").into(),
        false => for_edition(include_str!("../../template/oracle.rs"), site, "judge"),
    }
}

/// With the declaration that edition 2015 needs for the crate that it uses.
fn for_edition(starter: &str, site: &Site, used: &str) -> String {
    let import = format!("use {used}::");
    match site.editions[0] {
        "2015" => starter.replacen(&import, &format!("extern crate {used};\n\n{import}"), 1),
        _ => starter.into(),
    }
}

/// Writes an example in the place of a missing checker or interactor, and fails until it is edited.
pub fn refuse_example(example: &str, file: &Path) -> Result<()> {
    let example =
        format!("// This is an example. Change it to follow your problem's rules.\n\n{example}");
    if file.symlink_metadata().is_err() {
        write_file(file, example)?;
        return Err("was missing, so the runner wrote an example there. Edit it.".into());
    }
    if read_text(file)? == example {
        return Err("is still the example that the runner wrote. Edit it.".into());
    }
    Ok(())
}
