//! Every program that judging a solution takes. They are built side by side.

use super::compare::Rules;
use super::program::{Program, Role};
use super::sandbox::Sandbox;
use super::solution::Solution;
use super::{paste_folder, tools};
use crate::base::failure::Failure;
use crate::base::terminal::progress;
use crate::build::compilation::Compilation;
use crate::build::compiler::Profile;
use crate::build::objections;
use crate::problem::Problem;
use std::thread::{self, ScopedJoinHandle};

pub struct Submission<'a> {
    pub solution: &'a Solution,
    pub problem: &'a Problem,
    /// What the user hands in. This very text was compiled.
    pub paste: String,
    pub warnings: Vec<String>,
    pub judged: Program,
    /// `None` if it would add nothing, or does not compile.
    pub checked: Option<Program>,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub sandbox: Sandbox,
}

impl<'a> Submission<'a> {
    /// It withdraws the problem's paste, unless that holds this text.
    pub fn build(solution: &'a Solution) -> Result<Self, Failure> {
        progress(&format!("building {}", solution.problem.name));
        let built = Submission::build_programs(solution);
        // After an edit, the paste may be that of a later run.
        if solution.bundle.snapshot.changed_file().is_none() {
            let text = built.as_ref().ok().map(|it| it.paste.as_str());
            paste_folder::keep_only(&solution.problem.workspace, &solution.problem.name, text)?;
        }
        built
    }

    fn build_programs(solution: &'a Solution) -> Result<Self, Failure> {
        let Solution { problem, builder, .. } = solution;
        // A compile error ends it here, before another build would meet the same error.
        let started = builder.start(&solution.bundle, Profile::Judged);
        let (paste, compilation) = started.map_err(|failure| failure.of(Role::Paste.subject()))?;
        let finish = |role: Role, compilation: Compilation| {
            let built = compilation.finish(&solution.home).map_err(|it| it.of(role.subject()));
            built.map(|path| Program::of(&paste, role, path))
        };
        let build_checked = || {
            finish(
                Role::Checked,
                builder.compile(&paste.whole, &paste.crate_flags, Profile::Checked)?,
            )
        };
        let option = problem.checker.as_deref().filter(|it| it.starts_with('-'));
        let tool = |role, file: Option<&str>| {
            file.map(|it| tools::from_file(solution, role, it)).transpose()
        };

        thread::scope(|scope| {
            // A build without optimisation has the checks already.
            let checked = scope.spawn(|| (problem.site.opt_level > 0).then(build_checked));
            let objections = scope.spawn(|| objections::check(builder, &paste));
            let checker = scope.spawn(|| {
                tool(Role::Checker, problem.checker.as_deref().filter(|_| option.is_none()))
            });
            let interactor = scope.spawn(|| tool(Role::Interactor, problem.interactor.as_deref()));
            let sandbox = scope.spawn(|| Sandbox::new(builder));

            let judged = finish(Role::Paste, compilation)?;
            let mut warnings =
                [&join(objections)?[..], &paste.warnings, &problem.warnings].concat();
            let checked = join(checked).transpose().unwrap_or_else(|failure| {
                warnings.push(failure.reason);
                None
            });
            let (version, edition) = (builder.compiler.version(), builder.compiler.edition);
            if edition != problem.edition {
                let wanted = problem.edition;
                warnings.push(format!(
                    "{version} is too old for edition {wanted}, so {edition} was used"
                ));
            }
            let by_option =
                option.map(|option| tools::checker_by_option(solution, &judged, option));
            Ok(Submission {
                solution,
                problem,
                paste: paste.own.text(),
                warnings,
                judged,
                checked,
                checker: join(checker)?.or(by_option.transpose()?),
                interactor: join(interactor)?,
                sandbox: join(sandbox)?,
            })
        })
    }

    pub fn rules(&self) -> Rules {
        Rules { comparison: self.problem.comparison, tolerance: self.problem.tolerance }
    }
}

fn join<T>(handle: ScopedJoinHandle<T>) -> T {
    handle.join().expect("building does not panic")
}
