//! The three binaries, tried from the outside. The owner may have deleted any of them.

mod programs;
mod samples;
mod shipped;

use std::path::{Path, PathBuf};

fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// A fresh build of a solved problem's local program, if that is still there.
fn local_program(problem: &str) -> Option<PathBuf> {
    let is_there = project_root().join(problem).join("src/main.rs").exists();
    is_there.then(|| judge::programs::binary(problem))
}

/// The statement's samples. They are copies, because a problem's `cases/` belongs to its owner.
fn samples_of(problem: &str) -> PathBuf {
    project_root().join("tests/cases").join(problem)
}
