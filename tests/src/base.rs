//! What every part needs: files, formats, the workspace, and a way to fail.

pub mod cursor;
pub mod failure;
pub mod files;
pub mod json;
pub mod reals;
pub mod scratch;
pub mod terminal;
pub mod toml;
pub mod value;
pub mod workspace;

/// Errors here are only ever shown, so they are text.
pub type Result<T, E = String> = std::result::Result<T, E>;

pub const MIB: u64 = 1 << 20;

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Such as `1 line` or `2 lines`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The first few of these names, such as `a, b, c, d and 96 more`.
pub fn name_some(names: &[impl AsRef<str>]) -> String {
    const MOST_NAMES: usize = 5;
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    if names.len() <= MOST_NAMES {
        return names.join(", ");
    }
    let (named, rest) = names.split_at(MOST_NAMES - 1);
    format!("{} and {} more", named.join(", "), rest.len())
}

/// `name`, and then `name-2`, `name-3` and so on.
pub fn numbered(name: &str) -> impl Iterator<Item = String> + '_ {
    let later = (2..).map(move |number| format!("{name}-{number}"));
    std::iter::once(name.to_owned()).chain(later)
}
