mod programs;
mod samples;
mod shipped;

// These lean on a shell, and on limits that only Unix has.
#[cfg(unix)]
mod runner;

use std::path::{Path, PathBuf};

fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
