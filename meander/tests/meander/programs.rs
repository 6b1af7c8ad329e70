//! Runs a built program, and checks how it ended.

use crate::{file, SAMPLES};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub struct Ending {
    code: Option<i32>,
    pub stdout: String,
    stderr: String,
}

/// It runs in the folder of the samples.
pub fn run(program: &Path, arguments: &[&str], input: &str) -> Ending {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(file(SAMPLES));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A program that refuses need not read it all.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Ending {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn meander(arguments: &[&str], input: &str) -> Ending {
    run(Path::new(env!("CARGO_BIN_EXE_meander")), arguments, input)
}

impl Ending {
    /// What it printed. It must have succeeded, with nothing on stderr.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!(self.stderr, "");
        assert_eq!(self.code, Some(0));
        self.stdout
    }

    #[track_caller]
    pub fn assert_fails(self, code: i32, reason: &str) {
        assert!(self.stderr.contains(reason), "{reason:?} is not in {:?}", self.stderr);
        assert_eq!(self.code, Some(code));
        assert_eq!(self.stdout, "");
    }
}
