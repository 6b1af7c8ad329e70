//! Files and tools, with errors that name them.

use super::Result;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

/// For `map_err`: says which file an error is about.
pub fn about(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |cause| format!("{}: {cause}", path.display())
}

/// A source file as rustc reads it: with no byte-order mark, and LF for CRLF.
pub fn read_text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).map_err(about(path))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(about(path))
}

/// Writes a file, and creates its folder first.
pub fn write_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    create_folder(path.parent().unwrap_or(path))?;
    fs::write(path, content).map_err(about(path))
}

/// Makes sure that a file is gone.
pub fn remove_file(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(cause) if path.exists() => Err(about(path)(cause)),
        _ => Ok(()),
    }
}

/// A tool's stdout if it succeeds, or else its stderr.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(about(command.get_program().as_ref()))?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(text(&output.stderr))
    }
}

/// Runs a tool that speaks for itself.
pub fn succeeds(command: &mut Command) -> Result<bool> {
    Ok(command.status().map_err(about(command.get_program().as_ref()))?.success())
}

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

    /// Gives a program a second name here, which no later build can replace.
    pub fn keep(&self, program: &Path) -> Result<PathBuf> {
        let kept = self.0.join(program.file_name().unwrap_or_default());
        if fs::hard_link(program, &kept).is_err() {
            fs::copy(program, &kept).map_err(about(program))?;
        }
        Ok(kept)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
