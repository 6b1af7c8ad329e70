//! Runs a built program, and checks how it ended.

use crate::{file, SAMPLES};
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub struct Ending {
    code: Option<i32>,
    pub stdout: String,
    stderr: String,
}

pub fn run(program: &Path, arguments: &[&str], input: &str) -> Ending {
    finish(start(program, arguments, input))
}

/// For a program that prints little. A search that would never end fails the test.
pub fn run_unless_endless(program: &Path, input: &str) -> Ending {
    const MOST_TIME: Duration = Duration::from_secs(30);
    let mut child = start(program, &[], input);
    let started = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if started.elapsed() > MOST_TIME {
            child.kill().unwrap();
            child.wait().unwrap();
            panic!("no answer after {MOST_TIME:?} for\n{input}");
        }
        thread::sleep(Duration::from_millis(1));
    }
    finish(child)
}

/// It runs in the folder of the samples.
fn start(program: &Path, arguments: &[&str], input: &str) -> Child {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(file(SAMPLES));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A program that refuses need not read it all.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child
}

fn finish(child: Child) -> Ending {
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
