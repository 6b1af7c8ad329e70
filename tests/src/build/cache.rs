//! Keeps the latest build of every program, so that an unchanged source is not built again.

use crate::base::files::create_folder;
use crate::base::workspace::Workspace;
use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

/// A name that stands for all of these.
pub fn key(inputs: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    inputs.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The place of one build. Its file is called `FOLDER@PROGRAM@INPUTS`.
pub struct Entry {
    pub workspace: Workspace,
    /// The folder in the workspace that the program belongs to.
    pub folder: String,
    /// The key that all versions of the program share.
    pub program: String,
    /// The key of all that went into this build.
    pub inputs: String,
}

impl Entry {
    /// This build, which may have been stored for another problem that has the same source.
    pub fn find(&self) -> Option<PathBuf> {
        let own = Some(self.file()).filter(|file| file.exists());
        own.or_else(|| self.all().find(|file| file.to_string_lossy().ends_with(&self.inputs)))
    }

    /// Also removes the program's older builds, and the builds of deleted problems. The cache only
    /// saves time, so this may fail, as when two runs meet in it.
    pub fn store(&self, program: &Path) {
        let _ = create_folder(&self.cache());
        if fs::hard_link(program, self.file()).is_err() {
            return;
        }
        for file in self.all() {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let is_in_use = match name.rsplitn(3, '@').collect::<Vec<_>>()[..] {
                [inputs, program, _] if program == self.program => inputs == self.inputs,
                [_, _, folder] => self.workspace.root.join(folder).exists(),
                _ => false,
            };
            if !is_in_use {
                let _ = fs::remove_file(&file);
            }
        }
    }

    fn all(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(self.cache()).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    fn file(&self) -> PathBuf {
        self.cache().join(format!("{}@{}@{}", self.folder, self.program, self.inputs))
    }

    fn cache(&self) -> PathBuf {
        self.workspace.target.join("judge/builds")
    }
}
