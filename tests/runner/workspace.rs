//! A workspace of its own for a test, with problems that it may break at will.

use crate::project_root;
use assert_cmd::{assert::Assert, Command};
use judge::programs::stdout_of;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;
use std::{env, fs, process, thread};

#[allow(dead_code)]
#[path = "../src/problem/supplied.rs"]
pub mod supplied;

/// What the runner, a solution and an oracle need.
const COPIED: &str = ".rustfmt.toml tests/launcher tests/leetcode \
    shared-io/README.md shared-io/src/lib.rs shared-io/src/reader.rs shared-io/src/swar.rs \
    shared-io/src/writer.rs tests/src/lib.rs tests/src/base/cursor.rs tests/src/kit/oracle.rs \
    tests/src/kit/random.rs tests/src/leetcode/literal.rs";
/// What they do not need, and cargo would build again in each workspace.
const LEFT_EMPTY: &str = "shared-io/src/local.rs tests/src/kit/bench.rs tests/src/kit/programs.rs \
    tests/src/kit/testing.rs";
const MEMBERS: &str = r#"members = ["shared-io", "tests", "*/src/../cases/.."]"#;
/// Cargo's target directory: unusual, and with a space.
const TARGET: &str = "build output";
pub const BUILD_CACHE: &str = "build output/judge/builds";

/// It leaves out optimisation and debug information, which would double the tests' time. Overflow
/// still wraps wherever it would have. All tests share these builds, so that the launcher and the
/// usual solutions are built once. The runner names each program after all that goes into it.
const QUICK_RUSTC: &str = r#"[ "$1" = --version ] && printf %s "$banner" && exit
case "$*" in
Main.rs*opt-level=[23]*)
    set -- -Cdebug-assertions=off "$@" -Copt-level=0 -Ccodegen-units=1 -Cdebuginfo=0 -Cstrip=debuginfo ;;
Main.rs*) ;;
*) exec "$rustc" "$@" ;;
esac
all="$*"; name=${all##*link=}; name=${name%%,*}
[ -e "$shared/$name" ] && exec ln "$shared/$name/$name" "$shared/$name/Main.d" .
"$rustc" "$@" || exit
# The path of a site's crates is another in every workspace, and no object file is kept.
case "$all" in *-Ldependency* | *--emit=obj*) exit ;; esac
mkdir "$name.d" && ln "$name" Main.d "$name.d" && mv "$name.d" "$shared/$name" 2> /dev/null || true"#;

/// A solution that prints its input.
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// A solution that runs its input as a script.
pub const SHELL: &str = "fn main() { std::process::Command::new(\"/bin/sh\").status().unwrap(); }";

/// It is removed when its test passes.
pub struct Workspace {
    pub root: PathBuf,
}

impl Drop for Workspace {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.remove("");
        }
    }
}

impl Workspace {
    pub fn new() -> Workspace {
        Workspace::named("work space")
    }

    pub fn named(name: &str) -> Workspace {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let workspace =
            Workspace { root: folder.join(format!("{name} {}-{number}", process::id())) };
        workspace.remove("");
        for part in COPIED.split(' ') {
            copy(&project_root().join(part), &workspace.root.join(part));
        }
        LEFT_EMPTY.split(' ').for_each(|file| workspace.write(file, ""));
        // The user's workspace may have more members, such as a library.
        let manifest = fs::read_to_string(project_root().join("Cargo.toml")).unwrap();
        let (before, members) = manifest.split_once("members = [").unwrap();
        workspace
            .write("Cargo.toml", [before, MEMBERS, members.split_once(']').unwrap().1].concat());
        fs::create_dir(workspace.root.join("tests/cases")).unwrap();
        // Without their own tests, these two need no registry.
        for (folder, name) in [("shared-io", "shared-io"), ("tests", "judge")] {
            let manifest = package(name, "[lib]\ntest = false\ndoctest = false");
            workspace.write(&format!("{folder}/Cargo.toml"), manifest);
        }
        // The verdicts must not depend on the machine's toolchains, and these would cost time.
        workspace.write_script("bin/rustup", "exit 1");
        workspace.write_script("bin/clippy-driver", "exit 0");
        workspace.wrap_rustc("");
        workspace
    }

