//! Files and tools, with errors that name them.

use super::Result;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;

/// For `map_err`: says which file an error is about.
pub fn about(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |cause| format!("{}: {cause}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(about(path))
}

/// 0 if the file is not there.
pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

pub fn is_white_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

pub fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|&byte| !is_white_space(byte));
    &text[..last.map_or(0, |last| last + 1)]
}

pub fn holds_only_white_space(path: &Path) -> Result<bool> {
    let file = BufReader::new(File::open(path).map_err(about(path))?);
    Ok(file.bytes().all(|byte| byte.is_ok_and(is_white_space)))
}

/// The end of a file, where a program's last words are.
pub fn tail(path: &Path) -> String {
    const TAIL_BYTES: u64 = 64 << 10;
    let mut bytes = Vec::new();
    if let Ok(mut file) = File::open(path) {
        let _ = file.seek(SeekFrom::Start(size(path).saturating_sub(TAIL_BYTES)));
        let _ = file.take(TAIL_BYTES).read_to_end(&mut bytes);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A source file as rustc reads it: with no byte-order mark, and LF for CRLF.
pub fn read_text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).map_err(about(path))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The `.rs` files in a folder and its subfolders.
pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|it| it.is_dir()) {
            files.extend(rust_files(&entry.path()));
        } else if entry.path().extension().is_some_and(|it| it == "rs") {
            files.push(entry.path());
        }
    }
    files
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
