//! Checks a paste for a site that judges on Windows. Rustc has no std for Windows here. So it gets
//! a copy in which each `cfg` is decided as on Windows, and what only Unix has is misspelt.

use super::compilation::Compilation;
use super::compiler::Profile;
use super::{Builder, Paste};
use crate::base::failure::Failure;
use crate::paste::conditions::{conditions_on, settle};
use crate::paste::scanner::{scan, skip_tree, starts_with, text_at, text_before, Token};
use crate::paste::source::Edit;

/// The modules of `std::os` that Windows lacks.
const MODULES: &str = "unix fd linux macos";
/// What templates for Linux take from its C library.
const FUNCTIONS: &str = "mmap mmap64 mremap munmap madvise mprotect sbrk syscall getrlimit \
    setrlimit getpagesize sysconf pread pwrite readv writev \
    getchar_unlocked putchar_unlocked fread_unlocked fwrite_unlocked";
const DEVICES: &str =
    "/dev/stdin /dev/stdout /dev/stderr /dev/fd/ /proc/self/fd/ /dev/random /dev/urandom";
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
    edits.extend(misspell_names(&tokens));
    let devices: Vec<&str> = DEVICES.split(' ').filter(|device| text.contains(device)).collect();
    for (start, device) in devices.iter().flat_map(|device| text.match_indices(device)) {
        edits.push(Edit::new(start..start + device.len(), format!("{device}{MISSPELLING}")));
    }
    if edits.is_empty() {
        return Ok(Vec::new());
    }
    // A branch that calls Windows, as with `ReadFile`, cannot be linked here.
    let copy = builder.compile(paste, &paste.whole.edited(edits), Profile::Unlinked)?;
    // Code that uses `std::os::windows` has other errors here, and only here.
    let uses_windows = tokens.windows(2).any(|it| starts_with(it, &["windows", "::"]));
    let counts_all = has_branches && !uses_windows;
    let errors = copy.errors.iter().filter(|it| counts_all || it.message.contains(MISSPELLING));
    let mut faults: Vec<String> =
        errors.filter_map(|it| Some(format!("{}: {}", it.place.as_ref()?, it.message))).collect();
    let devices = used_devices(devices, copy, &tokens)?;
    faults.extend(devices.iter().map(|device| format!("Windows has no {device}")));
    if !faults.is_empty() {
        let reason = format!("the paste does not work on Windows, where {site} judges it");
        let faults = faults.join("\n").replace(MISSPELLING, "");
        return Err(Failure::compile_error(format!("{reason}\n{faults}")));
    }
    let warning = format!("{site} judges on Windows, so it runs the other branch of a `cfg`");
    Ok(Vec::from_iter(has_branches.then_some(warning)))
}

/// Those that are in the program. If it does not compile here, those that no `cfg` guards.
fn used_devices<'a>(
    mut devices: Vec<&'a str>,
    copy: Compilation,
    tokens: &[Token],
) -> Result<Vec<&'a str>, Failure> {
    if copy.has_failed() {
        let is_unguarded = |it: &Token| conditions_on(tokens, it).next().is_none();
        devices
            .retain(|device| tokens.iter().any(|it| it.text.contains(device) && is_unguarded(it)));
    } else if !devices.is_empty() {
        let program = copy.into_object_text()?;
        devices.retain(|device| program.contains(&format!("{device}{MISSPELLING}")));
    }
    Ok(devices)
}

fn holds_on_windows(key: &str, value: &str) -> Option<bool> {
    match key {
        "unix" | "windows" => Some(key == "windows"),
        "target_os" | "target_family" => Some(value == "windows"),
        _ => None,
    }
}

/// A name of the user's own is misspelt where it is defined too, and so it still compiles.
fn misspell_names(tokens: &[Token]) -> Vec<Edit> {
    let uses_os = tokens.iter().any(|token| token.text == "os");
    let mut edits = Vec::new();
    let missing = |name| format!("compile_error!(\"Windows has no `{name}`{MISSPELLING}\")");
    let mut end_of_extern = 0;
    for (at, token) in tokens.iter().enumerate() {
        let is_one_of = |names: &str| names.split(' ').any(|name| name == token.text);
        // A variable in a format string would keep its spelling.
        let is_captured = || tokens.iter().any(|it| it.text.contains(&format!("{{{}", token.text)));
        let is_in_a_path = text_before(tokens, at, 1) == "::" || text_at(tokens, at + 1) == "::";
        if uses_os && is_one_of(MODULES) && (is_in_a_path || !is_captured()) {
            edits.push(Edit::new(token.start..token.end(), format!("{}{MISSPELLING}", token.text)));
        }
        if token.text == "\"syscall\"" && text_before(tokens, at, 3) == "asm" {
            edits.push(Edit::new(token.start..token.end(), missing("syscall")));
        }
        if token.text == "extern" {
            let open = at + 1 + usize::from(text_at(tokens, at + 1).starts_with('"'));
            end_of_extern = skip_tree(tokens, open);
        }
        if at < end_of_extern && text_before(tokens, at, 1) == "fn" && is_one_of(FUNCTIONS) {
            // In a `where`, the error shares the function's `cfg`, and causes no others.
            let Some(end) = tokens[at..].iter().find(|it| it.text == ";") else { continue };
            edits.push(Edit::new(end.start..end.start, format!(" where {}:", missing(token.text))));
        }
    }
    edits
}
