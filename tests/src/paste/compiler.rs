//! Builds a source with rustc alone, in an empty folder and with almost no environment.

use super::cache;
use super::source::{Source, FILE_NAME};
use crate::base::failure::Failure;
use crate::base::files::{about, create_folder, output_of, read_text};
use crate::base::scratch::Scratch;
use crate::base::value::Value;
use crate::base::workspace::Workspace;
use crate::base::{json, Result, MIB};
use crate::problem::sites::{Rustc, Site};
use std::env::{self, consts::EXE_SUFFIX};
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};

/// What rustup and the linker need. A paste that reads one of them is refused.
const KEPT_VARIABLES: &str = "PATH HOME CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN LD_LIBRARY_PATH \
    TMPDIR DEVELOPER_DIR SDKROOT LIB ProgramData SystemRoot TMP USERPROFILE";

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
const FIRST_WITH_2024: u32 = 85;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// As the site builds it.
    Judged,
    /// The same with overflow checks, debug assertions, and lines for a backtrace.
    Checked,
}

pub struct Compiler {
    pub program: PathBuf,
    /// Such as `rustc 1.73.0 (cc66ad468 2023-10-03)`.
    pub banner: String,
}

impl Compiler {
    /// `JUDGE_RUSTC`, or the site's own if rustup has it, or else the usual one.
    pub fn find(workspace: &Workspace, site: &Site) -> Result<Compiler> {
        let chosen = env::var_os("JUDGE_RUSTC").filter(|name| !name.is_empty()).map(PathBuf::from);
        let mut program = chosen.or_else(|| from_rustup(site)).unwrap_or("rustc".into());
        // Builds run in another folder.
        if program.components().count() > 1 {
            program = env::current_dir().unwrap_or_default().join(program);
        }
        create_folder(&workspace.target)?;
        let banner = output_of(alone(&program, &workspace.target).arg("--version"))?;
        Ok(Compiler { program, banner })
    }

    /// Such as `rustc 1.73.0`.
    pub fn version(&self) -> &str {
        self.banner.split(" (").next().unwrap_or(&self.banner)
    }

    pub fn minor(&self) -> u32 {
        self.banner.split('.').nth(1).and_then(|minor| minor.parse().ok()).unwrap_or(u32::MAX)
    }

    /// The edition, or 2021 if that one is too new.
    pub fn nearest_edition(&self, edition: &'static str) -> &'static str {
        match edition {
            "2024" if self.minor() < FIRST_WITH_2024 => "2021",
            _ => edition,
        }
    }

    pub fn flags(&self, site: &Site, profile: Profile) -> Vec<String> {
        let mut flags = vec![
            format!("--edition={}", self.nearest_edition(site.edition)),
            format!("-Copt-level={}", site.opt_level),
        ];
        flags.extend(site.cfg.map(|cfg| format!("--cfg={cfg}")));
        let own_flags = match profile {
            // This changes no code, and makes the program a tenth of the size.
            Profile::Judged => "-Cstrip=debuginfo",
            Profile::Checked => "-Coverflow-checks -Cdebug-assertions -Cdebuginfo=line-tables-only",
        };
        flags.extend(own_flags.split(' ').map(String::from));
        flags
    }

    /// Runs in `folder`, on its `Main.rs`.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = alone(&self.program, folder);
        command.arg(FILE_NAME);
        command
    }

    /// Starts a build, and returns as soon as rustc has checked the source. Work that needs a
    /// correct source can then go on beside the slower half of the build.
    pub fn start(&self, workspace: &Workspace, source: &Source, flags: &[String]) -> Result<Build> {
        let text = source.text();
        let name = cache::key((&self.program, &self.banner, flags, &text)) + EXE_SUFFIX;
        let folder = workspace.scratch("build")?;
        let mut build = Build {
            errors: Vec::new(),
            rustc: None,
            status: None,
            version: self.version().into(),
            source: source.clone(),
            program: folder.file(&name),
            cached: cache::folder(workspace).join(&name),
            folder,
        };
        if build.folder.keep(&build.cached).is_ok() {
            return Ok(build);
        }
        build.folder.write(FILE_NAME, text)?;
        let mut command = self.command(build.folder.folder());
        command.args(flags).arg("--allow=warnings");
        // Or a backtrace would put this folder before the user's file.
        command.arg(format!("--remap-path-prefix={}=", build.folder.folder().display()));
        command.arg(format!("--emit=link={name},dep-info=Main.d,metadata=Main.rmeta"));
        command.args(["--error-format=json", "--json=artifacts"]);
        command.stdout(Stdio::null()).stderr(Stdio::piped());
        let mut rustc = command.spawn().map_err(about(&self.program))?;
        let messages = BufReader::new(rustc.stderr.take().expect("it is piped")).lines();
        build.rustc = Some((rustc, messages));
        build.read_errors_until("metadata")?;
        Ok(build)
    }
}

/// A build that may still be running.
pub struct Build {
    /// So far.
    errors: Vec<Diagnostic>,
    /// While it runs.
    rustc: Option<(Child, Lines<BufReader<ChildStderr>>)>,
    /// Once it has ended. If the cache had the program, it never ran.
    status: Option<ExitStatus>,
    version: String,
    source: Source,
    program: PathBuf,
    cached: PathBuf,
    folder: Scratch,
}

/// Gives a line of advice for each error that it knows.
pub type Adviser<'a> = &'a dyn Fn(&Diagnostic) -> Option<String>;

impl Build {
    pub fn has_failed(&self) -> bool {
        self.status.is_some_and(|status| !status.success())
    }

