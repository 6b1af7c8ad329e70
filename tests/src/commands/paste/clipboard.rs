//! Hands a text to whichever clipboard program the system has.

use crate::base::files::about;
use crate::base::scratch::Scratch;
use crate::base::Result;
use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("clip.exe", &[]),
];
const MOST_WAIT: Duration = Duration::from_secs(2);

pub enum Copied {
    With(&'static str),
    /// The program read the whole text but has not exited, so it may yet fail.
    Unconfirmed(&'static str),
}

/// An error says why each program failed.
pub fn copy(text: &str, scratch: &Scratch) -> Result<Copied> {
    let mut faults = Vec::new();
    for (program, arguments) in PROGRAMS {
        let path = encoded_for(program, text, scratch)?;
        let file = File::open(&path).map_err(about(&path))?;
        let outcome = match start(program, arguments, &file) {
            Ok(child) => wait(program, child, file, MOST_WAIT),
            Err(cause) if cause.kind() == ErrorKind::NotFound => continue,
            Err(cause) => Err(cause),
        };
        match outcome {
            Ok(copied) => return Ok(copied),
            Err(cause) => faults.push(format!("{program}: {cause}")),
        }
    }
    if faults.is_empty() {
        faults.push(format!("found none of {}", PROGRAMS.map(|(name, _)| name).join(", ")));
    }
    Err(faults.join("; "))
}

/// `clip.exe` would read UTF-8 in the console's code page, but it recognises UTF-16. It would keep
/// a byte-order mark as text, so it gets none.
fn encoded_for(program: &str, text: &str, scratch: &Scratch) -> Result<PathBuf> {
    if program != "clip.exe" || text.is_ascii() {
        return scratch.write(program, text);
    }
    scratch.write(program, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
}

fn start(program: &str, arguments: &[&str], file: &File) -> io::Result<Child> {
    let mut command = Command::new(program);
    // These programs leave a server behind, which would hold a pipe of ours open.
    command.args(arguments).stdin(file.try_clone()?).stdout(Stdio::null()).stderr(Stdio::null());
    if program == "pbcopy" {
        // It takes the encoding from the locale.
        command.env("LC_ALL", "en_US.UTF-8").env("LANG", "en_US.UTF-8");
    }
    command.spawn()
}

fn wait(
    program: &'static str,
    mut child: Child,
    mut file: File,
    most: Duration,
) -> io::Result<Copied> {
    let start = Instant::now();
    while child.try_wait()?.is_none() && start.elapsed() < most {
        thread::sleep(Duration::from_millis(5));
    }
    let fault = match child.try_wait()? {
        Some(status) if status.success() => return Ok(Copied::With(program)),
        Some(status) => format!("it ended with {status}"),
        // The child shares this handle's position.
        None if file.stream_position()? == file.metadata()?.len() => {
            return Ok(Copied::Unconfirmed(program));
        }
        None => {
            child.kill()?;
            child.wait()?;
            "it did not read the file".into()
        }
    };
    Err(io::Error::new(ErrorKind::Other, fault))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_stays_has_copied_only_if_it_read_the_file() {
        let scratch = Scratch::new(&std::env::temp_dir(), "clipboard").unwrap();
        let mut file = File::open(scratch.write("paste", "text").unwrap()).unwrap();
        // It stays until its stdin closes, and the test keeps that open.
        let outcome = |file: &File| {
            let mut child = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
            let _stdin = child.stdin.take();
            wait("cat", child, file.try_clone().unwrap(), Duration::ZERO)
        };
        assert!(outcome(&file).is_err_and(|why| why.to_string().contains("did not read")));
        io::read_to_string(&mut file).unwrap();
        assert!(matches!(outcome(&file), Ok(Copied::Unconfirmed("cat"))));
    }
}
