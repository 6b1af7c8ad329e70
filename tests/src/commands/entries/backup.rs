//! Takes back an entry that cargo has written. The user may have saved the same manifest since,
//! while cargo waited for the network, so no other line is touched.

use crate::base::files::{about, remove_file, write_file};
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::paste::unlisted::Unlisted;
use crate::problem::supplied::Supplied;
use std::fs;
use std::path::PathBuf;

pub const LOCK: &str = "Cargo.lock";

pub struct Backup<'a> {
    entry: &'a Unlisted,
    manifest: String,
    lock_file: PathBuf,
    /// `None` if there was no lock file.
    lock: Option<Vec<u8>>,
}

impl<'a> Backup<'a> {
    pub fn before(workspace: &Workspace, entry: &'a Unlisted) -> Self {
        let manifest = fs::read_to_string(entry.user.file()).unwrap_or_default();
        let lock_file = workspace.root.join(LOCK);
        Backup { entry, manifest, lock: fs::read(&lock_file).ok(), lock_file }
    }

    pub fn restore(&self) -> Result<()> {
        self.restore_manifest()?;
        match &self.lock {
            Some(lock) => write_file(&self.lock_file, lock),
            None => remove_file(&self.lock_file),
        }
    }

    fn restore_manifest(&self) -> Result<()> {
        let Unlisted { user, supplied: Supplied { package, version, .. }, .. } = self.entry;
        let heading =
            if self.entry.is_for_development { "[dev-dependencies]" } else { "[dependencies]" };
        let file = user.file();
        let now = fs::read_to_string(&file).map_err(about(&file))?;
        let mut lines: Vec<&str> = now.split_inclusive('\n').collect();
        let mut is_in_the_table = false;
        lines.retain(|line| {
            if line.trim_start().starts_with('[') {
                is_in_the_table = line.replace([' ', '"', '\''], "").contains(heading);
            }
            let names_it = line.starts_with(&format!("{package} = "));
            !(is_in_the_table && names_it && line.contains(&format!("{version}\"")))
        });
        let without_entry = lines.concat();

        // Cargo may also have added the heading, or changed the line ends.
        let counts = |line: &&str| !line.is_empty() && *line != heading;
        let is_unedited =
            without_entry.lines().filter(counts).eq(self.manifest.lines().filter(counts));
        write_file(&file, if is_unedited { &self.manifest } else { &without_entry })
    }
}
