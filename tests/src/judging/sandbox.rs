//! Runs a program that cannot be trusted to stop, to stop growing, or to stop printing.
//!
//! The launcher (`tests/launcher/`) starts it and enforces the limits. Each run has a folder:
//!
//! ```text
//! work/            where the program runs; empty at first
//! stdout, stderr   files, so that a child which outlives the program holds up nothing
//! report           what the launcher measured
//! ```

use crate::base::files::{about, create_folder, read_text, size, tail};
use crate::base::scratch::Scratch;
use crate::base::workspace::Workspace;
use crate::base::{Result, MIB};
use crate::harness::Connection;
use crate::paste::build::Build;
use crate::paste::compiler::{Compiler, Profile};
use crate::paste::modules::inline;
use crate::problem::sites::{Site, OTHER};
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::time::Duration;

const SIGKILL: i32 = 9;
const SIGXCPU: i32 = 24;
const SIGXFSZ: i32 = 25;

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
    pub const GENEROUS: Limits = Limits {
        time: Duration::from_secs(10),
        memory: 2048 * MIB,
        stack: 256 * MIB,
        output: 1024 * MIB,
    };

    /// For a program that the user watches. It still ends when the runner does.
    pub const NONE: Limits = Limits {
        time: Duration::from_secs(i32::MAX as u64),
        memory: u64::MAX,
        stack: 8 * MIB,
        output: u64::MAX,
    };

    /// Stops a program that waits instead of working, and leaves room for a busy machine.
    pub fn wall_time(&self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }

    /// `status` is an exit code, or minus a signal.
    fn ending(&self, status: i32, usage: Usage, printed: u64) -> Ending {
        if printed > self.output {
            Ending::OutputLimit
        } else if usage.memory > Some(self.memory) {
            Ending::MemoryLimit
        } else if usage.time > self.time || status == -SIGXCPU {
            // The system's signal can come a tick before the time shows in the usage.
            Ending::TimeLimit
        } else if usage.wall_time >= self.wall_time() {
            Ending::WallTimeLimit
        } else if status < 0 && cfg!(unix) {
            Ending::Signal(-status)
        } else {
            Ending::Exit(status)
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    pub wall_time: Duration,
    /// The peak, if the system tells it.
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    TimeLimit,
    WallTimeLimit,
    MemoryLimit,
    OutputLimit,
}

pub struct Sandbox {
    launcher: PathBuf,
    home: Scratch,
}

impl Sandbox {
    pub fn new(workspace: &Workspace, compiler: &Compiler) -> Result<Sandbox> {
        let home = workspace.scratch("sandbox")?;
        let source = inline(workspace, &workspace.root.join("tests/launcher/main.rs"))?;
        let flags = compiler.flags(&Site { opt_level: 0, ..OTHER }, Profile::Judged);
        let built = Build::start(compiler, workspace, &source, &flags)?.finish(&home, &|_| None);
        let launcher = built.map_err(|failure| failure.of("the launcher").reason)?;
        Ok(Sandbox { launcher, home })
    }

    /// For a command that has found no compiler yet.
    pub fn with_usual_compiler(workspace: &Workspace) -> Result<Sandbox> {
        Sandbox::new(workspace, &Compiler::find(workspace, &OTHER)?)
    }

    /// A job with no input, no environment, and an empty folder to run in.
    pub fn job(&self, program: &Path, limits: Limits) -> Result<Job> {
        let folder = self.home.child("run")?;
        let work = folder.file("work");
        create_folder(&work)?;
        let mut command = Command::new(program);
        command.current_dir(&work);
        Ok(Job {
            command,
            stdin: None,
            streams: Streams::Files,
            output: folder.file("stdout"),
            work,
            limits,
            launcher: self.launcher.clone(),
            folder,
        })
    }

    /// A job that runs cargo in the workspace, with the user's environment.
    pub fn cargo(&self, workspace: &Workspace) -> Result<Job> {
        workspace.check_path_for_cargo()?;
        let mut job = self.job(workspace.cargo().get_program().as_ref(), Limits::NONE)?;
        job.command.current_dir(&workspace.root).envs(env::vars_os());
        Ok(job)
    }
}

/// Where a program's streams lead, apart from a file on stdin.
#[derive(Clone, Copy, PartialEq)]
pub enum Streams {
    /// Stdout and stderr go to the run's folder.
    Files,
    /// Stdin and stdout are pipes.
    Pipes,
    /// Stdout and stderr are the runner's own.
    Shown,
    /// Stdin and stdout are the runner's own, and stderr is a pipe.
    Terminal,
}

/// A run that has not started yet.
pub struct Job {
    /// The program gets only the variables that are set here.
    pub command: Command,
    pub stdin: Option<PathBuf>,
    pub streams: Streams,
    /// The file that will hold the program's output: its stdout, unless that is changed.
    pub output: PathBuf,
    pub work: PathBuf,
    pub limits: Limits,
    launcher: PathBuf,
    folder: Scratch,
}

impl Job {
    pub fn connect(&mut self, connection: Connection) {
        self.command.args(connection.arguments);
        self.stdin = connection.stdin;
        if let Some(output) = connection.output {
            self.output = output;
        }
    }

    pub fn run(self) -> Result<Run> {
        self.start()?.finish()
    }

    pub fn start(self) -> Result<Process> {
        let launcher = self.connected_launcher()?;
        self.spawn(launcher)
    }

    /// Crosses the program's stdin and stdout with those of a process that was started on pipes.
    pub fn start_talking_to(self, partner: &mut Process) -> Result<Process> {
        let mut launcher = self.connected_launcher()?;
        launcher.stdin(partner.child.stdout.take().expect("it is piped"));
        launcher.stdout(partner.child.stdin.take().expect("it is piped"));
        self.spawn(launcher)
    }

    fn spawn(self, mut launcher: Command) -> Result<Process> {
        // The launcher stops its whole group. But only the runner's group may read the terminal.
        #[cfg(unix)]
        if self.streams != Streams::Terminal {
            std::os::unix::process::CommandExt::process_group(&mut launcher, 0);
        }
        Ok(Process { child: launcher.spawn().map_err(about(&self.launcher))?, job: self })
    }

    fn connected_launcher(&self) -> Result<Command> {
        let mut launcher = self.launcher_command();
        let create = |name| {
            let path = self.folder.file(name);
            File::options().append(true).create(true).open(&path).map_err(about(&path))
        };
        launcher.stdin(Stdio::null()).stdout(create("stdout")?).stderr(create("stderr")?);
        match self.streams {
            Streams::Files => &mut launcher,
            Streams::Pipes => launcher.stdin(Stdio::piped()).stdout(Stdio::piped()),
            Streams::Shown => launcher.stdout(Stdio::inherit()).stderr(Stdio::inherit()),
            Streams::Terminal => {
                launcher.stdin(Stdio::inherit()).stdout(Stdio::inherit()).stderr(Stdio::piped())
            }
        };
        if let Some(input) = &self.stdin {
            launcher.stdin(File::open(input).map_err(about(input))?);
        }
        Ok(launcher)
    }

    fn launcher_command(&self) -> Command {
        let Limits { time, memory, stack, output } = self.limits;
        let cpu_seconds = time.as_secs_f64().ceil() as u64;
        let wall_time = self.limits.wall_time().as_micros() as u64;
        let numbers = [process::id().into(), cpu_seconds, wall_time, memory, stack, output];
        let mut launcher = Command::new(&self.launcher);
        launcher.arg(self.folder.folder()).arg(&self.output);
        launcher.args(numbers.map(|number| number.to_string()));
        launcher.arg(self.command.get_program()).args(self.command.get_args());
        launcher.current_dir(self.command.get_current_dir().unwrap_or(&self.work)).env_clear();
        launcher.envs(self.command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        launcher
    }
}

pub struct Process {
    /// The launcher, whose streams are the program's.
    pub child: Child,
    job: Job,
}

impl Process {
    /// Waits until the program ends, or is stopped at a limit.
    pub fn finish(mut self) -> Result<Run> {
        let Job { command, output, limits, folder, launcher, .. } = self.job;
        self.child.wait().map_err(about(&launcher))?;
        let report = read_text(&folder.file("report")).unwrap_or_default();
        let numbers: Result<Vec<i64>, _> = report.split(' ').map(str::parse).collect();
        let Ok(&[status, time, wall_time, memory, stack]) = numbers.as_deref() else {
            folder.check_room(MIB)?;
            let why = if report.is_empty() { "its launcher was killed" } else { &report };
            return Err(format!("cannot run {:?}: {why}", command.get_program()));
        };
        if status as i32 == -SIGXFSZ {
            return Err("the program reached this machine's limit on the size of a file".into());
        }
        let usage = Usage {
            time: Duration::from_micros(time as u64),
            wall_time: Duration::from_micros(wall_time as u64),
            memory: (memory > 0).then_some(memory as u64),
        };
        let printed = size(&output).max(size(&folder.file("stdout")));
        let ending = limits.ending(status as i32, usage, printed);
        Ok(Run { ending, usage, limits: Limits { stack: stack as u64, ..limits }, output, folder })
    }
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// With the stack that the system gave, which may be less than was asked for.
    pub limits: Limits,
    pub output: PathBuf,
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
        let Ending::Exit(code) = self.ending else { return None };
        Some(code)
    }

    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exit(0)
    }

    /// Completes the sentence "the program ...".
    pub fn how_it_ended(&self) -> String {
        let mebibytes = |bytes| bytes as f64 / MIB as f64;
        match self.ending {
            Ending::Exit(code) => format!("ended with exit code {code}"),
            Ending::Signal(signal) => format!("was killed by signal {signal}{}", name_of(signal)),
            Ending::TimeLimit => format!("used more than {:?} of CPU time", self.limits.time),
            Ending::WallTimeLimit => format!(
                "was stopped after {:?} by the wall clock, and had used {} ms of CPU time",
                self.limits.wall_time(),
                self.usage.time.as_millis()
            ),
            Ending::MemoryLimit => format!("used more than {} MiB", mebibytes(self.limits.memory)),
            Ending::OutputLimit => {
                let most = mebibytes(self.limits.output);
                format!(
                    "printed far too much, and was stopped at the output limit of {most:.0} MiB"
                )
            }
        }
    }

    /// How it ended and what it wrote to stderr, for a program that should have succeeded.
    pub fn complaint(&self) -> String {
        format!("{}\n{}", self.how_it_ended(), tail(&self.stderr()))
    }
}

fn name_of(signal: i32) -> &'static str {
    match signal {
        4 => " (SIGILL)",
        6 => " (SIGABRT)",
        SIGKILL => " (SIGKILL)",
        11 => " (SIGSEGV)",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_may_be_reached_but_not_passed() {
        let limits = Limits::GENEROUS;
        let full = Usage { time: limits.time, wall_time: limits.time, memory: Some(limits.memory) };
        assert_eq!(limits.ending(0, full, limits.output), Ending::Exit(0));
        assert_eq!(limits.ending(0, full, limits.output + 1), Ending::OutputLimit);
        let larger = Usage { memory: Some(limits.memory + 1), ..full };
        assert_eq!(limits.ending(0, larger, 0), Ending::MemoryLimit);
        let slower = Usage { time: limits.time + Duration::from_nanos(1), ..full };
        assert_eq!(limits.ending(0, slower, 0), Ending::TimeLimit);
        assert_eq!(limits.ending(-SIGXCPU, full, 0), Ending::TimeLimit);
        let idle = Usage { wall_time: limits.wall_time(), ..full };
        assert_eq!(limits.ending(-SIGKILL, idle, 0), Ending::WallTimeLimit);
    }
}
