//! Folders for the work of one run.

use super::files::{about, create_folder, write_file};
use super::Result;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, process};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// An empty folder that no other run knows of. It is removed when dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new(parent: &Path, purpose: &str) -> Result<Scratch> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let folder = parent.join(format!("{purpose}-{}-{number}", process::id()));
        // An interrupted run with the same process id may have left one.
        let _ = fs::remove_dir_all(&folder);
        create_folder(&folder)?;
        Ok(Scratch(folder))
    }

    /// Another scratch folder inside this one.
    pub fn child(&self, purpose: &str) -> Result<Scratch> {
        Scratch::new(&self.0, purpose)
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Writes a file here, and returns its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let file = self.file(name);
        write_file(&file, content)?;
        Ok(file)
    }

    /// Gives a program a second name here, which no later build can replace. A copy onto a name
    /// that it already has would empty it.
    pub fn keep(&self, program: &Path) -> Result<PathBuf> {
        let kept = self.0.join(program.file_name().unwrap_or_default());
        if fs::hard_link(program, &kept).is_err() && !kept.exists() {
            fs::copy(program, &kept).map_err(about(program))?;
        }
        Ok(kept)
    }

    /// Fails unless the disk has room for this many bytes. A full disk makes programs and
    /// compilers fail in ways that look like the solution's fault.
    pub fn check_room(&self, bytes: u64) -> Result<()> {
        let probe = self.child("probe").and_then(|probe| probe.write("0", vec![0; bytes as usize]));
        probe.map(drop).map_err(|why| format!("the disk seems to be full\n{why}"))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Removes the scratch folders that killed runs have left in `parent`.
pub fn clear_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        if is_abandoned(&entry.path()) == Some(true) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn is_abandoned(folder: &Path) -> Option<bool> {
    let mut numbers = folder.file_name()?.to_str()?.rsplit('-').map(str::parse::<u32>);
    let owner = numbers.nth(1)?.ok()?;
    let is_running = |process| Path::new(&format!("/proc/{process}/exe")).try_exists().ok();
    if is_running(process::id()) == Some(true) {
        return Some(!is_running(owner)?);
    }
    // Without `/proc`, std cannot tell whether a process is running.
    Some(folder.metadata().ok()?.modified().ok()?.elapsed().ok()? > DAY)
}
