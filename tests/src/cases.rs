//! Finds the cases in a folder.

use crate::{about, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    /// May not exist; judging the case then fails.
    pub expected: PathBuf,
}

/// Every `.in` with its `.out` or `.ans`, or only the `chosen` one. Samples come first, and
/// `2` before `10`.
pub fn find(folder: &Path, chosen: Option<&str>) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder).map_err(about(folder))? {
        let input = entry.map_err(about(folder))?.path();
        let file_name = input.file_name().unwrap_or_default().to_string_lossy();
        // Archives made on macOS hold a hidden `._1.in` beside each `1.in`.
        let Some(name) = file_name.strip_suffix(".in").filter(|name| !name.starts_with('.')) else {
            continue;
        };
        if chosen.map_or(true, |chosen| chosen == name || chosen == file_name) {
            let (out, ans) = (input.with_extension("out"), input.with_extension("ans"));
            let expected = if !out.exists() && ans.exists() { ans } else { out };
            cases.push(Case { name: name.into(), input, expected });
        }
    }
    cases.sort_by_cached_key(|case| {
        (!case.name.starts_with("sample"), natural_key(&case.name), case.name.clone())
    });
    match chosen {
        _ if !cases.is_empty() => Ok(cases),
        Some(name) => Err(format!("no case named {name:?} in {}", folder.display())),
        None => Err(format!("no cases (*.in) in {}", folder.display())),
    }
}

/// The name with every number padded to one width.
fn natural_key(name: &str) -> String {
    let pieces = name.split_inclusive(|c: char| !c.is_ascii_digit());
    pieces.fold(String::new(), |key, piece| {
        let (number, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
        let width = if number.is_empty() { 0 } else { 24 };
        format!("{key}{number:0>width$}{rest}")
    })
}

#[test]
fn numbers_sort_by_value() {
    let mut names = ["b1", "a10", "a2-10", "10", "a2-9", "9", "a02-11"];
    names.sort_by_key(|name| natural_key(name));
    assert_eq!(names, ["9", "10", "a2-9", "a2-10", "a02-11", "a10", "b1"]);
}
