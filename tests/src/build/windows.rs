//! Checks a paste for a site that judges on Windows. Rustc has no std for Windows here. So it gets
//! a copy in which each `cfg` is decided as on Windows, and std's modules for Unix are misspelt.

use super::compiler::Profile;
use super::{Builder, Paste};
use crate::base::failure::Failure;
use crate::paste::conditions::settle;
use crate::paste::imports::imports_at;
use crate::paste::scanner::{scan, starts_with, text_at, Token};
use crate::paste::source::Edit;

/// The modules of `std::os` that Windows lacks.
const UNIX_MODULES: [&str; 4] = ["unix", "fd", "linux", "macos"];
const MISSPELLING: &str = "_is_not_on_windows";

pub fn check(builder: &Builder, paste: &Paste) -> Result<Vec<String>, Failure> {
    if !builder.site.runs_on_windows || cfg!(windows) {
        return Ok(Vec::new());
    }
    let site = builder.site.name;
    let text = paste.whole.text();
    let tokens = scan(&text);
    let mut edits = settle(&tokens, holds_on_windows);
    let has_branches = !edits.is_empty();
    edits.extend(unix_modules(&tokens).iter().map(|it| Edit::new(it.end()..it.end(), MISSPELLING)));
    if edits.is_empty() {
        return Ok(Vec::new());
    }
    let copy = builder.compile(paste, &paste.whole.edited(edits), Profile::Judged)?;
    // Code that uses `std::os::windows` has other errors here, and only here.
    let uses_windows = tokens.windows(2).any(|it| starts_with(it, &["windows", "::"]));
    let errors = copy.errors.iter().filter(|it| !uses_windows || it.message.contains(MISSPELLING));
    let errors: Vec<String> = errors
        .filter_map(|it| {
            Some(format!("{}: {}", it.place.as_ref()?, it.message.replace(MISSPELLING, "")))
        })
        .collect();
    if !errors.is_empty() {
        let reason = format!("the paste does not compile on Windows, where {site} judges it");
        return Err(Failure::compile_error(format!("{reason}\n{}", errors.join("\n"))));
    }
    let warning = format!("{site} judges on Windows, so it runs the other branch of a `cfg`");
    Ok(Vec::from_iter(has_branches.then_some(warning)))
}

fn holds_on_windows(key: &str, value: &str) -> Option<bool> {
    match key {
        "unix" | "windows" => Some(key == "windows"),
        "target_os" | "target_family" => Some(value == "windows"),
        _ => None,
    }
}

/// The words that name one of them, in a path or in an import.
fn unix_modules<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut words = Vec::new();
    let mut end_of_import = 0;
    for (at, token) in tokens.iter().enumerate() {
        end_of_import = imports_at(tokens, at).map_or(end_of_import, |(_, end)| end);
        let is_in_a_path = at < end_of_import || text_at(tokens, at + 1) == "::";
        let is_own = || tokens.windows(2).any(|it| starts_with(it, &["mod", token.text]));
        if UNIX_MODULES.contains(&token.text) && is_in_a_path && !is_own() {
            words.push(*token);
        }
    }
    words
}
