//! `copy`: hands the paste to whichever clipboard program the system has.

use super::paste::hand_over;
use super::Settings;
use crate::base::files::{about, Scratch};
use crate::judging::report;
use crate::Result;
use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("clip.exe", &[]),
];
const PATIENCE: Duration = Duration::from_secs(2);

enum Copied {
    Yes,
    /// The program read the whole file but has not exited, so it may yet fail.
    Unconfirmed,
    No(String),
}

pub fn copy(settings: Settings) -> Result<bool> {
    let Some(paste) = hand_over(&settings, &settings.one_problem()?)? else {
        report::say("nothing was copied");
        return Ok(false);
    };
    let path = settings.workspace.show(&paste.file);
    let scratch = settings.workspace.scratch("copy")?;
    let mut faults = Vec::new();
    for (program, arguments) in PROGRAMS {
        let file = encoded_for(program, &paste.text, &scratch)?;
        match offer(program, arguments, &file) {
            Ok(Copied::Yes) => {
                report::say(format!("copied {path} with {program}"));
                return Ok(true);
            }
            Ok(Copied::Unconfirmed) => {
                let doubt = "is still running, so check what you paste";
                report::say(format!("{program} read {path} and {doubt}"));
                return Ok(true);
            }
            Ok(Copied::No(fault)) => faults.push(format!("{program} {fault}")),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            Err(cause) => faults.push(about(program.as_ref())(cause)),
        }
    }
    if faults.is_empty() {
        faults.push(format!("found none of {}", PROGRAMS.map(|(name, _)| name).join(", ")));
    }
    let faults = faults.join("; ");
    report::say(format!("nothing was copied ({faults}); the file is {}", paste.file.display()));
    Ok(false)
}

/// `clip.exe` would read UTF-8 in the console's code page, but it recognises UTF-16. It would keep
/// a byte-order mark as text, so it gets none.
fn encoded_for(program: &str, text: &str, scratch: &Scratch) -> Result<PathBuf> {
    if program != "clip.exe" || text.is_ascii() {
        return scratch.write(program, text);
    }
    scratch.write(program, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
}

fn offer(program: &str, arguments: &[&str], path: &Path) -> io::Result<Copied> {
    let mut file = File::open(path)?;
    let mut command = Command::new(program);
    // These programs leave a server behind, which would hold a pipe of ours open.
    command.args(arguments).stdin(file.try_clone()?).stdout(Stdio::null()).stderr(Stdio::null());
    if program == "pbcopy" {
        // It takes the encoding from the locale.
        command.env("LC_ALL", "en_US.UTF-8").env("LANG", "en_US.UTF-8");
    }
    let mut child = command.spawn()?;
    Ok(match wait(&mut child)? {
        Some(status) if status.success() => Copied::Yes,
        Some(status) => Copied::No(format!("ended with {status}")),
        // The child shares this handle's position.
        None if file.stream_position()? == file.metadata()?.len() => Copied::Unconfirmed,
        None => {
            child.kill()?;
            child.wait()?;
            Copied::No("did not read the file".into())
        }
    })
}

/// The child's status, if it exits in time.
fn wait(child: &mut Child) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    while child.try_wait()?.is_none() && start.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(5));
    }
    child.try_wait()
}
