//! The runner behind every `make` target, and what the problems' own tests and benchmarks share.
//! It links no problem: it reads their files and starts their programs.

pub mod bench;
mod bundle;
mod cases;
mod clipboard;
mod compare;
mod compiler;
mod oracle;
mod problem;
mod process;
mod random;
mod report;
mod submission;
pub mod testing;
pub mod verbs;
mod workspace;

pub use oracle::oracle;
pub use random::Random;
pub use workspace::Workspace;

use std::fs;
use std::path::Path;

/// Errors here are only ever shown, so they are text.
pub type Result<T, E = String> = std::result::Result<T, E>;

/// For `map_err`: says which file an error is about.
fn about(path: &Path) -> impl Fn(std::io::Error) -> String + '_ {
    move |cause| format!("{}: {cause}", path.display())
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(about(path))
}

/// Writes a file, and creates its folder first.
fn write_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).and_then(|()| fs::write(path, content)).map_err(about(path))
}

/// Makes sure that a file is gone.
fn remove_file(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(cause) if path.exists() => Err(about(path)(cause)),
        _ => Ok(()),
    }
}
