//! The published crates that a paste uses. The site supplies them, so they are not bundled. Cargo
//! builds the site's versions once, and after that rustc only has to be told where they are.

use super::cache;
use super::compiler::Compiler;
use super::diagnostic::Diagnostic;
use super::paths::path_starts;
use super::scanner::scan;
use crate::base::files::{output_of, read_text, write_file};
use crate::base::value::Value;
use crate::base::workspace::Workspace;
use crate::base::{json, Result};
use crate::problem::dependencies::Dependency;
use crate::problem::supplied::{self, Supplied};
use crate::problem::Problem;
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

/// How rustc, old and new, says that a crate is missing.
const MISSING_CRATE: [&str; 6] = [
    "rustc_private",
    "unlinked crate",
    "undeclared crate",
    "missing crate",
    "missing a crate",
    "find crate",
];
/// How cargo says that the registry lacks a version, or the version a feature.
const NO_SUCH_VERSION: &str = "failed to select a version";

#[derive(Default)]
pub struct Linked {
    /// For rustc.
    pub flags: Vec<String>,
    pub warnings: Vec<String>,
}

/// A supplied crate that the paste uses, and the manifests' entries for it.
struct Used<'a> {
    supplied: Supplied,
    entries: Vec<&'a Dependency>,
}

/// Builds the crates that the site supplies, a manifest lists, and the paste names. `wanted` holds
/// the names that rustc has missed, since a crate's macro may name another crate.
pub fn link(
    workspace: &Workspace,
    compiler: &Compiler,
    problem: &Problem,
    published: &[Dependency],
    paste: &str,
    wanted: &BTreeSet<String>,
) -> Result<Linked> {
    let mut used: Vec<Used> = Vec::new();
    for supplied in supplied::parse(problem.site.crates) {
        let entries: Vec<_> =
            published.iter().filter(|it| it.package_name() == supplied.package).collect();
        if !entries.is_empty()
            && (names(paste, &supplied.name()) || wanted.contains(&supplied.name()))
        {
            used.push(Used { supplied, entries });
        }
    }
    if used.is_empty() {
        return Ok(Linked::default());
    }
    let site = problem.site.name;
    let mut warnings: Vec<String> = used.iter().flat_map(|it| it.warnings(site)).collect();
    let flags = match build(workspace, compiler, &used, Used::site_version) {
        Err(why) if why.contains(NO_SUCH_VERSION) => {
            warnings.push(format!(
                "cargo cannot get {site}'s versions of the crates, so it built those of Cargo.toml"
            ));
            build(workspace, compiler, &used, Used::listed_version)
        }
        built => built,
    };
    let flags = flags
        .map_err(|why| format!("cargo cannot build the crates that the solution uses\n{why}"))?;
    Ok(Linked { flags, warnings })
}

fn names(paste: &str, name: &str) -> bool {
    let tokens = scan(paste);
    path_starts(&tokens).iter().any(|start| tokens[start.at].text == name)
}

impl Used<'_> {
    fn site_version(&self) -> String {
        format!("={}", self.supplied.version)
    }

    fn listed_version(&self) -> String {
        self.entries[0].version.clone().unwrap_or("*".into())
    }

    /// Besides the default ones.
    fn features(&self) -> BTreeSet<&str> {
        let listed = self.entries.iter().flat_map(|entry| &entry.features).map(String::as_str);
        listed.filter(|&feature| feature != "default").chain(self.supplied.feature()).collect()
    }

    fn warnings(&self, site: &str) -> Vec<String> {
        let Supplied { package, version } = self.supplied;
        let listed = self.entries.iter().filter_map(|entry| entry.version.as_ref());
        let mut warnings: Vec<String> = listed
            .filter(|listed| !is_compatible(listed, version))
            .map(|listed| {
                format!("Cargo.toml asks for {package} {listed}, but {site} has {version}")
            })
            .collect();
        for feature in self.features().into_iter().filter(|&it| Some(it) != self.supplied.feature())
        {
            warnings.push(format!("{site} may not turn on the feature `{feature}` of {package}"));
        }
        warnings
    }
}

/// Whether they agree up to the version's first number that is not 0, which is cargo's rule.
fn is_compatible(requirement: &str, version: &str) -> bool {
    let first = requirement.split(',').next().unwrap_or(requirement);
    for (wanted, number) in
        first.trim_start_matches(['^', '=', '~', ' ']).split('.').zip(version.split('.'))
    {
        // A range or a `*` leaves the version open.
        if wanted.trim().parse::<u32>().is_err() {
            return true;
        }
        if wanted.trim() != number || number != "0" {
            return wanted.trim() == number;
        }
    }
    true
}

