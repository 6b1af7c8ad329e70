//! Keeps the newest programs, so that an unchanged source is not built again.

use crate::base::files::create_folder;
use crate::base::workspace::Workspace;
use crate::base::MIB;
use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

/// Room for both builds of about forty solutions.
const MOST_BYTES: u64 = 200 * MIB;

/// A file name that stands for all that went into a build.
pub fn key(inputs: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    inputs.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn folder(workspace: &Workspace) -> PathBuf {
    workspace.target.join("judge/builds")
}

/// The cache only saves time, so this may fail, as when two runs meet in it.
pub fn store(program: &Path, cached: &Path) {
    let folder = cached.parent().unwrap_or(cached);
    let _ = create_folder(folder);
    let _ = fs::hard_link(program, cached);

    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        files.extend(entry.metadata().map(|file| (file.modified().ok(), file.len(), entry.path())));
    }
    files.sort();
    let mut total = 0;
    for (_, size, file) in files.iter().rev() {
        total += size;
        if total > MOST_BYTES {
            let _ = fs::remove_file(file);
        }
    }
}