    /// The names that rustc's errors quote.
    pub fn names_in_errors(&self) -> impl Iterator<Item = String> + '_ {
        let quoted =
            self.errors.iter().flat_map(|error| error.message.split('`').skip(1).step_by(2));
        let names = quoted.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
        names.filter(|name| !name.is_empty()).map(String::from)
    }

    /// Waits for the program, and puts it in `home`.
    pub fn finish(mut self, home: &Scratch, adviser: Adviser) -> Result<PathBuf, Failure> {
        self.read_errors_until("the end")?;
        if self.has_failed() {
            return Err(self.failure(adviser));
        }
        if self.status.is_some() {
            if let Some(outside) = outside_dependency(&read_text(&self.folder.file("Main.d"))?) {
                let reason = format!("reads {outside} as it compiles, and the judge will lack it");
                return Err(Failure::compile_error(reason));
            }
            cache::store(&self.program, &self.cached);
        }
        Ok(home.keep(&self.program)?)
    }

    /// Reads on until rustc says that it has written this artifact, or has ended.
    fn read_errors_until(&mut self, artifact: &str) -> Result<()> {
        let Some((rustc, messages)) = &mut self.rustc else { return Ok(()) };
        for line in messages.map_while(Result::ok) {
            let message = json::parse(&line).unwrap_or(Value::Null);
            match message.get("emit").text() {
                Some(written) if written == artifact => return Ok(()),
                Some(_) => {}
                None => self.errors.push(Diagnostic::new(&message, &line, &self.source)),
            }
        }
        self.status = Some(rustc.wait().map_err(about("rustc".as_ref()))?);
        self.rustc = None;
        Ok(())
    }

    /// Why it has failed. The reason completes the sentence "the paste ...".
    pub fn failure(&self, adviser: Adviser) -> Failure {
        if let Some(status) = self.status.filter(|status| status.code().is_none()) {
            return format!("was not built, because rustc ended with {status}").into();
        }
        let errors: String = self.errors.iter().map(|error| error.rendered.as_str()).collect();
        let is_in_the_code = self.errors.iter().any(|error| error.place.is_some());
        if !is_in_the_code {
            if let Err(why) = check_machine(&errors, &self.folder) {
                return Failure::from(why);
            }
        }
        let mut reason = format!("does not compile with {}\n", self.version);
        for line in self.errors.iter().filter_map(adviser) {
            // A solution with many such errors still has to show rustc's own words.
            if !reason.contains(&line) && reason.lines().count() < MOST_ADVICE_LINES {
                reason += &format!("{line}\n");
            }
        }
        Failure::compile_error(reason + &errors)
    }
}

impl Drop for Build {
    fn drop(&mut self) {
        if let Some((mut rustc, _)) = self.rustc.take() {
            let _ = rustc.kill();
            let _ = rustc.wait();
        }
    }
}

/// One message of rustc or clippy, in terms of the user's own files.
pub struct Diagnostic {
    /// Such as `E0425`.
    pub code: String,
    /// Its first line.
    pub message: String,
    pub rendered: String,
    /// Such as `sum/src/solution.rs:4`.
    pub place: Option<String>,
    /// The code that it points at, from there to the end of the line at most.
    pub snippet: String,
}

impl Diagnostic {
    /// `line` is shown as it stands if `message` is no diagnostic.
    pub fn new(message: &Value, line: &str, source: &Source) -> Diagnostic {
        let spans = message.get("spans").list().unwrap_or_default();
        let span = spans.iter().find(|span| *span.get("is_primary") == Value::Bool(true));
        let number = |key| Some(span?.get(key).number()? as usize);
        let snippet = || {
            let text = source.line(number("line_start")?)?.text.chars();
            let is_one_line = number("line_start") == number("line_end");
            let end = if is_one_line { number("column_end")? - 1 } else { usize::MAX };
            Some(text.take(end).skip(number("column_start")? - 1).collect())
        };
        Diagnostic {
            code: message.get("code").get("code").text().unwrap_or_default().into(),
            message: message.get("message").text().unwrap_or_default().into(),
            rendered: source.relocate_errors(message.get("rendered").text().unwrap_or(line)) + "\n",
            place: number("line_start").and_then(|line| source.origin(line)),
            snippet: snippet().unwrap_or_default(),
        }
    }
}

/// Fails if the machine may have caused these errors of a build. The error completes the sentence
/// "the paste ...".
pub fn check_machine(errors: &str, folder: &Scratch) -> Result<()> {
    if MACHINE_ERRORS.iter().any(|words| errors.contains(words)) {
        return Err(format!("was not built, because of a problem with this machine\n{errors}"));
    }
    folder.check_room(ROOM_FOR_A_BUILD).map_err(|why| format!("was not built, because {why}"))
}

/// A compiler's command, with none of the user's environment that it can do without.
pub fn alone(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).stdin(Stdio::null()).env_clear();
    // This makes a nightly compiler refuse `#![feature]`, as a judge's stable one does.
    command.env("RUSTC_BOOTSTRAP", "-1");
    for name in KEPT_VARIABLES.split(' ') {
        command.envs(env::var_os(name).map(|value| (name, value)));
    }
    command
}

/// The site's compiler, if it is installed. This never downloads one.
fn from_rustup(site: &Site) -> Option<PathBuf> {
    let Rustc::Minor(minor) = site.rustc else { return None };
    let toolchains = output_of(Command::new("rustup").args(["toolchain", "list"])).ok()?;
    let wanted = ["1", &minor.to_string()];
    let mut names = toolchains.lines().filter_map(|line| line.split(' ').next());
    let name = names.rfind(|name| name.split(['.', '-']).take(2).eq(wanted))?;
    let rustc = output_of(Command::new("rustup").args(["which", "--toolchain", name, "rustc"]));
    rustc.ok().map(PathBuf::from)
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
