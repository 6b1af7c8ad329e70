//! The files that went into a paste, as they were when they were read.

use crate::base::files::read_text;
use crate::base::Result;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Snapshot(Vec<(PathBuf, String)>);

impl Snapshot {
    pub fn read(&mut self, file: &Path) -> Result<String> {
        let text = read_text(file)?;
        self.add(file, &text);
        Ok(text)
    }

    pub fn add(&mut self, file: &Path, text: &str) {
        self.0.push((file.into(), text.into()));
    }

    /// The first file that has changed since.
    pub fn changed_file(&self) -> Option<&Path> {
        let changed = self.0.iter().find(|(file, text)| read_text(file).as_ref() != Ok(text));
        changed.map(|(file, _)| file.as_path())
    }
}
