//! Builds the programs that tests and benchmarks start.

use crate::literal::Cursor;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};

/// An empty folder beside the running test. It is removed when dropped.
pub struct Folder(PathBuf);

impl Folder {
    #[allow(clippy::new_without_default)]
    pub fn new() -> Folder {
        Folder(env::current_exe().unwrap().with_file_name(unique_name()))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        let file = self.0.join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        file
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.file(name), content).unwrap();
        self.file(name)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn unique_name() -> String {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    format!("made-{}-{}", process::id(), MADE.fetch_add(1, Ordering::Relaxed))
}

/// The stdout of a command that must succeed.
pub fn stdout_of(command: &mut Command) -> String {
    try_stdout_of(command).unwrap_or_else(|why| panic!("{why}"))
}

fn try_stdout_of(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    match output.status.success() {
        true => Ok(stdout.into()),
        false => Err(format!("{command:?} failed:\n{stdout}{stderr}")),
    }
}

/// A fresh build of a package's binary. Cargo says where it is, since a guess could be stale.
pub fn binary(package: &str) -> PathBuf {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--profile=test", "--message-format=json-render-diagnostics"]);
    cargo.args(["--bins", "--package", package]);
    let messages = stdout_of(&mut cargo);
    let (_, path) = messages.rsplit_once("\"executable\":").unwrap();
    Cursor::new(path).string().unwrap().into()
}

/// Builds a single file with `JUDGE_RUSTC`, or else with the usual compiler.
pub fn compile(source: &Path, flags: &[&str], folder: &Folder) -> PathBuf {
    try_compile(source, flags, folder).unwrap_or_else(|why| panic!("{why}"))
}

/// The same for a file that need not compile.
pub fn try_compile(source: &Path, flags: &[&str], folder: &Folder) -> Result<PathBuf, String> {
    let program = folder.file(&(unique_name() + EXE_SUFFIX));
    let mut rustc = Command::new(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()));
    try_stdout_of(rustc.arg(source).args(flags).arg("-o").arg(&program))?;
    Ok(program)
}

/// What `make paste` hands over for a problem, and the edition that it was tested with.
pub fn paste(problem: &str, folder: &Folder) -> (PathBuf, String) {
    share_the_runners_builds(folder);
    let mut runner = Command::new(binary("judge"));
    runner.args(["paste", &format!("P={problem}")]).env("CARGO_TARGET_DIR", &folder.0);
    let report = stdout_of(&mut runner);
    let (_, edition) = report.trim_end().rsplit_once("edition ").unwrap();
    (folder.file(&format!("paste/{problem}.rs")), edition.into())
}

/// This only saves time: `make check` has just built the programs that `paste` needs.
fn share_the_runners_builds(folder: &Folder) {
    let target = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("../target".into()));
    for build in fs::read_dir(target.join("judge/builds")).into_iter().flatten().flatten() {
        let link = folder.file(&format!("judge/builds/{}", build.file_name().to_string_lossy()));
        let _ = fs::hard_link(build.path(), link);
    }
}
