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
use crate::build::objections::{self, Objections};
use crate::problem::settings::Settings;
use crate::problem::Problem;
use std::thread::{self, ScopedJoinHandle};

pub struct Submission<'a> {
    pub solution: &'a Solution,
    pub problem: &'a Problem,
    /// What the user hands in. This very text was compiled.
    pub paste: String,
    /// Why the site would not take it, however it does on the cases.
    pub refusal: Option<Failure>,
    pub warnings: Vec<String>,
    pub judged: Program,
    /// `None` if it would add nothing, or does not compile.
    pub checked: Option<Program>,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub sandbox: Sandbox,
}

impl<'a> Submission<'a> {
    /// A paste that the site would refuse is CE.
    pub fn build(solution: &'a Solution) -> Result<Self, Failure> {
        let submission = Submission::build_even_if_refused(solution)?;
        submission.refusal.clone().map_or(Ok(submission), Err)
    }

    /// It withdraws the problem's paste, unless that holds this text.
    pub fn build_even_if_refused(solution: &'a Solution) -> Result<Self, Failure> {
        progress(&format!("building {}", solution.problem.name));
        let built = Submission::build_programs(solution);
        // After an edit, the paste may be that of a later run.
        if solution.bundle.snapshot.changed_file().is_none() {
            let text = built.as_ref().ok().filter(|it| it.refusal.is_none()).map(|it| &*it.paste);
            paste_folder::keep_only(&solution.problem.workspace, &solution.problem.name, text)?;
        }
        built
    }

    fn build_programs(solution: &'a Solution) -> Result<Self, Failure> {
        let Solution { problem, settings, builder, .. } = solution;
        // A compile error ends it here, before another build would meet the same error.
        let started = builder.start(&solution.bundle, Profile::Judged);
        let (paste, compilation) = started.map_err(|failure| failure.of(Role::Paste.subject()))?;
        let finish = |role: Role, compilation: Compilation| {
            let built = compilation.finish(&solution.home).map_err(|it| it.of(role.subject()));
            built.map(|path| Program::of(&paste, role, path))
        };
        let build_checked = || {
            let compilation = builder.compile(&paste, &paste.whole, Profile::Checked)?;
            finish(Role::Checked, compilation)
        };

        thread::scope(|scope| {
            // A build without optimisation has the checks already.
            let checked = scope.spawn(|| (problem.site.opt_level > 0).then(build_checked));
            let objections = scope.spawn(|| objections::check(builder, &paste));
            let checker = scope.spawn(|| tools::checker(solution));
            let interactor = scope.spawn(|| tools::interactor(solution));
            let sandbox = scope.spawn(|| Sandbox::new(builder));

            let judged = finish(Role::Paste, compilation)?;
            let Objections { refusal, mut warnings } = join(objections)?;
            warnings.extend(settings.warnings.clone());
            let checked = join(checked).transpose().unwrap_or_else(|failure| {
                warnings.push(failure.reason);
                None
            });
            Ok(Submission {
                solution,
                problem,
                paste: paste.own.text(),
                refusal,
                warnings,
                judged,
                checked,
                checker: join(checker)?,
                interactor: join(interactor)?,
                sandbox: join(sandbox)?,
            })
        })
    }

    pub fn rules(&self) -> Rules {
        let Settings { comparison, tolerance, .. } = self.solution.settings;
        Rules { comparison, tolerance }
    }
}

fn join<T>(handle: ScopedJoinHandle<T>) -> T {
    handle.join().expect("building does not panic")
}