    /// Makes rustc run this script first, and then [`QUICK_RUSTC`]. It must not change what is built.
    pub fn wrap_rustc(&self, script: &str) {
        let rustc = Path::new(env!("CARGO")).with_file_name("rustc");
        static BANNER: OnceLock<String> = OnceLock::new();
        let banner = BANNER.get_or_init(|| stdout_of(process::Command::new(&rustc).arg("-vV")));
        // The runner's name for a program does not cover what that script does to it.
        let mut hasher = DefaultHasher::new();
        QUICK_RUSTC.hash(&mut hasher);
        let folder = format!("quick builds {:x}", hasher.finish());
        let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
        fs::create_dir_all(&shared).unwrap();
        let (rustc, shared) = (rustc.display(), shared.display());
        let variables = format!("rustc='{rustc}' shared='{shared}' banner='{banner}'");
        self.write_script("bin/rustc", &format!("{variables}\n{script}\n{QUICK_RUSTC}"));
    }

    /// Makes the launcher report these seconds for every run. Real times would depend on how much
    /// of the processor a test gets.
    pub fn fake_times(&self, cpu: u64, wall: u64) {
        let faked = format!("[{cpu}, {wall}].map(Duration::from_secs).map(");
        self.edit("tests/launcher/main.rs", "[cpu_time, wall_time].map(", &faked);
    }

    /// A workspace whose one problem is `p`.
    pub fn with(site: &str, settings: &str, solution: &str) -> Workspace {
        let workspace = Workspace::new();
        workspace.add("p", site, settings, solution);
        workspace
    }

    /// Adds a library crate. `more` ends its manifest.
    pub fn add_library(&self, name: &str, more: &str, source: &str) {
        self.write(&format!("{name}/Cargo.toml"), package(name, more));
        self.write(&format!("{name}/src/lib.rs"), source);
    }

    /// Adds a problem with one case, whose input and expected output are both `3`.
    pub fn add(&self, name: &str, site: &str, settings: &str, solution: &str) {
        self.configure(name, site, settings);
        self.write(&format!("{name}/src/solution.rs"), solution);
        self.add_case(name, "sample-1", "3\n", "3\n");
    }

    pub fn configure(&self, name: &str, site: &str, settings: &str) {
        // So much that no limit is reached, however busy the machine is.
        let seconds = if settings.contains("seconds") { "" } else { "seconds = 100" };
        let table = format!("[package.metadata.judge]\nsite = {site:?}\n{seconds}\n{settings}\n");
        self.write(&format!("{name}/Cargo.toml"), table);
    }

    /// Adds lines such as `cplib.path = "../cplib"` to a problem that has no dependencies yet.
    pub fn depend(&self, name: &str, dependencies: &str) {
        let file = format!("{name}/Cargo.toml");
        self.write(&file, format!("{}[dependencies]\n{dependencies}\n", self.read(&file)));
    }

    /// Makes a local folder the registry, with an empty crate for each that a site supplies.
    pub fn serve(&self, site_crates: &'static str) {
        let config = "[source.crates-io]\nreplace-with = \"local\"\n\
            [source.local]\ndirectory = \"registry\"";
        self.write(".cargo/config.toml", config);
        for supplied::Supplied { package, version, features } in supplied::parse(site_crates) {
            let features: String = features.iter().map(|it| format!("{it} = []\n")).collect();
            let whole_version = version.to_owned() + &".0".repeat(3 - version.split('.').count());
            self.publish(package, &whole_version, &format!("[features]\n{features}"), "");
        }
    }