/// Builds a package of its own that depends on these crates, and returns rustc's flags for them.
fn build<'a>(
    workspace: &Workspace,
    compiler: &Compiler,
    used: &[Used<'a>],
    version_of: fn(&Used<'a>) -> String,
) -> Result<Vec<String>> {
    let mut manifest = String::from(
        "[workspace]\n[package]\nname = \"site-crates\"\nversion = \"0.0.0\"\n\
        [lib]\npath = \"empty.rs\"\n[dependencies]\n",
    );
    for it in used {
        let features = Vec::from_iter(it.features());
        let (package, version) = (it.supplied.package, version_of(it));
        manifest += &format!("{package} = {{ version = {version:?}, features = {features:?} }}\n");
    }
    let crates = workspace.target.join("judge/crates");
    let folder = crates.join(cache::key((&compiler.program, &compiler.banner, &manifest)));
    let mut files = read_text(&folder.join("built")).unwrap_or_default();
    let is_there =
        |line: &str| line.split_once('=').is_some_and(|(_, file)| Path::new(file).exists());
    if files.lines().filter(|line| is_there(line)).count() < used.len() {
        write_file(&folder.join("Cargo.toml"), &manifest)?;
        write_file(&folder.join("empty.rs"), "")?;
        let messages =
            output_of(&mut cargo_build(workspace, compiler, &folder, &crates.join("target")))?;
        let messages: Vec<Value> =
            messages.lines().filter_map(|line| json::parse(line).ok()).collect();
        files.clear();
        for it in used {
            let name = it.supplied.name();
            let file = library_file(&messages, &name, &version_of(it));
            files += &format!("{name}={}\n", file.ok_or(format!("cargo built no {name}"))?);
        }
        write_file(&folder.join("built"), &files)?;
    }
    let mut flags: Vec<String> = files.lines().map(|line| format!("--extern={line}")).collect();
    flags.push(format!("-Ldependency={}", crates.join("target/release/deps").display()));
    Ok(flags)
}

/// The crates must be built by the rustc that builds the paste.
fn cargo_build(
    workspace: &Workspace,
    compiler: &Compiler,
    package: &Path,
    target: &Path,
) -> Command {
    let mut cargo = workspace.cargo();
    // A newer cargo passes flags that an old rustc does not know.
    let its_own = compiler.program.with_file_name(format!("cargo{EXE_SUFFIX}"));
    if its_own.is_absolute() && its_own.exists() {
        cargo = Command::new(its_own);
        cargo.current_dir(&workspace.root);
    }
    cargo.args(["build", "--quiet", "--release", "--message-format=json-render-diagnostics"]);
    cargo.arg("--manifest-path").arg(package.join("Cargo.toml")).arg("--target-dir").arg(target);
    cargo.env("RUSTC", &compiler.program).env("CARGO_ENCODED_RUSTFLAGS", "");
    cargo.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
    cargo
}

/// Another crate may have brought a second version of it, or a second build for a macro's use.
fn library_file<'a>(messages: &'a [Value], name: &str, requirement: &str) -> Option<&'a str> {
    let is_it = |message: &&Value| {
        let target = message.get("target").get("name").text().unwrap_or_default();
        // The id is `registry#name@1.0.0`, or with an old cargo, `name 1.0.0 (registry)`.
        let id = message.get("package_id").text().unwrap_or_default();
        let version = id.split(' ').nth(1).or(id.rsplit(['@', '#']).next()).unwrap_or_default();
        target.replace('-', "_") == name && is_compatible(requirement, version)
    };
    let builds = messages.iter().filter(is_it);
    let optimised = builds.max_by_key(|build| build.get("profile").get("opt_level").text())?;
    optimised.get("filenames").texts().find(|file| !file.ends_with(".rmeta"))
}

/// What to do, if this error is about a missing crate.
pub fn advice(error: &Diagnostic, problem: &Problem) -> Option<String> {
    MISSING_CRATE.iter().find(|words| error.rendered.contains(*words))?;
    let words = scan(&error.snippet);
    let name = words.iter().find(|it| it.is_word() && !matches!(it.text, "extern" | "crate"))?.text;
    let site = problem.site.name;
    let add = format!("cargo add -p {}", problem.name);
    let Some(supplied) = supplied::parse(problem.site.crates).find(|it| it.name() == name) else {
        return Some(format!(
            "If `{name}` is a published crate, you cannot use it: {site} does not supply it.\n\
            If it is a library of your own, run: {add} --path FOLDER"
        ));
    };
    let Supplied { package, version } = supplied;
    let feature = supplied.feature().map(|feature| format!(" -F {feature}")).unwrap_or_default();
    Some(format!("{site} supplies `{name}`. To use it, run: {add} {package}@{version}{feature}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compatible_as_cargo_has_it() {
        for pair in [
            ("0.5", "0.5.0"),
            ("=0.5.1", "0.5.0"),
            ("1.2", "1.11.2"),
            ("0.14.0", "0.14"),
            ("*", "2"),
        ] {
            assert!(is_compatible(pair.0, pair.1), "{pair:?}");
        }
        for pair in [("0.10", "0.14.0"), ("^0.8.5", "0.9.2"), ("1", "2.0.16"), ("0.1", "0.14")] {
            assert!(!is_compatible(pair.0, pair.1), "{pair:?}");
        }
    }
}
