//! Runs a program that cannot be trusted to stop, to stop growing, or to stop printing.
//!
//! The launcher (`tests/launcher/`) starts it and enforces the limits. Each run has a folder:
//!
//! ```text
//! work/            where the program runs; empty at first
//! stdout, stderr   files, so that a child which outlives the program holds up nothing
//! report           what the launcher measured
//! ```

use super::limits::{Limits, Usage};
use super::run::Run;
use crate::base::files::{about, create_folder, read_text, size};
use crate::base::scratch::Scratch;
use crate::base::workspace::Workspace;
use crate::base::{Result, MIB};
use crate::build::compilation::Compilation;
use crate::build::Builder;
use crate::paste::modules::inline;
use crate::paste::snapshot::Snapshot;
use crate::problem::sites::{Site, OTHER};
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::time::Duration;

const SIGXFSZ: i32 = 25;

pub struct Sandbox {
    launcher: PathBuf,
    site: &'static Site,
    home: Scratch,
}

impl Sandbox {
    pub fn new(builder: &Builder) -> Result<Sandbox> {
        let workspace = &builder.workspace;
        let home = workspace.scratch("sandbox")?;
        let root = workspace.root.join("tests/launcher/main.rs");
        let source = inline(workspace, &root, &mut Snapshot::default())?;
        let flags = ["--edition=2021", "-Cstrip=debuginfo"].map(String::from);
        let build = Compilation::start(builder, &source, &flags, "tests", "launcher")?;
        let launcher = build.finish(&home).map_err(|failure| failure.of("the launcher").reason)?;
        Ok(Sandbox { launcher, site: builder.site, home })
    }

    /// For a command that has no problem to take a compiler from.
    pub fn with_usual_compiler(workspace: &Workspace) -> Result<Sandbox> {
        Sandbox::new(&Builder::new(workspace, &OTHER, OTHER.editions[0])?)
    }

    /// A job with no input, only the site's variable, and an empty folder to run in.
    pub fn job(&self, program: &Path, limits: Limits) -> Result<Job> {
        let folder = self.home.child("run")?;
        let work = folder.file("work");
        create_folder(&work)?;
        let mut command = Command::new(program);
        command.current_dir(&work).envs(self.site.variable);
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

    /// A job for a program of the user's own, which gets the user's environment.
    pub fn job_in(&self, folder: &Path, program: &Path, limits: Limits) -> Result<Job> {
        let mut job = self.job(program, limits)?;
        job.command.current_dir(folder).envs(env::vars_os());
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
        let Limits { memory, address_space, stack, output, .. } = self.limits;
        let wall_time = self.limits.wall_time().as_micros() as u64;
        let times = [self.limits.cpu_seconds(), wall_time];
        let sizes = [memory, address_space, stack, output];
        let mut launcher = Command::new(&self.launcher);
        launcher.arg(self.folder.folder()).arg(&self.output).arg(process::id().to_string());
        launcher.args(times.iter().chain(&sizes).map(u64::to_string));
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
