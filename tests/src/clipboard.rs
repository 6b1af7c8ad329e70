//! Hands a file to whichever clipboard program the system has.

use crate::process::wait;
use crate::{about, Result};
use std::fs::File;
use std::io::{ErrorKind, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("clip.exe", &[]),
];
const PATIENCE: Duration = Duration::from_secs(2);

pub enum Copied {
    By(&'static str),
    /// The program read the whole file but has not exited, so it may yet fail.
    Unconfirmed(&'static str),
}

/// Tries each program in turn. The error says why none would do.
pub fn copy(path: &Path) -> Result<Copied> {
    let mut faults = Vec::new();
    for (name, arguments) in PROGRAMS {
        let mut file = File::open(path).map_err(about(path))?;
        // These programs leave a server behind, which would hold a pipe of ours open.
        let mut command = Command::new(name);
        command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = match command.stdin(file.try_clone().map_err(about(path))?).spawn() {
            Ok(child) => child,
            Err(cause) => {
                faults.extend(
                    (cause.kind() != ErrorKind::NotFound).then(|| format!("{name}: {cause}")),
                );
                continue;
            }
        };
        match wait(&mut child, PATIENCE).map_err(about(name.as_ref()))? {
            Some(status) if status.success() => return Ok(Copied::By(name)),
            Some(status) => faults.push(format!("{name} ended with {status}")),
            // The child shares this handle's position.
            None if file.stream_position().ok() == file.metadata().ok().map(|file| file.len()) => {
                return Ok(Copied::Unconfirmed(name));
            }
            None => {
                let _ = child.kill().and_then(|()| child.wait());
                faults.push(format!("{name} did not read the file"));
            }
        }
    }
    if faults.is_empty() {
        faults.push(format!("found none of {}", PROGRAMS.map(|(name, _)| name).join(", ")));
    }
    Err(faults.join("; "))
}
