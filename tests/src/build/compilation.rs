//! One run of rustc on one source, in an empty folder.

use super::cache::{self, Entry};
use super::compiler::{alone, OBJECT_FILE};
use super::diagnostic::Diagnostic;
use super::Builder;
use crate::base::failure::Failure;
use crate::base::files::{about, read, read_text};
use crate::base::scratch::Scratch;
use crate::base::value::Value;
use crate::base::{json, Result, MIB};
use crate::paste::source::{Source, FILE_NAME};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::Hash;
use std::io::{BufRead, BufReader, Lines};
use std::path::PathBuf;
use std::process::{Child, ChildStderr, ExitStatus, Stdio};

/// How rustc and its linker say that the machine is at fault, and not the code.
const MACHINE_ERRORS: [&str; 6] = [
    "No space left",
    "uota exceeded",
    "File too large",
    "File size limit",
    "SIGXFSZ",
    "error: linker `",
];
/// More than a build writes.
const ROOM_FOR_A_BUILD: u64 = 16 * MIB;

const MOST_ADVICE_LINES: usize = 8;

/// A build that may still be running.
pub struct Compilation {
    /// So far.
    pub errors: Vec<Diagnostic>,
    /// While it runs.
    rustc: Option<(Child, Lines<BufReader<ChildStderr>>)>,
    /// Once it has ended. If the cache had the program, it never ran.
    status: Option<ExitStatus>,
    version: String,
    source: Source,
    program: PathBuf,
    entry: Entry,
    folder: Scratch,
}

impl Compilation {
    /// Starts a build, and returns as soon as rustc has checked the source. Work that needs a
    /// correct source can then go on beside the slower half of the build.
    /// `owner` is a folder of the workspace. It and `program` tell the cache which older build
    /// this one replaces.
    pub fn start(
        Builder { workspace, compiler, .. }: &Builder,
        source: &Source,
        flags: &[String],
        owner: &str,
        program: impl Hash,
    ) -> Result<Compilation> {
        let text = source.text();
        let entry = Entry {
            workspace: workspace.clone(),
            folder: owner.into(),
            program: cache::key((&compiler.program, program)),
            inputs: cache::key((&compiler.program, &compiler.banner, flags, &text)),
        };
        let name = format!("{}{EXE_SUFFIX}", entry.inputs);
        let folder = workspace.scratch("build")?;
        let mut build = Compilation {
            errors: Vec::new(),
            rustc: None,
            status: None,
            version: compiler.version().into(),
            source: source.clone(),
            program: folder.file(&name),
            entry,
            folder,
        };
        if build.entry.find().is_some_and(|file| fs::hard_link(file, &build.program).is_ok()) {
            return Ok(build);
        }
        build.folder.write(FILE_NAME, text)?;
        let mut command = alone(&compiler.program, build.folder.folder());
        command.arg(FILE_NAME).args(flags).arg("--allow=warnings");
        // Or a backtrace would put this folder before the user's file.
        command.arg(format!("--remap-path-prefix={}=", build.folder.folder().display()));
        command.arg(format!("--emit=link={name},dep-info=Main.d,metadata=Main.rmeta"));
        command.args(["--error-format=json", "--json=artifacts"]);
        command.stdout(Stdio::null()).stderr(Stdio::piped());
        let mut rustc = command.spawn().map_err(about(&compiler.program))?;
        let messages = BufReader::new(rustc.stderr.take().expect("it is piped")).lines();
        build.rustc = Some((rustc, messages));
        build.read_errors_until(Some("metadata"))?;
        Ok(build)
    }

    pub fn has_failed(&self) -> bool {
        self.status.is_some_and(|status| !status.success())
    }

    /// Waits for the program, and puts it in `home`.
    pub fn finish(mut self, home: &Scratch) -> Result<PathBuf, Failure> {
        self.read_errors_until(None)?;
        if self.has_failed() {
            return Err(self.failure(&[]));
        }
        if self.status.is_some() {
            if let Some(outside) = outside_dependency(&read_text(&self.folder.file("Main.d"))?) {
                let reason = format!("reads {outside} as it compiles, and the judge will lack it");
                return Err(Failure::compile_error(reason));
            }
        }
        self.entry.store(&self.program);
        Ok(home.keep(&self.program)?)
    }

    /// Waits for the program, and returns its bytes as text. The linker leaves out the functions
    /// and the strings that the program cannot reach.
    pub fn into_text(mut self) -> Result<String> {
        self.read_errors_until(None)?;
        Ok(String::from_utf8_lossy(&read(&self.program)?).into())
    }

    /// The same for a build with `Profile::Unlinked`. Here the optimiser has left them out.
    pub fn into_object_text(mut self) -> Result<String> {
        self.read_errors_until(None)?;
        Ok(String::from_utf8_lossy(&read(&self.folder.file(OBJECT_FILE))?).into())
    }

    /// Reads on until rustc says that it has written this artifact, or has ended.
    fn read_errors_until(&mut self, artifact: Option<&str>) -> Result<()> {
        let Some((rustc, messages)) = &mut self.rustc else { return Ok(()) };
        for line in messages.map_while(Result::ok) {
            let message = json::parse(&line).unwrap_or(Value::Null);
            match message.get("emit").text() {
                Some(written) if Some(written) == artifact => return Ok(()),
                Some(_) => {}
                None => self.errors.push(Diagnostic::new(&message, &line, &self.source)),
            }
        }
        self.status = Some(rustc.wait().map_err(about("rustc".as_ref()))?);
        self.rustc = None;
        Ok(())
    }

    /// Why it has failed. The reason completes the sentence "the paste ...".
    pub fn failure(&self, advice: &[String]) -> Failure {
        if let Some(status) = self.status.filter(|status| status.code().is_none()) {
            return format!("was not built, because rustc ended with {status}").into();
        }
        let errors: String = self.errors.iter().map(|error| error.rendered.as_str()).collect();
        if self.errors.iter().all(|error| error.place.is_none()) {
            if MACHINE_ERRORS.iter().any(|words| errors.contains(words)) {
                return format!("was not built, because of a problem with this machine\n{errors}")
                    .into();
            }
            if let Err(why) = self.folder.check_room(ROOM_FOR_A_BUILD) {
                return format!("was not built, because {why}").into();
            }
        }
        let mut reason = format!("does not compile with {}\n", self.version);
        for line in advice {
            // A solution with many such errors still has to show rustc's own words.
            if !reason.contains(line) && reason.lines().count() < MOST_ADVICE_LINES {
                reason += &format!("{line}\n");
            }
        }
        Failure::compile_error(reason + &errors)
    }
}

impl Drop for Compilation {
    fn drop(&mut self) {
        if let Some((mut rustc, _)) = self.rustc.take() {
            let _ = rustc.kill();
            let _ = rustc.wait();
        }
    }
}

/// The first other file, or variable with a value, in rustc's list of what a build read.
fn outside_dependency(dep_info: &str) -> Option<String> {
    dep_info.lines().find_map(|line| match line.strip_prefix("# env-dep:") {
        Some(variable) => variable.split_once('=').map(|(name, _)| format!("the variable {name}")),
        None => {
            let file = line.strip_suffix(':').filter(|&file| file != FILE_NAME)?;
            Some(format!("the file {}", file.replace("\\ ", " ")))
        }
    })
}
