//! A workspace of its own for a test, with problems that it may break at will.

use assert_cmd::{assert::Assert, Command};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SHARED_PARTS: [&str; 5] = ["Cargo.toml", "Cargo.lock", ".rustfmt.toml", "shared-io", "tests"];
const MEMBERS: &str = r#"members = ["shared-io", "tests", "*/src/../cases/.."]"#;
/// Cargo's target directory: unusual, and with a space.
const TARGET: &str = "build output";

/// A solution that prints its input.
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

pub fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub struct Sandbox {
    pub root: PathBuf,
}

impl Sandbox {
    /// Only the builds are kept between runs.
    pub fn new(name: &str) -> Sandbox {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name} sandbox"));
        for part in SHARED_PARTS {
            mirror(&project_root().join(part), &root.join(part));
        }
        let sandbox = Sandbox { root };
        // The user's workspace may have more members, such as a library.
        let manifest = sandbox.read("Cargo.toml");
        let (before, members) = manifest.split_once("members = [").unwrap();
        sandbox.write("Cargo.toml", [before, MEMBERS, members.split_once(']').unwrap().1].concat());
        for entry in sandbox.entries() {
            if entry != TARGET && !SHARED_PARTS.contains(&entry.as_str()) {
                sandbox.remove(&entry);
            }
        }
        sandbox.remove(&format!("{TARGET}/paste"));
        // The verdicts must not depend on the machine's toolchains, and these would cost time.
        sandbox.write_script("bin/rustup", "exit 1");
        sandbox.write_script("bin/clippy-driver", "exit 0");
        sandbox
    }

    /// Adds a problem with one case, whose input and expected output are both `3`.
    pub fn add(&self, name: &str, site: &str, settings: &str, solution: &str) {
        self.configure(name, site, settings);
        self.write(&format!("{name}/src/solution.rs"), solution);
        self.add_case(name, "sample-1", "3\n", "3\n");
    }

    pub fn configure(&self, name: &str, site: &str, settings: &str) {
        let seconds = if settings.contains("seconds") { "" } else { "seconds = 5" };
        let table = format!("[package.metadata.judge]\nsite = {site:?}\n{seconds}\n{settings}\n");
        self.write(&format!("{name}/Cargo.toml"), table);
    }

    /// Adds lines such as `cplib.path = "../cplib"` to a problem that has no dependencies yet.
    pub fn depend(&self, name: &str, dependencies: &str) {
        let file = format!("{name}/Cargo.toml");
        self.write(&file, format!("{}[dependencies]\n{dependencies}\n", self.read(&file)));
    }

    /// Makes a local folder the registry, with these crates in it: each a name, a version and a
    /// `lib.rs`. The workspace's own tests would need more, so their packages are left out.
    pub fn serve(&self, crates: &[(&str, &str, &str)]) {
        let config = "[source.crates-io]\nreplace-with = \"local\"\n\
            [source.local]\ndirectory = \"registry\"";
        self.write(".cargo/config.toml", config);
        self.remove("Cargo.lock");
        self.edit(
            "tests/Cargo.toml",
            "assert_cmd.workspace = true\npredicates.workspace = true",
            "",
        );
        for (name, version, source) in crates {
            let folder = format!("registry/{name}-{version}");
            let package = format!("[package]\nname = {name:?}\nversion = {version:?}");
            self.write(
                &format!("{folder}/Cargo.toml"),
                package + "\n[features]\nderive = []\nextra = []",
            );
            self.write(&format!("{folder}/src/lib.rs"), source);
            self.write(&format!("{folder}/.cargo-checksum.json"), r#"{"files": {}}"#);
        }
    }

    pub fn add_case(&self, problem: &str, name: &str, input: &str, expected: &str) {
        self.write(&format!("{problem}/cases/{name}.in"), input);
        self.write(&format!("{problem}/cases/{name}.out"), expected);
    }

    pub fn runner(&self) -> std::process::Command {
        self.program(env!("CARGO_BIN_EXE_judge"))
    }

    /// A script that finds the runner in `$JUDGE`.
    pub fn shell(&self, script: &str) -> Command {
        let mut shell = Command::from_std(self.program("/bin/sh"));
        shell.env("JUDGE", env!("CARGO_BIN_EXE_judge")).args(["-c", script]);
        shell
    }

    /// It runs in the sandbox, with the sandbox's `bin` first on its path.
    pub fn program(&self, program: &str) -> std::process::Command {
        // Going straight to the toolchain spares rustup's start on every call.
        let toolchain = Path::new(env!("CARGO")).with_file_name("");
        let mut path = vec![self.root.join("bin"), toolchain];
        path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        let path = env::join_paths(path).unwrap();
        let mut command = std::process::Command::new(program);
        command.current_dir(&self.root).env("PATH", path).env_remove("JUDGE_RUSTC");
        command.env("CARGO_TARGET_DIR", self.root.join(TARGET));
        command.env("CARGO_PROFILE_LOCAL_OPT_LEVEL", "0").env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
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

/// Copies only what differs, so that cargo rebuilds no more than it must.
fn mirror(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            mirror(&entry.path(), &to.join(entry.file_name()));
        }
    } else if fs::read(from).ok() != fs::read(to).ok() {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}
