//! Builds, side by side, every program that judging a problem takes.

use super::jury::{Jury, Tool};
use super::system;
use crate::base::failure::Failure;
use crate::base::files::Scratch;
use crate::base::Result;
use crate::paste::compiler::{Build, Compiler};
use crate::paste::source::Source;
use crate::paste::{bundle, newer, Library, Paste};
use crate::problem::{sites, Problem};
use crate::Workspace;
use std::path::PathBuf;
use std::thread::{self, ScopedJoinHandle};

pub struct Submission {
    pub problem: Problem,
    /// The very text that was compiled.
    pub paste: Paste,
    /// Such as `rustc 1.73.0, edition 2021`.
    pub built_with: String,
    pub warnings: Vec<String>,
    pub judged: PathBuf,
    /// `None` if it would add nothing, or does not compile.
    pub checked: Option<PathBuf>,
    pub local: Option<PathBuf>,
    pub jury: Jury,
    /// Holds the programs, where another run cannot swap them.
    pub scratch: Scratch,
}

impl Submission {
    pub fn build(workspace: &Workspace, problem: Problem) -> Result<Submission, Failure> {
        let site = problem.site;
        let builder = Builder::new(workspace, &problem)?;
        let (built, local, jury) = thread::scope(|scope| {
            let local = scope.spawn(|| problem.has_local_program().then(|| builder.local()));
            let jury = scope.spawn(|| builder.jury());
            (builder.paste(), join(local), join(jury))
        });
        let (paste, Builds { judged, checked, mut warnings }) = built?;
        let local = local.transpose()?;
        let mut jury = jury?;
        let Builder { compiler, home: scratch, .. } = builder;

        let edition = compiler.nearest_edition(site.edition);
        if edition != site.edition {
            warnings.push(format!("{} lacks {}'s edition", compiler.version(), site.name));
        }
        warnings.extend(paste.warnings.iter().cloned());
        warnings.extend(problem.warnings.iter().cloned());
        warnings.extend(system::shortcomings(problem.stack_size()));
        if let Some(option) = problem.checker.clone().filter(|checker| is_option(checker)) {
            let own_program = local.as_ref().unwrap_or(&judged).clone();
            jury.checker = Some(Tool { option: Some(option), ..Tool::new(own_program, &problem) });
        }
        let built_with = format!("{}, edition {edition}", compiler.version());
        Ok(Submission {
            problem,
            paste,
            built_with,
            warnings,
            judged,
            checked,
            local,
            jury,
            scratch,
        })
    }
}

struct Builds {
    judged: PathBuf,
    checked: Option<PathBuf>,
    warnings: Vec<String>,
}

pub struct Builder<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    compiler: Compiler,
    /// Where the programs go. They last as long as it does.
    pub home: Scratch,
}

impl<'a> Builder<'a> {
    pub fn new(workspace: &'a Workspace, problem: &'a Problem) -> Result<Self> {
        let home = workspace.scratch(&problem.name)?;
        let compiler = Compiler::find(workspace, problem.site)?;
        Ok(Builder { workspace, problem, compiler, home })
    }

    /// One build of the paste alone.
    pub fn only(&self, build: Build) -> Result<(Paste, PathBuf), Failure> {
        Paste::build(self.workspace, self.problem, |source| self.compile(source, build))
    }

    pub fn local(&self) -> Result<PathBuf, Failure> {
        let program = self.workspace.build_local(&self.problem.name).map_err(|errors| {
            if errors.contains("could not compile") {
                return Failure::compile_error(format!("the binary does not compile\n{errors}"));
            }
            Failure::from(format!("cargo cannot build the local program\n{errors}"))
        })?;
        Ok(self.home.keep(&program)?)
    }

    fn paste(&self) -> Result<(Paste, Builds), Failure> {
        // An unoptimised build has the checks already.
        let needs_checks = self.problem.site.opt_level > 0;
        Paste::build(self.workspace, self.problem, |source| {
            let too_new =
                || newer::warnings(self.workspace, &self.compiler, self.problem.site, source);
            let (judged, checked, mut warnings) = thread::scope(|scope| {
                let checked =
                    scope.spawn(|| needs_checks.then(|| self.compile(source, Build::Checked)));
                let warnings = scope.spawn(too_new);
                (self.compile(source, Build::Judged), join(checked), join(warnings))
            });
            if let Some(Err(errors)) = &checked {
                warnings.push(format!("the checked build {errors}"));
            }
            Ok(Builds { judged: judged?, checked: checked.and_then(Result::ok), warnings })
        })
    }

    fn compile(&self, source: &Source, build: Build) -> Result<PathBuf> {
        let flags = self.compiler.flags(self.problem.site, build);
        let slot = format!("{}/{build:?}", self.problem.name);
        self.compiler.build(self.workspace, source, &flags, &slot, &self.home)
    }

    /// The checker and the interactor, where they are files.
    fn jury(&self) -> Result<Jury> {
        if self.problem.interactor.is_some() && self.problem.site.hides_main {
            return Err(format!("an `interactor` has no use on {}", self.problem.site.name));
        }
        let checker = self.problem.checker.as_ref().filter(|checker| !is_option(checker));
        let checker = checker.map(|file| self.tool("checker", file));
        let interactor = self.problem.interactor.as_ref().map(|file| self.tool("interactor", file));
        Ok(Jury { checker: checker.transpose()?, interactor: interactor.transpose()? })
    }

    fn tool(&self, role: &str, name: &str) -> Result<Tool> {
        let file = self.problem.folder.join(name);
        if !file.is_file() {
            return Err(format!("the {role} {} is not there", self.workspace.show(&file)));
        }
        if !name.ends_with(".rs") {
            return Ok(Tool::new(file, self.problem));
        }
        // No judge sees it, so the site's old compiler need not bind it.
        let compiler = Compiler::find(self.workspace, &sites::OTHER)?;
        let like_the_editor = sites::Site { edition: self.problem.site.edition, ..sites::OTHER };
        let flags = compiler.flags(&like_the_editor, Build::Checked);
        let source = bundle(self.workspace, &file, Library::Whole)?;
        let slot = format!("{}/{role}", self.problem.name);
        let built = compiler.build(self.workspace, &source, &flags, &slot, &self.home);
        let program = built.map_err(|errors| format!("the {role} {errors}"))?;
        Ok(Tool { source, ..Tool::new(program, self.problem) })
    }
}

/// A checker such as `--verify` is the problem's own program, given that option.
fn is_option(checker: &str) -> bool {
    checker.starts_with('-')
}

fn join<T>(handle: ScopedJoinHandle<T>) -> T {
    handle.join().expect("building does not panic")
}
