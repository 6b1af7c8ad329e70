//! Builds a problem's programs, one by one.

use super::harness_of;
use super::program::{Program, Role};
use crate::base::failure::Failure;
use crate::base::files::{read_text, write_file};
use crate::base::scratch::Scratch;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::harness::Harness;
use crate::paste::build::{check_machine, Build};
use crate::paste::bundle::Bundle;
use crate::paste::compiler::{Compiler, Profile};
use crate::paste::diagnostic::Diagnostic;
use crate::paste::site_crates;
use crate::paste::source::Source;
use crate::problem::cases::Case;
use crate::problem::sites::{Site, OTHER};
use crate::problem::Problem;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

/// The extensions of sources that the user has to compile.
const OTHER_LANGUAGES: [&str; 8] = ["c", "cc", "cpp", "cxx", "go", "java", "kt", "pas"];

pub struct Paste {
    /// What the user hands in.
    pub text: String,
    /// What the judge compiles: that text, inside a driver if the site has one.
    pub source: Source,
    /// The flags that lead rustc to the site's crates.
    pub crate_flags: Vec<String>,
    pub warnings: Vec<String>,
}

/// Makes what is compiled of a bundled file, and gives any warnings about it.
type Wrap<'a> = &'a dyn Fn(Source) -> Result<(Source, Vec<String>), Failure>;

/// Builds a problem's programs one by one.
pub struct Builder<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    pub harness: &'static dyn Harness,
    pub compiler: Compiler,
    /// Where the programs go. They last as long as it does.
    pub home: Arc<Scratch>,
}

impl<'a> Builder<'a> {
    pub fn new(workspace: &'a Workspace, problem: &'a Problem) -> Result<Self> {
        let home = Arc::new(workspace.scratch(&problem.name)?);
        let compiler = Compiler::find(workspace, problem.site)?;
        Ok(Builder { workspace, problem, harness: harness_of(problem.site), compiler, home })
    }

    /// The paste, and one build of it.
    pub fn paste_alone(
        &self,
        cases: &[Case],
        profile: Profile,
    ) -> Result<(Paste, Program), Failure> {
        let (paste, build) = self.start_paste(cases, profile)?;
        let program = self.finish(Role::Paste, &paste, build)?;
        Ok((paste, program))
    }

    /// Returns once rustc has found no error in the source.
    pub fn start_paste(&self, cases: &[Case], profile: Profile) -> Result<(Paste, Build), Failure> {
        let site = self.problem.site;
        let wrap = |paste: Source| {
            let too_long = site.check_length(&paste.text()).map_err(Failure::compile_error)?;
            let (source, mut warnings) = self.harness.wrap(self.problem, paste, cases)?;
            warnings.extend(too_long);
            Ok((source, warnings))
        };
        let flags = self.compiler.flags(site, profile);
        self.start(Role::Paste, &self.problem.solution(), &self.compiler, &flags, &wrap)
    }

    /// Bundles a file and starts its build. If rustc misses a name that a library or a listed crate
    /// has, the next try carries that too. Any other error is compiled only once.
    fn start(
        &self,
        role: Role,
        file: &Path,
        compiler: &Compiler,
        flags: &[String],
        wrap: Wrap,
    ) -> Result<(Paste, Build), Failure> {
        let Builder { workspace, problem, .. } = self;
        let bundle = Bundle::new(workspace, file, &problem.dependencies, problem.site);
        let bundle = bundle.map_err(Failure::compile_error)?;
        let paste_with = |wanted: &BTreeSet<String>| {
            let trimmed = bundle.trimmed(wanted);
            let text = trimmed.text();
            let (source, warnings) = wrap(trimmed)?;
            let crates =
                site_crates::link(workspace, compiler, problem, &bundle.published, &text, wanted)?;
            let warnings = [warnings, crates.warnings].concat();
            Ok::<_, Failure>(Paste { text, source, crate_flags: crates.flags, warnings })
        };
        let mut wanted = BTreeSet::new();
        let mut paste = paste_with(&wanted)?;
        loop {
            let build = Build::start(
                compiler,
                workspace,
                &paste.source,
                &[flags, &paste.crate_flags].concat(),
            )?;
            if !build.has_failed() {
                return Ok((paste, build));
            }
            wanted.extend(build.names_in_errors());
            match paste_with(&wanted) {
                Ok(fuller)
                    if fuller.text != paste.text || fuller.crate_flags != paste.crate_flags =>
                {
                    paste = fuller;
                }
                _ => {
                    return Err(build.failure(&|error| self.advice(role, error)).of(role.subject()))
                }
            }
        }
    }

