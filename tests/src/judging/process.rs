//! Runs a program that cannot be trusted to stop, to stop growing, or to stop printing.
//!
//! Its output goes to files, so that a child which outlives it holds up nothing.

use super::contents::{in_turn, size, tail};
use super::system::{self, Group};
use crate::base::files::{about, Scratch};
use crate::base::{Result, MIB};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// How much a program may print beyond what is expected of it.
pub const SPARE_OUTPUT: u64 = 16 * MIB;
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
}

impl Limits {
    /// For checkers, interactors, generators and brute forces.
    pub const TOOL: Limits = Limits {
        time: Duration::from_secs(10),
        memory: 2048 * MIB,
        stack: 256 * MIB,
        output: 1024 * MIB,
    };

    /// Stops a program that waits instead of working, and leaves room for a busy machine.
    pub fn wall_clock(&self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }

    fn passed_by(&self, usage: Usage, status: ExitStatus) -> Option<Ending> {
        if usage.memory > Some(self.memory) {
            return Some(Ending::OutOfMemory);
        }
        // The system's signal can come a tick before the time shows in the usage.
        (usage.time > self.time || system::ran_out_of_time(status)).then_some(Ending::OutOfTime)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    /// The peak, if the system tells it.
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfPatience,
    OutOfMemory,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub limits: Limits,
    /// Holds what the program printed, for as long as this lives.
    pub folder: Scratch,
}

impl Run {
    pub fn stdout(&self) -> PathBuf {
        self.folder.file("stdout")
    }

    pub fn stderr(&self) -> PathBuf {
        self.folder.file("stderr")
    }

    pub fn exit_code(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        }
    }

    pub fn succeeded(&self) -> bool {
        self.exit_code() == Some(0)
    }

    /// Completes the sentence "the program ...".
    pub fn how_it_ended(&self) -> String {
        let Limits { time, memory, .. } = self.limits;
        match self.ending {
            Ending::Exited(status) => format!("ended with {status}"),
            Ending::OutOfTime => format!("used more than {time:?} of CPU time"),
            Ending::OutOfPatience => format!(
                "was stopped after {:?} by the wall clock, with {} ms of CPU time used",
                self.limits.wall_clock(),
                self.usage.time.as_millis()
            ),
            Ending::OutOfMemory => format!("used more than {} MiB", memory as f64 / MIB as f64),
            Ending::Flooded => "printed far too much and was stopped".into(),
        }
    }

    /// How it ended and what it complained of, for a tool that should have succeeded.
    pub fn complaint(&self) -> String {
        format!("{}\n{}", self.how_it_ended(), tail(&self.stderr()))
    }
}

/// Where a program's stdin and stdout lead.
#[derive(Clone, Copy)]
pub enum Streams<'a> {
    /// From this file or from nothing, and to [`Run::stdout`].
    Files(Option<&'a Path>),
    Pipes,
}

pub struct Process {
    pub child: Child,
    pub limits: Limits,
    group: Group,
    start: Instant,
    folder: Scratch,
}

impl Process {
    pub fn start(
        mut command: Command,
        streams: Streams,
        limits: Limits,
        folder: Scratch,
    ) -> Result<Process> {
        let create = |name| {
            let path = folder.file(name);
            File::options().append(true).create(true).open(&path).map_err(about(&path))
        };
        command.stdin(Stdio::null()).stdout(create("stdout")?).stderr(create("stderr")?);
        match streams {
            Streams::Files(None) => &mut command,
            Streams::Files(Some(input)) => command.stdin(File::open(input).map_err(about(input))?),
            Streams::Pipes => command.stdin(Stdio::piped()).stdout(Stdio::piped()),
        };
        system::limit(&mut command, limits.stack, Some(limits.time.as_secs_f64().ceil() as u64));
        let program = PathBuf::from(command.get_program());
        let group = Group::around(&mut command).map_err(about(&program))?;
        let child = in_turn(|| command.spawn()).map_err(about(&program))?;
        Ok(Process { child, group, start: Instant::now(), limits, folder })
    }

    /// Waits for it to end, or stops it at a limit. Either way its children are stopped.
    pub fn finish(mut self) -> Result<Run> {
        let mut stopped_for = None;
        let (status, usage) = loop {
            let ended = system::try_wait(&mut self.child).map_err(|cause| cause.to_string())?;
            if let Some(ended) = ended {
                break ended;
            }
            stopped_for = stopped_for.or_else(|| self.reason_to_stop());
            if stopped_for.is_some() {
                let _ = self.child.kill();
            }
            thread::sleep((self.start.elapsed() / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        };
        let usage = usage.unwrap_or(Usage { time: self.start.elapsed(), memory: None });
        // It may have passed a limit and ended between two looks.
        let flood = self.has_flooded().then_some(Ending::Flooded);
        let ending = flood.or(self.limits.passed_by(usage, status)).or(stopped_for);
        let ending = ending.unwrap_or(Ending::Exited(status));
        let Process { limits, folder, group: _ends_here, .. } = self;
        Ok(Run { ending, usage, limits, folder })
    }

    fn reason_to_stop(&self) -> Option<Ending> {
        self.shorten_stderr();
        if system::resident_memory(self.child.id()) > Some(self.limits.memory) {
            Some(Ending::OutOfMemory)
        } else if self.has_flooded() {
            Some(Ending::Flooded)
        } else {
            (self.start.elapsed() > self.limits.wall_clock()).then_some(Ending::OutOfPatience)
        }
    }

    fn has_flooded(&self) -> bool {
        size(&self.folder.file("stdout")) > self.limits.output
    }

    /// Most judges ignore stderr, so a flood of it only loses its middle.
    fn shorten_stderr(&self) {
        let stderr = self.folder.file("stderr");
        if size(&stderr) > SPARE_OUTPUT {
            let file = File::options().write(true).open(stderr);
            let _ = file.and_then(|file| file.set_len(SPARE_OUTPUT / 2));
        }
    }
}

/// Runs a program from a file, or from nothing, to a file.
pub fn run(command: Command, input: Option<&Path>, limits: Limits, place: &Scratch) -> Result<Run> {
    let folder = Scratch::new(place.folder(), "run")?;
    Process::start(command, Streams::Files(input), limits, folder)?.finish()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::process::ExitStatusExt;

    #[test]
    fn a_limit_may_be_reached_but_not_passed() {
        let limits = Limits::TOOL;
        let full = Usage { time: limits.time, memory: Some(limits.memory) };
        let passed = |usage, status| limits.passed_by(usage, ExitStatus::from_raw(status));
        assert_eq!(passed(full, 0), None);
        let larger = Usage { memory: Some(limits.memory + 1), ..full };
        assert_eq!(passed(larger, 0), Some(Ending::OutOfMemory));
        let slower = Usage { time: limits.time + Duration::from_nanos(1), ..full };
        assert_eq!(passed(slower, 0), Some(Ending::OutOfTime));
        let cpu_signal = 24;
        assert_eq!(passed(full, cpu_signal), Some(Ending::OutOfTime));
    }
}
