//! The published crates that a site supplies. They are not bundled, so rustc has to be given them.
//!
//! One package depends on all of them, as on the site. So one lock file also pins the crates behind
//! them, and each has the same features in any combination. Cargo builds a crate only when a paste
//! first needs it. Until then rustc gets a file that is not there, and says when it misses that.

use super::compiler::minor_of;
use super::diagnostic::Diagnostic;
use super::{cache, cargo, Builder};
use crate::base::files::{output_of, read_text, write_file};
use crate::base::terminal::progress;
use crate::base::value::Value;
use crate::base::{name_some, Result};
use crate::paste::paths::crate_like_names;
use crate::paste::scanner::scan;
use crate::problem::supplied::{self, Supplied};
use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

/// The profile spells out cargo's usual release, which the user's configuration may have changed.
const PACKAGE: &str = r#"[workspace]
[package]
name = "site-crates"
version = "0.0.0"
edition = "2021"
[lib]
path = "empty.rs"
[profile.site]
inherits = "release"
opt-level = 3
debug-assertions = false
overflow-checks = false
lto = false
panic = "unwind"
[dependencies]
"#;

/// What a lock file calls the usual registry.
const SOURCE: &str = r#"source = "registry+https://github.com/rust-lang/crates.io-index""#;

pub struct SiteCrates<'a> {
    builder: &'a Builder,
    folder: PathBuf,
    /// Such as `--extern=rand=FILE` and `-Ldependency=FOLDER`, for the crates built so far.
    built: BTreeSet<String>,
}

impl<'a> SiteCrates<'a> {
    pub fn open(builder: &'a Builder) -> Self {
        let Builder { workspace, site, compiler } = builder;
        let key = cache::key((&compiler.program, &compiler.banner, PACKAGE, site.crates));
        let folder = workspace.target.join("judge/site-crates").join(key);
        let flags = read_text(&folder.join("flags")).unwrap_or_default();
        let is_there = |flag: &str| {
            let (_, path) =
                flag.trim_start_matches("--extern=").split_once('=').unwrap_or_default();
            Path::new(path).exists()
        };
        let is_whole = flags.lines().all(is_there);
        let built = flags.lines().filter(|_| is_whole).map(String::from).collect();
        SiteCrates { builder, folder, built }
    }

    /// For rustc.
    pub fn flags(&self, paste: &str) -> Vec<String> {
        let mut flags = Vec::from_iter(self.built.clone());
        let tokens = if self.builder.site.crates.is_empty() { Vec::new() } else { scan(paste) };
        let words: BTreeSet<&str> = tokens.iter().map(|token| token.text).collect();
        let in_paths = crate_like_names(&tokens);
        for unbuilt in self.all().filter(|it| !self.is_built(it)) {
            // Rustc would also miss the crate `num` for a mistyped variable `num`.
            let name = unbuilt.name();
            if in_paths.contains(name.as_str()) || !words.contains(name.as_str()) {
                flags.push(format!("--extern={name}={}", stand_in(&unbuilt)));
            }
        }
        flags
    }

    /// Builds the crates that these errors miss, and tells whether there were any.
    pub fn build_missing(&mut self, errors: &[Diagnostic]) -> Result<bool> {
        let is_missed =
            |it: &Supplied| errors.iter().any(|error| error.message.contains(&stand_in(it)));
        let missing: Vec<&str> = self.all().filter(is_missed).map(|it| it.package).collect();
        if missing.is_empty() {
            return Ok(false);
        }
        let missing = name_some(&missing);
        progress(&format!("downloading and building {missing}, only this once"));
        // All at once, so that they agree on the crates behind them.
        let wanted: Vec<_> = self.all().filter(|it| is_missed(it) || self.is_built(it)).collect();
        let built = self.build(&wanted);
        self.built =
            built.map_err(|why| format!("needs {missing}, which cargo cannot build\n{why}"))?;
        write_file(&self.folder.join("flags"), Vec::from_iter(self.built.clone()).join("\n"))?;
        Ok(true)
    }

    fn all(&self) -> impl Iterator<Item = Supplied> {
        supplied::parse(self.builder.site.crates)
    }

    fn is_built(&self, supplied: &Supplied) -> bool {
        let start = format!("--extern={}=", supplied.name());
        self.built.iter().any(|flag| flag.starts_with(&start))
    }

    /// Every path comes from cargo's messages, since its folders differ between versions.
    fn build(&self, wanted: &[Supplied]) -> Result<BTreeSet<String>> {
        self.write_package()?;
        // Otherwise cargo may ask the registry for news, though it has all that it needs.
        let build_offline = || output_of(self.build_command(wanted).arg("--offline"));
        let messages = build_offline().or_else(|_| self.download().and_then(|()| build_offline()));
        let artifacts = cargo::artifacts(&messages.map_err(|why| self.too_old().unwrap_or(why))?);

        let files = artifacts.iter().flat_map(|artifact| artifact.get("filenames").texts());
        let folders = files.filter_map(|file| Path::new(file).parent());
        let mut flags: BTreeSet<_> =
            folders.map(|it| format!("-Ldependency={}", it.display())).collect();
        for supplied in wanted {
            let name = supplied.name();
            let library =
                self.library(&artifacts, supplied).ok_or(format!("cargo built no {name}"))?;
            let files = library.get("filenames").texts();
            flags.extend(files.map(|file| format!("--extern={name}={file}")));
        }
        Ok(flags)
    }

