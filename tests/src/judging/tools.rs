//! Builds the programs that help to judge a solution: its checker, its interactor, its oracle and
//! its brute force. Whatever is wrong with one of them is FAIL, and no verdict on the solution.

use super::program::{Program, Role};
use super::solution::{bundle_of, Solution};
use crate::base::Result;
use crate::build::compiler::Profile;
use crate::build::{cargo, Builder};
use crate::paste::bundle::Bundle;
use crate::problem::manifest::Dependency;
use crate::problem::settings::Checker;
use crate::problem::sites::OTHER;
use crate::problem::{starters, targets};
use std::path::Path;

/// The extensions of sources that the user has to compile.
const OTHER_LANGUAGES: [&str; 8] = ["c", "cc", "cpp", "cxx", "go", "java", "kt", "pas"];

pub fn checker(solution: &Solution) -> Result<Option<Program>> {
    match &solution.settings.checker {
        None => Ok(None),
        Some(Checker::File(name)) => from_file(solution, Role::Checker, name).map(Some),
        Some(Checker::Option(option)) => checker_by_option(solution, option).map(Some),
    }
}

pub fn interactor(solution: &Solution) -> Result<Option<Program>> {
    let name = solution.settings.interactor.as_ref();
    name.map(|name| from_file(solution, Role::Interactor, name)).transpose()
}

/// The checker or the interactor in the file that a setting names.
fn from_file(solution: &Solution, role: Role, name: &str) -> Result<Program> {
    let file = solution.problem.folder.join(name);
    let subject = format!("{} {}", role.subject(), solution.problem.workspace.show(&file));
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if extension == "rs" && file.parent().is_some_and(Path::is_dir) {
        let example = if role == Role::Checker { starters::CHECKER } else { starters::INTERACTOR };
        starters::refuse_example(example, &file).map_err(|why| format!("{subject} {why}"))?;
        return from_rust(solution, role, &file, Vec::new());
    }
    if !file.is_file() {
        return Err(format!("{subject} is not there"));
    }
    if OTHER_LANGUAGES.contains(&extension.as_str()) {
        return Err(format!(
            "{subject} is a source file, and the runner builds only Rust\n\
            Compile it first, and put the name of the program in the setting."
        ));
    }
    #[cfg(unix)]
    if file.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o111 == 0) {
        return Err(format!(
            "{subject} is not executable\nIf it is a script, run `chmod +x` on it."
        ));
    }
    Ok(Program::new(role, file))
}

/// The problem's own program, which this option turns into a checker.
fn checker_by_option(solution: &Solution, option: &str) -> Result<Program> {
    let Solution { problem, builder, bundle, home, .. } = solution;
    let program = if problem.folder.join("src/main.rs").exists() {
        from_cargo(solution, Role::Checker, &["--release", "--bin", problem.manifest.name()])?
    } else {
        let (paste, path) = builder.build(bundle, Profile::Judged, home).map_err(|it| it.reason)?;
        Program::of(&paste, Role::Checker, path)
    };
    Ok(Program { option: Some(option.into()), ..program })
}

/// Cargo fails for any broken manifest, and is slower. So it gets only an oracle that rustc alone
/// cannot build, such as one that uses `rand` on Codeforces.
pub fn oracle(solution: &Solution) -> Result<Program> {
    let Solution { problem, builder, .. } = solution;
    let mut extra = problem.manifest.dependencies("dev-dependencies");
    extra.push(Dependency::on_folder("judge", builder.workspace.root.join("tests")));
    let lists_crates = extra.iter().chain(&solution.bundle.published).any(|it| it.folder.is_none());
    from_rust(solution, Role::Oracle, &problem.oracle(), extra).or_else(|of_rustc| {
        let built =
            from_cargo(solution, Role::Oracle, &["--example", &targets::oracle_name(problem)]);
        built.map_err(|of_cargo| if lists_crates { of_cargo } else { of_rustc })
    })
}

/// A second solution is built as the first is, but with overflow checks.
pub fn brute_force(solution: &Solution, file: &Path) -> Result<Program> {
    let bundle = bundle_of(&solution.problem, file, &solution.tests.cases);
    let bundle = bundle.map_err(|failure| format!("in brute.rs: {}", failure.reason))?;
    build(solution, Role::BruteForce, &solution.builder, &bundle)
}

fn from_rust(
    solution: &Solution,
    role: Role,
    file: &Path,
    extra: Vec<Dependency>,
) -> Result<Program> {
    let problem = &solution.problem;
    // No judge sees it, so it has the usual compiler, and the edition that the editor has.
    let edition = problem.manifest.edition().unwrap_or(problem.edition);
    let builder =
        Builder { site: problem.site, ..Builder::new(&problem.workspace, &OTHER, edition)? };
    build(solution, role, &builder, &Bundle::new(problem, file, extra)?)
}

fn build(solution: &Solution, role: Role, builder: &Builder, bundle: &Bundle) -> Result<Program> {
    let built = builder.build(bundle, Profile::Checked, &solution.home);
    let (paste, path) = built.map_err(|failure| failure.of(role.subject()).reason)?;
    Ok(Program::of(&paste, role, path))
}

fn from_cargo(solution: &Solution, role: Role, what: &[&str]) -> Result<Program> {
    let built = cargo::build(&solution.problem, what);
    let built =
        built.map_err(|errors| format!("cargo cannot build {}\n{errors}", role.subject()))?;
    Ok(Program::new(role, solution.home.keep(&built)?))
}