    /// All the flags for one build of a paste.
    pub fn flags(&self, paste: &Paste, profile: Profile) -> Vec<String> {
        [self.compiler.flags(self.problem.site, profile), paste.crate_flags.clone()].concat()
    }

    pub fn checked(&self, paste: &Paste) -> Result<Program, Failure> {
        let flags = self.flags(paste, Profile::Checked);
        self.finish(
            Role::Checked,
            paste,
            Build::start(&self.compiler, self.workspace, &paste.source, &flags)?,
        )
    }

    pub fn finish(&self, role: Role, paste: &Paste, build: Build) -> Result<Program, Failure> {
        let built = build.finish(&self.home, &|error| self.advice(role, error));
        let path = built.map_err(|failure| failure.of(role.subject()))?;
        Ok(Program {
            harness: self.harness,
            source: paste.source.clone(),
            ..Program::new(role, path)
        })
    }

    fn advice(&self, role: Role, error: &Diagnostic) -> Option<String> {
        let of_harness = self.harness.advice(error).filter(|_| role == Role::Paste);
        site_crates::advice(error, self.problem).or(of_harness.map(String::from))
    }

    pub fn local(&self) -> Result<Program, Failure> {
        let subject = Role::Local.subject();
        let errors = match self.workspace.build_local(&self.problem.name) {
            Ok(program) => return Ok(Program::new(Role::Local, self.home.keep(&program)?)),
            Err(errors) => errors,
        };
        check_machine(&errors, &self.home).map_err(|why| format!("{subject} {why}"))?;
        if errors.contains("could not compile") {
            return Err(Failure::compile_error(format!("{subject} does not compile\n{errors}")));
        }
        Err(format!("cargo cannot build {subject}\n{errors}").into())
    }

    /// The checker or the interactor that a setting names, if it names one.
    pub fn named(&self, role: Role, name: Option<&str>) -> Result<Option<Program>> {
        let Some(name) = name else { return Ok(None) };
        let file = self.problem.folder.join(name);
        let subject = format!("{} {}", role.subject(), self.workspace.show(&file));
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if extension == "rs" && file.parent().is_some_and(Path::is_dir) {
            refuse_the_example(role, &file).map_err(|why| format!("{subject} {why}"))?;
            return self.rust_file(role, &file).map(Some);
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
        Ok(Some(Program::new(role, file)))
    }

    fn rust_file(&self, role: Role, file: &Path) -> Result<Program> {
        // No judge sees it, so the site's old compiler need not bind it.
        let compiler = Compiler::find(self.workspace, &OTHER)?;
        let like_the_editor = Site { edition: self.problem.site.edition, ..OTHER };
        let flags = compiler.flags(&like_the_editor, Profile::Checked);
        let started = self.start(role, file, &compiler, &flags, &|source| Ok((source, Vec::new())));
        let built = started.and_then(|(paste, build)| self.finish(role, &paste, build));
        // Whatever is wrong with it, that is no verdict on the solution.
        built.map_err(|failure| failure.reason)
    }
}

/// Writes an example in the place of a missing checker or interactor, and fails until it is edited.
fn refuse_the_example(role: Role, file: &Path) -> Result<()> {
    let example = match role {
        Role::Interactor => include_str!("../../template/interactor.rs"),
        _ => include_str!("../../template/checker.rs"),
    };
    let example =
        format!("// This is an example. Change it to follow your problem's rules.\n\n{example}");
    if file.symlink_metadata().is_err() {
        write_file(file, example)?;
        return Err("was missing, so the runner wrote an example there. Edit it.".into());
    }
    if read_text(file)? == example {
        return Err("is still the example that the runner wrote. Edit it.".into());
    }
    Ok(())
}