    /// It asks only once, so that a network that does not answer holds up only the first problem.
    fn download(&self) -> Result<()> {
        static OUTCOMES: Mutex<BTreeMap<PathBuf, Result<()>>> = Mutex::new(BTreeMap::new());
        let fetch = || output_of(&mut self.command(&["fetch", "--quiet"])).map(drop);
        let mut outcomes = OUTCOMES.lock().expect("downloading does not panic");
        outcomes.entry(self.folder.clone()).or_insert_with(fetch).clone()
    }

    fn write_package(&self) -> Result<()> {
        let mut manifest = PACKAGE.to_owned();
        let mut lock = String::from("version = 3\n");
        for supplied in self.all() {
            let Supplied { package, version, features } = &supplied;
            manifest +=
                &format!("{package} = {{ version = \"={version}\", features = {features:?} }}\n");
            // Cargo accepts a yanked version only from a lock file, and the site has one too.
            if supplied.is_pinned() {
                lock +=
                    &format!("[[package]]\nname = {package:?}\nversion = {version:?}\n{SOURCE}\n");
            }
        }
        // Another build may be reading it.
        let is_written = read_text(&self.folder.join("Cargo.toml")).as_ref() == Ok(&manifest);
        if !is_written || !self.folder.join("Cargo.lock").exists() {
            write_file(&self.folder.join("empty.rs"), "")?;
            write_file(&self.folder.join("Cargo.lock"), lock)?;
            write_file(&self.folder.join("Cargo.toml"), manifest)?;
        }
        Ok(())
    }

    /// A newer cargo passes flags that an old rustc does not know.
    fn cargo(&self) -> Command {
        let its_own = self.builder.compiler.program.with_file_name(format!("cargo{EXE_SUFFIX}"));
        let is_there = its_own.is_absolute() && its_own.exists();
        Command::new(if is_there { its_own } else { cargo::program() })
    }

    /// An old cargo's own message would blame some crate that the paste does not use.
    fn too_old(&self) -> Option<String> {
        let (site, needed) = (self.builder.site.name, self.builder.site.oldest_cargo?);
        let version = output_of(self.cargo().arg("--version")).ok()?;
        (minor_of(&version) < needed).then(|| {
            format!("The crates of {site} need cargo 1.{needed} or later. This is {version}.")
        })
    }

    /// The crates must be built by the rustc that builds the paste, and for this computer.
    fn command(&self, words: &[&str]) -> Command {
        let Builder { workspace, compiler, .. } = self.builder;
        let mut command = self.cargo();
        command.current_dir(&workspace.root).args(words).args(["--target", compiler.host()]);
        command.arg("--manifest-path").arg(self.folder.join("Cargo.toml"));
        command.env("RUSTC", &compiler.program).env("CARGO_ENCODED_RUSTFLAGS", "");
        command.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
        command
    }

    fn build_command(&self, wanted: &[Supplied]) -> Command {
        let mut command = self.command(&cargo::BUILD);
        command.args(["--profile=site", "--target-dir"]).arg(self.folder.join("target"));
        for supplied @ Supplied { package, version, .. } in wanted {
            // An old cargo takes only a whole version here.
            let suffix = if supplied.is_pinned() { format!("@{version}") } else { String::new() };
            command.arg("-p").arg(format!("{package}{suffix}"));
        }
        command
    }

    /// Another crate may have brought a second version of it, or a second build for a macro's use.
    fn library<'b>(&self, artifacts: &'b [Value], supplied: &Supplied) -> Option<&'b Value> {
        let is_it = |artifact: &&Value| {
            let name = artifact.get("target").get("name").text().unwrap_or_default();
            // The id is `registry#name@1.0.0`, or with an old cargo, `name 1.0.0 (registry)`.
            let id = artifact.get("package_id").text().unwrap_or_default();
            name.replace('-', "_") == supplied.name()
                && id.split(['@', ' ']).any(|part| part.starts_with(supplied.version))
        };
        // Cargo names the target in the path of all that it builds for that target.
        let host = self.builder.compiler.host();
        let rank = |artifact: &&Value| {
            artifact.get("filenames").texts().next().map(|it| it.matches(host).count())
        };
        artifacts.iter().filter(is_it).max_by_key(rank)
    }
}

fn stand_in(unbuilt: &Supplied) -> String {
    format!("not-built-yet/lib{}.rlib", unbuilt.name())
}