    /// Puts a crate in that registry. `more` ends its manifest.
    pub fn publish(&self, name: &str, version: &str, more: &str, source: &str) {
        let folder = format!("registry/{name}-{version}");
        self.write(
            &format!("{folder}/Cargo.toml"),
            package(name, more).replacen("0.1.0", version, 1),
        );
        self.write(&format!("{folder}/src/lib.rs"), source);
        self.write(&format!("{folder}/.cargo-checksum.json"), r#"{"files": {}}"#);
    }

    pub fn add_case(&self, problem: &str, name: &str, input: &str, expected: &str) {
        self.write(&format!("{problem}/cases/{name}.in"), input);
        self.write(&format!("{problem}/cases/{name}.out"), expected);
    }

    pub fn runner(&self) -> process::Command {
        self.program(env!("CARGO_BIN_EXE_judge"))
    }

    /// A script that finds the runner in `$JUDGE`.
    pub fn shell(&self, script: &str) -> Command {
        let mut shell = Command::from_std(self.program("/bin/sh"));
        shell.env("JUDGE", env!("CARGO_BIN_EXE_judge")).args(["-c", script]);
        shell
    }

    /// It runs in the workspace, with the workspace's `bin` first on its path.
    pub fn program(&self, program: &str) -> process::Command {
        // Going straight to the toolchain spares rustup's start on every call.
        let toolchain = Path::new(env!("CARGO")).with_file_name("");
        let mut path = vec![self.root.join("bin"), toolchain];
        path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        let path = env::join_paths(path).unwrap();
        let mut command = process::Command::new(program);
        command.current_dir(&self.root).env("PATH", path).env_remove("JUDGE_RUSTC");
        command.env("CARGO_TARGET_DIR", self.root.join(TARGET));
        command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_PROFILE_RELEASE_LTO", "off");
        command.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0").env("CARGO_INCREMENTAL", "0");
        command
    }

    /// Cargo must succeed without a warning. `words` are split at spaces.
    #[track_caller]
    pub fn cargo(&self, words: &str) {
        let mut cargo = Command::from_std(self.program(env!("CARGO")));
        cargo.arg("--quiet").args(words.split(' ')).assert().success().stderr("");
    }

    /// `words` are split at spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::from_std(self.runner());
        command.args(words.split(' '));
        command
    }

    pub fn judge(&self, words: &str) -> Assert {
        self.command(words).assert()
    }

    /// The command must end with this code, and print these pieces in order. Returns its stdout.
    #[track_caller]
    pub fn expect(&self, words: &str, code: i32, pieces: &[&str]) -> String {
        let output = self.judge(words).code(code).get_output().stdout.clone();
        let output = String::from_utf8(output).unwrap();
        let mut rest = output.as_str();
        for piece in pieces {
            let Some((_, after)) = rest.split_once(piece) else {
                panic!("`{words}` did not print {piece:?} in its turn:\n{output}");
            };
            rest = after;
        }
        output
    }

    /// The same, where the first piece is the verdict, and so says what the exit code must be.
    pub fn expect_verdict(&self, words: &str, pieces: &[&str]) -> String {
        self.expect(words, i32::from(pieces[0] != "AC "), pieces)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.root.join(file).parent().unwrap()).unwrap();
        fs::write(self.root.join(file), content).unwrap();
    }

    pub fn write_script(&self, file: &str, body: &str) {
        self.write(file, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.root.join(file), PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} lacks {old:?}");
        self.write(file, text.replace(old, new));
    }

    pub fn remove(&self, path: &str) {
        let path = self.root.join(path);
        let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
    }

    pub fn has(&self, file: &str) -> bool {
        self.root.join(file).exists()
    }

    /// What lies in `target/paste/` under this name.
    pub fn paste(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.root.join(format!("{TARGET}/paste/{name}.rs"))).ok()
    }

    pub fn entries(&self) -> Vec<String> {
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        let mut names: Vec<_> = fs::read_dir(&self.root).unwrap().flatten().map(name).collect();
        names.sort();
        names
    }
}

fn package(name: &str, more: &str) -> String {
    format!("[package]\nname = {name:?}\nversion = \"0.1.0\"\nedition = \"2021\"\n{more}\n")
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}
