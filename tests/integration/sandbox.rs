//! A workspace of its own for a test, with one new problem, `sum`, that it may break at will.

use assert_cmd::{assert::Assert, Command};
use judge::Workspace;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Sandbox {
    pub root: PathBuf,
}

impl Sandbox {
    /// Builds are kept between runs. The path has spaces, and the target directory is unusual.
    pub fn new(name: &str) -> Sandbox {
        let sandbox = Sandbox {
            root: Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name} sandbox")),
        };
        for part in ["Cargo.toml", "Cargo.lock", "shared-io", "tests"] {
            mirror(&Workspace::own().root.join(part), &sandbox.root.join(part));
        }
        for left_over in ["sum", "archive", "bin", "build output/paste"] {
            let _ = fs::remove_dir_all(sandbox.root.join(left_over));
        }
        sandbox.judge(&["new", "P=sum"]).success();
        sandbox
    }

    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command
            .current_dir(&self.root)
            .args(words)
            .env("CARGO_TARGET_DIR", self.root.join("build output"));
        command.env("CARGO_PROFILE_RELEASE_LTO", "off").env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        command
    }

    pub fn judge(&self, words: &[&str]) -> Assert {
        self.command(words).assert()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.root.join(file).parent().unwrap()).unwrap();
        fs::write(self.root.join(file), text).unwrap();
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} lacks {old:?}");
        self.write(file, &text.replace(old, new));
    }

    pub fn has(&self, file: &str) -> bool {
        self.root.join(file).exists()
    }

    /// Makes the solution run a statement once it has read `a` and `b`.
    pub fn plant(&self, statement: &str) {
        self.edit("sum/src/solution.rs", "output.int(", &format!("{statement}\noutput.int("));
    }

    pub fn add_case(&self, name: &str, input: &str, expected: &str) {
        self.write(&format!("sum/cases/{name}.in"), input);
        self.write(&format!("sum/cases/{name}.out"), expected);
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
